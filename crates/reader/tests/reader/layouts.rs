//! Kinds of output that programs print, each of which has to read back exactly.

use lifeteach_reference::{Board, Border, Cell, Rule, Size, generations};

use crate::support::*;

#[test]
fn reverse_video_with_a_code_for_each_line_end() {
    assert_right(each(|_, board| {
        format!("\x1b[H{}\x1b[E", rows(board, ("  ", "\x1b[07m  \x1b[m", "")).join("\x1b[E"))
    }));
}

#[test]
fn a_blank_margin_inside_a_frame() {
    let margin = format!("|{:17}|\n", "");
    assert_right(each(|_, board| {
        format!("{margin}{}{margin}\n", lines(board, BLANKS, |_, row| format!("| {row} |")))
    }));
}

#[test]
fn any_two_symbols() {
    let styles = [
        ("X", "O", ""),
        ("X", ".", ""),
        ("1", "0", ""),
        ("+", "O", ""),
        (":", "#", ""),
        (",", "X", ""),
        (".", ",", " "),
        ("'", "*", ""),
        ("#", " ", ""),
        (" ", ".", ""),
        ("-1", " 1", " "),
        ("  0", "255", " "),
        ("0.00000000", "1.00000000", "      "),
        ("false", "true", ""),
        ("False", " True", " "),
        ("[ ]", "[X]", ""),
        ("[]", "[X]", ""),
        (" . ", "[X]", ""),
        ("   ", "[X]", ""),
        (". ", "[]", ""),
        ("' '", "'X'", " "),
        (" ", "X", " | "),
        ("", "X", "\t"),
        ("|_", "|X", ""),
        (".", "X", "-"),
        ("\t", "X\t", ""),
        ("⬜\u{fe0f}", "⬛\u{fe0f}", ""),
        ("  ", "🟩", ""),
        (" ", "🟩", ""),
        ("\0", "\x01", ""),
    ];
    for style in styles {
        assert_right(headed(&run(), style));
    }
}

#[test]
fn cells_that_differ_only_in_color() {
    assert_right(headed(&run(), ("\x1b[47m  \x1b[0m", "\x1b[48;5;10m  \x1b[0m", "")));
    assert_right(headed(&run(), (" ", "\x1b[7m \x1b[m", "")));
    assert_right(headed(&run(), ("\x1b[90m■\x1b[39m", "\x1b[32m■\x1b[39m", " ")));
}

#[test]
fn nothing_or_only_blank_lines_between_boards() {
    for gap in [0, 1, 2, 50] {
        assert_right_in_any_style(|_, board, style| picture(board, style) + &"\n".repeat(gap));
    }
}

#[test]
fn blank_cells_with_the_trailing_blanks_gone() {
    for between in ["", "\n", "\x1b[2J\x1b[H", "Next\n\n", "\n\n\nNext\n"] {
        assert_right(trimmed(&each(|_, board| picture(board, BLANKS) + between)));
    }
    let banner = "**********\n*        *\n*  LIFE  *\n*        *\n**********\n";
    assert_right(trimmed(&(banner.to_owned() + &headed(&run(), BLANKS))).trim_end());
}

#[test]
fn rules_of_any_symbol_and_length() {
    for rule in ["-", "*", "#"].into_iter().flat_map(|c| [10, 15, 40].map(|len| c.repeat(len))) {
        assert_right_in_any_style(|_, board, style| format!("{}{rule}\n", picture(board, style)));
        assert_right_in_any_style(|number, board, style| {
            format!("{rule} {number} {rule}\n{}", picture(board, style))
        });
    }
}

#[test]
fn frames_even_in_the_symbol_of_the_organisms() {
    for c in ["#", "*", "│"] {
        assert_right_in_any_style(|_, board, style| {
            let (joint, rule) = (style.2, [c; 17].join(style.2));
            let rows = lines(board, style, |_, row| format!("{c}{joint}{row}{joint}{c}"));
            format!("{rule}\n{rows}{rule}\n\n")
        });
    }
}

#[test]
fn row_labels_on_either_side() {
    let labels: [fn(usize, &str) -> String; 6] = [
        |index, row| format!("{index}: {row}"),
        |index, row| format!("Row {:2}: {row}", index + 1),
        |index, row| format!("{:2} {row}", 15 - index),
        |index, row| format!("{row} {}", index + 1),
        |index, row| format!("{} {row}", char::from(b'A' + index as u8)),
        |index, row| format!("|{index:4}|{row}|{index:4}|"),
    ];
    for label in labels {
        assert_right_in_any_style(|number, board, style| {
            format!("Gen {number}\n{}", lines(board, style, label))
        });
    }
}

#[test]
fn rulers_of_two_lines() {
    assert_right_in_any_style(|_, board, style| {
        let ruler =
            |digits: &str| digits.chars().map(String::from).collect::<Vec<_>>().join(style.2);
        let rows = lines(board, style, |index, row| format!("{:2} {row}", index + 1));
        format!("   {}\n   {}\n{rows}", ruler("000000000111111"), ruler("123456789012345"))
    });
    let ruler = "0123456789".repeat(8);
    assert_right_in_any_style(|_, board, style| {
        format!("{ruler}\n{}{ruler}\nO\n\n", picture(board, style))
    });
}

#[test]
fn words_on_the_line_of_a_row() {
    assert_right_in_any_style(|_, board, style| picture(board, style) + "Press Enter to go on...");
    assert_right_in_any_style(|number, board, style| {
        format!("Generation {number} {}", picture(board, style))
    });
    assert_right_in_any_style(|number, board, style| {
        let beside =
            |index| if index % 14 == 0 { format!("  Generation {number}") } else { String::new() };
        lines(board, style, |index, row| row.to_owned() + &beside(index))
    });
}

#[test]
fn screen_codes_wherever_they_fall() {
    assert_right_in_any_style(|_, board, style| {
        format!("\x1b[H{}", picture(board, style).trim_end_matches('\n'))
    });
    assert_right_in_any_style(|_, board, style| {
        let rows = (1..).zip(rows(board, style));
        rows.map(|(line, row)| format!("\x1b[{line};1H{row}")).collect()
    });
    let clears = "\x1b[H\x1b[2J\x1b[3J".repeat(5);
    for style in STYLES {
        assert_right(with_line(&headed(&run(), style), 40, |row| {
            format!("{}{clears}{}", &row[..6], &row[6..])
        }));
    }
}

#[test]
fn other_things_between_the_boards() {
    assert_right_in_any_style(|number, board, style| {
        format!("{}{}\0\0\0\n", picture(board, style), char::from(number as u8))
    });
    assert_right_in_any_style(|_, board, style| {
        let cells: Vec<_> = board.organisms().map(|cell| (cell.row, cell.col)).collect();
        format!("{}Alive: {cells:?}\n", picture(board, style))
    });
    assert_right(each(|_, board| {
        format!("{}\n{}\n", picture(board, DIGITS), picture(board, PLAIN))
    }));
}

fn cut(text: String, len: usize) -> String {
    text.as_bytes().chunks(len).map(|line| String::from_utf8_lossy(line) + "\n").collect()
}

#[test]
fn wrapped_and_flat_boards() {
    assert_right_in_any_style(|number, board, style| {
        format!("Gen {number}\n {}\n", rows(board, style).join(style.2))
    });
    for len in [14, 16, 79] {
        assert_right(each(|_, board| format!("Next\n{}", cut(rows(board, PLAIN).concat(), len))));
    }
    assert_right(each(|_, board| cut(rows(board, ("F", "T", " ")).join(" "), 79)));
    assert_right(each(|_, board| lines(board, ("0", "1", "\n"), |_, row| format!("{row}\n"))));
    assert_right(each(|number, board| {
        format!("Generation {number} {}", rows(board, DIGITS).join(" "))
    }));
    assert_right(each(|_, board| rows(board, PLAIN).join("\\n") + "\n"));
}

#[test]
fn rows_wrapped_at_the_length_of_a_column() {
    for cols in [7, 8, 10, 13] {
        let blinker = [2, 3, 4].map(|col| Cell::new(3, col));
        let start = Board::with_organisms(Size::new(6, cols), blinker);
        let run: Vec<Board> = generations(&start, Rule::CONWAY, Border::Dead).take(4).collect();
        let wrapped = |line: &str| cut(line.into(), if line.starts_with('G') { 80 } else { 6 });
        let text: String = headed(&run, PLAIN).lines().map(wrapped).collect();
        assert_eq!(boards(read_from(&text, &start)), Ok(run), "{text}");
    }
}

#[test]
fn a_matrix_some_columns_at_a_time() {
    assert_right(each(|_, board| {
        let [left, right] =
            [0..20, 20..29].map(|part| lines(board, DIGITS, |_, row| row[part.clone()].to_owned()));
        format!("Columns 1 through 10:\n\n{left}\nColumns 11 through 15:\n\n{right}\n")
    }));
}

#[test]
fn carriage_control_before_digits() {
    for (order, count) in [("-", ""), ("\x0c", ""), ("1", "POPULATION 10\n")] {
        assert_right(each(|number, board| {
            let rows = lines(board, DIGITS, |_, row| format!("0 {row}"));
            format!("{order}GENERATION {number}\n{rows}{count}")
        }));
    }
    assert_right(each(|_, board| lines(board, DIGITS, |_, row| format!("0 {row}")) + "\n"));
    assert_right(each(|_, board| {
        lines(board, DIGITS, |index, row| {
            format!("{} {row}", if index == 0 { 1.to_string() } else { " ".to_owned() })
        })
    }));
}

#[test]
fn a_spare_column_of_zeros_under_plain_headings_is_cells() {
    for (style, zero) in [(DIGITS, "0 "), (("0", "1", ""), "0"), (("0", "*", " "), "0 ")] {
        let text = each(|number, board| {
            format!("Generation {number}\n{}", lines(board, style, |_, row| format!("{zero}{row}")))
        });
        assert_eq!(read(&text).boards.unwrap()[0].board.size().cols, 16, "{text}");
    }
}

#[test]
fn boards_side_by_side_in_either_order() {
    let run = run();
    let along: Vec<Vec<usize>> = (0..5).map(|band| (3 * band..13).take(3).collect()).collect();
    let down: Vec<Vec<usize>> = (0..5).map(|band| (band..13).step_by(5).collect()).collect();
    for bands in [along, down] {
        for (style, gap, has_headings) in
            [(PLAIN, "", false), (DIGITS, " | ", false), (PLAIN, " ", true), (BLANKS, "   ", true)]
        {
            let band = |band: &Vec<usize>| {
                let line = |part: &dyn Fn(usize) -> String| {
                    band.iter().map(|&number| part(number)).collect::<Vec<_>>().join(gap) + "\n"
                };
                let heading = line(&|number| format!("{:^15}", format!("Gen {number}")));
                let rows: String = (0..15)
                    .map(|row| line(&|number| rows(&run[number], style)[row].clone()))
                    .collect();
                format!("{}{rows}\n", if has_headings { &heading } else { "" })
            };
            assert_right(bands.iter().map(band).collect::<String>());
        }
    }
}

#[test]
fn a_listing_with_a_picture_of_the_start() {
    let start = lines(&run()[0], PLAIN, |_, row| format!("    \"{row}\","));
    let listing = format!("import sys\nstart = [\n{start}]\ndef step(board):\n    return board\n");
    assert_right(format!("{listing}{}", headed(&run(), PLAIN)));
    assert_right(headed(&run(), PLAIN) + &listing);
}

#[test]
fn line_ends_and_encodings() {
    for style in STYLES {
        let text = headed(&run(), style);
        for end in ["\r", "\r\n", "\r\r\n"] {
            assert_right(text.replace('\n', end));
        }
        assert_right(
            format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<_>>(),
        );
    }
    let old_block = |byte| if byte == b'X' { 0xdb } else { byte };
    assert_right(headed(&run(), PLAIN).bytes().map(old_block).collect::<Vec<_>>());
}

#[test]
fn other_sizes_keep_their_size() {
    for (rows, cols, shift) in
        [(13, 13, -1), (17, 17, 1), (16, 16, 0), (15, 16, 0), (14, 15, 0), (30, 30, 0)]
    {
        let moved = |cell: Cell| {
            Cell::new(cell.row.wrapping_add_signed(shift), cell.col.wrapping_add_signed(shift))
        };
        let resized = |board: &Board| {
            Board::with_organisms(Size::new(rows, cols), board.organisms().map(moved))
        };
        let boards: Vec<Board> = run().iter().map(resized).collect();
        for style in [PLAIN, DIGITS] {
            assert_reads(headed(&boards, style), &boards);
        }
    }
}

#[test]
fn boards_that_stay_empty_are_all_kept() {
    let mut wiped = vec![Board::empty(Size::new(15, 15)); 13];
    for first in [wiped[0].clone(), run().remove(0)] {
        wiped[0] = first;
        for style in STYLES {
            assert_reads(headed(&wiped, style), &wiped);
            assert_reads(
                wiped.iter().map(|board| picture(board, style)).collect::<String>(),
                &wiped,
            );
        }
    }
}

#[test]
fn tiny_empty_and_full_starts() {
    let starts = [
        "X. XX",
        "... XXX ...",
        ".... .XX. .XX. ....",
        ".XXX....",
        "..",
        ".. ..",
        "X X X",
        "XX XX",
        "XXXXXX XXXXXX XXXXXX XXXXXX",
        "..... ..... .....",
    ];
    for start in starts.map(Board::from_picture) {
        let run: Vec<Board> = generations(&start, Rule::CONWAY, Border::Dead).take(4).collect();
        let is_tiny = start.size().area() <= 4;
        for style in [PLAIN, DIGITS, ("-", "#", " ")].into_iter().take(if is_tiny { 1 } else { 3 })
        {
            let text = headed(&run, style);
            let reading = read_from(&text, &start);
            assert_eq!(boards(reading).as_ref(), Ok(&run), "{text}");
        }
    }
}

#[test]
fn a_long_file_is_read_with_the_symbols_of_its_top() {
    let boards: Vec<Board> = run().into_iter().cycle().take(4300).collect();
    assert_reads(headed(&boards, BLANKS), &boards);
}

#[test]
fn a_heading_centered_in_the_empty_cell_is_no_banner() {
    assert_right(each(|number, board| {
        format!("{:-^15}\n{}", format!(" step {number} "), picture(board, ("-", "X", "")))
    }));
}

/// A board as R prints a matrix, on a screen that has room for 14 columns.
fn r_matrix(board: &Board) -> String {
    let columns: Vec<usize> = (1..=board.size().cols).collect();
    let mut text = String::new();
    for block in columns.chunks(14) {
        text += "     ";
        text.extend(block.iter().map(|col| format!(" [,{col}]")));
        text += "\n";
        text += &lines(board, ("0", "1", ""), |index, row| {
            let width = |col: usize| format!(" [,{col}]").len();
            let cell = |&col: &usize| format!("{:>1$}", &row[col - 1..col], width(col));
            format!(
                "{:>5}{}",
                format!("[{},]", index + 1),
                String::from_iter(block.iter().map(cell))
            )
        });
    }
    text
}

#[test]
fn an_r_matrix_of_any_width() {
    for cols in 9..=21 {
        let size = Size::new(6, cols);
        let start = Board::with_organisms(size, size.cells().filter(|it| it.row * it.col % 5 < 2));
        let run: Vec<_> = generations(&start, Rule::CONWAY, Border::Infertile).take(3).collect();
        let text: String = run.iter().map(r_matrix).collect();
        assert_eq!(boards(read_from(&text, &start)), Ok(run), "{text}");
    }
    assert_right(each(|_, board| r_matrix(board)));
}

#[test]
fn strings_that_r_prints_between_matrices() {
    assert_right(each(|_, board| format!("[1] \"\"\n{}", r_matrix(board))));
    assert_right(each(|number, board| format!("[1] \"{number}\"\n{}", r_matrix(board))));
}

#[test]
fn a_margin_with_a_bar_of_its_own_beside_the_grid() {
    let cells = [(1, 1), (2, 3), (2, 4), (4, 5)].map(|(row, col)| Cell::new(row, col));
    let start = Board::with_organisms(Size::new(4, 5), cells);
    let style = (" ", "X", "|");
    let numbered = lines(&start, style, |index, row| format!("{index:2} | |{row}|"));
    let totaled = lines(&start, style, |_, row| format!("|{row}| | {}", row.matches('X').count()));
    for board in [numbered, totaled] {
        let text = format!("Next\n{board}").repeat(2);
        assert_eq!(boards(read_from(text, &start)), Ok(vec![start.clone(); 2]));
    }
}

#[test]
fn a_logged_level_before_rows_of_blanks() {
    let text = headed(&run(), (" ", "#", " "));
    assert_right(String::from_iter(text.lines().map(|line| format!("14:02:11 INFO {line}\n"))));
}

#[test]
fn a_heading_of_one_letter_above_ones_among_empty_fields() {
    assert_right(each(|number, board| format!("t = {number}\n{}", picture(board, ("", "1", ",")))));
}

#[test]
fn a_list_that_begins_with_an_empty_field_is_no_ruler() {
    let cells = [(1, 3), (1, 4), (2, 1), (3, 2)].map(|(row, col)| Cell::new(row, col));
    let start = Board::with_organisms(Size::new(4, 4), cells);
    let board = lines(&start, ("", "1", ","), |_, row| format!("[{row}]"));
    assert_eq!(boards(read_from(format!("Next\n{board}").repeat(2), &start)), Ok(vec![start; 2]));
}

#[test]
fn the_last_column_of_an_r_matrix_is_no_ring_of_sums() {
    let cells = [(3, 15), (5, 15), (4, 4)].map(|(row, col)| Cell::new(row, col));
    let start = Board::with_organisms(Size::new(15, 15), cells);
    let text = format!("Next\n{}", r_matrix(&start)).repeat(3);
    assert_eq!(boards(read_from(text, &start)), Ok(vec![start; 3]));
}

#[test]
fn character_codes_may_share_a_digit() {
    let run = small_run(7, &[(1, 2), (2, 3), (3, 1), (3, 2), (3, 3), (6, 1), (7, 1), (7, 2)], 4);
    for style in [("46", "42", ""), ("78", "74", ""), ("32", "42", ""), ("45", "35", "")] {
        let text = headed(&run, style);
        assert_eq!(read_run(&text, &run).as_ref(), Ok(&run), "{text}");
    }
}
