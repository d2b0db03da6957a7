//! Assignments with several cases, and those that print the last board alone.

use super::*;

pub const THREE_CASES: &str = r#"
title = "Lab 5"
rows = 12
cols = 12
border = "dead"
generations = 6

[input]
layout = "{rows} {cols}\n{grid}"

[rubric]
points = 20

[[case]]
name = "glider"
pattern = "glider"
weight = 2

[[case]]
name = "pentomino"
pattern = "r-pentomino"

[[case]]
name = "secret"
cells = [[1, 4], [1, 5], [1, 6], [1, 7], [2, 5]]
hidden = true
"#;

fn course(assignment: &str) -> Scratch {
    let scratch = Scratch::new();
    scratch.write("assignment.toml", assignment);
    scratch
}

/// What a program prints for `case`, with `flags` for its slips.
fn printed(scratch: &Scratch, case: &str, flags: &[&str]) -> String {
    scratch.run(&[&["run", "--case", case], flags].concat()).success()
}

fn input(scratch: &Scratch, case: &str) -> String {
    scratch.run(&["start", "--case", case, "--as", "input"]).success()
}

#[test]
fn a_student_gets_one_row_one_page_and_a_weighted_score() {
    let scratch = course(THREE_CASES);
    for (number, case) in ["glider", "pentomino", "secret"].into_iter().enumerate() {
        // The first board counts for more than a name, and being right counts for nothing.
        scratch.write(&format!("class/a/run{number}.txt"), printed(&scratch, case, &[]));
        scratch.write(&format!("class/a/inputs/{case}.txt"), input(&scratch, case));
        scratch
            .write(&format!("class/b_{case}.out"), printed(&scratch, case, &["--rule", "B3/S2"]));
        scratch.write(&format!("class/d/{case}.txt"), input(&scratch, case));
    }
    scratch.write("class/c/pentomino.out", printed(&scratch, "glider", &[]));
    let summary = grade(&scratch, "class", &[]);
    let rows = [
        "a|correct|100||",
        "b|incorrect|75|wrong-rule|",
        "c|incorrect|50||No output was found for the cases pentomino and secret, which score 0.",
        "d|missing|||No output was found.",
    ];
    assert_eq!(sheet(&scratch, "student|verdict|score|mistakes|look"), rows);
    assert_eq!(summary["mistakes"], serde_json::json!([{"id": "wrong-rule", "count": 1}]));
    assert_eq!(summary["students"][2]["cases"][0]["file"], "c/pentomino.out");
    assert!(body(&scratch, "feedback/b.html").contains("the same cause as in the case glider"));
    let page = body(&scratch, "feedback/c.html");
    for line in ["<b>10</b> out of 20", "Case glider<td>10 of 10", "Case pentomino<td>0 of 5"] {
        assert!(page.contains(line), "{line}");
    }
}

#[test]
fn a_hidden_case_is_graded_and_told_to_the_instructor_alone() {
    let scratch = course(THREE_CASES);
    let folder = "class/Student A_5120_assignsubmission_file";
    for (case, flags) in
        [("glider", &[][..]), ("pentomino", &[]), ("secret", &["--border", "wrap"])]
    {
        scratch.write(&format!("{folder}/{case}.out"), printed(&scratch, case, flags));
    }
    let export = "Identifier,Full name,Grade,Feedback comments\nParticipant 5120,Student A,,\n";
    grade(scratch.write("export.csv", export), "class", &["--gradebook", "export.csv"]);
    assert_eq!(sheet(&scratch, "verdict|score"), ["incorrect|96"]);
    assert!(body(&scratch, "index.html").contains("hidden case secret"));

    let mut results = scratch.run(&["grade", "--gradescope", folder]).json();
    assert_eq!(
        (&results["score"], &results["tests"][2]["visibility"]),
        (&19.2.into(), &"hidden".into())
    );
    results["tests"].as_array_mut().unwrap().pop();
    let page = body(&scratch, "feedback/student-a-5120.html");
    for shown in [page, scratch.read("out/gradebook.csv"), results.to_string()] {
        assert!(
            !["secret", "Likely", "differs", "<table class=\"board"]
                .iter()
                .any(|sign| shown.contains(sign)),
            "{shown}"
        );
    }
}

#[test]
fn a_last_board_is_scored_as_a_whole_run_is_and_an_echo_earns_nothing() {
    let scratch = course(
        "rows = 12\ncols = 12\nborder = \"dead\"\ngenerations = 5\npattern = \"r-pentomino\"\nprinted = \"last\"\n",
    );
    let run = |flags: &[&str]| scratch.run(&[&["run"], flags].concat()).success();
    let right = run(&[]);
    let mut stray = right.clone();
    let corner = stray.rfind('.').unwrap();
    stray.replace_range(corner..=corner, "X");
    let outputs = [right, run(&["--gens", "4"]), stray, run(&["--gens", "0"])];
    for (name, output) in ["a", "b", "c", "d"].into_iter().zip(outputs) {
        scratch.write(&format!("class/{name}.out"), output);
    }
    grade(&scratch, "class", &[]);
    assert_eq!(sheet(&scratch, "score"), ["100", "90", "70", "0"]);
    assert!(body(&scratch, "feedback/d.html").contains("only repeats the start"));
}

#[test]
fn of_last_boards_the_one_that_was_meant_is_graded() {
    let scratch = course(
        "border = 'dead'\ngenerations = 3\nprinted = 'last'\n\
         [[case]]\nname = 'blinker'\nrows = 5\ncols = 5\npattern = 'blinker'\n\
         [[case]]\nname = 'glider'\nrows = 9\ncols = 9\npattern = 'glider'\n",
    );
    for case in ["blinker", "glider"] {
        let [right, wrong, start] =
            [&[][..], &["--rule", "B3/S"], &["--gens", "0"]].map(|it| printed(&scratch, case, it));
        scratch.write(&format!("class/a/{case}_old.txt"), &wrong);
        scratch.write(&format!("class/a/{case}_v2.txt"), &right);
        scratch.write(&format!("class/c/{case}.out"), &start);
        // An input with its number of generations on top is not a board that is a step short.
        scratch.write(&format!("class/d/{case}.txt"), start.replace("Generation 0", "3"));
    }
    grade(&scratch, "class", &[]);
    assert_eq!(sheet(&scratch, "score"), ["100", "0", ""]);
    assert_eq!(sheet(&scratch, "verdict")[2], "missing");
    let look = &sheet(&scratch, "look")[1];
    assert!(
        look.contains("Cases blinker and glider: The output is empty or only repeats"),
        "{look}"
    );
}

#[test]
fn in_a_course_it_is_the_courses_assignment_that_is_graded() {
    let scratch = Scratch::new();
    scratch.run(&["init", "."]).success();
    let own = "title = \"Lab 5\"\npattern = \"glider\"\nrows = 8\ncols = 8\nborder = \"dead\"\ngenerations = 4\nfeedback = \"verdict\"\n";
    scratch.write("lessons/assignments/mp3.toml", own);
    let boards = scratch.run(&["run", "--assignment", "lessons/assignments/mp3.toml"]).success();
    let summary = grade(scratch.write("class/a.out", boards), "class", &[]);
    assert_eq!(
        (&summary["assignment"], &summary["counts"]["correct"]),
        (&"Lab 5".into(), &1.into())
    );
    assert!(!body(&scratch, "feedback/a.html").contains("out of 100"));
}
