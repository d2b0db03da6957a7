//! The two symbols of a grid: a row read by them, and which is the organism where no one says.

use super::text::{Fault, is_separator};
use crate::Input;

/// Symbols that always mean an empty cell beside another.
const EMPTY: &str = ".·_-□⬜0";

/// The other customary symbols. Of two, the later is the organism: `O` beside `.`, but `X`
/// beside `O`, and `T` beside `F`.
const FULLER: &str = "○░dfbo+atlx*#@1●■█⬛";

/// A line with this many different characters that are no cells is words, not a mistyped row.
const STRANGE_IN_PROSE: usize = 3;

/// How the rows of a grid are written.
pub(super) struct Symbols {
    alive: String,
    dead: String,
    between: String,
    /// Whether a blank is a cell. If not, blanks are dropped from rows and from the symbols.
    pub has_blank_cell: bool,
    ignores_case: bool,
}

impl Symbols {
    pub fn of(input: &Input) -> Self {
        let mut symbols = Self {
            alive: String::new(),
            dead: String::new(),
            between: String::new(),
            has_blank_cell: input.alive.trim().is_empty() || input.dead.trim().is_empty(),
            ignores_case: input.alive.to_lowercase() != input.dead.to_lowercase(),
        };
        symbols.alive = symbols.normalized(&input.alive);
        symbols.dead = symbols.normalized(&input.dead);
        symbols.between = symbols.normalized(&input.between);
        symbols
    }

    /// Whether each cell of `line` is alive, or else the first character that is no cell.
    pub fn row(&self, line: &str) -> Result<Vec<bool>, char> {
        let normalized = self.normalized(line);
        let mut choices = [(&self.alive, true), (&self.dead, false)];
        // One symbol may begin with the other, so the longer is tried first.
        choices.rotate_left(usize::from(self.dead.len() > self.alive.len()));
        let (mut rest, mut cells) = (normalized.as_str(), Vec::new());
        while let Some(next) = rest.chars().next() {
            if let Some((symbol, alive)) =
                choices.iter().find(|(symbol, _)| rest.starts_with(*symbol))
            {
                cells.push(*alive);
                rest = &rest[symbol.len()..];
                rest = rest.strip_prefix(&self.between).unwrap_or(rest);
            } else if is_separator(next) {
                rest = &rest[next.len_utf8()..];
            } else {
                let as_written = line.chars().find(|c| c.to_lowercase().eq([next]));
                return Err(as_written.unwrap_or(next));
            }
        }
        Ok(cells)
    }

    /// Whether `line` is a title or a comment, and not a row with a slip in it.
    pub fn is_prose(&self, line: &str) -> bool {
        let is_cell = |c: char| self.alive.contains(c) || self.dead.contains(c);
        if line.starts_with(|c| "!#/".contains(c) && !is_cell(c)) {
            return true;
        }
        let is_strange = |c: char| !is_cell(c) && !self.between.contains(c) && !is_separator(c);
        let normalized = self.normalized(line);
        let mostly_cells =
            normalized.matches(is_cell).count() >= normalized.matches(is_strange).count();
        // As in `n/a,1,0`, from a spreadsheet.
        let fields = || line.split(is_separator).filter(|field| !field.is_empty());
        let one_bad_field =
            fields().count() > 2 && fields().filter(|field| self.row(field).is_err()).count() == 1;
        distinct(&normalized, is_strange) >= STRANGE_IN_PROSE && !mostly_cells && !one_bad_field
    }

    /// Whether the cells are numbers that stand apart, so that line ends between them are free.
    pub fn are_numbers(input: &Input) -> bool {
        let is_number = |symbol: &str| symbol.chars().all(|c| c.is_ascii_digit() || c == ' ');
        is_number(&input.alive) && is_number(&input.dead) && !input.between.is_empty()
    }

    fn normalized(&self, text: &str) -> String {
        let kept: String =
            text.chars().filter(|c| self.has_blank_cell || !c.is_whitespace()).collect();
        if self.ignores_case { kept.to_lowercase() } else { kept }
    }
}

/// How many different characters of `text` count, up to [`STRANGE_IN_PROSE`] and one more.
fn distinct(text: &str, counts: impl Fn(char) -> bool) -> usize {
    let mut seen = Vec::new();
    for c in text.chars().filter(|&c| !is_separator(c) && counts(c)) {
        if seen.len() <= STRANGE_IN_PROSE && !seen.contains(&c) {
            seen.push(c);
        }
    }
    seen.len()
}

/// Whether `line` has one or two symbols and nothing else.
pub(super) fn could_be_row(line: &str) -> bool {
    matches!(distinct(line, |_| true), 1 | 2)
}

/// The layout of a plain grid: its two commonest symbols, with the customary one as the organism.
pub(super) fn customary(text: &str) -> Result<Input, Fault> {
    let lowered = text.to_lowercase();
    let rows = || lowered.lines().filter(|line| could_be_row(line));
    // Lists of plain numbers share their sorting code in the page's module, where a map would not.
    let marks = rows().flat_map(str::chars).filter(|&c| !is_separator(c));
    let mut codes: Vec<usize> = marks.map(|symbol| symbol as usize).collect();
    codes.sort_unstable();
    let mut alike: Vec<&[usize]> = codes.chunk_by(usize::eq).collect();
    alike.sort_by_cached_key(|codes| u32::MAX - codes.len() as u32);
    let symbols: Vec<char> = alike.iter().filter_map(|it| char::from_u32(it[0] as u32)).collect();
    let fullness = |symbol: char| EMPTY.chars().chain(FULLER.chars()).position(|c| c == symbol);
    let (alive, dead) = match symbols[..] {
        [] => ('X', '.'),
        [only] if EMPTY.contains(only) => ('X', only),
        [only] if rows().any(|row| row.trim_end().contains(' ')) => (only, ' '),
        [only] => (only, '.'),
        [one, other, ..] => match (fullness(one), fullness(other)) {
            (Some(first), Some(second)) if first > second => (one, other),
            (Some(_), Some(_)) => (other, one),
            _ if EMPTY.contains(other) => (one, other),
            _ if EMPTY.contains(one) => (other, one),
            _ => {
                let message = format!("either `{one}` or `{other}` could be the organism");
                return Err(Fault::at(None, message));
            }
        },
    };
    let as_written = |symbol: char| {
        text.chars().rev().find(|c| c.to_lowercase().eq([symbol])).unwrap_or(symbol).to_string()
    };
    Ok(Input { alive: as_written(alive), dead: as_written(dead), ..Input::default() })
}
