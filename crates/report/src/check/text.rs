//! The report laid out for a terminal of 80 columns.

use anstyle::AnsiColor;

use crate::Note;
use crate::picture::{BOLD, Picture, symbol};
use crate::view::{Cause, CheckView, Comparison, Mark};
use crate::words::{WIDTH, count, paragraph};

/// The report with its styles. `replay` is the command that opens this output in the debugger.
pub fn text(view: &CheckView, replay: Option<&str>) -> String {
    let mut sections = vec![heading(view)];
    sections.extend(view.alerts.iter().map(|alert| note(alert, "")));
    sections.extend(view.first_wrong.iter().map(comparison));
    sections.extend(view.worked_cell.iter().map(|worked| paragraph(&worked.text, "")));
    sections.extend(view.causes.iter().map(cause));
    sections.extend(view.caveats.iter().map(|caveat| paragraph(caveat, "")));
    sections.push(view.notes.iter().map(|remark| note(remark, "Note: ")).collect());
    for later in &view.later {
        sections.push(format!(
            "{BOLD}Generation {}{BOLD:#}\n{}",
            later.generation,
            comparison(later)
        ));
    }

    let mut closing = String::new();
    if let Some(summary) = &view.later_summary {
        let them = if summary.contains("differs") { "it" } else { "them" };
        let hint =
            if view.later.is_empty() { format!("; --all shows {them}") } else { String::new() };
        closing += &paragraph(&format!("{summary}{hint}."), "");
    }
    if let Some(command) = replay.filter(|_| view.can_replay) {
        let invitation = if view.causes.is_empty() { "Step through it" } else { "Watch it happen" };
        closing += &format!("{invitation}: {BOLD}{command}{BOLD:#}\n");
    }
    sections.push(closing);
    sections.extend(view.untested.iter().map(|untested| paragraph(untested, "")));
    sections.retain(|section| !section.is_empty());
    sections.join("\n")
}

fn heading(view: &CheckView) -> String {
    let color = match view.verdict {
        "correct" => AnsiColor::Green,
        "incorrect" => AnsiColor::Red,
        _ => AnsiColor::Yellow,
    };
    let style = color.on_default().bold();
    let CheckView { file, headline, assignment, .. } = view;
    let headline =
        if view.verdict == "correct" { format!("correct, {headline}") } else { headline.clone() };
    let fits =
        textwrap::core::display_width(&format!("{file}: {headline} ({assignment})")) <= WIDTH;
    format!("{file}: {style}{headline}{style:#}{}({assignment})\n", if fits { " " } else { "\n" })
}

fn comparison(comparison: &Comparison) -> String {
    let grids: Vec<_> = [&comparison.yours].into_iter().chain(&comparison.expected).collect();
    let picture = Picture::of(&grids);
    let key = |mark, meaning, cells| {
        (cells > 0).then(|| format!("{} {meaning} ({})", symbol(mark), count(cells, "cell")))
    };
    let keys = [
        key(Mark::Missing, "should be alive", comparison.missing),
        key(Mark::Extra, "should be empty", comparison.extra),
    ];
    let legend = keys.into_iter().flatten().collect::<Vec<_>>().join("    ");
    let cropped = if picture.cropped {
        "      This is a part of the board; --format diff shows all of it.\n"
    } else {
        ""
    };
    format!("{}      {legend}\n{cropped}", picture.text)
}

fn cause(cause: &Cause) -> String {
    let mut text = format!(
        "{BOLD}{}{BOLD:#}\n",
        paragraph(&format!("{}: {}.", cause.lead, cause.title), "").trim_end()
    );
    text += &paragraph(&cause.paragraphs.join(" "), "  ");
    text + &paragraph(&format!("Look at: {}", cause.look_at), "  ")
}

fn note(note: &Note, lead: &str) -> String {
    let lead = match note.line {
        Some(line) if !names_line(&note.message, line) => format!("Line {line} of the output: "),
        _ => lead.to_owned(),
    };
    paragraph(&format!("{lead}{}", note.message), "")
}

/// Whether the message already says "line 40", and not only "line 400" or a line of the source.
fn names_line(message: &str, line: usize) -> bool {
    let is_whole = |rest: &str| {
        !rest.starts_with(|c: char| c.is_ascii_digit()) && !rest.starts_with(" of file")
    };
    message.to_lowercase().split(&format!("line {line}")).skip(1).any(is_whole)
}
