//! Finds the start where one kind of cell prints nothing, or prints the other's symbol too.
//!
//! A test with its `else` missing or misplaced prints such rows. They make no lattice, and what the
//! stages read in them is not the program's board.
//!
//! ```text
//! ....        .....       X
//! ...         .X....      XXX
//! .           .X.X.X..
//! ```

use lifeteach_reference::Board;

use crate::refusal::Refusal;

/// The start is sought in so many lines from the top, besides its own.
const MOST_LINES_ABOVE: usize = 200;

/// How many characters an organism and an empty cell may print, blanks aside.
const WIDTHS: [[usize; 2]; 6] = [[0, 1], [1, 0], [2, 1], [1, 2], [2, 0], [0, 2]];

/// With fewer organisms than this, a few lines of prose could have the right lengths.
const LEAST_ORGANISMS: usize = 3;

pub fn find(text: &str, start: &Board) -> Option<Refusal> {
    let rows: Vec<String> = start.rows().collect();
    let organisms = |row: &String| row.matches('X').count();
    if start.population() < LEAST_ORGANISMS
        || rows.iter().all(|it| organisms(it) == organisms(&rows[0]))
    {
        return None;
    }
    let lines: Vec<&str> = text.lines().take(MOST_LINES_ABOVE + rows.len()).collect();
    lines.windows(rows.len()).zip(1..).find_map(|(lines, line)| {
        let [organism, empty] =
            WIDTHS.into_iter().find_map(|widths| symbols(lines, &rows, widths))?;
        let may_be_blanks = empty.is_empty() && !is_flush_left(lines, &rows);
        (!may_be_blanks).then_some(Refusal::UnevenSymbols { line, organism, empty })
    })
}

/// What an organism and an empty cell print, if the `lines` are the `rows` in texts of those `widths`.
fn symbols(lines: &[&str], rows: &[String], widths: [usize; 2]) -> Option<[String; 2]> {
    let mut symbols = [None, None];
    for (line, row) in lines.iter().zip(rows) {
        let mut rest = line.chars().filter(|it| !it.is_whitespace());
        for kind in row.chars().map(|cell| usize::from(cell != 'X')) {
            let printed: String = rest.by_ref().take(widths[kind]).collect();
            let is_whole = printed.chars().count() == widths[kind];
            if !is_whole || *symbols[kind].get_or_insert_with(|| printed.clone()) != printed {
                return None;
            }
        }
        if rest.next().is_some() {
            return None;
        }
    }
    let [organism, empty] = symbols;
    Some([organism?, empty?])
}

/// Whether the organisms all begin in one column of the text, though not in one of the board.
fn is_flush_left(lines: &[&str], rows: &[String]) -> bool {
    fn are_equal(mut columns: impl Iterator<Item = usize>) -> bool {
        let first = columns.next();
        columns.all(|column| Some(column) == first)
    }
    are_equal(lines.iter().filter_map(|line| line.find(|it: char| !it.is_whitespace())))
        && !are_equal(rows.iter().filter_map(|row| row.find('X')))
}
