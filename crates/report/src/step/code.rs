//! A few lines of pseudocode, true to the method that is run and in no language.

use lifeteach_reference::Size;
use lifeteach_trace::cursor::{Cursor, Stage};
use lifeteach_trace::{Addends, Beyond, Counter, Handover, Method, Offset, Restart, Run, Stale};

use super::narration::direction;
use super::view::CodeLine;

/// What a line does, which decides when it is the current one.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Job {
    Loop,
    Reset,
    Add,
    Decide,
    HandOver,
    Remark,
}

/// The code of `run`, at the cursor's step.
pub fn gathering(cursor: &Cursor, run: &Run) -> Vec<CodeLine> {
    let (stage, generation, size) = (cursor.stage(), cursor.generation(), run.size());
    if generation == 0 {
        let mistaken = run.start() != cursor.run().start();
        let set = if mistaken {
            "set other start cells on board"
        } else {
            "set the start cells on board"
        };
        let mut code = lines(
            &["empty the board", set, "print board"],
            if stage == Stage::Given { 1 } else { 2 },
        );
        code[1].mistaken = mistaken;
        return code;
    }
    let (method, right) = (run.method(), cursor.run().method());
    let visits = cursor.cell().is_some_and(|cell| method.edges.visits(size, cell));
    let job = match stage {
        Stage::HandOver => Job::HandOver,
        _ if !visits => Job::Loop,
        Stage::Begin if method.counter == Counter::EachCell => Job::Reset,
        Stage::Begin => Job::Loop,
        Stage::Add(_) => Job::Add,
        _ => Job::Decide,
    };
    // Another order of cells is no mistake, so the right code is written in the same order.
    let mut reordered = *right;
    reordered.scan = method.scan;
    let right_lines = pass(&reordered, right, size, generation);
    let line = |(its_job, text): (Job, String)| CodeLine {
        current: its_job == job,
        mistaken: !right_lines.iter().any(|(_, right)| *right == text),
        text,
    };
    pass(method, right, size, generation).into_iter().map(line).collect()
}

/// The article's code, at this stage.
pub fn scattering(stage: Stage) -> Vec<CodeLine> {
    let texts = [
        "clear counts; for each organism:",
        "  add 1 to each count around it",
        "for each cell:",
        "  new[cell] = laws(board[cell], count)",
        "copy new to board, and print it",
    ];
    let current = match stage {
        Stage::Pick => 0,
        Stage::Spread(_) => 1,
        Stage::HandOver => 4,
        _ => 3,
    };
    lines(&texts, current)
}

fn lines(texts: &[&str], current: usize) -> Vec<CodeLine> {
    let line = |(index, text): (usize, &&str)| CodeLine {
        text: (*text).to_owned(),
        current: index == current,
        mistaken: false,
    };
    texts.iter().enumerate().map(line).collect()
}

/// One pass over the board.
fn pass(method: &Method, right: &Method, size: Size, generation: usize) -> Vec<(Job, String)> {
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
    match method.counter {
        Counter::EachCell => code.push((Job::Reset, "  sum = 0".to_owned())),
        Counter::EachLine => code.push((Job::Remark, format!("  if a {line} begins: sum = 0"))),
        _ => {}
    }
    code.push((Job::Add, format!("  add {} on board to sum", terms(method.addends))));
    code.extend(remarks(method).map(|remark| (Job::Remark, format!("    ({remark})"))));
    let target = match method.handover {
        _ if in_place => "board[cell]",
        Handover::Transposed => "new[col,row]",
        _ => "new[cell]",
    };
    let laws = if method.table == right.table { "laws" } else { "other_laws" };
    let own = if method.reads_state_from_work_array() { "new" } else { "board" };
    code.push((Job::Decide, format!("  {target} = {laws}({own}[cell], sum)")));
    code.extend(unwritten(method).map(|cases| (Job::Decide, format!("    ({cases})"))));
    if by_line {
        code.push((Job::Remark, format!("  if a {line} ends: copy it to board")));
    }
    code.extend(handover(method, in_place || by_line).map(|text| (Job::HandOver, text.to_owned())));
    code
}

fn cells(method: &Method, size: Size) -> String {
    let scan = method.scan;
    let order = [
        if scan.by_column { "by columns" } else { "by rows" },
        if scan.upward { ", up" } else { "" },
        if scan.leftward { ", leftward" } else { "" },
    ];
    let cells = match method.edges.sides.map(|side| side.skipped) {
        [0, 0, 0, 0] => "each cell".to_owned(),
        [1, 1, 1, 1] => "each inner cell".to_owned(),
        _ => {
            let (rows, cols) = method.edges.visited(size);
            let (last_row, last_col) = (rows.end.saturating_sub(1), cols.end.saturating_sub(1));
            format!("({},{}) to ({last_row},{last_col})", rows.start, cols.start)
        }
    };
    format!("for {cells}, {}:", order.concat())
}

fn terms(addends: Addends) -> String {
    match addends.terms().count() {
        _ if addends == Addends::NEIGHBORS => "each neighbor".to_owned(),
        _ if addends == Addends::NEIGHBORS.with(Offset::ITSELF, 1) => "all 9 cells".to_owned(),
        terms => crate::words::count(terms, "term"),
    }
}

/// How the sum differs from eight neighbors with nothing past the edge.
fn remarks(method: &Method) -> impl Iterator<Item = String> {
    let addends = method.addends;
    let added = |times: fn(u8) -> bool| {
        let places = Offset::neighbors().filter(|&offset| times(addends.times(offset)));
        Some(places.map(direction).collect::<Vec<_>>()).filter(|places| !places.is_empty())
    };
    let left_out = added(|times| times == 0).map(|places| match places.len() {
        1 | 2 => format!("no {}", places.join(", no ")),
        many => format!("{many} neighbors are left out"),
    });
    let repeated = added(|times| times > 1).map(|places| format!("{} again", places.join(", ")));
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
    [left_out, repeated, itself].into_iter().flatten().chain(edges)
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
        _ if already_on_board => "print board",
        Handover::InPlaceLater => "make board and new one array; print",
        Handover::NeverCopied => "print board (new is never copied)",
        Handover::AlwaysFromStart => "print new (it is never copied)",
        Handover::Wiped => "new is lost; print an empty board",
        Handover::StaleWork { swapped: true, .. } => "swap new and board, and print",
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
