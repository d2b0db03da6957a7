//! A case's start as lines to paste into a program, and the words that set the task.

mod task;

use lifeteach_assignment::Case;
use lifeteach_reference::Cell;

pub use self::task::{input_layout, output_layout, program_commands, task};
use crate::words::{count, printable};

/// A language in which a start can be written.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Language {
    /// Fortran, in free or fixed form.
    Fortran,
    /// C and C++.
    C,
    /// Java.
    Java,
    /// Python.
    Python,
}

impl Language {
    /// In the order in which they are offered.
    pub const ALL: [Self; 4] = [Self::Fortran, Self::C, Self::Java, Self::Python];

    /// Its name for people.
    pub fn name(self) -> &'static str {
        match self {
            Self::Fortran => "Fortran",
            Self::C => "C",
            Self::Java => "Java",
            Self::Python => "Python",
        }
    }
}

/// Statements that put the organisms of `case` on an empty board, below a comment that says how.
pub fn lines(case: &Case, language: Language) -> String {
    let (comment, counting) = match language {
        Language::Fortran => ("!", "from 1"),
        Language::C | Language::Java => ("//", "from 0"),
        Language::Python => ("#", "from 0"),
    };
    let statement = |Cell { row, col }| match language {
        // Six blanks make it a statement in fixed form too.
        Language::Fortran => format!("      board({row}, {col}) = 1\n"),
        Language::C | Language::Java => format!("board[{}][{}] = 1;\n", row - 1, col - 1),
        Language::Python => format!("board[{}][{}] = 1\n", row - 1, col - 1),
    };
    // Java reads a backslash as an escape even in a comment.
    let title = printable(&case.title).replace('\\', "/");
    let (size, organisms) = (case.size(), count(case.start.population(), "organism"));
    let mut text = format!(
        "{comment} {title}: {organisms} on a {size} board.\n\
         {comment} Empty the board first, and change `board` to the name of your array.\n\
         {comment} The row comes first, and rows and columns count {counting}.\n"
    );
    text.extend(case.start.organisms().map(statement));
    text
}
