//! Boards drawn for a terminal. Every mark is a symbol; color only repeats what it says.

use anstyle::{AnsiColor, Style};

use crate::grid::around;
use crate::view::{Grid, Mark};

pub const BOLD: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();

/// Two boards of this many columns fit side by side with a blank between cells.
const SPACED_COLS: usize = 17;
/// And of this many without.
const PACKED_COLS: usize = 33;
const MOST_ROWS: usize = 25;

/// Grids of one shape side by side, under their captions and rulers.
pub struct Picture {
    /// The lines, each ended.
    pub text: String,
    /// Whether cells other than empty rows were left out.
    pub cropped: bool,
}

impl Picture {
    /// Draws `grids`, without the long runs of rows that are empty in all of them.
    pub fn of(grids: &[&Grid]) -> Self {
        let first = grids[0];
        let [row, col] = first.focus.unwrap_or([0, 0]);
        let focus_row = first.rows.iter().rposition(|line| line.number == Some(row));
        let focus_col = first.cols.iter().rposition(|&number| number == Some(col));
        let focus = focus_row.zip(focus_col);

        let is_packed = (SPACED_COLS + 1..=PACKED_COLS).contains(&first.cols.len());
        let (middle_row, middle_col) = focus.unwrap_or((0, 0));
        let cols =
            around(middle_col, first.cols.len(), if is_packed { PACKED_COLS } else { SPACED_COLS });
        let rows = around(middle_row, first.rows.len(), MOST_ROWS);
        let cropped =
            first.cropped || cols.len() < first.cols.len() || rows.len() < first.rows.len();
        let pitch = if is_packed { 1 } else { 2 };
        let width =
            grids.iter().map(|grid| grid.caption.len()).fold(cols.len() * pitch, usize::max) + 1;

        // Each cell of `across` is the text for one grid, with the number of columns that it takes.
        let across = |margin: &str, part: &dyn Fn(&Grid) -> (String, usize)| {
            let mut line = format!("{FAINT}{margin:>4}{FAINT:#} ");
            let mut padding = 0;
            for grid in grids {
                let (text, taken) = part(grid);
                line += &format!("{:padding$}{text}", "");
                padding = width.saturating_sub(taken) + 3;
            }
            line.trim_end().to_owned() + "\n"
        };
        let mut text = across("", &|grid| {
            (format!(" {BOLD}{}{BOLD:#}", grid.caption), grid.caption.len() + 1)
        });
        for ruler in rulers(&first.cols[cols.clone()], pitch) {
            text += &across("", &|_| {
                (format!(" {FAINT}{}{FAINT:#}", ruler.trim_end()), ruler.trim_end().len() + 1)
            });
        }

        let is_blank = |index: usize| {
            let is_empty = |mark: &Mark| matches!(mark, Mark::Empty | Mark::Absent);
            grids.iter().all(|grid| {
                grid.rows.get(index).is_none_or(|row| row.marks[cols.clone()].iter().all(is_empty))
            })
        };
        let is_folded = |index: usize| (index.saturating_sub(1)..=index + 1).all(is_blank);
        for run in
            rows.collect::<Vec<_>>().chunk_by(|&one, &next| is_folded(one) && is_folded(next))
        {
            let index = run[0];
            if run.len() > 1 {
                text += &format!("{FAINT}   :{FAINT:#}\n");
                continue;
            }
            let bracketed = focus
                .filter(|&(row, _)| row == index && !is_packed)
                .map(|(_, col)| col - cols.start);
            let number =
                first.rows[index].number.map(|number| number.to_string()).unwrap_or_default();
            text += &across(&number, &|grid| {
                cells(&grid.rows[index].marks[cols.clone()], pitch, bracketed)
            });
        }
        Self { text, cropped }
    }
}

/// A cell's 3 by 3 neighborhood, with its middle in brackets.
pub fn neighborhood(grid: &Grid) -> String {
    let number =
        |number: Option<usize>| number.map(|number| number.to_string()).unwrap_or_default();
    let ruler: String = grid.cols.iter().map(|&col| format!("{:>3} ", number(col))).collect();
    let mut text =
        format!("      {BOLD}{}{BOLD:#}\n    {FAINT}{}{FAINT:#}\n", grid.caption, ruler.trim_end());
    for (down, row) in grid.rows.iter().enumerate().filter(|(_, row)| row.number.is_some()) {
        let cell = |(right, &mark): (usize, &Mark)| match (down, right) {
            (1, 1) => format!(" [{}]", symbol(mark)),
            _ => format!("  {} ", symbol(mark)),
        };
        let cells: String = row.marks.iter().enumerate().map(cell).collect();
        text += &format!("{FAINT}{:>4}{FAINT:#}{}\n", number(row.number), cells.trim_end());
    }
    text
}

/// A mark's symbol in its color.
pub fn symbol(mark: Mark) -> String {
    let (symbol, style) = match mark {
        Mark::Empty => ('.', FAINT),
        Mark::Alive => ('X', BOLD),
        Mark::Missing => ('-', AnsiColor::Cyan.on_default().bold().invert()),
        Mark::Extra => ('+', AnsiColor::Red.on_default().bold().invert()),
        Mark::Absent => return " ".to_owned(),
    };
    format!("{style}{symbol}{style:#}")
}

/// One row, and the number of columns that it takes.
fn cells(marks: &[Mark], pitch: usize, bracketed: Option<usize>) -> (String, usize) {
    let gap_before = |index: usize| match bracketed {
        Some(focus) if index == focus => "[",
        Some(focus) if index == focus + 1 => "]",
        _ if index == 0 || index == marks.len() || pitch == 2 => " ",
        _ => "",
    };
    let row: String = marks
        .iter()
        .enumerate()
        .map(|(index, &mark)| gap_before(index).to_owned() + &symbol(mark))
        .collect();
    (row + gap_before(marks.len()), marks.len() * pitch + 3 - pitch)
}

/// Column numbers written downward, a digit to a line, so that each stands over its own cell.
fn rulers(numbers: &[Option<usize>], pitch: usize) -> Vec<String> {
    let numbers: Vec<String> =
        numbers.iter().map(|number| number.map(|n| n.to_string()).unwrap_or_default()).collect();
    let digits = numbers.iter().map(String::len).max().unwrap_or(1);
    let digit = |number: &String, place: usize| {
        format!("{:pitch$}", &format!("{number:>digits$}")[place..=place])
    };
    (0..digits).map(|place| numbers.iter().map(|number| digit(number, place)).collect()).collect()
}
