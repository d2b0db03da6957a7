//! The report laid out for a terminal of 80 columns.

use anstyle::{AnsiColor, Style};

use crate::Note;
use crate::format::FormatItem;
use crate::picture::{BOLD, Picture, symbol};
use crate::reading::SYMBOL_FLAGS;
use crate::view::{Cause, CheckView, Comparison, Mark, Unexplained};
use crate::words::{WIDTH, capitalized, count, list, paragraph};

/// The lines of a terminal of the usual height, less one for the prompt.
pub(crate) const SCREEN: usize = 23;

/// The report with its styles. `replay` is the command that opens this output in the debugger.
///
/// What stays on the screen is the end of a report, so that is where the verdict and the cause are.
pub fn text(view: &CheckView, replay: Option<&str>) -> String {
    let (opening, ending) = (opening(view), ending(view, replay));
    let (whole, verdict) = (joined(&[&opening, &ending]), verdict_again(view));
    if whole.lines().count() <= SCREEN {
        whole
    } else if verdict.lines().count() + ending.lines().count() <= SCREEN {
        joined(&[&opening, &(verdict + &ending)])
    } else {
        let cell = view.worked_cell.as_ref().map(|worked| paragraph(&worked.text, ""));
        joined(&[&whole, &(verdict + &cell.unwrap_or_default() + &cause_again(view))])
    }
}

/// The same with nothing said again at its end, for a report that goes on.
pub(crate) fn text_without_recap(view: &CheckView, replay: Option<&str>) -> String {
    joined(&[&opening(view), &ending(view, replay)])
}

fn joined(sections: &[impl AsRef<str>]) -> String {
    sections.iter().map(AsRef::as_ref).filter(|it| !it.is_empty()).collect::<Vec<_>>().join("\n")
}

/// The heading and the boards.
fn opening(view: &CheckView) -> String {
    let mut opening = vec![heading(view)];
    opening.extend(view.alerts.iter().map(|alert| note(alert, "")));
    opening.extend(view.asks_for_symbols.then(|| paragraph(SYMBOL_FLAGS, "")));
    opening.extend(view.first_wrong.iter().map(comparison));
    for later in &view.later {
        opening.push(format!(
            "{BOLD}Generation {}{BOLD:#}\n{}",
            later.generation,
            comparison(later)
        ));
    }
    joined(&opening)
}

/// All that is said of the boards.
fn ending(view: &CheckView, replay: Option<&str>) -> String {
    let notes: String = view.notes.iter().map(|remark| note(remark, "Note: ")).collect();
    let mut ending =
        Vec::from_iter(view.worked_cell.iter().map(|worked| paragraph(&worked.text, "")));
    ending.extend(view.causes.iter().map(cause));
    match &view.unexplained {
        Some(it) => ending.push(unexplained(it)),
        None => ending.extend(view.caveats.iter().map(|caveat| paragraph(caveat, ""))),
    }
    ending.extend([before_handing_in(&view.format), notes, closing(view, replay), untested(view)]);
    joined(&ending)
}

pub(crate) fn verdict_again(view: &CheckView) -> String {
    let style = verdict_style(view);
    format!("{style}{}: {}.{style:#}\n", capitalized(view.verdict), view.headline)
}

/// The cause in a few lines, for the end of a long report.
pub(crate) fn cause_again(view: &CheckView) -> String {
    let titles = list(view.causes.iter().map(|cause| &cause.title), "and");
    match (view.causes.first(), view.unexplained.as_ref().map(|it| &it.look_at)) {
        (Some(first), _) => {
            let slip = first.paragraphs.first().filter(|_| view.causes.len() == 1);
            let slip = slip.map_or("The details are above.", String::as_str);
            paragraph(&format!("{}: {titles}.", first.lead), "")
                + &paragraph(slip, "  ")
                + &paragraph(&format!("Look at: {}", first.look_at), "  ")
                + if view.has_other_causes { "  Another cause fits too: see above.\n" } else { "" }
        }
        (None, Some(Some(parts))) => paragraph(&format!("No cause is named. Look at: {parts}"), ""),
        (None, Some(None)) => "No cause is named.\n".to_owned(),
        (None, None) => String::new(),
    }
}

fn unexplained(it: &Unexplained) -> String {
    let mut text = format!("{BOLD}{}{BOLD:#}\n", paragraph(it.lead, "").trim_end());
    text.extend(
        it.observations.iter().map(|fact| paragraph(fact, "    ").replacen("    ", "  - ", 1)),
    );
    text.extend(it.look_at.iter().map(|parts| paragraph(&format!("Look at: {parts}"), "  ")));
    text + &paragraph(&format!("Try this: {}", it.try_this), "  ")
}

fn untested(view: &CheckView) -> String {
    let how = |probe: &String| {
        format!(
            "To test more, run your program from the start of {probe}, and check it against that assignment. \
         `lifeteach start --assignment {probe} --as fortran` gives the lines to paste, and so do c, java and python."
        )
    };
    let how = view.probe.as_ref().map_or(
        "To test more, `lifeteach audit --probe probe.toml` finds a start to try.".to_owned(),
        how,
    );
    view.untested.iter().map(|untested| paragraph(&format!("{untested} {how}"), "")).collect()
}

fn closing(view: &CheckView, replay: Option<&str>) -> String {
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
    closing
}

fn verdict_style(view: &CheckView) -> Style {
    let color = match view.verdict {
        "correct" => AnsiColor::Green,
        "incorrect" => AnsiColor::Red,
        _ => AnsiColor::Yellow,
    };
    color.on_default().bold()
}

fn heading(view: &CheckView) -> String {
    let style = verdict_style(view);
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
        "      This is a part of the board; check --format diff shows all of it.\n"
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
    let lead = note.line.map_or(lead.to_owned(), |line| format!("Line {line} of the output: "));
    paragraph(&format!("{lead}{}", note.message), "")
}

fn before_handing_in(items: &[FormatItem]) -> String {
    let item = |item: &FormatItem| {
        let diff =
            item.diff.iter().flat_map(|diff| diff.lines()).map(|line| format!("    {line}\n"));
        paragraph(&item.message, "    ").replacen("    ", "  - ", 1) + &diff.collect::<String>()
    };
    let list: String = items.iter().map(item).collect();
    if list.is_empty() { list } else { format!("{BOLD}Before you hand in:{BOLD:#}\n{list}") }
}
