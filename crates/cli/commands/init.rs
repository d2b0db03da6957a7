//! `lifeteach init`.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Context;
use lifeteach_report::json;
use lifeteach_report::words::{count, printable};

use crate::output::{self, Format};
use crate::shell::shell_quoted;
use crate::{Status, embedded, files};

#[derive(clap::Args)]
pub struct Args {
    /// The course's folder, which is made if need be
    #[arg(default_value = ".")]
    dir: PathBuf,
    /// Copy the built-in templates and styles instead of the lessons, to change the look
    #[arg(long)]
    templates: bool,
    /// How to print the result
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    let (folder, mut originals) = if args.templates {
        ("templates", embedded::files(&embedded::TEMPLATES))
    } else {
        ("lessons", embedded::files(&embedded::LESSONS))
    };
    // A copy of the scripts or the module would outlive the version of lifeteach that it fits.
    let left_out = ["js/", "wasm/", "grade/", "serve/"];
    originals.retain(|(name, _)| !left_out.iter().any(|prefix| name.starts_with(prefix)));
    originals.sort();

    let (mut written, mut kept) = (Vec::new(), Vec::new());
    for (name, bytes) in originals {
        let name = format!("{folder}/{name}");
        let path = args.dir.join(&name);
        if path.symlink_metadata().is_ok() {
            kept.push(name);
            continue;
        }
        let parent = path.parent().unwrap_or(&args.dir);
        fs::create_dir_all(parent).with_context(|| format!("cannot make {}", parent.display()))?;
        files::create_new(&path, bytes)?;
        written.push(name);
    }

    output::print(&match args.format {
        Format::Json => json::document(&BTreeMap::from([("written", written), ("kept", kept)])),
        Format::Text => summary(&args.dir, folder, written.len(), kept.len()),
    })?;
    Ok(Status::Done)
}

fn summary(dir: &Path, folder: &str, written: usize, kept: usize) -> String {
    let (place, argument) = match printable(&dir.display().to_string()) {
        here if here == "." => (folder.to_owned(), String::new()),
        shown => (
            printable(&dir.join(folder).display().to_string()),
            format!(" {}", shell_quoted(&shown)),
        ),
    };
    let mut text = format!("Wrote {} in {place}.\n", count(written, "file"));
    if kept > 0 {
        text += &format!("Kept {} that you already had.\n", count(kept, "file"));
    }
    text + &format!("Preview as you edit: lifeteach serve{argument}\n")
}
