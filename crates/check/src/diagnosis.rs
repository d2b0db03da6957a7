//! From the programs that fit to the few diagnoses that a student is given.

use lifeteach_model::{Edit, Mistake, Part, Recipe, Replay, Slip};
use lifeteach_reference::{Board, Border};

use crate::findings::Findings;
use crate::movement::{mirroring, movement};
use crate::printing::Printing;
use crate::search::Fit;
use crate::soup;

const MOST_DIAGNOSES: usize = 3;

/// That is half of a program.
const MOST_PARTS: usize = 3;

/// A program that costs no more than so many bits over the best is about as likely.
const AS_LIKELY: u32 = 3;

/// The most programs that are compared with the best, to learn whether they are the same program.
const MOST_COMPARED: usize = 12;

/// A program that prints every board of the output.
#[derive(Debug, Clone)]
pub struct Diagnosis {
    /// The kinds of its slips and of the mistakes in its printing, sorted, each once.
    pub mistakes: Vec<Mistake>,
    /// How it is written. A mistake in the start, the size or the count of boards is no slip here.
    pub recipe: Recipe,
    /// What it does. Its start has the assigned size, unless the program runs on another.
    pub replay: Replay,
    /// The generation that each printed board shows.
    pub generations: Vec<usize>,
    /// The other programs that fit about as well, and whose mistakes are of the same kinds.
    pub rivals: Vec<Recipe>,
    /// The mistakes of which other forms fit too, so that `recipe` is only an example of them.
    pub ambiguous: Vec<Mistake>,
    /// Whether the output shows so little that some other program may well have printed it.
    pub thin: bool,
    /// Whether the last boards are missing, and its mistakes may have stopped the program.
    pub may_have_stopped: bool,
    /// Whether another start would tell it from the best diagnosis.
    pub differs_from_best: bool,
    /// Where each of the mistakes may lie.
    pub(crate) parts: Vec<(Mistake, Part)>,
}

impl Diagnosis {
    /// The parts of the program in which `mistake` may lie, the likeliest first.
    pub fn parts(&self, mistake: Mistake) -> Vec<Part> {
        self.parts.iter().filter(|(its, _)| *its == mistake).map(|(_, part)| *part).collect()
    }

    /// Its generation 0.
    pub fn start(&self) -> &Board {
        &self.replay.start
    }

    /// For each further part in which a rival has a slip, the first such rival and that slip.
    pub fn rivals_elsewhere(&self) -> Vec<(&Recipe, &Slip)> {
        let mut parts: Vec<Part> =
            self.recipe.slips().flat_map(|slip| slip.parts.clone()).collect();
        let mut elsewhere = Vec::new();
        for rival in &self.rivals {
            for slip in rival.slips() {
                if !parts.contains(&slip.parts[0]) {
                    parts.push(slip.parts[0]);
                    elsewhere.push((rival, slip));
                }
            }
        }
        elsewhere
    }
}

/// The diagnoses of the output at `position` in each hypothesis, the best first.
pub fn diagnoses(
    fits: &[Fit],
    hypotheses: &[Vec<&Printing>],
    position: usize,
    findings: &Findings,
) -> Vec<Diagnosis> {
    let printing = |fit: &Fit| hypotheses[fit.hypothesis][position];
    let mistakes_of = |fit: &Fit| {
        let mut mistakes = printing(fit).mistakes.clone();
        // A slip that leaves results or places in the picture unwritten accounts for the unset cells.
        let leaves_unset = |slip: &Slip| {
            slip.mistake == Mistake::WrongPicture
                || printing(fit).is_unset_by_steps() && slip.may_leave_results_unwritten()
        };
        if fit.recipe.slips().any(leaves_unset) {
            mistakes.retain(|&mistake| mistake != Mistake::UnsetPrintArray);
        }
        if may_have_stopped_it(fit, printing(fit), findings) {
            mistakes.retain(|&mistake| mistake != Mistake::WrongBoardCount);
        }
        mistakes.extend(fit.recipe.slips().map(|slip| slip.mistake));
        mistakes.sort_by_cached_key(|&mistake| mistake as u32);
        mistakes.dedup();
        mistakes
    };
    let Some(best) = fits.first() else { return Vec::new() };
    let soup = soup::small_soup(printing(best).start.size(), best.recipe.border, 0);
    // What lies off the array is no part of a slip, so it is left out of the comparison.
    let behavior = |recipe: &Recipe| soup::boards_from(&recipe.in_language(None), &soup);

    // A start that is never placed and a picture that shows nothing both print empty boards.
    let prints_nothing = |fit: &Fit| {
        printing(fit).start.population() == 0
            || behavior(&fit.recipe).iter().all(|board| board.population() == 0)
    };
    // Where the border wraps, a start that is moved and a picture that is moved never part ways.
    let is_moved_on_torus = |fit: &Fit| {
        fit.recipe.border == Border::Wrap
            && !printing(fit).has_free_start
            && matches!(mistakes_of(fit)[..], [Mistake::WrongStart | Mistake::WrongPicture])
    };
    // A copy that comes too early prints what a board too many at the beginning does. This is
    // `None` where a later generation is printed than the soup is run to.
    let in_order = |fit: &Fit| {
        let boards = behavior(&fit.recipe);
        let first = printing(fit).generations.iter().take(boards.len().saturating_sub(1));
        first.map(|&generation| boards.get(generation).cloned()).collect::<Option<Vec<_>>>()
    };
    let differs_from_best = |fit: &Fit| match fit.hypothesis == best.hypothesis {
        true => {
            let as_replayed = |fit: &Fit| soup::boards_from(&fit.recipe, &soup);
            behavior(&fit.recipe) != behavior(&best.recipe) && as_replayed(fit) != as_replayed(best)
        }
        false if printing(fit).start == printing(best).start => {
            in_order(fit).is_none_or(|boards| Some(boards) != in_order(best))
        }
        false if is_moved_on_torus(fit) && is_moved_on_torus(best) => false,
        false => !(prints_nothing(fit) && prints_nothing(best)),
    };

    let mut diagnoses: Vec<Diagnosis> = Vec::new();
    for fit in fits {
        let (mistakes, printing) = (mistakes_of(fit), printing(fit));
        // Another diagnosis may be dropped for lying where the best does, so each has one place.
        let is_its = |(nth, known): &(usize, &mut Diagnosis)| {
            known.mistakes == mistakes
                && (*nth == 0 || places(&known.recipe).eq(places(&fit.recipe)))
        };
        if let Some((_, known)) = diagnoses.iter_mut().enumerate().find(is_its) {
            if printing.generations == known.generations && *printing.start == known.replay.start {
                known.rivals.push(fit.recipe.clone());
            }
        } else if diagnoses.len() < 3 * MOST_DIAGNOSES && mistakes.len() == mistakes_of(best).len()
        {
            let (program, start) = (fit.recipe.program(), (*printing.start).clone());
            diagnoses.push(Diagnosis {
                parts: printing
                    .mistakes
                    .iter()
                    .flat_map(|&mistake| {
                        parts_in_printing(mistake, printing, findings)
                            .iter()
                            .map(move |&part| (mistake, part))
                    })
                    .collect(),
                mistakes,
                recipe: fit.recipe.clone(),
                replay: Replay { program, start, surprises: fit.surprises[position].cells.clone() },
                generations: printing.generations.clone(),
                rivals: Vec::new(),
                ambiguous: Vec::new(),
                thin: fit.is_thin,
                may_have_stopped: may_have_stopped_it(fit, printing, findings),
                differs_from_best: !diagnoses.is_empty() && differs_from_best(fit),
            });
        }
    }
    for diagnosis in &mut diagnoses {
        diagnosis.rivals.truncate(MOST_COMPARED);
        for slip in [&diagnosis.recipe].into_iter().chain(&diagnosis.rivals).flat_map(Recipe::slips)
        {
            for &part in &slip.parts {
                if !diagnosis.parts.contains(&(slip.mistake, part)) {
                    diagnosis.parts.push((slip.mistake, part));
                }
            }
        }
        diagnosis.ambiguous = ambiguous_mistakes(diagnosis, &behavior);
    }
    // One that works as the best does and lies in no other part is the same slip in other words.
    let known: Vec<Part> = diagnoses[0].parts.iter().map(|&(_, part)| part).collect();
    let mut is_best = true;
    diagnoses.retain(|it| {
        std::mem::take(&mut is_best)
            || it.differs_from_best
            || it.mistakes.iter().any(|&mistake| !known.contains(&it.parts(mistake)[0]))
    });
    most_helpful(merged(diagnoses))
}

/// A slip that spoils the boards can go on to crash the program, and arrays of a wrong size do so in
/// the first step. Then the boards that are missing at the end show no second mistake.
fn may_have_stopped_it(fit: &Fit, printing: &Printing, findings: &Findings) -> bool {
    let (printed, has) = (&printing.generations, |mistake| printing.mistakes.contains(&mistake));
    let ends_early = |due: Vec<usize>| printed.len() < due.len() && due.starts_with(printed);
    has(Mistake::WrongBoardCount)
        && (findings.breaks_off() && fit.recipe.slips().len() > 0
            || has(Mistake::WrongSize) && *printed == [0])
        && ends_early(findings.case.printed_generations())
}

/// The likeliest part for each slip.
fn places(recipe: &Recipe) -> impl Iterator<Item = Part> {
    recipe.slips().map(|slip| slip.parts[0])
}

/// The same, with those that have the same mistakes as one.
fn merged(diagnoses: Vec<Diagnosis>) -> Vec<Diagnosis> {
    let mut merged: Vec<Diagnosis> = Vec::new();
    for mut diagnosis in diagnoses {
        let Some(known) = merged.iter_mut().find(|it| it.mistakes == diagnosis.mistakes) else {
            merged.push(diagnosis);
            continue;
        };
        diagnosis.parts.retain(|part| !known.parts.contains(part));
        known.parts.extend(diagnosis.parts);
        known.rivals.push(diagnosis.recipe);
    }
    merged
}

/// The best, and the others that are worth listing. One that leads to a further part comes before a
/// cheaper one that does not. Once many parts are named, it also has to be about as likely as the best.
fn most_helpful(diagnoses: Vec<Diagnosis>) -> Vec<Diagnosis> {
    let (mut named, mut listed, mut spare) = (Vec::new(), Vec::new(), Vec::new());
    let least = diagnoses[0].recipe.cost();
    for diagnosis in diagnoses {
        let mut parts = named.clone();
        for &(_, part) in &diagnosis.parts {
            parts.extend((!parts.contains(&part)).then_some(part));
        }
        if parts == named {
            spare.push(diagnosis);
        } else if parts.len() < MOST_PARTS + diagnosis.mistakes.len()
            || diagnosis.recipe.cost() <= least + AS_LIKELY
        {
            listed.push(diagnosis);
            named = parts;
        }
    }
    listed.into_iter().chain(spare).take(MOST_DIAGNOSES).collect()
}

/// The mistakes that a rival makes in a form that is really another, and not only written otherwise.
fn ambiguous_mistakes(
    diagnosis: &Diagnosis,
    behavior: &dyn Fn(&Recipe) -> Vec<Board>,
) -> Vec<Mistake> {
    let Diagnosis { recipe, rivals, mistakes, .. } = diagnosis;
    if rivals.is_empty() {
        return Vec::new();
    }
    let own = behavior(recipe);
    // A write to `[i,i]` does what one to `[j,j]` does, and yet the student has to find another typo.
    // So it is with `[i+dj,j+dj]` and `[i+di,j+di]`. Other styles have other names in their terms.
    let mistyped = |recipe: &Recipe| {
        recipe.slips().find_map(|slip| match (slip.edit, slip.statements()?.1) {
            (Edit::WritesElsewhere, wrong) => wrong.target().map(|it| (None, it.row, it.col)),
            (Edit::ReadsElsewhere, wrong) => {
                wrong.source().map(|it| (Some(slip.style), it.row, it.col))
            }
            _ => None,
        })
    };
    let is_typed_otherwise = |rival| {
        mistyped(rival).zip(mistyped(recipe)).is_some_and(|(its, own)| its.0 == own.0 && its != own)
    };
    let others: Vec<&Recipe> =
        rivals.iter().filter(|rival| is_typed_otherwise(rival) || behavior(rival) != own).collect();
    let form = |recipe: &'_ Recipe, mistake| -> (Vec<Slip>, _) {
        let slips: Vec<Slip> =
            recipe.slips().filter(|slip| slip.mistake == mistake).cloned().collect();
        let scan = slips.iter().any(Slip::depends_on_order).then_some(recipe.scan);
        (slips, scan)
    };
    let is_ambiguous = |mistake: &Mistake| {
        others.iter().any(|other| form(other, *mistake) != form(recipe, *mistake))
    };
    mistakes.iter().copied().filter(is_ambiguous).collect()
}

fn parts_in_printing(
    mistake: Mistake,
    printing: &Printing,
    findings: &Findings,
) -> &'static [Part] {
    let (own, assigned) = (&printing.start, &findings.case.start);
    let is_mirrored = || movement(own, assigned).is_none() && mirroring(own, assigned).is_some();
    match mistake {
        Mistake::WrongBoardCount if findings.stops_in_first_result() => {
            &[Part::Copy, Part::Laws, Part::Print]
        }
        // A program that has printed whole boards and then crashes does so in a step.
        Mistake::WrongBoardCount
            if findings.has_crashed() && !printing.mistakes.contains(&Mistake::WrongSize) =>
        {
            &[Part::Loops, Part::Sum, Part::Copy]
        }
        // A step that changes nothing makes the board seem stable, and the repeat need not be printed.
        Mistake::WrongBoardCount if findings.stops_while_changing(&printing.generations) => {
            &[Part::Copy, Part::Print]
        }
        // A subscript that stops the program is most often in the loops or the sum.
        Mistake::WrongBoardCount if findings.has_crashed() || printing.generations == [0] => {
            &[Part::Loops, Part::Sum, Part::Print]
        }
        // The step stands inside the loop that prints the rows.
        Mistake::WrongBoardCount if printing.generations.starts_with(&[0, own.size().rows]) => {
            &[Part::Print, Part::Copy]
        }
        Mistake::WrongStart if printing.start.population() > 0 && !is_mirrored() => &[Part::Start],
        // After one step, results that are stored the wrong way round look the same.
        Mistake::Transposed if printing.generations == [1] => {
            &[Part::Start, Part::Print, Part::Laws]
        }
        Mistake::WrongStart | Mistake::Transposed => &[Part::Start, Part::Print],
        Mistake::UnsetPrintArray if printing.is_unset_by_steps() => {
            &[Part::Laws, Part::Loops, Part::Print]
        }
        // The arrays get their size and their first values at the start.
        Mistake::WrongSize | Mistake::UnsetPrintArray => &[Part::Print, Part::Start],
        _ => &[Part::Print],
    }
}
