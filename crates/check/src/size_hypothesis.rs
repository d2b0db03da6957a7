//! The sizes that a program may be running on, given the size that it prints.

use std::rc::Rc;

use lifeteach_assignment::Case;
use lifeteach_model::Mistake;
use lifeteach_reader::PrintedBoard;
use lifeteach_reference::{Board, Size};

use crate::partial_board::PartialBoard;
use crate::shift::Shift;

/// One account of how the printed boards relate to the program's own board.
pub struct SizeHypothesis {
    /// The mistakes that this account takes.
    pub mistakes: Vec<Mistake>,
    /// The assigned start as this program would hold it: as given, and then transposed.
    pub starts: Vec<(Board, Option<Mistake>)>,
    /// What each printed board shows of the program's own.
    pub boards: Vec<Rc<PartialBoard>>,
}

/// Every account worth trying, the plainest first.
pub fn all(printed: &[PrintedBoard], shift: Shift, case: &Case) -> Vec<SizeHypothesis> {
    let (size, assigned, start) = (printed[0].board.size(), case.size(), &case.start);
    let has_unset = printed.iter().any(|board| !board.unset.is_empty());
    let hypothesis = |mistake: Option<Mistake>, program_size, shift, starts| SizeHypothesis {
        mistakes: mistake
            .into_iter()
            .chain(has_unset.then_some(Mistake::UnsetPrintArray))
            .collect(),
        starts,
        boards: printed
            .iter()
            .map(|board| Rc::new(PartialBoard::of(board, program_size, shift)))
            .collect(),
    };
    let both_ways = |size, shift: Shift| {
        let placed = |board: &Board| {
            Board::with_organisms(size, board.organisms().map(|cell| shift.apply(cell)))
        };
        let (given, transposed) = (placed(start), placed(&start.transposed()));
        let differs = transposed != given && transposed.population() == given.population();
        [(given, None)]
            .into_iter()
            .chain(differs.then_some((transposed, Some(Mistake::Transposed))))
            .collect()
    };
    let unmoved = Shift::default();
    if size == assigned {
        return vec![hypothesis(None, size, unmoved, both_ways(size, unmoved))];
    }

    let mut hypotheses = Vec::new();
    // Columns that are printed in a loop over the rows make a square.
    if size == Size::new(assigned.rows, assigned.rows) && size.area() < assigned.area() {
        let (size, starts) = (assigned.transposed(), vec![(start.transposed(), None)]);
        let by_columns = hypothesis(Some(Mistake::Transposed), size, unmoved, starts);
        hypotheses.extend(by_columns.boards[0].fits(&start.transposed()).then_some(by_columns));
    }
    if size == assigned.transposed() {
        hypotheses.push(hypothesis(
            Some(Mistake::Transposed),
            size,
            unmoved,
            vec![(start.transposed(), None)],
        ));
        // A program that mixes up the two numbers still reads the cells in their order.
        let mut cells = assigned.cells().map(|cell| start.is_alive(cell));
        let refilled = Board::from_fn(size, |_| cells.next() == Some(true));
        if printed[0].board == refilled && refilled != start.transposed() {
            return vec![hypothesis(
                Some(Mistake::WrongSize),
                size,
                unmoved,
                vec![(refilled, None)],
            )];
        }
    }
    // It runs on the assigned board and prints a part of it or more than it, or it runs on its own.
    hypotheses.push(hypothesis(
        Some(Mistake::WrongSize),
        assigned,
        shift,
        both_ways(assigned, unmoved),
    ));
    hypotheses.push(hypothesis(Some(Mistake::WrongSize), size, unmoved, both_ways(size, shift)));
    hypotheses
}
