//! The published JSON of `check`. It has its own types, so that the findings are free to change.

use lifeteach_check::{Findings, Symptom};
use serde::Serialize;

use super::notes;
use crate::format::FormatItem;
use crate::json::{document, pairs};
use crate::{Note, format, mistakes, observations, reading};

/// The fields of one output.
#[derive(Serialize)]
pub struct Report {
    verdict: &'static str,
    boards: Vec<Board>,
    first_wrong: Option<FirstWrong>,
    diagnoses: Vec<Diagnosis>,
    observations: Vec<Observation>,
    look_at: Vec<&'static str>,
    format: Vec<FormatItem>,
    pub(crate) notes: Vec<Note>,
    cut_short: bool,
}

#[derive(Serialize)]
struct Board {
    generation: usize,
    line: usize,
    rows: Vec<String>,
}

#[derive(Serialize)]
struct FirstWrong {
    generation: usize,
    cells: Vec<[usize; 2]>,
}

/// One entry of `diagnoses`.
#[derive(Serialize)]
pub struct Diagnosis {
    mistakes: Vec<Mistake>,
    thin: bool,
}

#[derive(Serialize)]
struct Mistake {
    id: &'static str,
    summary: &'static str,
    parts: Vec<&'static str>,
    slips: Vec<String>,
}

#[derive(Serialize)]
struct Observation {
    id: &'static str,
    message: String,
}

/// All the findings, whatever the assignment withholds from students.
pub fn json(findings: &Findings) -> String {
    document(&report(findings))
}

/// The fields of that, for a report that holds several.
pub fn report(findings: &Findings) -> Report {
    let boards = findings.boards.iter().map(|board| Board {
        generation: board.generation,
        line: board.printed.line,
        rows: board.printed.board.rows().collect(),
    });
    let observation = |it: &lifeteach_check::Observation| Observation {
        id: it.fact.id(),
        message: observations::message(it),
    };
    let closing = notes::caveats(findings).into_iter().chain(notes::untested(findings));
    let mut alerts = notes::alerts(findings);
    if let Some(refusal) = alerts
        .last_mut()
        .filter(|_| findings.refusal.as_ref().is_some_and(reading::asks_for_symbols))
    {
        refusal.message += &format!(" {}", reading::SYMBOL_FLAGS);
    }
    let notes = [
        alerts,
        notes::questions(findings),
        notes::assumptions(findings, false),
        closing.map(notes::unplaced).collect(),
    ];
    Report {
        verdict: findings.verdict.id(),
        boards: boards.collect(),
        first_wrong: findings
            .first_wrong()
            .map(|board| FirstWrong { generation: board.generation, cells: pairs(&board.wrong) }),
        diagnoses: diagnoses(&findings.diagnoses),
        observations: findings.observations.iter().map(observation).collect(),
        look_at: findings.look_at.iter().map(|part| part.id()).collect(),
        format: format::items(findings),
        notes: notes.concat(),
        cut_short: findings.cut_short,
    }
}

/// The field `diagnoses`.
pub fn diagnoses(diagnoses: &[lifeteach_check::Diagnosis]) -> Vec<Diagnosis> {
    let published = |diagnosis: &lifeteach_check::Diagnosis| {
        let mistake = |&mistake: &lifeteach_check::Mistake| {
            let slips = diagnosis.recipe.slips().filter(|slip| slip.mistake == mistake);
            Mistake {
                id: mistake.id(),
                summary: mistakes::title(mistake),
                parts: diagnosis.parts(mistake).into_iter().map(|part| part.id()).collect(),
                slips: slips
                    .map(|slip| {
                        mistakes::slip_clause(slip, &diagnosis.recipe, diagnosis.start().size())
                    })
                    .collect(),
            }
        };
        Diagnosis {
            mistakes: diagnosis.mistakes.iter().map(mistake).collect(),
            thin: diagnosis.thin,
        }
    };
    diagnoses.iter().map(published).collect()
}

/// An entry of that field for a mistake that is known without its slip.
pub fn without_slips(symptom: &Symptom, summary: &'static str) -> Diagnosis {
    let parts = symptom.parts().iter().map(|part| part.id()).collect();
    let mistake = Mistake { id: symptom.id(), summary, parts, slips: Vec::new() };
    Diagnosis { mistakes: vec![mistake], thin: symptom.is_thin() }
}
