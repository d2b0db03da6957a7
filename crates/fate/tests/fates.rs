//! Fates agree with the reference engine, and nothing is claimed too soon.

use std::collections::HashMap;

use lifeteach_fate::{Fate, Limit, Motion, Outcome, on_board, on_plane};
use lifeteach_reference::{Board, Border, Cell, Rule, Size, generations};
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::test_runner::RngSeed;

const GLIDER: &str = ".X. ..X XXX";
const BLOCK: &str = "XX XX";
const LWSS_EAST: &str = "X..X. ....X X...X .XXXX";
/// It sends gliders to the southeast, along the cells whose column is about their row plus 14.
const GUN: &str = "
    ........................X
    ......................X.X
    ............XX......XX............XX
    ...........X...X....XX............XX
    XX........X.....X...XX
    XX........X...X.XX....X.X
    ..........X.....X.......X
    ...........X...X
    ............XX";

/// The fate on the plane of some pictures, each so many rows down and columns to the right.
fn fate_of(parts: &[(&str, usize, usize)], generations: usize) -> Fate {
    let mut start = Vec::new();
    for &(picture, down, right) in parts {
        let moved = |cell: Cell| Cell::new(cell.row + down, cell.col + right);
        start.extend(Board::from_picture(picture).organisms().map(moved));
    }
    on_plane(&start, Rule::CONWAY, generations).unwrap()
}

const UNKNOWN: Outcome = Outcome::Unknown(Limit::Generations);

#[test]
fn a_glider_that_will_hit_something_has_not_escaped() {
    assert_eq!(fate_of(&[(GLIDER, 0, 0), (BLOCK, 900_000, 900_000)], 200).outcome, UNKNOWN);
    let missing = fate_of(&[(GLIDER, 0, 0), (BLOCK, 900_000, 900_010)], 200);
    assert!(matches!(missing.outcome, Outcome::Cycles { escaped, .. } if escaped.len() == 1));
    assert_eq!(missing.generation, 0);
}

#[test]
fn ships_whose_paths_cross_travel_only_if_they_miss() {
    assert_eq!(fate_of(&[(GLIDER, 0, 5000), (LWSS_EAST, 5000, 0)], 200).outcome, UNKNOWN);
    let missing = fate_of(&[(GLIDER, 0, 5100), (LWSS_EAST, 5000, 0)], 200).outcome;
    assert!(matches!(missing, Outcome::Travels { period: 4, ships } if ships.len() == 2));
}

#[test]
fn a_gun_grows_only_if_its_gliders_meet_nothing() {
    assert_eq!(fate_of(&[(GUN, 0, 0), (BLOCK, 9000, 9014)], 400).outcome, UNKNOWN);
    let clear = fate_of(&[(GUN, 0, 0), (BLOCK, 9000, 9050)], 400).outcome;
    assert!(matches!(clear, Outcome::Grows { period: 30, .. }));
}

#[test]
fn two_guns_whose_streams_will_cross_are_not_known_to_grow() {
    let rows = Board::from_picture(GUN).to_string();
    let mirrored: String = rows.lines().flat_map(|row| row.chars().rev().chain([' '])).collect();
    assert_eq!(fate_of(&[(GUN, 0, 0), (&mirrored, 0, 9000)], 400).outcome, UNKNOWN);
    let apart = fate_of(&[(&mirrored, 0, 0), (GUN, 0, 9000)], 400).outcome;
    assert!(matches!(apart, Outcome::Grows { emitted, .. } if emitted.len() == 2));
}

#[test]
fn growth_begins_when_the_rest_has_settled() {
    let diehard = "......X. XX...... .X...XXX";
    assert_eq!(fate_of(&[(GUN, 0, 0), (diehard, 200, 0)], 1000).generation, 130);
}

#[test]
fn a_colony_that_only_swells_is_unknown() {
    let fate =
        on_plane(&[Cell::new(1, 1)], Rule::new(&[1], &[0, 1, 2, 3, 4, 5, 6, 7, 8]), 60).unwrap();
    assert!(fate.population() > 1000);
    assert_eq!(fate.outcome, UNKNOWN);
}

#[test]
fn each_motion_is_told_from_the_others() {
    use Motion::*;
    let cases: [(&str, &[Motion]); 7] = [
        (GLIDER, &[]),
        ("XXX .X.", &[LeftRight]),
        ("X. XX X.", &[TopBottom]),
        ("XX X.", &[Diagonal]),
        ("XX .X", &[Antidiagonal]),
        ("XX. .XX", &[HalfTurn]),
        (".X.. ...X X... ..X.", &[HalfTurn, QuarterTurn]),
    ];
    for (picture, motions) in cases {
        assert_eq!(fate_of(&[(picture, 7, 61)], 0).symmetries[0].1.motions(), motions, "{picture}");
    }
}

/// Narrow boards, and some about as wide as one word or two.
fn board() -> impl Strategy<Value = Board> {
    let cols = select(&[1, 2, 3, 4, 5, 6, 7, 63, 64, 65, 128]);
    (1..6usize, cols, any::<[u128; 6]>()).prop_map(|(rows, cols, bits)| {
        Board::from_fn(Size::new(rows, cols), |cell| bits[cell.row] >> (cell.col - 1) & 1 == 1)
    })
}

fn rule() -> impl Strategy<Value = Rule> {
    let sums = || subsequence((0..=8).collect::<Vec<usize>>(), 0..=9);
    (sums(), sums()).prop_map(|(birth, survival)| Rule::new(&birth, &survival))
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1970),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_board_ends_as_the_reference_says(
        start in board(),
        rule in rule(),
        border in select(&[Border::Infertile, Border::Dead, Border::Wrap]),
    ) {
        let fate = on_board(&start, rule, border, 30);
        let boards: Vec<Board> = generations(&start, rule, border).take(32).collect();
        let mut seen = HashMap::new();
        let repeat = boards.iter().enumerate().find_map(|(now, board)| Some((seen.insert(board, now)?, now)));
        let expected = match repeat {
            Some((first, now)) if now == first + 1 && boards[first].population() == 0 => (first, None),
            Some((first, now)) if now <= 30 => (first, Some(now - first)),
            _ => (30, None),
        };
        prop_assert_eq!((fate.generation, fate.outcome.period()), expected);
        prop_assert!(boards.iter().zip(fate.populations).all(|(board, count)| board.population() == count));
    }

    #[test]
    fn an_ending_on_the_plane_does_not_depend_on_when_it_is_proved(bits in any::<u16>()) {
        let start: Vec<Cell> = (0..16).filter(|at| bits >> at & 1 == 1).map(|at| Cell::new(at / 4, 62 + at % 4)).collect();
        let fate = on_plane(&start, Rule::CONWAY, 150).unwrap();
        let soonest = on_plane(&start, Rule::CONWAY, fate.generation).unwrap();
        prop_assert!(soonest.outcome == UNKNOWN || soonest == fate);
        if fate.generation > 0 {
            prop_assert_eq!(on_plane(&start, Rule::CONWAY, fate.generation - 1).unwrap().outcome, UNKNOWN);
        }
    }
}
