//! Finds the strips in one line: series of symbols with only fillers between them.

use std::ops::Range;

use super::{Alphabet, is_filler};
use crate::lattice::{Ink, Mark};
use crate::text::is_junk;

/// A strip's cells among the marks, and its bytes in the line.
pub struct Strip {
    pub marks: Range<u32>,
    pub bytes: Range<u32>,
}

/// What a line holds besides symbols and fillers.
#[derive(Default)]
pub struct Others {
    pub count: u32,
    pub letters: u32,
    pub has_junk: bool,
}

pub struct Finder<'a> {
    alphabet: &'a Alphabet,
    /// The longer comes first, in case the other is a part of it.
    symbols: Vec<(&'a str, Ink)>,
    /// The ink of each byte that is a symbol by itself and begins no other.
    inks: [Option<Ink>; 256],
}

impl<'a> Finder<'a> {
    pub fn new(alphabet: &'a Alphabet) -> Self {
        let mut symbols: Vec<_> = alphabet.symbols().zip([Ink::Ground, Ink::Figure]).collect();
        symbols.sort_by_key(|(symbol, _)| std::cmp::Reverse(symbol.len()));
        let mut inks = [None; 256];
        for &(symbol, ink) in symbols.iter().rev() {
            inks[usize::from(symbol.as_bytes()[0])] = (symbol.len() == 1).then_some(ink);
        }
        Self { alphabet, symbols, inks }
    }

    /// Adds the line's symbols to `marks`, and its strips to `strips`. It begins at `position`.
    pub fn find(
        &self,
        line: &str,
        mut position: u32,
        marks: &mut Vec<Mark>,
        strips: &mut Vec<Strip>,
    ) -> Others {
        let mut others = Others::default();
        let (mut at, mut is_open) = (0, false);
        while let Some(c) = line[at..].chars().next() {
            let (rest, first) = (&line[at..], marks.len() as u32);
            let (bytes, width) = if c == ' ' {
                let blanks = rest.bytes().take_while(|&byte| byte == b' ').count();
                (blanks, blanks)
            } else if self.inks[usize::from(rest.as_bytes()[0])].is_some() {
                let bytes = self.add_plain(rest.as_bytes(), position, marks);
                (bytes, bytes)
            } else if let Some(&(symbol, ink)) =
                self.symbols.iter().find(|(symbol, _)| begins(rest, symbol))
            {
                marks.push(Mark::new(position, ink));
                (symbol.len(), symbol.chars().count())
            } else {
                others.has_junk |= is_junk(c);
                if is_junk(c) && self.alphabet.has_unset {
                    marks.push(Mark::new(position, Ink::Unset));
                } else if !is_filler(c) && !self.alphabet.joint.starts_with(c) {
                    others.count += 1;
                    others.letters += u32::from(c.is_alphabetic());
                    is_open = false;
                }
                (c.len_utf8(), 1)
            };
            let (last, end) = (marks.len() as u32, (at + bytes) as u32);
            if last > first {
                match strips.last_mut() {
                    Some(strip) if is_open => (strip.marks.end, strip.bytes.end) = (last, end),
                    _ => strips.push(Strip { marks: first..last, bytes: at as u32..end }),
                }
                is_open = true;
            }
            at += bytes;
            position += width as u32;
        }
        others
    }

    /// Most of a file is one-byte symbols and blanks. Takes those, up to the last of the symbols.
    fn add_plain(&self, bytes: &[u8], position: u32, marks: &mut Vec<Mark>) -> usize {
        let mut taken = 0;
        for (at, &byte) in bytes.iter().enumerate() {
            match self.inks[usize::from(byte)] {
                Some(ink) => {
                    marks.push(Mark::new(position + at as u32, ink));
                    taken = at + 1;
                }
                None if byte == b' ' => {}
                None => break,
            }
        }
        taken
    }
}

/// As `starts_with`, but quick to say no.
fn begins(text: &str, symbol: &str) -> bool {
    text.as_bytes()[0] == symbol.as_bytes()[0] && text.starts_with(symbol)
}
