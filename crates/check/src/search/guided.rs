//! A guided run: a program is put back on the student's own path after each decision.
//!
//! Every decision is then made from the very cells that the student's program had, even in an update
//! in place. That is how the laws are read off an output, and how near a wrong guess comes.

use lifeteach_model::{Array, Entry, Machine, Part, Recipe, Slip, Stop, Table, Variable};
use lifeteach_reference::Cell;

use super::trial::Trial;

/// One cell of a guided run, just after the program has decided it.
pub struct Decision {
    pub generation: usize,
    pub cell: Cell,
    /// The sum, the board and the work array there, as they were before.
    pub before: (i32, i8, i8),
    /// The case of the laws that it fell under. A sum below 0 falls under none.
    pub entry: Option<Entry>,
    /// Whether the student's next board has an organism there.
    pub wanted: bool,
    pub is_wrong: bool,
}

/// Which decisions the caller of a guided run is shown. All of them are tallied.
#[derive(Clone, Copy, PartialEq)]
pub enum Sees {
    Every,
    /// The run may pass over cells that rightly stay empty with nothing around them.
    Busy,
}

/// How often each case of the laws ended in an empty cell, and how often in an organism.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Tally {
    outcomes: [[[u32; 2]; Entry::OVER_EIGHT + 1]; 2],
    pub decisions: u32,
    /// The cells that the program got wrong.
    pub errors: u32,
    /// Those of them that no other laws would mend.
    strays: u32,
    /// The decisions that go against the majority of their case.
    minority: u32,
}

impl Tally {
    #[inline]
    pub fn add(&mut self, entry: Option<Entry>, wanted: bool, is_wrong: bool) {
        self.decisions += 1;
        self.errors += u32::from(is_wrong);
        let Some(entry) = entry else { return self.strays += u32::from(is_wrong) };
        let counts = &mut self.outcomes[usize::from(entry.alive)][entry.sum];
        self.minority += u32::from(counts[usize::from(wanted)] < counts[usize::from(!wanted)]);
        counts[usize::from(wanted)] += 1;
    }

    /// The cells that the program would get wrong under the laws that suit it best.
    #[inline]
    pub fn contradictions(&self) -> u32 {
        self.strays + self.minority
    }

    /// The slip that makes those laws of the `right` ones, if they differ.
    pub fn laws(&self, right: Table) -> Option<Slip> {
        let (mut table, mut met) = (right, Table::default());
        for entry in Entry::all() {
            let [dies, lives] = self.outcomes[usize::from(entry.alive)][entry.sum];
            if dies != lives {
                (table, met) = (table.with(entry, lives > dies), met.with(entry, true));
            }
        }
        (table != right).then(|| lifeteach_model::other_laws(table, right, met))
    }
}

/// The case of the laws for the sum that `machine` holds.
#[inline]
pub fn entry_of(machine: &Machine, own_state: i8) -> Option<Entry> {
    usize::try_from(machine.variable(Variable::Sum)).ok().map(|sum| Entry::new(own_state != 0, sum))
}

/// Guides `recipe` through the output up to generation `last`, and adds its decisions to `tally`.
/// It ends early when `go_on` says so.
pub fn follow(
    recipe: &Recipe,
    trial: &mut Trial,
    last: usize,
    tally: &mut Tally,
    sees: Sees,
    mut go_on: impl FnMut(&Machine, &Decision, &Tally) -> bool,
) {
    let program = recipe.program();
    let (results, printing) = (program.results(), trial.printing);
    let shows_decisions = recipe.prints_its_decisions();
    let prints_the_board = recipe.slips().all(|slip| slip.parts[0] != Part::Print);
    trial.begin();
    let (machine, allowance) = (&mut trial.machine, &trial.allowance);
    for generation in 0..=last.min(printing.last_unbroken_generation()) {
        let shown = printing.board(generation);
        loop {
            let may_be_passed = |cell| {
                let stays_empty = shown.and_then(|shown| shown.get(cell)) == Some(false);
                let is_passed = sees == Sees::Busy && stays_empty;
                if is_passed {
                    tally.add(Some(Entry::new(false, 0)), false, false);
                }
                is_passed
            };
            let run = |machine: &mut Machine| match shows_decisions {
                true => machine.run_to_busy_cell(&program, may_be_passed),
                false => machine.run_to_print(&program),
            };
            match allowance.pay_for(machine, run) {
                Stop::Printed => break,
                Stop::AtCell => {}
                Stop::Failed => {
                    let area = printing.start.size().area() as u32;
                    (tally.errors, tally.strays) = (tally.errors + area, tally.strays + area);
                    return;
                }
            }
            let cell = machine.cell();
            let Some(wanted) = shown.and_then(|shown| shown.get(cell)) else { continue };
            let held = |array| machine.memory.get(array, cell);
            let before = (machine.variable(Variable::Sum), held(Array::Board), held(Array::New));
            allowance.pay_for(machine, |machine| machine.run_cell(&program));
            let is_wrong = machine.memory.is_alive(results, cell) != wanted;
            machine.memory.set(results, cell, wanted.into());
            if machine.unsure.pop().is_none() {
                let decision = Decision {
                    generation,
                    cell,
                    before,
                    entry: entry_of(machine, before.1),
                    wanted,
                    is_wrong,
                };
                tally.add(decision.entry, wanted, is_wrong);
                if !go_on(machine, &decision, tally) {
                    return;
                }
            }
        }
        machine.unsure.clear();
        let Some(shown) = shown.filter(|shown| shown.count_differences(machine) > 0) else {
            continue;
        };
        for cell in shown.differences(machine) {
            tally.add(None, true, true);
            if prints_the_board {
                machine.correct(cell, shown.board.is_alive(cell));
            }
        }
    }
}
