//! Turns bytes into text, unless they begin as some other kind of file does.

use std::borrow::Cow;

use crate::limits::Limits;
use crate::refusal::{FileKind, Refusal};

/// A program in a loop prints the same few characters, and not two thirds of all the values of a byte.
const MOST_BYTE_VALUES: usize = 170;

/// Each byte that is not text decodes to three, so only a file that is much junk grows by more
/// than one byte in so many.
const BYTES_FOR_EACH_ADDED: usize = 8;

/// The bytes at the top of a file by which it is known.
const HEAD: usize = 4096;

/// Each kind of file, with some bytes that it has and where it has them.
const SIGNATURES: [(usize, &[u8], FileKind); 25] = [
    (0, b"\x7fELF", FileKind::Executable),
    (0, b"MZ\x90\0", FileKind::Executable),
    (0, b"\xcf\xfa\xed\xfe", FileKind::Executable),
    (0, b"\xca\xfe\xba\xbe\0\0\0\x02", FileKind::Executable),
    (0, b"\xca\xfe\xba\xbe", FileKind::JavaClass),
    (0, b"%!PS", FileKind::PostScript),
    (0, b"%PDF", FileKind::Pdf),
    (0, b"\xd0\xcf\x11\xe0", FileKind::Word),
    (0, b"{\\rtf", FileKind::Word),
    (0, b"PK\x03\x04", FileKind::Archive),
    (0, b"\x1f\x8b\x08", FileKind::Archive),
    (0, b"7z\xbc\xaf", FileKind::Archive),
    (0, b"Rar!\x1a\x07", FileKind::Archive),
    (257, b"ustar", FileKind::Archive),
    (0, b"\x89PNG", FileKind::Picture),
    (0, b"\xff\xd8\xff", FileKind::Picture),
    (0, b"GIF8", FileKind::Picture),
    (8, b"WEBPVP8", FileKind::Picture),
    (4, b"ftyphei", FileKind::Picture),
    (4, b"ftypavif", FileKind::Picture),
    (4, b"ftyp", FileKind::Video),
    (4, b"moov", FileKind::Video),
    (8, b"AVI LIST", FileKind::Video),
    (0, b"\x1a\x45\xdf\xa3", FileKind::Video),
    (0, b"OggS\0", FileKind::Video),
];

pub fn decode(bytes: &[u8], limits: Limits) -> Result<Cow<'_, str>, Refusal> {
    if let Some(kind) = file_kind(bytes) {
        return Err(Refusal::NotOutput(kind));
    }
    let limit = limits.bytes;
    if bytes.len() > limit {
        let mut is_seen = [false; 256];
        bytes[limit - HEAD..].iter().for_each(|&byte| is_seen[usize::from(byte)] = true);
        if is_seen.iter().filter(|&&is_seen| is_seen).count() > MOST_BYTE_VALUES {
            return Err(Refusal::NotOutput(FileKind::Binary));
        }
        let is_one_line = !bytes[limit / 2..].contains(&b'\n');
        return Err(Refusal::TooManyBytes { limit, is_one_line });
    }
    let decoded = text_of(bytes);

    if decoded.len() > limit + limit / BYTES_FOR_EACH_ADDED {
        return Err(Refusal::NotOutput(FileKind::Binary));
    }
    Ok(decoded)
}

/// The text of an output: UTF-8, unless a byte-order mark says otherwise.
pub fn text_of(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

fn file_kind(bytes: &[u8]) -> Option<FileKind> {
    let head = &bytes[..bytes.len().min(HEAD)];
    let holds = |name: &str| head.windows(name.len()).any(|window| window == name.as_bytes());
    let has = |(at, signature, _): &&(usize, &[u8], _)| {
        head.get(*at..).is_some_and(|rest| rest.starts_with(signature))
    };
    match SIGNATURES.iter().find(has) {
        Some((_, _, FileKind::Archive))
            if ["[Content_Types]", "word/", "opendocument"].into_iter().any(holds) =>
        {
            Some(FileKind::Word)
        }
        Some(&(_, _, kind)) => Some(kind),
        None if matches!(
            head,
            [b'P', b'4'..=b'6', b'\n' | b' ' | b'\r', b'1'..=b'9' | b'#' | b'\n', ..]
        ) =>
        {
            Some(FileKind::RawImage)
        }
        None if is_unformatted(bytes) => Some(FileKind::Unformatted),
        None => is_unmarked_utf16(head).then_some(FileKind::UnmarkedUtf16),
    }
}

/// An unformatted record stands between two copies of its length.
fn is_unformatted(bytes: &[u8]) -> bool {
    let Some((&length, rest)) = bytes.split_first_chunk::<4>() else { return false };
    let record = u32::from_le_bytes(length) as usize;
    record > 0 && rest.get(record..).is_some_and(|after| after.starts_with(&length))
}

/// Every other byte is a NUL, and the rest are text. Such a file is named, and never read.
fn is_unmarked_utf16(head: &[u8]) -> bool {
    let is_text = |byte: u8| byte.is_ascii_graphic() || byte.is_ascii_whitespace();
    let has_order =
        |nul: usize| head.chunks_exact(2).all(|it| it[nul] == 0 && is_text(it[1 - nul]));
    head.len() >= 2 && (has_order(0) || has_order(1))
}
