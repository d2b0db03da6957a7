//! What it means that a program had to be stopped.

use super::input::on_answers;
use super::{mentions, on_last_words, on_unanswered_question};
use crate::test::failure::Place;
use crate::test::outcome::CaseRun;
use crate::words::count;

const ENDLESS_LOOP: &str = "does it change the very variable that it tests, and does no inner loop \
    set that back? A program that asks again when it gets no input also runs forever, since nobody \
    types at it here.";

const PAUSES: &str = "It was asleep for nearly all of that time, as one is that pauses between \
    boards. Take the pause out, or allow more time with --timeout. If it still does not end, see \
    whether the counter of the generations goes up.";

const ENDLESS_OUTPUT: &str = "A loop that prints never ends. Look at the loop over generations: \
    does its counter go up, and does no inner loop use the same variable? A question that is asked \
    until it is answered does this too, once the input has run out.";

const NEVER_STABLE: &str = "The run should end at the first board that equals the one before. Does \
    your test for that compare the cells themselves, and does its answer reach the loop?";

pub const TOO_MUCH_MEMORY: &str = "Something grows without end. Look at each loop that adds to a \
    list or makes a new board: does it come to an end, and does it add to the very list that it goes \
    through? An array whose size comes from a number that was never read does this too.";

pub fn timeout(run: &CaseRun, was_asleep: bool, place: Option<&Place>) -> String {
    let boards = &run.findings.boards;
    let due = run.findings.case.printed_generations().len();
    let are_right = if boards.iter().all(|it| it.wrong.is_empty()) { ", all right" } else { "" };
    // A program that is stopped may lose what it has not yet sent on, so no boards prove nothing.
    let progress = match boards.len() {
        printed if printed == 0 || printed == due => String::new(),
        printed => format!(
            " It had printed {}{are_right}, and the assignment asks for {due}.",
            count(printed, "board")
        ),
    };
    let advice = match (was_asleep && boards.len() <= due, place.is_some()) {
        _ if place.is_some_and(Place::is_reading) => on_unanswered_question(run),
        _ if boards.len() > due && should_stop(run) => NEVER_STABLE.to_owned(),
        (true, _) => PAUSES.to_owned(),
        (_, true) => {
            format!("Look at each loop around that line, or around a call to it: {ENDLESS_LOOP}")
        }
        (_, false) => format!("Look at each loop: {ENDLESS_LOOP}"),
    };
    format!("The program did not come to an end in time.{progress} {advice}")
}

/// `repeated` are the words in which the output ended, over and over.
pub fn endless_output(run: &CaseRun, repeated: Option<&str>) -> String {
    let due = run.findings.case.printed_generations().len();
    let is_question = |words: &str| {
        words.ends_with([':', '>'])
            || mentions(&words.to_lowercase(), &["?", "enter", "press", "type "])
    };
    let answers = on_answers(run);
    let before_any_board = repeated.filter(|_| run.findings.boards.is_empty());
    if let Some(complaint) = before_any_board.and_then(|words| on_last_words(words, run)) {
        return complaint;
    }
    match repeated {
        Some(_) if !answers.is_empty() => {
            format!("The loop that prints it goes on after the last answer that is typed.{answers}")
        }
        Some(words) if is_question(words) && run.findings.has_enough_boards() => {
            on_unanswered_question(run)
        }
        Some(_) => {
            "The loop that prints it never ends. Does it change the variable that it tests? If \
                    it waits for an answer, nobody types at the program here."
                .to_owned()
        }
        None => {
            let stop = if should_stop(run) { format!("{NEVER_STABLE} ") } else { String::new() };
            format!(
                "The assignment asks for {}. {stop}{ENDLESS_OUTPUT}{answers}",
                count(due, "board")
            )
        }
    }
}

fn should_stop(run: &CaseRun) -> bool {
    run.findings.case.stops_at().is_some()
}
