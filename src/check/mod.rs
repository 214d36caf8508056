//! Judging a student's program: the cases, the readings it may follow, and the smallest game it gets wrong.

mod cases;
mod judge;
#[cfg(target_os = "linux")]
mod orphans;
mod process;
mod protocol;
mod reading;
mod shrink;
#[cfg(test)]
mod tests;

pub use cases::{corner_count, generate};
pub use judge::{Counterexample, Judge, Verdict};
#[cfg(target_os = "linux")]
pub use orphans::Orphans;
pub use process::{Fault, MAX_OUTPUT};
pub use protocol::{Answer, Case};
pub use reading::{Reading, Turns};

/// A C program that speaks the protocol, and leaves the tree and the game to the student.
pub const TEMPLATE: &str = include_str!("template.c");
