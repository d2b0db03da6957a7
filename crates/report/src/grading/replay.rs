//! A student's boards beside the right ones, as frames that a page can step through.

use lifeteach_check::{ComparedBoard, Findings};
use lifeteach_reference::{Cell, Size};
use serde::Serialize;

use crate::view::{Grid, Mark};
use crate::words::count;

/// The most of a board that is shown.
pub const MOST_SHOWN: Size = Size::new(40, 60);

/// The most cells in all the frames, which keeps the page of a long run to about 300 kB.
const MOST_CELLS: usize = 125_000;

/// The boards of one output.
#[derive(Debug, Clone, Serialize)]
pub struct Replay {
    /// The frame that the page opens on: the first wrong one.
    at: usize,
    /// That frame drawn, for a page without scripts.
    printed: Grid,
    expected: Grid,
    frames: Vec<Frame>,
    /// Which boards are left out, if any are.
    omission: Option<String>,
}

#[derive(Debug, Clone, Serialize)]
struct Frame {
    status: String,
    /// For each of the two boards, a character for each cell shown.
    boards: [String; 2],
    /// The first row and column shown.
    corner: [usize; 2],
}

impl Replay {
    /// `None` where no cell differs.
    pub fn of(findings: &Findings, caption: &str) -> Option<Self> {
        let boards = &findings.boards;
        let opening = boards.iter().position(|board| !board.wrong.is_empty())?;
        let mut around = boards[opening].wrong[0];
        let [printed, expected] = grids(&boards[opening], around, caption);
        let most = MOST_CELLS / (printed.rows.len() * printed.cols.len());
        let first = opening.saturating_sub(most / 2).min(boards.len().saturating_sub(most));
        let shown = &boards[first..boards.len().min(first + most)];

        let mut frames = Vec::new();
        for (at, board) in (first..).zip(shown) {
            // The part shown stays where it is for as long as it shows a cell that differs.
            let mut pair = grids(board, around, caption);
            if let Some(&wrong) = board.wrong.first()
                && (at == opening || marked(&pair[0]) == 0)
            {
                around = wrong;
                pair = grids(board, around, caption);
            }
            let corner = [pair[0].rows[0].number, pair[0].cols[0]].map(|line| line.unwrap_or(1));
            let status = status(board, marked(&pair[0]));
            frames.push(Frame { status, boards: pair.map(|grid| characters(&grid)), corner });
        }
        let omission = (shown.len() < boards.len()).then(|| {
            format!(
                "This shows {} of the {} boards: generations {} to {}.",
                shown.len(),
                boards.len(),
                shown[0].generation,
                shown[shown.len() - 1].generation
            )
        });
        Some(Self { at: opening - first, printed, expected, frames, omission })
    }

    /// Whether there is more than one board to step through.
    pub fn has_steps(&self) -> bool {
        self.frames.len() > 1
    }
}

fn grids(board: &ComparedBoard, around: Cell, caption: &str) -> [Grid; 2] {
    let size = board.expected.size();
    let printed = |cell| match (board.placed.is_alive(cell), board.expected.is_alive(cell)) {
        _ if !board.shows(cell) => Mark::Absent,
        (true, false) => Mark::Extra,
        (false, true) => Mark::Missing,
        (alive, _) => Mark::of(alive),
    };
    let expected = |cell| Mark::of(board.expected.is_alive(cell));
    [
        Grid::part(size, MOST_SHOWN, around, caption.to_owned(), printed),
        Grid::part(size, MOST_SHOWN, around, "expected".to_owned(), expected),
    ]
}

/// How many cells of `grid` differ.
fn marked(grid: &Grid) -> usize {
    let marks = grid.rows.iter().flat_map(|row| &row.marks);
    marks.filter(|mark| matches!(mark, Mark::Extra | Mark::Missing)).count()
}

fn status(board: &ComparedBoard, shown: usize) -> String {
    let difference = match board.wrong.len() {
        0 => "no cell differs".to_owned(),
        1 => "1 cell differs".to_owned(),
        all if all == shown => format!("{all} cells differ"),
        all => format!("{} differ, {shown} of them in the part shown", count(all, "cell")),
    };
    format!("Generation {}: {difference}", board.generation)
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
