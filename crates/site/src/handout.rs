//! The handout: what the default assignment asks for, each of its starts, and their files.

use lifeteach_assignment::{Case, Feedback, Field, Input, Piece};
use lifeteach_report::start::{self, Language};
use serde::Serialize;

use crate::address::link_to;
use crate::files::Files;
use crate::offered::Offered;
use crate::picture::{MAX_SIDE, Picture};

/// The folder of the site that holds the handout's files.
const FOLDER: &str = "handout";

/// Nobody reads a longer list of organisms, or pastes more lines. The file serves instead.
const MOST_LISTED: usize = 100;
const MOST_PASTED: usize = 1000;

/// The variable `handout`.
#[derive(Serialize)]
pub struct Handout {
    title: String,
    /// Sentences that hold for every case.
    task: Vec<String>,
    /// How the input files are laid out, if the program reads one.
    input: Vec<String>,
    /// What the output has to look like.
    format: Vec<String>,
    /// How the program is built and run, if the assignment says.
    commands: Vec<String>,
    cases: Vec<Start>,
    has_hidden: bool,
    limited: bool,
    /// The files that it links to.
    #[serde(skip)]
    pub files: Files,
}

#[derive(Serialize)]
struct Start {
    /// None for the one case of an assignment that names none.
    name: Option<String>,
    /// Sentences that hold for this case and not for all.
    task: Vec<String>,
    picture: Option<Picture>,
    cells: Option<Vec<String>>,
    input: Download,
    expected: Option<Download>,
    /// For a program that holds its own start.
    pastes: Vec<Paste>,
}

#[derive(Serialize)]
struct Download {
    name: String,
    address: String,
}

#[derive(Serialize)]
struct Paste {
    language: &'static str,
    lines: String,
}

impl Handout {
    pub fn of(offered: &Offered) -> Self {
        let assignment = &offered.assignment;
        let tasks: Vec<Vec<String>> = assignment.cases.iter().map(start::task).collect();
        let mut shared = tasks[0].clone();
        shared.retain(|sentence| tasks.iter().all(|task| task.contains(sentence)));

        let (input, mut files) = (assignment.input.clone().unwrap_or_default(), Files::new());
        let mut download = |stem: &str, extension: &str, text: String| {
            let name = unused_name(stem, extension, &files);
            files.insert(format!("{FOLDER}/{name}"), text.into_bytes().into());
            Download { address: format!("{FOLDER}/{}", link_to(&name)), name }
        };
        let start = |(case, mut task): (&Case, Vec<String>)| {
            task.retain(|sentence| !shared.contains(sentence));
            let name = (case.title != assignment.title).then(|| case.name.clone());
            let stem = name.as_deref().unwrap_or("start");
            let is_within =
                |most| assignment.input.is_none() && (1..=most).contains(&case.start.population());
            let exact = case.exact.clone().filter(|_| assignment.feedback == Feedback::Everything);
            let paste = |language: Language| Paste {
                language: language.name(),
                lines: start::lines(case, language),
            };
            Start {
                task,
                picture: (case.size().rows.max(case.size().cols) <= MAX_SIDE)
                    .then(|| Picture::new(&case.start, &case.start, case.border)),
                cells: is_within(MOST_LISTED)
                    .then(|| case.start.organisms().map(|cell| cell.to_string()).collect()),
                input: download(stem, extension(&input), input.write(case)),
                expected: exact.map(|text| download(&format!("{stem}-expected"), "txt", text)),
                pastes: Language::ALL
                    .into_iter()
                    .filter(|_| is_within(MOST_PASTED))
                    .map(paste)
                    .collect(),
                name,
            }
        };
        let cases = assignment.cases.iter().zip(tasks).map(start).collect();
        Self {
            title: assignment.title.clone(),
            task: shared,
            input: assignment.input.as_ref().map(start::input_layout).unwrap_or_default(),
            format: start::output_layout(assignment),
            commands: start::program_commands(assignment),
            cases,
            has_hidden: offered.has_hidden,
            limited: offered.limited,
            files,
        }
    }
}

fn extension(input: &Input) -> &'static str {
    match input.layout.pieces() {
        [Piece::Field(Field::Json)] => "json",
        [Piece::Literal(magic), ..] if magic.trim() == "P3" => "ppm",
        _ => "txt",
    }
}

/// A name that every system can give a file, and that no file of the handout has yet.
fn unused_name(stem: &str, extension: &str, files: &Files) -> String {
    let stem = stem.replace(|c: char| !c.is_alphanumeric() && c != '_', "-");
    let numbered = (2..).map(|number| format!("{stem}-{number}.{extension}"));
    let is_free = |name: &String| {
        !files.keys().any(|path| path.eq_ignore_ascii_case(&format!("{FOLDER}/{name}")))
    };
    std::iter::once(format!("{stem}.{extension}"))
        .chain(numbered)
        .find(is_free)
        .expect("the numbers never end")
}
