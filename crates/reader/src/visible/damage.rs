//! Finds the lines that are nearly rows. To pass over one could make a wrong board right.

use std::collections::BTreeMap;

use super::is_filler;
use super::rows::{is_tens_of_ruler, pieces};
use super::scan::{Cells, Scan};
use crate::Refusal;
use crate::cut::{Cut, Misfit, Row};
use crate::lattice::is_uniform;
use crate::text::is_junk;

/// Why a run of rows is not a whole number of boards.
pub fn behind(scan: &Scan, rows: &[Row], misfit: &Misfit, width: usize) -> Refusal {
    let (first, last) = (rows[misfit.run.start].line, rows[misfit.run.end - 1].line);
    let suspects = suspects(scan, rows, width, 3);
    let repeats = repeats(scan, &suspects);
    let culprit = suspects
        .iter()
        .filter(|cells| (first.saturating_sub(2)..=last + 2).contains(&cells.line()))
        .min_by_key(|cells| (repeats[scan.text.line(cells.line())] > 2, cells.line() < first));
    match culprit
        .or(suspects.iter().find(|cells| is_mixed(scan, cells) && cells.line() > rows[0].line))
    {
        Some(cells) => describe(scan, cells, width),
        None => Refusal::UnevenRows {
            line: scan.text.number(first),
            found: misfit.run.len(),
            expected: misfit.height,
        },
    }
}

/// Refuses whole boards that have a damaged row in or beside them. Otherwise, gives the line at
/// which an unfinished board begins, if the output stops inside one.
pub fn beside(
    scan: &Scan,
    rows: &[Row],
    cut: &Cut,
    width: usize,
) -> Result<Option<usize>, Refusal> {
    let text = scan.text;
    let suspects = suspects(scan, rows, width, 2);
    let repeats = repeats(scan, &suspects);
    let mut unfinished = cut.unfinished.map(|top| rows[top].line);
    let is_short = cut.height < scan.hint.size.rows && width == scan.hint.size.cols;
    for (index, cells) in suspects.iter().enumerate() {
        let line = cells.line();
        let is_last = line > rows[rows.len() - 1].line && index + 1 == suspects.len();
        let has_stopped = text.crash.is_some() || (text.is_unfinished && line + 1 == text.len());
        if is_last
            && has_stopped
            && (cells.symbols as usize) < width
            && strays(scan, cells).is_empty()
        {
            unfinished.get_or_insert(line);
            continue;
        }
        let band = cut.tops.partition_point(|&top| rows[top].line < line).checked_sub(1);
        let is_inside = band.is_some_and(|band| line < rows[cut.tops[band] + cut.height - 1].line);
        let touches = |line| rows.binary_search_by_key(&line, |row| row.line).is_ok();
        let is_beside = touches(line + 1) || touches(line.wrapping_sub(1));
        let is_block = suspects.get(index + 3).is_some_and(|below| below.line() == line + 3);
        let is_ornament = repeats[text.line(line)] + 1 >= cut.tops.len().max(3);
        let has_strays =
            strays(scan, cells).iter().any(|stray| !stray.starts_with(char::is_numeric));
        // A ruler, a list of cells, or a time.
        let is_numbers = scan.alphabet.is_digits()
            && (text.line(line).contains('.')
                || text.line(line).matches(|c| matches!(c, '2'..='9')).count() > 2);
        let is_in_last = is_beside && unfinished.is_some_and(|top| line + 1 >= top);
        let is_odd = (is_mixed(scan, cells) || has_strays || is_block || is_in_last) && !is_numbers;
        let is_banner = band.is_none() && !is_beside;
        if (is_short && is_beside && cells.others == 0)
            || (!is_ornament && !is_banner && (is_inside || is_odd))
        {
            return Err(describe(scan, cells, width));
        }
    }
    Ok(unfinished)
}

/// The lines that are no rows, but hold mostly symbols: at least one `part` of a row's.
fn suspects<'a>(scan: &'a Scan, rows: &[Row], width: usize, part: usize) -> Vec<&'a Cells> {
    let mut rows = rows.iter().map(|row| row.line).peekable();
    let is_near = |cells: &&Cells| {
        let symbols = cells.symbols as usize;
        let is_row_with_words = cells.len() + 2 >= width.max(8) && is_mixed(scan, cells);
        // A bare number in a heading is not a short row.
        let is_number = scan.alphabet.is_digits() && scan.text.line(cells.line()).trim().len() <= 3;
        symbols * part >= width
            && !is_number
            && !is_tens_of_ruler(scan, cells)
            && (cells.symbols > cells.others && !cells.has_words() || is_row_with_words)
    };
    scan.lines
        .iter()
        .filter(|cells| rows.next_if_eq(&cells.line()).is_none())
        .filter(is_near)
        .collect()
}

fn repeats<'a>(scan: &Scan<'a>, suspects: &[&Cells]) -> BTreeMap<&'a str, usize> {
    let mut repeats = BTreeMap::new();
    suspects
        .iter()
        .for_each(|cells| *repeats.entry(scan.text.line(cells.line())).or_insert(0) += 1);
    repeats
}

fn is_mixed(scan: &Scan, cells: &Cells) -> bool {
    let body = scan.text.body(cells.line()).1;
    let has_both = || scan.alphabet.symbols().filter(|symbol| body.contains(symbol)).count() == 2;
    if cells.others == 0 || cells.has_words() { !is_uniform(scan.marks(cells)) } else { has_both() }
}

fn describe(scan: &Scan, cells: &Cells, width: usize) -> Refusal {
    let line = scan.text.number(cells.line());
    let body = scan.text.body(cells.line()).1;
    let mut others = strays(scan, cells);
    if others.is_empty() && (cells.symbols as usize) < width {
        others = strangers(scan, body);
        // What the rows have too is their frame.
        let sample = scan.filled().find(|cells| cells.len() == scan.usual);
        others.retain(|other| {
            !sample.is_some_and(|row| scan.text.line(row.line()).contains(other.as_str()))
        });
        others.retain(|_| !cells.has_words());
    }
    let is_numeric = scan.alphabet.ground.starts_with(|c: char| c.is_ascii_digit());
    if is_numeric && others.iter().any(|other| other.starts_with('*')) {
        Refusal::Overflow { line }
    } else if others.iter().any(|other| other.contains(is_junk)) {
        Refusal::Garbled { line }
    } else if !others.is_empty() {
        let usual = scan.alphabet.symbols().map(str::to_owned).collect();
        Refusal::ThirdSymbol { line, usual, others }
    } else {
        let is_across = scan.usual > width && cells.len() > width + 2;
        let odd = is_across.then(|| pieces(scan, cells).into_iter().find(|&piece| piece != width));
        match odd.flatten() {
            Some(found) if found < cells.len() => {
                Refusal::RaggedRow { line, found, expected: width }
            }
            _ => {
                let found = if cells.len() > 0 { cells.len() } else { cells.symbols as usize };
                let expected = if is_across {
                    found.div_ceil(width).min(scan.usual / width) * width
                } else {
                    width
                };
                Refusal::RaggedRow { line, found, expected }
            }
        }
    }
}

/// What stands between the line's first and last symbols, and is neither a symbol nor a filler.
fn strays(scan: &Scan, cells: &Cells) -> Vec<String> {
    if cells.others == 0 || cells.has_words() {
        return Vec::new();
    }
    let body = scan.text.body(cells.line()).1;
    let from = scan.alphabet.symbols().filter_map(|symbol| body.find(symbol)).min();
    let to = scan.alphabet.symbols().filter_map(|symbol| body.rfind(symbol)).max();
    strangers(scan, &body[from.unwrap_or(0)..to.unwrap_or(0)])
}

/// The first few words of `text` that are not symbols.
fn strangers(scan: &Scan, text: &str) -> Vec<String> {
    let alphabet = scan.alphabet;
    let words = text.split(|c| is_filler(c) || alphabet.joint.starts_with(c));
    let pieces = words.flat_map(|word| word.split(&alphabet.ground));
    let pieces = pieces.flat_map(|piece| piece.split(alphabet.figure.as_deref().unwrap_or("\n")));
    let mut strangers = Vec::new();
    for piece in pieces.filter(|piece| !piece.is_empty()).take(100) {
        let piece: String = crate::census::root(piece).chars().take(12).collect();
        if strangers.len() < 4 && !piece.is_empty() && !strangers.contains(&piece) {
            strangers.push(piece);
        }
    }
    strangers
}
