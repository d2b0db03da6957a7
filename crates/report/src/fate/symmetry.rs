//! The words for the symmetry of a start, and for what is gained and lost.

use lifeteach_fate::{Fate, Motion, Symmetry};
use lifeteach_reference::Border;

use super::Colony;
use crate::words::{count, list};

/// A small colony near a border may change its symmetry in most generations.
const CHANGES_TOLD: usize = 5;

pub(super) fn sentences(fate: &Fate, colony: Colony) -> Vec<String> {
    let history = fate.symmetries.as_slice();
    let Some(&(0, start)) = history.first() else { return Vec::new() };
    let has_none = start.motions().is_empty();
    if let [_] = history {
        let sequel = if has_none { "none is gained" } else { "that does not change" };
        let until = fate.generation + fate.outcome.period().unwrap_or(0);
        return vec![format!(
            "The start has {}, and {sequel} up to generation {until}.",
            whole(start)
        )];
    }
    let mut sentences = vec![format!("The start has {}.", whole(start))];
    let changes = || history.windows(2).map(|pair| (pair[0].1, pair[1]));
    let told = changes().take(CHANGES_TOLD);
    sentences.extend(told.map(|(before, (generation, after))| change(generation, before, after)));
    if let Some([untold @ .., (generation, last)]) = history.get(CHANGES_TOLD + 1..) {
        let more = count(untold.len() + 1, "more change");
        sentences.push(format!("After {more}, generation {generation} has {}.", whole(*last)));
    }
    if changes().any(|(before, (_, after))| !before.without(after).motions().is_empty()) {
        sentences.push(match colony {
            Colony::OnBoard(_, Border::Wrap) => WRAPPED.to_owned(),
            _ => BORDER.to_owned(),
        });
    }
    sentences
}

const BORDER: &str = "Only the border can take a symmetry away: the laws treat all sides alike.";
const WRAPPED: &str = "This is the board as it is printed, where a shape may be cut by an edge.";

fn change(generation: usize, before: Symmetry, after: Symmetry) -> String {
    let clause = |verb: &str, part: Symmetry| {
        (!part.motions().is_empty()).then(|| format!("{verb} {}", named(part, "the")))
    };
    let clauses = [clause("loses", before.without(after)), clause("gains", after.without(before))];
    let clauses: Vec<String> = clauses.into_iter().flatten().collect();
    format!("Generation {generation} {}.", clauses.join(", and "))
}

fn whole(symmetry: Symmetry) -> String {
    match symmetry.motions().len() {
        0 => "no symmetry".to_owned(),
        6 => named(symmetry, "a"),
        _ => format!("the symmetry of {}", named(symmetry, "a")),
    }
}

fn named(symmetry: Symmetry, article: &str) -> String {
    let both = |a, b| symmetry.has(a) && symmetry.has(b);
    if both(Motion::LeftRight, Motion::Diagonal) && both(Motion::QuarterTurn, Motion::HalfTurn) {
        return "every symmetry of a square".to_owned();
    }
    let diagonals = both(Motion::Diagonal, Motion::Antidiagonal);
    let names = symmetry.motions().into_iter().filter_map(|motion| {
        let name = match motion {
            Motion::Diagonal if diagonals => return Some("both diagonal mirrors".to_owned()),
            Motion::Antidiagonal if diagonals => return None,
            Motion::LeftRight => "left-right mirror",
            Motion::TopBottom => "top-bottom mirror",
            Motion::Diagonal => "mirror along the \\ diagonal",
            Motion::Antidiagonal => "mirror along the / diagonal",
            Motion::HalfTurn => "half turn",
            Motion::QuarterTurn => "quarter turn",
        };
        Some(format!("{article} {name}"))
    });
    list(names, "and")
}
