//! Finds boards in which both symbols show.

mod damage;
mod junk;
mod rows;
mod scan;
mod strips;
mod wrapped;

use self::scan::Scan;
pub use self::scan::gcd;
use crate::attempt::{Attempt, Outcome};
use crate::hint::Hint;
use crate::text::Text;

/// The strings that cells are printed as.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Alphabet {
    pub ground: String,
    /// Missing where every cell is the same.
    pub figure: Option<String>,
    /// A character that stands between cells, besides the usual fillers.
    pub joint: String,
    /// Whether junk counts as a cell.
    pub has_unset: bool,
}

impl Alphabet {
    pub fn new(ground: &str, figure: Option<&str>) -> Self {
        let (ground, figure) = (ground.to_owned(), figure.map(str::to_owned));
        Self { ground, figure, joint: String::new(), has_unset: false }
    }

    /// Whether the two would find the same rows.
    pub fn has_symbols_of(&self, other: &Self) -> bool {
        let is_swapped = self.figure.as_ref() == Some(&other.ground)
            && other.figure.as_ref() == Some(&self.ground);
        self == other || (is_swapped && self.joint == other.joint)
    }

    fn symbols(&self) -> impl Iterator<Item = &str> {
        [self.ground.as_str()].into_iter().chain(self.figure.as_deref())
    }

    fn is_digits(&self) -> bool {
        self.symbols().all(|symbol| matches!(symbol.as_bytes(), [b'0'..=b'9']))
    }
}

/// Whether `c` may stand between two cells of a row without being a cell.
pub fn is_filler(c: char) -> bool {
    matches!(c, ' ' | '\t' | ',' | ';' | ':' | '|' | '\'' | '"' | '[' | ']' | '(' | ')' | '{' | '}')
        || matches!(c, '│' | '┃' | '║' | '┆' | '┊' | '¦' | '‘' | '’' | '“' | '”')
}

/// Reads the text with one alphabet, unless that gives no rows at all.
pub fn read(text: &Text, alphabet: &Alphabet, hint: &Hint) -> Option<Attempt> {
    let scan = Scan::new(text, alphabet, hint);
    let mut best = arrange(&scan);
    let is_whole = |best: &Outcome| matches!(best, Some(Ok(lattice)) if hint.fits(lattice.size));

    if scan.has_junk && !is_whole(&best) {
        let ringed = junk::read_inside(&scan);
        drop(scan);
        let alphabet = Alphabet { has_unset: true, ..alphabet.clone() };
        let unset = arrange(&Scan::new(text, &alphabet, hint)).and_then(Result::ok);
        if let Some(lattice) = ringed.or(unset.filter(|lattice| hint.fits(lattice.size))) {
            best = Some(Ok(lattice));
        }
    }
    Some(Attempt::new(&alphabet.ground, alphabet.figure.as_deref(), best?))
}

fn arrange(scan: &Scan) -> Outcome {
    let hint = scan.hint;
    let by_rows = rows::arrange(scan);
    match &by_rows {
        Some(Ok(lattice)) if lattice.size == hint.size && lattice.bands[0] == 1 => by_rows,
        Some(Ok(lattice)) if hint.fits(lattice.size) => {
            hint.better(by_rows, wrapped::arrange(scan))
        }
        Some(Ok(_)) if scan.usual >= hint.size.cols => hint.better(by_rows, wrapped::arrange(scan)),
        _ if scan.is_wrapped() => wrapped::arrange(scan).or(by_rows),
        _ => hint.better(by_rows, wrapped::arrange(scan)),
    }
}
