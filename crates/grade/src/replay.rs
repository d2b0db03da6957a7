//! A student's boards beside the right ones, as frames that a page can step through.

use std::ops::Range;

use lifeteach_check::{ComparedBoard, Findings};
use lifeteach_reference::{Cell, Size};
use lifeteach_report::view::{Grid, GridRow, Mark};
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
        let size = boards[opening].expected.size();
        let rows = window(around.row, size.rows, MOST_SHOWN.rows);
        let cols = window(around.col, size.cols, MOST_SHOWN.cols);
        let grid = |caption: &str, mark: &dyn Fn(Cell) -> Mark| {
            let marks = |row| cols.clone().map(|col| mark(Cell { row, col })).collect();
            Grid {
                caption: caption.to_owned(),
                cols: cols.clone().map(Some).collect(),
                rows: rows
                    .clone()
                    .map(|row| GridRow { number: Some(row), marks: marks(row) })
                    .collect(),
                focus: None,
                cropped: rows.len() * cols.len() < size.area(),
            }
        };
        let grids = |board: &ComparedBoard| {
            let expected =
                |cell| if board.expected.is_alive(cell) { Mark::Alive } else { Mark::Empty };
            [grid(caption, &|cell| mark(board, cell)), grid("expected", &expected)]
        };
        let [printed, expected] = grids(&boards[opening]);
        let most = MOST_CELLS / (rows.len() * cols.len()).max(1);
        let first = opening.saturating_sub(most / 2);
        let frames = boards[first..].iter().take(most).map(|board| Frame {
            generation: board.generation,
            wrong: board.wrong.len(),
            boards: grids(board).map(|grid| characters(&grid)),
        });
        Some(Self { at: opening - first, frames: frames.collect(), printed, expected })
    }
}

/// At most `most` of the lines from 1 to `last`, with `middle` as near their middle as can be.
fn window(middle: usize, last: usize, most: usize) -> Range<usize> {
    let end = (middle + most / 2).max(most).min(last) + 1;
    end.saturating_sub(most).max(1)..end
}

fn mark(board: &ComparedBoard, cell: Cell) -> Mark {
    match (board.placed.is_alive(cell), board.expected.is_alive(cell)) {
        _ if !board.shows(cell) => Mark::Absent,
        (true, false) => Mark::Extra,
        (false, true) => Mark::Missing,
        (true, true) => Mark::Alive,
        (false, false) => Mark::Empty,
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
