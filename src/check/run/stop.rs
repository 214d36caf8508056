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
