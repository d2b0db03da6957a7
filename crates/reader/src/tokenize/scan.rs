//! Finds the cells in each line, where both symbols show.
//!
//! A strip is a stretch of symbols with only fillers between them. A line's cells are its longest
//! strips. All else in it is its margin, short strips included, since any sentence has some.
//!
//! ```text
//! Gen. 3:  . X . .  |
//!    ^     ^^^^^^^      a short strip, and the cells
//! ```

use std::ops::Range;
use std::rc::Rc;

use super::alphabet::Alphabet;
use super::lexer::{Lexer, Strip, Tokens};
use crate::rows::{Ink, Mark, Marks, Pair, RowKind, is_uniform};
use crate::symbol::{draws_frames, draws_rules, is_bar, is_filler};
use crate::text::Text;
use crate::thresholds::is_most;

/// The most symbols that a word beside a row may lend it: the dots of `Press Enter...`.
const MAX_LENT: usize = 3;

/// A damaged row has at most this many cells too few, or of a third kind.
pub const SLACK: usize = 2;

/// The most marks for which room is made beforehand.
const RESERVED_MARKS: usize = 1 << 21;

/// The lines that hold a symbol.
pub struct Scan<'a> {
    pub text: &'a Text,
    pub pair: &'a Pair,
    pub lines: Vec<Cells>,
    pub marks: Rc<Marks>,
}

/// What one line holds.
#[derive(Debug, Clone, Copy)]
pub struct Cells {
    line: u32,
    pub first: u32,
    len: u32,
    /// The length of its shortest strip, or 0 if its strips are not all multiples of that.
    unit: u32,
    /// A bit for each kind of character in its margin, fillers aside.
    pub margin: u32,
    /// The characters of its margin that are not symbols.
    pub others: u32,
    /// How many of its first and last symbols may belong to words.
    lent: [u8; 2],
    pub kind: RowKind,
    pub has_words: bool,
    /// Whether its margin stands further off than the next cell would.
    pub is_apart: bool,
    /// Whether some of its cells touch.
    pub is_packed: bool,
    /// Whether it begins with a bar.
    pub is_barred: bool,
}

impl<'a> Scan<'a> {
    /// If `has_unset`, junk counts as cells.
    pub fn new(
        text: &'a Text,
        alphabet: &'a Alphabet,
        has_unset: bool,
        cols: Option<usize>,
    ) -> Self {
        let (lexer, pair) = (Lexer::new(alphabet, has_unset), &alphabet.pair);
        let (mut lines, mut marks, mut tokens) = (Vec::new(), Marks::default(), Tokens::default());
        lines.reserve(text.len());
        marks.all.reserve(text.bytes().min(RESERVED_MARKS));
        for (index, line) in text.iter().enumerate() {
            let first = marks.all.len();
            lexer.read(line, &mut marks.all, &mut tokens);
            if !tokens.strips.is_empty() {
                cols.into_iter().for_each(|cols| return_to_words(line, &mut tokens, cols));
                marks.lines.push((first as u32, index as u32));
                lines.push(cells((index, line), pair, cols, first, &mut tokens, &mut marks.all));
            }
        }
        Self { text, pair, lines, marks: Rc::new(marks) }
    }

    pub fn marks(&self, cells: &Cells) -> &[Mark] {
        &self.marks.all[cells.first as usize..][..cells.len()]
    }

    /// The lengths into which wider gaps divide a line's cells.
    pub fn pieces(&self, cells: &Cells) -> Vec<usize> {
        let marks = self.marks(cells);
        let pitch = |left: &Mark, right: &Mark| right.column() - left.column();
        // An age has no symbol, and takes a column at least.
        let width = |symbol: &str| symbol.chars().count().max(1);
        let gap = |left: &Mark, right: &Mark| {
            pitch(left, right).saturating_sub(width(self.pair.symbol(left.ink())))
        };
        // Symbols of two widths have either a fixed gap or a fixed field.
        let slack = self.pair.figure().map_or(0, |it| width(it).abs_diff(width(&self.pair.ground)));
        let least_gap = marks.windows(2).map(|pair| gap(&pair[0], &pair[1])).min().unwrap_or(0);
        let is_close = |a: &Mark, b: &Mark| gap(a, b) <= least_gap + slack;
        marks.chunk_by(is_close).map(<[Mark]>::len).collect()
    }
}

impl Cells {
    pub fn line(&self) -> usize {
        self.line as usize
    }

    pub fn len(&self) -> usize {
        self.len as usize
    }

    /// Whether nothing but fillers stands among its cells.
    pub fn is_one_strip(&self) -> bool {
        self.unit == self.len
    }

    /// The line as whole rows of `width`, if need be without what a word has lent it.
    pub fn as_rows_of(&self, width: usize) -> Option<Self> {
        let surplus = self.len() % width;
        if surplus == 0 {
            return (self.unit > 0 && (self.unit as usize).is_multiple_of(width)).then_some(*self);
        }
        let side = self.lent.iter().position(|&lent| usize::from(lent) == surplus)?;
        let first = self.first + if side == 0 { surplus as u32 } else { 0 };
        let len = self.len - surplus as u32;
        let cells = Self { first, len, unit: len, lent: [0; 2], is_apart: true, ..*self };
        (len > 0 && self.is_one_strip()).then_some(cells)
    }

    pub fn without_first(&self) -> Self {
        Self { first: self.first + 1, len: self.len - 1, unit: self.len - 1, ..*self }
    }

    pub fn has_lent(&self) -> bool {
        self.lent != [0; 2]
    }
}

/// Where several boards share a line with their headings, takes each heading's number from the
/// board that follows it.
fn return_to_words(line: &str, tokens: &mut Tokens, cols: usize) {
    if tokens.has_words
        && tokens.strips.iter().filter(|strip| strip.marks.len() >= cols).nth(1).is_some()
    {
        for strip in &mut tokens.strips {
            let surplus = strip.marks.len() % cols;
            if strip.marks.len() > cols && surplus == usize::from(lent(line, strip, strip)[0]) {
                strip.marks.start += surplus;
            }
        }
    }
}

/// Keeps the marks of the longest strips, and describes the line.
///
/// ```text
/// Gen. 3:  . X . .        . X ? . .
/// the long strip          both strips, since the row is damaged
/// ```
fn cells(
    (index, line): (usize, &str),
    pair: &Pair,
    cols: Option<usize>,
    first: usize,
    tokens: &mut Tokens,
    marks: &mut Vec<Mark>,
) -> Cells {
    let Tokens { strips, has_words, others, margin } = tokens;
    let longest = strips.iter().map(|strip| strip.marks.len()).max().unwrap_or(0);
    if strips.len() > 1 {
        // In a row with a third symbol, all the strips are cells.
        let is_damaged_row = Some(longest) != cols
            && !*has_words
            && *others < marks.len() - first
            && *others <= strips.len();
        strips.retain(|strip| {
            is_most(strip.marks.len(), longest) || is_damaged_row && !pair.has_digits()
        });
        let mut end = first;
        for strip in strips.iter() {
            marks.copy_within(strip.marks.clone(), end);
            end += strip.marks.len();
        }
        marks.truncate(end);
    }
    let own = &marks[first..];
    let shortest = strips.iter().map(|strip| strip.marks.len()).min().unwrap_or(1);
    let is_even = strips.iter().all(|strip| strip.marks.len() % shortest == 0);
    let bytes = strips[0].bytes.start..strips[strips.len() - 1].bytes.end;
    let is_packed = strips.iter().any(|strip| strip.is_packed);
    let symbol = pair.symbol(own[0].ink());
    let is_figure = own[0].is(Ink::Figure);
    let kind = match is_uniform(own) {
        false => RowKind::Certain,
        // A rule is no list.
        true if line.contains(',') && symbol != "," => RowKind::Uniform,
        true if draws_rules(symbol) && (is_packed || is_figure) => RowKind::Rule,
        true if draws_frames(symbol) && is_figure => RowKind::Rule,
        true => RowKind::Uniform,
    };
    let (lent, is_apart) = match others {
        0 => ([0; 2], true),
        _ => (lent(line, &strips[0], &strips[strips.len() - 1]), is_apart(line, bytes, own)),
    };
    Cells {
        line: index as u32,
        first: first as u32,
        len: own.len() as u32,
        unit: if is_even { shortest as u32 } else { 0 },
        margin: *margin,
        others: *others as u32,
        lent,
        kind,
        has_words: *has_words,
        is_apart,
        is_packed,
        is_barred: line.trim_ascii_start().starts_with(is_bar),
    }
}

/// A prompt may end in dots, and a heading in a number, just where a row begins.
///
/// ```text
/// Press Enter...........X....        Generation 10 0 1 0        0 1 0 13
/// ```
fn lent(line: &str, first: &Strip, last: &Strip) -> [u8; 2] {
    let (before, front) = line.split_at(first.bytes.start);
    let (back, after) = line.split_at(last.bytes.end);
    let leading = |is_lent: fn(char) -> bool| {
        front.chars().take(MAX_LENT).take_while(|&c| is_lent(c)).count()
    };
    let follows_word = before.trim_end_matches([' ', ':', '=', '#']).ends_with(char::is_alphabetic);
    let left = if follows_word && front.starts_with("...") {
        MAX_LENT
    } else if follows_word && front.starts_with(char::is_numeric) {
        leading(char::is_numeric)
    } else if before.ends_with(char::is_alphanumeric) {
        leading(char::is_alphanumeric).max(1)
    } else {
        0
    };
    let ends_in_word =
        after.starts_with(char::is_alphanumeric) && back.ends_with(char::is_alphanumeric);
    [left as u8, u8::from(ends_in_word)]
}

fn is_apart(line: &str, cells: Range<usize>, marks: &[Mark]) -> bool {
    let pitch = marks.get(1).map_or(1, |second| second.column() - marks[0].column());
    let is_far = |outward: &mut dyn Iterator<Item = char>| {
        outward.enumerate().find(|&(_, c)| !is_filler(c)).is_none_or(|(gap, _)| gap >= pitch)
    };
    is_far(&mut line[..cells.start].chars().rev()) && is_far(&mut line[cells.end..].chars())
}
