//! Names what a text is, when it is not a program's boards.

use crate::code;
use crate::refusal::{FileKind, Language, Refusal};
use crate::symbol::is_junk;
use crate::tally::commonest;
use crate::text::Text;
use crate::thresholds::{SAMPLE_LINES, is_most};

/// A sentence may look like one kind of code, but not like so many.
const LEAST_KINDS: u32 = 2;

/// The characters by which a text is known to be none.
const SAMPLE_CHARS: usize = 4096;
/// Compressed bytes decode to more junk than one character in so many, and old code pages to less.
const CHARS_FOR_EACH_JUNK: usize = 3;
/// So many lines of junk of one length are an array that was not set.
const LEAST_JUNK_ROWS: usize = 4;

/// What compilers, linkers and interpreters say of a program that they cannot run.
const ERRORS: [&str; 10] = [
    "Error: ",
    ": error:",
    ": error ",
    "fatal error",
    "undefined reference to",
    "Undefined symbols",
    "compilation aborted",
    "parse error",
    ": warning:",
    "Warning: ",
];
/// How such messages name the file.
const EXTENSIONS: [(&str, Language); 11] = [
    (".f9", Language::Fortran),
    (".f:", Language::Fortran),
    (".f0", Language::Fortran),
    (".cpp", Language::Cpp),
    (".cc:", Language::Cpp),
    (".c:", Language::C),
    (".java", Language::Java),
    (".py\"", Language::Python),
    (".m:", Language::Matlab),
    (".js:", Language::JavaScript),
    ("(node:", Language::JavaScript),
];

/// What shells and interpreters say where there is nothing of that name to run or to open.
const NOT_FOUND: [&str; 5] = [
    "No such file or directory",
    "command not found",
    "is not recognized as",
    "Could not find or load main class",
    "Permission denied",
];
/// Such a message, or a scrap of a script, has at most so many lines.
const FEW_LINES: usize = 8;

/// ```text
/// bash: ./life: No such file or directory
/// ```
pub fn not_found(text: &Text) -> Option<Refusal> {
    let says_so = NOT_FOUND.iter().any(|phrase| text.contains(phrase));
    (text.len() <= FEW_LINES && says_so && !text.has_crashed)
        .then_some(Refusal::NotOutput(FileKind::NotFound))
}

/// ```text
/// mp3.f90:12:5:
/// Error: Syntax error in DO statement at (1)
/// ```
pub fn compiler_errors(text: &Text) -> Option<Refusal> {
    let lines = || (0..text.len().min(SAMPLE_LINES)).map(|index| text.whole(index));
    let is_error = |line: &str| ERRORS.iter().any(|error| line.contains(error));
    let language = |line: &str| {
        let line = line.to_lowercase();
        EXTENSIONS.iter().find(|(end, _)| line.contains(end)).map(|&(_, language)| language)
    };
    let language = lines().find_map(language);
    // A program may print an error of its own, but that names no source file.
    let is_sure = language.is_some()
        || lines().any(|line| line.contains(": error") || line.contains("ld returned"));
    (!text.has_crashed && is_sure && lines().any(is_error))
        .then_some(Refusal::NotOutput(FileKind::CompilerErrors(language)))
}

/// `signs` are the kinds of code in the file. One is enough where a few lines hold a call or run a
/// program.
pub fn source(text: &Text, signs: u64) -> Option<Refusal> {
    let is_code = |line: &str| {
        let is_call = line
            .split('(')
            .next()
            .is_some_and(|name| name.len() < line.len() && name.ends_with(char::is_alphabetic));
        is_call || line.starts_with("./")
    };
    let is_scrap = signs != 0 && text.len() <= FEW_LINES && text.iter().any(is_code);
    ((signs.count_ones() >= LEAST_KINDS || is_scrap) && !text.has_crashed)
        .then(|| Refusal::NotOutput(FileKind::Source(code::language(signs))))
}

/// What a text is if a third of it is junk. In lines of one length, junk is an array that is not set.
pub fn binary(text: &Text) -> Option<Refusal> {
    let chars = || text.iter().flat_map(str::chars).take(SAMPLE_CHARS);
    if !text.has_junk
        || chars().filter(|&c| is_junk(c)).count() * CHARS_FOR_EACH_JUNK <= chars().count()
    {
        return None;
    }
    let lines = 0..text.len().min(SAMPLE_LINES);
    let mut junk = lines.filter(|&index| text.line(index).contains(is_junk));
    let (_, alike) = commonest(junk.clone().map(|index| text.line(index).chars().count()))?;
    Some(if alike >= LEAST_JUNK_ROWS && is_most(alike, junk.clone().count()) {
        Refusal::Garbled { line: text.number(junk.next()?) }
    } else {
        Refusal::NotOutput(FileKind::Binary)
    })
}
