//! Crowded starts, on which two programs that differ at all nearly always print differently.

use fastrand::Rng;
use lifeteach_model::{Recipe, Replay};
use lifeteach_reference::{Board, Border, Size};

/// A larger soup would show no more, and would take longer.
const MOST_SIDE: usize = 20;

/// Enough for a slip that needs a second or third generation to show.
const GENERATIONS: usize = 4;

/// The percent of cells that are alive, for each seed in turn. The rarer sums need a dense one, and
/// a sum that runs on from cell to cell kills everything in any but a sparse one.
const DENSITIES: [u8; 6] = [35, 55, 75, 20, 10, 5];
const CROWDED: usize = 3;

/// A start of this `size` that is the same for the same `seed`.
pub fn soup(size: Size, border: Border, seed: usize) -> Board {
    let mut rng = Rng::with_seed(seed as u64);
    Board::from_fn(size, |cell| {
        rng.u8(..100) < DENSITIES[seed % DENSITIES.len()] && !border.forbids(size, cell)
    })
}

/// The `start` with so many lines emptied along each side.
pub fn with_margin(start: &Board, margin: usize) -> Board {
    let Size { rows, cols } = start.size();
    let is_inside = |line: usize, last: usize| line > margin && line + margin <= last;
    Board::from_fn(start.size(), |cell| {
        start.is_alive(cell) && is_inside(cell.row, rows) && is_inside(cell.col, cols)
    })
}

/// A soup for a board of this `size`, or for a smaller one of the same shape.
pub fn small_soup(size: Size, border: Border, seed: usize) -> Board {
    let side = |side: usize, other: usize| side.min(MOST_SIDE + usize::from(side > other));
    soup(Size::new(side(size.rows, size.cols), side(size.cols, size.rows)), border, seed)
}

/// One of each density that is crowded.
pub fn soups(size: Size, border: Border) -> Vec<Board> {
    (0..CROWDED).map(|seed| small_soup(size, border, seed)).collect()
}

/// The first few boards that `recipe` prints from `start`.
pub fn boards_from(recipe: &Recipe, start: &Board) -> Vec<Board> {
    Replay::new(recipe.program(), start.clone()).pictures().take(GENERATIONS + 1).collect()
}
