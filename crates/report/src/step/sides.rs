//! The right program and the student's side by side, while cells gather their neighbors.

use lifeteach_trace::cursor::{Cursor, Stage};

use super::program::Program;
use super::scene::Scene;
use super::view::Side;
use super::{Other, Window, compare, narration};

/// The sides of a step.
pub fn describe(cursor: &Cursor, other: Option<Other>, window: Window) -> Vec<Side> {
    let scene = Scene::new(cursor, window);
    let right = Program::at(cursor, cursor.run());
    let mut sides = vec![scene.side("Right", cursor.run(), right.as_ref())];
    sides[0].narration = narration::right_step(cursor, right.as_ref());
    if let Some(other) = other {
        let theirs = cursor.other_run().and_then(|run| Program::at(cursor, run));
        let heading = if other == Other::Example { "Mistaken" } else { "Yours" };
        let mut side = match cursor.other_run() {
            Some(run) => scene.side(heading, run, theirs.as_ref()),
            None => scene.printed_side(heading),
        };
        let is_decided = matches!(cursor.stage(), Stage::Given | Stage::Decide);
        side.differs = (theirs.is_some() && side.sum != sides[0].sum)
            || (is_decided && compare::misprinted(cursor).is_some());
        let remarks = compare::remarks(cursor, other, right.as_ref().zip(theirs.as_ref()));
        side.narration = remarks.join(" ");
        sides.push(side);
    }
    sides
}
