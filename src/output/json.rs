//! Replies as one JSON object on one line for each command.
//!
//! An object is written as its replies arrive, so long traces and key lists need no memory. It is
//! always closed, also when its command fails halfway.

use std::io::{self, Write};

use serde_json::{Value as Json, json};

use super::errors::headline;
use super::reply::{Reply, Writer, write_keys, write_text};
use super::style::{Style, is_unsafe};
use crate::error::{Error, Result};
use crate::game::{Event, Reason, Transfer};
use crate::support::{Interrupt, Named};
use crate::tree::Key;

/// JSON text that is also safe on a terminal: serde_json leaves some control characters as they are.
pub fn json_line(value: &Json) -> String {
    let text: String = value.to_string();
    if !text.contains(is_unsafe) {
        return text;
    }
    text.chars()
        .map(|c| if is_unsafe(c) { format!("\\u{:04x}", c as u32) } else { c.into() })
        .collect()
}

/// An object without its braces, or a string without its quotes.
fn inside(value: &Json) -> String {
    let text: String = json_line(value);
    text[1..text.len() - 1].to_owned()
}

pub struct JsonWriter<W> {
    out: W,
    style: Style,
    pub echo: bool,
    interrupt: Interrupt,
    /// The name of each command under way and, for `--echo`, its text. They are held back until its first
    /// field, because a loop or a `load` must let the objects of its own commands go first.
    heads: Vec<(String, Option<String>)>,
    written: Written,
}

/// How far the innermost command's object has come.
#[derive(PartialEq, Eq)]
enum Written {
    Nothing,
    Fields,
    PartOfTrace,
}

impl<W: Write> Writer for JsonWriter<W> {
    fn begin(&mut self, name: &str, text: &str) -> Result {
        self.heads.push((name.to_owned(), self.echo.then(|| text.to_owned())));
        Ok(())
    }

    fn write(&mut self, reply: Reply) -> Result {
        match reply {
            Reply::Fields(fields) => self.fields(fields)?,
            Reply::KeyField { name, keys, within: None } => {
                self.fields(json!({}))?;
                self.keys(name, keys)?;
            }
            Reply::KeyField { name, keys, within: Some((object, fields)) } => {
                self.fields(json!({}))?;
                write!(self.out, ",\"{object}\":{{{}", inside(&fields))?;
                let written: Result = self.keys(name, keys);
                write!(self.out, "}}")?;
                written?;
            }
            Reply::Verbatim(text) => {
                self.fields(json!({})).and_then(|()| self.string("text", text))?
            }
            Reply::Event(event) => trace_entry(event).map_or(Ok(()), |entry| self.trace(entry))?,
            Reply::Repeats { first, last } if self.written == Written::PartOfTrace => {
                self.trace(json!({"event": "repeat", "first": first, "last": last}))?
            }
            _ => {}
        }
        Ok(())
    }

    fn end(&mut self, error: Option<&Error>) -> Result {
        let mut last: Json = json!({});
        if let Some(error) = error {
            last["error"] = self.style.language.text(headline(error)).into();
            error
                .help
                .iter()
                .for_each(|help| last["help"] = self.style.language.text(help.clone()).into());
        }
        self.fields(last)?;
        self.written = Written::Nothing;
        Ok(writeln!(self.out, "}}")?)
    }

    fn flush(&mut self) -> Result {
        Ok(self.out.flush()?)
    }

    fn style(&mut self) -> &mut Style {
        &mut self.style
    }

    fn is_for_people(&self) -> bool {
        false
    }
}

impl<W: Write> JsonWriter<W> {
    pub fn new(out: W, style: Style, interrupt: &Interrupt) -> Self {
        let (style, interrupt) = (Style { color: false, ..style }, interrupt.clone());
        JsonWriter {
            out,
            style,
            echo: false,
            interrupt,
            heads: Vec::new(),
            written: Written::Nothing,
        }
    }

    /// Adds the fields of `object` to the command's own.
    fn fields(&mut self, object: Json) -> io::Result<()> {
        match std::mem::replace(&mut self.written, Written::Fields) {
            Written::Nothing => {
                let (name, echo) = self.heads.pop().unwrap_or_default();
                write!(self.out, "{{\"command\":{}", json_line(&name.into()))?;
                echo.map_or(Ok(()), |text| self.string("echo", &text))?;
            }
            Written::PartOfTrace => write!(self.out, "]")?,
            Written::Fields => {}
        }
        let more: String = inside(&object);
        if more.is_empty() { Ok(()) } else { write!(self.out, ",{more}") }
    }

    fn string(&mut self, field: &str, text: &str) -> io::Result<()> {
        write!(self.out, ",\"{field}\":\"")?;
        write_text(&mut self.out, text, |piece| inside(&piece.into()))?;
        write!(self.out, "\"")
    }

    fn trace(&mut self, entry: Json) -> io::Result<()> {
        if self.written == Written::PartOfTrace {
            return write!(self.out, ",{entry}");
        }
        self.fields(json!({}))?;
        self.written = Written::PartOfTrace;
        write!(self.out, ",\"trace\":[{entry}")
    }

    fn keys(&mut self, field: &str, keys: impl Iterator<Item = Key>) -> Result {
        write!(self.out, ",\"{field}\":[")?;
        let written: Result = write_keys(&mut self.out, keys, b",", &self.interrupt);
        write!(self.out, "]")?;
        written
    }
}

fn trace_entry(event: Event) -> Option<Json> {
    Some(match event {
        Event::RoundStarted { round, roots } => {
            json!({"event": "round", "round": round, "tom_on": roots.tom, "jerry_on": roots.jerry})
        }
        Event::Moved { player, from, to, side, reason } => json!({
            "event": "move", "player": player.name(), "from": from, "to": to, "side": side.name(),
            "reason": if reason == Reason::OnlyChild { "only-child" } else { "fork" },
        }),
        Event::Waited { player, on } => json!({"event": "wait", "player": player.name(), "on": on}),
        Event::Caught { key } => json!({"event": "capture", "key": key}),
        Event::Transferred { key, transfer } => {
            json!({"event": "transfer", "key": key, "duplicate": transfer != Transfer::Added})
        }
        Event::OnLeaves | Event::Ended(_) => return None,
    })
}
