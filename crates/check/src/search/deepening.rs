//! The search on one account of the printing: programs with one slip, then two, then three.
//!
//! Every single slip is tried. A further slip is tried only on the few programs that come nearest,
//! since there are millions of pairs.

use std::borrow::Cow;

use lifeteach_model::{Part, Recipe, Slip, nearby_laws, slips};

use super::attempts::Attempts;
use super::classics;
use super::nearest::{self, Near};
use super::trial::Trial;
use crate::evidence::Evidence;

/// How many of the nearest programs get a further slip, for a second slip and for a third.
const BEAM: [usize; 2] = [10, 4];

/// So many of those go on to give the programs for a third slip.
const BASES_FOR_A_THIRD: usize = 2;

/// Once a list of slips fits, its rivals are sought on only so many.
const BASES_FOR_RIVALS: usize = 4;

/// On so many of the nearest programs, every slip is run as the next, as far as the allowance goes.
const BASES_FOR_EVERY_SLIP: usize = 3;

/// Where one slip leaves no more than this share of the errors, a second is likely to be found.
/// The allowance then grows by twice what the search began with.
const PROMISING: f32 = 0.65;

/// A board of more cells than this gets so many more lines to run for each further slip.
const LARGE_BOARD: usize = 600;
const WORK_FOR_A_LARGE_ROUND: usize = 12_000_000;

/// Reading the laws off such a board takes long, so it is done for only so many further programs.
const MOST_READINGS_OF_A_LARGE_BOARD: usize = 8;

/// The lists of classic slips get this part of the first allowance besides, in pairs and in threes.
const CLASSICS_SHARE: [usize; 2] = [4, 2];

/// No two slips cost less than this, so an output that cannot pay for it gets no second one.
const CHEAPEST_PAIR: u32 = 14;

/// Once a program fits, the search for costlier rivals ends when so many percent of the allowance are used.
const PERCENT_FOR_RIVALS: usize = 37;

/// A program that costs no more than this is tried even then. On a large board, few come before it.
const ALWAYS_TRIED: u32 = 6;

/// Where each slip is run to the end, a slow one waits as if it cost so many bits more.
const WAIT_OF_A_SLOW_SLIP: u32 = 2;

pub struct Deepening<'a> {
    attempts: Attempts<'a>,
    /// The programs to add the next slip to, the nearest first.
    bases: Vec<Recipe>,
    /// The slips to run beside another, once all have been tried alone.
    shortlist: Vec<&'static Slip>,
    depth: usize,
    /// The allowance as this search found it.
    first_allowance: usize,
    /// Whether some single slips went untried.
    pub is_cut_short: bool,
}

impl<'a> Deepening<'a> {
    /// The first of the `trials` is on an excerpt, and the others are on the whole outputs.
    pub fn new(right: &Recipe, trials: Vec<Trial<'a>>, evidence: Evidence) -> Self {
        let attempts = Attempts::new(trials, evidence);
        let first_allowance = attempts.allowance().left();
        Self {
            attempts,
            bases: vec![right.clone()],
            shortlist: Vec::new(),
            depth: 0,
            first_allowance,
            is_cut_short: false,
        }
    }

    /// The programs with one slip more than last time that print the excerpt. In the last round on
    /// a small board, only the classic slips are run whole: too much else would fit.
    pub fn deepen(&mut self, is_last: bool) -> Vec<Recipe> {
        let need_other_laws =
            if self.depth > 0 { self.take_nearest_as_bases() } else { Vec::new() };
        self.depth += 1;
        let mut decide_rightly = vec![false; self.bases.len()];
        for (rank, (base, decides_rightly)) in
            self.bases.iter().zip(&mut decide_rightly).enumerate()
        {
            let is_needless = rank >= BASES_FOR_RIVALS && self.attempts.has_settled();
            if self.attempts.can_spot_check(base) && !is_needless {
                self.attempts.read_laws(base);
                *decides_rightly = !self.attempts.try_local_slips(base);
                if !self.attempts.has_settled() {
                    self.attempts.read_terms(base);
                }
            }
        }
        for base in &need_other_laws {
            // A second slip in the sum may come to the same as other laws.
            if self.attempts.read_laws(base) {
                self.attempts.try_local_slips(base);
            }
        }
        let is_small = self.attempts.excerpt().start.size().area() <= LARGE_BOARD;
        if self.depth > 1 && is_small && !self.bases.is_empty() && !self.attempts.has_settled() {
            self.attempts.allowance().add(self.first_allowance / CLASSICS_SHARE[self.depth - 2]);
            let right = Recipe::right(self.bases[0].rule, self.bases[0].border);
            classics::try_lists(&mut self.attempts, &right, self.depth);
        }
        // A list of slips passes only on ample evidence, so a rival to it is not worth the time.
        let is_done = self.attempts.has_settled() || is_last && is_small;
        if self.depth == 1 || !is_done {
            self.run_slips_whole(&decide_rightly);
        }
        self.attempts.take_passed()
    }

    /// Runs the slips that no spot check has dealt with, the likeliest first.
    fn run_slips_whole(&mut self, decide_rightly: &[bool]) {
        let is_unwatched = self.attempts.excerpt().is_unwatched();
        let order = |slip: &Slip| {
            let waits = is_unwatched && slip.is_slow();
            (slip.cost_with_style() + if waits { WAIT_OF_A_SLOW_SLIP } else { 0 }) as usize
        };
        // Laws that are read off the steps may lack a case that comes up only where none is seen.
        let may_lack_cases =
            self.depth == 1 && self.attempts.trials.iter().any(|it| it.printing.has_gaps());
        let mut queue: Vec<(usize, &Recipe, &'static Slip)> = Vec::new();
        for (rank, base) in self.bases.iter().enumerate() {
            let is_checked = self.attempts.can_spot_check(base);
            if !is_checked
                || may_lack_cases
                || base.slips().any(|slip| !slip.is_local) && rank < BASES_FOR_A_THIRD
            {
                for recipe in nearby_laws(base.rule.into())
                    .into_iter()
                    .filter_map(|laws| base.with(Cow::Owned(laws)))
                {
                    self.attempts.attempt(recipe);
                }
            }
            let is_listed =
                |slip: &Slip| self.shortlist.iter().any(|listed| std::ptr::eq(*listed, slip));
            // Where each decision is right already, the wrong cells lie outside the loops.
            let is_no_help = |slip: &Slip| {
                decide_rightly[rank]
                    && slip.prints_its_decisions()
                    && matches!(slip.parts[..], [Part::Sum | Part::Laws, ..])
            };
            let unchecked = |slip: &&Slip| !(is_checked && slip.is_local || is_no_help(slip));
            queue.extend(
                self.shortlist.iter().copied().filter(unchecked).map(|slip| (rank, base, slip)),
            );
            if rank < BASES_FOR_EVERY_SLIP {
                let others = slips(base.border).filter(unchecked).filter(|slip| !is_listed(slip));
                let others = others.chain(std::mem::take(&mut self.attempts.doubtful));
                queue.extend(others.map(|slip| (order(slip) + 2 * rank, base, slip)));
            }
        }
        queue.sort_by_cached_key(|(order, ..)| *order as u32);
        let unspent_on_rivals = self.first_allowance / 100 * (100 - PERCENT_FOR_RIVALS);
        for (_, base, slip) in queue {
            // On thin evidence many rare slips pass, and must not crowd out a likelier one.
            let cost = base.cost() + slip.cost_with_style();
            let is_rival = cost > ALWAYS_TRIED && self.attempts.has_settled_below(cost);
            let reserve = if is_rival { unspent_on_rivals } else { 0 };
            // The rivals of a sure fit are sought on its own boards, where the output has too few.
            let is_left = is_rival && is_unwatched && self.attempts.has_settled_surely();
            if is_left || self.attempts.allowance().left() <= reserve {
                self.is_cut_short |= self.depth == 1;
                break;
            }
            // Unknown memory makes no rival to a cheaper program that needs none.
            let is_doubtful = slip.is_local && self.attempts.can_spot_check(base);
            if !(is_doubtful && self.attempts.has_settled_below(cost)) {
                self.attempts.try_in_each_context(base, slip);
            }
        }
    }

    /// Besides, it gives the programs that are worth trying only with other laws.
    fn take_nearest_as_bases(&mut self) -> Vec<Recipe> {
        let mut bases = std::mem::take(&mut self.bases);
        bases.truncate(BASES_FOR_A_THIRD);
        let excerpt = self.attempts.excerpt();
        let shows_enough = self.attempts.evidence.supports(CHEAPEST_PAIR, 2);
        if bases.is_empty() || !shows_enough || excerpt.is_unwatched() {
            return Vec::new();
        }
        // On a large board the round before ends only when it has to, and leaves too little for this.
        if excerpt.start.size().area() > LARGE_BOARD {
            self.attempts.allowance().add(WORK_FOR_A_LARGE_ROUND);
        }
        let (ranked, mut need_other_laws) = nearest::rank(&mut self.attempts, &bases);
        if self.depth == 1 {
            let nearest = ranked.iter().min_by_key(|near| (near.tally.errors, near.recipe.cost()));
            // Loops that run off the array come near to much that is only unknown memory.
            let is_promising = |near: &Near| {
                near.share_left <= PROMISING
                    && near.recipe.slips().any(|slip| slip.parts[0] != Part::Loops)
            };
            if nearest.is_some_and(is_promising) && self.attempts.evidence.is_plenty() {
                self.attempts
                    .allowance()
                    .add((2 * self.first_allowance).min(WORK_FOR_A_LARGE_ROUND));
            }
            let helping = ranked.iter().filter(|near| near.share_left < 1.0);
            let helpful: Vec<&Slip> = helping.flat_map(|near| near.recipe.slips()).collect();
            self.shortlist = slips(bases[0].border)
                .filter(|slip| helpful.iter().any(|its| std::ptr::eq(*its, *slip)))
                .collect();
        }
        // One slip in several styles comes equally near, and would fill the beam with itself.
        let mut seen = Vec::new();
        for Near { recipe, tally, .. } in ranked {
            let is_consistent = tally.contradictions() == 0;
            let signature = (tally, recipe.slips().map(|slip| slip.mistake).collect::<Vec<_>>());
            if !seen.contains(&signature) && self.bases.len() < BEAM[self.depth - 1] {
                seen.push(signature);
                self.bases.push(recipe);
            } else if is_consistent && !seen.contains(&signature) {
                need_other_laws.push(recipe);
            }
        }
        if excerpt.start.size().area() > LARGE_BOARD {
            need_other_laws.truncate(MOST_READINGS_OF_A_LARGE_BOARD);
        }
        need_other_laws
    }
}
