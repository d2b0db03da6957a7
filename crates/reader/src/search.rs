//! Tries the guesses in turn, and keeps the attempt that explains the most.

use crate::attempt::Attempt;
use crate::guess::{self, Guess};
use crate::hint::Hint;
use crate::lattice::Ink;
use crate::text::{Text, line_of};
use crate::{MAX_BYTES, Symbols, border, foreign};

/// The bytes that all attempts together may read, so that the largest files get only the likeliest.
const BUDGET: usize = 2 * MAX_BYTES;
/// What a line costs an attempt, in bytes.
const LINE_COST: usize = 24;
/// The bytes at the top of a long file on which the guesses are tried first.
const HEAD: usize = 128 << 10;

/// The best attempt, unless none found so much as a few rows.
pub fn best(text: &Text, hint: &Hint, symbols: &Symbols) -> Option<Attempt> {
    let head = HEAD.max(16 * hint.size.area());
    let favorite = (text.bytes() > 8 * head).then(|| {
        let head = text.head(line_of(&text.lines, head as u32));
        best_of(guess::all(&head, symbols), &head, hint)
    });
    let favorite = favorite.flatten().map(|(guess, _)| guess);
    let (_, mut best) = best_of(favorite.into_iter().chain(guess::all(text, symbols)), text, hint)?;

    if !best.fits(hint)
        && let Some(refusal) = foreign::absent(text, symbols)
            .or_else(|| foreign::numbers_amiss(text, best.rows, hint.size.cols))
    {
        best.outcome = Err(refusal);
    }
    best.outcome = best.outcome.map(|lattice| border::widen(text, lattice, hint));
    Some(best)
}

fn best_of(
    guesses: impl Iterator<Item = Guess>,
    text: &Text,
    hint: &Hint,
) -> Option<(Guess, Attempt)> {
    let mut best: Option<(Guess, Attempt)> = None;
    let affordable = BUDGET / (text.bytes() + LINE_COST * text.len()).max(1);
    for guess in guesses.take(affordable.max(1)) {
        let Some(attempt) = guess.read(text, hint) else { continue };
        if leaves_no_room(&attempt, text, hint) {
            return Some((guess, attempt));
        }
        if best.as_ref().is_none_or(|(_, best)| attempt.beats(best, hint)) {
            best = Some((guess, attempt));
        }
    }
    best
}

/// Whether the boards have the assigned size, and fill too much of the file for it to hold others.
fn leaves_no_room(attempt: &Attempt, text: &Text, hint: &Hint) -> bool {
    let Ok(lattice) = &attempt.outcome else { return false };
    let line = |index: usize| line_of(&text.lines, lattice.board(0)[index].position());
    let lines = (line(lattice.size.area() - 1) - line(0) + 1) * lattice.bands.len();
    if attempt.is_convincing(hint) && lines * 2 > text.len() {
        return true;
    }
    // The assigned symbols are not met by chance, however tiny or empty the boards are.
    let is_assigned = attempt.ground == "."
        && attempt.figure.as_deref() == Some("X")
        && (lattice.has(Ink::Ground) || hint.is_met_by(lattice));
    let is_enough = if is_assigned {
        lines * 4 >= text.len()
    } else {
        attempt.ground != " " && attempt.variety > 8 && lines * 4 > text.len() * 3
    };
    let is_plain = lattice.size == hint.size && lattice.bands[0] == 1 && !attempt.is_rejoined();
    is_plain && is_enough && !lattice.has(Ink::Unset)
}
