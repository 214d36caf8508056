//! Running programs within limits: any command to its end, and a built hand-in a line at a time.

pub mod executable;
mod fault;
mod group;
mod memory;
#[cfg(unix)]
mod program;
mod sanitizer;
mod screen;
mod stop;
mod stopwatch;

pub use fault::{MAX_FILE, MAX_MEMORY, Place, RunError};
pub use memory::{Block, Memory};
#[cfg(unix)]
pub use program::{Launcher, Program, Start};
#[cfg(any(test, fuzzing))]
pub use sanitizer::read_report;
pub use screen::{Cost, Pause, ReadKind, Screen, without_escape_codes};
pub use stop::{Stop, is_exhaustion};
pub use stopwatch::Cores;
