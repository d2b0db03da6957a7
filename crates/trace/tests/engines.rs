//! The two engines, and the two ways of counting, agree.

use lifeteach_reference::{Board, Border, Cell, Rule, Size, generations};
use lifeteach_trace::{Handover, Law, Method, Run, printed_boards, scatter};
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::test_runner::RngSeed;

fn board() -> impl Strategy<Value = Board> {
    (1..9usize, 1..9usize, any::<[bool; 64]>()).prop_map(|(rows, cols, alive)| {
        Board::from_fn(Size::new(rows, cols), |cell| alive[(cell.row - 1) * 8 + cell.col - 1])
    })
}

fn rule() -> impl Strategy<Value = Rule> {
    let sums = || subsequence((0..=8).collect::<Vec<usize>>(), 0..=9);
    (sums(), sums()).prop_map(|(birth, survival)| Rule::new(&birth, &survival))
}

fn border() -> impl Strategy<Value = Border> {
    select(&[Border::Infertile, Border::Dead, Border::Wrap])
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1970),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn gathering_agrees_with_the_reference(start in board(), rule in rule(), border in border()) {
        let method = Method::right(rule, border);
        let expected: Vec<Board> = generations(&start, rule, border).take(6).collect();
        prop_assert_eq!(&printed_boards(&start, &method).take(6).collect::<Vec<_>>(), &expected);
        prop_assert_eq!(Run::new(&start, method, 5).boards().cloned().collect::<Vec<_>>(), expected);
    }

    #[test]
    fn scattering_agrees_with_the_reference(start in board(), rule in rule(), border in border()) {
        let expected = lifeteach_reference::step(&start, rule, border);
        prop_assert_eq!(scatter::step(&start, rule.into(), border.into()), expected);
    }

    #[test]
    fn each_record_adds_up_to_the_scattered_count(start in board(), rule in rule(), border in border()) {
        let run = Run::new(&start, Method::right(rule, border), 1);
        let counts = scatter::Counts::of(&start, border.into());
        for cell in start.size().cells() {
            let record = run.record(cell, 1).unwrap();
            prop_assert_eq!((record.sum, record.neighbors().len()), (counts.at(cell), counts.at(cell)));
            prop_assert_eq!(record.alive, matches!(record.law, Law::Birth | Law::Survival));
        }
    }
}

#[test]
fn an_update_in_place_reads_what_it_has_just_changed() {
    let mut method = Method::right(Rule::CONWAY, Border::Dead);
    method.handover = Handover::InPlace;
    let run = Run::new(&Board::from_picture(".X. ..X XXX"), method, 1);
    let record = run.record(Cell::new(2, 1), 1).unwrap();
    assert_eq!((record.sum, record.law), (2, Law::StaysEmpty));
    let changed: Vec<_> =
        record.addends.iter().filter(|addend| addend.changed_early).map(|a| a.cell).collect();
    assert_eq!(changed, [Some(Cell::new(1, 2))]);
    assert_eq!(run.frame(Cell::new(2, 1), 1).unwrap().reading, Board::from_picture("... ..X XXX"));
}

#[test]
fn a_death_is_named_by_the_least_sum_that_survives() {
    let law = |rule: &str, picture| {
        let run = Run::new(
            &Board::from_picture(picture),
            Method::right(rule.parse().unwrap(), Border::Dead),
            1,
        );
        run.record(Cell::new(2, 2), 1).unwrap().law
    };
    assert_eq!(law("B3/S35", "XX. .X. ..."), Law::Loneliness);
    assert_eq!(law("B3/S35", "XXX XX. ..."), Law::Overcrowding);
    assert_eq!(law("B2/S", "... .X. ..."), Law::Overcrowding);
}

#[test]
fn there_is_no_record_off_the_board_or_past_the_end() {
    let run = Run::new(&Board::from_picture("X"), Method::right(Rule::CONWAY, Border::Dead), 1);
    assert_eq!(run.record(Cell::new(1, 1), 0).unwrap().law, Law::Start);
    assert_eq!(run.record(Cell::new(1, 2), 1), None);
    assert_eq!(run.record(Cell::new(1, 1), 2), None);
}
