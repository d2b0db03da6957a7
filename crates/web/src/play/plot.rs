//! Populations as the points of a line.

use serde::Serialize;

/// A longer run is drawn in about this many stretches.
const MOST_STRETCHES: usize = 400;

/// A line whose coordinates are generations and populations.
#[derive(Debug, PartialEq, Eq, Serialize)]
pub struct Plot {
    last_generation: usize,
    peak: usize,
    /// As an SVG polyline takes them.
    points: String,
}

impl Plot {
    /// `None` for a single generation.
    pub fn of(populations: &[usize]) -> Option<Self> {
        let last_generation = populations.len().checked_sub(1).filter(|&last| last > 0)?;
        let generations: Vec<usize> = (0..=last_generation).collect();
        // Each stretch keeps its least and its most, so that no peak is lost.
        let extremes = |stretch: &[usize]| {
            let population = |&&generation: &&usize| populations[generation];
            [stretch.iter().min_by_key(population), stretch.iter().max_by_key(population)]
                .map(|generation| generation.copied())
        };
        let stretches = generations.chunks(populations.len().div_ceil(MOST_STRETCHES));
        let mut kept: Vec<usize> =
            stretches.flat_map(extremes).flatten().chain([0, last_generation]).collect();
        kept.sort_unstable();
        kept.dedup();
        let points: Vec<_> = kept.iter().map(|&at| format!("{at},{}", populations[at])).collect();
        Some(Self { last_generation, peak: *populations.iter().max()?, points: points.join(" ") })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_short_run_keeps_every_point() {
        assert_eq!(Plot::of(&[5, 6, 0]).unwrap().points, "0,5 1,6 2,0");
        assert_eq!(Plot::of(&[5]), None);
    }

    #[test]
    fn a_long_run_keeps_its_peak() {
        let mut populations = vec![10; 10_000];
        populations[4321] = 99;
        let points = Plot::of(&populations).unwrap().points;
        assert!(points.contains(" 4321,99 "));
        assert!(points.split(' ').count() <= 2 * MOST_STRETCHES + 2);
    }
}
