//! Which methods are put to the evidence, and the rules that keep thin evidence from naming any.

use lifeteach_reference::Border;
use lifeteach_trace::{Counter, Edges, Entry, Handover, Method, Table};

use super::Allowance;
use super::shape::Shape;
use crate::evidence::{Region, sift};
use crate::guess::Guess;
use crate::printout::Printout;
use crate::{Mistake, catalog};

/// With up to this many common entries open, every way to fill them is replayed.
const MOST_OPEN: usize = 8;

/// The catalog, made ready for one search.
pub struct Candidates {
    right: Method,
    thin: bool,
    /// Each with its number of mistakes, the fewest first.
    outlines: Vec<(usize, Method)>,
    wrong_edges: Vec<Edges>,
    sums: Vec<Sum>,
    more_typos: Vec<Guess>,
}

/// A sum from the catalog, under the assigned rule.
struct Sum {
    guess: Guess,
    mistakes: usize,
    /// Whether it is more than the named mistake of counting the cell itself.
    is_inferred: bool,
}

impl Candidates {
    pub fn new(right: Method, thin: bool) -> Self {
        let counted = |method| (catalog::mistakes(&method, &right).count(), method);
        let mut outlines: Vec<_> = catalog::outlines(&right).into_iter().map(counted).collect();
        outlines.sort_by_key(|(mistakes, _)| *mistakes);
        let sum = |addends| Sum {
            guess: Guess::new(addends, right.table),
            mistakes: catalog::sum_mistakes(addends).count(),
            is_inferred: catalog::sum_mistakes(addends)
                .any(|mistake| mistake == Mistake::WrongNeighbors),
        };
        let more_typos = if thin { Vec::new() } else { catalog::sums_with_more_typos() };
        Self {
            right,
            thin,
            outlines,
            wrong_edges: catalog::wrong_edges(right.edges),
            sums: catalog::likely_sums().into_iter().map(sum).collect(),
            more_typos: more_typos
                .into_iter()
                .map(|addends| Guess::new(addends, right.table))
                .collect(),
        }
    }

    /// The methods with at most `spare` mistakes that the boards of `printout` do not contradict.
    pub fn that_agree_with(
        &self,
        printout: &Printout,
        spare: usize,
        allowance: &mut Allowance,
    ) -> Vec<Method> {
        // With no single step to look at, only a replay can tell, and too much would fit by chance.
        let is_blind = printout.steps.is_empty();
        let is_start_and_end = matches!(printout.generations[..], [0, _])
            && printout.sightings[1].board.population() > 0;
        let spare = if is_blind { spare.min(usize::from(is_start_and_end)) } else { spare };
        // Three slips together can be made to print almost any two or three boards.
        let spare = if self.thin { spare.min(2) } else { spare };
        // Organisms on the border are more often unset memory, or a drawn frame, than a start.
        let spare = if printout.starts_on_border { spare.min(1) } else { spare };
        if spare == 0 {
            return Vec::new();
        }

        let shape = Shape::of(printout);
        let guesses: Vec<Vec<Guess>> =
            (0..=spare).map(|spare| self.guesses(printout, spare, is_blind)).collect();
        let mut methods = Vec::new();
        if !is_blind {
            // These sums are many and rare, so they are tried only where the stepping is right.
            let fits = self.fit(self.right, printout, &self.more_typos, spare, allowance);
            methods.extend(fits.into_iter().map(|(method, _)| method));
        }
        for &(mistakes, outline) in
            self.outlines.iter().take_while(|(mistakes, _)| *mistakes <= spare)
        {
            if !shape.allows(&outline) || allowance.is_spent() {
                continue;
            }
            if matches!(outline.handover, Handover::NeverCopied | Handover::Wiped) {
                // No result reaches the page, so the output says nothing of the sum or the rule.
                methods.push(outline);
                continue;
            }
            let left = spare - mistakes;
            for (method, guess) in self.fit(outline, printout, &guesses[left], left, allowance) {
                let has_gaps = is_blind || method.stale_picture;
                let tables = if has_gaps { completions(&guess) } else { vec![guess.table] };
                let completed =
                    tables.into_iter().map(|table| with(method, |method| method.table = table));
                methods.extend(
                    completed
                        .filter(|method| catalog::mistakes(method, &self.right).count() <= spare),
                );
            }
        }
        methods
    }

    /// The `guesses` that fit this outline, under the right edges or, at a mistake's cost, others.
    fn fit(
        &self,
        outline: Method,
        printout: &Printout,
        guesses: &[Guess],
        spare: usize,
        allowance: &mut Allowance,
    ) -> Vec<(Method, Guess)> {
        let mut sifted = |guesses: &[Guess], method: &Method, region| {
            if guesses.is_empty() || allowance.is_spent() {
                return Vec::new();
            }
            let (survivors, work) = sift(guesses, method, printout, region);
            allowance.spend(work);
            survivors
        };
        let has_one_to_spare = |guess: &&Guess| {
            let is_right = guess.addends == self.right.addends;
            let in_sum = || if is_right { 0 } else { catalog::sum_mistakes(guess.addends).count() };
            (is_right || spare > 1)
                && in_sum() + usize::from(guess.table != self.right.table) < spare
        };
        // A running sum crosses the rim on every line, so it has no core to try first. To keep that
        // affordable, beside a third mistake it is tried only with the three whole borders.
        let runs_on = outline.counter != Counter::EachCell;
        let (core, rest) = if runs_on {
            (guesses.to_vec(), Region::Whole)
        } else {
            (sifted(guesses, &outline, Region::Core), Region::Rim)
        };
        let with_a_mistake_to_spare: Vec<Guess> =
            core.iter().filter(has_one_to_spare).copied().collect();
        let is_pair = spare == 1 && catalog::mistakes(&outline, &self.right).count() == 1;
        let borders = [Border::Infertile, Border::Dead, Border::Wrap].map(Edges::from);
        // A border that starts with organisms and keeps them is no sign of a loop that is too short.
        let may_keep = !printout.starts_on_border;
        let is_tried = |edges: &&Edges| {
            (!runs_on || is_pair || borders.contains(edges)) && (may_keep || !edges.keeps_skipped)
        };
        let wrong_edges = self
            .wrong_edges
            .iter()
            .filter(is_tried)
            .map(|&edges| (edges, &with_a_mistake_to_spare));

        let mut fits = Vec::new();
        for (edges, guesses) in [(self.right.edges, &core)].into_iter().chain(wrong_edges) {
            let method = with(outline, |method| method.edges = edges);
            let survivors = sifted(guesses, &method, rest).into_iter();
            fits.extend(
                survivors
                    .map(|guess| (with(method, |method| method.addends = guess.addends), guess)),
            );
        }
        fits
    }

    /// The sums to try with `spare` mistakes to spend, each free to change the rule if one is left.
    fn guesses(&self, printout: &Printout, spare: usize, is_blind: bool) -> Vec<Guess> {
        let most_inferred = match (self.thin, printout.mistakes.contains(&Mistake::WrongStart)) {
            (false, _) => 2,
            (true, false) => 1,
            (true, true) => 0,
        };
        let guess = |sum: &Sum| {
            let inferred = usize::from(sum.is_inferred);
            let is_allowed = sum.mistakes <= spare
                && inferred <= most_inferred
                && (!is_blind || catalog::changed_terms(sum.guess.addends) <= 2);
            let may_infer_rule = sum.mistakes < spare && inferred < most_inferred;
            is_allowed.then(|| if may_infer_rule { sum.guess.with_any_rule() } else { sum.guess })
        };
        self.sums.iter().filter_map(guess).collect()
    }
}

/// The tables to replay where the output hides some decisions: the guess with any of its open
/// entries changed (only one, where many are open), and with survival over each range of sums.
fn completions(guess: &Guess) -> Vec<Table> {
    let open: Vec<Entry> = Entry::all().filter(|&entry| !guess.settled.lives(entry)).collect();
    let common: Vec<Entry> = open.iter().copied().filter(|entry| entry.sum <= 5).collect();
    let mut tables = vec![guess.table];
    for &entry in &common {
        let changed = if common.len() <= MOST_OPEN { tables.len() } else { 1 };
        for index in 0..changed {
            tables.push(tables[index].with(entry, !guess.table.lives(entry)));
        }
    }
    let open_survivals = open.iter().filter(|entry| entry.alive);
    for range in (0..=4).flat_map(|least| (least..=9).map(move |beyond| least..beyond)) {
        let table = open_survivals
            .clone()
            .fold(guess.table, |table, &entry| table.with(entry, range.contains(&entry.sum)));
        if !tables.contains(&table) {
            tables.push(table);
        }
    }
    tables
}

fn with(mut method: Method, change: impl FnOnce(&mut Method)) -> Method {
    change(&mut method);
    method
}
