//! Signs that a file which reads as a pattern is really a whole board in a course's own format.

use lifeteach_reference::{Board, Cell, Size};

use super::text::{Line, lines, pair};

/// What to do about any of them, and about a file that is no pattern at all.
pub(super) const USE_START: &str = "To load a whole board with its size and position, name the \
    file with `start` in an assignment file, and describe its layout in [input].";

/// How a file may have been misread.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Doubt {
    file: String,
    sign: Sign,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Sign {
    /// A list of pairs whose first bounds all the others, as a size would.
    SizeAsOrganism(i64, i64),
    /// A picture, in which the first organism stands at `first`.
    Picture { size: Size, first: Cell, has_margin: bool },
}

impl Doubt {
    /// The doubt about a file that was read as a pattern of size `own`.
    pub fn about(file: &str, bytes: &[u8], own: Size) -> Option<Self> {
        let (text, ..) = encoding_rs::UTF_8.decode(bytes);
        if lines(&text).any(|line| line.after("#Life").or(line.after("#P")).is_some()) {
            return None;
        }
        let sign = size_as_organism(&text).or_else(|| picture(&text, own))?;
        Some(Self { file: file.to_owned(), sign })
    }

    /// The warning, given the board that the pattern was put on, if it fits one.
    pub fn warning(&self, placed: Option<&Board>) -> Option<String> {
        let file = &self.file;
        match self.sign {
            Sign::SizeAsOrganism(one, other) => Some(format!(
                "{file} was read as Life 1.06, so its first pair, `{one} {other}`, is an organism. \
                 It may be the size of the board. {USE_START}"
            )),
            Sign::Picture { size, first, has_margin } => {
                let board = placed?;
                let moved = board.organisms().next().filter(|&cell| cell != first)?;
                (size == board.size() || has_margin).then(|| {
                    format!(
                        "{file} looks like a whole {size} board, but a pattern is centered, so the \
                         organism at {first} was moved to {moved}. {USE_START}"
                    )
                })
            }
        }
    }
}

fn size_as_organism(text: &str) -> Option<Sign> {
    let mut pairs =
        lines(text).filter(|line| line.is_data()).map(|line| pair(line.text)).peekable();
    let (one, other) = pairs.next()??;
    pairs.peek()?;
    let is_within = |a: i64, b: i64| (0..=one).contains(&a) && (0..=other).contains(&b);
    let bounds_all =
        pairs.all(|pair| pair.is_some_and(|(a, b)| is_within(a, b) || is_within(b, a)));
    bounds_all.then_some(Sign::SizeAsOrganism(one, other))
}

fn picture(text: &str, own: Size) -> Option<Sign> {
    let (mut size, mut first) = (Size::new(0, 0), None);
    for line in lines(text).filter(|line| line.is_data()) {
        let cells = || line.text.chars().filter(|c| !c.is_whitespace());
        if !cells().all(|c| ".Oo*Xx".contains(c)) {
            return None;
        }
        size = Size::new(size.rows + 1, size.cols.max(cells().count()));
        first = first.or_else(|| Some(Cell::new(size.rows, cells().position(|c| c != '.')? + 1)));
    }
    // A `!` comment marks a real `.cells` file, and a row or two of padding is common in those too.
    let is_cells_file = lines(text).any(|line: Line| line.text.starts_with('!'));
    let has_margin = !is_cells_file && (size.rows > own.rows + 2 || size.cols > own.cols + 2);
    Some(Sign::Picture { size, first: first?, has_margin })
}
