//! Boards that are no part of the run: the start as it is set up, an echo of it, and a closing result.

use lifeteach_reader::{Hints, Remark, read_output};
use lifeteach_reference::{Board, Size};

use crate::support::{
    DIGITS, PLAIN, STYLES, assert_reads_due, blinker, boards, corner_glider, headed, lines,
    picture, read_due, read_run, run, small_run,
};

/// The boards of `run` from `first` on, each printed by `print` with its number.
fn printed(run: &[Board], first: usize, print: impl Fn(usize, String) -> String) -> String {
    (first..run.len()).map(|number| print(number, picture(&run[number], PLAIN))).collect()
}

#[test]
fn the_input_is_no_generation() {
    for (run, style) in STYLES.into_iter().flat_map(|it| [(blinker(), it), (corner_glider(), it)]) {
        for (typed, first) in [(style, 0), (DIGITS, 0), (style, 1), (DIGITS, run.len() - 1)] {
            let shown = (first..run.len())
                .map(|number| format!("Generation {number}\n{}", picture(&run[number], style)));
            let text = format!("Enter the board:\n{}", picture(&run[0], typed));
            let text = text + &shown.collect::<String>();
            assert_reads_due(&text, &run, first);
        }
    }
}

#[test]
fn the_input_does_not_stand_in_for_a_last_board_that_is_wrong() {
    let run = blinker();
    let empty = Board::empty(Size::new(5, 5));
    let short = picture(&run[2], PLAIN).replacen(".....\n", "", 1);
    for last in [picture(&empty, PLAIN), picture(&empty, ("0", "1", "")), short] {
        for heading in ["Generation 2:\n", "Result\n"] {
            let text = format!("Input:\n{}{heading}{last}", picture(&run[0], DIGITS));
            assert_ne!(boards(read_due(&text, &run, 2)), Ok(run[2..].to_vec()), "{text}");
        }
    }
}

#[test]
fn a_board_after_a_prompt_is_no_input_unless_it_is_one_too_many() {
    let block = small_run(4, &[(2, 2), (2, 3), (3, 2), (3, 3)], 4);
    for first in [0, 1, 3] {
        let shown = block[first..].iter().map(|board| picture(board, PLAIN) + "\n");
        assert_reads_due(
            &format!("Enter the board:\n{}", shown.collect::<String>()),
            &block,
            first,
        );
    }
    let run = corner_glider();
    let twice = format!("Enter a number:\n{}{}", picture(&run[0], PLAIN), headed(&run, PLAIN));
    assert_eq!(boards(read_due(&twice, &run, 0)).map(|boards| boards.len()), Ok(5));
}

#[test]
fn a_final_board_is_counted_once_if_it_repeats_the_last() {
    let run = corner_glider();
    let with = |heading: &str, board| {
        read_due(&format!("{}{heading}\n{}", headed(&run, PLAIN), picture(board, PLAIN)), &run, 0)
    };
    let reading = with("Final board:", &run[3]);
    assert!(reading.remarks.contains(&Remark::Result { line: 26 }));
    assert_eq!(boards(reading), Ok(run.clone()));
    for other in [with("Final board:", &run[2]), with("Generation 4", &run[3])] {
        assert_eq!(boards(other).map(|boards| boards.len()), Ok(5));
    }
}

#[test]
fn the_start_under_a_heading_of_its_own_is_an_echo_where_the_run_is_numbered_apart() {
    let run = corner_glider();
    for heading in [
        "Initial board:",
        "Starting grid",
        "Your board:",
        "Original generation",
        "Anfangszustand:",
        "初始状态：",
        "Initial:\nboard =\n",
    ] {
        let with_echo = |first: usize| {
            let shown = (first..run.len())
                .map(|number| format!("Generation {number}\n{}", picture(&run[number], PLAIN)));
            format!("{heading}\n{}{}", picture(&run[0], PLAIN), shown.collect::<String>())
        };
        for first in [0, 1, 3] {
            assert_reads_due(&with_echo(first), &run, first);
        }
        // Here it is generation 0.
        assert_reads_due(&with_echo(1), &run, 0);
    }
}

#[test]
fn the_start_is_no_echo_where_the_steps_below_it_are_counted_from_0() {
    let block = small_run(4, &[(2, 2), (2, 3), (3, 2), (3, 3)], 3);
    for run in [corner_glider(), blinker(), block] {
        for (heading, style) in [("Initial board:", PLAIN), ("Enter the cells:", DIGITS)] {
            let text =
                format!("{heading}\n{}{}", picture(&run[0], style), headed(&run[1..], PLAIN));
            assert_reads_due(&text, &run, 0);
        }
    }
}

#[test]
fn rows_that_are_typed_after_prompts_are_the_input() {
    let run = corner_glider();
    let typed = lines(&run[0], DIGITS, |index, row| format!("Enter row {}: {row}", index + 1));
    assert_reads_due(&(typed.clone() + &headed(&run, DIGITS)), &run, 0);
    assert_reads_due(&format!("{typed}Result:\n{}", picture(&run[3], PLAIN)), &run, 3);
}

#[test]
fn the_last_board_again_is_a_result_under_any_new_heading() {
    let run = corner_glider();
    let last = picture(&run[3], PLAIN);
    for heading in ["After 3 generations:", "Game over!", "Out[3]:", "Final:\n\nans =\n\n"] {
        assert_reads_due(&format!("{}{heading}\n{last}", headed(&run, PLAIN)), &run, 0);
    }
    let with_total = format!("{}Final Generation\n{last}Final count: 5\n", headed(&run, PLAIN));
    assert_reads_due(&with_total, &run, 0);
    for heading in ["After 4 generations:", "Generation 3", ""] {
        let text = format!("{}{heading}\n{last}", headed(&run, PLAIN));
        assert_eq!(boards(read_due(&text, &run, 0)).map(|boards| boards.len()), Ok(5), "{text}");
    }
}

#[test]
fn a_final_board_below_boards_side_by_side_comes_after_them() {
    let run = corner_glider();
    let band = |first: usize| {
        let pairs = run[first].rows().zip(run[first + 1].rows());
        let rows: String = pairs.map(|(left, right)| format!("{left:16}{right}\n")).collect();
        format!("Generation {first}    Generation {}\n{rows}\n", first + 1)
    };
    assert_reads_due(&format!("{}{}Final board:\n{}", band(0), band(2), run[3]), &run, 0);
}

#[test]
fn boards_that_are_shown_while_the_start_is_typed_in_are_not_counted() {
    let run = corner_glider();
    let typed = |cells: usize| {
        let so_far: Vec<_> = run[0].organisms().take(cells).collect();
        picture(&Board::from_fn(run[0].size(), |cell| so_far.contains(&cell)), PLAIN)
    };
    let from = |first: usize, between: &str| -> String {
        run[first..].iter().map(|board| picture(board, PLAIN) + between).collect()
    };
    for first in [0, 1] {
        for last in [0, 4, 5] {
            let previews: String = (0..=last).map(|it| typed(it) + "Enter a cell:\n").collect();
            for between in ["\n", "Press Enter to go on\n"] {
                assert_reads_due(&(previews.clone() + &from(first, between)), &run, first);
            }
        }
    }
    // With no question of its own, an empty board at the top is a board too many.
    for between in ["\n", "Press Enter to go on\n"] {
        let text = typed(0) + between + &from(0, between);
        assert_eq!(boards(read_due(&text, &run, 0)).map(|all| all.len()), Ok(run.len() + 1));
    }
}

#[test]
fn a_start_that_is_shown_to_be_confirmed_in_any_language_is_not_counted() {
    let start = picture(&run()[0], PLAIN);
    let all: String = run().iter().map(|board| picture(board, PLAIN) + "\n").collect();
    assert!(
        read_run(&format!("{start}Digite qualquer tecla para iniciar\n{all}"), &run()) == Ok(run())
    );
    let twice: String = run().iter().map(|it| (picture(it, PLAIN) + "\n").repeat(2)).collect();
    assert_eq!(read_run(&format!("{start}Begin?\n{twice}"), &run()).map(|it| it.len()), Ok(27));
    // With no words between them, the second is a board too many.
    assert_eq!(read_run(&format!("{start}\n{all}"), &run()).map(|it| it.len()), Ok(14));
}

#[test]
fn words_between_numbered_boards_excuse_no_board_too_many() {
    let start = picture(&run()[0], PLAIN);
    let empty = start.replace('X', ".");
    for (first, words) in [(&start, "Computing..."), (&empty, "Population: 0")] {
        let text = format!("Generation 0\n{first}{words}\n{}", headed(&run(), PLAIN));
        assert_eq!(read_run(&text, &run()).map(|it| it.len()), Ok(14), "{text}");
    }
}

#[test]
fn an_example_of_the_input_is_no_board() {
    let run = blinker();
    let example = picture(&corner_glider()[0], PLAIN);
    let text = format!("Enter the grid, for example:\n{example}{}", headed(&run, PLAIN));
    assert_reads_due(&text, &run, 0);
    assert!(read_due(&text, &run, 0).remarks.contains(&Remark::PassedOver { line: 2 }));
    let titled = text.replace("Enter the grid, for example:", "Reading sample.txt");
    assert_eq!(boards(read_due(&titled, &run, 0)).map(|it| it.len()), Ok(run.len() + 1));
}

#[test]
fn a_start_that_is_typed_under_its_size_with_no_prompts_is_an_echo() {
    let run = corner_glider();
    let typed = format!("5 5\n3\n{}", picture(&run[0], PLAIN));
    for first in [0, 1, 3] {
        let printed: String = run[first..].iter().map(|it| picture(it, PLAIN) + "\n").collect();
        assert_reads_due(&format!("{typed}{printed}"), &run, first);
    }
    let titled =
        format!("A board of 5 by 5\n{}\n{}", picture(&run[0], PLAIN), picture(&run[3], PLAIN));
    assert_eq!(boards(read_due(&titled, &run, 3)).map(|it| it.len()), Ok(2));
}

#[test]
fn an_echo_is_known_though_earlier_questions_share_its_line() {
    let (run, asked) = (blinker(), "Rows and columns: How many generations? ");
    for echo in [
        lines(&run[0], PLAIN, |_, row| format!("Row: You typed {row}")),
        lines(&run[0], PLAIN, |index, row| format!("Read row {} : {row}", index + 1)),
        format!("File name? Loaded this colony:\n{}", picture(&run[0], PLAIN)),
    ] {
        assert_reads_due(&format!("{asked}{echo}{}", headed(&run, PLAIN)), &run, 0);
    }
}

#[test]
fn an_echo_is_known_whatever_stands_around_the_boards_of_the_run() {
    let layouts: [fn(usize, String) -> String; 5] = [
        |number, board| format!("Generation {}\n{board}", number + 1),
        |_, board| format!("Current board:\n{board}"),
        |number, board| format!("Generation {number}\n{board}5\n\n"),
        |number, board| format!("Step {number}\n{board}Calculating step {}...\n", number + 1),
        |number, board| format!("{board}End of generation {number}\n"),
    ];
    let run = corner_glider();
    for (print, first) in layouts.into_iter().flat_map(|it| [(it, 0), (it, 1), (it, 3)]) {
        for (top, style) in [("", PLAIN), ("5 5\n3\n", PLAIN), ("", DIGITS)] {
            let echo = format!("{top}Initial board:\n{}\n", picture(&run[0], style));
            let rest = printed(&run, first, print);
            assert_reads_due(&format!("{echo}{rest}Done after 3 generations.\n"), &run, first);
        }
    }
}

#[test]
fn the_start_again_with_no_board_too_many_is_counted() {
    let run = corner_glider();
    let rest = printed(&run[..3], 0, |number, board| format!("Generation {}\n{board}", number + 1));
    let text = format!("Initial board:\n{}{rest}", picture(&run[0], PLAIN));
    assert_eq!(read_run(&text, &run), Ok([&run[..1], &run[..3]].concat()));
}

#[test]
fn a_result_is_known_whichever_side_the_numbers_are_on() {
    let run = corner_glider();
    let last = picture(&run[3], PLAIN);
    let below = printed(&run, 0, |number, board| format!("{board}Generation {number}\n\n"));
    let from_0 = format!("Initial:\n{}{}", picture(&run[0], PLAIN), headed(&run[1..], PLAIN));
    for heading in ["Game over!", "Final board after 3 generations:"] {
        for boards in [&below, &from_0] {
            assert_reads_due(&format!("{boards}{heading}\n{last}"), &run, 0);
        }
    }
    assert_reads_due(&format!("{from_0}After 3 generations:\n{last}"), &run, 0);
}

#[test]
fn a_run_that_stops_when_stable_may_have_an_echo_and_a_result() {
    let block = small_run(4, &[(2, 2), (2, 3), (3, 2), (3, 3)], 2);
    let becomes_block = small_run(4, &[(2, 2), (2, 3), (3, 2)], 3);
    for (run, first) in [(&block, 0), (&block, 1), (&becomes_block, 0), (&becomes_block, 1)] {
        let hints = Hints {
            boards: 10,
            skips_start: first > 0,
            may_stop_early: true,
            ..Hints::of_start(&run[0])
        };
        let echo = format!("You entered:\n{}", picture(&run[0], PLAIN));
        let result = format!("Game over!\n{}", picture(&run[1], PLAIN));
        let own = printed(run, first, |_, board| format!("Board:\n{board}"));
        for text in [format!("{echo}{own}"), format!("{own}{result}"), echo + &own + &result] {
            let found = boards(read_output(text.as_bytes(), &hints));
            assert_eq!(found.as_deref(), Ok(&run[first..]), "{text}");
        }
    }
}

#[test]
fn numbered_boards_of_a_dying_colony_are_not_the_start_being_typed_in() {
    let run = small_run(5, &[(2, 2), (3, 3), (4, 4)], 4);
    let own = printed(&run, 1, |number, board| format!("Generation {number}\n{board}Choice: "));
    assert_reads_due(&format!("{own}Final:\n{}", picture(&run[3], PLAIN)), &run, 1);
}

#[test]
fn boards_that_are_numbered_while_the_start_is_typed_in_are_not_counted() {
    let run = corner_glider();
    let so_far = |cells| Board::with_organisms(run[0].size(), run[0].organisms().take(cells));
    let typed: String =
        (0..=5).map(|it| format!("Step {it}\n{}Enter a cell:\n", so_far(it))).collect();
    assert_reads_due(&(typed + &headed(&run, PLAIN)), &run, 0);
}

#[test]
fn a_pasted_session_may_show_its_input_file_and_a_folder_with_digits() {
    let (run, prompt) =
        (["... XXX ...", ".X. .X. .X."].map(Board::from_picture), "amy@lab:~/cs101$");
    let [start, next] = [0, 1].map(|at| picture(&run[at], ("0", "1", "")));
    let text = format!("{prompt} cat in.txt\n{start}{prompt} ./life < input.txt\n{next}{prompt} ");
    assert_reads_due(&text, &run, 1);
}

#[test]
fn beside_an_echo_the_last_board_of_a_settled_colony_is_no_result() {
    let run = small_run(4, &[(2, 2), (2, 3), (3, 2)], 3);
    let [start, last] = [0, 2].map(|at| picture(&run[at], PLAIN));
    let text = format!("Initial:\n{start}{}Final:\n{last}", headed(&run[..2], PLAIN));
    assert_reads_due(&text, &run, 0);
}

#[test]
fn words_that_follow_every_board_announce_no_result() {
    let run = corner_glider();
    let sums = " 1 2 3 2 1\n".repeat(5);
    for footer in ["None\n".to_owned(), format!("\n\nSums:\n{sums}\nPopulation: 5\n")] {
        let text = format!("Next\n{}{footer}", picture(&run[3], PLAIN)).repeat(2);
        assert_eq!(boards(read_due(&text, &run, 3)).map(|it| it.len()), Ok(2), "{text}");
    }
}
