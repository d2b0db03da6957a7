//! Grading that goes on for a term: later downloads, late work and earlier scores.

use super::*;

const EXPORT: &str = "\
Student,ID,SIS Login ID,Section,Machine Problem 3 (77)
    Points Possible,,,,20.00
\"A, Student\",4021,sa,1,
\"B, Student\",4022,sb,1,
\"C, Student\",4023,sc,1,
\"D, Student\",4024,sd,1,
";

/// The last cell of each student's row in `out/gradebook.csv`.
fn entered(scratch: &Scratch) -> Vec<String> {
    let copy = scratch.read("out/gradebook.csv");
    copy.lines().skip(2).map(|line| line.rsplit(',').next().unwrap().to_owned()).collect()
}

#[test]
fn nothing_is_undone_in_a_term() {
    let scratch = Scratch::new();
    scratch.write("assignment.toml", mp3_with("[rubric]\npoints = 20\nlate = 10\n"));
    let first = [
        ("astudent_4021_9001_mp3ou.out", right()),
        ("bstudent_4022_9002_mp3ou.out", wrong()),
        ("cstudent_4023_9003_mp3ou.out", wrong()),
    ];
    scratch.write("week5.zip", zipped(&first)).write("export.csv", EXPORT);
    grade(&scratch, "week5.zip", &["--gradebook", "export.csv"]);
    assert_eq!(entered(&scratch), ["20", "15", "15", ""]);

    // The copy is imported. Then comes a regrade.
    scratch.write("export.csv", scratch.read("out/gradebook.csv"));
    scratch.write(
        "changes.csv",
        "student,score,comment\nStudent B,+10,Found the slip in office hours\n",
    );
    let flags = ["--gradebook", "export.csv", "--adjustments", "changes.csv"];
    let printed =
        scratch.run(&[&["grade", "week5.zip", "--out", "out"], &flags[..]].concat()).success();
    assert!(
        printed.contains("Earlier scores replaced:\n  B, Student: from 15 to 17\n"),
        "{printed}"
    );

    // One student hands in again, and another for the first time.
    scratch.write("export.csv", scratch.read("out/gradebook.csv"));
    let late = [
        ("cstudent_LATE_4023_9100_mp3ou-1.out", right()),
        ("dstudent_LATE_4024_9101_mp3ou.out", wrong()),
    ];
    scratch.write("late.zip", zipped(&late));
    let flags = [&["late.zip"], &flags[..]].concat();
    let summary = grade(&scratch, "week5.zip", &flags);
    let rows = ["astudent|100||", "bstudent|85||", "cstudent|90|late|", "dstudent|65|late|"];
    assert_eq!(sheet(&scratch, "student|score|late|look"), rows);
    assert_eq!(entered(&scratch), ["20", "17", "18", "13"]);
    assert_eq!(
        unused(&summary),
        ["cstudent_4023_9003_mp3ou.out: replaced by the work in late.zip"]
    );

    let page = body(&scratch, "feedback/bstudent-4022.html");
    for sign in ["<b>17</b> out of 20", "office hours", "Adjusted by your instructor<td>+2"] {
        assert!(page.contains(sign), "{sign}");
    }
    assert!(body(&scratch, "feedback/dstudent-4024.html").contains("Handed in late<td>−2"));
    assert!(body(&scratch, "index.html").contains("From 75 to 85. <q><bdi>Found the slip"));
    assert_eq!(handed_back(&scratch)[2], "cstudent_4023_9100_feedback.html: cstudent");

    // A second run changes nothing, and a score that was changed by hand can be kept.
    scratch.write("export.csv", scratch.read("out/gradebook.csv"));
    assert_eq!(grade(&scratch, "week5.zip", &flags)["gradebook"]["replaced"], 0);
    assert_eq!(sheet(&scratch, "student|score|late|look"), rows);
    let by_hand = scratch.read("export.csv").replace(",13\n", ",14\n").replace("1,20\n", "1,\n");
    scratch.write("export.csv", by_hand);
    let summary = grade(&scratch, "week5.zip", &[&flags[..], &["--keep-scores"]].concat());
    assert_eq!(entered(&scratch), ["20", "17", "18", "14"]);
    let kept = serde_json::json!([{"line": 6, "student": "D, Student", "old": "14", "new": "13"}]);
    assert_eq!(summary["gradebook"]["kept"], kept);
}

#[test]
fn later_work_replaces_the_earlier_even_if_it_is_worse() {
    let scratch =
        class(&[("a/mp3ou.out", right()), ("b/mp3ou.out", right()), ("c/mp3ou.out", right())]);
    scratch.write("later/a/mp3ou.out", wrong()).write("later/b/life.f90", PROGRAM);
    fs::create_dir(scratch.path("later/c")).unwrap();
    grade(&scratch, "class", &["later"]);
    let replaced =
        "No output was found. The work in later takes the place of what was handed in before.";
    assert_eq!(
        sheet(&scratch, "student|score|look"),
        ["a|75|", &format!("b||{replaced}"), "c|100|"]
    );
}

#[test]
fn work_that_came_by_mail_finds_its_student_or_says_that_it_cannot() {
    let scratch = class(&[
        ("astudent_4021_9001_mp3ou.out", wrong()),
        ("bstudent_4022_9002_mp3ou.out", wrong()),
        ("bstudent_4023_9003_mp3ou.out", wrong()),
        ("cstudent_4024_9004_mp3ou.out", wrong()),
    ]);
    scratch.write("mail/Student A/mp3ou.out", right()).write("Student B.out", right());
    grade(
        scratch.write("4024.txt", right()),
        "class",
        &["mail/Student A", "Student B.out", "4024.txt"],
    );
    let rows = [
        "astudent|100",
        "bstudent (4022)|75",
        "bstudent (4023)|75",
        "cstudent|100",
        "Student B|100",
    ];
    assert_eq!(sheet(&scratch, "student|score"), rows);
    let looks = sheet(&scratch, "look");
    assert!(
        looks[0].contains("was taken for this student's") && looks[4].contains("more than one")
    );
}

#[test]
fn namesakes_in_two_downloads_stay_two_if_their_ids_or_sections_differ() {
    let scratch = class(&[("astudent_4021_9001_mp3ou.out", right()), ("Section 1/b.out", right())]);
    scratch
        .write("later/astudent_4022_9002_mp3ou.out", wrong())
        .write("later/Section 2/b.out", wrong());
    grade(&scratch, "class", &["later"]);
    assert_eq!(sheet(&scratch, "score"), ["100", "75", "100", "75"]);
}
