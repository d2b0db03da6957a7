//! `lifeteach check`: the annotated diff and the diagnosis, for one output or several.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::ensure;
use lifeteach_assignment::{Assignment, limits};
use lifeteach_check::{
    Hints, Output, OutputFile, Verdict, check_any_start, check_outputs, joint_verdict,
};
use lifeteach_reference::Rule;
use lifeteach_report::cases::{self, CasesView, Commands};
use lifeteach_report::check as report;
use lifeteach_report::grading::gradescope;
use lifeteach_report::words::printable;

use crate::assignment::AssignmentArgs;
use crate::shell::shell_quoted;
use crate::submission::{SymbolArgs, is_standard_input, max_bytes, read_output};
use crate::{Status, embedded, output};

/// Several for each case of the largest assignment. All are held in memory at once.
const MOST_FILES: usize = 1000;

#[derive(clap::Args)]
pub struct Args {
    /// Your program's output, one file for each case, or - for standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Use no assignment: take the first board for the start, and check what follows it
    #[arg(long, conflicts_with_all = ["assignment", "case", "pattern", "gens"])]
    any_start: bool,
    /// Show every generation that differs and every file's report, not only the first
    #[arg(long)]
    all: bool,
    /// How to print the report
    #[arg(long, default_value = "text")]
    format: Format,
    #[command(flatten)]
    symbols: SymbolArgs,
    #[command(flatten)]
    assignment: AssignmentArgs,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    Text,
    Json,
    Html,
    Diff,
    Gradescope,
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    ensure!(
        args.files.len() <= MOST_FILES,
        "check takes at most {MOST_FILES} files. For a class, use `lifeteach grade`."
    );
    let (verdict, text) = if args.any_start { from_any_start(&args)? } else { as_assigned(&args)? };
    let is_trouble = verdict == Verdict::Unreadable && args.files.len() == 1;
    // For a person a refusal is trouble, not a result.
    if is_trouble && matches!(args.format, Format::Text | Format::Diff) {
        output::print_trouble(&text);
    } else {
        output::print_unless_closed(&text)?;
    }
    Ok(match verdict {
        Verdict::Correct => Status::Done,
        Verdict::Incorrect => Status::Incorrect,
        Verdict::Unreadable => Status::Unable,
    })
}

fn as_assigned(args: &Args) -> anyhow::Result<(Verdict, String)> {
    let mut assignment = args.assignment.load()?;
    // Whoever names a hidden case knows of it, and is checking it for the course.
    if args.assignment.case.is_some() {
        assignment.cases[0].hidden = false;
    }
    let (symbols, most) = (args.symbols.symbols()?, max_bytes(&assignment.cases));
    let files: Vec<_> =
        args.files.iter().map(|path| read_output(path, most)).collect::<Result<_, _>>()?;
    let outputs =
        check_outputs(&files, &assignment, &symbols, &|| AssignmentArgs::offered(&assignment));
    let view = || cases::view(&outputs, &assignment, args.all);
    let text = || {
        let commands = args
            .files
            .iter()
            .zip(&outputs)
            .map(|(path, output)| commands(args, path, output, &assignment));
        cases::text(&view(), &commands.collect::<Vec<_>>())
    };
    let verdict = joint_verdict(&outputs);
    let printed = match args.format {
        Format::Text => text(),
        Format::Json => cases::json(&outputs, &assignment),
        Format::Html => page(&view())?,
        // A diff has no place for the reason.
        Format::Diff if verdict == Verdict::Unreadable => text(),
        Format::Diff => outputs.iter().filter_map(diff).collect(),
        Format::Gradescope => gradescope::of_outputs(&outputs, &assignment),
    };
    Ok((verdict, printed))
}

fn from_any_start(args: &Args) -> anyhow::Result<(Verdict, String)> {
    ensure!(args.files.len() == 1, "--any-start checks one file at a time");
    ensure!(
        args.format != Format::Gradescope,
        "--any-start gives no score, since it has no assignment"
    );
    let OutputFile { name, bytes, .. } = read_output(&args.files[0], max_bytes(&[]))?;
    let rule = args.assignment.rule.unwrap_or(Rule::CONWAY);
    let size =
        args.assignment.size.map(limits::allowed_size).transpose().map_err(anyhow::Error::msg)?;
    let hints = Hints { size, named: args.symbols.symbols()?, ..Hints::default() };
    let checked = check_any_start(&bytes, rule, args.assignment.border, &hints);
    let (verdict, view) =
        (checked.findings.verdict, || cases::any_start_view(&checked, &name, args.all));
    let printed = match args.format {
        Format::Json => cases::any_start_json(&checked),
        Format::Html => embedded::templates()?.check_page(&view())?,
        Format::Diff if verdict != Verdict::Unreadable => report::diff(&checked.findings, &name),
        _ => report::text(&view(), None),
    };
    Ok((verdict, printed))
}

fn page(view: &CasesView) -> anyhow::Result<String> {
    let templates = embedded::templates()?;
    if let [only] = &view.outputs[..]
        && let Some(report) = &only.report
    {
        return Ok(templates.check_page(report)?);
    }
    Ok(templates.render("report/cases-page.html", &BTreeMap::from([("cases", view)]))?)
}

fn diff(output: &Output) -> Option<String> {
    let findings = output.findings.as_ref().ok()?;
    let is_shown = findings.verdict != Verdict::Unreadable && !findings.case.hidden;
    is_shown.then(|| report::diff(findings, &output.file))
}

/// The commands that take the same output further. A pipe cannot be read again.
fn commands(args: &Args, path: &Path, output: &Output, assignment: &Assignment) -> Commands {
    if is_standard_input(path) {
        return Commands::default();
    }
    let path = path.to_string_lossy();
    let file =
        shell_quoted(&if path.starts_with('-') { format!("./{path}") } else { path.into_owned() });
    let command = |name: &str, flags: String| {
        Some(printable(&format!("lifeteach {name} {file}{}{flags}", args.symbols.flags())))
    };
    let case = output.case().filter(|_| assignment.cases.len() > 1);
    let case = case.map(|case| format!(" --case {}", shell_quoted(&case.name))).unwrap_or_default();
    Commands {
        replay: command("debug", args.assignment.flags() + &case),
        any_start: command("check", " --any-start".to_owned()),
        other_start: (output.other_start.as_ref()).and_then(|other| {
            command("check", format!(" --assignment {}", shell_quoted(&other.assignment)))
        }),
    }
}
