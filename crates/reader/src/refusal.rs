//! The reasons for which a file is not read.

use lifeteach_reference::Size;

/// Why no boards could be read. Lines are counted from 1.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Refusal {
    /// The file holds nothing, or only blanks.
    Empty,
    /// The file is something other than what a program printed.
    NotOutput(FileKind),
    /// The file has more bytes than its [`Limits`](crate::Limits) allow.
    TooManyBytes {
        /// How many they allow.
        limit: usize,
        /// Whether it ends in one enormous line.
        is_one_line: bool,
    },
    /// The file has more lines than its [`Limits`](crate::Limits) allow.
    TooManyLines {
        /// How many they allow.
        limit: usize,
    },
    /// The file holds more than [`MAX_BOARDS`](crate::MAX_BOARDS), or more cells than can be checked.
    TooManyBoards,
    /// The boards begin again, after a whole run.
    SecondRun {
        /// The first row of the second run.
        line: usize,
    },
    /// There is text, but nothing in it is shaped like a board.
    NoBoards,
    /// No board is drawn with the symbols that the user named.
    NoSuchSymbols(Vec<String>),
    /// The program moves the cursor to single cells.
    Animation,
    /// The boards are abbreviated.
    Shorthand {
        /// How.
        form: Shorthand,
        /// Where it first shows.
        line: usize,
    },
    /// A slip in the lines that print has made something other than a board.
    Misprinted {
        /// Where that begins.
        line: usize,
        /// The generation of the first board that is due.
        generation: usize,
        /// What it has made.
        misprint: Misprint,
    },
    /// A row is longer or shorter than the others.
    RaggedRow {
        /// The row.
        line: usize,
        /// Its cells.
        found: usize,
        /// The cells of the others.
        expected: usize,
    },
    /// A row with blanks for empty cells does not line up with the others.
    CrookedRow {
        /// The row.
        line: usize,
    },
    /// An organism stands outside the board, where empty cells are blanks.
    StrayOrganism {
        /// Its row.
        line: usize,
    },
    /// One board has a row too many, which would be a rule if the other boards had it too.
    RowOrRule {
        /// That row.
        line: usize,
        /// The rows of a board.
        expected: usize,
    },
    /// An image has more or fewer pixels than its header says.
    UnevenPixels {
        /// Where it begins.
        line: usize,
        /// Its pixels.
        found: usize,
        /// Its width times its height.
        expected: usize,
    },
    /// A block of rows is not a whole number of boards.
    UnevenRows {
        /// Its first row.
        line: usize,
        /// Its rows.
        found: usize,
        /// The rows of a board.
        expected: usize,
    },
    /// Cells that are not printed a row to a line are not a whole number of boards.
    UnevenCells {
        /// Where they begin.
        line: usize,
        /// How many there are.
        found: usize,
        /// The cells of a board.
        expected: usize,
    },
    /// Rows that are not lines, with numbers or blanks among their cells, do not make a board.
    UnlikeRows {
        /// Where they begin.
        line: usize,
        /// The size of the other boards.
        size: Size,
    },
    /// The start is drawn otherwise than the rest, and has a row or a column more or less.
    UnevenStart {
        /// Its first row.
        line: usize,
        /// Its size.
        found: Size,
        /// The size of the other boards.
        expected: Size,
    },
    /// A board holds more than two symbols.
    ThirdSymbol {
        /// The first row that does.
        line: usize,
        /// The symbols of the other rows.
        usual: Vec<String>,
        /// The others in this row.
        others: Vec<String>,
    },
    /// Cells differ only in their color, and come in more than two.
    ThirdColor {
        /// The first row with another.
        line: usize,
    },
    /// A number did not fit its field, and was printed as stars.
    Overflow {
        /// The first row with one.
        line: usize,
    },
    /// A row of numbers holds one that no program would mean for a cell.
    JunkNumber {
        /// The first row that does.
        line: usize,
        /// The number as printed.
        number: String,
    },
    /// Text stands in the place of a board, but is not drawn as the other boards are.
    NotARow {
        /// The first line of it that is not.
        line: usize,
    },
    /// The start is right, and the board after it has another size.
    Resized {
        /// Where that board begins.
        line: usize,
        /// Its size.
        found: Size,
        /// The size of the start.
        expected: Size,
    },
    /// The cells are bytes that are not text, so they cannot be told apart.
    Garbled {
        /// The first row with one.
        line: usize,
    },
    /// Empty cells are blanks, and nothing shows where a board begins and ends.
    NoEdges,
    /// The cells differ only in their color, and either could be the organism.
    EitherColor,
    /// Either symbol could be the organism.
    EitherSymbol {
        /// The symbols. The second is missing if the boards hold only one.
        symbols: Vec<String>,
    },
}

impl Refusal {
    /// The line that it is about.
    pub fn line(&self) -> Option<usize> {
        match *self {
            Self::Shorthand { line, .. }
            | Self::Misprinted { line, .. }
            | Self::RaggedRow { line, .. }
            | Self::CrookedRow { line }
            | Self::StrayOrganism { line }
            | Self::RowOrRule { line, .. }
            | Self::UnevenPixels { line, .. }
            | Self::UnevenRows { line, .. }
            | Self::UnevenCells { line, .. }
            | Self::UnlikeRows { line, .. }
            | Self::UnevenStart { line, .. }
            | Self::Resized { line, .. }
            | Self::ThirdSymbol { line, .. }
            | Self::ThirdColor { line }
            | Self::Overflow { line }
            | Self::JunkNumber { line, .. }
            | Self::NotARow { line }
            | Self::SecondRun { line }
            | Self::Garbled { line } => Some(line),
            _ => None,
        }
    }
}

/// What a slip in the lines that print makes of a board.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Misprint {
    /// One kind of cell prints nothing, or more than the other.
    UnevenSymbols {
        /// What an organism prints, blanks aside.
        organism: String,
        /// What an empty cell does.
        empty: String,
    },
    /// Each row has its organisms, and then one empty cell.
    ElseOfLoop,
    /// One kind of cell ends the line.
    LineEndAfter {
        /// Whether that is the organism.
        organism: bool,
    },
    /// The line ends after the first cell of each row, and not after the last.
    LineEndAfterFirstCell,
    /// Each line is a row as far as one more cell.
    PrintedAfterEachCell,
    /// Each line has all the rows so far.
    NeverEmptied,
    /// A board is one row.
    OneRowOfEachBoard,
    /// A row is one cell.
    OneCellOfEachRow,
}

/// A kind of file that is handed in by mistake.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FileKind {
    /// A program's source code, and its language where that shows.
    Source(Option<Language>),
    /// What a compiler or an interpreter said of a program that it could not run.
    CompilerErrors(Option<Language>),
    /// A message that a command or a file was not found.
    NotFound,
    /// A compiled Java class.
    JavaClass,
    /// A compiled program, or a part of one.
    Executable,
    /// A print job.
    PostScript,
    /// A PDF document.
    Pdf,
    /// A word processor's document.
    Word,
    /// A zip or gzip archive.
    Archive,
    /// A screenshot or a photograph.
    Picture,
    /// A PBM, PGM or PPM image with bytes for its pixels.
    RawImage,
    /// A recording of the screen.
    Video,
    /// UTF-16 text that lacks its byte-order mark.
    UnmarkedUtf16,
    /// What Fortran writes to an unformatted unit.
    Unformatted,
    /// Any other file that is not text.
    Binary,
}

/// A language that courses use.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Language {
    Fortran,
    C,
    Cpp,
    Java,
    Python,
    Matlab,
    JavaScript,
    R,
    Shell,
}

/// A way to print a board without printing each cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Shorthand {
    /// `...` in the place of the middle, as NumPy and pandas print large arrays.
    Elided,
    /// A list of rows and columns.
    Coordinates,
    /// `15*0` for fifteen zeros.
    RepeatCounts,
    /// `[I@20a4199b`, as Java prints a whole array.
    Addresses,
}
