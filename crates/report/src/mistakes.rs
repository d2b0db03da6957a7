//! Each mistake in a few sentences: what the program does, the evidence, one cell as the program
//! saw it, and one thing to look at. They describe the program, never the student, and give no code.

mod border;
mod counting;
mod handover;
mod printing;
mod rule;
mod witness;

use lifeteach_check::{Diagnosis, Findings, Mistake};
use lifeteach_reference::Cell;

use self::witness::Witness;
use crate::view::Cause;
use crate::words::capitalized;

/// A short name, for a heading or a table.
pub fn name(mistake: Mistake) -> &'static str {
    words(mistake).0
}

/// What the program does, as a clause.
pub fn title(mistake: Mistake) -> &'static str {
    words(mistake).1
}

#[rustfmt::skip]
fn words(mistake: Mistake) -> (&'static str, &'static str) {
    match mistake {
        Mistake::MissingStart => ("Start not printed", "the program takes a step before it prints"),
        Mistake::Transposed => ("Rows and columns exchanged", "rows and columns are exchanged"),
        Mistake::WrongSize => ("Wrong size", "the printed board is not the assigned size"),
        Mistake::UnsetPrintArray => ("Print array not set", "part of the print array is never set"),
        Mistake::WrongStart => ("Wrong start", "the program begins from a different start"),
        Mistake::BoardWiped => ("Board wiped", "the board is wiped clean after the start"),
        Mistake::NotCopiedBack => ("Not copied back", "the new generation never reaches the board"),
        Mistake::WrongBoardCount => ("Wrong number of boards", "the generations are not each printed once"),
        Mistake::InPlace => ("Updated in place", "the board changes while it is still being counted"),
        Mistake::CountsItself => ("Counts itself", "each organism is counted as its own neighbor"),
        Mistake::CounterNotReset => ("Sum not reset", "the sum runs on from one cell to the next"),
        Mistake::StalePrintArray => ("Print array not cleared", "dead organisms are never erased from the picture"),
        Mistake::StartReapplied => ("Start set again", "the start cells are set again in every generation"),
        Mistake::StaleWorkArray => ("Stale work array", "old values in the work array show through"),
        Mistake::WrongBorder => ("Wrong border", "the edge of the board is not treated as assigned"),
        Mistake::WrongRule => ("Wrong laws", "the laws decide some cases wrongly"),
        Mistake::WrongNeighbors => ("Wrong neighbors", "the sum does not add each neighbor once"),
        Mistake::WrongArithmetic => ("Wrong arithmetic", "the sum is not a plain count of the neighbors"),
        Mistake::ShortLoops => ("Loops too short", "the loops leave out a part of the board"),
        Mistake::WrongTest => ("Wrong test", "a test in the laws does not ask about the cell in hand"),
        Mistake::WrongResult => ("Result written wrongly", "a result is not written as it was decided"),
        Mistake::WrongCopy => ("Wrong copy", "the copy back to the board changes the results"),
        Mistake::WrongPicture => ("Wrong picture", "what is printed is not the board"),
        Mistake::MisplacedStatement => ("Statement in the wrong loop", "a statement stands in the wrong loop"),
        Mistake::SharedRows => ("Rows shared", "all the rows of an array are one and the same row"),
    }
}

/// What is known when one mistake is put into words.
struct Case<'a> {
    findings: &'a Findings,
    diagnosis: &'a Diagnosis,
    /// Whether other forms of this mistake fit too.
    is_ambiguous: bool,
}

/// The sentences about a mistake in the stepping.
struct Telling {
    /// What the replayed program does, as the subject of "gives all 13 of your boards".
    doing: String,
    /// Whole sentences, most often about one cell.
    detail: String,
    look_at: &'static str,
}

/// The mistakes of the best diagnosis. Where it can, each is shown at the `worked` cell.
pub(crate) fn causes(findings: &Findings, worked: Option<(usize, Cell)>) -> Vec<Cause> {
    let Some(diagnosis) = findings.diagnoses.first() else { return Vec::new() };
    let case = |mistake| Case {
        findings,
        diagnosis,
        is_ambiguous: diagnosis.ambiguous.contains(&mistake),
    };
    let witnessed = |&mistake: &Mistake| (mistake, Witness::find(&case(mistake), mistake, worked));
    let mut mistakes: Vec<_> = diagnosis.mistakes.iter().map(witnessed).collect();
    // The printing comes first, and then each mistake in the order in which it shows.
    let first_shown =
        |witness: &Witness| (witness.generation, diagnosis.method.scan.rank(witness.cell));
    mistakes.sort_by_key(|(_, witness)| witness.as_ref().map(first_shown));

    let mut causes: Vec<Cause> = Vec::new();
    let mut has_given_evidence = false;
    for (mistake, witness) in mistakes {
        let case = case(mistake);
        let (lead, paragraphs, look_at) = match witness {
            None => {
                let (paragraphs, look_at) = printing::tell(&case, mistake);
                ("Cause", paragraphs, look_at)
            }
            Some(witness) => {
                let telling = tell(&case, mistake, &witness);
                let evidence = evidence(&case, &telling.doing, has_given_evidence);
                has_given_evidence = true;
                ("Likely cause", vec![evidence, telling.detail], telling.look_at)
            }
        };
        causes.push(Cause {
            id: mistake.id(),
            lead: if causes.is_empty() { lead } else { "And" },
            title: title(mistake).to_owned(),
            paragraphs,
            look_at: look_at.to_owned(),
        });
    }
    causes
}

fn tell(case: &Case, mistake: Mistake, witness: &Witness) -> Telling {
    match mistake {
        Mistake::CountsItself => counting::counts_itself(witness),
        Mistake::CounterNotReset => counting::counter_not_reset(case, witness),
        Mistake::WrongNeighbors => counting::wrong_neighbors(case, witness),
        Mistake::WrongRule => rule::wrong_rule(case, witness),
        Mistake::WrongBorder => border::wrong_border(case, witness),
        Mistake::StartReapplied => handover::start_reapplied(case, witness),
        Mistake::StalePrintArray => handover::stale_print_array(witness),
        _ => handover::handover(case, witness),
    }
}

fn evidence(case: &Case, doing: &str, has_given_evidence: bool) -> String {
    let boards = match case.findings.boards.len() {
        1 => "your board".to_owned(),
        2 => "both of your boards".to_owned(),
        boards => format!("all {boards} of your boards"),
    };
    match case.diagnosis.mistakes.len() {
        1 => format!("{} gives {boards}.", capitalized(doing)),
        _ if has_given_evidence => format!("The replay also involves {doing}."),
        2 => format!("With the other mistake named here, {doing} gives {boards}."),
        _ => format!("With the other mistakes named here, {doing} gives {boards}."),
    }
}
