//! One case of an assignment file: its own keys, then its start's file, then the keys at the top.

use std::ops::Range;
use std::str::FromStr;

use lifeteach_reference::{Board, ParseError, Rule, Size};
use toml::{Spanned, Value};

use super::keys::Keys;
use super::start::{self, GivenStart};
use crate::input::KnownSize;
use crate::plan::{Sourced, Start};
use crate::{Case, Error, Format, Input, Plan, Printed, ReadFile, limits};

/// Weights are only compared with each other, so none needs to be larger.
const MOST_WEIGHT: f64 = 1e6;

/// What all the cases of a file share.
pub(super) struct Shared<'a> {
    pub top: &'a Keys,
    pub title: &'a str,
    pub input: Option<&'a Input>,
    pub format: Format,
    pub read_beside: ReadFile<'a>,
}

impl Shared<'_> {
    /// The case of a file that has no `[[case]]`.
    pub fn only_case(&self) -> Result<Plan, Error> {
        self.plan(self.top, None)
    }

    /// The `[[case]]` with this `number`, counted from 1.
    pub fn listed_case(&self, table: &Spanned<Keys>, number: usize) -> Result<Plan, Error> {
        let own = table.get_ref();
        own.refuse_keys_of_the_top(table.span())?;
        let mut plan = self.plan(own, Some(table.span()))?;
        plan.rest.name = name(own, number)?;
        plan.title = format!("{}, case {}", self.title, plan.rest.name);
        plan.rest.hidden = own.hidden.as_ref().is_some_and(|hidden| *hidden.get_ref());
        if let Some(weight) = &own.weight {
            plan.rest.weight = *weight.get_ref();
            if !(0.0..=MOST_WEIGHT).contains(&plan.rest.weight) {
                let message = format!("a weight is a number from 0 to {MOST_WEIGHT}");
                return Err(Error::at(weight.span(), message));
            }
        }
        Ok(plan)
    }

    /// `table` is the place of the `[[case]]`, to which an error about a missing key points.
    fn plan(&self, own: &Keys, table: Option<Range<usize>>) -> Result<Plan, Error> {
        let top = self.top;
        let missing = |example: &str| {
            let key = example.split(' ').next().unwrap_or_default();
            let message = format!("the key `{key}` is missing. Add a line such as `{example}`.");
            Error::at(table.clone(), message)
        };
        let (rows, cols) = (either(&own.rows, &top.rows), either(&own.cols, &top.cols));
        let given = self.start(own)?;
        let size = match given.as_ref().and_then(|given| given.size.clone()) {
            Some(size) => size,
            None => size(
                rows.ok_or_else(|| missing("rows = 15"))?,
                cols.ok_or_else(|| missing("cols = 15"))?,
            ),
        };
        let border = either(&own.border, &top.border);
        let border = parsed(border.ok_or_else(|| missing("border = \"infertile\""))?)?;
        let generations = (own.generations.as_ref().map(sourced))
            .or_else(|| given.as_ref()?.generations.clone())
            .or(top.generations.as_ref().map(sourced))
            .ok_or_else(|| missing("generations = 12"))?;
        let start = given.ok_or_else(|| Error::at(table.clone(), NO_START))?.start;
        let rule = match (either(&own.rule, &top.rule), &start) {
            (Some(rule), _) => parsed(rule)?,
            (None, Start::Pattern((pattern, _))) => pattern.rule().unwrap_or(Rule::CONWAY),
            (None, _) => Rule::CONWAY,
        };
        let printed = either(&own.printed, &top.printed).map(|key| printed(key, generations.0));
        let rest = Case {
            printed: printed.transpose()?.unwrap_or_default(),
            stop_when_stable: own.stop_when_stable.or(top.stop_when_stable).unwrap_or(false),
            accept_transposed: own.accept_transposed.or(top.accept_transposed).unwrap_or(false),
            exact: self.exact(own)?,
            format: self.format.clone(),
            is_start_read: self.input.is_some(),
            probe: probe_name(own)?.or(probe_name(top)?),
            ..Case::new("", Board::empty(Size::new(1, 1)), rule, border, 0)
        };
        let files = [&own.start, &own.pattern, &own.exact].into_iter().flatten();
        let files = files.map(|name| name.get_ref().clone()).collect();
        Ok(Plan {
            title: self.title.to_owned(),
            rule,
            border,
            size,
            generations,
            start,
            rest,
            files,
        })
    }

    /// The case's own start, or else the one at the top of the file.
    fn start(&self, own: &Keys) -> Result<Option<GivenStart>, Error> {
        let sides =
            |keys: &Keys| [&keys.rows, &keys.cols].map(|key| Some(*key.as_ref()?.get_ref()));
        let known = KnownSize { required: sides(own), default: sides(self.top) };
        match start::given(own, self.input, known, self.read_beside)? {
            None => start::given(self.top, self.input, known, self.read_beside),
            given => Ok(given),
        }
    }

    fn exact(&self, own: &Keys) -> Result<Option<String>, Error> {
        let name = match (&own.exact, &own.exact_text) {
            (None, text) => return Ok(text.as_ref().map(|text| text.get_ref().clone())),
            (Some(name), None) => name,
            (Some(_), Some(text)) => {
                let message = "`exact` and `exact_text` both give the text. Remove one.";
                return Err(Error::at(text.span(), message));
            }
        };
        let bytes =
            (self.read_beside)(name.get_ref()).map_err(|why| Error::at(name.span(), why))?;
        if bytes.len() > limits::START_BYTES {
            let message = format!("this file may have at most {} MB", limits::START_BYTES >> 20);
            return Err(Error::at(name.span(), message));
        }
        Ok(Some(encoding_rs::UTF_8.decode(&bytes).0.into_owned()))
    }
}

const NO_START: &str = "the start is missing. Add a line such as `cells = [[3, 4], [4, 5]]`, \
                        `pattern = \"glider\"` or `start = \"board.txt\"`.";

/// The case's `name`, or else that of its start's file or pattern, or else its number.
fn name(own: &Keys, number: usize) -> Result<String, Error> {
    let (name, span) = match (&own.name, either(&own.start, &own.pattern)) {
        (Some(name), _) => (name.get_ref().trim(), name.span()),
        (None, Some(path)) => {
            let file = path.get_ref().rsplit(['/', '\\']).next().unwrap_or_default();
            (file.rsplit_once('.').map_or(file, |(stem, _)| stem), path.span())
        }
        (None, None) => return Ok(format!("case{number}")),
    };
    let is_unfit = |c: char| c.is_control() || matches!(c, '/' | '\\');
    if !name.contains(char::is_alphanumeric)
        || name.contains(is_unfit)
        || name.chars().count() > limits::CASE_NAME
    {
        let message = format!(
            "a case needs a `name` that can be a file's: at most {} characters, with a letter or \
             a digit and no slash",
            limits::CASE_NAME
        );
        return Err(Error::at(span, message));
    }
    Ok(name.to_owned())
}

fn probe_name(keys: &Keys) -> Result<Option<String>, Error> {
    let Some(probe) = &keys.probe else { return Ok(None) };
    match probe.get_ref() {
        Value::Boolean(_) => Ok(None),
        Value::String(name) => Ok(Some(name.clone())),
        _ => Err(Error::at(probe.span(), "this should be true, or an assignment's name in quotes")),
    }
}

fn printed(key: &Spanned<Value>, last: usize) -> Result<Printed, Error> {
    let printed = Printed::from_value(key.get_ref()).map_err(|why| Error::at(key.span(), why))?;
    match &printed {
        Printed::Listed(listed) if listed.iter().any(|&generation| generation > last) => {
            let message = format!(
                "`printed` lists a generation after the last, which is {last}. Give the case more \
                 generations, or a `printed` that ends sooner."
            );
            Err(Error::at(key.span(), message))
        }
        _ => Ok(printed),
    }
}

/// An error about the size points to the side that is out of bounds.
fn size(rows: &Spanned<usize>, cols: &Spanned<usize>) -> Sourced<Size> {
    let at_fault = if (1..=limits::SIDE).contains(rows.get_ref()) { cols } else { rows };
    (Size::new(*rows.get_ref(), *cols.get_ref()), Some(at_fault.span()))
}

fn either<'a, T>(first: &'a Option<T>, second: &'a Option<T>) -> Option<&'a T> {
    first.as_ref().or(second.as_ref())
}

fn parsed<T: FromStr<Err = ParseError>>(text: &Spanned<String>) -> Result<T, Error> {
    text.get_ref().parse().map_err(|error: ParseError| Error::at(text.span(), error.to_string()))
}

fn sourced(value: &Spanned<usize>) -> Sourced<usize> {
    (*value.get_ref(), Some(value.span()))
}
