//! Each layout of a download, and finding the output among a student's files.

use super::*;

/// Grades `files` as a folder, a zip, and both wrapped in a folder. All must give `rows`.
#[track_caller]
fn assert_grades(files: &Files, headings: &str, rows: &[&str]) -> Vec<String> {
    let scratch = class(files);
    let names: Vec<String> = files.iter().map(|(name, _)| format!("week 5/{name}")).collect();
    let wrapped: Vec<_> =
        names.iter().zip(files).map(|(name, file)| (name.as_str(), file.1)).collect();
    scratch.write("class.zip", zipped(files)).write("wrapped.zip", zipped(&wrapped));
    scratch.write("downloads/week 5.zip", zipped(files));
    let mut unused_files = Vec::new();
    for (path, prefix) in
        [("wrapped.zip", "week 5/"), ("downloads", "week 5.zip/"), ("class.zip", ""), ("class", "")]
    {
        unused_files = unused(&grade(&scratch, path, &[]));
        let found = sheet(&scratch, headings);
        assert_eq!(
            found.iter().map(|row| row.replace(prefix, "")).collect::<Vec<_>>(),
            rows,
            "{path}"
        );
        assert_eq!(fs::read_dir(scratch.path("out/feedback")).unwrap().count(), rows.len());
    }
    unused_files
}

#[test]
fn loose_files() {
    let files = [
        ("a.out", right()),
        ("a.f90", PROGRAM),
        ("student.w", wrong()),
        ("student.x", b"Segmentation fault\n"),
        ("student d.f90", PROGRAM),
        ("README.txt", b"Due on Friday.\n"),
        ("__MACOSX/._a.out", b"\0"),
    ];
    let rows = [
        "a|a.out|correct|100|",
        "student d||missing||",
        "student.w|student.w|incorrect|75|in-place",
        "student.x|student.x|unreadable||",
    ];
    assert_eq!(
        assert_grades(&files, "student|file|verdict|score|mistakes", &rows),
        [
            "README.txt: holds no boards, and is in no student's name",
            "__MACOSX: hidden, or made by a tool",
            "a.f90: part of the program",
            "student d.f90: part of the program",
        ]
    );
}

#[test]
fn loose_files_with_numbers_are_not_taken_for_canvas() {
    let files = [("mp3_2026_02_a.out", right()), ("mp3_2026_02_b.out", wrong())];
    assert_grades(&files, "student|score", &["mp3_2026_02_a|100", "mp3_2026_02_b|75"]);
}

#[test]
fn a_folder_or_a_zip_for_each_student() {
    let inner =
        zipped(&[("mp3/again.zip", &zipped(&[("fort.9", wrong())])), ("life.f90", PROGRAM)]);
    let files = [
        ("a/src/life.f90", PROGRAM),
        ("a/run/output.txt", right()),
        ("a/.git/HEAD", b"main"),
        ("b.zip", &inner),
        ("c/", b""),
        ("d/.gitkeep", b""),
        ("e.zip", b"PK\x03\x04 cut short"),
        ("f/run_2026_02_03.out", right()),
        ("handed in by mail.out", wrong()),
        ("syllabus.pdf", b"%PDF-1.4\n"),
    ];
    let rows = [
        "a|a/run/output.txt|correct",
        "b|b.zip/mp3/again.zip/fort.9|incorrect",
        "c||missing",
        "d||missing",
        "e|e.zip|unreadable",
        "f|f/run_2026_02_03.out|correct",
        "handed in by mail|handed in by mail.out|incorrect",
    ];
    assert_eq!(assert_grades(&files, "student|file|verdict", &rows).len(), 6);
}

#[test]
fn whatever_lies_loose_beside_folders_gets_a_row_and_a_flag() {
    let files = [
        ("a/mp3ou.out", right()),
        ("b/mp3ou.out", right()),
        ("c/mp3ou.out", right()),
        ("student d.pdf", b"%PDF-1.4\n"),
        ("student e.txt", b"It does not compile.\n"),
        ("solution.f90", PROGRAM),
    ];
    let scratch = class(&files);
    grade(&scratch, "class", &[]);
    let rows = sheet(&scratch, "student|verdict|look");
    assert_eq!(rows.len(), 5);
    for (row, name) in rows[3..].iter().zip(["student d|unreadable|", "student e|unreadable|"]) {
        assert!(row.starts_with(name) && row.contains("lies loose"), "{row}");
    }
}

#[test]
fn one_students_files_are_not_a_class() {
    let sets: [&[&str]; 6] = [
        &["mp3ou.out", "probe.out", "notes.txt"],
        &["out.txt", "what I tried.txt"],
        &["life.f90", "monday.txt", "tuesday.txt"],
        &["studenta_1.out", "studenta_2.out"],
        &["answer.txt", "comments.txt"],
        &["src/life.f90", "results/x.txt"],
    ];
    for names in sets {
        let names: Vec<String> = names.iter().map(|name| format!("studenta/{name}")).collect();
        let scratch = class(&Vec::from_iter(names.iter().map(|name| (name.as_str(), right()))));
        grade(&scratch, "class", &[]);
        assert_eq!(sheet(&scratch, "student|score"), ["studenta|100"], "{names:?}");
    }
    let scratch = class(&[("studenta/mp3ou.out", right()), ("studenta/life.f90", PROGRAM)]);
    grade(&scratch, "class/studenta", &[]);
    assert_eq!(sheet(&scratch, "student|score"), ["studenta|100"]);

    for folder in ["mp3", "spring", "cs101"] {
        let names = ["b.out", "c.out"].map(|name| format!("{folder}/{name}"));
        let scratch = class(&[(&names[0], right()), (&names[1], wrong())]);
        grade(&scratch, "class", &[]);
        assert_eq!(sheet(&scratch, "student"), ["b", "c"], "{folder}");
    }
    let numbered = ["out1.txt", "out2.txt", "out3.txt"].map(|name| (name, right()));
    assert_grades(&numbered, "student", &["out1", "out2", "out3"]);
}

#[test]
fn a_first_name_that_is_a_dot_is_not_hidden() {
    let files = [
        (". A_5120_assignsubmission_file/mp3ou.out", right()),
        ("._Student B_5121_assignsubmission_file", b"\0"),
        ("Student B_5121_assignsubmission_file/mp3ou.out", wrong()),
    ];
    assert_grades(&files, "student|score", &[". A|100", "Student B|75"]);
}

#[test]
fn output_that_was_typed_into_the_course_system() {
    let html = |output| format!("<p>{}</p>", str::from_utf8(output).unwrap().replace('\n', "<br>"));
    let receipt = format!(
        "Name: Student A (sa)\n\nSubmission Field:\n{}\n\nComments:\nNone.\n",
        html(right())
    );
    let page = html(wrong());
    let files = [
        ("MP3_sa_attempt_2026-02-03-10-00-00.txt", receipt.as_bytes()),
        ("studentb_4021_text.html", page.as_bytes()),
    ];
    let typed = "The text was typed into the course system, which may have changed its layout.";
    assert_grades(
        &files,
        "student|score|look",
        &["Student A|100|", &format!("studentb|75|{typed}")],
    );
}

#[test]
fn deflate64_is_read_and_other_methods_get_advice() {
    // Deflate64 differs from Deflate only in matches of 258 bytes and in those from far back.
    let marked = |method: u8, flags: u8| {
        let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
        zip.start_file("mp3ou.out", SimpleFileOptions::default()).unwrap();
        zip.write_all(right()).unwrap();
        let mut zip = zip.finish().unwrap().into_inner();
        let directory = zip.windows(4).rposition(|bytes| bytes == b"PK\x01\x02").unwrap();
        for at in [6, directory + 8] {
            (zip[at], zip[at + 2]) = (flags, method);
        }
        zip
    };
    let scratch =
        class(&[("a.zip", &marked(9, 0)), ("b.zip", &marked(12, 0)), ("c.zip", &marked(8, 1))]);
    grade(&scratch, "class", &[]);
    let rows = sheet(&scratch, "verdict|look");
    assert_eq!(rows[0], "correct|");
    assert!(rows[1].contains("7-Zip") && rows[2].contains("password"), "{rows:?}");
}

#[test]
fn a_class_of_one_and_a_class_in_sections() {
    let scratch =
        class(&[("a/mp3ou.out", right()), ("a/life.f90", PROGRAM), ("a/a.out", b"\x7fELF")]);
    grade(&scratch, "class", &[]);
    assert_eq!(sheet(&scratch, "student|file"), ["a|a/mp3ou.out"]);
    let files = [("Section 1/a/out.txt", right()), ("Section 2/a/out.txt", wrong())];
    assert_grades(
        &files,
        "student|score|page",
        &["a|100|feedback/a.html", "a (2)|75|feedback/a-2.html"],
    );
}

#[test]
fn the_instructors_own_files_beside_the_class() {
    let scratch = class(&[
        ("submissions/a/mp3ou.out", right()),
        ("submissions/b/mp3ou.out", wrong()),
        ("roster.txt", b"a\nb\n"),
        ("expected.out", right()),
    ]);
    grade(&scratch, "class", &[]);
    let rows = ["a|", "b|", "expected|The only file with boards is named like a handout."];
    assert_eq!(sheet(&scratch, "student|look"), rows);
}

#[test]
fn canvas() {
    let files = [
        ("astudent_4021_99817_mp3ou.out", right()),
        ("astudent_4021_99901_mp3ou-1.out", wrong()),
        ("astudent_4022_99818_mp3.zip", &zipped(&[("mp3ou.out", right())])),
        ("bstudent_LATE_4023_99819_mp3ou.out", right()),
        ("bstudent_LATE_4023_99820_life.f90", PROGRAM),
        ("cstudent_4024_link.html", b"<html><a href=\"life\">my work</a></html>"),
    ];
    let rows = [
        "astudent (4021)|4021||incorrect",
        "astudent (4022)|4022||correct",
        "bstudent|4023|late|correct",
        "cstudent|4024||unreadable",
    ];
    let unused = assert_grades(&files, "student|id|late|verdict", &rows);
    assert_eq!(unused[0], "astudent_4021_99817_mp3ou.out: from an earlier attempt");
}

#[test]
fn moodle() {
    let files = [
        ("Student A_5120_assignsubmission_file/mp3ou.out", right()),
        ("Student A_5120_assignsubmission_onlinetext/onlinetext.html", b"<p>Done.</p>"),
        ("Student B_5121_assignsubmission_file_/mp3ou.out", wrong()),
        ("Élève C_5122_assignsubmission_file_mp3ou.out", right()),
    ];
    let rows = ["Student A|5120|100", "Student B|5121|75", "Élève C|5122|100"];
    assert_grades(&files, "student|id|score", &rows);
}

#[test]
fn blackboard() {
    let files = [
        (
            "MP_3_s_a_attempt_2026-02-03-10-00-00.txt",
            &b"Name: Student A (s_a)\nAssignment: MP_3\n"[..],
        ),
        ("MP_3_s_a_attempt_2026-02-03-10-00-00_mp3ou.out", right()),
        ("MP_3_s_a_attempt_2026-02-04-09-00-00_try2.txt", wrong()),
        ("MP_3_sb_attempt_2026-02-03-11-00-00_mp3ou.out", right()),
        ("MP_3_sb_attempt_2026-02-03-12-00-00_life.f90", PROGRAM),
        ("MP_3_sc_attempt_2026-02-03-12-00-00.txt", b"Name: Student C (sc)\n"),
    ];
    let rows = [
        "sb|sb|correct|An earlier attempt was graded, not the one with \
         MP_3_sb_attempt_2026-02-03-12-00-00_life.f90.",
        "Student A|s_a|incorrect|",
        "Student C|sc|missing|No output was found.",
    ];
    assert_grades(&files, "student|id|verdict|look", &rows);
}

#[test]
fn gradescope() {
    let metadata = "---
submission_71:
  :submitters:
  - :name: Student A
    :sid: '0041'
    :email: a@example.edu
  - :name: \"\\xC9l\\xE8ve: B\"
    :sid:
    :email: b@example.edu
  :created_at: 2026-02-03 10:00:00.000000000 Z
  :history:
  - :submitters:
    - :name: Former Partner
submission_72:
  :results:
    tests: [{name: one}]
  :submitters:
  - :name: Student C
    :sid: '43'
";
    let files = [
        ("assignment_9_export/submission_metadata.yml", metadata.as_bytes()),
        ("assignment_9_export/submission_71/mp3ou.out", wrong()),
        ("assignment_9_export/submission_72/mp3ou.out", right()),
        ("assignment_9_export/submission_73/mp3ou.out", right()),
    ];
    let rows = ["Student A|0041|75", "Student C|43|100", "submission_73||100", "Élève: B||75"];
    assert_grades(&files, "student|id|score", &rows);
}

#[test]
fn being_right_does_not_make_a_file_the_output() {
    let files = [
        ("a/expected.out", right()),
        ("a/mine.txt", wrong()),
        ("b/expected.out", right()),
        ("b/mp3ou.out", b""),
        ("c/first.out", wrong()),
        ("c/second.out", right()),
        ("d/first.out", right()),
        ("d/second.out", wrong()),
        ("e/sample.out", right()),
    ];
    let rows = [
        "a/mine.txt|75|",
        "b/mp3ou.out||The file is empty. b/expected.out holds other boards, and may be the output.",
        "c/first.out|75|c/second.out holds other boards, and may be the output.",
        "d/first.out|100|d/second.out holds other boards, and may be the output.",
        "e/sample.out|100|The only file with boards is named like a handout.",
    ];
    assert_grades(&files, "file|score|look", &rows);
}

#[test]
fn a_zip_with_backslashes_or_an_old_code_page() {
    let mut zip = zipped(&[("a\\mp3ou.out", right()), ("Zo#/mp3ou.out", wrong())]);
    while let Some(at) = zip.windows(4).position(|bytes| bytes == b"Zo#/") {
        zip[at + 2] = 0x89;
    }
    let scratch = Scratch::new();
    grade(scratch.write("class.zip", zip), "class.zip", &[]);
    assert_eq!(sheet(&scratch, "student|file"), ["a|a\\mp3ou.out", "Zoë|Zoë/mp3ou.out"]);
}

#[cfg(target_os = "linux")]
#[test]
fn links_and_names_that_are_not_utf8() {
    use std::os::unix::ffi::OsStrExt;
    let scratch = class(&[("a/mp3ou.out", right()), ("b/", b"")]);
    std::os::unix::fs::symlink("../a/mp3ou.out", scratch.path("class/b/mp3ou.out")).unwrap();
    for name in [b"c\xe9.out", b"c\xe8.out"] {
        fs::write(scratch.path("class").join(std::ffi::OsStr::from_bytes(name)), wrong()).unwrap();
    }
    grade(&scratch, "class", &[]);
    assert_eq!(sheet(&scratch, "student|score"), ["a|100", "b|", "c%E8|75", "c%E9|75"]);
}
