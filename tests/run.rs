//! Tests of `lifeteach run`.

use std::io::Read;
use std::process::Stdio;

use crate::support::{Scratch, lifeteach};

/// The assignment's 13 boards as Golly computes them, apart by empty lines.
const BOARDS: &str = include_str!("fixtures/fates/mp3-boards.txt");

#[test]
fn the_text_has_the_assigned_boards() {
    let headed = |(number, board)| format!("Generation {number}\n{board}");
    let expected: Vec<String> = BOARDS.split("\n\n").enumerate().map(headed).collect();
    assert_eq!(expected.len(), 13);
    assert_eq!(lifeteach(&["run"]).success(), expected.join("\n\n"));
}

#[test]
fn the_json_has_the_assigned_boards() {
    let board = |(generation, board): (usize, &str)| serde_json::json!({"generation": generation, "rows": board.lines().collect::<Vec<_>>()});
    let boards: Vec<_> = BOARDS.split("\n\n").enumerate().map(board).collect();
    let expected = serde_json::json!({"schema": 1, "boards": boards});
    assert_eq!(lifeteach(&["run", "--format", "json"]).json(), expected);
}

#[test]
fn a_page_has_three_boards() {
    let text = lifeteach(&["run", "--pages"]).success();
    let boards: Vec<_> =
        text.split('\u{c}').map(|page| page.matches("Generation").count()).collect();
    assert_eq!(boards, [3, 3, 3, 3, 1]);
}

#[test]
fn check_accepts_what_run_prints() {
    let scratch = Scratch::new();
    let torus = ["--pattern", "acorn", "--size", "9x30", "--border", "wrap", "--gens", "40"];
    for (layout, flags) in [(&[][..], &[][..]), (&["--pages"], &[]), (&[], &torus)] {
        scratch.write("run.out", scratch.run(&[&["run"], layout, flags].concat()).success());
        scratch.run(&[&["check", "run.out"], flags].concat()).success();
    }
}

#[test]
fn a_closed_pipe_ends_a_very_long_run() {
    let scratch = Scratch::new();
    let mut command = scratch.command(&["run", "--size", "300x300", "--gens", "1000000"]);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut opening = [0; 12];
    child.stdout.take().unwrap().read_exact(&mut opening).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!(&opening, b"Generation 0");
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}
