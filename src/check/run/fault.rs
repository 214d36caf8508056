//! The ways in which a run can end without an answer.

use std::path::Path;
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
    Hung(Duration),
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
            RunError::Memory(error) => match &error.place {
                Some((file, line)) => {
                    let (file, line) = (file.as_str(), Value::plain(*line));
                    msg!("fault-memory-at", what = error.what(), file = file, line = line)
                }
                None => error.what(),
            },
            RunError::TooMuchMemory => msg!("fault-too-much-memory", limit = MAX_MEMORY >> 30),
            RunError::Hung(time) => msg!("fault-hung", seconds = seconds(*time)),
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

fn seconds(time: Duration) -> Value {
    let seconds: f64 = time.as_secs_f64();
    Value::Decimal(seconds, seconds.to_string().split_once('.').map_or(0, |parts| parts.1.len()))
}

/// What a sanitizer found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MemoryError {
    /// The sanitizer's own name for it.
    pub kind: String,
    /// The hand-in's file and line.
    pub place: Option<(String, u32)>,
}

impl MemoryError {
    /// Reads a sanitizer's report. `folder` is where the hand-in was compiled.
    pub fn in_report(report: &str, folder: &str) -> Option<MemoryError> {
        let mut lines = report.lines();
        let (place_line, kind) = lines.find_map(|line| {
            if let Some((place, what)) = line.split_once(": runtime error: ") {
                return Some((Some(place), what));
            }
            let what: &str = line.split_once("ERROR: AddressSanitizer: ")?.1;
            Some((None, what.trim_start_matches("attempting ").split([' ', ':']).next()?))
        })?;
        // The first frame that is the hand-in's own, and not a library's or the runtime's.
        let own_frame = |line: &str| -> Option<(String, u32)> {
            let frame: &str = line.split_once(" in ")?.1.split_once(' ')?.1;
            let path: &str = frame.rsplit_once(") ").map_or(frame, |parts| parts.1);
            let found = place(path.split_once(folder).map_or(path, |parts| parts.1))?;
            Path::new(folder).join(&found.0).is_file().then_some(found)
        };
        let place = place_line.and_then(place).or_else(|| lines.find_map(own_frame));
        Some(MemoryError { kind: kind.to_owned(), place })
    }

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

/// `./albero.c:29:5`, without its column.
fn place(text: &str) -> Option<(String, u32)> {
    let mut parts = text.trim_start_matches(['.', '/']).split(':');
    Some((parts.next()?.to_owned(), parts.next()?.trim().parse().ok()?))
}
