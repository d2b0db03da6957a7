//! `lifeteach audit`: what an assignment cannot reveal, and a start that does.

use std::path::PathBuf;

use lifeteach_assignment::{Assignment, to_toml};
use lifeteach_check::{audit, probe};
use lifeteach_report::audit as report;
use lifeteach_report::words::printable;

use crate::assignment::AssignmentArgs;
use crate::output::{self, Format};
use crate::{Status, files};

#[derive(clap::Args)]
pub struct Args {
    /// Search for a start that hides nothing, and write it to this new assignment file
    #[arg(long, value_name = "FILE")]
    probe: Option<PathBuf>,
    /// How to print the audit
    #[arg(long, default_value = "text")]
    format: Format,
    #[command(flatten)]
    assignment: AssignmentArgs,
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    let assignment = args.assignment.load()?;
    let case = assignment.first_case();
    let mut written = None;
    if let Some(path) = &args.probe {
        let probe = probe(case);
        // A case's title gets its name again when the file is read.
        let title = format!("Probe for {}", assignment.title);
        let cases = vec![probe.clone()];
        files::create_new(
            path,
            to_toml(&Assignment { title, cases, ..assignment.clone() }).as_bytes(),
        )?;
        written = Some((probe, path.display().to_string()));
    }
    let audit = audit(case);
    output::print(&match (args.format, written) {
        (Format::Json, _) => report::json(&audit),
        (Format::Text, Some((probe, file))) => report::probe_text(&probe, &file, &audit),
        (Format::Text, None) => {
            let command = format!("lifeteach audit --probe probe.toml{}", args.assignment.flags());
            match &assignment.cases[..] {
                [_] => report::text(case, &audit, Some(&printable(&command))),
                all => {
                    report::text(case, &audit, None) + &report::of_all(all, &printable(&command))
                }
            }
        }
    })?;
    Ok(Status::Done)
}
