//! Judging programs that read a game and print its result, as the template does.

mod cases;
mod judge;
mod readings;
mod shrink;
#[cfg(test)]
mod tests;

pub use cases::{corner_count, generate};
pub use judge::Judge;

/// A C program that speaks the protocol, and leaves the tree and the game to the student.
pub const TEMPLATE: &str = include_str!("template.c");
