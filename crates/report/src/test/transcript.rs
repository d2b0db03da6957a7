//! What a program was given and what it printed. Under `test`, a student sees neither otherwise.

use anstream::adapter::strip_str;
use lifeteach_assignment::Field;
use lifeteach_check::{ComparedBoard, Damaged, Diagnosis, Mistake, Part, Symptom, prints_start};
use lifeteach_reader::{Refusal, Remark};

use super::advice::{self, in_order, where_the_start_is};
use super::language::Language;
use super::outcome::{CaseRun, Ending, Given};
use crate::picture::{BOLD, FAINT};
use crate::words::{WIDTH, paragraph, printable};

/// So many lines are shown of the input and of the output.
const MOST_LINES: usize = 12;
/// So many of a program's last lines hold its complaint, and the question that led to it.
const LAST_LINES: usize = 4;
/// So many lines are shown on each side of one that could not be read.
const LINES_AROUND: usize = 3;
/// The input takes at most so many columns of the screen, which leaves as many for the output.
const INPUT_WIDTH: usize = 34;

const NO_BOARD: &str = "The program has to print every cell, one row to a line, with one symbol for \
    an organism and another for an empty cell. Is the code that does so ever reached?";

const SLASH: &str = "The output holds /n. A line end is written with a backslash, as \\n.";

const OTHER_SYMBOLS: &str = "Note: Your later boards have other symbols than the first. Is a new \
    organism stored as the very symbol that your count and your tests ask for?";

const STOPS_AT_ONCE: &str = " Or does the test for a stable board end the run at once?";

const UNSEEN_START: &str = "Note: This assignment does not print the start, so a start that is read \
    wrongly would look like a wrong step. Print the board for now as soon as you have read it.";

const NO_SIZE: &str = "A board whose size was never read prints nothing, so does the program read \
    just what it is given, with no menu or other question?";

pub const WAITING_LINE_END: &str = " In C, C++ and Java, the end of a line is still waiting after a \
    number is read from it, so the next line that is read may be empty.";

const LINE_FOR_EACH_READ: &str = " In Fortran, each READ begins a new line.";

/// The last lines of the output, quoted.
pub fn last_lines(run: &CaseRun) -> Option<String> {
    let lines: Vec<&str> = run.output.lines().filter(|line| !line.trim().is_empty()).collect();
    let last = &lines[lines.len().saturating_sub(LAST_LINES)..];
    let quoted: String = last.iter().map(|line| format!("  {}\n", cut(line, WIDTH - 2))).collect();
    (!last.is_empty()).then(|| format!("The last that it printed:\n{quoted}"))
}

/// What a program printed last, and what that means, where it ended before its first board.
pub fn last_words(run: &CaseRun) -> Vec<String> {
    let quoted = last_lines(run);
    let log = run.ending.failure().map_or("", |failure| &failure.log);
    let complaint =
        advice::on_last_words(&format!("{} {log}", quoted.as_deref().unwrap_or_default()), run);
    let stop = if run.findings.case.stop_when_stable { STOPS_AT_ONCE } else { "" };
    let meaning = (complaint.or_else(|| has_wrong_slashes(&run.output).then(|| SLASH.to_owned())))
        .unwrap_or_else(|| format!("{NO_BOARD}{stop} {}", unread_size(run)));
    quoted.into_iter().chain([paragraph(&meaning, "")]).collect()
}

/// Whether `/n` stands for line ends, and not in a question or once in a path.
fn has_wrong_slashes(output: &str) -> bool {
    output.to_lowercase().replace("y/n", "").replace("yes/no", "").matches("/n").nth(1).is_some()
}

/// Why a program that reads its start may print no board. Nothing, for one that holds its own.
pub fn unread_size(run: &CaseRun) -> String {
    let Some(given) = &run.given else { return String::new() };
    format!("{NO_SIZE} {} {}", where_the_start_is(run), in_order(&given.input))
}

/// The lines around the one that could not be read.
pub fn refused_lines(run: &CaseRun) -> Option<String> {
    let refused = run.findings.refusal.as_ref()?.line()?;
    let near = (1_usize..).zip(run.output.lines()).take(refused + LINES_AROUND);
    let quote = |(number, line): (usize, &str)| {
        let style = if number == refused { BOLD } else { FAINT };
        format!("{style}{number:>6}{style:#}  {}", cut(line, WIDTH - 8)).trim_end().to_owned()
            + "\n"
    };
    let lines: String = near.skip(refused.saturating_sub(LINES_AROUND + 1)).map(quote).collect();
    (!lines.is_empty()).then(|| format!("What it printed there:\n{lines}"))
}

/// The input beside the first lines of the output, where those are not the start that was given.
pub fn misread_start(run: &CaseRun) -> Option<String> {
    let Given { input, .. } = run.given.as_ref().filter(|_| may_misread_start(run))?;
    let given = input.write(&run.findings.case);
    let mut given: Vec<String> = first_lines(&given, INPUT_WIDTH);
    given.insert(0, "its input".to_owned());
    let width = given.iter().map(|line| line.chars().count()).max().unwrap_or(0);
    let printed = first_lines(&run.output, WIDTH - width - 10);

    let mut table = format!("  {BOLD}{:width$}        what it printed{BOLD:#}\n", given[0]);
    for number in 1..given.len().max(printed.len() + 1) {
        let mut row = format!("  {:width$}", given.get(number).map_or("", String::as_str));
        if let Some(line) = printed.get(number - 1) {
            row += &format!("{FAINT}{number:>6}{FAINT:#}  {line}");
        }
        table += &format!("{}\n", row.trim_end());
    }
    let fault = match prints_start(&run.findings.case) {
        true => "The output goes wrong before the first step",
        false => "The board has another size than the start",
    };
    let lead = format!("{fault}, so the fault may lie in how the program reads its start.");
    let has_numbers = [Field::Rows, Field::Cols, Field::Generations, Field::Count]
        .into_iter()
        .any(|field| input.layout.has(field));
    let tips: &[&str] = match run.language {
        _ if !has_numbers || !input.layout.has(Field::Grid) => &[],
        Some(Language::C | Language::Cpp | Language::Java) => &[WAITING_LINE_END],
        Some(Language::Fortran) => &[LINE_FOR_EACH_READ],
        Some(Language::Python) => &[],
        None => &[WAITING_LINE_END, LINE_FOR_EACH_READ],
    };
    Some(format!(
        "{BOLD}Is the start read rightly?{BOLD:#}\n{}\n{table}\n{}",
        paragraph(&lead, ""),
        paragraph(&(in_order(input) + &tips.concat()), "")
    ))
}

/// A warning where the first board is wrong, and the start that the program read is not shown.
pub fn unseen_start(run: &CaseRun) -> Option<String> {
    let is_first_wrong = run.findings.boards.first().is_some_and(|first| !first.wrong.is_empty());
    let is_unseen = run.given.is_some() && !prints_start(&run.findings.case);
    let is_open = match run.findings.diagnoses.first() {
        Some(best) => best.thin && !best.mistakes.contains(&Mistake::WrongStart),
        // Observations advise printing the start themselves, unless they point elsewhere.
        None => {
            run.findings.observations.is_empty()
                || run.findings.look_at.first().is_some_and(|&part| part != Part::Start)
        }
    };
    (is_first_wrong && is_unseen && is_open && run.ending.is_exit() && !run.ignores_start)
        .then(|| paragraph(UNSEEN_START, ""))
}

/// A question where a step goes wrong, and the symbols change after the start.
pub fn changed_symbols(run: &CaseRun) -> Option<String> {
    let is_apart = |remark: &Remark| matches!(remark, Remark::StartApart { .. });
    let goes_wrong_next = run.findings.first_wrong().is_some_and(|it| it.generation == 2);
    (goes_wrong_next && run.findings.remarks.iter().any(is_apart))
        .then(|| paragraph(OTHER_SYMBOLS, ""))
}

/// Whether the program's first board is not the start that it was given.
pub fn may_misread_start(run: &CaseRun) -> bool {
    let (findings, case) = (&run.findings, &run.findings.case);
    let is_other_size = |first: &ComparedBoard| first.printed.board.size() != case.size();
    let is_wrong = match (findings.refusal.as_ref(), findings.boards.first()) {
        (
            Some(Refusal::Shorthand { .. } | Refusal::Misprinted { .. } | Refusal::Resized { .. }),
            _,
        ) => false,
        // The boards may be right but for that symbol.
        (Some(Refusal::ThirdSymbol { .. }), _) if findings.damaged.is_none() => false,
        (Some(refusal), _) => refusal
            .line()
            .is_some_and(|line| line <= MOST_LINES && findings.damaged != Some(Damaged::Later)),
        (None, Some(first)) => {
            is_other_size(first)
                || !first.printed.unset.is_empty()
                || !first.wrong.is_empty()
                    && (first.generation == 0 || findings.diagnoses.is_empty())
        }
        (None, None) => false,
    };
    let may_be_in_start = |diagnosis: &Diagnosis| {
        diagnosis.mistakes.iter().any(|&mistake| diagnosis.parts(mistake).contains(&Part::Start))
    };
    // A crash while the start is printed leaves it short too, but then the line is one that prints.
    let has_crashed_after_it = matches!(&run.ending, Ending::Crash(failure)
        if failure.place.as_ref().is_some_and(|place| !place.is_printing()));
    is_wrong
        && run.given.is_some()
        && run.symptom != Some(Symptom::Misprinted)
        && (run.ending.is_exit() || has_crashed_after_it)
        && (prints_start(case) || findings.boards.first().is_some_and(is_other_size))
        && !findings.has_right_boards()
        && (findings.diagnoses.is_empty() || findings.diagnoses.iter().any(may_be_in_start))
}

fn first_lines(text: &str, width: usize) -> Vec<String> {
    let mut lines: Vec<_> = text.lines().take(MOST_LINES).map(|line| cut(line, width)).collect();
    lines.extend(text.lines().nth(MOST_LINES).map(|_| ":".to_owned()));
    lines
}

/// The line as it is safe to show, without screen codes and in at most `width` characters.
pub fn cut(line: &str, width: usize) -> String {
    // Other control characters come of unset memory, and are worth showing.
    let line = if line.contains('\x1b') { &strip_str(line).to_string() } else { line };
    let shown = line.trim_end().chars().take(width + 1);
    let line = printable(&shown.collect::<String>().replace('\t', " "));
    match line.chars().count() > width {
        true => line.chars().take(width - 1).chain(['…']).collect(),
        false => line,
    }
}
