//! Organisms anywhere on the plane, 64 cells of a row to a word. Empty words are not kept.

use crate::Shift;

/// A row and a column. Both may be negative.
pub type Point = (i64, i64);

/// Where a word lies: its row times [`ROW`], plus the number of words to its left.
pub type Place = i64;

/// The difference between the places of a word and the word below it.
pub const ROW: Place = 1 << 32;

/// A set of points. Equal sets are equal values.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Field {
    /// In rising order of place, and none of them 0. The lowest bit is the leftmost cell.
    words: Vec<(Place, u64)>,
}

/// The smallest box around some points, by its two corners.
#[derive(Debug, Clone, Copy, Default)]
pub struct Bounds {
    pub least: Point,
    pub greatest: Point,
}

impl Field {
    /// The field of words that are in any order, and may share places.
    pub fn from_words(words: impl IntoIterator<Item = (Place, u64)>) -> Self {
        Self::merged(words.into_iter().filter(|&(_, bits)| bits != 0).collect())
    }

    /// This is not generic, so that the WebAssembly module holds its sort only once.
    fn merged(mut words: Vec<(Place, u64)>) -> Self {
        // The stable sort merges runs that are already in order, which is what it mostly gets.
        words.sort_by_key(|&(place, _)| place);
        words.dedup_by(|next, kept| {
            let same = next.0 == kept.0;
            kept.1 |= if same { next.1 } else { 0 };
            same
        });
        Self { words }
    }

    pub fn words(&self) -> &[(Place, u64)] {
        &self.words
    }

    pub fn is_empty(&self) -> bool {
        self.words.is_empty()
    }

    pub fn population(&self) -> usize {
        self.words.iter().map(|(_, bits)| bits.count_ones() as usize).sum()
    }

    /// Row by row.
    pub fn points(&self) -> impl Iterator<Item = Point> + Clone + '_ {
        self.words.iter().flat_map(|&(place, bits)| {
            let (row, left) = first_point(place);
            let rests = std::iter::successors(Some(bits), |&rest| {
                Some(rest & (rest - 1)).filter(|&rest| rest != 0)
            });
            rests.map(move |rest| (row, left + i64::from(rest.trailing_zeros())))
        })
    }

    pub fn contains(&self, point: Point) -> bool {
        let (place, bit) = word_of(point);
        self.word_at(place) & bit != 0
    }

    /// Whether every point of `part` is here.
    pub fn includes(&self, part: &Self) -> bool {
        part.words.iter().all(|&(place, bits)| bits & !self.word_at(place) == 0)
    }

    pub fn without(&self, part: &Self) -> Self {
        let rest = |&(place, bits): &(Place, u64)| (place, bits & !part.word_at(place));
        Self::from_words(self.words.iter().map(rest))
    }

    pub fn union<'a>(fields: impl IntoIterator<Item = &'a Self>) -> Self {
        Self::from_words(fields.into_iter().flat_map(|field| field.words.iter().copied()))
    }

    pub fn shifted(&self, (down, right): Shift) -> Self {
        Self::from_words(self.words.iter().flat_map(|&(place, bits)| {
            let place = place + down * ROW + (right >> 6);
            let wide = u128::from(bits) << (right & 63);
            [(place, wide as u64), (place + 1, (wide >> 64) as u64)]
        }))
    }

    /// The shift that takes this field to `other`, if they have the same shape.
    pub fn shift_to(&self, other: &Self) -> Option<Shift> {
        let step = |(from, to): (Point, Point)| (to.0 - from.0, to.1 - from.1);
        let mut steps = self.points().zip(other.points()).map(step);
        let shift = steps.next()?;
        (steps.all(|step| step == shift) && self.population() == other.population())
            .then_some(shift)
    }

    pub fn bounds(&self) -> Bounds {
        let of_word = |&(place, bits): &(Place, u64)| {
            let (row, left) = first_point(place);
            let (first, last) = (bits.trailing_zeros(), bits.ilog2());
            Bounds {
                least: (row, left + i64::from(first)),
                greatest: (row, left + i64::from(last)),
            }
        };
        let around = |a: Bounds, b: Bounds| Bounds {
            least: (a.least.0, a.least.1.min(b.least.1)),
            greatest: (b.greatest.0, a.greatest.1.max(b.greatest.1)),
        };
        self.words.iter().map(of_word).reduce(around).unwrap_or_default()
    }

    /// A hash that is the same on every machine. Equal fields have equal fingerprints.
    pub fn fingerprint(&self) -> u64 {
        let mix = |value: u64| {
            let value = (value ^ (value >> 31)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            (value ^ (value >> 29)).wrapping_mul(0xbf58_476d_1ce4_e5b9).rotate_left(32)
        };
        let of_word = |&(place, bits): &(Place, u64)| mix(mix(!place as u64) ^ bits);
        self.words.iter().map(of_word).fold(0, u64::wrapping_add)
    }

    fn word_at(&self, place: Place) -> u64 {
        let found = self.words.binary_search_by_key(&place, |&(place, _)| place);
        found.map_or(0, |index| self.words[index].1)
    }
}

impl FromIterator<Point> for Field {
    fn from_iter<T: IntoIterator<Item = Point>>(points: T) -> Self {
        Self::from_words(points.into_iter().map(word_of))
    }
}

/// The leftmost point of the word at `place`.
pub fn first_point(place: Place) -> Point {
    let row = (place + ROW / 2) >> 32;
    (row, (place - row * ROW) * 64)
}

/// The word that holds only this point.
pub fn word_of((row, col): Point) -> (Place, u64) {
    (row * ROW + (col >> 6), 1 << (col & 63))
}
