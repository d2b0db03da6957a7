//! Slips at the border: in how near to it the loops come, and in what lies past it.

use lifeteach_reference::Border;

use super::cell_loops::at_edges;
use crate::edges::{Beyond, Divisor, Edges};
use crate::memory::SPARE_LINES;
use crate::slip::{Change, Slip};
use crate::style::Style;

/// The sets of sides that one slip gets wrong together: top, bottom, left and right by number.
/// Of two that cost and print the same the first is named, so one side comes before two.
const SIDES: [&[usize]; 9] =
    [&[0, 1, 2, 3], &[0], &[1], &[2], &[3], &[0, 2], &[1, 3], &[0, 1], &[2, 3]];

/// The most lines by which the loops over the cells are tried short.
const MOST_LINES_SHORT: i16 = 8;

/// The slips so far, each once.
struct List {
    border: Border,
    slips: Vec<Slip>,
}

/// The ways to get an assigned `border` wrong.
pub(super) fn slips(border: Border) -> Vec<Slip> {
    let margin = i16::from(border == Border::Infertile);
    let mut list = List { border, slips: Vec::new() };
    if border == Border::Wrap {
        // To forget the wrapping, altogether or in one direction, is the commonest slip there.
        for (sides, cost) in [(&[0, 1, 2, 3][..], 3), (&[0, 1], 5), (&[2, 3], 5)] {
            list.add([0; 4], Some(Edges::Sides(on(sides, Beyond::Nothing, Beyond::Wraps))), cost);
        }
    }
    for sides in SIDES {
        list.add_on_sides(sides, margin);
    }
    for flat in [Edges::RowAfterRow, Edges::ColumnAfterColumn] {
        list.add([-margin; 4], Some(flat), 6);
    }
    // A set of organisms has no edge at all, unless its program makes one.
    list.add([-margin - SPARE_LINES; 4], Some(Edges::Sides([Beyond::Spare; 4])), 6);
    match border {
        Border::Infertile => {}
        Border::Dead => list.add_for_dead_border(),
        Border::Wrap => list.add_for_wrapping(),
    }
    // Loops of the right length that begin a line early or late, as when counting from 0.
    list.add([-1, 1, -1, 1], None, 6);
    list.add([1, -1, 1, -1], None, 6);
    list.slips
}

/// The rare ways to get it wrong: `/` for `%`, odd sets of sides, and a shift that fills one with 1.
pub(super) fn rare_slips(border: Border) -> Vec<Slip> {
    let mut list = List { border, slips: Vec::new() };
    if border == Border::Wrap {
        list.add_remainders(Divisor::Quotient, 1);
        list.add_remainders(Divisor::QuotientAfterOwn, 1);
        // `above = i` for `above = i - 1`, and then `if i is 1: above = rows`.
        for (line, off) in [(0, 1), (2, -1)] {
            let (wrong, right) =
                (on(&[line], Divisor::OnlyAtEdge(off), Divisor::Own), [Divisor::Own; 3]);
            list.add([0; 4], Some(Edges::Remainders([wrong, right])), 7);
            list.add([0; 4], Some(Edges::Remainders([right, wrong])), 7);
        }
    }
    // One test for all four sides, with an `and` for an `or` or one comparison reversed.
    for sides in [&[0, 3][..], &[1, 2], &[0, 1, 2], &[0, 1, 3], &[0, 2, 3], &[1, 2, 3]] {
        list.add(on(sides, 1, 0), None, 8);
        list.add(on(sides, -1, 0), None, 8);
    }
    let right = if border == Border::Wrap { Beyond::Wraps } else { Beyond::Nothing };
    for side in (0..4).filter(|_| border != Border::Infertile) {
        list.add_sides(on(&[side], Beyond::Number(1), right), 9);
    }
    list.slips
}

impl List {
    fn add_on_sides(&mut self, sides: &[usize], margin: i16) {
        let cost = if sides.len() == 4 { 4 } else { 6 };
        let shorter = |lines| on(sides, lines, 0);
        self.add(shorter(1), None, cost);
        self.add(shorter(-1), None, cost);
        for lines in (2..=MOST_LINES_SHORT).filter(|_| sides.len() == 1 || sides == [1, 3]) {
            self.add(shorter(lines), None, cost + lines.min(3) as u32);
        }
        let right = if self.border == Border::Wrap { Beyond::Wraps } else { Beyond::Nothing };
        let forms = [
            (Beyond::Nothing, 0),
            (Beyond::Wraps, 0),
            (Beyond::Blind, 1),
            (Beyond::Repeats, 2),
            (Beyond::WrapsShort, 3),
        ];
        for (beyond, rarity) in forms {
            let edges = |others| Some(Edges::Sides(on(sides, beyond, others)));
            self.add(shorter(-margin), edges(right), cost + rarity);
            // A program that reads some edges oddly may well ignore the assigned border on the rest.
            self.add([-margin; 4], edges(Beyond::Nothing), cost + rarity + 1);
        }
    }

    fn add_for_dead_border(&mut self) {
        use Beyond::{
            BlindFromInside, EndsSum, GuardedAsOne, Nothing, Number, RunsOn, Spare, Wraps,
        };
        // The tests that should keep both subscripts on the board let them by, as `<=` for `<` does.
        for (sides, by_column) in
            [(&[1, 3], false), (&[0, 2], false), (&[1, 3], true), (&[0, 2], true)]
        {
            self.add_sides(on(sides, RunsOn { by_column }, Nothing), 6 + u32::from(by_column));
        }
        // `i - 1 > 0` for `i - 1 >= 0` in the test of each neighbor, and one test for `i - 1` and `i + 1`.
        for sides in SIDES {
            self.add_sides(
                on(sides, BlindFromInside, Nothing),
                if sides == [0, 2] { 5 } else { 7 },
            );
        }
        for sides in [&[0, 1, 2, 3][..], &[0, 1], &[2, 3]] {
            self.add_sides(on(sides, GuardedAsOne, Nothing), 6);
        }
        self.add_sides([Number(1); 4], 7);
        self.add_sides([Number(-1); 4], 8);
        for sides in SIDES {
            // The loops take in a ring of spare cells that should have stayed empty.
            self.add(on(sides, -1, 0), Some(Edges::Sides(on(sides, Spare, Nothing))), 7);
        }
        for sides in [&[0, 1], &[2, 3]] {
            self.add_sides(on(sides, Number(1), Nothing), 9);
        }
        // One `try` around the whole count, in Java and in Python; a slice from -1; and a `break`.
        self.add_sides([EndsSum; 4], 6);
        self.add_sides([Wraps, EndsSum, Wraps, EndsSum], 6);
        self.add_sides([EndsSum, Nothing, EndsSum, Nothing], 7);
        self.add_sides([Nothing, Nothing, EndsSum, Nothing], 9);
    }

    fn add_for_wrapping(&mut self) {
        use Beyond::{EndsSum, Mirrors, RunsOn, Wraps, WrapsEarly, WrapsToStart};
        for by_column in [false, true] {
            for (sides, cost) in [(&[0, 2][..], 4), (&[1, 3], 6), (&[0], 7), (&[2], 7)] {
                self.add_sides(
                    on(sides, RunsOn { by_column }, Wraps),
                    cost + 2 * u32::from(by_column),
                );
            }
        }
        // The rows of a Fortran array, or the columns of one in C, are not wrapped at all.
        self.add_sides(on(&[0, 1], RunsOn { by_column: true }, Wraps), 7);
        self.add_sides(on(&[2, 3], RunsOn { by_column: false }, Wraps), 7);
        for sides in SIDES {
            self.add_sides(on(sides, WrapsEarly, Wraps), 8);
        }
        self.add_sides([WrapsToStart; 4], 6);
        for (sides, cost) in [(&[0, 2][..], 7), (&[0], 8), (&[2], 8)] {
            self.add_sides(on(sides, Mirrors, Wraps), cost);
        }
        self.add_sides([Wraps, EndsSum, Wraps, EndsSum], 8);
        self.add([0; 4], Some(Edges::WrapsWithoutCorners), 5);

        let mixed = [Divisor::OtherAfterOwn, Divisor::OwnAfterOther, Divisor::OneLessAfterOwn];
        for divisor in
            [Divisor::Other, Divisor::OneLess, Divisor::Unshifted].into_iter().chain(mixed)
        {
            self.add_remainders(divisor, 0);
        }
    }

    fn add_remainders(&mut self, divisor: Divisor, rarity: u32) {
        // A loop over the offsets has one remainder for all three. Names for the lines on either
        // side have one each.
        let forms = [(&[0, 1, 2][..], 6), (&[0, 2], 7), (&[0], 8), (&[2], 8)];
        for (lines, cost) in forms {
            let (wrong, right) = (on(lines, divisor, Divisor::Own), [Divisor::Own; 3]);
            for divisors in [[wrong, wrong], [right, wrong], [wrong, right]] {
                self.add([0; 4], Some(Edges::Remainders(divisors)), cost + rarity);
            }
        }
    }

    fn add_sides(&mut self, sides: [Beyond; 4], cost: u32) {
        self.add([0; 4], Some(Edges::Sides(sides)), cost);
    }

    fn add(&mut self, shorter: [i16; 4], edges: Option<Edges>, cost: u32) {
        let slip = at_edges(shorter, edges.filter(|&edges| edges != self.border.into()), cost);
        if slip.changes.is_empty() || self.slips.iter().any(|known| known.changes == slip.changes) {
            return;
        }
        let in_style = |style| {
            let mut slip = Slip { cost: cost + 1, ..slip.clone() };
            slip.changes.push(Change::Needs(style));
            slip
        };
        // A sum of the whole block that misses the cell itself still takes it off. In a table of
        // counts, a wrong remainder mislays a count and not a term.
        let misses_middle = edges.is_some_and(Edges::can_miss_the_middle);
        let less_the_cell = misses_middle.then(|| in_style(Style::block_less_the_cell()));
        let in_table = (misses_middle && matches!(edges, Some(Edges::Remainders(_))))
            .then(|| in_style(Style::table_of_counts()));
        self.slips.extend([Some(slip), less_the_cell, in_table].into_iter().flatten());
    }
}

/// An array with `chosen` at those `places`, and `others` elsewhere.
fn on<T: Copy, const N: usize>(places: &[usize], chosen: T, others: T) -> [T; N] {
    std::array::from_fn(|place| if places.contains(&place) { chosen } else { others })
}
