//! Knows a lone board that has too many symbols for any two of them to make rows.
//!
//! ```text
//! OO0*0OO        0 1 2 1
//! OOO*OOO        1 3 4 2
//! ```

use crate::hints::Hints;
use crate::refusal::Refusal;
use crate::tally::by_weight;
use crate::text::Text;
use crate::thresholds::{LEAST_SIDE, TOP_LINES};

/// The most symbols that are named besides the two commonest.
const MOST_NAMED: usize = 4;

/// Words have more letters than a board.
const MOST_LETTERS: usize = 3;

/// The first lines that have the assigned size, if they hold a third symbol.
pub fn find(text: &Text, hints: &Hints) -> Option<Refusal> {
    let size = hints.size().filter(|it| hints.boards == 1 && it.rows.min(it.cols) >= LEAST_SIDE)?;
    let marks = |line: usize| text.whole(line).chars().filter(|it| !it.is_whitespace());
    let mut tops = 0..(text.len() + 1).checked_sub(size.rows)?.min(TOP_LINES);
    let top = tops.find(|&top| (top..top + size.rows).all(|at| marks(at).count() == size.cols))?;
    let lines = top..top + size.rows;
    let letters = lines.clone().flat_map(marks).filter(|it| it.is_alphabetic());
    if by_weight(letters.map(|it| (it as usize, 1))).count() > MOST_LETTERS {
        return None;
    }
    let symbols = by_weight(lines.clone().flat_map(marks).map(|it| (it as usize, 1)));
    let usual: Vec<usize> = symbols.take(2).map(|(symbol, _)| symbol).collect();
    let is_other = |it: &char| !usual.contains(&(*it as usize));
    let line = lines.clone().find(|&at| marks(at).any(|it| is_other(&it)))?;
    let named = |symbols: &mut dyn Iterator<Item = char>| {
        let mut named: Vec<String> = Vec::new();
        for symbol in symbols.map(String::from) {
            named.extend((!named.contains(&symbol) && named.len() < MOST_NAMED).then_some(symbol));
        }
        named
    };
    Some(Refusal::ThirdSymbol {
        line: text.number(line),
        usual: named(&mut lines.flat_map(marks).filter(|it| !is_other(it))),
        others: named(&mut marks(line).filter(is_other)),
    })
}
