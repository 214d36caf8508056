//! Everything that a person reads, as whole sentences, with one catalogue for each language.
//!
//! Code builds a [`Message`] with [`msg!`], which names a sentence and gives its arguments. Only a
//! writer turns it into words, and only the writer knows the language.

mod catalogue;
mod language;
mod message;
mod numbers;
mod system;
#[cfg(test)]
mod tests;
mod words;

pub use catalogue::Piece;
pub use language::Language;
pub(crate) use message::msg;
pub use message::{Message, Value};
pub use system::cause;
pub use words::{find_word, folded, spellings};
