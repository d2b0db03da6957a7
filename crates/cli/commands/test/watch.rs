//! Waits for a program to be saved.
//!
//! It polls, which also works on the network drives of a computer lab. Only source files count, and
//! the files that a source reads, so what the program itself writes does not set it off again.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::fs;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};

use lifeteach_runner::{Target, files_named_in};

use super::interrupt::Interrupt;
use crate::output;

const PAUSE: Duration = Duration::from_millis(100);
/// While a test runs, the files are looked at only so often, so a quick one always gives its report.
const PAUSE_IN_A_TEST: Duration = Duration::from_secs(1);
/// Polling stops after so many entries, nearest first.
const MOST_ENTRIES: usize = 3000;

const SOURCE_EXTENSIONS: &str = "f for ftn f90 f95 f03 f08 inc c h cc cpp cxx hh hpp py java kt \
    scala cs rs go js mjs ts jl m r rb pl lua pas hs ml swift sh awk toml mk";

type Stamps = BTreeMap<PathBuf, (SystemTime, u64)>;

pub struct Watcher {
    /// Watched whatever their names.
    files: Vec<PathBuf>,
    /// The sources in these folders are watched, and unless there is one `source`, those below them.
    folders: Vec<PathBuf>,
    /// The one source file, which may name data files. It runs elsewhere, and so changes none of them.
    source: Option<PathBuf>,
    /// Those data files, as of the last save.
    data: Vec<PathBuf>,
    seen: Stamps,
}

impl Watcher {
    pub fn new(target: &Target, mut files: Vec<PathBuf>) -> Self {
        let mut folders = vec![PathBuf::from(".")];
        match target {
            Target::Source(path) => folders.push(folders[0].join(path).with_file_name("")),
            Target::Command(words) => {
                let scripts = words[1..].iter().filter(|word| is_source(word.as_ref()));
                files.extend(words[..1].iter().chain(scripts).map(PathBuf::from));
            }
            Target::Assigned => {}
        }
        let source = if let Target::Source(path) = target { Some(path.clone()) } else { None };
        let mut watcher = Self { files, folders, source, data: Vec::new(), seen: Stamps::new() };
        watcher.take_note();
        watcher
    }

    /// For a test that begins now: a function that says whether a save has made it pointless.
    pub fn outdating(&self) -> impl Fn() -> bool {
        let last_look = Cell::new(Instant::now());
        move || {
            let is_due = last_look.get().elapsed() > PAUSE_IN_A_TEST;
            if is_due {
                last_look.set(Instant::now());
            }
            is_due && self.stamps() != self.seen
        }
    }

    /// Returns once the files have changed and come to rest, or with `false` on Ctrl-C. A save that
    /// was made during the last test counts.
    pub fn wait_for_save(&mut self, interrupt: &Interrupt) -> bool {
        let mut last = self.stamps();
        while !interrupt.has_come() {
            std::thread::sleep(PAUSE);
            let now = self.stamps();
            if now == last && now != self.seen {
                self.take_note();
                return true;
            }
            last = now;
        }
        false
    }

    /// Takes the files as they are now for the ones that are tested.
    fn take_note(&mut self) {
        self.data = self.source.iter().flat_map(|source| files_named_in(source)).collect();
        self.seen = self.stamps();
    }

    fn stamps(&self) -> Stamps {
        let mut entries: Vec<_> = self.folders.iter().flat_map(|it| entries_of(it)).collect();
        let mut next = 0;
        while self.source.is_none() && next < entries.len() && entries.len() < MOST_ENTRIES {
            if entries[next].file_type().is_ok_and(|kind| kind.is_dir()) {
                entries.extend(entries_of(&entries[next].path()));
            }
            next += 1;
        }
        let sources = entries.iter().map(fs::DirEntry::path).filter(|path| is_source(path));
        let stamp = |path: PathBuf| {
            let file = path.metadata().ok()?;
            Some((path, (file.modified().ok()?, file.len())))
        };
        sources.chain(self.files.iter().chain(&self.data).cloned()).filter_map(stamp).collect()
    }
}

/// Without editors' hidden files, and the folders that tools fill.
fn entries_of(folder: &Path) -> Vec<fs::DirEntry> {
    let is_wanted = |entry: &fs::DirEntry| {
        let name = entry.file_name().display().to_string();
        !name.starts_with('.') && !["target", "build", "node_modules"].contains(&&*name)
    };
    fs::read_dir(folder)
        .into_iter()
        .flatten()
        .flatten()
        .filter(is_wanted)
        .take(MOST_ENTRIES)
        .collect()
}

fn is_source(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    SOURCE_EXTENSIONS.split(' ').any(|known| extension.eq_ignore_ascii_case(known))
        || path.file_name().is_some_and(|name| name.eq_ignore_ascii_case("makefile"))
}

/// The ordinary screen is cleared, so a long report can be scrolled and no mode has to be restored.
pub fn clear_screen(has_run: bool) -> io::Result<()> {
    let is_dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
    if !io::stdout().is_terminal() || is_dumb {
        return output::print(if has_run { "\n" } else { "" });
    }
    // This stream turns on escape codes in a Windows console, and keeps them when color is off.
    let mut screen = anstream::AutoStream::always(io::stdout());
    screen.write_all(b"\x1b[H\x1b[2J")?;
    screen.flush()
}
