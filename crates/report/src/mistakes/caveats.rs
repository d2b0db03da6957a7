//! What a diagnosis leaves open: other causes that fit, thin evidence, and unknown memory.

use lifeteach_check::{Diagnosis, Findings, Mistake};
use lifeteach_model::{Entry, Overrun, Recipe, Slip};
use lifeteach_reference::{Board, Border};

use super::clause::slip_clause;
use super::{summary, typos};
use crate::advice;
use crate::words::count;

/// `look_at` gives the question that leads to one mistake of a diagnosis.
pub fn caveats(
    findings: &Findings,
    look_at: &dyn Fn(&Diagnosis, Mistake) -> &'static str,
) -> Vec<String> {
    let [best, others @ ..] = &findings.diagnoses[..] else { return Vec::new() };
    let mut caveats = Vec::from_iter(off_the_array(best, findings.has_passed_checks));
    caveats.extend(assignment_in_c(best));
    let told = |(rival, slip): (&Recipe, &Slip)| {
        (slip_clause(slip, rival, best.start().size()), typos::look_at(slip, rival.border))
    };
    let mut alternatives: Vec<_> = best.rivals_elsewhere().into_iter().map(told).collect();
    for other in others {
        let own: Vec<Mistake> =
            other.mistakes.iter().copied().filter(|it| !best.mistakes.contains(it)).collect();
        alternatives.extend(own.first().map(|&mistake| (summary(other), look_at(other, mistake))));
    }
    for (nth, (cause, look_at)) in alternatives.iter().enumerate() {
        let is_asked = alternatives[..nth].iter().any(|earlier| earlier.1 == *look_at);
        let look_at = if is_asked { String::new() } else { format!(" Look at: {look_at}") };
        let lead = if nth == 0 {
            "If that is not it, another cause prints the same boards"
        } else {
            "And another"
        };
        caveats.push(format!("{lead}: {cause}.{look_at}"));
    }
    let parts = |diagnosis: &Diagnosis| {
        diagnosis
            .mistakes
            .iter()
            .flat_map(|&it| diagnosis.parts(it).into_iter().take(1))
            .collect::<Vec<_>>()
    };
    let by_start = others.iter().any(|other| other.differs_from_best);
    if alternatives.len() > others.len() || others.iter().any(|other| parts(other) != parts(best)) {
        let start = if by_start { " A more crowded start would tell them apart too." } else { "" };
        caveats.push(format!("To tell them apart, {}{start}", advice::follow_one_cell(findings)));
    } else if by_start {
        caveats.push("A more crowded start would tell them apart.".to_owned());
    }
    // A wiped board has already been said to show nothing.
    if best.thin && !best.mistakes.contains(&Mistake::BoardWiped) {
        let may_be_start = best.generations[0] > 0 && !best.mistakes.contains(&Mistake::WrongStart);
        let start =
            if may_be_start { " So could a wrong start, since that is not printed." } else { "" };
        caveats.push(format!("These boards show little of how a step is made, so the evidence is thin: another mistake could print them too.{start}"));
    }

    caveats
}

/// C reads `board[i][j] = 1 && survives` as `board[i][j] = (1 && survives)`. That one slip is both an
/// update in place and a law that gives birth wherever an organism would survive. It is not named in
/// their place, since the two are a classic pair in every language.
fn assignment_in_c(best: &Diagnosis) -> Option<String> {
    let lives = |alive, sum| best.replay.program.table.lives(Entry::new(alive, sum));
    let ignores_state = (0..=8).all(|sum| lives(false, sum) == best.recipe.rule.lives(true, sum));
    (best.mistakes == [Mistake::InPlace, Mistake::WrongRule] && ignores_state).then(|| {
        "In C, C++ or Java, one slip does both: = for == in a test such as board[i][j] = ALIVE && sum == 2.".to_owned()
    })
}

/// A right program for an infertile border never leaves its array, nor does one that is guarded.
fn off_the_array(best: &Diagnosis, has_passed_checks: bool) -> Option<String> {
    let is_unchecked = best.recipe.language.is_some()
        || best.recipe.border == Border::Infertile && best.replay.program.is_sum_untested;
    let last = best
        .generations
        .last()
        .copied()
        .filter(|_| is_unchecked && best.recipe.slips().len() > 0)?;
    let machine = best
        .replay
        .machines()
        .nth(last.min(1))
        .filter(|machine| machine.overrun != Overrun::default())?;
    let unsure = Board::with_organisms(best.start().size(), machine.unsure.iter().copied());
    let unknown = match unsure.population() {
        0 => String::new(),
        cells => format!(
            " For {} of each board it reads memory that could hold anything, so those are no evidence either way.",
            count(cells, "cell")
        ),
    };
    let advice = match has_passed_checks {
        true => {
            "No check stopped yours, so it may test its subscripts first, have an array that is larger than the board, or count a negative subscript from the end, as Python does."
        }
        false => advice::BOUNDS_CHECKS,
    };
    Some(format!(
        "A program with this slip has a subscript that runs off the array.{unknown} {advice}"
    ))
}
