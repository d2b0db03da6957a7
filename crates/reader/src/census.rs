//! Proposes the symbols that the boards may be drawn with.

use std::collections::BTreeMap;

use crate::labels::is_generation;
use crate::text::{Text, commonest};
use crate::visible::{Alphabet, is_filler};

/// The lines in which rows are looked for.
const SAMPLE_LINES: usize = 50_000;
/// The most bytes in a symbol. A list-directed DOUBLE PRECISION takes 23.
const LONGEST: usize = 24;

/// The lines that repeat a few characters, as rows do and sentences do not.
pub struct Census<'a> {
    rows: Vec<&'a str>,
}

impl<'a> Census<'a> {
    /// Counts about `sample` bytes of rows. The symbols do not change further down.
    pub fn new(text: &'a Text, sample: usize) -> Self {
        let (mut rows, mut bytes) = (Vec::new(), 0);
        for index in 0..text.len().min(SAMPLE_LINES) {
            let line = text.body(index).1;
            let line = &line[..line.floor_char_boundary(4 * sample)];
            // Empty rows, and the rules between them, would fill the sample and show no organism.
            if !rows.iter().rev().take(2).any(|&row| row == line) && is_repetitive(line) {
                rows.push(line);
                bytes += line.len();
            }
            if bytes > sample {
                break;
            }
        }
        Self { rows }
    }

    /// Symbols that are common enough to be the empty cell.
    pub fn grounds(&self) -> Vec<&'a str> {
        let words = self.rows.iter().flat_map(|row| row.split(is_filler)).map(root);
        let words = top(2, words.filter(|word| is_long(word)).map(|word| (word, 1)));
        // A row of words holds many points and zeros too, but a packed row is no word.
        let is_repeated =
            |word: &&str| self.rows.iter().any(|row| row.matches(word).nth(2).is_some());
        let (repeated, others): (Vec<_>, Vec<_>) = words.into_iter().partition(is_repeated);
        let characters = top(4, self.characters().map(|symbol| (symbol, 1)));
        self.with_wider([repeated, characters, others].into_iter().flatten().chain(self.brackets()))
    }

    /// `ground` with each symbol that interrupts it, and then by itself.
    pub fn alphabets(&self, ground: &str) -> Vec<Alphabet> {
        let pieces = self.pieces(ground);
        let figures = |count: usize, is_apart: &dyn Fn(char) -> bool| {
            let words = pieces.iter().flat_map(|&(piece, weight)| {
                piece.split(is_apart).map(move |word| (root(word), weight))
            });
            top(count, words)
        };
        let mut alphabets = Vec::new();
        let mut add = |figure: Option<&str>, joint: &str| {
            let alphabet = Alphabet { joint: joint.to_owned(), ..Alphabet::new(ground, figure) };
            if !alphabets.contains(&alphabet) {
                alphabets.push(alphabet);
            }
        };
        let likely = figures(3, &is_filler).into_iter();
        for figure in self.with_wider(likely.chain(self.brackets())) {
            if root(figure) != root(ground) && !figure.contains(&ground.repeat(2)) {
                add(Some(figure), "");
            }
        }
        add(None, "");

        // Any mark may stand between all cells.
        let inner = pieces.iter().filter(|&&(_, weight)| weight > 1);
        let joint = commonest(inner.map(|(piece, _)| piece.trim_matches(is_filler)));
        if let Some((joint, _)) = joint.filter(|(joint, _)| joint.chars().count() == 1) {
            let figure = figures(1, &|c| is_filler(c) || joint.contains(c));
            if joint != root(ground) {
                add(figure.first().copied(), joint);
            }
        }
        alphabets
    }

    /// Symbols that may be the organism where the empty cell is a blank.
    pub fn figures_on_blanks(&self) -> Vec<&'a str> {
        let is_drawn = |symbol: &&str| {
            !symbol.contains(|c: char| c.is_control() || is_filler(c))
                && symbol.chars().count() <= 3
        };
        // Frames and rules are commoner than organisms, but do not stand among blanks.
        let rows = self.rows.iter().filter(|row| row.contains(' '));
        let clumps = rows.flat_map(|row| row.split(is_filler)).map(root).filter(is_drawn);
        let characters = self.characters().filter(is_drawn);
        let words = self.rows.iter().flat_map(|row| row.split(' ')).map(root);
        let bracketed = words
            .filter(|word| word.chars().count() == 3 && word.starts_with(['[', '(', '<', '{']));
        let likely = [
            top(3, clumps.map(|it| (it, 1))),
            top(1, bracketed.map(|it| (it, 1))),
            top(6, characters.map(|it| (it, 1))),
        ];
        self.with_wider(likely.into_iter().flatten().chain(self.brackets()))
    }

    /// The only two characters in the rows, where one is a mark that mostly stands between cells.
    pub fn punctuated_pair(&self) -> Option<[&'a str; 2]> {
        let [ground, figure] = top(3, self.non_blanks().map(|c| (c, 1)))[..] else {
            return None;
        };
        // Values with commas between them take turns with the commas.
        let is_doubled = |row: &&str| row.replace(' ', "").contains(&ground.repeat(3));
        let is_punctuated = is_punctuation(ground) || is_punctuation(figure);
        (is_punctuated && self.rows.iter().any(is_doubled)).then_some([ground, figure])
    }

    /// The symbols, each once. A cell is often printed two or three times over to make it square,
    /// so a symbol that is seldom seen otherwise is preceded by that.
    fn with_wider(&self, symbols: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
        let mut all = Vec::new();
        for symbol in symbols.filter(|symbol| !is_punctuation(symbol)) {
            for symbol in self.wider(symbol).into_iter().chain([symbol]) {
                if !all.contains(&symbol) {
                    all.push(symbol);
                }
            }
        }
        all
    }

    pub fn wider(&self, symbol: &str) -> Option<&'a str> {
        let c = symbol.chars().next().filter(|_| !is_long(symbol))?;
        let runs = self.rows.iter().flat_map(|row| row.split(|other| other != c));
        let runs: Vec<&str> = runs.filter(|run| !run.is_empty()).take(400).collect();
        [2, 3].into_iter().find_map(|times| {
            let mut whole = runs.iter().filter(|run| run.len() % (times * symbol.len()) == 0);
            whole.nth(runs.len() * 3 / 4).map(|run| &run[..times * symbol.len()])
        })
    }

    /// Pairs of brackets with nothing between them are symbols too.
    fn brackets(&self) -> impl Iterator<Item = &'a str> {
        ["[]", "()", "{}", "<>"]
            .into_iter()
            .filter(|pair| self.rows.iter().any(|row| row.contains(pair)))
    }

    fn characters(&self) -> impl Iterator<Item = &'a str> {
        self.non_blanks().filter(|&c| c != "\t" && !is_punctuation(c))
    }

    fn non_blanks(&self) -> impl Iterator<Item = &'a str> {
        self.rows.iter().flat_map(|row| row.split_inclusive(|_| true)).filter(|&c| c != " ")
    }

    /// What stands between the grounds of a row, and with less weight, what stands at its ends.
    fn pieces(&self, ground: &str) -> Vec<(&'a str, usize)> {
        let mut pieces = Vec::new();
        for row in &self.rows {
            let first = pieces.len();
            pieces.extend(row.split(ground).map(|piece| (piece, 8)));
            let last = pieces.len() - 1;
            (pieces[first].1, pieces[last].1) = (1, 1);
        }
        pieces
    }
}

fn is_repetitive(line: &str) -> bool {
    if line.len() < 40 && is_generation(line.trim_start()) {
        return false;
    }
    let (mut ink, mut kinds) = (0, Vec::with_capacity(16));
    for c in line.chars().filter(|&c| !is_filler(c)) {
        let kind = if c.is_ascii_digit() { '0' } else { c };
        if !kinds.contains(&kind) {
            kinds.push(kind);
        }
        if kinds.len() > 14 {
            return false;
        }
        ink += 1;
    }
    !line.trim().is_empty()
        && (kinds.len() <= 3 || ink >= 2 * kinds.len() || line.trim().len() <= 5)
}

fn is_punctuation(symbol: &str) -> bool {
    symbol.len() == 1 && "[](){}'\",".contains(symbol)
}

fn is_long(symbol: &str) -> bool {
    symbol.chars().nth(1).is_some()
}

/// The shortest piece of which `word` is a repetition; or nothing, if that is too long a symbol.
pub fn root(word: &str) -> &str {
    let repeats = |&len: &usize| {
        word.len().is_multiple_of(len)
            && word.is_char_boundary(len)
            && word.as_bytes()[len..] == word.as_bytes()[..word.len() - len]
    };
    &word[..(1..=word.len().min(LONGEST)).find(repeats).unwrap_or(0)]
}

/// The `count` symbols with the most weight, heaviest first.
fn top<'a>(count: usize, symbols: impl Iterator<Item = (&'a str, usize)>) -> Vec<&'a str> {
    let mut weights = BTreeMap::new();
    for (symbol, weight) in symbols.filter(|(symbol, _)| !symbol.is_empty()) {
        *weights.entry(symbol).or_insert(0) += weight;
    }
    let mut weights = Vec::from_iter(weights);
    weights.sort_by_key(|&(_, weight)| std::cmp::Reverse(weight));
    weights.into_iter().take(count).map(|(symbol, _)| symbol).collect()
}
