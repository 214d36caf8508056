//! What commands say, as data, and what a writer must do with it.

use std::io::Write;

use serde_json::Value as Json;

use super::board::Board;
use super::style::Style;
use super::table::Table;
use crate::error::{Error, Result};
use crate::game::Event;
use crate::locale::{Message, Value};
use crate::support::Interrupt;
use crate::tree::Key;

/// The width of a drawing that is not going to a terminal.
pub const PAGE_WIDTH: usize = 100;

/// Some replies are for people and some for programs. A writer passes over the other kind.
pub enum Reply<'a> {
    Text(Value),
    /// Text whose lines are broken afresh to suit the screen.
    Paragraph(Value),
    Table(Table),
    Board(Board),
    /// Any number of keys after a label.
    KeyLine(Message, &'a mut dyn Iterator<Item = Key>),

    /// An object whose fields join the command's own.
    Fields(Json),
    /// A field of any number of keys. With `within`, it stands in an object of that name, after those fields.
    KeyField {
        name: &'a str,
        keys: &'a mut dyn Iterator<Item = Key>,
        within: Option<(&'a str, Json)>,
    },

    /// The user's own text, of any length.
    Verbatim(&'a str),
    /// One step of a trace.
    Event(Event),
    /// These rounds were the same as the one before them, and were counted without being played.
    Repeats {
        first: u64,
        last: u64,
    },
}

/// Receives replies as they are made, so that a trace of any length takes constant memory.
///
/// Commands nest: those of a loop or a loaded script begin and end inside it.
pub trait Writer {
    fn begin(&mut self, name: &str, text: &str) -> Result;
    fn write(&mut self, reply: Reply) -> Result;
    fn end(&mut self, error: Option<&Error>) -> Result;
    fn flush(&mut self) -> Result;
    fn style(&mut self) -> &mut Style;
    fn is_for_people(&self) -> bool;

    /// The room for a board.
    fn width(&self) -> usize {
        PAGE_WIDTH
    }

    /// Holds back the replies that are for people.
    fn mute(&mut self, _is_muted: bool) {}
}

impl dyn Writer + '_ {
    pub fn say(&mut self, text: impl Into<Value>) -> Result {
        self.write(Reply::Text(text.into()))
    }

    /// The fields are made only if someone will read them.
    pub fn fields(&mut self, fields: impl FnOnce() -> Json) -> Result {
        if self.is_for_people() { Ok(()) } else { self.write(Reply::Fields(fields())) }
    }
}

/// Writes any number of keys, and stops at Ctrl-C.
pub fn write_keys(
    out: &mut impl Write,
    keys: impl Iterator<Item = Key>,
    separator: &[u8],
    interrupt: &Interrupt,
) -> Result {
    let (mut digits, mut before): (itoa::Buffer, &[u8]) = (itoa::Buffer::new(), b"");
    for key in keys {
        interrupt.check()?;
        out.write_all(std::mem::replace(&mut before, separator))?;
        out.write_all(digits.format(key).as_bytes())?;
    }
    Ok(())
}

/// Writes a text of any length through `convert`, a piece at a time so that it is never copied whole.
pub fn write_text(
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
