//! What is left of a row when its organisms are rubbed out.

use super::columns::MAX_PITCH;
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
        let longest = MAX_PITCH * (hint.size.rows.max(hint.size.cols) + 2);
        match grid
            .filter(|(grid, count)| grid.len() <= longest && (is_most(*count) || !has_figures))
        {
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

    /// Whether its empty rows show no cells, and so may be a margin.
    pub fn may_have_margin(&self) -> bool {
        matches!(self, Self::Frame(_) | Self::Padded { .. } | Self::Trimmed)
    }

    /// Whether nothing tells its rows from the blank lines around them.
    pub fn is_loose(&self) -> bool {
        *self == Self::Trimmed
    }

    pub fn ink(&self) -> &[u8] {
        if let Self::Frame(ink) | Self::Grid(ink) = self { ink } else { &[] }
    }
}

pub fn is_blank(byte: u8) -> bool {
    (byte == b' ') | (byte == FIGURE)
}

pub fn are_blank(bytes: &[u8]) -> bool {
    bytes.iter().fold(true, |all, &byte| all & is_blank(byte))
}

pub fn rubbed_out(line: &[u8]) -> Vec<u8> {
    line.iter().map(|&byte| if byte == FIGURE { b' ' } else { byte }).collect()
}

/// The widest stretch of blanks in a line, with the ink on each side of it.
fn frame(line: &[u8], least: usize) -> Option<Vec<u8>> {
    let sides: Vec<usize> = (0..line.len()).filter(|&at| !is_blank(line[at])).take(1000).collect();
    let widest = sides.windows(2).rev().max_by_key(|sides| sides[1] - sides[0])?;
    (widest[1] - widest[0] > least).then(|| rubbed_out(&line[widest[0]..=widest[1]]))
}
