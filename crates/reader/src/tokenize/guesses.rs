//! The alphabets to try, the likeliest first.

use super::alphabet::Alphabet;
use super::census::Census;
use crate::hints::{Hints, Symbols};
use crate::rows::Pair;
use crate::symbol::{is_console_picture, is_filler, is_junk, is_packed_row, is_written, root};
use crate::tally::by_weight;
use crate::text::Text;
use crate::thresholds::{FIRST_CODE, LEAST_AREA, LEAST_SIDE, SAMPLE_LINES, is_most};

/// The bytes of rows that are counted at first, and in full.
const GLANCE: usize = 600;
const SAMPLE: usize = 12 << 10;

/// Pieces of numbers only win on a few small boards, which have no more lines than this.
const NUMBER_LINES: usize = 40;

/// The lines of each kind that may be a symbol. An empty line or a rule may be commoner than one.
const COMMON_LINES: usize = 3;
/// The words that programs print for an empty cell and an organism.
const WORDS: [[&str; 2]; 3] = [["False", "True"], ["false", "true"], ["dead", "alive"]];

/// Each guess is worked out only when those before it have failed to explain the file.
pub fn all<'a>(text: &'a Text, hints: &'a Hints) -> impl Iterator<Item = Alphabet> + 'a {
    let is_unaided = hints.named == Symbols::default();
    let rounds: &[fn(&Text, &Hints) -> Vec<Alphabet>] = if is_unaided {
        &[
            assigned,
            visible_at_a_glance,
            blanks_at_a_glance,
            commonest_lines,
            customary_words,
            counted,
            ages,
        ]
    } else {
        &[named, ages]
    };
    let guesses = rounds
        .iter()
        .flat_map(|round| round(text, hints))
        .filter_map(without_junk)
        .map(Alphabet::oriented);
    // Bars that never touch divide the cells: `.|X|.`.
    let is_divider = |it: &str| it == "|" && !text.contains("||");
    let is_piece = move |it: &str| {
        is_piece_of_number(text, it) || is_divider(it) || is_only_in_rules(text, it)
    };
    let guesses = guesses.filter(move |guess| {
        !guess.pair.symbols().any(is_piece)
            && !has_piece_of_word(text, &guess.pair, hints)
            && !has_half(text, &guess.pair)
            && !is_out_of_step(text, &guess.pair)
    });
    let mut tried = Vec::new();
    guesses.filter(move |guess| {
        let is_new = !tried.iter().any(|other| guess.is_same_as(other));
        tried.push(guess.clone());
        is_new
    })
}

fn assigned(text: &Text, hints: &Hints) -> Vec<Alphabet> {
    let dead = hints.assigned.dead.as_deref().map_or(".", str::trim);
    let alive = hints.assigned.alive.as_deref().map_or("X", str::trim);
    let is_used = |symbol: &str| !symbol.is_empty() && text.contains(symbol);
    Vec::from_iter(pair(dead, alive).filter(|_| is_used(dead) || is_used(alive)))
}

/// The likeliest two symbols, from the first few rows.
fn visible_at_a_glance(text: &Text, _: &Hints) -> Vec<Alphabet> {
    let census = Census::new(text, GLANCE);
    Vec::from_iter(census.grounds().first().and_then(|it| census.alphabets(it).into_iter().next()))
}

fn blanks_at_a_glance(text: &Text, _: &Hints) -> Vec<Alphabet> {
    let figures = Census::new(text, GLANCE).figures_on_blanks();
    Vec::from_iter(figures.first().copied().map(Alphabet::on_blanks))
}

fn counted(text: &Text, _: &Hints) -> Vec<Alphabet> {
    let census = Census::new(text, SAMPLE);
    let mut kinds: Vec<_> = census.grounds().into_iter().map(|it| census.alphabets(it)).collect();
    // A frame may hold no organism at all.
    let figures = census.figures_on_blanks().into_iter().chain(["X"]);
    kinds.push(figures.map(Alphabet::on_blanks).collect());
    kinds.push(Vec::from_iter(census.punctuated_pair()));
    // The first guess of each kind is far likelier than the second of any.
    let ranks = 0..kinds.iter().map(Vec::len).max().unwrap_or(0);
    ranks.flat_map(|rank| kinds.iter().filter_map(move |kind| kind.get(rank))).cloned().collect()
}

/// Where each cell has a line, two of the commonest lines are the symbols. Letters and small numbers are
/// counted apart, since those of rows and sums outnumber a few organisms.
///
/// ```text
/// Row 2:
/// .
/// X
/// ```
fn commonest_lines(text: &Text, _: &Hints) -> Vec<Alphabet> {
    let lines = text
        .iter()
        .take(SAMPLE_LINES)
        .map(|line| if line.contains("[]") { "[]" } else { line.trim_matches(is_filler) });
    // A longer line is a row, unless it is a number such as `255` or `1.0`.
    let is_long_number = |it: &str| {
        it.len() == LEAST_SIDE
            && (it.parse().is_ok_and(|code: u8| code >= FIRST_CODE) && !is_packed_row(it)
                || it.ends_with(".0") && it.starts_with(['0', '1']))
    };
    let is_lone = |it: &&str| it.chars().count() < LEAST_SIDE || is_long_number(it);
    let lone = lines.clone().filter(is_lone);
    if !is_most(lone.clone().count(), lines.count()) {
        return Vec::new();
    }
    let kind = |it: &str| match it.as_bytes() {
        [b'A'..=b'Z'] => 0,
        _ if it.parse().is_ok_and(|number: u8| number < FIRST_CODE) => 1,
        _ => 2,
    };
    let mut taken = [0; 3];
    let is_among_first = |it: &&str| {
        taken[kind(it)] += 1;
        taken[kind(it)] <= COMMON_LINES
    };
    let symbols: Vec<&str> =
        by_weight(lone.map(|it| (it, 1))).map(|it| it.0).filter(is_among_first).collect();
    let grounds = 0..symbols.len().min(COMMON_LINES);
    let pairs =
        grounds.flat_map(|ground| (ground + 1..symbols.len()).map(move |figure| (ground, figure)));
    pairs.filter_map(|(ground, figure)| pair(symbols[ground], symbols[figure])).collect()
}

/// Words cannot be counted where they touch and no row is empty, or among many numbers: `FalseTrueFalse`.
fn customary_words(text: &Text, _: &Hints) -> Vec<Alphabet> {
    let used = WORDS.into_iter().filter(|pair| pair.iter().all(|word| text.contains(word)));
    used.map(|[dead, alive]| Alphabet::new(dead, Some(alive))).collect()
}

fn named(text: &Text, hints: &Hints) -> Vec<Alphabet> {
    let census = Census::new(text, SAMPLE);
    let named = [&hints.named.dead, &hints.named.alive].map(|it| it.as_deref().map(str::trim));
    // A symbol that is printed twice over may be named once.
    let wider = named.map(|symbol| symbol.map(|it| census.wider(it).unwrap_or(it)));
    let guesses = |named: [Option<&str>; 2]| match named {
        [None | Some(""), None | Some("")] => {
            census.figures_on_blanks().into_iter().map(Alphabet::on_blanks).collect()
        }
        [Some(dead), Some(alive)] => Vec::from_iter(pair(dead, alive)),
        [Some(symbol), None] | [None, Some(symbol)] => {
            let grounds = census.grounds().into_iter().filter(|&ground| ground != symbol);
            let as_figure = grounds.map(|ground| Alphabet::new(ground, Some(symbol)));
            let as_ground = census.alphabets(symbol);
            as_figure.chain(as_ground).chain([Alphabet::on_blanks(symbol)]).collect()
        }
    };
    [wider, named].into_iter().flat_map(guesses).collect()
}

fn ages(text: &Text, hints: &Hints) -> Vec<Alphabet> {
    // Where the assigned empty cell is never printed, the digits are two symbols and no ages.
    let is_used = |dead: &&str| text.contains(dead) || hints.named.dead.is_some();
    let ground = hints.empty_cell_for_ages().filter(is_used);
    let ground = ground.map(|it| if it.is_empty() { " " } else { it });
    ground.into_iter().flat_map(Alphabet::of_ages).collect()
}

fn pair(dead: &str, alive: &str) -> Option<Alphabet> {
    match (dead, alive) {
        ("", "") => None,
        ("", figure) | (figure, "") => Some(Alphabet::on_blanks(figure)),
        _ => Some(Alphabet::new(dead, Some(alive))),
    }
}

/// Whether `symbol` is `=`, and stands only in rules and headings. Those can be cut into boards of any size.
fn is_only_in_rules(text: &Text, symbol: &str) -> bool {
    let is_rule = |line: &str| root(line) == "=" && line.len() >= LEAST_SIDE;
    let mut lines = text.iter().take(SAMPLE_LINES).map(str::trim).filter(|line| line.contains('='));
    symbol.starts_with('=') && lines.all(|line| is_rule(line) || is_written(line))
}

/// Whether a symbol that nobody has asked for is only some letters of other words.
///
/// ```text
/// false, false, true        Counts:
///     ^      ^     ^             ^
/// ```
fn has_piece_of_word(text: &Text, pair: &Pair, hints: &Hints) -> bool {
    let given = [&hints.named, &hints.assigned].map(|it| [it.alive.as_deref(), it.dead.as_deref()]);
    let is_given = |symbol: &str| symbol == "X" || given.as_flattened().contains(&Some(symbol));
    let is_piece = |symbol: &str| {
        let is_longer = |word: &&str| *word != symbol && word.contains(symbol);
        let is_cells = |word: &str| {
            word.contains(symbol)
                && word
                    .split(&pair.ground)
                    .all(|rest| rest.trim_start_matches(pair.figure().unwrap_or(rest)).is_empty())
                && !WORDS.into_iter().flatten().filter(is_longer).any(|it| word.contains(it))
        };
        let lines = text.iter().filter(|line| line.contains(symbol));
        !lines.flat_map(|line| line.split(|c: char| !c.is_alphabetic())).any(is_cells)
    };
    pair.symbols().any(|it| it.chars().all(char::is_alphabetic) && !is_given(it) && is_piece(it))
}

/// Whether `symbol` is only a digit of the numbers that rows are made of: the `1` of `0.0,1.0,0.0`, or
/// the `5` of `0 255 0`.
fn is_piece_of_number<'a>(text: &'a Text, symbol: &str) -> bool {
    [["0.0", "1.0"], ["0", "255"]].into_iter().any(|pair @ [_, alive]| {
        let fields = |line: &'a str| line.split(is_filler).filter(|field| !field.is_empty());
        let rows = text.iter().take(NUMBER_LINES).map(fields);
        let mut cells = rows.filter(|row| row.clone().all(|it| pair.contains(&it))).flatten();
        !pair.contains(&symbol)
            && alive.contains(symbol)
            && cells.nth(LEAST_AREA - 1).is_some()
            && text.contains(alive)
    })
}

/// Whether one symbol is doubled, and the other is half of it, or of one that always is: the `░`
/// or the `█` of `░░██░░`.
fn has_half(text: &Text, pair: &Pair) -> bool {
    let is_half = |single: &str, double: &str| {
        let twice = single.repeat(2);
        single.chars().count() == 1
            && root(double).repeat(2) == double
            && text.contains(&twice)
            && text.iter().all(|line| line.split(&twice).all(|rest| !rest.contains(single)))
    };
    let figure = pair.figure().filter(|_| !pair.is_on_blanks());
    figure.is_some_and(|figure| {
        root(figure) == root(&pair.ground)
            || is_half(figure, &pair.ground)
            || is_half(&pair.ground, figure)
    })
}

/// Whether the ground is digits from the middle of character codes, as `87` and `8` are in `7878120`.
fn is_out_of_step(text: &Text, pair: &Pair) -> bool {
    let is_code = |symbol: &str| symbol.bytes().all(|byte| byte.is_ascii_digit());
    let Some(figure) =
        pair.figure().filter(|it| it.len() > 1 && is_code(it) && is_code(&pair.ground))
    else {
        return false;
    };
    let mut words = text.iter().take(SAMPLE_LINES).flat_map(|line| line.split(is_filler));
    !words.any(|word| word.trim_start_matches(figure).starts_with(&pair.ground))
}

/// A control character is an unset cell and no symbol, but for an INTEGER printed as a CHARACTER,
/// and a picture among blanks.
fn without_junk(guess: Alphabet) -> Option<Alphabet> {
    let pair = &guess.pair;
    let is_text = !pair.symbols().any(|symbol| symbol.contains(char::is_control));
    let is_picture = pair.figure().is_some_and(|it| it.chars().all(is_console_picture));
    if is_text
        || (pair.is_on_blanks() && is_picture)
        || (pair.ground == "\0" && pair.figure() == Some("\x01"))
    {
        return Some(guess);
    }
    pair.figure().filter(|figure| !figure.contains(is_junk)).map(|it| Alphabet::new(it, None))
}
