//! A block's keys, and the assignment and the output that they name.

use std::str::FromStr;

use lifeteach_assignment::{Case, Overrides, Pattern, Plan};
use lifeteach_check::{Findings, Symbols};
use lifeteach_reference::{Board, Cell, ParseError};
use serde::{Deserialize, Serialize};
use toml::Spanned;

use crate::course::Course;
use crate::offered::Offered;
use crate::picture::MAX_SIDE;
use crate::source::Fault;

/// The keys of every kind of block.
#[derive(Deserialize)]
pub struct Keys {
    pub assignment: Option<Spanned<String>>,
    case: Option<Spanned<String>>,
    pattern: Option<Spanned<String>>,
    cells: Option<Vec<Spanned<toml::Value>>>,
    size: Option<Spanned<String>>,
    border: Option<Spanned<String>>,
    rule: Option<Spanned<String>>,
    generations: Option<usize>,
    cell: Option<Spanned<toml::Value>>,
    pub caption: Option<String>,
    pub id: Option<Spanned<String>>,
    pub output: Option<Spanned<String>>,
    pub generation: Option<Spanned<usize>>,
    pub show: Option<Vec<Spanned<usize>>>,
    #[serde(default)]
    pub counting: Counting,
    #[serde(default)]
    pub style: Style,
}

/// How a `board` block shows its board.
#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Style {
    #[default]
    Grid,
    Sums,
    Text,
    List,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Counting {
    #[default]
    Gather,
    Scatter,
}

/// What a block is about.
pub struct Scene<'a> {
    pub keys: &'a Keys,
    /// It runs at least as far as any generation that the keys name.
    pub case: Case,
    /// On the board.
    pub cell: Option<Cell>,
    pub output: Option<Output<'a>>,
}

/// A program's output, checked.
pub struct Output<'a> {
    pub key: &'a Spanned<String>,
    pub bytes: &'a [u8],
    pub findings: Findings,
}

impl<'a> Scene<'a> {
    pub fn new(keys: &'a Keys, offered: &Offered, course: &'a Course) -> Result<Self, Fault> {
        let mut case = case(keys, plan(keys, offered)?, course)?;
        let named = keys.generation.iter().chain(keys.show.iter().flatten());
        if let Some(last) = named.max().filter(|last| *last.get_ref() > case.generations) {
            if keys.generations.is_some() || keys.output.is_some() {
                let message = format!("the run ends at generation {}", case.generations);
                return Err(Fault::at(last, message));
            }
            let longer = Overrides { generations: Some(*last.get_ref()), ..Overrides::default() };
            case = longer.apply(&case).map_err(|error| Fault::at(last, error))?;
        }
        let cell = keys.cell.as_ref().map(|value| cell(value, &case.start)).transpose()?;
        let check = |key: &'a Spanned<String>| -> Result<Output, Fault> {
            let bytes = course.file(key.get_ref()).map_err(|message| Fault::at(key, message))?;
            let findings = lifeteach_check::check(bytes, &case, &Symbols::default());
            Ok(Output { key, bytes, findings })
        };
        let output = keys.output.as_ref().map(check).transpose()?;
        Ok(Self { keys, case, cell, output })
    }

    /// The right board of a generation within the run.
    pub fn board(&self, generation: usize) -> Board {
        self.case.boards().nth(generation).expect("the run reaches every generation named")
    }
}

/// The case that the keys name. A block with no output is about the boards, printed or not.
fn plan(keys: &Keys, offered: &Offered) -> Result<Plan, Fault> {
    let plan = match &keys.case {
        Some(name) => {
            let only = offered.plan.clone().only(name.get_ref());
            only.map_err(|error| Fault::at(name, error))?.first_case().clone()
        }
        None => offered.plan.first_case().clone(),
    };
    Ok(if keys.output.is_some() { plan } else { plan.with_all_printed() })
}

fn case(keys: &Keys, plan: Plan, course: &Course) -> Result<Case, Fault> {
    let read = |path: &str| course.file(path).map(<[u8]>::to_vec);
    let pattern = match (&keys.pattern, &keys.cells) {
        (Some(name), None) => {
            Some(Pattern::find(name.get_ref(), &read).map_err(|error| Fault::at(name, error))?)
        }
        (Some(name), Some(_)) => {
            let message = "`cells` and `pattern` both give the start. Remove one.";
            return Err(Fault::at(name, message));
        }
        (None, cells) => cells.as_ref().map(|_| Pattern::default()),
    };
    let overrides = Overrides {
        pattern,
        size: parsed(&keys.size)?,
        border: parsed(&keys.border)?,
        rule: parsed(&keys.rule)?,
        generations: keys.generations,
    };
    let mut case = plan.with(&overrides).case().map_err(Fault::new)?;
    let size = case.size();
    if size.rows.max(size.cols) > MAX_SIDE {
        let message = format!("a block draws at most {MAX_SIDE} rows and columns, not {size}");
        return Err(Fault { span: keys.size.as_ref().map(Spanned::span), message });
    }
    for value in keys.cells.iter().flatten() {
        case.start.set(cell(value, &case.start)?, true);
    }
    if overrides.pattern.is_some() {
        case.title = "An example".to_owned();
    }
    // Applying no change holds the listed cells to the same terms as an assignment file's.
    Overrides::default().apply(&case).map_err(Fault::new)
}

/// A cell of `board`, written `[5, 4]` as in an assignment file or `"5,4"` as on the command line.
fn cell(value: &Spanned<toml::Value>, board: &Board) -> Result<Cell, Fault> {
    let text = match value.get_ref() {
        toml::Value::String(text) => text.clone(),
        other => other.to_string().replace(['[', ']'], ""),
    };
    let message = "write a cell as [row, column] counted from 1, such as [5, 4]";
    let cell: Cell = text.parse().map_err(|_| Fault::at(value, message))?;
    if !board.size().contains(cell) {
        return Err(Fault::at(value, format!("{cell} is off the {} board", board.size())));
    }
    Ok(cell)
}

fn parsed<T: FromStr<Err = ParseError>>(key: &Option<Spanned<String>>) -> Result<Option<T>, Fault> {
    key.as_ref().map(|key| key.get_ref().parse().map_err(|error| Fault::at(key, error))).transpose()
}
