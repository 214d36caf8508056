//! From records alone: the reading that explains them, or else the mistake that does.
//!
//! Nothing here starts a program or reads a word of its output.

mod counts;
mod limits;
mod lists;
mod mistake;
mod readings;
mod record;
#[cfg(test)]
mod tests;
mod timeline;

pub use counts::Counts;
pub use limits::Limit;
pub use lists::{PrintReader, other_order, witness};
pub use mistake::Mistake;
pub use readings::{Explanation, Fit, explain, explain_by_limit};
pub use record::{Game, Printed, Record, Shape, Sight, sorted};
pub use timeline::progress;
