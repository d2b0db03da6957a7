//! In a course's folder the site and every command have the same assignment.

use std::fs;
use std::path::Path;

use serde_json::json;

use super::{GLIDER, SECRET, assert_says, lab, life, loaded_start, printed, write_lab};
use crate::support::Scratch;

fn course(keys: &str) -> Scratch {
    let scratch = Scratch::new();
    scratch.run(&["init"]).success();
    write_lab(&scratch, "lessons/assignments/lab5.toml", keys);
    scratch
}

/// The same without the lessons, which take most of the time of a build.
fn course_without_lessons(keys: &str) -> Scratch {
    let scratch = course(keys);
    for entry in fs::read_dir(scratch.path("lessons")).unwrap().map(Result::unwrap) {
        if entry.path().extension().is_some_and(|extension| extension == "md") {
            fs::remove_file(entry.path()).unwrap();
        }
    }
    scratch
}

fn offered(scratch: &Scratch) -> serde_json::Value {
    scratch.run(&["build", "--format", "json"]).json()["assignments"].take()
}

/// The name and the text of every file below `folder`.
fn everything_in(folder: &Path) -> String {
    let text = |path: &Path| match path.is_dir() {
        true => everything_in(path),
        false => {
            format!("{}\n{}", path.display(), String::from_utf8_lossy(&fs::read(path).unwrap()))
        }
    };
    fs::read_dir(folder).unwrap().map(|entry| text(&entry.unwrap().path())).collect()
}

#[test]
fn commands_take_the_default_and_the_names_of_the_site() {
    let scratch = course_without_lessons("");
    assert_eq!(offered(&scratch), json!(["lab5", "mp3", "mp3-probe"]));
    assert_eq!(loaded_start(&scratch, &[]), GLIDER);
    scratch.write("class/ann/glider.out", printed(&life(GLIDER, true, 4)));
    assert_says(&scratch.run(&["grade", "class", "--out", "graded"]).success(), "Lab 5");

    scratch.write("lessons/course.toml", "assignments = ['mp3', 'lab5']");
    assert_says(&scratch.run(&["audit"]).success(), "Machine Problem 3");
    assert_eq!(loaded_start(&scratch, &["--assignment", "lab5"]), GLIDER);
    scratch.write(
        "lessons/assignments/mp3.toml",
        scratch.read("lessons/assignments/mp3.toml").replace("Machine", "Our"),
    );
    assert_says(&scratch.run(&["audit", "--assignment", "mp3"]).success(), "Our Problem 3");
}

#[test]
fn the_handout_has_each_visible_start_and_its_file() {
    for scratch in [course(""), lab("")] {
        scratch.run(&["build"]).success();
        let handout = scratch.read("site/handout.html");
        for words in [
            "<h1>Lab 5</h1>",
            "each of the next 4 generations",
            "wraps around",
            "<h3>blinker</h3>",
            "glider.txt",
        ] {
            assert_says(&handout, words);
        }
        assert_eq!(scratch.read("site/handout/glider.txt"), scratch.run(&["start"]).success());
        assert_says(&scratch.read("site/assignment.html"), "href=\"handout.html\"");
    }
}

#[test]
fn the_instructor_s_prose_opens_the_handout() {
    let scratch = course_without_lessons("");
    scratch.write("lessons/handout.md", "Due on Friday.\n\n```run\ncase = 'blinker'\n```\n");
    scratch.run(&["build"]).success();
    let handout = scratch.read("site/handout.html");
    assert!(handout.find("Due on Friday").unwrap() < handout.find("What to write").unwrap());
    assert_says(&handout, "Lab 5</h1>");
}

#[test]
fn a_hidden_case_is_nowhere_in_the_site() {
    let scratch = course("");
    scratch.run(&["build"]).success();
    let site = everything_in(&scratch.path("site"));
    assert!(!scratch.read("site/course.js").contains("rows = 7"));
    let second_row = SECRET.split(' ').nth(1).unwrap().replace('.', "-");
    for secret in ["zebra", &format!("-------\n{second_row}")] {
        assert!(!site.contains(secret), "{secret}");
    }
    let scratch = course_without_lessons("");
    for (lesson, message) in [
        ("[It](assignments/inputs/zebra.txt)", "holds a hidden case"),
        ("[It](assignments/lab5.toml)", "holds a hidden case"),
        ("```board\ncase = 'zebra'\n```", "has no case `zebra`"),
    ] {
        assert_says(&scratch.write("lessons/leak.md", lesson).run(&["build"]).refusal(), message);
    }
}

#[test]
fn the_menu_has_no_way_around_a_limit() {
    assert_eq!(offered(&lab("feedback = 'verdict'")), json!(["assignment.toml"]));
    let scratch = course_without_lessons("feedback = 'verdict'");
    assert_eq!(offered(&scratch), json!(["lab5"]));
    scratch.write("lessons/course.toml", "assignments = ['lab5', 'mp3']");
    assert_eq!(offered(&scratch), json!(["lab5", "mp3"]));
    assert_eq!(scratch.read("site/course.js").matches(r#"feedback = \"verdict\""#).count(), 2);
}

#[test]
fn a_limit_leaves_the_lessons_examples_whole() {
    let scratch = Scratch::new();
    scratch.run(&["init"]).success();
    scratch.run(&["build"]).success();
    let before = scratch.read("site/reading-a-check.html");
    let limited = format!("feedback = 'verdict'\n{}", scratch.read("lessons/assignments/mp3.toml"));
    assert_eq!(
        offered(scratch.write("lessons/assignments/mp3.toml", limited)),
        json!(["mp3", "mp3-probe"])
    );
    assert!(scratch.read("site/reading-a-check.html") == before);
    assert_eq!(scratch.read("site/course.js").matches(r#""limited":true"#).count(), 2);
}
