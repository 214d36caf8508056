//! Reports as one JSON object on one line for each command.
//!
//! An object is written as its reports arrive, so long traces and key lists need no memory. It is
//! always closed, also when its command fails halfway.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::drawing::{self, Board};
use super::style::is_unsafe;
use super::{PAGE_WIDTH, Sink, Style, json_fields, write_keys, write_text};
use crate::halt::Interrupt;
use crate::lang::Named;
use crate::problem::Problem;
use crate::report::Report;
use crate::tree::Key;

/// JSON text that is also safe on a terminal: serde_json leaves some control characters as they are.
pub fn json_line(value: &Value) -> String {
    let text = value.to_string();
    if !text.contains(is_unsafe) {
        return text;
    }
    text.chars()
        .map(|c| if is_unsafe(c) { format!("\\u{:04x}", c as u32) } else { c.into() })
        .collect()
}

/// An object without its braces, or a string without its quotes.
fn inside(value: &Value) -> String {
    let text = json_line(value);
    text[1..text.len() - 1].to_owned()
}

pub struct JsonSink<W> {
    pub out: W,
    ascii: bool,
    echo: bool,
    interrupt: Interrupt,
    /// The name of each command under way and, for `--echo`, its text. They are held back until its first
    /// field, because a `load` must let the objects of its script go first.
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

impl<W: Write> Sink for JsonSink<W> {
    fn begin(&mut self, name: &str, text: &str) -> Result<(), Problem> {
        self.heads.push((name.to_owned(), self.echo.then(|| text.to_owned())));
        Ok(())
    }

    fn report(&mut self, report: Report) -> Result<(), Problem> {
        match report {
            Report::Keys { who, trees, order } => {
                self.fields(json!({"order": order.name()}))?;
                who.players().try_for_each(|player| {
                    write!(self.out, ",\"{}\":", player.name())?;
                    self.keys(trees[player].keys(order))
                })
            }
            Report::Searched { who, trees, key, .. } => {
                self.fields(json!({"key": key}))?;
                who.players().try_for_each(|player| {
                    let tree = &trees[player];
                    write!(
                        self.out,
                        ",\"{}\":{{\"found\":{},\"path\":",
                        player.name(),
                        tree.find(key).is_some()
                    )?;
                    let written = self.keys(tree.path(key).map(|node| tree.key(node)));
                    write!(self.out, "}}")?;
                    written
                })
            }
            Report::Drawing { who, trees, positions } => {
                let (board, style) = (
                    Board { who, trees, positions },
                    Style { ascii: self.ascii, ..Style::default() },
                );
                let lines = drawing::draw(board, PAGE_WIDTH, style, &self.interrupt)?;
                Ok(self.fields(json!({"lines": lines}))?)
            }
            Report::Echo(text) => {
                Ok(self.fields(json!({})).and_then(|()| self.string("text", text))?)
            }
            Report::Event(event) => {
                Ok(json_fields::event(event).map_or(Ok(()), |event| self.trace(event))?)
            }
            Report::Repeats { first, last } if self.written == Written::PartOfTrace => {
                Ok(self.trace(json!({"event": "repeat", "first": first, "last": last}))?)
            }
            _ => Ok(json_fields::of(report).map_or(Ok(()), |fields| self.fields(fields))?),
        }
    }

    fn end(&mut self, problem: Option<&Problem>) -> Result<(), Problem> {
        let mut last = json!({});
        if let Some(problem) = problem {
            last["error"] = problem.to_string().into();
            problem.help().into_iter().for_each(|help| last["help"] = help.into());
        }
        self.fields(last)?;
        self.written = Written::Nothing;
        Ok(writeln!(self.out, "}}")?)
    }

    fn flush(&mut self) -> Result<(), Problem> {
        Ok(self.out.flush()?)
    }
}

impl<W: Write> JsonSink<W> {
    pub fn new(out: W, ascii: bool, echo: bool, interrupt: &Interrupt) -> Self {
        JsonSink {
            out,
            ascii,
            echo,
            interrupt: interrupt.clone(),
            heads: Vec::new(),
            written: Written::Nothing,
        }
    }

    /// Adds the fields of `object` to the command's own.
    fn fields(&mut self, object: Value) -> io::Result<()> {
        match std::mem::replace(&mut self.written, Written::Fields) {
            Written::Nothing => {
                let (name, echo) = self.heads.pop().unwrap_or_default();
                write!(self.out, "{{\"command\":{}", json_line(&name.into()))?;
                echo.map_or(Ok(()), |text| self.string("echo", &text))?;
            }
            Written::PartOfTrace => write!(self.out, "]")?,
            Written::Fields => {}
        }
        let more = inside(&object);
        if more.is_empty() { Ok(()) } else { write!(self.out, ",{more}") }
    }

    fn string(&mut self, field: &str, text: &str) -> io::Result<()> {
        write!(self.out, ",\"{field}\":\"")?;
        write_text(&mut self.out, text, |piece| inside(&piece.into()))?;
        write!(self.out, "\"")
    }

    fn trace(&mut self, event: Value) -> io::Result<()> {
        if self.written == Written::PartOfTrace {
            return write!(self.out, ",{event}");
        }
        self.fields(json!({}))?;
        self.written = Written::PartOfTrace;
        write!(self.out, ",\"trace\":[{event}")
    }

    fn keys(&mut self, keys: impl Iterator<Item = Key>) -> Result<(), Problem> {
        write!(self.out, "[")?;
        let written = write_keys(&mut self.out, keys, b",", &self.interrupt);
        write!(self.out, "]")?;
        written
    }
}
