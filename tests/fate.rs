//! Tests of `lifeteach fate`.

use serde_json::{Value, json};

use crate::support::{Scratch, lifeteach};

const FATES: &str = include_str!("fixtures/fates/fates.txt");

fn fate(flags: &[&str]) -> Value {
    lifeteach(&[&["fate", "--format", "json"], flags].concat()).json()
}

#[test]
fn every_fate_agrees_with_golly() {
    let rows: Vec<&str> = FATES.lines().filter(|line| !line.starts_with('#')).collect();
    assert_eq!(rows.len(), 74);
    for row in rows {
        let words: Vec<&str> = row.split_whitespace().collect();
        let number = |column: usize| words[column].parse::<u64>().ok();
        let place = if words[1] == "plane" { "--unbounded" } else { "--assignment=comal" };
        let expected = json!({
            "schema": 1, "start_population": number(2), "outcome": words[3], "generation": number(4),
            "period": number(5), "population": number(6), "escaped": number(7),
        });
        assert_eq!(fate(&["--pattern", words[0], place]), expected, "{row}");
        if let Some(lost) = number(8) {
            let text = lifeteach(&["fate", "--pattern", words[0], place]).success();
            let first_loss = text.lines().find(|line| line.contains(" loses ")).unwrap();
            assert!(first_loss.contains(&format!("Generation {lost} ")), "{row}\n{text}");
        }
    }
}

#[test]
fn the_assignments_own_generations_are_ignored() {
    assert_eq!(fate(&[])["generation"], 20);
}

#[test]
fn the_acorn_is_unknown_until_it_has_settled() {
    let fate = fate(&["--unbounded", "--pattern", "acorn", "--gens", "4000"]);
    assert_eq!((&fate["outcome"], &fate["generation"]), (&json!("unknown"), &json!(4000)));
    assert_eq!((&fate["period"], &fate["escaped"]), (&Value::Null, &json!(0)));
}

#[test]
fn birth_with_no_neighbors_needs_a_border() {
    let error = lifeteach(&["fate", "--unbounded", "--rule", "B0/S8"]).refusal();
    assert!(error.contains("B0/S8 gives birth with 0 neighbors"), "{error}");
    assert_eq!(fate(&["--assignment", "comal", "--rule", "B0/S"])["period"], 2);
}

#[test]
fn each_ending_in_words() {
    let scratch = Scratch::new();
    scratch.write("apart.rle", "bo2bo6bo$o11bo$o3bo5b3o$4o!");
    let commands = [
        "",
        "--assignment comal",
        "--pattern big-x:4",
        "--assignment comal --pattern i-beam:6",
        "--assignment comal --pattern acorn --gens 50",
        "--pattern glider --border wrap",
        "--unbounded --pattern r-pentomino",
        "--unbounded --pattern r-pentomino --gens 100",
        "--unbounded --pattern lwss",
        "--unbounded --pattern apart.rle",
        "--unbounded --pattern gosper-gun",
    ];
    let transcript = commands.map(|flags| {
        let args: Vec<&str> = ["fate"].into_iter().chain(flags.split_whitespace()).collect();
        format!("$ lifeteach {}\n{}", args.join(" "), scratch.run(&args).success())
    });
    insta::assert_snapshot!(transcript.join("\n"));
}
