//! The report laid out for a terminal: each case in a line, and then the one to mend first.

use anstyle::{AnsiColor, Style};
use lifeteach_assignment::Feedback;
use lifeteach_check::{ComparedBoard, Findings, Symptom, is_far_from_start};
use lifeteach_reference::{Board, Cell, Size};

use super::outcome::{CaseRun, Ending, Outcome, Printed, Shapes};
use super::warning::Warning;
use super::{advice, ending, symptom, transcript};
use crate::picture::{BOLD, Picture};
use crate::view::{CheckView, Grid, Mark};
use crate::words::{WIDTH, count, list, paragraph, printable};
use crate::{audit, check, mistakes};

/// The smallest start is drawn in a window of this size if it fits, so that three fit side by side.
const WINDOW: Size = Size::new(9, 9);
/// The most organisms of the smallest start that are named one by one.
const MOST_NAMED: usize = 12;

const ONLY_HIDDEN: &str = "Only hidden cases go wrong, and nothing of those is shown. Try your program \
    on what the others may leave out: a larger board, one that is not square, organisms along every \
    edge, and more generations.";

/// How to print the report.
#[derive(Clone, Copy)]
pub struct Options<'a> {
    /// The assignment's title.
    pub title: &'a str,
    /// How much the assignment lets a student see.
    pub feedback: Feedback,
    /// Whether to show every wrong generation.
    pub all: bool,
    /// The command that runs the test again and opens the debugger.
    pub debug_command: Option<&'a str>,
    /// Whether there are other cases, to test what one leaves untested.
    pub has_other_cases: bool,
}

/// The report with its styles.
pub fn text(outcome: &Outcome, options: Options) -> String {
    let mut sections = Vec::new();
    let is_unbuilt = matches!(outcome.runs[0].ending, Ending::NoBuild(_) | Ending::NoFile { .. });
    let has_list = (outcome.runs.len() > 1 || outcome.visible_runs().count() == 0) && !is_unbuilt;
    let reads_start = outcome.runs[0].given.is_some();
    let least = outcome.telling_smallest().filter(|_| options.feedback == Feedback::Everything);
    let reveals_cause = options.feedback >= Feedback::Diagnosis;
    if has_list {
        sections.push(list_of_cases(outcome, options));
    }
    if let Some(run) = outcome.first_to_mend().or(outcome.runs.first().filter(|_| !has_list)) {
        sections
            .extend(outcome.is_stepwise(run).then(|| how_it_went_stepwise(&run.findings, outcome)));
        let name = if has_list { &run.findings.case.name } else { &outcome.program };
        let replay = options.debug_command.filter(|_| least.is_none());
        let options = Options { debug_command: replay, ..options };
        sections.push(case_sections(run, name, options, least.is_some()));
    }
    if has_list && outcome.is_correct() {
        let visible: Vec<_> = outcome.visible_runs().map(|run| &run.findings).collect();
        sections.extend(audit::one_line(&visible).map(|untested| paragraph(&untested, "")));
    }
    if !outcome.is_correct() && outcome.first_to_mend().is_none() {
        sections.push(paragraph(ONLY_HIDDEN, ""));
    }
    let far = outcome.first_to_mend().filter(|run| is_far_from_start(&run.findings));
    if let Some(probe) = far.and_then(|run| run.findings.case.probe.as_deref()) {
        let probe = printable(probe);
        let text =
            format!("Note: If your program holds the start of {probe}, add --assignment {probe}.");
        sections.extend((!reads_start).then(|| paragraph(&text, "")));
    }
    if has_list && !reads_start && !outcome.is_correct() {
        let text = "Note: The assignment does not say how a program is given its start, so yours \
                    holds its own. Test it on that case alone, with --case.";
        sections.push(paragraph(text, ""));
    }
    if let Some((findings, run)) = least.zip(outcome.first_to_mend()) {
        sections.push(smallest(findings, outcome.experiments));
        let command =
            options.debug_command.map(|it| format!("Watch it happen: {BOLD}{it}{BOLD:#}\n"));
        let view = view_of(run, "", options);
        let cause = match ending::headline(run).filter(|_| view.causes.is_empty()) {
            Some(headline) => paragraph(&format!("Mend this first: {headline}. See above."), ""),
            None => check::cause_again(&view),
        };
        // The case's own headline would be taken for one about the smallest start.
        let (style, tally) = (style(false), tally(outcome));
        sections.push(format!(
            "{style}Incorrect: {tally}.{style:#}\n{cause}{}",
            command.unwrap_or_default()
        ));
    }
    sections.extend(outcome.shapes.filter(|_| reveals_cause).map(only_square));
    let warning = outcome.warning.as_ref().filter(|it| it.is_from_compiler || reveals_cause);
    sections.extend(warning.map(|it| doubtful_line(it, outcome.first_to_mend())));
    sections.join("\n")
}

/// What `check` says of a run, with the advice that its language and its input add.
fn view_of(run: &CaseRun, name: &str, options: Options) -> CheckView {
    let mut view = check::view(&run.findings, options.feedback, name, options.all);
    view.untested.take_if(|_| options.has_other_cases);
    let cause = run.symptom.as_ref().and_then(symptom::cause);
    if let Some(cause) = cause.filter(|_| options.feedback >= Feedback::Diagnosis) {
        (view.causes, view.unexplained, view.caveats) = (vec![cause], None, Vec::new());
    }
    let Some(best) = run.findings.diagnoses.first() else { return view };
    for cause in &mut view.causes {
        let mistake = best.mistakes.iter().find(|mistake| mistake.id() == cause.id);
        for advice in mistake.into_iter().flat_map(|&it| advice::on_mistake(run, best, it)) {
            cause.look_at += &format!(" {advice}");
        }
    }
    view
}

fn only_square(Shapes { right, wrong }: Shapes) -> String {
    let text = format!(
        "Your program is right on a crowded board of {right}, and wrong on one of {wrong}. So the \
         number of rows may stand where that of columns belongs, or the other way round. Look at \
         each place that has one: the size of an array, the end of a loop, the test for an edge, a \
         remainder, and a subscript such as row * columns + column."
    );
    format!("{BOLD}It is right on a square board{BOLD:#}\n{}", paragraph(&text, ""))
}

fn doubtful_line(warning: &Warning, run: Option<&CaseRun>) -> String {
    let best = run.and_then(|run| run.findings.diagnoses.first());
    let priority = match best.is_some_and(|best| best.recipe.slips().len() > 1) {
        true => " Mend this line first, since one slip can print what several would.",
        false => "",
    };
    let lead = match warning.is_from_compiler {
        true => "The compiler doubts a line, which may be the cause",
        false => "This line of your program may be the cause",
    };
    format!(
        "{lead}:\n{}{}",
        ending::quoted_source(&warning.place),
        paragraph(&format!("{}{priority}", warning.message), "  ")
    )
}

/// How a run went, in lower case with no full stop.
pub(super) fn headline(run: &CaseRun, feedback: Feedback) -> String {
    ending::headline(run)
        .unwrap_or_else(|| check::view(&run.findings, feedback, "", false).headline)
}

fn how_it_went_stepwise(findings: &Findings, outcome: &Outcome) -> String {
    let may_stop = outcome.visible_runs().any(|run| run.findings.case.stop_when_stable);
    let is_start = |board: &ComparedBoard| board.placed == findings.case.start;
    let doubt = match findings.boards.iter().all(is_start) {
        true if may_stop => {
            " It printed the start each time, as it also would if it misread that number, or if its test for a stable board held at once."
        }
        true => " It printed the start each time, as it also would if it misread that number.",
        false => "",
    };
    let text = format!(
        "Your program prints only its last board. To see the others, lifeteach ran it again with \
         the number of generations set to {}.{doubt}",
        list(findings.case.printed_generations(), "and")
    );
    paragraph(&text, "")
}

/// In how many cases the program is right, in lower case with no full stop.
fn tally(outcome: &Outcome) -> String {
    let right = outcome.runs.iter().filter(|run| run.is_correct()).count();
    match outcome.runs.len() {
        all if all == right => format!("correct, in {}", count(all, "case")),
        all => format!("right in {right} of {}", count(all, "case")),
    }
}

fn list_of_cases(outcome: &Outcome, options: Options) -> String {
    let mut text =
        heading(&outcome.program, &tally(outcome), outcome.is_correct(), options.title) + "\n";
    let names = outcome.visible_runs().map(|run| printable(&run.findings.case.name));
    let width = names.clone().map(|name| name.chars().count()).max().unwrap_or(0);
    for (run, name) in outcome.visible_runs().zip(names) {
        let (style, word) =
            (style(run.is_correct()), if run.is_correct() { "right" } else { "wrong" });
        text += &format!(
            "  {style}{word}{style:#}  {name:width$}  {}\n",
            headline(run, options.feedback)
        );
    }
    let hidden = outcome.runs.iter().filter(|run| run.findings.case.hidden);
    if hidden.clone().count() > 0 {
        let right = hidden.clone().filter(|run| run.is_correct()).count();
        text += &format!("  Right in {right} of {}.\n", count(hidden.count(), "hidden case"));
    }
    text
}

/// All that is said of one run, under `name`.
pub(super) fn case_report(run: &CaseRun, name: &str, options: Options) -> String {
    case_sections(run, name, options, false)
}

/// A report that `goes_on` has its recap later.
fn case_sections(run: &CaseRun, name: &str, options: Options, goes_on: bool) -> String {
    let quoted = transcript::misread_start(run).filter(|_| options.feedback >= Feedback::Diagnosis);
    let quoted = quoted.or_else(|| transcript::refused_lines(run).filter(|_| run.ending.is_exit()));
    let quoted = quoted.or_else(|| {
        let note = transcript::unseen_start(run).or_else(|| transcript::changed_symbols(run));
        note.filter(|_| options.feedback >= Feedback::Diagnosis)
    });
    // The report on boards alone has a recap of its own.
    let needs_recap = !goes_on && (quoted.is_some() || ending::headline(run).is_some());
    let mut sections = vec![ending_and_boards(run, name, options, goes_on || needs_recap)];
    sections.extend(quoted);
    let is_told = run.ending.is_exit() && options.feedback >= Feedback::Diagnosis;
    sections.extend(parts_behind_damage(run).filter(|_| is_told));
    let is_long = sections.join("\n").lines().count() > check::SCREEN;
    sections.extend((needs_recap && is_long).then(|| recap(run, options)));
    sections.join("\n")
}

/// Where the cause of a damaged board may lie. The other refusals say that themselves.
fn parts_behind_damage(run: &CaseRun) -> Option<String> {
    let (Some(_), Some(Symptom::Damage(_, parts))) = (run.findings.damaged, &run.symptom) else {
        return None;
    };
    let parts: Vec<_> = parts.iter().map(|&part| mistakes::part(part)).collect();
    Some(paragraph(&format!("Look at: {}.", parts.join(", and then ")), ""))
}

/// The verdict and the cause once more, since the end of a long report is what stays on the screen.
fn recap(run: &CaseRun, options: Options) -> String {
    let (view, style) = (view_of(run, "", options), style(false));
    match ending::headline(run) {
        Some(headline) => {
            format!("{style}Incorrect: {headline}.{style:#} Mend that first: see above.\n")
        }
        None => check::verdict_again(&view) + &check::cause_again(&view),
    }
}

fn ending_and_boards(run: &CaseRun, name: &str, options: Options, goes_on: bool) -> String {
    let boards = |name: &str| {
        let text = if goes_on { check::text_without_recap } else { check::text };
        text(&view_of(run, name, options), options.debug_command)
    };
    let Some(headline) = ending::headline(run) else {
        let mut text = boards(name);
        if let Printed::File(file) = &run.printed {
            text += &paragraph(&format!("The boards were read from {}.", printable(file)), "");
        }
        if let Ending::Exit { status: status @ 1.. } = run.ending {
            let note =
                format!("Note: The program ended with exit status {status}, where 0 is usual.");
            text += &paragraph(&note, "");
        }
        return text;
    };

    let mut sections = vec![heading(name, &headline, false, options.title)];
    sections.extend(ending::sections(run));
    // The last board of a run that was cut off may be only partly printed.
    let printed = &run.findings.boards;
    let whole = if run.ending.is_exit() { printed.len() } else { printed.len().saturating_sub(1) };
    if !run.ignores_start && printed[..whole].iter().any(|board| !board.wrong.is_empty()) {
        sections.push(boards(if run.unset_memory.is_some() { "With 0" } else { "Before that" }));
    } else if run.findings.has_right_boards()
        && !matches!(run.ending, Ending::Exit { .. } | Ending::Crash(_))
    {
        sections.push(paragraph("Before that it printed all its boards, and they are right.", ""));
    }
    sections.join("\n")
}

fn heading(name: &str, headline: &str, is_correct: bool, title: &str) -> String {
    let (name, title, style) = (printable(name), printable(title), style(is_correct));
    let fits = textwrap::core::display_width(&format!("{name}: {headline} ({title})")) <= WIDTH;
    format!("{name}: {style}{headline}{style:#}{}({title})\n", if fits { " " } else { "\n" })
}

fn style(is_correct: bool) -> Style {
    if is_correct { AnsiColor::Green } else { AnsiColor::Red }.on_default().bold()
}

fn smallest(findings: &Findings, experiments: usize) -> String {
    let view = check::view(findings, Feedback::Everything, "", false);
    let (Some(board), Some(worked)) = (findings.first_wrong(), view.worked_cell) else {
        return String::new();
    };
    let start = &findings.case.start;
    let focus = Cell::new(worked.cell[0], worked.cell[1]);
    // An organism at the far edge is often the very one that matters, so none is cut off.
    let near =
        Grid::part(start.size(), WINDOW, focus, String::new(), |it| Mark::of(start.is_alive(it)));
    let shown = near.rows.iter().flat_map(|row| &row.marks).filter(|&&mark| mark == Mark::of(true));
    let is_near = shown.count() == start.population();
    let window = if is_near { WINDOW } else { start.size() };
    let grid = |caption: String, shown: &Board, wrong: &[Cell]| {
        let mark = |cell| match (wrong.contains(&cell), shown.is_alive(cell)) {
            (true, true) => Mark::Extra,
            (true, false) => Mark::Missing,
            (false, is_alive) => Mark::of(is_alive),
        };
        Grid { focus: Some(worked.cell), ..Grid::part(start.size(), window, focus, caption, mark) }
    };
    let first = grid("start".to_owned(), start, &[]);
    let yours = grid(format!("your generation {}", board.generation), &board.placed, &board.wrong);
    let expected = grid("expected".to_owned(), &board.expected, &[]);
    let picture = match is_near {
        true => Picture::of(&[&first, &yours, &expected]).text,
        false => [Picture::of(&[&first]).text, Picture::of(&[&yours, &expected]).text].join("\n"),
    };
    let organisms = match start.population() {
        0 => "an empty board".to_owned(),
        1..=MOST_NAMED => {
            format!(
                "{}, at {}",
                count(start.population(), "organism"),
                list(start.organisms(), "and")
            )
        }
        many => count(many, "organism"),
    };
    let lead = format!(
        "After {} on your program, the least start found on which it goes wrong is {organisms}. \
         The board is {}.",
        count(experiments, "experiment"),
        start.size()
    );
    format!(
        "{BOLD}The smallest start that goes wrong{BOLD:#}\n{}\n{picture}\n{}",
        paragraph(&lead, ""),
        paragraph(&worked.text, ""),
    )
}
