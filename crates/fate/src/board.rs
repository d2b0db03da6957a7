//! The fate of a colony on a board, where every run dies or cycles in the end.

use lifeteach_reference::{Board, Border, Cell, Rule};

use crate::field::{Bounds, Field, Point, first_point, word_of};
use crate::history::{History, World};
use crate::laws::Laws;
use crate::work::Work;
use crate::{Fate, Limit, Outcome, Shift, Ship};

/// The fate of `start`, as far as `generations` generations tell it.
pub fn on_board(start: &Board, rule: Rule, border: Border, generations: usize) -> Fate {
    let (world, work) = (Bounded::new(start, rule, border), Work::default());
    let mut history = History::new(field_of(start), &world, &work);
    let limit = loop {
        let now = history.generation();
        if history.field.is_empty() && world.step(&history.field).is_empty() {
            return history.conclude(Outcome::Dies, now);
        }
        if let Some((first, period)) = history.cycle() {
            let circling = world.circling(&history.field, period, &work);
            let outcome = Outcome::Cycles { period, escaped: Vec::new(), circling };
            return history.conclude(outcome, first);
        }
        if now == generations {
            break Limit::Generations;
        }
        if world.whole.as_ref().is_some_and(|whole| work.spend_on(whole).is_none())
            || history.advance().is_none()
        {
            break Limit::Work;
        }
    };
    let now = history.generation();
    history.conclude(Outcome::Unknown(limit), now)
}

/// The board that `start` has become after `generations`. It steps 64 cells at a time, so that a
/// leap of thousands of generations takes no time that shows.
pub fn board_after(start: &Board, rule: Rule, border: Border, generations: usize) -> Board {
    let world = Bounded::new(start, rule, border);
    let field = (0..generations).fold(field_of(start), |field, _| world.step(&field));
    let cells = field.points().map(|(row, col)| Cell::new(row as usize + 1, col as usize + 1));
    Board::with_organisms(start.size(), cells)
}

fn field_of(board: &Board) -> Field {
    board.organisms().map(|cell| (cell.row as i64 - 1, cell.col as i64 - 1)).collect()
}

/// A board whose first cell is the point (0, 0).
struct Bounded {
    rows: i64,
    cols: i64,
    border: Border,
    laws: Laws,
    /// Every cell, where the rule gives birth with 0 neighbors. `laws` then gives the cells that
    /// will be empty, because those, unlike the organisms, all lie next to an organism.
    whole: Option<Field>,
}

impl World for Bounded {
    fn step(&self, field: &Field) -> Field {
        let next = match self.border {
            Border::Wrap => self.laws.step(&self.with_copied_edges(field)),
            Border::Dead | Border::Infertile => self.laws.step(field),
        };
        self.fertile_part(&match &self.whole {
            Some(whole) => whole.without(&next),
            None => next,
        })
    }

    fn edges(&self) -> Option<Bounds> {
        Some(Bounds { least: (0, 0), greatest: (self.rows - 1, self.cols - 1) })
    }
}

impl Bounded {
    fn new(start: &Board, rule: Rule, border: Border) -> Self {
        let (rows, cols) = (start.size().rows as i64, start.size().cols as i64);
        if !rule.lives(false, 0) {
            return Self { rows, cols, border, laws: Laws::new(rule), whole: None };
        }
        let fatal = |alive| (0..=8).filter(|&sum| !rule.lives(alive, sum)).collect::<Vec<_>>();
        let laws = Laws::new(Rule::new(&fatal(false), &fatal(true)));
        let whole = (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col))).collect();
        Self { rows, cols, border, laws, whole: Some(whole) }
    }

    fn fertile_part(&self, field: &Field) -> Field {
        let ring = i64::from(self.border == Border::Infertile);
        let first_bits = |count: i64| ((1_u128 << count.clamp(0, 64)) - 1) as u64;
        Field::from_words(field.words().iter().filter_map(|&(place, bits)| {
            let (row, left) = first_point(place);
            let inside = first_bits(self.cols - ring - left) & !first_bits(ring - left);
            (ring..self.rows - ring).contains(&row).then_some((place, bits & inside))
        }))
    }

    /// The field with a copy of each edge just outside the opposite one.
    fn with_copied_edges(&self, field: &Field) -> Field {
        let mut words = field.words().to_vec();
        for (edge, outside) in [(0, self.cols), (self.cols - 1, -1)] {
            words.extend(field.words().iter().filter_map(|&(place, bits)| {
                let row = first_point(place).0;
                let (edge_place, bit) = word_of((row, edge));
                (place == edge_place && bits & bit != 0).then(|| word_of((row, outside)))
            }));
        }
        let row = |row: i64| {
            Field::from_words(words.iter().copied().filter(|word| first_point(word.0).0 == row))
        };
        let below = row(0).shifted((self.rows, 0));
        let above = row(self.rows - 1).shifted((-self.rows, 0));
        words.extend(below.words().iter().chain(above.words()));
        Field::from_words(words)
    }

    /// How `field` moves around a wrapping board, if its shape comes back before its place does.
    fn circling(&self, field: &Field, period: usize, work: &Work) -> Option<Ship> {
        let anchor = field.points().next().filter(|_| self.border == Border::Wrap)?;
        let (mut later, mut least) = (field.clone(), field.population());
        // With two moves to a period, it could as well be said to flip to and fro.
        for elapsed in 1..=period / 3 {
            work.spend_on(&later)?;
            later = self.step(&later);
            least = least.min(later.population());
            if period.is_multiple_of(elapsed) && later.population() == field.population() {
                let shifts = later.points().map(|point| self.shortest_way(anchor, point));
                let moves_by = |&(down, right): &Shift| {
                    field.points().all(|(row, col)| {
                        let moved = (row + down, col + right);
                        let moved = (moved.0.rem_euclid(self.rows), moved.1.rem_euclid(self.cols));
                        work.spend(1).is_some() && later.contains(moved)
                    })
                };
                let length = |&(down, right): &Shift| down.abs().max(right.abs());
                let possible = shifts.filter(|shift| length(shift) <= elapsed as i64);
                if let Some(shift) = possible.filter(moves_by).min_by_key(length) {
                    return Some(Ship { population: least, period: elapsed, shift });
                }
            }
        }
        None
    }

    fn shortest_way(&self, from: Point, to: Point) -> Shift {
        let way = |difference: i64, side: i64| (difference + side / 2).rem_euclid(side) - side / 2;
        (way(to.0 - from.0, self.rows), way(to.1 - from.1, self.cols))
    }
}
