//! Rows that are not lines, with numbers, frames, sums or blanks among their cells.

use lifeteach_reader::Lines;
use lifeteach_reference::{Board, Size};

use crate::layout::{Layout, grids};
use crate::support::{
    BLANKS, DIGITS, PLAIN, assert_right, boards, each, lines, read, read_from, read_run, refusal,
    rows, run, small_run,
};

type Part = (&'static str, &'static str);

const ARRANGEMENTS: [(&str, Lines); 3] =
    [("wrapped", Lines::Wrapped), ("flat", Lines::RunTogether), ("cells", Lines::CellPerLine)];

const PARTS: [Part; 8] = [
    ("row number", "{1} "),
    ("row number", "Row {1}: "),
    ("after", "  {n}"),
    ("after", "  ({n} alive)"),
    ("sides", "|~|"),
    ("ruler", "spaced"),
    ("sums", "Neighbor sums\n"),
    ("symbols", " ~*"),
];

fn printed(boards: &[Board], arrangement: &'static str, parts: &[Part]) -> String {
    Layout::with(&[parts, &[("arrangement", arrangement)]].concat()).print(&grids(boards))
}

#[test]
fn each_part_is_read_and_the_arrangement_is_told() {
    for (arrangement, lines) in ARRANGEMENTS {
        for part in PARTS {
            let text = printed(&run(), arrangement, &[part]);
            assert_right(&text);
            assert_eq!(read(&text).appearance.lines, lines, "{arrangement} {part:?}");
        }
    }
}

#[test]
fn a_number_that_looks_like_a_cell_is_not_counted_as_one() {
    let parts = [("symbols", "0~1"), ("cell", "~~ "), ("row number", "{0} "), ("after", "  {n}")];
    for (arrangement, _) in ARRANGEMENTS {
        assert_right(printed(&run(), arrangement, &parts));
    }
}

#[test]
fn sums_keep_the_size_of_the_board() {
    for (arrangement, _) in ARRANGEMENTS {
        let sums = read(printed(&run(), arrangement, &[("sums", "Neighbor sums\n")])).sums;
        let sizes: Vec<Size> = sums.iter().map(|table| table.size).collect();
        assert_eq!(sizes, [Size::new(15, 15); 13], "{arrangement}");
    }
}

#[test]
fn a_short_row_and_a_long_one_do_not_make_up_for_each_other() {
    let mut boards = grids(&run());
    let cell = boards[1][7].pop().unwrap();
    boards[1][8].insert(0, cell);
    for symbols in [".~X", "0~1"] {
        let parts = [("symbols", symbols), ("arrangement", "flat"), ("row number", "{0}: ")];
        let found = refusal(Layout::with(&parts).print(&boards));
        assert_eq!(found.line(), Some(5), "{found:?}");
    }
}

#[test]
fn slashes_may_part_the_rows() {
    for (style, slash) in [(PLAIN, "/"), (("0", "1", ""), "/"), (DIGITS, " / ")] {
        let print = |number, rows: Vec<String>| format!("gen {number:03}: {}\n", rows.join(slash));
        assert_right(each(|number, board| print(number, rows(board, style))));
    }
}

#[test]
fn a_row_of_ten_packed_digits_is_no_junk_number() {
    let run = small_run(10, &[(1, 2), (2, 3), (3, 1), (3, 2), (3, 3)], 3);
    let text: String = run.iter().map(|it| rows(it, ("0", "1", "")).join(" ") + "\n").collect();
    assert_eq!(read_run(&text, &run).as_ref(), Ok(&run), "{text}");
}

#[test]
fn a_number_before_a_row_of_many_lines_makes_no_table_of_sums() {
    let run = small_run(40, &[(1, 2), (2, 3), (3, 1), (3, 2), (3, 3)], 2);
    let wrap = |index: usize, row: &str| {
        let numbered = format!("{} {row}", index + 1);
        let fields: Vec<String> = numbered.split(' ').map(|it| format!("{it:>12}")).collect();
        fields.chunks(6).map(<[String]>::concat).collect::<Vec<_>>().join("\n")
    };
    let text: String = run.iter().map(|it| format!("Step\n{}", lines(it, DIGITS, wrap))).collect();
    assert_eq!(read_run(&text, &run).as_ref(), Ok(&run));
}

#[test]
fn a_line_end_may_be_mistyped() {
    assert_right(each(|_, board| format!("Next\n{}/n\n", rows(board, ("-", "X", "")).join("/n"))));
    let wider = each(|_, board| format!("Next\n{}-/n\n", rows(board, ("-", "X", "")).join("-/n")));
    assert_ne!(read_run(&wider, &run()), Ok(run()));
}

#[test]
fn each_cell_may_follow_its_index() {
    let cells = |board: &Board| rows(board, ("0", "1", "")).concat();
    let indexed = |cells: String| {
        String::from_iter(cells.char_indices().map(|(at, it)| format!("{at}: {it}\n")))
    };
    assert_right(each(|number, board| format!("Step {number}\n{}", indexed(cells(board)))));
}

#[test]
fn rows_of_blanks_in_quotes_show_their_size() {
    let run = small_run(5, &[(3, 2), (3, 3), (3, 4)], 3);
    let text = |size: Size| -> String {
        let listed = |board: &Board| {
            rows(&Board::with_organisms(size, board.organisms()), BLANKS).join("', '")
        };
        run.iter().map(|board| format!("['{}']\n", listed(board))).collect()
    };
    assert_eq!(read_run(&text(Size::new(5, 5)), &run).as_ref(), Ok(&run));
    for size in [Size::new(6, 5), Size::new(5, 6)] {
        assert_ne!(read_run(&text(size), &run).as_ref(), Ok(&run), "{size}");
    }
}

#[test]
fn named_rows_of_digits_may_share_a_line() {
    let run = small_run(5, &[(3, 2), (3, 3), (3, 4)], 3);
    let line =
        |board| lines(board, DIGITS, |at, row| format!("Row {}: {row} ", at + 1)).replace('\n', "");
    let text: String = run.iter().map(|board| format!("Step\n{}\n", line(board))).collect();
    assert_eq!(read_run(&text, &run), Ok(run));
}

#[test]
fn an_organism_that_begins_each_piece_of_a_wrapped_row_is_no_tag() {
    let start = Board::from_picture("X..X..X. ........ X..X..X. ........");
    let row = |(at, row): (usize, String)| {
        let cells: Vec<String> = row.chars().map(String::from).collect();
        let pieces: Vec<String> = cells.chunks(3).map(|piece| piece.join(" ")).collect();
        format!("Row {}: {}\n", at + 1, pieces.join("\n"))
    };
    let text: String = start.rows().enumerate().map(row).collect();
    assert_eq!(boards(read_from(text, &start)), Ok(vec![start]));
}
