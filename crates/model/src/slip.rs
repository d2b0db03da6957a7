//! A slip: one change to a right program.

use lifeteach_reference::Size;

use crate::edges::Edges;
use crate::laws::Table;
use crate::memory::SPARE_LINES;
use crate::mistake::{Mistake, Part};
use crate::statement::{Statement, Value, Variable};
use crate::style::{Place, Style};

/// One change to a right program.
#[derive(Debug, Clone, PartialEq)]
pub struct Slip {
    /// What was done to the program.
    pub edit: Edit,
    /// The kind that it belongs to.
    pub mistake: Mistake,
    /// Where a student would find it. The first is the likeliest.
    pub parts: Vec<Part>,
    /// In bits: each one halves how often learners make it.
    pub cost: u32,
    /// The style that it is made in.
    pub style: &'static Style,
    /// What it changes.
    pub changes: Vec<Change>,
    /// Whether it changes only how a cell is worked out, and nothing that the next cell finds.
    /// Such a slip can be tried on one cell alone.
    pub is_local: bool,
}

/// The general edits. None knows of a style.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Edit {
    /// An element that is read has other subscripts.
    ReadsElsewhere,
    /// The three terms of one row or column read another, since the name for it is set wrongly.
    ReadsOtherLine,
    /// An element is read from the other array.
    ReadsOtherArray,
    /// A test of the laws is made on the sum of another cell.
    AsksOtherSum,
    /// An element that is written has other subscripts.
    WritesElsewhere,
    /// An element is written to the other array.
    WritesOtherArray,
    /// Another number is written, added or begun with.
    OtherNumber,
    /// A term is taken off, added twice, or put in the place of the sum so far.
    OtherOperator,
    /// A test asks something else.
    OtherTest,
    /// `=` for `==`.
    SetsInTest,
    /// A loop has other bounds, or counts with another variable.
    OtherBounds,
    /// One side takes the other side's length, in its loop and in the sum too.
    OneLength,
    /// A statement is left out.
    LeftOut,
    /// The word `else` is left out.
    ElseLeftOut,
    /// A statement stands in another place.
    Moved,
    /// A statement on whole arrays names the other array, or copies the other way.
    OtherWholeArray,
    /// The board serves as the work array too.
    OneArray,
    /// The copy gives one array a second name.
    SecondName,
    /// All the rows of an array are one row.
    SharedRows,
    /// Something else lies past the edge.
    OtherEdges,
    /// The laws decide otherwise.
    OtherLaws,
    /// Several terms of the sum are left out, added or mistyped.
    OtherTerms,
}

/// What a slip changes. A number is a line of the slip's style.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Change {
    /// The line has this statement.
    Replace(usize, Statement),
    /// The line, with all that belongs to it, stands in this place.
    Move(usize, Place),
    /// This statement comes first in this place.
    Insert(Place, Statement),
    /// Every use of the work array is one of the board.
    OneArray,
    /// This lies past the edges.
    Edges(Edges),
    /// The laws are these.
    Table(Table),
    /// The slip is possible only where another part is written in this style.
    Needs(&'static Style),
}

impl Slip {
    /// Whether its loops take in every spare line. They stand for a set of organisms, which has no
    /// array to run off.
    pub fn has_no_edge(&self) -> bool {
        self.changes.iter().any(|change| matches!(change, Change::Replace(_, Statement::Loop { from, .. }) if from.constant <= 1 - SPARE_LINES))
    }

    /// The first statement that it changes: as it should be, and as it is.
    pub fn statements(&self) -> Option<(Statement, Statement)> {
        self.changes.iter().find_map(|change| match *change {
            Change::Replace(line, wrong) => Some((self.style.lines[line].statement, wrong)),
            Change::Move(line, _) => Some((self.style.lines[line].statement, Statement::Nothing)),
            Change::Insert(_, wrong) => Some((Statement::Nothing, wrong)),
            _ => None,
        })
    }

    /// The place that it moves a statement to.
    pub fn destination(&self) -> Option<Place> {
        self.changes.iter().find_map(|change| match *change {
            Change::Move(_, place) => Some(place),
            _ => None,
        })
    }

    /// What it puts past the edges.
    pub fn edges(&self) -> Option<Edges> {
        self.changes.iter().find_map(|change| match *change {
            Change::Edges(edges) => Some(edges),
            _ => None,
        })
    }

    /// Each line of its style that it rewrites, with the new statement.
    pub fn replacements(&self) -> impl Iterator<Item = (usize, Statement)> {
        self.changes.iter().filter_map(|change| match *change {
            Change::Replace(line, statement) => Some((line, statement)),
            _ => None,
        })
    }

    /// Whether what the laws write for a cell is still what is printed there. Only then does an
    /// output show each decision of the program.
    pub fn prints_its_decisions(&self) -> bool {
        use Mistake::*;
        let leaves_results_alone = matches!(
            self.mistake,
            InPlace
                | CountsItself
                | CounterNotReset
                | StaleWorkArray
                | WrongBorder
                | WrongRule
                | WrongNeighbors
                | WrongArithmetic
                | ShortLoops
                | WrongTest
        );
        let restarts_after_printing =
            (self.mistake, self.destination()) == (StartReapplied, Some(Place::Before));
        // A copy just before the count leaves the board a generation behind the results.
        (leaves_results_alone || restarts_after_printing)
            && !self.style.lists_changes()
            && self.edit != Edit::SetsInTest
            && self.destination() != Some(Place::Begin)
    }

    /// Whether it leaves a cell's result in the work array, and never touches it again.
    pub(crate) fn leaves_result_in_place(&self) -> bool {
        let writes_own_cell = self.parts[0] == Part::Laws
            && self.edit == Edit::OtherNumber
            && !self.stores_other_numbers();
        (writes_own_cell || self.edit == Edit::SetsInTest) && !self.style.lists_changes()
    }

    /// Whether it takes the loops over the cells a line further than they should go.
    pub(crate) fn widens_loops(&self) -> bool {
        let is_wider =
            |(line, wrong): (usize, Statement)| match (self.style.lines[line].statement, wrong) {
                (
                    Statement::Loop { from, to, .. },
                    Statement::Loop { from: first, to: last, .. },
                ) => first.constant < from.constant || last.constant > to.constant,
                _ => false,
            };
        self.edit == Edit::OtherBounds
            && self.parts[0] == Part::Loops
            && self.replacements().any(is_wider)
    }

    /// Whether it is what its kind says on a board of this size. One length for both sides makes a
    /// loop short only where the shorter is taken.
    pub fn suits(&self, Size { rows, cols }: Size) -> bool {
        self.edit != Edit::OneLength
            || match self.statements() {
                Some((Statement::Loop { variable: Variable::Row, .. }, _)) => cols < rows,
                _ => rows < cols,
            }
    }

    /// Whether it changes a line that comes before the loop over the generations.
    pub fn is_before_generations(&self) -> bool {
        self.lines().any(|line| self.style.lines[line].place == Place::Once)
    }

    /// Whether it moves one branch of the laws, and leaves the others in their place.
    pub fn moves_a_branch(&self) -> bool {
        (self.edit, self.parts[0]) == (Edit::Moved, Part::Laws)
            && self.lines().any(|line| self.style.lines[line].depth > 0)
    }

    /// Whether a loop ends at the number of columns where that of rows is meant, or the other way round.
    pub fn mixes_up_lengths(&self) -> bool {
        matches!(
            self.statements(),
            Some((Statement::Loop { to: right, .. }, Statement::Loop { to: wrong, .. }))
                if right.base != wrong.base
        )
    }

    /// Whether some cells may get no result, and so keep what the work array held.
    pub fn may_leave_results_unwritten(&self) -> bool {
        matches!(self.parts[0], Part::Loops | Part::Laws | Part::Copy)
            && !matches!(self.mistake, Mistake::WrongRule | Mistake::WrongTest | Mistake::InPlace)
    }

    /// Whether it can put another number than 0 or 1 on the board, so that the way of printing matters.
    pub fn stores_other_numbers(&self) -> bool {
        let stores = |(_, wrong)| match wrong {
            Statement::Write(_, Value::Formula(number)) => !(0..=1).contains(&number.constant),
            Statement::Increase(..) | Statement::AddToBoard => true,
            _ => false,
        };
        self.parts[0] != Part::Sum && self.replacements().any(stores)
    }

    /// Whether its program runs several times as many lines as most: it tests each subscript of its
    /// sum, or has more than the sum in its loops over the neighbors.
    pub fn is_slow(&self) -> bool {
        self.style.is_guarded
            || self.edit == Edit::Moved
                && self.style.lines.iter().any(|line| line.part == Part::Sum && line.depth > 0)
    }

    /// Its cost in a program that is otherwise plain.
    pub fn cost_with_style(&self) -> u32 {
        self.cost + self.style.rarity
    }

    /// Whether what the work array held before can show, so that the way of copying matters.
    pub fn depends_on_copy(&self) -> bool {
        matches!(self.edit, Edit::ReadsOtherArray | Edit::SharedRows)
            || self.parts[0] == Part::Laws
                && !self.is_local
                && !matches!(self.edit, Edit::OtherNumber | Edit::AsksOtherSum)
    }

    /// Whether one cell's work reaches another's, so that the order of the cells can show.
    pub fn depends_on_order(&self) -> bool {
        let in_cell = matches!(self.parts[0], Part::Sum | Part::Laws) && !self.is_local;
        match self.edit {
            // Two cells in one row or one column come in the same order either way.
            Edit::WritesElsewhere => {
                in_cell
                    && self.statements().and_then(|(_, wrong)| wrong.target()).is_some_and(
                        |target| {
                            target.row.base == Variable::Col && target.col.base == Variable::Row
                        },
                    )
            }
            Edit::WritesOtherArray | Edit::ReadsOtherArray => in_cell,
            Edit::Moved | Edit::SetsInTest | Edit::SharedRows => true,
            _ => matches!(self.mistake, Mistake::InPlace | Mistake::CounterNotReset),
        }
    }

    /// Whether it carries something from each cell to the next, so that it can show how the border is kept.
    pub fn depends_on_border(&self) -> bool {
        let is_classic = self.style == Style::plain() || self.style.is_classic;
        let writes_to_board = self.edit == Edit::WritesOtherArray && self.parts[0] == Part::Laws;
        self.edit == Edit::SetsInTest
            || writes_to_board
            || is_classic && matches!(self.mistake, Mistake::InPlace | Mistake::CounterNotReset)
    }

    /// How many orders of the cells are worth trying with it, the usual ones first.
    pub fn orders_worth_trying(&self) -> usize {
        match self.mistake {
            _ if !self.depends_on_order() => 1,
            Mistake::InPlace => 8,
            _ => 2,
        }
    }

    /// The lines of its style that it changes.
    pub(crate) fn lines(&self) -> impl Iterator<Item = usize> {
        self.changes.iter().filter_map(|change| match *change {
            Change::Replace(line, _) | Change::Move(line, _) => Some(line),
            _ => None,
        })
    }

    /// Whether one program cannot have both slips, since they change the same thing.
    pub(crate) fn clashes_with(&self, other: &Self) -> bool {
        let is_global =
            |change: &&Change| !matches!(change, Change::Replace(..) | Change::Move(..));
        let has_same_kind = |change: &Change| {
            other
                .changes
                .iter()
                .any(|its| std::mem::discriminant(its) == std::mem::discriminant(change))
        };
        self.changes.iter().filter(is_global).any(has_same_kind)
            || self.style == other.style
                && self.lines().any(|line| other.lines().any(|its| its == line))
    }
}
