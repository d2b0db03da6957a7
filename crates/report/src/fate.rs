//! How a colony ends, as words, as text with a plot, and as JSON.

mod ending;
mod plot;
mod symmetry;

use anstyle::Style;
pub use lifeteach_fate::DEFAULT_GENERATIONS;
use lifeteach_fate::{Fate, Limit, Outcome, on_board, on_plane};
use lifeteach_reference::{Board, Border, Cell, Rule};
use serde::Serialize;

use crate::words::{paragraph, printable};

/// A start, and where it lives.
#[derive(Debug, Clone, Copy)]
pub enum Colony<'a> {
    /// On this board, with this border.
    OnBoard(&'a Board, Border),
    /// On the endless plane.
    Unbounded(&'a [Cell]),
}

/// The rule gives birth with 0 neighbors, and the colony is unbounded.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error(
    "the rule {0} gives birth with 0 neighbors, so it would fill the endless plane at once. Run \
     it on a board with a border."
)]
pub struct FillsThePlane(Rule);

/// The report on a fate. Its fields stand in the order in which they are shown.
#[derive(Debug, Clone, Serialize)]
pub struct FateView {
    /// The name of the pattern, or the title of the assignment.
    pub name: String,
    /// In lower case with no full stop: "dies out in generation 20".
    pub headline: String,
    /// One sentence on the start, the board and the rule.
    pub setting: String,
    /// What the ending is, and how it is known.
    pub paragraphs: Vec<String>,
    /// Such as "Population, which peaks at 319 in generation 821".
    pub plot_caption: String,
    /// From generation 0. It goes a little past `generation` where there is a repeat.
    pub populations: Vec<usize>,
    /// A sentence on the symmetry of the start, and one for each change.
    pub symmetry: Vec<String>,
    /// Whether running more generations might tell more.
    pub can_run_longer: bool,
    /// The numbers that `--format json` gives.
    #[serde(flatten)]
    pub facts: Facts,
}

/// A fate in numbers.
#[derive(Debug, Clone, Serialize)]
pub struct Facts {
    /// `dies`, `cycles`, `travels`, `grows` or `unknown`.
    pub outcome: &'static str,
    /// The population of generation 0.
    pub start_population: usize,
    /// The first empty generation, the first of the repeat, or the last that was run.
    pub generation: usize,
    /// The period of the repeat.
    pub period: Option<usize>,
    /// The population in `generation`.
    pub population: usize,
    /// How many spaceships leave a cycling remainder.
    pub escaped: usize,
}

/// Runs `colony` for at most `generations`, or a default that is enough for the acorn.
pub fn view(
    name: &str,
    colony: Colony,
    rule: Rule,
    generations: Option<usize>,
) -> Result<FateView, FillsThePlane> {
    let generations = generations.unwrap_or(DEFAULT_GENERATIONS);
    let fate = match colony {
        Colony::OnBoard(start, border) => on_board(start, rule, border, generations),
        Colony::Unbounded(start) => {
            on_plane(start, rule, generations).map_err(|_| FillsThePlane(rule))?
        }
    };
    Ok(FateView {
        name: printable(name),
        headline: ending::headline(&fate, rule),
        setting: ending::setting(&fate, colony, rule),
        paragraphs: ending::paragraphs(&fate, colony, rule),
        plot_caption: plot::caption(&fate.populations),
        symmetry: symmetry::sentences(&fate, colony),
        can_run_longer: fate.outcome == Outcome::Unknown(Limit::Generations),
        facts: facts(&fate),
        populations: fate.populations,
    })
}

/// The report for a terminal, with styles.
pub fn text(view: &FateView) -> String {
    let bold = Style::new().bold();
    let headline = paragraph(&format!("{}: {}", view.name, view.headline), "");
    let mut text = format!("{bold}{}{bold:#}\n", headline.trim_end());
    text += &paragraph(&view.setting, "");
    text.extend(view.paragraphs.iter().map(|words| format!("\n{}", paragraph(words, ""))));
    if view.can_run_longer {
        text += "To run it for longer, give a larger --gens.\n";
    }
    if view.populations.len() > 1 {
        text += &format!("\n{bold}{}{bold:#}\n", view.plot_caption);
        text += &plot::draw(&view.populations, view.facts.generation);
    }
    if !view.symmetry.is_empty() {
        text += &format!("\n{bold}Symmetry{bold:#}\n");
        text.extend(view.symmetry.iter().map(|sentence| paragraph(sentence, "  ")));
    }
    text
}

/// The published JSON.
pub fn json(view: &FateView) -> String {
    crate::json::document(&view.facts)
}

fn facts(fate: &Fate) -> Facts {
    let (outcome, escaped) = match &fate.outcome {
        Outcome::Dies => ("dies", 0),
        Outcome::Cycles { escaped, .. } => ("cycles", escaped.len()),
        Outcome::Travels { .. } => ("travels", 0),
        Outcome::Grows { .. } => ("grows", 0),
        Outcome::Unknown(_) => ("unknown", 0),
    };
    Facts {
        outcome,
        start_population: fate.populations[0],
        generation: fate.generation,
        period: fate.outcome.period(),
        population: fate.population(),
        escaped,
    }
}
