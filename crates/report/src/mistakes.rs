//! Each mistake in a few sentences: what the program does, the evidence, one cell as the program
//! saw it, and one thing to look at. They describe the program, never the student, and give no code.

mod border;
mod caveats;
mod clause;
mod counting;
mod handover;
mod names;
pub(crate) mod neighbors;
mod printing;
mod rule;
mod telling;
mod typos;
mod witness;

use lifeteach_check::{Diagnosis, Findings, Mistake};
use lifeteach_model::{Edit, Slip};

pub use self::clause::slip_clause;
pub use self::names::{name, part, title};
use self::telling::{Context, Telling};
use self::witness::Witness;
use crate::view::Cause;
use crate::words::capitalized;

/// The mistakes of the best diagnosis: those in the printing, and then each slip as it first shows.
/// A wrong count of boards comes last, since it makes no cell wrong and may be there for debugging.
pub(crate) fn causes(findings: &Findings) -> Vec<Cause> {
    let Some(diagnosis) = findings.diagnoses.first() else { return Vec::new() };
    let mut causes: Vec<Cause> = Vec::new();
    let mut add = |mistake: Mistake, lead, paragraphs, look_at: &str| {
        let own_title = printing::own_title(&Context::new(findings, diagnosis, mistake));
        let title = own_title.unwrap_or(title(mistake));
        let cause = Cause {
            id: mistake.id(),
            lead,
            title: title.to_owned(),
            paragraphs,
            look_at: look_at.to_owned(),
        };
        let count = causes.iter().position(|it| it.id == Mistake::WrongBoardCount.id());
        causes.insert(count.unwrap_or(causes.len()), cause);
    };
    let mut in_steps: Vec<(Context, Witness)> = Vec::new();
    let shows_at = |it: &Witness| (it.generation, diagnosis.recipe.scan.rank(it.cell));
    for &mistake in &diagnosis.mistakes {
        let context = Context::new(findings, diagnosis, mistake);
        match Witness::find(&context) {
            Some(witness) => {
                let place =
                    in_steps.partition_point(|(_, other)| shows_at(other) <= shows_at(&witness));
                in_steps.insert(place, (context, witness));
            }
            None => {
                let (paragraphs, look_at) = printing::tell(&context, mistake);
                let is_sure = findings.diagnoses.iter().all(|it| it.mistakes.contains(&mistake));
                let is_guess = mistake == Mistake::WrongStart && diagnosis.generations[0] > 0;
                let lead = if is_guess && diagnosis.thin {
                    "Possible cause"
                } else if is_sure && !is_guess {
                    "Cause"
                } else {
                    "Likely cause"
                };
                add(mistake, lead, paragraphs, look_at);
            }
        }
    }
    for (nth, (context, witness)) in in_steps.iter().enumerate() {
        let particular = tell_in_own_words(context, witness);
        let is_clause = particular.is_none();
        let Telling { doing, detail, look_at } =
            particular.unwrap_or_else(|| typos::tell(context, witness));
        let is_guess = diagnosis.thin && context.mistake != Mistake::BoardWiped;
        let lead = if is_guess { "Possible cause" } else { "Likely cause" };
        add(
            context.mistake,
            lead,
            vec![evidence(context, (&doing, is_clause), nth > 0), detail],
            look_at,
        );
    }
    causes.iter_mut().skip(1).for_each(|cause| cause.lead = "And");
    causes
}

/// The paragraphs on the limits of the diagnosis, and on the other causes that fit.
pub(crate) fn limits(findings: &Findings) -> Vec<String> {
    let look_at = |diagnosis: &Diagnosis, mistake| {
        let context = Context::new(findings, diagnosis, mistake);
        match context.slips().next() {
            Some(slip) => typos::look_at(slip, findings.case.border),
            None => printing::tell(&context, mistake).1,
        }
    };
    caveats::caveats(findings, &look_at)
}

/// Each slip in the student's terms, or only its kind where other forms of that fit too.
pub(crate) fn summary(diagnosis: &Diagnosis) -> String {
    let clause = |&mistake: &Mistake| {
        let mut slips = diagnosis.recipe.slips().filter(|slip| slip.mistake == mistake);
        match (slips.next(), slips.next()) {
            (Some(slip), None) if !diagnosis.ambiguous.contains(&mistake) => {
                slip_clause(slip, &diagnosis.recipe, diagnosis.start().size())
            }
            _ => title(mistake).to_owned(),
        }
    };
    // A clause may hold an "and" of its own.
    diagnosis.mistakes.iter().map(clause).collect::<Vec<_>>().join(", and ")
}

/// The sentences for the mistakes that have their own. `typos` serves for all the others.
fn tell_in_own_words(context: &Context, witness: &Witness) -> Option<Telling> {
    let slips: Vec<&Slip> = context.slips().collect();
    match (context.mistake, &slips[..]) {
        (Mistake::WrongNeighbors, _) => counting::wrong_neighbors(context, witness),
        (_, [_, _, ..]) => None,
        (Mistake::CountsItself, _) => Some(counting::counts_itself(witness)),
        (Mistake::CounterNotReset, [slip]) => counting::counter_not_reset(context, slip, witness),
        (Mistake::WrongRule, _) => Some(rule::wrong_rule(context, witness)),
        (Mistake::WrongBorder | Mistake::ShortLoops, [slip]) => {
            border::wrong_border(context, slip, witness)
        }
        (Mistake::InPlace, [slip]) => Some(handover::in_place(context, slip, witness)),
        (Mistake::NotCopiedBack, _) => handover::not_copied_back(context, witness),
        (Mistake::BoardWiped, _) => Some(handover::wiped(witness)),
        (Mistake::Transposed, [slip]) if slip.edit == Edit::WritesElsewhere => {
            Some(handover::transposed(witness))
        }
        (Mistake::StaleWorkArray, [slip]) => handover::stale_work_array(context, slip, witness),
        (Mistake::StartReapplied, [slip]) => Some(handover::start_reapplied(slip, witness)),
        (Mistake::StalePrintArray, _) => Some(handover::stale_print_array(witness)),
        _ => None,
    }
}

fn evidence(
    context: &Context,
    (doing, is_clause): (&str, bool),
    has_given_evidence: bool,
) -> String {
    let boards = match context.findings.boards.len() {
        1 => "your board".to_owned(),
        2 => "both of your boards".to_owned(),
        boards => format!("all {boards} of your boards"),
    };
    if is_clause {
        return match context.diagnosis.mistakes.len() {
            1 => format!("{}. That gives {boards}.", capitalized(doing)),
            _ if has_given_evidence => format!("In the replay, {doing}."),
            _ => format!(
                "{}. With what else is named here, that gives {boards}.",
                capitalized(doing)
            ),
        };
    }
    match context.diagnosis.mistakes.len() {
        1 => format!("{} gives {boards}.", capitalized(doing)),
        _ if has_given_evidence => format!("The replay also involves {doing}."),
        2 => format!("With the other mistake named here, {doing} gives {boards}."),
        _ => format!("With the other mistakes named here, {doing} gives {boards}."),
    }
}
