//! Chooses among the readings of a file that has several, where no start is printed to settle which.
//! The student gets the one that is right, since a right program could have printed that very file.

use lifeteach_assignment::Case;
use lifeteach_reader::{
    Appearance, Hints, Reading, Refusal, Symbols, read_output, readings, text_of,
};
use lifeteach_reference::Board;

use crate::inversion;

/// What an empty cell is most often printed as, each with an organism that no empty board shows.
const USUAL_SYMBOLS: [(&str, &str); 5] =
    [(".", "X"), ("0", "1"), ("-", "X"), ("_", "X"), (" ", "X")];

/// The two readings of a board differ by no more than a heading and a rule.
const MOST_LINES_OFF: usize = 2;

/// A longer file has enough boards to be read in one way only.
const MOST_BYTES: usize = 1 << 20;

/// The reading that begins with the `first` board that is due, or else the likeliest.
pub fn best(bytes: &[u8], hints: &Hints, case: &Case, first: &(usize, Board)) -> Reading {
    let settled = |mut reading: Reading| {
        if inversion::is_better(&reading, case, first) {
            reading.invert();
        }
        reading
    };
    let begins_rightly = |it: &Reading| {
        it.boards.as_ref().is_ok_and(|all| all[0].board == first.1 && all[0].unset.is_empty())
    };
    let (likeliest, rivals) = readings(bytes, hints);
    let likeliest = settled(likeliest);
    if begins_rightly(&likeliest) || bytes.len() > MOST_BYTES {
        return likeliest;
    }
    let named = with_empty_cell_named(&likeliest, hints, &first.1);
    let as_empty = named.iter().map(|hints| read_output(bytes, hints));
    let mut others = rivals.map(settled).chain(as_empty);
    let better = others.find(|it| begins_rightly(it) && has_same_lines(bytes, &likeliest, it));
    better.unwrap_or(likeliest)
}

/// Empty boards have one symbol only, so a rule, a frame or a heading may pass for the other. Blanks
/// may not have been read at all.
fn with_empty_cell_named<'a>(
    reading: &Reading,
    hints: &Hints<'a>,
    first: &Board,
) -> Vec<Hints<'a>> {
    if first.population() > 0 || hints.named != Symbols::default() {
        return Vec::new();
    }
    let Appearance { alive, dead, .. } = &reading.appearance;
    let was_read =
        |symbol: &str| symbol == " " || alive.iter().chain(dead).any(|it| it.starts_with(symbol));
    let pairs =
        USUAL_SYMBOLS.into_iter().filter(|(dead, _)| reading.boards.is_err() || was_read(dead));
    let named = |(dead, alive): (&str, &str)| Symbols {
        alive: Some(alive.into()),
        dead: Some(dead.into()),
    };
    pairs.map(|pair| Hints { named: named(pair), ..hints.clone() }).collect()
}

/// Whether the `other` reading is of the same boards. Wrong or damaged ones are not given up for some
/// empty lines or an array of zeros beside them.
fn has_same_lines(bytes: &[u8], reading: &Reading, other: &Reading) -> bool {
    let (text, top) = (text_of(bytes), other.appearance.line);
    let is_drawn = |line: &&str| !line.trim().is_empty() && !line.contains(char::is_alphabetic);
    match &reading.boards {
        Ok(_) => top.abs_diff(reading.appearance.line) <= MOST_LINES_OFF,
        Err(Refusal::NoEdges | Refusal::NoBoards) => true,
        Err(_) => {
            let rows = other.boards.iter().flatten().map(|it| it.board.size().rows);
            rows.sum::<usize>() == text.lines().filter(is_drawn).count()
        }
    }
}
