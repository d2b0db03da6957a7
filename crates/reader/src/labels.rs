//! Reads the numbers in the boards' headings.

use crate::lattice::Lattice;
use crate::text::Text;

/// How the words for a generation begin.
const WORDS: [&str; 12] = [
    "gen", "iter", "step", "turn", "tick", "cycle", "round", "epoch", "day", "frame", "time",
    "evol",
];
/// The lines on each side of a board in which its heading is looked for.
const REACH: usize = 8;

/// The number of each board, in the lattice's order.
pub fn find(text: &Text, lattice: &Lattice) -> Vec<Option<usize>> {
    let spans = lattice.spans(text);
    let heading = |band: usize, lines: &mut dyn Iterator<Item = usize>| {
        let headings =
            lines.take(REACH).filter_map(|line| numbers(text.line(line), lattice.bands[band]));
        // A number after a word for a generation is surer than a bare one.
        headings.min_by_key(|heading| !heading.is_named).map(|heading| heading.numbers)
    };
    let above = |band: usize| {
        let from = band.checked_sub(1).map_or(0, |before| spans[before].end);
        let top = spans[band].start;
        // A heading with no line end shares the first row's line.
        let shared = numbers(text.line(top), lattice.bands[band])
            .filter(|heading| heading.is_named && from <= top);
        shared.map(|heading| heading.numbers).or_else(|| heading(band, &mut (from..top).rev()))
    };
    let below = |band: usize| {
        let to = spans.get(band + 1).map_or(text.len(), |next| next.start);
        heading(band, &mut (spans[band].end..to))
    };
    let last = spans.len() - 1;
    let are_below = above(0).is_none() && below(last).is_some() && below(last) != above(last);
    let labels = (0..spans.len()).flat_map(|band| {
        let numbers = if are_below { below(band) } else { above(band) }.unwrap_or_default();
        (0..lattice.bands[band]).map(move |board| numbers.get(board).copied())
    });
    labels.collect()
}

/// Whether `text` begins with a word for a generation.
pub fn is_generation(text: &str) -> bool {
    WORDS
        .iter()
        .any(|word| text.get(..word.len()).is_some_and(|front| front.eq_ignore_ascii_case(word)))
}

struct Heading {
    numbers: Vec<usize>,
    is_named: bool,
}

/// The numbers of `count` boards in a line.
fn numbers(line: &str, count: usize) -> Option<Heading> {
    let line = &line[..line.floor_char_boundary(200 * count)];
    if !line.bytes().any(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let tokens = tokens(line);
    let token = |index: usize| tokens.get(index).map_or("", |token| *token);
    let is = |index: usize, words: &[&str]| {
        words.iter().any(|word| token(index).eq_ignore_ascii_case(word))
    };
    let is_word = |index: usize| is_generation(token(index));
    // "Generations: 12" and "for 12 generations" tell how many there will be.
    let is_one = |index: usize| is_word(index) && !token(index).ends_with(['s', 'S']);
    let is_named = |index: usize| {
        let [before, further] = [1, 2].map(|back| index.wrapping_sub(back));
        is_one(before)
            || (is(before, &["number", "no", "nr", "num", "count", "is"]) && is_one(further))
            || (is(before, &["after", "past"]) && is_word(index + 1))
            || (is(index + 1, &["st", "nd", "rd", "th"]) && is_word(index + 2))
    };
    let all = (0..tokens.len()).filter_map(|index| Some((index, token(index).parse().ok()?)));
    let named: Vec<usize> =
        all.clone().filter(|&(index, _)| is_named(index)).map(|(_, number)| number).collect();
    if named.len() == count || (count == 1 && !named.is_empty()) {
        return Some(Heading { numbers: named, is_named: true });
    }
    let bare: Vec<usize> = all.map(|(_, number)| number).collect();
    let is_bare = tokens.len() == count || (count > 1 && tokens.len() == 2 * count);
    (is_bare && bare.len() == count && !line.contains('?'))
        .then_some(Heading { numbers: bare, is_named: false })
}

/// The words and numbers of a line. A decimal fraction is one token, and so no whole number.
fn tokens(line: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    let mut rest = line;
    while let Some(from) = rest.find(char::is_alphanumeric) {
        rest = &rest[from..];
        let end = if rest.starts_with(char::is_alphabetic) {
            rest.find(|c: char| !c.is_alphabetic())
        } else {
            rest.find(|c: char| !c.is_numeric() && c != '.')
        };
        let (token, after) = rest.split_at(end.unwrap_or(rest.len()));
        tokens.push(token.trim_end_matches('.'));
        rest = after;
    }
    tokens
}
