//! Which of a student's files is the output, where names and starts have to tell.

use super::*;

#[test]
fn a_second_try_is_not_taken_for_a_handout() {
    let scratch = class(&[
        ("astudent_4021_903_output.txt", wrong()),
        ("astudent_4021_904_output_correct.txt", right()),
        ("bstudent_4022_905_output.txt", wrong()),
        ("bstudent_4022_906_sample.txt", right()),
        ("c/output.txt", wrong()),
        ("c/solution.txt", right()),
    ]);
    grade(&scratch, "class", &[]);
    assert_eq!(sheet(&scratch, "score"), ["100", "75", "75"]);
    assert!(sheet(&scratch, "look").iter().all(|look| look.contains("may be the output")));
}

#[test]
fn the_file_with_the_assigned_start_is_preferred_to_the_probes() {
    let probe = lifeteach(&["run", "--assignment", "mp3-probe"]).success().into_bytes();
    let scratch = class(&[
        ("a/a_first.out", &probe),
        ("a/z.txt", right()),
        ("b/a_first.out", &probe),
        ("b/z.txt", &mistaken("start-typo")),
        ("c.out", wrong()),
        ("c_probe.out", &probe),
    ]);
    let summary = grade(&scratch, "class", &[]);
    assert_eq!(sheet(&scratch, "student|score|look"), ["a|100|", "b|85|", "c|75|"]);
    assert!(unused(&summary).iter().all(|file| file.ends_with("begins from another start")));
}

#[test]
fn an_input_file_that_is_handed_back_is_no_output() {
    let start = edited(|boards| boards.truncate(1));
    let scratch = class(&[
        ("a/gliders.txt", &start),
        ("a/life.f90", PROGRAM),
        ("b/gliders.txt", &start),
        ("b/mine.txt", wrong()),
        ("c/mp3ou.out", &start),
    ]);
    let summary = grade(&scratch, "class", &[]);
    assert_eq!(sheet(&scratch, "verdict|score"), ["missing|", "incorrect|75", "incorrect|20"]);
    assert_eq!(unused(&summary)[0], "a/gliders.txt: one of the assignment's input files");
}

#[test]
fn another_assignments_output_is_flagged_and_a_moved_start_is_not() {
    let moved = lifeteach(&["run", "--pattern", "glider", "--size", "12x20"]).success();
    let scratch = class(&[("a.out", right()), ("b.out", moved.as_bytes())]);
    let assignment = |cells| {
        format!("rows = 12\ncols = 20\nborder = \"infertile\"\ngenerations = 12\ncells = {cells}\n")
    };
    let ten = "[[2,4],[3,5],[4,3],[4,4],[4,5],[6,17],[7,17],[8,17],[10,2],[10,3]]";
    grade(scratch.write("assignment.toml", assignment(ten)), "class", &[]);
    assert!(sheet(&scratch, "look")[0].contains("far from the assigned"));
    grade(
        scratch.write("assignment.toml", assignment("[[2,3],[3,4],[4,2],[4,3],[4,4]]")),
        "class",
        &[],
    );
    assert_eq!(sheet(&scratch, "mistakes|look")[1], "wrong-start|");
}
