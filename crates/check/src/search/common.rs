//! Lists of the commonest slips, which are tried outright.
//!
//! A picture that is never cleared hides other slips, and so does a sum that runs on. Then neither
//! slip of a pair comes near alone. Nor may any of three, where the laws are wrong as well.

use std::borrow::Cow;

use lifeteach_model::{Mistake, Recipe, Scan, Slip, nearby_laws, slips};

use super::attempts::Attempts;

/// The most that a common slip costs in bits, with its style.
const COMMON: u32 = 5;

/// The same for the slips that are tried two at a time with other laws.
const COMMONEST: u32 = 4;

fn costing(most: u32, right: &Recipe) -> impl Iterator<Item = &'static Slip> + Clone + use<> {
    slips(right.border).filter(move |slip| slip.cost_with_style() <= most)
}

/// Tries each common slip that hides others with each other common slip, and with other laws.
pub fn try_hidden_pairs(attempts: &mut Attempts, right: &Recipe) {
    let hides =
        |slip: &&Slip| matches!(slip.mistake, Mistake::StalePrintArray | Mistake::CounterNotReset);
    for hiding in costing(COMMON, right).filter(hides) {
        let Some(base) = right.with(Cow::Borrowed(hiding)) else { continue };
        // No decision shows through such a picture, so the laws cannot be read off it.
        let laws =
            nearby_laws(right.rule.into()).into_iter().filter(|_| !base.prints_its_decisions());
        let others = costing(COMMON, right).filter(|other| other.mistake != hiding.mistake);
        let pairs = laws.map(Cow::Owned).chain(others.map(Cow::Borrowed));
        for pair in pairs.filter_map(|other| base.with(other)).flat_map(in_each_order) {
            attempts.attempt(pair);
        }
    }
}

/// Reads the laws off the output under each pair of the commonest slips.
pub fn read_laws_under_pairs(attempts: &mut Attempts, right: &Recipe) {
    let commonest = costing(COMMONEST, right).filter(|slip| slip.prints_its_decisions());
    for (index, first) in commonest.clone().enumerate() {
        for second in commonest.clone().skip(index + 1) {
            let pair =
                right.with(Cow::Borrowed(first)).and_then(|it| it.with(Cow::Borrowed(second)));
            for pair in pair.into_iter().flat_map(in_each_order) {
                attempts.read_laws(&pair);
            }
        }
    }
}

fn in_each_order(recipe: Recipe) -> impl Iterator<Item = Recipe> {
    let orders = recipe.slips().map(Slip::orders_worth_trying).max().unwrap_or(1);
    Scan::all().take(orders).map(move |scan| recipe.in_order(scan))
}
