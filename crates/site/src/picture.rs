//! A board as the paths of a small SVG picture, in which one unit is one cell.

use std::fmt::Write;

use lifeteach_assignment::{Assignment, Case, Feedback};
use lifeteach_reference::{Board, Border, Cell};
use lifeteach_report::words::{count, list};
use serde::Serialize;

/// The most rows, and the most columns, of a board that is drawn.
pub const MAX_SIDE: usize = 100;

/// A larger population is described by its number alone.
const MAX_CELLS_NAMED: usize = 20;

/// How many generations leave their trail on the cover.
const TRAIL: usize = 12;

/// A set of cells is a path with a dot in the middle of each.
#[derive(Serialize)]
pub struct Picture {
    rows: usize,
    cols: usize,
    infertile: bool,
    population: usize,
    /// For those who cannot see it.
    description: String,
    organisms: String,
    missing: String,
    extra: String,
    trail: String,
}

impl Picture {
    /// `board`, with the cells marked in which it differs from `expected`.
    pub fn new(board: &Board, expected: &Board, border: Border) -> Self {
        let missing = expected.organisms().filter(|&cell| !board.is_alive(cell));
        let extra = board.organisms().filter(|&cell| !expected.is_alive(cell));
        let mut description = described(board.organisms(), "organism");
        if board != expected {
            let wrong = missing.clone().chain(extra.clone());
            description += &format!("; {}", described(wrong, "wrong cell"));
        }
        Self {
            rows: board.size().rows,
            cols: board.size().cols,
            infertile: border == Border::Infertile,
            population: board.population(),
            description,
            organisms: dots(board.organisms().filter(|&cell| expected.is_alive(cell))),
            missing: dots(missing),
            extra: dots(extra),
            trail: String::new(),
        }
    }

    /// An assignment's start and, unless it withholds its boards, where its organisms go next.
    pub fn cover(assignment: &Assignment) -> Option<Self> {
        let case @ Case { start, border, .. } = assignment.first_case();
        let size = start.size();
        if size.rows.max(size.cols) > MAX_SIDE || start.population() == 0 {
            return None;
        }
        let shown = if assignment.feedback == Feedback::Everything { TRAIL + 1 } else { 0 };
        let boards: Vec<Board> = case.boards().take(shown).collect();
        let visited = |&cell: &Cell| boards.iter().any(|board| board.is_alive(cell));
        Some(Self { trail: dots(size.cells().filter(visited)), ..Self::new(start, start, *border) })
    }
}

/// Each dot is a very short line, since PDF viewers drop one of no length.
fn dots(cells: impl Iterator<Item = Cell>) -> String {
    cells.fold(String::new(), |mut path, Cell { row, col }| {
        let _ = write!(path, "M{col} {row}h.01");
        path
    })
}

fn described(cells: impl Iterator<Item = Cell> + Clone, noun: &str) -> String {
    match cells.clone().count() {
        number @ 1..=MAX_CELLS_NAMED => {
            format!("{} at {}", count(number, noun), list(cells, "and"))
        }
        number => count(number, noun),
    }
}
