//! What each fenced block draws.

use std::fs;

use super::{assert_has, built, course_of};
use crate::support::project_file;

fn drawn(name: &str, keys: &str) -> String {
    let scratch = course_of(&format!("```{name}\n{keys}\n```\n"));
    let output = fs::read(project_file("lessons/examples/in-place.out")).unwrap();
    scratch.write("lessons/a.out", [b"<b>'mine'</b>\n", &output[..]].concat());
    built(&scratch)
}

fn config(page: &str) -> serde_json::Value {
    let (_, rest) = page.split_once("data-config='").unwrap();
    serde_json::from_str(rest.split_once('\'').unwrap().0).unwrap()
}

const BLINKER: &str = "pattern = 'blinker'\nsize = '3x3'\nborder = 'dead'\n";

#[test]
fn a_board_comes_from_the_engine_at_any_generation() {
    let page =
        drawn("board", &format!("{BLINKER}generation = 41\nstyle = 'text'\ncaption = '<i>'"));
    assert_has(&page, &[".X.\n.X.\n.X.\n", "<figcaption>&lt;i&gt;"]);
}

#[test]
fn a_board_can_show_its_sums() {
    let top_row = "1<td class=\"empty\"> <b>2</b><td class=\"empty focus\"> <b>3</b>";
    assert_has(&drawn("board", &format!("{BLINKER}style = 'sums'\ncell = '1,2'")), &[top_row]);
}

#[test]
fn a_board_can_be_a_list_of_its_organisms() {
    assert_has(&drawn("board", &format!("{BLINKER}style = 'list'")), &[">(2,1), (2,2), (2,3)<"]);
}

#[test]
fn a_run_describes_each_picture() {
    let page = drawn("run", &format!("{BLINKER}show = [1]"));
    assert_has(&page, &["aria-label=\"3 organisms at (1,2), (2,2) and (3,2)\""]);
    assert_eq!(page.matches("class=\"picture\"").count(), 1);
}

#[test]
fn a_trace_gives_the_sum_and_the_law() {
    assert_has(&drawn("trace", "cell = [5, 4]\ngeneration = 2"), &["= 4", "\"overcrowding\""]);
}

#[test]
fn a_check_shows_the_report() {
    let page = drawn("check", "output = 'a.out'");
    assert_has(&page, &["data-verdict=\"incorrect\"", "data-mistake=\"in-place\"", "line 20"]);
}

#[test]
fn a_replay_begins_at_the_first_wrong_cell_and_carries_its_output_as_text() {
    let page = drawn("debugger", "output = 'a.out'\nid = 'mine'");
    assert_has(&page, &["id=\"mine\" data-widget=\"debugger\"", "should be alive"]);
    let config = config(&page);
    assert_eq!(config["cell"], serde_json::json!([4, 3]));
    assert_eq!(config["generation"], 1);
    assert!(config["output"].as_str().unwrap().starts_with("<b>'mine'</b>\n"));
    assert!(!page.contains("<b>'mine'"));
}

#[test]
fn a_prediction_holds_its_answer_for_a_browser_without_scripts() {
    let page = drawn("predict", "generation = 3");
    let (question, answer) = page.split_once("<details>").unwrap();
    assert_has(question, &["data-generation=\"2\""]);
    assert_has(answer, &["data-generation=\"3\""]);
    assert_eq!(config(&page)["generation"], 3);
}
