//! Observations on whole boards.

use lifeteach_assignment::Case;
use lifeteach_reference::{Board, Cell, generations};

use super::fact::{Fact, Observation};
use crate::compare::ComparedBoard;
use crate::movement::movement;

/// So few wrong cells may die out by themselves, and leave the next board right.
const LEAST_TO_MATTER: usize = 6;

/// Fewer printings may repeat a board by chance.
const LEAST_PRINTINGS: usize = 3;

/// Each row that is compared with a later generation costs a step of the whole board.
const MOST_ROWS_COMPARED: usize = 30;

/// The one wrong cell with its generation, if the whole output has no other.
pub fn only_wrong_cell(boards: &[ComparedBoard]) -> Option<(usize, Cell)> {
    let mut wrong = boards.iter().flat_map(wrong_cells);
    wrong.next().filter(|_| wrong.next().is_none())
}

/// Whether there are wrong boards, and about as many as if one were printed for each row or cell.
pub fn is_printed_inside_loop(boards: &[ComparedBoard], case: &Case) -> bool {
    let rounds_of_inner_loop = case.size().rows.min(case.size().cols).saturating_sub(2).max(3);
    boards.len() >= rounds_of_inner_loop * case.generations.max(1)
        && boards.iter().any(|board| !board.wrong.is_empty())
}

/// Whether an empty board stands before the start.
pub fn is_printed_before_start(boards: &[ComparedBoard], case: &Case) -> bool {
    matches!(boards, [first, second, ..] if first.placed.population() == 0 && second.placed == case.start)
}

/// A fact after which there is nothing to learn from the steps.
pub fn that_rules_out_the_rest(boards: &[ComparedBoard], case: &Case) -> Option<Observation> {
    let first_wrong = boards.iter().position(|board| !board.wrong.is_empty())?;
    let (first, later) = (&boards[first_wrong], &boards[first_wrong + 1..]);
    let before = boards[..first_wrong].last().map_or(&case.start, |board| &board.placed);
    let is_late = |pair: &[ComparedBoard]| pair[1].placed == pair[0].expected;
    let is_unmade =
        || first.placed.population() == 0 || first.placed == boards[first_wrong - 1].placed;
    let size = first.printed.board.size();
    let fact = match () {
        () if rows_pile_up(boards, case) => Fact::RowsPileUp,
        () if printing_piles_up(boards, case) => Fact::PrintingPilesUp,
        () if is_printed_inside_loop(boards, case) => Fact::PrintedInsideLoop,
        () if is_printed_before_start(boards, case) => Fact::PrintedBeforeStart,
        () if boards.iter().all(|it| it.generation > 0 && it.placed.population() == 0) => {
            Fact::AllEmpty
        }
        () if boards.iter().all(|it| it.wrong.len() == case.size().area()) => Fact::Negative,
        () if size != case.size() && size == case.size().transposed() => Fact::OtherSize(size),
        () if only_wrong_cell(boards).is_some() => Fact::OneCell,
        () if steps_while_printing(first, before, case) => Fact::StepsWhilePrinting,
        () if first.generation > 0 && is_full(&first.placed) => Fact::Full,
        () if later.is_empty() && first_wrong > 1 && is_unmade() => Fact::LastNotMade,
        () if later.is_empty() => return None,
        () if first.generation == 0 && later.iter().all(|board| board.wrong.is_empty()) => {
            Fact::OnlyStart
        }
        () if boards[first_wrong.max(1) - 1..].windows(2).all(is_late) => {
            Fact::Late(first.generation.max(1))
        }
        () if first.generation == 0 && later.iter().all(|board| board.wrong == first.wrong) => {
            Fact::FixedCells
        }
        () => return None,
    };
    Some(Observation { fact, cells: wrong_cells(first).collect() })
}

/// The size of the boards, if it is not the assigned one.
pub fn other_size(first: &ComparedBoard) -> Option<Observation> {
    let size = first.printed.board.size();
    (size != first.expected.size())
        .then_some(Observation { fact: Fact::OtherSize(size), cells: Vec::new() })
}

/// How the first board differs from the start, if it is taken for that and does.
pub fn of_start(first: &ComparedBoard) -> Option<Observation> {
    let (printed, assigned) = (&first.placed, &first.expected);
    let present = assigned.organisms().filter(|&cell| printed.is_alive(cell)).count();
    // A mirror image or an empty board is a slip in this assignment.
    let has_own_start = printed.population() > 0 && printed.population() != assigned.population();
    let fact = match () {
        () if first.generation > 0 || first.wrong.is_empty() => return None,
        () if first.printed.board == assigned.transposed() => Fact::StartTransposed,
        () if present == assigned.population() => Fact::ExtraInStart,
        () => match movement(printed, assigned) {
            Some(by) => Fact::StartMoved(by),
            None if 2 * present < assigned.population() && has_own_start => Fact::FarStart,
            None => Fact::OtherStart,
        },
    };
    Some(Observation { fact, cells: wrong_cells(first).collect() })
}

/// The first wrong board, if it has organisms and every row within the border is the same.
pub fn rows_alike(boards: &[ComparedBoard]) -> Option<Observation> {
    let board = boards.iter().find(|board| !board.wrong.is_empty())?;
    let rows: Vec<String> = board.placed.rows().collect();
    let inner = rows.get(1..rows.len() - 1).filter(|inner| inner.len() > 2)?;
    (inner[0].contains('X') && inner.iter().all(|row| *row == inner[0])).then(|| Observation {
        fact: Fact::RowsAlike(board.generation),
        cells: wrong_cells(board).collect(),
    })
}

/// A wrong board that the program cannot have gone on from, since the next one is right and lively.
pub fn right_again(boards: &[ComparedBoard]) -> Option<Observation> {
    let mut pairs = boards.windows(2).filter(|pair| !pair[0].wrong.is_empty());
    let pair = pairs.find(|pair| {
        pair[1].wrong.is_empty()
            && pair[1].expected != pair[0].expected
            && pair[1].placed.population() > 0
            && pair[0].wrong.len() > LEAST_TO_MATTER
    })?;
    Some(Observation {
        fact: Fact::RightAgain(pair[1].generation),
        cells: wrong_cells(&pair[0]).collect(),
    })
}

/// The organisms too many in the first wrong board, if none ever leaves a board.
pub fn never_erased(boards: &[ComparedBoard]) -> Option<Observation> {
    let keeps_all =
        |pair: &[ComparedBoard]| pair[0].placed.organisms().all(|it| pair[1].placed.is_alive(it));
    let grows = |pair: &[ComparedBoard]| pair[1].placed.population() > pair[0].placed.population();
    let first = boards.iter().find(|board| !board.wrong.is_empty())?;
    let cells: Vec<_> =
        wrong_cells(first).filter(|&(_, cell)| first.placed.is_alive(cell)).collect();
    let is_piling_up = boards.windows(2).all(keeps_all) && boards.windows(2).any(grows);
    (is_piling_up && first.generation > 0 && cells.len() > 1)
        .then_some(Observation { fact: Fact::NeverErased, cells })
}

/// Whether each line after the start holds the cells of a whole board. It has then been read as a row
/// of so many boards side by side.
fn rows_pile_up(boards: &[ComparedBoard], case: &Case) -> bool {
    let mut bands = boards.chunk_by(|one, next| one.printed.line == next.printed.line);
    bands.next().is_some_and(|first| first.len() == 1)
        && bands.next().is_some_and(|second| second.len() == case.size().rows)
}

/// Whether the boards come in groups of 1, 2, 3 and so on, each of which begins with the one before.
/// The start may stand apart from them.
fn printing_piles_up(boards: &[ComparedBoard], case: &Case) -> bool {
    let piles_up = |boards: &[ComparedBoard], printings: usize| {
        let group = |len: usize| boards[len * (len - 1) / 2..][..len].iter().map(|it| &it.placed);
        printings >= LEAST_PRINTINGS
            && boards.len() == printings * (printings + 1) / 2
            && (1..printings).all(|len| group(len + 1).take(len).eq(group(len)))
    };
    piles_up(boards, case.generations + 1) || piles_up(&boards[1..], case.generations)
}

/// Whether the rows of `board` come from one generation after another, as they do where the step
/// stands inside the loop that prints the rows.
fn steps_while_printing(board: &ComparedBoard, before: &Board, case: &Case) -> bool {
    let fits_from = |first_step| {
        let later = generations(before, case.rule, case.border).skip(first_step);
        (1..=case.size().rows.min(MOST_ROWS_COMPARED)).zip(later).all(|(row, later)| {
            let mut cells = (1..=case.size().cols).map(|col| Cell::new(row, col));
            cells.all(|cell| later.is_alive(cell) == board.placed.is_alive(cell))
        })
    };
    let compared = |cell: &Cell| cell.row <= MOST_ROWS_COMPARED;
    board.placed.organisms().filter(compared).count() > LEAST_TO_MATTER
        && board.wrong.iter().copied().filter(compared).count() > LEAST_TO_MATTER
        && (0..=2).any(fits_from)
}

/// Whether every cell within the border holds an organism.
fn is_full(board: &Board) -> bool {
    let size = board.size();
    size.rows.min(size.cols) > 3
        && size.cells().all(|cell| size.is_on_border(cell) || board.is_alive(cell))
}

fn wrong_cells(board: &ComparedBoard) -> impl Iterator<Item = (usize, Cell)> {
    board.wrong.iter().map(|&cell| (board.generation, cell))
}
