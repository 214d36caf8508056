//! The host of the browser: its files are in memory, and its keyboard is the lines typed so far.

use std::collections::{HashMap, VecDeque};
use std::io::{self, Cursor, Read, Write};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};

use serde_json::json;

use super::door::{send, send_with};
use super::screen::Screen;
use crate::commands::COMMANDS;
use crate::error::{Error, Result};
use crate::output::{Reply, Style, TextWriter, Writer, errors, escaped};
use crate::runtime::{Host, Meter, Prompt, WriteFile, highlighted};
use crate::support::{HaltError, Interrupt};
use crate::syntax::ReadError;

/// How many characters fit across the page's console.
pub static COLUMNS: AtomicUsize = AtomicUsize::new(80);

/// The files that were chosen or written, by name. There are no folders.
pub type Files = HashMap<String, Rc<[u8]>>;

/// One more run of what was typed.
#[derive(Default)]
pub struct Typed {
    pub lines: VecDeque<String>,
    /// How many of the lines have had their output shown already.
    pub shown: usize,
    /// The command at which to stop, counted as the `began` events count, and why.
    pub stop: Option<(u64, HaltError)>,
    /// A question that is left over gets the end of the input, as from Ctrl-D.
    pub is_closed: bool,
}

pub struct Browser<'a> {
    text: TextWriter<Screen>,
    pub screen: Screen,
    files: &'a mut Files,
    typed: Typed,
    interrupt: Interrupt,
    /// The prompt of a question that no line was left to answer.
    pub question: Option<String>,
    /// Of the commands that are running, one within another.
    depth: usize,
    /// The next command comes straight from a typed line, as those of the menu do.
    is_after_line: bool,
    begun: u64,
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

impl<'a> Browser<'a> {
    pub fn new(style: Style, files: &'a mut Files, typed: Typed, is_rerun: bool) -> Browser<'a> {
        let (screen, interrupt): (Screen, Interrupt) = Default::default();
        screen.set_quiet(is_rerun);
        let mut text: TextWriter<Screen> = TextWriter::new(screen.clone(), style, &interrupt);
        text.terminal_width = Some(|| COLUMNS.load(Relaxed));
        let (question, depth, is_after_line, begun) = Default::default();
        Browser { text, screen, files, typed, interrupt, question, depth, is_after_line, begun }
    }

    pub fn set_echo(&mut self, echo: bool) {
        self.text.echo = echo;
    }
}

impl Writer for Browser<'_> {
    fn begin(&mut self, name: &str, text: &str) -> Result {
        if std::mem::take(&mut self.is_after_line) || self.depth == 0 {
            self.begun += 1;
            if let Some((_, why)) = self.typed.stop.take_if(|stop| stop.0 <= self.begun) {
                self.typed.lines.clear();
                self.screen.set_quiet(false);
                return Err(why.into());
            }
            send(json!({"kind": "began", "count": self.begun}));
        }
        self.depth += 1;
        if self.depth == 1 { self.text.begin(name, text) } else { Ok(()) }
    }

    fn write(&mut self, reply: Reply) -> Result {
        self.text.write(reply)
    }

    fn end(&mut self, _: Option<&Error>) -> Result {
        self.depth -= 1;
        Ok(())
    }

    fn flush(&mut self) -> Result {
        Ok(())
    }

    fn style(&mut self) -> &mut Style {
        self.text.style()
    }

    fn is_for_people(&self) -> bool {
        true
    }

    fn width(&self) -> usize {
        self.text.width()
    }

    fn mute(&mut self, is_muted: bool) {
        self.text.mute(is_muted);
    }
}

/// A file that is being written. When memory runs out, that is an error and not the end of the module.
#[derive(Default)]
struct Draft(Vec<u8>);

impl Write for Draft {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.try_reserve(bytes.len())?;
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Host for Browser<'_> {
    fn writer(&mut self) -> &mut dyn Writer {
        self
    }

    fn interrupt(&self) -> &Interrupt {
        &self.interrupt
    }

    fn open(&mut self, path: &Path) -> io::Result<Box<dyn Read>> {
        let name: String = name_of(path);
        if !self.has_file(path) && !self.screen.is_quiet() {
            send(json!({"kind": "missing", "name": name}));
        }
        Ok(Box::new(Cursor::new(self.files.get(&name).ok_or(io::ErrorKind::NotFound)?.clone())))
    }

    fn has_file(&self, path: &Path) -> bool {
        self.files.contains_key(&name_of(path))
    }

    /// A download replaces nothing on the user's disk, so it needs no `force`.
    fn write_files(&mut self, paths: &[PathBuf], _: bool, write: WriteFile) -> Result {
        let mut drafts: Vec<Draft> = paths.iter().map(|_| Draft::default()).collect();
        drafts.iter_mut().enumerate().try_for_each(|(index, draft)| write(index, draft))?;
        for (name, Draft(contents)) in paths.iter().map(|path| name_of(path)).zip(drafts) {
            if !self.screen.is_quiet() {
                send_with(json!({"kind": "download", "name": name}), &contents);
            }
            self.files.insert(name, contents.into());
        }
        Ok(())
    }

    fn ask(&mut self, prompt: Prompt, line: &mut String) -> std::result::Result<bool, ReadError> {
        self.screen.finish();
        let (style, is_question) = (*self.style(), matches!(prompt, Prompt::Question(_)));
        let shown: String = style.say(prompt.text());
        if self.typed.shown == 0 && self.typed.stop.is_none() && self.question.is_none() {
            self.screen.set_quiet(false);
        }
        let Some(typed) = self.typed.lines.pop_front() else {
            if !matches!(prompt, Prompt::Command(_)) && !self.typed.is_closed {
                // All that follows will be run again with the answer, so it is cut short and not shown.
                self.question.get_or_insert(shown);
                self.screen.set_quiet(true);
                self.interrupt.raise();
            }
            return Ok(false);
        };
        (*line, self.is_after_line) = (typed, true);
        self.typed.shown = self.typed.shown.saturating_sub(1);
        let safe: String = escaped(line).into_owned();
        let echo: String = if is_question { safe } else { highlighted(&safe, COMMANDS, style) };
        self.screen.print(&format!("{shown}{echo}\n"));
        Ok(true)
    }

    fn is_at_terminal(&self) -> bool {
        true
    }

    fn complain(&mut self, error: &Error, _: bool) {
        let text: String = errors::describe(error, *self.style(), Some(self.width()));
        self.screen.finish();
        self.screen.print(&text);
        if !self.screen.is_quiet() {
            send(json!({"kind": "error", "text": self.style().plain(errors::headline(error))}));
        }
    }

    fn meter(&mut self, total: u64) -> Meter {
        let done: AtomicU64 = AtomicU64::new(0);
        let percent = move |done: u64| u128::from(done) * 100 / u128::from(total.max(1));
        Box::new(move |more| {
            let before: u64 = done.fetch_add(more, Relaxed);
            if percent(before + more) > percent(before) {
                send(json!({"kind": "progress", "percent": percent(before + more) as u64}));
            }
        })
    }
}
