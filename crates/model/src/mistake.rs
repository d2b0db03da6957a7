//! The kinds of mistake that can be named, and the parts of a program in which they lie.

/// A part of a Life program. Every statement belongs to one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Part {
    /// Making the arrays and placing the first organisms.
    Start,
    /// The two loops over the cells.
    Loops,
    /// Counting a cell's neighbors.
    Sum,
    /// Deciding a cell and writing the result.
    Laws,
    /// Making the results the next board.
    Copy,
    /// Printing, which includes how many boards are printed.
    Print,
}

impl Part {
    /// Every part, in the order of a program.
    pub const ALL: [Self; 6] =
        [Self::Start, Self::Loops, Self::Sum, Self::Laws, Self::Copy, Self::Print];

    /// The name that scripts rely on.
    pub fn id(self) -> &'static str {
        match self {
            Self::Start => "start",
            Self::Loops => "loops",
            Self::Sum => "sum",
            Self::Laws => "laws",
            Self::Copy => "copy",
            Self::Print => "print",
        }
    }
}

/// Declares [`Mistake`] from one list, so that a kind cannot be left out of `ALL` or `id`.
macro_rules! mistakes {
    ($($(#[$doc:meta])* $name:ident = $id:literal,)*) => {
        /// The kind that a slip belongs to.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Mistake {
            $($(#[$doc])* $name,)*
        }

        impl Mistake {
            /// Every kind.
            pub const ALL: [Self; [$($id),*].len()] = [$(Self::$name),*];

            /// The name that scripts and links rely on.
            pub fn id(self) -> &'static str {
                match self {
                    $(Self::$name => $id,)*
                }
            }
        }
    };
}

mistakes! {
    /// Steps before it prints.
    MissingStart = "missing-start",
    /// Exchanges rows and columns.
    Transposed = "transposed",
    /// Prints boards of another size.
    WrongSize = "wrong-size",
    /// Leaves part of the print array unset.
    UnsetPrintArray = "unset-print-array",
    /// Generation 0 differs.
    WrongStart = "wrong-start",
    /// Prints the start, then only empty boards.
    BoardWiped = "board-wiped",
    /// Never takes over the new generation.
    NotCopiedBack = "not-copied-back",
    /// Prints too few or too many boards.
    WrongBoardCount = "wrong-board-count",
    /// Counts on the board that it is changing.
    InPlace = "in-place",
    /// Sums all nine cells.
    CountsItself = "counts-itself",
    /// Lets the sum run on from cell to cell, or the counts from one generation to the next.
    CounterNotReset = "counter-not-reset",
    /// Never puts the dots back.
    StalePrintArray = "stale-print-array",
    /// Sets the start cells again in every generation.
    StartReapplied = "start-reapplied",
    /// Leaves some cells of the work array unwritten.
    StaleWorkArray = "stale-work-array",
    /// Treats the edge otherwise than assigned.
    WrongBorder = "wrong-border",
    /// Counts right, then decides wrong.
    WrongRule = "wrong-rule",
    /// Adds the wrong cells.
    WrongNeighbors = "wrong-neighbors",
    /// Reads the right cells, but does not add them up.
    WrongArithmetic = "wrong-arithmetic",
    /// Leaves several rows or columns out of the loops.
    ShortLoops = "short-loops",
    /// Asks about another cell than the one being decided, or sets it where it should ask.
    WrongTest = "wrong-test",
    /// Writes a result to the wrong place, or writes the wrong value.
    WrongResult = "wrong-result",
    /// Copies the wrong cells back.
    WrongCopy = "wrong-copy",
    /// Prints something other than the board.
    WrongPicture = "wrong-picture",
    /// Has a statement in the wrong loop.
    MisplacedStatement = "misplaced-statement",
    /// Has one row under many names.
    SharedRows = "shared-rows",
}
