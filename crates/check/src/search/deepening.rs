//! The search on one account of the printing: programs with one slip, then two, then three.
//!
//! Every single slip is tried. A further slip is tried only on the few programs that come nearest,
//! since there are millions of pairs.

use std::borrow::Cow;

use lifeteach_model::{Edit, Mistake, Part, Recipe, Scan, Slip, Style, nearby_laws, slips};

use super::guided::{self, Tally};
use super::spots::Spots;
use super::trial::{self, Miss, Trial};
use crate::evidence::{COST_OF_ANY_SLIP, Evidence};

/// How many of the nearest programs get a further slip, for a second slip and for a third.
const BEAM: [usize; 2] = [10, 4];

/// How many programs that pass a first glance are measured for that, of the local slips and of the rest.
const SHORTLIST: usize = 32;

/// A slip that costs no more than this is so common that it is always on the shortlist.
const COMMON: u32 = 4;

/// How near a program comes is measured up to so many generations past the first wrong one.
const GENERATIONS_MEASURED: usize = 2;

/// Mending all of the output's wrong decisions is worth this many bits of cost, in ranking.
const WORTH_OF_MENDING: u32 = 48;

pub struct Deepening<'a> {
    /// The excerpt that programs are tried on, and then the whole outputs.
    trials: Vec<Trial<'a>>,
    evidence: Evidence,
    /// The programs to add the next slip to, the nearest first.
    frontier: Vec<Recipe>,
    /// Programs with one more slip than those, each with how far off it was at first glance.
    missed: Vec<(usize, Recipe)>,
    /// The slips to try beside another, once all have been tried alone.
    shortlist: Vec<&'static Slip>,
    /// Programs with a slip in the sum that would pass the spot checks under other laws.
    need_other_laws: Vec<Recipe>,
    passed: Vec<Recipe>,
    depth: usize,
    /// The single slip that comes nearest, with the share of the wrong decisions that it leaves.
    pub nearest: Option<(Part, f32)>,
}

/// All that `recipe` has to be paid for with evidence.
pub fn cost_of(recipe: &Recipe) -> u32 {
    recipe.cost() + COST_OF_ANY_SLIP * recipe.slips().len() as u32
}

impl<'a> Deepening<'a> {
    pub fn new(right: &Recipe, trials: Vec<Trial<'a>>, evidence: Evidence) -> Self {
        Self {
            trials,
            evidence,
            frontier: vec![right.clone()],
            missed: Vec::new(),
            shortlist: Vec::new(),
            need_other_laws: Vec::new(),
            passed: Vec::new(),
            depth: 0,
            nearest: None,
        }
    }

    /// The programs with one slip more than last time that print the excerpt.
    pub fn deepen(&mut self) -> Vec<Recipe> {
        if self.depth > 0 {
            self.widen();
        }
        self.depth += 1;
        for base in std::mem::take(&mut self.need_other_laws) {
            self.read_laws(&base);
        }
        let bases = self.frontier.clone();
        let can_spot_check = |base: &Recipe| base.slips().all(Slip::prints_its_decisions);
        let sees_steps = self.trials[0].printing.shows_first_wrong_step();
        for base in bases.iter().filter(|base| sees_steps && can_spot_check(base)) {
            self.read_laws(base);
            self.try_local_slips(base);
        }
        for (rank, base) in bases.iter().enumerate() {
            // Where no spot check could be made, the likelier local slips have to be run whole.
            let needs_runs = !(sees_steps && can_spot_check(base));
            let all = slips(base.border).filter(|slip| needs_runs || !slip.is_local);
            let mut chosen: Vec<&Slip> = match self.depth {
                1 => all.collect(),
                2 if rank < 2 => all.filter(|slip| slip.cost + slip.style.rarity <= 8).collect(),
                _ => self
                    .shortlist
                    .iter()
                    .copied()
                    .filter(|slip| needs_runs || !slip.is_local)
                    .collect(),
            };
            chosen.sort_by_key(|slip| slip.cost + slip.style.rarity);
            if needs_runs || self.depth > 1 {
                for laws in nearby_laws(base.rule.into()) {
                    base.with(Cow::Owned(laws))
                        .into_iter()
                        .for_each(|recipe| _ = self.attempt(recipe));
                }
            }
            chosen.into_iter().for_each(|slip| self.try_in_each_context(base, slip));
        }
        std::mem::take(&mut self.passed)
    }

    fn is_worth_trying(&self, recipe: &Recipe) -> bool {
        !self.trials[0].allowance.is_spent() && self.evidence.supports(cost_of(recipe))
    }

    /// Runs `recipe` on the excerpt, and says whether it gets through generation 1.
    fn attempt(&mut self, recipe: Recipe) -> bool {
        if !self.is_worth_trying(&recipe) {
            return false;
        }
        let first_wrong = self.trials[0].printing.first_wrong_generation.unwrap_or(0);
        match trial::in_any_language(&recipe, &mut self.trials[..1]) {
            Ok(_) => self.passed.push(recipe),
            Err(Miss { generation, cells }) => {
                if generation >= first_wrong && cells < usize::MAX {
                    self.missed.push((if generation > first_wrong { 0 } else { cells }, recipe));
                }
                return generation > 1 && self.trials[0].printing.board(1).is_some();
            }
        }
        true
    }

    /// A slip may print otherwise with the cells in another order, or with another way to copy.
    fn try_in_each_context(&mut self, base: &Recipe, slip: &'static Slip) {
        let Some(mut recipe) = base.with(Cow::Borrowed(slip)) else { return };
        let orders = match slip.mistake {
            _ if !slip.depends_on_order() || base.slips().any(Slip::depends_on_order) => 0,
            Mistake::InPlace => 8,
            _ => 2,
        };
        for scan in [base.scan].into_iter().chain(Scan::all().take(orders).skip(1)) {
            recipe.scan = scan;
            let passed = self.passed.len();
            // The ways to copy differ only from generation 2 on, or in cells that the loops leave out.
            if self.attempt(recipe.clone()) || slip.parts[0] == Part::Loops {
                let usual = Style::all().iter().filter(|style| style.is_usual && !slip.is_local);
                for restyled in usual.filter_map(|style| recipe.in_style(style)) {
                    if self.passed.len() == passed {
                        self.attempt(restyled);
                    }
                }
            }
        }
    }

    fn try_local_slips(&mut self, base: &Recipe) {
        let mut survivors: Vec<&Slip> = Vec::new();
        let local = slips(base.border).filter(|slip| slip.is_local);
        Spots::of(base, &mut self.trials[0]).sift(
            base,
            local,
            |tally| tally.errors > 0,
            |slip, _, _| survivors.push(slip),
        );
        survivors.dedup_by(|one, next| std::ptr::eq(*one, *next));
        survivors.sort_by_key(|slip| slip.cost + slip.style.rarity);
        for recipe in survivors.into_iter().filter_map(|slip| base.with(Cow::Borrowed(slip))) {
            self.attempt(recipe);
        }
    }

    /// Reads the laws off the outputs, and drops `base` at the first case that is decided in two ways.
    fn read_laws(&mut self, base: &Recipe) {
        let mut tally = Tally::default();
        for trial in &mut self.trials {
            if tally.contradictions() == 0 && !trial.allowance.is_spent() {
                guided::follow(base, trial, usize::MAX, &mut tally, |_, _, tally| {
                    tally.contradictions() == 0
                });
            }
        }
        let laws = tally.laws(base.rule.into()).filter(|_| tally.contradictions() == 0);
        if let Some(recipe) = laws.and_then(|laws| base.with(Cow::Owned(laws))) {
            self.attempt(recipe);
        }
    }

    /// Makes the frontier the nearest programs with one slip more.
    fn widen(&mut self) {
        let bases = std::mem::take(&mut self.frontier);
        let printing = self.trials[0].printing;
        let can_measure =
            printing.first_wrong_generation <= Some(printing.last_unbroken_generation());
        let Some(right) =
            bases.first().filter(|_| can_measure).map(|base| Recipe::right(base.rule, base.border))
        else {
            return;
        };
        let mut missed = std::mem::take(&mut self.missed);
        missed.retain(|(_, recipe)| recipe.slips().all(|slip| slip.edit != Edit::OtherLaws));
        let is_common = |recipe: &Recipe| self.depth == 1 && recipe.cost() <= COMMON;
        missed.sort_by_key(|(cells, recipe)| (!is_common(recipe), *cells, recipe.cost()));
        let common = missed.iter().take_while(|(_, recipe)| is_common(recipe)).count();
        let mut candidates: Vec<Recipe> =
            missed.into_iter().take(common + SHORTLIST).map(|(_, recipe)| recipe).collect();
        let can_spot_check = |base: &&Recipe| {
            printing.shows_first_wrong_step() && base.slips().all(Slip::prints_its_decisions)
        };
        for base in bases.iter().filter(can_spot_check).take(BEAM[1] - 1) {
            candidates.extend(self.nearest_local_slips(base));
        }

        let errors = self.measure(&right).errors.max(1);
        let mut ranked = Vec::new();
        for recipe in candidates {
            let tally = self.measure(&recipe);
            // Other laws would be one more slip, so what they could mend counts for a little less.
            let left = tally.errors.min(tally.contradictions() + errors.div_ceil(8));
            ranked.push((WORTH_OF_MENDING * left / errors + recipe.cost(), tally, recipe));
        }
        ranked.sort_by_key(|(score, ..)| *score);
        let consistent = ranked
            .iter()
            .skip(BEAM[self.depth - 1])
            .filter(|(_, tally, _)| tally.contradictions() == 0);
        self.need_other_laws.extend(consistent.map(|(.., recipe)| recipe.clone()));
        if self.depth == 1 {
            let nearest =
                ranked.iter().min_by_key(|(_, tally, recipe)| (tally.errors, recipe.cost()));
            self.nearest = nearest.and_then(|(_, tally, recipe)| {
                Some((recipe.slips().next()?.parts[0], tally.errors as f32 / errors as f32))
            });
            let is_listed = |slip: &&Slip| {
                ranked.iter().any(|(.., recipe)| recipe.slips().any(|its| std::ptr::eq(its, *slip)))
            };
            self.shortlist = slips(right.border).filter(is_listed).collect();
        }
        // One slip in several styles comes equally near, and would fill the beam with itself.
        let mut seen = Vec::new();
        for (_, tally, recipe) in ranked {
            let signature = (tally, recipe.slips().map(|slip| slip.mistake).collect::<Vec<_>>());
            if !seen.contains(&signature) && self.frontier.len() < BEAM[self.depth - 1] {
                seen.push(signature);
                self.frontier.push(recipe);
            }
        }
    }

    /// The local slips on top of `base` that do best on the spot checks.
    fn nearest_local_slips(&mut self, base: &Recipe) -> Vec<Recipe> {
        let mut spots = Spots::of(base, &mut self.trials[0]);
        let (wrong, mut scored) = (spots.wrong, Vec::new());
        let local = slips(base.border).filter(|slip| slip.is_local);
        let gives_up = |tally: &Tally| tally.errors >= wrong && tally.contradictions() > 0;
        spots.sift(base, local, gives_up, |slip, language, tally| {
            scored.push((slip, language, tally))
        });
        let recipe = |(slip, language, _): &(&'static Slip, _, Tally)| {
            Some(base.with(Cow::Borrowed(*slip))?.in_language(*language))
        };
        scored.sort_by_key(|(slip, ..)| slip.cost + slip.style.rarity);
        let consistent = scored
            .iter()
            .filter(|(slip, _, tally)| slip.parts[0] == Part::Sum && tally.contradictions() == 0);
        self.need_other_laws.extend(consistent.filter_map(recipe).take(2 * SHORTLIST));
        scored.sort_by_key(|(.., tally)| tally.errors);
        scored.iter().filter_map(recipe).take(SHORTLIST / self.depth).collect()
    }

    fn measure(&mut self, recipe: &Recipe) -> Tally {
        let (trial, mut tally) = (&mut self.trials[0], Tally::default());
        let last = trial.printing.first_wrong_generation.unwrap_or(0) + GENERATIONS_MEASURED;
        if !trial.allowance.is_spent() {
            guided::follow(recipe, trial, last, &mut tally, |_, _, _| true);
        }
        tally
    }
}
