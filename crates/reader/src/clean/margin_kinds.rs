//! The kinds of field that stand beside rows. Each finds the lines that have it.

use std::ops::RangeInclusive;

use super::edge::{Edge, FieldKind};
use crate::hints::Hints;
use crate::symbol::{has_prose, is_bar, is_filler, is_packed_row, may_be_cells};
use crate::tally::{commonest, weights};
use crate::text::Side;
use crate::thresholds::{LEAST_SIDE, MAX_STEP, is_most};

/// The votes for a field that one vote against it outweighs. Cells often pass for totals by chance,
/// and three sums in a column of four for a count.
const AGAINST_A_TOTAL: usize = 8;
const AGAINST_A_COUNT: usize = 3;

/// R and pandas widen a column by a blank where its heading grows from 9 to 10. That gives a gap of
/// at least so many blanks, where the other cells have one less.
const WIDENED_GAP: usize = 3;

/// The field at one end of each line.
pub type Edges<'a> = [Option<Edge<'a>>];

/// A field that is known by itself: a time, an index in brackets, or a total with its name.
///
/// ```text
/// [10:15:07.042] . X .        [1] 0 1 0        .X. (1 alive)
/// ```
pub fn labels(edges: &Edges, _: &Hints) -> Vec<usize> {
    // A cell in brackets would be spaced as the others are, and have more than one beside it, unless
    // it ends a wrapped row: `[0] |`.
    let is_sure = |edge: &&Edge| {
        edge.side == Side::Left
            && edge.number().is_some()
            && edge.outside == "["
            && edge.gap.starts_with("] ")
            && (!edge.gap.starts_with("] [") || !edge.rest.contains("] ["))
            && !is_packed_row(edge.field)
            && !(edge.rest.is_empty() && edge.has_one_bar())
    };
    // The same label may stand before a short line, or a row of blanks that was stripped.
    let first = edges.iter().flatten().find(is_sure);
    let is_like_first = |edge: &Edge| {
        first.is_some_and(|first| {
            (first.outside, first.field, first.mark()) == (edge.outside, edge.field, edge.mark())
        })
    };
    let is_label =
        |edge: &Edge| edge.kind == FieldKind::Label || is_sure(&edge) || is_like_first(edge);
    (0..edges.len()).filter(|&index| edges[index].as_ref().is_some_and(is_label)).collect()
}

/// The same word beside row after row. Its first letter is enough, as in `1 cell`, `2 cells`.
///
/// ```text
/// row: 0 1 0        INFO:root:.X.        r1 .X.        .X. 1 alive
/// ```
pub fn tags(edges: &Edges, _: &Hints) -> Vec<usize> {
    let is_tag = |edge: &Edge| {
        let may_be_cells = may_be_cells(edge.field);
        match edge.field.chars().count() {
            1 => {
                edge.gap.contains('=')
                    || (edge.gap.is_empty() && edge.is_beside_digit() && !may_be_cells)
            }
            _ if ["alive", "live"].contains(&edge.field) && edge.is_beside_digit() => true,
            _ if edge.rest.contains(edge.field) => false,
            // `DDAD` is a row, but `ms` and `PM` are too short for one.
            2 => !may_be_cells,
            _ => has_prose(edge.field),
        }
    };
    let initial = |edge: &Edge| {
        let initial = edge.field.chars().next().map(u32::from);
        initial.filter(|_| edge.kind == FieldKind::Word && is_tag(edge))
    };
    // Boards of one line each have a heading or a count every few lines.
    let are_counts = |run: &Vec<usize>| {
        run[1] > run[0] + 1 && run.iter().all(|&at| edges[at].is_some_and(|it| it.is_count()))
    };
    // Before a row of blanks, the tag is all that shows. A word that is always alone is a heading.
    let is_beside_row = |&&at: &&usize| edges[at].is_some_and(|edge| !edge.is_bare());
    let mut runs = runs(edges, &initial);
    runs.retain(|run| run.iter().filter(is_beside_row).count() >= LEAST_SIDE);
    if runs.iter().all(are_counts) { Vec::new() } else { runs.concat() }
}

/// One number beside all the rows of a board, and the next beside those of the next.
///
/// ```text
/// 1 0 1 0
/// 1 0 1 0
/// 2 0 0 0
/// ```
pub fn generations(edges: &Edges, _: &Hints) -> Vec<usize> {
    let runs = runs(edges, &|edge| edge.number().filter(|_| !edge.gap.is_empty()));
    let numbers: Vec<u32> = runs.iter().filter_map(|run| edges[run[0]]?.number()).collect();
    // Cells may go from 0 to 1, but not on to 2.
    let counts_up = numbers.windows(2).all(|pair| pair[1] == pair[0] + 1);
    let is_count = counts_up && numbers.len() > 1 && numbers.last() > Some(&1);
    // Boards are of one height, and a column of sums that happens to count up is not.
    let is_count = is_count && commonest(runs.iter().map(Vec::len)).is_some_and(|it| it.1 > 1);
    // Nor do cells count the rows, as the next field does in `8,0,...` and `8,1,...`.
    let next = |&at: &usize| Edge::of(edges[at]?.rest, Side::Left)?.number();
    let has_row_numbers = |run: &Vec<usize>| {
        let first = next(&run[0]).filter(|&first| first <= 1);
        first.is_some_and(|first| run.iter().zip(first..).all(|(at, row)| next(at) == Some(row)))
            && edges[run[0]].is_some_and(|edge| edge.side == Side::Left)
    };
    let is_count = is_count || counts_up && runs.iter().all(has_row_numbers);
    if is_count { unless_by_chance(edges, &runs.concat()) } else { Vec::new() }
}

/// The number of organisms in a row where those are 1s, 0s, 255s or ages.
///
/// ```text
/// 0 1 1 2
/// 0 1 0 1
/// ```
pub fn totals(edges: &Edges, hints: &Hints) -> Vec<usize> {
    let lines = numbers(edges, &|edge| edge.word.is_none() && !edge.gap.is_empty());
    if !varies(edges, &lines) {
        return Vec::new();
    }
    let of_digits = |digits: RangeInclusive<u8>| {
        let is_organism = |byte: u8| u32::from(digits.contains(&byte));
        let count = |edge: &Edge| edge.rest.bytes().map(is_organism).sum::<u32>();
        let vote = |edge: &Edge| {
            let (total, count) = (edge.number()?, count(edge));
            (!edge.is_bare() && total + count > 0).then_some(total == count)
        };
        // A last column of cells may be just like totals of 0 and 1.
        let is_sure = |edge: Edge| {
            let words = || edge.rest.split(is_filler).filter(|word| !word.is_empty());
            let cells = [words().count(), words().flat_map(str::chars).count()];
            let is_surplus = edge.side == Side::Right
                && hints.size().is_some_and(|size| cells.contains(&size.cols));
            let inner = edge.rest.trim_matches(is_filler);
            let is_own_gap =
                edge.gap.trim().is_empty() && inner.split(|c| c != ' ').all(|gap| gap != edge.gap);
            let is_apart = edge.gap.ends_with(' ') && (!inner.contains(' ') || is_own_gap);
            vote(&edge) == Some(true) && (count(&edge) > 1 || is_surplus || is_apart)
        };
        let lines = elected(edges, &lines, AGAINST_A_TOTAL, &|at| vote(edges[at].as_ref()?));
        let rows = || lines.iter().filter_map(|&index| edges[index]);
        // Beside empty cells of another symbol, a column of both 0s and 1s cannot be cells.
        let has_third_symbol = || rows().all(|it| it.rest.split(is_filler).any(|word| word == "."));
        (varies(edges, &lines) && (rows().any(is_sure) || has_third_symbol())).then_some(lines)
    };
    let ages =
        hints.empty_cell_for_ages().map(|it| if it == "0" { b'1'..=b'9' } else { b'0'..=b'9' });
    let mut organisms = ages.into_iter().chain([b'1', b'0', b'2'].map(|digit| digit..=digit));
    organisms.find_map(of_digits).unwrap_or_default()
}

/// A number with a gap beside it that is not found between the cells.
///
/// ```text
/// [1] 0 1 0        0 1 0 | 7        3:010        0 1 0  4
/// ```
pub fn set_apart(edges: &Edges, _: &Hints) -> Vec<usize> {
    let is_apart = |edge: &Edge| {
        // The brackets of `[1] [0][1][0]` recur, but not with the blank between them.
        let is_closed = edge.mark().is_some_and(|mark| match mark {
            ']' | ')' | ':' | '=' | '>' | '(' => {
                edge.gap.matches(mark).count() == 1 || edge.gap.starts_with("] ")
            }
            _ => is_bar(mark) && edge.has_one_bar(),
        });
        let has_digits = || edge.rest.matches(char::is_numeric).nth(LEAST_SIDE - 1).is_some();
        let is_widened = edge.side == Side::Right
            && edge.gap.len() >= WIDENED_GAP
            && edge.gap.trim_start_matches(' ').is_empty();
        let gap = &edge.gap[usize::from(is_widened)..];
        let recurs = || match gap.contains(['[', ']']) {
            // The brackets of the organism `[]` are no gap.
            true => edge.rest.split("[]").any(|cells| cells.contains(gap)),
            false => {
                edge.rest.trim_ascii().as_bytes().windows(gap.len()).any(|it| it == gap.as_bytes())
            }
        };

        // Two short numbers are a cell and its index, or the end of a wrapped row: `12: 0`, `0 | 1`.
        let is_pair = || {
            edge.is_count()
                && edge.gap.len() <= " | ".len()
                && !is_packed_row(edge.rest.trim_matches(is_filler))
        };
        !recurs() && (is_closed || has_digits()) && !is_pair()
    };
    // The number of `t=3` is its heading's.
    let lines = numbers(edges, &|edge| {
        !edge.gap.is_empty() && !edge.is_bare() && edge.word != Some(edge.rest)
    });
    let lines = elected(edges, &lines, 1, &|index| edges[index].as_ref().map(is_apart));
    if is_drawn(edges, &lines) { lines } else { Vec::new() }
}

/// A number that varies, beside cells that are not numbers.
///
/// ```text
///   X X    2
///    X     1
/// ```
pub fn beside_other_cells(edges: &Edges, hints: &Hints) -> Vec<usize> {
    let has_more = |edge: &Edge| edge.rest.contains(char::is_numeric);
    let is_beside = |edge: &Edge| {
        edge.word.is_none() && (!edge.gap.is_empty() || edge.rest.is_empty()) && !has_more(edge)
    };
    let lines = numbers(edges, &is_beside);
    // Nothing varies beside an empty board of blanks.
    let are_zeros =
        hints.names_blank() && lines.iter().all(|&at| edges[at].is_some_and(|it| it.field == "0"));
    if varies(edges, &lines) && is_drawn(edges, &lines) || are_zeros { lines } else { Vec::new() }
}

/// The `lines` whose look few other lines with a number have. A column of sums may count up for a
/// while too, but most lines that look like its own do not.
///
/// ```text
/// 0 1 1
/// 1 2 1
/// 2 3 2        three rows of a table, and no row numbers
/// 1 1 0
/// ```
pub fn unless_by_chance(edges: &Edges, lines: &[usize]) -> Vec<usize> {
    let mut is_found = vec![false; edges.len()];
    lines.iter().for_each(|&index| is_found[index] = true);
    let is_rival = |edge: Edge| {
        edge.number().is_some() && edge.word.is_none() && !edge.rest.is_empty() && !edge.is_row()
    };
    let voters = (0..edges.len()).filter(|&at| is_found[at] || edges[at].is_some_and(is_rival));
    let mut lines =
        elected(edges, &voters.collect::<Vec<_>>(), AGAINST_A_COUNT, &|at| Some(is_found[at]));
    lines.retain(|&index| is_found[index]);
    lines
}

/// The lines that go with those of their look, which vote on whether they have a field. A vote
/// against it counts `against` times. So tables of sums neither lose a column nor outvote the rows.
///
/// ```text
/// 0 1 1 2        four numbers, all for totals
/// 0 1 1          three numbers, of which only a few lines are for totals
/// ```
fn elected(
    edges: &Edges,
    lines: &[usize],
    against: usize,
    vote: &dyn Fn(usize) -> Option<bool>,
) -> Vec<usize> {
    let votes: Vec<Option<bool>> = lines.iter().map(|&index| vote(index)).collect();
    if !votes.contains(&Some(true)) {
        return Vec::new();
    }
    let looks: Vec<usize> = lines.iter().map(|&at| edges[at].as_ref().map_or(0, look)).collect();
    let [pro, contra] = [true, false].map(|side| {
        weights(looks.iter().zip(&votes).map(|(&look, &it)| (look, usize::from(it == Some(side)))))
    });
    let is_for = |look: &usize| {
        let at = pro.partition_point(|(other, _)| other < look);
        contra[at].1 == 0 || pro[at].1 > contra[at].1 * against
    };
    let kept = || (0..lines.len()).filter(|&at| is_for(&looks[at]));
    let is_carried = kept().any(|at| votes[at] == Some(true));
    kept().filter(|_| is_carried).map(|at| lines[at]).collect()
}

/// How many more digits a line has, and whether it has anything else. Among dots all its symbols
/// count, since the digits may be ages.
///
/// ```text
/// 0 1 1 2        . 2 . 1        | X X | 2
/// three digits   three symbols  no digit, and something else
/// ```
fn look(edge: &Edge) -> usize {
    let has_dots = edge.rest.contains('.');
    let cells =
        edge.rest.chars().filter(|&c| c.is_ascii_digit() || has_dots && !is_filler(c)).count();
    let has_others = edge.rest.bytes().any(|byte| !byte.is_ascii_digit() && byte != b' ');
    2 * cells + usize::from(edge.mark().is_some() || has_others)
}

/// The lines, in runs, that have a number which is not a packed row.
///
/// ```text
/// .X.  1
/// 010          left out
/// ```
fn numbers(edges: &Edges, is_wanted: &dyn Fn(&Edge) -> bool) -> Vec<usize> {
    let is_number = |edge: &Edge| edge.number().is_some() && !edge.is_row();
    let mut lines = runs(edges, &|edge| (is_number(edge) && is_wanted(edge)).then_some(0)).concat();
    // A number by itself is a heading, unless it stands just where those of the rows do.
    let distance = |edge: &Edge| edge.gap.len() + edge.rest.chars().count();
    let rows = || lines.iter().filter_map(|&index| edges[index]);
    if rows().any(|edge| edge.is_bare()) {
        let beside_cells = rows().filter(|edge| !edge.is_bare());
        let usual =
            commonest(beside_cells.map(|edge| distance(&edge))).map_or(0, |(usual, _)| usual);
        lines.retain(|&at| edges[at].is_some_and(|it| !it.is_bare() || distance(&it) + 1 >= usual));
    }
    // Two values that vary while nothing else does are the cells themselves: `row: 0`, `row: 1`.
    let rows = || lines.iter().filter_map(|&index| edges[index]);
    let changes = || rows().zip(rows().skip(1)).filter(|(a, b)| a.field != b.field);
    let alone = changes().filter(|(a, b)| a.rest == b.rest).count();
    if is_most(alone, changes().count()) && weights(rows().map(|edge| (edge.field, 1))).len() == 2 {
        lines.clear();
    }
    lines
}

/// The lines that follow one another with one key, in runs that are long enough. Numbers also have
/// the same things around them.
fn runs(edges: &Edges, key: &dyn Fn(&Edge) -> Option<u32>) -> Vec<Vec<usize>> {
    let keyed = edges.iter().enumerate().filter_map(|(index, edge)| {
        let edge = edge.as_ref()?;
        Some((index, (key(edge)?, edge.number().map(|_| (edge.outside, edge.word)))))
    });
    let keyed: Vec<_> = keyed.collect();
    keyed
        .chunk_by(|(above, a), (below, b)| below - above <= MAX_STEP && a == b)
        .filter(|run| run.len() >= LEAST_SIDE)
        .map(|run| run.iter().map(|&(index, _)| index).collect())
        .collect()
}

fn varies(edges: &Edges, lines: &[usize]) -> bool {
    let field = |index: usize| edges[index].map(|edge| edge.field);
    lines.iter().any(|&index| field(index) != field(lines[0]))
}

/// Whether any of these lines has something that may be cells.
fn is_drawn(edges: &Edges, lines: &[usize]) -> bool {
    lines.iter().any(|&index| edges[index].is_some_and(|edge| !edge.rest.is_empty()))
}
