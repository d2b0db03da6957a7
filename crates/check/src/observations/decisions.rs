//! Observations on single decisions: what the wrong ones share, and the right ones lack.

use lifeteach_assignment::Case;
use lifeteach_model::{Entry, Law, Table};
use lifeteach_reference::{Board, Border, Cell};
use lifeteach_trace::{Edges, Offset};

use super::fact::{Arrival, Fact, Observation};
use crate::compare::ComparedBoard;

/// Steps are read until there are so many decisions, which is enough for any pattern to show.
const ENOUGH_DECISIONS: usize = 50_000;

/// With fewer wrong decisions than this, they would share a row or a neighbor by chance.
const LEAST_FOR_A_PATTERN: usize = 3;

/// A pattern is worth telling if all the wrong decisions would share it by chance once in so many.
const ODDS: f64 = 50.0;

/// Cells change in clumps, so most wrong decisions are beside a change whatever their cause.
const ODDS_OF_ORDER: f64 = 1e5;

/// The places in a block that come before its middle: row by row, and column by column.
const EARLIER: [[usize; 4]; 2] = [[0, 1, 2, 3], [0, 3, 6, 1]];

/// Unset memory mostly holds large numbers or 0, so it kills this many times as often as it gives life.
const KILLED_FOR_EACH_EXTRA: usize = 5;

/// A few missing births would all be in cells that stay empty, whatever their cause.
const LEAST_FROZEN: usize = 8;

/// Ways to halve the decisions, with the fact that all the wrong ones lie in either half. A wrong sum
/// spoils both halves of each, so these point elsewhere.
const HALVES: [(Half, [Fact; 2]); 3] = [
    (|it| it.lives, [Fact::OnlyExtra, Fact::OnlyMissing]),
    (|it| it.lives == it.block[4], [Fact::OnlyUnchanged, Fact::OnlyChanged]),
    (|it| it.block[4], [Fact::OnlyOrganisms, Fact::OnlyEmptyCells]),
];
type Half = fn(&Decision) -> bool;

/// One cell of one step, near an organism or holding one afterward.
struct Decision {
    generation: usize,
    cell: Cell,
    /// The nine cells that it was decided from, in the order of [`Offset::BLOCK`].
    block: [bool; 9],
    /// Which of them the step has changed.
    changed: [bool; 9],
    /// What should have happened.
    law: Law,
    lives: bool,
    is_wrong: bool,
    /// Whether the cell is the same in all the boards after the first.
    is_frozen: bool,
}

/// The observations, the most telling first.
pub fn observe(boards: &[ComparedBoard], case: &Case) -> Vec<Observation> {
    let all = decisions(boards, case);
    let wrong: Vec<&Decision> = all.iter().filter(|decision| decision.is_wrong).collect();
    let Some(first) = wrong.first() else { return Vec::new() };
    let where_ = |fact, is_meant: &dyn Fn(&Decision) -> bool| {
        let cells: Vec<_> =
            wrong.iter().filter(|it| is_meant(it)).map(|it| (it.generation, it.cell)).collect();
        (!cells.is_empty()).then_some(Observation { fact, cells })
    };
    let shared = |fact, has: &dyn Fn(&Decision) -> bool| {
        let share = all.iter().filter(|it| has(it)).count() as f64 / all.len() as f64;
        let is_pattern = wrong.len() >= LEAST_FOR_A_PATTERN
            && share.powi(wrong.len().min(99) as i32 - 1) < 1.0 / ODDS
            && share < 0.6;
        where_(fact, has).filter(|it| is_pattern && it.cells.len() == wrong.len())
    };
    let (size, margin) = (case.size(), usize::from(case.border == Border::Infertile));
    let sides_of = |Cell { row, col }| {
        [row <= 1 + margin, row + margin >= size.rows, col <= 1 + margin, col + margin >= size.cols]
    };
    let at_edge = |cell| sides_of(cell).contains(&true);
    let sides = std::array::from_fn(|side| {
        wrong.iter().any(|it| sides_of(it.cell) == std::array::from_fn(|its| its == side))
    });
    let lines = |line_of: fn(Cell) -> usize| {
        let mut lines: Vec<usize> = wrong.iter().map(|it| line_of(it.cell)).collect();
        lines.sort_unstable();
        lines.dedup();
        lines
    };
    let (rows, cols) = (lines(|cell| cell.row), lines(|cell| cell.col));
    let is_few = |lines: &[usize]| 2 * lines.len() <= wrong.len() && lines.len() <= 4;

    // Only the first step that goes wrong counts here, since later ones may follow from any mistake.
    let is_early = |it: &Decision| it.generation == first.generation;
    let has_parents = |it: &Decision| it.block.iter().filter(|&&alive| alive).count() == 3;
    let mut early_wrong = wrong.iter().copied().filter(|it| is_early(it));
    let seem_born = early_wrong.clone().all(|it| at_edge(it.cell))
        || early_wrong.any(|it| it.law == Law::Infertile && has_parents(it));
    let from_nowhere = where_(Fact::FromNowhere, &|it| {
        it.block == [false; 9] && it.law != Law::Infertile && is_early(it)
    });
    let arrival = match (seem_born, &from_nowhere) {
        (true, None) => Arrival::Born,
        (false, None) => Arrival::Mislaid,
        (_, Some(_)) => Arrival::Unset,
    };
    let on_border = where_(Fact::OnBorder(arrival), &|it| it.law == Law::Infertile && is_early(it));
    let beside_border = shared(Fact::KilledBesideBorder, &|it| at_edge(it.cell) && !it.lives)
        .filter(|_| margin > 0 && first.generation > 1);
    let in_every_second = |is_column, line_of: fn(Cell) -> usize| {
        let is_like_first = |it: &Decision| line_of(it.cell) % 2 == line_of(first.cell) % 2;
        shared(Fact::InEverySecond { is_column }, &is_like_first)
    };
    let mostly_kills =
        wrong.iter().filter(|it| it.lives).count() * KILLED_FOR_EACH_EXTRA <= wrong.len();
    let may_be_unset = case.border != Border::Wrap
        && wrong.iter().any(|it| it.law == Law::Survival)
        && mostly_kills;
    let place = shared(Fact::AtEdge { sides, may_be_unset }, &|it| at_edge(it.cell))
        .filter(|_| rows.len() > 1 || cols.len() > 1)
        .or_else(|| {
            shared(Fact::InRows(rows.clone()), &|it| rows.contains(&it.cell.row))
                .filter(|_| is_few(&rows))
        })
        .or_else(|| {
            shared(Fact::InColumns(cols.clone()), &|it| cols.contains(&it.cell.col))
                .filter(|_| is_few(&cols))
        })
        .or_else(|| in_every_second(false, |cell| cell.row))
        .or_else(|| in_every_second(true, |cell| cell.col))
        .or_else(|| shared(Fact::OnDiagonal, &|it| it.cell.row == it.cell.col));
    let neighbor =
        Offset::BLOCK.iter().enumerate().filter(|(_, offset)| **offset != Offset::ITSELF).find_map(
            |(index, offset)| {
                shared(Fact::NeighborAlive(offset.down, offset.right), &|it| it.block[index])
            },
        );
    let after_change = [false, true].into_iter().find_map(|by_column| {
        // At an edge the order of the neighbors depends on how the border is kept.
        let inner = || all.iter().filter(|it| !at_edge(it.cell));
        let follows =
            |it: &Decision| EARLIER[usize::from(by_column)].iter().any(|&at| it.changed[at]);
        let share = inner().filter(|it| follows(it)).count() as f64 / inner().count() as f64;
        let wrong = || inner().filter(|it| it.is_wrong);
        let is_pattern = wrong().all(follows)
            && share.powi(wrong().count().min(999) as i32) < 1.0 / ODDS_OF_ORDER;
        where_(Fact::AfterChange { by_column }, &|it| !at_edge(it.cell)).filter(|_| is_pattern)
    });
    let law = shared(Fact::OneLaw(first.law), &|it| it.law == first.law)
        .filter(|_| first.law != Law::Infertile);
    let one_way = HALVES.into_iter().find_map(|(holds, [if_so, if_not])| {
        let fact = if holds(first) { if_so } else { if_not };
        where_(fact, &|it| holds(it) == holds(first))
            .filter(|it| it.cells.len() == wrong.len() && wrong.len() as f64 > ODDS.log2() + 1.0)
    });
    // A cell beside a large number stays empty for good, though the loops come to it.
    let is_beside_unset = may_be_unset && wrong.iter().all(|it| at_edge(it.cell));
    let frozen = shared(Fact::Frozen, &|it| it.is_frozen)
        .filter(|_| wrong.len() >= LEAST_FROZEN && !is_beside_unset);
    // Whether so many other decisions would hardly all be right, at the first wrong step's rate.
    let early = all.iter().filter(|it| is_early(it)).count();
    let wrong_early = wrong.iter().filter(|it| is_early(it)).count();
    let is_start_unseen = boards[0].generation > 0;
    let would_show_in = |decisions: usize| {
        let all_right = (1.0 - wrong_early as f64 / early as f64).powi(decisions as i32);
        // One mistyped cell of the start spoils as little as one decision.
        let may_be_start = is_start_unseen && first.generation == 1;
        (wrong_early >= LEAST_FOR_A_PATTERN || may_be_start) && all_right < 1.0 / ODDS
    };
    let right_steps = boards.iter().filter(|it| (1..first.generation).contains(&it.generation));
    let at_first = where_(Fact::RightAtFirst(first.generation - 1), &is_early)
        .filter(|_| would_show_in(right_steps.count() * early));
    let only_first =
        where_(Fact::OnlyFirstStep { may_be_unset: mostly_kills }, &is_early).filter(|_| {
            first.generation == 1
                && (from_nowhere.is_none() || is_start_unseen)
                && wrong_early == wrong.len()
                && would_show_in(all.len() - early)
        });
    let specific = [
        on_border,
        only_first,
        beside_border,
        frozen,
        place,
        at_first,
        neighbor,
        after_change,
        law.or(one_way),
        from_nowhere,
    ]
    .into_iter()
    .flatten();
    let mut observations: Vec<_> = specific.chain(consistency(&all)).collect();
    if observations.is_empty() {
        observations.extend(where_(Fact::SomeWrong(all.len()), &|_| true));
    }
    observations
}

/// How many ways there are to fill a cell and its eight neighbors.
const BLOCKS: usize = 1 << 9;

/// Whether the nine cells decide, and whether their sum does.
fn consistency(all: &[Decision]) -> Option<Observation> {
    let lawful = || all.iter().filter(|it| it.law != Law::Infertile);
    let unlike_pair = |key: fn(&Decision) -> usize| {
        let mut seen: [Option<&Decision>; BLOCKS] = [None; BLOCKS];
        lawful().find_map(|later| {
            let earlier = *seen[key(later)].get_or_insert(later);
            (earlier.lives != later.lives)
                .then(|| [earlier, later].map(|it| (it.generation, it.cell)).to_vec())
        })
    };
    let by_block = |it: &Decision| it.block.iter().fold(0, |bits, &it| 2 * bits + usize::from(it));
    let by_sum = |it: &Decision| {
        2 * it.block.iter().filter(|&&alive| alive).count() + usize::from(it.block[4])
    };
    let two_ways =
        unlike_pair(by_block).map(|cells| Observation { fact: Fact::DecidedTwoWays, cells });
    // A few steps may be alike by chance, so this needs many blocks that came up again.
    let mut is_met = [false; BLOCKS];
    let repeats = lawful().filter(|it| std::mem::replace(&mut is_met[by_block(it)], true)).count();
    two_ways.or_else(|| {
        let cells = unlike_pair(by_sum).filter(|_| repeats >= 100)?;
        Some(Observation { fact: Fact::DependsOnWhichNeighbors, cells })
    })
}

/// The decisions of every step that can be watched, from the first wrong one on.
fn decisions(boards: &[ComparedBoard], case: &Case) -> Vec<Decision> {
    let (size, edges, table) = (case.size(), Edges::from(case.border), Table::from(case.rule));
    let befores = [(0, &case.start)]
        .into_iter()
        .chain(boards.iter().map(|board| (board.generation, &board.placed)));
    let steps = befores.zip(boards).filter(|((before, _), after)| before + 1 == after.generation);
    let changing = Board::from_fn(size, |cell| {
        let is_alive = |board: &ComparedBoard| board.placed.is_alive(cell);
        boards.windows(2).skip(1).any(|pair| is_alive(&pair[0]) != is_alive(&pair[1]))
    });
    let mut decisions = Vec::new();
    for ((_, before), after) in steps.skip_while(|(_, after)| after.wrong.is_empty()) {
        for cell in size.cells().filter(|&cell| after.shows(cell)) {
            let block = Offset::BLOCK.map(|offset| {
                edges.source(size, cell, offset).is_some_and(|source| before.is_alive(source))
            });
            let entry = Entry::new(
                block[4],
                block.iter().filter(|&&alive| alive).count() - usize::from(block[4]),
            );
            let law = if edges.visits(size, cell) { table.law(entry) } else { Law::Infertile };
            let lives = after.placed.is_alive(cell);
            let is_wrong = lives != matches!(law, Law::Birth | Law::Survival);
            if is_wrong || lives || block != [false; 9] {
                let is_changed = |source| before.is_alive(source) != after.placed.is_alive(source);
                decisions.push(Decision {
                    changed: Offset::BLOCK
                        .map(|offset| edges.source(size, cell, offset).is_some_and(is_changed)),
                    generation: after.generation,
                    cell,
                    block,
                    law,
                    lives,
                    is_wrong,
                    is_frozen: !changing.is_alive(cell),
                });
            }
        }
        if decisions.len() >= ENOUGH_DECISIONS {
            break;
        }
    }
    decisions
}
