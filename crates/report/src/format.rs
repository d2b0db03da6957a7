//! The list of things to change before an output is handed in.

mod diff;

use lifeteach_assignment::Format;
use lifeteach_check::{Findings, Shortfall, ShortfallKind};
use lifeteach_reader::Lines;
use serde::Serialize;

use crate::reading::symbol;
use crate::words::list;

/// One entry of the list.
#[derive(Debug, Clone, Serialize)]
pub struct FormatItem {
    /// The word that scripts rely on.
    pub id: &'static str,
    /// What is amiss and what to do, in whole sentences.
    pub message: String,
    /// Where it first shows.
    pub line: usize,
    /// For `exact`, the lines that differ. Each begins with `-`, `+`, a blank, or `@`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub diff: Option<String>,
}

/// Each shortfall of the output's layout.
pub fn items(findings: &Findings) -> Vec<FormatItem> {
    findings.format.iter().map(|shortfall| item(shortfall, &findings.case.format)).collect()
}

fn item(&Shortfall { ref kind, line }: &Shortfall, format: &Format) -> FormatItem {
    let mut shown = None;
    let asked = roles(&format.alive, &format.dead);
    let message = match kind {
        ShortfallKind::ExchangedSymbols => {
            format!("Your two symbols are exchanged. The handout asks for {asked}.")
        }
        ShortfallKind::OtherSymbols { alive, dead } => {
            let asked_for = |printed: &Option<String>, asked: &Option<String>| {
                printed.as_ref().and(asked.clone())
            };
            let is_code = |symbol: &String| {
                symbol.len() > 1
                    && symbol.parse::<u8>().is_ok_and(|it| it.is_ascii_graphic() || it == b' ')
            };
            let why = match alive.iter().chain(dead).all(is_code) {
                true => {
                    " Those numbers look like the codes of characters. Print each cell as a character, and not as an integer."
                }
                false => "",
            };
            format!(
                "You print {}. The handout asks for {}.{why}",
                roles(alive, dead),
                roles(&asked_for(alive, &format.alive), &asked_for(dead, &format.dead))
            )
        }
        ShortfallKind::NoSymbols => {
            format!(
                "You print colors or ages in the place of symbols. The handout asks for {asked}."
            )
        }
        ShortfallKind::RowsNotLines(lines) => {
            let (fact, advice) = match lines {
                Lines::CellPerLine => (
                    "Each cell is on a line of its own",
                    "End the line after each row, and not after each cell.",
                ),
                Lines::Wrapped => (
                    "Each row runs over several lines",
                    "Print the cells closer together, or make room for them all in the format.",
                ),
                Lines::RunTogether | Lines::RowPerLine => {
                    ("Several rows share a line", "End the line after each row.")
                }
            };
            format!("{fact}. The handout asks for one row to a line. {advice}")
        }
        ShortfallKind::DebugLines => {
            format!("Line {line} looks left over from debugging. Take out what prints it.")
        }
        ShortfallKind::NotExact { printed, expected } => {
            let diff = diff::of(expected, printed);
            let key = if diff.key.is_empty() {
                String::new()
            } else {
                format!(" In it, {}.", list(&diff.key, "and"))
            };
            shown = Some(diff.text);
            format!(
                "The text has to be exactly as the handout shows it, and differs from line {line}. \
                 The diff has - before what is expected and + before what you print.{key}"
            )
        }
    };
    FormatItem { id: kind.id(), message, line, diff: shown }
}

/// `"X" for an organism and "." for an empty cell`, or as much of that as is given.
fn roles(alive: &Option<String>, dead: &Option<String>) -> String {
    let alive = alive.iter().map(|alive| format!("{} for an organism", symbol(alive)));
    list(alive.chain(dead.iter().map(|dead| format!("{} for an empty cell", symbol(dead)))), "and")
}
