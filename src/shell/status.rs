//! Exit codes.

use std::io;

use crate::error::{Error, ErrorKind};

/// In the order in which they override each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Success = 0,
    Failed = 1,
    WrongCall = 2,
    Interrupted = 130,
}

impl Status {
    /// Nothing, if the error is only that nobody reads the output any more.
    pub fn of(error: &Error) -> Option<Status> {
        Some(match error.kind {
            ErrorKind::Output(io::ErrorKind::BrokenPipe) => return None,
            ErrorKind::Interrupted => Status::Interrupted,
            ErrorKind::Unreadable if error.place.is_none() => Status::WrongCall,
            _ => Status::Failed,
        })
    }
}
