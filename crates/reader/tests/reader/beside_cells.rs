//! Cells that are each printed with their row and column, or with their neighbor sum.

use lifeteach_reader::{Hints, Lines, Place, Refusal, Remark, read_output};
use lifeteach_reference::{Board, Cell};

use crate::support::{
    PLAIN, assert_right, blinker, boards, corner_glider, each, lines, picture, read, read_from,
    read_run, run, with_line,
};

type Form = fn(usize, Cell, bool) -> String;

const FORMS: [Form; 4] = [
    |_, cell, is| format!("grid[{}][{}] = {}", cell.row - 1, cell.col - 1, u8::from(is)),
    |_, cell, is| format!("Cell {cell} is {}", if is { "alive" } else { "dead" }),
    |_, cell, is| format!("{:12}{:12}{:12}", cell.row, cell.col, u8::from(is)),
    |generation, cell, is| format!("{generation},{},{},{is}", cell.row, cell.col),
];

fn cell_lines(run: &[Board], form: Form) -> String {
    let print = |(number, board): (usize, &Board)| {
        let lines = board.size().cells().map(|it| form(number, it, board.is_alive(it)) + "\n");
        format!("Generation {number}\n{}", String::from_iter(lines))
    };
    run.iter().enumerate().map(print).collect()
}

fn with_sums(board: &Board, form: fn(char, usize) -> String) -> String {
    let print = |cell: Cell| {
        let is_near = |it: &Cell| it.row.abs_diff(cell.row).max(it.col.abs_diff(cell.col)) == 1;
        let symbol = if board.is_alive(cell) { 'X' } else { '.' };
        let end = if cell.col == board.size().cols { "\n" } else { " " };
        form(symbol, board.organisms().filter(is_near).count()) + end
    };
    board.size().cells().map(print).collect()
}

#[test]
fn cells_with_their_rows_and_columns_need_no_hints() {
    for form in FORMS {
        assert_right(cell_lines(&run(), form));
        let text = cell_lines(&corner_glider(), form);
        assert_eq!(boards(read_output(text.as_bytes(), &Hints::default())), Ok(corner_glider()));
    }
}

#[test]
fn they_may_go_down_the_columns() {
    let turned: Vec<Board> = run().iter().map(Board::transposed).collect();
    assert_right(cell_lines(&turned, |_, it, is| format!("a({},{}) = {is}", it.col, it.row)));
}

#[test]
fn each_keeps_its_own_line() {
    let reading = read(cell_lines(&run(), FORMS[0]));
    assert_eq!(reading.appearance.lines, Lines::CellPerLine);
    assert_eq!(reading.boards.unwrap()[0].place(Cell::new(2, 3)), Place { line: 19, column: 14 });
}

#[test]
fn one_that_is_missing_repeated_or_of_a_third_kind_is_refused() {
    let edits: [fn(&str) -> String; 4] = [
        |_| String::new(),
        |line| line.repeat(2),
        |line| line.replace("= 0", "= 7"),
        |line| line.replace("= 0", "= null"),
    ];
    for (edit, line) in edits.into_iter().flat_map(|edit| [2, 28, 36, 52, 78].map(|it| (edit, it)))
    {
        let text = with_line(&cell_lines(&blinker(), FORMS[0]), line, edit);
        assert!(read_run(&text, &blinker()).is_err(), "line {line} of\n{text}");
    }
}

#[test]
fn beside_other_boards_they_are_not_the_run() {
    let echo = cell_lines(&run()[..1], FORMS[1]).replace("Generation 0\n", "");
    assert_right(echo + &each(|number, it| format!("Generation {number}\n{}", picture(it, PLAIN))));
}

#[test]
fn a_sum_beside_each_cell_is_noted() {
    let forms: [fn(char, usize) -> String; 3] = [
        |cell, sum| format!("{cell}({sum})"),
        |cell, sum| format!("{cell}:{sum}"),
        |cell, sum| format!("{}/{sum}", u8::from(cell == 'X')),
    ];
    for form in forms {
        let text: String = blinker().iter().map(|board| with_sums(board, form) + "\n").collect();
        let reading = read_from(&text, &blinker()[0]);
        assert!(reading.remarks.contains(&Remark::Sums { line: 1 }));
        assert_eq!(boards(reading), Ok(blinker()), "{text}");
    }
}

#[test]
fn cells_with_sums_beside_other_boards_do_not_count_twice() {
    for label in ["", "Row: "] {
        assert_right(each(|number, board| {
            let rows = lines(board, PLAIN, |_, row| format!("{label}{row}"));
            let sums = with_sums(board, |cell, sum| format!("{cell}({sum})"));
            format!("Generation {number}\n{rows}Neighbors\n{sums}")
        }));
    }
}

#[test]
fn a_row_with_sums_that_lacks_a_cell_is_refused() {
    let print = |board| with_sums(board, |cell, sum| format!("{cell}({sum})")) + "\n";
    let text = with_line(&String::from_iter(blinker().iter().map(print)), 7, |it| it[5..].into());
    assert!(matches!(read_run(&text, &blinker()), Err(Refusal::RaggedRow { line: 7, .. })));
}
