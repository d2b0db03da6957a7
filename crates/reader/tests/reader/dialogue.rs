//! Outputs of programs that talk to their user: prompts, counts and closing words beside the boards.

use lifeteach_reference::Board;

use crate::support::{
    BLANKS, DIGITS, PLAIN, STYLES, Style, assert_reads_due, assert_right_in_any_style, blinker,
    boards, corner_glider, headed, lines, picture, read_due, read_run, run, small_run, with_line,
};

const PROMPTS: [&str; 5] = [
    "Press Enter to continue...",
    "Continue? (y/n): ",
    "Number of generations (1-100): ",
    "a)nimate, t)ick, q)uit? ",
    "Press any key to continue . . . ",
];

#[test]
fn a_prompt_runs_into_the_first_row_of_each_board() {
    let run = corner_glider();
    let printers: [fn(&Board) -> String; 5] = [
        |board| picture(board, PLAIN),
        |board| picture(board, DIGITS),
        |board| picture(board, ("-", "X", "")),
        |board| lines(board, (" ", "X", "|"), |_, row| format!("|{row}|")),
        |board| lines(board, DIGITS, |index, row| format!("{index} {row}")),
    ];
    for (prompt, print) in PROMPTS.into_iter().flat_map(|it| printers.map(|print| (it, print))) {
        for first in [0, 1, 3] {
            let shown = run[first..].iter().map(|board| prompt.to_owned() + &print(board));
            assert_reads_due(&(shown.collect::<String>() + prompt), &run, first);
        }
    }
}

#[test]
fn a_prompt_hides_no_cell_too_many_or_too_few() {
    let run = corner_glider();
    for prompt in PROMPTS {
        let text: String = run.iter().map(|it| prompt.to_owned() + &picture(it, PLAIN)).collect();
        for row in ["......", "....", ".....X"] {
            let text = with_line(&text, 6, |_| format!("{prompt}{row}\n"));
            assert_ne!(boards(read_due(&text, &run, 0)), Ok(run.clone()), "{text}");
        }
    }
}

#[test]
fn a_cell_after_a_prompt_keeps_its_place_in_the_file() {
    let run = corner_glider();
    let reading = read_due(&format!("Go on? {}", picture(&run[3], PLAIN)), &run, 3);
    let place = reading.boards.unwrap()[0].place(lifeteach_reference::Cell::new(1, 2));
    assert_eq!((place.line, place.column), (1, 9));
}

#[test]
fn prompts_run_into_a_board_on_one_line() {
    let run = blinker();
    let list = lines(&run[2], ("0", "1", ", "), |_, row| format!("[{row}],")).replace('\n', " ");
    let list = list.trim_end_matches([',', ' ']);
    assert_reads_due(&format!("Enter rows: Enter columns: How many steps? [{list}]\n"), &run, 2);
}

#[test]
fn a_size_or_a_time_beside_digits_is_no_row() {
    let run = small_run(10, &[(5, 4), (5, 5), (5, 6)], 2);
    for size in ["10 10", "10x10", "10, 10"] {
        assert_reads_due(&format!("{size}\n{}", picture(&run[1], DIGITS)), &run, 1);
    }
    let run = small_run(6, &[(3, 2), (3, 3), (3, 4)], 2);
    assert_reads_due(&(headed(&run, ("0", "1", "")) + "Time: 0.001000 s\n"), &run, 0);
}

#[test]
fn a_last_board_on_which_the_colony_has_died_out() {
    let run = small_run(5, &[(2, 2), (3, 3), (4, 4)], 3);
    let styles: [Style; 5] = [
        ("0.", "1.", " "),
        ("false", "true", ", "),
        ("False", "True", " "),
        ("dead", "alive", " "),
        (" ", "*", ", "),
    ];
    for style in styles {
        assert_reads_due(&lines(&run[2], style, |_, row| format!("[{row}]")), &run, 2);
    }
}

#[test]
fn the_scraps_of_a_later_glider_are_not_taken_for_the_start() {
    let run = small_run(10, &[(2, 3), (3, 4), (4, 2), (4, 3), (4, 4)], 5);
    let print = |board| {
        let rows = lines(board, ("0", "1", ", "), |_, row| format!("[{row}]"));
        format!("[{}]\nPress Enter to continue...", rows.trim_end())
    };
    assert_reads_due(&run[1..].iter().map(print).collect::<String>(), &run, 1);
}

#[test]
fn a_small_last_board_is_not_shrunk_to_look_like_the_start() {
    let block = Board::from_picture(".... .XX. .XX. ....");
    let blinker = Board::from_picture("... XXX ...");
    for (start, last) in [
        (&block, ".... .... .... ...."),
        (&block, ".XX. XXXX XXXX .XX."),
        (&blinker, "XX. XX. XX."),
        (&blinker, "XXX .X. XXX"),
    ] {
        let run = [start.clone(), Board::from_picture(last)];
        assert_reads_due(&format!("Generation 1\n{}\n", picture(&run[1], (".", "#", ""))), &run, 1);
    }
}

#[test]
fn the_last_row_of_blanks_runs_into_the_prompt_of_the_shell() {
    let run = blinker();
    for prompt in ["amy@lab:~$ ", "lab:life amy% ", "C:\\Users\\amy>"] {
        let text = run.iter().map(|board| picture(board, BLANKS)).collect::<Vec<_>>().join("\n");
        assert_reads_due(&format!("{}{prompt}", text.strip_suffix('\n').unwrap()), &run, 0);
    }
}

#[test]
fn numbered_prompts_on_one_line_head_no_boards() {
    for prompt in ["Cell [{}]: ", "Enter cell {}: ", "Organism {}? "] {
        for (style, count) in STYLES.into_iter().flat_map(|it| [(it, 2), (it, 5), (it, 10)]) {
            let prompts: String =
                (0..count).map(|at| prompt.replace("{}", &at.to_string())).collect();
            let text = format!("{prompts}\n{}", headed(&run(), style));
            assert!(read_run(&text, &run()) == Ok(run()), "{text}");
        }
    }
}

#[test]
fn a_prompt_with_no_word_runs_into_the_first_row() {
    let run = corner_glider();
    for prompt in ["> ", ">>> ", "? ", "> > "] {
        for style in [PLAIN, DIGITS, (".", "*", " "), (" ", "*", " ")] {
            let menu = |board| format!("n) next\nq) quit\n{prompt}{}", picture(board, style));
            assert_reads_due(&run.iter().map(menu).collect::<String>(), &run, 0);
        }
    }
}

#[test]
fn a_prompt_with_no_word_is_no_row() {
    let run = [".XX .X. ...", "XXX XXX XXX"].map(Board::from_picture);
    assert_reads_due("Game of Life\n>>> XXX\nXXX\nXXX\n", &run, 1);
}

#[test]
fn questions_alone_are_no_board() {
    let text = format!("Life\n\n\n{}File? ", "File? Unable to open that file.\n".repeat(6));
    assert!(read_due(&text, &blinker(), 0).boards.is_err());
}

#[test]
fn a_first_board_that_is_broken_into_uneven_lines_is_not_passed_over() {
    let (run, broken) = (blinker(), "....\n.\n...\n..\n.X\nXX.\n.\n....\n\n");
    let later =
        |first: usize| run[first..].iter().map(|it| picture(it, PLAIN) + "\n").collect::<String>();
    let refusal = read_due(&format!("{broken}{}", later(1)), &run, 0).boards.unwrap_err();
    assert_eq!(refusal.line(), Some(1), "{refusal:?}");
    // Above a whole run, such lines are a banner or what was typed.
    assert_reads_due(&format!("{broken}{}", later(0)), &run, 0);
}

#[test]
fn a_prompt_that_is_repeated_along_a_line_holds_no_symbols() {
    let (run, prompts) = (corner_glider(), "Enter row and column (-1 -1 to stop): ".repeat(6));
    let text = format!("{prompts}Generation 3\n{}", picture(&run[3], ("-", "X", "")));
    assert_reads_due(&text, &run, 3);
}

#[test]
fn the_populations_after_boards_of_digits_are_no_rows() {
    let table: String =
        (0..13).map(|number| format!("{number:5} {:10}\n", 10 - number / 11)).collect();
    for summary in [
        format!("Generation  Population\n{table}"),
        format!("Population history: {:?}\n", [10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 8, 8]),
    ] {
        assert_reads_due(&(headed(&run(), DIGITS) + &summary), &run(), 0);
    }
}

#[test]
fn a_prompt_before_the_tag_of_a_row() {
    assert_right_in_any_style(|number, board, style| {
        let prompt = if number > 0 { "Press Enter to continue..." } else { "" };
        prompt.to_owned() + &lines(board, style, |at, row| format!("Row {at:2}: {row}"))
    });
}
