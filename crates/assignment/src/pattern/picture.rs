//! Plaintext (`.cells`): a row on each line, and comments that begin with `!`.

use super::doubt::USE_START;
use super::text::{Found, Line, Lines};
use crate::{Error, Pattern};

pub(super) fn read<'a>(lines: impl Lines<'a>) -> Result<Pattern, Error> {
    // An empty line is an empty row. `###` is kept too, so that it is refused and not skipped.
    let is_row = |line: &Line| line.is_data() || line.text.chars().all(|c| "#. ".contains(c));
    let rows = lines.filter(is_row);
    if rows.clone().all(|line| line.text.is_empty()) {
        return Err(Error::new("there is no pattern in this file"));
    }
    let has_dots = rows.clone().any(|line| line.text.contains('.'));
    let mut found = Found::default();
    for (y, line) in (0..).zip(rows) {
        // Every file that is in no other format comes here, a course's own among them.
        add_row(&mut found, (0, y), line)
            .map_err(|error| Error::at(error.span, format!("{} {USE_START}", error.message)))?;
        if !has_dots && line.text.contains(char::is_whitespace) {
            return Err(line.error(BLANKS));
        }
    }
    Ok(found.pattern())
}

/// Adds the row that begins at `(left, y)`. It may be indented, or have a blank after every cell.
pub(super) fn add_row(found: &mut Found, (left, y): (i64, i64), line: Line) -> Result<(), Error> {
    for (x, symbol) in (left..).zip(line.text.chars().filter(|c| !c.is_whitespace())) {
        match symbol {
            '.' => {}
            'O' | 'o' | '*' | 'X' | 'x' => found.add((x, y), 1, line)?,
            _ => {
                return Err(line.error(format!(
                    "`{symbol}` is not a cell. A row has `.` for an empty cell and `O` or `*` for \
                     an organism, and a comment begins with `!` (or `#D` in Life 1.05)."
                )));
            }
        }
    }
    let groups = line.text.split_whitespace();
    if groups.clone().count() > 1 && groups.clone().any(|group| group.len() > 1) {
        return Err(line.error(BLANKS));
    }
    Ok(())
}

const BLANKS: &str =
    "a blank here could be an empty cell or only a gap. Write `.` for an empty cell.";
