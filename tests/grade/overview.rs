//! How the overview shows each mistake, and outputs that are the same.

use super::*;

/// The overview's card for the mistake `id`.
fn card(scratch: &Scratch, id: &str) -> String {
    let page = body(scratch, "index.html");
    let rest =
        page.split_once(&format!("lesson\" id=\"{id}\">")).unwrap_or_else(|| panic!("{id}")).1;
    rest.split_once("</section>").unwrap().0.to_owned()
}

#[test]
fn a_mistake_in_which_no_cell_differs_is_not_replayed() {
    let crash = b"Fortran runtime error: Index '0' of dimension 2 of array 'a' below lower bound\n";
    let without_border = edited(|boards| {
        for board in boards {
            *board = board[1..14].iter().map(|row| row[1..14].to_owned()).collect();
        }
    });
    let unset = edited(|boards| {
        boards.iter_mut().flatten().for_each(|row| row.replace_range(..1, "\0"));
    });
    let scratch = class(&[
        ("a.out", &[&edited(|boards| boards.truncate(11))[..], crash].concat()),
        ("b.out", &edited(|boards| drop(boards.remove(0)))),
        ("c.out", &without_border),
        ("d.out", &unset),
    ]);
    grade(&scratch, "class", &[]);
    assert!(!body(&scratch, "index.html").contains("no cell differs"));
    let count = card(&scratch, "wrong-board-count");
    assert!(count.contains("<b>11</b> missing") && count.contains("below lower bound"), "{count}");
    assert!(card(&scratch, "missing-start").contains("<b>0</b> missing"));
    assert!(card(&scratch, "wrong-size").contains("Printed, 13 by 13"));
    assert_eq!(card(&scratch, "unset-print-array").matches("class=\"absent\"").count(), 15);
}

#[test]
fn a_large_replay_follows_the_wrong_cells_and_says_what_it_leaves_out() {
    let assignment = |cells: &str| {
        format!("rows = 70\ncols = 70\nborder = \"dead\"\ngenerations = 120\ncells = [{cells}]\n")
    };
    let (block, glider) =
        ("[2,60], [2,61], [3,60], [3,61]", "[40,25], [41,26], [42,24], [42,25], [42,26]");
    let scratch = Scratch::new();
    scratch.write("assignment.toml", assignment(&format!("{block}, {glider}")));
    scratch.write("class/a.out", scratch.run(&["run"]).success());
    grade(scratch.write("assignment.toml", assignment(block)), "class", &[]);
    let page = body(&scratch, "feedback/a.html");
    assert!(page.contains("This shows 52 of the 121 boards: generations 0 to 51."));
    assert!(!page.contains(", 0 of them in the part shown"));
}

#[test]
fn identical_wrong_outputs_are_listed_and_cost_nothing() {
    let spaced = [wrong(), b"\n"].concat();
    let scratch = class(&[
        ("a.out", wrong()),
        ("b.out", &spaced),
        ("c.out", wrong()),
        ("d.out", right()),
        ("e.out", right()),
    ]);
    let summary = grade(&scratch, "class", &[]);
    assert_eq!(
        summary["identical"],
        serde_json::json!([{"cases": ["main"], "students": ["a", "c"]}])
    );
    assert_eq!(sheet(&scratch, "score|look")[..3], ["75|"; 3]);
    assert!(body(&scratch, "index.html").contains("one slip in one layout"));
}

#[test]
fn pages_give_points_and_say_what_is_an_estimate() {
    let stray = edited(|boards| boards[6][1].replace_range(12..13, "X"));
    let scratch = class(&[("a.out", &stray), ("b.out", wrong())]);
    scratch.write("assignment.toml", mp3_with("[rubric]\npoints = 10\ncosts = { in-place = 0 }\n"));
    grade(&scratch, "class", &[]);
    assert!(body(&scratch, "feedback/a.html").contains("<b>9</b> out of 10, an estimate"));
    let free = body(&scratch, "feedback/b.html");
    assert!(free.contains("Updated in place<td>0\n") && !free.contains("estimate"));
    assert!(body(&scratch, "index.html").contains("<td class=\"number\">9\n"));
}
