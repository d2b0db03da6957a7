//! Finds the border that a run was made under, and judges the run by it.

use std::cmp::Reverse;

use lifeteach_assignment::{Case, Printed};
use lifeteach_model::Mistake;
use lifeteach_reader::PrintedBoard;
use lifeteach_reference::{Border, Rule, generations};

use super::numbering::{Numbering, number};
use super::{AnyStart, OtherBorder, TITLE, Undecided};
use crate::compare;
use crate::diagnosis::Diagnosis;
use crate::findings::{Findings, Verdict};
use crate::judge::judge;

/// The commonest first, since that one is reported where several fit alike.
const BORDERS: [Border; 3] = [Border::Dead, Border::Infertile, Border::Wrap];

/// Checks one run under the `given` border, or else under the one that fits best.
pub fn best_fit(printed: &[PrintedBoard], rule: Rule, given: Option<Border>) -> AnyStart {
    let start = &printed[0].board;
    let is_ring_empty = !start.organisms().any(|cell| start.size().is_on_border(cell));
    let is_tried = |&border: &Border| match given {
        Some(given) => border == given,
        None => border != Border::Infertile || is_ring_empty,
    };
    let numbered = |border| {
        (border, number(printed, &mut generations(start, rule, border), start.size().area()))
    };
    let all: Vec<_> = BORDERS.into_iter().filter(is_tried).map(numbered).collect();
    let judged = |(border, numbering): &(Border, Numbering)| {
        let (kept, case, repeats) = without_repeats(printed, numbering, rule, *border);
        AnyStart { repeats, ..AnyStart::new(judge(kept, &case)) }
    };

    // Under another border, a board may pass for a much later generation.
    let right = all.iter().filter(|(_, numbering)| numbering.is_right);
    if let Some(best) = right.clone().min_by_key(|(_, it)| it.generations.last()) {
        let tried = all.iter().map(|(border, _)| *border).filter(|_| best.1.is_guess);
        if let Some(slip) = slip_if_consecutive(printed, rule, tried) {
            let undecided = Undecided::Unnumbered(best.1.generations.clone(), Box::new(slip));
            return AnyStart::unjudged(rule, Some(undecided));
        }
        let alike = right.filter(|(_, it)| it.generations == best.1.generations);
        return AnyStart { borders: alike.map(|(border, _)| *border).collect(), ..judged(best) };
    }
    let other = given.is_none().then(|| under_other_border(printed, rule)).flatten();
    let nearest = || all.iter().map(judged).min_by_key(|it| blame(&it.findings));
    other.or_else(nearest).expect("there is a border")
}

/// One slip in the steps that prints these boards as consecutive generations, under any of the `borders`.
fn slip_if_consecutive(
    printed: &[PrintedBoard],
    rule: Rule,
    mut borders: impl Iterator<Item = Border>,
) -> Option<Diagnosis> {
    borders.find_map(|border| {
        let case = Case::new(TITLE, printed[0].board.clone(), rule, border, printed.len() - 1);
        let mut all = judge(printed.to_vec(), &case).diagnoses.into_iter();
        all.find(|it| it.mistakes.len() == 1 && it.recipe.slips().len() == 1)
    })
}

/// The boards that show a generation for the first time, the case that asks for just those, and the
/// lines of the others.
fn without_repeats(
    printed: &[PrintedBoard],
    numbering: &Numbering,
    rule: Rule,
    border: Border,
) -> (Vec<PrintedBoard>, Case, Vec<usize>) {
    let mut listed = numbering.generations.clone();
    let (mut kept, mut repeats) = (vec![printed[0].clone()], Vec::new());
    for (pair, board) in listed.windows(2).zip(&printed[1..]) {
        match pair[0] == pair[1] {
            true => repeats.push(board.line),
            false => kept.push(board.clone()),
        }
    }
    listed.dedup();
    let mut case = Case::new(TITLE, kept[0].board.clone(), rule, border, listed[listed.len() - 1]);
    if listed.len() <= case.generations {
        case.printed = Printed::Listed(listed);
    }
    (kept, case, repeats)
}

/// The findings, if the boards are right under a border that no assignment can have.
fn under_other_border(printed: &[PrintedBoard], rule: Rule) -> Option<AnyStart> {
    let is_whole = printed.iter().all(|board| board.unset.is_empty());
    let mut all = OtherBorder::ALL.into_iter().filter(|_| is_whole);
    let (border, numbering) = all.find_map(|it| Some((it, it.numbering(printed, rule)?)))?;
    let (kept, case, repeats) = without_repeats(printed, &numbering, rule, Border::Dead);
    let boards = compare::exact(kept, case.printed_generations());
    let findings = Findings { boards, ..Findings::new(&case, Verdict::Correct) };
    Some(AnyStart { other_border: Some(border), repeats, ..AnyStart::new(findings) })
}

/// How much a border leaves to the student's fault. No border was assigned, so the least is fair.
fn blame(findings: &Findings) -> impl Ord + use<> {
    let mistakes = findings.diagnoses.first().map(|best| &best.mistakes);
    let is_at_edge = mistakes.is_some_and(|mistakes| mistakes.contains(&Mistake::WrongBorder));
    (
        mistakes.map_or(usize::MAX, Vec::len),
        is_at_edge,
        findings.diagnoses.first().filter(|_| is_at_edge).map(|best| best.recipe.cost()),
        // Where a slip at the edge fits several borders alike, the commonest is kept.
        findings
            .first_wrong()
            .filter(|_| !is_at_edge)
            .map(|it| (Reverse(it.generation), it.wrong.len())),
    )
}
