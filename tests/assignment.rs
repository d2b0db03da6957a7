//! Tests of assignment files and the flags that change them.

use crate::support::{Scratch, lifeteach};

const BLINKER: &str = "title = \"Blinker\"\nrows = 3\ncols = 4\nborder = \"dead\"\n\
                       rule = \"B3/S23\"\ngenerations = 1\ncells = [[2, 1], [2, 2], [2, 3]]\n";
const BLINKER_RUN: &str = "Generation 0\n....\nXXX.\n....\n\nGeneration 1\n.X..\n.X..\n.X..\n";

fn refusal_of(file: &str) -> String {
    Scratch::new().write("a.toml", file).run(&["run", "--assignment", "a.toml"]).refusal()
}

#[test]
fn the_file_in_the_current_folder_is_the_default() {
    let scratch = Scratch::new();
    scratch.write("assignment.toml", BLINKER);
    assert_eq!(scratch.run(&["run"]).success(), BLINKER_RUN);
    assert_eq!(scratch.run(&["run", "--assignment", "MP3"]).success(), lifeteach(&["run"]).stdout);
}

#[test]
fn a_file_may_be_saved_as_windows_saves_it() {
    let text = format!("\u{feff}{}", BLINKER.replace('\n', "\r\n"));
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.into_bytes(), utf16] {
        assert_eq!(
            Scratch::new().write("assignment.toml", bytes).run(&["run"]).stdout,
            BLINKER_RUN
        );
    }
}

#[test]
fn comal_is_an_empty_screen() {
    let screen = format!("Generation 0\n{}", format!("{}\n", ".".repeat(40)).repeat(25));
    assert_eq!(lifeteach(&["run", "--assignment", "comal", "--gens", "0"]).success(), screen);
}

#[test]
fn flags_replace_the_files_values() {
    let flags = ["run", "--size", "2x3", "--border", "wrap", "--rule", "B6/S", "--gens", "2"];
    assert_eq!(
        Scratch::new().write("assignment.toml", BLINKER).run(&flags).success(),
        "Generation 0\n...\nXXX\n\nGeneration 1\nXXX\n...\n\nGeneration 2\n...\nXXX\n"
    );
}

#[test]
fn a_pattern_beside_the_file_is_centered_on_the_size_in_force() {
    let scratch = Scratch::new();
    let file = "rows = 1\ncols = 1\nborder = 'dead'\ngenerations = 0\npattern = 'bar.rle'";
    scratch.write("course/a.toml", file).write("course/bar.rle", "x = 2, y = 1\n2o!");
    let run = scratch.run(&["run", "--assignment", "course/a.toml", "--size", "4x5"]);
    assert_eq!(run.success(), "Generation 0\n.....\n.XX..\n.....\n.....\n");
}

#[test]
fn a_bad_file_is_shown_at_the_fault() {
    let changes = [
        ("generations", "generatoins"),
        ("cols", "columns"),
        ("title", "zzz"),
        ("rows = 3", "rows = \"3\""),
        ("rows = 3", "rows = -3"),
        ("cols = 4", "cols = 0"),
        ("rows = 3\n", ""),
        ("\"dead\"", "dead"),
        ("\"dead\"", "\"torus\""),
        ("\"dead\"", "\"infertile\""),
        ("B3/S23", "B9/S23"),
        ("generations = 1", "generations = 9999999"),
        ("generations = 1", "generations = 1\nfeedback = \"diagnose\""),
        ("generations = 1", "generations = 1\npattern = \"glider\""),
        ("[2, 3]]", "[2, 3]]\n[rubric]\npoint = 20"),
        ("[2, 3]]", "[2, 3]]\n[rubric.costs]\nin_place = 20"),
        ("[2, 3]]", "[2, 5]]"),
        ("[2, 3]]", "[0, 3]]"),
        ("[2, 3]]", "[2, 3, 4]]"),
        ("cells = [[2, 1], [2, 2], [2, 3]]", "pattern = \"glidr\""),
        ("cells = [[2, 1], [2, 2], [2, 3]]", "pattern = \"pulsar\""),
        ("cells = [[2, 1], [2, 2], [2, 3]]", ""),
    ];
    let errors = changes.map(|(from, to)| refusal_of(&BLINKER.replace(from, to)));
    insta::assert_snapshot!(errors.join("\n"));
}

#[test]
fn bad_flags_say_what_to_do() {
    let commands: [&[&str]; 7] = [
        &["run", "--assignment", "mp4"],
        &["run", "--assignment", "nowhere.toml"],
        &["run", "--size", "10x10"],
        &["run", "--size", "13x13"],
        &["run", "--size", "4000000000x4000000000"],
        &["run", "--gens", "1000001"],
        &["fate", "--gens", "1000001"],
    ];
    insta::assert_snapshot!(commands.map(|args| lifeteach(args).refusal()).concat());
}

#[test]
fn a_suggested_command_repeats_the_flags() {
    let scratch = Scratch::new();
    scratch
        .write("it's mine.toml", BLINKER)
        .write("a.out", BLINKER_RUN.replace(".X..\n", "....\n"));
    let report = scratch.run(&["check", "a.out", "--assignment", "it's mine.toml", "--gens", "1"]);
    assert!(report.stdout.contains(r" --assignment 'it'\''s mine.toml' --gens 1"), "{report:#?}");
}

#[test]
fn deep_and_huge_files_are_refused() {
    let deep =
        ["[".repeat(100_000), "{a=".repeat(100_000), format!("{{{}a=1}}", "a.".repeat(100_000))];
    for value in deep {
        assert!(refusal_of(&format!("cells = {value}")).len() < 1000);
    }
    assert!(refusal_of(&" ".repeat(5 << 20)).contains("at most 4 MB"));
}

#[test]
fn cells_in_parentheses_are_told_their_notation() {
    for cells in ["[(1,2)]", "[[1, 1],\n (1, 2), (2, 2)]", "[( 1 , 2 )]", "(1,2)", "(1, 2), (2, 2)"]
    {
        let error = refusal_of(&format!("cells = {cells}"));
        assert!(error.contains("write a cell as [row, column]"), "{error}");
    }
}

#[test]
fn a_key_below_the_rubric_is_sent_above_it() {
    let others = ["pattern = 'glider'", "accept_transposed = true", "feedback = 'verdict'"];
    for line in BLINKER.lines().chain(others) {
        for table in ["rubric", "rubric.costs"] {
            let error = refusal_of(&format!("[{table}]\n{line}"));
            assert!(error.contains("Move it above") && error.contains("a.toml:2"), "{error}");
        }
    }
}
