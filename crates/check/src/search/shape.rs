//! What the whole output looks like. It rules out the methods that would show at a glance.

use lifeteach_trace::{Handover, Method, Restart};

use crate::printout::Printout;

pub struct Shape {
    is_square: bool,
    never_changes: bool,
    changes_once: bool,
    is_wiped: bool,
    keeps_start: bool,
    only_grows: bool,
}

impl Shape {
    pub fn of(printout: &Printout) -> Self {
        let start = &printout.start.board;
        let later = &printout.sightings
            [printout.generations.partition_point(|&generation| generation == 0)..];
        let changes_once = later.windows(2).all(|pair| pair[1].board == pair[0].board);
        let keeps_start = later.iter().all(|seen| seen.covers(start));
        Self {
            is_square: start.size() == start.size().transposed(),
            never_changes: later.iter().all(|seen| seen.fits(start)),
            changes_once,
            is_wiped: changes_once
                && later.first().is_some_and(|seen| seen.board.population() == 0),
            keeps_start,
            only_grows: keeps_start && later.windows(2).all(|pair| pair[1].covers(&pair[0].board)),
        }
    }

    pub fn allows(&self, outline: &Method) -> bool {
        let handover_fits = match outline.handover {
            Handover::NeverCopied => self.never_changes,
            Handover::AlwaysFromStart => self.changes_once,
            Handover::Wiped => self.is_wiped,
            Handover::Transposed => self.is_square,
            _ => true,
        };
        handover_fits
            && (outline.restart != Restart::BeforePrinting || self.keeps_start)
            && (!outline.stale_picture || self.only_grows)
    }
}
