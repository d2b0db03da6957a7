//! Finds the message that matters, and its line of source, in what a compiler or a program said.

use serde::Serialize;

/// A failed build or a crash.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Failure {
    /// All that was said on standard error.
    pub log: String,
    /// How the process ended.
    pub status: Status,
    /// The first error, without its place.
    pub message: Option<String>,
    /// The line of the program's own source that it is about.
    pub place: Option<Place>,
}

/// How a failed process ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Status {
    /// With this exit status.
    Code(i32),
    /// By a signal such as `SIGSEGV`.
    Signal(&'static str),
    /// At a limit of ours.
    Stopped,
}

/// A line of source.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Place {
    /// As the message names it.
    pub file: String,
    /// Counted from 1.
    pub line: usize,
    /// Its text.
    pub code: String,
}

/// Gives the text of a source file that a message names, if it is the program's own.
pub(super) type ReadSource<'a> = &'a dyn Fn(&str) -> Option<String>;

/// Where the place of an error stands, if not on the error's own line.
#[derive(Clone, Copy)]
enum Placed {
    Above,
    Below,
}

/// What marks the line of an error, and whether the message leaves the mark out. Of two marks on one
/// line the first here is used.
const MARKS: [(&str, bool, Placed); 13] = [
    ("Fortran runtime error: ", true, Placed::Above),
    (": runtime error: ", true, Placed::Below),
    ("ERROR: AddressSanitizer: ", true, Placed::Below),
    ("Program received signal ", true, Placed::Below),
    ("Exception in thread \"main\" ", true, Placed::Below),
    ("undefined reference to ", false, Placed::Below),
    ("multiple definition of ", false, Placed::Below),
    ("Assertion '", false, Placed::Below),
    ("Assertion `", false, Placed::Below),
    ("terminate called ", false, Placed::Below),
    (": fatal error: ", true, Placed::Below),
    (": error: ", true, Placed::Below),
    ("f951: Error: ", true, Placed::Below),
];

/// A place is sought in so many lines from its error, which is room for a deep stack of calls.
const MOST_LINES_TO_PLACE: usize = 60;
const LONGEST_MESSAGE: usize = 300;

impl Failure {
    /// Reads `log`. A place is given only if `read_source` knows its file.
    pub fn new(log: &str, status: Status, read_source: ReadSource) -> Self {
        let lines: Vec<&str> = log.lines().collect();
        let error = python_error(&lines).or_else(|| first_error(&lines));
        let place = error.and_then(|(index, _, placed)| {
            let nearby: Vec<&&str> = match placed {
                Placed::Above => lines[..=index].iter().rev().take(MOST_LINES_TO_PLACE).collect(),
                Placed::Below => lines[index..].iter().take(MOST_LINES_TO_PLACE).collect(),
            };
            nearby.into_iter().find_map(|line| Place::named_in(line, read_source))
        });
        let message = error.map(|(_, message, _)| {
            // A sanitizer goes on with addresses, which differ from run to run.
            let cuts = [" on address 0x", " on unknown address"].iter();
            let end = cuts.filter_map(|cut| message.find(cut)).min().unwrap_or(message.len());
            message[..end].trim().chars().take(LONGEST_MESSAGE).collect()
        });
        Self { log: log.trim().to_owned(), status, message, place }
    }

    /// The first error and all that is said under it.
    pub(super) fn first_error_whole(&self) -> &str {
        let from_it = self.message.as_ref().and_then(|it| self.log.get(self.log.find(it)?..));
        from_it.unwrap_or_default().split(": error: ").next().unwrap_or_default()
    }

    /// The lines without which one of Java's messages is not whole.
    pub(super) fn details(&self) -> impl Iterator<Item = &str> {
        let goes_on = self.message.as_ref().is_some_and(|message| message.ends_with(':'));
        let labels =
            ["symbol:", "first type:", "second type:", "required:", "found:", "bad source file:"];
        let below = self.first_error_whole().lines().map(str::trim).skip(1).enumerate();
        let is_detail = move |(index, line): &(usize, &str)| {
            goes_on && *index == 0 || labels.iter().any(|label| line.starts_with(label))
        };
        below.filter(is_detail).map(|(_, line)| line).take(labels.len())
    }

    /// Whether standard error holds more than a farewell, or a shell's complaint about `cls`.
    pub fn tells_of_a_fault(&self) -> bool {
        let log = self.log.to_lowercase();
        let signs = ["error", "exception", "panic", "fault", "fatal", "fail", "abort", "killed"];
        let refusals = ["cannot", "can't", "could not", "couldn't", "unable", "invalid", "denied"];
        self.message.is_some() || signs.iter().chain(&refusals).any(|sign| log.contains(sign))
    }

    /// Whether the program read past the end of its input.
    pub(super) fn is_end_of_input(&self) -> bool {
        let said = self.message.as_deref().unwrap_or_default().to_lowercase();
        ["end of file", "eoferror", "nosuchelementexception"].iter().any(|it| said.contains(it))
    }

    /// Whether Python refused the file or a module before it ran a line of it. What `eval` refuses has
    /// no file.
    pub fn is_syntax_error(&self) -> bool {
        let kinds = ["SyntaxError", "IndentationError", "TabError"];
        let is_of = |kind| self.message.as_ref().is_some_and(|message| message.starts_with(kind));
        kinds.into_iter().any(is_of) && !self.log.contains("File \"<")
    }
}

impl Place {
    /// Whether the line seems to print something.
    pub(super) fn is_printing(&self) -> bool {
        let code = self.code.to_lowercase().replace("input", "");
        ["print", "cout", "write", "put"].iter().any(|word| code.contains(word))
    }

    /// Whether the line seems to read from the keyboard.
    pub(super) fn is_reading(&self) -> bool {
        let calls = ["getchar(", "getch(", "scanf(", "cin>>", "cin.", "input(", "read(*", "read*"];
        let code = format!(" {}", self.code.to_lowercase());
        // `fscanf` and `get_input` only end in the name of such a call.
        code.match_indices(|it: char| !it.is_alphanumeric() && it != '_').any(|(at, mark)| {
            let rest = || code[at + mark.len()..].chars().filter(|&it| it != ' ');
            calls.iter().any(|call| rest().take(call.len()).eq(call.chars()))
        })
    }

    /// The place that this line of a log names, if `read_source` knows its file.
    pub(super) fn named_in(line: &str, read_source: ReadSource) -> Option<Self> {
        let (file, line) = named_place(line)?;
        let code = read_source(file)?.lines().nth(line.checked_sub(1)?)?.trim().to_owned();
        Some(Self { file: file.trim_start_matches("./").to_owned(), line, code })
    }
}

/// Python names the calls, innermost last and indented, and then the error.
fn python_error<'a>(lines: &[&'a str]) -> Option<(usize, &'a str, Placed)> {
    let last_call = lines.iter().rposition(|line| line.starts_with("  File \""))?;
    let index = (last_call..lines.len()).find(|&index| !lines[index].starts_with(' '))?;
    Some((index, lines[index], Placed::Above))
}

fn first_error<'a>(lines: &[&'a str]) -> Option<(usize, &'a str, Placed)> {
    lines.iter().enumerate().find_map(|(index, line)| {
        // gfortran's errors begin a line, under the source that they quote.
        if let Some(message) = line.strip_prefix("Error: ").or(line.strip_prefix("Fatal Error: ")) {
            return Some((index, message, Placed::Above));
        }
        MARKS.iter().find_map(|&(mark, is_left_out, placed)| {
            let start = line.find(mark)? + if is_left_out { mark.len() } else { 0 };
            Some((index, &line[start..], placed))
        })
    })
}

/// The file and the line number in any of these:
///
/// ```text
/// At line 12 of file mp3.f90 (unit = 5, file = 'stdin')
///   File "life.py", line 12, in step
/// life.c:12:5: error: expected ';'
///     #0 0x401234 in main life.c:12
///     at Life.step(Life.java:12)
/// ```
fn named_place(line: &str) -> Option<(&str, usize)> {
    if let Some(rest) = line.strip_prefix("At line ") {
        let (number, file) = rest.split_once(" of file ")?;
        return Some((file.split(" (unit = ").next()?, number.parse().ok()?));
    }
    if let Some(rest) = line.strip_prefix("  File \"") {
        let (file, rest) = rest.split_once("\", line ")?;
        return Some((file, leading_number(rest)?));
    }
    let (before, number) = line
        .match_indices(':')
        .find_map(|(at, _)| Some((&line[..at], leading_number(&line[at + 1..])?)))?;
    let is_call = line.starts_with([' ', '\t']);
    Some((if is_call { before.rsplit([' ', '(']).next()? } else { before }, number))
}

fn leading_number(text: &str) -> Option<usize> {
    text.split(|character: char| !character.is_ascii_digit()).next()?.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_call_that_reads_the_keyboard_is_a_wait_for_input() {
        let is_reading = |code: &str| {
            let place = Place::named_in("life.c:1:5: error", &|_| Some(code.to_owned()));
            place.unwrap().is_reading()
        };
        assert!(
            ["scanf(a)", "else std::cin >> a;", "return input ()", "READ (*,*)"]
                .into_iter()
                .all(is_reading)
        );
        assert!(
            !["while (fscanf(f, a) != EOF)", "get_input(a)", "spread*2"]
                .into_iter()
                .any(is_reading)
        );
    }

    #[test]
    fn each_tool_gives_its_first_error_and_the_programs_own_line() {
        let read = |name: &str| name.starts_with("life.").then(|| "one\n  two\nthree\n".to_owned());
        for (log, message) in [
            (
                "life.f90:1:4:\n\nWarning: Deleted feature\nlife.f90:2:9:\n\n    2 | a(1:3) = b\n      \
                 |   1\nError: Symbol 'b' at (1) has no IMPLICIT type\nlife.f90:3:1:\nError: More",
                "Symbol 'b' at (1) has no IMPLICIT type",
            ),
            (
                "At line 2 of file life.f90 (unit = 5, file = 'stdin')\nFortran runtime error: End of file",
                "End of file",
            ),
            ("life.c: In function 'main':\nlife.c:2:5: error: expected ';'", "expected ';'"),
            (
                "==7==ERROR: AddressSanitizer: SEGV on unknown address 0x0 (pc 0x4)\n    \
                 #0 0x7f in memcpy ../asan.cpp:3\n    #1 0x40 in main life.c:2",
                "SEGV",
            ),
            (
                "Traceback (most recent call last):\n  File \"life.py\", line 3, in <module>\n    f()\n  \
                 File \"life.py\", line 2, in f\n    copy()\n  File \"/lib/copy.py\", line 1, in copy\n\
                 IndexError: list index out of range",
                "IndexError: list index out of range",
            ),
            (
                "Exception in thread \"main\" java.lang.Error: no\n\tat java.base/A.b(A.java:1)\n\
                 \tat Life.main(life.java:2)",
                "java.lang.Error: no",
            ),
        ] {
            let failure = Failure::new(log, Status::Code(1), &read);
            assert_eq!(failure.message.as_deref(), Some(message));
            assert_eq!(
                failure.place.map(|place| (place.line, place.code)),
                Some((2, "two".into()))
            );
        }
    }
}
