//! Assignment files, read and written.

mod case;
mod keys;
mod reword;
mod start;
mod tables;
mod write;

use toml::Spanned;
pub use write::to_toml;

use self::case::Shared;
use self::keys::Keys;
use crate::{Assignment, AssignmentPlan, Error, Plan, ReadFile, limits};

/// Reads an assignment file. `read_beside` fetches the files it names.
pub fn parse(bytes: &[u8], read_beside: ReadFile) -> Result<Assignment, Error> {
    AssignmentPlan::parse(bytes, read_beside)?.assignment()
}

impl AssignmentPlan {
    /// Reads an assignment file. `read_beside` fetches the files that it names.
    pub fn parse(bytes: &[u8], read_beside: ReadFile) -> Result<Self, Error> {
        if bytes.len() > limits::ASSIGNMENT_BYTES {
            return Err(Error::new(format!(
                "an assignment file may have at most {} MB. Put a large start in a pattern file.",
                limits::ASSIGNMENT_BYTES >> 20
            )));
        }
        let (text, ..) = encoding_rs::UTF_8.decode(bytes);
        let top: Keys = toml::from_str(&text).map_err(|error| reword::toml_error(&error, &text))?;
        top.refuse_keys_of_a_case()?;

        let title = top.title.as_ref().map_or("The Game of Life", |title| title.get_ref());
        let input = top.input.as_ref().map(tables::input).transpose()?;
        let format = top.format.as_ref().map(tables::format).transpose()?.unwrap_or_default();
        let shared = Shared { top: &top, title, input: input.as_ref(), format, read_beside };
        let cases = match top.case.as_deref() {
            None | Some([]) => vec![shared.only_case()?],
            Some(tables) => listed_cases(tables, &shared)?,
        };
        Ok(Self {
            title: title.to_owned(),
            cases,
            feedback: top.feedback.as_ref().map(|level| *level.get_ref()).unwrap_or_default(),
            rubric: top.rubric.clone().unwrap_or_default(),
            input,
            program: top.program.clone(),
        })
    }
}

fn listed_cases(tables: &[Spanned<Keys>], shared: &Shared) -> Result<Vec<Plan>, Error> {
    if let Some(extra) = tables.get(limits::CASES) {
        let message = format!("an assignment may have at most {} cases", limits::CASES);
        return Err(Error::at(extra.span(), message));
    }
    let mut plans: Vec<Plan> = Vec::new();
    for (table, number) in tables.iter().zip(1..) {
        let plan = shared.listed_case(table, number)?;
        let name = plan.name();
        if plans.iter().any(|other| other.name().to_lowercase() == name.to_lowercase()) {
            let span = table.get_ref().name.as_ref().map_or(table.span(), Spanned::span);
            let message = format!("two cases are named `{name}`. Give each a `name` of its own.");
            return Err(Error::at(span, message));
        }
        plans.push(plan);
    }
    if plans.iter().all(|plan| plan.rest.weight == 0.0) {
        let message = "every case has the weight 0, so no score could be given";
        return Err(Error::at(tables[0].get_ref().weight.as_ref().map(Spanned::span), message));
    }
    Ok(plans)
}
