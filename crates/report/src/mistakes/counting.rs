//! Mistakes in the sum.

use lifeteach_model::{
    Action, Array, Edges, Edit, Landing, Machine, Place, Program, Slip, Statement,
};
use lifeteach_reference::{Board, Border, Cell, Size};
use lifeteach_trace::Offset;

use super::clause::slip_clause;
use super::neighbors::{cell_at, named};
use super::telling::{Context, Telling};
use super::witness::Witness;
use crate::words::{capitalized, list};

/// How many times a sum adds the cell at each `(down, right)`, row by row.
#[derive(Default, PartialEq)]
struct Weights(Vec<((i32, i32), i32)>);

impl Weights {
    fn add(&mut self, offset: (i32, i32), times: i32) {
        match self.0.binary_search_by_key(&offset, |entry| entry.0) {
            Ok(index) => self.0[index].1 += times,
            Err(index) => self.0.insert(index, (offset, times)),
        }
        self.0.retain(|entry| entry.1 != 0);
    }

    fn of(&self, offset: (i32, i32)) -> i32 {
        self.0.iter().find(|entry| entry.0 == offset).map_or(0, |entry| entry.1)
    }

    fn offsets(&self) -> impl Iterator<Item = (i32, i32)> {
        self.0.iter().map(|entry| entry.0)
    }
}

pub fn counts_itself(witness: &Witness) -> Telling {
    Telling {
        doing: "adding the cell itself to its sum".to_owned(),
        detail: format!(
            "At {} the organism adds 1 for itself, so {}.",
            witness.place(),
            witness.count_and_outcome()
        ),
        look_at: "a cell has eight neighbors. Does your sum also take in the cell in the middle?",
    }
}

/// `None` where it is a table of counts that is not cleared.
pub fn counter_not_reset(context: &Context, slip: &Slip, witness: &Witness) -> Option<Telling> {
    slip.statements().filter(|(right, _)| matches!(right, Statement::SetSum(_)))?;
    let when = match slip.destination() {
        _ if context.is_ambiguous => "not setting the sum back to 0 for each cell",
        Some(Place::LineBegin) if context.diagnosis.recipe.scan.by_column => {
            "setting the sum to 0 only once a column"
        }
        Some(Place::LineBegin) => "setting the sum to 0 only once a row",
        Some(_) => "setting the sum to 0 only once a generation",
        None => "setting the sum to 0 only when the program starts",
    };
    Some(Telling {
        doing: when.to_owned(),
        detail: format!(
            "At {} the sum already holds {} from earlier cells, so {}.",
            witness.place(),
            witness.theirs.first_sum,
            witness.count_and_outcome()
        ),
        look_at: if slip.destination().is_none() {
            "is the sum set to 0 for every cell? A value given in a declaration is set only once in Fortran, and in C or Java if it is static or global."
        } else {
            "is the sum set to 0 inside the inner loop, before each cell is counted?"
        },
    })
}

/// `None` where the cells that are added do not lie at the same offsets from every cell.
pub fn wrong_neighbors(context: &Context, witness: &Witness) -> Option<Telling> {
    let look_at =
        "write out the eight neighbors of one cell. Is each of them in your sum exactly once?";
    // Only the slips of this kind count here, so that one is never told as part of another.
    let mut recipe = context.diagnosis.recipe.clone();
    loop {
        let Some(index) = recipe.slips().position(|slip| slip.mistake != context.mistake) else {
            break;
        };
        recipe = recipe.without(index);
    }
    let weights = fixed_weights(&recipe.program());
    if context.is_ambiguous {
        let detail = format!(
            "More than one wrong sum fits, so the output cannot show which terms are at fault. In one \
             of them, {}. At {} {}{}.",
            list(
                recipe.slips().map(|slip| slip_clause(
                    slip,
                    &recipe,
                    context.diagnosis.start().size()
                )),
                "and"
            ),
            witness.place(),
            weights.map(|weights| because(witness, &weights)).unwrap_or_default(),
            witness.count_and_outcome()
        );
        return Some(Telling {
            doing: "leaving out or mistyping a term of the sum".to_owned(),
            detail,
            look_at,
        });
    }
    // Where one typo moves several terms, its own clause says more than a list of them.
    let moves_several = |slip: &Slip| {
        slip.edit == Edit::ReadsOtherLine
            || slip.edit == Edit::ReadsElsewhere && !is_about_one_term(slip)
    };
    let weights = weights.filter(|_| !context.slips().any(moves_several))?;
    let weight = |offset: &Offset| weights.of((offset.down.into(), offset.right.into()));
    let added = |times| -> Vec<Offset> {
        Offset::neighbors().filter(|offset| weight(offset) == times).collect()
    };
    let strangers: Vec<(i32, i32)> =
        weights.offsets().filter(|&(down, right)| down.abs().max(right.abs()) != 1).collect();
    if strangers.len() > 3 || weights.offsets().any(|it| !(1..=3).contains(&weights.of(it))) {
        return None;
    }
    let how_often = [(2, "twice"), (3, "three times")]
        .into_iter()
        .filter(|&(times, _)| !added(times).is_empty());
    let mut parts: Vec<String> = how_often
        .map(|(times, words)| format!("counting {} {words}", named(&added(times))))
        .collect();
    parts.extend((!strangers.is_empty()).then(|| {
        format!(
            "adding {}",
            list(strangers.iter().map(|&(down, right)| cell_at(down, right)), "and")
        )
    }));
    parts.extend((!added(0).is_empty()).then(|| format!("leaving out {}", named(&added(0)))));

    let is_told_already =
        |slip: &&Slip| matches!(slip.edit, Edit::LeftOut | Edit::OtherOperator | Edit::OtherTerms);
    let clauses = context.slips().filter(|slip| !is_told_already(slip) && is_about_one_term(slip));
    let clauses: String = clauses.map(|slip| capitalized(&context.clause(slip)) + ". ").collect();
    let detail = format!(
        "{clauses}At {} {}{}.",
        witness.place(),
        because(witness, &weights),
        witness.count_and_outcome()
    );
    Some(Telling { doing: list(parts, "and"), detail, look_at })
        .filter(|telling| !telling.doing.is_empty())
}

fn is_about_one_term(slip: &Slip) -> bool {
    slip.statements().is_some_and(|(right, _)| {
        matches!(right, Statement::Add(_, 1))
            && right.source().is_some_and(|term| term.offset().is_some())
    })
}

/// "that adds (3,4) twice and misses (5,4), so ".
fn because(witness: &Witness, weights: &Weights) -> String {
    let Some(frame) = witness.run.frame(witness.cell, witness.generation) else {
        return String::new();
    };
    let wraps = witness.run.program().edges == Border::Wrap.into();
    let edges = Edges::from(if wraps { Border::Wrap } else { Border::Dead });
    let at = |(down, right): (i32, i32)| {
        let (row, col) = (witness.cell.row as i32 + down, witness.cell.col as i32 + right);
        match edges.landing(witness.run.size(), row, col) {
            Landing::Cell(cell) => Some(cell),
            _ => None,
        }
    };
    let neighbors: Vec<(i32, i32)> =
        Offset::neighbors().map(|offset| (offset.down.into(), offset.right.into())).collect();
    let cells = |offsets: &mut dyn Iterator<Item = (i32, i32)>| {
        Some(list(offsets.filter_map(at).filter(|&cell| frame.reading.is_alive(cell)), "and"))
            .filter(|cells| !cells.is_empty())
    };
    let slips = [
        cells(&mut neighbors.iter().copied().filter(|&offset| weights.of(offset) > 1))
            .map(|cells| format!("adds {cells} more than once")),
        cells(&mut weights.offsets().filter(|offset| !neighbors.contains(offset)))
            .map(|cells| format!("adds {cells}")),
        cells(&mut neighbors.iter().copied().filter(|&offset| weights.of(offset) == 0))
            .map(|cells| format!("misses {cells}")),
    ];
    let slips = list(slips.into_iter().flatten(), "and");
    if slips.is_empty() { slips } else { format!("that {slips}, so ") }
}

/// What the sum adds, if that is the same at three cells far from the edges of a full board. One is
/// on the diagonal, where a test that mixes up the row and the column gives another answer.
fn fixed_weights(program: &Program) -> Option<Weights> {
    let full = Board::from_fn(Size::new(13, 13), |_| true);
    let [one, others @ ..] = [Cell::new(5, 8), Cell::new(9, 6), Cell::new(7, 7)].map(|cell| {
        let mut machine = Machine::new(&full);
        machine.run_to_print(program);
        machine.run_to_cell(program);
        machine.take_in_hand(cell);
        let mut weights = Weights::default();
        for event in machine
            .watch_cell(program)
            .iter()
            .filter(|event| matches!(event.action, Action::Add | Action::SetSum))
        {
            let Some(access) = event.access else { continue };
            let (row, col) = Some(access.subscripts).filter(|_| access.array == Array::Board)?;
            weights.add((row - cell.row as i32, col - cell.col as i32), event.value);
        }
        Some(weights)
    });
    one.filter(|one| others.iter().all(|other| Some(one) == other.as_ref()))
}
