//! Measuring how the cost of each of a program's own functions grows. It never changes a verdict.
//!
//! `trials` are the games that reach each function's worst case, `copies` plays them at several
//! sizes, `growth` fits a class to the counts, and `table` gives each function its row.

#[cfg(unix)]
mod arrays;
#[cfg(unix)]
mod copies;
mod functions;
mod growth;
mod table;
#[cfg(test)]
mod tests;
mod trials;

#[cfg(unix)]
pub use copies::{Driver, measure};
pub use growth::{Classes, Growth};
pub use table::{Measured, Row};
