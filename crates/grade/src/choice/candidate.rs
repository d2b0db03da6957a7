//! One of a student's files, and how likely it is to be an output.

use std::cmp::Reverse;

use lifeteach_assignment::{Assignment, Case};
use lifeteach_check::{MatchedBy, Symbols, hints, is_near, match_case, prints_start};
use lifeteach_reference::Board;

use crate::digest::digest;
use crate::names::{self, Kind};
use crate::roster::File;
use crate::unwind::catch_panic;

/// A file, and what it was found to hold.
pub struct Candidate<'a> {
    pub file: &'a File<'a>,
    pub kind: Kind,
    /// The index of the case that it is for, if that can be told.
    pub case: Option<usize>,
    /// It is named as the instructor's own files are.
    pub is_handout: bool,
    /// It is one of the assignment's own input files.
    pub is_input: bool,
    /// A later upload has the same name.
    pub is_superseded: bool,
    pub boards: usize,
    pub start: Start,
    /// Equal for files with the same boards.
    pub fingerprint: u64,
}

/// Later ones are likelier to be the output.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    NoOutput,
    NoBoards,
    BoardsNamedAsHandout,
    NoBoardsNamedAsOutput,
    Boards,
}

/// How a file's first board compares with its case's start. Later ones are likelier to be the output.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Start {
    /// It is the probe's, by the file's name; or it is all that is there, and was not asked for.
    NotMeant,
    Other,
    Near,
    Same,
}

impl<'a> Candidate<'a> {
    /// What the name of `file` says. The names of `cases` say nothing of whose it is.
    pub fn unread(file: &'a File<'a>, cases: &[Case]) -> Self {
        // A loose a.out is the output of a student called a.
        let is_loose_output = file.own_path.is_empty() && file.name == "a.out";
        let kind = if is_loose_output { Kind::Output } else { Kind::of(&file.name) };
        let without_case = |name: String, case: &Case| match cases.len() {
            1 => name,
            _ => name.replace(&case.name.to_lowercase(), " "),
        };
        let path = cases.iter().fold(file.own_path.to_lowercase(), without_case);
        let is_handout = names::suggests_handout(&path)
            || names::claims_to_be_right(&path)
            || matches!(names::stem(&file.name), "expected" | "reference");
        Self {
            file,
            kind,
            case: (cases.len() == 1).then_some(0),
            is_handout,
            is_input: false,
            is_superseded: false,
            boards: 0,
            start: Start::Other,
            fingerprint: 0,
        }
    }

    pub fn read(&mut self, bytes: &[u8], assignment: &Assignment, symbols: &Symbols) {
        let file = self.file;
        let name = if file.own_path.is_empty() { &file.name } else { &file.own_path };
        let read = catch_panic(|| {
            let found = match_case(bytes, name, &assignment.cases, symbols);
            let case = &assignment.cases[found.map_or(0, |found| found.case)];
            let boards = lifeteach_reader::read_output(bytes, &hints(case, symbols)).boards;
            (found, case, boards.unwrap_or_default())
        });
        let Ok((found, case, boards)) = read else { return };
        self.case = self.case.or(found.map(|found| found.case));
        let is_start = |board: &Board| *board == case.start;
        let is_echo = matches!(&boards[..], [only] if is_start(&only.board))
            && !case.expected().all(|(_, due)| is_start(&due));
        self.is_input = self.may_be_input() && (is_echo || assignment.is_input_file(bytes));
        // A program often draws its start, in a comment or as data.
        if boards.len() <= usize::from(self.kind == Kind::Code) {
            return;
        }
        self.boards = boards.len();
        self.fingerprint = digest(Vec::from_iter(boards.iter().map(|printed| &printed.board)));
        let is_probe = assignment.cases.len() == 1 && name.to_lowercase().contains("probe");
        self.start = match found.map(|found| found.by) {
            _ if is_echo => Start::NotMeant,
            Some(MatchedBy::Start) => Start::Same,
            Some(MatchedBy::NearStart) => Start::Near,
            // With one case, a name that has the case's in it says nothing of the start.
            Some(MatchedBy::Name)
                if prints_start(case) && is_near(&case.start, &boards[0].board) =>
            {
                Start::Near
            }
            _ if is_probe => Start::NotMeant,
            _ => Start::Other,
        };
    }

    /// What is named as an output is graded as one, even if it only repeats the input.
    pub fn may_be_input(&self) -> bool {
        self.kind != Kind::Output && !names::suggests_output(&self.file.name)
    }

    pub fn standing(&self) -> Standing {
        let is_readme = self.file.name.to_lowercase().starts_with("readme");
        match (self.boards, self.kind) {
            _ if !self.file.entry.may_be_work() || self.is_input => Standing::NoOutput,
            (1.., _) if self.is_handout => Standing::BoardsNamedAsHandout,
            (1.., _) => Standing::Boards,
            (0, _) if self.file.is_receipt || (self.is_handout && is_readme) => Standing::NoOutput,
            (0, Kind::Code) => Standing::NoOutput,
            (0, Kind::Output) if !self.is_handout => Standing::NoBoardsNamedAsOutput,
            (0, _) => Standing::NoBoards,
        }
    }

    /// Higher for the likelier output.
    pub fn rank(&self) -> impl Ord + use<> {
        let File { attempt, upload, entry, name, .. } = self.file;
        (
            self.standing(),
            *attempt,
            self.boards > 1,
            !self.is_superseded,
            self.start,
            self.kind,
            *upload,
            !names::suggests_earlier_try(name),
            Reverse(entry.parts.len()),
            names::copy_number(name),
        )
    }

    pub fn is_earlier_than(&self, other: &Self) -> bool {
        let (this, other) = (self.file, other.file);
        this.attempt < other.attempt
            || (this.upload < other.upload
                && names::original_name(&this.name) == names::original_name(&other.name))
    }
}
