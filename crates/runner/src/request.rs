//! What is to be tried, and how the caller hears of it and stops it.

use std::path::PathBuf;

use lifeteach_assignment::Assignment;
use lifeteach_check::Symbols;

use crate::user::User;

/// One use of `lifeteach test`.
pub struct Request<'a> {
    /// The program.
    pub target: &'a Target,
    /// The cases, and how the program is given their starts.
    pub assignment: &'a Assignment,
    /// The symbols that the user named.
    pub symbols: &'a Symbols,
    /// The seconds for one run, in place of the assignment's.
    pub timeout: Option<f64>,
    /// Who builds and runs the program, if not the caller.
    pub user: Option<&'a User>,
    /// Whether to run starts of our own when a case fails.
    pub should_experiment: bool,
    /// Once this says so, the program is killed and the test ends with `Error::Interrupted`.
    pub should_stop: &'a dyn Fn() -> bool,
    /// Told of each event before it happens.
    pub on_event: &'a dyn Fn(Event),
}

/// The ways to name a program.
pub enum Target {
    /// One source file, which is built in a scratch folder.
    Source(PathBuf),
    /// A command, which is run in the current folder.
    Command(Vec<String>),
    /// The assignment's `[program]`, which is built and run in a copy of the current folder.
    Assigned,
}

/// What is about to be done.
pub enum Event<'a> {
    /// A build, or the first run of what it built.
    Command(&'a [String]),
    /// A search of the rarer slips, which may take a few seconds.
    Search,
    /// A run on a start of our own.
    Experiment {
        /// Counted from 1.
        number: usize,
        /// The bound on that number.
        most: usize,
        /// How many organisms the start has.
        organisms: usize,
    },
}
