//! Mistakes at the edge of the board.

use lifeteach_reference::{Border, Size};
use lifeteach_trace::{Beyond, Edge, Law};

use super::{Case, Telling, Witness};
use crate::laws;
use crate::words::list;

const SIDES: [&str; 4] = ["top", "bottom", "left", "right"];

pub fn wrong_border(case: &Case, witness: &Witness) -> Telling {
    let (place, theirs, mended) = (witness.place(), &witness.theirs, &witness.mended);
    let (detail, look_at) = if theirs.law == Law::Infertile {
        (
            format!("It never reaches {place}, where the laws say that {}.", laws::outcome(mended)),
            "what are the first and the last row, and the first and the last column, that your loops reach?",
        )
    } else if mended.law == Law::Infertile {
        (
            format!(
                "At {place} {}. But that cell is on the border, where nothing may live.",
                witness.count_and_outcome()
            ),
            "do your loops stay inside the border, so that the outermost rows and columns stay empty?",
        )
    } else {
        (
            format!(
                "At {place} {}. With the assigned border it would count {}.",
                witness.count_and_outcome(),
                mended.sum
            ),
            match case.findings.case.border {
                Border::Wrap => {
                    "for a cell on the edge, does your sum find the neighbors on the opposite edge?"
                }
                _ => {
                    "for a cell at the edge, which cells does your sum read? Nothing lives beyond the board."
                }
            },
        )
    };
    let unsure =
        if case.is_ambiguous { " A few other slips at the edge would print the same." } else { "" };
    Telling { doing: doing(case), detail: detail + unsure, look_at }
}

/// One clause for each way in which some sides are treated wrongly.
fn doing(case: &Case) -> String {
    let edges = case.diagnosis.method.edges;
    let right = case.findings.right_method().edges.sides[0];
    let size = case.diagnosis.start.size();
    let mut forms: Vec<Edge> = Vec::new();
    for edge in edges.sides {
        if edge != right && !forms.contains(&edge) {
            forms.push(edge);
        }
    }
    let clause = |form: &Edge| {
        let sides: Vec<usize> = (0..4).filter(|&side| edges.sides[side] == *form).collect();
        let the_edges = match sides[..] {
            [_, _, _, _] => "the edges".to_owned(),
            [side] => format!("the {} edge", SIDES[side]),
            _ => format!("the {} edges", list(sides.iter().map(|&side| SIDES[side]), "and")),
        };
        let lines = |depth| list(sides.iter().map(|&side| line(side, depth, size)), "and");
        match form.beyond {
            _ if form.skipped > right.skipped => {
                format!("leaving {} out of the loops", lines(form.skipped.into()))
            }
            Beyond::Wraps => format!("wrapping around at {the_edges}"),
            Beyond::Blind => format!("never counting the organisms in {}", lines(1)),
            Beyond::Repeats => format!("counting the cells of {the_edges} again for those beyond"),
            _ if right.skipped > 0 => format!("applying the laws along {the_edges} too"),
            _ => format!("not wrapping around at {the_edges}"),
        }
    };
    forms.iter().map(clause).collect::<Vec<_>>().join(" and ")
}

/// The row or column that is `depth` lines in from a side, the outermost being 1.
fn line(side: usize, depth: usize, size: Size) -> String {
    match side {
        0 => format!("row {depth}"),
        1 => format!("row {}", (size.rows + 1).saturating_sub(depth)),
        2 => format!("column {depth}"),
        _ => format!("column {}", (size.cols + 1).saturating_sub(depth)),
    }
}
