//! Which generation each board is, where no assignment says which are printed.

use lifeteach_assignment::limits;
use lifeteach_reader::PrintedBoard;
use lifeteach_reference::Board;

/// A board with no number is looked for so many generations on, and on a large board fewer.
const MOST_SKIPPED: usize = 1000;
const CELLS_SKIPPED: usize = 500_000;

/// The longest period of the patterns that students usually try, which is the pulsar's.
const SHORT_PERIOD: usize = 3;

/// A menu may show one board a few times.
const MOST_PRINTINGS: usize = 4;

pub struct Numbering {
    /// Counted from the first board. A board that is shown again has the number that it had.
    pub generations: Vec<usize>,
    /// Whether every board is what the run gives for its generation.
    pub is_right: bool,
    /// Whether it takes a board with no number for another than the next generation.
    pub is_guess: bool,
}

/// Numbers the boards as generations of `run`. From the first that is none of them on, the headings
/// are believed, or else the boards are as far apart as the last two were.
///
/// Each generation of the run costs the stepping of `area` cells.
pub fn number(
    printed: &[PrintedBoard],
    run: &mut dyn Iterator<Item = Board>,
    area: usize,
) -> Numbering {
    let furthest = MOST_SKIPPED.min(CELLS_SKIPPED / area);
    let last_allowed = limits::GENERATIONS.min(limits::CELLS_IN_ALL / area);
    let mut known: Vec<Board> = Vec::new();
    let mut numbering = Numbering { generations: vec![0], is_right: true, is_guess: false };
    let mut stride = 1;
    for index in 1..printed.len() {
        let before = numbering.generations[index - 1];
        let is_allowed = |&steps: &usize| steps <= last_allowed.saturating_sub(before).max(1);
        let fits = |steps: &usize| {
            known.extend(run.take((before + steps + 1).saturating_sub(known.len())));
            known[before + steps] == printed[index].board
        };
        let mut tried = possible_steps(printed, index, stride, furthest)
            .filter(|&steps| steps > 0 || may_be_shown_again(printed, index))
            .filter(is_allowed);
        let found = numbering.is_right.then(|| tried.find(fits)).flatten();
        numbering.is_right = found.is_some();
        let headed = headed_steps(printed, index).filter(|&steps| steps > 0).filter(is_allowed);
        let steps = found.or(headed).unwrap_or(stride);
        numbering.is_guess |= steps != 1 && printed[index].label.is_none();
        stride = if steps > 0 && headed.is_none() { steps } else { 1 };
        numbering.generations.push(before + steps);
    }
    numbering
}

/// How many steps may lead to the board at `index` from the one before, the likeliest first.
fn possible_steps(
    printed: &[PrintedBoard],
    index: usize,
    stride: usize,
    furthest: usize,
) -> impl Iterator<Item = usize> {
    let (before, board) = (&printed[index - 1], &printed[index].board);
    let is_new = before.board != *board;
    let (near, furthest) = match headed_steps(printed, index) {
        // The number of the start is not printed. It may be 1 or -1 as well as 0.
        Some(1) if before.label.is_none() && !is_new => (vec![1, 0], 0),
        Some(steps) if before.label.is_none() && is_new => {
            // A count from 0 comes to 1 after two steps only if it shows every second board.
            let may_skip = steps > 1 || headed_steps(printed, index + 1) == Some(2);
            (vec![steps, 1, steps.saturating_sub(1), steps.saturating_add(may_skip.into())], 0)
        }
        Some(steps) => (vec![steps, 1], 0),
        // A first board and a last may be a round of a blinker apart.
        None if printed.len() == 2 && !is_new => (vec![1], SHORT_PERIOD),
        None => {
            // Many a slip wipes the board, and many a colony dies out sooner or later.
            let is_telling = board.population() > 0 || stride > 1 || printed.len() == 2;
            (vec![stride, 1, 0], if is_new && is_telling { furthest } else { 0 })
        }
    };
    near.into_iter().chain(2..=furthest)
}

/// The steps from the board before, by the headings. A start with no number is taken for 0.
fn headed_steps(printed: &[PrintedBoard], index: usize) -> Option<usize> {
    let before = printed[index - 1].label.or((index == 1).then_some(0))?;
    printed.get(index)?.label?.checked_sub(before)
}

/// Whether the board at `index` may be the one before, with no step between. A program that is
/// stuck prints one board to the end, so the last may come only twice, and the start not at all.
fn may_be_shown_again(printed: &[PrintedBoard], index: usize) -> bool {
    let is_alike = |other: &&PrintedBoard| other.board == printed[index].board;
    let above = printed[..index].iter().rev().take(MOST_PRINTINGS).take_while(is_alike).count();
    let rest = printed[index..].iter().take(MOST_PRINTINGS).take_while(is_alike).count();
    match index + rest == printed.len() {
        true => above + rest == 2 && printed.len() > 2,
        false => above + rest <= MOST_PRINTINGS,
    }
}
