//! Small boards that show little, in outputs that leave the start out.

use lifeteach_reader::{Hints, Reading, read_output};
use lifeteach_reference::Board;

use crate::support::{BLANKS, DIGITS, PLAIN, boards, lines, picture};

const BLINKER: &str = "...\nXXX\n...";

fn read(text: &str, start: &str, boards: usize) -> Reading {
    let start = Board::from_picture(start);
    read_output(text.as_bytes(), &Hints { boards, skips_start: true, ..Hints::of_start(&start) })
}

fn in_common_layouts(board: &Board) -> Vec<String> {
    let lid = "-".repeat(board.size().cols + 2);
    let list = lines(board, ("0", "1", ", "), |_, row| format!("[{row}]"));
    vec![
        picture(board, PLAIN) + "\n",
        format!("Generation 1:\n{}", picture(board, DIGITS)),
        format!("[{}]\n", list.trim_end().replace('\n', ", ")),
        picture(board, ("[ ]", "[X]", "")) + "\n",
        picture(board, ("dead", "alive", " ")) + "\n",
        format!("{lid}\n{}{lid}\n", lines(board, BLANKS, |_, row| format!("|{row}|"))),
    ]
}

#[test]
fn rows_that_are_all_alike_are_a_board() {
    for later in ["..XX.\n..XX.\n..XX.", ".....\n.....\n....."].map(Board::from_picture) {
        for (text, count) in in_common_layouts(&later).iter().flat_map(|it| [(it, 1), (it, 2)]) {
            let found = boards(read(&text.repeat(count), "XX...\nX....\n....X", count));
            assert_eq!(found, Ok(vec![later.clone(); count]), "{text}");
        }
    }
}

#[test]
fn a_column_too_many_is_not_dropped_to_make_a_transposed_start() {
    let wide = Board::from_picture(".X..\n.X..\n.X..");
    for text in &in_common_layouts(&wide)[..3] {
        assert_eq!(boards(read(text, BLINKER, 1)), Ok(vec![wide.clone()]), "{text}");
    }
}

#[test]
fn only_symbols_that_are_used_either_way_may_be_inverted() {
    for (text, may_be) in [
        ("X O O\nO X O\nO O O\n", true),
        ("L T T\nT L T\nT T T\n", true),
        ("T F F\nF T F\nF F F\n", false),
        ("⬛⬛⬛\n⬛⬛⬛\n⬛⬛⬛\n", true),
        ("X..\n.X.\n...\n", false),
        ("1 0 0\n0 1 0\n0 0 0\n", false),
        ("dead alive dead\ndead dead alive\ndead dead dead\n", false),
        ("XXX\nXXX\nXXX\n", false),
    ] {
        let reading = read(text, BLINKER, 1);
        assert_eq!((reading.boards.is_ok(), reading.may_be_inverted), (true, may_be), "{text}");
    }
}

#[test]
fn the_start_under_the_word_before_is_an_echo() {
    let text = format!("Before:\n{BLINKER}\nAfter:\n.X.\n.X.\n.X.\n");
    assert_eq!(boards(read(&text, BLINKER, 1)), Ok(vec![Board::from_picture(".X.\n.X.\n.X.")]));
}

#[test]
fn boards_of_another_size_keep_it() {
    let start = ".X....\n..X...\nXXX...";
    let sizes = [
        "......\nX.X...\n.XX...\n.X....",
        "...\n...\n.X.\n..X\nXXX\n...",
        ".......\n.......\n.......",
    ];
    for (later, style) in
        sizes.iter().flat_map(|it| [(it, PLAIN), (it, DIGITS), (it, ("O", "*", " "))])
    {
        let later = Board::from_picture(later);
        let text = format!("Generation 1\n{}", picture(&later, style));
        assert_eq!(boards(read(&text, start, 1)), Ok(vec![later]), "{text}");
    }
}

#[test]
fn a_block_among_stripped_blanks_is_no_wide_cell() {
    let found = boards(read(
        "Generation 1\n\n  ##\n  ##\n\n\n",
        "......\n..XX..\n..X...\n......\n......",
        1,
    ));
    assert_eq!(found, Ok(vec![Board::from_picture("......\n..XX..\n..XX..\n......\n......")]));
}

#[test]
fn an_echo_settles_the_symbols() {
    let reading = read("Before:\n□□□\n■■■\n□□□\nAfter:\n■□■\n■□■\n■□■\n", BLINKER, 1);
    assert!(!reading.may_be_inverted);
    assert_eq!(boards(reading), Ok(vec![Board::from_picture("X.X\nX.X\nX.X")]));
}

#[test]
fn empty_boards_with_a_short_row_are_not_organisms_among_blanks() {
    let (whole, short) = (".....\n".repeat(5), ".....\n.....\n....\n.....\n.....\n");
    let text = format!("Generation 1\n{whole}Generation 2\n{short}");
    assert!(read(&text, "X.... ..... ..X.. ..... ....X", 2).boards.is_err());
}

#[test]
fn a_lone_symbol_is_the_organism_if_another_is_named_for_the_empty_cell() {
    let start = Board::from_picture(BLINKER);
    let mut hints = Hints { boards: 1, skips_start: true, ..Hints::of_start(&start) };
    hints.named.dead = Some(".".to_owned());
    let found = boards(read_output(b"XXX\nXXX\nXXX\n", &hints));
    assert_ne!(found, Ok(vec![Board::empty(start.size())]));
}

#[test]
fn a_board_of_blanks_is_centered_in_its_frame() {
    let later = Board::from_picture(".....\n.XX..\n.XX..\n.....");
    for (cell, left, right) in [("X ", "| ", " |"), (" X", "| ", " |"), ("    X", "| ", " |")] {
        let cells = (&*cell.replace('X', " "), cell, "");
        let text = lines(&later, cells, |_, row| format!("{left}{row}{right}"));
        assert_eq!(
            boards(read(&text, ".....\n.X...\n.XX..\n.....", 1)),
            Ok(vec![later.clone()]),
            "{text}"
        );
    }
}

#[test]
fn a_last_board_on_one_line_may_differ_only_in_color() {
    let cell = |it: char| format!("\x1b[{}m■\x1b[0m", if it == 'X' { 32 } else { 90 });
    let text: String = ".X..X..X.".chars().map(cell).collect();
    assert_eq!(boards(read(&text, BLINKER, 1)), Ok(vec![Board::from_picture(".X.\n.X.\n.X.")]));
}

#[test]
fn sums_of_only_two_values_are_no_second_board() {
    let text = "...\nXXX\n.X.\n\n2 3 2\n2 3 2\n3 3 3\n";
    assert_eq!(boards(read(text, BLINKER, 1)), Ok(vec![Board::from_picture("... XXX .X.")]));
}

#[test]
fn a_last_line_of_zeros_in_a_wrapped_board_is_no_table_of_sums() {
    let text = "0 0 0 0 0 0 0 1 1 0 0 0 0\n1 1 0 0 0 0 0 0 0 0 0 0 0\n0 0 0 0 0 0 0 0 0 0\n";
    let block = "...... .XX... .XX... ...... ...... ......";
    assert_eq!(boards(read(text, block, 1)), Ok(vec![Board::from_picture(block)]));
}
