//! Ctrl-C. It raises a flag that long commands watch, and ends a batch run that is stuck waiting.

use std::io::{self, Read};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use super::Status;
use crate::halt::Interrupt;

static HAS_PROMPT: AtomicBool = AtomicBool::new(false);
static READING_STDIN: AtomicBool = AtomicBool::new(false);

pub fn catch_ctrl_c() -> Interrupt {
    let interrupt = Interrupt::default();
    let flag = interrupt.clone();
    // If no handler can be set, Ctrl-C still ends the process in the usual way.
    let _ = ctrlc::set_handler(move || {
        flag.raise();
        if !HAS_PROMPT.load(Ordering::SeqCst) {
            end_if_stuck();
        }
    });
    interrupt
}

/// From now on Ctrl-C never ends the process.
pub fn keep_alive() {
    HAS_PROMPT.store(true, Ordering::SeqCst);
}

/// A blocked read or write never sees the flag. Other work gets two seconds to stop tidily.
fn end_if_stuck() {
    for _ in (0..200).take_while(|_| !READING_STDIN.load(Ordering::SeqCst)) {
        std::thread::sleep(Duration::from_millis(10));
    }
    std::process::exit(Status::Interrupted as i32);
}

/// Standard input. The output is flushed before it is read, so ending the process then loses nothing.
pub struct WatchedStdin;

impl Read for WatchedStdin {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        READING_STDIN.store(true, Ordering::SeqCst);
        let result = io::stdin().read(buffer);
        READING_STDIN.store(false, Ordering::SeqCst);
        result
    }
}

/// Lets the signals that would end the process raise the flag instead, so that it can clean up.
pub fn treat_as_ctrl_c(interrupt: &Interrupt) {
    #[cfg(unix)]
    for signal in
        [signal_hook::consts::SIGTERM, signal_hook::consts::SIGHUP, signal_hook::consts::SIGQUIT]
    {
        let _ = interrupt.raise_on(signal);
    }
}
