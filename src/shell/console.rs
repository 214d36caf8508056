//! The host of the real program.

use std::io::{self, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};

use super::files;
use super::flags::Flags;
use super::line_editor::LineEditor;
use super::plain_terminal;
use super::signal::{self, WatchedStdin};
use super::status::Status;
use super::streams::{self, Streams, to_stderr};
use crate::error::{Error, Result};
use crate::locale::{Language, Value, msg};
use crate::output::{JsonWriter, TextWriter, Writer, escaped};
use crate::runtime::{Host, Meter, Prompt, WriteFile};
use crate::support::{HaltError, Interrupt, abridged};
use crate::syntax::{Lines, ReadError};

pub struct Console {
    writer: Box<dyn Writer>,
    pub streams: Streams,
    interrupt: Interrupt,
    /// rustyline is for terminals only: on a pipe it keeps byte-order marks and may print its prompt.
    piped: Lines,
    /// Made when first needed, so that a batch run never touches the history.
    editor: Option<LineEditor>,
    /// The worst that has happened so far.
    pub status: Status,
}

impl Console {
    pub fn new(flags: &Flags, streams: Streams, interrupt: &Interrupt) -> Console {
        let writer: Box<dyn Writer> = if flags.json {
            let mut writer = JsonWriter::new(streams::buffered_stdout(), streams.out, interrupt);
            writer.echo = flags.echo;
            Box::new(writer)
        } else {
            let mut writer = TextWriter::new(streams::buffered_stdout(), streams.out, interrupt);
            (writer.echo, writer.terminal_width) =
                (flags.echo, io::stdout().is_terminal().then_some(streams::width as fn() -> usize));
            Box::new(writer)
        };
        let piped: Lines = Lines::new(Box::new(WatchedStdin), interrupt);
        Console {
            writer,
            streams,
            interrupt: interrupt.clone(),
            piped,
            editor: None,
            status: Status::Success,
        }
    }

    /// The answer is shown too, as a terminal would. A failed write shows up at the next reply.
    fn ask_through_pipe(
        &mut self,
        prompt: Value,
        line: &mut String,
    ) -> std::result::Result<bool, ReadError> {
        let show =
            |text: &str| _ = write!(io::stdout(), "{text}").and_then(|()| io::stdout().flush());
        show(&self.streams.out.say(prompt));
        let found: bool = self.piped.read(line)?;
        show(&format!("{}\n", escaped(&abridged(line))));
        Ok(found)
    }
}

impl Host for Console {
    fn writer(&mut self) -> &mut dyn Writer {
        &mut *self.writer
    }

    fn interrupt(&self) -> &Interrupt {
        &self.interrupt
    }

    fn open(&mut self, path: &Path) -> io::Result<Box<dyn Read>> {
        files::open(path)
    }

    fn has_file(&self, path: &Path) -> bool {
        path.is_file()
    }

    fn write_files(&mut self, paths: &[PathBuf], force: bool, write: WriteFile) -> Result {
        files::write_files(paths, force, write)
    }

    fn standard_input(&mut self) -> Option<&mut Lines> {
        Some(&mut self.piped)
    }

    /// Ctrl-C drops a command's line, and cancels anything else.
    fn ask(&mut self, prompt: Prompt, line: &mut String) -> std::result::Result<bool, ReadError> {
        let text: Value = prompt.text();
        if !self.is_at_terminal() {
            return self.ask_through_pipe(text, line);
        }
        signal::keep_alive();
        loop {
            let read = match &mut self.editor {
                _ if plain_terminal::is_needed() => plain_terminal::read(
                    &self.streams.prompt.say(text.clone()),
                    line,
                    &self.interrupt,
                ),
                Some(editor) => {
                    editor.read(&text, !matches!(prompt, Prompt::Question(_)), line, self.streams)
                }
                None => {
                    self.editor = Some(LineEditor::new(self.streams, &self.interrupt)?);
                    continue;
                }
            };
            match (read, &prompt) {
                (Err(ReadError::Halted(HaltError::Interrupted)), Prompt::Command(_)) => {
                    to_stderr(&format!("{}\n", self.streams.err.say(msg!("how-to-leave"))))
                }
                (read, _) => return read,
            }
        }
    }

    fn is_at_terminal(&self) -> bool {
        io::stdin().is_terminal()
    }

    fn complain(&mut self, error: &Error, is_slip: bool) {
        // This keeps the two streams in order. If it fails, so will the next write.
        let _ = self.writer.flush();
        let earned: Status = self.streams.complain(error);
        if !is_slip {
            self.status = self.status.max(earned);
        }
    }

    fn meter(&mut self, total: u64) -> Meter {
        let _ = self.writer.flush();
        self.streams.meter(total)
    }

    fn set_language(&mut self, language: Language) {
        (self.writer.style().language, self.streams) =
            (language, self.streams.in_language(language));
    }
}
