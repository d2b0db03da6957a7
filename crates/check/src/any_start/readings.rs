//! Other ways to read a file, which a start would have told apart.

use lifeteach_reader::{Hints, Refusal, Remark, Symbols};
use lifeteach_reference::{Cell, Size};

use crate::findings::{Findings, Verdict};

/// The hints for each reading that may be meant as well as the one of these `findings`.
pub fn others<'a>(findings: &Findings, given: &Hints<'a>) -> Vec<Hints<'a>> {
    let mut others = Vec::new();
    let mut try_alive = |symbol: &String| {
        let named = Symbols { alive: Some(symbol.clone()), dead: None };
        if given.named == Symbols::default() {
            others.push(Hints { named, ..given.clone() });
        }
    };
    if let Some(Refusal::EitherSymbol { symbols }) = &findings.refusal
        && symbols.len() == 2
    {
        symbols.iter().for_each(&mut try_alive);
    }
    let mut size = None;
    for remark in findings.remarks.iter().filter(|_| findings.verdict == Verdict::Incorrect) {
        let Remark::Symbols { alive: Some(alive), dead: Some(dead) } = remark else { continue };
        // Of two letters, such as X and O, either is used for the organism.
        if [alive, dead].iter().all(|symbol| symbol.starts_with(char::is_alphabetic)) {
            try_alive(dead);
        } else if dead.trim().is_empty() && given.size.is_none() {
            size = size_without_indent(findings);
        }
    }
    if size.is_some() {
        others.push(Hints { size, ..given.clone() });
    }
    others
}

/// Adds a remark on what was assumed, since the reader makes none on what these `hints` told it.
pub fn tell(findings: &mut Findings, hints: Hints) {
    let is_told = findings.remarks.iter().any(|it| matches!(it, Remark::Margin { .. }));
    let corner = findings.boards[0].printed.place(Cell::new(1, 1));
    findings.remarks.extend(match hints.named.alive {
        Some(alive) => Some(Remark::Symbols { alive: Some(alive), dead: None }),
        None => (!is_told).then_some(Remark::Margin { corner }),
    });
}

/// Fortran's `print *` puts a blank before each row. Among blank cells that looks like a column.
fn size_without_indent(findings: &Findings) -> Option<Size> {
    let size = findings.case.size();
    let mut organisms = findings.boards.iter().flat_map(|it| it.printed.board.organisms());
    (size.cols > 1 && organisms.all(|cell| cell.col > 1))
        .then(|| Size::new(size.rows, size.cols - 1))
}
