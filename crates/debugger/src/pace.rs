//! Running by itself.

use std::time::Duration;

use lifeteach_report::step::terminal;

const PER_SECOND: [u32; 7] = [1, 2, 4, 8, 15, 30, 60];

/// Whether a screen runs by itself, and how fast.
pub struct Pace {
    pub running: bool,
    speed: usize,
}

impl Pace {
    /// Paused, at the first speed that reaches `per_second`.
    pub fn new(per_second: u32) -> Self {
        Self { running: false, speed: PER_SECOND.partition_point(|&speed| speed < per_second) }
    }

    pub fn change_speed(&mut self, by: isize) {
        self.speed = self.speed.saturating_add_signed(by).min(PER_SECOND.len() - 1);
    }

    pub fn interval(&self) -> Option<Duration> {
        self.running.then(|| Duration::from_secs(1) / PER_SECOND[self.speed])
    }

    pub fn text(&self) -> String {
        terminal::pace(self.running, PER_SECOND[self.speed])
    }
}
