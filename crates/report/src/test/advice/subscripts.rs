//! What it means that a subscript left its array. That depends on what the line was doing.

use lifeteach_assignment::Case;
use lifeteach_check::prints_start;
use lifeteach_reader::Refusal;
use lifeteach_reference::Border;

use super::{in_order, mentions, where_the_start_is};
use crate::test::failure::{Failure, Place};
use crate::test::language::Language;
use crate::test::outcome::CaseRun;
use crate::test::transcript::{WAITING_LINE_END, may_misread_start};
use crate::words::count;

/// A line with one of these takes its input apart.
const READING: &[&str] = &[
    "scanf",
    "getline",
    "gets(",
    "cin >>",
    "input(",
    "read",
    "split",
    "substring",
    "line[",
    "line.",
];

/// More bytes than this that make no board are a board printed wrongly, and no banner or question.
const LONGEST_WELCOME: usize = 2_000;

const NO_ARGUMENT: &str = "The program looks for an argument that its command does not have. The \
    first argument is args[0] in Java, and argv[1] in C, C++ and Python.";

const TOO_SMALL: &str = "An array is smaller than the program takes it to be. Room for the rows \
    of a board is the number of rows times the size of a pointer, and room for one row is the \
    number of columns times the size of a cell.";

const BEFORE_START: &str = "A subscript went outside its array before the start was printed. So \
    look at how the board is made and filled: does it have all its rows and columns by then, and is \
    each line that is read the one that you expect, and as long?";

const PRINTING: &str = "A subscript went outside its array where the board is printed. Look at the \
    bounds of the loops that print, and at whether the board has all its rows and columns by then.";

const STORING: &str = "A subscript went outside its array, in a line that stores a value. Has the array \
    been given its size, and does it count from 0 or from 1? Does the row come before the column, \
    and does each loop end at its own side's length? If a counter chooses the place, is that set back?";

const NEGATIVE_REMAINDER: &str =
    " In this language -1 % n is -1, so add n before you take the remainder.";

const FORTRAN_REMAINDER: &str = " If you wrap with a remainder, mind that MOD(-1, n) is -1 and \
    MOD(n, n) is 0, and neither is a row or a column.";

const ANY_REMAINDER: &str = " If you wrap with %, mind that it is taken before + and -, and that a \
    row needs the number of rows and a column the number of columns.";

const TEST_COMES_LATE: &str = " A test of the edge protects only what stands after it in the line.";

const BOTH_SIDES_OF_AND: &str = " Fortran may work out both sides of .AND., so a test of the edge \
    protects a subscript only from an IF of its own, around this one.";

/// `code` is the line at which it happened, in lower case.
pub fn off_the_array(failure: &Failure, code: &str, run: &CaseRun) -> String {
    let case = &run.findings.case;
    let is_c = matches!(run.language, Some(Language::C | Language::Cpp));
    let is_java = run.language == Some(Language::Java);
    // What a C program has printed may be lost when a check stops it, so only its line tells.
    let is_before_start = run.findings.boards.is_empty()
        && run.output.len() <= LONGEST_WELCOME
        && if mentions(code, READING) {
            run.given.is_some()
        } else {
            prints_start(case) && !is_c && !code.is_empty() && !code.contains(['+', '-'])
        };
    let is_printing = failure.place.as_ref().is_some_and(Place::is_printing);
    if mentions(code, &["argv", "args["]) {
        return format!("{NO_ARGUMENT} {}", where_the_start_is(run));
    } else if mentions(code, &["malloc", "calloc"]) {
        return TOO_SMALL.to_owned();
    } else if may_misread_start(run) {
        return "A subscript went outside its array, and the first board was wrong already."
            .to_owned();
    } else if let Some(line) = uneven_line(run) {
        return format!(
            "A subscript went outside its array, and the board at line {line} of the output is uneven \
             already. Where a row is built up cell by cell, does every branch add one?"
        );
    } else if is_printing || is_before_start || only_stores(code, run) {
        let lead = match () {
            () if is_printing => PRINTING,
            () if is_before_start => BEFORE_START,
            () => STORING,
        };
        let (rows, cols) = (count(case.size().rows, "row"), count(case.size().cols, "column"));
        let input = run.given.as_ref().filter(|_| run.findings.boards.is_empty());
        let input = input.map(|given| in_order(&given.input)).unwrap_or_default();
        let is_empty_line = !input.is_empty()
            && ["length 0", "range: 0"].iter().any(|it| super::said(failure).ends_with(it));
        let tip = if is_empty_line && is_java { WAITING_LINE_END } else { "" };
        return format!("{lead}{tip} The board has {rows} and {cols}. {input}");
    }
    let keeps_sign = is_c || is_java;
    let tip = match () {
        () if code.contains(".and.") => BOTH_SIDES_OF_AND,
        () if tests_edge_last(code) => TEST_COMES_LATE,
        () if case.border != Border::Wrap => "",
        () if run.language == Some(Language::Fortran) => FORTRAN_REMAINDER,
        () if keeps_sign && (lacks_added_divisor(code) || super::said(failure).contains(" -1")) => {
            NEGATIVE_REMAINDER
        }
        () => ANY_REMAINDER,
    };
    let row =
        if run.given.is_some() { ", as when a row is read short or in one piece" } else { "" };
    at_the_edge(case, tip, row)
}

/// Whether the line reads an element and then compares plain numbers: `a[i-1] == 1 && i > 0`.
fn tests_edge_last(code: &str) -> bool {
    let code = code.replace(" and ", "&&");
    code.split_once("&&").is_some_and(|(first, rest)| {
        first.contains('[')
            && rest.split("&&").any(|it| it.contains(['<', '>']) && !it.contains('['))
    })
}

/// Whether the line takes a remainder by something that it has not added first.
fn lacks_added_divisor(code: &str) -> bool {
    let code = code.replace(' ', "");
    code.split('%').skip(1).any(|rest| {
        let divisor = rest.split(|it: char| !it.is_alphanumeric() && it != '_').next();
        !code.contains(&format!("+{}", divisor.unwrap_or_default()))
    })
}

/// The line of a row that was printed before the crash, and is not like the others.
fn uneven_line(run: &CaseRun) -> Option<usize> {
    let is_last = |line: usize| run.output.lines().count() <= line + 1;
    match run.findings.refusal {
        Some(Refusal::RaggedRow { line, .. } | Refusal::NotARow { line }) if !is_last(line) => {
            Some(line)
        }
        _ => None,
    }
}

/// Whether the line sets one element and looks at no neighbor, as `board[r][c] = 1` does. Before any
/// board is printed, `board[r-1][c-1] = 1` places the start, and so does `board[r*n+c] = line[c] == 'X'`.
fn only_stores(code: &str, run: &CaseRun) -> bool {
    let code = code.replace("==", "");
    let Some((target, value)) = code.rsplit_once('=') else { return false };
    let has_test = code.split(|c: char| !c.is_alphanumeric()).any(|word| word == "if");
    let is_plain =
        !value.contains(['[', '(']) || !value.contains(['+', '-']) && value.contains(['\'', '"']);
    let is_placing = run.findings.boards.is_empty() && !has_test && is_plain;
    target.trim_end().ends_with([']', ')']) && (is_placing || !code.contains(['+', '-', '%']))
}

fn at_the_edge(case: &Case, tip: &str, why_small: &str) -> String {
    let border = match case.border {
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
    let size = case.size();
    let exchanged = if size.rows == size.cols { "" } else { " rows and columns exchanged," };
    format!(
        "A subscript went outside its array. The board is {size}, and a cell on its edge has \
         neighbors that are not in the array. {border}{tip} If your loops stay on the board, look \
         for a mistyped subscript, such as i+i for i+1, here or where its variable is set, a loop \
         that steps another loop's variable,{exchanged} or an array that is too small{why_small}."
    )
}
