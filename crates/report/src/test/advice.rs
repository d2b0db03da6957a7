//! What a compile error or a crash means for a Life program.

use lifeteach_assignment::Case;
use lifeteach_reference::Border;

use super::failure::{Failure, Status};

/// Phrases of an error message, in lower case, and what they mean. The first that fits is used.
type Meanings = [(&'static [&'static str], &'static str)];

const COMPILE_ERRORS: &Meanings = &[
    (
        &["has no implicit type", "undeclared", "not declared", "cannot find symbol"],
        "This line uses a name that is not declared. Check its spelling. If it is a new variable, \
         such as a loop's counter or the sum of the neighbors, declare it with the others.",
    ),
    (
        &["line truncated"],
        "The line is longer than Fortran allows, as a sum of eight neighbors often is. End a part \
         of it with & and go on in the next line.",
    ),
    (
        &["expecting end", "end do statement expected", "end if statement expected", "end of file"],
        "A DO or an IF was opened and not closed, or they close in the wrong order. Indent the \
         loops over rows and columns, and match each to its END, from the inside out.",
    ),
    (
        &["at end of input", "reached end of file", "was never closed", "unmatched"],
        "A bracket was opened and not closed, or closed once too often. The fault may lie far \
         above this line: indent the loops over rows and columns, and match their brackets.",
    ),
    (
        &["rank mismatch", "incompatible ranks", "different shape", "subscripted value"],
        "The subscripts do not fit the array as it was declared. A board has two, a row and a \
         column, and arrays that are copied whole must be of one size.",
    ),
    (
        &["operands of logical operator"],
        "Each side of .AND. and .OR. has to be a whole test. A number alone is none, so name the \
         variable again, as in k == 5 .OR. k == 7.",
    ),
    (
        &["cannot convert", "operands of", "incompatible types", "requires a scalar logical"],
        "The line mixes kinds of value. A board of numbers can be added up but holds no letters, \
         and a board of letters or of true and false has to be tested cell by cell.",
    ),
    (
        &["indentationerror", "taberror"],
        "The indent of this line matches no block around it. Lines of one loop or test have to \
         begin in the same column, with blanks and not tabs.",
    ),
    (
        &["expected ';'", "expected ‘;’", "';' expected", "expected ‘,’ or ‘;’"],
        "A semicolon is missing, at the end of this line or of the one before.",
    ),
    (
        &["reference to `main'"],
        "The file has no main program. Is it the right file, and has it been saved?",
    ),
    (
        &["undefined reference"],
        "The program uses a function that it does not define. Check the spelling of its name. In \
         Fortran, an array that was not declared is taken for a function too.",
    ),
    (
        &["should be declared in a file named"],
        "A public class has to be in a file of its own name. Rename one of the two.",
    ),
];

const OTHER_COMPILE_ERROR: &str = "The program has not run, so this says nothing about its boards. \
    Look at the line that is named and the one before it. Mend the first error alone, since later \
    ones often follow from it.";

const OFF_THE_ARRAY: &[&str] = &[
    "bound of",
    "outside of expected range",
    "out of bounds",
    "outofbounds",
    "indexerror",
    "out_of_range",
    "buffer-overflow",
    "buffer-underflow",
    "< this->size()",
];

const BOTH_SIDES_OF_AND: &str = " Fortran may work out both sides of .AND., so a test of the edge \
    protects a subscript only from an IF of its own, around this one.";

const END_OF_INPUT: &[&str] = &["end of file", "eoferror", "nosuchelementexception"];

const NO_FILE: &[&str] = &["cannot open file", "filenotfound", "nosuchfile"];

const FILES_IN_SCRATCH: &str = "The program could not open a file. It runs in a scratch folder, \
    which has only the files beside the source whose names the source gives in quotes.";

const NO_FILE_NAME: &str = " Does it ask for the name of a file? Unless the assignment says \
    otherwise, the start itself comes on standard input, as `lifeteach start --as input` prints it.";

const NO_ADDRESS: &str = "scanf has to be given the address of each variable that it reads into. \
    Does each number or character have an & before it, and does each cell lie in the array?";

const CRASHES: &Meanings = &[
    (
        &["bad integer", "bad value during", "invalid literal", "inputmismatch", "numberformat"],
        "The program tried to read a number where its input has something else. Compare the order \
         of its reads with the start as the assignment writes it: `lifeteach start --as input`.",
    ),
    (
        &["bound mismatch"],
        "Two arrays of different sizes meet on this line. The board and the work array have to be \
         declared alike.",
    ),
    (
        &["loop variable has been modified"],
        "The counter of a loop was changed inside it, perhaps by a subroutine that uses the same \
         variable. Give each loop over rows, columns or generations its own.",
    ),
    (
        &["nameerror", "unboundlocalerror"],
        "This line uses a name that has no value yet. Check its spelling, and that the line which \
         sets it, such as the one that starts the sum at 0, comes first.",
    ),
    (
        &["nonetype"],
        "A value here is None. A function that makes the next board has to end by returning it.",
    ),
    (
        &["typeerror"],
        "The line mixes kinds of value, such as a row with a cell or a letter with a number. A \
         cell takes two subscripts, and only numbers can be added up.",
    ),
    (
        &["recursionerror", "stackoverflow", "stack-overflow"],
        "The program ran out of stack. Either a function calls itself without end, or an array \
         inside a function is far larger than the board.",
    ),
    (
        &["sigfpe", "fpe", "by zero"],
        "The program divided by zero. In Life that is usually a remainder by a number of rows or \
         columns that has not been set or read yet.",
    ),
    (
        &["segv", "sigbus", "use-after", "double-free", "nullpointer"],
        "The program used memory that is not its own. The usual causes are a subscript past the \
         edge of the board, and an array that was never allocated or was already freed.",
    ),
];

/// What a failed build means.
pub fn on_compile_error(failure: &Failure) -> String {
    if failure.status == Status::Stopped {
        return "The build was stopped, because it ran, printed or took memory without end."
            .to_owned();
    }
    meaning(COMPILE_ERRORS, &said(failure)).unwrap_or(OTHER_COMPILE_ERROR).to_owned()
}

/// What a crash means, if it is of a known kind.
pub fn on_crash(failure: &Failure, case: &Case, reads_start: bool) -> Option<String> {
    let said = said(failure);
    let mentions = |phrases: &[&str]| phrases.iter().any(|phrase| said.contains(phrase));
    let code = failure.place.as_ref().map(|place| place.code.to_lowercase()).unwrap_or_default();
    if mentions(OFF_THE_ARRAY) {
        Some(off_the_array(case) + if code.contains(".and.") { BOTH_SIDES_OF_AND } else { "" })
    } else if mentions(NO_FILE) {
        Some(FILES_IN_SCRATCH.to_owned() + if reads_start { NO_FILE_NAME } else { "" })
    } else if mentions(&["segv"]) && code.contains("scanf") {
        Some(NO_ADDRESS.to_owned())
    } else if mentions(END_OF_INPUT) {
        Some(end_of_input(reads_start).to_owned())
    } else {
        meaning(CRASHES, &said).map(str::to_owned)
    }
}

/// The message in lower case, or the signal where there is none.
fn said(failure: &Failure) -> String {
    let signal = if let Status::Signal(name) = failure.status { name } else { "" };
    failure.message.as_deref().unwrap_or(signal).to_lowercase()
}

fn meaning(meanings: &Meanings, said: &str) -> Option<&'static str> {
    let fits = |phrases: &[&str]| phrases.iter().any(|phrase| said.contains(phrase));
    meanings.iter().find(|(phrases, _)| fits(phrases)).map(|(_, meaning)| *meaning)
}

fn off_the_array(case: &Case) -> String {
    let at_the_edge = match case.border {
        Border::Infertile => {
            "Here the border is infertile, so its cells need no sum: the loops can leave out the \
             first and last row and column."
        }
        Border::Dead => {
            "Here all beyond the edge is empty, so test that a neighbor is on the board before \
             you read it, or keep a ring of empty cells around the board."
        }
        Border::Wrap => {
            "Here the border wraps, so the row after the last is the first, and the row before the \
             first is the last. The same goes for columns."
        }
    };
    format!(
        "A subscript went outside its array. The board is {}, and a cell on its edge has neighbors \
         that are not in the array. {at_the_edge} If your loops stay on the board, look for a \
         mistyped subscript, such as i+i for i+1, or an array that is too small.",
        case.size()
    )
}

fn end_of_input(reads_start: bool) -> &'static str {
    if reads_start {
        "The program tried to read more than it was given. It gets the start as the assignment \
         writes it, which `lifeteach start --as input` prints, and nobody types at it."
    } else {
        "The program waited for input, and nobody types at it here. In this assignment it holds its \
         own start, so take out the question or the pause."
    }
}
