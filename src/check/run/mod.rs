//! Running programs within limits: executables as they are, and built hand-ins through their server.

pub mod executable;
mod fault;
mod group;
mod screen;
#[cfg(unix)]
mod server;
mod stopwatch;

#[cfg(any(test, fuzzing))]
pub use fault::MemoryError;
pub use fault::{MAX_FILE, MAX_MEMORY, RunError};
pub use group::Group;
pub use screen::{Number, Pause, ReadKind, Screen, without_escape_codes};
#[cfg(unix)]
pub use server::{Server, Start};
pub use stopwatch::{Cores, Stopwatch};
