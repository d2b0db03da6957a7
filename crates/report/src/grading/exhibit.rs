//! One mistake, shown by one output in the way that suits it.

use std::collections::{BTreeMap, BTreeSet};

use lifeteach_check::{Findings, Mistake};
use lifeteach_reference::{Board, Cell};
use serde::Serialize;

use super::replay::{MOST_SHOWN, Replay};
use crate::view::{Grid, Mark};
use crate::words::count;

/// The fewest generations in a row, all printed alike, that are drawn as one tile.
const SHORTEST_SPAN: usize = 15;

/// What the overview draws for a mistake.
#[derive(Debug, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Exhibit {
    /// Cells differ, so the boards are stepped through.
    Replay(Box<Replay>),
    /// The fault is in which generations are printed.
    Timeline {
        /// A sentence on the whole.
        caption: String,
        /// In order of generation.
        tiles: Vec<Tile>,
    },
    /// The fault is in how each board is printed.
    Pair {
        /// A sentence on the whole.
        caption: String,
        /// One board as printed, and as it should be.
        boards: Box<[Grid; 2]>,
        /// What a cell that is marked absent stands for, if there is one.
        absent: Option<&'static str>,
    },
}

/// One generation, or a span of them.
#[derive(Debug, Serialize)]
pub struct Tile {
    generations: String,
    /// `right`, `missing` or `extra`.
    state: &'static str,
    /// What is amiss, or nothing.
    remark: String,
}

impl Exhibit {
    /// `None` where the output has nothing to show.
    pub fn of(findings: &Findings, mistake: Mistake) -> Option<Self> {
        let replay = || Replay::of(findings, "printed").map(|replay| Self::Replay(replay.into()));
        match mistake {
            Mistake::WrongBoardCount | Mistake::MissingStart => timeline(findings).or_else(replay),
            Mistake::WrongSize => sizes(findings).or_else(replay),
            Mistake::UnsetPrintArray => unset_cells(findings).or_else(replay),
            _ => replay().or_else(|| timeline(findings)).or_else(|| sizes(findings)),
        }
    }
}

fn timeline(findings: &Findings) -> Option<Exhibit> {
    let due = BTreeSet::from_iter(findings.case.printed_generations());
    let mut times: BTreeMap<usize, usize> = due.iter().map(|&generation| (generation, 0)).collect();
    for board in &findings.boards {
        *times.entry(board.generation).or_default() += 1;
    }
    let judge = |(generation, times): (usize, usize)| match (times, due.contains(&generation)) {
        (0, _) => (generation, "missing", "missing".to_owned()),
        (_, false) => (generation, "extra", "not asked for".to_owned()),
        (1, _) => (generation, "right", String::new()),
        _ => (generation, "extra", count(times, "time")),
    };
    let judged: Vec<_> = times.into_iter().map(judge).collect();
    let mut tiles = Vec::new();
    for run in judged.chunk_by(|one, next| one.0 + 1 == next.0 && one.2 == next.2) {
        let tile = |generations| Tile { generations, state: run[0].1, remark: run[0].2.clone() };
        if run.len() >= SHORTEST_SPAN {
            tiles.push(tile(format!("{} to {}", run[0].0, run[run.len() - 1].0)));
        } else {
            tiles.extend(run.iter().map(|(generation, ..)| tile(generation.to_string())));
        }
    }
    let caption = format!(
        "{} printed, and {} asked for. By generation:",
        count(findings.boards.len(), "board"),
        due.len()
    );
    tiles.iter().any(|tile| tile.state != "right").then_some(Exhibit::Timeline { caption, tiles })
}

fn sizes(findings: &Findings) -> Option<Exhibit> {
    let first = findings.boards.first()?;
    let (printed, expected) = (&first.printed.board, &first.expected);
    // Of a large board, it is the last rows and columns whose numbers show the size.
    let grid = |board: &Board, whose| {
        let size = board.size();
        let mark = |cell| Mark::of(board.is_alive(cell));
        Grid::part(
            size,
            MOST_SHOWN,
            Cell::new(size.rows, size.cols),
            format!("{whose}, {size}"),
            mark,
        )
    };
    (printed.size() != expected.size()).then(|| Exhibit::Pair {
        caption: format!("Generation {}, at the size that each has:", first.generation),
        boards: Box::new([grid(printed, "printed"), grid(expected, "expected")]),
        absent: None,
    })
}

fn unset_cells(findings: &Findings) -> Option<Exhibit> {
    let board = findings.boards.iter().find(|board| !board.printed.unset.is_empty())?;
    let (printed, unset) = (&board.printed.board, &board.printed.unset);
    let grid = |board: &Board, caption: &str, unset: &[Cell], around| {
        let mark = |cell| match unset.binary_search(&cell) {
            Ok(_) => Mark::Absent,
            Err(_) => Mark::of(board.is_alive(cell)),
        };
        Grid::part(board.size(), MOST_SHOWN, around, caption.to_owned(), mark)
    };
    let boards = [
        grid(printed, "printed", unset, unset[0]),
        grid(&board.expected, "expected", &[], unset[0]),
    ];
    Some(Exhibit::Pair {
        caption: format!(
            "Generation {}: {} never set",
            board.generation,
            count(unset.len(), "cell")
        ),
        boards: Box::new(boards),
        absent: Some("printed as neither symbol"),
    })
}
