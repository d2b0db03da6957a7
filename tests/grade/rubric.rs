//! Scores, by default and under an assignment's own rubric.

use super::*;

fn score(output: &[u8], keys: &str) -> String {
    let scratch = class(&[("a.out", output)]);
    grade(scratch.write("assignment.toml", mp3_with(keys)), "class", &[]);
    sheet(&scratch, "score").remove(0)
}

#[test]
fn a_mistake_costs_once() {
    let scores =
        ["in-place", "start-typo", "in-place-and-rule"].map(|name| score(&mistaken(name), ""));
    assert_eq!(scores, ["75", "85", "50"]);
    assert_eq!(score(&edited(|boards| boards.truncate(12)), ""), "90");
}

#[test]
fn a_stray_cell_costs_little_and_noise_costs_much() {
    assert_eq!(score(&edited(|boards| boards[6][1].replace_range(12..13, "X")), ""), "90");
    let noise = edited(|boards| {
        for (generation, board) in boards.iter_mut().enumerate().skip(1) {
            board.fill(".".repeat(15));
            board[1 + generation * 5 % 13] = ".X...X...X...X.".to_owned();
        }
    });
    assert!(score(&noise, "").parse::<u8>().unwrap() <= 35);
}

#[test]
fn one_unexplained_step_that_spoils_the_rest_costs_more_than_a_named_slip() {
    let frozen = edited(|boards| {
        let mut block = vec![".".repeat(15); 15];
        block[3..5].fill("...XX..........".to_owned());
        boards[2..].fill(block.clone());
        (block[3], block[10]) = ("....X..........".to_owned(), "..........X....".to_owned());
        boards[1] = block;
    });
    let scratch = class(&[("a.out", &frozen)]);
    grade(&scratch, "class", &[]);
    assert_eq!(sheet(&scratch, "score|mistakes"), ["70|"]);
}

#[test]
fn a_doubtful_score_is_flagged() {
    let stuck_and_short = edited(|boards| *boards = vec![boards[0].clone(); 12]);
    let crash = b"Fortran runtime error: Index '0' of dimension 2 of array 'a' below lower bound\n";
    let scratch = class(&[
        ("a.out", &[&edited(|boards| boards.truncate(1))[..], crash].concat()),
        ("b.out", &[right(), crash].concat()),
        ("c.out", &edited(|boards| drop(boards.drain(..12)))),
        ("d.out", &stuck_and_short),
        ("e.out", &mistaken("in-place-and-rule")),
        ("f.out", &mistaken("never-copied-back")),
        ("g.out", &edited(|boards| boards.truncate(3))),
    ]);
    grade(&scratch, "class", &[]);
    let looks = sheet(&scratch, "look");
    let reasons = ["Line 17 reports a run-time", "run-time error", "left out", "Several mistakes"];
    assert!(looks.iter().zip(reasons).all(|(look, reason)| look.contains(reason)), "{looks:?}");
    assert_eq!(looks[4..], ["", "", ""]);
}

#[test]
fn the_reckoning_on_a_page_adds_up() {
    let scratch = class(&[
        ("a.out", &edited(|boards| boards.truncate(1))),
        ("b.out", wrong()),
        ("c.out", &mistaken("in-place-and-rule")),
    ]);
    scratch.write("assignment.toml", mp3_with("[rubric.costs]\nin-place = 12.5\nwrong-rule = 90"));
    grade(&scratch, "class", &[]);
    let page = |name| scratch.read(&format!("out/feedback/{name}.html"));
    let capped = page("a");
    let cells = capped.split_once("Full marks").unwrap().1.split("<td>").skip(1);
    let amounts: Vec<&str> = cells.filter_map(|cell| cell.lines().next()).collect();
    assert_eq!(amounts, ["100", "−10", "−70", "20"]);
    assert!(page("b").contains("Score, rounded down<td>87"));
    assert!(page("c").contains("Score, which is never below 0<td>0"));
}

#[test]
fn an_output_earns_no_more_than_it_shows() {
    assert_eq!(score(&edited(|boards| boards.truncate(1)), ""), "20");
    assert_eq!(score(&edited(|boards| boards.truncate(7)), ""), "60");
    assert_eq!(score(&edited(|boards| boards.truncate(3)), ""), "33");
    assert_eq!(score(&edited(|boards| drop(boards.drain(..12))), ""), "26");
    assert_eq!(score(&edited(|boards| drop(boards.drain(1..12))), ""), "26");
    assert_eq!(score(&edited(|boards| drop(boards.remove(0))), ""), "90");
    assert_eq!(score(&mistaken("board-wiped"), ""), "30");
    assert_eq!(score(&mistaken("never-copied-back"), ""), "30");
    let empty = edited(|boards| boards.fill(vec![".".repeat(15); 15]));
    assert_eq!(score(&empty, ""), "0");
}

#[test]
fn the_assignment_sets_the_costs() {
    let keys = "[rubric.costs]\nin-place = 40\nwrong-rule = 70.5\n";
    assert_eq!(score(wrong(), keys), "60");
    assert_eq!(score(&mistaken("in-place-and-rule"), keys), "0");
    assert_eq!(score(&mistaken("start-typo"), keys), "85");
}

#[test]
fn a_shortfall_of_format_costs_what_the_rubric_says() {
    let recoded = |output: &[u8]| String::from_utf8_lossy(output).replace('X', "#").into_bytes();
    let cost = "[rubric]\nformat = 5\n";
    assert_eq!(score(&recoded(right()), ""), "100");
    assert_eq!(
        [right(), &recoded(right()), &recoded(wrong())].map(|output| score(output, cost)),
        ["100", "95", "70"]
    );

    let scratch = class(&[("a.out", &recoded(right())), ("b.out", &recoded(right()))]);
    let required = mp3_with(cost).replace("format = { ", "format = { required = true, ");
    let summary = grade(scratch.write("assignment.toml", required), "class", &[]);
    assert_eq!(sheet(&scratch, "verdict|score|look"), ["incorrect|95|"; 2]);
    assert_eq!(summary["identical"], serde_json::json!([]));
    assert!(body(&scratch, "feedback/a.html").contains("format that was asked for<td>−5"));
}

#[test]
fn a_faulty_rubric_is_refused_at_its_place() {
    let faults = [
        ("[rubric.costs]\ninplace = 5\n", "`in-place`"),
        ("[rubric.costs]\nin-place = 101\n", "from 0 to 100"),
        ("[rubric.costs]\nin-place = \"5%\"\n", "from 0 to 100"),
        ("[rubric]\npoints = 0\n", "above 0"),
    ];
    for (keys, advice) in faults {
        let scratch = class(&[("a.out", right())]);
        scratch.write("assignment.toml", mp3_with(keys));
        let error = scratch.run(&["grade", "class", "--out", "out"]).refusal();
        let place = format!("assignment.toml:{}", mp3_with(keys).lines().count());
        assert!(error.contains(advice) && error.contains(&place), "{error}");
    }
}

#[test]
fn the_documented_defaults_are_the_real_ones() {
    let page = fs::read_to_string(project_file("docs/grading.md")).unwrap();
    let rubric = lifeteach_assignment::Rubric::default();
    for id in lifeteach_check::Mistake::ALL.map(|mistake| mistake.id()) {
        let row = format!("| {} |", rubric.cost(id).unwrap());
        assert!(
            page.lines().any(|line| line.starts_with(&row) && line.contains(&format!("`{id}`"))),
            "{id}"
        );
    }
}
