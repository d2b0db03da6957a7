//! Outputs whose start is drawn otherwise than the rest.

use lifeteach_reader::Refusal;
use lifeteach_reference::{Board, Size};

use crate::support::{
    BLANKS, DIGITS, PLAIN, Style, boards, corner_glider, lines, picture, read_due, read_run, run,
    small_run, with_line,
};

const STYLES: [Style; 7] =
    [PLAIN, (".", "X", " "), (".", "O", ""), ("0", "1", ""), DIGITS, ("-", "*", ""), BLANKS];

fn printed(run: &[Board], of_start: Style, of_rest: Style) -> String {
    let print = |(number, board)| match number {
        0 => format!("The start:\n{}", picture(board, of_start)),
        _ => format!("Generation {number}\n{}", picture(board, of_rest)),
    };
    run.iter().enumerate().map(print).collect()
}

#[test]
fn any_two_styles_with_gliders_a_blinker_a_block_and_one_step() {
    let blinker = small_run(5, &[(3, 2), (3, 3), (3, 4)], 5);
    let block = small_run(4, &[(2, 2), (2, 3), (3, 2), (3, 3)], 4);
    for run in [run(), run()[..2].to_vec(), blinker, block] {
        for (of_start, of_rest) in STYLES.into_iter().flat_map(|it| STYLES.map(|other| (it, other)))
        {
            let text = printed(&run, of_start, of_rest);
            assert!(read_run(&text, &run).as_ref() == Ok(&run), "{text}");
        }
    }
}

#[test]
fn damage_to_either_part_is_refused_or_shown() {
    let run = run();
    for (of_start, of_rest) in [(PLAIN, DIGITS), (DIGITS, PLAIN), (PLAIN, (".", "O", ""))] {
        let text = printed(&run, of_start, of_rest);
        for line in [2, 4, 16, 18, 21, 32, 40] {
            let damages: [fn(&str) -> String; 3] =
                [|_| String::new(), |row| row.repeat(2), |row| row[2..].to_owned()];
            for damage in damages {
                let text = with_line(&text, line, damage);
                assert!(read_run(&text, &run).as_ref() != Ok(&run), "{text}");
            }
        }
    }
}

#[test]
fn an_input_that_is_echoed_before_generation_0_is_not_a_board_too_many() {
    let block = small_run(4, &[(2, 2), (2, 3), (3, 2), (3, 3)], 4);
    for run in [run(), block] {
        let rest: String = run.iter().map(|board| picture(board, PLAIN) + "\n").collect();
        let text = format!("{}\n{rest}", picture(&run[0], DIGITS));
        assert!(read_run(&text, &run).as_ref() == Ok(&run), "{text}");
    }
}

#[test]
fn an_organism_past_the_last_column_of_a_dead_colony_is_not_hidden() {
    let run = small_run(5, &[(1, 1), (3, 4)], 4);
    for style in [("0", "255", " "), DIGITS, PLAIN] {
        let text = printed(&run, style, style);
        assert!(read_run(&text, &run).as_ref() == Ok(&run), "{text}");
        let stray = |row: &str| format!("{}{}{}\n", row.trim_end(), style.2, style.1);
        let text = with_line(&text, 15, stray);
        assert!(read_run(&text, &run).as_ref() != Ok(&run), "{text}");
    }
}

#[test]
fn a_start_without_the_row_numbers_of_the_rest_is_read() {
    let run = run();
    for style in STYLES {
        let print = |(number, board)| match number {
            0 => format!("The start:\n{}", picture(board, style)),
            _ => {
                let numbered = |index: usize, row: &str| format!("{:2} {row}", index + 1);
                format!("Generation {number}\n{}", lines(board, style, numbered))
            }
        };
        let text: String = run.iter().enumerate().map(print).collect();
        assert!(read_run(&text, &run).as_ref() == Ok(&run), "{text}");
    }
}

#[test]
fn a_start_of_another_size_is_not_passed_over() {
    let mut printed_run = run();
    for found in [Size::new(15, 14), Size::new(14, 15), Size::new(16, 16)] {
        printed_run[0] = Board::with_organisms(found, run()[0].organisms());
        for (of_start, of_rest) in [(DIGITS, PLAIN), (PLAIN, DIGITS), (PLAIN, BLANKS)] {
            let text = printed(&printed_run, of_start, of_rest);
            let refusal = Refusal::UnevenStart { line: 2, found, expected: Size::new(15, 15) };
            assert_eq!(read_run(&text, &run()).err(), Some(refusal), "{text}");
        }
    }
}

#[test]
fn a_third_symbol_in_a_small_start_does_not_make_it_a_drawing_of_its_own() {
    let run = small_run(4, &[(2, 2), (2, 3), (3, 2)], 2);
    let text = with_line(&printed(&run, PLAIN, PLAIN), 4, |_| ".X?.\n".to_owned());
    assert!(read_run(&text, &run).as_ref() != Ok(&run), "{text}");
}

#[test]
fn the_start_alone_may_show_its_border() {
    let run = run();
    let ringed = |index: usize, row: &str| match index {
        0 | 14 => "#".repeat(15),
        _ => format!("#{}#", &row[1..14]),
    };
    let rest: String = run[1..].iter().map(|it| format!("Next\n{}", picture(it, DIGITS))).collect();
    let text = format!("The start:\n{}{rest}", lines(&run[0], PLAIN, ringed));
    assert!(read_run(&text, &run).as_ref() == Ok(&run), "{text}");
}

#[test]
fn a_first_board_that_is_drawn_apart_is_never_passed_over() {
    let run = corner_glider();
    for first in [0, 1] {
        for (of_first, of_rest) in [(PLAIN, DIGITS), (DIGITS, PLAIN), (PLAIN, (".", "X", " "))] {
            let print = |number: usize| {
                let style = if number == first { of_first } else { of_rest };
                format!("Generation {number}\n{}", picture(&run[number], style))
            };
            let text: String = (first..run.len()).map(print).collect();
            assert_eq!(
                boards(read_due(&text, &run, first)).as_deref(),
                Ok(&run[first..]),
                "{text}"
            );
            let damages: [fn(&str) -> String; 3] =
                [|_| String::new(), |row| row.repeat(2), |row| row[2..].to_owned()];
            for damage in damages {
                let text = with_line(&text, 5, damage);
                assert!(read_due(&text, &run, first).boards.is_err(), "{text}");
            }
        }
    }
}
