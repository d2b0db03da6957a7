//! Tests of `--pattern`. The formats have their own in the assignment crate.

use crate::support::{Scratch, lifeteach};

fn start(file: &str, flags: &[&str]) -> String {
    let args = [&["run", "--gens", "0", "--pattern", "p.rle"], flags].concat();
    let text = Scratch::new().write("p.rle", file).run(&args).success();
    text.lines().skip(1).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_pattern_is_centered_up_and_to_the_left() {
    assert_eq!(start("x=2,y=1\n2o!", &["--size", "4x5"]), "..... .XX.. ..... .....");
}

#[test]
fn a_file_brings_its_board_unless_a_flag_says_otherwise() {
    let file = "#CXRLE Pos=-2,-1\nx = 1, y = 1, rule = B3/S23:T4,3\no!";
    assert_eq!(start(file, &[]), "X... .... ....");
    assert_eq!(start(file, &["--size", "3x3"]), "... .X. ...");
}

#[test]
fn a_file_brings_its_rule_unless_a_flag_says_otherwise() {
    let scratch = Scratch::new();
    scratch.write("p.rle", "x = 1, y = 1, rule = B3/S0\no!");
    let fate = ["fate", "--format", "json", "--pattern", "p.rle", "--rule", "B3/S23"];
    assert_eq!(scratch.run(&fate[..5]).json()["outcome"], "cycles");
    assert_eq!(scratch.run(&fate).json()["outcome"], "dies");
}

#[test]
fn a_vast_pattern_runs_on_the_plane_and_fits_no_board() {
    let scratch = Scratch::new();
    scratch.write("p.rle", "x = 1, y = 1\n3o500000000$500000000b3o!");
    let fate =
        scratch.run(&["fate", "--unbounded", "--format", "json", "--pattern", "p.rle"]).json();
    assert_eq!((&fate["period"], &fate["population"]), (&2.into(), &6.into()));
    let error = scratch.run(&["run", "--pattern", "p.rle"]).refusal();
    assert!(error.contains("500000001 by 500000003"), "{error}");
}

#[test]
fn a_bad_name_says_what_to_do() {
    let names = ["r-pentamino", "gosper", "q", "i-beam", "big-x:0", "gosper-gun", "missing.rle"];
    let errors = names.map(|name| lifeteach(&["run", "--pattern", name]).refusal());
    insta::assert_snapshot!(errors.concat());
}

#[test]
fn a_bad_file_is_named_with_its_line() {
    let files = [
        "",
        "\u{1f}\u{8b}\0",
        "#C one\r\nx = three, y = 3\r\no!",
        "x = 1, y = 1, rule = LifeHistory:K40*,20\nA!",
        "x = 1, y = 1, rule = B3/S23:K40*,20\no!",
        "x = 1, y = 1\ro$\rq!",
        "x = 1, y = 1\n.A$\n.B!",
        "x = 1, y = 1\n0o!",
        "x = 1, y = 1\no$\n12\n",
        "x = 1, y = 1\n99999999999999999999999o!",
        "x = 1, y = 1\no99999999999999999999999$o!",
        "#CXRLE Pos=9,9\nx = 1, y = 1, rule = B3/S23:P4,4\no!",
        "!Name: a\n.O.\n.\u{1b}.",
        " O\nOOO",
        "#Life 1.05\n#P one two\n*",
        "#Life 1.06\n0 0\n1 2 3",
    ];
    let refusal =
        |file| Scratch::new().write("p.txt", file).run(&["run", "--pattern", "p.txt"]).refusal();
    insta::assert_snapshot!(files.map(refusal).concat());
}
