//! A generation of a [`Field`], 64 cells at a time.

use lifeteach_reference::Rule;

use crate::field::{Field, Place, ROW};

/// A rule, in the form that whole words are decided by.
pub struct Laws {
    /// Each total of a 3 by 3 block, its middle included, that can leave the middle alive.
    fertile_totals: Vec<Total>,
}

/// Every field is all ones or all zeros, to be laid over a word.
struct Total {
    binary_digits: [u64; 4],
    if_empty: u64,
    if_alive: u64,
}

/// A word, and for each of its cells the two binary digits of the sum of left, middle and right.
#[derive(Clone, Copy, Default)]
struct Across {
    middle: u64,
    ones: u64,
    twos: u64,
}

impl Laws {
    /// The rule must give no birth with 0 neighbors, since empty words are never looked at.
    pub fn new(rule: Rule) -> Self {
        let mask = |is_set: bool| if is_set { u64::MAX } else { 0 };
        let total = |total: usize| Total {
            binary_digits: [1, 2, 4, 8].map(|digit| mask(total & digit != 0)),
            if_empty: mask(rule.lives(false, total)),
            if_alive: mask(rule.lives(true, total - 1)),
        };
        let totals = (1..=9).map(total).filter(|total| total.if_empty | total.if_alive != 0);
        Self { fertile_totals: totals.collect() }
    }

    pub fn step(&self, field: &Field) -> Field {
        let mut rows = Vec::with_capacity(field.words().len() * 5 / 4);
        in_threes(field.words(), 1, |place, [left, middle, right]| {
            let (ones, twos) = add(middle << 1 | left >> 63, middle, middle >> 1 | right << 63);
            if ones | twos != 0 {
                rows.push((place, Across { middle, ones, twos }));
            }
        });
        let mut next = Vec::with_capacity(rows.len() * 2);
        in_threes(&rows, ROW, |place, block| next.push((place, self.decide(block))));
        Field::from_words(next)
    }

    fn decide(&self, [above, own, below]: [Across; 3]) -> u64 {
        let (ones, carried_twos) = add(above.ones, own.ones, below.ones);
        let (twos, fours) = add(above.twos, own.twos, below.twos);
        let (twos, carried_fours) = add(twos, carried_twos, 0);
        let (fours, eights) = add(fours, carried_fours, 0);
        let mut next = 0;
        for Total { binary_digits: [a, b, c, d], if_empty, if_alive } in &self.fertile_totals {
            let differs = (ones ^ a) | (twos ^ b) | (fours ^ c) | (eights ^ d);
            next |= !differs & (own.middle & if_alive | !own.middle & if_empty);
        }
        next
    }
}

/// The low and the high binary digit of 64 sums of three bits.
fn add(a: u64, b: u64, c: u64) -> (u64, u64) {
    (a ^ b ^ c, a & b | c & (a ^ b))
}

/// Visits, in rising order, each place that has an item at it or one `stride` to either side.
fn in_threes<T: Copy + Default>(
    items: &[(Place, T)],
    stride: Place,
    mut visit: impl FnMut(Place, [T; 3]),
) {
    let (mut before, mut own, mut after) = (items, items, items);
    while let [(last_due, _), ..] = before {
        let mut place = last_due + stride;
        if let [(due, _), ..] = own {
            place = place.min(*due);
        }
        if let [(due, _), ..] = after {
            place = place.min(due - stride);
        }
        let (first, middle) = (take(&mut before, place - stride), take(&mut own, place));
        visit(place, [first, middle, take(&mut after, place + stride)]);
    }
}

/// Takes off the first item if it is at `place`.
fn take<T: Copy + Default>(items: &mut &[(Place, T)], place: Place) -> T {
    match *items {
        [(first, item), rest @ ..] if *first == place => {
            *items = rest;
            *item
        }
        _ => T::default(),
    }
}
