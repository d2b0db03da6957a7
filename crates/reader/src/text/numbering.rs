//! Finds row numbers, which could pass for cells: they count up or down from line to line.

use super::{Line, Text};

/// Fewer could be two rows that begin with 0 and 1, and a heading.
const LEAST_CHAIN: usize = 4;

/// A number, or a letter, at one end of a line.
#[derive(Clone, Copy)]
struct Label<'a> {
    index: usize,
    value: u32,
    /// What stands between it and the end of the line, such as `Row` or `|`.
    beside: &'a str,
    /// The bytes from the end of the line to its far side.
    bytes: u8,
}

pub fn mark(text: &mut Text) {
    mark_side(text, on_left, |line, bytes| line.lead = bytes);
    mark_side(text, on_right, |line, bytes| line.trail = bytes);
}

/// Marks the number of the generation where it stands before every row. Whether it does.
pub fn mark_generations(text: &mut Text) -> bool {
    let labels: Vec<Label> =
        (0..text.len()).filter_map(|index| on_left(index, text.line(index))).collect();
    let boards = labels.chunk_by(|above, below| above.value == below.value);
    let boards: Vec<&[Label]> = boards.filter(|rows| rows.len() >= LEAST_CHAIN).collect();
    // Cells may go from 0 to 1, but not on to 2.
    if boards.len() < 3 || boards.windows(2).any(|pair| pair[1][0].value != pair[0][0].value + 1) {
        return false;
    }
    let rows = boards.into_iter().flatten();
    let numbered: Vec<_> = rows.map(|label| (label.index, label.bytes)).collect();
    numbered.into_iter().for_each(|(index, bytes)| {
        (text.lines[index].lead, text.lines[index].trail) = (bytes, 0);
    });
    true
}

fn mark_side(text: &mut Text, find: fn(usize, &str) -> Option<Label>, set: fn(&mut Line, u8)) {
    let mut numbered = Vec::new();
    let mut chain: Vec<Label> = Vec::new();
    let labels = (0..text.len()).filter_map(|index| find(index, text.body(index).1));
    for label in labels.map(Some).chain([None]) {
        let goes_on = |chain: &[Label]| label.is_some_and(|label| continues(chain, &label));
        if !goes_on(&chain) {
            numbered.extend(rows_of(&chain).iter().map(|label| (label.index, label.bytes)));
            // Where the count turns back, the last number may be the first of another chain.
            chain.drain(..chain.len().saturating_sub(1));
            if !goes_on(&chain) {
                chain.clear();
            }
        }
        chain.extend(label);
    }
    numbered.into_iter().for_each(|(index, bytes)| set(&mut text.lines[index], bytes));
}

/// A chain without the headings whose numbers happen to fit it, but stand elsewhere.
fn rows_of<'a, 'b>(chain: &'a [Label<'b>]) -> &'a [Label<'b>] {
    if chain.len() < LEAST_CHAIN {
        return &[];
    }
    let is_heading = |[end, next, third]: [&Label; 3]| {
        end.index.abs_diff(next.index) != next.index.abs_diff(third.index)
            || (end.bytes != next.bytes && end.value.max(next.value) % 10 != 0)
    };
    let last = chain.len() - 1;
    let from = usize::from(is_heading([0, 1, 2].map(|at| &chain[at])));
    let to = last - usize::from(is_heading([0, 1, 2].map(|back| &chain[last - back])));
    &chain[from..=to]
}

fn continues(chain: &[Label], below: &Label) -> bool {
    let Some(above) = chain.last() else { return false };
    let turns_back = chain.len() > 1 && chain[chain.len() - 2].value == below.value;
    below.value.abs_diff(above.value) == 1
        && !turns_back
        && below.index - above.index <= 2
        && below.beside == above.beside
}

fn on_left(index: usize, line: &str) -> Option<Label<'_>> {
    let inked = line.trim_ascii_start();
    if let [letter, b' ' | b'|' | b':' | b'\t', ..] = *inked.as_bytes()
        && letter.is_ascii_alphabetic()
    {
        let bytes = u8::try_from(line.len() - inked.len() + 1).ok()?;
        return Some(Label { index, value: letter.into(), beside: "letter", bytes });
    }
    let from = line.bytes().take(24).position(|byte| byte.is_ascii_digit())?;
    let digits = line[from..].bytes().take(5).take_while(u8::is_ascii_digit).count();
    let (beside, to) = (line[..from].trim(), from + digits);
    let is_prefix = beside.chars().all(|c| c.is_alphabetic() || "|│║[(#= ".contains(c));
    // Further right, a bare number is on the right of a row of blanks.
    let is_near = to <= 14 || beside.contains(char::is_alphabetic);
    let value = line[from..to].parse().ok().filter(|_| is_prefix && is_near && digits < 5)?;
    Some(Label { index, value, beside, bytes: to as u8 })
}

fn on_right(index: usize, line: &str) -> Option<Label<'_>> {
    let to = line.trim_end_matches([' ', '|', '│', '║', ']', ')']).len();
    let digits = line[..to].bytes().rev().take(5).take_while(u8::is_ascii_digit).count();
    let value = line[to - digits..to].parse().ok().filter(|_| digits < 5)?;
    let bytes = u8::try_from(line.len() - (to - digits)).ok()?;
    Some(Label { index, value, beside: line[to..].trim(), bytes })
}
