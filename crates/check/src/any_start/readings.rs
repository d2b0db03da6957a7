//! Other ways to read a file, which a start would have told apart.

use lifeteach_reader::{Appearance, Hints, Refusal, Remark, Symbols};
use lifeteach_reference::{Cell, Size};

use crate::findings::{Findings, Verdict};

/// The hints for each reading that may be meant as well as the one of these `findings`.
pub fn others<'a>(findings: &Findings, read: &Appearance, given: &Hints<'a>) -> Vec<Hints<'a>> {
    let is_wrong = findings.verdict == Verdict::Incorrect;
    let organisms = match &findings.refusal {
        _ if given.named != Symbols::default() => Vec::new(),
        Some(Refusal::EitherSymbol { symbols }) if symbols.len() == 2 => symbols.clone(),
        _ if is_wrong && may_be_exchanged(findings, read) => Vec::from_iter(read.dead.clone()),
        _ => Vec::new(),
    };
    let sizes = (is_wrong && given.size.is_none()).then(|| {
        let other =
            size_of_narrow_cells(findings, read).or_else(|| size_without_indent(findings, read));
        size_inside_frame(findings).into_iter().chain(other)
    });
    let with_organism =
        |symbol| Hints { named: Symbols { alive: Some(symbol), dead: None }, ..given.clone() };
    let with_size = |size| Hints { size: Some(size), ..given.clone() };
    organisms
        .into_iter()
        .map(with_organism)
        .chain(sizes.into_iter().flatten().map(with_size))
        .collect()
}

/// Adds a remark on what was assumed, since the reader makes none on what these `hints` told it.
pub fn tell(findings: &mut Findings, first_read: &Appearance, hints: Hints) {
    let is_told = findings.remarks.iter().any(|it| matches!(it, Remark::Margin { .. }));
    let corner = findings.boards[0].printed.place(Cell::new(1, 1));
    findings.remarks.extend(match hints.named.alive {
        Some(alive) => Some(Remark::Symbols { alive: Some(alive), dead: None }),
        None => (!is_told && is_on_blanks(first_read)).then_some(Remark::Margin { corner }),
    });
}

/// Of two letters, such as X and O, either is used for the organism. And few starts are mostly alive.
fn may_be_exchanged(findings: &Findings, read: &Appearance) -> bool {
    let is_letter =
        |it: &Option<String>| it.as_ref().is_some_and(|it| it.starts_with(char::is_alphabetic));
    let start = &findings.case.start;
    is_letter(&read.alive) && is_letter(&read.dead) || 2 * start.population() > start.size().area()
}

/// A block looks like two cells that are each printed twice over: `..**..`.
fn size_of_narrow_cells(findings: &Findings, read: &Appearance) -> Option<Size> {
    let (symbol, size) = (read.alive.as_ref()?, findings.case.size());
    let times = symbol.chars().count();
    (times > 1 && symbol.chars().all(|it| symbol.starts_with(it)))
        .then(|| Size::new(size.rows, size.cols * times))
}

/// A frame may be drawn with the symbol of the organisms.
fn size_inside_frame(findings: &Findings) -> Option<Size> {
    let size = findings.case.size();
    let mut ring = size.cells().filter(|&cell| size.is_on_border(cell));
    let is_framed = ring.all(|cell| findings.boards.iter().all(|it| it.placed.is_alive(cell)));
    (is_framed && size.rows.min(size.cols) > 2).then(|| Size::new(size.rows - 2, size.cols - 2))
}

/// Fortran's `print *` puts a blank before each row. Among blank cells that looks like a column.
fn size_without_indent(findings: &Findings, read: &Appearance) -> Option<Size> {
    let size = findings.case.size();
    let mut organisms = findings.boards.iter().flat_map(|it| it.printed.board.organisms());
    (is_on_blanks(read) && size.cols > 1 && organisms.all(|cell| cell.col > 1))
        .then(|| Size::new(size.rows, size.cols - 1))
}

fn is_on_blanks(read: &Appearance) -> bool {
    read.dead.as_ref().is_some_and(|dead| dead.trim().is_empty())
}
