//! The search for the cheapest programs that print an output, or several outputs at once.
//!
//! It goes by the number of slips, so that one always beats two. For each account of the printing,
//! `deepening` proposes programs that print an excerpt, and here they are replayed whole.

mod attempts;
mod classics;
mod deepening;
pub mod guided;
mod nearest;
pub mod spots;
pub mod surprises;
mod terms;
pub mod trial;
pub mod wider;

use std::borrow::Cow;
use std::ops::RangeInclusive;
use std::rc::Rc;

use lifeteach_model::{Edit, Mistake, Part, Place, Recipe, Slip, Style, slips};
use lifeteach_reference::{Border, Rule};

use self::attempts::NEAR_TIE;
pub use self::attempts::cost_of;
use self::deepening::Deepening;
use self::guided::{Sees, Tally};
use self::surprises::Surprises;
use self::trial::{Allowance, Trial};
use crate::evidence::Evidence;
use crate::partial_board::PartialBoard;
use crate::printing::Printing;

/// The most slips in one diagnosis, those in the printing included.
const MOST_SLIPS: usize = 3;

/// A start that is mistyped or moved puts no more than so many organisms on an infertile border, or
/// a quarter of them if that is more.
const MOST_ON_BORDER: usize = 4;

/// What it adds to a program's cost, in bits, that it needs unknown memory to be other than 0.
const COST_OF_UNKNOWN_MEMORY: u32 = 4;

/// The search may run so many lines for each cell of a board, up to a most, and so many more for
/// each cell of each generation. A small board gets as much as one of 15 by 15.
const WORK_PER_BOARD_CELL: usize = 38_000;
const BOARD_CELLS: RangeInclusive<usize> = 225..=1_500;
const WORK_PER_CELL: usize = 25;

/// On a board of more cells than this, trying every slip would keep a student waiting. So it gets only
/// the work of a smaller one, which is enough for the common slips.
const HUGE_BOARD: usize = 2_500;
const CELLS_FOR_A_HUGE_BOARD: usize = 600;

/// Where no step can be watched, every slip has to be run whole, and gets this many times as much.
const UNWATCHED_FACTOR: usize = 5;

/// A program that prints all of the outputs.
#[derive(Clone)]
pub struct Fit {
    /// Which of the hypotheses it fits under.
    pub hypothesis: usize,
    pub recipe: Recipe,
    /// For each output.
    pub surprises: Vec<Surprises>,
    /// Of the slips and of the printing, in bits.
    pub cost: u32,
    pub is_thin: bool,
}

/// What the search found.
#[derive(Clone, Default)]
pub struct Found {
    /// The cheapest first. All have the same number of slips.
    pub(crate) fits: Vec<Fit>,
    /// With no fit: whether the allowance ran out before every single slip had been tried.
    pub(crate) is_cut_short: bool,
}

/// Each hypothesis has an account of the printing for every output, the most telling output first.
pub fn search(hypotheses: &[Vec<&Printing>], rule: Rule, border: Border) -> Found {
    let right = Recipe::right(rule, border);
    let work = allowed_work(&hypotheses[0]);
    // Replays have an allowance of their own, so that what was found in time can still be named.
    let (searching, replaying) = (Allowance::new(work), Allowance::new(work));
    let excerpts: Vec<Printing> = hypotheses.iter().map(|outputs| outputs[0].excerpt()).collect();
    let mut searches: Vec<Option<(Deepening, Evidence)>> =
        hypotheses.iter().map(|_| None).collect();
    // A start that is printed wrongly is a rarer account than a wrong start, so it comes last.
    let is_misprinted =
        |(_, outputs): &(usize, &Vec<&Printing>)| outputs[0].first_wrong_generation == Some(0);
    let numbered = hypotheses.iter().enumerate();
    let in_order =
        numbered.clone().filter(|it| !is_misprinted(it)).chain(numbered.filter(is_misprinted));
    let mut found = Found::default();
    for count in 0..=MOST_SLIPS {
        let mut proposed: Vec<(usize, Recipe, Evidence)> = Vec::new();
        // What one round leaves is for the next, but that never begins with nothing.
        searching.add((work / 2).saturating_sub(searching.left()));
        for (index, outputs) in in_order.clone() {
            let Some(depth) = count.checked_sub(outputs[0].mistakes.len()) else { continue };
            let steps_are_right =
                outputs.iter().all(|output| output.first_wrong_generation.is_none());
            let mut propose = |recipe, evidence| proposed.push((index, recipe, evidence));
            if depth == 0 {
                // A guess at the start is measured as a slip is, against the assigned start.
                let evidence = match outputs[0].has_guessed_start() {
                    true => evidence_of(&hypotheses[0], rule, border),
                    false => Evidence::default(),
                };
                without_slips(&right, steps_are_right, outputs[0])
                    .into_iter()
                    .for_each(|recipe| propose(recipe, evidence));
            } else if outputs.iter().all(|output| is_wiped(output)) && !steps_are_right {
                // Empty boards show nothing at all after a start of the student's own, or where it
                // is a guess that the assigned start went before them.
                let has = |mistake| outputs[0].mistakes.contains(&mistake);
                let is_guess = match has(Mistake::MissingStart) {
                    true => has(Mistake::WrongBoardCount) || has(Mistake::UnsetPrintArray),
                    false => outputs[0].board(0).is_none(),
                };
                if !outputs[0].has_free_start && !is_guess {
                    propose(wiping(&right), Evidence::default());
                }
            } else if !steps_are_right
                && is_worth_searching(outputs[0], hypotheses[0][0], border)
                && !searching.is_spent()
            {
                let (search, evidence) = searches[index].get_or_insert_with(|| {
                    let evidence = evidence_of(outputs, rule, border);
                    let trials = [&excerpts[index]].into_iter().chain(outputs.iter().copied());
                    (
                        Deepening::new(
                            &right,
                            trials
                                .map(|output| Trial::new(output, &searching).bearing(evidence))
                                .collect(),
                            evidence,
                        ),
                        evidence,
                    )
                });
                search
                    .deepen(count == MOST_SLIPS)
                    .into_iter()
                    .for_each(|recipe| propose(recipe, *evidence));
            }
        }

        found.fits = confirm(Vec::new(), proposed, hypotheses, &replaying);
        let Some(best) = found.fits.first() else { continue };
        let is_cut_short = searches[best.hypothesis].as_ref().is_some_and(|it| it.0.is_cut_short);
        if is_cut_short && hypotheses[best.hypothesis][0].is_unwatched() {
            found.fits = with_rivals(&found.fits, hypotheses, &replaying);
        }
        return found;
    }
    found.is_cut_short = replaying.is_spent()
        || searches.iter().flatten().take(1).any(|(search, _)| search.is_cut_short);
    found
}

/// Where no step is seen, each slip has to be run to the end, and few rivals of the best fit are
/// reached. Most print its boards on the way too, and on those a slip is dropped at once.
fn with_rivals(fits: &[Fit], hypotheses: &[Vec<&Printing>], allowance: &Allowance) -> Vec<Fit> {
    let Fit { hypothesis, recipe, .. } = &fits[0];
    let in_full = hypotheses[*hypothesis][0].in_full(recipe);
    let mut rivals = search(&[vec![&in_full]], recipe.rule, recipe.border).fits;
    rivals.retain(|rival| {
        rival.recipe.slips().len() == recipe.slips().len()
            && fits.iter().all(|fit| fit.recipe != rival.recipe)
    });
    let evidence = evidence_of(&hypotheses[*hypothesis], recipe.rule, recipe.border);
    let proposed = rivals.into_iter().map(|rival| (*hypothesis, rival.recipe, evidence));
    confirm(fits.to_vec(), proposed.collect(), hypotheses, allowance)
}

/// Those of the `recipes` that print all the `outputs`, with no search for others.
pub fn replay_each(recipes: Vec<Recipe>, outputs: &[Vec<&Printing>; 1]) -> Vec<Fit> {
    let Some(first) = recipes.first() else { return Vec::new() };
    let evidence = evidence_of(&outputs[0], first.rule, first.border);
    let proposed = recipes.into_iter().map(|recipe| (0, recipe, evidence)).collect();
    confirm(Vec::new(), proposed, outputs, &Allowance::new(allowed_work(&outputs[0])))
}

fn evidence_of(outputs: &[&Printing], rule: Rule, border: Border) -> Evidence {
    outputs
        .iter()
        .map(|output| Evidence::of(output, rule, border))
        .fold(Evidence::default(), Evidence::and)
}

fn allowed_work(outputs: &[&Printing]) -> usize {
    let cells = |output: &&Printing| output.start.size().area() * (output.last_generation() + 1);
    let board_cells = match outputs[0].start.size().area() {
        area if area > HUGE_BOARD => CELLS_FOR_A_HUGE_BOARD,
        area => area.clamp(*BOARD_CELLS.start(), *BOARD_CELLS.end()),
    };
    WORK_PER_BOARD_CELL * board_cells * if outputs[0].is_unwatched() { UNWATCHED_FACTOR } else { 1 }
        + WORK_PER_CELL * outputs.iter().map(cells).sum::<usize>()
}

/// The right programs that may print an output whose only mistakes are in the printing.
fn without_slips(right: &Recipe, steps_are_right: bool, output: &Printing) -> Vec<Recipe> {
    if steps_are_right {
        return vec![right.clone()];
    }
    // A right program need not touch the border, so what a wrong start put there may stay.
    let on_border = output.organisms_on_infertile_border(right.border);
    let may_fit =
        |style: &&Style| on_border > 0 && (style.is_usual || !crowds_border(output, right.border));
    Style::all().iter().filter(may_fit).filter_map(|style| right.in_style(style)).collect()
}

/// Whether the start has more on the border than a slip puts there, as a drawn frame or unset memory does.
fn crowds_border(output: &Printing, border: Border) -> bool {
    output.organisms_on_infertile_border(border) > MOST_ON_BORDER.max(output.start.population() / 4)
}

/// Too much would fit by chance with a guess at which board is which, where the `plainest` account
/// needs none or no step can be watched. So it would with nothing but a wrong first board, with a
/// start that is guessed, is full or crowds the border, and with empty boards some time after the start.
fn is_worth_searching(output: &Printing, plainest: &Printing, border: Border) -> bool {
    let is_miscounted = |output: &Printing| output.mistakes.contains(&Mistake::WrongBoardCount);
    let can_be_watched =
        !output.is_unwatched() || matches!(output.generations[..], [0, last] if last > 2);
    let is_numbered = !is_miscounted(output)
        || is_miscounted(plainest) && can_be_watched && output.last_generation() > 0;
    let mut later =
        output.boards.iter().zip(&output.generations).filter(|(_, number)| **number > 0);
    let has_died_unseen = output.last_generation() > 0
        && output.board(1).is_none()
        && later.all(|(shown, _)| shown.board.population() == 0);
    // Arrays that begin full have full spare cells too, and that is no second slip.
    let is_filled =
        output.has_free_start && output.start.population() == output.start.size().area();
    // On a square, one later board does not show that the start was transposed.
    let is_turned_unseen = output.mistakes.contains(&Mistake::Transposed)
        && output.start.size() == plainest.start.size()
        && matches!(output.generations[..], [only] if only > 0);
    is_numbered
        && !output.has_guessed_start()
        && !has_died_unseen
        && !is_turned_unseen
        && !is_filled
        && !crowds_border(output, border)
}

/// Whether the start is shown or not asked for, and every later board is empty from generation 1.
fn is_wiped(output: &Printing) -> bool {
    let is_wiped = |(board, &generation): (&Rc<PartialBoard>, &usize)| {
        if generation == 0 {
            board.fits(&output.start)
        } else {
            board.board.organisms().next().is_none()
        }
    };
    output.board(1).is_some() && output.boards.iter().zip(&output.generations).all(is_wiped)
}

/// Hundreds of slips wipe the board, so one stands for them all: a copy that comes too early.
fn wiping(right: &Recipe) -> Recipe {
    let is_early_copy = |slip: &&Slip| {
        slip.edit == Edit::Moved
            && slip.parts[0] == Part::Copy
            && slip.destination() == Some(Place::Before)
    };
    let early_copy = slips(right.border).find(is_early_copy).expect("the plain copy can be moved");
    let parts = vec![Part::Copy, Part::Sum, Part::Laws];
    let slip = Slip { mistake: Mistake::BoardWiped, parts, cost: 0, ..early_copy.clone() };
    right.with(Cow::Owned(slip)).expect("the plain program can have any of its slips")
}

/// Whether each slip of several mends enough. One that mends a cell or two is a patch on a near miss.
fn needs_each_slip(recipe: &Recipe, trials: &mut [Trial]) -> bool {
    let is_needed = |(index, slip): (usize, &Slip)| {
        let (without, mut tally) = (recipe.without(index), Tally::default());
        let is_enough = |tally: &Tally| Evidence::supports_adding(slip.cost, tally.errors);
        for trial in trials.iter_mut() {
            guided::follow(&without, trial, usize::MAX, &mut tally, Sees::Busy, |_, _, tally| {
                !is_enough(tally)
            });
        }
        is_enough(&tally)
    };
    recipe.slips().len() < 2 || recipe.slips().enumerate().all(is_needed)
}

/// Replays the `proposed` programs whole, the cheapest first, and adds those that nearly tie to `fits`.
fn confirm(
    mut fits: Vec<Fit>,
    mut proposed: Vec<(usize, Recipe, Evidence)>,
    hypotheses: &[Vec<&Printing>],
    allowance: &Allowance,
) -> Vec<Fit> {
    let cost =
        |hypothesis: usize, recipe: &Recipe| hypotheses[hypothesis][0].cost + cost_of(recipe);
    proposed.sort_by_cached_key(|(hypothesis, recipe, _)| cost(*hypothesis, recipe));
    for (hypothesis, recipe, evidence) in proposed {
        let (outputs, cost) = (&hypotheses[hypothesis], cost(hypothesis, &recipe));
        if fits.iter().any(|fit| fit.cost + NEAR_TIE < cost) {
            break;
        }
        // A start that is whole stays whole, if nothing ever reaches the board.
        let is_spoiled_later = outputs[0].is_unset_by_steps() && outputs[0].board(0).is_some();
        if is_spoiled_later && recipe.slips().any(|slip| slip.mistake == Mistake::NotCopiedBack) {
            continue;
        }
        let is_guess = outputs[0].has_guessed_start();
        let needs_evidence =
            is_guess || recipe.slips().any(|slip| slip.mistake != Mistake::BoardWiped);
        let is_known_right = recipe.slips().len() == 0
            && outputs.iter().all(|output| output.first_wrong_generation.is_none());
        let mut trials: Vec<Trial> = outputs
            .iter()
            .filter(|_| !is_known_right)
            .map(|output| Trial::new(output, allowance).bearing(evidence))
            .collect();
        let Ok((recipe, mut surprises)) = trial::in_any_language(&recipe, &mut trials) else {
            continue;
        };
        if recipe.language.is_some() && recipe.slips().any(Slip::has_no_edge) {
            continue;
        }
        surprises.resize(outputs.len(), Surprises::default());
        let surprised: usize = surprises.iter().map(Surprises::count).sum();
        // Unknown memory explains anything, so it makes no rival to a sure program that needs none,
        // and it cannot help to show that there are several slips.
        let is_sure = |fit: &Fit| !fit.is_thin && fit.surprises.iter().all(|it| it.count() == 0);
        let starts_wrongly = outputs[0].mistakes.contains(&Mistake::WrongStart);
        let are_several = recipe.slips().len() + usize::from(starts_wrongly) > 1;
        if surprised > 0 && (fits.iter().any(is_sure) || are_several) {
            continue;
        }
        let cost = cost + if surprised > 0 { COST_OF_UNKNOWN_MEMORY } else { 0 };
        let of_sure_cells = || {
            let of = |(output, surprises): (&&Printing, &Surprises)| {
                Evidence::of(&surprises.sure_part(output, &recipe), recipe.rule, recipe.border)
            };
            let sure = outputs.iter().zip(&surprises).map(of).reduce(Evidence::and)?;
            Some(sure).filter(|sure| sure.pays_for(cost))
        };
        let Some(evidence) = evidence.without(surprised).or_else(of_sure_cells) else { continue };
        // A mistake in the printing shows by itself. A start of the student's own, or several such
        // mistakes, leave so much to choose that a slip beside them gets no benefit of the doubt.
        let is_guessed_at = outputs[0].has_free_start || outputs[0].mistakes.len() > 1;
        let slips = recipe.slips().len() + usize::from(is_guessed_at);
        if !needs_evidence
            || evidence.supports(cost, slips) && needs_each_slip(&recipe, &mut trials)
        {
            let is_thin = (is_guess || recipe.slips().len() > 0) && evidence.is_thin_for(cost);
            fits.push(Fit { hypothesis, recipe, surprises, cost, is_thin });
        }
    }
    fits.sort_by_cached_key(|fit| fit.cost);
    fits
}
