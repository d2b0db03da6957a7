//! What an assignment cannot reveal: one line for a student, and the whole account for an instructor.

use lifeteach_assignment::Case;
use lifeteach_check::{Audit, Findings, Mistake, Untested, untested};
use lifeteach_reference::Border;
use lifeteach_trace::Entry;
use serde::Serialize;

use crate::picture::{BOLD, FAINT};
use crate::words::{count, list, paragraph, printable, the_edges};
use crate::{json, laws, mistakes};

/// What a correct output did not test, unless it tested everything.
pub(crate) fn one_line(all: &[&Findings]) -> Option<String> {
    let untested = all.iter().map(|findings| untested_by(findings)).reduce(|mut one, other| {
        one.entries.retain(|entry| other.entries.contains(entry));
        one.borders.retain(|border| other.borders.contains(border));
        one.sides = std::array::from_fn(|side| one.sides[side] && other.sides[side]);
        one
    })?;
    let sides: Vec<usize> = (0..4).filter(|&side| untested.sides[side]).collect();
    let border = match untested.borders.is_empty() {
        true => (!sides.is_empty()).then(|| the_edges(&sides)),
        false => Some("the border".to_owned()),
    };
    let cases = (!untested.entries.is_empty())
        .then(|| format!("{} of the 18 cases of the laws", untested.entries.len()));
    let gaps =
        Some(list(border.into_iter().chain(cases), "and")).filter(|gaps| !gaps.is_empty())?;
    let starts = if all.len() == 1 { "this start" } else { "these starts" };
    Some(format!("Not tested by {starts}: {gaps}."))
}

fn untested_by(findings: &Findings) -> Untested {
    let case = &findings.case;
    // Where not every board is printed, the steps between them have been tested all the same.
    let is_whole_run =
        findings.boards.iter().enumerate().all(|(index, board)| board.generation == index);
    let unprinted: Vec<_> = case.boards().take_while(|_| !is_whole_run).collect();
    let boards: Vec<_> = if is_whole_run {
        findings.boards.iter().map(|board| &board.expected).collect()
    } else {
        unprinted.iter().collect()
    };
    untested(case, &boards)
}

/// The audit for a terminal. `probe_command` is offered where something is hidden.
pub fn text(case: &Case, audit: &Audit, probe_command: Option<&str>) -> String {
    let unused = &audit.untested.entries;
    let verdict = match audit.hidden.len() {
        0 => "every mistake that lifeteach knows would show".to_owned(),
        kinds => format!("{} of mistake would pass unseen", count(kinds, "kind")),
    };
    let mut text = format!("{}: {BOLD}{verdict}{BOLD:#}\n\n", printable(&case.title));
    text += &format!("The run uses {} of the 18 cases of the laws.\n\n", 18 - unused.len());
    text += &cases(unused);
    for &mistake in &audit.hidden {
        text += &format!("\n{BOLD}{}{BOLD:#} ({})\n", mistakes::name(mistake), mistake.id());
        text += &paragraph(&why_hidden(mistake, case, audit), "  ");
    }
    if let Some(command) = probe_command.filter(|_| !audit.hidden.is_empty()) {
        text += &format!("\nFind a start that shows them: {BOLD}{command}{BOLD:#}\n");
    }
    text
}

/// What the `cases` hide together, to follow the audit of the first.
pub fn of_all(cases: &[Case], probe_command: &str) -> String {
    let hidden = lifeteach_check::hidden_by_all(cases);
    let together = format!("That is the first case alone. Together, the {} cases", cases.len());
    if hidden.is_empty() {
        return format!(
            "\n{}",
            paragraph(&format!("{together} would show every one of these mistakes."), "")
        );
    }
    let ids = list(hidden.iter().map(|mistake| mistake.id().to_owned()), "and");
    format!(
        "\n{}Find a start that shows them: {BOLD}{probe_command}{BOLD:#}\n",
        paragraph(&format!("{together} still hide {ids}."), "")
    )
}

/// What `--probe` wrote, and its audit. `before` is the audit of the assignment that it came from.
pub fn probe_text(probe: &Case, file: &str, before: &Audit) -> String {
    let cells = count(probe.start.population(), "cell");
    let generations = count(probe.generations, "generation");
    let after = lifeteach_check::audit(probe);
    let mut heading = format!("Wrote {}: {cells}, {generations}.\n", printable(file));
    if !after.hidden.is_empty() && after.hidden.len() >= before.hidden.len() {
        heading +=
            "It hides as much as your own start, or more: the search found nothing better.\n";
    }
    heading + "\n" + &text(probe, &after, None)
}

/// The published JSON.
pub fn json(audit: &Audit) -> String {
    #[derive(Serialize)]
    struct Report {
        unused: Vec<Case>,
        hidden: Vec<&'static str>,
    }
    #[derive(Serialize)]
    struct Case {
        alive: bool,
        sum: usize,
    }
    json::document(&Report {
        unused: audit
            .untested
            .entries
            .iter()
            .map(|&Entry { alive, sum }| Case { alive, sum })
            .collect(),
        hidden: audit.hidden.iter().map(|mistake| mistake.id()).collect(),
    })
}

fn cases(unused: &[Entry]) -> String {
    let row = |label: &str, cell: &dyn Fn(usize) -> String| {
        format!("  {label:<10}{}\n", (0..=8).map(cell).collect::<String>())
    };
    let mark = |alive, sum| {
        if unused.contains(&Entry { alive, sum }) {
            format!("  {BOLD}never{BOLD:#}")
        } else {
            format!("   {FAINT}used{FAINT:#}")
        }
    };
    row("neighbors", &|sum| format!("{sum:>7}"))
        + &row("empty", &|sum| mark(false, sum))
        + &row("alive", &|sum| mark(true, sum))
}

fn why_hidden(mistake: Mistake, case: &Case, audit: &Audit) -> String {
    match mistake {
        Mistake::WrongRule => {
            let case = |alive, noun: &str| {
                let entries = audit.untested.entries.iter().filter(|entry| entry.alive == alive);
                let sums: Vec<usize> = entries.map(|entry| entry.sum).collect();
                (!sums.is_empty()).then(|| format!("{noun} with {}", laws::neighbors(&sums)))
            };
            let cases: Vec<String> =
                case(false, "an empty cell").into_iter().chain(case(true, "an organism")).collect();
            format!("A program may do anything with {}.", cases.join(", and with "))
        }
        Mistake::WrongBorder => {
            let other = |border: &Border| match border {
                Border::Infertile => "an infertile border",
                Border::Dead => "a fertile border",
                Border::Wrap => "a border that wraps around",
            };
            match &audit.untested.borders[..] {
                [] => "A slip along some side, such as a loop bound that is off by one, gives the same boards.".to_owned(),
                borders => format!("A program with {} prints the same boards.", list(borders.iter().map(other), "or")),
            }
        }
        Mistake::Transposed if case.start == case.start.transposed() => {
            "The start is the same with rows and columns exchanged.".to_owned()
        }
        Mistake::MissingStart => {
            "The start never changes, so a program that steps before it prints, and \
                                  prints as many boards, gives the same output."
                .to_owned()
        }
        _ => format!("A program can print the same boards though {}.", mistakes::title(mistake)),
    }
}
