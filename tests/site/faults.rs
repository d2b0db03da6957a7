//! A broken course is refused with its file and line, and the last site stays whole.

use super::{assert_has, built, contents, course_of};
use crate::support::{Scratch, lifeteach};

#[track_caller]
fn assert_refused(file: &str, text: impl AsRef<[u8]>, line: usize, message: &str) {
    let scratch = course_of("One");
    let error = scratch.write(file, text).run(&["build"]).refusal().replace('\\', "/");
    assert_has(&error, &[&format!("{file}:{line}:"), message]);
    assert!(!scratch.path("site").exists());
}

#[test]
fn a_bad_block() {
    for (block, line, message) in [
        ("borad\n", 3, "Did you mean `board`?"),
        ("board\n\ngeneraton = 2", 5, "Did you mean `generation`?"),
        ("board\n..X..", 4, "`key = value`"),
        ("board\ngeneration = -1", 4, "a whole number"),
        ("board\ngeneration = 99999999999", 4, "The limit is"),
        ("board\ngenerations = 2\ngeneration = 3", 5, "ends at generation 2"),
        ("board\nsize = '101x20'", 4, "at most 100"),
        ("board\ncells = [[1, 1]]", 3, "infertile border"),
        ("board\npattern = 'glidr'", 4, "`glider`"),
        ("board\nassignment = 'mp4'", 4, "Did you mean `mp3`?"),
        ("board\nid = 'main'", 4, "already has the id"),
        ("run\ngenerations = 100", 3, "from 1 to 100 boards"),
        ("trace\ncell = (5,4)", 4, "a cell as [5, 4]"),
        ("trace\n", 3, "which cell"),
        ("trace\ncell = [16, 2]", 4, "off the 15 by 15 board"),
        ("predict\ngeneration = 0", 4, "generation 1 or later"),
        ("check\noutput = 'none.out'", 4, "no file lessons/none.out"),
        ("check\noutput = '../a.out'", 4, "outside lessons/"),
        ("debugger\noutput = 'one.md'", 4, "no boards"),
    ] {
        assert_refused("lessons/one.md", format!("Text\r\n\r\n```{block}\n```\n"), line, message);
    }
    assert_refused("lessons/one.md", "> - ```run\n>   show = [1]\n>   x = 1\n>   ```", 3, "`x`");
    let nested = format!("```board\ncells = {}\n```", "[".repeat(100_000));
    assert_refused("lessons/one.md", nested, 2, "key = value");
}

#[test]
fn bad_front_matter() {
    for (text, line, message) in [
        ("+++\ntitel = 'A'\n+++\n", 2, "Did you mean `title`?"),
        ("+++\n\nassignment = 'mp4'\n+++\n", 3, "Did you mean `mp3`?"),
        ("+++\ntitle = 'A'\n", 1, "never ends"),
        ("---\ntitle: A\n---\n", 1, "not YAML"),
        ("Text\n\n+++\ntitle = 'A'\n+++\n", 3, "come first"),
    ] {
        assert_refused("lessons/one.md", text, line, message);
    }
    assert_refused("lessons/one.md", b"Text\ncaf\xe9", 2, "UTF-8");
}

#[test]
fn a_broken_link() {
    for (link, message) in [
        ("[a](on.md)", "Did you mean `one.html`?"),
        ("[a](#tri-it)", "Did you mean `try-it`?"),
        ("[a](index.md#nothing)", "no anchor `#nothing`"),
        ("[a](play.html#glidr)", "no anchor `#glidr`"),
        ("![a](a.png)", "there is no a.png"),
        ("<img src=\"pics/a.png\">", "there is no pics/a.png"),
        ("[a](/index.html)", "sub-path"),
        ("[a](../notes.pdf)", "leaves the site"),
    ] {
        let text = format!("## Try it\n\n<a@example.org> [b](https://example.org/b.md)\n\n{link}");
        assert_refused("lessons/one.md", text, 5, message);
    }
}

#[test]
fn a_bad_template() {
    assert_refused("templates/lesson.html", "\n{% if %}", 2, "syntax error");
    assert_refused("templates/lesson.html", "\n\n{{ page.titel }}", 3, "undefined");
    assert_refused("templates/lesson.html", "\n<link href=\"mine.css\">", 2, "no mine.css");
    assert_refused("templates/lesson.html", "\n{% include 'lesson.html' %}", 2, "recursion");
}

#[test]
fn bad_settings_or_assignments() {
    assert_refused("lessons/course.toml", "\nassignments = ['mp4']", 2, "no assignment `mp4`");
    assert_refused("lessons/assignments/lab.toml", "rows = 3\ncolls = 3", 2, "`cols`");
    assert_refused("assignment.toml", "rows = 3\ncolls = 3", 2, "`cols`");
}

#[test]
fn a_lesson_that_can_have_no_page() {
    for (file, message) in [("check.md", "Rename"), ("week/two.md", "subfolder")] {
        let error = course_of("").write(&format!("lessons/{file}"), "").run(&["build"]).refusal();
        assert_has(&error, &[file, message]);
    }
}

#[test]
fn a_wrong_folder() {
    assert_has(&lifeteach(&["build", "nowhere"]).refusal(), &["no folder nowhere"]);
    assert_has(&course_of("").run(&["build", "--out", "lessons/a"]).refusal(), &["outside"]);
    assert_has(&Scratch::new().write("a", "").run(&["init", "a"]).refusal(), &["cannot make"]);
}

#[test]
fn a_failed_build_leaves_the_last_site_whole() {
    let scratch = course_of("One");
    built(&scratch);
    let before = contents(&scratch.path("site"));
    scratch.write("lessons/one.md", "Changed").write("lessons/two.md", "[a](three.md)");
    scratch.run(&["build"]).refusal();
    assert!(contents(&scratch.path("site")) == before);
}
