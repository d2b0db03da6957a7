//! Splits one line into strips of symbols and other characters.

use std::ops::Range;

use super::alphabet::Alphabet;
use crate::rows::{Figure, Ink, Mark};
use crate::symbol::{is_filler, is_junk};

/// The bit that stands for any digit in a margin, whose numbers vary from line to line.
const DIGIT_BIT: u32 = 31;
/// A margin of nothing but digits.
pub const ONLY_DIGITS: u32 = 1 << DIGIT_BIT;

pub struct Lexer<'a> {
    alphabet: &'a Alphabet,
    has_unset: bool,
    /// What each byte is by itself, which settles nearly all of a file.
    classes: [Class; 256],
    /// The symbols, the longer first since the other may begin it.
    symbols: Vec<(&'a str, Ink)>,
    /// The ground and the figure, if each is one byte.
    bytes: Option<[u8; 2]>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Class {
    Cell(Ink),
    Filler,
    /// More of the line has to be looked at.
    Unsettled,
}

/// What a line holds besides its marks. It is reused from line to line.
#[derive(Default)]
pub struct Tokens {
    pub strips: Vec<Strip>,
    /// The characters that are neither symbols nor fillers.
    pub others: usize,
    /// A bit for each kind of those.
    pub margin: u32,
    /// Whether two different letters among those touch, or a letter and `=`.
    pub has_words: bool,
}

pub struct Strip {
    pub marks: Range<usize>,
    pub bytes: Range<usize>,
    /// Whether some of its symbols touch.
    pub is_packed: bool,
}

impl<'a> Lexer<'a> {
    pub fn new(alphabet: &'a Alphabet, has_unset: bool) -> Self {
        let mut symbols: Vec<_> = alphabet.pair.symbols().zip([Ink::Ground, Ink::Figure]).collect();
        if symbols.last().is_some_and(|(last, _)| last.len() > symbols[0].0.len()) {
            symbols.reverse();
        }
        let class = |byte: usize| {
            let c = char::from(byte as u8);
            match symbols
                .iter()
                .find(|(symbol, _)| symbol.as_bytes().first() == Some(&(byte as u8)))
            {
                _ if !c.is_ascii() || (alphabet.pair.has_ages() && c.is_numeric()) => {
                    Class::Unsettled
                }
                Some(&(symbol, ink)) if symbol.len() == 1 => Class::Cell(ink),
                None if is_filler(c) || alphabet.joint == Some(c) => Class::Filler,
                _ => Class::Unsettled,
            }
        };
        let bytes =
            match (alphabet.pair.ground.as_bytes(), alphabet.pair.figure().map(str::as_bytes)) {
                (&[ground], Some(&[figure])) => Some([ground, figure]),
                _ => None,
            };
        Self { alphabet, has_unset, classes: std::array::from_fn(class), symbols, bytes }
    }

    /// Adds the line's symbols to `marks`.
    pub fn read(&self, line: &str, marks: &mut Vec<Mark>, tokens: &mut Tokens) {
        tokens.strips.clear();
        (tokens.others, tokens.margin, tokens.has_words) = (0, 0, false);
        let bytes = line.as_bytes();
        if self.read_packed(bytes, marks) {
            let all = marks.len() - bytes.len()..marks.len();
            tokens.strips.push(Strip {
                marks: all,
                bytes: 0..bytes.len(),
                is_packed: bytes.len() > 1,
            });
            return;
        }
        let (mut at, mut column, mut letter) = (0, 0, None);
        while at < bytes.len() {
            let first = marks.len();
            let (mut start, mut end, mut is_packed) = (at, usize::MAX, false);
            let mut other = None;
            while at < bytes.len() {
                let (ink, len, width) = match self.classes[usize::from(bytes[at])] {
                    Class::Cell(ink) => (Some(ink), 1, 1),
                    Class::Filler => {
                        let len =
                            1 + bytes[at + 1..].iter().take_while(|&&it| it == bytes[at]).count();
                        (None, len, len)
                    }
                    Class::Unsettled => match self.token(&line[at..]) {
                        Ok((ink, token)) => (ink, token.len(), token.chars().count()),
                        Err(c) => {
                            other = Some(c);
                            break;
                        }
                    },
                };
                if let Some(ink) = ink {
                    start = if end == usize::MAX { at } else { start };
                    is_packed |= end == at;
                    marks.push(Mark::new(column, ink));
                    end = at + len;
                }
                (at, column) = (at + len, column + width);
            }
            if marks.len() > first {
                tokens.strips.push(Strip {
                    marks: first..marks.len(),
                    bytes: start..end,
                    is_packed,
                });
            }
            let Some(c) = other else { break };
            let follows_letter = line[..at].ends_with(char::is_alphabetic);
            tokens.has_words |= (c.is_alphabetic() || c == '=')
                && follows_letter
                && letter.is_some_and(|it| it != c);
            letter = Some(c).filter(|c| c.is_alphabetic());
            tokens.others += 1;
            tokens.margin |= 1 << if c.is_numeric() { DIGIT_BIT } else { c as u32 % DIGIT_BIT };
            (at, column) = (at + c.len_utf8(), column + 1);
        }
    }

    /// Reads a line that is nothing but symbols of one byte, many bytes at a time. Most rows are.
    fn read_packed(&self, line: &[u8], marks: &mut Vec<Mark>) -> bool {
        let Some([ground, figure]) = self.bytes else { return false };
        let is_packed =
            line.iter().fold(!line.is_empty(), |all, &it| all & ((it == ground) | (it == figure)));
        if is_packed {
            let ink = |byte: u8| if byte == ground { Ink::Ground } else { Ink::Figure };
            marks.extend(
                line.iter().enumerate().map(|(column, &byte)| Mark::new(column, ink(byte))),
            );
        }
        is_packed
    }

    /// The symbol or filler at the front of `text`, or else the character that is there.
    pub fn token<'t>(&self, text: &'t str) -> Result<(Option<Ink>, &'t str), char> {
        let pair = &self.alphabet.pair;
        let digits = || text.bytes().take_while(u8::is_ascii_digit).count();
        let age = match pair.figure {
            Figure::Digit => usize::from(text.starts_with(|c: char| c.is_ascii_digit())),
            Figure::Number => digits(),
            _ => 0,
        };
        if age > 0 && text[..age] != pair.ground {
            return Ok((Some(Ink::Figure), &text[..age]));
        }
        if let Some(&(symbol, ink)) = self.symbols.iter().find(|(it, _)| text.starts_with(it)) {
            return Ok((Some(ink), &text[..symbol.len()]));
        }
        let c = text.chars().next().unwrap_or(' ');
        if self.has_unset && is_junk(c) {
            Ok((Some(Ink::Unset), &text[..c.len_utf8()]))
        } else if is_filler(c) || self.alphabet.joint == Some(c) {
            Ok((None, &text[..c.len_utf8()]))
        } else {
            Err(c)
        }
    }
}
