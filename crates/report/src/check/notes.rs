//! What a report says besides the comparison and the cause.

use lifeteach_check::{Findings, Mistake, Suspicion, Verdict};
use lifeteach_reader::Remark;
use lifeteach_reference::Cell;

use crate::words::{count, list};
use crate::{Note, audit, mistakes, reading};

/// What has to be read first: a run-time error, and why the file is unreadable.
pub fn alerts(findings: &Findings) -> Vec<Note> {
    let errors = findings.remarks.iter().filter(|remark| is_alert(remark)).map(reading::remark);
    errors.chain(findings.refusal.as_ref().map(reading::refusal)).collect()
}

/// What was assumed in reading the file.
pub fn assumptions(findings: &Findings) -> Vec<Note> {
    let remarks = findings.remarks.iter().filter(|remark| !is_alert(remark)).map(reading::remark);
    let transposed = "Your boards have rows and columns exchanged, which this assignment accepts. \
                      Cells are named here as you print them.";
    remarks.chain(findings.taken_transposed.then(|| unplaced(transposed.to_owned()))).collect()
}

fn is_alert(remark: &Remark) -> bool {
    matches!(remark, Remark::RuntimeError { .. })
}

/// The limits of the diagnosis.
pub fn caveats(findings: &Findings) -> Vec<String> {
    let mut caveats = Vec::new();
    match &findings.diagnoses[..] {
        _ if findings.verdict != Verdict::Incorrect => {}
        [] if findings.cut_short => {
            caveats.push("The search for a cause reached its limit of work before it found one, so none is named.".into());
        }
        [] => caveats.push(
            "No mistake that lifeteach knows gives exactly these boards, so it names none. Follow your \
             program by hand at the first wrong cell."
                .into(),
        ),
        [best, others @ ..] => {
            let told = |mistakes: &[_]| list(mistakes.iter().map(|&mistake| mistakes::title(mistake)), "and");
            if !others.is_empty() {
                let others: Vec<String> = others.iter().map(|other| told(&other.mistakes)).collect();
                let causes = if others.len() == 1 { "another cause fits" } else { "other causes fit" };
                caveats.push(format!("If that is not it, {causes} your boards too: {}.", others.join("; or ")));
            }
            // A wiped board has already been said to show nothing.
            if best.thin && !best.mistakes.contains(&Mistake::BoardWiped) {
                caveats.push(
                    "This output has very few different boards, so the evidence is thin: another mistake \
                     could print them too."
                        .into(),
                );
            }
            if findings.cut_short {
                caveats.push("The search reached its limit of work, so other causes may fit too.".into());
            }
        }
    }
    caveats
}

/// Where nothing explains the whole output, what is plainly amiss in its printing; then suspicions.
pub fn questions(findings: &Findings) -> Vec<Note> {
    let is_unexplained = findings.verdict == Verdict::Incorrect && findings.diagnoses.is_empty();
    let printing = if is_unexplained { printing_facts(findings) } else { Vec::new() };
    printing
        .into_iter()
        .chain(findings.suspicions.iter().map(|&suspicion| question(suspicion, findings)))
        .collect()
}

fn printing_facts(findings: &Findings) -> Vec<Note> {
    let (first, case) = (&findings.boards[0], &findings.case);
    let (size, printed, assigned) =
        (first.printed.board.size(), findings.boards.len(), case.printed_generations().len());
    let mut facts = Vec::new();
    if size != case.size() {
        facts.push(format!("Your boards are {size}. The assignment asks for {}.", case.size()));
    }
    if first.generation > 0 {
        facts.push(format!(
            "The start is not printed: your first board is taken for generation {}.",
            first.generation
        ));
    }
    if printed != assigned && !findings.suspicions.contains(&Suspicion::PrintingInsideLoop) {
        facts.push(format!(
            "The file has {}. The assignment asks for {assigned}.",
            count(printed, "board")
        ));
    }
    if findings.boards.iter().any(|board| !board.printed.unset.is_empty()) {
        facts.push(
            "Some cells are printed as neither symbol. Is every element of the print array set?"
                .to_owned(),
        );
    }
    facts.into_iter().map(unplaced).collect()
}

fn question(suspicion: Suspicion, findings: &Findings) -> Note {
    let at = |cell: Cell, generation, message| {
        let line =
            findings.board(generation).and_then(|board| board.place(cell)).map(|place| place.line);
        Note { message, line }
    };
    match suspicion {
        Suspicion::PrintingInsideLoop => unplaced(format!(
            "The file has {} boards where {} are assigned, as if one were printed for each row or each \
             cell. Does the printing sit inside the wrong loop?",
            findings.boards.len(),
            findings.case.printed_generations().len(),
        )),
        Suspicion::PrintedBeforeStart => unplaced(
            "Your first board is empty, and your second is the start. Is the board printed once \
             before the start cells are placed?"
                .to_owned(),
        ),
        Suspicion::Transposed => unplaced(
            "Your first board is the start with rows and columns exchanged. Is each pair read as (row, \
             column), and is the board printed a row at a time?"
                .to_owned(),
        ),
        Suspicion::OtherAssignment => unplaced(
            "Under half of the assigned start is in your first board. Is this the right assignment?".to_owned(),
        ),
        Suspicion::ExtraInStart(cell) => at(cell, 0, format!(
            "Your start has every assigned organism, and more, such as {cell}. Is every element of both \
             arrays set to empty before the start cells are placed?"
        )),
        Suspicion::OnBorder { cell, generation } => at(cell, generation, format!(
            "Generation {generation} has an organism at {cell}, on the border. Are the loop bounds inside the \
             border, and is all of the work array set before it is copied? With gfortran, -fcheck=bounds \
             stops at a subscript that is out of range."
        )),
        Suspicion::FromNowhere { cell, generation } => at(cell, generation, format!(
            "In generation {generation} an organism appears at {cell}, with none near it the generation \
             before. Is every element of both arrays set before it is used?"
        )),
    }
}

/// What a correct output did not test.
pub fn untested(findings: &Findings) -> Option<String> {
    (findings.verdict == Verdict::Correct).then(|| audit::one_line(findings))?
}

pub fn unplaced(message: String) -> Note {
    Note { message, line: None }
}
