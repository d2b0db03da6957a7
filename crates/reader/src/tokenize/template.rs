//! What is left of a row when its organisms are rubbed out, and the lines that match it.
//!
//! ```text
//! |  X  |        | |X| |          X
//! |     |        | | | |        (nothing, or so many blanks)
//! ```

use std::cmp::Reverse;

use super::picture::{FIGURE, Picture, are_blank, has_words, is_blank};
use crate::hints::Hints;
use crate::symbol::{is_filler, is_written};
use crate::tally::{by_weight, commonest, weights};
use crate::text::{Cleaning, Text};
use crate::thresholds::{is_bulk, is_most};

/// The lines with organisms that decide on the template.
const SAMPLE_LINES: usize = 400;
/// A banner may outnumber the rows of a lone organism, so the commonest template is not enough.
const TEMPLATES: usize = 2;
/// Organisms that touch, and nothing else, are taken for a rule from this many.
pub const RULE_LENGTH: usize = 8;
/// A tag may have a few of these. A row with more shows its empty cells: `. . X . .`.
const EMPTY_CELLS: &[u8] = b".-_0o";
const TAG_MARKS: usize = 3;
/// The furthest that a prompt pushes a row along its line.
const LONGEST_PROMPT: usize = 4000;

/// Beside a shorter row, a line of a few blanks is as likely to be a gap between boards.
const LEAST_BLANK_ROW: usize = 5;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Template {
    /// What shows of an empty row, with no blanks at its ends.
    pub ink: Vec<u8>,
    /// The length of every row, where there is no ink and trailing blanks were kept.
    pub len: Option<usize>,
    /// The columns from one board to the next, where they stand side by side.
    pub stride: Option<usize>,
    /// What cleaning has done to the rows.
    pub cleaning: Cleaning,
}

/// A line that holds a row.
#[derive(Debug, Clone, Copy)]
pub struct Match {
    pub line: usize,
    /// The column of the template, and the columns around it that may hold cells.
    pub at: usize,
    pub from: usize,
    pub to: usize,
    pub across: usize,
    pub has_words: bool,
}

impl Template {
    /// The templates that most of the lines with organisms have in common.
    ///
    /// ```text
    /// |  X  |
    /// | XX  |        all are |     |
    /// |     |
    /// ```
    pub fn likely(picture: &Picture, hints: &Hints) -> Vec<Self> {
        let lines = || (0..picture.text.len()).filter(|&at| !has_words(picture.line(at)));
        let has_figure = |&at: &usize| picture.line(at).contains(&FIGURE);
        let is_drawn = |at: &usize| has_figure(at) && !picture.is_solid(*at, RULE_LENGTH);
        let mut sample: Vec<usize> = lines().filter(is_drawn).take(SAMPLE_LINES).collect();
        let has_figures = !sample.is_empty();
        // Of an empty row whose blanks were stripped, at most the number or the total is left.
        let is_bare_text = !has_figures
            && hints.names_blank()
            && hints.named.alive.is_some()
            && has_only_headings(picture.text);
        let is_marked = |at: usize| {
            is_bare_text
                || hints.names_blank()
                    && picture.text.lines[at].cleaning != Cleaning::Untouched
                    && !picture.text.is_erased(at)
        };
        if !has_figures {
            let may_be_row = |&at: &usize| picture.line(at).contains(&b' ') || is_marked(at);
            sample = lines().filter(may_be_row).take(SAMPLE_LINES).collect();
        }
        let key = |&at: &usize| (ink_of(picture.line(at)), picture.text.lines[at].cleaning);
        let mut templates = Vec::new();
        for ((ink, cleaning), _) in by_weight(sample.iter().map(|at| (key(at), 1))).take(TEMPLATES)
        {
            let template = Self { ink, len: None, stride: None, cleaning };
            if template.ink.is_empty() {
                let bare: Vec<usize> =
                    sample.iter().copied().filter(|at| key(at) == (Vec::new(), cleaning)).collect();
                let (len, is_sure) = padded_length(picture, &bare, cleaning);
                templates.extend(len.map(|len| Self { len: Some(len), ..template.clone() }));
                templates
                    .extend((!is_sure && (has_figures || is_marked(bare[0]))).then_some(template));
            } else if !has_empty_cells(picture, &template, &sample)
                && (has_figures || is_bare_grid(picture, &template, &sample))
            {
                templates.extend(template.one_of_several(hints.least().cols));
                templates.push(template);
            }
        }
        templates
    }

    /// The templates of which this one is several side by side.
    fn one_of_several(&self, least_cols: usize) -> impl Iterator<Item = Self> {
        let ink = &self.ink;
        let repeats = |&stride: &usize| ink[stride..] == ink[..ink.len() - stride];
        let strides = (least_cols + 1..ink.len().saturating_sub(least_cols)).filter(repeats);
        let parts = strides.filter_map(move |stride| {
            // Two frames may share a side.
            let len = Some(ink.len() % stride)
                .filter(|&len| len > 1)
                .unwrap_or(stride + ink.len() % stride);
            let is_all = ink[len.min(stride)..stride].trim_ascii().is_empty();
            is_all.then(|| Self { ink: ink[..len].to_vec(), stride: Some(stride), ..self.clone() })
        });
        // The dots of `| . | X | . |` make no frames.
        parts.take(if ink.iter().any(|byte| EMPTY_CELLS.contains(byte)) { 0 } else { TEMPLATES })
    }

    /// Whether nothing tells its empty rows from the empty lines around them.
    pub fn is_trimmed(&self) -> bool {
        self.ink.is_empty() && self.len.is_none()
    }

    /// The row in this line, if there is one.
    ///
    /// ```text
    /// |  X  |        Press Enter|  X  |        |  X  |  |     |
    /// a row          a row beside words        two boards across
    /// ```
    pub fn find(&self, picture: &Picture, index: usize) -> Option<Match> {
        let line = picture.line(index);
        let cleaning = picture.text.lines[index].cleaning;
        let found = |at: usize, from: usize, to: usize, across: usize| {
            let outside = [&line[..from], &line[to..]];
            // Lists have more brackets around their first and last rows, and commas. One that
            // opens after the row begins a cell too many: `[ ] [X] [ ]`.
            let is_list = outside[0].iter().all(|byte| b" [](){},".contains(byte))
                && outside[1].iter().all(|byte| b" ])},".contains(byte));
            let is_plain = is_list && (!self.ink.is_empty() || to - from == line.len());
            let has_words = outside.into_iter().any(has_words);
            (is_plain || has_words).then_some(Match {
                line: index,
                at,
                from,
                to,
                across,
                has_words,
            })
        };
        if cleaning == Cleaning::Erased
            || (cleaning != self.cleaning && self.ink.is_empty() && !has_words(line))
        {
            return None;
        }
        let blanks =
            |bytes: &mut dyn Iterator<Item = &u8>| bytes.take_while(|&&it| is_blank(it)).count();
        if self.ink.is_empty() {
            let (front, back) = (blanks(&mut line.iter()), blanks(&mut line.iter().rev()));
            return match self.len {
                Some(len) if front >= len => found(0, 0, len, 1),
                Some(len) if back >= len => {
                    found(line.len() - len, line.len() - len, line.len(), 1)
                }
                Some(_) if index + 1 == picture.text.len() && picture.is_stripped() => {
                    found(0, 0, front, 1).filter(|_| front == line.len())
                }
                Some(_) => None,
                None => found(0, 0, front, 1).filter(|it| {
                    !it.has_words
                        || front > 2
                            && line[front - 2..front] == *b"  "
                            && line[..front].contains(&FIGURE)
                }),
            };
        }
        let is_at = |at: usize| line.get(at..).is_some_and(|rest| begins_with(rest, &self.ink));
        let at =
            (0..line.len().min(LONGEST_PROMPT)).find(|&at| line[at] == self.ink[0] && is_at(at))?;
        let stride = self.stride.unwrap_or(line.len());
        let across = (0..).take_while(|board| is_at(at + board * stride)).count();
        let end = at + (across - 1) * stride + self.ink.len();
        let from = at - blanks(&mut line[..at].iter().rev());
        found(at, from, end + blanks(&mut line[end..].iter()), across)
    }
}

/// Whether nothing but its empty lines could be rows.
///
/// ```text
/// Generation 1        [1]
///
///
/// ------------
/// ```
fn has_only_headings(text: &Text) -> bool {
    let is_rule = |line: &str| line.trim_matches(['-', '=']).is_empty();
    let is_number =
        |line: &str| line.trim_matches(['[', ']']).parse::<u16>().is_ok() && line.starts_with('[');
    text.iter().map(str::trim).all(|line| is_written(line) || is_rule(line) || is_number(line))
}

/// Whether the dots of the `template` are empty cells. They are not if all these `lines` with organisms
/// keep them while the organisms move, and a few may be a tag's.
///
/// ```text
/// . X .        . .O. . .        # 1. X
/// . X .        .O.O. .O.        # 2.   X
/// ```
fn has_empty_cells(picture: &Picture, template: &Template, lines: &[usize]) -> bool {
    let dots = template.ink.iter().filter(|byte| EMPTY_CELLS.contains(byte)).count();
    let is_like_first =
        |&at: &usize| picture.line(at).trim_ascii() == picture.line(lines[0]).trim_ascii();
    match lines.iter().all(is_like_first) {
        true => dots > usize::from(template.cleaning != Cleaning::Untouched),
        false => {
            dots > TAG_MARKS && lines.iter().any(|&at| ink_of(picture.line(at)) != template.ink)
        }
    }
}

/// Whether the `template` of `lines` with no organism has nothing between its blanks but what divides cells. Other
/// symbols are the cells themselves: `* * * *`.
fn is_bare_grid(picture: &Picture, template: &Template, lines: &[usize]) -> bool {
    let row = lines.iter().find(|&&at| ink_of(picture.line(at)) == template.ink);
    // A frame may be drawn with any symbol.
    let mut inside =
        row.map_or("", |&at| picture.text.line(at).trim()).chars().skip(1).collect::<Vec<_>>();
    inside.pop();
    inside.into_iter().all(is_filler)
}

/// The length to which these lines seem to be padded, and whether empty rows bear that out.
///
/// ```text
///   X  ·        X·
///  XX  ·         XX·        the dots stand for the line ends
///      ·        ·
/// five          none
/// ```
fn padded_length(picture: &Picture, lines: &[usize], cleaning: Cleaning) -> (Option<usize>, bool) {
    let alike = (0..picture.text.len()).filter(|&at| picture.text.lines[at].cleaning == cleaning);
    let empty = alike.map(|at| picture.line(at)).filter(|line| line.trim_ascii().is_empty());
    let empty = weights(empty.map(|line| (line.len(), 1)));
    let has_empty = |len: usize| empty.iter().any(|&(other, _)| other == len);
    let rows = || lines.iter().map(|&at| picture.line(at));
    let are_even = lines.len() > 1 && rows().all(|line| line.len() == picture.line(lines[0]).len());
    let is_padded = |line: &&[u8]| {
        line.len() > picture.spacing.width + 1
            && (line.ends_with(b" ") || has_empty(line.len()) || are_even)
    };
    let padded = rows().filter(is_padded).map(|line| Reverse(line.len()));
    let Some((Reverse(len), count)) = commonest(padded) else { return (None, false) };
    // Rows that all end in an organism and one blank may be as long as they are by chance.
    let mut ends = rows().filter(|line| line.len() == len).map(|line| line.trim_ascii_end().len());
    let ends_vary = ends.next().is_some_and(|first| ends.any(|end| end != first));
    (Some(len), has_empty(len) || (is_bulk(count, lines.len()) && ends_vary))
}

/// A line with its organisms rubbed out, and no more brackets than each row of a list has.
fn ink_of(line: &[u8]) -> Vec<u8> {
    let rubbed: Vec<u8> =
        line.iter().map(|&byte| if byte == FIGURE { b' ' } else { byte }).collect();
    let mut ink = rubbed.trim_ascii();
    while let [b'[', b'[', ..] = ink {
        ink = &ink[1..];
    }
    while let [.., b']', b']' | b','] = ink {
        ink = &ink[..ink.len() - 1];
    }
    ink.to_vec()
}

fn begins_with(line: &[u8], ink: &[u8]) -> bool {
    let is_alike =
        |(&drawn, &ink): (&u8, &u8)| (drawn == ink) | ((drawn == FIGURE) & (ink == b' '));
    line.len() >= ink.len() && line.iter().zip(ink).all(is_alike)
}

/// Whether a line that is no match would be one but for a cell or two, or for what is beside it.
///
/// ```text
/// |  X  |        a row
/// |  X   |       near
/// |  X  | ?      near
/// ```
pub fn is_near(template: &Template, line: &[u8]) -> bool {
    const CELLS: usize = 2;
    let ink = |bytes: &[u8]| bytes.iter().filter(|&&byte| !is_blank(byte)).count();
    let own = ink(&template.ink);
    match template.len {
        _ if has_words(line) => false,
        // A row too many may stand beside the bottom of the next board's frame.
        _ if own > 1
            && template.ink.len() > CELLS * 2
            && (0..line.len().min(LONGEST_PROMPT))
                .any(|at| begins_with(&line[at..], &template.ink)) =>
        {
            true
        }
        _ if own > 0 => {
            line.contains(&template.ink[0])
                && line.contains(&b' ')
                && ink(line).abs_diff(own) <= CELLS * 2
                && is_most(line.trim_ascii().len(), template.ink.len())
                && !line.iter().any(u8::is_ascii_digit)
        }
        Some(len) if are_blank(line) => {
            line.len().abs_diff(len) <= CELLS && line.len() > 1 && len >= LEAST_BLANK_ROW
        }
        _ => {
            ink(line) == 1
                && line.starts_with(b" ")
                && !line.iter().any(|it| it.is_ascii_digit() || *it >= 0x80)
        }
    }
}
