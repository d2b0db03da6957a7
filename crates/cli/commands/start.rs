//! `lifeteach start`: a case's start, as its input file or as lines to paste.

use lifeteach_report::start::{Language, lines};

use crate::assignment::AssignmentArgs;
use crate::{Status, output};

#[derive(clap::Args)]
pub struct Args {
    /// The course's input file, or the language to paste the start into
    #[arg(long = "as", value_name = "FORM", default_value = "input", ignore_case = true)]
    form: Form,
    #[command(flatten)]
    assignment: AssignmentArgs,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Form {
    Input,
    Fortran,
    #[value(alias = "c++", alias = "cpp")]
    C,
    Java,
    Python,
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    let assignment = args.assignment.load()?;
    let case = assignment.first_case();
    output::print(&match args.form {
        Form::Input => assignment.input.clone().unwrap_or_default().write(case),
        Form::Fortran => lines(case, Language::Fortran),
        Form::C => lines(case, Language::C),
        Form::Java => lines(case, Language::Java),
        Form::Python => lines(case, Language::Python),
    })?;
    Ok(Status::Done)
}
