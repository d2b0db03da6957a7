//! The text with one byte to a column, so that lines with blanks for empty cells can be laid over
//! one another.

use unicode_width::UnicodeWidthStr;

use crate::rows::{Figure, Pair};
use crate::symbol::is_filler;
use crate::tally::commonest;
use crate::text::Text;
use crate::thresholds::{LEAST_SIDE, SAMPLE_LINES, is_nearly_all};

/// The columns between tab stops in a terminal, and in most editors.
const TAB_STOPS: [usize; 2] = [8, 4];

/// Stands in the first column of an organism.
pub const FIGURE: u8 = 1;

/// What may stand between the fields of a table.
const SEPARATORS: &str = ",\t;";

/// What may be left of a tag or a row number in the first field.
const TAG_MARKS: &str = ">-.#/";

/// One way to turn characters into columns.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Spacing {
    /// The columns of an organism.
    pub width: usize,
    layout: Layout,
    /// Whether rows line up with the edge of the page, and not with the end of their row numbers.
    keeps_margin: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Layout {
    /// A tab is the blanks up to a multiple of this many columns, as an editor saves them.
    TabStop(usize),
    /// Each field between two of these is one cell, however wide: `,,X,`.
    Fields(char),
}

pub struct Picture<'a> {
    pub text: &'a Text,
    pub pair: &'a Pair,
    pub spacing: Spacing,
    bytes: Vec<u8>,
    starts: Vec<u32>,
}

impl Spacing {
    /// The ways that could make a difference to this text.
    ///
    /// ```text
    /// X⇥X        ,,X,        9  X         ⇥ is a tab
    /// tab stops  fields      10 X         margins of two widths
    /// ```
    pub fn likely(text: &Text, pair: &Pair) -> Vec<Self> {
        let sample = || text.iter().take(SAMPLE_LINES);
        let figure = pair.figure().unwrap_or("0");
        let mut widths = vec![figure.chars().count()];
        // An emoji stands for one blank or for two.
        widths.extend(Some(figure.width()).filter(|&it| it > 0 && it != widths[0]));
        let stops = if text.contains("\t") { &TAB_STOPS[..] } else { &TAB_STOPS[..1] };
        let has_fields = |&separator: &char| {
            // Bars or quotes with blanks between them line up as they are.
            let is_table = |line: &str| {
                line.matches(separator).nth(1).is_some()
                    && (separator != '|' || line.contains("||") || has_uneven_columns(line))
                    && !(figure.len() == 1 && line.contains("' ', ' '"))
            };
            !figure.contains(separator) && sample().any(is_table)
        };
        let fields =
            |all: &'static str| all.chars().filter(has_fields).map(|it| (1, Layout::Fields(it)));
        let columns = widths
            .iter()
            .flat_map(|&it| stops.iter().map(move |&stop| (it, Layout::TabStop(stop))));
        let mut margins = (0..text.len().min(SAMPLE_LINES))
            .map(|at| text.left_margin(at).len())
            .filter(|&it| it > 0);
        let are_uneven =
            margins.next().is_some_and(|first| margins.any(|it| it != first) || stops.len() > 1);
        // Bars are likelier to be a frame than to divide fields.
        let spacings =
            fields(SEPARATORS).chain(columns).chain(fields("|")).flat_map(|(width, layout)| {
                let ways = [false, true].into_iter().take(1 + usize::from(are_uneven));
                ways.map(move |keeps_margin| Self { width, layout, keeps_margin })
            });
        spacings.collect()
    }
}

impl<'a> Picture<'a> {
    pub fn new(text: &'a Text, pair: &'a Pair, spacing: Spacing) -> Self {
        let mut picture = Self { text, pair, spacing, bytes: Vec::new(), starts: Vec::new() };
        let (mut bytes, mut starts) = (Vec::with_capacity(text.bytes()), vec![0]);
        for index in 0..text.len() {
            match picture.single_byte_figure(index) {
                Some(figure) => {
                    let draw = |byte| if byte == figure { FIGURE } else { byte };
                    bytes.extend(text.line(index).bytes().map(draw));
                }
                None => picture.draw(index, |byte, _| bytes.push(byte)),
            }
            starts.push(bytes.len() as u32);
        }
        (picture.bytes, picture.starts) = (bytes, starts);
        picture
    }

    /// The same picture with bars for the sides of a frame, if that may be drawn as organisms are.
    /// A lid with blanks in it is drawn solid.
    ///
    /// ```text
    /// # # # #
    /// #   # #
    /// #     #
    /// ```
    pub fn with_frame_redrawn(&self) -> Option<Self> {
        let ends = |index: usize| {
            let (line, is_figure) = (self.line(index), |&byte: &u8| byte == FIGURE);
            let ends = (line.iter().position(is_figure)?, line.iter().rposition(is_figure)?);
            Some(ends).filter(|_| are_blank(line) && !self.is_solid(index, 2))
        };
        let sample: Vec<_> = (0..self.text.len()).filter_map(ends).take(SAMPLE_LINES).collect();
        let (&(left, right), count) = commonest(&sample)?;
        if !is_nearly_all(count, sample.len()) || right <= left + LEAST_SIDE {
            return None;
        }
        let mut bytes = self.bytes.clone();
        for index in (0..self.text.len()).filter(|&index| ends(index) == Some((left, right))) {
            let start = self.starts[index] as usize;
            let sides = start + left..start + right + 1;
            let is_outermost = self
                .text
                .lines_beside(index..index + 1)
                .filter(|&at| ends(at) == Some((left, right)))
                .count()
                < 2;
            if is_outermost && bytes[sides.clone()].iter().step_by(2).all(|&it| it == FIGURE) {
                bytes[sides].fill(FIGURE);
            } else {
                (bytes[start + left], bytes[start + right]) = (b'|', b'|');
            }
        }
        Some(Self { bytes, starts: self.starts.clone(), ..*self })
    }

    pub fn line(&self, index: usize) -> &[u8] {
        &self.bytes[self.starts[index] as usize..self.starts[index + 1] as usize]
    }

    /// The character of a line that stands in each column, unless each stands in its own.
    pub fn characters(&self, index: usize) -> Option<Vec<usize>> {
        self.single_byte_figure(index).is_none().then(|| {
            let mut characters = Vec::new();
            self.draw(index, |_, character| characters.push(character));
            characters
        })
    }

    /// Whether the line is at least so many organisms that touch, and nothing else, as a rule is.
    pub fn is_solid(&self, index: usize, least: usize) -> bool {
        let (line, width) = (self.line(index).trim_ascii(), self.spacing.width);
        line.len().div_ceil(width) >= least && line.iter().step_by(width).all(|&it| it == FIGURE)
    }

    /// Whether the text ends just at an organism, as a paste does that has lost its last blanks.
    /// A rule ends so too, but it is solid and comes more than once.
    pub fn is_stripped(&self) -> bool {
        let last = self.text.len() - 1;
        let is_rule =
            self.is_solid(last, 1) && (0..last).any(|at| self.line(at) == self.line(last));
        self.line(last).ends_with(&[FIGURE]) && !is_rule
    }

    pub fn has_fields(&self) -> bool {
        matches!(self.spacing.layout, Layout::Fields(_))
    }

    /// The figure, if the line is drawn by putting `FIGURE` in its place.
    fn single_byte_figure(&self, index: usize) -> Option<u8> {
        let &[figure] = self.pair.figure()?.as_bytes() else { return None };
        let line = self.text.line(index);
        let is_plain = line.bytes().fold(true, |plain, byte| plain & (b' '..0x7f).contains(&byte));
        (is_plain && !self.has_fields() && !self.spacing.keeps_margin).then_some(figure)
    }

    /// Gives `put` the byte for each column of a line, and the character that it stands for.
    fn draw(&self, index: usize, mut put: impl FnMut(u8, usize)) {
        let line = self.text.line(index);
        let margin = if self.spacing.keeps_margin {
            self.text.left_margin(index).chars().count()
        } else {
            0
        };
        (0..margin).for_each(|_| put(b' ', 0));
        match self.spacing.layout {
            Layout::Fields(separator) if line.contains(separator) || separator == '\t' => {
                // Tabs at the end of a row may have been stripped, so they leave no ink.
                let divider = if separator == '\t' { b' ' } else { b'|' };
                let mut character = 0;
                for (number, field) in line.split(separator).enumerate() {
                    (0..number.min(1)).for_each(|_| put(divider, character - 1));
                    let is_around = |c: char| {
                        (is_filler(c) || (number == 0 && TAG_MARKS.contains(c)))
                            && !self.pair.figure().is_some_and(|it| it.contains(c))
                    };
                    // Brackets with nothing between them are a symbol.
                    let is_around =
                        |c: char| is_around(c) && (!"[]".contains(c) || !field.contains("[]"));
                    let inner = field.trim_matches(is_around);
                    let at = character
                        + field.chars().take_while(|&c| is_around(c) && !inner.is_empty()).count();
                    let inner = if inner.is_empty() { " " } else { inner };
                    self.draw_columns(inner, 0, 1, |byte, within| put(byte, at + within));
                    character += field.chars().count() + 1;
                }
            }
            Layout::Fields(_) => self.draw_columns(line, margin, 1, put),
            Layout::TabStop(stop) => self.draw_columns(line, margin, stop, put),
        }
    }

    fn draw_columns(
        &self,
        mut rest: &str,
        mut column: usize,
        stop: usize,
        mut put: impl FnMut(u8, usize),
    ) {
        let mut character = 0;
        while let Some(c) = rest.chars().next() {
            let figure = match &self.pair.figure {
                Figure::Symbol(symbol) => Some(symbol.len()).filter(|_| rest.starts_with(symbol)),
                _ => Some(1).filter(|_| c.is_ascii_digit()),
            };
            // An age of two digits stands where its last digit does.
            let is_tens = self.pair.figure == Figure::Number
                && rest.bytes().take(2).filter(u8::is_ascii_digit).count() == 2;
            let (byte, width) = match c {
                _ if is_tens => (b' ', usize::from(!self.has_fields())),
                _ if figure.is_some() => (FIGURE, self.spacing.width),
                '\t' => (b' ', stop - column % stop),
                ' '..='~' => (c as u8, 1),
                // Other characters become bytes that mostly keep them apart.
                _ => (c as u8 | 0x80, 1),
            };
            (0..width).for_each(|part| put(if part == 0 { byte } else { b' ' }, character));
            let (drawn, after) = rest.split_at(figure.unwrap_or(c.len_utf8()));
            (rest, column, character) = (after, column + width, character + drawn.chars().count());
        }
    }
}

/// Whether the fields between bars differ in width, as where a table fits each column to what it holds.
///
/// ```text
/// |  | X |  |
/// ```
fn has_uneven_columns(line: &str) -> bool {
    line.contains("|  |")
        && line.split('|').any(|field| field.len() > 2 && field.trim().len() + 2 == field.len())
}

/// Whether this may be a cell of either kind.
pub fn is_blank(byte: u8) -> bool {
    (byte == b' ') | (byte == FIGURE)
}

pub fn are_blank(bytes: &[u8]) -> bool {
    bytes.iter().fold(true, |all, &byte| all & is_blank(byte))
}

pub fn figures(bytes: &[u8]) -> usize {
    bytes.iter().filter(|&&byte| byte == FIGURE).count()
}

/// Whether two different letters touch, or a letter is given a value: `t=3`, `t = 3`.
pub fn has_words(bytes: &[u8]) -> bool {
    let may_follow = |byte: u8| byte.is_ascii_alphabetic() || byte == b'=';
    bytes.windows(2).any(|it| it[0].is_ascii_alphabetic() && may_follow(it[1]) && it[0] != it[1])
        || matches!(bytes.trim_ascii_start(), [b'a'..=b'z' | b'A'..=b'Z', b' ', b'=', ..])
}
