//! The lines that match a template.

use super::picture::{FIGURE, Picture, figures};
use super::template::{Template, are_blank, is_blank, rubbed_out};
use crate::hint::Hint;

/// How far along a line a template is looked for: in its own lengths, and in columns before those.
const MAX_ACROSS: usize = 32;
const MAX_PROMPT: usize = 4000;

/// A row: its line, and the column at which the template stands in it.
#[derive(Debug, Clone, Copy)]
pub struct Sighting {
    pub line: u32,
    at: u32,
    /// A row that an editor took from the end of the file, being blank.
    pub is_lost: bool,
}

impl Sighting {
    pub fn line(&self) -> usize {
        self.line as usize
    }

    pub fn at(&self) -> isize {
        self.at as isize
    }
}

impl Template {
    /// Every row, from the top and then from the left.
    pub fn sightings(&self, picture: &Picture, hint: &Hint) -> Vec<Sighting> {
        let text = picture.text;
        let mut sightings = Vec::new();
        for index in 0..text.len() {
            let line = picture.line(index);
            let is_open = || are_blank(line);
            let is_rule = || picture.is_solid(index) && figures(line) > hint.size.cols;
            let mut add = |at: usize| {
                sightings.push(Sighting { line: index as u32, at: at as u32, is_lost: false })
            };
            match self {
                // A short grid is not sure enough to be found among other ink.
                Self::Grid(ink) if ink.len() < hint.size.cols => {
                    let at = line.iter().position(|&byte| !is_blank(byte));
                    at.filter(|&at| rubbed_out(&line[at..]).trim_ascii_end() == ink)
                        .into_iter()
                        .for_each(add);
                }
                Self::Frame(ink) | Self::Grid(ink) => {
                    (0..line.len().min(MAX_ACROSS * ink.len() + MAX_PROMPT))
                        .filter(|&at| line[at] == ink[0] && begins_with(&line[at..], ink))
                        .for_each(add)
                }
                &Self::Padded { len, has_notes } => {
                    let begins_open = line.len() >= len && are_blank(&line[..len]);
                    let is_noted = || has_notes && text.has_words(index..index + 1);
                    if begins_open && (line.len() == len || is_noted()) && !is_rule() {
                        add(0);
                    } else if is_prompted(picture, index, len, hint.size.rows) {
                        add(line.len() - len);
                    }
                }
                Self::Trimmed if is_open() && !is_rule() => add(0),
                Self::Numbered { is_aligned } if text.has_row_number(index) && is_open() => {
                    add(if *is_aligned { 0 } else { text.body(index).0 });
                }
                _ => {}
            }
        }
        if self.is_loose() {
            // A banner may be drawn with the organism's symbol.
            let runs = sightings.chunk_by(|above, below| below.line == above.line + 1);
            let banner: usize =
                runs.map(<[_]>::len).take_while(|len| len * 3 <= hint.size.rows).sum();
            sightings.drain(..banner);
        }
        if self.is_loose() && text.crash.is_none() {
            restore_last_rows(picture, &mut sightings);
        }
        sightings
    }

    /// The line of a row.
    pub fn drawn<'a>(&self, picture: &'a Picture, row: &Sighting) -> &'a [u8] {
        if row.is_lost { &[] } else { picture.line(row.line()) }
    }

    /// The part of a row's line that may hold its cells, and where that begins from the template.
    pub fn reach<'a>(&self, picture: &'a Picture, row: &Sighting) -> (&'a [u8], isize) {
        let (line, at) = (self.drawn(picture, row), row.at as usize);
        let reach = match self {
            Self::Frame(ink) => at..at + ink.len(),
            Self::Grid(ink) => {
                let left = line[..at].iter().rev().take_while(|&&byte| is_blank(byte)).count();
                let right =
                    line[at + ink.len()..].iter().take_while(|&&byte| is_blank(byte)).count();
                at - left..at + ink.len() + right
            }
            Self::Padded { len, .. } => at..at + len,
            _ => at..line.len(),
        };
        (&line[reach.clone()], reach.start as isize - row.at())
    }
}

fn begins_with(line: &[u8], ink: &[u8]) -> bool {
    line.len() >= ink.len()
        && line.iter().zip(ink).all(|(&a, &b)| a == b || (a == FIGURE && b == b' '))
}

/// Whether the line is a prompt and then a row, above a board that lacks just that row.
fn is_prompted(picture: &Picture, index: usize, len: usize, rows: usize) -> bool {
    let is_row = |line: &[u8]| line.len() == len && are_blank(line);
    let line = picture.line(index);
    let below =
        (index + 1..picture.text.len()).take(rows).take_while(|&below| is_row(picture.line(below)));
    line.len() > len
        && is_row(&line[line.len() - len..])
        && !are_blank(line)
        && below.count() + 1 == rows
}

/// Editors take the blank lines from the end of a file, and with them the last board's last rows.
fn restore_last_rows(picture: &Picture, sightings: &mut Vec<Sighting>) {
    let mut runs = sightings.chunk_by(|above, below| below.line == above.line + 1).rev();
    let (Some(last), Some(before)) = (runs.next(), runs.next()) else { return };
    let (end, missing) = (last[last.len() - 1], before.len().saturating_sub(last.len()));
    if end.line() + 1 == picture.text.len() && picture.line(end.line()).contains(&FIGURE) {
        sightings.extend(std::iter::repeat_n(Sighting { is_lost: true, ..end }, missing));
    }
}
