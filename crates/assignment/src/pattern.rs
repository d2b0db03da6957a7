//! A colony apart from any board.

mod doubt;
mod life;
mod named;
mod picture;
mod rle;
mod rule_line;
mod text;
mod write;

use lifeteach_reference::{Board, Border, Cell, Rule, Size};

use self::doubt::Doubt;
use crate::{Error, ReadFile, limits};

/// Organisms in the smallest box that holds them, and what their file said of rule and board.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Pattern {
    /// Row by row, counted from the corner of the box.
    organisms: Vec<Cell>,
    rule: Option<Rule>,
    home: Option<Home>,
    doubt: Option<Doubt>,
}

/// The board that a pattern's file names.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Home {
    size: Size,
    border: Border,
    /// The empty rows above the pattern and the empty columns to its left, if the file gives them.
    margins: Option<(usize, usize)>,
}

impl Pattern {
    /// The pattern with this name, or else the one in this file.
    pub fn find(name_or_file: &str, read: ReadFile) -> Result<Self, Error> {
        if let Some(known) = Self::known(name_or_file) {
            return known;
        }
        let bytes = match read(name_or_file) {
            Ok(bytes) => bytes,
            Err(_) if !name_or_file.contains(['.', '/', '\\']) => return Self::named(name_or_file),
            Err(message) => return Err(Error::new(message)),
        };
        let pattern = Self::parse(&bytes).map_err(|error| {
            let line = error.line(&bytes).map(|line| format!(", line {line}")).unwrap_or_default();
            Error::new(format!("{name_or_file}{line}: {error}"))
        })?;
        Ok(Self { doubt: Doubt::about(name_or_file, &bytes, pattern.size()), ..pattern })
    }

    /// Reads an RLE, `.cells`, Life 1.05 or Life 1.06 file. Its contents tell which it is.
    pub fn parse(bytes: &[u8]) -> Result<Self, Error> {
        if bytes.len() > limits::PATTERN_BYTES {
            let most = limits::PATTERN_BYTES >> 20;
            return Err(Error::new(format!("a pattern file may have at most {most} MB")));
        }
        let (text, ..) = encoding_rs::UTF_8.decode(bytes);
        if text.contains('\0') {
            return Err(Error::new(
                "this is not a text file. If it is compressed, unpack it first.",
            ));
        }
        if let Some(format) = unsupported_format(&text) {
            return Err(Error::new(format!(
                "this is {format} file, which lifeteach does not read. Open it in Golly, and save \
                 it as RLE."
            )));
        }
        let lines = text::lines(&text);
        life::read(lines.clone())
            .or_else(|| rle::read(lines.clone()))
            .unwrap_or_else(|| picture::read(lines))
    }

    /// The organisms of a board, without the empty rows and columns around them.
    pub fn of(board: &Board) -> Self {
        Self::cropped(board.organisms().collect())
    }

    /// A start with its rule and board, so that a file made of it runs the same way again.
    pub fn of_start(board: &Board, rule: Rule, border: Border) -> Self {
        let organisms: Vec<Cell> = board.organisms().collect();
        let home = Home { size: board.size(), border, margins: Some(margins(&organisms)) };
        Self { rule: Some(rule), home: Some(home), ..Self::cropped(organisms) }
    }

    /// The organisms, row by row. The first row and the first column are 1.
    pub fn organisms(&self) -> &[Cell] {
        &self.organisms
    }

    /// The size of the smallest box that holds it.
    pub fn size(&self) -> Size {
        let rows = self.organisms.last().map_or(0, |cell| cell.row);
        Size::new(rows, self.organisms.iter().map(|cell| cell.col).max().unwrap_or(0))
    }

    /// The rule that its file names.
    pub fn rule(&self) -> Option<Rule> {
        self.rule
    }

    /// The board that its file names.
    pub fn board(&self) -> Option<(Size, Border)> {
        self.home.map(|home| (home.size, home.border))
    }

    /// A board with the pattern in the middle, if it fits inside the border.
    pub fn centered(&self, size: Size, border: Border) -> Result<Board, Error> {
        let own = self.size();
        let ring = if border == Border::Infertile && own.rows > 0 { 2 } else { 0 };
        let needed = Size::new(own.rows + ring, own.cols + ring);
        if needed.rows > size.rows || needed.cols > size.cols {
            return Err(Error::new(too_large(own, needed, size)));
        }
        Ok(self.on_board(size, ((size.rows - own.rows) / 2, (size.cols - own.cols) / 2)))
    }

    /// Centered, unless this is the very board on which its file gives it a place.
    pub(crate) fn placed(&self, size: Size, border: Border) -> Result<Board, Error> {
        match self.home {
            Some(Home { margins: Some(margins), .. }) if self.board() == Some((size, border)) => {
                Ok(self.on_board(size, margins))
            }
            _ => self.centered(size, border),
        }
    }

    /// How its file may have been misread, given the board that it was put on, if it fits one.
    pub(crate) fn warning(&self, placed: Option<&Board>) -> Option<String> {
        self.doubt.as_ref()?.warning(placed)
    }

    fn on_board(&self, size: Size, (above, left): (usize, usize)) -> Board {
        let moved = |cell: &Cell| Cell::new(cell.row + above, cell.col + left);
        Board::with_organisms(size, self.organisms.iter().map(moved))
    }

    fn cropped(mut organisms: Vec<Cell>) -> Self {
        organisms.sort_unstable();
        organisms.dedup();
        let (above, left) = margins(&organisms);
        organisms.iter_mut().for_each(|cell| *cell = Cell::new(cell.row - above, cell.col - left));
        Self { organisms, rule: None, home: None, doubt: None }
    }
}

/// The formats of other Life programs that announce themselves in their first line.
fn unsupported_format(text: &str) -> Option<&'static str> {
    let first = text::lines(text).find(|line| !line.text.is_empty())?;
    let headings = [("[M2]", "a Macrocell"), ("#MCell", "an MCell")];
    headings.iter().find(|(heading, _)| first.after(heading).is_some()).map(|(_, name)| *name)
}

/// How many empty rows lie above the organisms, and how many empty columns to their left.
fn margins(organisms: &[Cell]) -> (usize, usize) {
    let least = |part: fn(&Cell) -> usize| organisms.iter().map(part).min().unwrap_or(1);
    (least(|cell| cell.row) - 1, least(|cell| cell.col) - 1)
}

fn too_large(own: Size, needed: Size, board: Size) -> String {
    let Size { rows, cols } = needed;
    let advice = if rows.max(cols) > limits::SIDE {
        format!("No board has more than {} a side, but `fate --unbounded` can run it", limits::SIDE)
    } else if own == needed {
        format!("It needs a size of at least {rows}x{cols}")
    } else {
        format!("With its infertile border it needs a size of at least {rows}x{cols}")
    };
    format!("the pattern is {own} and does not fit the {board} board. {advice}.")
}
