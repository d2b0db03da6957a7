//! What may be shown as the student's side, and how sure that is.

use lifeteach_check::{ComparedBoard, Diagnosis, Findings, Mistake};
use lifeteach_trace::Run;

use crate::mistakes;

/// How far an output backs the side that is shown for it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Backing {
    /// One program prints its boards, on good evidence.
    Replay,
    /// The program prints them, but they show so little that it may do so by chance.
    ThinReplay,
    /// Other programs print them too, so the details of this one may not be the student's.
    OneOfSeveral,
    /// A later generation is in hand than the last that the output shows.
    PastTheEnd,
    /// No program was found that prints them, so only the boards are shown.
    Boards,
}

/// The side that is shown for an output.
#[derive(Debug, Clone)]
pub struct Owner {
    pub backing: Backing,
    /// The best diagnosis as a clause.
    pub cause: Option<String>,
    /// Whether the output is a lesson's, and not the reader's.
    pub is_example: bool,
    /// The last generation that the output shows.
    pub last_shown: usize,
}

impl Owner {
    /// The side for `findings`, and its replay if that prints every cell that the output shows.
    pub fn of(findings: &Findings) -> (Self, Option<Run>) {
        let replay =
            findings.replay().filter(|run| findings.boards.iter().all(|board| prints(run, board)));
        let best = findings.diagnoses.first();
        let backing = match best.filter(|_| replay.is_some()) {
            None => Backing::Boards,
            Some(best) if best.thin => Backing::ThinReplay,
            Some(best) if has_equals(best) || findings.diagnoses.len() > 1 => Backing::OneOfSeveral,
            Some(_) => Backing::Replay,
        };
        let cause = |best: &Diagnosis| match best.mistakes.contains(&Mistake::BoardWiped) {
            true => mistakes::summary(best) + ". An early copy is only one of many ways to that",
            false => mistakes::summary(best),
        };
        let last_shown = findings.boards.iter().map(|board| board.generation).fold(0, usize::max);
        (Self { backing, cause: best.map(cause), is_example: false, last_shown }, replay)
    }

    /// The side while `generation` is in hand. Nothing backs a replay after the last board.
    pub fn in_generation(&self, generation: usize) -> Self {
        let goes_on = generation > self.last_shown && self.backing != Backing::Boards;
        let backing = if goes_on { Backing::PastTheEnd } else { self.backing };
        Self { backing, ..self.clone() }
    }

    /// The name over the side.
    pub fn heading(&self) -> &'static str {
        match (self.backing, self.is_example) {
            (Backing::Boards, true) => "Printed",
            (_, true) => "Mistaken",
            (Backing::Replay | Backing::Boards, false) => "Yours",
            (_, false) => "Replay",
        }
    }

    /// The subject of the sentences about the side.
    pub fn subject(&self) -> &'static str {
        match (self.backing, self.is_example) {
            (Backing::Boards, _) => self.output(),
            (_, true) => "The mistaken program",
            (Backing::Replay, false) => "Your program",
            (_, false) => "The replay",
        }
    }

    /// The output, as the subject of a sentence.
    pub fn output(&self) -> &'static str {
        if self.is_example { "The output" } else { "Your output" }
    }

    /// "your" or "its", said of a board in the output.
    pub fn whose(&self) -> &'static str {
        if self.is_example { "its" } else { "your" }
    }

    /// What the side is, and how sure that is.
    pub fn note(&self) -> String {
        let boards = if self.is_example { "these boards" } else { "your boards" };
        let Some(cause) = &self.cause else {
            return format!("No cause is named for {boards}, so they are shown as printed.");
        };
        match self.backing {
            Backing::Replay => format!("Likely cause, replayed: {cause}."),
            Backing::ThinReplay => format!("Only a guess, since {boards} show little: {cause}."),
            Backing::OneOfSeveral => format!("Likely cause, one of several that fit: {cause}."),
            Backing::PastTheEnd => {
                let last = self.last_shown;
                format!("Only a replay, since {boards} end at generation {last}: {cause}.")
            }
            Backing::Boards => format!("Shown as printed. A possible cause is that {cause}."),
        }
    }
}

/// Whether a program that is really another, or has its slip in another part, fits as well.
fn has_equals(diagnosis: &Diagnosis) -> bool {
    !diagnosis.ambiguous.is_empty() || !diagnosis.rivals_elsewhere().is_empty()
}

fn prints(run: &Run, board: &ComparedBoard) -> bool {
    run.printed(board.generation).is_some_and(|printed| {
        let agrees =
            |cell| printed.is_alive(cell) == board.placed.is_alive(cell) || !board.shows(cell);
        printed == board.placed || run.size().cells().all(agrees)
    })
}
