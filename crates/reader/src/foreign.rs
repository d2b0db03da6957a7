//! Names what a file is when it is not a program's boards.

use crate::text::{Text, is_junk};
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
    let chars = || text.iter().flat_map(str::chars).take(4096);
    let named: Vec<String> = symbols.alive.iter().chain(&symbols.dead).cloned().collect();
    if text.iter().all(|line| line.trim().is_empty()) {
        Refusal::Empty
    } else if text.has_listing {
        Refusal::NotOutput(FileKind::Source)
    } else if chars().filter(|&c| is_junk(c)).count() * 4 > chars().count() {
        Refusal::NotOutput(FileKind::Binary)
    } else if !named.is_empty() {
        Refusal::NoSuchSymbols(named)
    } else {
        shorthand(text).unwrap_or(Refusal::NoBoards)
    }
}

/// The shorthand that several lines are written in.
pub fn shorthand(text: &Text) -> Option<Refusal> {
    let forms: [(Shorthand, fn(&str) -> bool); 3] = [
        (Shorthand::Elided, is_elided),
        (Shorthand::RepeatCounts, has_repeat_count),
        (Shorthand::Coordinates, is_coordinates),
    ];
    forms.into_iter().find_map(|(form, is_form)| {
        let mut lines = (0..text.len().min(SAMPLE)).filter(|&index| is_form(text.line(index)));
        let line = text.number(lines.next()?);
        let least = if form == Shorthand::Coordinates { 12 } else { 3 };
        lines.nth(least).map(|_| Refusal::Shorthand { form, line })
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
        word.split_once('*')
            .is_some_and(|(count, value)| count.parse::<u16>().is_ok() && !value.is_empty())
    };
    line.split([' ', ',']).any(is_repeat)
}

/// Two or three numbers alone on a line, or pairs in brackets.
fn is_coordinates(line: &str) -> bool {
    let is_plain = line.chars().all(|c| c.is_ascii_digit() || " \t,()[]{}->".contains(c));
    let numbers = line.split(|c: char| !c.is_ascii_digit()).filter(|word| !word.is_empty());
    is_plain && (matches!(numbers.count(), 2 | 3) || line.contains("), ("))
}
