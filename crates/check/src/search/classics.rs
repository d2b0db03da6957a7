//! Lists of the classic slips, which are tried outright.
//!
//! A picture that is never cleared hides other slips, and so does a sum that runs on or a start that
//! is set again. Then no slip of the list comes near alone, and adding to the nearest would miss it.

use std::borrow::Cow;

use lifeteach_model::{Edit, Mistake, Part, Place, Recipe, Scan, Slip, Style, nearby_laws, slips};

use super::attempts::Attempts;

/// The most that a slip may cost in bits, with its style, to be tried beside each that hides others.
const COMMON: u32 = 5;

/// There are so many lists of three that their loops are tried only by rows and by columns.
const ORDERS_FOR_THREE: usize = 2;

/// Tries the programs with `count` slips, of which all are classic or all but one.
pub fn try_lists(attempts: &mut Attempts, right: &Recipe, count: usize) {
    let classics: Vec<&Slip> = slips(right.border).filter(|slip| is_classic(slip)).collect();
    let most_orders = if count > 2 { ORDERS_FOR_THREE } else { usize::MAX };
    let in_contexts = |recipe: &Recipe| in_each_context(recipe, most_orders);
    for recipe in lists(right, &classics, count).iter().flat_map(in_contexts) {
        attempts.attempt(recipe);
    }
    for base in lists(right, &classics, count - 1) {
        if count == 2 {
            try_beside_hiding(attempts, &base);
        }
        for base in in_contexts(&base) {
            if attempts.can_spot_check(&base) && !attempts.has_settled() {
                attempts.read_laws(&base);
                attempts.read_terms(&base);
            }
        }
    }
}

/// The slips that every course meets. Most recur in many styles, and are taken from one.
fn is_classic(slip: &Slip) -> bool {
    use Mistake::*;
    let is_plain = slip.style == Style::plain();
    match slip.mistake {
        WrongBorder => is_plain && slip.cost <= COMMON,
        CounterNotReset | StartReapplied | Transposed => is_plain,
        InPlace => is_plain || slip.style.is_classic && slip.destination() == Some(Place::LineEnd),
        CountsItself | StalePrintArray => slip.style.is_classic && slip.edit == Edit::LeftOut,
        StaleWorkArray if slip.parts[0] == Part::Laws => {
            is_plain || slip.style.is_classic && slip.edit == Edit::LeftOut
        }
        _ => false,
    }
}

/// Each way to add `count` of the `classics` to `base`, no two of one kind.
fn lists(base: &Recipe, classics: &[&'static Slip], count: usize) -> Vec<Recipe> {
    if count == 0 {
        return vec![base.clone()];
    }
    let with = |(index, slip): (usize, &&'static Slip)| {
        let is_new = base.slips().all(|made| made.mistake != slip.mistake);
        let recipe = is_new.then(|| base.with(Cow::Borrowed(slip)))??;
        Some(lists(&recipe, &classics[index + 1..], count - 1))
    };
    classics.iter().enumerate().filter_map(with).flatten().collect()
}

/// The program with its cells in each order, and with the arrays trading places, where that can show.
fn in_each_context(recipe: &Recipe, most_orders: usize) -> Vec<Recipe> {
    let orders = recipe.slips().map(Slip::orders_worth_trying).max().unwrap_or(1).min(most_orders);
    let is_stale = recipe.slips().any(|slip| slip.mistake == Mistake::StaleWorkArray);
    let swapped = Style::all().iter().find(|style| is_stale && style.is_usual);
    let copies = [Some(recipe.clone()), swapped.and_then(|style| recipe.in_style(style))];
    let in_orders = |recipe: Recipe| Scan::all().take(orders).map(move |it| recipe.in_order(it));
    copies.into_iter().flatten().flat_map(in_orders).collect()
}

/// Where neither the laws nor the terms can be read off the output, the common ones are tried.
fn try_beside_hiding(attempts: &mut Attempts, base: &Recipe) {
    let hides =
        |it: &Slip| matches!(it.mistake, Mistake::StalePrintArray | Mistake::CounterNotReset);
    if !base.slips().any(hides) {
        return;
    }
    let laws = nearby_laws(base.rule.into()).into_iter().filter(|_| !base.prints_its_decisions());
    let common = slips(base.border).filter(|it| it.cost_with_style() <= COMMON && !is_classic(it));
    for other in laws.map(Cow::Owned).chain(common.map(Cow::Borrowed)) {
        for pair in base.with(other).iter().flat_map(|pair| in_each_context(pair, usize::MAX)) {
            attempts.attempt(pair);
        }
    }
}
