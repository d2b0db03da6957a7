//! Boards that only their layout parts, since no size is known.

use lifeteach_reader::{Hints, read_output};
use lifeteach_reference::{Board, Size};

use crate::support::{PLAIN, boards, picture, rows, run, small_run};

/// A run on a board that is not square, so that no guess at a square reads it.
fn oblong_run() -> Vec<Board> {
    run().iter().map(|it| Board::with_organisms(Size::new(7, 12), it.organisms())).collect()
}

fn assert_read(text: &str) {
    let read = boards(read_output(text.as_bytes(), &Hints::default()));
    assert!(read == Ok(oblong_run()), "{text}");
}

#[test]
fn a_clear_of_the_screen_parts_two_boards() {
    for clear in ["\x1b[H\x1b[2J\x1b[3J", "\x1b[2J\x1b[1;1H", "\x1b[H", "\x1bc", "\x1b[7A"] {
        let pictures: Vec<String> = oblong_run().iter().map(|it| picture(it, PLAIN)).collect();
        assert_read(&pictures.join(clear));
        assert_read(&format!("{clear}{}", pictures.join(clear)));
    }
}

#[test]
fn as_many_nested_lists_as_each_has_rows_do_not_stand_side_by_side() {
    let run = small_run(5, &[(3, 2), (3, 3), (3, 4)], 5);
    let list = |it| format!("[[{}]]\n", rows(it, ("0", "1", ", ")).join("], ["));
    let text: String = run.iter().map(list).collect();
    assert_eq!(boards(read_output(text.as_bytes(), &Hints::default())), Ok(run));
}

#[test]
fn brackets_give_the_size() {
    for (between_cells, between_rows) in [(", ", "], ["), (", ", "],\n ["), (" ", "]\n [")] {
        let list = |it| format!("[[{}]]\n", rows(it, ("0", "1", between_cells)).join(between_rows));
        assert_read(&oblong_run().iter().map(list).collect::<String>());
    }
}

#[test]
fn a_pattern_that_is_echoed_as_a_list_gives_no_size() {
    let run: String = oblong_run().iter().map(|it| picture(it, ("0", "1", " ")) + "\n").collect();
    assert_read(&format!("Pattern: [[0, 1, 0], [0, 0, 1], [1, 1, 1]]\n{run}"));
}
