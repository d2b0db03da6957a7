//! Reads the number of the generation in a heading.

/// How the words for a generation begin.
const WORDS: [&str; 12] = [
    "gen", "iter", "step", "turn", "tick", "cycle", "round", "epoch", "day", "frame", "time",
    "evol",
];
/// The bytes of a line that are searched for each board. A flat board may follow its heading.
const LONGEST: usize = 200;

/// Whether `text` begins with a word for a generation.
fn is_generation(text: &str) -> bool {
    WORDS
        .iter()
        .any(|word| text.get(..word.len()).is_some_and(|front| front.eq_ignore_ascii_case(word)))
}

/// The numbers in one line.
pub struct Heading {
    pub numbers: Vec<usize>,
    /// Whether a word for a generation goes with them, which makes them surer than bare ones.
    pub is_named: bool,
}

/// The numbers of `count` boards in a line.
///
/// ```text
/// Generation 3        After 3 turns, 10 are alive        the 3rd step        t = 3        --- 3 ---
/// ```
pub fn numbers(line: &str, count: usize) -> Option<Heading> {
    let line = &line[..line.floor_char_boundary(LONGEST * count)];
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
            || (is(before, &["t"]) && index == 1 && line.contains('='))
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

/// Whether a line has the number of a generation, with a word for one.
pub fn names_generation(line: &str) -> bool {
    numbers(line, 1).is_some_and(|it| it.is_named)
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
