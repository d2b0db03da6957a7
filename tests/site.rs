//! `build`, `init` and `serve`, and the built-in course.

mod assignments;
mod blocks;
mod course;
mod faults;
mod released;
mod serve;

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use crate::support::Scratch;

/// A course of one lesson, `one.md`.
fn course_of(lesson: &str) -> Scratch {
    let scratch = Scratch::new();
    scratch.write("lessons/one.md", lesson);
    scratch
}

/// The page that `one.md` becomes.
#[track_caller]
fn built(scratch: &Scratch) -> String {
    scratch.run(&["build"]).success();
    scratch.read("site/one.html")
}

/// Every file below `folder`, by its path from there.
fn contents(folder: &Path) -> BTreeMap<String, Vec<u8>> {
    let mut files = BTreeMap::new();
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = entry.file_name().into_string().unwrap();
        if entry.path().is_dir() {
            let inner = contents(&entry.path()).into_iter();
            files.extend(inner.map(|(path, bytes)| (format!("{name}/{path}"), bytes)));
        } else {
            files.insert(name, fs::read(entry.path()).unwrap());
        }
    }
    files
}

#[track_caller]
fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "no {part:?} in:\n{text}");
    }
}

#[test]
fn one_markdown_file_is_a_course() {
    let scratch = course_of("# Still *lifes*\n\n## Why --flags?\n\n| a |\n| -: |\n| 1 |\n");
    let page = built(&scratch);
    assert_has(&page, &["<title>Still lifes ·", "<h2 id=\"why---flags\">Why --flags?"]);
    assert_has(&page, &["<td class=\"right\">"]);
    assert_eq!(page.matches("<h1").count(), 1);
    assert!(!page.contains("<script"), "a page of prose needs no script");
    assert_has(&scratch.read("site/index.html"), &["href=\"one.html\""]);
}

#[test]
fn a_heading_that_is_not_the_title_is_kept() {
    let page = built(&course_of("+++\ntitle = 'Week 1'\n+++\n# Monday"));
    assert_has(&page, &[">Week 1</h1>", ">Monday</h1>"]);
}

#[test]
fn a_lesson_reads_the_same_however_it_was_saved() {
    let lesson = "+++\ntitle = \"Café\"\n+++\n\n```board\ngeneration = 2\n```\n";
    let clean = built(&course_of(lesson));
    let utf16 = format!("\u{feff}{lesson}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let saved: [Vec<u8>; 3] = [
        format!("\u{feff}{}", lesson.replace('\n', "\r\n")).into(),
        format!("\n{}", lesson.replace("+++\n", "+++ \n\n")).into(),
        utf16,
    ];
    for bytes in saved {
        assert_eq!(built(Scratch::new().write("lessons/one.md", bytes)), clean);
    }
}

#[test]
fn lessons_sort_by_order_and_then_by_the_numbers_in_their_names() {
    let scratch = course_of("+++\norder = 1\n+++\n");
    scratch.write("lessons/10-ten.md", "").write("lessons/2 #two.md", "");
    built(&scratch);
    let home = scratch.read("site/index.html");
    let places =
        ["one.html", "2%20%23two.html", "10-ten.html"].map(|link| home.rfind(link).unwrap());
    assert!(places.is_sorted(), "{home}");
}

#[test]
fn only_the_files_that_a_page_links_to_are_published() {
    let scratch =
        course_of("![A dot](<pics/a dot.png>) <a href='notes.pdf'>x</a> [y](./two.md#end)");
    scratch.write("lessons/pics/a dot.png", [0x89, 0xff]).write("lessons/notes.pdf", "notes");
    scratch.write("lessons/two.md", "## Last {#end}").write("lessons/solution.f90", "end");
    assert_has(&built(&scratch), &["href=\"./two.html#end\""]);
    let site = contents(&scratch.path("site"));
    assert_eq!(site["pics/a dot.png"], [0x89, 0xff]);
    assert!(site.contains_key("notes.pdf") && !site.contains_key("solution.f90"));
}

#[test]
fn a_link_may_hold_a_step_or_a_pattern() {
    let lesson = "[a](#first@1.5.0) [b](play.html#glider)\n```debugger\nid = 'first'\n```";
    assert_has(&built(&course_of(lesson)), &["\"#first@1.5.0\"", "src=\"course.js\""]);
}

#[test]
fn a_file_of_the_same_name_overrides_a_template_or_a_style() {
    let scratch = course_of("```board\n```");
    scratch.write("templates/blocks/board.html", "<p>Generation {{ shown.generation }}</p>");
    scratch.write("templates/css/theme.css", "@media print{#main{color:red}}");
    assert_has(&built(&scratch), &["<p>Generation 0</p>"]);
    assert_eq!(scratch.read("site/css/theme.css"), "@media print{#main{color:red}}");
}

#[test]
fn the_course_script_holds_whole_assignments_with_the_default_first() {
    let scratch = course_of("+++\nguide = true\n+++\n```board\n```");
    let lab =
        "title = 'Lab'\nrows = 3\ncols = 4\nborder = 'dead'\ngenerations = 1\npattern = 'a.cells'";
    scratch.write("lessons/labs/lab.toml", lab).write("lessons/labs/a.cells", "!Name: a\nOO\n");
    scratch.write("lessons/course.toml", "assignments = ['labs/lab.toml', 'mp3']");
    assert_eq!(built(&scratch).matches("<tr data-row").count(), 3);

    let script = scratch.read("site/course.js");
    let data = script.strip_prefix("window.lifeteachCourse = ").unwrap().trim_end_matches(";\n");
    let data: serde_json::Value = serde_json::from_str(data).unwrap();
    assert_eq!(data["guide"], "one.html");
    assert_eq!(data["assignments"][1]["name"], "mp3");
    assert!(data["templates"]["report/check.html"].is_string());
    let elsewhere = Scratch::new();
    elsewhere.write("assignment.toml", data["assignments"][0]["toml"].as_str().unwrap());
    assert_eq!(elsewhere.run(&["run", "--format", "json"]).json()["boards"][0]["rows"][1], ".XX.");
}

#[test]
fn a_rebuild_removes_its_own_pages_and_no_other_file() {
    let scratch = course_of("One");
    scratch.write("lessons/two.md", "Two").write("site/CNAME", "mine");
    built(&scratch);
    fs::remove_file(scratch.path("lessons/two.md")).unwrap();
    let report = scratch.run(&["build", "--format", "json"]).json();
    assert!(!scratch.path("site/two.html").exists());
    assert_eq!(scratch.read("site/CNAME"), "mine");
    assert!(report["pages"].as_array().unwrap().contains(&"one.html".into()), "{report}");
}

#[test]
fn init_overwrites_nothing() {
    let scratch = Scratch::new();
    scratch.write("mine/lessons/laws.md", "My laws");
    let report = scratch.run(&["init", "mine", "--format", "json"]).json();
    assert_eq!(report["kept"], serde_json::json!(["lessons/laws.md"]));
    assert_eq!(scratch.read("mine/lessons/laws.md"), "My laws");
    assert!(scratch.path("mine/lessons/course.toml").exists());
}
