//! Why something failed, where, and how to put it right.
//!
//! [`Error`] is what reaches a user. A part that callers must tell apart has a small type of its own,
//! named like `HaltError` or `ReadError`, which becomes an `Error` on its way out.

mod details;
mod place;

pub use details::{Blame, Error, ErrorKind, Result};
pub use place::{Line, Place};
