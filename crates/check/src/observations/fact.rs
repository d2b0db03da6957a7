//! The kinds of observation.

use lifeteach_model::{Law, Part};
use lifeteach_reference::{Cell, Size};

/// One fact about an output, with the cells that show it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Observation {
    /// What is so.
    pub fact: Fact,
    /// The cells that it is about, each after its generation, in order.
    pub cells: Vec<(usize, Cell)>,
}

/// What can be observed. Where a fact is about the wrong decisions, the cells are those.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Fact {
    /// There are about as many boards as if one were printed for each row or each cell.
    PrintedInsideLoop,
    /// Each printing begins with all the boards of the one before.
    PrintingPilesUp,
    /// After the start, each line holds as many cells as a whole board.
    RowsPileUp,
    /// In the first wrong board, each row is a generation later than the row above.
    StepsWhilePrinting,
    /// The first board is empty, and the second is the start.
    PrintedBeforeStart,
    /// The start is not printed, and no board holds an organism.
    AllEmpty,
    /// Every cell of every board is the opposite of the right one.
    Negative,
    /// The whole output has one wrong cell.
    OneCell,
    /// In the first wrong board, every cell within the border holds an organism.
    Full,
    /// The output breaks off after this generation, which the mistake that is named may have caused.
    BreaksOff(usize),
    /// Only generation 0 is wrong.
    OnlyStart,
    /// Only the last board is wrong, and it is empty or the same as the one before.
    LastNotMade,
    /// Each board is the generation before the one that it is taken for, from this one on.
    Late(usize),
    /// The first board is the start with rows and columns exchanged.
    StartTransposed,
    /// The first board is the start, so far down and to the right.
    StartMoved((isize, isize)),
    /// Under half of the start is there.
    FarStart,
    /// The start has every assigned organism, and more.
    ExtraInStart,
    /// The first board is not the start.
    OtherStart,
    /// From this generation on, every row of a board is the same.
    RowsAlike(usize),
    /// After a wrong board, this later one is right again.
    RightAgain(usize),
    /// No organism is ever missing from a later board, and the boards fill up.
    NeverErased,
    /// The same wrong cells stand in every board, and the rest is right.
    FixedCells,
    /// The boards have this size, and not the assigned one.
    OtherSize(Size),
    /// So many of the student's own sums were compared, and all are right.
    SumsRight(usize),
    /// Some of the student's own sums are wrong. The first is given.
    SumsWrong {
        /// How many were compared.
        compared: usize,
        /// What the first wrong one is.
        printed: i32,
        /// What it should be.
        right: usize,
    },
    /// The steps up to this generation are right, in more decisions than chance would allow.
    RightAtFirst(usize),
    /// Only the first step is wrong, and later ones had their chance to be.
    OnlyFirstStep {
        /// Whether they mostly leave a cell empty, as the large numbers of unset memory do.
        may_be_unset: bool,
    },
    /// All the wrong decisions are in cells that never change after generation 1.
    Frozen,
    /// Organisms stand on the infertile border.
    OnBorder(Arrival),
    /// Generation 1 is right, and all the wrong decisions leave empty a cell next to the infertile
    /// border. That is what large numbers on the border do.
    KilledBesideBorder,
    /// All the wrong decisions are in the outermost lines that the laws apply to.
    AtEdge {
        /// Whether some are at the top, the bottom, the left and the right, away from the corners.
        sides: [bool; 4],
        /// Whether they may come of spare cells that were never set, whose numbers kill survivors too.
        may_be_unset: bool,
    },
    /// All the wrong decisions are in these rows.
    InRows(Vec<usize>),
    /// All the wrong decisions are in these columns.
    InColumns(Vec<usize>),
    /// All the wrong decisions are in the odd or in the even rows or columns.
    InEverySecond {
        /// Whether they are columns.
        is_column: bool,
    },
    /// All the wrong decisions are where the row is the column.
    OnDiagonal,
    /// Organisms appear where the board before has none around them.
    FromNowhere,
    /// All the wrong decisions are where this law should have applied.
    OneLaw(Law),
    /// All the wrong decisions leave a cell empty.
    OnlyMissing,
    /// All the wrong decisions put an organism in a cell.
    OnlyExtra,
    /// All the wrong decisions leave a cell as it was.
    OnlyUnchanged,
    /// All the wrong decisions change a cell.
    OnlyChanged,
    /// All the wrong decisions are about organisms.
    OnlyOrganisms,
    /// All the wrong decisions are about empty cells.
    OnlyEmptyCells,
    /// At all the wrong decisions the cell at this offset is alive, and at most right ones it is not.
    NeighborAlive(i8, i8),
    /// All the wrong decisions are next to a cell that the same step changes and that comes earlier.
    AfterChange {
        /// Whether it is earlier column by column, and not row by row.
        by_column: bool,
    },
    /// Two cells with the same nine cells around them were decided in two ways.
    DecidedTwoWays,
    /// The same nine cells were always decided alike, but cells with the same sum were not.
    DependsOnWhichNeighbors,
    /// Nothing more can be said than that so many decisions were watched.
    SomeWrong(usize),
}

/// How organisms seem to have come onto the border.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Arrival {
    /// The laws were applied there.
    Born,
    /// They are results that were meant for other cells.
    Mislaid,
    /// Others appear from nowhere too, as they do from a work array that is never cleared.
    Unset,
}

impl Fact {
    /// The name that scripts rely on.
    pub fn id(&self) -> &'static str {
        self.id_and_parts().0
    }

    /// The parts of a program that it points to, the likelier first.
    pub fn parts(&self) -> &'static [Part] {
        self.id_and_parts().1
    }

    /// The parts that it points to where the first board is wrong, and is not the start. Then
    /// nothing has shown that the start is placed and printed rightly.
    pub(crate) fn parts_with_no_start(&self) -> &'static [Part] {
        match self {
            Self::OnlyFirstStep { .. } => &[Part::Start, Part::Sum],
            Self::RowsAlike(_) => &[Part::Print, Part::Laws],
            Self::OnBorder(Arrival::Mislaid | Arrival::Unset) => &[Part::Start, Part::Print],
            _ => self.parts(),
        }
    }

    /// Whether a right step gives it too, if that began from another board than was assumed.
    pub(crate) fn may_come_of_another_start(&self) -> bool {
        matches!(self, Self::FromNowhere | Self::DecidedTwoWays | Self::OnBorder(_))
    }

    fn id_and_parts(&self) -> (&'static str, &'static [Part]) {
        use Part::*;
        match self {
            Self::PrintedInsideLoop => ("printed-inside-loop", &[Print, Loops]),
            Self::PrintingPilesUp => ("printing-piles-up", &[Print, Copy]),
            Self::RowsPileUp => ("rows-pile-up", &[Loops, Print]),
            Self::StepsWhilePrinting => ("steps-while-printing", &[Print, Copy]),
            Self::PrintedBeforeStart => ("printed-before-start", &[Print, Start]),
            Self::AllEmpty => ("all-empty", &[]),
            Self::Negative => ("negative", &[Print, Laws]),
            Self::OneCell => ("one-cell", &[]),
            Self::Full => ("full", &[Laws, Copy]),
            Self::BreaksOff(_) => ("breaks-off", &[]),
            Self::OnlyStart => ("only-start", &[Print, Start]),
            Self::LastNotMade => ("last-not-made", &[Print, Copy]),
            Self::Late(_) => ("late", &[Print, Copy]),
            Self::StartTransposed => ("start-transposed", &[Start, Print]),
            Self::StartMoved(_) => ("start-moved", &[Start, Print]),
            Self::FarStart => ("far-start", &[Start, Print]),
            Self::ExtraInStart => ("extra-in-start", &[Start, Print]),
            Self::OtherStart => ("other-start", &[Print, Start]),
            Self::RowsAlike(0) => ("rows-alike", &[Start, Print]),
            Self::RowsAlike(_) => ("rows-alike", &[Start, Sum]),
            Self::RightAgain(_) => ("right-again", &[Print, Copy]),
            Self::NeverErased => ("never-erased", &[Laws, Print]),
            Self::FixedCells => ("fixed-cells", &[Print, Start]),
            Self::OtherSize(_) => ("other-size", &[Print, Start]),
            Self::SumsRight(_) => ("sums-right", &[Laws, Copy]),
            Self::SumsWrong { .. } => ("sums-wrong", &[Sum]),
            Self::RightAtFirst(_) => ("right-at-first", &[Copy, Laws]),
            Self::OnlyFirstStep { may_be_unset: true } => ("only-first-step", &[Start, Laws]),
            Self::OnlyFirstStep { .. } => ("only-first-step", &[Sum, Laws]),
            Self::Frozen => ("frozen", &[Loops, Copy]),
            Self::OnBorder(Arrival::Born) => ("on-border", &[Loops, Start]),
            Self::OnBorder(Arrival::Mislaid) => ("on-border", &[Laws, Copy]),
            Self::OnBorder(Arrival::Unset) => ("on-border", &[Copy, Loops]),
            Self::KilledBesideBorder => ("killed-beside-border", &[Start, Sum]),
            Self::AtEdge { may_be_unset: true, .. } => ("at-edge", &[Sum, Start]),
            Self::AtEdge { .. } => ("at-edge", &[Sum, Loops]),
            Self::InRows(_) => ("in-rows", &[Sum, Loops]),
            Self::InColumns(_) => ("in-columns", &[Sum, Loops]),
            Self::InEverySecond { .. } => ("in-every-second", &[Loops, Copy]),
            Self::OnDiagonal => ("on-diagonal", &[Laws, Sum]),
            Self::FromNowhere => ("from-nowhere", &[Sum, Laws]),
            Self::OneLaw(_) => ("one-law", &[Laws, Loops]),
            Self::OnlyMissing => ("only-missing", &[Laws, Loops]),
            Self::OnlyExtra => ("only-extra", &[Laws, Copy]),
            Self::OnlyUnchanged => ("only-unchanged", &[Laws, Loops]),
            Self::OnlyChanged => ("only-changed", &[Laws, Loops]),
            Self::OnlyOrganisms => ("only-organisms", &[Laws, Copy]),
            Self::OnlyEmptyCells => ("only-empty-cells", &[Laws, Copy]),
            Self::NeighborAlive(..) => ("neighbor-alive", &[Sum]),
            Self::AfterChange { .. } => ("after-change", &[Copy, Laws]),
            Self::DecidedTwoWays => ("decided-two-ways", &[Sum, Laws]),
            Self::DependsOnWhichNeighbors => ("depends-on-which-neighbors", &[Sum, Laws]),
            Self::SomeWrong(_) => ("some-wrong", &[]),
        }
    }
}
