//! Knows the texts that a slip in the lines that print makes of a board.
//!
//! They are no lattice, so what the reader finds in them is not the program's board.
//!
//! ```text
//! no else     a line end     printed in the    the text is     = for +=
//!             for each X     inner loop        never emptied
//! ....        .X             .                 .X..            .
//! ...         ..             .X                .X....X.        .
//! .           ..X            .X.               .X....X.XXX.    X
//! ```

mod resized;

use lifeteach_assignment::Case;
use lifeteach_reader::{Misprint, PrintedBoard, Reading, Refusal, text_of};
use lifeteach_reference::{Board, Size};

/// The first board is sought in so many lines from the top, besides its own.
const MOST_LINES_ABOVE: usize = 200;

/// How many characters an organism and an empty cell may print, blanks aside.
const UNEVEN_WIDTHS: [[usize; 2]; 6] = [[0, 1], [1, 0], [2, 1], [1, 2], [2, 0], [0, 2]];

/// With fewer cells, rows or boards than this, a few lines of prose could have the right lengths.
const LEAST: usize = 3;

/// A line that is not empty.
struct Line<'a> {
    number: usize,
    text: &'a str,
}

/// Rows of cells, with `true` for an organism.
type Rows = Vec<Vec<bool>>;

/// The misprint that an output is, unless its `reading` begins with the `first` board that is due.
pub fn find(
    bytes: &[u8],
    reading: &Reading,
    case: &Case,
    &(generation, ref first): &(usize, Board),
) -> Option<Refusal> {
    let (size, due) = (case.size(), case.printed.generations(case.generations).len());
    let boards = reading.boards.as_deref();
    let is_no_text = matches!(
        boards,
        Err(Refusal::NotOutput(_) | Refusal::TooManyBytes { .. } | Refusal::TooManyLines { .. })
    );
    let begins_rightly = boards.is_ok_and(|it| case.accepts(&it[0].board, first));
    if size.rows.min(size.cols) < LEAST || is_no_text || begins_rightly {
        return None;
    }
    let text = text_of(bytes);
    let lines = || {
        let all = text.lines().zip(1..).map(|(text, number)| Line { number, text });
        all.filter(|line| !line.text.trim().is_empty())
    };
    let top: Vec<Line> = lines().take(MOST_LINES_ABOVE + size.area() + size.rows).collect();
    let fault = boards.err().and_then(Refusal::line);
    // Above a run that can be read, the start is an echo of the input.
    let may_be_start = generation == 0 && boards.ok().is_none_or(|it| it.len() == 1 && due > 2);
    if may_be_start && let Some(resized) = resized::find(&top, first, fault) {
        return Some(resized);
    }
    // With no start to go by, whole boards may be wrong in any way and have such lines by chance.
    let are_whole = |it: &[_]| generation > 0 && has_all(it, size, due);
    let by_lengths = || growing_lines(&top, size).or_else(|| one_piece_of_each(lines(), size, due));
    let (line, misprint) = of_board(&top, first)
        .or_else(|| (!boards.is_ok_and(are_whole)).then(by_lengths).flatten())?;
    // A later board of the wrong size may have the marks of a misprinted first one by chance.
    let second = boards.ok().and_then(|it| it.get(1)).map_or(usize::MAX, |it| it.line);
    (line < second).then_some(Refusal::Misprinted { line, generation, misprint })
}

fn has_all(boards: &[PrintedBoard], size: Size, due: usize) -> bool {
    [size, size.transposed()].contains(&boards[0].board.size()) && boards.len() >= due
}

/// The misprints that depend on what the cells of the first `board` hold.
fn of_board(top: &[Line], board: &Board) -> Option<(usize, Misprint)> {
    if board.population() < LEAST {
        return None;
    }
    let rows: Rows = board.rows().map(|row| row.chars().map(|it| it == 'X').collect()).collect();
    let broken = [true, false].into_iter().find_map(|after_organism| {
        let pieces = rows.iter().flat_map(|row| row.split_inclusive(|&it| it == after_organism));
        let pieces: Rows = pieces.map(<[_]>::to_vec).collect();
        // One kind of cell may stand only at the ends of the rows.
        let (lines, _) = seek(top, &pieces, [1, 1]).filter(|_| pieces.len() > rows.len())?;
        Some((lines[0].number, Misprint::LineEndAfter { organism: after_organism }))
    });
    let else_of_loop = || {
        let one_empty_cell = |row: &Vec<bool>| {
            row.iter().copied().filter(|&is_alive| is_alive).chain([false]).collect()
        };
        let (lines, _) = seek(top, &rows.iter().map(one_empty_cell).collect::<Rows>(), [1, 1])?;
        // Blank cells with a bar at the end of each row have the same marks.
        is_flush_left(lines, &rows).then_some((lines[0].number, Misprint::ElseOfLoop))
    };
    let after_first_cell = || {
        let cells = rows.concat();
        let pieces = [&cells[..1]].into_iter().chain(cells[1..].chunks(rows[0].len()));
        let pieces: Rows = pieces.map(<[_]>::to_vec).collect();
        // A heading may share a line with the first piece or with the last.
        let without_one = [&pieces[1..], &pieces[..rows.len()]];
        let (lines, _) = without_one.into_iter().find_map(|it| seek(top, it, [1, 1]))?;
        Some((lines[0].number, Misprint::LineEndAfterFirstCell))
    };
    broken.or_else(else_of_loop).or_else(after_first_cell).or_else(|| uneven_symbols(top, &rows))
}

fn uneven_symbols(top: &[Line], rows: &Rows) -> Option<(usize, Misprint)> {
    let organisms = |row: &Vec<bool>| row.iter().filter(|&&is_alive| is_alive).count();
    UNEVEN_WIDTHS.into_iter().find_map(|widths| {
        let is_seen = |is_alive: &bool| widths[usize::from(!is_alive)] > 0;
        rows.iter().flatten().copied().filter(is_seen).nth(LEAST - 1)?;
        let seen: Rows = rows.iter().filter(|row| row.iter().any(is_seen)).cloned().collect();
        // Where the rows that show are all alike, any lines of one length have symbols of two marks.
        let telling = if widths.contains(&1) { rows } else { &seen };
        telling.iter().find(|row| organisms(row) != organisms(&telling[0]))?;
        let (lines, [organism, empty]) = seek(top, &seen, widths)?;
        let may_be_blanks = empty.is_empty() && !is_flush_left(lines, &seen);
        (!may_be_blanks).then(|| (lines[0].number, Misprint::UnevenSymbols { organism, empty }))
    })
}

/// The lines that are these `rows`, with what an organism and an empty cell print in those `widths`.
fn seek<'a>(
    top: &'a [Line],
    rows: &[Vec<bool>],
    widths: [usize; 2],
) -> Option<(&'a [Line<'a>], [String; 2])> {
    let mut windows = top.windows(rows.len()).take(MOST_LINES_ABOVE);
    windows.find_map(|lines| Some((lines, symbols(lines, rows, widths)?)))
}

fn symbols(lines: &[Line], rows: &[Vec<bool>], widths: [usize; 2]) -> Option<[String; 2]> {
    let mut symbols = [None, None];
    for (line, row) in lines.iter().zip(rows) {
        let mut rest = line.text.chars().filter(|it| !it.is_whitespace());
        for kind in row.iter().map(|&is_alive| usize::from(!is_alive)) {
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
    Some([organism?, empty?]).filter(|[organism, empty]| organism != empty)
}

/// Whether the organisms all begin in one column of the text, though not in one of the board.
fn is_flush_left(lines: &[Line], rows: &Rows) -> bool {
    fn are_equal(mut columns: impl Iterator<Item = usize>) -> bool {
        let first = columns.next();
        columns.all(|column| Some(column) == first)
    }
    are_equal(lines.iter().filter_map(|line| line.text.find(|it: char| !it.is_whitespace())))
        && !are_equal(rows.iter().filter_map(|row| row.iter().position(|&is_alive| is_alive)))
}

/// Lines that each repeat the one before and add a cell, or a row.
fn growing_lines(top: &[Line], size: Size) -> Option<(usize, Misprint)> {
    let by_cells = (0..2 * size.cols).map(|nth| nth % size.cols + 1).collect();
    let by_rows = (1..=LEAST).map(|rows| rows * size.cols).collect();
    let forms: [(Vec<usize>, _); 2] =
        [(by_cells, Misprint::PrintedAfterEachCell), (by_rows, Misprint::NeverEmptied)];
    forms.into_iter().find_map(|(lengths, misprint)| {
        let fits = |lines: &&[Line]| {
            lines.iter().zip(&lengths).all(|(line, &length)| line.cells() == Some(length))
                && lines
                    .windows(2)
                    .all(|pair| pair[1].cells() == Some(1) || pair[1].repeats(&pair[0]))
        };
        let lines = top.windows(lengths.len()).take(MOST_LINES_ABOVE).find(fits)?;
        Some((lines[0].number, misprint))
    })
}

/// Besides headings, there is one row for each of the `boards`, or one cell for each of their rows.
fn one_piece_of_each<'a>(
    lines: impl Iterator<Item = Line<'a>>,
    size: Size,
    boards: usize,
) -> Option<(usize, Misprint)> {
    let is_heading =
        |line: &Line| line.cells().is_none() && line.text.contains(char::is_alphabetic);
    let mut pieces = lines.filter(|line| !is_heading(line));
    let first = pieces.next()?;
    let cells = first.cells()?;
    let (misprint, count) = match cells {
        1 => (Misprint::OneCellOfEachRow, boards * size.rows),
        _ if cells == size.cols => (Misprint::OneRowOfEachBoard, boards),
        _ => return None,
    };
    let (mut found, mut touching) = (1, 1);
    for piece in pieces.take(count) {
        if piece.cells() != Some(cells) {
            return None;
        }
        touching += usize::from(piece.number == first.number + found);
        found += 1;
    }
    // So many rows with nothing between them may be whole boards, of a run that ends early.
    let are_boards = count == boards && count.is_multiple_of(size.rows) && touching >= size.rows;
    (found == count && count >= LEAST && !are_boards).then_some((first.number, misprint))
}

impl Line<'_> {
    /// Its characters, without blanks and the punctuation of a list.
    fn marks(&self) -> impl Iterator<Item = char> + Clone {
        self.text.chars().filter(|&it| !it.is_whitespace() && !"[]',".contains(it))
    }

    /// How many cells it has, if it holds two symbols at most.
    fn cells(&self) -> Option<usize> {
        let first = self.marks().next()?;
        let second = self.marks().find(|&it| it != first).unwrap_or(first);
        self.marks().all(|it| it == first || it == second).then(|| self.marks().count())
    }

    /// Whether it begins as the `shorter` line does.
    fn repeats(&self, shorter: &Self) -> bool {
        self.marks().zip(shorter.marks()).all(|(one, other)| one == other)
    }
}
