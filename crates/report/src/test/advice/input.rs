//! Where a program finds its start, and what that holds.

use lifeteach_assignment::{Field, Input, Piece};

use crate::test::language::Language;
use crate::test::outcome::{CaseRun, Delivery};
use crate::words::{list, printable};

const LEAVES_THE_LOOP: &str = " Does the last of them leave the loop?";
const READS_ONCE: &str =
    " The start is to be read only once, before the loop over the generations.";

pub fn where_the_start_is(run: &CaseRun) -> &'static str {
    match run.given.as_ref().map(|given| given.delivery) {
        None => "In this assignment the program holds its own start.",
        Some(Delivery::Typed) => {
            "In this assignment the start is in no file: it comes on standard input, as if typed."
        }
        Some(Delivery::NameTyped) => {
            "In this assignment the name of the start's file is typed at the program, which has to \
             open it just as it is, with nothing added and no line end left on it."
        }
        Some(Delivery::NameInCommand) => {
            "In this assignment the start is in a file whose name is an argument of the command."
        }
    }
}

/// What it means that a program reads more than it is given.
pub fn on_unanswered_question(run: &CaseRun) -> String {
    let (place, answers) = (where_the_start_is(run), on_answers(run));
    let has_boards = !run.findings.boards.is_empty();
    match &run.given {
        _ if !answers.is_empty() && has_boards => {
            let ends = if run.findings.has_enough_boards() { LEAVES_THE_LOOP } else { "" };
            format!(
                "The program reads on after the last answer that is typed at it.{answers}{ends}"
            )
        }
        _ if run.findings.has_enough_boards() => {
            "After its last board the program waits for an answer, and nobody types at it here. \
             Take out that last question or pause, so that it just ends."
                .to_owned()
        }
        given if has_boards && run.findings.first_wrong().is_none() => format!(
            "The program waits for input before it has printed all its boards, and nobody types at \
             it here. Take out the question or the pause, if it is one.{}",
            if given.is_some() { READS_ONCE } else { "" }
        ),
        None => format!(
            "The program waited for input, and nobody types at it here. {place} Take out the \
             question or the pause."
        ),
        Some(given) => format!(
            "The program tried to read more than it was given, and nobody types at it. {place} {}{}",
            in_order(&given.input),
            given.typed.as_deref().map(what_is_typed).unwrap_or_default()
        ),
    }
}

/// A question about the answers that the assignment types at a menu, if it types any.
pub fn on_answers(run: &CaseRun) -> String {
    let typed = run.given.as_ref().and_then(|given| given.typed.as_deref()).unwrap_or_default();
    let mut answers: Vec<String> = (typed.split_whitespace().filter(|word| !word.contains('{')))
        .map(|word| format!("\"{}\"", printable(word)))
        .collect();
    answers.dedup();
    let strings = match run.language {
        Some(Language::Java) => " In Java, strings are compared with equals, and not with ==.",
        Some(Language::C) => " In C, strings are compared with strcmp, and not with ==.",
        _ => "",
    };
    match answers.is_empty() {
        true => String::new(),
        false => {
            format!(" Does it act on {}, in just that letter case?{strings}", list(answers, "and"))
        }
    }
}

/// The assignment's `stdin` in words.
fn what_is_typed(typed: &str) -> String {
    let name = |word| match word {
        "{input}" => "the name of that file".to_owned(),
        "{generations}" => "the number of generations".to_owned(),
        "{rows}" => "the number of rows".to_owned(),
        "{cols}" => "the number of columns".to_owned(),
        other => format!("\"{}\"", printable(other)),
    };
    let names: Vec<String> = typed.split_whitespace().map(name).collect();
    match names.is_empty() {
        true => String::new(),
        false => format!(" Besides that, the program is given only {}.", list(names, "and")),
    }
}

/// What it means that another start gave the same boards.
pub fn on_ignored_start(run: &CaseRun) -> String {
    format!(
        "Given another start, the program printed the very same boards. Does it hold a start of its \
         own, open a file whose name is written in its source, or fill the board again after reading \
         it? {}",
        where_the_start_is(run)
    )
}

/// "The input holds the number of rows, the number of columns and the board, in that order."
pub fn in_order(input: &Input) -> String {
    let name = |piece: &Piece| {
        let Piece::Field(field) = piece else { return None };
        Some(match field {
            Field::Rows => "the number of rows".to_owned(),
            Field::Cols => "the number of columns".to_owned(),
            Field::Generations => "the number of generations".to_owned(),
            Field::Count => "the number of organisms".to_owned(),
            Field::Text => "a line of text".to_owned(),
            Field::Grid | Field::Json => "the board".to_owned(),
            Field::Cells => {
                format!("each organism's row and column (counted from {})", input.origin)
            }
        })
    };
    let names: Vec<String> = input.layout.pieces().iter().filter_map(name).collect();
    let order = if names.len() > 1 { ", in that order" } else { " alone" };
    format!("The input holds {}{order}.", list(names, "and"))
}
