//! Finding the output among a student's files.
//!
//! Names, order and whether a file holds boards decide it. Whether the boards are right never
//! does, or a student could hand in the expected output beside their own.

use std::cmp::Reverse;
use std::hash::{DefaultHasher, Hash, Hasher};

use lifeteach_check::Symbols;
use lifeteach_reference::Board;

use crate::download::{Download, Skip};
use crate::grade::survive;
use crate::names::{self, Kind};
use crate::roster::{File, Submission};

/// The file to grade, and what became of the others.
pub struct Choice<'a> {
    pub output: Option<&'a File<'a>>,
    /// The others, each with the reason why it was not used.
    pub unused: Vec<(&'a File<'a>, String)>,
    /// Why a person should confirm the choice.
    pub doubt: Option<String>,
}

/// A file, and what it was found to hold.
struct Candidate<'a> {
    file: &'a File<'a>,
    kind: Kind,
    is_handout: bool,
    boards: usize,
    /// Equal for files with the same boards.
    fingerprint: u64,
}

/// Later ones are likelier to be the output.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Standing {
    NoOutput,
    NoBoards,
    BoardsNamedAsHandout,
    NoBoardsNamedAsOutput,
    Boards,
}

pub fn choose<'a>(
    download: &Download,
    submission: &'a Submission<'a>,
    start: &Board,
    symbols: &Symbols,
) -> Choice<'a> {
    let mut candidates: Vec<Candidate> = submission.files.iter().map(Candidate::unread).collect();
    // The usual case leaves nothing to choose, so its file is read once only, to be checked.
    let is_plain = matches!(&candidates[..], [only] if only.kind >= Kind::Text && !only.is_handout);
    if !is_plain {
        candidates.iter_mut().for_each(|candidate| candidate.read(download, start, symbols));
    }
    candidates.sort_by_cached_key(|candidate| Reverse(candidate.rank()));
    let best = candidates.first().filter(|best| best.standing() != Standing::NoOutput);
    let others = &candidates[usize::from(best.is_some())..];
    Choice {
        output: best.map(|best| best.file),
        unused: others.iter().map(|other| (other.file, other.reason_beside(best))).collect(),
        doubt: best.and_then(|best| doubt(best, others)),
    }
}

impl<'a> Candidate<'a> {
    fn unread(file: &'a File<'a>) -> Self {
        // A loose a.out is the output of a student called a.
        let is_loose_output = file.own_path.is_empty() && file.name == "a.out";
        let kind = if is_loose_output { Kind::Output } else { Kind::of(&file.name) };
        let is_handout = names::suggests_handout(&file.own_path)
            || matches!(names::stem(&file.name), "expected" | "reference");
        Self { file, kind, is_handout, boards: 0, fingerprint: 0 }
    }

    fn read(&mut self, download: &Download, start: &Board, symbols: &Symbols) {
        if !self.file.is_receipt
            && let Ok(bytes) = download.read(self.file.entry)
            && let Ok(Ok(boards)) = survive(|| lifeteach_reader::read(&bytes, start, symbols).boards)
            // A program often draws its start, in a comment or as data.
            && (self.kind != Kind::Code || boards.len() > 1)
        {
            let mut hasher = DefaultHasher::new();
            boards.iter().for_each(|printed| printed.board.hash(&mut hasher));
            (self.boards, self.fingerprint) = (boards.len(), hasher.finish());
        }
    }

    fn standing(&self) -> Standing {
        let is_no_file = matches!(
            self.file.entry.body,
            Err(Skip::Clutter | Skip::Results | Skip::Empty | Skip::RepeatedNames)
        );
        match (self.boards, self.kind) {
            _ if is_no_file || self.file.is_receipt => Standing::NoOutput,
            (1.., _) if self.is_handout => Standing::BoardsNamedAsHandout,
            (1.., _) => Standing::Boards,
            (0, Kind::Code) => Standing::NoOutput,
            (0, Kind::Output) if !self.is_handout => Standing::NoBoardsNamedAsOutput,
            (0, _) if self.is_handout && self.file.name.to_lowercase().starts_with("readme") => {
                Standing::NoOutput
            }
            (0, _) => Standing::NoBoards,
        }
    }

    fn rank(&self) -> impl Ord + use<> {
        let File { attempt, upload, entry, name, .. } = self.file;
        let nearness = Reverse(entry.parts.len());
        (
            self.standing(),
            *attempt,
            self.boards > 1,
            self.kind,
            *upload,
            nearness,
            copy_number(name),
        )
    }

    fn reason_beside(&self, best: Option<&Self>) -> String {
        if let Err(skip) = &self.file.entry.body {
            return skip.to_string();
        }
        let reason = match best {
            _ if self.file.is_receipt => "Blackboard's receipt",
            Some(best) if self.is_earlier_than(best) => "from an earlier attempt",
            _ if self.boards == 0 && self.kind == Kind::Code => "part of the program",
            _ if self.boards == 0 => "holds no boards that could be read",
            Some(best) if self.fingerprint == best.fingerprint => "holds the same boards",
            _ if self.is_handout => "holds boards, but is named like a handout",
            _ => "holds other boards",
        };
        reason.to_owned()
    }

    fn is_earlier_than(&self, other: &Self) -> bool {
        let (this, other) = (self.file, other.file);
        this.attempt < other.attempt
            || (this.upload < other.upload
                && original_name(&this.name) == original_name(&other.name))
    }
}

fn doubt(best: &Candidate, others: &[Candidate]) -> Option<String> {
    let has_rival = |other: &&Candidate| {
        let is_whole = other.boards > 1 || best.boards <= 1;
        let is_handout = other.is_handout && best.standing() == Standing::Boards;
        other.boards > 0 && is_whole && !is_handout && other.fingerprint != best.fingerprint
    };
    let is_later = |other: &&Candidate| best.is_earlier_than(other);
    if let Some(later) = others.iter().find(is_later) {
        return Some(format!(
            "An earlier attempt was graded, not the one with {}.",
            later.file.entry.path
        ));
    }
    if let Some(rival) = others.iter().filter(has_rival).find(|other| !other.is_earlier_than(best))
    {
        return Some(format!(
            "{} holds other boards, and may be the output.",
            rival.file.entry.path
        ));
    }
    let is_namesake = |other: &&Candidate| {
        other.boards > 1 && other.file.name == best.file.name && !other.is_earlier_than(best)
    };
    if others.iter().filter(is_namesake).count() > 1 {
        return Some(
            "Several folders hold an output. Are they those of several students?".to_owned(),
        );
    }
    (best.standing() == Standing::BoardsNamedAsHandout)
        .then(|| "The only file with boards is named like a handout.".to_owned())
}

/// The 2 of `out-2.txt` or `out (2).txt`, which are how a second copy is renamed.
fn copy_number(name: &str) -> u32 {
    split_copy(name).1
}

fn original_name(name: &str) -> (&str, &str) {
    (split_copy(name).0, &name[names::stem(name).len()..])
}

fn split_copy(name: &str) -> (&str, u32) {
    let stem = names::stem(name);
    let split = stem.trim_end_matches(')').rsplit_once(['-', '(']);
    let numbered = split.and_then(|(name, number)| Some((name.trim_end(), number.parse().ok()?)));
    numbered.unwrap_or((stem, 0))
}
