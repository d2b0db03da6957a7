//! `lifeteach play`.

use std::path::PathBuf;

use anyhow::bail;
use lifeteach_debugger::Player;
use lifeteach_report::play::{Setup, words};

use super::debug::{has_terminal, show};
use crate::assignment::AssignmentArgs;
use crate::shell::shell_quoted;
use crate::{Status, files};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    assignment: AssignmentArgs,
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    // It runs without end and keeps few boards, so the limits on generations do not apply.
    let (start, plan) = args.assignment.load_with("comal", |plan| Ok((plan.start()?, plan)))?;
    if !has_terminal() {
        bail!("play needs a terminal. Without one, `lifeteach run` prints the boards.");
    }
    let save = |name: &str, setup: &Setup| {
        let path = pattern_path(name);
        match files::create_new(&path, setup.to_rle().as_bytes()) {
            Ok(()) => words::saved(&shell_quoted(&path.to_string_lossy())),
            Err(error) => words::not_saved(&format!("{error:#}")),
        }
    };
    let setup = Setup { drawing: start, rule: plan.rule, border: plan.border };
    show(&mut Player::new(&plan.title, setup, Box::new(save)))
}

/// The file for a name as it was typed. No shell has seen it, so `~` is still to be expanded.
fn pattern_path(typed: &str) -> PathBuf {
    let name = if typed.is_empty() { "start" } else { typed };
    let mut path = match (name.strip_prefix("~/"), std::env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => PathBuf::from(name),
    };
    if !path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("rle")) {
        path.as_mut_os_string().push(".rle");
    }
    path
}
