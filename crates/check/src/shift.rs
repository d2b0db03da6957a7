//! Where the assigned board lies in a printed one of another size.

use lifeteach_assignment::Case;
use lifeteach_reader::PrintedBoard;
use lifeteach_reference::{Board, Cell, Size};

/// How far the program's board is moved in the printed one. A ghost ring is one down, one right.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Shift {
    /// Negative where rows at the top are not printed.
    pub down: isize,
    /// Negative where columns at the left are not printed.
    pub right: isize,
}

impl Shift {
    /// The shift under which the first printed board is nearest to how the assignment begins.
    pub(crate) fn that_fits(first: &Board, case: &Case) -> Self {
        let (printed, assigned) = (first.size(), case.size());
        if printed == assigned {
            return Self::default();
        }
        let centered = Self::centered(printed, assigned);
        let choices = |middle, printed: usize, assigned: usize| {
            [middle, 0, printed as isize - assigned as isize]
        };
        let shifts =
            choices(centered.down, printed.rows, assigned.rows).into_iter().flat_map(|down| {
                choices(centered.right, printed.cols, assigned.cols)
                    .map(|right| Self { down, right })
            });
        let openings: Vec<Board> =
            openings(case).flat_map(|board| [board.transposed(), board]).collect();
        let (_, due) = case.expected().next().expect("a board is due");
        // A part of the right board comes first, however many organisms lie beyond what is printed.
        let distance = |shift: &Self| {
            let beyond = due.organisms().filter(|&cell| !printed.contains(shift.apply(cell)));
            let is_wrong = shift.distance(first, &due) > beyond.count();
            (is_wrong, openings.iter().map(|board| shift.distance(first, board)).min())
        };
        shifts.min_by_key(distance).unwrap_or(centered)
    }

    pub(crate) fn centered(printed: Size, assigned: Size) -> Self {
        let half = |printed: usize, assigned: usize| (printed as isize - assigned as isize) / 2;
        Self { down: half(printed.rows, assigned.rows), right: half(printed.cols, assigned.cols) }
    }

    /// The number of organisms that only one of the two boards has.
    pub(crate) fn distance(self, printed: &Board, board: &Board) -> usize {
        let shared = board.organisms().filter(|&cell| printed.is_alive(self.apply(cell))).count();
        printed.population() + board.population() - 2 * shared
    }

    /// Where `cell` is printed. That may be off the printed board.
    pub(crate) fn apply(self, cell: Cell) -> Cell {
        Cell::new(
            cell.row.saturating_add_signed(self.down),
            cell.col.saturating_add_signed(self.right),
        )
    }

    /// The printed cell that shows `cell`, if one does.
    pub(crate) fn shown_as(self, cell: Cell, printed: &PrintedBoard) -> Option<Cell> {
        let shown = self.apply(cell);
        let is_set =
            printed.board.size().contains(shown) && printed.unset.binary_search(&shown).is_err();
        is_set.then_some(shown)
    }
}

/// The boards that an output may begin with: the start, generation 1, and the first that is assigned.
pub(crate) fn openings(case: &Case) -> impl Iterator<Item = Board> {
    let later = case.expected().take(1).filter(|(generation, _)| *generation > 1);
    case.boards().take(2).chain(later.map(|(_, board)| board))
}
