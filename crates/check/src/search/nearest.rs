//! Where no program passes, which come nearest. A further slip is tried on those alone.

use std::borrow::Cow;
use std::cmp::Reverse;

use lifeteach_model::{Edit, Part, Recipe, Slip, slips};

use super::attempts::Attempts;
use super::guided::{self, Decision, Sees, Tally};
use super::spots::Spots;

/// How many programs that pass a first glance are measured, of the local slips and of the rest.
const SHORTLIST: usize = 24;

/// A program that costs no more than this is so common that it is always measured.
const COMMON: u32 = 4;

/// A local slip that costs more than this is tried last in a pair, but never first.
const RARE: u32 = 9;

/// How near a program comes is measured up to so many generations past the first wrong one.
const GENERATIONS_MEASURED: usize = 2;

/// On a large board, it is measured on only so many decisions.
const MOST_DECISIONS: usize = 3_000;

/// Mending all of the output's wrong decisions is worth this many bits of cost, in ranking.
const WORTH_OF_MENDING: u32 = 48;

/// A program that does not print the output.
pub struct Near {
    pub recipe: Recipe,
    pub tally: Tally,
    /// Its errors, as a share of those of the right program.
    pub share_left: f32,
}

/// The programs with one slip more than the `bases` that come nearest, the nearest first. With them
/// come those with a slip in the sum that would pass the spot checks under other laws.
pub fn rank(attempts: &mut Attempts, bases: &[Recipe]) -> (Vec<Near>, Vec<Recipe>) {
    let mut candidates = nearest_misses(attempts);
    let mut need_other_laws = Vec::new();
    for base in bases {
        if attempts.can_spot_check(base) {
            candidates.extend(
                nearest_local_slips(attempts, base, &mut need_other_laws)
                    .into_iter()
                    .take(SHORTLIST / bases.len()),
            );
        }
    }
    // Laws that suit most of a slip's decisions leave what a third slip has to mend.
    for base in bases.iter().filter(|base| base.slips().len() > 0) {
        let laws = measure(attempts, base, u32::MAX).and_then(|tally| tally.laws(base.rule.into()));
        candidates.extend(laws.and_then(|laws| base.with(Cow::Owned(laws))));
    }
    let right = Recipe::right(bases[0].rule, bases[0].border);
    let plain = measure(attempts, &right, u32::MAX).unwrap_or_default();
    let errors = plain.errors.max(1);
    let near = |recipe: Recipe| {
        let tally = measure(attempts, &recipe, errors)?;
        Some(Near { share_left: tally.errors as f32 / errors as f32, recipe, tally })
    };
    let mut ranked: Vec<Near> = candidates.into_iter().filter_map(near).collect();
    // Other laws would be one more slip, so what they could mend counts for a little less.
    let left =
        |Near { tally, .. }: &Near| tally.errors.min(tally.contradictions() + errors.div_ceil(8));
    ranked.retain(|near| near.tally != plain || near.recipe.cost() < COMMON);
    ranked.sort_by_cached_key(|near| WORTH_OF_MENDING * left(near) / errors + near.recipe.cost());
    (ranked, need_other_laws)
}

/// Of the programs that were run, the common ones and those that got furthest.
fn nearest_misses(attempts: &mut Attempts) -> Vec<Recipe> {
    let mut missed = std::mem::take(&mut attempts.missed);
    missed.retain(|(_, recipe)| recipe.slips().all(|slip| slip.edit != Edit::OtherLaws));
    missed.sort_by_cached_key(|(miss, recipe)| {
        let place = miss.dropped_at.map(|cell| recipe.scan.rank(cell));
        (Reverse((miss.generation, place)), miss.cells, recipe.cost())
    });
    let (printed, dropped): (Vec<_>, Vec<_>) =
        missed.into_iter().partition(|(miss, _)| miss.cells.is_some());
    let best_of = |missed: Vec<(_, Recipe)>, most: usize| {
        let recipes = missed.into_iter().map(|(_, recipe)| recipe).enumerate();
        recipes
            .filter(move |(rank, recipe)| *rank < most || ends_in_common_slip(recipe))
            .map(|(_, recipe)| recipe)
    };
    best_of(dropped, SHORTLIST / 2).chain(best_of(printed, SHORTLIST)).collect()
}

fn ends_in_common_slip(recipe: &Recipe) -> bool {
    let slips = recipe.slips().len();
    slips > 0 && recipe.cost() - recipe.without(slips - 1).cost() <= COMMON
}

/// The local slips on top of `base`, those that do best on the spot checks first.
fn nearest_local_slips(
    attempts: &mut Attempts,
    base: &Recipe,
    need_other_laws: &mut Vec<Recipe>,
) -> Vec<Recipe> {
    let mut spots = Spots::of(base, &mut attempts.trials[0]);
    let (wrong, mut scored) = (spots.wrong, Vec::new());
    let local = slips(base.border).filter(|slip| slip.is_local && slip.cost_with_style() <= RARE);
    let gives_up = |tally: &Tally| tally.errors >= wrong.max(2) && tally.contradictions() > 0;
    spots.sift(base, local, gives_up, |slip, it| scored.push((slip, it.language, it.tally)));
    let recipe = |(slip, language, _): &(&'static Slip, _, Tally)| {
        Some(base.with(Cow::Borrowed(*slip))?.in_language(*language))
    };
    scored.sort_by_cached_key(|(slip, ..)| slip.cost_with_style());
    let consistent = scored
        .iter()
        .filter(|(slip, _, tally)| slip.parts[0] == Part::Sum && tally.contradictions() == 0);
    need_other_laws.extend(consistent.filter_map(recipe).take(2 * SHORTLIST));
    scored.sort_by_cached_key(|(.., tally)| tally.errors);
    // One slip in several styles does equally well, and would fill the list with itself.
    let mut kept: Vec<&(_, _, Tally)> = Vec::new();
    for one in &scored {
        let is_repeat = |other: &&(&Slip, _, Tally)| {
            other.2 == one.2 && (other.0.style != one.0.style || std::ptr::eq(other.0, one.0))
        };
        if kept.len() < SHORTLIST && !kept.iter().any(is_repeat) {
            kept.push(one);
        }
    }
    kept.into_iter().filter_map(recipe).collect()
}

/// `None` where the allowance is spent, or the board is too large to run `recipe` on whole.
/// It ends early at more contradictions than `most`, since such a program is of no use.
fn measure(attempts: &mut Attempts, recipe: &Recipe, most: u32) -> Option<Tally> {
    let first_wrong = attempts.excerpt().first_wrong_generation.unwrap_or(0);
    let area = attempts.excerpt().start.size().area();
    let is_whole = area * (GENERATIONS_MEASURED + 1) <= MOST_DECISIONS;
    if attempts.allowance().is_spent() || !is_whole && !recipe.prints_its_decisions() {
        return None;
    }
    let (mut tally, mut uncounted) = (Tally::default(), 0);
    let go_on = |_: &_, decision: &Decision, tally: &Tally| {
        if decision.generation < first_wrong {
            uncounted = tally.decisions;
        }
        ((tally.decisions - uncounted) as usize) < MOST_DECISIONS && tally.contradictions() <= most
    };
    guided::follow(
        recipe,
        &mut attempts.trials[0],
        first_wrong + GENERATIONS_MEASURED,
        &mut tally,
        Sees::Busy,
        go_on,
    );
    Some(tally)
}
