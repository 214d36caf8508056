//! Reports and errors as text, JSON and pictures. Nothing here knows how they were computed.

pub mod dot;
pub mod drawing;
pub mod errors;
mod help;
mod json;
mod json_fields;
mod layout;
pub mod narration;
mod replies;
pub mod saved;
mod style;
pub mod svg;
pub mod tables;
#[cfg(test)]
mod tests;
mod text;

pub use json::{JsonSink, json_line};
pub use style::{Ink, Style, escaped, escaped_name, is_unsafe};
pub use text::TextSink;

use std::io::Write;

use crate::halt::Interrupt;
use crate::problem::Problem;
use crate::report::Report;
use crate::tree::Key;

/// Receives reports as they are made, so that a trace of any length takes constant memory.
///
/// Commands nest: those of a loaded script begin and end inside their `load`.
pub trait Sink {
    fn begin(&mut self, name: &str, text: &str) -> Result<(), Problem>;
    fn report(&mut self, report: Report) -> Result<(), Problem>;
    fn end(&mut self, problem: Option<&Problem>) -> Result<(), Problem>;
    fn flush(&mut self) -> Result<(), Problem>;
}

/// The width of a drawing that is not going to a terminal.
pub const PAGE_WIDTH: usize = 100;

/// Writes any number of keys, and stops at Ctrl-C.
fn write_keys(
    out: &mut impl Write,
    keys: impl Iterator<Item = Key>,
    separator: &[u8],
    interrupt: &Interrupt,
) -> Result<(), Problem> {
    let (mut digits, mut before): (_, &[u8]) = (itoa::Buffer::new(), b"");
    for key in keys {
        interrupt.check()?;
        out.write_all(std::mem::replace(&mut before, separator))?;
        out.write_all(digits.format(key).as_bytes())?;
    }
    Ok(())
}

/// Writes a text of any length through `convert`, a piece at a time so that it is never copied whole.
fn write_text(
    out: &mut impl Write,
    mut text: &str,
    convert: impl Fn(&str) -> String,
) -> std::io::Result<()> {
    while !text.is_empty() {
        let (piece, rest) = text.split_at(text.floor_char_boundary(1 << 16));
        out.write_all(convert(piece).as_bytes())?;
        text = rest;
    }
    Ok(())
}
