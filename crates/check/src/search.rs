//! The search for the programs with the fewest mistakes that print a given output.

mod candidates;
mod shape;

use std::cell::LazyCell;
use std::collections::HashSet;

use lifeteach_assignment::Case;
use lifeteach_trace::{Method, printed_boards};

use self::candidates::Candidates;
use crate::printout::Printout;
use crate::{Diagnosis, Mistake, catalog};

const MOST_MISTAKES: usize = 3;
const MOST_DIAGNOSES: usize = 3;

/// An output with no more different boards than this is thin evidence.
const THIN_BOARDS: usize = 3;

/// The search may do this much work, and so much more for each printed cell. A unit is about one
/// look at one cell. Counting work, not time, gives every machine the same answer.
const BASE_WORK: usize = 6_000_000;
const WORK_PER_CELL: usize = 40;

/// What it costs to replay a cell, in the same units.
const REPLAY_WORK: usize = 4;

/// How much work is left.
pub struct Allowance(usize);

/// A program that agrees with the evidence but has not been replayed.
struct Suspect<'a> {
    printout: &'a Printout<'a>,
    method: Method,
    mistakes: Vec<Mistake>,
}

/// The best explanations, and whether the search was cut short.
pub fn diagnose(printouts: &[Printout], case: &Case) -> (Vec<Diagnosis>, bool) {
    let Some(sightings) = printouts.first().map(|printout| printout.sightings) else {
        return (Vec::new(), false);
    };
    let right = Method::right(case.rule, case.border);
    let mut different = HashSet::new();
    let thin = !sightings
        .iter()
        .any(|seen| different.insert(&seen.board) && different.len() > THIN_BOARDS);
    let work = BASE_WORK + WORK_PER_CELL * sightings.len() * sightings[0].board.size().area();
    // Replays have an allowance of their own, so that what was found in time can still be named.
    let (mut sifting, mut replaying) = (Allowance(work), Allowance(work));
    let candidates = LazyCell::new(|| Candidates::new(right, thin));

    for most in 1..=MOST_MISTAKES {
        let mut suspects = Vec::new();
        for printout in printouts {
            let Some(spare) = most.checked_sub(printout.mistakes.len()) else { continue };
            let mut methods = match printout.first_astray {
                None => vec![right],
                Some(_) if spare == 0 => Vec::new(),
                Some(_) => candidates.that_agree_with(printout, spare, &mut sifting),
            };
            if printout.starts_on_border {
                // A right program need not touch the border, so what a wrong start put there may stay.
                let mut leaves_border = right;
                leaves_border.edges.keeps_skipped = true;
                methods.push(leaves_border);
            }
            suspects
                .extend(methods.into_iter().map(|method| Suspect::new(printout, method, &right)));
        }
        // Those with fewer mistakes failed their replay in an earlier round.
        suspects.retain(|suspect| suspect.count(&right) == most);
        suspects.sort_by_cached_key(|suspect| suspect.rank(&right));
        let diagnoses = confirm(&suspects, thin, &mut replaying);
        let cut_short = sifting.is_spent() || replaying.is_spent();
        if !diagnoses.is_empty() || cut_short {
            return (diagnoses, cut_short);
        }
    }
    (Vec::new(), false)
}

/// Replays the ranked `suspects`, and keeps the first that passes for each set of mistakes.
fn confirm(suspects: &[Suspect], thin: bool, allowance: &mut Allowance) -> Vec<Diagnosis> {
    let mut diagnoses: Vec<Diagnosis> = Vec::new();
    for (index, suspect) in suspects.iter().enumerate() {
        let adds_nothing = diagnoses.iter().any(|named| suspect.is_covered_by(named));
        if diagnoses.len() == MOST_DIAGNOSES || adds_nothing || !suspect.replays(allowance) {
            continue;
        }
        let rivals =
            || suspects[index + 1..].iter().filter(|rival| rival.mistakes == suspect.mistakes);
        let mut is_ambiguous = |mistake: &Mistake| {
            rivals().any(|rival| {
                differ_in(*mistake, &rival.method, &suspect.method) && rival.replays(allowance)
            })
        };
        diagnoses.push(Diagnosis {
            mistakes: suspect.mistakes.clone(),
            start: suspect.printout.start.board.clone(),
            method: suspect.method,
            generations: suspect.printout.generations.clone(),
            ambiguous: suspect
                .mistakes
                .iter()
                .copied()
                .filter(|mistake| is_ambiguous(mistake))
                .collect(),
            thin: thin && suspect.printout.first_astray.is_some(),
        });
    }
    diagnoses
}

/// Whether two methods make `mistake` in different forms.
fn differ_in(mistake: Mistake, one: &Method, other: &Method) -> bool {
    match mistake {
        Mistake::InPlace | Mistake::StaleWorkArray => {
            (one.handover, one.scan) != (other.handover, other.scan)
        }
        Mistake::CounterNotReset => one.counter != other.counter,
        Mistake::WrongBorder => one.edges != other.edges,
        Mistake::WrongRule => one.table != other.table,
        Mistake::WrongNeighbors => one.addends != other.addends,
        _ => false,
    }
}

impl<'a> Suspect<'a> {
    fn new(printout: &'a Printout, method: Method, right: &Method) -> Self {
        let mut mistakes: Vec<Mistake> =
            printout.mistakes.iter().copied().chain(catalog::mistakes(&method, right)).collect();
        mistakes.sort();
        mistakes.dedup();
        Self { printout, method, mistakes }
    }

    /// Transposing twice is two slips, though it is one id.
    fn count(&self, right: &Method) -> usize {
        self.printout.mistakes.len() + catalog::mistakes(&self.method, right).count()
    }

    /// A start of the student's own explains any first board, so it ranks last, after the rare
    /// forms. Otherwise a named mistake comes before an inferred one, and a small change first.
    fn rank(&self, right: &Method) -> impl Ord + use<> {
        let count = |kinds: &[Mistake]| {
            self.mistakes.iter().filter(|mistake| kinds.contains(mistake)).count()
        };
        let inferred = count(&[Mistake::WrongRule, Mistake::WrongNeighbors]);
        let distance = if inferred > 0 { catalog::distance(&self.method, right) } else { 0 };
        (
            count(&[Mistake::WrongStart]),
            catalog::is_rare(&self.method),
            inferred,
            distance,
            self.mistakes.clone(),
        )
    }

    /// Whether listing this after `named` would tell the student nothing, or mislead them.
    fn is_covered_by(&self, named: &Diagnosis) -> bool {
        let has = |mistakes: &[Mistake], mistake| mistakes.contains(&mistake);
        self.mistakes == named.mistakes
            // Dozens of sums and rules give only empty boards.
            || has(&named.mistakes, Mistake::BoardWiped)
            // The first board has been accounted for from the assigned start.
            || has(&self.mistakes, Mistake::WrongStart) && !has(&named.mistakes, Mistake::WrongStart)
    }

    /// Whether the instrumented engine prints every board of the output with this method.
    fn replays(&self, allowance: &mut Allowance) -> bool {
        let start = &self.printout.start.board;
        let mut wanted = self.printout.sightings.iter().zip(&self.printout.generations).peekable();
        for (generation, board) in printed_boards(start, &self.method).enumerate() {
            if !allowance.spend(REPLAY_WORK * start.size().area()) {
                return false;
            }
            while wanted
                .next_if(|&(seen, &number)| number == generation && seen.fits(&board))
                .is_some()
            {}
            if wanted.peek().is_none_or(|&(_, &number)| number == generation) {
                break;
            }
        }
        wanted.peek().is_none()
    }
}

impl Allowance {
    /// Takes `work` off, and says whether any is left.
    pub fn spend(&mut self, work: usize) -> bool {
        self.0 = self.0.saturating_sub(work);
        !self.is_spent()
    }

    pub fn is_spent(&self) -> bool {
        self.0 == 0
    }
}
