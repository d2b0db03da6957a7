//! Keeps color only where nothing else tells the cells apart.

use crate::symbol::{FIRST_PAINTED, has_letters, is_filler, is_painted};
use crate::text::Text;
use crate::thresholds::{LEAST_AREA, SAMPLE_LINES};

/// One line in so many may have no twin, which leaves room for a damaged row among very few.
const LINES_FOR_EACH_DAMAGED: usize = 4;

/// More characters in more colors are not told apart.
const MAX_PAINTED: usize = 256;

/// The lines from one row to the next, where they are wrapped, or flat with a heading between.
const TWIN_REACH: usize = 8;

/// The parameters of the codes that last set each color.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Style<'a> {
    ink: &'a str,
    paper: &'a str,
}

/// Gives a character in each color a symbol of its own.
#[derive(Default)]
pub struct Palette<'a> {
    painted: Vec<(char, Style<'a>)>,
}

impl<'a> Style<'a> {
    /// Obeys the parameters of a code that ends in `m`, as ECMA-48 numbers them.
    pub fn set(&mut self, parameters: &'a str) {
        for number in parameters.split([';', ':']).map(|number| number.parse().unwrap_or(0)) {
            match number {
                0 => *self = Self::default(),
                39 => self.ink = "",
                27 | 49 => self.paper = "",
                30..=38 | 90..=97 => self.ink = parameters,
                7 | 40..=48 | 100..=107 => self.paper = parameters,
                _ => {}
            }
            // The numbers after these two spell a color.
            if matches!(number, 38 | 48) {
                break;
            }
        }
    }
}

impl<'a> Palette<'a> {
    pub fn paint(&mut self, c: char, style: Style<'a>) -> char {
        let style = if c == ' ' { Style { ink: "", ..style } } else { style };
        // Headings have to stay legible.
        let is_in_words = c.is_alphanumeric() && !"OoXx".contains(c);
        if style == Style::default() || is_in_words {
            return c;
        }
        let known = self.painted.iter().position(|&painted| painted == (c, style));
        let index = known.unwrap_or(self.painted.len());
        if index == MAX_PAINTED {
            return c;
        }
        if known.is_none() {
            self.painted.push((c, style));
        }
        painted(index)
    }

    pub fn wash_unless_needed(&self, text: Text) -> Text {
        if self.painted.is_empty() || self.tells_cells_apart(&text) {
            return text;
        }
        let mut washed = text.emptied();
        for (index, line) in text.iter().enumerate() {
            let line: String = line.chars().map(|c| self.wash(c)).collect();
            washed.push(&line, text.number(index), text.place(index).column - 1);
        }
        washed
    }

    /// Whether a character comes in two colors within a line, and such lines would be just like
    /// their neighbors without color. An X that is colored by its age fails the second test.
    ///
    /// ```text
    /// ■ ■ ■ ■ ■      the third in green, the others in gray
    /// ■ ■ ■ ■ ■      all in gray
    /// ```
    fn tells_cells_apart(&self, text: &Text) -> bool {
        let washed = |index: usize| {
            let washed: String = text.line(index).chars().map(|c| self.wash(c)).collect();
            washed.split(|c: char| c.is_ascii_digit()).map(str::trim).collect::<String>()
        };
        let has_twin = |index: usize| {
            let near = index.saturating_sub(TWIN_REACH)..(index + TWIN_REACH + 1).min(text.len());
            near.filter(|&other| other != index).any(|other| washed(other) == washed(index))
        };
        let has_two_colors = |&index: &usize| {
            let line = text.line(index);
            let has = |(at, &(plain, _)): (usize, &(char, Style))| {
                line.contains(painted(at))
                    && line.chars().any(|c| c != painted(at) && self.wash(c) == plain)
            };
            self.painted.iter().enumerate().any(has)
        };
        let sample = 0..text.len().min(SAMPLE_LINES);
        let mut mixed: Vec<usize> = sample.clone().filter(has_two_colors).collect();
        // On a narrow board, or with a cell to a line, each line may be all of one color.
        if mixed.is_empty() && matches!(self.painted[..], [(a, _), (b, _)] if a == b) {
            mixed.extend(sample.filter(|&at| text.line(at).contains(is_painted)));
        }
        // A last board that is printed on one line has nothing to be like.
        let is_whole_board = |index: usize| {
            let words = text.line(index).split(is_filler).filter(|word| !word.is_empty());
            let is_margin = |word: &&str| {
                word.contains(char::is_numeric)
                    || *word == "#"
                    || word.len() > 2 && word.is_ascii() && has_letters(word)
            };
            let words = words.skip_while(|word| !word.starts_with(is_painted));
            let cells = words.filter(|word| !is_margin(word)).flat_map(str::chars);
            self.painted.len() == 2 && cells.clone().all(is_painted) && cells.count() >= LEAST_AREA
        };
        let twins = mixed.iter().filter(|&&it| has_twin(it) || is_whole_board(it)).count();
        twins > 0 && mixed.len() - twins <= mixed.len() / LINES_FOR_EACH_DAMAGED
    }

    fn wash(&self, c: char) -> char {
        let index = (c as u32).checked_sub(FIRST_PAINTED);
        index.and_then(|index| self.painted.get(index as usize)).map_or(c, |&(plain, _)| plain)
    }
}

fn painted(index: usize) -> char {
    char::from_u32(FIRST_PAINTED + index as u32).unwrap_or(char::REPLACEMENT_CHARACTER)
}
