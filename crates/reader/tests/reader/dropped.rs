//! Outputs that would be right if one thing in them were passed over.

use lifeteach_reader::{Hints, Reading, Refusal, Remark, read_output};
use lifeteach_reference::{Board, Cell, Size};

use crate::support::{
    BLANKS, PLAIN, blinker, boards, lines, picture, read_due, read_from, read_run, rows, run,
    small_run,
};

/// Asserts that `right` reads as boards, and that with `from` changed to `to` it is not read alike.
#[track_caller]
fn assert_change_shows(start: &Board, right: &str, from: &str, to: &str) {
    let read = boards(read_from(right, start)).unwrap();
    assert_eq!(&read[0], start);
    let (before, after) = right.rsplit_once(from).unwrap();
    assert_ne!(boards(read_from(format!("{before}{to}{after}"), start)), Ok(read));
}

/// A 4 by 4 board with a block in its middle.
fn block() -> Board {
    let cells = [(2, 2), (2, 3), (3, 2), (3, 3)].map(|(row, col)| Cell::new(row, col));
    Board::with_organisms(Size::new(4, 4), cells)
}

fn headed(boards: &[&str]) -> String {
    boards.iter().enumerate().map(|(at, board)| format!("Generation {at}\n{board}\n")).collect()
}

#[test]
fn a_cell_on_a_line_of_its_own() {
    let right = headed(&["....\n.XX.\n.XX.\n....\n"; 3]);
    assert_change_shows(&block(), &right, "....\n\n", "....\nX\n\n");
    assert_change_shows(&block(), &right, ".XX.\n", ".XX.\n.\n");
    let right = headed(&["0000\n0110\n0110\n0000\n"; 3]);
    assert_change_shows(&block(), &right, "0110\n", "0110\n1\n");
    assert_change_shows(&block(), &right, "0000\n", "0000\n1\n");
}

#[test]
fn an_organism_after_a_full_row_among_blanks() {
    let right = headed(&["\n **\n **\n\n", "\n****\n\n\n"]);
    assert_change_shows(&block(), &right, "****", "*****");
}

#[test]
fn brackets_in_a_field_too_many() {
    let board = "..\t..\t..\t..\n..\t[]\t[]\t..\n..\t[]\t[]\t..\n..\t..\t..\t..\n";
    let right = headed(&[board.trim_end(); 13]);
    assert_change_shows(&block(), &right, "[]\t..\n", "[]\t..\t[]\n");
}

#[test]
fn a_total_in_the_place_of_a_lost_cell() {
    let right = headed(&["0000  0\n0110  2\n0110  2\n0000  0\n"; 5]);
    assert_change_shows(&block(), &right, "0110  2", "011  0");
}

#[test]
fn a_row_more_in_one_of_several_boards_across() {
    let band = "....    ....\n.XX.    .XX.\n.XX.    .XX.\n....    ....\n\n";
    assert_change_shows(&block(), &band.repeat(3), "....\n\n", "....\n....\n\n");
}

#[test]
fn a_numbered_row_of_blanks_too_many() {
    let right = headed(&["1\n2  **\n3  **\n4\n"; 3]);
    assert_change_shows(&block(), &right, "4\n", "4\n5\n");
}

#[test]
fn a_row_more_beside_the_bottom_of_a_frame() {
    let lines = ["+----+", "|    |", "| ** |", "| ** |", "|    |", "+----+"];
    let right = lines.map(|line| format!("{line}   {line}\n")).concat().repeat(2);
    assert_change_shows(&block(), &right, "+----+   +----+", "+----+   |    |\n         +----+");
}

#[test]
fn empty_brackets_too_many_between_tabs() {
    let (empty, full) = ("[ ]\t[ ]\t[ ]\t[ ]\t\n", "[ ]\t[X]\t[X]\t[ ]\t\n");
    let right = headed(&[[empty, full, full, empty].concat().as_str(); 3]);
    assert_change_shows(&block(), &right, "[X]\t[ ]\t", "[X]\t[ ]\t[ ]\t");
}

/// The remarks on three boards that are each printed so, and read as the block.
#[track_caller]
fn remarks_on_block(board: &str) -> Vec<Remark> {
    let reading = read_from(headed(&[board; 3]), &block());
    assert_eq!(boards(reading.clone()), Ok(vec![block(); 3]));
    reading.remarks
}

#[test]
fn sides_in_a_symbol_of_the_cells_are_noted() {
    assert!(remarks_on_block("XXXXXX\nXXOOXX\nXXOOXX\nXXXXXX").contains(&Remark::Frame));
}

#[test]
fn a_blank_column_more_or_less_is_noted() {
    let is_noted =
        |board| remarks_on_block(board).iter().any(|it| matches!(it, Remark::Margin { .. }));
    assert!(is_noted("1 | | | | |\n2 | |X|X| |\n3 | |X|X| |\n4 | | | | |"));
    assert!(is_noted("| | | | | 0\n| |X|X| | 2\n| |X|X| | 2\n| | | | | 0"));
    assert!(is_noted("|          |\n|  X X     |\n|  X X     |\n|          |"));
    assert!(!is_noted("| | | | |\n| |X|X| |\n| |X|X| |\n| | | | |"));
}

const BLOCK: &str = "....\n.XX.\n.XX.\n....\n";
const EMPTY_ROWS: &str = "\n\n\n\n";
const RAGGED_ROWS: &str = "\nXX\nXX\n\n";

fn read_three(text: &str) -> Reading {
    read_output(text.as_bytes(), &Hints { boards: 3, ..Hints::of_start(&block()) })
}

#[test]
fn a_heading_over_empty_or_ragged_rows_is_refused() {
    for rows in [EMPTY_ROWS, "    \n    \n    \n    \n", RAGGED_ROWS] {
        for (lost, line) in [(0, 2), (1, 8), (2, 14)] {
            let mut printed = [BLOCK; 3];
            printed[lost] = rows;
            let text = headed(&printed);
            assert_eq!(boards(read_three(&text)), Err(Refusal::NotARow { line }), "{text}");
        }
    }
    let only_the_start = headed(&[BLOCK, EMPTY_ROWS, EMPTY_ROWS]);
    assert_eq!(boards(read_three(&only_the_start)), Err(Refusal::NotARow { line: 8 }));
}

#[test]
fn a_heading_too_many_spoils_no_whole_run() {
    for (rows, remarks) in
        [(EMPTY_ROWS, vec![]), (RAGGED_ROWS, vec![Remark::PassedOver { line: 20 }])]
    {
        let reading = read_three(&headed(&[BLOCK, BLOCK, BLOCK, rows]));
        assert_eq!(reading.remarks, remarks);
        assert_eq!(boards(reading), Ok(vec![block(); 3]));
    }
}

#[test]
fn empty_lines_around_a_short_run_are_no_board() {
    let spaced = format!("{EMPTY_ROWS}{BLOCK}{EMPTY_ROWS}");
    let footed = format!("{BLOCK}Generation 0\n{BLOCK}Generation 1\n{EMPTY_ROWS}");
    for text in [headed(&[spaced.as_str(); 2]), footed] {
        assert_eq!(boards(read_three(&text)), Ok(vec![block(); 2]), "{text}");
    }
}

#[test]
fn a_row_of_nuls_beside_a_board_is_refused() {
    for (board, line) in [(format!("\0\0\0\0\n{BLOCK}"), 8), (format!("{BLOCK}\0\0\0\0\n"), 12)] {
        let text = headed(&[BLOCK, &board, BLOCK]);
        assert_eq!(boards(read_three(&text)), Err(Refusal::Garbled { line }));
    }
}

#[test]
fn a_row_with_one_nul_or_a_few_is_refused_but_the_end_of_a_string_is_no_row() {
    let with =
        |line: &str| boards(read_three(&headed(&[BLOCK, &format!("{BLOCK}{line}\n"), BLOCK])));
    for row in ["...\0", "\0\0\0"] {
        assert_eq!(with(row), Err(Refusal::Garbled { line: 12 }), "{row:?}");
    }
    for other in ["\0", "========\0", "done\0"] {
        assert_eq!(with(other).map(|boards| boards.len()), Ok(3), "{other:?}");
    }
}

#[test]
fn boards_in_other_symbols_all_count_towards_a_whole_run() {
    for count in 2..=13 {
        let run = &run()[..count];
        let print = |(number, board)| {
            let style = if number == 0 { PLAIN } else { ("-", "#", "") };
            format!("Generation {number}\n{}\n", picture(board, style))
        };
        let whole: String = run.iter().enumerate().map(print).collect();
        let text = format!("{whole}Generation {count}\n{}", "\n".repeat(16));
        let hints = Hints { boards: count, ..Hints::of_start(&run[0]) };
        assert_eq!(boards(read_output(text.as_bytes(), &hints)), Ok(run.to_vec()), "{count}");
    }
}

#[test]
fn a_row_of_junk_below_each_board_of_numbers() {
    let start = Board::with_organisms(Size::new(4, 10), block().organisms());
    let rows = start.to_string().replace('.', "0 ").replace('X', "1 ");
    let text = headed(&[&*format!("{rows}0 1142427584 32625 0 0 5 15 1 0 -514997943\n"); 3]);
    let number = "1142427584".to_owned();
    assert_eq!(boards(read_from(text, &start)), Err(Refusal::JunkNumber { line: 6, number }));
}

#[test]
fn a_spare_column_of_digits_in_which_some_overflow() {
    let start = Board::with_organisms(Size::new(8, 10), block().organisms());
    let rows = start.rows().map(|row| format!("0{}\n", row.replace('.', "0").replace('X', "1")));
    let whole: String = rows.collect();
    let text = headed(&[&whole.replace("\n00110", "\n*0110"), &whole, &whole]);
    assert!(matches!(boards(read_from(text, &start)), Err(Refusal::Overflow { .. })));
}

#[test]
fn a_few_figures_below_a_narrow_board_are_no_junk() {
    let text = headed(&["0 0 0 0\n0 1 1 0\n0 1 1 0\n0 0 0 0\n2026 10 15 0.0004\n"; 3]);
    assert_eq!(boards(read_from(text, &block())), Ok(vec![block(); 3]));
}

#[test]
fn a_spare_row_of_other_numbers_gets_a_note() {
    let start = Board::with_organisms(Size::new(4, 6), block().organisms());
    let digits = start.to_string().replace('.', "0 ").replace('X', "1 ");
    for (rows, spare) in [(digits, "-1 -1 -1 -1 -1 -1\n"), (start.to_string(), "000000\n")] {
        let reading = read_from(headed(&[&*format!("{rows}{spare}"); 3]), &start);
        assert!(reading.remarks.contains(&Remark::RowBeside { line: 6 }), "{reading:?}");
    }
}

#[test]
fn a_board_whose_organisms_come_in_pairs_is_not_lost_beside_empty_ones() {
    let start = Board::from_picture(".... .X.. .X.. ..X. ....");
    let later =
        [".... .... .XX. .... ....", ".... .... .... .... ....", ".... .... .... .... ...."];
    let later = later.map(Board::from_picture);
    let text: String = later.iter().map(|board| picture(board, (".", "#", "")) + "\n").collect();
    assert_eq!(boards(read_from(text, &start)), Ok(later.to_vec()));
}

#[test]
fn boards_of_half_the_width_are_not_joined_in_pairs() {
    let run = &crate::support::corner_glider();
    let wide = [0, 1, 2].map(|at| Board::with_organisms(Size::new(5, 10), run[at].organisms()));
    for heading in ["Generation 1", "After 2 steps:"] {
        let text: String = run[1..3].iter().map(|board| format!("{heading}\n{board}")).collect();
        assert_eq!(boards(read_due(&text, &wide, 1)).as_deref(), Ok(&run[1..3]), "{text}");
    }
}

#[test]
fn a_row_of_dashes_is_not_left_out_to_move_a_start_into_place() {
    let glider = [(1, 2), (2, 3), (3, 1), (3, 2), (3, 3)];
    let (due, lower) =
        (small_run(8, &glider, 4), small_run(8, &glider.map(|(row, col)| (row + 1, col)), 4));
    for dead in ["-", "_"] {
        assert_eq!(
            boards(read_due(&crate::support::headed(&lower, (dead, "O", "")), &due, 0)).as_ref(),
            Ok(&lower)
        );
    }
}

#[test]
fn a_cell_too_many_is_not_hidden_by_taking_pieces_of_numbers_for_the_symbols() {
    let run = ["... XXX ...", ".X. .X. .X."].map(Board::from_picture);
    let text =
        "0.0,0.0,0.0\n1.0,1.0,1.0\n0.0,0.0,0.0\n\n0.0,1.0,0.0\n0.0,1.0,0.0,0.0\n0.0,1.0,0.0\n";
    assert!(read_due(text, &run, 0).boards.is_err());
    let read = boards(read_due(" 0 0 255\n 0 0 255\n 0 0 255 255\n", &run, 1));
    assert_ne!(read, Ok(vec![Board::from_picture("..X ..X ..X")]));
}

#[test]
fn a_list_shows_its_cells_too_many_even_where_they_are_blanks_or_dashes() {
    let run = blinker();
    let listed = |text: &dyn Fn(&Board) -> String| {
        let board = |(at, board)| format!("Generation {at}\n{}", text(board));
        read_run(&run.iter().enumerate().map(board).collect::<String>(), &run).unwrap()[0].size()
    };
    let wide = listed(&|it| lines(it, ("' '", "'X'", ", "), |_, row| format!("[{row}, ' ']")));
    assert_eq!((wide.rows, wide.cols), (5, 6));
    let rows = |it: &Board| lines(it, ("'-'", "'X'", ", "), |_, row| format!("[{row}]"));
    let high = listed(&|it| rows(it) + "['-', '-', '-', '-', '-']\n");
    assert_eq!((high.rows, high.cols), (6, 5));
}

#[test]
fn a_board_of_blanks_beside_another_is_not_taken_for_a_margin() {
    let run = small_run(15, &[(2, 2), (2, 3), (8, 8), (9, 3)], 3);
    let row =
        |board: usize, row: usize| format!("|{}| {:2}", rows(&run[board], BLANKS)[row], row + 1);
    let band: String = (0..15).map(|at| format!("{}    {}\n", row(0, at), row(1, at))).collect();
    let last: String = (0..15).map(|at| row(2, at) + "\n").collect();
    let reading = read_from(format!("{band}\n{last}").as_bytes(), &run[0]);
    assert!(reading.boards.is_err() || boards(reading) == Ok(run));
}

#[test]
fn a_numbered_row_of_blanks_too_many_is_no_heading() {
    let print = |board| lines(board, BLANKS, |index, row| format!("Row {}: {row}", index + 1));
    let text: String = blinker().iter().map(print).collect();
    assert_eq!(read_run(&text, &blinker()), Ok(blinker()));
    let longer = text.replacen("\nRow 1:", "\nRow 6:      \nRow 1:", 1);
    assert_ne!(read_run(&longer, &blinker()), Ok(blinker()), "{longer}");
}

#[test]
fn a_wrapped_row_of_dashes_too_many_is_no_rule() {
    let wrap = |index: usize, row: &str| {
        format!("Row {:2}: {}\n{}\n{}", index + 1, &row[..6], &row[6..12], &row[12..])
    };
    let print = |board| format!("Step\n{}", lines(board, ("-", "X", ""), wrap));
    let text: String = run().iter().map(print).collect();
    assert_eq!(read_run(&text, &run()), Ok(run()));
    assert_ne!(read_run(&(text + &wrap(15, &"-".repeat(15)) + "\n"), &run()), Ok(run()));
}

#[test]
fn a_row_of_zeros_below_one_of_dots_is_no_total() {
    let run = [Board::from_picture("XXX\nXXX\nXXX\n...\nXXX")];
    assert_eq!(read_run(&picture(&run[0], (".", "0", "")), &run).as_deref(), Ok(&run[..]));
}

#[test]
fn a_total_does_not_stand_in_for_a_cell_in_the_first_row_or_a_wrapped_one() {
    let right = headed(&["0000  0\n0110  2\n0110  2\n0000  0\n"; 3]);
    assert!(boards(read_three(&right.replacen("0000  0", "000  0", 1))).is_err());
    let wrapped = headed(&["000\n0 | 0\n011\n0 | 2\n011\n0 | 2\n000\n0 | 0\n"; 3]);
    assert_change_shows(&block(), &wrapped, "0 | 0", " | 0");
}

#[test]
fn a_row_more_beside_the_lid_of_the_next_board() {
    let lines = ["+----+", "....  ", ".XX.  ", ".XX.  ", "....  ", "+----+"];
    let right = lines.map(|line| format!("{line}   {line}\n")).concat() + "\n";
    assert_change_shows(&block(), &right.repeat(2), "+----+   +----+", "....     +----+\n+----+");
}

#[test]
fn all_room_to_spare_is_noted() {
    for board in ["     \n  XX \n  XX \n     ", "|      |\n|  XX  |\n|  XX  |\n|      |"] {
        let is_noted = remarks_on_block(board).iter().any(|it| matches!(it, Remark::Margin { .. }));
        assert!(is_noted, "{board}");
    }
}

#[test]
fn a_spare_row_of_a_narrow_board_gets_a_note() {
    let remarks = remarks_on_block("0 0 0 0\n0 1 1 0\n0 1 1 0\n0 0 0 0\n-1 -1 -1 -1");
    assert!(remarks.contains(&Remark::RowBeside { line: 6 }), "{remarks:?}");
}

#[test]
fn a_bar_between_cells_is_no_cell() {
    let run = small_run(3, &[(2, 1), (2, 2), (2, 3)], 2);
    assert!(read_due(".|X|.\n.|X|.|.\n.|X|.\n", &run, 1).boards.is_err());
}

#[test]
fn a_total_with_a_name_in_the_place_of_a_lost_age() {
    let board = |age: usize| {
        format!(
            "0000  (0 alive)\n0{age}{age}0  (2 alive)\n0{age}{age}0  (2 alive)\n0000  (0 alive)\n"
        )
    };
    let right = headed(&[&board(1), &board(2), &board(3)]);
    let start = block();
    let mut hints = Hints::of_start(&start);
    hints.named.dead = Some("0".to_owned());
    let read = |text: &str| boards(read_output(text.as_bytes(), &hints));
    assert_eq!(read(&right), Ok(vec![block(); 3]));
    assert!(read(&right.replacen("0330  (2", "033  (2", 1)).is_err());
}

#[test]
fn a_numbered_row_too_many_beyond_a_grid_line() {
    let rows = |count: usize| -> Vec<String> {
        let cells = ["----", "-XX-", "-XX-", "----", "----"];
        let rows =
            (0..count).flat_map(|row| [format!("{} |{}", row + 1, cells[row]), "+------+".into()]);
        ["+------+".into()].into_iter().chain(rows).chain(["The end".into()]).collect()
    };
    let band = |right: Vec<String>| -> String {
        let left = rows(4).into_iter().chain(std::iter::repeat(String::new()));
        let lines = left.zip(right).map(|(left, right)| format!("{left:14}{right}\n"));
        "Gen 0         Gen 1\n".to_owned() + &lines.collect::<String>()
    };
    assert_eq!(boards(read_from(band(rows(4)), &block())), Ok(vec![block(); 2]));
    assert_ne!(boards(read_from(band(rows(5)), &block())), Ok(vec![block(); 2]));
}

#[test]
fn the_last_cell_of_a_wrapped_list() {
    let board = "0: [0|0|0\n0]\n1: [0|255|255\n0]\n2: [0|255|255\n0]\n3: [0|0|0\n0]\n";
    let narrow = Board::from_picture("... .XX .XX ...");
    assert_ne!(boards(read_from(headed(&[board; 3]), &narrow)), Ok(vec![narrow; 3]));
}

#[test]
fn words_in_a_board_that_is_all_on_one_line() {
    let board = "|    | | ** | | ** | |    |";
    let right = headed(&[board; 4]);
    assert_eq!(read_run(&right, &vec![block(); 4]), Ok(vec![block(); 4]));
    let damaged = headed(&[board, board, "|    | |error| | ** | |    |", board]);
    assert_eq!(read_run(&damaged, &vec![block(); 4]), Err(Refusal::NotARow { line: 6 }));
}

#[test]
fn a_spare_row_of_packed_numbers_gets_a_note() {
    let reading = read_from(headed(&["....\n.XX.\n.XX.\n....\n-1-1-1-1\n"; 3]), &block());
    assert!(reading.remarks.contains(&Remark::RowBeside { line: 6 }), "{:?}", reading.remarks);
}

#[test]
fn boards_on_one_line_that_add_up_to_boards_of_the_assigned_size() {
    let [start, low] = ["XX.. X.X. .X.. ....", "XX.. X.X. .X.."].map(Board::from_picture);
    let text = "XX..X.X..X..\n\n".repeat(4);
    assert_eq!(boards(read_from(text, &start)), Ok(vec![low; 4]));
}

#[test]
fn a_row_of_wide_cells_that_comes_twice_among_rows_that_stand_apart() {
    let start = Board::from_picture(".... .XX. ....");
    let right = headed(&["░░░░░░░░\n\n░░████░░\n\n░░░░░░░░\n"]);
    assert_change_shows(&start, &right, "░░████░░\n", "░░████░░\n░░████░░\n");
}
