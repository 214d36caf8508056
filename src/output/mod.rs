//! The few things that a command can say, and one writer for each format.
//!
//! A writer only formats what it is given. It searches no tree and plays no game.

mod board;
pub mod dot;
mod drawing;
pub mod errors;
mod escape;
mod json;
mod layout;
pub mod narration;
pub mod page;
mod palette;
pub mod plot;
mod reply;
pub mod sheet;
pub mod slides;
mod style;
pub mod svg;
mod table;
pub mod table_files;
#[cfg(test)]
mod tests;
mod text;
mod tikz;

pub use board::Board;
pub use drawing::draw;
pub use escape::is_in_tex_fonts;
pub use json::{JsonWriter, json_line};
pub use reply::{PAGE_WIDTH, Reply, Writer, write_keys};
pub use style::{Ink, Style, escaped, escaped_name, is_unsafe, wrapped};
pub use table::{Table, aligned, aligned_within};
pub use text::TextWriter;
