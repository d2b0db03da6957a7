//! What tokenizing hands on: rows of marks, alike whether empty cells show or are blanks.

use std::rc::Rc;

use crate::refusal::Refusal;
use crate::remark::Remark;
use crate::symbol::is_filler;

/// What is assumed where cells are counted into rows: that lines are not rows, and that the size is
/// the assigned one.
pub const REJOINED: usize = 2;

/// What a cell is printed as.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ink {
    /// The symbol that is likelier to be the empty cell.
    Ground,
    /// The other one.
    Figure,
    /// Junk, from a print array that was never set.
    Unset,
    /// A symbol kept for the border.
    Border,
}

/// A printed cell: its ink, and its column in its line. A file may hold millions.
#[derive(Debug, Clone, Copy)]
pub struct Mark(u32);

/// The marks of a file, and the lines that they are in.
#[derive(Clone, Default)]
pub struct Marks {
    pub all: Vec<Mark>,
    /// The first mark of each stretch that is from one line, and the index of that line.
    pub lines: Vec<(u32, u32)>,
    /// The lines, in order, whose marks begin in what cleaning took for a margin. Their columns count it too.
    pub unpeeled: Vec<u32>,
}

/// The two things that cells are printed as.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Pair {
    /// A blank, where empty cells do not show.
    pub ground: String,
    pub figure: Figure,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Figure {
    /// Every cell is the same.
    Absent,
    Symbol(String),
    /// Any one digit: the age of an organism.
    Digit,
    /// Any number.
    Number,
}

/// One way to see the rows of a text.
#[derive(Clone)]
pub struct Rows {
    pub pair: Pair,
    pub marks: Rc<Marks>,
    pub rows: Vec<Row>,
    /// The marks in a row of one board.
    pub width: usize,
    /// The ways in which those marks may be cells and margin.
    pub windows: Vec<Window>,
    /// The rows of a board, where tokenizing has already had to settle that.
    pub height: Option<usize>,
    /// The lines that look like rows and are not.
    pub odd_lines: Vec<OddLine>,
    /// Cells that make no rows, with the number of their lines.
    pub faults: Vec<(Refusal, usize)>,
    pub condition: Condition,
    /// How much it takes for granted.
    pub assumptions: usize,
    pub remarks: Vec<Remark>,
    /// Whether an editor may have taken empty rows from the end of the file.
    pub is_open_ended: bool,
}

/// A row of one board, or of several side by side.
#[derive(Debug, Clone, Copy)]
pub struct Row {
    /// The indexes of its first and last lines.
    pub line: u32,
    pub last_line: u32,
    /// The index of its first mark.
    pub first: u32,
    pub across: u32,
    /// How many lines begin in it, by which readings with other symbols are compared.
    pub weight: u32,
    pub kind: RowKind,
}

/// What else a row could be, from the least doubt to the most.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum RowKind {
    /// Nothing else: it holds both symbols, or has a row number.
    Certain,
    /// It holds one symbol, which rules are seldom drawn with: `.....`.
    Uniform,
    /// It is just like a rule: `-----`.
    Rule,
    /// It is blank, but framed or padded as rows are.
    Margin,
    /// It is an empty line.
    Gap,
}

/// The marks of each row that are cells.
#[derive(Debug, Clone, Copy, Default)]
pub struct Window {
    pub left: usize,
    pub width: usize,
    /// How far it is from where a board would be expected with nothing else to go by.
    pub distance: usize,
    /// Whether it could as well lie elsewhere.
    pub is_assumed: bool,
    /// The one line with a figure outside it.
    pub stray_line: Option<usize>,
}

#[derive(Debug, Clone, Copy)]
pub struct OddLine {
    pub line: usize,
    /// Its cells, where they can be counted.
    pub cells: usize,
    /// `Certain` unless it holds one symbol and nothing else.
    pub kind: RowKind,
}

/// What has to come of a far-fetched way to see the rows before it counts at all.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Condition {
    None,
    AssignedSize,
    Start,
    AssignedSizeOrStart,
}

impl Mark {
    pub fn new(column: usize, ink: Ink) -> Self {
        Self((column as u32) << 2 | ink as u32)
    }

    /// Counted from 0.
    pub fn column(self) -> usize {
        (self.0 >> 2) as usize
    }

    pub fn ink(self) -> Ink {
        [Ink::Ground, Ink::Figure, Ink::Unset, Ink::Border][self.0 as usize & 3]
    }

    pub fn is(self, ink: Ink) -> bool {
        self.0 & 3 == ink as u32
    }
}

impl Marks {
    /// Says that the next marks are from this line, and gives the index of the first.
    pub fn begin_line(&mut self, line: usize) -> u32 {
        self.lines.push((self.all.len() as u32, line as u32));
        self.all.len() as u32
    }
}

impl Pair {
    pub fn new(ground: &str, figure: Option<&str>) -> Self {
        let figure = figure.map_or(Figure::Absent, |figure| Figure::Symbol(figure.to_owned()));
        Self { ground: ground.to_owned(), figure }
    }

    /// The figure, if it is one symbol.
    pub fn figure(&self) -> Option<&str> {
        if let Figure::Symbol(symbol) = &self.figure { Some(symbol) } else { None }
    }

    pub fn symbols(&self) -> impl Iterator<Item = &str> {
        [self.ground.as_str()].into_iter().chain(self.figure())
    }

    /// Whether `c` is neither part of a symbol nor what stands between cells.
    pub fn is_strange(&self, c: char) -> bool {
        !is_filler(c) && !self.symbols().any(|symbol| symbol.contains(c))
    }

    pub fn symbol(&self, ink: Ink) -> &str {
        match ink {
            Ink::Ground => &self.ground,
            Ink::Figure => self.figure().unwrap_or(""),
            Ink::Unset | Ink::Border => "",
        }
    }

    pub fn is_on_blanks(&self) -> bool {
        self.ground == " "
    }

    pub fn has_ages(&self) -> bool {
        matches!(self.figure, Figure::Digit | Figure::Number)
    }

    /// Whether the two symbols are equally wide, so that the spacing of a row never varies.
    pub fn has_even_symbols(&self) -> bool {
        let width = self.ground.chars().count();
        self.symbols().all(|symbol| symbol.chars().count() == width)
            && self.figure != Figure::Number
    }

    /// Whether a number in a heading could pass for cells.
    pub fn has_digits(&self) -> bool {
        self.has_ages() || self.symbols().any(|symbol| matches!(symbol.as_bytes(), [b'0'..=b'9']))
    }
}

impl Rows {
    /// Rows all of whose marks are cells, with nothing assumed.
    pub fn new(pair: &Pair, marks: Rc<Marks>, rows: Vec<Row>, width: usize) -> Self {
        Self {
            pair: pair.clone(),
            marks,
            rows,
            width,
            windows: vec![Window { width, ..Window::default() }],
            height: None,
            odd_lines: Vec::new(),
            faults: Vec::new(),
            condition: Condition::None,
            assumptions: 0,
            remarks: Vec::new(),
            is_open_ended: false,
        }
    }

    /// The marks of a row, for all the boards that it runs through.
    pub fn marks_of(&self, row: &Row) -> &[Mark] {
        &self.marks.all[row.first as usize..][..row.across as usize * self.width]
    }
}

impl Row {
    /// A row that is all of one line.
    pub fn new(line: usize, first: u32, across: usize, kind: RowKind) -> Self {
        let (line, across) = (line as u32, across as u32);
        Self { line, last_line: line, first, across, weight: 1, kind }
    }

    pub fn line(&self) -> usize {
        self.line as usize
    }
}

/// How many of these marks have this ink.
pub fn count(marks: &[Mark], ink: Ink) -> usize {
    marks.iter().map(|mark| u32::from(mark.is(ink))).sum::<u32>() as usize
}

pub fn is_uniform(marks: &[Mark]) -> bool {
    marks.first().is_none_or(|first| count(marks, first.ink()) == marks.len())
}
