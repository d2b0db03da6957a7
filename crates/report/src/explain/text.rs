//! An explanation laid out for a terminal of 80 columns.

use crate::picture::{BOLD, FAINT, neighborhood, symbol};
use crate::view::{Account, ExplainView, Mark};
use crate::words::{WIDTH, paragraph};

/// The width of the labels before a cell's life.
const LABEL: usize = 12;

/// The explanation with its styles.
pub fn text(view: &ExplainView) -> String {
    let mut sections = vec![format!("{BOLD}{}{BOLD:#} ({})\n", view.headline, view.assignment)];
    sections.extend(view.accounts.iter().map(account));
    sections.push(life(view));
    sections.join("\n")
}

fn account(account: &Account) -> String {
    let mut parts: Vec<String> =
        account.heading.iter().map(|heading| format!("{BOLD}{heading}{BOLD:#}\n")).collect();
    if let Some(grid) = &account.neighborhood {
        let sum = account.sum.as_ref().map(|sum| format!("\n      {sum}\n"));
        parts.push(neighborhood(grid) + &sum.unwrap_or_default());
    }
    parts.push(account.paragraphs.iter().map(|text| paragraph(text, "")).collect());
    parts.join("\n")
}

/// The cell in every generation, on as many lines as that takes.
fn life(view: &ExplainView) -> String {
    let pitch = (view.life.len() - 1).to_string().len().max(2) + 1;
    let strip = |label: &str, generations: &[usize], alive: &dyn Fn(usize) -> Option<bool>| {
        let cell = |&generation: &usize| {
            let symbol = symbol(alive(generation).map_or(Mark::Absent, Mark::of));
            let (open, close) = if generation == view.generation { ('[', ']') } else { (' ', ' ') };
            format!("{:1$}{open}{symbol}{close}", "", pitch - 3)
        };
        format!("  {label:<LABEL$}{}", generations.iter().map(cell).collect::<String>())
            .trim_end()
            .to_owned()
            + "\n"
    };
    let [row, col] = view.cell;
    let generations: Vec<usize> = (0..view.life.len()).collect();
    let band = |generations: &[usize]| {
        let numbers: String =
            generations.iter().map(|generation| format!("{generation:>0$} ", pitch - 1)).collect();
        let mut band =
            format!("  {FAINT}{:<LABEL$}{}{FAINT:#}\n", "generation", numbers.trim_end());
        let label = if view.printed_life.is_some() {
            "expected".to_owned()
        } else {
            format!("({row},{col})")
        };
        band += &strip(&label, generations, &|generation| Some(view.life[generation]));
        band.extend(
            view.printed_life.iter().map(|yours| {
                strip(view.printed_label, generations, &|generation| yours[generation])
            }),
        );
        band
    };
    let bands: Vec<String> = generations.chunks((WIDTH - LABEL - 2) / pitch).map(band).collect();
    format!("The life of ({row},{col}), with X for alive:\n{}", bands.join("\n"))
}
