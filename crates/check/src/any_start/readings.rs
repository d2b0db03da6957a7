//! Other ways to read a file, which a start would have told apart.

use lifeteach_reader::{Hints, Refusal, Remark, Symbols};
use lifeteach_reference::Size;

use crate::findings::{Findings, Verdict};

/// The hints for each reading that may be meant as well as the one of these `findings`.
pub fn others<'a>(findings: &Findings, given: &Hints<'a>) -> Vec<Hints<'a>> {
    let mut organisms: Vec<&String> = Vec::new();
    let mut size = None;
    if let Some(Refusal::EitherSymbol { symbols }) = &findings.refusal {
        organisms.extend(symbols.iter().filter(|_| symbols.len() == 2));
    }
    for remark in findings.remarks.iter().filter(|_| findings.verdict == Verdict::Incorrect) {
        let Remark::Symbols { alive: Some(alive), dead: Some(dead) } = remark else { continue };
        // An X is as often the one as the other beside an O.
        if alive.chars().chain(dead.chars()).all(char::is_alphabetic) {
            organisms.push(dead);
        }
        size = size_without_indent(findings).filter(|_| dead.trim().is_empty());
    }
    let with_alive = |symbol: &String| Hints {
        named: Symbols { alive: Some(symbol.clone()), dead: None },
        ..given.clone()
    };
    let symbols =
        organisms.into_iter().filter(|_| given.named == Symbols::default()).map(with_alive);
    let size = size.filter(|_| given.size.is_none());
    symbols.chain(size.map(|size| Hints { size: Some(size), ..given.clone() })).collect()
}

/// Fortran's `print *` puts a blank before each row. Among blank cells that looks like a column.
fn size_without_indent(findings: &Findings) -> Option<Size> {
    let size = findings.case.size();
    let mut organisms = findings.boards.iter().flat_map(|it| it.printed.board.organisms());
    (size.cols > 1 && organisms.all(|cell| cell.col > 1))
        .then(|| Size::new(size.rows, size.cols - 1))
}
