//! Symbols at the sides of every row that need not be cells.

use super::scan::{Cells, Scan};
use crate::hints::Hints;
use crate::remark::Remark;
use crate::rows::{Condition, Ink, Rows, Window};
use crate::symbol::draws_frames;
use crate::thresholds::LEAST_SIDE;

/// The same rows, if each has symbols at its sides that need not be cells.
///
/// ```text
/// #..#.#        0 0 0 1 0
/// #....#        0 0 0 0 0
/// a frame       carriage control, or the point of a row number
/// ```
pub fn without_sides(scan: &Scan, rows: &Rows, model: &Cells, hints: &Hints) -> Option<Rows> {
    let last = rows.width - 1;
    let always = |col: usize, ink: Ink| {
        let mut boards = rows.rows.iter().flat_map(|row| rows.marks_of(row).chunks(rows.width));
        boards.all(|marks| marks[col].is(ink))
    };
    let is_frame =
        |ink: Ink| draws_frames(scan.pair.symbol(ink)) && always(0, ink) && always(last, ink);
    let line = scan.text.line(model.line());
    // In `0,0,1` the first digit has a separator like the next, so it is a cell.
    let is_control = || {
        scan.pair.has_digits()
            && scan.text.left_margin(model.line()).is_empty()
            && !line.chars().nth(1).is_some_and(|c| c.is_ascii_punctuation() || c == '\t')
            && keeps_column_one_for_control(scan, rows)
    };
    let is_point = line.starts_with(". ") && !scan.text.left_margin(model.line()).is_empty();
    let is_at_edge = scan.marks(model)[0].column() == 0;
    let cols = hints.size().map(|size| size.cols);
    let (width, condition) = if last >= LEAST_SIDE
        && cols != Some(rows.width)
        && (is_frame(Ink::Figure) || is_frame(Ink::Ground))
    {
        (last - 1, Condition::AssignedSizeOrStart)
    } else if is_at_edge && last > 0 && (is_point || (cols == Some(last) && is_control())) {
        (last, if is_point { Condition::AssignedSizeOrStart } else { Condition::Start })
    } else {
        return None;
    };
    let window =
        Window { left: 1, width, is_assumed: width == last && !is_point, ..Window::default() };
    Some(Rows {
        windows: vec![window],
        remarks: Vec::from_iter((width < last).then_some(Remark::Frame)),
        condition,
        assumptions: rows.assumptions + 1,
        ..rows.clone()
    })
}

/// Whether any headings among the rows leave column 1 to a printer's orders too. If not, a column of
/// 0 is the spare one of an array that is printed from the wrong subscript.
///
/// ```text
/// 1GENERATION 1        Generation 1
/// 0 0 1 0              0 0 1 0
/// ```
fn keeps_column_one_for_control(scan: &Scan, rows: &Rows) -> bool {
    let between = rows.rows.windows(2).flat_map(|pair| pair[0].line() + 1..pair[1].line());
    let lines = between.map(|at| scan.text.whole(at));
    let mut headings = lines.filter(|line| line.contains(char::is_alphabetic)).peekable();
    scan.text.has_pages
        || headings.peek().is_none()
        || headings.any(|line| line.starts_with([' ', '0', '1', '+', '-']))
}
