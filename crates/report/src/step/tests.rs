//! The view is true to the engine, whatever the method.

mod wording;

use lifeteach_reference::{Board, Border, Cell, Rule};
use lifeteach_trace::{Beyond, Counter, Entry, Handover, Offset, Restart, Scan, Stale};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::*;

const ROOM: Size = Size::new(99, 99);

fn case() -> impl Strategy<Value = Case> {
    let border = select(&[Border::Infertile, Border::Dead, Border::Wrap]);
    (1..6usize, 1..6usize, any::<[bool; 25]>(), border).prop_map(|(rows, cols, alive, border)| {
        let alive = |cell: Cell| alive[(cell.row - 1) * 5 + cell.col - 1];
        Case::new("", Board::from_fn(Size::new(rows, cols), alive), Rule::CONWAY, border, 3)
    })
}

fn handover() -> impl Strategy<Value = Handover> {
    use Handover::*;
    use Stale::*;
    let stale = select(&[
        OnlyOrganismsWritten,
        StaysEmptyUnwritten,
        SurvivalUnwritten,
        OnlyChangesWritten,
        OwnState,
    ]);
    prop_oneof![
        2 => select(&[Copied, InPlace, InPlaceLater, LineByLine, NeverCopied, AlwaysFromStart, Wiped, Transposed]),
        1 => (stale, any::<bool>()).prop_map(|(stale, swapped)| StaleWork { stale, swapped }),
    ]
}

prop_compose! {
    fn method()(
        handover in handover(),
        scan in select(Scan::all().collect::<Vec<_>>()),
        counter in select(&[Counter::EachCell, Counter::EachCell, Counter::EachLine, Counter::EachGeneration, Counter::Once]),
        restart in select(&[Restart::Never, Restart::Never, Restart::BeforePrinting, Restart::AfterPrinting]),
        (offset, times) in (select(&Offset::BLOCK), 0..3u8),
        (entry, lives) in (select(Entry::all().collect::<Vec<_>>()), any::<bool>()),
        (side, skipped) in (0..4usize, 0..3u8),
        beyond in select(&[Beyond::Nothing, Beyond::Wraps, Beyond::Repeats, Beyond::Blind]),
        (keeps_skipped, stale_picture) in any::<(bool, bool)>(),
    ) -> Method {
        let mut method = Method::right(Rule::CONWAY, Border::Dead);
        (method.handover, method.scan, method.counter, method.restart) = (handover, scan, counter, restart);
        method.addends = method.addends.with(offset, times);
        method.table = method.table.with(entry, lives);
        (method.edges.sides[side].skipped, method.edges.sides[side].beyond) = (skipped, beyond);
        (method.edges.keeps_skipped, method.stale_picture) = (keeps_skipped, stale_picture);
        method
    }
}

fn shows_organism(panel: &Panel, [row, col]: [usize; 2]) -> bool {
    use Mark::*;
    matches!(panel.marks[row - 1][col - 1], Alive | Extra | BornEarly | Leftover)
}

fn board_of(panel: &Panel, size: Size) -> Board {
    Board::from_fn(size, |cell| shows_organism(panel, pair(cell)))
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 96,
        rng_seed: RngSeed::Fixed(1970),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn each_step_shows_what_the_engine_does(case in case(), method in method(), generation in 1..4usize) {
        let runs = [right_method(&case), method].map(|method| run(&case, method));
        let mut stepper = Stepper::with_method(&case, method);
        stepper.act(Action::Position([generation, 0, 0]));
        let mut views = Vec::new();
        for _ in 0..=stepper.view(ROOM).last_step {
            views.push(stepper.view(ROOM));
            stepper.act(Action::NextAddend);
        }
        let (whole, steps) = views.split_last().unwrap();
        for (index, run) in runs.iter().enumerate() {
            for view in steps {
                let (side, [row, col]) = (&view.sides[index], view.cell.unwrap());
                let record = run.record(Cell { row, col }, generation).unwrap();
                prop_assert!(side.code.iter().any(|line| line.current));
                prop_assert!(!view.narration.contains("because :"), "{}", view.narration);
prop_assert!(side.code.iter().all(|line| line.text.len() <= 38), "{:?}", side.code);
let added: usize = side.lit.iter().map(|lit| lit.value).sum();
                prop_assert!(side.sum.is_none_or(|sum| sum == record.carried + added));
                prop_assert!(side.law.is_none() || side.sum.is_none_or(|sum| sum == record.sum));
                for lit in side.lit.iter().filter(|lit| lit.current) {
                    let seen = lit.cell.is_some_and(|cell| shows_organism(&side.reading, cell));
                    prop_assert_eq!(usize::from(seen), lit.value);
                }
            }
            let printed = run.printed(generation).unwrap();
            prop_assert_eq!(&board_of(&whole.sides[index].writing, run.size()), &printed);
            let method = run.method();
            let prints_its_results = !method.stale_picture
                && method.restart != Restart::BeforePrinting
                && !matches!(method.handover, Handover::NeverCopied | Handover::Wiped);
            let results = board_of(&steps.last().unwrap().sides[index].writing, run.size());
            prop_assert!(!prints_its_results || results == printed);
        }
    }

    #[test]
    fn a_step_forward_and_back_shows_the_same(
        case in case(),
        method in method(),
        position in [0..3usize, 0..200, 0..2],
    ) {
        use Action::*;
        let mut stepper = Stepper::with_method(&case, method);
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
        let right = run(&case, right_method(&case));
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
