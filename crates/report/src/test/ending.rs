//! The words for a run that did not end well, or whose boards depend on unset memory.

use lifeteach_check::Findings;
use lifeteach_reference::Cell;

use super::advice::{self, runaways};
use super::failure::{Failure, Place, Status};
use super::outcome::{CaseRun, Ending, Printed, UnsetMemory};
use super::transcript::{self, cut};
use crate::picture::{BOLD, FAINT};
use crate::words::{WIDTH, paragraph, printable};

/// How much is quoted of a log in which no error is recognized.
const MOST_LOG_LINES: usize = 8;
const LONGEST_QUOTED_LINE: usize = 200;

/// What is wrong with a run besides its boards, in lower case with no full stop.
pub fn headline(run: &CaseRun) -> Option<String> {
    let at_line = |failure: &Failure, lead: &str| {
        failure
            .place
            .as_ref()
            .map(|place| format!("{lead} line {}", place.line))
            .unwrap_or_default()
    };
    Some(match (&run.ending, &run.printed) {
        (Ending::NoBuild(failure), _) => format!("it does not compile{}", at_line(failure, ", at")),
        (Ending::NoFile { .. }, _) => "its file is not there".to_owned(),
        (Ending::Crash(failure), _) if run.findings.has_right_boards() => {
            format!("the boards are right, but then it crashed{}", at_line(failure, " at"))
        }
        (Ending::Crash(failure), _) if gives_up(failure, run) && !failure.tells_of_a_fault() => {
            "it gave up before its first board".to_owned()
        }
        (Ending::Crash(failure), _) => format!("it crashed{}", at_line(failure, " at")),
        (Ending::Timeout { seconds, .. }, _) => {
            format!(
                "it was stopped after {seconds} second{}",
                if *seconds == 1.0 { "" } else { "s" }
            )
        }
        (Ending::TooMuchOutput { bytes, .. }, _) => {
            format!("it was stopped after printing {} MB", bytes >> 20)
        }
        (Ending::TooMuchMemory { bytes }, _) => {
            format!("it was stopped after taking {} GB of memory", bytes >> 30)
        }
        _ if run.waits_for_input => "it waits for input".to_owned(),
        _ if run.unset_memory.is_some() => "it reads memory that it never set".to_owned(),
        _ if run.ignores_start => "it does not use the start that it is given".to_owned(),
        (_, Printed::Nothing) => "it printed nothing".to_owned(),
        (_, Printed::MissingFile(name)) => format!("it did not write {}", printable(name)),
        (_, Printed::File(name)) if is_empty(run) => format!("it left {} empty", printable(name)),
        _ if run.has_only_text() => "it printed no board".to_owned(),
        (_, Printed::Screen | Printed::File(_)) => return None,
    })
}

/// The sections that follow that headline.
pub fn sections(run: &CaseRun) -> Vec<String> {
    let (quotation, explanation) = match (&run.ending, &run.unset_memory, &run.printed) {
        (Ending::NoBuild(failure), ..) => {
            (Some(quoted(failure, true)), Some(advice::on_compile_error(failure)))
        }
        (Ending::NoFile { name, is_to_be_built }, ..) => {
            let (fault, mend) = match is_to_be_built {
                true => ("the build has made no such program", "Have it link one with"),
                false => ("there is no such file", "Give your file"),
            };
            let name = printable(name);
            (
                None,
                Some(format!(
                    "The assignment runs {name}, and {fault}. {mend} just that name, in the same letter case."
                )),
            )
        }
        (Ending::Crash(failure), ..) if gives_up(failure, run) => {
            return [vec![quoted(failure, false)], transcript::last_words(run)].concat();
        }
        (Ending::Crash(failure), ..) => {
            (Some(quoted(failure, false)), advice::on_crash(failure, run))
        }
        (Ending::Timeout { was_asleep, place, .. }, ..) => {
            let quote = |place| format!("It had come to this line:\n{}", quoted_source(place));
            (place.as_ref().map(quote), Some(runaways::timeout(run, *was_asleep, place.as_ref())))
        }
        (Ending::TooMuchOutput { repeated, .. }, ..) => {
            let quote =
                |words| format!("It printed this over and over:\n  {}\n", cut(words, WIDTH - 2));
            (
                repeated.as_deref().map(quote),
                Some(runaways::endless_output(run, repeated.as_deref())),
            )
        }
        (Ending::TooMuchMemory { .. }, ..) => (None, Some(runaways::TOO_MUCH_MEMORY.to_owned())),
        _ if run.waits_for_input => (None, Some(advice::on_unanswered_question(run))),
        (_, Some(other), _) => return unset_memory(&run.findings, other),
        _ if run.ignores_start => (None, Some(advice::on_ignored_start(run))),
        (_, _, Printed::MissingFile(_)) => {
            (transcript::last_lines(run), Some(MISSING_FILE.to_owned()))
        }
        (_, _, Printed::File(_)) if is_empty(run) => (None, Some(EMPTY_FILE.to_owned())),
        _ if run.has_only_text() => return transcript::last_words(run),
        _ => (None, Some(format!("{NOTHING} {}", transcript::unread_size(run)))),
    };
    quotation.into_iter().chain(explanation.map(|text| paragraph(&text, ""))).collect()
}

fn is_empty(run: &CaseRun) -> bool {
    run.output.trim().is_empty()
}

/// Whether the program itself chose to end, with no board printed.
fn gives_up(failure: &Failure, run: &CaseRun) -> bool {
    failure.message.is_none()
        && matches!(failure.status, Status::Code(_))
        && (run.has_only_text()
            || matches!(run.printed, Printed::Nothing | Printed::MissingFile(_)))
}

const MISSING_FILE: &str = "The assignment asks for the boards in a file of that name. Check the \
    name in the line that opens it, and that the boards are written there and not to the screen.";

const EMPTY_FILE: &str = "The program made the file, and no board reached it. Are the boards written \
    there, and not to the screen? What is written may be lost unless the file is closed at the end.";

const NOTHING: &str = "The program came to its end with nothing on the screen, and wrote no file. \
    Is the code that prints the board ever reached?";

/// The line of source with the error under it, or else as much of the log as helps.
fn quoted(failure: &Failure, is_build: bool) -> String {
    let mut text = failure.place.as_ref().map(quoted_source).unwrap_or_default();
    if let Some(message) = &failure.message {
        // gfortran's "(1)" points at a mark under the source, which is not quoted.
        let marks = [" at or before (1)", " at (1)", " after (1)", " before (1)", " at (2)"];
        let message = marks.iter().fold(message.clone(), |text, mark| text.replace(mark, ""));
        let details: String =
            failure.details().map(|it| format!("    {}\n", cut(it, LONGEST_QUOTED_LINE))).collect();
        return text + &paragraph(&printable(&message), "  ") + &details;
    }
    let lines: Vec<&str> = failure.log.lines().filter(|line| !line.trim().is_empty()).collect();
    // A build's first complaint matters most, and a program's last.
    let skipped = if is_build { 0 } else { lines.len().saturating_sub(MOST_LOG_LINES) };
    for line in lines.iter().skip(skipped).take(MOST_LOG_LINES) {
        text += &format!("  {}\n", cut(line, LONGEST_QUOTED_LINE));
    }
    match failure.status {
        Status::Code(code) => text + &format!("  It ended with exit status {code}.\n"),
        Status::Signal(name) => text + &format!("  The system ended it with {name}.\n"),
        Status::Stopped => text,
    }
}

/// A line of source, under its file and number.
pub fn quoted_source(place: &Place) -> String {
    let (file, code) = (printable(&place.file), cut(&place.code, LONGEST_QUOTED_LINE));
    format!("  {FAINT}{file}, line {}:{FAINT:#}\n      {BOLD}{code}{BOLD:#}\n", place.line)
}

fn unset_memory(zeroed: &Findings, other: &UnsetMemory) -> Vec<String> {
    let difference = first_difference(zeroed, &other.findings);
    let what_changed = match (&difference, &other.ending) {
        (Some((generation, cells)), Ending::Exit { .. }) => {
            format!("The two runs differ from generation {generation} on, first at {}.", cells[0])
        }
        (None, Ending::Exit { .. }) => "The two runs printed different boards.".to_owned(),
        (_, Ending::Crash(_)) => "The second run crashed.".to_owned(),
        _ => "The second run did not come to an end.".to_owned(),
    };
    let luck = if zeroed.has_right_boards() {
        " With 0 the boards are right, but only by luck: on another computer they may not be."
    } else {
        ""
    };
    let case = &zeroed.case;
    let is_on_border = |cell: &Cell| case.border.forbids(case.size(), *cell);
    let look_at = match &difference {
        Some((0, _)) => {
            "is every cell of the board, and of any array that you print, set to empty before the \
             organisms are placed?"
        }
        Some((_, cells)) if cells.iter().all(is_on_border) => {
            "your loops never write the border of the work array. Is that array set to empty before \
             the first generation?"
        }
        _ if zeroed.boards.iter().position(|it| !it.printed.unset.is_empty()) > Some(0) => {
            "some cells of a later board are printed as neither symbol. Does every cell of the work \
             array get a value, whichever law applies? Is there a last else?"
        }
        _ => {
            "does every variable get a value before it is read? Check the board, the work array, \
             the sum of the neighbors and the count of generations."
        }
    };
    let proof = format!(
        "A variable holds no particular value until the program gives it one. Your program was run \
         twice: with every such variable at 0, and with another value. {what_changed}{luck}"
    );
    let mut sections = vec![paragraph(&proof, "")];
    sections.extend(other.ending.failure().map(|failure| quoted(failure, false)));
    sections.push(paragraph(&format!("Look at: {look_at}"), ""));
    sections
}

/// The first generation in which two outputs differ, with those cells.
fn first_difference(one: &Findings, other: &Findings) -> Option<(usize, Vec<Cell>)> {
    one.boards.iter().zip(&other.boards).find_map(|(one, other)| {
        let differs = |cell: &Cell| one.placed.is_alive(*cell) != other.placed.is_alive(*cell);
        let cells: Vec<Cell> = one.placed.size().cells().filter(differs).collect();
        (!cells.is_empty()).then_some((one.generation, cells))
    })
}
