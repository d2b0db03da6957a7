//! Which assignments the checker offers, and which one a block starts from.

use super::{assert_has, built, course_of};
use crate::support::Scratch;

const LAB: &str =
    "title = 'Lab'\nrows = 6\ncols = 7\nborder = 'dead'\ngenerations = 2\npattern = 'glider'";

#[track_caller]
fn assert_offers(scratch: &Scratch, dir: &str, names: &[&str]) {
    let report = scratch.run(&["build", dir, "--format", "json"]).json();
    assert_eq!(report["assignments"], serde_json::json!(names));
    let page = scratch.read(&format!("{dir}/site/check.html"));
    let options = page.split("<option value=\"").skip(1).filter_map(|rest| rest.split('"').next());
    // The option with no name is the one for any start.
    assert_eq!(options.filter(|name| !name.is_empty()).collect::<Vec<_>>(), names);
}

#[test]
fn the_folders_own_assignment_comes_first() {
    let scratch = Scratch::new();
    assert_offers(&scratch, ".", &["mp3", "mp3-probe"]);
    scratch.write("c/assignment.toml", LAB.replace("glider", "a.cells")).write("c/a.cells", "OO");
    assert_offers(&scratch, "c", &["assignment.toml", "mp3", "mp3-probe"]);
    assert_eq!(scratch.read("c/site/border.html"), scratch.read("site/border.html"));

    scratch.write("c/lessons/course.toml", "");
    assert_has(&scratch.run(&["build", "c"]).success(), &["The checker offers assignment.toml.\n"]);
    scratch.write("c/lessons/course.toml", "assignments = ['mp3', 'assignment.toml']");
    assert_offers(&scratch, "c", &["mp3", "assignment.toml"]);
}

#[test]
fn a_file_added_after_init_is_offered_and_changes_no_built_in_lesson() {
    let scratch = Scratch::new();
    scratch.run(&["init"]).success();
    let lessons = || {
        let mut site = super::contents(&scratch.path("site"));
        site.retain(|name, _| scratch.path("lessons").join(name).with_extension("md").exists());
        site.remove("index.html").unwrap();
        site
    };
    assert_offers(&scratch, ".", &["mp3", "mp3-probe"]);
    let before = lessons();
    scratch.write("lessons/assignments/week5.toml", LAB);
    assert_offers(&scratch, ".", &["week5", "mp3", "mp3-probe"]);
    assert!(lessons() == before);
}

#[test]
fn a_block_follows_its_own_key_then_its_lesson_then_the_checker() {
    for (front, key, rows) in [
        ("", "", 6),
        ("assignment = 'mp3'", "", 15),
        ("assignment = 'mp3'", "assignment = 'comal'", 25),
    ] {
        let scratch = course_of(&format!("+++\n{front}\n+++\n```board\n{key}\n```"));
        assert_eq!(
            built(scratch.write("assignment.toml", LAB)).matches("<tr data-row").count(),
            rows
        );
    }
}

#[test]
fn a_fault_in_a_block_names_the_assignment() {
    let scratch = course_of("```trace\ncell = [9, 9]\n```");
    let error = scratch.write("lessons/assignments/lab.toml", LAB).run(&["build"]).refusal();
    assert_has(&error, &["under the assignment `lab`, (9,9) is off"]);
}
