//! Right boards among things that could pass for cells, and what must not be cleared away.

use lifeteach_reader::{Refusal, Remark};
use lifeteach_reference::{Board, Cell};

use crate::support::*;

/// Each cell's neighbors, `across` numbers to a line.
fn sums(board: &Board, across: usize) -> String {
    let sum = |cell: Cell| {
        let is_near = |other: &Cell| {
            *other != cell && other.row.abs_diff(cell.row) <= 1 && other.col.abs_diff(cell.col) <= 1
        };
        format!("{:2}", board.organisms().filter(is_near).count())
    };
    let sums: Vec<String> = board.size().cells().map(sum).collect();
    sums.chunks(across).map(|line| line.concat() + "\n").collect()
}

/// `text` with its blanks turned to tabs wherever they reach a stop.
fn with_tabs(text: &str, stop: usize) -> String {
    let piece = |piece: &[u8]| match str::from_utf8(piece).unwrap() {
        piece if piece.len() == stop && piece.ends_with("  ") => format!("{}\t", piece.trim_end()),
        piece => piece.to_owned(),
    };
    let line = |line: &str| line.as_bytes().chunks(stop).map(piece).collect::<String>() + "\n";
    text.lines().map(line).collect()
}

#[test]
fn a_tag_before_every_row() {
    for tag in ["[1] ", "[0] ", "row: ", "INFO:root:", "board = "] {
        assert_right_in_any_style(|number, board, style| {
            format!("Generation {number}\n{}", lines(board, style, |_, row| format!("{tag}{row}")))
        });
    }
    assert_right_in_any_style(|number, board, style| {
        let rows = lines(board, style, |_, row| format!("[1] \"{row}\""));
        format!("[1] \"Generation {number}\"\n{rows}")
    });
}

#[test]
fn a_column_too_many_is_no_tag() {
    for (style, left, right) in [
        (DIGITS, " 0 ", ""),
        (DIGITS, "[0 ", "]"),
        (("0", "1", ":"), "0:", ""),
        (("0", "1", ","), "0,", ""),
    ] {
        let text =
            each(|_, board| lines(board, style, |_, row| format!("{left}{row}{right}")) + "\n");
        assert_eq!(boards(read(text)).unwrap()[0].size().cols, 16, "{left}");
    }
}

#[test]
fn sums_between_boards_of_digits() {
    for (heading, across) in [("Neighbors:\n", 15), ("\n", 15), ("", 1)] {
        let echo = "  3  4\n  4  5\n  5  3\n  5  4\n  5  5\n";
        let text = each(|number, board| {
            format!("Gen {number}\n{}{heading}{}", picture(board, DIGITS), sums(board, across))
        });
        let reading = read(format!("{echo}{text}"));
        let line = 22 + heading.lines().count();
        assert!(reading.remarks.contains(&Remark::Sums { line }), "{:?}", reading.remarks);
        assert_eq!(boards(reading), Ok(run()));
    }
}

#[test]
fn the_sums_of_an_empty_board_are_no_board() {
    let mut wiped = run();
    wiped[1..].fill(Board::empty(run()[0].size()));
    let print = |board| format!("Board\n{}Sums\n{}", picture(board, DIGITS), sums(board, 15));
    assert_reads(wiped.iter().map(print).collect::<String>(), &wiped);
}

#[test]
fn sums_in_the_place_of_boards_are_refused() {
    for period in [2, 13] {
        let text = each(|number, board| {
            let is_board = number % period == 0;
            let rows = lines(board, DIGITS, |_, row| format!(" {row}"));
            format!("Gen {number}\n{}", if is_board { rows } else { sums(board, 15) })
        });
        let refusal = refusal(text);
        let is_in_first_table = matches!(refusal, Refusal::ThirdSymbol { line: 18..=32, .. });
        assert!(is_in_first_table, "{period}: {refusal:?}");
    }
}

#[test]
fn a_page_break_inside_a_board() {
    for style in STYLES {
        let text = headed(&run(), style);
        let lines: Vec<&str> = text.split_inclusive('\n').collect();
        let page = |(number, lines): (usize, &[&str])| {
            format!("\n\nmp3ou.out    Page {number}\n\n\n{}\n\n\n\n\n", lines.concat())
        };
        assert_right((1..).zip(lines.chunks(56)).map(page).collect::<String>());
    }
}

#[test]
fn tabs_in_the_place_of_blank_cells() {
    for (style, stop) in [BLANKS, (" ", "O", " ")].into_iter().flat_map(|it| [(it, 8), (it, 4)]) {
        let text = headed(&run(), style);
        assert_right(with_tabs(&text, stop));
        assert_right(with_tabs(&trimmed(&text), stop));
    }
}

#[test]
fn blank_cells_in_uneven_columns_are_refused() {
    let rows: [fn(usize, &str) -> String; 3] = [
        |index, row| format!("[{:2},] {}  {}", index + 1, &row[..17], row[17..].replace(' ', "  ")),
        |index, row| format!("{:6}{row}", if index == 7 { "Life" } else { "" }),
        |_, row| format!("{} | {} | {}", &row[..9], &row[10..19], &row[20..]),
    ];
    for (index, row) in rows.into_iter().enumerate() {
        let found = boards(read(each(|_, board| lines(board, (" ", "X", " "), row) + "\n")));
        assert!(found.is_err(), "{index}");
    }
}
