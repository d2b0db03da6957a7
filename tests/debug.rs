//! `lifeteach debug`. The screens themselves are tested in the debugger's crate.

#[cfg(unix)]
mod in_a_terminal;
#[cfg(unix)]
pub mod session;

use crate::support::Scratch;

#[test]
fn without_a_terminal_it_points_to_explain() {
    let scratch = Scratch::new();
    assert!(scratch.run(&["debug"]).refusal().contains("lifeteach explain --cell"));
    let message =
        scratch.write("my life.out", "").run(&["debug", "my life.out", "--gens", "3"]).refusal();
    assert!(message.contains("--against 'my life.out' --gens 3"), "{message}");
}
