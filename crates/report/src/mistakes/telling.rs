//! What goes into the wording of one mistake, and what comes out.

use lifeteach_check::{Diagnosis, Findings, Mistake};
use lifeteach_model::Slip;

use super::clause::slip_clause;

/// What is known when one mistake is put into words.
pub struct Context<'a> {
    pub findings: &'a Findings,
    pub diagnosis: &'a Diagnosis,
    pub mistake: Mistake,
    /// Whether other forms of this mistake fit too.
    pub is_ambiguous: bool,
}

/// The sentences about a mistake in the stepping.
pub struct Telling {
    /// What the replayed program does, as the subject of "gives all 13 of your boards". For a slip
    /// with no words of its own, it is a whole clause.
    pub doing: String,
    /// Whole sentences, most often about one cell.
    pub detail: String,
    pub look_at: &'static str,
}

impl<'a> Context<'a> {
    pub fn new(findings: &'a Findings, diagnosis: &'a Diagnosis, mistake: Mistake) -> Self {
        Self { findings, diagnosis, mistake, is_ambiguous: diagnosis.ambiguous.contains(&mistake) }
    }

    /// The slips of this kind. A mistake in the start, the size or the count of boards has none.
    pub fn slips(&self) -> impl Iterator<Item = &'a Slip> {
        self.diagnosis.recipe.slips().filter(|slip| slip.mistake == self.mistake)
    }

    /// One of them in the student's own terms.
    pub fn clause(&self, slip: &Slip) -> String {
        slip_clause(slip, &self.diagnosis.recipe, self.diagnosis.start().size())
    }

    /// Whether it is one of these slips that changed this line of the program.
    pub fn has_changed(&self, line: usize) -> bool {
        let index = self.diagnosis.replay.program.lines()[line].slip;
        let slip = index.and_then(|index| self.diagnosis.recipe.slips().nth(index.into()));
        slip.is_some_and(|slip| slip.mistake == self.mistake)
    }
}
