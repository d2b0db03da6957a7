//! Boards that are printed a row to a line, alone or side by side.

use lifeteach_reference::Size;

use super::damage;
use super::scan::{Cells, Scan};
use crate::Remark;
use crate::attempt::{Failure, Outcome};
use crate::cut::{Cut, Row, Runs};
use crate::lattice::{Ink, Lattice, Mark, is_uniform, variety};

/// How a line is divided into rows.
#[derive(Clone, Copy)]
struct Shape {
    /// The cells of a row.
    width: usize,
    /// The symbols on the left and the right of each row that are not cells.
    left: usize,
    right: usize,
}

pub fn arrange(scan: &Scan) -> Outcome {
    shapes(scan)
        .into_iter()
        .fold(None, |best, shape| scan.hint.better(best, arrange_as(scan, shape)))
}

fn shapes(scan: &Scan) -> Vec<Shape> {
    let (cols, usual) = (scan.hint.size.cols, scan.usual);
    let rows = scan.filled().filter(|cells| cells.len() == usual);
    let Some(sample) = rows.clone().next().filter(|_| usual >= scan.hint.least().cols) else {
        return Vec::new();
    };
    let plain = |width| Shape { width, left: 0, right: 0 };
    let piece = pieces(scan, sample)[0];
    let mut shapes = Vec::new();
    if usual % cols == 0 {
        shapes.push(plain(cols));
    }
    if piece < usual
        && piece != cols
        && usual % piece == 0
        && piece + 2 >= cols.min(scan.hint.size.rows).max(4)
    {
        shapes.push(plain(piece));
    }
    if shapes.is_empty() {
        shapes.push(plain(usual));
    }
    let always = |is_so: &dyn Fn(&Cells, &[Mark]) -> bool| {
        rows.clone().all(|cells| is_so(cells, scan.marks(cells)))
    };
    // A frame drawn with the organism's symbol.
    if usual == cols + 2
        && always(&|_, row| is_frame(scan, row[0]) && is_frame(scan, row[usual - 1]))
    {
        shapes.insert(0, Shape { width: cols, left: 1, right: 1 });
    }
    if usual == cols + 1 && always(&|cells, _| has_carriage_control(scan, cells)) {
        shapes.push(Shape { width: cols, left: 1, right: 0 });
    }
    shapes
}

fn arrange_as(scan: &Scan, shape: Shape) -> Outcome {
    let (text, hint) = (scan.text, scan.hint);
    let period = shape.left + shape.width + shape.right;
    let sample = scan.filled().find(|cells| cells.len() == scan.usual)?;
    let has_gaps = scan.usual > period && pieces(scan, sample)[0] == period;
    let indent = scan.column(sample, scan.marks(sample)[0]);

    let (mut rows, mut marks) = (Vec::new(), Vec::new());
    for cells in scan.filled() {
        let mut row = scan.marks(cells);
        if row.len() == period + 1
            && has_carriage_control(scan, cells)
            && scan.column(cells, row[1]) == indent
        {
            row = &row[1..];
        } else if !(cells.unit as usize).is_multiple_of(period)
            || (has_gaps && pieces(scan, cells).iter().any(|&piece| piece != period))
        {
            continue;
        }
        let is_uniform = is_uniform(row);
        // Dashes on both sides of a heading, or a rule as wide as two boards.
        if (is_uniform && row.len() > scan.usual) || is_tens_of_ruler(scan, cells) {
            continue;
        }
        let is_spare = is_uniform && (cells.has_words() || is_rule(scan, row[0]));
        rows.push(Row {
            line: cells.line(),
            across: (row.len() / period) as u32,
            is_uniform,
            is_spare,
        });
        marks.push(row);
    }
    if rows.len() < hint.least().rows {
        return None;
    }
    let build = |cut: &Cut, bands: usize| {
        let size = Size::new(cut.height, shape.width);
        let mut lattice = Lattice::stacked(size, Vec::new());
        for &top in cut.tops.iter().take(bands) {
            lattice.bands.push(rows[top].across as usize);
            for board in 0..rows[top].across as usize {
                for row in &marks[top..top + cut.height] {
                    lattice
                        .marks
                        .extend_from_slice(&row[board * period + shape.left..][..shape.width]);
                }
            }
        }
        lattice
    };
    let runs = Runs::new(text, &rows);
    if !has_gaps && scan.usual > period && runs.usual_length() == scan.usual {
        // One large square, and not boards side by side.
        return arrange_as(scan, Shape { width: scan.usual, ..shape });
    }
    let fail = |refusal| {
        Some(Err(Failure { refusal, variety: variety(marks.iter().copied()), rows: rows.len() }))
    };
    let cuts = match runs.cuts(shape.width, hint) {
        Ok(cuts) => cuts,
        Err(_)
            if runs.usual_length() < hint.least().rows && rows.iter().all(|row| row.is_uniform) =>
        {
            return None;
        }
        Err(misfit) => return fail(damage::behind(scan, &rows, &misfit, period)),
    };
    let cut = hint.likeliest(&cuts, build);
    if shape.left > 0 && cut.height != hint.size.rows {
        return None;
    }
    let unfinished = match damage::beside(scan, &rows, cut, period) {
        Ok(unfinished) => unfinished,
        Err(refusal) => return fail(refusal),
    };
    let mut lattice = build(cut, usize::MAX);
    lattice.remarks.extend(unfinished.map(|line| Remark::CutShort { line: text.number(line) }));
    if cuts.iter().any(|other| other.tops[0] != cut.tops[0]) || shape.left > shape.right {
        lattice.remarks.push(Remark::Margin { corner: text.place(lattice.marks[0].position()) });
    }
    Some(Ok(lattice))
}

/// The lengths into which wider gaps divide a line's cells.
pub fn pieces(scan: &Scan, cells: &Cells) -> Vec<usize> {
    let marks = scan.marks(cells);
    let widths: Vec<usize> = scan.alphabet.symbols().map(|symbol| symbol.chars().count()).collect();
    if widths.iter().any(|&width| width != widths[0]) {
        return vec![cells.unit as usize; cells.len() / cells.unit as usize];
    }
    let gap = |left: &Mark, right: &Mark| right.position() - left.position();
    let pitch = marks.windows(2).map(|pair| gap(&pair[0], &pair[1])).min().unwrap_or(0);
    marks.chunk_by(|left, right| gap(left, right) == pitch).map(<[Mark]>::len).collect()
}

/// Whether the line begins with a digit that old printers took for an order to skip.
fn has_carriage_control(scan: &Scan, cells: &Cells) -> bool {
    let marks = scan.marks(cells);
    let after =
        |mark: &Mark| scan.text.line(cells.line()).as_bytes().get(scan.column(cells, *mark) + 1);
    // In `0,0,1` the first digit has a separator like the next, so it is a cell.
    let is_cell = || {
        let first = after(&marks[0]);
        first.is_some_and(u8::is_ascii_punctuation) && first == marks.get(1).and_then(after)
    };
    scan.alphabet.is_digits() && scan.column(cells, marks[0]) == 0 && !is_cell()
}

/// Whether the line is the 0s and 1s above a ruler's last digits.
pub fn is_tens_of_ruler(scan: &Scan, cells: &Cells) -> bool {
    let (tens, below) = (scan.text.line(cells.line()), cells.line() + 1);
    let ends_first_ten = |units: &str| {
        let at = tens.find('1').filter(|&at| !tens[at..].contains('0'));
        at.and_then(|at| units.split_at_checked(at)).is_some_and(|(before, after)| {
            before.trim_end().ends_with('9') && after.starts_with('0')
        })
    };
    scan.alphabet.is_digits() && below < scan.text.len() && ends_first_ten(scan.text.line(below))
}

fn symbol<'a>(scan: &'a Scan, mark: Mark) -> &'a str {
    scan.alphabet.symbols().nth(usize::from(mark.ink() == Ink::Figure)).unwrap_or("")
}

fn is_frame(scan: &Scan, mark: Mark) -> bool {
    mark.ink() != Ink::Unset && symbol(scan, mark).starts_with(['#', '*', '@', 'X', '█', '|'])
}

/// Whether a line of this symbol alone may be a rule.
pub fn is_rule(scan: &Scan, mark: Mark) -> bool {
    symbol(scan, mark).starts_with(['-', '_', '=', '~', '*', '#', '+', '─', '━', '═'])
        || (mark.is_figure() && is_frame(scan, mark))
}
