//! What gfortran really prints. These need the compiler, so they run only with `--ignored`.

use std::process::Command;

use crate::support::{Outcome, Scratch, project_file};

fn check_program(name: &str) -> Outcome {
    let scratch = Scratch::new();
    let source = project_file(&format!("tests/fixtures/fortran/{name}.f90"));
    Outcome::of(
        Command::new("gfortran").arg("-fcheck=all").arg(source).arg("-o").arg(scratch.path("mp3")),
    )
    .success();
    scratch.write("mp3ou.out", Outcome::of(&mut Command::new(scratch.path("mp3"))).success());
    scratch.run(&["check", "mp3ou.out", "--format", "json"])
}

#[test]
#[ignore = "needs gfortran"]
fn a_right_program_is_correct() {
    let outcome = check_program("right");
    assert_eq!((outcome.status, &outcome.json()["verdict"]), (0, &"correct".into()));
}

#[test]
#[ignore = "needs gfortran"]
fn a_mistaken_program_has_both_its_mistakes_named() {
    let outcome = check_program("mistaken");
    let mistakes = &outcome.json()["diagnoses"][0]["mistakes"];
    assert_eq!((outcome.status, mistakes.as_array().unwrap().len()), (1, 2));
    assert_eq!([&mistakes[0]["id"], &mistakes[1]["id"]], ["transposed", "in-place"]);
}
