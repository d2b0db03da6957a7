//! What a crash means, and what a program's own complaint does.

use lifeteach_assignment::Field;

use super::{
    Meanings, in_order, meaning, mentions, on_unanswered_question, said, subscripts,
    where_the_start_is,
};
use crate::test::failure::Failure;
use crate::test::language::Language;
use crate::test::outcome::{CaseRun, Delivery, Given, Printed};
use crate::test::transcript::last_lines;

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
    "__pos <= size()",
];

const OTHER_INPUT: &[&str] = &[
    "bad integer",
    "bad value during",
    "invalid literal",
    "inputmismatch",
    "numberformat",
    "values to unpack",
];

const FORTRAN_READS: &str = " In Fortran each READ begins a new line, and OPEN makes an empty file \
    where there is none of that name.";

const PACKED_ROW: &str = " A row has no blanks, so READ with * or with (A) takes it for one item. \
    To read a character for each cell, give a format such as '(200A1)'.";

const NO_FILE: &[&str] = &["cannot open file", "filenotfound", "nosuchfile"];

/// A program that says one of these about a file has failed to open it.
const COMPLAINTS: &[&str] =
    &["not open", "t open", "unable", "fail", "error", "not found", "not exist", "no such"];

const NO_ADDRESS: &str = "scanf has to be given the address of each variable that it reads into. \
    Does each number or character have an & before it, and does each cell lie in the array?";

const NULL_ELEMENT: &str = "A value here is null. A new array of strings or objects holds null until \
    each element is set. Does every cell of the new board get a value, the empty ones too?";

const TWO_SCANNERS: &str = " If the program makes two Scanners on System.in, the first takes all \
    that is there. Make one, and pass it on.";

const SCANS_THE_NAME: &str = " Mind that new Scanner(name) reads the name itself, and \
    new Scanner(new File(name)) the file.";

const CRASHES: &Meanings = &[
    (
        &["in formatted transfer"],
        "The format does not suit the items. In their order, each integer takes an I, each \
         character or text an A, each real an F and each logical an L.",
    ),
    (
        &["unallocated", "not allocated"],
        "An allocatable array has no elements until ALLOCATE gives it a size. Do that for the \
         board and the work array, once their size is known.",
    ),
    (
        &["name 'np'", "name 'numpy'", "name 'copy'", "name 'sys'", "name 'time'", "name 'os'"],
        "This name belongs to a module, which has to be imported at the top of the file.",
    ),
    (
        &["as a data type"],
        "NumPy takes the size of an array as one pair, as in np.zeros((rows, cols)).",
    ),
    (
        &["truth value of an array"],
        "This test is of a whole array or row, and not of one cell. Give it both subscripts. For \
         whole arrays, join tests with & and |, or use np.array_equal.",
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
        "A value here is None, which is what a function gives that ends without a return. Does the \
         function that it came from, such as the one that makes the next board, return in every case?",
    ),
    (
        &["object does not support item assignment"],
        "A string or a tuple cannot be changed in place. Keep each row of the board as a list, as \
         list(line) makes it.",
    ),
    (
        &["keyerror"],
        "The dictionary or set has no such key. A cell that has not been counted yet is not in it, \
         and neither is one past the edge. Test with in first, or read it with get(cell, 0).",
    ),
    (
        &["changed size during iteration", "concurrentmodification"],
        "The cells were added to or taken from while a loop went through them. Collect the next \
         generation apart, and let it take the place of the old one after the loop.",
    ),
    (
        &["positional argument", "takes no arguments"],
        "The call does not give the arguments that the function takes. In a class, each method \
         takes self first, and __init__ has two underscores on each side.",
    ),
    (
        &["slices, not tuple"],
        "A list of rows takes each subscript in brackets of its own, as in board[row][col].",
    ),
    (
        &["slices, not float", "'float' object cannot be interpreted"],
        "A whole number is needed here. Dividing with / gives a fraction, and // does not.",
    ),
    (
        &[
            "'str' and 'int'",
            "'int' and 'str'",
            "'str' object cannot be interpreted",
            "concatenate str",
            "non-int of type 'str'",
            "slices, not str",
            "expected str instance",
            "during string formatting",
        ],
        "The line mixes text with a number. What input() or a file gives is text, even if it is \
         all digits: int() makes a number of it. The other way round, str() makes text.",
    ),
    (
        &["'int' object is not subscriptable", "'list' and 'int'", "'int' and 'list'"],
        "The line takes a row for a cell, or a cell for a row. A cell takes two subscripts. Is the \
         board a list of lists, and are the arguments passed in the right order?",
    ),
    (
        &["has no attribute"],
        "Check the spelling of the name after the dot. In a class, a field exists only once it has \
         been set with self in front, usually in __init__.",
    ),
    // Java names what is null, and that ends in a bracket if it is an element.
    (&["]\" is null"], NULL_ELEMENT),
    (
        &["array because", "array length because"],
        "The array itself is null, so it was never made. If it is a field, does the line that makes \
         it begin with a type? That declares a second variable of the same name.",
    ),
    (&["nullpointer"], NULL_ELEMENT),
    (
        &["inappropriate ioctl", "not a tty", "setupterm", "error opening terminal"],
        "The program asks for a terminal, and has none here. Print the boards as plain lines.",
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
        &["segv", "sigbus", "use-after", "double-free"],
        "The program used memory that is not its own. The usual causes are a subscript past the \
         edge of the board, and an array that was never allocated or was already freed.",
    ),
];

/// What a crash means, if it is of a known kind.
pub fn on_crash(failure: &Failure, run: &CaseRun) -> Option<String> {
    let said = said(failure);
    let code = failure.place.as_ref().map(|place| place.code.to_lowercase()).unwrap_or_default();
    let is_java = run.language == Some(Language::Java);
    let is_fortran = run.language == Some(Language::Fortran);
    if mentions(&said, OFF_THE_ARRAY) {
        Some(subscripts::off_the_array(failure, &code, run))
    } else if mentions(&said, NO_FILE) {
        Some(no_file(&said, run))
    } else if said.contains("segv") && code.contains("scanf") {
        Some(NO_ADDRESS.to_owned())
    } else if let Some(complaint) =
        on_file_that_is_asked_for(run).filter(|_| failure.is_end_of_input())
    {
        Some(complaint)
    } else if failure.is_end_of_input() {
        let tip = match run.given.as_ref().filter(|_| run.findings.boards.is_empty()) {
            Some(given) if is_fortran && is_packed_grid(given) && code.contains(['=', ':']) => {
                PACKED_ROW
            }
            Some(_) if is_fortran => FORTRAN_READS,
            Some(given) if is_java && given.delivery != Delivery::NameInCommand => TWO_SCANNERS,
            _ => "",
        };
        Some(on_unanswered_question(run) + tip)
    } else if mentions(&said, OTHER_INPUT)
        && mentions(&code, &["args[", "argv["])
        && !code.contains("scanner")
    {
        let lead = "This argument is not what the line expects. Are they taken in the order of the command?";
        Some(format!("{lead} {}", where_the_start_is(run)))
    } else if let Some(given) = run.given.as_ref().filter(|_| mentions(&said, OTHER_INPUT)) {
        let lead = "The line gets something other than it expects. If it reads the input, does it \
                    read the right thing at that point?";
        let tip = if is_java && given.delivery != Delivery::Typed { SCANS_THE_NAME } else { "" };
        Some(format!("{lead}{tip} {}", in_order(&given.input)))
    } else {
        meaning(CRASHES, &said).map(str::to_owned)
    }
}

fn is_packed_grid(Given { input, .. }: &Given) -> bool {
    input.layout.has(Field::Grid) && input.between.is_empty()
}

/// What it means that a program said these `words`, and ended before its first board.
pub fn on_last_words(words: &str, run: &CaseRun) -> Option<String> {
    let words = words.to_lowercase();
    if words.contains("usage") {
        let lead = "The program does not take the arguments that it was given.";
        return Some(format!("{lead} {}", where_the_start_is(run)));
    }
    is_complaint_of_file(&words).then(|| no_file(&words, run))
}

/// What it means that a program asks again and again for a file, and never comes to a board.
pub fn on_file_that_is_asked_for(run: &CaseRun) -> Option<String> {
    let said = last_lines(run).filter(|_| run.findings.boards.is_empty())?.to_lowercase();
    is_complaint_of_file(&said).then(|| no_file(&said, run))
}

fn is_complaint_of_file(words: &str) -> bool {
    mentions(words, &["file", "open"]) && mentions(words, COMPLAINTS)
}

fn no_file(said: &str, run: &CaseRun) -> String {
    let reason = match &run.printed {
        Printed::MissingFile(name) if said.contains(&format!("/{}", name.to_lowercase())) => {
            "That is the file for its boards, but in a folder that may not be there. Open it for \
             writing, under just the name that the assignment gives."
        }
        Printed::MissingFile(name) if said.contains(&name.to_lowercase()) => {
            "That is the file for its boards, which is not there until the program makes it. Open \
             it for writing, and in Fortran not with status='old'."
        }
        _ if run.given.is_some() => where_the_start_is(run),
        _ => {
            "It runs in a scratch folder, which has only the files beside the source whose names \
             the source gives in quotes."
        }
    };
    format!("The program could not open a file. {reason}")
}
