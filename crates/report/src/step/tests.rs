//! The view is true to the interpreter, whatever the program.

mod every_slip;
mod wording;

use std::borrow::Cow;

use lifeteach_model::slips;
use lifeteach_reference::{Board, Rule};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use super::backing::Backing;
use super::*;

const ROOM: Size = Size::new(99, 99);

fn case() -> impl Strategy<Value = Case> {
    let border = select(&[Border::Infertile, Border::Dead, Border::Wrap]);
    (1..6usize, 1..6usize, any::<[bool; 25]>(), border).prop_map(|(rows, cols, alive, border)| {
        let alive = |cell: Cell| alive[(cell.row - 1) * 5 + cell.col - 1];
        Case::new("", Board::from_fn(Size::new(rows, cols), alive), Rule::CONWAY, border, 3)
    })
}

/// Every program with one slip that suits the case.
fn recipes(case: &Case) -> impl Iterator<Item = Recipe> + use<> {
    let right = Recipe::right(case.rule, case.border);
    slips(case.border).filter_map(move |slip| right.with(Cow::Borrowed(slip)))
}

/// The recipe's program beside the right one, where it decides the first cell that it gets wrong.
fn beside(case: &Case, recipe: &Recipe) -> Stepper {
    let run = Run::of_replay(&Replay::new(recipe.program(), case.start.clone()), case.generations);
    let mut cursor = Cursor::beside_run(right_run(case, recipe.scan, case.generations), run);
    cursor.go_to_difference(Direction::Forward);
    Stepper::of(
        case,
        cursor,
        Some(Owner { backing: Backing::Replay, cause: None, is_example: false, last_shown: 3 }),
    )
}

fn shows_organism(panel: &Panel, [row, col]: [usize; 2]) -> bool {
    use Mark::*;
    matches!(panel.marks[row - 1][col - 1], Alive | Extra | BornEarly | Leftover)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 96,
        rng_seed: RngSeed::Fixed(1970),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_step_forward_and_back_shows_the_same(
        case in case(),
        slip in any::<Index>(),
        position in [0..3usize, 0..200, 0..2],
    ) {
        use Action::*;
        let slip = slip.index(slips(case.border).count());
        let recipe = recipes(&case).nth(slip).unwrap_or(Recipe::right(case.rule, case.border));
        let mut stepper = beside(&case, &recipe);
        stepper.act(Position(position));
        let before = stepper.view(ROOM);
        for (forward, back) in [(NextAddend, PreviousAddend), (NextCell, PreviousCell), (NextGeneration, PreviousGeneration), (SwitchCounting, SwitchCounting)] {
            let mut stepper = stepper.clone();
            prop_assert!(stepper.act(forward) && stepper.act(back));
            prop_assert_eq!(&stepper.view(ROOM), &before);
        }
    }

    #[test]
    fn scattering_ends_with_each_cell_s_sum(case in case()) {
        let mut stepper = Stepper::new(&case);
        stepper.act(Action::Position([1, 0, 1]));
        let mut counts = vec![vec![0; case.size().cols]; case.size().rows];
        while let Some(shown) = &stepper.view(ROOM).sides[0].counts {
            let side = stepper.view(ROOM).sides.remove(0);
            if let Some([row, col]) = side.lit.last().and_then(|lit| lit.cell) {
                counts[row - 1][col - 1] += 1;
            }
            prop_assert_eq!(shown, &counts);
            stepper.act(Action::NextAddend);
        }
        let right = right_run(&case, Scan::default(), 1);
        let sums = case.size().cells().map(|cell| right.record(cell, 1).unwrap().sum);
        prop_assert_eq!(counts.concat(), sums.collect::<Vec<_>>());
    }

    #[test]
    fn a_window_holds_the_cell_and_its_neighbors(all in 1..60usize, room in 3..20usize, row in 1..60usize) {
        let row = row.min(all);
        let window = Window::around(Some(Cell::new(row, 1)), Size::new(all, 1), Size::new(room, 1));
        prop_assert_eq!(window.row_numbers().count(), room.min(all));
        prop_assert!(window.rows[0] <= (row - 1).max(1) && window.rows[1] >= (row + 1).min(all));
        prop_assert!(window.rows[1] <= all);
    }
}

#[test]
fn actions_are_read_from_json() {
    let action = |json| serde_json::from_str::<Action>(json).unwrap();
    assert_eq!(action(r#""next-cell""#), Action::NextCell);
    assert_eq!(action(r#"{"cell": [4, 3]}"#), Action::Cell([4, 3]));
    assert_eq!(action(r#"{"position": [1, 40, 0]}"#), Action::Position([1, 40, 0]));
}
