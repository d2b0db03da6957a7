//! Watches how much memory a program and its children take.
//!
//! The system's own limit cannot serve: it counts addresses, and the sanitizers and Java reserve
//! far more of those than they use.

use std::iter::successors;
use std::time::{Duration, Instant};

use sysinfo::{Process, ProcessRefreshKind, ProcessesToUpdate, System};

/// A look reads the list of all processes, so a quick program is spared it.
const TIME_BETWEEN_LOOKS: Duration = Duration::from_millis(100);

pub struct MemoryWatch {
    system: System,
    last_look: Instant,
}

impl MemoryWatch {
    pub fn new() -> Self {
        Self { system: System::new(), last_look: Instant::now() }
    }

    /// Whether it is time for a look, and our descendants hold more than so many `bytes` together.
    pub fn finds_more_than(&mut self, bytes: u64) -> bool {
        if self.last_look.elapsed() < TIME_BETWEEN_LOOKS {
            return false;
        }
        let only_memory = ProcessRefreshKind::nothing().without_tasks().with_memory();
        self.system.refresh_processes_specifics(ProcessesToUpdate::All, true, only_memory);
        self.last_look = Instant::now();

        let all = self.system.processes();
        let is_ours = |process: &&Process| {
            // Windows uses ids again, so a chain of parents can run in a circle.
            successors(process.parent(), |parent| all.get(parent)?.parent())
                .take(all.len())
                .any(|ancestor| ancestor.as_u32() == std::process::id())
        };
        all.values().filter(is_ours).map(Process::memory).sum::<u64>() > bytes
    }
}
