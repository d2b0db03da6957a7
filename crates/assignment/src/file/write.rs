//! An assignment as a file that needs no other beside it.

use std::fmt::Display;

use lifeteach_reference::{Cell, Size};
use serde::Serialize;
use toml::Value;

use crate::{Assignment, Case, Feedback, Format, Input, Printed, Program, Rubric};

const CELLS_TO_A_LINE: usize = 8;

/// A file that reads back as `assignment`. A key that has its default is left out.
///
/// Hidden cases are written too. For students, write [`Assignment::without_hidden`].
pub fn to_toml(assignment: &Assignment) -> String {
    let first = assignment.first_case();
    let is_plain =
        assignment.cases.len() == 1 && first.name == Case::ONLY && first.title == assignment.title;
    let mut text = line("title", Value::from(assignment.title.as_str()));
    if is_plain {
        text += &case_keys(first);
    }
    // On one line, so that a key added at the end of a short file does not fall into this table.
    if first.format != Format::default() {
        text += &line("format", Value::try_from(&first.format).expect("it was read from TOML"));
    }
    let shared = SharedKeys {
        feedback: Some(assignment.feedback).filter(|&feedback| feedback != Feedback::default()),
        input: assignment.input.as_ref().map(InputKeys::of),
        program: assignment.program.as_ref(),
        rubric: Some(&assignment.rubric).filter(|&rubric| *rubric != Rubric::default()),
    };
    let shared = toml::to_string(&shared).expect("these keys were read from TOML");
    text += if shared.starts_with('[') { "\n" } else { "" };
    text += &shared;
    for case in assignment.cases.iter().filter(|_| !is_plain) {
        text += "\n[[case]]\n";
        text += &line("name", Value::from(case.name.as_str()));
        text.extend((case.weight != 1.0).then(|| line("weight", Value::from(case.weight))));
        text.extend(case.hidden.then(|| line("hidden", true)));
        text += &case_keys(case);
    }
    text
}

/// The keys that are the same at the top of a file and in a `[[case]]`.
fn case_keys(case: &Case) -> String {
    let Case { start, rule, border, generations, .. } = case;
    let Size { rows, cols } = start.size();
    let mut text = format!(
        "rows = {rows}\ncols = {cols}\nborder = \"{border}\"\n\
         rule = \"{rule}\"\ngenerations = {generations}\ncells = [\n"
    );
    let cells: Vec<_> =
        start.organisms().map(|Cell { row, col }| format!("[{row}, {col}],")).collect();
    text.extend(cells.chunks(CELLS_TO_A_LINE).map(|line| format!("    {}\n", line.join(" "))));
    text += "]\n";
    let optional = [
        (case.printed != Printed::All).then(|| line("printed", case.printed.to_value())),
        case.stop_when_stable.then(|| line("stop_when_stable", true)),
        case.accept_transposed.then(|| line("accept_transposed", true)),
        case.probe.as_deref().map(|name| line("probe", Value::from(name))),
        case.exact.as_deref().map(|exact| line("exact_text", Value::from(exact))),
    ];
    text.extend(optional.into_iter().flatten());
    text
}

fn line(key: &str, value: impl Display) -> String {
    format!("{key} = {value}\n")
}

#[derive(Serialize)]
struct SharedKeys<'a> {
    feedback: Option<Feedback>,
    input: Option<InputKeys<'a>>,
    program: Option<&'a Program>,
    rubric: Option<&'a Rubric>,
}

#[derive(Serialize)]
struct InputKeys<'a> {
    layout: String,
    alive: &'a str,
    dead: &'a str,
    between: &'a str,
    origin: usize,
}

impl<'a> InputKeys<'a> {
    fn of(Input { layout, alive, dead, between, origin }: &'a Input) -> Self {
        Self { layout: layout.to_string(), alive, dead, between, origin: *origin }
    }
}
