//! The keys as they stand in an assignment file.

use std::ops::Range;

use serde::Deserialize;
use toml::{Spanned, Value};

use crate::{Error, Feedback, Program, Rubric};

pub(super) const CELL_ADVICE: &str = "write a cell as [row, column] counted from 1, such as [5, 4]";

/// The keys that have to stand above the first table, unless they are a case's.
pub(super) const TOP_KEYS: &str = "title rows cols border rule generations printed \
    stop_when_stable cells pattern start probe exact accept_transposed feedback";

/// The top of the file, or one `[[case]]`. They share most keys, since the top gives a case its
/// defaults. Each is optional here so that its absence gets our words.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Keys {
    pub title: Option<Spanned<String>>,
    pub rows: Option<Spanned<usize>>,
    pub cols: Option<Spanned<usize>>,
    pub border: Option<Spanned<String>>,
    pub rule: Option<Spanned<String>>,
    pub generations: Option<Spanned<usize>>,
    pub printed: Option<Spanned<Value>>,
    pub stop_when_stable: Option<bool>,
    pub cells: Option<Vec<Spanned<Value>>>,
    pub pattern: Option<Spanned<String>>,
    pub start: Option<Spanned<String>>,
    /// `true` for a start to be searched for, or the name of another assignment.
    pub probe: Option<Spanned<Value>>,
    pub exact: Option<Spanned<String>>,
    pub exact_text: Option<Spanned<String>>,
    pub accept_transposed: Option<bool>,
    pub feedback: Option<Spanned<Feedback>>,
    pub rubric: Option<Rubric>,
    pub input: Option<InputKeys>,
    pub format: Option<FormatKeys>,
    pub program: Option<Program>,
    pub case: Option<Vec<Spanned<Keys>>>,
    pub name: Option<Spanned<String>>,
    pub weight: Option<Spanned<f64>>,
    pub hidden: Option<Spanned<bool>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table that begins with the line [input]")]
pub(super) struct InputKeys {
    pub layout: Option<Spanned<String>>,
    pub alive: Option<Spanned<String>>,
    pub dead: Option<Spanned<String>>,
    pub between: Option<String>,
    pub origin: Option<Spanned<usize>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table that begins with the line [format]")]
pub(super) struct FormatKeys {
    pub alive: Option<Spanned<String>>,
    pub dead: Option<Spanned<String>>,
    pub row_per_line: Option<bool>,
    pub required: Option<bool>,
}

impl Keys {
    /// For the top of the file.
    pub fn refuse_keys_of_a_case(&self) -> Result<(), Error> {
        let has_cases = self.case.as_ref().is_some_and(|cases| !cases.is_empty());
        let misplaced = [
            ("name", span(&self.name)),
            ("weight", span(&self.weight)),
            ("hidden", span(&self.hidden)),
            ("exact", span(&self.exact).or(span(&self.exact_text)).filter(|_| has_cases)),
        ];
        refuse_first(misplaced, |key| {
            let or_title = if key == "name" { ", or write `title` for the whole" } else { "" };
            format!("`{key}` belongs to one case. Put it below a line [[case]]{or_title}.")
        })
    }

    /// For the `[[case]]` that stands at `table`.
    pub fn refuse_keys_of_the_top(&self, table: Range<usize>) -> Result<(), Error> {
        let at_table = |is_given: bool| is_given.then(|| table.clone());
        let misplaced = [
            ("title", span(&self.title)),
            ("feedback", span(&self.feedback)),
            ("rubric", at_table(self.rubric.is_some())),
            ("input", at_table(self.input.is_some())),
            ("format", at_table(self.format.is_some())),
            ("program", at_table(self.program.is_some())),
            ("case", at_table(self.case.is_some())),
        ];
        refuse_first(misplaced, |key| {
            format!("`{key}` is for the whole assignment, not one case. Move it above the tables.")
        })
    }
}

fn refuse_first<const N: usize>(
    keys: [(&str, Option<Range<usize>>); N],
    message: fn(&str) -> String,
) -> Result<(), Error> {
    let first = keys.into_iter().find(|(_, span)| span.is_some());
    first.map_or(Ok(()), |(key, span)| Err(Error::at(span, message(key))))
}

pub(super) fn span<T>(value: &Option<Spanned<T>>) -> Option<Range<usize>> {
    value.as_ref().map(Spanned::span)
}
