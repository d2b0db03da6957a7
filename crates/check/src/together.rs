//! One diagnosis for several outputs of one program, and the start that would narrow it further.

mod accounts;

use std::cmp::Reverse;
use std::collections::HashSet;

use lifeteach_model::{Edit, Mistake, Recipe, Slip};
use lifeteach_reference::{Board, Border, Rule};

use crate::diagnosis::{self, Diagnosis};
use crate::evidence::Evidence;
use crate::findings::{Findings, Verdict};
use crate::printing::{self, Printing};
use crate::search::{self, Fit, cost_of};
use crate::{compare, judge, observations, soup};

/// How many starts are tried for the one that tells the most diagnoses apart.
const STARTS_TRIED: usize = 6;

/// Looks for the programs that print all these outputs, right ones included, and gives their
/// diagnoses. Each wrong output takes them in the place of its own. Where there are none, an output
/// keeps only a slip that is not thin, since it may be one of several.
///
/// Cases with another rule or border need another program, so each such group is searched apart.
pub fn narrow(all: &mut [Findings]) -> Vec<Diagnosis> {
    let mut wrong: Vec<&mut Findings> =
        all.iter_mut().filter(|it| is_wrong(it) && !it.boards.is_empty()).collect();
    accounts::drop_lone_guesses(&mut wrong);
    accounts::share(Mistake::WrongBoardCount, &mut wrong);
    accounts::share(Mistake::Transposed, &mut wrong);

    let mut groups = Vec::new();
    for findings in all.iter().filter(|findings| is_wrong(findings)) {
        let laws = (findings.case.rule, findings.case.border);
        if !groups.contains(&laws) {
            groups.push(laws);
        }
    }
    for laws in groups {
        let mut group = group_with(laws, all);
        if group.len() > 1 {
            narrow_group(&mut group);
        }
    }
    agreed_diagnoses(all)
}

/// The readable outputs of the cases that have these `laws`.
fn group_with(laws: (Rule, Border), all: &mut [Findings]) -> Vec<&mut Findings> {
    let is_member = |findings: &&mut Findings| {
        (findings.case.rule, findings.case.border) == laws && !findings.boards.is_empty()
    };
    all.iter_mut().filter(is_member).collect()
}

/// The diagnoses that cover every output. Each output drops those of its own that they rule out.
fn agreed_diagnoses(all: &mut [Findings]) -> Vec<Diagnosis> {
    let shared = shared_diagnoses(all);
    if shared.is_empty() {
        accounts::prefer_what_others_show(all);
    } else {
        // What one output fits by chance, the others rule out.
        for findings in all.iter_mut().filter(|findings| is_wrong(findings)) {
            keep_diagnoses(findings, &|own| shared.iter().any(|it| covers(it, own)));
        }
    }
    // Cells that are neither symbol are no evidence against a slip.
    let has_only_unset_cells = |it: &Findings| {
        it.first_wrong().is_none() && it.boards.iter().any(|it| !it.printed.unset.is_empty())
    };
    let is_unexplained = |it: &Findings| {
        is_wrong(it)
            && !it.boards.is_empty()
            && it.diagnoses.is_empty()
            && !has_only_unset_cells(it)
    };
    if all.iter().any(is_unexplained) { Vec::new() } else { shared }
}

/// Tries the rarer programs too, unless the `best` diagnosis so far has one mistake at most. It gives
/// their diagnoses as [`narrow`] does, if it finds any. That takes up to a few seconds, so it is
/// announced.
pub fn widen(
    all: &mut [Findings],
    best: Option<&Diagnosis>,
    announce: &dyn Fn(),
) -> Option<Vec<Diagnosis>> {
    if best.is_some_and(|best| best.recipe.slips().len() <= 1 && !is_beside_unset_cells(best)) {
        return None;
    }
    let laws = most_telling(all).map(|findings| (findings.case.rule, findings.case.border))?;
    let mut group = group_with(laws, all);
    let printings = most_telling_first(&group);
    // A rare slip is too much of a guess beside a mistake in the printing, unless it causes that.
    let in_printing = || printings.iter().flat_map(|(_, printing)| &printing.mistakes);
    if in_printing().any(|&mistake| mistake != Mistake::UnsetPrintArray) {
        return None;
    }
    let outputs = [printings.iter().map(|(_, printing)| printing).collect()];
    announce();
    let mut fits = search::wider::search(&outputs, laws.0, laws.1);
    // Two common slips may print just what a rare one does.
    let beats = |fit: &Fit, best: &Diagnosis| match best.recipe.slips().len() {
        1 => fit.recipe.slips().all(Slip::may_leave_results_unwritten),
        _ => cost_of(&fit.recipe) < cost_of(&best.recipe),
    };
    fits.retain(|fit| best.is_none_or(|best| beats(fit, best)));
    if printings.iter().any(|(_, it)| !it.mistakes.is_empty() && !it.is_unset_by_steps()) {
        fits.retain(|fit| fit.recipe.slips().all(|slip| slip.mistake == Mistake::UnsetPrintArray));
    }
    fits.first()?;
    take_fits(&mut group, &printings, &fits);
    Some(agreed_diagnoses(all))
}

/// Whether it takes a slip, and a second mistake for the cells that are never set.
fn is_beside_unset_cells(diagnosis: &Diagnosis) -> bool {
    let is_apart = |slip: &Slip| slip.mistake != Mistake::UnsetPrintArray;
    diagnosis.mistakes.contains(&Mistake::UnsetPrintArray) && diagnosis.recipe.slips().any(is_apart)
}

/// Drops the diagnoses of an output that other outputs rule out.
pub fn keep_diagnoses(findings: &mut Findings, is_kept: &dyn Fn(&Diagnosis) -> bool) {
    let before = findings.diagnoses.len();
    findings.diagnoses.retain(is_kept);
    if findings.diagnoses.len() < before {
        judge::follow_diagnoses(findings);
    }
}

/// The output whose case an experiment should take after: one with a diagnosis, or else a wrong one.
pub fn most_telling(all: &[Findings]) -> Option<&Findings> {
    let diagnosed = all.iter().find(|findings| !findings.diagnoses.is_empty());
    diagnosed.or_else(|| all.iter().find(|findings| findings.first_wrong().is_some()))
}

/// A start of that case's size on which the programs that still fit print differently. Where the
/// outputs show too little to be sure of any program, a crowded start will do. It leaves a `margin`
/// of so many lines empty.
pub fn telling_start(all: &[Findings], margin: usize) -> Option<Board> {
    let findings = most_telling(all)?;
    let is_thin = findings.diagnoses.first().is_some_and(|best| best.thin);
    // Under some slips a crowded start dies at once, and then it shows hardly more than is known.
    let outcomes = |start: &Board| {
        let runs = recipes_of(findings).map(|recipe| soup::boards_from(recipe, start));
        let runs: Vec<_> = runs.collect();
        let next = runs.first().filter(|_| is_thin).and_then(|boards| boards.get(1));
        (runs.iter().collect::<HashSet<_>>().len(), next.map_or(0, Board::population))
    };
    let starts = (0..STARTS_TRIED).map(|seed| {
        soup::with_margin(&soup::soup(findings.case.size(), findings.case.border, seed), margin)
    });
    let untried = starts.filter(|start| all.iter().all(|findings| findings.case.start != *start));
    // Of equal maxima the last is returned, and the usual density comes first.
    let ((count, _), start) =
        untried.map(|start| (outcomes(&start), start)).rev().max_by_key(|(count, _)| *count)?;
    let is_plenty = |one: &Findings| {
        !one.boards.is_empty()
            && Evidence::of(&printing_of(one), one.case.rule, one.case.border).is_plenty()
    };
    let shows_too_little =
        findings.diagnoses.first().map_or_else(|| !all.iter().any(is_plenty), |best| best.thin);
    (count > 1 || shows_too_little).then_some(start)
}

fn recipes_of(findings: &Findings) -> impl Iterator<Item = &Recipe> {
    findings.diagnoses.iter().flat_map(|it| [&it.recipe].into_iter().chain(&it.rivals))
}

fn narrow_group(group: &mut [&mut Findings]) {
    let (rule, border) = (group[0].case.rule, group[0].case.border);
    let printings = most_telling_first(group);
    let is_one_cell = |findings: &&mut Findings| {
        findings.first_wrong().is_none()
            || observations::only_wrong_cell(&findings.boards).is_some()
    };
    let wrong = group.iter().filter(|findings| findings.first_wrong().is_some()).count();
    if printings.iter().all(|(_, printing)| printing.first_wrong_generation.is_none())
        || wrong == 1 && group.iter().all(is_one_cell)
    {
        return;
    }
    let hypotheses = [printings.iter().map(|(_, printing)| printing).collect()];
    // Where the most telling output is enough by itself, its own search has found all that can fit.
    let (fullest, first) = (&group[printings[0].0], &printings[0].1);
    let is_settled = fullest
        .diagnoses
        .first()
        .map_or_else(|| Evidence::of(first, rule, border).is_plenty(), |best| !best.thin);
    // A rare slip is known only to the outputs that the wider search was given.
    let others = group.iter().flat_map(|findings| recipes_of(findings));
    let mut recipes: Vec<Recipe> = recipes_of(fullest).cloned().collect();
    for recipe in others.filter(|recipe| recipe.slips().len() == 1) {
        recipes.extend((!recipes.contains(recipe)).then(|| recipe.clone()));
    }
    let mut fits = search::replay_each(recipes, &hypotheses);
    // Laws that were read off one output say nothing of the cases that come up only in another.
    let has_read_laws = |recipe: &Recipe| recipe.slips().any(|slip| slip.edit == Edit::OtherLaws);
    let has_lost_laws = recipes_of(fullest).any(has_read_laws)
        && !fits.iter().any(|fit| has_read_laws(&fit.recipe));
    if !is_settled || has_lost_laws || fits.is_empty() && !fullest.diagnoses.is_empty() {
        fits = search::search(&hypotheses, rule, border).fits;
    }
    take_fits(group, &printings, &fits);
}

/// The printing of each output, with its place in the `group`. The most telling is first: one whose
/// first wrong step can be watched, and then by the evidence.
fn most_telling_first(group: &[&mut Findings]) -> Vec<(usize, Printing)> {
    let (rule, border) = (group[0].case.rule, group[0].case.border);
    let mut printings: Vec<(usize, Printing)> =
        group.iter().map(|findings| printing_of(findings)).enumerate().collect();
    printings.sort_by_cached_key(|(_, printing)| {
        Reverse((printing.shows_first_wrong_step(), Evidence::of(printing, rule, border)))
    });
    printings
}

/// Gives each output the diagnoses of the programs that print them all.
fn take_fits(group: &mut [&mut Findings], printings: &[(usize, Printing)], fits: &[Fit]) {
    let hypotheses = [printings.iter().map(|(_, printing)| printing).collect()];
    for (position, (index, printing)) in printings.iter().enumerate() {
        let findings = &mut *group[*index];
        // An output whose steps are right shows nothing of a slip in them.
        if printing.first_wrong_generation.is_none() {
            continue;
        }
        if fits.is_empty() {
            findings.diagnoses.retain(|it| !it.thin || it.recipe.slips().len() == 0);
        } else {
            findings.diagnoses = diagnosis::diagnoses(fits, &hypotheses, position, findings);
        }
        judge::follow_diagnoses(findings);
    }
}

/// The account of the printing that the output's own findings rest on.
fn printing_of(findings: &Findings) -> Printing {
    if findings.has_right_boards() {
        let boards = findings.boards.iter().map(|board| (board.generation, board.expected.clone()));
        return Printing::right(&findings.case.start, boards);
    }
    let printed: Vec<_> = findings.boards.iter().map(|board| board.printed.clone()).collect();
    let mut printings = printing::all(&printed, findings.boards[0].shift, &findings.case);
    let is_chosen = |printing: &Printing| match findings.diagnoses.first() {
        Some(best) => printing.generations == best.generations && *printing.start == *best.start(),
        None => std::ptr::eq(printing, compare::likeliest(&printings)),
    };
    let chosen = printings.iter().position(is_chosen).unwrap_or(0);
    printings.swap_remove(chosen)
}

/// The diagnoses of the output with the most mistakes, as far as they cover every output that has any.
fn shared_diagnoses(all: &[Findings]) -> Vec<Diagnosis> {
    let wrong =
        || all.iter().filter(|findings| is_wrong(findings) && !findings.diagnoses.is_empty());
    let count = |findings: &&Findings| findings.diagnoses.first().map(|best| best.mistakes.len());
    let covers_all = |shared: &&Diagnosis| {
        wrong().all(|findings| findings.diagnoses.iter().any(|own| covers(shared, own)))
    };
    let fullest = wrong().rev().max_by_key(count);
    fullest
        .into_iter()
        .flat_map(|findings| &findings.diagnoses)
        .filter(covers_all)
        .cloned()
        .collect()
}

fn covers(shared: &Diagnosis, own: &Diagnosis) -> bool {
    own.mistakes.iter().all(|mistake| shared.mistakes.contains(mistake))
}

/// Whether its boards are wrong, which they are not where only the format is.
fn is_wrong(findings: &Findings) -> bool {
    findings.verdict == Verdict::Incorrect && !findings.has_right_boards()
}
