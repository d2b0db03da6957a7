//! `lifeteach grade`: a class's submissions to scores and feedback.

use std::path::{Path, PathBuf};
use std::sync::Mutex;

use anyhow::{Context, ensure};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use lifeteach_assignment::Assignment;
use lifeteach_check::Symbols;
use lifeteach_grade::{Download, Error, Gradebook, Grader, MAX_GRADEBOOK_BYTES, gradescope};

use crate::assignment::AssignmentArgs;
use crate::folder::Update;
use crate::output::{self, Format};
use crate::submission::SymbolArgs;
use crate::{Status, embedded, files};

#[derive(clap::Args)]
pub struct Args {
    /// A folder or zip of submissions, such as a download from Canvas, Moodle, Blackboard or
    /// Gradescope
    path: PathBuf,
    /// The folder for grades.csv, index.html and the feedback pages
    #[arg(long, value_name = "DIR", required_unless_present = "gradescope")]
    out: Option<PathBuf>,
    /// A Canvas or Moodle export, to be copied to DIR/gradebook.csv with the scores filled in
    #[arg(long, value_name = "FILE")]
    gradebook: Option<PathBuf>,
    /// The gradebook's column to fill [default: the one with the assignment's title]
    #[arg(long, value_name = "HEADING", requires = "gradebook")]
    column: Option<String>,
    /// How to print the summary
    #[arg(long, default_value = "text")]
    format: Format,
    /// Take PATH as one student's upload, and only print Gradescope's results.json for it
    #[arg(long, conflicts_with_all = ["out", "gradebook", "format"])]
    gradescope: bool,
    #[command(flatten)]
    symbols: SymbolArgs,
    #[command(flatten)]
    assignment: AssignmentArgs,
}

/// The staged files and the progress bar, which shows only on a terminal.
struct Results {
    update: Mutex<Update>,
    progress: ProgressBar,
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    let (assignment, path) = (args.assignment.load()?, &args.path);
    let symbols = args.symbols.symbols()?;
    ensure!(
        path.exists(),
        "there is no folder or zip {}. Check its name, and which folder you are in.",
        path.display()
    );
    let cannot_grade = || format!("cannot grade {}", path.display());
    let Some(out) = &args.out else {
        let upload = Download::open(path, None).with_context(cannot_grade)?;
        return grade_upload(&upload, &assignment, &symbols);
    };
    ensure!(
        !out.canonicalize().is_ok_and(|out| path.canonicalize().is_ok_and(|path| path == out)),
        "the results would be mixed with the submissions. Give them a folder of their own, such \
         as --out {}.",
        out.join("results").display()
    );
    let gradebook = args.gradebook.as_deref();
    let gradebook = gradebook.map(|file| read_gradebook(file, args.column.as_deref(), &assignment));
    let gradebook = gradebook.transpose()?;

    let style = ProgressStyle::with_template("Grading {wide_bar} {pos}/{len}, {eta} left")?;
    let results = Results {
        update: Mutex::new(Update::begin(out, "grade")?),
        progress: ProgressBar::no_length().with_style(style).with_finish(ProgressFinish::AndClear),
    };
    let grader =
        Grader { assignment: &assignment, symbols: &symbols, templates: &embedded::templates()? };
    let download = Download::open(path, Some(out)).with_context(cannot_grade)?;
    let mut summary = grader.grade(&download, gradebook, &results).with_context(cannot_grade)?;
    results.progress.finish_and_clear();
    summary.removed = results.update.into_inner().expect("staging does not panic").commit()?;

    output::print(&match args.format {
        Format::Text => summary.text(out),
        Format::Json => summary.json(),
    })?;
    Ok(Status::Done)
}

impl lifeteach_grade::Output for Results {
    fn write(&self, name: &str, contents: &[u8]) -> Result<(), Error> {
        let mut update = self.update.lock().expect("staging does not panic");
        update.add(name, contents).map_err(|error| Error::Output(error.into()))
    }

    fn advance(&self, total: usize) {
        self.progress.update(|state| state.set_len(total as u64));
        self.progress.inc(1);
    }
}

/// An upload with no output is the student's to mend, so its status differs from that of trouble.
fn grade_upload(
    upload: &Download,
    assignment: &Assignment,
    symbols: &Symbols,
) -> anyhow::Result<Status> {
    let Some(results) = gradescope::of_upload(upload, assignment, symbols) else {
        output::print_trouble("No output was found in the upload.\n");
        return Ok(Status::Incorrect);
    };
    output::print(&results)?;
    Ok(Status::Done)
}

fn read_gradebook(
    file: &Path,
    column: Option<&str>,
    assignment: &Assignment,
) -> anyhow::Result<Gradebook> {
    let bytes = files::read_up_to(file, MAX_GRADEBOOK_BYTES)?;
    Gradebook::parse(&bytes, column, assignment)
        .with_context(|| format!("cannot fill the gradebook {}", file.display()))
}
