//! The transcripts in the README and the manual are what the program prints.

use std::fs;

use crate::check::with_output;
use crate::support::{Scratch, lifeteach, project_file};

#[test]
fn transcripts_are_true() {
    // trycmd runs a page's commands in the folder beside it that has its name and ends in `.in`.
    let scratch = with_output("mistakes/in-place.out");
    let (wrong, right) = (scratch.read("mp3ou.out"), lifeteach(&["run"]).success());
    let pages = fs::read_dir(project_file("docs")).unwrap().map(|entry| entry.unwrap().path());
    let cases = trycmd::TestCases::new();
    for page in pages
        .chain([project_file("README.md")])
        .filter(|page| page.extension().is_some_and(|end| end == "md"))
    {
        let name = page.file_stem().unwrap().to_str().unwrap();
        scratch.write(&format!("{name}.md"), fs::read(&page).unwrap());
        scratch
            .write(&format!("{name}.in/mp3ou.out"), &wrong)
            .write(&format!("{name}.in/right.out"), &right);
        cases.case(scratch.path(&format!("{name}.md")));
    }
    follow_the_instructor_s_guide(&scratch);
    cases.register_bin("lifeteach", std::path::Path::new(env!("CARGO_BIN_EXE_lifeteach")));
    cases.env("NO_COLOR", "1").run();
}

/// Writes the files that the guide shows, and the outputs that it checks.
fn follow_the_instructor_s_guide(scratch: &Scratch) {
    let guide = scratch.read("instructors.md");
    let block = |fence: &str| guide.split(fence).nth(1).unwrap().split("```").next().unwrap();
    scratch.write("instructors.in/assignment.toml", block("```toml\n"));
    scratch.write("instructors.in/inputs/glider.txt", block("```text\n"));
    for case in ["glider", "edge"] {
        let run = ["run", "--assignment", "instructors.in/assignment.toml", "--case", case];
        scratch.write(&format!("instructors.in/{case}.out"), scratch.run(&run).success());
    }
}

#[test]
fn links_between_pages_lead_somewhere() {
    let pages = fs::read_dir(project_file("docs")).unwrap().map(|entry| entry.unwrap().path());
    for page in pages
        .chain([project_file("README.md")])
        .filter(|page| page.extension().is_some_and(|end| end == "md"))
    {
        let text = fs::read_to_string(&page).unwrap();
        // Odd parts lie between backticks, where a link is only an example.
        for prose in text.replace("```", "`").split('`').step_by(2) {
            for target in prose.split("](").skip(1).filter_map(|rest| rest.split([')', '#']).next())
            {
                let exists = target.contains("://") || page.with_file_name(target).exists();
                assert!(exists, "{} links to {target}", page.display());
            }
        }
    }
}
