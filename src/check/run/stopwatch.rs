//! Telling a program that hangs from one that only has to share the processor.

use std::sync::{PoisonError, RwLock};
use std::time::{Duration, Instant};

use crate::support::{HaltError, Interrupt};

/// However busy the machine is, a run gets no more than this many times its allowance.
const MOST_SLOWDOWN: u32 = 30;

pub struct Stopwatch {
    started: Instant,
    allowed: Duration,
}

impl Stopwatch {
    pub fn start(allowed: Duration) -> Stopwatch {
        Stopwatch { started: Instant::now(), allowed }
    }

    /// The one loop that waits for a process. `look` should pause briefly when there is no news.
    /// Gives nothing if the time runs out.
    pub fn wait<T>(
        &self,
        process: u32,
        interrupt: &Interrupt,
        mut look: impl FnMut() -> Option<T>,
    ) -> Result<Option<T>, HaltError> {
        loop {
            interrupt.check()?;
            let news: Option<T> = look();
            if news.is_some() || self.has_run_out(process) {
                return Ok(news);
            }
        }
    }

    /// Time spent computing or sleeping counts. Time spent queueing for a processor does not.
    fn has_run_out(&self, process: u32) -> bool {
        let elapsed: Duration = self.started.elapsed();
        elapsed > self.allowed
            && (elapsed > MOST_SLOWDOWN * self.allowed
                || elapsed.saturating_sub(time_queued(process)) > self.allowed)
    }
}

/// Only Linux reports it.
fn time_queued(process: u32) -> Duration {
    let report: String =
        std::fs::read_to_string(format!("/proc/{process}/schedstat")).unwrap_or_default();
    Duration::from_nanos(report.split(' ').nth(1).and_then(|time| time.parse().ok()).unwrap_or(0))
}

/// Lets any number of runs share the machine, or one have it alone.
#[derive(Default)]
pub struct Cores(RwLock<()>);

impl Cores {
    pub fn shared<T>(&self, run: impl FnOnce() -> T) -> T {
        let _others_too = self.0.read().unwrap_or_else(PoisonError::into_inner);
        run()
    }

    pub fn alone<T>(&self, run: impl FnOnce() -> T) -> T {
        let _no_others = self.0.write().unwrap_or_else(PoisonError::into_inner);
        run()
    }
}
