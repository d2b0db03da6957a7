//! The board that a start file's fields come to, with the size that it or its case gives.

use lifeteach_reference::{Board, Cell, Size};

use super::grid::Row;
use super::pairs::Pair;
use super::text::Fault;
use crate::limits;

/// The rows and the columns that the assignment file gives.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct KnownSize {
    /// Those beside the `start` key, with which the file has to agree.
    pub required: [Option<usize>; 2],
    /// Those for all the cases, which serve only a file that has no size of its own.
    pub default: [Option<usize>; 2],
}

/// The numbers that a file states, each with its line.
#[derive(Default)]
pub(super) struct Stated {
    pub rows: Option<(usize, usize)>,
    pub cols: Option<(usize, usize)>,
    pub generations: Option<(usize, usize)>,
    pub count: Option<(usize, usize)>,
}

pub(super) enum Organisms {
    Rows { rows: Vec<Row>, may_be_short: bool },
    Pairs { pairs: Vec<Pair>, origin: usize },
}

/// The board, and a warning if it is larger than the whole grid that the file draws.
pub(super) fn assemble(
    organisms: Organisms,
    stated: &Stated,
    known: KnownSize,
) -> Result<(Board, Option<Fault>), Fault> {
    let given = [
        given_side("rows", stated.rows, known.required[0])?,
        given_side("columns", stated.cols, known.required[1])?,
    ];
    match organisms {
        Organisms::Pairs { pairs, origin } => {
            let size = size(given, known.default).ok_or_else(|| {
                Fault::at(None, "nothing gives the size of the board. Add `rows` and `cols`")
            })?;
            let size = allowed(size)?;
            let cells: Vec<Cell> =
                pairs.iter().map(|pair| cell(pair, origin, size)).collect::<Result<_, _>>()?;
            refuse_other_count(stated, cells.len())?;
            Ok((Board::with_organisms(size, cells), None))
        }
        Organisms::Rows { rows, may_be_short } => {
            let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
            let drawn = [Some(rows.len()), Some(width)];
            let usual = usual_width(&rows);
            let odd_row = rows.iter().find(|row| !may_be_short && row.cells.len() != usual);
            let size = match odd_row {
                None => size(given, drawn).expect("a grid has both sides"),
                Some(odd) => {
                    size(given, [known.default[0].or(given[1].and(drawn[0])), known.default[1]])
                        .ok_or_else(|| ragged(odd, usual))?
                }
            };
            let board = drawn_board(&rows, allowed(size)?)?;
            refuse_other_count(stated, board.population())?;
            let drawn = Size::new(rows.len(), width);
            let is_padded = odd_row.is_none() && !may_be_short && drawn != size;
            let warning = (is_padded && stated.rows.or(stated.cols).is_none()).then(|| {
                let message = format!(
                    "this {drawn} grid was put at the top left of the {size} board. For a board \
                     of its own size remove `rows` and `cols`, and to center it use `pattern`."
                );
                Fault::at(None, message)
            });
            Ok((board, warning))
        }
    }
}

fn given_side(
    what: &str,
    stated: Option<(usize, usize)>,
    required: Option<usize>,
) -> Result<Option<usize>, Fault> {
    match (stated, required) {
        (Some((side, line)), Some(required)) if side != required => {
            let message = format!("the file has {side} {what}, but the assignment says {required}");
            Err(Fault::at(line, message))
        }
        _ => Ok(stated.map(|(side, _)| side).or(required)),
    }
}

fn size([rows, cols]: [Option<usize>; 2], otherwise: [Option<usize>; 2]) -> Option<Size> {
    Some(Size::new(rows.or(otherwise[0])?, cols.or(otherwise[1])?))
}

fn allowed(size: Size) -> Result<Size, Fault> {
    limits::allowed_size(size).map_err(|why| Fault::at(None, why.trim_end_matches('.')))
}

/// The commonest length of a row. Of two as common, the shorter is likelier to be a header's.
fn usual_width(rows: &[Row]) -> usize {
    let mut widths: Vec<usize> = rows.iter().map(|row| row.cells.len()).collect();
    widths.sort_unstable();
    widths.chunk_by(usize::eq).max_by_key(|run| run.len()).map_or(0, |run| run[0])
}

fn ragged(odd: &Row, usual: usize) -> Fault {
    let message = format!(
        "this row has {} cells, where others have {usual}. Make the rows equally long, or give \
         `rows` and `cols`",
        odd.cells.len()
    );
    Fault::at(odd.line, message)
}

fn drawn_board(rows: &[Row], size: Size) -> Result<Board, Fault> {
    if let Some(row) = rows.get(size.rows) {
        return Err(Fault::at(row.line, format!("this row is below the {size} board")));
    }
    if let Some(row) = rows.iter().find(|row| row.cells.len() > size.cols) {
        let message = format!("this row has {} cells, but the board is {size}", row.cells.len());
        return Err(Fault::at(row.line, message));
    }
    Ok(Board::from_fn(size, |Cell { row, col }| {
        rows.get(row - 1).and_then(|row| row.cells.get(col - 1)) == Some(&true)
    }))
}

fn cell(&Pair { line, row, col }: &Pair, origin: usize, size: Size) -> Result<Cell, Fault> {
    let counted = |number: i64| usize::try_from(number).ok()?.checked_add(1)?.checked_sub(origin);
    let cell = counted(row).zip(counted(col)).map(|(row, col)| Cell { row, col });
    cell.filter(|&cell| size.contains(cell)).ok_or_else(|| {
        let advice = match origin {
            1 if row == 0 || col == 0 => ". If the file counts from 0, add `origin = 0` to [input]",
            _ => "",
        };
        let message =
            format!("`{row} {col}` is off the {size} board, counting from {origin}{advice}");
        Fault::at(line, message)
    })
}

fn refuse_other_count(stated: &Stated, found: usize) -> Result<(), Fault> {
    match stated.count {
        Some((count, line)) if count != found => {
            Err(Fault::at(line, format!("the file says {count} organisms, but has {found}")))
        }
        _ => Ok(()),
    }
}
