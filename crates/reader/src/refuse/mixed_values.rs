//! Knows rows of 0 and 1 in which some cells are words, as a function's result or its want of one is.
//!
//! ```text
//! 0 False True False 0        None None 1 0 None
//! ```

use crate::hints::Hints;
use crate::refusal::Refusal;
use crate::symbol::is_filler;
use crate::text::Text;
use crate::thresholds::SAMPLE_LINES;

const DIGITS: [&str; 2] = ["0", "1"];
const WORDS: [&str; 7] = ["True", "False", "None", "true", "false", "null", "undefined"];

/// The first such row, if the rows from there on have three values or more.
pub fn find(text: &Text, hints: &Hints) -> Option<Refusal> {
    let cols = hints.size()?.cols;
    let cells = |index: usize| text.line(index).split(is_filler).filter(|it| !it.is_empty());
    let is_row = |&index: &usize| {
        cells(index).all(|it| DIGITS.contains(&it) || WORDS.contains(&it))
            && cells(index).count() == cols
    };
    let has = |index: usize, values: &[&str]| cells(index).any(|it| values.contains(&it));
    let rows = (0..text.len().min(SAMPLE_LINES)).filter(is_row);
    let rows: Vec<usize> = rows.skip_while(|&index| !has(index, &WORDS)).collect();
    let line = *rows.iter().find(|&&index| has(index, &WORDS) && has(index, &DIGITS))?;
    let is_printed = |value: &&str| rows.iter().any(|&index| has(index, &[value]));
    DIGITS.into_iter().chain(WORDS).filter(is_printed).nth(2)?;
    Some(Refusal::ThirdSymbol {
        line: text.number(line),
        usual: DIGITS.map(str::to_owned).into(),
        others: WORDS.into_iter().filter(|it| has(line, &[it])).map(str::to_owned).collect(),
    })
}
