//! Files that are not read, and why.

use lifeteach_reader::{
    FileKind, Hints, Language, MAX_BOARDS, MAX_BYTES, MAX_LINES, Refusal, Shorthand, Symbols,
    read_output,
};
use lifeteach_reference::Board;

use crate::support::*;

#[test]
fn a_ragged_row_is_named_wherever_it_is() {
    let text = headed(&run(), PLAIN);
    for line in [2, 9, 16, 40, 194, 208] {
        let short = with_line(&text, line, |row| row[1..].to_owned());
        assert_eq!(refusal(short), Refusal::RaggedRow { line, found: 14, expected: 15 });
        let long = with_line(&text, line, |row| format!(".{row}"));
        assert_eq!(refusal(long), Refusal::RaggedRow { line, found: 16, expected: 15 });
    }
}

#[test]
fn faults_do_not_make_up_for_each_other() {
    let text = headed(&run(), PLAIN);
    let short = with_line(&text, 2, |row| row[1..].to_owned());
    assert!(matches!(
        refusal(with_line(&short, 3, |row| format!(".{row}"))),
        Refusal::RaggedRow { line: 2 | 3, .. }
    ));
    let long = with_line(&text, 18, |row| row.repeat(2));
    assert_eq!(
        refusal(with_line(&long, 16, |_| String::new())),
        Refusal::UnevenRows { line: 2, found: 14, expected: 15 }
    );
}

#[test]
fn a_damaged_row_or_board_beside_whole_ones_is_not_passed_over() {
    let text = headed(&run(), PLAIN);
    let extra = with_line(&text, 32, |row| format!("{row}....X.........\n"));
    assert_eq!(refusal(extra), Refusal::RaggedRow { line: 33, found: 14, expected: 15 });
    let narrow = lines(&run()[12], PLAIN, |_, row| row[1..].to_owned());
    assert!(matches!(
        refusal(format!("{text}Generation 13\n{narrow}")),
        Refusal::RaggedRow { found: 14, .. }
    ));
}

#[test]
fn a_row_missing_where_nothing_divides_the_boards() {
    let text = with_line(&each(|_, board| picture(board, PLAIN)), 40, |_| String::new());
    assert_eq!(refusal(text), Refusal::UnevenRows { line: 1, found: 194, expected: 15 });
}

#[test]
fn a_cell_missing_from_a_flat_board() {
    let text = with_line(&headed(&run(), (".", "X", "\n")), 300, |_| String::new());
    assert_eq!(refusal(text), Refusal::UnevenCells { line: 228, found: 224, expected: 225 });
}

#[test]
fn a_third_symbol() {
    for style in [PLAIN, BLANKS] {
        let text = with_line(&headed(&run(), style), 21, |row| row.replacen(style.1, "o", 1));
        let usual = vec![style.0.to_owned(), style.1.to_owned()];
        assert_eq!(
            refusal(text),
            Refusal::ThirdSymbol { line: 21, usual, others: vec!["o".to_owned()] }
        );
    }
    let colors = headed(&run(), ("\x1b[47m \x1b[0m", "\x1b[42m \x1b[0m", ""));
    assert_eq!(
        refusal(with_line(&colors, 21, |row| row.replacen("42", "41", 1))),
        Refusal::ThirdColor { line: 21 }
    );
}

#[test]
fn stars_in_the_place_of_numbers() {
    let text = each(|_, board| {
        lines(board, (" 0", " 1", ""), |_, row| format!("**{}**", &row[2..28])) + "\n"
    });
    assert_eq!(refusal(text), Refusal::Overflow { line: 1 });
    let last_row_unset = each(|generation, board| {
        let stars = " 0** 0** 0******** 0** 0******".to_owned();
        let row = |number, row: &str| {
            if generation > 0 && number == 14 { stars.clone() } else { row.to_owned() }
        };
        lines(board, (" 0", " 1", ""), row) + "\n"
    });
    assert_eq!(refusal(last_row_unset), Refusal::Overflow { line: 31 });
}

#[test]
fn two_symbols_that_decode_alike() {
    let old_blocks = |byte| match byte {
        b'X' => 0xf9,
        b'.' => 0xfa,
        _ => byte,
    };
    let bytes: Vec<u8> = headed(&run(), PLAIN).bytes().map(old_blocks).collect();
    assert_eq!(refusal(bytes), Refusal::Garbled { line: 2 });
}

#[test]
fn blank_cells_with_no_edges() {
    let text =
        each(|number, board| trimmed(picture(board, BLANKS).trim_end()) + &"\n".repeat(number % 3));
    assert_eq!(refusal(text), Refusal::NoEdges);
}

#[test]
fn an_animation() {
    let text = each(|_, board| {
        board.organisms().map(|cell| format!("\x1b[{};{}HX", cell.row, cell.col)).collect()
    });
    assert_eq!(refusal(text), Refusal::Animation);
}

#[test]
fn shorthands() {
    let coordinates =
        each(|_, board| board.organisms().map(|cell| format!("  {cell} -> 1\n")).collect());
    let forms = [
        (coordinates, Shorthand::Coordinates),
        (" 15*0\n 3*0,  1,  11*0\n".repeat(20), Shorthand::RepeatCounts),
        (
            "[[0 0 0 ... 0 0 0]\n [0 1 0 ... 0 0 0]\n ...\n [0 0 0 ... 0 0 0]]\n".repeat(5),
            Shorthand::Elided,
        ),
    ];
    for (text, form) in forms {
        assert_eq!(refusal(text), Refusal::Shorthand { form, line: 1 });
    }
}

#[test]
fn files_that_are_not_output() {
    let files: [(&[u8], FileKind); 7] = [
        (b"%PDF-1.7\n", FileKind::Pdf),
        (b"PK\x03\x04\x14\0[Content_Types].xml", FileKind::Word),
        (b"PK\x03\x04\x14\0mp3ou.out", FileKind::Archive),
        (b"\x89PNG\r\n", FileKind::Picture),
        (b"\x05\0\0\0..X..\x05\0\0\0", FileKind::Unformatted),
        (b"\x01\x02\xf0\x03abc\x04\xff", FileKind::Binary),
        (
            b"#include <stdio.h>\nint main(void) {\n  puts(\"...\");\n  return 0;\n}\n",
            FileKind::Source(Some(Language::C)),
        ),
    ];
    for (bytes, kind) in files {
        assert_eq!(refusal(bytes), Refusal::NotOutput(kind));
    }
    assert_eq!(refusal(" \r\n\n"), Refusal::Empty);
}

#[test]
fn output_past_the_limits() {
    assert_eq!(
        refusal(vec![b'.'; MAX_BYTES + 1]),
        Refusal::TooManyBytes { limit: MAX_BYTES, is_one_line: true }
    );
    assert_eq!(
        refusal("..X\n".repeat(MAX_BYTES / 4 + 1)),
        Refusal::TooManyBytes { limit: MAX_BYTES, is_one_line: false }
    );
    assert_eq!(refusal("\n".repeat(MAX_LINES + 1)), Refusal::TooManyLines { limit: MAX_LINES });
    let text = ".X.\n".repeat(MAX_BOARDS + 1);
    let reading = read_from(text, &Board::from_picture(".X."));
    assert_eq!(boards(reading), Err(Refusal::TooManyBoards));
}

#[test]
fn naming_a_symbol_settles_two_readings() {
    let [start, first] = ["XX.. ..XX XX.. ..XX", "XXXX .... .... XXXX"].map(Board::from_picture);
    let text = headed(&[first.clone(), first.clone()], ("A", "B", ""));
    let read = |alive: Option<&str>, dead: Option<&str>| {
        let symbols = Symbols { alive: alive.map(str::to_owned), dead: dead.map(str::to_owned) };
        boards(read_output(text.as_bytes(), &Hints { named: symbols, ..Hints::of_start(&start) }))
            .map(|mut boards| boards.remove(0))
    };
    assert!(matches!(read(None, None), Err(Refusal::EitherSymbol { .. })));
    for (alive, dead) in [(Some("B"), None), (None, Some("A")), (Some("B"), Some("A"))] {
        assert_eq!(read(alive, dead), Ok(first.clone()));
    }
    assert_eq!(read(Some("A"), None), Ok(Board::from_picture(".... XXXX XXXX ....")));
    assert_eq!(read(Some("#"), None), Err(Refusal::NoSuchSymbols(vec!["#".to_owned()])));
}

/// The run under its headings, with `block` in the place of one board.
fn with_block(style: Style, replaced: usize, block: &str) -> String {
    each(|number, board| {
        let board = if number == replaced { block.to_owned() } else { picture(board, style) };
        format!("Generation {number}\n{board}")
    })
}

#[test]
fn a_whole_board_that_cannot_be_read_is_not_passed_over() {
    for number in [0, 5, 12] {
        let line = 16 * number + 2;
        let letters = with_block(PLAIN, number, &"anjfbokgcplhdqm\n".repeat(15));
        assert_eq!(refusal(letters), Refusal::NotARow { line });
        let junk = with_block(PLAIN, number, &"l.\0.\0./\0.\0.\0/\0\0\n".repeat(15));
        assert_eq!(refusal(junk), Refusal::Garbled { line });
        let numbers = with_block(DIGITS, number, &("0 -69634 0 ".repeat(5) + "\n").repeat(15));
        assert_eq!(refusal(numbers), Refusal::JunkNumber { line, number: "-69634".to_owned() });
    }
}

#[test]
fn a_table_or_a_banner_is_no_lost_board() {
    let table = "012321000123210\n".repeat(15);
    for headed_as_a_board in [false, true] {
        assert_right(each(|number, board| {
            let extra = match number {
                1.. if headed_as_a_board => format!("Generation {number}\n{table}"),
                5 => format!("Neighbors\n{table}"),
                _ => String::new(),
            };
            format!("{extra}Generation {number}\n{}", picture(board, PLAIN))
        }));
    }
    assert_right("*   L I F E   *\n".repeat(15) + &each(|_, board| picture(board, PLAIN) + "\n"));
}

#[test]
fn junk_numbers_in_every_board() {
    let row = |index, row: &str| format!("{} {}", 1481589310 + index, &row[2..]);
    let text = each(|_, board| lines(board, DIGITS, row) + "\n");
    assert!(matches!(refusal(text), Refusal::JunkNumber { line: 1, .. }));
}

#[test]
fn junk_of_several_kinds_for_the_empty_cells() {
    let row = |_, row: &str| format!("l\x7f{}/\0", &row[2..13]);
    let text = each(|_, board| format!("Next\n{}", lines(board, ("\0", "X", ""), row)));
    assert_eq!(refusal(text), Refusal::Garbled { line: 2 });
    assert_eq!(refusal(headed(&run(), ("\0\0", "\x01\0", ""))), Refusal::Garbled { line: 2 });
}

#[test]
fn words_among_digits_are_a_third_symbol_and_no_missing_rows() {
    let run = small_run(6, &[(3, 2), (3, 3), (3, 4)], 4);
    // What a cell is printed as, by whether it was and is alive.
    for values in [["0", "1", "False", "True"], ["None", "1", "0", "1"]] {
        let mut text = headed(&run[..1], DIGITS);
        for pair in run.windows(2) {
            text += "Next\n";
            for cell in pair[0].size().cells() {
                text += values
                    [2 * usize::from(pair[0].is_alive(cell)) + usize::from(pair[1].is_alive(cell))];
                text += if cell.col == 6 { "\n" } else { " " };
            }
        }
        let hints = Hints { boards: 4, ..Hints::of_start(&run[0]) };
        let refusal = read_output(text.as_bytes(), &hints).boards.unwrap_err();
        assert!(
            matches!(&refusal, Refusal::ThirdSymbol { line: 10 | 11, others, .. } if others.contains(&"None".to_owned()) || others.len() == 2),
            "{refusal:?}"
        );
    }
}
