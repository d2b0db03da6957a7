//! What each course system does in its own way: teams, languages, comments and pages handed back.

use super::gradebooks::{CANVAS, canvas_class, fill, text};
use super::*;

const TEAMS: &str = "\
ID,Vollständiger Name,Status,Gruppe,Bewertung,Bestwertung,Bewertung kann geändert werden
Teilnehmer/in7,Person A,S,Gruppe 11,,\"10,00\",Ja
Teilnehmer/in8,Person B,S,Gruppe 1.1,,\"10,00\",Ja
Teilnehmer/in9,Person C,S,Gruppe 1.1,\"3,00\",\"10,00\",Nein
Teilnehmer/in10,Person D,S,Gruppe 4,,\"10,00\",Ja
Teilnehmer/in11,Person E,S,Standardgruppe,,\"10,00\",Ja
";

fn teams() -> Scratch {
    class(&[
        ("Gruppe 1.1_7_assignsubmission_file/mp3ou.out", right()),
        ("Gruppe 11_8_assignsubmission_file/mp3ou.out", wrong()),
        ("Gruppe 3_10_assignsubmission_file/mp3ou.out", right()),
        ("Standardgruppe_assignsubmission_file/mp3ou.out", right()),
    ])
}

fn reasons(account: &Value) -> Vec<&str> {
    let rows = account["unfilled_rows"].as_array().unwrap();
    rows.iter().map(|row| row["reason"].as_str().unwrap()).collect()
}

#[track_caller]
fn refusal(scratch: &Scratch, export: &str, flags: &[&str]) -> String {
    let args = [&["grade", "class", "--out", "out", "--gradebook", "export.csv"], flags].concat();
    scratch.write("export.csv", export).run(&args).refusal()
}

#[test]
fn a_teams_id_is_never_taken_for_a_participants() {
    let scratch = teams();
    let (copy, account) = fill(&scratch, TEAMS, &["--column", "Bewertung"]);
    let expected = TEAMS.replace("11,,", "11,\"7,5\",").replace("1.1,,", "1.1,10,");
    assert_eq!(text(copy), expected);
    let causes = ["locked", "may be a team's", "default group"];
    assert!(
        reasons(&account).iter().zip(causes).all(|(said, cause)| said.contains(cause)),
        "{account}"
    );
    let pages = [
        "Person A_7_assignsubmission_file_feedback.html: Gruppe 11",
        "Person B_8_assignsubmission_file_feedback.html: Gruppe 1.1",
        "Person C_9_assignsubmission_file_feedback.html: Gruppe 1.1",
    ];
    assert_eq!(handed_back(&scratch), pages);

    let without_teams =
        "Identifier,Full name,Grade\nParticipant 7,Person A,\nParticipant 8,Person B,\n";
    assert_eq!(fill(&scratch, without_teams, &[]).1["filled"], 0);
    assert_eq!(grade(&scratch, "class", &[])["feedback_zip"]["pages"], 0);
    assert!(!scratch.path("out/feedback.zip").exists());
}

#[test]
fn one_member_of_a_team_can_be_adjusted() {
    let scratch = teams();
    scratch.write("changes.csv", "student,score\nGruppe 11,+5\nPerson A,+10\n7,0\n");
    let (copy, _) =
        fill(&scratch, TEAMS, &["--column", "Bewertung", "--adjustments", "changes.csv"]);
    assert!(
        text(copy).contains("Gruppe 11,9,\"10,00\",Ja\nTeilnehmer/in8,Person B,S,Gruppe 1.1,10,")
    );
}

#[test]
fn blind_marking_goes_by_the_id() {
    let scratch = class(&[("Participant_5120_assignsubmission_file/mp3ou.out", wrong())]);
    for export in [
        "Identifier,Status,Grade\nParticipant 5120,S,\n",
        "Identifiant,Statut,Grade\nParticipant 5120,S,\n",
    ] {
        assert_eq!(fill(&scratch, export, &["--column", "Grade"]).1["filled"], 1, "{export}");
    }
}

#[test]
fn a_moodle_gradebook_in_another_language() {
    let scratch =
        class(&[("Élève A_5120_assignsubmission_file/mp3ou.out", wrong()), ("sb.out", right())]);
    let export = "Prénom,Nom de famille,Courriel,Devoir: Vie (Brut)\nÉlève,A,sa@example.fr,-\nÉlève,B,sb@example.fr,-\n";
    for column in ["Vie", "Devoir: Vie (Brut)"] {
        let copy = text(fill(&scratch, export, &["--column", column]).0);
        assert_eq!(copy, export.replacen('-', "75", 1).replace('-', "100"));
    }
    assert!(refusal(&scratch, export, &["--column", "Note"]).contains("no heading \"Note\""));
}

#[test]
fn a_column_that_takes_no_points_is_refused() {
    let scratch = canvas_class();
    let scale = "Identifier,Full name,Grade,Scale\nParticipant 1,Student A,,\"No\nYes\"\n";
    assert!(refusal(&scratch, scale, &[]).contains("on a scale"));
    let german = "ID,Name,Bewertung,Skala\nTeilnehmer/in1,Student A,,\"Nein\nJa\"\n";
    assert!(refusal(&scratch, german, &["--column", "Bewertung"]).contains("on a scale"));
    assert!(refusal(&scratch, &CANVAS.replace("10.00", "0.00"), &[]).contains("0 points possible"));
    let letters = "Username,MP3 [Total Pts: 20 Letter] |1\nsa,\n";
    assert!(refusal(&scratch, letters, &[]).contains("does not hold points"));
}

#[test]
fn blackboard_gets_its_own_points_and_comments() {
    let scratch = class(&[
        ("MP3_sa_attempt_2026-02-03-10-00-00_mp3ou.out", right()),
        ("MP3_sb_attempt_2026-02-03-10-00-00_mp3ou.out", b""),
    ]);
    let headings = "Last Name,First Name,Username,Total [Total Pts: up to 0 Score] |1,\
                    Life [Total Pts: 20 Score] |2,Feedback to Learner,Feedback Format";
    let export =
        format!("{headings}\nA,Student,sa,0,Needs Grading,,\nB,Student,sb,0,Needs Grading,,\n");
    let rows = "A,Student,sa,0,20,[lifeteach: All 13 boards are right.],SMART_TEXT\n\
                B,Student,sb,0,Needs Grading,[lifeteach: The boards could not be read.],SMART_TEXT\n";
    assert_eq!(text(fill(&scratch, export, &[]).0), format!("{headings}\n{rows}"));
}

#[test]
fn a_comment_replaces_our_own_and_keeps_the_instructors() {
    let scratch = class(&[("Student A_5120_assignsubmission_file/mp3ou.out", right())]);
    scratch.write("changes.csv", "student,comment\n5120,a[i] < 3\n");
    let export = |comment: &str, grade: &str| {
        format!(
            "Identifier,Full name,Grade,Feedback comments\nParticipant 5120,Student A,{grade},{comment}\n"
        )
    };
    let filled =
        |comment| text(fill(&scratch, export(comment, ""), &["--adjustments", "changes.csv"]).0);
    let ours = "[lifeteach: All 13 boards are right. a[i&#93; &#60; 3]";
    assert_eq!(filled("Neat."), export(&format!("Neat. {ours}"), "100"));
    assert_eq!(
        filled("Neat. [lifeteach: Wrong.] See me."),
        export(&format!("Neat. {ours} See me."), "100")
    );
    assert_eq!(
        handed_back(&scratch),
        ["Student A_5120_assignsubmission_file_feedback.html: Student A"]
    );
}

#[test]
fn canvas_marks_that_are_no_scores() {
    let export = "Student,ID,Life (77)\nPoints Possible,,20\nStudent A,4021,\nStudent C,4023,EX\nStudent Z,1,N/A\n";
    let (_, account) = fill(&canvas_class(), export, &[]);
    assert_eq!((&account["added"], &account["filled"]), (&false.into(), &1.into()));
}

#[test]
fn canvas_groups_and_anonymous_work_are_explained() {
    let groups = class(&[("team_1_4021_9001_mp3ou.out", right())]);
    let (_, account) = fill(&groups, CANVAS, &[]);
    assert!(reasons(&account)[0].contains("one member's copy for each group"), "{account}");
    assert_eq!(handed_back(&groups), ["team_4021_9001_feedback.html: team_1"]);

    let anonymous =
        class(&[("anon_4021_9001_mp3ou.out", right()), ("anon_x9Qz2_9002_mp3ou.out", right())]);
    let (copy, account) = fill(&anonymous, CANVAS, &[]);
    assert_eq!(text(copy), CANVAS);
    assert!(reasons(&account)[0].contains("no grades for unposted anonymous work"), "{account}");
}
