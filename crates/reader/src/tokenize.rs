//! Stage 2: turns lines into rows of marks.
//!
//! What the cells are printed as is not known, so there is a list of guesses. Each gives some ways
//! to see the rows, all of one type whether empty cells show or are blanks. None is chosen here.

mod alphabet;
mod blank;
mod census;
mod figures;
mod guesses;
mod lexer;

mod picture;
mod scan;
mod sides;
mod slots;
mod stencil;

mod tall;
mod template;
mod unset_border;
mod whole;
mod wrapped;

use std::cell::LazyCell;
use std::iter::once;
use std::rc::Rc;

use self::alphabet::Alphabet;
use self::scan::Scan;
use self::stencil::Page;
use crate::hints::Hints;
use crate::rows::{Condition, Rows};
use crate::text::Text;
use crate::thresholds::{LEAST_SIDE, is_bulk};

/// What a line costs a guess, in bytes.
const LINE_COST: usize = 24;
/// The bytes that all guesses together may read, so that the largest files get only the likeliest.
const BUDGET: usize = 96 << 20;
/// The guesses that any file gets: the assigned symbols, and the likeliest of each kind.
const LEAST_GUESSES: usize = 3;
/// Those that are also tried at other sizes than the assigned one, where lines are not rows.
const LIKELY_GUESSES: usize = 16;

/// For each guess, the likeliest first, the ways to see the rows. They are found as they are asked for.
pub fn tokenize<'a>(text: &'a Text, hints: &'a Hints) -> impl Iterator<Item = Vec<Rows>> + 'a {
    let affordable = BUDGET / (text.bytes() + LINE_COST * text.len()).max(1);
    let guesses = guesses::all(text, hints).take(affordable.max(LEAST_GUESSES));
    let page = Rc::new(LazyCell::new(|| Page::new(text)));
    guesses.enumerate().flat_map(move |(nth, alphabet)| {
        let (lines, page) = (by_lines(text, &alphabet, hints), Rc::clone(&page));
        let is_likely = nth < LIKELY_GUESSES || alphabet.pair.has_ages();
        let size = hints.size().filter(|it| it.rows.min(it.cols) >= LEAST_SIDE);
        once(lines).chain(
            size.into_iter()
                .map(move |size| stencil::rows(&page, &alphabet, size, is_likely, hints)),
        )
    })
}

fn by_lines(text: &Text, alphabet: &Alphabet, hints: &Hints) -> Vec<Rows> {
    let lines = match alphabet.pair.is_on_blanks() {
        true => blank::rows(text, &alphabet.pair, hints),
        false => visible_rows(text, alphabet, hints),
    };
    // Of two readings with one score, the first wins.
    let tall: Vec<Rows> = lines.iter().flat_map(|rows| tall::rows(rows, hints)).collect();
    tall.into_iter().chain(lines).collect()
}

fn visible_rows(text: &Text, alphabet: &Alphabet, hints: &Hints) -> Vec<Rows> {
    let cols = hints.size().map(|size| size.cols);
    let scan = Scan::new(text, alphabet, false, cols);
    let mut all = whole::rows(&scan, hints);
    // Lines that are mostly whole rows are not wrapped ones.
    let is_whole = |rows: &Rows| {
        Some(rows.width) == cols
            && rows.assumptions == 0
            && is_bulk(rows.rows.len(), scan.lines.len())
    };
    if !all.iter().any(is_whole) {
        all.extend(wrapped::rows(&scan, hints));
    }
    if let Some(size) = hints.size().filter(|_| text.has_junk) {
        let sizes = [size, size.transposed()].into_iter();
        all.extend(sizes.filter_map(|size| unset_border::rows(&scan, size)));
        let scan = Scan::new(text, alphabet, true, cols);
        let unset = whole::rows(&scan, hints).into_iter().chain(wrapped::rows(&scan, hints));
        all.extend(unset.map(|rows| Rows {
            condition: Condition::AssignedSize,
            assumptions: rows.assumptions + 1,
            ..rows
        }));
    }
    all
}
