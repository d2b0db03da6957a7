//! The kinds of field that stand beside rows. Each finds the lines that have it.

use std::cmp::Reverse;

use super::edge::{Edge, FieldKind};
use crate::hints::Hints;
use crate::symbol::{is_bar, is_filler, may_be_cells, prose};
use crate::tally::{commonest, is_nearly_all};

/// A margin is not told from cells on fewer rows.
pub const LEAST_ROWS: usize = 3;
/// A count of this many rows is not met by chance in a table of sums.
const SURE_COUNT: usize = 5;
/// Rows are at most this many lines apart, where they are double-spaced or wrapped.
const MAX_STEP: usize = 3;
/// Rows may be lettered.
const CAPITAL_A: i64 = b'A' as i64;
const SMALL_A: i64 = b'a' as i64;

/// The field at one end of each line.
pub type Edges<'a> = [Option<Edge<'a>>];

/// Numbers or letters that count up or down from row to row.
///
/// ```text
/// 0 1 1 0        A .X.        .X. 15
/// 1 0 0 0        B ...        ... 14
/// 2 0 1 0        C X..        X.. 13
/// ```
pub fn row_numbers(edges: &Edges, hints: &Hints) -> Vec<usize> {
    let value = |index: usize| {
        let edge = edges.get(index)?.as_ref()?;
        let is_row = is_packed_row(edge.field) && edge.field.starts_with('0');
        let edge = Some(edge).filter(|edge| !is_row && !edge.is_in_prose)?;
        let letter = edge.field.bytes().next().filter(|_| edge.field.len() == 1);
        edge.number().or(letter.map(u32::from)).map(i64::from)
    };
    let least = hints.size().map_or(0, |size| size.rows.saturating_sub(2));
    let least = least.clamp(LEAST_ROWS, SURE_COUNT);
    let chains = |(step, by): (usize, i64)| {
        let follows = |index: usize| {
            let above = index.checked_sub(step).and_then(value);
            above.is_some_and(|above| value(index) == Some(above + by))
        };
        let firsts = (0..edges.len()).filter(|&index| !follows(index) && follows(index + step));
        let chain = |first: usize| {
            let further = (first + step..).step_by(step).take_while(|&index| follows(index));
            [first].into_iter().chain(further).collect::<Vec<_>>()
        };
        // A short count is met by chance among numbers, but not from the top of a board to its foot.
        let is_sure = |chain: &Vec<usize>| {
            let (first, last) = (chain[0], chain[chain.len() - 1]);
            let is_other_row = |index: usize| {
                let is_row = edges.get(index).is_some_and(|it| {
                    it.is_some_and(|it| {
                        it.number().is_some() && !it.rest.is_empty() && !it.is_in_prose
                    })
                });
                is_row && !chain.contains(&index)
            };
            let from_top = [first, last]
                .iter()
                .any(|&end| matches!(value(end), Some(0 | 1 | CAPITAL_A | SMALL_A)));
            chain.len() >= SURE_COUNT || (from_top && !(first..last).any(is_other_row))
        };
        firsts.map(chain).filter(|chain| chain.len() >= least).filter(is_sure).collect::<Vec<_>>()
    };
    let ways = (1..=MAX_STEP).rev().flat_map(|step| [(step, -1), (step, 1)]);
    let chains = ways.map(chains).max_by_key(|chains| chains.iter().map(Vec::len).sum::<usize>());
    let mut chains = chains.unwrap_or_default();

    // A bare heading may happen to continue the count.
    let is_bare = |index: usize| edges[index].is_some_and(|edge| edge.rest.is_empty());
    let usual_first = commonest(chains.iter().map(|chain| Reverse(value(chain[0]))));
    let usual_last = commonest(chains.iter().map(|chain| value(chain[chain.len() - 1])));
    for chain in &mut chains {
        let last = chain[chain.len() - 1];
        if is_bare(last) && usual_last.is_some_and(|(usual, _)| value(last) != usual) {
            chain.pop();
        }
        if is_bare(chain[0]) && usual_first.is_some_and(|(usual, _)| value(chain[0]) != usual.0) {
            chain.remove(0);
        }
    }
    let lines = chains.concat();
    // With nothing beside them, they are the headings of very low boards.
    let is_step_one = chains.first().is_some_and(|chain| chain[1] == chain[0] + 1);
    if lines.iter().all(|&index| is_bare(index)) && !is_step_one { Vec::new() } else { lines }
}

/// ```text
/// [10:15:07.042] . X .
/// ```
pub fn times(edges: &Edges, _: &Hints) -> Vec<usize> {
    runs(edges, |edge| (edge.kind == FieldKind::Time).then_some(())).concat()
}

/// The same word beside row after row. Its first letters are enough, as in `1 cell`, `2 cells`.
///
/// ```text
/// row: 0 1 0        INFO:root:.X.        r1 .X.
/// ```
pub fn tags(edges: &Edges, _: &Hints) -> Vec<usize> {
    let stem = |edge: &Edge| -> Option<[Option<char>; 3]> {
        let mut letters = edge.field.chars();
        let is_tag = || match edge.field.chars().nth(1) {
            Some(_)
                if edge.field.len() > 3
                    && edge.gap == " "
                    && edge.rest.ends_with(char::is_numeric)
                    && edge.reach <= edge.field.len() + 1 =>
            {
                true
            }
            Some(_) => is_word(edge) && !edge.rest.contains(edge.field),
            None => edge.gap.contains('=') || (edge.gap.is_empty() && has_digit_beside(edge)),
        };
        (edge.kind == FieldKind::Word && is_tag()).then(|| [(); 3].map(|()| letters.next()))
    };
    runs(edges, stem).concat()
}

/// `DDAD` is a row, but `ms` and `PM` are too short for one.
fn is_word(edge: &Edge) -> bool {
    prose(edge.field).next().is_some()
        || (edge.field.len() < LEAST_ROWS && !may_be_cells(edge.field))
}

fn has_digit_beside(edge: &Edge) -> bool {
    edge.rest.starts_with(char::is_numeric) && !may_be_cells(edge.field)
}

/// One number beside all the rows of a board, and the next beside those of the next.
///
/// ```text
/// 1 0 1 0
/// 1 0 1 0
/// 2 0 0 0
/// ```
pub fn generations(edges: &Edges, _: &Hints) -> Vec<usize> {
    let runs = runs(edges, |edge| edge.number().filter(|_| !edge.gap.is_empty()));
    let numbers: Vec<u32> = runs.iter().filter_map(|run| edges[run[0]]?.number()).collect();
    // Cells may go from 0 to 1, but not on to 2.
    let counts_up = numbers.windows(2).all(|pair| pair[1] == pair[0] + 1);
    if counts_up && numbers.len() > 1 && numbers.last() > Some(&1) { runs.concat() } else { vec![] }
}

/// The number of organisms in a row where those are 1s, or 0s.
///
/// ```text
/// 0 1 1 2
/// 0 1 0 1
/// ```
pub fn totals(edges: &Edges, hints: &Hints) -> Vec<usize> {
    let is_row = |edge: &Edge| {
        let has_both_parts = !edge.gap.is_empty() && !edge.rest.is_empty();
        edge.number().is_some()
            && has_both_parts
            && !edge.rest.contains(is_high_digit)
            && !edge.is_in_prose
    };
    let lines = runs(edges, |edge| is_row(edge).then_some(())).concat();
    let length_with_totals_of = |digit: char| {
        let count = |edge: &Edge| edge.rest.matches(digit).count() as u32;
        let rows = lines.iter().filter_map(|&index| edges[index]);
        // Tables of sums have no totals, and their lines have another length.
        let counted =
            rows.clone().filter(|edge| count(edge) > 0 && edge.number() == Some(count(edge)));
        let (len, _) = commonest(counted.map(|edge| edge.rest.len()))?;
        let rows = rows.filter(move |edge| edge.rest.len() == len);
        let telling = rows.filter(|edge| edge.number() != Some(0) || count(edge) > 0);
        let right = telling.clone().filter(|edge| edge.number() == Some(count(edge)));
        // A last column of cells may be just like totals of 0 and 1.
        let cells = |edge: &Edge| {
            edge.rest
                .split(is_filler)
                .map(|it| if it.ends_with(".0") { 1 } else { it.chars().count() })
                .sum()
        };
        let is_sure =
            |edge: Edge| count(&edge) > 1 || hints.size().is_some_and(|it| it.cols == cells(&edge));
        (is_nearly_all(right.clone().count(), telling.count()) && right.into_iter().any(is_sure))
            .then_some(len)
    };
    let len = length_with_totals_of('1').or_else(|| length_with_totals_of('0'));
    lines.iter().copied().filter(|&index| edges[index].map(|edge| edge.rest.len()) == len).collect()
}

/// A number with a gap beside it that is not found between the cells.
///
/// ```text
/// [1] 0 1 0        0 1 0 | 7        3:010        0 1 0  4
/// ```
pub fn set_apart(edges: &Edges, _: &Hints) -> Vec<usize> {
    let is_beside_row = |edge: &&Edge| edge.number().is_some() && !is_packed_row(edge.field);
    let mark = |edge: &Edge| {
        let mark = edge.gap.trim_matches(' ').chars().next();
        let is_closer = mark.is_some_and(|it| {
            "]):=>(".contains(it)
                && (edge.gap.matches(it).count() == 1 || edge.gap.starts_with("] "))
        }) || (mark.is_some_and(is_bar) && has_one_bar(edge));
        let has_digits = edge.rest.matches(char::is_numeric).nth(LEAST_ROWS - 1).is_some();
        // The brackets of `[1] [0][1][0]` recur, but not with the blank between them.
        let is_apart = !edge.gap.is_empty() && !edge.rest.trim().contains(edge.gap);
        (is_beside_row(&edge) && is_apart && (is_closer || has_digits)).then_some(mark)
    };
    let lines = runs(edges, mark).concat();
    // Rows that are only now and then like this are so by chance. Half may be tables of sums.
    let rows = edges
        .iter()
        .flatten()
        .filter(is_beside_row)
        .filter(|edge| !edge.is_in_prose && !edge.rest.is_empty());
    let is_drawn = lines
        .iter()
        .filter_map(|&index| edges[index])
        .any(|edge| !edge.rest.is_empty() || edge.gap.contains("[]"));
    if is_drawn && lines.len() * 5 > rows.count() * 2 { lines } else { Vec::new() }
}

/// A number that varies, beside cells that are not numbers.
///
/// ```text
///   X X    2
///    X     1
/// ```
pub fn beside_other_cells(edges: &Edges, _: &Hints) -> Vec<usize> {
    let is_beside = |edge: &Edge| {
        let is_apart = !edge.gap.is_empty() || edge.rest.is_empty();
        let is_number = edge.number().is_some() && !is_packed_row(edge.field);
        is_number && is_apart && !edge.rest.contains(char::is_numeric) && !edge.is_in_prose
    };
    let lines = runs(edges, |edge| is_beside(edge).then(|| edge.gap.contains([':', '=']))).concat();
    let rows = || lines.iter().filter_map(|&index| edges[index]);
    let varies = rows().zip(rows().skip(1)).any(|(a, b)| a.field != b.field);
    // Where organisms are printed as their ages, other lines have more numbers.
    let with_more = edges
        .iter()
        .flatten()
        .filter(|it| it.number().is_some() && it.rest.contains(char::is_numeric));
    let is_drawn = rows().any(|edge| !edge.rest.is_empty() || edge.gap.contains("[]"));
    let has_ages = rows().all(|edge| edge.field != "0") && with_more.count() * 2 > lines.len();
    if varies && is_drawn && !has_ages { lines } else { Vec::new() }
}

/// Whether a bar stands only beside the field, and so is no frame or grid.
pub fn has_one_bar(edge: &Edge) -> bool {
    edge.gap.matches(is_bar).count() == 1
        && !edge.rest.contains(is_bar)
        && edge.reach <= edge.field.len() + 2
}

/// The lines that follow one another with fields of one key, in runs that are long enough.
fn runs<K: PartialEq>(edges: &Edges, key: impl Fn(&Edge) -> Option<K>) -> Vec<Vec<usize>> {
    let keyed = edges.iter().enumerate().filter_map(|(at, edge)| Some((at, key(edge.as_ref()?)?)));
    let keyed: Vec<(usize, K)> = keyed.collect();
    keyed
        .chunk_by(|(above, a), (below, b)| below - above <= MAX_STEP && a == b)
        .filter(|run| run.len() >= LEAST_ROWS)
        .map(|run| run.iter().map(|&(index, _)| index).collect())
        .collect()
}

fn is_packed_row(field: &str) -> bool {
    field.len() >= LEAST_ROWS && !field.contains(is_high_digit)
}

fn is_high_digit(c: char) -> bool {
    ('2'..='9').contains(&c)
}
