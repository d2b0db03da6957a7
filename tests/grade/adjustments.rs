//! The instructor's file of adjustments.

use super::gradebooks::{CANVAS, canvas_class, fill, text};
use super::*;

fn adjust(scratch: &Scratch, file: impl AsRef<[u8]>) -> Value {
    grade(scratch.write("changes.csv", file), "class", &["--adjustments", "changes.csv"])
}

#[test]
fn the_file_works_as_it_is_typed_or_saved() {
    let scratch = class(&[("Élève A.out", wrong()), ("b.out", wrong())]);
    let plain = "student,score,comment\nÉlève A,87.5,\"Très bien, merci\"\nb,+5,\n";
    let tabbed =
        "\u{feff}Student\tScore\tComment\r\nÉlève A\t87.50\tTrès bien, merci\r\nb\t'+5\r\n";
    let files = [
        plain.as_bytes().to_vec(),
        plain.replace('"', "").into(),
        "Regrades;;\r\n;;\r\nCOMMENT;Student;score\r\nTrès bien, merci;a eleve;87,5\r\n;B;+5\r\n;;\r\n".into(),
        plain.chars().map(|c| c as u8).collect(),
        tabbed.encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ];
    for file in files {
        adjust(&scratch, &file);
        assert_eq!(sheet(&scratch, "score"), ["80", "87.5"], "{}", String::from_utf8_lossy(&file));
        assert!(body(&scratch, "feedback/élève-a.html").contains("<bdi>Très bien, merci</bdi>"));
    }
}

#[test]
fn a_line_that_fits_nobody_or_several_changes_nothing_and_is_reported() {
    let scratch = class(&[("Section 1/a.out", wrong()), ("Section 2/a.out", wrong())]);
    let summary = adjust(&scratch, "student,score\nz,100\na,100\na (2),90\nfeedback/a.html,80\n");
    assert_eq!(sheet(&scratch, "student|score"), ["a|80", "a (2)|90"]);
    assert_eq!(summary["adjustments"][0]["matched"], Value::Null);
    let printed =
        scratch.run(&["grade", "class", "--out", "out", "--adjustments", "changes.csv"]).success();
    for report in [printed, body(&scratch, "index.html")] {
        assert!(
            report.contains("atches nobody") && report.contains("its more than one"),
            "{report}"
        );
    }
}

#[test]
fn a_score_is_given_where_there_is_none_but_not_added_to() {
    let scratch = class(&[("a.out", b""), ("b.out", b""), ("c.out", wrong()), ("d.out", right())]);
    adjust(&scratch, "student,score,comment\na,60,<b>Read by eye</b>\nb,+5\nc,5\nd,+5\n");
    let rows = sheet(&scratch, "score|look");
    assert_eq!((&*rows[0], &*rows[3]), ("60|", "100|"));
    assert!(rows[1].starts_with('|') && rows[1].contains("a score that is not there"));
    assert!(rows[2].starts_with("5|") && rows[2].contains("drops the sign"));
    let page = body(&scratch, "feedback/a.html");
    assert!(page.contains("&lt;b&gt;Read by eye") && !page.contains("It has no score"));
}

#[test]
fn a_student_is_also_known_by_their_row_even_with_no_submission() {
    let scratch = canvas_class();
    scratch.write("changes.csv", "student,score\nsb,+5\n0075,50\n");
    let (copy, _) = fill(&scratch, CANVAS, &["--adjustments", "changes.csv"]);
    let copy = text(copy);
    assert!(copy.contains("sb,1,5.00,8,") && copy.contains("se,1,,5,"), "{copy}");
}

#[test]
fn a_faulty_file_is_refused_at_its_line() {
    let scratch = class(&[("a.out", right())]);
    let faults = [
        ("student,score\n\na,18/20\n", "line 3 has the score \"18/20\""),
        ("student,score\nA, Student,80\n", "needs quotes"),
        ("a,80\n", "student,score,comment"),
    ];
    for (file, advice) in faults {
        scratch.write("changes.csv", file);
        let error = scratch
            .run(&["grade", "class", "--out", "out", "--adjustments", "changes.csv"])
            .refusal();
        assert!(error.contains(advice) && !scratch.path("out").exists(), "{error}");
    }
}
