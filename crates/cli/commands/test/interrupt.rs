//! Holds back Ctrl-C until the program has been killed and the scratch folder removed.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use signal_hook::consts::TERM_SIGNALS;
use signal_hook::{flag, low_level};

#[derive(Default)]
pub struct Interrupt {
    has_come: Arc<AtomicBool>,
    signal: Arc<AtomicUsize>,
    is_released: Arc<AtomicBool>,
}

impl Interrupt {
    pub fn catch() -> io::Result<Self> {
        let interrupt = Self::default();
        let signals = TERM_SIGNALS.iter();
        #[cfg(unix)]
        let signals = signals.chain(&[signal_hook::consts::SIGHUP]);
        for &signal in signals {
            flag::register_conditional_default(signal, Arc::clone(&interrupt.is_released))?;
            flag::register_usize(signal, Arc::clone(&interrupt.signal), signal as usize)?;
            flag::register(signal, Arc::clone(&interrupt.has_come))?;
        }
        Ok(interrupt)
    }

    pub fn has_come(&self) -> bool {
        self.has_come.load(Ordering::SeqCst)
    }

    /// Lets signals end the process again, and ends it now if one was held back.
    pub fn release(&self) {
        self.is_released.store(true, Ordering::SeqCst);
        if self.has_come() {
            // If this fails, the caller goes on to report that the test was interrupted.
            let _ = low_level::emulate_default_handler(self.signal.load(Ordering::SeqCst) as i32);
        }
    }
}
