//! Names what a file is when it is not a program's boards.

use std::ops::Range;

use crate::text::{Text, commonest, is_junk};
use crate::{FileKind, Refusal, Shorthand, Symbols};

const SIGNATURES: [(&[u8], FileKind); 13] = [
    (b"\x7fELF", FileKind::Executable),
    (b"MZ\x90\0", FileKind::Executable),
    (b"\xcf\xfa\xed\xfe", FileKind::Executable),
    (b"\xca\xfe\xba\xbe", FileKind::Executable),
    (b"%!PS", FileKind::PostScript),
    (b"%PDF", FileKind::Pdf),
    (b"\xd0\xcf\x11\xe0", FileKind::Word),
    (b"{\\rtf", FileKind::Word),
    (b"PK\x03\x04", FileKind::Archive),
    (b"\x1f\x8b\x08", FileKind::Archive),
    (b"\x89PNG", FileKind::Picture),
    (b"\xff\xd8\xff", FileKind::Picture),
    (b"GIF8", FileKind::Picture),
];

/// The lines that are searched for a shorthand.
const SAMPLE: usize = 2000;

/// The kind of file that these bytes begin like.
pub fn file_kind(bytes: &[u8]) -> Option<FileKind> {
    let holds = |name: &[u8]| bytes.windows(name.len()).take(4096).any(|window| window == name);
    match SIGNATURES.iter().find(|(signature, _)| bytes.starts_with(signature)) {
        Some((_, FileKind::Archive))
            if holds(b"[Content_Types]") || holds(b"word/") || holds(b"opendocument") =>
        {
            Some(FileKind::Word)
        }
        Some(&(_, kind)) => Some(kind),
        None => is_unformatted(bytes).then_some(FileKind::Unformatted),
    }
}

/// What a text in which no rows were found looks like.
pub fn without_boards(text: &Text, symbols: &Symbols) -> Refusal {
    let named: Vec<String> = symbols.alive.iter().chain(&symbols.dead).cloned().collect();
    if text.iter().all(|line| line.trim().is_empty()) {
        Refusal::Empty
    } else if text.has_listing {
        Refusal::NotOutput(FileKind::Source)
    } else if let Some(refusal) = binary(text).or_else(|| junk_number(text, 0..text.len())) {
        refusal
    } else if !named.is_empty() {
        Refusal::NoSuchSymbols(named)
    } else {
        shorthand(text).map_or(Refusal::NoBoards, |(refusal, _)| refusal)
    }
}

/// What is wrong with a text of numbers, in which the `rows` that were found are only scraps.
pub fn numbers_amiss(text: &Text, rows: usize, cols: usize) -> Option<Refusal> {
    let shorthand = || shorthand(text).filter(|(_, lines)| lines * 3 >= rows.min(SAMPLE) * 2);
    overflow(text, cols).or_else(|| Some(shorthand()?.0))
}

/// The shorthand that several lines are written in, and how many those are.
fn shorthand(text: &Text) -> Option<(Refusal, usize)> {
    [Shorthand::Elided, Shorthand::RepeatCounts, Shorthand::Coordinates].into_iter().find_map(
        |form| {
            let (is_form, least): (fn(&str) -> bool, usize) = match form {
                Shorthand::Elided => (is_elided, 4),
                Shorthand::RepeatCounts => (has_repeat_count, 4),
                // More than a program would print as it reads the start.
                Shorthand::Coordinates => (is_coordinates, 12),
            };
            let mut lines = (0..text.len().min(SAMPLE)).filter(|&index| is_form(text.line(index)));
            let line = text.number(lines.next()?);
            let count = 1 + lines.count();
            (count >= least).then_some((Refusal::Shorthand { form, line }, count))
        },
    )
}

/// The first row of numbers in which some are printed as stars.
fn overflow(text: &Text, cols: usize) -> Option<Refusal> {
    let is_overflow = |line: &str| {
        line.contains("**")
            && line.matches('0').count() * 2 >= cols.max(6)
            && line.chars().all(|c| c.is_ascii_digit() || " *-.".contains(c))
    };
    let index = text.iter().take(SAMPLE).position(is_overflow)?;
    Some(Refusal::Overflow { line: text.number(index) })
}

/// The first row of numbers in these lines that is mostly zeros, but for what was left in memory.
pub fn junk_number(text: &Text, lines: Range<usize>) -> Option<Refusal> {
    lines.take(SAMPLE).find_map(|index| {
        let (mut zeros, mut others, mut junk) = (0, 0, None);
        for field in text.body(index).1.split_ascii_whitespace() {
            match field.parse::<f64>().ok()?.abs() {
                0.0 => zeros += 1,
                0.001..1000.0 => others += 1,
                _ => junk = junk.or(Some(field)),
            }
        }
        let number = junk.filter(|junk| zeros >= others.max(4) && junk.len() <= 24)?.to_owned();
        Some(Refusal::JunkNumber { line: text.number(index), number })
    })
}

/// A cause that lies behind `refusal`, and tells the user more.
pub fn plainer(text: &Text, refusal: Refusal) -> Refusal {
    binary(text).filter(|_| !matches!(refusal, Refusal::Garbled { .. })).unwrap_or(refusal)
}

/// The symbols that the user named, but that are nowhere in the text.
pub fn absent(text: &Text, symbols: &Symbols) -> Option<Refusal> {
    let is_absent = |symbol: &&String| !text.iter().any(|line| line.contains(symbol.trim()));
    let absent: Vec<String> =
        symbols.alive.iter().chain(&symbols.dead).filter(is_absent).cloned().collect();
    (!absent.is_empty()).then_some(Refusal::NoSuchSymbols(absent))
}

/// What a text is if much of it is junk. In lines of one length, junk is an array that is not set.
fn binary(text: &Text) -> Option<Refusal> {
    let chars = || text.iter().flat_map(str::chars).take(4096);
    if chars().filter(|&c| is_junk(c)).count() * 3 <= chars().count() {
        return None;
    }
    let mut junk = (0..text.len().min(SAMPLE)).filter(|&index| text.line(index).contains(is_junk));
    let (_, alike) = commonest(junk.clone().map(|index| text.line(index).chars().count()))?;
    Some(if alike >= 4 && alike * 2 > junk.clone().count() {
        Refusal::Garbled { line: text.number(junk.next()?) }
    } else {
        Refusal::NotOutput(FileKind::Binary)
    })
}

/// An unformatted record stands between two copies of its length.
fn is_unformatted(bytes: &[u8]) -> bool {
    let Some((&length, rest)) = bytes.split_first_chunk::<4>() else { return false };
    let record = u32::from_le_bytes(length) as usize;
    record > 0 && rest.get(record..).is_some_and(|after| after.starts_with(&length))
}

fn is_elided(line: &str) -> bool {
    line.split_once(" ...").is_some_and(|(before, after)| {
        let is_values = |part: &str| part.contains(['0', '1', '\'', 'e']) && !part.contains("..");
        is_values(before) && is_values(after) && after.starts_with([' ', ','])
    })
}

fn has_repeat_count(line: &str) -> bool {
    let is_repeat = |word: &str| {
        word.split_once('*').is_some_and(|(count, value)| {
            count.parse::<u16>().is_ok()
                && value.starts_with(|c: char| c.is_alphanumeric() || c == '.')
        })
    };
    line.split([' ', ',']).any(is_repeat)
}

/// Two or three numbers alone on a line, or pairs in brackets.
fn is_coordinates(line: &str) -> bool {
    let is_plain = line.chars().all(|c| c.is_ascii_digit() || " \t,()[]{}->".contains(c));
    let numbers = line.split(|c: char| !c.is_ascii_digit()).filter(|word| !word.is_empty());
    is_plain && (matches!(numbers.count(), 2 | 3) || line.contains("), ("))
}
