//! The kinds of mistake that can be named.

/// A kind of mistake. Among explanations that tie, those earlier here rank first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Mistake {
    /// Steps before it prints.
    MissingStart,
    /// Exchanges rows and columns.
    Transposed,
    /// Prints boards of another size.
    WrongSize,
    /// Leaves part of the print array unset.
    UnsetPrintArray,
    /// Generation 0 differs.
    WrongStart,
    /// Prints the start, then only empty boards.
    BoardWiped,
    /// Never takes over the new generation.
    NotCopiedBack,
    /// Prints too few or too many boards.
    WrongBoardCount,
    /// Counts on the board that it is changing.
    InPlace,
    /// Sums all nine cells.
    CountsItself,
    /// Lets the sum run on from cell to cell.
    CounterNotReset,
    /// Never puts the dots back.
    StalePrintArray,
    /// Sets the start cells again in every generation.
    StartReapplied,
    /// Leaves some cells of the work array unwritten.
    StaleWorkArray,
    /// Treats the edge otherwise than assigned.
    WrongBorder,
    /// Counts right, then decides wrong.
    WrongRule,
    /// Adds the wrong cells.
    WrongNeighbors,
}

impl Mistake {
    /// Every kind.
    pub const ALL: [Self; 17] = [
        Self::MissingStart,
        Self::Transposed,
        Self::WrongSize,
        Self::UnsetPrintArray,
        Self::WrongStart,
        Self::BoardWiped,
        Self::NotCopiedBack,
        Self::WrongBoardCount,
        Self::InPlace,
        Self::CountsItself,
        Self::CounterNotReset,
        Self::StalePrintArray,
        Self::StartReapplied,
        Self::StaleWorkArray,
        Self::WrongBorder,
        Self::WrongRule,
        Self::WrongNeighbors,
    ];

    /// The name that scripts and links rely on.
    pub fn id(self) -> &'static str {
        match self {
            Self::MissingStart => "missing-start",
            Self::Transposed => "transposed",
            Self::WrongSize => "wrong-size",
            Self::UnsetPrintArray => "unset-print-array",
            Self::WrongStart => "wrong-start",
            Self::BoardWiped => "board-wiped",
            Self::NotCopiedBack => "not-copied-back",
            Self::WrongBoardCount => "wrong-board-count",
            Self::InPlace => "in-place",
            Self::CountsItself => "counts-itself",
            Self::CounterNotReset => "counter-not-reset",
            Self::StalePrintArray => "stale-print-array",
            Self::StartReapplied => "start-reapplied",
            Self::StaleWorkArray => "stale-work-array",
            Self::WrongBorder => "wrong-border",
            Self::WrongRule => "wrong-rule",
            Self::WrongNeighbors => "wrong-neighbors",
        }
    }
}
