//! Reads a file again where it has two readings, and no start is printed that could settle which.
//! The student gets the one that is right, since a right program could have printed that very file.

use lifeteach_reader::{
    Appearance, Hints, Reading, Refusal, Remark, Symbols, read_output, text_of,
};
use lifeteach_reference::Board;

/// What an empty cell is most often printed as, each with an organism that no empty board shows.
const USUAL_SYMBOLS: [(&str, &str); 5] =
    [(".", "X"), ("0", "1"), ("-", "X"), ("_", "X"), (" ", "X")];

/// The two readings of a board differ by no more than a heading and a rule.
const MOST_LINES_OFF: usize = 2;

/// A longer file has enough boards to be read in one way only.
const MOST_BYTES: usize = 1 << 20;

/// Another reading that begins with the `first` board that is due, if this `reading` does not.
pub fn better(bytes: &[u8], reading: &Reading, hints: &Hints, first: &Board) -> Option<Reading> {
    let begins_rightly = |it: &Reading| {
        it.boards.as_ref().is_ok_and(|all| all[0].board == *first && all[0].unset.is_empty())
    };
    if begins_rightly(reading) || bytes.len() > MOST_BYTES {
        return None;
    }
    let others = with_rule_above(reading, hints).into_iter();
    let others = others.chain(with_other_margin(reading, hints));
    let others = others.chain(with_empty_cell_named(reading, hints, first));
    let mut readings = others.map(|hints| read_output(bytes, &hints));
    readings.find(|other| begins_rightly(other) && has_same_lines(bytes, reading, other))
}

/// A rule that looks like an empty row may be the first line as well as the last.
fn with_rule_above<'a>(reading: &Reading, hints: &Hints<'a>) -> Option<Hints<'a>> {
    let has_rule = reading.remarks.iter().any(|it| matches!(it, Remark::Rule { .. }));
    (has_rule && hints.skips_start).then(|| Hints { spare_rows_above: 1, ..hints.clone() })
}

/// A frame may have room for one more column of blanks, which is then on either side.
fn with_other_margin<'a>(reading: &Reading, hints: &Hints<'a>) -> Option<Hints<'a>> {
    let has_blanks = reading.appearance.dead.as_ref().is_some_and(|dead| dead.trim().is_empty());
    (has_blanks && hints.skips_start).then(|| Hints { takes_other_margin: true, ..hints.clone() })
}

/// Empty boards have one symbol only, so a rule, a frame or a heading may pass for the other.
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
        |symbol: &str| symbol != " " && alive.iter().chain(dead).any(|it| it.starts_with(symbol));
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
    let is_in_place = match &reading.boards {
        Ok(_) => top.abs_diff(reading.appearance.line) <= MOST_LINES_OFF,
        Err(Refusal::NoEdges) => true,
        Err(_) => {
            let rows = other.boards.iter().flatten().map(|it| it.board.size().rows);
            rows.sum::<usize>() == text.lines().filter(is_drawn).count()
        }
    };
    is_in_place && text.lines().nth(top - 1).is_some_and(|row| !row.trim().is_empty())
}
