//! Ctrl-C. It raises a flag that long commands watch, and ends a batch run that is stuck waiting.

use std::io::{self, Read};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use super::files::remove_drafts_and;
use super::status::Status;
use crate::support::Interrupt;

static HAS_PROMPT: AtomicBool = AtomicBool::new(false);
static IS_FINISHING: AtomicBool = AtomicBool::new(false);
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

/// While this lives, work that Ctrl-C has stopped may take its time to save what it has.
pub struct Finishing;

impl Finishing {
    pub fn begin() -> Finishing {
        IS_FINISHING.store(true, Ordering::SeqCst);
        Finishing
    }
}

impl Drop for Finishing {
    fn drop(&mut self) {
        IS_FINISHING.store(false, Ordering::SeqCst);
    }
}

/// A blocked read or write never sees the flag. Other work gets two seconds to stop tidily.
fn end_if_stuck() {
    while IS_FINISHING.load(Ordering::SeqCst) {
        std::thread::sleep(Duration::from_millis(10));
    }
    for _ in (0..200).take_while(|_| !READING_STDIN.load(Ordering::SeqCst)) {
        std::thread::sleep(Duration::from_millis(10));
    }
    remove_drafts_and(|| std::process::exit(Status::Interrupted as i32));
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

/// The signals that would end the process. One that is ignored, as `nohup` has SIGHUP, stays so.
#[cfg(unix)]
fn fatal_signals() -> impl Iterator<Item = i32> {
    use signal_hook::consts::{SIGHUP, SIGQUIT, SIGTERM};
    let status: String = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status
        .lines()
        .find_map(|line| u64::from_str_radix(line.strip_prefix("SigIgn:")?.trim(), 16).ok());
    [SIGTERM, SIGHUP, SIGQUIT]
        .into_iter()
        .filter(move |signal| mask.unwrap_or(0) >> (signal - 1) & 1 == 0)
}

/// Lets those signals raise the flag instead, so that the work can clean up after itself.
#[cfg_attr(not(unix), expect(unused_variables))]
pub fn treat_as_ctrl_c(interrupt: &Interrupt) {
    #[cfg(unix)]
    fatal_signals().for_each(|signal| _ = interrupt.raise_on(signal));
}

/// Those signals still end the process at once, but leave no half-written file.
pub fn remove_drafts_when_killed() {
    #[cfg(unix)]
    if let Ok(mut signals) = signal_hook::iterator::Signals::new(fatal_signals()) {
        let _ = std::thread::Builder::new().spawn(move || {
            for signal in signals.forever() {
                remove_drafts_and(|| _ = signal_hook::low_level::emulate_default_handler(signal));
            }
        });
    }
}
