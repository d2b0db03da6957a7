//! Every style is a right program, and every slip in it can be run.

use std::borrow::Cow;

use lifeteach_model::{Language, Machine, Recipe, Replay, Scan, Stop, Style, rare_slips, slips};
use lifeteach_reference::{Board, Border, Rule, Size, generations};

const BORDERS: [Border; 3] = [Border::Infertile, Border::Dead, Border::Wrap];

fn soup(size: Size, border: Border) -> Board {
    Board::from_fn(size, |cell| {
        (cell.row * cell.row * 7 + cell.col * cell.row * 3 + cell.col * 5) % 11 < 5
            && !border.forbids(size, cell)
    })
}

#[test]
fn any_two_styles_in_any_order_print_what_the_reference_does() {
    for rule in [Rule::CONWAY, Rule::new(&[3, 6], &[2, 3])] {
        for border in BORDERS {
            let start = soup(Size::new(7, 9), border);
            let expected: Vec<Board> = generations(&start, rule, border).take(5).collect();
            let styles = || Style::all().iter().chain(Style::rare());
            let singles = styles().filter_map(|style| Recipe::right(rule, border).in_style(style));
            let pairs =
                singles.flat_map(|one| styles().filter_map(move |other| one.in_style(other)));
            for (mut recipe, scan) in pairs.zip(Scan::all().cycle()) {
                recipe.scan = scan;
                recipe.language = Some(Language::Python);
                let replay = Replay::new(recipe.program(), start.clone());
                assert_eq!(replay.pictures().take(5).collect::<Vec<_>>(), expected, "{recipe:#?}");
            }
        }
    }
}

#[test]
fn every_slip_goes_on_printing_on_a_board_of_any_size() {
    for (border, size) in
        BORDERS.into_iter().zip([Size::new(6, 4), Size::new(1, 1), Size::new(2, 5)])
    {
        let right = Recipe::right(Rule::CONWAY, border);
        let all = slips(border).chain(rare_slips(border));
        for recipe in all.filter_map(|slip| right.with(Cow::Borrowed(slip))) {
            let (program, mut machine) = (recipe.program(), Machine::new(&soup(size, border)));
            assert_ne!(program, recipe.without(0).program(), "{recipe:#?}");
            machine.allowance = 100_000;
            for _ in 0..3 {
                assert_eq!(machine.run_to_print(&program), Stop::Printed, "{recipe:#?}");
            }
        }
    }
}

#[test]
fn the_pseudocode_is_the_text_of_the_styles() {
    let program = Recipe::right(Rule::CONWAY, Border::Infertile).program();
    let text = |line: &lifeteach_model::Line| {
        format!(
            "{}{}",
            "  ".repeat(line.depth.into()),
            program.in_numbers(line.statement, Size::new(15, 12))
        )
    };
    assert_eq!(
        program.lines().iter().map(text).collect::<Vec<_>>(),
        [
            "set the start cells on board",
            "repeat:",
            "  print board",
            "  for i = 2 to 14:",
            "    for j = 2 to 11:",
            "      sum = 0",
            "      add neighbors of board[i,j]",
            "      new[i,j] = laws(board[i,j], sum)",
            "  copy new to board",
        ]
    );
}

#[test]
fn passing_over_empty_cells_changes_nothing() {
    let cells = [(2, 3), (3, 4), (4, 2), (4, 3), (4, 4)];
    let start = Board::from_fn(Size::new(9, 11), |cell| cells.contains(&(cell.row, cell.col)));
    for border in BORDERS {
        let right = Recipe::right(Rule::CONWAY, border);
        let recipes = slips(border).filter_map(|slip| right.with(Cow::Borrowed(slip)));
        for (recipe, scan) in recipes.zip(Scan::all().cycle()) {
            let program = recipe.in_order(scan).program();
            let (mut passing, mut stepping) = (Machine::new(&start), Machine::new(&start));
            for _ in 0..3 {
                passing.run_to_print(&program);
                while stepping.run_line(&program) != Stop::Printed {}
                assert_eq!(passing.memory, stepping.memory, "{recipe:#?}");
            }
        }
    }
}
