//! Signs of the slips that cannot be replayed, most of which read memory that was never set.

use lifeteach_assignment::Case;
use lifeteach_reference::{Board, Border, Cell};
use lifeteach_trace::scatter::Counts;

use crate::{ComparedBoard, Diagnosis, Mistake};

/// Something in the output that is worth a question.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Suspicion {
    /// There are about as many boards as if one were printed for each row or each cell.
    PrintingInsideLoop,
    /// The first board is empty, and the second is the start.
    PrintedBeforeStart,
    /// The first board is the start with rows and columns exchanged.
    Transposed,
    /// Under half of the start is there.
    OtherAssignment,
    /// The start has every assigned organism, and this one besides.
    ExtraInStart(Cell),
    /// An organism stands on the infertile border.
    OnBorder {
        /// Where.
        cell: Cell,
        /// When it is first seen.
        generation: usize,
    },
    /// An organism appears where the board before has none around it.
    FromNowhere {
        /// Where.
        cell: Cell,
        /// When it appears.
        generation: usize,
    },
}

/// The questions that `boards` raise. A `diagnosis` leaves open only where a wrong start came from.
pub fn suspicions(
    boards: &[ComparedBoard],
    diagnosis: Option<&Diagnosis>,
    case: &Case,
) -> Vec<Suspicion> {
    let in_loop = is_printing_inside_loop(boards.len(), case);
    match diagnosis {
        Some(best) if best.mistakes.contains(&Mistake::WrongStart) => {
            about_start(&boards[0]).into_iter().collect()
        }
        Some(_) => Vec::new(),
        // Half-made boards would set off all the others.
        None if in_loop => vec![Suspicion::PrintingInsideLoop],
        None if is_printed_before_start(boards, case) => vec![Suspicion::PrintedBeforeStart],
        None => {
            let stray = on_border(boards, case).or_else(|| from_nowhere(boards, case));
            about_start(&boards[0]).into_iter().chain(stray).collect()
        }
    }
}

fn is_printing_inside_loop(printed: usize, case: &Case) -> bool {
    let size = case.size();
    let rounds_of_inner_loop = size.rows.min(size.cols).saturating_sub(2).max(3);
    printed >= rounds_of_inner_loop * case.generations.max(1)
}

fn is_printed_before_start(boards: &[ComparedBoard], case: &Case) -> bool {
    matches!(boards, [first, second, ..]
        if first.printed.board.population() == 0 && second.printed.board == case.start)
}

fn about_start(first: &ComparedBoard) -> Option<Suspicion> {
    let (printed, assigned) = (&first.placed, &first.expected);
    let &wrong = first.wrong.first().filter(|_| first.generation == 0)?;
    let present = assigned.organisms().filter(|&cell| printed.is_alive(cell)).count();
    if first.printed.board == assigned.transposed() {
        Some(Suspicion::Transposed)
    } else if present == assigned.population() {
        Some(Suspicion::ExtraInStart(wrong))
    } else {
        // The same shape elsewhere, a mirror image or an empty board is a slip in this assignment.
        let has_own_start =
            printed.population() > 0 && printed.population() != assigned.population();
        (2 * present < assigned.population() && has_own_start).then_some(Suspicion::OtherAssignment)
    }
}

fn on_border(boards: &[ComparedBoard], case: &Case) -> Option<Suspicion> {
    let is_stray =
        |board: &ComparedBoard, cell| case.size().is_on_border(cell) && board.placed.is_alive(cell);
    let mut later =
        boards.iter().filter(|board| case.border == Border::Infertile && board.generation > 0);
    later.find_map(|board| {
        let &cell = board.wrong.iter().find(|&&cell| is_stray(board, cell))?;
        Some(Suspicion::OnBorder { cell, generation: board.generation })
    })
}

/// Only the first step that goes wrong counts: later ones may follow from any mistake.
fn from_nowhere(boards: &[ComparedBoard], case: &Case) -> Option<Suspicion> {
    let mut steps = boards.windows(2).filter(|pair| pair[1].generation == pair[0].generation + 1);
    let [before, after] = steps.find(|pair| !pair[1].wrong.is_empty())? else { return None };
    let counts = Counts::of(&before.placed, case.border.into());
    let is_far = |old: &Board, cell| !old.is_alive(cell) && counts.at(cell) == 0;
    let &cell = after
        .wrong
        .iter()
        .find(|&&cell| after.placed.is_alive(cell) && is_far(&before.placed, cell))?;
    Some(Suspicion::FromNowhere { cell, generation: after.generation })
}
