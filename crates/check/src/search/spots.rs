//! Spot checks: a few dozen telling cells, on which a local slip is tried without running the rest.
//!
//! Most slips fail at the first or second spot, so thousands can be tried in a millisecond.

use lifeteach_model::{
    Array, Entry, Language, Machine, Overrun, Program, Recipe, Slip, Stop, Style, Variable,
};
use lifeteach_reference::Cell;

use super::guided::{self, Decision, Sees, Tally};
use super::surprises::Count;
use super::trial::{Allowance, Trial};
use crate::evidence::few_surprises;

/// The most spots at which the program is wrong, and the most at which it is right.
const MOST_SPOTS: usize = 20;

/// The most spots that share a case of the laws and an outcome, for wrong ones and for right ones.
const MOST_ALIKE: [usize; 2] = [3, 10];

/// What it costs to put a slip into a program and take it out again, in lines run.
const WORK_TO_CHECK: usize = 12;

/// So many more surprises are borne for each wrong spot that a slip mends with no unknown memory.
const SURPRISES_PER_MENDED: usize = 4;

/// Each spot keeps a copy of the arrays, so a large board gets fewer.
const MOST_CELLS_KEPT: usize = 12_000_000;

/// The cells on which slips are tried, with the wrong and the right ones taking turns.
pub struct Spots {
    spots: Vec<Spot>,
    /// At how many of them the program itself is wrong.
    pub wrong: u32,
    /// A slip that needs more surprises than this at the spots is dropped.
    pub most_surprises: usize,
    allowance: Allowance,
}

/// How a slip has done that lasted through all the spots.
pub struct Outcome {
    /// The language that it was tried in.
    pub language: Option<Language>,
    pub tally: Tally,
    /// Whether only unknown memory accounts for the wrong spots, as it does with dozens of slips.
    pub mends_nothing: bool,
}

/// A machine that is stopped at one cell.
struct Spot {
    machine: Machine,
    cell: Cell,
    before: (i32, i8, i8),
    wanted: bool,
    /// Whether the program is wrong here without a further slip.
    was_wrong: bool,
}

impl Spots {
    /// The spots of a guided run of `recipe`.
    pub fn of(recipe: &Recipe, trial: &mut Trial) -> Self {
        let most =
            (MOST_CELLS_KEPT / 2 / trial.printing.start.size().area().max(1)).clamp(2, MOST_SPOTS);
        let mut kept: [Vec<Spot>; 2] = Default::default();
        let mut alike = [[[0; 2]; 2 * (Entry::OVER_EIGHT + 2)]; 2];
        let keep = |machine: &Machine,
                    &Decision { cell, before, entry, wanted, is_wrong, .. }: &Decision,
                    _: &Tally| {
            let (side, case) = (
                usize::from(is_wrong),
                entry.map_or(0, |entry| 2 * entry.sum + 2 + usize::from(entry.alive)),
            );
            let alike = &mut alike[side][case][usize::from(wanted)];
            if *alike < MOST_ALIKE[side] && kept[side].len() < most {
                *alike += 1;
                kept[side].push(Spot {
                    machine: machine.clone(),
                    cell,
                    before,
                    wanted,
                    was_wrong: is_wrong,
                });
            }
            kept.iter().any(|spots| spots.len() < most)
        };
        guided::follow(recipe, trial, usize::MAX, &mut Tally::default(), Sees::Every, keep);
        let [mut right, wrong] = kept;
        // Few slips give life where the boards do, so asking there first drops most at once.
        right.sort_by_cached_key(|spot| u32::from(!spot.wanted));
        let (count, mut right) = (wrong.len() as u32, right.into_iter());
        let mut spots: Vec<Spot> =
            wrong.into_iter().flat_map(|spot| [Some(spot), right.next()]).flatten().collect();
        spots.extend(right);
        Self {
            spots,
            wrong: count,
            most_surprises: few_surprises(count),
            allowance: trial.allowance.clone(),
        }
    }

    /// Tries each of the local `slips` on top of `base`, until `gives_up` says so of its tally. Those
    /// that last go to `keep`.
    pub fn sift(
        &mut self,
        base: &Recipe,
        slips: impl Iterator<Item = &'static Slip>,
        gives_up: impl Fn(&Tally) -> bool,
        mut keep: impl FnMut(&'static Slip, Outcome),
    ) {
        let slips: Vec<&Slip> = slips.collect();
        for in_style in slips.chunk_by(|one, next| one.style == next.style) {
            let style: &Style = in_style[0].style;
            let Some(styled) = base.in_style(style) else { continue };
            let (right, lines) = styled.program_with_lines_of(style);
            let mut program = right.clone();
            for &slip in in_style {
                let is_free = |line: usize| {
                    lines[line].is_some_and(|line| right.lines()[line].slip.is_none())
                };
                if self.allowance.is_spent() || !slip.replacements().all(|(line, _)| is_free(line))
                {
                    continue;
                }
                let replacements =
                    || slip.replacements().filter_map(|(line, wrong)| Some((lines[line]?, wrong)));
                replacements().for_each(|(line, wrong)| program.replace(line, wrong));
                let mut check_in = |language| {
                    program.language = language;
                    let (outcome, overrun) = self.check(&program, &gives_up);
                    outcome.into_iter().for_each(|outcome| keep(slip, outcome));
                    overrun
                };
                for language in
                    check_in(base.language).languages().filter(|_| base.language.is_none())
                {
                    check_in(Some(language));
                }
                replacements()
                    .for_each(|(line, _)| program.replace(line, right.lines()[line].statement));
            }
        }
    }

    /// How `program` does on all the spots unless it is given up, and how it left the array at
    /// the spots where it is wrong.
    fn check(
        &mut self,
        program: &Program,
        gives_up: &impl Fn(&Tally) -> bool,
    ) -> (Option<Outcome>, Overrun) {
        self.allowance.spend(WORK_TO_CHECK);
        let (mut surprises, mut mended) = (Count::default(), 0);
        let (mut tally, mut overrun, results) =
            (Tally::default(), Overrun::default(), program.results());
        for Spot { machine, cell, before, wanted, was_wrong } in &mut self.spots {
            machine.take_in_hand(*cell);
            machine.set_variable(Variable::Sum, before.0);
            machine.memory.set(Array::Board, *cell, before.1);
            machine.memory.set(Array::New, *cell, before.2);
            machine.overrun = Overrun::default();
            let stop = self.allowance.pay_for(machine, |machine| machine.run_cell(program));
            if stop == Stop::Failed {
                return (None, overrun);
            }
            let is_wrong = machine.memory.is_alive(results, *cell) != *wanted;
            if is_wrong {
                overrun = overrun.or(machine.overrun);
            }
            if machine.unsure.pop().is_some() {
                surprises.add(*wanted, is_wrong);
                // Many surprises are borne only by a slip that also mends cells which it is sure of.
                let few = few_surprises(self.wrong) + SURPRISES_PER_MENDED * mended;
                if surprises.are_more_than(self.most_surprises.min(few)) {
                    return (None, overrun);
                }
                continue;
            }
            tally.add(guided::entry_of(machine, before.1), *wanted, is_wrong);
            if gives_up(&tally) {
                return (None, overrun);
            }
            mended += usize::from(*was_wrong && !is_wrong);
        }
        (Some(Outcome { language: program.language, tally, mends_nothing: mended == 0 }), overrun)
    }
}
