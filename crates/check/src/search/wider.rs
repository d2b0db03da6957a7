//! A slower search for one slip, where the usual one has found none.
//!
//! It tries the rare slips, and tries each slip that can depend on the rest of the program with every
//! rare style around it. So much can fit by chance that it names a slip only on ample evidence.

use std::borrow::Cow;

use lifeteach_model::{Recipe, Style, rare_slips, slips};
use lifeteach_reference::{Border, Rule};

use super::attempts::Attempts;
use super::trial::{Allowance, Trial};
use super::{Fit, confirm, evidence_of};
use crate::printing::Printing;

/// In lines run. That is enough for a board of 16 by 16, and takes up to a few seconds.
const WORK: usize = 400_000_000;

/// The programs with one slip that print all the `outputs`, the most telling of which comes first.
pub fn search(outputs: &[Vec<&Printing>; 1], rule: Rule, border: Border) -> Vec<Fit> {
    let (allowance, excerpt) = (Allowance::new(WORK), outputs[0][0].excerpt());
    let evidence = evidence_of(&outputs[0], rule, border);
    let printings = [&excerpt].into_iter().chain(outputs[0].iter().copied());
    let trials = printings.map(|printing| Trial::new(printing, &allowance)).collect();
    let mut attempts = Attempts::new(trials, evidence);

    let right = Recipe::right(rule, border);
    for slip in rare_slips(border) {
        attempts.try_in_each_context(&right, slip);
    }
    let all = rare_slips(border).chain(slips(border)).filter(|slip| !slip.is_local);
    let mut recipes: Vec<Recipe> = all.filter_map(|slip| right.with(Cow::Borrowed(slip))).collect();
    // The allowance may run out before the rarest.
    recipes.sort_by_cached_key(Recipe::cost);
    for recipe in recipes {
        let restyled = Style::rare().iter().filter_map(|style| recipe.in_style(style));
        for restyled in restyled.filter(|restyled| *restyled != recipe) {
            attempts.attempt(restyled);
        }
    }
    let proposed = attempts.take_passed().into_iter().map(|recipe| (0, recipe, evidence));
    let mut fits = confirm(Vec::new(), proposed.collect(), outputs, &Allowance::new(WORK));
    fits.retain(|fit| !fit.is_thin);
    fits
}
