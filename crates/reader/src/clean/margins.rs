//! Peels off what stands beside the rows: tags, times, row numbers, generations and totals.
//!
//! One field is peeled at a time, the one with the most evidence first, so they come in any order.

use std::cmp::Reverse;

use super::edge::{Edge, FieldKind, may_have_field};
use crate::hints::Hints;
use crate::symbol::{is_bar, is_filler, may_be_cells, prose};
use crate::tally::{commonest, is_nearly_all};
use crate::text::{Cleaning, Side, Text};

/// A margin is not told from cells on fewer rows.
const LEAST_ROWS: usize = 3;
/// A count of this many rows is not met by chance in a table of sums.
const SURE_COUNT: usize = 5;
/// Rows are at most this many lines apart, where they are double-spaced or wrapped.
const MAX_STEP: usize = 3;
/// Rows make up one in this many lines at least, beside headings, rules and sums.
const LEAST_SHARE: usize = 5;
/// A date, a time, a level, a tag and a row number on each side.
pub const MAX_FIELDS: usize = 10;
/// The lines on which a margin has to show before all of a long file is searched for it.
const SAMPLE_LINES: usize = 400;

/// The field at one end of each line.
type Edges<'a> = [Option<Edge<'a>>];
/// A kind of margin, which finds the lines that have it.
type Evidence = fn(&Edges, &Hints) -> Vec<usize>;

const KINDS: [(Evidence, Cleaning); 7] = [
    (beside_other_cells, Cleaning::Untagged),
    (set_apart, Cleaning::Untagged),
    (totals, Cleaning::Untagged),
    (generations, Cleaning::Untagged),
    (tags, Cleaning::Untagged),
    (times, Cleaning::Untagged),
    (row_numbers, Cleaning::Unnumbered),
];

/// Peels the one field that has the most evidence. Whether there was one.
pub fn peel_one(text: &mut Text, hints: &Hints) -> bool {
    let height = hints.size().map_or(0, |size| size.rows);
    let sample = text.len().min(SAMPLE_LINES.max(4 * height));
    let inked = (0..sample).filter(|&index| !text.is_blank(index)).count();
    let least = inked.div_ceil(LEAST_SHARE).max(LEAST_ROWS);
    let mut best = ((least, Reverse(usize::MAX)), None);
    for side in [Side::Right, Side::Left] {
        if text.iter().take(sample).filter(|line| may_have_field(line, side)).count() < best.0.0 {
            continue;
        }
        let edges = edges(text, side, sample);
        for (evidence, cleaning) in KINDS {
            // Beside a row of blanks, a field is seen from both ends. It belongs to the nearer.
            let lines = evidence(&edges, hints);
            let reach = lines.iter().filter_map(|&index| Some(edges[index]?.reach)).max();
            let merit = (lines.len(), Reverse(reach.unwrap_or(0)));
            // Of equals the last wins, which knows the most about its lines.
            if merit >= best.0 {
                best = (merit, Some((side, evidence, cleaning)));
            }
        }
    }
    let Some((side, evidence, cleaning)) = best.1 else { return false };
    let edges = edges(text, side, text.len());
    let reach =
        |index: usize| edges[index].map_or(0, |edge| edge.reach + own_punctuation(&edge, side));
    let peeled: Vec<_> = evidence(&edges, hints).into_iter().map(|at| (at, reach(at))).collect();
    peeled.into_iter().for_each(|(index, bytes)| text.peel(index, side, bytes, cleaning));
    true
}

/// The bytes of a gap that go with the field: `]:` after a tag, and `  (` or ` = ` before a total,
/// which move as the number grows.
fn own_punctuation(edge: &Edge, side: Side) -> usize {
    let gap = edge.gap;
    let kept = match side {
        Side::Left => gap.trim_start_matches([']', ')', '>', ':', '=']),
        Side::Right => {
            let before = gap.strip_suffix(' ').unwrap_or(gap);
            let is_own = |c: char| "([=<".contains(c) || (is_bar(c) && has_one_bar(edge));
            before.strip_suffix(is_own).unwrap_or(before).trim_end_matches(' ')
        }
    };
    gap.len() - kept.len()
}

fn edges(text: &Text, side: Side, lines: usize) -> Vec<Option<Edge<'_>>> {
    let edge = |line| may_have_field(line, side).then(|| Edge::of(line, side)).flatten();
    text.iter().take(lines).map(edge).collect()
}

/// Numbers or letters that count up or down from row to row.
///
/// ```text
/// 0 1 1 0        A .X.        .X. 15
/// 1 0 0 0        B ...        ... 14
/// 2 0 1 0        C X..        X.. 13
/// ```
fn row_numbers(edges: &Edges, hints: &Hints) -> Vec<usize> {
    let value = |index: usize| {
        let edge = edges.get(index)?.as_ref()?;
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
                        it.number().is_some() && !it.rest.is_empty() && !has_prose(&it)
                    })
                });
                is_row && !chain.contains(&index)
            };
            let from_top =
                [first, last].iter().any(|&end| matches!(value(end), Some(0 | 1 | 65 | 97)));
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
fn times(edges: &Edges, _: &Hints) -> Vec<usize> {
    runs(edges, |edge| (edge.kind == FieldKind::Time).then_some(())).concat()
}

/// The same word beside row after row. Its first letters are enough, as in `1 cell`, `2 cells`.
///
/// ```text
/// row: 0 1 0        INFO:root:.X.        r1 .X.
/// ```
fn tags(edges: &Edges, _: &Hints) -> Vec<usize> {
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
            Some(_) => !may_be_cells(edge.field) && !edge.rest.contains(edge.field),
            None => edge.gap.contains('=') || (edge.gap.is_empty() && has_digit_beside(edge)),
        };
        (edge.kind == FieldKind::Word && is_tag()).then(|| [(); 3].map(|()| letters.next()))
    };
    let has_rest = |run: &Vec<usize>| {
        let is_word = |edge: Edge| edge.field.chars().skip(1).any(|c| !edge.field.starts_with(c));
        let has_rest = |edge: Edge| !edge.gap.is_empty() || edge.field.len() == 1 || is_word(edge);
        run.iter().filter_map(|&index| edges[index]).any(has_rest)
    };
    runs(edges, stem).into_iter().filter(has_rest).flatten().collect()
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
fn generations(edges: &Edges, _: &Hints) -> Vec<usize> {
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
fn totals(edges: &Edges, hints: &Hints) -> Vec<usize> {
    let is_row = |edge: &Edge| {
        let has_both_parts = !edge.gap.is_empty() && !edge.rest.is_empty();
        edge.number().is_some()
            && has_both_parts
            && !edge.rest.contains(is_high_digit)
            && !has_prose(edge)
    };
    let lines = runs(edges, |edge| is_row(edge).then_some(())).concat();
    let are_totals_of = |digit: char| {
        let count = |edge: &Edge| edge.rest.matches(digit).count() as u32;
        let rows = lines.iter().filter_map(|&index| edges[index]);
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
        is_nearly_all(right.clone().count(), telling.count()) && right.into_iter().any(is_sure)
    };
    if are_totals_of('1') || are_totals_of('0') { lines } else { Vec::new() }
}

/// A number with a gap beside it that is not found between the cells.
///
/// ```text
/// [1] 0 1 0        0 1 0 | 7        3:010        0 1 0  4
/// ```
fn set_apart(edges: &Edges, _: &Hints) -> Vec<usize> {
    let is_beside_row = |edge: &&Edge| edge.number().is_some() && !is_packed_row(edge.field);
    let mark = |edge: &Edge| {
        let mark = edge.gap.trim_matches(' ').chars().next();
        let is_closer = mark
            .is_some_and(|it| "]):=>(".contains(it) && edge.gap.matches(it).count() == 1)
            || (mark.is_some_and(is_bar) && has_one_bar(edge));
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
        .filter(|edge| !has_prose(edge) && !edge.rest.is_empty());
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
fn beside_other_cells(edges: &Edges, _: &Hints) -> Vec<usize> {
    let is_beside = |edge: &Edge| {
        let is_apart = !edge.gap.is_empty() || edge.rest.is_empty();
        let is_number = edge.number().is_some() && !is_packed_row(edge.field);
        is_number && is_apart && !edge.rest.contains(char::is_numeric) && !has_prose(edge)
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
fn has_one_bar(edge: &Edge) -> bool {
    edge.gap.matches(is_bar).count() == 1
        && !edge.rest.contains(is_bar)
        && edge.reach <= edge.field.len() + 2
}

fn has_prose(edge: &Edge) -> bool {
    prose(edge.rest).next().is_some()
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
