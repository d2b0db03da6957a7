//! A unified diff of the boards as they were read, so that layout makes no difference to it.

use lifeteach_check::Findings;
use lifeteach_reference::{Board, Cell};
use similar::TextDiff;

use crate::words::printable;

/// From the assigned boards to the printed ones. It is empty where they are the same.
pub fn diff(findings: &Findings, file: &str) -> String {
    let expected: String = findings
        .case
        .expected()
        .map(|(generation, board)| listing(generation, &board, &[]))
        .collect();
    let printed = findings
        .boards
        .iter()
        .map(|board| listing(board.generation, &board.printed.board, &board.printed.unset));
    let printed: String = printed.collect();
    TextDiff::from_lines(&expected, &printed)
        .unified_diff()
        .header("expected", &printable(file))
        .to_string()
}

/// Each row begins with its generation and number, or the diff would slide equal rows around.
fn listing(generation: usize, board: &Board, unset: &[Cell]) -> String {
    let mut rows: Vec<String> = board.rows().collect();
    for cell in unset {
        rows[cell.row - 1].replace_range(cell.col - 1..cell.col, "?");
    }
    let digits = rows.len().to_string().len();
    let numbered = rows
        .iter()
        .zip(1..)
        .map(|(row, number)| format!("generation {generation}, row {number:>digits$}: {row}\n"));
    numbered.collect()
}
