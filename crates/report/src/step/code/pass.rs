//! The pseudocode of one pass over the board. No line is longer than 38 characters.

use lifeteach_reference::Size;
use lifeteach_trace::{Addends, Beyond, Counter, Handover, Method, Offset, Restart, Stale};

use crate::step::narration::direction;
use crate::words::{count, list};

// These two lines are not in the right program, but neither is a mistake in itself.
pub const SWAP: &str = "swap new and board, and print";
pub const PRINT: &str = "print board";

/// What a line does, which decides when it is the current one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Job {
    Loop,
    Reset,
    Add,
    Decide,
    HandOver,
    Remark,
}

/// The lines of `method` as it makes `generation`.
pub fn pass(method: &Method, right: &Method, size: Size, generation: usize) -> Vec<(Job, String)> {
    let line = if method.scan.by_column { "column" } else { "row" };
    let by_line = method.handover == Handover::LineByLine;
    let in_place = method.changes_board_early(generation) && !by_line;
    let mut code = Vec::new();
    match method.counter {
        Counter::EachGeneration => code.push((Job::Remark, "sum = 0, only here".to_owned())),
        Counter::Once => code.push((Job::Remark, "(sum is never set back to 0)".to_owned())),
        _ => {}
    }
    code.push((Job::Loop, cells(method, size)));
    let backward = [(method.scan.upward, "upward"), (method.scan.leftward, "leftward")];
    let backward = list(backward.into_iter().filter_map(|(is, way)| is.then_some(way)), "and");
    code.extend((!backward.is_empty()).then(|| (Job::Remark, format!("    (going {backward})"))));
    match method.counter {
        Counter::EachCell => code.push((Job::Reset, "  sum = 0".to_owned())),
        Counter::EachLine => code.push((Job::Remark, format!("  if a {line} begins: sum = 0"))),
        _ => {}
    }
    code.push((Job::Add, format!("  add {} on board to sum", terms(method.addends))));
    code.extend(remarks(method).map(|remark| (Job::Remark, format!("    ({remark})"))));
    let (target, own) = match method.handover {
        _ if in_place => ("board[cell]", "board[cell]"),
        _ if method.reads_state_from_work_array() => ("new[cell]", "new[cell]"),
        Handover::Transposed => ("new[j,i]", "board[i,j]"),
        _ => ("new[cell]", "board[cell]"),
    };
    code.push((Job::Decide, format!("  {target} = laws({own}, sum)")));
    if method.table != right.table {
        code.push((Job::Decide, "    (deciding some cases wrongly)".to_owned()));
    }
    code.extend(unwritten(method).map(|cases| (Job::Decide, format!("    ({cases})"))));
    if by_line {
        code.push((Job::Remark, format!("  if a {line} ends: copy it to board")));
    }
    code.extend(handover(method, in_place || by_line).map(|text| (Job::HandOver, text.to_owned())));
    code
}

fn cells(method: &Method, size: Size) -> String {
    let order = if method.scan.by_column { "columns" } else { "rows" };
    let cells = match method.edges.sides.map(|side| side.skipped) {
        [0, 0, 0, 0] => "each cell".to_owned(),
        [1, 1, 1, 1] => "each inner cell".to_owned(),
        _ => {
            let (rows, cols) = method.edges.visited(size);
            let (last_row, last_col) = (rows.end.saturating_sub(1), cols.end.saturating_sub(1));
            format!("({},{}) to ({last_row},{last_col})", rows.start, cols.start)
        }
    };
    format!("for {cells}, by {order}:")
}

fn terms(addends: Addends) -> String {
    match addends.terms().count() {
        _ if addends == Addends::NEIGHBORS => "each neighbor".to_owned(),
        _ if addends == Addends::NEIGHBORS.with(Offset::ITSELF, 1) => "all 9 cells".to_owned(),
        terms => count(terms, "term"),
    }
}

/// How the sum differs from eight neighbors with nothing past the edge.
fn remarks(method: &Method) -> impl Iterator<Item = String> {
    let addends = method.addends;
    let left_out = Offset::neighbors().filter(|&offset| addends.times(offset) == 0).count();
    let typos = Offset::neighbors().filter_map(move |offset| match addends.times(offset) {
        0 if left_out <= 2 => Some(format!("not the one {}", direction(offset))),
        0 | 1 => None,
        _ => Some(format!("the one {} again", direction(offset))),
    });
    let many = (left_out > 2).then(|| format!("{left_out} neighbors are left out"));
    let itself = (addends.times(Offset::ITSELF) > 0).then(|| "the cell itself too".to_owned());
    let edges = [
        (Beyond::Wraps, "wrapping around"),
        (Beyond::Repeats, "repeating"),
        (Beyond::Blind, "never reading"),
    ];
    let sides = method.edges.sides;
    let edges = edges.into_iter().filter_map(move |(beyond, does)| {
        let count = sides.iter().filter(|side| side.beyond == beyond).count();
        (count > 0).then(|| format!("{does} {}", if count == 4 { "the edges" } else { "an edge" }))
    });
    typos.chain(many).chain(itself).chain(edges)
}

fn unwritten(method: &Method) -> Option<&'static str> {
    let Handover::StaleWork { stale, .. } = method.handover else { return None };
    match stale {
        Stale::OnlyOrganismsWritten => Some("only if it lives"),
        Stale::StaysEmptyUnwritten => Some("unless it stays empty"),
        Stale::SurvivalUnwritten => Some("unless it survives"),
        Stale::OnlyChangesWritten => Some("only if it is born or dies"),
        _ => None,
    }
}

fn handover(method: &Method, already_on_board: bool) -> impl Iterator<Item = &'static str> {
    let handover = match method.handover {
        _ if already_on_board => PRINT,
        Handover::InPlaceLater => "make board and new one array; print",
        Handover::NeverCopied => "print board (new is never copied)",
        Handover::AlwaysFromStart => "print new (it is never copied)",
        Handover::Wiped => "new is lost; print an empty board",
        Handover::StaleWork { swapped: true, .. } => SWAP,
        _ => "copy new to board, and print it",
    };
    let lines = [
        (method.restart == Restart::BeforePrinting).then_some("set the start cells again"),
        Some(handover),
        method.stale_picture.then_some("  (on top of the last picture)"),
        (method.restart == Restart::AfterPrinting).then_some("set the start cells again"),
    ];
    lines.into_iter().flatten()
}
