//! The ways in which a run can end without an answer.

use std::process::ExitStatus;
use std::time::Duration;

use crate::locale::{Message, Value, msg};

/// For the protocol, where a right answer is a few dozen bytes.
pub const MAX_OUTPUT: usize = 64 << 10;
pub const MAX_MEMORY: u64 = 1 << 30;
pub const MAX_FILE: u64 = 16 << 20;

#[derive(Clone, Debug, PartialEq)]
pub enum RunError {
    NotStarted(Message),
    Crashed(ExitStatus),
    Memory(MemoryError),
    TooMuchMemory,
    /// With the loop in which it spins, if that is known.
    Hung(Duration, Option<Place>),
    /// It printed more than this many bytes.
    Flooded(usize),
    Unreadable(Message),
}

impl RunError {
    pub fn message(&self) -> Message {
        match self {
            RunError::NotStarted(why) => msg!("fault-not-started", why = why.clone()),
            RunError::Crashed(status) => match status.code() {
                Some(code @ 0..=255) => msg!("fault-status", status = Value::plain(code)),
                _ => msg!("fault-killed", signal = status.to_string()),
            },
            RunError::Memory(error) => at(error.what(), error.place.as_ref()),
            RunError::TooMuchMemory => msg!("fault-too-much-memory", limit = MAX_MEMORY >> 30),
            RunError::Hung(time, None) => msg!("fault-hung", seconds = seconds(*time)),
            RunError::Hung(time, Some(place)) => {
                let function: &str = &place.function;
                at(msg!("fault-spins", seconds = seconds(*time), function = function), Some(place))
            }
            RunError::Flooded(limit) => msg!("fault-flooded", limit = limit >> 10),
            RunError::Unreadable(why) => why.clone(),
        }
    }

    pub fn is_same_kind(&self, other: &RunError) -> bool {
        match (self, other) {
            (RunError::Memory(one), RunError::Memory(other)) => one.what() == other.what(),
            _ => std::mem::discriminant(self) == std::mem::discriminant(other),
        }
    }
}

fn at(what: Message, place: Option<&Place>) -> Message {
    let Some(Place { file, line, .. }) = place else { return what };
    msg!("fault-at", what = what, file = file.as_str(), line = Value::plain(*line))
}

fn seconds(time: Duration) -> Value {
    let seconds: f64 = time.as_secs_f64();
    Value::Decimal(seconds, seconds.to_string().split_once('.').map_or(0, |parts| parts.1.len()))
}

/// A line of the hand-in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    /// Empty where it is not known.
    pub function: String,
    pub file: String,
    pub line: u32,
}

/// What a sanitizer found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MemoryError {
    /// The sanitizer's own name for it.
    pub kind: String,
    pub place: Option<Place>,
}

impl MemoryError {
    fn what(&self) -> Message {
        match self.kind.as_str() {
            "heap-use-after-free" => msg!("memory-after-free"),
            "double-free" => msg!("memory-double-free"),
            "free" => msg!("memory-bad-free"),
            "stack-overflow" => msg!("memory-stack-overflow"),
            "requested" | "allocator" => msg!("fault-too-much-memory", limit = MAX_MEMORY >> 30),
            kind if kind.contains("null pointer") => msg!("memory-null"),
            kind if kind == "SEGV" || kind.contains("misaligned") => msg!("memory-wild"),
            kind if kind.contains("buffer-") || kind.contains("out of bounds") => {
                msg!("memory-out-of-bounds")
            }
            kind => msg!("memory-other", kind = kind),
        }
    }
}
