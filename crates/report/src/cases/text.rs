//! The report on several files, laid out for a terminal of 80 columns.

use anstyle::{AnsiColor, Style};
use textwrap::core::display_width;

use super::output::OutputView;
use super::view::CasesView;
use crate::check;
use crate::picture::BOLD;
use crate::words::{WIDTH, paragraph};

/// The commands that a report may offer for one file. A pipe cannot be read again, and has none.
#[derive(Debug, Clone, Default)]
pub struct Commands {
    /// Opens it in the debugger.
    pub replay: Option<String>,
    /// Checks it from its own first board.
    pub any_start: Option<String>,
    /// Checks it against the other assignment whose start it has.
    pub other_start: Option<String>,
}

/// The report with its styles. There are `commands` for each output.
pub fn text(view: &CasesView, commands: &[Commands]) -> String {
    let mut sections = Vec::new();
    let (is_several, style) = (view.outputs.len() > 1, style(view.verdict).bold());
    let heading = format!("{}: {style}{}{style:#}\n", view.assignment, view.headline);
    if is_several {
        sections.push(heading.clone());
        sections.push(table(&view.outputs));
    }
    sections.extend(view.shared_cause.iter().map(|sentence| paragraph(sentence, "")));
    for (output, commands) in view.outputs.iter().zip(commands) {
        match &output.report {
            Some(report) if output.is_shown => {
                sections.push(check::text(report, commands.replay.as_deref()))
            }
            None if output.explanation.is_some() || !is_several => {
                sections.push(without_report(output))
            }
            _ => continue,
        }
        sections.push(offers(output, commands));
    }
    sections.extend(view.missing.iter().map(|sentence| paragraph(sentence, "")));
    // The top of a long report has scrolled away, and its last file's verdict is not that of all.
    if is_several && view.outputs.iter().any(|output| output.is_shown) {
        sections.push(heading);
    }
    sections.retain(|section| !section.is_empty());
    sections.join("\n")
}

fn table(outputs: &[OutputView]) -> String {
    fn case(output: &OutputView) -> &str {
        output.case.as_deref().unwrap_or("-")
    }
    let widest = |part: fn(&OutputView) -> &str| {
        outputs.iter().map(|output| display_width(part(output))).max().unwrap_or(0)
    };
    let (case_width, file_width) = (widest(case), widest(|output| &output.file));
    let padded =
        |text: &str, width: usize| text.to_owned() + &" ".repeat(width - display_width(text));
    let row = |output: &OutputView| {
        let (style, headline) = (style(output.verdict), &output.headline);
        let left =
            format!("  {}  {}", padded(case(output), case_width), padded(&output.file, file_width));
        match display_width(&left) + 2 + display_width(headline) <= WIDTH {
            true => format!("{left}  {style}{headline}{style:#}\n"),
            false => format!("{}\n      {style}{headline}{style:#}\n", left.trim_end()),
        }
    };
    outputs.iter().map(row).collect()
}

fn without_report(output: &OutputView) -> String {
    let style = style(output.verdict).bold();
    let mut text = format!("{}: {style}{}{style:#}\n", output.file, output.headline);
    if let Some(explanation) = &output.explanation {
        let flag = if output.needs_case { " Or name the case with --case." } else { "" };
        text += &format!("\n{}", paragraph(&format!("{explanation}{flag}"), ""));
    }
    text
}

fn offers(output: &OutputView, commands: &Commands) -> String {
    let offer = |invitation: &str, command: &Option<String>| {
        command.as_ref().map(|command| format!("{invitation}:\n  {BOLD}{command}{BOLD:#}\n"))
    };
    let other = offer("To check it against that start", &commands.other_start);
    let any =
        offer("If you meant to use a start of your own, check from that", &commands.any_start);
    let other = other.filter(|_| output.other_start.is_some());
    other.or(any.filter(|_| output.suggests_any_start)).unwrap_or_default()
}

fn style(verdict: &str) -> Style {
    match verdict {
        "correct" => AnsiColor::Green.on_default(),
        "incorrect" => AnsiColor::Red.on_default(),
        "unreadable" => AnsiColor::Yellow.on_default(),
        _ => Style::new(),
    }
}
