//! Finding the spaceships among a generation's organisms.

use crate::field::{Field, Point};
use crate::laws::Laws;
use crate::mover::{Mover, REACH};
use crate::work::Work;

/// A ship with a longer period or more organisms than these is taken for a part of the rest.
const LONGEST_PERIOD: usize = 32;
const MOST_ORGANISMS: usize = 256;

/// The groups of organisms that would be spaceships if left alone.
pub fn find(field: &Field, laws: &Laws, work: &Work) -> Option<Vec<Mover>> {
    work.spend(16 * field.population())?;
    let small = groups(field).into_iter().filter(|group| group.len() <= MOST_ORGANISMS);
    Some(small.filter_map(|group| as_ship(group.into_iter().collect(), laws, work)).collect())
}

/// Everything but the ships.
pub fn rest(field: &Field, ships: &[Mover]) -> Field {
    field.without(&Field::union(ships.iter().map(|ship| &ship.phases[0])))
}

fn as_ship(group: Field, laws: &Laws, work: &Work) -> Option<Mover> {
    let mut phases = vec![group];
    while phases.len() <= LONGEST_PERIOD {
        let latest = phases.last().filter(|latest| !latest.is_empty())?;
        work.spend_on(latest)?;
        let next = laws.step(latest);
        if let Some(shift) = phases[0].shift_to(&next) {
            return (shift != (0, 0)).then_some(Mover { phases, shift });
        }
        phases.push(next);
    }
    None
}

/// The organisms, in groups that are out of each other's reach.
fn groups(field: &Field) -> Vec<Vec<Point>> {
    let points: Vec<Point> = field.points().collect();
    let mut is_grouped = vec![false; points.len()];
    let mut groups = Vec::new();
    for first in 0..points.len() {
        if std::mem::replace(&mut is_grouped[first], true) {
            continue;
        }
        let mut group = vec![points[first]];
        let mut next = 0;
        while let Some(&(row, col)) = group.get(next) {
            for row in row - REACH..=row + REACH {
                let start = points.partition_point(|&point| point < (row, col - REACH));
                let near = (start..points.len()).take_while(|&at| points[at] <= (row, col + REACH));
                let new = near.filter(|&at| !std::mem::replace(&mut is_grouped[at], true));
                group.extend(new.map(|at| points[at]));
            }
            next += 1;
        }
        groups.push(group);
    }
    groups
}
