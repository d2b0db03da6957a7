//! `lifeteach serve`. The site is served from memory, so no address can reach a file on disk.

mod preview;
mod server;

use std::collections::BTreeMap;
use std::net::{Ipv4Addr, TcpListener};
use std::path::PathBuf;
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use anyhow::Context;
use lifeteach_report::json;
use lifeteach_report::words::printable;

use self::preview::Preview;
use super::build::course::Course;
use crate::Status;
use crate::output::{self, Format};

/// How often the course is looked at. Looking works on shared drives, where no event tells.
const GLANCE: Duration = Duration::from_millis(200);

#[derive(clap::Args)]
pub struct Args {
    /// The course's folder. Without a lessons/ in it, the built-in course is served
    #[arg(default_value = ".")]
    dir: PathBuf,
    /// The port on 127.0.0.1, or 0 for any that is free
    #[arg(long, default_value_t = 8000)]
    port: u16,
    /// How to print the address
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    let course = Course::at(&args.dir)?;
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, args.port))
        .with_context(|| format!("cannot use port {}. Choose another with --port", args.port))?;
    let address = format!("http://{}/", listener.local_addr()?);

    let preview = Arc::new(Preview::new()?);
    let mut stamp = course.stamp();
    rebuild(&course, &preview, "");
    server::start(listener, Arc::clone(&preview)).context("cannot start the server")?;
    output::print(&match args.format {
        Format::Json => json::document(&BTreeMap::from([("address", &address)])),
        Format::Text => {
            format!("Serving {} at {address}\nCtrl+C stops.\n", printable(&course.to_string()))
        }
    })?;

    loop {
        thread::sleep(GLANCE);
        if std::mem::replace(&mut stamp, course.stamp()) != stamp {
            rebuild(&course, &preview, "Rebuilt.\n");
        }
    }
}

/// Builds the course, and says `done` or what went wrong on standard error.
fn rebuild(course: &Course, preview: &Preview, done: &str) {
    let built = course.build().map(|site| site.files).map_err(|error| output::error_text(&error));
    let news = built.as_ref().err().map_or(done, String::as_str).to_owned();
    preview.show(built);
    output::print_trouble(&news);
}
