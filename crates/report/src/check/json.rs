//! The published JSON of `check`. It has its own types, so that the findings are free to change.

use lifeteach_check::Findings;
use serde::Serialize;

use super::notes;
use crate::json::{document, pairs};
use crate::{Note, mistakes};

#[derive(Serialize)]
struct Report {
    verdict: &'static str,
    boards: Vec<Board>,
    first_wrong: Option<FirstWrong>,
    diagnoses: Vec<Diagnosis>,
    notes: Vec<Note>,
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

#[derive(Serialize)]
struct Diagnosis {
    mistakes: Vec<Mistake>,
    thin: bool,
}

#[derive(Serialize)]
struct Mistake {
    id: &'static str,
    summary: &'static str,
}

/// All the findings, whatever the assignment withholds from students.
pub fn json(findings: &Findings) -> String {
    let boards = findings.boards.iter().map(|board| Board {
        generation: board.generation,
        line: board.printed.line,
        rows: board.printed.board.rows().collect(),
    });
    let mistake = |&mistake| Mistake { summary: mistakes::title(mistake), id: mistake.id() };
    let diagnoses = findings.diagnoses.iter().map(|diagnosis| Diagnosis {
        mistakes: diagnosis.mistakes.iter().map(mistake).collect(),
        thin: diagnosis.thin,
    });
    let closing = notes::caveats(findings).into_iter().chain(notes::untested(findings));
    let notes = [
        notes::alerts(findings),
        notes::questions(findings),
        notes::assumptions(findings),
        closing.map(notes::unplaced).collect(),
    ];
    document(&Report {
        verdict: findings.verdict.id(),
        boards: boards.collect(),
        first_wrong: findings
            .first_wrong()
            .map(|board| FirstWrong { generation: board.generation, cells: pairs(&board.wrong) }),
        diagnoses: diagnoses.collect(),
        notes: notes.concat(),
        cut_short: findings.cut_short,
    })
}
