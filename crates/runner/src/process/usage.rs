//! Watches how much memory and processor time a program and its children take.
//!
//! The system's own limit on memory cannot serve: it counts addresses, and the sanitizers and Java
//! reserve far more of those than they use.

use std::iter::successors;
use std::time::{Duration, Instant};

use sysinfo::{Process, ProcessRefreshKind, ProcessesToUpdate, System};

/// A look reads the list of all processes, so a quick program is spared it.
const TIME_BETWEEN_LOOKS: Duration = Duration::from_millis(100);

pub struct UsageWatch {
    system: System,
    last_look: Instant,
}

/// What our descendants take together.
pub struct Usage {
    pub bytes: u64,
    /// Of those that are still running.
    pub processor_time: Duration,
}

impl UsageWatch {
    pub fn new() -> Self {
        Self { system: System::new(), last_look: Instant::now() }
    }

    /// Whether it is time for a look, and they hold more than so many `bytes`.
    pub fn finds_more_than(&mut self, bytes: u64) -> bool {
        self.last_look.elapsed() >= TIME_BETWEEN_LOOKS && self.look().bytes > bytes
    }

    pub fn look(&mut self) -> Usage {
        let wanted = ProcessRefreshKind::nothing().without_tasks().with_memory().with_cpu();
        self.system.refresh_processes_specifics(ProcessesToUpdate::All, true, wanted);
        self.last_look = Instant::now();

        let all = self.system.processes();
        let is_ours = |process: &&Process| {
            // Windows uses ids again, so a chain of parents can run in a circle.
            successors(process.parent(), |parent| all.get(parent)?.parent())
                .take(all.len())
                .any(|ancestor| ancestor.as_u32() == std::process::id())
        };
        let ours: Vec<&Process> = all.values().filter(is_ours).collect();
        let milliseconds = ours.iter().map(|process| process.accumulated_cpu_time()).sum();
        Usage {
            bytes: ours.iter().map(|process| process.memory()).sum(),
            processor_time: Duration::from_millis(milliseconds),
        }
    }
}
