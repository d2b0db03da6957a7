//! `lifeteach audit`: what an assignment hides, and the probe that shows it.

use std::fs;

use insta::assert_snapshot;
use serde_json::json;

use crate::support::{Scratch, lifeteach, project_file};

#[test]
fn machine_problem_3_hides_its_border_and_eight_cases() {
    assert_snapshot!(lifeteach(&["audit"]).success());
    let cases =
        [(false, 6), (false, 7), (false, 8), (true, 0), (true, 5), (true, 6), (true, 7), (true, 8)];
    let hidden = [
        "stale-work-array",
        "wrong-border",
        "wrong-rule",
        "wrong-arithmetic",
        "short-loops",
        "wrong-test",
        "wrong-result",
        "wrong-copy",
        "wrong-picture",
        "misplaced-statement",
    ];
    let unused = cases.map(|(alive, sum)| json!({"alive": alive, "sum": sum}));
    assert_eq!(
        lifeteach(&["audit", "--format", "json"]).json(),
        json!({"schema": 1, "unused": unused, "hidden": hidden})
    );
}

#[test]
fn a_still_life_hides_nearly_everything() {
    let hidden = lifeteach(&["audit", "--pattern", "block", "--format", "json"]).json()["hidden"]
        .to_string();
    for id in ["in-place", "not-copied-back", "transposed", "missing-start", "stale-print-array"] {
        assert!(hidden.contains(id), "{id} is not in {hidden}");
    }
    assert!(!hidden.contains("board-wiped"));
}

#[test]
fn the_built_in_probe_is_what_the_search_finds_and_it_hides_nothing() {
    let scratch = Scratch::new();
    scratch.run(&["audit", "--probe", "probe.toml"]).success();
    assert_eq!(
        scratch.read("probe.toml"),
        fs::read_to_string(project_file("lessons/assignments/mp3-probe.toml")).unwrap()
    );
    assert_eq!(
        lifeteach(&["audit", "--assignment", "mp3-probe", "--format", "json"]).json(),
        json!({"schema": 1, "unused": [], "hidden": []})
    );
}

#[test]
fn the_probe_is_small_and_provokes_a_birth_on_each_side() {
    let run = |border| {
        lifeteach(&["run", "--assignment", "mp3-probe", "--border", border, "--format", "json"])
            .json()
    };
    let rows = |board: &serde_json::Value| -> Vec<Vec<bool>> {
        let row = |row: &serde_json::Value| {
            row.as_str().unwrap().chars().map(|symbol| symbol == 'X').collect()
        };
        board["rows"].as_array().unwrap().iter().map(row).collect()
    };
    let boards: Vec<_> = run("infertile")["boards"].as_array().unwrap().iter().map(rows).collect();
    assert!(boards.len() <= 13 && boards[0].concat().iter().filter(|&&alive| alive).count() <= 20);
    // Three organisms in a line beside the border give the border cell its three neighbors.
    let sides: [fn(usize) -> (usize, usize); 4] =
        [|at| (1, at), |at| (13, at), |at| (at, 1), |at| (at, 13)];
    for side in sides {
        let has_three = |board: &Vec<Vec<bool>>| {
            (1..12).any(|at| (at..at + 3).map(side).all(|(row, col)| board[row][col]))
        };
        assert!(boards[..boards.len() - 1].iter().any(has_three));
    }
}

#[test]
fn a_probe_never_overwrites_a_file() {
    let scratch = Scratch::new();
    scratch.write("probe.toml", "mine");
    assert!(scratch.run(&["audit", "--probe", "probe.toml"]).refusal().contains("already exists"));
    assert_eq!(scratch.read("probe.toml"), "mine");
}

#[test]
fn a_right_output_is_told_which_edges_no_organism_reaches() {
    let scratch = Scratch::new();
    let low = "rows = 7\ncols = 7\nborder = 'dead'\ncells = [[6, 3], [6, 4], [6, 5], [7, 1], [7, 7], [6, 7], [6, 6]]";
    scratch.write("assignment.toml", format!("{low}\ngenerations = 1"));
    scratch.write("life.out", scratch.run(&["run"]).stdout);
    let report = scratch.run(&["check", "life.out"]).stdout;
    assert!(report.contains("Not tested by this start: the top edge and"), "{report}");
}
