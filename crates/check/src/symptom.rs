//! What the runs of a program show of its mistake, where no slip prints them.

use std::collections::HashSet;

use lifeteach_model::{Mistake, Part};
use lifeteach_reference::Cell;

use crate::damage::mistake_in_refused;
use crate::findings::Findings;
use crate::one_sum::Miscount;

/// A heading has at least so many different letters. A row of a board has one for each symbol.
const LETTERS_OF_A_HEADING: usize = 3;

/// So many lines of two outputs are compared, at most.
const MOST_COMPARED: usize = 1_000;

/// They must hold so many different lines, since empty boards agree whatever the program does.
const LEAST_DIFFERENT_LINES: usize = 4;

/// A kind of mistake that is known without the slip that makes it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Symptom {
    /// The text is refused, and its damage is of this kind and points to these parts.
    Damage(Mistake, &'static [Part]),
    /// The start is printed whole, and then this cell of this generation is neither symbol.
    NoResult(usize, Cell),
    /// The start is printed wrongly, but the steps are right.
    Misprinted,
    /// A step is wrong, but right if the program starts just before it.
    CarriedOver {
        /// The generation that it makes.
        generation: usize,
        /// Whether it is wrong only in the outermost cells.
        is_at_edge: bool,
    },
    /// The sum for one cell is of the wrong cells.
    Miscounted(Miscount),
}

impl Symptom {
    /// What one output shows by itself.
    pub fn of(findings: &Findings) -> Option<Self> {
        if let Some(refusal) = &findings.refusal
            && let Some((mistake, parts)) = mistake_in_refused(refusal, findings.damaged)
        {
            return Some(Self::Damage(mistake, parts));
        }
        let first = (findings.boards.iter())
            .find(|board| !board.printed.unset.is_empty() || !board.wrong.is_empty())?;
        let is_after_whole_start = first.generation > 0
            && findings.board(0).is_some()
            && first.printed.board.size() == findings.case.size();
        let cell = first.printed.unset.first().filter(|_| is_after_whole_start)?;
        Some(Self::NoResult(first.generation, *cell))
    }

    /// Its kind, where a slip can be of that kind too.
    pub fn mistake(&self) -> Option<Mistake> {
        match self {
            Self::Damage(mistake, _) => Some(*mistake),
            Self::NoResult(..) => Some(Mistake::WrongResult),
            Self::Misprinted => Some(Mistake::WrongPicture),
            Self::CarriedOver { .. } => None,
            Self::Miscounted(Miscount { neighbors, itself: 1, stranger: None, .. })
                if neighbors.is_empty() =>
            {
                Some(Mistake::CountsItself)
            }
            Self::Miscounted(_) => Some(Mistake::WrongNeighbors),
        }
    }

    /// Whether another kind of mistake can show so too. A picture that slides further in every
    /// generation seems to carry something over.
    pub fn is_thin(&self) -> bool {
        matches!(self, Self::CarriedOver { .. })
    }

    /// The name that scripts rely on.
    pub fn id(&self) -> &'static str {
        self.mistake().map_or("carried-over", Mistake::id)
    }

    /// Where the mistake may lie, the likeliest first.
    pub fn parts(&self) -> &'static [Part] {
        match self {
            Self::Damage(_, parts) => parts,
            Self::NoResult(..) => &[Part::Laws, Part::Loops, Part::Copy],
            Self::Misprinted => &[Part::Print],
            Self::CarriedOver { is_at_edge: true, .. } => &[Part::Loops, Part::Copy, Part::Sum],
            Self::CarriedOver { .. } => &[Part::Copy, Part::Laws, Part::Sum],
            Self::Miscounted(_) => &[Part::Sum],
        }
    }
}

/// Whether the `restarted` output begins with what the `first` goes on to print. It needs no boards,
/// so it serves for a text that cannot be read as any.
pub fn continues(first: &str, restarted: &str) -> bool {
    let (first, restarted) = (without_headings(first), without_headings(restarted));
    // A rule or an empty row at the top of both shows nothing.
    let shared = first.iter().zip(&restarted).take_while(|(one, other)| one == other).count();
    // The first has at least three boards, so half of it is left after its start.
    let length = ((first.len() - shared) / 2).min(MOST_COMPARED);
    let Some(opening) = restarted.get(shared..shared + length) else { return false };
    opening.iter().collect::<HashSet<_>>().len() >= LEAST_DIFFERENT_LINES
        && first[shared..].windows(length).any(|lines| lines == opening)
}

fn without_headings(text: &str) -> Vec<&str> {
    let letters = |line: &str| line.chars().filter(|c| c.is_alphabetic()).collect::<HashSet<_>>();
    text.lines().filter(|line| letters(line).len() < LETTERS_OF_A_HEADING).collect()
}

#[cfg(test)]
mod tests {
    use super::continues;

    fn output(boards: &[&str]) -> String {
        let board = |(number, rows): (usize, &&str)| {
            format!("Generation {number}\n---\n{}\n", rows.replace(' ', "\n"))
        };
        boards.iter().enumerate().map(board).collect()
    }

    #[test]
    fn an_output_continues_another_only_if_it_begins_with_its_later_boards() {
        let first = output(&["X.. .X.", "XX. ..X", "X.X XXX", ".XX ...", "... ..X"]);
        let later = ["XX. ..X", "X.X XXX", ".XX ...", "... ..X", "X.. X.."];
        assert!(continues(&first, &output(&later)));
        assert!(!continues(&first, &first));
        assert!(!continues(&first, &output(&later).replacen("..X", ".XX", 1)));
        assert!(!continues(&first, ""));
    }

    #[test]
    fn empty_boards_continue_nothing() {
        let empty = ["... ..."; 5];
        assert!(!continues(&output(&[&["X.. .X."], &empty[1..]].concat()), &output(&empty)));
    }
}
