//! Printed boards beside the reference, cell for cell.

use lifeteach_assignment::Case;
use lifeteach_model::Mistake;
use lifeteach_reader::{Place, PrintedBoard};
use lifeteach_reference::{Board, Cell, generations};

use crate::printing::Printing;
use crate::shift::{Shift, openings};

/// A printed board beside the reference.
#[derive(Debug, Clone)]
pub struct ComparedBoard {
    /// As it stands in the file, at the size that was printed.
    pub printed: PrintedBoard,
    /// The generation that it was taken for.
    pub generation: usize,
    /// Where the assigned board lies in the printed one.
    pub shift: Shift,
    /// The same board at the assigned size. Cells that were not printed are as expected.
    pub placed: Board,
    /// The reference for that generation.
    pub expected: Board,
    /// The cells in which `placed` differs from `expected`, sorted.
    pub wrong: Vec<Cell>,
}

impl ComparedBoard {
    /// Whether the file shows this cell of the assigned board.
    pub fn shows(&self, cell: Cell) -> bool {
        self.shift.shown_as(cell, &self.printed).is_some()
    }

    /// Where this cell of the assigned board stands in the file.
    pub fn place(&self, cell: Cell) -> Option<Place> {
        self.shift.shown_as(cell, &self.printed).map(|cell| self.printed.place(cell))
    }
}

/// The generation of each board, if these are exactly the `expected` boards of the case, or else
/// their transposes.
pub fn exact_generations(
    printed: &[PrintedBoard],
    expected: impl Iterator<Item = (usize, Board)>,
    is_transposed: bool,
    case: &Case,
) -> Option<Vec<usize>> {
    let generations =
        case.accepted_generations().into_iter().find(|numbers| numbers.len() == printed.len())?;
    let same = |(printed, expected): (&PrintedBoard, Board)| {
        printed.unset.is_empty() && printed.board == expected
    };
    let expected = expected.map(|(_, it)| if is_transposed { it.transposed() } else { it });
    printed.iter().zip(expected).all(same).then_some(generations)
}

/// The comparison of boards that are known to be exact, without running the reference again.
pub fn exact(printed: Vec<PrintedBoard>, generations: Vec<usize>) -> Vec<ComparedBoard> {
    let compared = |(generation, printed): (usize, PrintedBoard)| ComparedBoard {
        generation,
        shift: Shift::default(),
        placed: printed.board.clone(),
        expected: printed.board.clone(),
        wrong: Vec::new(),
        printed,
    };
    generations.into_iter().zip(printed).map(compared).collect()
}

/// Each board beside the reference for its generation. The `numbers` never go down.
pub fn compare(
    printed: Vec<PrintedBoard>,
    numbers: &[usize],
    shift: Shift,
    case: &Case,
) -> Vec<ComparedBoard> {
    let mut reference = generations(&case.start, case.rule, case.border).enumerate().peekable();
    let compared = |(printed, &generation): (PrintedBoard, &usize)| {
        while reference.next_if(|(number, _)| *number < generation).is_some() {}
        let expected = reference.peek().expect("a run has no end").1.clone();
        let placed = Board::from_fn(expected.size(), |cell| match shift.shown_as(cell, &printed) {
            Some(shown) => printed.board.is_alive(shown),
            None => expected.is_alive(cell),
        });
        let differs = |cell: &_| placed.is_alive(*cell) != expected.is_alive(*cell);
        let wrong = expected.size().cells().filter(differs).collect();
        ComparedBoard { printed, generation, shift, placed, expected, wrong }
    };
    printed.into_iter().zip(numbers).map(compared).collect()
}

/// For an output that nothing explains, the account under which most boards are right. Where none
/// has a right board, that is the plainest.
pub fn likeliest(printings: &[Printing]) -> &Printing {
    let is_credible = |printing: &&Printing| {
        // Repeats and gaps can make a few boards match by chance.
        let is_regular = printing.generations.windows(2).all(|pair| pair[1] == pair[0] + 1)
            || !printing.mistakes.contains(&Mistake::WrongBoardCount);
        let least = if is_regular { 1 } else { printing.boards.len() / 2 + 1 };
        printing.right_boards >= least && !printing.mistakes.contains(&Mistake::WrongStart)
    };
    // Of equal maxima the last is returned, and the plainest account comes first.
    let best =
        printings.iter().filter(is_credible).rev().max_by_key(|printing| printing.right_boards);
    best.unwrap_or(&printings[0])
}

/// Whether the output begins nearer to the transposed assignment than to the assignment.
pub fn fits_transposed(printed: &[PrintedBoard], case: &Case) -> bool {
    let first = &printed[0].board;
    let rank = |openings: Vec<Board>| {
        let shift = Shift::centered(first.size(), openings[0].size());
        let distances: Vec<usize> =
            openings.iter().map(|board| shift.distance(first, board)).collect();
        // The start decides a tie, since the others only stand in for a start that is not printed.
        (openings[0].size() != first.size(), distances.iter().copied().min(), distances[0])
    };
    rank(openings(case).map(|board| board.transposed()).collect()) < rank(openings(case).collect())
}
