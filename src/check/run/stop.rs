//! Why judging cannot go on. None of these is a student's fault.

use std::io;

use crate::error::Error;
use crate::locale::{Message, cause, msg};
use crate::support::HaltError;

#[derive(Debug)]
pub enum Stop {
    Halted(HaltError),
    /// The machine has failed, so the next hand-in would fare no better.
    Machine(Message),
    /// This hand-in is left `unsure`.
    Unjudged(Message),
}

/// The machine is out of processes, memory or file handles.
pub fn is_exhaustion(error: &io::Error) -> bool {
    const TOO_MANY_OPEN_FILES: [i32; 2] = [23, 24];
    matches!(error.kind(), io::ErrorKind::WouldBlock | io::ErrorKind::OutOfMemory)
        || cfg!(unix) && error.raw_os_error().is_some_and(|n| TOO_MANY_OPEN_FILES.contains(&n))
}

impl From<HaltError> for Stop {
    fn from(halt: HaltError) -> Stop {
        Stop::Halted(halt)
    }
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Stop {
        Stop::Machine(cause(&error))
    }
}

impl From<Stop> for Error {
    fn from(stop: Stop) -> Error {
        match stop {
            Stop::Halted(halt) => halt.into(),
            Stop::Machine(why) | Stop::Unjudged(why) => {
                let folder: String = std::env::temp_dir().display().to_string();
                Error::new(msg!("machine-fault", why = why))
                    .help(msg!("machine-fault-help", folder = folder))
            }
        }
    }
}
