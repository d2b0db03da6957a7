//! Outputs of assignments that ask for one board, which is not the start.

use lifeteach_reader::{Hints, Reading, Refusal, Remark, read_output};
use lifeteach_reference::{Board, Size};

use crate::support::{DIGITS, PLAIN, boards, lines, picture, read_due, run, small_run, with_line};

fn read_lone(text: &str) -> Reading {
    let run = run();
    read_output(
        text.as_bytes(),
        &Hints { boards: 1, skips_start: true, ..Hints::of_start(&run[0]) },
    )
}

#[test]
fn a_board_that_lacks_a_row_is_a_smaller_board() {
    for style in [PLAIN, DIGITS] {
        let short: String = picture(&run()[4], style).split_inclusive('\n').skip(1).collect();
        for text in [format!("Generation 4\n{short}"), short] {
            assert_eq!(read_lone(&text).boards.unwrap()[0].board.size(), Size::new(14, 15));
        }
    }
}

#[test]
fn a_third_symbol_is_named() {
    let counts = |row: usize| (0..15).map(|col| format!("{} ", (row + col * col) % 5)).collect();
    let mixed = |row: usize| format!("{:O<15}", ["OO0**0", "O", "0*0"][row % 3]);
    for row in [&counts as &dyn Fn(usize) -> String, &mixed] {
        let text = lines(&run()[4], PLAIN, |index, _| row(index));
        let refusal = read_lone(&text).boards.unwrap_err();
        assert!(matches!(refusal, Refusal::ThirdSymbol { .. }), "{refusal:?}\n{text}");
    }
}

#[test]
fn a_spare_column_of_another_value_is_pointed_out() {
    let spares = [(PLAIN, "0", "", "0"), (DIGITS, "[", " -1]", "-1"), (PLAIN, "\0", "", "\0")];
    for (style, before, after, spare) in spares {
        let text = lines(&run()[4], style, |_, row| format!("{before}{row}{after}"));
        let beside = Remark::Beside { line: 1, text: spare.to_owned() };
        assert!(read_lone(&text).remarks.contains(&beside), "{text}");
    }
}

#[test]
fn the_empty_rows_around_other_symbols_are_no_smaller_board() {
    let newborn = |index: usize, row: &str| match index % 6 {
        0..3 => ".".repeat(15),
        _ => format!("..o.O{}", row[5..].replace('X', "O")),
    };
    let text = format!("Generation 1\n{}", lines(&run()[1], PLAIN, newborn));
    assert!(matches!(read_lone(&text).boards, Err(Refusal::ThirdSymbol { .. })), "{text}");
}

#[test]
fn an_empty_board_with_a_short_row_is_still_a_board() {
    let empty = Board::empty(Size::new(15, 15));
    let text = with_line(&picture(&empty, PLAIN), 2, |row| row[1..].to_owned());
    let short = Refusal::RaggedRow { line: 2, found: 14, expected: 15 };
    assert_eq!(read_lone(&text).boards.unwrap_err(), short);
}

#[test]
fn grid_lines_without_corners_are_no_empty_board() {
    let rule = " --- --- --- \n";
    let text = ["", "|   |   |   |\n", "|   |   |   |\n", "|   | X |   |\n", ""].join(rule);
    let read = boards(read_due(&text, &small_run(3, &[(2, 2)], 2), 1));
    assert_eq!(read, Ok(small_run(3, &[(3, 2)], 1)));
}
