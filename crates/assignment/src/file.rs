//! Assignment files, read and written.

mod reword;

use std::str::FromStr;

use lifeteach_reference::{Cell, ParseError, Rule, Size};
use serde::{Deserialize, Serialize};
use toml::Spanned;

use crate::plan::{Sourced, Start};
use crate::{Assignment, Case, Error, Feedback, Pattern, Plan, ReadFile, Rubric, limits};

const CELL_ADVICE: &str = "write a cell as [row, column] counted from 1, such as [5, 4]";

/// Reads an assignment file. `read_beside` fetches the file that its `pattern` key may name.
pub fn parse(bytes: &[u8], read_beside: ReadFile) -> Result<Assignment, Error> {
    Plan::parse(bytes, read_beside)?.assignment()
}

/// An assignment file that reads back as `assignment` and needs no file beside it.
pub fn to_toml(assignment: &Assignment) -> String {
    let Case { start, rule, border, generations, accept_transposed, .. } = assignment.first_case();
    let Size { rows, cols } = start.size();
    let title = toml::Value::from(assignment.title.as_str());
    let mut text = format!(
        "title = {title}\nrows = {rows}\ncols = {cols}\nborder = \"{border}\"\n\
         rule = \"{rule}\"\ngenerations = {generations}\ncells = [\n"
    );
    let cells: Vec<_> =
        start.organisms().map(|Cell { row, col }| format!("[{row}, {col}],")).collect();
    text.extend(cells.chunks(8).map(|line| format!("    {}\n", line.join(" "))));
    text += "]\n";
    let grading = GradingKeys {
        accept_transposed: accept_transposed.then_some(true),
        feedback: Some(assignment.feedback).filter(|&feedback| feedback != Feedback::default()),
        rubric: Some(&assignment.rubric).filter(|&rubric| *rubric != Rubric::default()),
    };
    text + &toml::to_string(&grading).expect("these keys were read from TOML")
}

impl Plan {
    /// Reads an assignment file. `read_beside` fetches the file that its `pattern` key may name.
    pub fn parse(bytes: &[u8], read_beside: ReadFile) -> Result<Self, Error> {
        if bytes.len() > limits::ASSIGNMENT_BYTES {
            return Err(Error::new(format!(
                "an assignment file may have at most {} MB. Put a large start in a pattern file.",
                limits::ASSIGNMENT_BYTES >> 20
            )));
        }
        let (text, ..) = encoding_rs::UTF_8.decode(bytes);
        let keys: Keys =
            toml::from_str(&text).map_err(|error| reword::toml_error(&error, &text))?;

        let rows = required(keys.rows, "rows = 15")?;
        let cols = required(keys.cols, "cols = 15")?;
        let size = Size::new(*rows.get_ref(), *cols.get_ref());
        let size_span = if (1..=limits::SIDE).contains(&size.rows) { cols } else { rows }.span();
        let border = parsed(&required(keys.border, "border = \"infertile\"")?)?;
        let generations = sourced(required(keys.generations, "generations = 12")?);
        let start = start(keys.cells, keys.pattern, read_beside)?;
        let rule = match (&keys.rule, &start) {
            (Some(rule), _) => parsed(rule)?,
            (None, Start::Pattern((pattern, _))) => pattern.rule().unwrap_or(Rule::CONWAY),
            (None, Start::Cells(_)) => Rule::CONWAY,
        };
        Ok(Self {
            title: keys.title.unwrap_or_else(|| "The Game of Life".to_owned()),
            rule,
            border,
            size: (size, Some(size_span)),
            generations,
            start,
            accept_transposed: keys.accept_transposed.unwrap_or(false),
            feedback: keys.feedback.unwrap_or_default(),
            rubric: keys.rubric.unwrap_or_default(),
        })
    }
}

/// The keys as they stand in the file. Each is optional here so that its absence gets our words.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Keys {
    title: Option<String>,
    rows: Option<Spanned<usize>>,
    cols: Option<Spanned<usize>>,
    border: Option<Spanned<String>>,
    rule: Option<Spanned<String>>,
    generations: Option<Spanned<usize>>,
    cells: Option<Vec<Spanned<toml::Value>>>,
    pattern: Option<Spanned<String>>,
    accept_transposed: Option<bool>,
    feedback: Option<Feedback>,
    rubric: Option<Rubric>,
}

/// The fields of [`Keys`] that have to stand above the first table.
const TOP_KEYS: &str =
    "title rows cols border rule generations cells pattern accept_transposed feedback";

/// Each is written only where it differs from its default.
#[derive(Serialize)]
struct GradingKeys<'a> {
    accept_transposed: Option<bool>,
    feedback: Option<Feedback>,
    rubric: Option<&'a Rubric>,
}

fn start(
    cells: Option<Vec<Spanned<toml::Value>>>,
    pattern: Option<Spanned<String>>,
    read_beside: ReadFile,
) -> Result<Start, Error> {
    match (cells, pattern) {
        (Some(cells), None) => cells.iter().map(cell).collect::<Result<_, _>>().map(Start::Cells),
        (None, Some(name)) => match Pattern::find(name.get_ref(), read_beside) {
            Ok(pattern) => Ok(Start::Pattern((pattern, Some(name.span())))),
            Err(error) => Err(Error::at(name.span(), error.message)),
        },
        (Some(_), Some(name)) => {
            Err(Error::at(name.span(), "`cells` and `pattern` both give the start. Remove one."))
        }
        (None, None) => Err(Error::new(
            "the start is missing. Add a line such as `cells = [[3, 4], [4, 5]]` or \
             `pattern = \"glider\"`.",
        )),
    }
}

fn cell(value: &Spanned<toml::Value>) -> Result<Sourced<Cell>, Error> {
    let number = |value: &toml::Value| {
        usize::try_from(value.as_integer()?).ok().filter(|n| (1..=limits::PATTERN_SIDE).contains(n))
    };
    if let Some([row, col]) = value.get_ref().as_array().map(Vec::as_slice)
        && let (Some(row), Some(col)) = (number(row), number(col))
    {
        return Ok((Cell::new(row, col), Some(value.span())));
    }
    Err(Error::at(value.span(), CELL_ADVICE))
}

fn required<T>(value: Option<T>, example: &str) -> Result<T, Error> {
    let key = example.split(' ').next().unwrap_or_default();
    value.ok_or_else(|| {
        Error::new(format!("the key `{key}` is missing. Add a line such as `{example}`."))
    })
}

fn parsed<T: FromStr<Err = ParseError>>(text: &Spanned<String>) -> Result<T, Error> {
    text.get_ref().parse().map_err(|error: ParseError| Error::at(text.span(), error.to_string()))
}

fn sourced<T>(value: Spanned<T>) -> Sourced<T> {
    let span = value.span();
    (value.into_inner(), Some(span))
}
