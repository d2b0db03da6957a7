//! Numbers that a program prints beside its boards, whose 0s and 1s are no cells.

use lifeteach_reader::{Hints, Remark, read_output};
use lifeteach_reference::{Board, Cell};

use crate::support::*;

type Form = fn(usize, usize) -> String;

fn block() -> Vec<Board> {
    small_run(4, &[(2, 2), (2, 3), (3, 2), (3, 3)], 4)
}

/// Asserts that the `text` made of a run's boards is read with its start, without, and as one board.
#[track_caller]
fn assert_reads_around(text: impl Fn(&[Board], String) -> String) {
    for run in [run(), corner_glider(), blinker(), block()] {
        for style in [PLAIN, DIGITS, ("0", "1", ""), ("0", "1", ",")] {
            for first in [0, 1, run.len() - 1] {
                let board = |at: usize| format!("Generation {at}\n{}\n", picture(&run[at], style));
                assert_reads_due(&text(&run, (first..run.len()).map(board).collect()), &run, first);
            }
        }
    }
}

fn sums(board: &Board) -> String {
    let sum = |cell: Cell| {
        let is_near = |it: &Cell| it.row.abs_diff(cell.row).max(it.col.abs_diff(cell.col)) == 1;
        board.organisms().filter(is_near).count().to_string()
    };
    let sums: Vec<String> = board.size().cells().map(sum).collect();
    sums.chunks(board.size().cols).map(|row| row.join(" ") + "\n").collect()
}

#[test]
fn a_list_of_cells_above_or_below() {
    let forms: [Form; 3] = [
        |row, col| format!("{row} {col}\n"),
        |row, col| format!("({row}, {col})\n"),
        |row, col| format!("[{row}, {col}]\n"),
    ];
    for form in forms {
        let list = |board: &Board| -> String {
            board.organisms().map(|it| form(it.row - 1, it.col - 1)).collect()
        };
        assert_reads_around(|run, boards| list(&run[0]) + &boards);
        assert_reads_around(|run, boards| boards + "Live cells:\n" + &list(&run[run.len() - 1]));
    }
}

#[test]
fn a_closing_list_of_the_populations() {
    let forms: [(&str, Form); 3] = [
        ("Gen  Alive  Dead\n", |number, count| format!("{number:3} {count:6} {:5}\n", 110 - count)),
        ("Gen  Pop\n", |number, count| format!("{number:3} {count:4}\n")),
        ("Population history\n", |number, count| format!("{number} {}\n", "*".repeat(count))),
    ];
    for (heading, form) in forms {
        assert_reads_around(|run, boards| {
            let lines = run.iter().enumerate().map(|(at, board)| form(at, board.population()));
            boards + heading + &lines.collect::<String>()
        });
    }
    let dying = small_run(6, &[(2, 2), (3, 3), (4, 4)], 5);
    assert_reads_due(&(headed(&dying, ("0", "1", ",")) + "\n3 1 0 0 0\n"), &dying, 0);
}

#[test]
fn a_date_or_a_time() {
    assert_reads_around(|_, boards| format!("CS 101 Lab 5\n10/12/2026\n\n{boards}"));
    let tiny = small_run(3, &[(2, 1), (2, 2), (2, 3)], 3);
    let text = headed(&tiny, (".", "0", " ")) + "Live cells: 3\nTime: 0.00123 seconds\n";
    assert_reads_due(&text, &tiny, 0);
}

#[test]
fn a_heading_that_is_a_generation_and_a_count() {
    assert_right(each(|number, board| {
        format!("{number:12}{:12}\n{}", board.population(), picture(board, DIGITS))
    }));
}

#[test]
fn a_heading_on_the_line_of_a_nested_list() {
    for run in [blinker(), small_run(3, &[(2, 1), (2, 2), (2, 3)], 3)] {
        let line = |at: usize| {
            format!("Gen {at}: [[{}]]\n", rows(&run[at], ("0", "1", ", ")).join("], ["))
        };
        assert_reads_due(&(line(0) + &line(1)), &run[..2], 0);
        assert_reads_due(&(line(1) + &line(2)), &run, 1);
    }
}

#[test]
fn the_sums_of_every_step_above_the_last_board() {
    let run = run();
    for heading in ["Neighbor counts:\n", "\n"] {
        let tables: String = run[..12].iter().map(|it| heading.to_owned() + &sums(it)).collect();
        for style in [PLAIN, DIGITS] {
            for numbers in [false, true] {
                let board = lines(&run[12], style, |at, row| match numbers {
                    true => format!("{:2} {row}", at + 1),
                    false => row.to_owned(),
                });
                assert_reads_due(&format!("{tables}Generation 12\n{board}"), &run, 12);
            }
        }
    }
}

#[test]
fn the_ring_around_an_organism_in_a_corner_is_sums() {
    let run = small_run(6, &[(1, 1)], 3);
    let board =
        |(at, board)| format!("Generation {at}\n{}\n{}", picture(board, PLAIN), sums(board));
    let text: String = run.iter().enumerate().map(board).collect();
    let reading = read_output(text.as_bytes(), &Hints::default());
    assert!(reading.remarks.contains(&Remark::Sums { line: 9 }));
    assert_eq!(boards(reading), Ok(run));
}

#[test]
fn a_row_too_many_that_has_a_number_or_a_total_is_no_margin_or_rule() {
    let wide = small_run(10, &[(1, 2), (2, 3), (3, 1), (3, 2), (3, 3)], 4);
    let numbered = |board: &Board| {
        let rows = lines(board, (" ", "#", " "), |at, row| format!("Row {at}: {row} "));
        format!("Next\n{rows}Row 10: {}\n", " ".repeat(20))
    };
    assert_ne!(read_run(&wide.iter().map(numbered).collect::<String>(), &wide), Ok(wide));
    let totaled = |board: &Board| {
        let total = |_, row: &str| format!("{row} = {}", row.matches('X').count());
        format!("Next\n{}----- = 0\n", lines(board, ("-", "X", ""), total))
    };
    let found = read_run(&blinker().iter().map(totaled).collect::<String>(), &blinker());
    assert_eq!(found.unwrap()[0].size().rows, 6);
}

#[test]
fn the_laws_above_a_board_with_no_heading_do_not_make_it_sums() {
    let run = corner_glider();
    let boards: Vec<String> = run.iter().map(|board| picture(board, DIGITS)).collect();
    for first in [0, 1, 3] {
        let text = format!("A cell with 3 neighbors is born.\n\n{}", boards[first..].join("\n"));
        assert_reads_due(&text, &run, first);
    }
}

#[test]
fn typed_rows_and_an_idle_prompt_are_no_board() {
    let run = small_run(3, &[(2, 1), (2, 2), (2, 3)], 2);
    let typed = lines(&run[0], DIGITS, |at, row| format!("Enter row {}: {row}", at + 1));
    let last = lines(&run[1], ("0", "1", ", "), |_, row| format!("[{row}]"));
    assert_reads_due(&format!("{typed}Generation 1\n{last}"), &run, 1);
    assert_reads_due(&format!(">>> \nGeneration 1\n{last}\n\n>>> \n"), &run, 1);
}

#[test]
fn numbered_rows_are_no_list_of_populations() {
    for heading in ["Next generation of live cells", "Generation of live cells", "Board history:"] {
        let run = small_run(3, &[(2, 1), (2, 2), (2, 3)], 2);
        for style in [DIGITS, ("0", "1", "")] {
            let rows = lines(&run[1], style, |at, row| format!("{}: {row}", at + 1));
            assert_reads_due(&format!("{heading}\n{rows}"), &run, 1);
        }
    }
}

#[test]
fn boards_too_many_are_not_the_sums_of_steps() {
    let run = blinker();
    let board = |at: usize| picture(&run[at], DIGITS);
    let counting = |at: usize| format!("Counting neighbors...\n{}", board(at));
    let text = format!("{}{}Final board:\n{}", counting(0), counting(1), board(2));
    assert_eq!(boards(read_due(&text, &run, 2)), Ok(run));

    let dying = small_run(3, &[(1, 1), (2, 2), (3, 3)], 2);
    let text =
        "Gen 1: [[0, 0, 0], [0, 1, 0], [0, 0, 0]]\nGen 2: [[0, 0, 0], [0, 0, 0], [0, 0, 0]]\n";
    assert_eq!(boards(read_due(text, &dying, 1)).map(|it| it.len()), Ok(2));
}

#[test]
fn a_share_below_each_numbered_board() {
    let run = blinker();
    for (style, dead) in [(("0", "1", ""), "0"), ((".", "*", " "), "."), (("0", "1", ", "), "0")] {
        let board = |it| lines(it, style, |at, row| format!("{} {row}", at + 1)) + "3 / 100\n\n";
        let mut hints = Hints { boards: run.len(), ..Hints::of_start(&run[0]) };
        hints.assigned.dead = Some(dead.to_owned());
        let text: String = run.iter().map(board).collect();
        assert_eq!(boards(read_output(text.as_bytes(), &hints)).as_ref(), Ok(&run), "{text}");
    }
}

#[test]
fn totals_that_begin_alike_below_a_board_of_blanks() {
    let text =
        "  012\n 0   \n 1   \n 2   \nTotal alive in row 1 = 0\nTotal alive = 0\nTotal dead = 9\n";
    assert_reads_due(text, &small_run(3, &[(2, 2)], 2), 1);
}

#[test]
fn a_number_between_stars_in_a_script_without_blanks() {
    let run = small_run(3, &[(2, 1), (2, 2), (2, 3)], 2);
    let board = |at: usize| format!("*****第{at}轮*****\n{}", picture(&run[at], (".", "*", " ")));
    assert_reads_due(&(board(0) + &board(1)), &run, 0);
}
