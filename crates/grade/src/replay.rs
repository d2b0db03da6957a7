//! A student's boards beside the right ones, as frames that a page can step through.

use lifeteach_check::{ComparedBoard, Findings};
use lifeteach_reference::{Cell, Size};
use lifeteach_report::view::{Grid, Mark};
use serde::Serialize;

/// The most of a board that is shown.
const MOST_SHOWN: Size = Size::new(30, 40);

/// The most cells in all the frames, which keeps the pages of a long run small.
const MOST_CELLS: usize = 25_000;

#[derive(Debug, Serialize)]
pub struct Replay {
    /// The frame that the page opens on: the first wrong one.
    at: usize,
    /// That frame drawn, for a page without scripts.
    printed: Grid,
    expected: Grid,
    frames: Vec<Frame>,
}

#[derive(Debug, Serialize)]
struct Frame {
    generation: usize,
    wrong: usize,
    /// For each of the two boards, a character for each cell shown.
    boards: [String; 2],
}

impl Replay {
    /// `None` where no boards were read.
    pub fn of(findings: &Findings, caption: &str) -> Option<Self> {
        let boards = &findings.boards;
        let opening = boards.iter().position(|board| !board.wrong.is_empty()).unwrap_or(0);
        let first_wrong = boards.get(opening)?.wrong.first();
        let around = first_wrong.copied().unwrap_or(Cell { row: 1, col: 1 });
        let grids = |board: &ComparedBoard| {
            let size = board.expected.size();
            let expected = |cell| Mark::of(board.expected.is_alive(cell));
            [
                Grid::part(size, MOST_SHOWN, around, caption.to_owned(), |cell| mark(board, cell)),
                Grid::part(size, MOST_SHOWN, around, "expected".to_owned(), expected),
            ]
        };
        let [printed, expected] = grids(&boards[opening]);
        let most = MOST_CELLS / (printed.rows.len() * printed.cols.len()).max(1);
        let first = opening.saturating_sub(most / 2);
        let frames = boards[first..].iter().take(most).map(|board| Frame {
            generation: board.generation,
            wrong: board.wrong.len(),
            boards: grids(board).map(|grid| characters(&grid)),
        });
        Some(Self { at: opening - first, frames: frames.collect(), printed, expected })
    }
}

fn mark(board: &ComparedBoard, cell: Cell) -> Mark {
    match (board.placed.is_alive(cell), board.expected.is_alive(cell)) {
        _ if !board.shows(cell) => Mark::Absent,
        (true, false) => Mark::Extra,
        (false, true) => Mark::Missing,
        (alive, _) => Mark::of(alive),
    }
}

fn characters(grid: &Grid) -> String {
    let character = |mark: &Mark| match mark {
        Mark::Empty => '.',
        Mark::Alive => 'X',
        Mark::Missing => '-',
        Mark::Extra => '+',
        Mark::Absent => '?',
    };
    grid.rows.iter().flat_map(|row| &row.marks).map(character).collect()
}
