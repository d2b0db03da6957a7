//! What stands around the boards and is no part of them: lids, banners, rules, marks and padding.

use lifeteach_reader::{Hints, read_output};
use lifeteach_reference::{Board, Size};

use crate::support::{
    BLANKS, DIGITS, PLAIN, assert_reads_due, blinker, boards, corner_glider, headed, lines,
    picture, read_due, read_run, run, small_run,
};

fn inner_glider() -> Vec<Board> {
    small_run(8, &[(2, 3), (3, 4), (4, 2), (4, 3), (4, 4)], 4)
}

#[test]
fn a_paste_has_lost_the_blanks_at_its_end() {
    for run in [blinker(), corner_glider()] {
        let text = headed(&run, BLANKS);
        assert_reads_due(text.trim_end(), &run, 0);
        assert_reads_due(&format!("{}\n", text.trim_end()), &run, 0);
    }
}

#[test]
fn a_grid_of_underscores_has_a_lid() {
    let run = blinker();
    let print = |board| {
        " _ _ _ _ _\n".to_owned() + &lines(board, ("_", "X", "|"), |_, row| format!("|{row}|"))
    };
    assert_reads_due(&run.iter().map(print).collect::<String>(), &run, 0);
}

#[test]
fn a_blank_row_at_the_foot_of_a_frame_is_a_row_too_many() {
    let run = blinker();
    let framed = |above: &str, below: &str| -> String {
        let rows = |board| lines(board, BLANKS, |_, row| format!("|{row}|"));
        run.iter().map(|board| format!("+-----+\n{above}{}{below}+-----+\n", rows(board))).collect()
    };
    assert_reads_due(&framed("|     |\n", "|     |\n"), &run, 0);
    let read = boards(read_due(&framed("", "|     |\n"), &run, 0));
    assert_eq!(read.map(|boards| boards[0].size()), Ok(Size::new(6, 5)));
}

#[test]
fn a_console_pads_each_line_to_its_width() {
    for run in [blinker(), corner_glider()] {
        let text: String = headed(&run, BLANKS).lines().map(|it| format!("{it:120}\n")).collect();
        assert_reads_due(&text, &run, 0);
    }
}

#[test]
fn a_heading_may_be_set_off_with_the_organisms_symbol() {
    let toad = small_run(6, &[(3, 3), (3, 4), (3, 5), (4, 2), (4, 3), (4, 4)], 4);
    for stars in ["**", "*****", "******"] {
        let print = |(number, board)| {
            format!("{stars} Generation {number} {stars}\n{}\n", picture(board, BLANKS))
        };
        assert_reads_due(&toad.iter().enumerate().map(print).collect::<String>(), &toad, 0);
    }
}

#[test]
fn rules_like_empty_rows_do_not_add_up_to_another_board() {
    let run = small_run(5, &[(3, 2), (3, 3), (3, 4)], 5);
    let print = |board| picture(board, ("-", "*", "")) + "-----\n";
    assert_reads_due(&run.iter().map(print).collect::<String>(), &run, 0);
}

#[test]
fn a_banner_with_thick_sides_loses_its_lids_too() {
    let toad = small_run(10, &[(3, 3), (3, 4), (3, 5), (4, 2), (4, 3), (4, 4)], 3);
    for style in [BLANKS, (".", "*", "")] {
        let print =
            |board| format!("**********\n** LIFE **\n**********\n{}", picture(board, style));
        assert_reads_due(&toad.iter().map(print).collect::<String>(), &toad, 0);
    }
}

#[test]
fn a_mark_before_every_line_is_no_cell() {
    let run = corner_glider();
    let printers: [fn(&Board) -> String; 4] = [
        |board| picture(board, (".", "#", "")),
        |board| picture(board, BLANKS) + "\n",
        |board| lines(board, ("0", "1", ""), |index, row| format!("{}\t{row}", index + 1)),
        |board| format!("+-----+\n{}+-----+\n", lines(board, BLANKS, |_, row| format!("|{row}|"))),
    ];
    for (mark, print) in
        ["## ", "#> ", "> "].into_iter().flat_map(|it| printers.map(|print| (it, print)))
    {
        let board = |(number, board)| format!("Generation {number}\n{}", print(board));
        let text: String = run.iter().enumerate().map(board).collect();
        assert_reads_due(
            &text.lines().map(|line| format!("{mark}{line}\n")).collect::<String>(),
            &run,
            0,
        );
    }
}

#[test]
fn a_ruler_over_words_heads_no_boards() {
    let run = corner_glider();
    let ruler: String = (1..=5).map(|col| format!("{col:3}   ")).collect();
    let board = |(number, board)| {
        format!("Generation {number}\n{ruler}\n{}", picture(board, ("False", "True", " ")))
    };
    assert_reads_due(&run.iter().enumerate().map(board).collect::<String>(), &run, 0);
}

#[test]
fn a_heading_that_is_only_a_number_and_a_mark_is_no_short_row() {
    let run = corner_glider();
    for (mark, style) in [(":", DIGITS), (".", ("0.", "1.", " ")), (")", ("0", "1", ""))] {
        let numbered =
            run.iter().zip(0..).map(|(it, nth)| format!("{nth}{mark}\n{}", picture(it, style)));
        assert_reads_due(&numbered.collect::<String>(), &run, 0);
    }
}

#[test]
fn the_blank_of_braille_is_a_blank() {
    let run = corner_glider();
    let print = |board| {
        lines(board, ("\u{2800}\u{2800}\u{2800}", "███", ""), |_, row| format!("|{row}|"))
    };
    assert_reads_due(&run.iter().map(|board| print(board) + "\n").collect::<String>(), &run, 0);
}

#[test]
fn a_windows_console_draws_some_control_characters() {
    let rule = "-".repeat(61);
    let grid = |_, row: &str| format!("{row}|\n{rule}");
    let print = |board| format!("{rule}\n{}\n", lines(board, ("|   ", "| \x04 ", ""), grid));
    assert!(read_run(&run().iter().map(print).collect::<String>(), &run()) == Ok(run()));
}

#[test]
fn a_heading_may_stand_between_rules_that_look_like_rows() {
    let run = corner_glider();
    for rule in ["-----", "*****"] {
        let banner = |(nth, board)| {
            format!("{rule}\nGeneration {nth}\n{rule}\n{}", picture(board, ("-", "*", "")))
        };
        let text: String = run.iter().enumerate().map(banner).collect();
        assert_reads_due(&text, &run, 0);
        assert_ne!(boards(read_due(&format!("{text}{rule}\n{rule}\n"), &run, 0)), Ok(run.clone()));
    }
}

#[test]
fn a_line_of_words_may_lack_the_mark() {
    let run = corner_glider();
    let text: String =
        headed(&run, (".", "#", "")).lines().map(|it| format!("## {it}\n")).collect();
    assert_reads_due(&format!("{text}Done.\n"), &run, 0);
}

#[test]
fn a_block_may_touch_a_frame_of_its_own_symbol() {
    let run = small_run(5, &[(2, 1), (2, 2), (3, 1), (3, 2)], 3);
    let rows = |board| lines(board, (".", "#", ""), |_, row| format!("#{row}#"));
    let framed = |board| format!("#######\n{}#######\n\n", rows(board));
    for first in [0, 1] {
        assert_reads_due(&run[first..].iter().map(framed).collect::<String>(), &run, first);
    }
}

#[test]
fn an_example_does_not_take_the_heading_below_it() {
    let run = inner_glider();
    let text =
        format!("Example:\n.X...\n..X..\nXXX..\n.....\n.....\n\n{}", headed(&run[..2], PLAIN));
    assert_eq!(read_run(&text, &run).as_deref(), Ok(&run[..2]), "{text}");
}

#[test]
fn thick_sides_are_no_mark_before_each_line() {
    let run = inner_glider();
    let rows = |board| lines(board, BLANKS, |_, row| format!("## {row} ##"));
    let print = |(number, board)| format!("Generation {number}\n{}\n", rows(board));
    let text: String = run.iter().enumerate().map(print).collect();
    assert_reads_due(&format!("## Game of Life ##\n{text}"), &run, 0);
}

#[test]
fn bare_prompts_do_not_hide_an_empty_board() {
    let run = small_run(8, &[(4, 4), (4, 5)], 2);
    let last = run.len() - 1;
    let text = format!("? ? ? \nGeneration {last}\n{}", picture(&run[last], ("0", "1", "")));
    assert_reads_due(&text, &run, last);
}

#[test]
fn a_spaced_rule_is_no_row_though_the_echo_is_spaced() {
    let run = inner_glider();
    let print = |(number, board)| {
        format!("Generation {number}\n{}\n{}", "- ".repeat(8), picture(board, ("-", "*", "")))
    };
    let text: String = run.iter().enumerate().map(print).collect();
    let echo = picture(&run[0], ("-", "*", " "));
    assert_reads_due(&format!("You entered:\n{echo}{text}"), &run, 0);
}

#[test]
fn the_totals_of_the_columns_are_no_row() {
    let print = |board: &Board, rule: &str| {
        let total = |col| board.organisms().filter(|cell| cell.col == col).count().to_string();
        let totals: Vec<String> = (1..=board.size().cols).map(total).collect();
        format!("Step\n{}{rule}{}\n", picture(board, DIGITS), totals.join(" "))
    };
    let diagonal = small_run(5, &[(1, 1), (2, 2), (3, 3), (4, 4)], 4);
    for (run, rule) in [(blinker(), ""), (blinker(), "---------\n"), (diagonal.clone(), "=====\n")]
    {
        let text: String = run.iter().map(|board| print(board, rule)).collect();
        assert_eq!(read_run(&text, &run).as_ref(), Ok(&run), "{text}");
    }
    let text: String = diagonal.iter().map(|board| print(board, "")).collect();
    assert_eq!(read_run(&text, &diagonal).map(|boards| boards[0].size().rows), Ok(6));
}

#[test]
fn the_blank_inside_a_decorated_heading_is_no_margin() {
    let run = small_run(10, &[(2, 5), (3, 6), (4, 4), (4, 5), (4, 6)], 5);
    let rows = lines(&run[4], BLANKS, |_, row| row.trim_end().to_owned());
    assert_reads_due(&format!("===== Generation 4 =====\n{rows}===== End =====\n"), &run, 4);
}

#[test]
fn notes_may_stand_beside_the_first_rows() {
    for style in [PLAIN, DIGITS, BLANKS] {
        let side = if style == BLANKS { "|" } else { "" };
        let print = |(number, board): (usize, &Board)| {
            let notes = [format!("    Generation: {number}"), "    Alive: 10".to_owned()];
            let note = |index: usize| notes.get(index).map_or("", String::as_str);
            lines(board, style, |index, row| format!("{side}{row}{side}{}", note(index))) + "\n"
        };
        for run in [run(), blinker()] {
            let text: String = run.iter().enumerate().map(print).collect();
            assert_eq!(read_run(&text, &run).as_ref(), Ok(&run), "{text}");
            let longer =
                text.replacen("    Generation: 1", &format!("{}    Generation: 1", style.1), 1);
            assert_ne!(read_run(&longer, &run).as_ref(), Ok(&run), "{longer}");
        }
    }
}

#[test]
fn arrows_of_dashes_around_a_number_are_no_row() {
    let print = |(number, board)| format!("--> {number} <--\n{}", picture(board, ("-", "X", "")));
    let text: String = blinker().iter().enumerate().map(print).collect();
    assert_eq!(read_run(&text, &blinker()), Ok(blinker()), "{text}");
}

#[test]
fn a_digit_by_itself_in_a_frame_is_an_organism() {
    let run = small_run(6, &[(1, 5), (2, 4), (3, 3), (4, 2), (5, 1)], 6);
    let rows = |board| lines(board, (" ", "0", ""), |_, row| format!("|{row}|"));
    let text: String =
        run.iter().map(|it| format!("Life\n/------\\\n{}\\------/\n", rows(it))).collect();
    assert_eq!(read_run(&text, &run).as_ref(), Ok(&run), "{text}");
}

#[test]
fn bare_headings_may_count_past_a_hundred() {
    let run = small_run(4, &[(2, 1), (2, 2), (2, 3)], 113);
    let print = |(number, board)| format!("{number}\n{}", picture(board, ("0", "1", "")));
    let text: String = run.iter().enumerate().map(print).collect();
    assert_eq!(read_run(&text, &run), Ok(run));
}

#[test]
fn the_hundredth_heading_is_no_row_of_three_digits() {
    let run = small_run(3, &[(2, 1), (2, 2), (2, 3)], 103);
    let print =
        |(number, board)| format!("Generation {number}\n+---+\n{}", picture(board, ("0", "1", "")));
    let text: String = run.iter().enumerate().map(print).collect();
    assert_eq!(read_run(&text, &run), Ok(run));
}

#[test]
fn a_listing_may_be_quoted_with_the_output() {
    let run = corner_glider();
    let start = lines(&run[0], PLAIN, |_, row| format!("    \"{row}\","));
    let text =
        format!("import sys\nstart = [\n{start}]\ndef step(board):\n{}", headed(&run, PLAIN));
    assert_reads_due(&text.lines().map(|it| format!("> {it}\n")).collect::<String>(), &run, 0);
}

#[test]
fn headings_with_no_words_are_known_by_counting_up() {
    let run = [blinker(), blinker()].concat();
    for heading in ["[{}]", "*** {} ***", "--> {} <--", "({})"] {
        for (style, first) in [(DIGITS, 0), ((" ", "1", ""), 0), ((" ", "1", " "), 1)] {
            let print = |(board, number): (&Board, usize)| {
                format!("{}\n{}", heading.replace("{}", &number.to_string()), picture(board, style))
            };
            let text = "1\n".to_owned() + &run.iter().zip(first..).map(print).collect::<String>();
            let found = read_due(&text, &run, 0).boards.unwrap();
            assert!(found.iter().map(|it| &it.board).eq(&run), "{text}");
            assert!(found.iter().map(|it| it.label).eq((first..).take(6).map(Some)), "{text}");
        }
    }
}

#[test]
fn a_bare_heading_of_three_digits_is_no_row_of_three() {
    let run = small_run(3, &[(2, 1), (2, 2), (2, 3)], 120);
    let print = |(number, board)| format!("{number}\n{}", picture(board, ("0", "1", "")));
    assert_reads_due(&run.iter().enumerate().map(print).collect::<String>(), &run, 0);

    // An assigned empty cell lets ages be read, but these numbers are none.
    let print = |(board, number)| format!("{number}\n{}", picture(board, (".", "0", "")));
    let text: String = run.iter().zip(1..).map(print).collect();
    let mut hints = Hints::of_start(&run[0]);
    hints.assigned.dead = Some(".".to_owned());
    assert_eq!(boards(read_output(text.as_bytes(), &hints)), Ok(run));
}

#[test]
fn a_frame_may_be_drawn_with_organisms_and_blanks_between_them() {
    let run = corner_glider();
    let lid = "# # # # # # #\n";
    for style in [("_", "#", " "), ("-", "#", " "), (" ", "#", " ")] {
        let print = |(number, board)| {
            format!(
                "Gen {number}\n{lid}{}{lid}",
                lines(board, style, |_, row| format!("# {row} #"))
            )
        };
        assert_reads_due(&run.iter().enumerate().map(print).collect::<String>(), &run, 0);
    }
}

#[test]
fn cells_may_be_padded_with_a_zero() {
    let run = small_run(3, &[(1, 1), (1, 2), (2, 2), (2, 3), (3, 2)], 3);
    let print = |board| lines(board, ("00", "01", " "), |at, row| format!("{at:02}: {row}")) + "\n";
    assert_reads_due(&run.iter().map(print).collect::<String>(), &run, 0);
}
