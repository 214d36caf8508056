//! From bytes to `Command`s. Nothing here knows the state that the commands will act on.

mod arguments;
mod command;
mod complete;
mod decode;
mod grammar;
mod keys;
mod lines;
mod mistake;
mod number;
mod parsers;
mod setting;
mod suggest;
mod table;
#[cfg(test)]
mod tests;
mod vocabulary;

pub use command::{Command, Expectation, Fill, Stride, Topic, Who};
pub use complete::{Completion, complete, usage_hint};
pub use decode::Unreadable;
pub use grammar::{Statement, Statements, is_blank, quote};
pub use keys::{KeyList, Span};
pub use lines::Lines;
pub use mistake::{Mistake, SyntaxError};
pub use parsers::{key_in_line, parse_key_line};
pub use setting::{Assignment, Setting};
pub use table::{COMMANDS, Spec};
pub use vocabulary::Named;

/// The most keys in the two trees together, and in one list.
pub const MAX_KEYS: u64 = 20_000_000;
/// The greatest NUM.
pub const MAX_ROUNDS: u64 = 1_000_000_000;
