//! Files with several readings, of which `check` gives the student the one that is right.

use lifeteach_reader::{Hints, readings};
use lifeteach_reference::{Board, Border, Cell, Rule, Size, step};

use crate::support::{BLANKS, PLAIN, boards, corner_glider, headed, lines, picture, trimmed};

/// The first board of each reading of a `text` that should hold one board after the `start`.
fn first_boards(text: &str, start: &Board) -> Vec<Board> {
    let hints = Hints { boards: 1, skips_start: true, ..Hints::of_start(start) };
    let (likeliest, rivals) = readings(text.as_bytes(), &hints);
    let all = [likeliest].into_iter().chain(rivals);
    all.filter_map(|reading| Some(boards(reading).ok()?.swap_remove(0))).collect()
}

fn moved_right(board: &Board, by: usize) -> Board {
    Board::with_organisms(board.size(), board.organisms().map(|it| Cell::new(it.row, it.col + by)))
}

#[test]
fn rows_that_are_wrapped_at_the_length_of_a_column_are_also_the_assigned_board() {
    let start = Board::with_organisms(Size::new(6, 12), corner_glider()[0].organisms());
    let next = step(&start, Rule::CONWAY, Border::Dead);
    let text = lines(&next, PLAIN, |_, row| format!("{}\n{}", &row[..6], &row[6..]));
    let found = first_boards(&text, &start);
    assert_eq!(found[0].size(), Size::new(12, 6));
    assert!(found.contains(&next));
}

#[test]
fn a_rule_like_an_empty_row_may_be_above_the_board_or_below_it() {
    let run = corner_glider();
    let rows = picture(&run[1], ("-", "X", ""));
    for text in [format!("-----\n{rows}"), format!("{rows}-----\n")] {
        assert!(first_boards(&text, &run[0]).contains(&run[1]), "{text}");
    }
}

#[test]
fn blanks_may_have_a_margin_of_one_column_and_no_more() {
    let start = Board::with_organisms(Size::new(5, 8), corner_glider()[0].organisms());
    let next = step(&start, Rule::CONWAY, Border::Dead);
    for (by, is_found) in [(1, true), (2, false)] {
        let text = trimmed(&format!("Last\n{}Done\n", picture(&moved_right(&next, by), BLANKS)));
        assert_eq!(first_boards(&text, &start).contains(&next), is_found, "{text}");
    }
}

#[test]
fn cells_that_show_or_are_padded_cannot_be_moved() {
    let run = corner_glider();
    for style in [PLAIN, BLANKS] {
        let text = format!("Last\n{}", picture(&moved_right(&run[1], 1), style));
        assert!(!first_boards(&text, &run[0]).contains(&run[1]), "{text}");
    }
}

#[test]
fn a_start_that_is_printed_leaves_one_reading() {
    let run = corner_glider();
    let text = trimmed(&headed(&run, BLANKS));
    assert_eq!(readings(text.as_bytes(), &Hints::of_start(&run[0])).1.count(), 0);
}
