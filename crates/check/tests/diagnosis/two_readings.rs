//! Right outputs that have two readings, and no start to settle which.

use lifeteach_assignment::{Case, Printed};
use lifeteach_check::{Symbols, Verdict, check};
use lifeteach_reader::Remark;
use lifeteach_reference::{Board, Border, Rule, Size};

fn verdict(output: &str, start: Board, printed: Printed) -> Verdict {
    let case = Case { printed, ..Case::new("Small", start, Rule::CONWAY, Border::Dead, 2) };
    check(output.as_bytes(), &case, &Symbols::default()).verdict
}

#[test]
fn empty_boards_are_right_beside_rules_frames_and_bare_numbers() {
    let layouts: [(&str, &str, &str); 6] = [
        (" Generation           {}\n", "00000\n", "\n"),
        ("第{}代：\n", "0 0 0 0 0\n", "\n"),
        ("{}\n", "00000\n", "\n"),
        ("#######\n", "#     #\n", "#######\n"),
        ("Generation {}\n--------\n", "-----\n", "\n"),
        ("Generation {}\n=====\n", "_____\n", "=====\n"),
    ];
    for (above, row, below) in layouts {
        let output = |rows: usize, first: usize| -> String {
            let heading = |number: usize| above.replace("{}", &number.to_string());
            (first..3).map(|number| heading(number) + &row.repeat(rows) + below).collect()
        };
        let empty = || Board::empty(Size::new(4, 5));
        for (printed, first) in [(Printed::All, 0), (Printed::AfterStart, 1)] {
            assert_eq!(
                verdict(&output(4, first), empty(), printed.clone()),
                Verdict::Correct,
                "{row}"
            );
            assert_ne!(verdict(&output(2, first), empty(), printed), Verdict::Correct, "{row}");
        }
    }
}

#[test]
fn boards_with_organisms_are_not_read_again_as_empty() {
    let dying = || Board::from_picture("X.... ..... ..... ....X");
    for row in ["XXXXX\n", "11111\n", "#####\n", "--*--\n", "  *  \n", "..X..\n", "00100\n"] {
        let output = format!("Generation 2\n{}\n\n\n\n\n", row.repeat(4));
        assert_ne!(verdict(&output, dying(), Printed::Last), Verdict::Correct, "{row}");
    }
}

#[test]
fn wrong_boards_are_not_given_up_for_an_empty_lattice_beside_them() {
    let dying = || Board::from_picture("X.... ..... ..... ....X");
    let ruled: String = dying().rows().map(|row| format!("{row}\n-----\n")).collect();
    let zeros = "00000\n".repeat(4);
    for output in [ruled, format!("Empty grid:\n{zeros}Generation 2\n{}", dying())] {
        assert_ne!(verdict(&output, dying(), Printed::Last), Verdict::Correct, "{output}");
    }
}

#[test]
fn a_rule_like_an_empty_row_may_stand_at_either_end_of_a_board() {
    let blinker = || Board::from_picture("..... .XXX. ..... .....");
    let board = "-----\n-XXX-\n-----\n-----\n";
    for output in [format!("Last\n-----\n{board}"), format!("Last\n{board}-----\n")] {
        assert_eq!(verdict(&output, blinker(), Printed::Last), Verdict::Correct, "{output}");
    }
    let two_boards = format!("--X--\n--X--\n--X--\n-----\n-----\n{board}-----\n");
    assert_eq!(verdict(&two_boards, blinker(), Printed::AfterStart), Verdict::Correct);
}

#[test]
fn a_last_board_of_blanks_is_right_on_either_side_of_its_frame() {
    let case = Case { printed: Printed::Last, generations: 4, ..crate::mp3() };
    let (_, last) = case.expected().last().unwrap();
    let framed = |left: &str, cell: &str, right: &str| -> String {
        let symbol = |it| if it == 'X' { cell.to_owned() } else { cell.replace('X', " ") };
        last.rows()
            .map(|row| format!("{left}{}{right}\n", row.chars().map(symbol).collect::<String>()))
            .collect()
    };
    for text in [framed("| ", "X ", " |"), framed("|  ", " X", "|"), framed("|", "X ", " |")] {
        let findings = lifeteach_check::check(text.as_bytes(), &case, &Default::default());
        assert!(findings.has_right_boards(), "{text}");
    }
}

#[test]
fn a_colony_that_has_died_is_right_beside_totals_numbers_and_sums() {
    let dying = || Board::from_picture("X.... ..... ..... ....X");
    let zeros = "0 0 0 0 0\n".repeat(4);
    let outputs = [
        "           0\n".repeat(4),
        "|     |  0\n".repeat(4),
        " 1\n 2\n 3\n 4\n".to_owned(),
        "\n\n\n\n".to_owned(),
        " \n \n \n \n\n----------\nAlive: 0\n".to_owned(),
        "░░░░░░░░░░\n".repeat(8),
        format!("{}\n{zeros}", "- - - - -\n".repeat(4)),
        format!("{}\n{zeros}", "|..........|\n".repeat(4)),
    ];
    for output in outputs.map(|it| format!("Generation 2\n{it}")) {
        assert_eq!(verdict(&output, dying(), Printed::Last), Verdict::Correct, "{output}");
        let block = Board::from_picture("..... .XX.. .XX.. .....");
        assert_ne!(verdict(&output, block, Printed::Last), Verdict::Correct, "{output}");
    }
}

#[test]
fn a_few_organisms_among_stripped_blanks_are_right_at_any_pitch() {
    let blinker = || Board::from_picture("..... ...X. ...X. ...X. .....");
    let block = || Board::from_picture("..... ..... ..... ..XX. ..XX.");
    let outputs = [
        (blinker(), "\n      O\n      O\n      O\n\n--------------------\n"),
        (blinker(), "           0\n      #    1\n      #    1\n      #    1\n           0\n"),
        (block(), "\n\n\n    X X\n    X X\n"),
    ];
    for (start, rows) in outputs {
        let output = format!("Generation 2\n{rows}");
        assert_eq!(verdict(&output, start, Printed::Last), Verdict::Correct, "{output}");
    }
}

#[test]
fn boards_that_are_all_x_say_how_they_were_taken() {
    let start = Board::from_picture("X.... ..... ..... ....X");
    let case =
        Case { printed: Printed::Last, ..Case::new("Small", start, Rule::CONWAY, Border::Dead, 2) };
    let findings = check("XXXXX\n".repeat(4).as_bytes(), &case, &Symbols::default());
    let taken = Remark::OneSymbol { symbol: "X".to_owned() };
    assert_eq!((findings.verdict, findings.remarks), (Verdict::Incorrect, vec![taken]));
}

#[test]
fn an_empty_board_of_wide_blanks_says_that_its_edges_are_uncertain() {
    let start = Board::from_picture("X.... ..... ..... ....X");
    let case =
        Case { printed: Printed::Last, ..Case::new("Small", start, Rule::CONWAY, Border::Dead, 2) };
    let output: String = (1..=4).map(|row| format!("{row:3}{:18}\n", "")).collect();
    let findings = check(output.as_bytes(), &case, &Symbols::default());
    assert!(findings.remarks.iter().any(|it| matches!(it, Remark::Margin { .. })), "{output}");
}
