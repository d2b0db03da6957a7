//! The kinds of assignment that real courses set, each with a file in its format and outputs.

use super::{BLINKER, GLIDER, Rows, life, life_by, loaded_start, printed, rows};
use crate::support::Scratch;

/// A course with one start file, which has to load as `picture`, and to load so again once
/// lifeteach has written it.
#[track_caller]
fn course(keys: &str, file: &str, picture: &str) -> Scratch {
    let scratch = Scratch::new();
    scratch.write("assignment.toml", format!("start = 'start.txt'\n{keys}"));
    assert_eq!(loaded_start(scratch.write("start.txt", file), &[]), picture);
    let written = scratch.run(&["start", "--as", "input"]).success();
    assert_eq!(loaded_start(scratch.write("start.txt", written), &[]), picture);
    scratch.write("start.txt", file);
    scratch
}

#[track_caller]
fn assert_verdict(scratch: &Scratch, output: impl AsRef<[u8]>, verdict: &str) {
    let report = scratch.write("life.out", output).run(&["check", "life.out", "--format", "json"]);
    assert_eq!(report.json()["verdict"], verdict, "{}", report.stdout);
}

fn in_symbols(boards: &[Rows], alive: &str, dead: &str) -> String {
    printed(boards).replace('.', "\0").replace('X', alive).replace('\0', dead)
}

#[test]
fn a_grid_with_comments_and_an_exact_dialogue() {
    let dialogue = |prompt: &str| -> String {
        let turn = |board: &Rows| board.join("\n").replace('.', "-") + "\n" + prompt;
        "Grid file? start.txt\n".to_owned()
            + &life(BLINKER, false, 2).iter().map(turn).collect::<String>()
    };
    let keys = "border = 'dead'\ngenerations = 2\nformat = { required = true }\n";
    let input = "[input]\nlayout = \"{rows}\\n{cols}\\n{grid}\"\ndead = '-'";
    let file = "5\n5\n-----\n-----\n-XXX-\n-----\n-----\n\n# A blinker.\n# It has period 2.\n";
    let scratch = course(&format!("{keys}{input}"), file, BLINKER);
    scratch.write(
        "assignment.toml",
        format!("start = 'start.txt'\nexact = 'exact.txt'\n{keys}{input}"),
    );
    scratch.write("exact.txt", dialogue("Step or quit? s\n"));
    assert_verdict(&scratch, dialogue("Step or quit? s\n"), "correct");
    assert_verdict(&scratch, dialogue("Go on? y\n"), "incorrect");
}

#[test]
fn ragged_rows_printed_as_zeros_and_ones() {
    let keys = "border = 'dead'\ngenerations = 3\n[input]\nlayout = \"{rows}\\n{cols}\\n{grid}\"\nalive = 'x'";
    let picture = "...... ..X... ...... .XXX.. ...... ......";
    let scratch = course(keys, "6\n6\n\n..x\n\n.xxx\n", picture);
    assert_verdict(&scratch, in_symbols(&life(picture, false, 3), "  1", "  0"), "correct");
}

#[test]
fn a_count_and_pairs_from_zero_with_the_generations_in_the_file() {
    let keys = "border = 'wrap'\n[input]\nlayout = \"{rows}\\n{cols}\\n{generations}\\n{count}\\n{cells}\"\norigin = 0";
    let scratch = course(keys, "6\n6\n20\n5\n0 1\n1 2\n2 0\n2 1\n2 2\n", GLIDER);
    assert_verdict(&scratch, in_symbols(&life(GLIDER, true, 20), " @", " ."), "correct");
    assert_verdict(&scratch, in_symbols(&life(GLIDER, false, 20), " @", " ."), "incorrect");
}

#[test]
fn pairs_from_zero_and_the_last_board_of_a_hundred() {
    let keys = "border = 'wrap'\ngenerations = 100\nprinted = 'last'\n[input]\nlayout = \"{rows} {cols}\\n{cells}\"\norigin = 0";
    let scratch = course(keys, "6 6\n0 1\n1 2\n2 0\n2 1\n2 2\n", GLIDER);
    assert_verdict(&scratch, in_symbols(&life(GLIDER, true, 100)[100..], "o", "."), "correct");
    assert_verdict(&scratch, in_symbols(&[rows(GLIDER)], "o", "."), "incorrect");
}

#[test]
fn a_named_grid_and_a_sentence_after_the_last_board() {
    let keys = "border = 'dead'\nprinted = 'last'\nstop_when_stable = true\n[input]\n\
                layout = \"{text}\\n{generations}\\n{rows} {cols}\\n{grid}\"\nalive = '*'\ndead = '0'";
    let picture = "..... .XX.. .X... .....";
    let scratch = course(
        keys,
        "Nearly a block\r\n10\r\n4 5\r\n00000\r\n0**00\r\n0*000\r\n00000\r\n",
        picture,
    );
    let last = in_symbols(&life(picture, false, 1)[1..], "*", "0");
    assert_verdict(&scratch, last + "It is a still life after 1 step.\n", "correct");
}

#[test]
fn a_ppm_image_and_the_next_one_under_another_rule() {
    let image = |board: &Rows| {
        let pixel = |cell| if cell == 'X' { "255 255 255" } else { "  0   0   0" };
        let line = |row: &String| row.chars().map(pixel).collect::<Vec<_>>().join("   ") + "\n";
        format!(
            "P3\n{} {}\n255\n{}",
            board[0].len(),
            board.len(),
            board.iter().map(line).collect::<String>()
        )
    };
    let keys = "border = 'wrap'\nrule = 'B36/S23'\ngenerations = 1\nprinted = 'last'\n[input]\n\
                layout = \"P3\\n{cols} {rows}\\n255\\n{grid}\"\nalive = '255 255 255'\ndead = '0 0 0'\nbetween = ' '";
    let picture = "....... .XXX... ....... .XXX... .......";
    let boards =
        life_by(picture, true, 1, |alive, sum| sum == 3 || sum == if alive { 2 } else { 6 });
    let one_number_to_a_line = image(&boards[0]).split_whitespace().collect::<Vec<_>>().join("\n");
    course(keys, &one_number_to_a_line.replace("P3\n", "P3\n# saved by an editor\n"), picture);
    let scratch = course(keys, &image(&boards[0]), picture);
    assert_verdict(&scratch, image(&boards[1]), "correct");
    assert_verdict(&scratch, image(&life(picture, true, 1)[1]), "incorrect");
}

#[test]
fn any_start_typed_at_prompts() {
    let prompts = "Rows: 5\nColumns: 5\nRow (or q): 2\nColumn: 1\nRow (or q): q\nSteps? 3\n";
    let scratch = Scratch::new();
    scratch.write("life.out", prompts.to_owned() + &in_symbols(&life(BLINKER, false, 3), "A", "."));
    scratch.run(&["check", "life.out", "--any-start"]).success();

    let keys = "border = 'dead'\n[input]\nlayout = \"{rows}\\n{cols}\\n{cells}\\nq\\n{generations}\"\norigin = 0\nbetween = \"\\n\"";
    let typed = "5\n5\n2\n1\n2\n2\n2\n3\nq\n3\n";
    assert_eq!(course(keys, typed, BLINKER).run(&["start"]).success(), typed);
}

#[test]
fn a_run_that_stops_when_stable() {
    let picture = "..... .XX.. .X... ..... .....";
    let scratch = course(
        "border = 'wrap'\ngenerations = 50\nstop_when_stable = true",
        &picture.replace(' ', "\n"),
        picture,
    );
    for (last, verdict) in [(1, "correct"), (2, "correct"), (0, "incorrect"), (50, "incorrect")] {
        assert_verdict(&scratch, printed(&life(picture, true, last)), verdict);
    }
}

#[test]
fn one_start_held_in_the_program() {
    let scratch = Scratch::new();
    scratch.write(
        "assignment.toml",
        "rows = 5\ncols = 5\nborder = 'dead'\ngenerations = 2\ncells = [[3, 2], [3, 3], [3, 4]]",
    );
    assert_verdict(&scratch, printed(&life(BLINKER, false, 2)), "correct");
}

#[test]
fn nested_lists_and_the_next_board_alone() {
    let lists = |board: &Rows| {
        let row = |row: &String| row.bytes().map(|cell| u8::from(cell == b'X')).collect::<Vec<_>>();
        serde_json::to_string(&board.iter().map(row).collect::<Vec<_>>()).unwrap()
    };
    let scratch = Scratch::new();
    let mut keys =
        "border = 'dead'\ngenerations = 1\nprinted = 'last'\n[input]\nlayout = '{json}'\n"
            .to_owned();
    // The next board of each blinker is the start of the other, so only the name tells the case.
    let cases = [
        ("tall", ".X. ..X XXX ..."),
        ("corner", "XX X."),
        ("across", "... XXX ..."),
        ("down", ".X. .X. .X."),
    ];
    for (name, picture) in cases {
        let boards = life(picture, false, 1);
        scratch
            .write(&format!("{name}.json"), lists(&boards[0]))
            .write(&format!("{name}.out"), lists(&boards[1]));
        keys += &format!("[[case]]\nstart = '{name}.json'\n");
    }
    scratch.write("assignment.toml", keys);
    let report =
        scratch.run(&["check", "tall.out", "corner.out", "across.out", "down.out"]).success();
    assert!(report.contains("all 4 outputs are right"), "{report}");
}
