//! `lifeteach grade`: a class's submissions to scores and feedback.

use std::path::{Path, PathBuf};
use std::sync::Mutex;

use anyhow::{Context, ensure};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use lifeteach_assignment::Assignment;
use lifeteach_check::Symbols;
use lifeteach_grade::{
    Adjustments, Download, Error, Gradebook, Grader, MAX_TABLE_BYTES, Opener, gradescope,
};
use lifeteach_report::words::list;

use crate::assignment::AssignmentArgs;
use crate::folder::Update;
use crate::output::{self, Format};
use crate::submission::SymbolArgs;
use crate::{Status, embedded, files};

#[derive(clap::Args)]
pub struct Args {
    /// A folder or zip of submissions, such as a download from Canvas, Moodle, Blackboard or
    /// Gradescope. Of several, a student's work in a later one takes the place of the earlier
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    /// The folder for grades.csv, index.html and the feedback pages
    #[arg(long, value_name = "DIR", required_unless_present = "gradescope")]
    out: Option<PathBuf>,
    /// A Canvas, Moodle or Blackboard export, to be copied to DIR/gradebook.csv with the scores filled in
    #[arg(long, value_name = "FILE")]
    gradebook: Option<PathBuf>,
    /// The gradebook's column to fill [default: the one with the assignment's title]
    #[arg(long, value_name = "HEADING", requires = "gradebook")]
    column: Option<String>,
    /// Leave the scores that the gradebook has already as they are
    #[arg(long, requires = "gradebook")]
    keep_scores: bool,
    /// Your own changes: a CSV with the columns student, score (such as 80 or +5) and comment
    #[arg(long, value_name = "FILE")]
    adjustments: Option<PathBuf>,
    /// How to print the summary
    #[arg(long, default_value = "text")]
    format: Format,
    /// Take PATH as one student's upload, and only print Gradescope's results.json for it
    #[arg(long, conflicts_with_all = ["out", "gradebook", "adjustments", "format"])]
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
    let (assignment, symbols) = (args.assignment.load()?, args.symbols.symbols()?);
    let downloads = open_downloads(&args, &assignment)?;
    let Some(out) = &args.out else {
        ensure!(downloads.len() == 1, "--gradescope takes one student's folder or zip.");
        return grade_upload(&downloads[0], &assignment, &symbols);
    };
    let gradebook = args.gradebook.as_deref().map(|file| read_gradebook(file, &args, &assignment));
    let gradebook = gradebook.transpose()?;
    let adjustments = args.adjustments.as_deref().map(read_adjustments).transpose()?;

    let style = ProgressStyle::with_template("Grading {wide_bar} {pos}/{len}, {eta} left")?;
    let results = Results {
        update: Mutex::new(Update::begin(out, "grade")?),
        progress: ProgressBar::no_length().with_style(style).with_finish(ProgressFinish::AndClear),
    };
    let grader = Grader {
        assignment: &assignment,
        symbols: &symbols,
        templates: &embedded::templates()?,
        adjustments: &adjustments.unwrap_or_default(),
    };
    let paths = list(args.paths.iter().map(|path| path.display()), "and");
    let graded = grader.grade(&downloads, gradebook, &results);
    let mut summary = graded.with_context(|| format!("cannot grade {paths}"))?;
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

    fn read(&self, name: &str) -> Result<Vec<u8>, Error> {
        let update = self.update.lock().expect("staging does not panic");
        update.read(name).map_err(|error| Error::Output(error.into()))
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

fn open_downloads(args: &Args, assignment: &Assignment) -> anyhow::Result<Vec<Download>> {
    let opener = Opener::new(assignment, args.out.as_deref());
    let open = |(index, path): (usize, &PathBuf)| {
        ensure!(
            path.exists(),
            "there is no folder or zip {}. Check its name, and which folder you are in.",
            path.display()
        );
        ensure!(
            args.out.as_ref().and_then(|out| out.canonicalize().ok()) != Some(path.canonicalize()?),
            "the results would be mixed with the submissions. Give them a folder of their own, \
             such as --out {}.",
            path.join("results").display()
        );
        let download = if index == 0 { opener.open(path) } else { opener.open_later(path) };
        download.with_context(|| format!("cannot grade {}", path.display()))
    };
    args.paths.iter().enumerate().map(open).collect()
}

fn read_gradebook(file: &Path, args: &Args, assignment: &Assignment) -> anyhow::Result<Gradebook> {
    let bytes = files::read_up_to(file, MAX_TABLE_BYTES)?;
    let mut gradebook = Gradebook::parse(&bytes, args.column.as_deref(), assignment)
        .with_context(|| format!("cannot fill the gradebook {}", file.display()))?;
    gradebook.keeps_scores = args.keep_scores;
    Ok(gradebook)
}

fn read_adjustments(file: &Path) -> anyhow::Result<Adjustments> {
    Adjustments::parse(&files::read_up_to(file, MAX_TABLE_BYTES)?)
        .with_context(|| format!("cannot use the adjustments in {}", file.display()))
}
