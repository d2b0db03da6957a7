//! The cursor's steps undo each other, and its jumps find what they look for.

use lifeteach_reference::{Board, Border, Cell, Rule, Size};
use lifeteach_trace::cursor::Direction::{Back, Forward};
use lifeteach_trace::cursor::{Cursor, Grain, Position, Stage};
use lifeteach_trace::{Handover, Method, Offset, Run, Scan};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

/// A right run beside one with another order, border and sum, somewhere or far out of range.
fn cursor() -> impl Strategy<Value = Cursor> {
    let border = || select(&[Border::Infertile, Border::Dead, Border::Wrap]);
    let scan = select(Scan::all().collect::<Vec<_>>());
    let start = (0..6usize, 0..6usize, any::<[bool; 25]>()).prop_map(|(rows, cols, alive)| {
        Board::from_fn(Size::new(rows, cols), |cell| alive[(cell.row - 1) * 5 + cell.col - 1])
    });
    let numbers = [0..5usize, 0..300, 0..2];
    (start, [border(), border()], scan, (select(&Offset::BLOCK), 0..3u8), numbers).prop_map(
        |(start, [border, other_border], scan, (offset, times), numbers)| {
            let mut method = Method::right(Rule::CONWAY, other_border);
            (method.scan, method.handover) = (scan, Handover::InPlace);
            method.addends = method.addends.with(offset, times);
            let right = Run::new(&start, Method::right(Rule::CONWAY, border), 3);
            let mut cursor = Cursor::beside_run(right, Run::new(&start, method, 3));
            cursor.go_to(numbers.into());
            cursor
        },
    )
}

fn grain() -> impl Strategy<Value = Grain> {
    select(&[Grain::Addend, Grain::Cell, Grain::Generation])
}

fn blinker() -> Run {
    Run::new(&Board::from_picture("... XXX ..."), Method::right(Rule::CONWAY, Border::Dead), 2)
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1970),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_step_forward_and_back_is_no_step(
        mut cursor in cursor(),
        walk in prop::collection::vec((grain(), any::<bool>()), 1..30),
    ) {
        for (grain, forward) in walk {
            let (there, back) = if forward { (Forward, Back) } else { (Back, Forward) };
            let before = cursor.position();
            let moved = cursor.step(grain, there);
            prop_assert_eq!(moved, cursor.position() != before);
            let mut undone = cursor.clone();
            prop_assert!(!moved || undone.step(grain, back));
            prop_assert_eq!(undone.position(), before);
        }
    }

    #[test]
    fn the_smallest_steps_visit_each_position_in_turn(mut cursor in cursor()) {
        let first = Position { step: 0, ..cursor.position() };
        cursor.go_to(first);
        let mut linked = cursor.clone();
        for step in 0..=cursor.last_step() {
            prop_assert_eq!(cursor.position(), Position { step, ..first });
            linked.go_to(<[usize; 3]>::from(cursor.position()).into());
            prop_assert_eq!((linked.cell(), linked.stage()), (cursor.cell(), cursor.stage()));
            cursor.step(Grain::Addend, Forward);
        }
        prop_assert_eq!(linked.stage(), Stage::HandOver);
    }

    #[test]
    fn jumps_find_every_difference_both_ways(mut cursor in cursor()) {
        let mut expected = Vec::new();
        for (generation, right) in cursor.run().boards().enumerate() {
            let other = cursor.other_board(generation).unwrap();
            let unlike = right.size().cells().filter(|&cell| right.is_alive(cell) != other.is_alive(cell));
            expected.extend(unlike.map(|cell| (generation, cell)));
        }
        expected.sort_by_key(|&(generation, cell)| (generation, cursor.scan().rank(cell)));
        for (direction, from) in [(Forward, 0), (Back, usize::MAX)] {
            cursor.go_to(Position { generation: from, step: from, ..cursor.position() });
            let mut found = Vec::new();
            while cursor.go_to_difference(direction) {
                found.push((cursor.generation(), cursor.cell().unwrap()));
            }
            prop_assert_eq!(&found, &expected);
            expected.reverse();
        }
    }
}

#[test]
fn births_and_deaths_come_in_order() {
    let mut cursor = Cursor::new(blinker());
    let mut next = || cursor.go_to_change(Forward).then(|| cursor.cell().unwrap().to_string());
    let changes: Vec<String> = std::iter::from_fn(&mut next).collect();
    assert_eq!(changes, ["(1,2)", "(2,1)", "(2,3)", "(3,2)"].repeat(2));
}

#[test]
fn a_generation_that_was_not_printed_has_no_difference() {
    let mut cursor = Cursor::beside_boards(blinker(), [(2, Board::from_picture("... XX. ..."))]);
    assert!(cursor.go_to_difference(Forward));
    assert_eq!((cursor.generation(), cursor.cell()), (2, Some(Cell::new(2, 3))));
    assert!(!cursor.go_to_difference(Forward));
}

#[test]
fn what_is_out_of_range_is_clamped() {
    let mut cursor = Cursor::new(blinker());
    cursor.go_to_cell(Cell::new(0, usize::MAX), usize::MAX);
    assert_eq!((cursor.generation(), cursor.cell()), (2, Some(Cell::new(1, 3))));
    cursor.go_to([usize::MAX; 3].into());
    assert_eq!(<[usize; 3]>::from(cursor.position()), [2, 3 * 9 + 9, 1]);
}
