//! Proving, from one generation on the plane, what all the later ones hold.
//!
//! The generation is split into spaceships and a core, and the core is run alone until it comes
//! back. How it is split is only a guess. What makes it a proof is that the parts are then shown
//! never to meet, so that running each alone is the same as running them together.

use crate::field::Field;
use crate::laws::Laws;
use crate::mover::{Mover, drifts_near};
use crate::ships;
use crate::work::Work;

/// A larger generation is not taken apart, and a core's phases keep no more words than this.
const MOST_ORGANISMS: usize = 1 << 20;
const MOST_WORDS_KEPT: usize = 1 << 21;

/// How long a core is watched on the first guess, which is right only for simple endings.
const SHORT_WATCH: usize = 64;

/// All that the plane holds from now on.
pub struct Future {
    /// What repeats besides the ships, unless nothing does.
    pub core: Option<Mover>,
    /// The ships that are under way now.
    pub ships: Vec<Mover>,
    /// The ships that the core adds in each period, as they are at the end of the first.
    pub emitted: Vec<Mover>,
}

pub struct Prover<'a> {
    pub laws: &'a Laws,
    pub work: &'a Work,
}

impl Prover<'_> {
    /// The future of `field`. The longer it has run, its `age`, the harder this tries.
    pub fn future(&self, field: &Field, age: usize) -> Option<Future> {
        if field.population() > MOST_ORGANISMS {
            return None;
        }
        let short_watch = age.min(SHORT_WATCH);
        let mut ships = ships::find(field, self.laws, self.work)?;
        let rest = ships::rest(field, &ships);
        if let Some((core, emitted)) = self.core(&rest, &ships, short_watch) {
            return Some(Future { core, ships, emitted });
        }
        // A gun or an oscillator may have ships at work inside it. Take only those well clear.
        let (mut around, margin) = (rest.bounds(), age as i64 / 16);
        around.least = (around.least.0 - margin, around.least.1 - margin);
        around.greatest = (around.greatest.0 + margin, around.greatest.1 + margin);
        ships.retain(|ship| !drifts_near(ship.phases[0].bounds(), ship.shift, around));
        let rest = ships::rest(field, &ships);
        let (core, emitted) = self.core(&rest, &ships, short_watch.max(age / 8))?;
        Some(Future { core, ships, emitted })
    }

    /// What `rest` repeats and emits, if it comes back within `watch` generations and all is apart.
    fn core(
        &self,
        rest: &Field,
        ships: &[Mover],
        watch: usize,
    ) -> Option<(Option<Mover>, Vec<Mover>)> {
        if rest.is_empty() {
            return self.are_apart(ships).then_some((None, Vec::new()));
        }
        let mut latest = rest.clone();
        for period in 1..=watch {
            self.work.spend_on(&latest)?;
            latest = self.laws.step(&latest);
            let (shift, emitted) = match rest.shift_to(&latest) {
                Some(shift) => (shift, Vec::new()),
                None if latest.includes(rest) => match self.only_ships(&latest.without(rest)) {
                    Some(emitted) => ((0, 0), emitted),
                    None => continue,
                },
                None => continue,
            };
            let core = Mover { phases: self.phases(rest, period)?, shift };
            let is_proved = ships.iter().all(|ship| core.never_meets(ship, self.work))
                && self.are_apart(ships)
                && self.streams_are_clear(&core, ships, &emitted);
            return is_proved.then_some((Some(core), emitted));
        }
        None
    }

    /// Whether the ships of every period keep clear of the core, the older ships and each other.
    /// Each period is like the first, so it is enough to look ahead from the end of that one.
    fn streams_are_clear(&self, core: &Mover, older: &[Mover], emitted: &[Mover]) -> bool {
        let outruns_all = |ship: &Mover| {
            let ship = ship.after(core.period());
            emitted.iter().all(|new| self.work.spend(64).is_some() && ship.outruns(new))
        };
        emitted.iter().all(|ship| core.never_meets(ship, self.work))
            && self.are_apart(emitted)
            && older.iter().chain(emitted).all(outruns_all)
    }

    fn are_apart(&self, ships: &[Mover]) -> bool {
        let later = |index: usize| ships[index + 1..].iter();
        (0..ships.len()).all(|one| later(one).all(|other| ships[one].never_meets(other, self.work)))
    }

    fn only_ships(&self, field: &Field) -> Option<Vec<Mover>> {
        let ships = (field.population() <= MOST_ORGANISMS)
            .then(|| ships::find(field, self.laws, self.work))??;
        ships::rest(field, &ships).is_empty().then_some(ships)
    }

    /// They are run again, since most cores never come back and keeping theirs would be a waste.
    fn phases(&self, first: &Field, period: usize) -> Option<Vec<Field>> {
        let mut words = 0;
        let keep = |phase: Field| {
            words += phase.words().len();
            (words <= MOST_WORDS_KEPT).then_some(phase)
        };
        let phases =
            std::iter::successors(Some(first.clone()), |phase| Some(self.laws.step(phase)));
        phases.take(period).map(keep).collect()
    }
}
