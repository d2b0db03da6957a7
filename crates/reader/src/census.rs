//! Proposes the symbols that the boards may be drawn with.

use std::collections::BTreeMap;

use crate::text::{Text, commonest, is_junk};
use crate::visible::{Alphabet, is_filler};

/// The bytes of rows that are counted. The symbols do not change further down.
const SAMPLE: usize = 48 << 10;
/// The most bytes in a symbol. A list-directed DOUBLE PRECISION takes 23.
const LONGEST: usize = 24;

/// The lines that repeat a few characters, as rows do and sentences do not.
pub struct Census<'a> {
    rows: Vec<&'a str>,
}

impl<'a> Census<'a> {
    pub fn new(text: &'a Text) -> Self {
        let mut room = SAMPLE;
        let lines = (0..text.len()).map(|index| text.body(index).1);
        let heads = lines.map(|line| &line[..line.floor_char_boundary(SAMPLE / 4)]);
        let rows = heads.filter(|line| is_repetitive(line)).take_while(|line| {
            room = room.saturating_sub(line.len());
            room > 0
        });
        Self { rows: rows.collect() }
    }

    /// Symbols that are common enough to be the empty cell: characters, then longer words.
    pub fn grounds(&self) -> Vec<&'a str> {
        let words = self.rows.iter().flat_map(|row| row.split(is_filler)).map(root);
        let mut grounds = top(4, self.characters().map(|symbol| (symbol, 1)));
        grounds.extend(top(2, words.filter(|word| is_long(word)).map(|word| (word, 1))));
        // Rows of cells that only words tell apart also hold many points and zeros.
        grounds.sort_by_key(|ground| !is_long(ground));
        grounds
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
        figures(3, &is_filler).into_iter().for_each(|figure| add(Some(figure), ""));
        figures(1, &|c| c == ' ').into_iter().for_each(|figure| add(Some(figure), ""));
        add(None, "");

        // Any mark may stand between all cells.
        let inner = pieces.iter().filter(|&&(_, weight)| weight > 1);
        let joint = commonest(inner.map(|(piece, _)| piece.trim_matches(is_filler)));
        if let Some((joint, _)) = joint.filter(|(joint, _)| joint.chars().count() == 1) {
            let figure = figures(1, &|c| is_filler(c) || joint.contains(c));
            add(figure.first().copied(), joint);
        }
        alphabets
    }

    /// Symbols that may be the organism where the empty cell is a blank.
    pub fn figures_on_blanks(&self) -> Vec<String> {
        let has_blank = |row: &&&str| row.contains(' ');
        let clumps = self.rows.iter().filter(has_blank).flat_map(|row| row.split([' ', '|']));
        let is_drawn = |symbol: &&str| !symbol.contains(|c| is_junk(c) && c != '\u{fffd}');
        let mut figures = Vec::new();
        // Frames and rules are commoner than organisms, but do not stand among blanks.
        let lone =
            clumps.clone().map(root).filter(is_drawn).filter(|root| root.chars().count() <= 3);
        let characters = self.characters().filter(is_drawn);
        let tops = [top(3, lone.map(|root| (root, 1))), top(6, characters.map(|c| (c, 1)))];
        for figure in tops.into_iter().flatten() {
            let mut runs = clumps.clone().filter(|clump| root(clump) == figure).peekable();
            let is_doubled =
                runs.peek().is_some() && runs.all(|run| run.len() % (2 * figure.len()) == 0);
            for figure in [is_doubled.then(|| figure.repeat(2)), Some(figure.to_owned())] {
                figures.extend(figure.filter(|figure| !figures.contains(figure)));
            }
        }
        figures
    }

    fn characters(&self) -> impl Iterator<Item = &'a str> {
        let characters = self.rows.iter().flat_map(|row| row.split_inclusive(|_| true));
        characters.filter(|c| !matches!(*c, " " | "\t"))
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
    let (mut ink, mut kinds) = (0, Vec::with_capacity(16));
    for c in line.chars().filter(|&c| c != ' ') {
        let kind = if c.is_ascii_digit() { '0' } else { c };
        if !kinds.contains(&kind) {
            kinds.push(kind);
        }
        if kinds.len() > 14 {
            return false;
        }
        ink += 1;
    }
    ink > 0 && (kinds.len() <= 3 || ink >= 2 * kinds.len() || line.trim().len() <= 5)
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
