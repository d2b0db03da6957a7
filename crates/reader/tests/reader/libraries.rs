//! Arrays as the languages and their libraries print them whole.

use lifeteach_reader::{Refusal, Shorthand};
use lifeteach_reference::{Board, Cell, Size};

use crate::support::{
    BLANKS, DIGITS, assert_reads_due, assert_right, boards, each, headed, lines, picture, read,
    read_from, refusal, rows, run, small_run,
};

#[test]
fn numpy_names_the_type_of_each_cell() {
    for (dead, alive) in [
        ("np.int64(0)", "np.int64(1)"),
        ("np.float64(0.0)", "np.float64(1.0)"),
        ("np.False_", "np.True_"),
        ("np.str_('.')", "np.str_('X')"),
    ] {
        assert_right(each(|_, board| {
            lines(board, (dead, alive, ", "), |_, row| format!("[{row}]")) + "\n"
        }));
    }
    let text =
        each(|_, it| lines(it, ("np.int8(0)", "np.int8(1)", ", "), |_, row| format!("[{row}]")));
    assert_eq!(read(text).boards.unwrap()[0].place(Cell::new(1, 2)).column, 22);
}

#[test]
fn r_markdown_marks_each_line() {
    let run = small_run(5, &[(3, 2), (3, 3), (3, 4)], 3);
    for mark in ["##", "#>"] {
        let print = |board| {
            let row = |index: usize, row: &str| format!("{mark} [{},]    {row}", index + 1);
            format!("{mark}      [,1] [,2] [,3] [,4] [,5]\n")
                + &lines(board, ("0", "1", "    "), row)
        };
        let text: String = run.iter().map(print).collect();
        assert_eq!(boards(read_from(&text, &run[0])).as_ref(), Ok(&run), "{text}");
    }
}

#[test]
fn a_data_frame_widens_its_tenth_column() {
    let run = small_run(10, &[(1, 2), (2, 3), (3, 1), (3, 2), (3, 3)], 3);
    let print = |board| {
        let row = |index: usize, row: &str| {
            let (others, last) = row.split_at(row.len() - 1);
            format!("{:<2}  {others} {last}", index + 1)
        };
        "   V1 V2 V3 V4 V5 V6 V7 V8 V9 V10\n".to_owned() + &lines(board, ("0", "1", "  "), row)
    };
    let text: String = run.iter().map(print).collect();
    assert_eq!(boards(read_from(&text, &run[0])).as_ref(), Ok(&run), "{text}");
}

#[test]
fn a_column_too_many_is_not_lost_in_a_block_of_its_own() {
    let text = headed(&run(), DIGITS) + "Column 16\n\n" + &"0\n".repeat(14) + "1\n";
    assert!(matches!(refusal(text), Refusal::RaggedRow { found: 1, expected: 15, .. }));
}

#[test]
fn a_cell_too_many_is_not_lost_at_the_end_of_a_wrapped_list() {
    let run = small_run(10, &[(1, 2), (2, 3), (3, 1), (3, 2), (3, 3)], 1);
    let print = |board: &Board, more: &str| {
        let wrap = |row: &String| format!("  [\n    {}\n    {}", &row[..14], &row[15..]);
        let rows: Vec<String> = rows(board, ("0", "1", ", ")).iter().map(wrap).collect();
        format!("[\n{}{more}\n  ]\n]\n", rows.join("\n  ],\n"))
    };
    assert_eq!(boards(read_from(print(&run[0], ""), &run[0])).as_ref(), Ok(&run));
    assert_ne!(boards(read_from(print(&run[0], ",\n    1"), &run[0])).as_ref(), Ok(&run));
}

#[test]
fn addresses_are_named_for_what_they_are() {
    for address in ["[I@", "Board: [[Ljava.lang.String;@", "0x7ffd", "<Board object at 0x7f3a"] {
        let mut rng = fastrand::Rng::with_seed(1);
        let text: String =
            (0..30).map(|_| format!("{address}{:x}\n", rng.u32(1 << 24..))).collect();
        assert_eq!(refusal(text), Refusal::Shorthand { form: Shorthand::Addresses, line: 1 });
    }
    let mut rng = fastrand::Rng::with_seed(1);
    let mut row =
        |_| (0..15).map(|_| format!("Cell@{:x} ", rng.u32(1 << 24..))).collect::<String>() + "\n";
    let text: String =
        (0..13).map(|_| format!("Board\n{}", String::from_iter((0..15).map(&mut row)))).collect();
    assert_eq!(refusal(text), Refusal::Shorthand { form: Shorthand::Addresses, line: 2 });
}

#[test]
fn an_address_in_each_heading_does_not_make_wrong_boards_unreadable() {
    let start = Board::with_organisms(Size::new(4, 4), [Cell::new(2, 2)]);
    let text = "Step of Life@18b4aac2\n....\n.XX.\n.XX.\n....\n".repeat(6);
    assert_eq!(boards(read_from(text, &start)).map(|boards| boards.len()), Ok(6));
}

#[test]
fn elided_boards_do_not_add_up_to_a_whole_one() {
    let run = small_run(20, &[(1, 2), (2, 3), (3, 1), (3, 2), (3, 3)], 2);
    let print = |board| lines(board, DIGITS, |_, row| format!("{} ... {}", &row[..9], &row[30..]));
    let text: String = run.iter().map(print).collect();
    let read = boards(read_from(&text, &run[0]));
    assert_eq!(read, Err(Refusal::Shorthand { form: Shorthand::Elided, line: 1 }));
}

#[test]
fn r_prints_a_generations_number_with_its_tag() {
    let run = small_run(5, &[(3, 2), (3, 3), (3, 4)], 4);
    let print = |(number, board)| format!("[1] {number}\n{}", picture(board, DIGITS));
    let text: String = run.iter().enumerate().map(print).collect();
    assert_eq!(boards(read_from(&text, &run[0])).as_ref(), Ok(&run), "{text}");
}

#[test]
fn blocks_of_columns_need_not_be_equally_wide() {
    assert_right(each(|number, board| {
        let block = |(from, to): (usize, usize)| {
            lines(board, DIGITS, |_, row| row[2 * from..2 * to - 1].to_owned()) + "\n"
        };
        format!("Generation {number}\n{}", [(0, 7), (7, 11), (11, 15)].map(block).concat())
    }));
}

#[test]
fn a_letter_of_true_or_false_is_no_symbol() {
    let run = small_run(10, &[(2, 3), (3, 4), (4, 2), (4, 3), (4, 4)], 5);
    let flat = |board| format!("[[{}]]", rows(board, ("false", "true", ", ")).join("], ["));
    let print = |number: usize| {
        format!("==========\nGeneration {number}\n==========\n{}\n\n", flat(&run[number]))
    };
    let text: String = (1..5).map(print).collect();
    assert_eq!(boards(read_from(&text, &run[0])).as_deref(), Ok(&run[1..]), "{text}");
}

#[test]
fn a_table_may_fit_each_column_to_what_it_holds() {
    assert_right(each(|number, board| {
        let width = |col| 2 + usize::from(board.organisms().any(|cell| cell.col == col));
        let rule: String = (1..=15).map(|col| "-".repeat(width(col)) + "+").collect();
        let row = |_, row: &str| {
            let cells = (1..).zip(row.chars()).map(|(col, it)| format!("{it:^0$}|", width(col)));
            format!("|{}\n+{rule}", String::from_iter(cells))
        };
        format!("Round {number}\n+{rule}\n{}", lines(board, BLANKS, row))
    }));
}

#[test]
fn the_only_board_of_a_csv_file_has_its_generation_before_each_row_number() {
    let rows = lines(&run()[12], ("0", "1", ","), |index, row| format!("12,{index},{row}"));
    assert_reads_due(&format!("generation,row,cells\n{rows}"), &run(), 12);
}
