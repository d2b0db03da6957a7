//! Whom each adjustment is for.

use std::collections::BTreeMap;

use lifeteach_check::score::Adjustment;

use super::line::Line;
use crate::gradebook::{Owner, Row};
use crate::keys::{KeyIndex, alias_keys, id_key, name_keys};
use crate::roster::Student;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Addressee {
    /// The index of a submission.
    Student(usize),
    /// The index of a gradebook's row that has no submission of its own: a member of a team, or
    /// someone who handed nothing in.
    Row(usize),
    Nobody,
    Ambiguous,
}

/// The lines of the file, each with whom it is for.
pub struct Addressed<'a> {
    lines: Vec<(&'a Line, Addressee)>,
    by_addressee: BTreeMap<Addressee, Vec<Adjustment>>,
}

impl<'a> Addressed<'a> {
    pub(super) fn new(lines: &'a [Line], students: &[&Student], rows: &[Row]) -> Self {
        let addressees =
            if lines.is_empty() { Vec::new() } else { addressees(lines, students, rows) };
        let lines: Vec<_> = lines.iter().zip(addressees).collect();
        let mut by_addressee: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for (line, addressee) in &lines {
            by_addressee.entry(*addressee).or_default().push(line.adjustment.clone());
        }
        Self { lines, by_addressee }
    }

    pub fn lines(&self) -> impl Iterator<Item = (&'a Line, Addressee)> {
        self.lines.iter().copied()
    }

    /// Those for `addressee`, in the order of the file.
    pub fn of(&self, addressee: Addressee) -> Vec<Adjustment> {
        self.by_addressee.get(&addressee).cloned().unwrap_or_default()
    }
}

/// The addressee of each of `lines`. A student is also known by what their row says of them.
fn addressees(lines: &[Line], students: &[&Student], rows: &[Row]) -> Vec<Addressee> {
    let students = || students.iter().enumerate().map(|(at, s)| (Addressee::Student(at), s));
    let people = || {
        rows.iter().enumerate().map(|(at, row)| match row.owner {
            Owner::Student(student) => (Addressee::Student(student), &row.person),
            _ => (Addressee::Row(at), &row.person),
        })
    };
    let ids = |id: &String, aliases: &[String]| -> Vec<String> {
        aliases.iter().flat_map(|alias| alias_keys(alias)).chain([id_key(id)]).collect()
    };
    // Of two students called "a", one is shown as that and the other as "a (2)". So "a" fits both,
    // and the first can only be named by their page.
    let own = students().map(|(who, student)| {
        let names = [&student.shown, &student.name].map(|name| id_key(name));
        (who, [&names[..], &ids(&student.id, &student.aliases)].concat())
    });
    let exact = KeyIndex::of(own.chain(people().map(|(who, p)| (who, ids(&p.id, &p.aliases)))));
    let names = students().map(|(who, student)| (who, name_keys(&student.name)));
    let by_name = KeyIndex::of(names.chain(people().map(|(who, p)| (who, name_keys(&p.name)))));
    let pages = KeyIndex::of(students().map(|(who, student)| (who, [student.page.clone()])));

    let addressee = |Line { student, .. }: &Line| {
        let tries = [
            pages.bearers(std::slice::from_ref(student)),
            exact.bearers(&[id_key(student)]),
            by_name.bearers(&name_keys(student)),
        ];
        match tries.iter().find(|fits| !fits.is_empty()) {
            Some(fits) if fits.len() > 1 => Addressee::Ambiguous,
            fits => fits.and_then(|fits| fits.first().copied()).unwrap_or(Addressee::Nobody),
        }
    };
    lines.iter().map(addressee).collect()
}
