//! Filling a copy of a Canvas or Moodle export.

use super::*;

pub const CANVAS: &str = "\
Student,ID,SIS User ID,SIS Login ID,Section,Quiz 1 (76),Machine Problem 3 (77),Current Score
,,,,,,Manual Posting,
    Points Possible,,,,,5.00,10.00,(read only)
\"A, Student\",4021,0071,sa,1,4.00,,80.00
\"B, Student\",4022,0072,sb,1,5.00,2.00,100.00
\"C, Student\",4023,0073,sc,1,,EX,
\"D, Student\",4024,0074,sd,1,,6.00,
\"E, Student\",4025,0075,se,1,,,
";

const WORKSHEET: &str = "\u{feff}\
Identifier,Full name,Email address,Status,Group,Grade,Maximum Grade,Grade can be changed,Last modified (grade)
Participant 5120,Student A,a@example.edu,Submitted,,,20.00,Yes,-
Participant 5121,Student B,b@example.edu,Submitted,,,20.00,No,-
Participant 7,Student C,c@example.edu,No submission,Team 2,,20.00,Yes,-
Participant 5123,Student D,d@example.edu,Submitted,Team 1,,20.00,Yes,-
Participant 5124,Student E,e@example.edu,Submitted,Team 1,,20.00,Yes,-
";

pub fn canvas_class() -> Scratch {
    class(&[
        ("astudent_4021_1001_mp3ou.out", right()),
        ("bstudent_4022_1002_mp3ou.out", wrong()),
        ("cstudent_4023_1003_mp3ou.out", wrong()),
        ("dstudent_4024_1004_mp3ou.out", b""),
        ("estudent_4099_1005_mp3ou.out", right()),
    ])
}

/// The filled copy, and the account of it.
#[track_caller]
pub fn fill(scratch: &Scratch, export: impl AsRef<[u8]>, flags: &[&str]) -> (Vec<u8>, Value) {
    scratch.write("export.csv", &export);
    let summary = grade(scratch, "class", &[&["--gradebook", "export.csv"], flags].concat());
    assert_eq!(fs::read(scratch.path("export.csv")).unwrap(), export.as_ref());
    (fs::read(scratch.path("out/gradebook.csv")).unwrap(), summary["gradebook"].clone())
}

pub fn text(bytes: Vec<u8>) -> String {
    String::from_utf8(bytes).unwrap()
}

fn filled_canvas() -> String {
    CANVAS.replace("4.00,,", "4.00,10,").replace(",2.00,", ",7.5,")
}

#[test]
fn canvas() {
    let (copy, account) = fill(&canvas_class(), CANVAS, &[]);
    assert_eq!(text(copy), filled_canvas());
    let expected = serde_json::json!({
        "column": "Machine Problem 3 (77)", "added": false, "filled": 2, "replaced": 1,
        "assumed_maximum": null, "comment_column": null, "kept": [],
        "replacements": [{"line": 5, "student": "B, Student", "old": "2.00", "new": "7.5"}],
        "unfilled_rows": [
            {"line": 6, "student": "C, Student", "reason": "excused"},
            {"line": 7, "student": "D, Student", "reason": "no output could be read, so it needs a look"},
            {"line": 8, "student": "E, Student", "reason": "no submission matches it"},
        ],
        "unmatched_students": ["estudent"],
    });
    assert_eq!(account, expected);
}

#[test]
fn canvas_saved_again_by_a_spreadsheet() {
    let scratch = canvas_class();
    let european = |csv: &str| {
        csv.replace(',', ";")
            .replace("; ", ", ")
            .replace('.', ",")
            .replace('"', "")
            .replace('\n', "\r\n")
    };
    let titled = format!("sep=;\r\nSpring term;;\r\n\r\n{};;;\r\n", european(CANVAS));
    assert_eq!(text(fill(&scratch, titled, &[]).0), european(&filled_canvas()));

    // Canvas imports no tabs, so the copy has commas.
    let tabbed = format!("\u{feff}{}", CANVAS.replace(',', "\t").replace("\t S", ", S"));
    let utf16: Vec<u8> = tabbed.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(text(fill(&scratch, utf16, &[]).0), format!("\u{feff}{}", filled_canvas()));

    let reordered = "ID,Section,Student,MP3 (77)\n,,Points Possible,10\n4022,1,Student B,\n";
    assert_eq!(text(fill(&scratch, reordered, &[]).0), reordered.replace("B,", "B,7.5"));

    let windows = b"STUDENT,Id,machine problem 3\nZo\xeb,4022.0\n=1+1,\"4,021\"\n";
    let expected = b"STUDENT,Id,machine problem 3\nZo\xeb,4022.0,75\n'=1+1,\"4,021\",100\n";
    assert_eq!(fill(&scratch, windows, &[]).0, expected);
}

#[test]
fn the_column_is_found_added_or_named() {
    let scratch = canvas_class();
    let retitled = |title| CANVAS.replace("Machine Problem 3", title);
    assert_eq!(fill(&scratch, retitled("MP3: Life"), &[]).1["column"], "MP3: Life (77)");
    assert_eq!(fill(&scratch, retitled("Life"), &["--column", "life"]).1["column"], "Life (77)");

    let (copy, account) = fill(&scratch, retitled("Machine Problem 30"), &[]);
    assert_eq!(account["added"], true);
    let copy = text(copy);
    assert!(copy.contains("(read only),100\n") && copy.contains(",2.00,100.00,75\n"), "{copy}");

    let args = ["grade", "class", "--out", "out", "--gradebook", "export.csv", "--column", "Lab"];
    assert!(scratch.run(&args).refusal().contains("--column:\n  Quiz 1 (76)\n"));
}

#[test]
fn moodle_worksheet() {
    let scratch = class(&[
        ("Student A_5120_assignsubmission_file/mp3ou.out", wrong()),
        ("Student B_5121_assignsubmission_file/mp3ou.out", right()),
        ("Team 1_7_assignsubmission_file/mp3ou.out", right()),
    ]);
    let (copy, account) = fill(&scratch, WORKSHEET, &[]);
    let expected = WORKSHEET.replacen(",,,20", ",,15,20", 1).replace("Team 1,,", "Team 1,20,");
    assert_eq!(text(copy), expected);
    assert_eq!(account["unfilled_rows"][0]["reason"], "locked");

    let german =
        "ID,Vollständiger Name,Bewertung,Bestwertung\nTeilnehmer/in5120,Student A,,\"10,00\"\n";
    let (copy, _) = fill(&scratch, german, &["--column", "Bewertung"]);
    assert_eq!(text(copy), german.replace(",,", ",\"7,5\","));
}

#[test]
fn students_without_ids_match_by_login_or_by_a_name_that_is_theirs_alone() {
    let export = "\
First name,Last name,ID number,Email address,Assignment: Machine Problem 3 (Real),Course total (Real)
Student,A,,sa@example.edu,-,-
Élève,B,,sb@example.edu,-,-
Student,C,,sc1@example.edu,-,-
Student,C,,sc2@example.edu,-,-
Student,D,42,sd@example.edu,-,-
";
    let names = ["SA.out", "b_e\u{301}le\u{300}ve.out", "Student C.out", "0042.out"];
    let (copy, account) = fill(&class(&names.map(|name| (name, wrong()))), export, &[]);
    let scores: Vec<_> =
        text(copy).lines().map(|line| line.split(',').nth(4).unwrap().to_owned()).collect();
    assert_eq!(scores[1..], ["75", "75", "-", "-", "75"]);
    assert_eq!(account["unfilled_rows"][1]["reason"], "its name or id fits more than one student");
    assert_eq!(account["unmatched_students"][0], "Student C");
}

#[test]
fn what_is_no_export_is_refused_before_anything_is_written() {
    let files = [
        (b"a,b\n1,2\n".to_vec(), "no row of headings"),
        (zipped(&[("xl/workbook.xml", b"")]), "Save it as CSV"),
        (vec![b','; (32 << 20) + 1], "limit of 32 MiB"),
    ];
    for (export, advice) in files {
        let scratch = canvas_class();
        scratch.write("export.csv", export);
        let error =
            scratch.run(&["grade", "class", "--out", "out", "--gradebook", "export.csv"]).refusal();
        assert!(error.contains(advice) && !scratch.path("out").exists(), "{error}");
    }
}

#[test]
fn a_run_says_what_it_removed_of_the_last_one() {
    let scratch = canvas_class();
    let fill =
        || grade(scratch.write("export.csv", CANVAS), "class", &["--gradebook", "export.csv"]);
    fill();
    assert_eq!(grade(&scratch, "class", &[])["removed"], serde_json::json!(["gradebook.csv"]));
    assert_eq!(fill()["removed"], serde_json::json!([]));
    fs::remove_file(scratch.path("class/astudent_4021_1001_mp3ou.out")).unwrap();
    let text = scratch.run(&["grade", "class", "--out", "out"]).success();
    assert!(text.contains("gradebook.csv: its scores may be out of date"), "{text}");
    assert!(text.contains("1 feedback page: no such student"), "{text}");
    assert!(!scratch.path("out/gradebook.csv").exists());
}
