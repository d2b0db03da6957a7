//! Tries programs on an output's excerpt, and keeps those that pass and those that nearly do.

use std::borrow::Cow;

use lifeteach_model::{Edit, Mistake, Part, Recipe, Scan, Slip, Style, slips};

use super::guided::{self, Sees, Tally};
use super::spots::{Outcome, Spots};
use super::terms;
use super::trial::{self, Allowance, Miss, Trial};
use crate::evidence::{COST_OF_ANY_SLIP, Evidence, most_surprises};
use crate::partial_board::PartialBoard;
use crate::printing::Printing;

/// A program is kept beside the cheapest if it costs at most so many bits more.
pub const NEAR_TIE: u32 = 5;

/// Slips in a list cost less than this on average. Two rare slips are hardly likelier than a single
/// one that the model lacks, and that they happen to imitate.
const RARE: u32 = 13;

/// The first program to pass an excerpt cuts the search short, so it is tried on all the outputs
/// first, unless they have more cells than this.
const MOST_CELLS_TO_SETTLE: usize = 200_000;

pub struct Attempts<'a> {
    /// The excerpt that programs are tried on, and then the whole outputs.
    pub trials: Vec<Trial<'a>>,
    pub evidence: Evidence,
    /// The programs that print the excerpt.
    passed: Vec<Recipe>,
    /// Those of them that need no surprises.
    settled: Vec<Recipe>,
    /// Those that are right for as long as the output is, each with how it then fails.
    pub missed: Vec<(Miss, Recipe)>,
    /// The local slips that wait their turn among the others, since unknown memory is all they offer.
    pub doubtful: Vec<&'static Slip>,
}

/// All that `recipe` has to be paid for with evidence.
pub fn cost_of(recipe: &Recipe) -> u32 {
    recipe.cost() + COST_OF_ANY_SLIP * recipe.slips().len() as u32
}

impl<'a> Attempts<'a> {
    pub fn new(trials: Vec<Trial<'a>>, evidence: Evidence) -> Self {
        let (passed, settled, missed, doubtful) = Default::default();
        Self { trials, evidence, passed, settled, missed, doubtful }
    }

    pub fn excerpt(&self) -> &'a Printing {
        self.trials[0].printing
    }

    /// Whether a program has passed that needs no surprises.
    pub fn has_settled(&self) -> bool {
        !self.settled.is_empty()
    }

    /// Whether one of those costs less than this.
    pub fn has_settled_below(&self, cost: u32) -> bool {
        self.settled.iter().any(|recipe| recipe.cost() < cost)
    }

    /// Whether one of those prints all that there is, on ample evidence.
    pub fn has_settled_surely(&self) -> bool {
        self.settles_on_all() && self.settled.iter().any(|recipe| self.is_ample_for(recipe))
    }

    /// Whether a program has to print all the outputs to settle, or only the excerpt.
    fn settles_on_all(&self) -> bool {
        let cells = |Trial { printing, .. }: &Trial| {
            printing.start.size().area() * printing.last_generation()
        };
        self.is_excerpt_whole()
            || self.trials[1..].iter().map(cells).sum::<usize>() <= MOST_CELLS_TO_SETTLE
    }

    /// Only the cheapest so far is worth the time that it takes to find out.
    fn fails_past_excerpt(&mut self, recipe: &Recipe) -> bool {
        let is_cheapest = !self.has_settled_below(recipe.cost() + 1);
        is_cheapest
            && self.settles_on_all()
            && !self.is_excerpt_whole()
            && trial::in_any_language(recipe, &mut self.trials[1..]).is_err()
    }

    fn is_excerpt_whole(&self) -> bool {
        self.trials.len() == 2
            && self.excerpt().boards.len() == self.trials[1].printing.boards.len()
    }

    fn is_ample_for(&self, recipe: &Recipe) -> bool {
        !self.evidence.is_thin_for(cost_of(recipe))
    }

    /// The programs that have passed since this was last asked.
    pub fn take_passed(&mut self) -> Vec<Recipe> {
        self.settled.clear();
        std::mem::take(&mut self.passed)
    }

    pub fn allowance(&self) -> &Allowance {
        &self.trials[0].allowance
    }

    /// Whether slips on top of `base` can be tried on single cells.
    pub fn can_spot_check(&self, base: &Recipe) -> bool {
        self.excerpt().shows_first_wrong_step() && base.prints_its_decisions()
    }

    /// Runs `recipe` on the excerpt, and says whether it gets through generation 1.
    pub fn attempt(&mut self, recipe: Recipe) -> bool {
        let (cost, slips) = (cost_of(&recipe), recipe.slips().len());
        if self.allowance().is_spent()
            || !self.evidence.supports(cost, slips)
            || slips > 1 && cost >= RARE * slips as u32
            || recipe.slips().any(|slip| self.is_out_of_place(slip))
            || self.is_outdone(&recipe)
        {
            return false;
        }
        let miss = match trial::in_any_language(&recipe, &mut self.trials[..1]) {
            Ok((_, surprises)) => {
                let is_sure = surprises[0].count() == 0;
                if is_sure && self.fails_past_excerpt(&recipe) {
                    return true;
                }
                self.settled.extend(is_sure.then(|| recipe.clone()));
                self.passed.push(recipe);
                return true;
            }
            Err(miss) => miss,
        };
        // A second slip in the steps cannot mend a start that is printed wrongly.
        if Some(miss.generation) >= self.excerpt().first_wrong_generation && miss.generation > 0 {
            self.missed.push((miss, recipe));
        }
        miss.generation > 1 && self.excerpt().board(1).is_some()
    }

    /// A slip may print otherwise with the cells in another order, or with another way to copy or to
    /// keep the border.
    pub fn try_in_each_context(&mut self, base: &Recipe, slip: &'static Slip) {
        let excerpt = self.excerpt();
        let needs_start_mended =
            excerpt.first_wrong_generation == Some(0) && base.slips().len() == 0;
        if needs_start_mended && slip.parts[0] != Part::Print && slip.mistake != Mistake::SharedRows
        {
            return;
        }
        // A slip that prints organisms in other places would have shown in generation 0.
        let moves_the_picture = slip.mistake == Mistake::WrongPicture
            && !slip.style.prints_start_apart()
            && matches!(slip.edit, Edit::ReadsElsewhere | Edit::WritesElsewhere)
            && slip.statements().is_some_and(|(right, _)| !right.clears());
        let shows_start = |start: &PartialBoard| start.fits(&excerpt.start);
        if moves_the_picture && excerpt.board(0).is_some_and(shows_start) {
            return;
        }
        let Some(mut recipe) = base.with(Cow::Borrowed(slip)) else { return };
        let orders =
            if base.slips().any(Slip::depends_on_order) { 1 } else { slip.orders_worth_trying() };
        for scan in [base.scan].into_iter().chain(Scan::all().take(orders).skip(1)) {
            recipe.scan = scan;
            let passed = self.passed.len();
            // The ways to copy differ only from generation 2 on, or in cells that the loops leave out.
            let is_through_first = self.attempt(recipe.clone());
            let is_first_step_wrong = excerpt.first_wrong_generation <= Some(2);
            if slip.stores_other_numbers() {
                recipe.in_style(Style::printing_any_number()).map(|other| self.attempt(other));
            }
            let never_changes = || excerpt.boards.iter().all(|board| board.fits(&excerpt.start));
            let matters = |style: &&Style| match slip.parts[..] {
                // Laws outside the inner loop leave cells out too. A board that never changes has
                // plainer causes.
                [Part::Laws, Part::Loops] if slip.style == Style::plain() => {
                    style.starts_work_array_as_board() && !never_changes()
                }
                [Part::Loops] => {
                    style.starts_work_array_as_board() || is_through_first && is_first_step_wrong
                }
                // The work array holds the generation before, where the arrays trade places.
                [Part::Print] => slip.edit == Edit::OtherWholeArray,
                _ => is_through_first && slip.depends_on_copy(),
            };
            let is_context = |style: &&Style| {
                style.is_usual && matters(style) || style.keeps_border && slip.depends_on_border()
            };
            for restyled in
                Style::all().iter().filter(is_context).filter_map(|style| recipe.in_style(style))
            {
                if self.passed.len() == passed {
                    self.attempt(restyled);
                }
            }
        }
    }

    /// Sifts the local slips on top of `base` by spot checks, and runs the few that are left.
    /// It says whether `base` has any wrong decision for them to mend.
    pub fn try_local_slips(&mut self, base: &Recipe) -> bool {
        let mut survivors: Vec<&Slip> = Vec::new();
        let local = slips(base.border).filter(|slip| slip.is_local);
        let mut spots = Spots::of(base, &mut self.trials[0]);
        if spots.wrong == 0 {
            return false;
        }
        // Unknown memory cannot help to show that there are several slips.
        spots.most_surprises = if base.slips().len() > 0 { 0 } else { most_surprises(spots.wrong) };
        let keep = |slip, outcome: Outcome| match outcome.mends_nothing && base.slips().len() == 0 {
            true => self.doubtful.push(slip),
            false => survivors.push(slip),
        };
        spots.sift(base, local, |tally| tally.errors > 0, keep);
        for slips in [&mut survivors, &mut self.doubtful] {
            slips.dedup_by(|one, next| std::ptr::eq(*one, *next));
        }
        self.doubtful.retain(|slip| !survivors.iter().any(|other| std::ptr::eq(*slip, *other)));
        survivors.sort_by_cached_key(|slip| slip.cost_with_style());
        for recipe in survivors.into_iter().filter_map(|slip| base.with(Cow::Borrowed(slip))) {
            self.attempt(recipe);
        }
        true
    }

    /// Reads the laws off the outputs, and drops `base` at the first case that is decided in two ways.
    /// It says whether the program passes with them.
    pub fn read_laws(&mut self, base: &Recipe) -> bool {
        if self.is_outdone(base) {
            return false;
        }
        let mut tally = Tally::default();
        for trial in &mut self.trials {
            if tally.contradictions() == 0 && !trial.allowance.is_spent() {
                guided::follow(base, trial, usize::MAX, &mut tally, Sees::Busy, |_, _, tally| {
                    tally.contradictions() == 0
                });
            }
        }
        let laws = tally.laws(base.rule.into()).filter(|_| tally.contradictions() == 0);
        let passed = self.passed.len();
        if let Some(recipe) = laws.and_then(|laws| base.with(Cow::Owned(laws))) {
            self.attempt(recipe);
        }
        self.passed.len() > passed
    }

    /// Reads the terms of the sum off the output, where no slip so far has touched them.
    pub fn read_terms(&mut self, base: &Recipe) {
        if base.slips().all(|slip| slip.parts[0] != Part::Sum || slip.edit == Edit::OtherEdges) {
            let terms = terms::read(base, &mut self.trials[0]);
            if let Some(recipe) = terms.and_then(|terms| base.with(Cow::Owned(terms))) {
                self.attempt(recipe);
            }
        }
    }

    /// Whether the `slip` needs something to be done twice that every output is made by doing once, or
    /// suits none of their sizes.
    fn is_out_of_place(&self, slip: &Slip) -> bool {
        self.trials[1..].iter().all(|Trial { printing, .. }| match slip.mistake {
            Mistake::StalePrintArray => printing.generations.len() == 1,
            Mistake::StartReapplied => printing.generations == [1],
            _ => !slip.suits(printing.start.size()),
        })
    }

    /// Whether a program that has passed leaves no reason to try this one.
    ///
    /// On ample evidence two programs tie only if they work alike. Then there is nothing to learn
    /// from the same slip in another style, and no hope for one that mislays single results where
    /// the first does not. On a huge output a program may pass the excerpt and fail later, so
    /// there it rules out less.
    fn is_outdone(&self, recipe: &Recipe) -> bool {
        let is_restyled = |passed: &Recipe| {
            let pairs = || passed.slips().zip(recipe.slips());
            passed.cost() <= recipe.cost()
                && pairs().all(|(one, other)| {
                    one.mistake == other.mistake
                        && other.parts.iter().all(|part| one.parts.contains(part))
                })
                && pairs().any(|(one, other)| one.style != other.style)
        };
        self.settled.iter().any(|passed| {
            let is_far_cheaper = cost_of(passed) + NEAR_TIE < cost_of(recipe);
            let mislays_results = |slip: &Slip| {
                !slip.prints_its_decisions()
                    && slip.parts[0] != Part::Copy
                    && slip.edit != Edit::SetsInTest
            };
            let works_otherwise =
                passed.prints_its_decisions() && recipe.slips().any(mislays_results);
            let is_ample = self.is_ample_for(passed);
            self.settles_on_all() && (is_far_cheaper || is_ample && is_restyled(passed))
                || is_ample && works_otherwise
        })
    }
}
