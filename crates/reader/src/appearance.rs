//! How an output looks, for comparing it with the format that a handout asks for.

/// The layout of the boards that were read. Lines are counted from 1.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Appearance {
    /// What an organism is printed as, if the boards hold one.
    pub alive: Option<String>,
    /// What an empty cell is printed as, if the boards hold one.
    pub dead: Option<String>,
    /// Whether cells are printed as colors, or organisms as their ages, and not as two symbols.
    pub has_no_symbols: bool,
    /// How the rows lie in the lines.
    pub lines: Lines,
    /// The first row.
    pub line: usize,
    /// The first line that seems to be left over from debugging.
    pub debug_line: Option<usize>,
}

/// How the rows of the boards lie in the lines of the file.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Lines {
    /// Each row has a line, which it may share with the same row of other boards.
    #[default]
    RowPerLine,
    /// Each cell has a line.
    CellPerLine,
    /// A row takes several lines.
    Wrapped,
    /// A line holds several rows.
    RunTogether,
}
