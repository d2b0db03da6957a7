//! What the first release wrote for its users still works.

use std::fs;

use super::{assert_has, contents};
use crate::support::{Scratch, lifeteach, project_file};

#[test]
fn a_course_with_the_released_templates_builds() {
    let scratch = Scratch::new();
    for (name, bytes) in contents(&project_file("tests/fixtures/released-course")) {
        scratch.write(&name, bytes);
    }
    scratch.run(&["build"]).success();
    assert_has(&scratch.read("site/reading-a-check.html"), &["data-mistake=\"wrong-rule\""]);
    assert_has(&scratch.read("site/handout.html"), &["That makes 13 boards."]);
    assert_eq!(scratch.read("site/css/site.css"), scratch.read("templates/css/site.css"));
}

#[test]
fn a_released_assignment_file_asks_for_the_same_boards() {
    let folder = project_file("tests/fixtures/released-assignments");
    for name in ["mp3", "mp3-probe", "comal", "border-test"] {
        let (file, output) =
            (folder.join(format!("{name}.toml")), folder.join(format!("{name}.out")));
        let flags = ["--assignment", file.to_str().unwrap()];
        let printed = lifeteach(&[&["run"], &flags[..]].concat()).success();
        assert_eq!(printed, fs::read_to_string(&output).unwrap(), "{name}");
        lifeteach(&[&["check", output.to_str().unwrap()], &flags[..]].concat()).success();
    }
}
