//! `lifeteach build`.

pub mod course;

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::ensure;
use lifeteach_report::json;
use lifeteach_report::words::{count, list, paragraph, printable};
use lifeteach_site::Site;

use self::course::Course;
use crate::output::{self, Format};
use crate::{Status, folder};

#[derive(clap::Args)]
pub struct Args {
    /// The course's folder. Without a lessons/ in it, the built-in course is built
    #[arg(default_value = ".")]
    dir: PathBuf,
    /// Where to write the site [default: site, in the course's folder]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// How to print the result
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    let course = Course::at(&args.dir)?;
    let out = args.out.unwrap_or_else(|| course.path("site"));
    ensure!(
        !course.reads(&out),
        "{} would be read as a part of the course. Choose an --out outside lessons/ and templates/.",
        out.display()
    );
    let Site { files: site, assignments, .. } = course.build()?;
    let files: Vec<String> = site.keys().cloned().collect();
    let pages: Vec<String> = files.iter().filter(|name| name.ends_with(".html")).cloned().collect();
    folder::replace(&out, site.into_iter().map(|(name, bytes)| Ok((name, bytes.into_owned()))))?;

    let offered = list(assignments.iter().map(|name| printable(name)), "and");
    let default = if assignments.len() > 1 { " The first is its default." } else { "" };
    output::print(&match args.format {
        Format::Json => json::document(&BTreeMap::from([
            ("pages", pages),
            ("files", files),
            ("assignments", assignments),
        ])),
        Format::Text => format!(
            "Built {} from {}.\n{}Open {} in a browser.\n",
            count(pages.len(), "page"),
            printable(&course.to_string()),
            paragraph(&format!("The checker offers {offered}.{default}"), ""),
            printable(&out.join("index.html").display().to_string()),
        ),
    })?;
    Ok(Status::Done)
}
