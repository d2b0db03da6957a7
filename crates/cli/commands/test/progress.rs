//! Shows each command before it runs, and the experiments as they go. All is on standard error.

use std::cell::OnceCell;
use std::io::{self, IsTerminal};

use indicatif::{ProgressBar, ProgressFinish};
use lifeteach_report::test as report;
use lifeteach_runner::Event;

use crate::output;
use crate::shell::shell_quoted;

#[derive(Default)]
pub struct Progress {
    experiments: OnceCell<ProgressBar>,
}

impl Progress {
    pub fn show(&self, event: Event) {
        match event {
            Event::Command(words) => output::print_trouble(&report::command_line(&typed(words))),
            Event::Search if io::stderr().is_terminal() => {
                self.spinner().set_message(report::SEARCH)
            }
            Event::Search => {}
            Event::Experiment { number, most, organisms } => {
                let message = report::experiment(number, most, organisms);
                if io::stderr().is_terminal() {
                    self.spinner().set_message(message);
                } else if number % LOGGED_EVERY == 1 {
                    output::print_trouble(&format!("{message}\n"));
                }
            }
        }
    }

    fn spinner(&self) -> &ProgressBar {
        let spinner = || ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear);
        self.experiments.get_or_init(spinner)
    }
}

/// A log cannot redraw a line, so it gets only one experiment in so many.
const LOGGED_EVERY: usize = 10;

/// A command as a shell takes it.
pub fn typed(words: &[String]) -> String {
    // No shell treats the `=` of a flag specially.
    let quoted = |word: &String| match word.starts_with('-') {
        true => word.split('=').map(shell_quoted).collect::<Vec<_>>().join("="),
        false => shell_quoted(word),
    };
    words.iter().map(quoted).collect::<Vec<_>>().join(" ")
}
