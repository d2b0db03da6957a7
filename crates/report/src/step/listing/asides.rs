//! What a program does that none of its lines shows: its start, its laws and its edges.

use lifeteach_model::{Beyond, Edges, Entry, Line, Part, Program, Statement, Table};
use lifeteach_reference::Border;
use lifeteach_trace::Run;

use crate::laws::neighbors;
use crate::words::list;

/// A text for the program, and the right program's if that is mistaken.
type Aside = (String, Option<String>);

/// The first line of a program whose start is not the `right` one.
pub fn other_start(run: &Run, right: &Run) -> &'static str {
    // An output cannot tell which of the two a program does.
    if run.replay().start == right.replay().start.transposed() {
        "set (or print) the start as (col,row)"
    } else {
        "set other start cells on board"
    }
}

/// The laws, unless they are the right ones.
pub fn laws(program: &Program, right: &Program) -> Option<Aside> {
    let differs = |alive| {
        Entry::all().any(|entry| {
            entry.alive == alive && program.table.lives(entry) != right.table.lives(entry)
        })
    };
    let states: Vec<bool> = [false, true].into_iter().filter(|&alive| differs(alive)).collect();
    let text = |table| {
        let laws: Vec<String> = states.iter().map(|&alive| law(table, alive)).collect();
        format!("({})", laws.join("; "))
    };
    (!states.is_empty()).then(|| (text(program.table), Some(text(right.table))))
}

/// What lies past the edge, unless that is nothing and should be.
pub fn edges(program: &Program, right: &Program) -> Option<Aside> {
    let fills_ring =
        |line: &Line| line.part == Part::Sum && matches!(line.right, Statement::Write(..));
    if program.edges == Edges::Sides([Beyond::Spare; 4]) && program.lines().iter().any(fills_ring) {
        return Some(("(past the edge: a ring of spare cells)".to_owned(), None));
    }
    // What a language does with a subscript off the array is no mistake beside a slip in a line.
    let is_language = program.edges == right.edges
        && program.lines().iter().any(|line| line.statement != line.right);
    let edges = program.edges_of_sum();
    let is_mistaken = edges != right.edges && !is_language;
    (is_mistaken || edges != Border::Dead.into()).then(|| {
        (past_edge(edges, right.edges), is_mistaken.then(|| past_edge(right.edges, right.edges)))
    })
}

fn law(table: Table, alive: bool) -> String {
    let lives = |&sum: &usize| table.lives(Entry::new(alive, sum));
    let sums: Vec<usize> = (0..Entry::OVER_EIGHT).filter(lives).collect();
    let name = if alive { "survival" } else { "birth" };
    let over = if lives(&Entry::OVER_EIGHT) && !lives(&8) { ", or over 8" } else { "" };
    match sums[..] {
        [] => format!("no {name}"),
        _ => format!("{name} with {}{over}", neighbors(&sums)),
    }
}

/// Where only some sides are not as in the `right` edges, it tells of those alone.
fn past_edge(edges: Edges, right: Edges) -> String {
    let sides = match edges {
        Edges::RowAfterRow => return "(past a row's end: the next row)".to_owned(),
        Edges::ColumnAfterColumn => return "(past a column's end: the next)".to_owned(),
        Edges::Square => return "(past the length of the shorter side: nothing)".to_owned(),
        Edges::WrapsWithoutCorners => return "(wraps, but past a corner: nothing)".to_owned(),
        Edges::Remainders(_) => return "(wraps, but by a wrong remainder)".to_owned(),
        Edges::PYTHON => return "(before the first line: the last)".to_owned(),
        Edges::Sides(sides) => sides,
    };
    let what = |beyond| match beyond {
        Beyond::Nothing => "nothing",
        Beyond::Wraps => "the opposite edge",
        Beyond::WrapsShort => "the line next to the opposite edge",
        Beyond::WrapsEarly => "the opposite edge, a line early",
        Beyond::WrapsToStart => "the opposite edge of the start",
        Beyond::Spare => "more cells",
        Beyond::EndsSum => "the count ends",
        Beyond::Mirrors => "the line next to the edge",
        Beyond::Repeats => "the edge again",
        Beyond::BlindFromInside => "nothing, but the test stops a line early",
        Beyond::GuardedAsOne => "nothing, but one test guards both sides",
        Beyond::Blind => "nothing, and the edge is not counted",
        Beyond::Number(1) => "an organism",
        Beyond::Number(_) => "-1",
        Beyond::RunsOn { .. } => "off the array",
        Beyond::Stops => "an error",
    };
    let mut kinds = Vec::new();
    for beyond in sides {
        kinds.extend((!kinds.contains(&beyond)).then_some(beyond));
    }
    let kind = |&beyond: &Beyond| {
        let names = ["top", "bottom", "left", "right"].into_iter().zip(sides);
        let names = names.filter(|&(_, its)| its == beyond).map(|(name, _)| name);
        let place = if kinds.len() == 1 { "edge".to_owned() } else { list(names, "and") };
        format!("past the {place}: {}", what(beyond))
    };
    let is_told = |beyond: &&Beyond| kinds.len() == 1 || right != Edges::Sides([**beyond; 4]);
    format!("({})", kinds.iter().filter(is_told).map(kind).collect::<Vec<_>>().join("; "))
}
