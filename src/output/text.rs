//! Replies as text for people.

use std::io::Write;

use super::drawing::draw;
use super::narration;
use super::reply::{PAGE_WIDTH, Reply, Writer, write_keys, write_text};
use super::style::{Ink, Style, escaped, wrapped};
use crate::error::{Error, Result};
use crate::locale::Value;
use crate::support::Interrupt;

/// Paragraphs and tables keep within this, unless a terminal gives another width.
const TEXT_WIDTH: usize = 80;

pub struct TextWriter<W> {
    out: W,
    style: Style,
    /// Asked each time, because a window can be resized.
    pub terminal_width: Option<fn() -> usize>,
    pub echo: bool,
    is_muted: bool,
    /// Kept from one line to the next, to save making it again.
    line: String,
    interrupt: Interrupt,
}

impl<W: Write> TextWriter<W> {
    pub fn new(out: W, style: Style, interrupt: &Interrupt) -> Self {
        let interrupt: Interrupt = interrupt.clone();
        TextWriter {
            out,
            style,
            terminal_width: None,
            echo: false,
            is_muted: false,
            line: String::new(),
            interrupt,
        }
    }

    fn text_width(&self) -> usize {
        self.terminal_width.map_or(TEXT_WIDTH, |width| width())
    }

    /// A terminal would break a long line in the middle of a word. Anything else gets it whole.
    fn line(&mut self, value: Value) -> Result {
        if self.terminal_width.is_some() {
            return Ok(writeln!(
                self.out,
                "{}",
                wrapped(&self.style.say(value), self.text_width())
            )?);
        }
        self.line.clear();
        self.style.write(&value, &mut self.line);
        self.line.push('\n');
        Ok(self.out.write_all(self.line.as_bytes())?)
    }

    /// A line of the user's own text.
    fn verbatim(&mut self, text: &str, ink: Ink) -> Result {
        write_text(&mut self.out, text, |piece| {
            self.style.paint(ink, &escaped(piece)).into_owned()
        })?;
        Ok(writeln!(self.out)?)
    }
}

impl<W: Write> Writer for TextWriter<W> {
    fn begin(&mut self, _name: &str, text: &str) -> Result {
        if self.echo {
            write!(self.out, "{}", self.style.paint(Ink::Strong, "tj> "))?;
            self.verbatim(text, Ink::Strong)?;
        }
        Ok(())
    }

    fn write(&mut self, reply: Reply) -> Result {
        let block: String = match reply {
            _ if self.is_muted => return Ok(()),
            Reply::Fields(_) | Reply::KeyField { .. } => return Ok(()),
            Reply::Text(value) => return self.line(value),
            Reply::Verbatim(text) => return self.verbatim(text, Ink::Plain),
            Reply::Event(event) => {
                return narration::event(event).map_or(Ok(()), |line| self.line(line));
            }
            Reply::Repeats { first, last } => {
                return self.line(narration::repeats(first, last).into());
            }
            Reply::KeyLine(label, keys) => {
                write!(self.out, "{} ", self.style.say(label))?;
                let written: Result = write_keys(&mut self.out, keys, b" ", &self.interrupt);
                writeln!(self.out)?;
                return written;
            }
            Reply::Paragraph(value) => wrapped(
                &self.style.say(value).replace('\n', " "),
                self.text_width().min(TEXT_WIDTH - 2),
            ),
            Reply::Table(table) => {
                table.text(self.style, self.text_width(), self.terminal_width.is_some())
            }
            Reply::Board(board) => draw(&board, self.style).join("\n"),
        };
        Ok(writeln!(self.out, "{block}")?)
    }

    fn end(&mut self, _error: Option<&Error>) -> Result {
        Ok(())
    }

    fn flush(&mut self) -> Result {
        Ok(self.out.flush()?)
    }

    fn style(&mut self) -> &mut Style {
        &mut self.style
    }

    fn is_for_people(&self) -> bool {
        true
    }

    fn width(&self) -> usize {
        self.terminal_width.map_or(PAGE_WIDTH, |width| width())
    }

    fn mute(&mut self, is_muted: bool) {
        self.is_muted = is_muted;
    }
}
