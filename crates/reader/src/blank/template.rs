//! What is left of a row when its organisms are rubbed out, and the lines that match it.

use super::picture::{FIGURE, Picture};
use crate::hint::Hint;
use crate::text::commonest;

/// The rows with organisms that decide on the template.
const SAMPLE: usize = 400;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Template {
    /// Two sides with only blanks between. It may stand anywhere in a line, and more than once.
    Frame(Vec<u8>),
    /// Any other ink, such as grid lines or brackets, with no blanks at its ends. Cells may lie
    /// beyond it.
    Grid(Vec<u8>),
    /// Blanks, in lines that all have this length. Words may follow some of them, if `has_notes`.
    Padded { len: usize, has_notes: bool },
    /// Blanks, which may be gone from the ends of the lines. Any empty line may be a row.
    Trimmed,
    /// Blanks after a row number. If the numbers are not aligned, the rows begin where they end.
    Numbered { is_aligned: bool },
}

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
    /// The templates that most of the lines with organisms have in common.
    pub fn likely(picture: &Picture, hint: &Hint) -> Vec<Self> {
        let text = picture.text;
        let mut sample: Vec<usize> =
            (0..text.len()).filter(|&line| picture.may_be_row(line)).take(SAMPLE).collect();
        let has_figures = !sample.is_empty();
        if !has_figures {
            sample = (0..text.len())
                .filter(|&line| {
                    picture.line(line).contains(&b' ') && !text.has_words(line..line + 1)
                })
                .take(SAMPLE)
                .collect();
        }
        let lines = || sample.iter().map(|&line| picture.line(line));
        let is_most = |count: usize| count * 2 > sample.len();
        let mut templates = Vec::new();

        let frames = lines().filter_map(|line| frame(line, hint.least().cols.max(2)));
        templates.extend(
            commonest(frames)
                .filter(|&(_, count)| is_most(count))
                .map(|(frame, _)| Self::Frame(frame)),
        );
        let grid =
            commonest(lines().map(|line| rubbed_out(line.trim_ascii()).trim_ascii().to_vec()));
        match grid.filter(|&(_, count)| is_most(count) || !has_figures) {
            Some((grid, _)) if grid.is_empty() => {
                let (len, count) = commonest(lines().map(<[u8]>::len)).unwrap_or((0, 0));
                let blanks = (0..text.len())
                    .map(|line| picture.line(line))
                    .filter(|line| line.trim_ascii().is_empty());
                let has_blank_rows = blanks.clone().any(|line| line.len() == len);
                if is_most(sample.iter().filter(|&&line| text.has_row_number(line)).count()) {
                    templates.extend([true, false].map(|is_aligned| Self::Numbered { is_aligned }));
                } else if is_most(count)
                    && len >= hint.least().cols
                    && (has_blank_rows
                        || sample.iter().any(|&line| text.line(line).ends_with([' ', '\t'])))
                {
                    templates
                        .extend([false, true].map(|has_notes| Self::Padded { len, has_notes }));
                } else if has_figures {
                    templates.push(Self::Trimmed);
                }
            }
            Some((grid, _))
                if !templates.contains(&Self::Frame(grid.clone()))
                    && (has_figures || grid.len() >= hint.size.cols) =>
            {
                templates.push(Self::Grid(grid));
            }
            _ => {}
        }
        templates
    }

    /// Whether it has no ink.
    pub fn is_bare(&self) -> bool {
        self.ink().is_empty()
    }

    /// Whether nothing tells its rows from the blank lines around them.
    pub fn is_loose(&self) -> bool {
        *self == Self::Trimmed
    }

    pub fn ink(&self) -> &[u8] {
        if let Self::Frame(ink) | Self::Grid(ink) = self { ink } else { &[] }
    }

    /// Every row, from the top and then from the left.
    pub fn sightings(&self, picture: &Picture, hint: &Hint) -> Vec<Sighting> {
        let text = picture.text;
        let mut sightings = Vec::new();
        for index in 0..text.len() {
            let line = picture.line(index);
            let is_open = || are_blank(line);
            let is_rule = || {
                picture.is_solid(index)
                    && line.iter().filter(|&&byte| byte == FIGURE).count() > hint.size.cols
            };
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
                Self::Frame(ink) | Self::Grid(ink) => (0..line.len())
                    .filter(|&at| line[at] == ink[0] && begins_with(&line[at..], ink))
                    .for_each(add),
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

fn is_blank(byte: u8) -> bool {
    (byte == b' ') | (byte == FIGURE)
}

fn are_blank(bytes: &[u8]) -> bool {
    bytes.iter().fold(true, |all, &byte| all & is_blank(byte))
}

fn rubbed_out(line: &[u8]) -> Vec<u8> {
    line.iter().map(|&byte| if byte == FIGURE { b' ' } else { byte }).collect()
}

fn begins_with(line: &[u8], ink: &[u8]) -> bool {
    line.len() >= ink.len()
        && line.iter().zip(ink).all(|(&a, &b)| a == b || (a == FIGURE && b == b' '))
}

/// The widest stretch of blanks in a line, with the ink on each side of it.
fn frame(line: &[u8], least: usize) -> Option<Vec<u8>> {
    let sides: Vec<usize> = (0..line.len()).filter(|&at| !is_blank(line[at])).take(1000).collect();
    let widest = sides.windows(2).rev().max_by_key(|sides| sides[1] - sides[0])?;
    (widest[1] - widest[0] > least).then(|| rubbed_out(&line[widest[0]..=widest[1]]))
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
