//! Counts the symbols of the lines that look like rows, to propose what cells are printed as.

use super::alphabet::Alphabet;
use crate::symbol::{
    draws_frames, has_letters, has_prose, is_bar, is_console_picture, is_filler, prose, root,
};
use crate::tally::{by_weight, commonest};
use crate::text::Text;
use crate::thresholds::{FIRST_CODE, HEADING_DIGITS, LEAST_SIDE, is_bulk};

/// A board on one line may begin with many empty rows, so it may be as long as so many samples.
const SAMPLES_IN_A_LINE: usize = 4;

/// The lines in which rows are looked for. The symbols do not change further down.
const SAMPLE_LINES: usize = 50_000;
/// How many of the commonest symbols are tried in each role. Rules, frames and banners bring in
/// symbols that may be commoner than a lone organism.
const GROUNDS: usize = 6;
const FIGURES: usize = 3;
const FIGURES_ON_BLANKS: usize = 7;
/// How likely a symbol is to be the organism if it interrupts the ground, if it ends a row, and if
/// its line has no ground at all.
const INNER_WEIGHT: usize = 16;
const END_WEIGHT: usize = 2;
const APART_WEIGHT: usize = 1;
/// The most characters of an organism among blanks, as in `[X]`.
const WIDEST_ON_BLANKS: usize = 3;
/// A line with words is a row if it has this many characters for each of their letters.
const DRAWN_FOR_EACH_LETTER: usize = 6;
/// A short line with this many different words is no row, though they may all be cells:
/// `X = alive, . = dead`.
const LEGEND_WORDS: usize = 4;
const LONGEST_LEGEND: usize = 40;
/// Pairs of brackets with nothing between them are symbols too.
const BRACKETS: [&str; 4] = ["[]", "()", "{}", "<>"];

pub struct Census<'a> {
    rows: Vec<&'a str>,
}

impl<'a> Census<'a> {
    /// Counts about `bytes` of rows.
    pub fn new(text: &'a Text, bytes: usize) -> Self {
        let (mut rows, mut counted) = (Vec::new(), 0);
        for line in text.iter().take(SAMPLE_LINES) {
            let line = &line[..line.floor_char_boundary(SAMPLES_IN_A_LINE * bytes)];
            // Empty rows, and the rules between them, would fill the sample and show no organism.
            if !rows.iter().rev().take(2).any(|&row| row == line) && may_be_row(line) {
                rows.push(line);
                counted += line.len();
            }
            if counted > bytes {
                break;
            }
        }
        Self { rows }
    }

    /// Symbols that are common enough to be the empty cell, the likeliest first.
    pub fn grounds(&self) -> Vec<&'a str> {
        if let Some(word) = self.only_word() {
            return vec![word];
        }
        let words = self.rows.iter().flat_map(|row| unframed(row).split(is_filler)).map(root);
        let words = top(FIGURES, words.filter(|word| is_long(word)).map(|word| (word, 1)));
        // A row of words such as 0.0 holds many points and zeros too, but a packed row is no word.
        let is_repeated =
            |word: &&str| self.rows.iter().any(|row| row.matches(word).nth(1).is_some());
        let (repeated, others): (Vec<_>, Vec<_>) = words.into_iter().partition(is_repeated);
        let characters = top(GROUNDS, self.characters().map(|symbol| (symbol, 1)));
        self.with_wider([repeated, characters, others].into_iter().flatten())
    }

    /// The word that all the cells are, where a colony has died out. Its characters are no cells.
    ///
    /// ```text
    /// [0. 0. 0.]        false false false
    /// ```
    fn only_word(&self) -> Option<&'a str> {
        let words = |row: &&'a str| unframed(row).split(is_filler).filter(|word| !word.is_empty());
        let mut all =
            self.rows.iter().map(words).filter(|it| it.clone().count() >= LEAST_SIDE).flatten();
        let first = all.next().filter(|&word| is_long(root(word)))?;
        all.all(|word| word == first).then_some(first)
    }

    /// `ground` with each symbol that interrupts it, and then by itself.
    pub fn alphabets(&self, ground: &str) -> Vec<Alphabet> {
        let pieces = self.pieces(ground);
        let figures = |count: usize, joint: Option<char>, weights: &[usize]| {
            let pieces = pieces.iter().filter(|(_, weight)| weights.contains(weight));
            let words = pieces.flat_map(|&(piece, weight)| {
                let words = piece.split(move |c| is_filler(c) || Some(c) == joint);
                words.map(move |word| (root(word), weight))
            });
            top(count, words)
        };
        // Beside `..`, the `.X` of `...X` is no symbol.
        let doubled =
            if root(ground) == ground { ground.repeat(2) } else { root(ground).to_owned() };
        let is_other = |it: &&str| {
            root(it) != root(ground)
                && !it.contains(&doubled)
                && ground.matches(it).count() < LEAST_SIDE
        };
        // On a narrow board, the organisms may all be in rows that they fill.
        let likely = [&[INNER_WEIGHT, END_WEIGHT][..], &[APART_WEIGHT]];
        let likely = likely.into_iter().flat_map(|it| figures(FIGURES, None, it));

        // Numbers beside the rows may outnumber the other symbol, and `00` would pass for two cells.
        let one = [("0", "1"), ("01", "00")]
            .into_iter()
            .find_map(|(it, other)| (it == ground).then_some(other));
        let likely =
            self.with_wider(in_place_of_ground(&pieces).into_iter().chain(likely).chain(one));
        let likely = likely.into_iter().filter(is_other).map(Some).chain([None]);
        let mut alphabets: Vec<_> = likely.map(|figure| Alphabet::new(ground, figure)).collect();

        // Any mark may stand between all cells: `.-X-.`.
        let inner = pieces.iter().filter(|&&(_, weight)| weight == INNER_WEIGHT);
        let between = commonest(inner.map(|(piece, _)| piece.trim_matches(is_filler)));
        let joint = between.and_then(|(joint, _)| joint.parse::<char>().ok());
        if joint.is_some_and(|joint| !ground.contains(joint)) {
            let figure = figures(1, joint, &[INNER_WEIGHT, END_WEIGHT]).first().copied();
            match joint.filter(|it| it.is_ascii_digit() && ground.starts_with(char::is_numeric)) {
                // A digit is no divider, but the other half of a code: `7878120`.
                Some(digit) => alphabets.extend(codes(ground, digit, figure)),
                None if joint.is_some_and(char::is_numeric) => {}
                None => alphabets.push(Alphabet { joint, ..Alphabet::new(ground, figure) }),
            }
        }
        alphabets
    }

    /// Symbols that may be the organism where the empty cell is a blank.
    ///
    /// ```text
    /// |  **  |        [X]   [X]        ,,O,
    /// the star        all of [X]       the letter
    /// ```
    pub fn figures_on_blanks(&self) -> Vec<&'a str> {
        let is_drawn = |symbol: &&str| {
            !symbol.contains(|c: char| c.is_control() && !is_console_picture(c) || is_filler(c))
                && symbol.chars().count() <= WIDEST_ON_BLANKS
        };
        // Frames and rules are commoner than organisms, but do not stand among blanks.
        let among_blanks = self.rows.iter().filter(|row| row.contains([' ', '\t', ',', ';']));
        let clumps = among_blanks.flat_map(|row| row.split(is_filler)).map(root).filter(is_drawn);
        let words = self.rows.iter().flat_map(|row| row.split(' ')).map(root);
        let is_boxed = |word: &&str| {
            word.chars().count() == WIDEST_ON_BLANKS && word.starts_with(['[', '(', '<', '{'])
        };
        let characters = top(usize::MAX, self.characters().filter(is_drawn).map(|it| (it, 1)));
        let likely = [
            top(FIGURES, clumps.map(|it| (it, 1))),
            top(1, words.filter(is_boxed).map(|it| (it, 1))),
            characters.iter().copied().take(FIGURES_ON_BLANKS).collect(),
            unlike_margins(characters),
        ];
        let mut figures = self.with_wider(likely.into_iter().flatten());
        // Runs of dots are empty cells.
        figures.retain(|figure| !figure.starts_with(".."));
        figures
    }

    /// The two commonest characters, where one mostly stands between cells: `,,,X,,`.
    pub fn punctuated_pair(&self) -> Option<Alphabet> {
        let [ground, figure] = top(2, self.non_blanks().map(|c| (c, 1)))[..] else { return None };
        // Values with commas between them take turns with the commas.
        let is_repeated = |row: &&str| row.replace(' ', "").contains(&ground.repeat(LEAST_SIDE));
        let is_bracket = |symbol: &str| BRACKETS.iter().any(|pair| pair.contains(symbol));
        let is_punctuated = (is_punctuation(ground) || is_punctuation(figure))
            && !(is_bracket(figure) && self.rows.iter().all(|row| row.starts_with(['[', '('])));
        (is_punctuated && self.rows.iter().any(is_repeated))
            .then(|| Alphabet::new(ground, Some(figure)))
    }

    /// The symbol two or three times over, if it is seldom printed otherwise: `░░██░░`.
    pub fn wider(&self, symbol: &str) -> Option<&'a str> {
        // A rule among empty lines is no blinker of wide cells.
        let c = symbol.parse::<char>().ok().filter(|&c| c != '=')?;
        let runs = self.rows.iter().flat_map(|row| row.split(|other| other != c));
        let runs: Vec<&str> = runs.filter(|run| !run.is_empty()).collect();
        // Three 0s and three 1s are a blinker.
        [2, 3].into_iter().take(if c.is_numeric() { 1 } else { 2 }).find_map(|times| {
            let mut whole = runs.iter().filter(|run| run.len() % (times * symbol.len()) == 0);
            whole.nth(runs.len() / 2).map(|run| &run[..times * symbol.len()])
        })
    }

    /// The symbols and any brackets, each once, and each after its wider form.
    fn with_wider(&self, symbols: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
        let is_used = |pair: &&str| self.rows.iter().any(|row| row.contains(pair));
        let symbols = symbols.chain(BRACKETS.into_iter().filter(is_used));
        let mut all = Vec::new();
        for symbol in symbols.filter(|symbol| !is_punctuation(symbol)) {
            if !all.contains(&symbol) {
                all.extend(self.wider(symbol).into_iter().chain([symbol]));
            }
        }
        all
    }

    fn characters(&self) -> impl Iterator<Item = &'a str> {
        // Every row of a frame or a grid has as many bars as the next.
        let bars = self.rows.iter().map(|row| row.matches(is_bar).count()).filter(|&bars| bars > 0);
        let is_framed =
            commonest(bars.clone()).is_some_and(|(_, rows)| is_bulk(rows, bars.count()));
        self.non_blanks().filter(move |&c| {
            c != "\t" && !is_punctuation(c) && !(is_framed && c.starts_with(is_bar))
        })
    }

    fn non_blanks(&self) -> impl Iterator<Item = &'a str> {
        self.rows.iter().flat_map(|row| row.split_inclusive(|_| true)).filter(|&c| c != " ")
    }

    /// What stands between the grounds of a row, and with less weight, what stands at its ends.
    fn pieces(&self, ground: &str) -> Vec<(&'a str, usize)> {
        let mut pieces = Vec::new();
        let insides = self.rows.iter().map(|row| (row, unframed(row)));
        let insides = insides.filter(|(row, inside)| **row != *inside).map(|(_, inside)| inside);
        for row in self.rows.iter().copied().chain(insides) {
            let first = pieces.len();
            pieces.extend(row.split(ground).map(|piece| (piece, INNER_WEIGHT)));
            let last = pieces.len() - 1;
            let weight = if first == last { APART_WEIGHT } else { END_WEIGHT };
            (pieces[first].1, pieces[last].1) = (weight, weight);
        }
        pieces
    }
}

/// The commonest words that stand just as a ground would. The numbers between two rows are set further off.
///
/// ```text
/// 0.0|1.0|0.0  1 0.0|0.0|0.0  2
/// ```
fn in_place_of_ground<'a>(pieces: &[(&'a str, usize)]) -> Vec<&'a str> {
    let inner =
        || pieces.iter().filter(|(_, weight)| *weight == INNER_WEIGHT).map(|&(piece, _)| piece);
    let Some((divider, _)) = commonest(inner().filter(|piece| piece.chars().all(is_filler))) else {
        return Vec::new();
    };
    let words = inner().filter_map(|piece| piece.strip_prefix(divider)?.split(is_filler).next());
    top(FIGURES, words.map(|word| (root(word), 1)))
}

/// The first of these `symbols` that are no numbers or labels. Where a line holds many rows, or a row
/// many lines, those may all be commoner than the organism.
fn unlike_margins(symbols: Vec<&str>) -> Vec<&str> {
    let is_sign = |symbol: &&str| !symbol.contains(|c: char| c.is_alphanumeric() || c == '.');
    let is_letter = |symbol: &&str| symbol.parse().is_ok_and(|c: char| "XxOoT".contains(c));
    let signs = symbols.iter().copied().filter(is_sign).take(FIGURES);
    signs.chain(symbols.iter().copied().filter(is_letter).take(FIGURES)).collect()
}

/// The character codes that have the digits `ground` and `digit`. A `figure` of one digit is only a
/// half too, of a code that shares the other: `464642`.
fn codes(ground: &str, digit: char, figure: Option<&str>) -> [Alphabet; 2] {
    [(ground, ""), ("", ground)].map(|(before, after)| {
        let whole = figure.filter(|it| !is_long(it)).map(|half| format!("{before}{half}{after}"));
        Alphabet::new(&format!("{before}{digit}{after}"), whole.as_deref().or(figure))
    })
}

/// Whether the line is mostly drawn, or repeats a word or two, as rows do and sentences do not.
///
/// ```text
/// dead dead alive        Enter the number of steps:
/// ```
fn may_be_row(line: &str) -> bool {
    let is_single = |word: &&str| !word.is_empty() && line.matches(word).nth(1).is_none();
    let singles = || line.split(is_filler).filter(is_single).filter(|it| it.parse::<u8>().is_err());
    let is_word = |word: &str| {
        word.len() > 1 && word.ends_with(|c: char| c.is_lowercase()) && root(word) == word
    };
    // `Alive: 3` has no word that could not be a cell.
    let is_count =
        || line.split_once([':', '=']).is_some_and(|(_, it)| it.trim().parse::<u8>().is_ok());
    if line.len() <= LONGEST_LEGEND
        && has_letters(line)
        && (is_count() || singles().count() >= LEGEND_WORDS && singles().any(is_word))
    {
        return false;
    }
    if line.trim().len() <= HEADING_DIGITS
        && line.trim().parse().is_ok_and(|number| (2..FIRST_CODE).contains(&number))
    {
        return false;
    }

    // Prompts for one thing after another repeat their words: `Row 1: Row 2: `.
    let is_asking = line.trim_ascii_end().ends_with([':', '?']) && !line.contains(":    ");
    if has_prose(line) && (is_asking || has_repeated_phrase(line)) {
        return false;
    }
    let is_tag = |word: &&str| word.eq_ignore_ascii_case("row");
    let written: usize =
        prose(line).filter(|word| !is_tag(word)).filter(is_single).map(str::len).sum();
    let inked = line.chars().filter(|&c| !is_filler(c)).count();
    // A flat board may share its line with its heading.
    !line.trim().is_empty() && (written * DRAWN_FOR_EACH_LETTER <= inked || line.contains("[["))
}

/// Whether a line begins with some words, and has them again: `Next cell (-1 to stop): Next cell`.
fn has_repeated_phrase(line: &str) -> bool {
    let (phrase, rest) = line.split_once([':', '?']).unwrap_or_default();
    prose(phrase).nth(1).is_some() && rest.contains(phrase)
}

/// The row without the sides of a frame, which would make words of the cells they touch: `#- - -#`.
fn unframed(row: &str) -> &str {
    let side = row.chars().next().filter(|_| draws_frames(row));
    let inside = side.and_then(|side| {
        row.strip_prefix(side)?.strip_suffix(side).filter(|it| !it.contains(side))
    });
    inside.unwrap_or(row)
}

fn is_punctuation(symbol: &str) -> bool {
    symbol.len() == 1 && "[](){}'\",;".contains(symbol)
}

fn is_long(symbol: &str) -> bool {
    symbol.chars().nth(1).is_some()
}

/// The `count` symbols with the most weight, heaviest first.
fn top<'a>(count: usize, symbols: impl Iterator<Item = (&'a str, usize)>) -> Vec<&'a str> {
    let symbols = by_weight(symbols.filter(|(symbol, _)| !symbol.is_empty()));
    symbols.take(count).map(|(symbol, _)| symbol).collect()
}
