//! From bytes to statements. Nothing here knows which commands there are, or what they do.
//!
//! `lines` decodes the bytes, `lexer` makes tokens, and `grammar` makes statements of them. A command
//! then reads its own arguments through [`Arguments`]. The whole grammar heads `grammar.rs`.

mod argument_numbers;
mod argument_text;
mod arguments;
mod characters;
mod decode;
mod expression;
mod grammar;
mod key_file;
mod keys;
mod lexer;
mod lines;
mod number;
mod statement;
mod suggest;
#[cfg(test)]
mod tests;
mod variables;

pub use argument_numbers::MAX_VALUES;
pub use arguments::{Arguments, Expected};
pub use characters::{is_blank, plain};
pub use decode::ReadError;
pub use expression::Expression;
pub use grammar::{MAX_NESTING, Parser, outline};
pub use key_file::read_key_file;
pub use keys::{KeyList, MAX_KEYS};
pub use lexer::{quote, unquote};
pub use lines::Lines;
pub use statement::{Statement, Vocabulary};
pub use suggest::unknown_command;
