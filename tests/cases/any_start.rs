//! `check --any-start`.

use serde_json::json;

use super::{BLINKER, GLIDER, Rows, SECRET, assert_says, life, life_by, printed, rows};
use crate::support::{Outcome, Scratch};

fn check(output: String, flags: &[&str]) -> Outcome {
    Scratch::new().write("life.out", output).run(&[&["check", "life.out"], flags].concat())
}

#[test]
fn any_border_that_fits_will_do_and_is_named() {
    for (picture, wraps, borders) in [
        (GLIDER, true, json!(["wrap"])),
        (GLIDER, false, json!(["dead"])),
        (BLINKER, false, json!(["dead", "infertile", "wrap"])),
    ] {
        let report =
            check(printed(&life(picture, wraps, 20)), &["--any-start", "--format", "json"]).json();
        assert_eq!((&report["verdict"], &report["borders"]), (&json!("correct"), &borders));
    }
    let wrapped = || printed(&life(GLIDER, true, 20));
    assert_says(&check(wrapped(), &["--any-start"]).success(), "The border that fits is wrap");
    assert_eq!(check(wrapped(), &["--any-start", "--border", "dead"]).status, 1);
}

#[test]
fn a_mistake_is_named_without_blaming_the_border() {
    let output =
        || printed(&life_by(SECRET, true, 8, |alive, sum| sum == 3 || (alive && sum <= 2)));
    let report = check(output(), &["--any-start", "--format", "json"]).json();
    assert_eq!((&report["verdict"], &report["border"]), (&json!("incorrect"), &json!("wrap")));
    assert_eq!(report["diagnoses"][0]["mistakes"].as_array().unwrap().len(), 1);
    check(output(), &["--any-start", "--rule", "B3/S0123"]).success();
}

/// These generations of a glider that wraps, each under its heading.
fn headed(boards: &[(&str, usize)]) -> String {
    let run = life(GLIDER, true, 20);
    let one = |&(heading, at): &(&str, usize)| format!("{heading}\n{}", printed(&run[at..=at]));
    boards.iter().map(one).collect()
}

fn said(output: String) -> (i32, String) {
    let outcome = check(output, &["--any-start"]);
    (outcome.status, outcome.stdout)
}

#[test]
fn right_boards_are_right_whichever_are_printed() {
    let shown: [(&[(&str, usize)], &str); 9] = [
        (&[("Generation 1", 0), ("Generation 6", 5), ("Generation 11", 10)], "0, 5 and 10"),
        (&[("Initial board", 0), ("Generation 5", 5), ("Generation 10", 10)], "0, 5 and 10"),
        (&[("Initial board", 0), ("Final board", 13)], "generations 0 and 13"),
        (&[("", 0), ("", 5), ("", 10), ("", 12)], "generations 0, 5, 10 and 12"),
        (&[("Start", 0), ("Step 0", 1), ("Step 5", 6)], "headed 0 is 1 step from the start"),
        (&[("Start", 0), ("Generation 14", 13)], "headed 14 is 13 steps from the start"),
        (&[("Start", 0), ("Gen 1", 0), ("Gen 2", 1)], "shows the one before it again"),
        (&[("Before", 0), ("After", 1), ("Before", 1), ("After", 2), ("End", 2)], "2 boards show"),
        (&[("Day 0", 9), ("Day 1", 10), ("Day 0", 2), ("Day 1", 3)], "the file holds 2 runs"),
    ];
    for (boards, note) in shown {
        assert_says(&check(headed(boards), &["--any-start"]).success(), note);
    }
}

#[test]
fn a_run_that_is_stuck_or_belies_its_headings_is_wrong() {
    let shown: [(&[(&str, usize)], usize); 5] = [
        (&[("", 0), ("", 0)], 1),
        (&[("", 0), ("", 1), ("", 1), ("", 1)], 2),
        (&[("Start", 0), ("After 14 generations", 0)], 14),
        (&[("t = 0", 0), ("t = 5", 5), ("t = 10", 5)], 10),
        (&[("Day 0", 9), ("Day 1", 10), ("Day 0", 2), ("Day 1", 2)], 1),
    ];
    for (boards, generation) in shown {
        let (status, report) = said(headed(boards));
        assert_eq!(status, 1, "{report}");
        assert_says(&report, &format!("generation {generation} is the first that differs"));
    }
    let (status, report) = said(headed(&[("Gen 0", 0), ("Gen 1", 2), ("Gen 2", 4)]));
    assert_eq!(status, 1, "{report}");
    assert_says(&report, "the board that is headed 1 is generation 2");
    assert!(!report.contains("assignment") && !report.contains("No border"), "{report}");
}

#[test]
fn an_empty_board_before_the_start_is_passed_over_unless_it_is_headed_as_the_start() {
    let run = headed(&[("Generation 1", 0), ("Generation 2", 1)]);
    let empty = printed(&life_by(GLIDER, true, 1, |_, _| false)[1..]);
    let (status, report) = said(format!("Here is the board:\n{empty}{run}"));
    assert_eq!(status, 0, "{report}");
    assert_says(&report, "The board at line 2 stands before the start");
    assert_eq!(said(format!("Generation 0\n{empty}{run}")).0, 1);
}

#[test]
fn a_wrong_last_board_with_no_number_points_to_no_part() {
    let (start, other) = (life(GLIDER, true, 0), life_by(GLIDER, true, 5, |_, sum| sum == 2));
    let (status, report) = said(format!("{}{}", printed(&start), printed(&other[5..])));
    assert_eq!(status, 1, "{report}");
    assert_says(&report, "so it was taken for generation 1");
    assert!(!report.contains("Look at"), "{report}");
}

#[test]
fn a_window_on_a_board_with_no_border_is_right() {
    let scratch = Scratch::new();
    let assignment = "rows = 20\ncols = 20\nborder = \"dead\"\ngenerations = 24\n\
                      cells = [[1, 2], [2, 3], [3, 1], [3, 2], [3, 3]]";
    scratch.write("assignment.toml", assignment);
    let run = scratch.run(&["run"]).success().replace(' ', "");
    let rows: Vec<&str> = run.lines().filter(|row| row.len() == 20).map(|row| &row[..6]).collect();
    let window: String = rows.chunks(20).map(|board| board[..6].join("\n") + "\n\n").collect();
    let report = check(window.clone(), &["--any-start", "--format", "json"]).json();
    assert_eq!((&report["verdict"], &report["border"]), (&json!("correct"), &json!("unbounded")));
    assert_eq!(check(window, &["--any-start", "--border", "dead"]).status, 1);
}

#[test]
fn boards_with_no_numbers_that_a_slip_prints_too_are_not_judged() {
    // Four in a slanting line die out in two steps.
    let start = "X....\n.X...\n..X..\n...X.\n.....\n\n";
    let output = |heading| format!("{start}{heading}\n{}", start.replace('X', "."));
    let report = check(output(""), &["--any-start"]).refusal();
    assert_says(&report, "right if they are generations 0 and 2");
    assert_says(&report, "it may be that every result is lost");
    assert_eq!(said(output("Generation 5")).0, 0);
}

#[test]
fn a_blinker_that_is_stuck_is_not_taken_for_two_steps_on() {
    let board = printed(&life(BLINKER, false, 0));
    assert_eq!(said(format!("Start\n{board}Generation 1\n{board}")).0, 1);
}

#[test]
fn right_steps_show_which_symbol_is_the_organism() {
    for start in ["XOXOX OXXOO XOOXO OXOXO XXOOX", "OXOXX XXXXX XXXXX XXXOX XXXXX"] {
        let run = printed(&life(&start.replace('O', "."), false, 3));
        check(run.replace('.', "O"), &["--any-start"]).success();
        let exchanged = check(run.replace('X', "O").replace('.', "X"), &["--any-start"]);
        assert_says(&exchanged.success(), "Took \"O\" for an organism");
    }
    let fills_up = printed(&life_by(BLINKER, false, 3, |_, _| true));
    assert_eq!(said(fills_up.replace('.', "O")).0, 1);
}

#[test]
fn the_size_parts_boards_that_have_nothing_between_them() {
    let output = || printed(&life(SECRET, true, 4)).replace("\n\n", "\n");
    check(output(), &["--any-start", "--size", "7x7"]).success();
    assert_says(&check(output(), &["--any-start", "--size", "2000x7"]).refusal(), "1 to 1000");
}

#[test]
fn boards_that_are_shown_while_the_start_is_typed_are_passed_over() {
    let typed = ["..... ..... .X... ..... .....", "..... ..... .XX.. ..... .....", BLINKER];
    let output = printed(&typed.map(rows)) + &printed(&life(BLINKER, false, 4));
    assert_says(&check(output, &["--any-start"]).success(), "show the start being set up");
}

#[test]
fn a_ring_may_be_frozen_or_cleared_or_spare() {
    let start = rows("X..X.XX .XX..X. X.XX..X ..X.X.. XX...XX .X.XX.. X..X..X");
    let with_ring = |ring: &Rows, inside: &Rows| -> Rows {
        let row = |at: usize| match at {
            0 | 6 => ring[at].clone(),
            _ => format!("{}{}{}", &ring[at][..1], &inside[at][1..6], &ring[at][6..]),
        };
        (0..7).map(row).collect()
    };
    let run = |ring: &Rows| -> Vec<Rows> {
        let next = |board: &Rows| Some(with_ring(ring, &life(&board.join(" "), false, 1)[1]));
        std::iter::successors(Some(start.clone()), next).take(4).collect()
    };
    let with_copies = |board: &Rows| -> Rows {
        let row = |at: usize| format!("{}{}{}", &board[at][5..], board[at], &board[at][..1]);
        [5, 0, 1, 2, 3, 4, 5, 0].map(row).into()
    };
    for (boards, border) in [
        (run(&start), "frozen"),
        (run(&vec![".".repeat(7); 7]), "cleared"),
        (life(GLIDER, true, 20).iter().map(with_copies).collect(), "printed-ring"),
    ] {
        let report = check(printed(&boards), &["--any-start", "--format", "json"]).json();
        assert_eq!((&report["verdict"], &report["border"]), (&json!("correct"), &json!(border)));
    }
    let mut stray = life(BLINKER, false, 4);
    stray[2][0] = "X....".to_owned();
    assert_eq!(said(printed(&stray)).0, 1);
}

#[test]
fn a_blank_before_each_row_of_blank_cells_is_no_column() {
    let row = |row: &String| format!(" {}\n", row.replace('.', " "));
    let board = |(at, board): (usize, &Rows)| {
        format!(" Generation {at}\n{}", board.iter().map(row).collect::<String>())
    };
    let output = life(GLIDER, true, 24).iter().enumerate().map(board).collect();
    let report = check(output, &["--any-start"]).success();
    assert_says(&report, "6 by 6");
    assert_says(&report, "Took cell (1,1) to be at line 2, column 2");
}

#[test]
fn a_neighbor_that_is_missed_is_named_across_an_edge_that_wraps() {
    // The sum leaves out the cell above, which for (1,2) is in the last row.
    let next = |board: &Rows| {
        let at = |row: usize, col: usize| board[row % 7].as_bytes()[col % 7] == b'X';
        let cell = |row: usize, col: usize| {
            let terms = [(6, 6), (6, 1), (0, 6), (0, 1), (1, 6), (1, 0), (1, 1)];
            let sum = terms.iter().filter(|(down, right)| at(row + down, col + right)).count();
            if sum == 3 || sum == 2 && at(row, col) { 'X' } else { '.' }
        };
        Some((0..7).map(|row| (0..7).map(|col| cell(row, col)).collect()).collect())
    };
    let start = rows("....... X.X.... ..XX.X. .X..XX. ...X... ....... .X.....");
    let run: Vec<Rows> = std::iter::successors(Some(start), next).take(6).collect();
    let report = check(printed(&run), &["--any-start", "--border", "wrap"]).stdout;
    assert_says(&report, "At (1,2) that misses (7,2), so it counts 2");
}

#[test]
fn a_block_is_not_two_cells_printed_twice_over() {
    let board = "......\n......\n..**..\n..**..\n......\n......\n\n";
    for (alive, dead) in [("*", "."), ("#", "-"), ("1", "0"), ("■", "□")] {
        let output = board.replace('*', alive).replace('.', dead).repeat(3);
        assert_says(&check(output, &["--any-start"]).success(), "6 by 6");
    }
}

#[test]
fn a_start_that_is_mostly_alive_may_have_its_symbols_exchanged() {
    let output =
        printed(&life(GLIDER, true, 4)).replace('X', "x").replace('.', "#").replace('x', ".");
    assert_says(&check(output, &["--any-start"]).success(), "\".\" for an organism");
}

#[test]
fn no_reading_passes_by_losing_the_start() {
    let (empty, block) = ("- - - - - -\n".repeat(2), "- - * * - -\n".repeat(2));
    let full = "## ## ## ## ## ##\n".repeat(6);
    let (ends, bare) = ("## .. .. .. .. ##\n", ".. .. .. .. .. ..\n".repeat(4));
    let output = format!(
        "Initial board:\n{empty}{block}{empty}Generation 1\n{full}Generation 2\n{ends}{bare}{ends}"
    );
    assert_eq!(check(output, &["--any-start"]).status, 1);
}

#[test]
fn a_crowded_start_may_be_dots_among_blanks() {
    let start = "X..XXX.. XX.X.XX. X..XXX.X XXXXXXXX XXXX...X ..XX...X ..X...X. XX.XXX..";
    let run = life(start, false, 3);
    let one = |at: usize| format!("Generation {at}\n{}", printed(&run[at..=at]));
    let output = (0..run.len()).map(one).collect::<String>().replace('.', " ").replace('X', ".");
    assert_says(&check(output, &["--any-start"]).success(), "8 by 8");
}

#[test]
fn a_board_that_is_headed_1_is_two_steps_on_only_in_a_run_of_every_second() {
    assert_eq!(said(headed(&[("Start", 0), ("Generation 1", 2), ("Generation 2", 3)])).0, 1);
    assert_eq!(said(headed(&[("Start", 0), ("Generation 1", 2), ("Generation 3", 4)])).0, 0);
}

#[test]
fn frames_and_grid_lines_are_not_taken_for_the_cells() {
    let run =
        ["X...\n.X..\n..X.\n", "....\n.X..\n....\n", "....\n....\n....\n", "....\n....\n....\n"];
    let framed = |board: &str| {
        let rows: String =
            board.lines().map(|row| format!("#{}#\n", row.replace('.', "_"))).collect();
        format!("######\n{rows}######\n\n")
    };
    let in_grid = |board: &str| {
        let line = "+---+---+---+---+\n";
        let row =
            |row: &str| row.chars().map(|it| format!("| {it} ")).collect::<String>() + "|\n" + line;
        format!("{line}{}{}\n", board.lines().map(row).collect::<String>(), "-".repeat(17))
    };
    for output in [run.map(framed).concat(), run.map(in_grid).concat()] {
        assert_says(&check(output, &["--any-start"]).success(), "3 by 4");
    }
}

#[test]
fn one_board_proves_nothing() {
    assert_says(
        &check(printed(&life(GLIDER, true, 0)), &["--any-start"]).refusal(),
        "no step to check",
    );
}

#[test]
fn a_start_far_from_the_assigned_one_suggests_it() {
    let report = check(printed(&life(GLIDER, false, 5)), &[]).stdout;
    assert_says(&report, "lifeteach check life.out --any-start");
    let near = Scratch::new().run(&["run", "--rule", "B3/S2"]).success();
    assert!(!check(near, &[]).stdout.contains("--any-start"));
}

#[test]
fn a_frame_may_be_drawn_with_the_symbol_of_the_organisms() {
    for (dead, alive) in [(".", "#"), ("-", "#"), (" ", "*")] {
        let framed = |board: &Rows| {
            let drawn = printed(std::slice::from_ref(board)).replace('.', dead).replace('X', alive);
            let rows: Vec<_> = drawn.lines().filter(|row| !row.is_empty()).collect();
            let lid = alive.repeat(rows[0].len() + 2);
            let rows: String = rows.iter().map(|row| format!("{alive}{row}{alive}\n")).collect();
            format!("Board\n{lid}\n{rows}{lid}\n")
        };
        let output = life(GLIDER, true, 12).iter().map(framed).collect();
        assert_says(&check(output, &["--any-start"]).success(), "6 by 6");
    }
}

#[test]
fn a_long_list_of_the_cells_that_were_typed_in_is_no_board() {
    let typed: String = (0..14).map(|at| format!("{} {}\n", at / 4 + 2, at % 4 + 2)).collect();
    let output = format!("Enter the cells:\n{typed}\n{}", printed(&life(GLIDER, true, 1)));
    check(output, &["--any-start"]).success();
}

#[test]
fn a_blinker_that_ends_as_it_began_needs_numbers() {
    let board = printed(&life(BLINKER, false, 0));
    let outcome = check(format!("Initial:\n{board}Final:\n{board}"), &["--any-start"]);
    assert!(outcome.status == 2 && outcome.stderr.contains("need numbers"), "{outcome:#?}");
}

#[test]
fn a_board_that_is_wiped_is_not_passed_as_a_small_one_that_wraps() {
    let beacon = "...... .XX... .XX... ...XX. ...XX. ......";
    assert_eq!(said(printed(&life_by(beacon, false, 3, |_, _| false))).0, 1);
}

#[test]
fn a_repeat_that_is_numbered_as_the_next_generation_is_no_result() {
    for heading in ["Final generation 3", "Generation 3\nThe colony is stable"] {
        let boards = [("Generation 0", 0), ("Generation 1", 1), ("Generation 2", 2), (heading, 2)];
        assert_eq!(said(headed(&boards)).0, 1, "{heading}");
    }
}
