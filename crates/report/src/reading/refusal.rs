//! Why a file was not read: what it looks like, and then what to do.

use lifeteach_reader::{MAX_BOARDS, Refusal, Shorthand};

use super::misprint::describe;
use super::symbol::symbol;
use super::wrong_file::wrong_file;
use crate::Note;
use crate::words::{count, list};

const ENDLESS: &str =
    "The program may be stuck in a loop: check that the loop over generations ends.";
const ROW_BY_ROW: &str =
    "Print each board one row to a line, with X for an organism and . for an empty cell.";

/// What the file looks like, and what to do about it.
pub fn refusal(refusal: &Refusal) -> Note {
    Note { message: message(refusal), line: refusal.line() }
}

fn message(refusal: &Refusal) -> String {
    let symbols =
        |symbols: &[String], conjunction| list(symbols.iter().map(|it| symbol(it)), conjunction);
    match refusal {
        Refusal::Empty => {
            "The file is empty. If the boards appeared on the screen, send them to a file, as in \
             ./a.out > life.out. If a Fortran program wrote to a unit that it never opened, such \
             as 9, they are in a file named fort.9."
                .to_owned()
        }
        Refusal::NotOutput(kind) => wrong_file(*kind),
        Refusal::TooManyBytes { limit, is_one_line: false } => {
            format!(
                "The output is too large: it is over the limit of {} MB. {ENDLESS}",
                limit >> 20
            )
        }
        Refusal::TooManyBytes { limit, is_one_line: true } => format!(
            "The output is too large: one enormous line takes it over the limit of {} MB. The \
             program may be stuck in a loop that prints and never ends the line.",
            limit >> 20
        ),
        Refusal::TooManyLines { limit } => {
            format!(
                "The output is too large: it is over the limit of {} million lines. {ENDLESS}",
                (*limit as f64 / 1e5).ceil() / 10.0
            )
        }
        Refusal::TooManyBoards => format!(
            "The output is too large: it is over the limit of {} thousand boards, or has more \
             cells than any assignment. {ENDLESS}",
            MAX_BOARDS / 1000
        ),
        Refusal::SecondRun { line } => format!(
            "The boards begin again at line {line}, so this is more than one run. Check one at a \
             time. If the program adds to the end of its file, as >> does, delete the file and run \
             it again."
        ),
        Refusal::NoBoards => format!(
            "There is no board in this file, only text or counts. {ROW_BY_ROW} If your program \
             writes its boards to another file, check that one."
        ),
        Refusal::NoSuchSymbols(named) => format!(
            "No board in this file is drawn with {}. Name the symbols that your program \
             prints, or name none.",
            symbols(named, "and")
        ),
        Refusal::Animation => {
            "This is an animation: the program moves the cursor to single cells, so the file \
             holds no whole boards. Print the boards one after another."
                .to_owned()
        }
        Refusal::Shorthand { form, line } => {
            let form = match form {
                Shorthand::Elided => {
                    "has ... in the place of some cells, as NumPy and pandas print a large array"
                }
                Shorthand::Coordinates => {
                    "begins a list of coordinates, and not a picture of the board"
                }
                Shorthand::Addresses => {
                    "shows where an array or an object lies in memory, and not what it holds. An array takes a loop to print, and an object a method that gives its symbol"
                }
                Shorthand::RepeatCounts => {
                    "has a repeat count, such as 15*0, in the place of cells"
                }
            };
            format!("Line {line} {form}. {ROW_BY_ROW}")
        }
        Refusal::Misprinted { line, generation, misprint } => {
            format!("From line {line} {}", describe(misprint, *generation))
        }
        Refusal::RaggedRow { line, found, expected } => format!(
            "Line {line} has {}, but other rows have {expected}. Check the bounds of the loop \
             that prints a row, and in Fortran the repeat count in its format. Does each cell get \
             exactly one symbol?",
            count(*found, "cell")
        ),
        Refusal::CrookedRow { line } => format!(
            "Line {line} does not line up with the other rows, and with blanks for empty cells \
             there is no telling where its cells are. Print . for an empty cell."
        ),
        Refusal::StrayOrganism { line } => format!(
            "Line {line} has an organism past the last column of the board. Check the bounds of \
             the loop that prints a row. With . for an empty cell, the edges would show."
        ),
        Refusal::RowOrRule { line, expected } => format!(
            "Line {line} was read as a row, which gives its board {} rows where the others have \
             {expected}. Check the bounds of the loop that prints the rows. If the line is meant \
             as a rule, draw it with another symbol or leave an empty line beside it.",
            expected + 1
        ),
        Refusal::UnevenPixels { line, found, expected } => format!(
            "The image at line {line} has {}, but its width times its height is {expected}. Check \
             its header, and the bounds of the loops that print it.",
            count(*found, "pixel")
        ),
        Refusal::UnevenRows { line, found: 1, expected } => format!(
            "Line {line} is a row by itself, but a board has {expected} together. Check the \
             bounds of the loop that prints the rows, and that no heading is printed inside it."
        ),
        Refusal::UnevenRows { line, found, expected } => format!(
            "From line {line} there are {found} rows, but a board has {expected}. Check the \
             bounds of the loop that prints the rows."
        ),
        Refusal::UnlikeRows { line, size } => format!(
            "From line {line} the cells do not make a board of {size}, with its rows all alike and \
             in order. Check the bounds of the loops that print. Print one row to a line."
        ),
        Refusal::UnevenCells { line, found, expected } => format!(
            "From line {line} there {} {}, but a board has {expected}. Check the bounds of the \
             loops that print, and in Fortran the repeat count in the format. Print one row to a line.",
            if *found == 1 { "is" } else { "are" },
            count(*found, "cell")
        ),
        Refusal::UnevenStart { line, found, expected } => format!(
            "The first board, at line {line}, is {found}, but the other boards are {expected}. Check the \
             bounds of the loops that print it. It is best to print all boards with the same lines \
             of code."
        ),
        Refusal::Resized { line, found, expected } => format!(
            "The start is right, and is {expected}, but the next board, at line {line}, is {found}. {} \
             If other lines print the later boards, check the bounds of their loops too.",
            match *found == expected.transposed() {
                true =>
                    "So rows and columns are exchanged. Where the new board is built, is the outer \
                         loop over the rows?",
                false =>
                    "Where the new board is made and filled, are the numbers of rows and of columns \
                          each in their place?",
            }
        ),
        Refusal::ThirdSymbol { line, usual, others } => format!(
            "Line {line} has {} in a board that is otherwise drawn with {}. Print one symbol for \
             an organism and one for an empty cell, and check that every cell is set to one of \
             them.",
            symbols(others, "and"),
            symbols(usual, "and")
        ),
        Refusal::ThirdColor { line } => format!(
            "The cells differ only in their color, and line {line} has a third color. Print X for \
             an organism and . for an empty cell."
        ),
        Refusal::Overflow { line } => format!(
            "Line {line} has stars where a number should be. Fortran prints them when a value is \
             too large for its field, so that cell was probably never set. Set the whole array to \
             0 first, border included."
        ),
        Refusal::JunkNumber { line, number } => format!(
            "Line {line} has {number} where a cell should be, which looks like whatever was left \
             in memory. Is every element of every array set to 0 first, border included? And do the \
             loops that print stay inside the array?"
        ),
        Refusal::NotARow { line } => format!(
            "Line {line} stands where a row of a board should be, but is not drawn as the other \
             boards are. Is every cell set to one of the same two symbols before it is printed?"
        ),
        Refusal::Garbled { line } => format!(
            "Line {line} has bytes that are not text where cells should be. Is every element of \
             the character array set to . or X before it is printed, the empty cells too? Numbers \
             printed with an A format look like this as well, and so do symbols that were lost in \
             saving the file."
        ),
        Refusal::NoEdges => "Empty cells are printed as blanks, and nothing shows where a board \
             begins and ends. Print . for an empty cell."
            .to_owned(),
        Refusal::EitherColor => "The cells differ only in their color, and either could be the \
             organism, since no board is known to be the start. Print X for an organism and . for \
             an empty cell."
            .to_owned(),
        Refusal::EitherSymbol { symbols: both } => {
            let reading = match both.as_slice() {
                [only] => format!(
                    "Every cell is {}, which could be an organism or an empty cell",
                    symbol(only)
                ),
                _ => format!(
                    "Either {} could be the organism, since no board is known to be the start",
                    symbols(both, "or")
                ),
            };
            format!("{reading}. Say which, or print X for an organism and . for an empty cell.")
        }
    }
}
