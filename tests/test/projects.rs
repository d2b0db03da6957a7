//! Programs of several files.

use super::{assert_says, folder_with, program, test_in};
use crate::support::{Outcome, Scratch};

/// A folder with `life.c`, for an assignment that builds `./life` by this `script`.
fn project(edits: &[(&str, &str)], script: &str) -> Scratch {
    let scratch = folder_with("life.c", edits);
    let keys = "\n[program]\nbuild = ['sh', 'build.sh']\nrun = ['./life']\n";
    scratch.write("assignment.toml", program("lab.toml", &[]) + keys).write("build.sh", script);
    scratch
}

#[test]
#[ignore = "needs Python"]
fn a_main_file_brings_its_packages_and_their_data_and_is_not_blamed_for_their_errors() {
    let scratch = folder_with("life.py", &[("import", "from laws.conway import BIRTH\nimport")]);
    scratch.write("laws/conway.py", "BIRTH = open('birth.txt').read()\n").write("birth.txt", "3");
    assert_says(&test_in(&scratch, &["life.py"]), 0, &["correct"]);

    scratch.write("laws/conway.py", "BIRTH = 3\nSURVIVAL = (2, 3\n");
    let said = ["does not compile", "laws/conway.py, line 2: SURVIVAL = (2, 3", "A bracket"];
    assert_says(&test_in(&scratch, &["life.py"]), 1, &said);
}

#[test]
#[ignore = "needs Java"]
fn a_main_class_brings_the_classes_that_it_names() {
    let scratch = folder_with("Life.java", &[("class Life {", "class Life { Laws laws;")]);
    scratch
        .write("Laws.java", "package lab;\nclass Laws {}")
        .write("Draft.java", "This is not Java.");
    assert_says(&test_in(&scratch, &["Life.java", "--case=glider"]), 0, &["correct"]);
}

#[test]
#[ignore = "needs gcc"]
fn what_an_earlier_build_left_is_not_run() {
    let lazy = "[ -e life.o ] || gcc -c life.c; [ -e life ] || gcc life.o -o life";
    let scratch = project(&[], lazy);
    scratch.write("life.o", "stale").write("life", "stale");
    assert_says(&test_in(&scratch, &[]), 0, &["correct"]);

    for script in ["gcc life.c -o gol", "gcc -c life.c -o life"] {
        scratch.write("build.sh", script);
        assert_says(&test_in(&scratch, &[]), 1, &["the build has made no such program"]);
    }
}

#[test]
#[ignore = "needs gcc"]
fn a_linkers_error_is_quoted_and_explained() {
    let twice = project(&[], "cp life.c copy.c; gcc life.c copy.c -o life");
    assert_says(&test_in(&twice, &[]), 1, &["multiple definition of", "Two files define"]);
    let apart =
        project(&[("int main", "void step(void);\nvoid go(void) { step(); }\nint main")], "");
    assert_says(&test_in(&apart, &["life.c"]), 1, &["has to be run with no file name"]);
}

#[test]
fn a_compiler_that_the_build_lacks_is_not_the_programs_fault() {
    let scratch = project(&[], "gfortran life.f90");
    let assignment = std::fs::read_to_string(scratch.path("assignment.toml")).unwrap();
    scratch.write("assignment.toml", assignment.replace("'sh'", "'/bin/sh'"));
    let message = Outcome::of(scratch.command(&["test"]).env("PATH", "/nowhere")).refusal();
    assert!(message.contains("gfortran is not installed"), "{message}");
}
