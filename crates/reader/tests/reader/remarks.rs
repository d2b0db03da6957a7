//! What the reader says besides the boards: remarks, labels, places and unset cells.

use fastrand::Rng;
use lifeteach_reader::{Place, Remark};
use lifeteach_reference::{Board, Cell};

use crate::support::*;

/// The run with `ring` for each cell of the border.
fn with_ring(joint: &str, ring: impl Fn(Cell) -> u8) -> Vec<u8> {
    let print = |board: &Board| {
        let byte = |cell| match board.is_alive(cell) {
            _ if board.size().is_on_border(cell) => ring(cell),
            true => b'X',
            false => b'.',
        };
        let cell = |cell: Cell| {
            [&[byte(cell)], if cell.col == 15 { "\n" } else { joint }.as_bytes()].concat()
        };
        b"Generation\n"
            .iter()
            .copied()
            .chain(board.size().cells().flat_map(cell))
            .collect::<Vec<u8>>()
    };
    run().iter().flat_map(print).collect()
}

fn labels(text: String) -> Vec<Option<usize>> {
    read(text).boards.unwrap().iter().map(|printed| printed.label).take(3).collect()
}

#[test]
fn only_other_symbols_are_remarked_on() {
    assert_eq!(read(headed(&run(), PLAIN)).remarks, []);
    let (alive, dead) = (Some("O".to_owned()), Some("X".to_owned()));
    assert_eq!(read(headed(&run(), ("X", "O", ""))).remarks, [Remark::Symbols { alive, dead }]);
}

#[test]
fn the_symbols_are_settled_without_the_start() {
    for style in STYLES.into_iter().chain([("X", "O", ""), ("B", "A", " ")]) {
        assert_reads(headed(&run()[5..], style), &run()[5..]);
    }
}

#[test]
fn an_assumed_margin_is_stated() {
    let text = trimmed(&each(|_, board| {
        format!("Next\n\n{}", lines(board, BLANKS, |_, row| format!(" {row}")))
    }));
    assert_right(&text);
    assert!(matches!(
        read(text).remarks[0],
        Remark::Margin { corner: Place { line: 3, column: 2 } }
    ));
}

#[test]
fn a_shifted_start_in_a_padded_frame_stays_shifted() {
    let shift = |board: &Board| {
        Board::with_organisms(
            board.size(),
            board.organisms().map(|cell| Cell::new(cell.row, cell.col + 1)),
        )
    };
    let shifted: Vec<Board> = run().iter().map(shift).collect();
    let framed = |board| lines(board, BLANKS, |_, row| format!("| {row} |")) + "\n";
    assert_reads(shifted.iter().map(framed).collect::<String>(), &shifted);
}

#[test]
fn a_crash_is_quoted_and_its_last_board_left_out() {
    for style in STYLES {
        let whole = headed(&run()[..5], style);
        let text = format!("{}Segmentation fault (core dumped)\n", &whole[..whole.len() - 100]);
        assert_reads(&text, &run()[..4]);
        let error = Remark::RuntimeError {
            line: text.lines().count(),
            text: text.lines().last().unwrap().trim().to_owned(),
        };
        assert_eq!(read(text).remarks[..2], [error, Remark::CutShort { line: 66 }]);
    }
}

#[test]
fn a_traceback_is_quoted_by_its_last_line() {
    let text = headed(&run(), PLAIN)
        + "Traceback (most recent call last):\n  File \"life.py\"\nEOFError: no input\n";
    assert_right(&text);
    assert_eq!(
        read(text).remarks,
        [Remark::RuntimeError { line: 211, text: "EOFError: no input".to_owned() }]
    );
}

#[test]
fn an_unset_border_of_any_junk() {
    let ring: Vec<Cell> =
        run()[0].size().cells().filter(|&cell| run()[0].size().is_on_border(cell)).collect();
    for seed in 0..100 {
        let rng = &mut Rng::with_seed(seed);
        let junk: Vec<u8> =
            (0..256).map(|_| [0, 0, 0x1b, b'\t', rng.u8(..), rng.u8(..)][rng.usize(..6)]).collect();
        let text =
            with_ring(if seed % 2 == 0 { "" } else { " " }, |cell| junk[cell.row * 16 + cell.col]);
        assert_right(&text);
        assert_eq!(read(text).boards.unwrap()[0].unset, ring, "seed {seed}");
    }
}

#[test]
fn empty_cells_that_were_never_set() {
    let text = headed(&run(), ("\0", "X", ""));
    assert_right(&text);
    assert_eq!(read(text).boards.unwrap()[0].unset.len(), 215);
}

#[test]
fn a_border_in_a_symbol_of_its_own() {
    let text = with_ring(" ", |_| b'#');
    assert_right(&text);
    assert_eq!(read(text).remarks, [Remark::Border { symbol: '#' }]);
}

#[test]
fn a_start_in_other_symbols() {
    let text = picture(&run()[0], DIGITS)
        + &each(|number, board| {
            format!("Gen {number}\n{}", picture(board, PLAIN)).repeat(number.min(1))
        });
    assert_right(&text);
    assert_eq!(read(text).remarks, [Remark::StartApart { line: 1 }]);
}

#[test]
fn labels_above_or_below_among_other_numbers() {
    let with = |above: fn(usize) -> String, below: fn(usize) -> String| {
        labels(each(|number, board| above(number) + &picture(board, PLAIN) + &below(number)))
    };
    let nothing = |_| String::new();
    let from = |first: usize| [first, first + 1, first + 2].map(Some);
    assert_eq!(with(|number| format!("1GENERATION {number}\nAlive: 10\n"), nothing), from(0));
    assert_eq!(with(|number| format!("10 alive after {number} turns\n"), nothing), from(0));
    assert_eq!(with(nothing, |number| format!("\nStep: {}/13\n", number + 1)), from(1));
    assert_eq!(with(nothing, |number| format!("-----{number}\n")), from(0));
    assert_eq!(with(|_| "Population: 10\nTime: 0.25\n".to_owned(), nothing), [None; 3]);
}

#[test]
fn places_do_not_count_screen_codes() {
    let boards = read(headed(&run(), ("·", "\x1b[1m■\x1b[0m", " "))).boards.unwrap();
    assert_eq!(boards[1].place(Cell::new(4, 5)), Place { line: 21, column: 9 });
}

#[test]
fn a_border_of_blanks_is_not_unset() {
    let text = with_ring("", |_| b' ');
    assert_right(&text);
    assert_eq!(read(&text).remarks, [Remark::Border { symbol: ' ' }]);
    assert_eq!(read(text).boards.unwrap()[0].unset, []);
}

#[test]
fn a_frame_in_the_place_of_the_border() {
    let reading = read(with_ring("", |cell| if cell.row % 14 == 1 { b'-' } else { b'|' }));
    assert_eq!(reading.remarks, [Remark::Frame]);
    assert_eq!(boards(reading).unwrap()[0].size().rows, 13);
}

#[test]
fn a_rule_of_dots_is_no_row_where_it_shows_apart() {
    let with = |layout: &str| {
        let layout = layout.replace('-', "...............\n");
        each(|_, board| layout.replace('#', &picture(board, PLAIN)))
    };
    let between = with("-Next\n#")[16..].to_owned();
    for text in [with("-Next\n#"), with("-Next\n-#"), with("Next\n#\n-\n"), between] {
        assert_right(&text);
        assert!(matches!(read(text).remarks[..], [Remark::Rule { .. }]));
    }
    assert_eq!(boards(read(with("Next\n#-"))).unwrap()[0].size().rows, 16);
}

#[test]
fn the_generation_before_every_row() {
    assert_right(each(|number, board| lines(board, DIGITS, |_, row| format!("{number:3} {row}"))));
}
