//! A few lines of pseudocode, true to the method that is run and in no language.

mod pass;

use lifeteach_reference::Board;
use lifeteach_trace::cursor::{Cursor, Stage};
use lifeteach_trace::{Counter, Run};

use self::pass::{Job, PRINT, SWAP, pass};
use super::view::CodeLine;

/// The code of `run`, at the cursor's step.
pub fn gathering(cursor: &Cursor, run: &Run) -> Vec<CodeLine> {
    let (stage, generation, size) = (cursor.stage(), cursor.generation(), run.size());
    if generation == 0 {
        return start(run.start(), cursor.run().start(), stage);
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
        mistaken: ![SWAP, PRINT].contains(&text.as_str())
            && !right_lines.iter().any(|(_, right)| *right == text),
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

fn start(start: &Board, right: &Board, stage: Stage) -> Vec<CodeLine> {
    let set = match start {
        _ if start == right => "set the start cells on board",
        // An output cannot tell which of the two a program does.
        _ if *start == right.transposed() => "set (or print) the start as (col,row)",
        _ => "set other start cells on board",
    };
    let mut code =
        lines(&["empty the board", set, PRINT], if stage == Stage::Given { 1 } else { 2 });
    code[1].mistaken = start != right;
    code
}

fn lines(texts: &[&str], current: usize) -> Vec<CodeLine> {
    let line = |(index, text): (usize, &&str)| CodeLine {
        text: (*text).to_owned(),
        current: index == current,
        mistaken: false,
    };
    texts.iter().enumerate().map(line).collect()
}
