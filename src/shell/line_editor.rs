//! Reading lines at a terminal, with rustyline.

use std::collections::VecDeque;
use std::io;

use rustyline::error::ReadlineError;
use rustyline::history::FileHistory;
use rustyline::{Behavior, ColorMode, CompletionType, Config, Editor};

use super::helper::Helper;
use super::history::HistoryFile;
use super::signal;
use super::streams::{Streams, to_stderr};
use crate::halt::{Halt, Interrupt};
use crate::lang::Unreadable;

const HISTORY_LINES: usize = 5_000;

pub struct LineEditor {
    editor: Editor<Helper, FileHistory>,
    history: HistoryFile,
    /// A paste arrives as one string. Its lines wait here, to be read as if typed one by one.
    pasted: VecDeque<String>,
    streams: Streams,
    interrupt: Interrupt,
}

impl LineEditor {
    pub fn new(streams: Streams, interrupt: &Interrupt) -> io::Result<LineEditor> {
        signal::keep_alive();
        let config = Config::builder()
            .max_history_size(HISTORY_LINES)
            .map_err(io::Error::other)?
            .completion_type(CompletionType::List)
            .color_mode(if streams.prompt.color { ColorMode::Forced } else { ColorMode::Disabled })
            // Keeps the prompt on the terminal when the output goes to a file.
            .behavior(Behavior::PreferTerm)
            .build();
        let mut editor = Editor::with_config(config).map_err(io::Error::other)?;
        editor.set_helper(Some(Helper { style: streams.prompt, is_command: true }));
        let history = HistoryFile::open(editor.history_mut(), streams);
        Ok(LineEditor {
            editor,
            history,
            pasted: VecDeque::new(),
            streams,
            interrupt: interrupt.clone(),
        })
    }

    /// Only commands are completed and remembered. Ctrl-C drops a command's line, and cancels a question.
    pub fn read(
        &mut self,
        prompt: &str,
        is_command: bool,
        line: &mut String,
    ) -> Result<bool, Unreadable> {
        if self.interrupt.take() {
            self.pasted.clear();
        }
        self.editor.helper_mut().into_iter().for_each(|helper| helper.is_command = is_command);
        while self.pasted.is_empty() {
            let typed = self.editor.readline(&(prompt, self.streams.prompt.paint_names(prompt)));
            self.interrupt.take();
            match typed {
                Ok(text) => self.pasted.extend(text.split('\n').map(str::to_owned)),
                Err(ReadlineError::Eof) => return Ok(false),
                Err(ReadlineError::Interrupted) if is_command => {
                    to_stderr("(`quit` or Ctrl-D leaves)\n")
                }
                Err(ReadlineError::Interrupted) => return Err(Halt::Interrupted.into()),
                Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                    self.streams.warn("that line was not UTF-8, so it was dropped");
                }
                Err(error) => return Err(io::Error::other(error).into()),
            }
        }
        *line = self.pasted.pop_front().unwrap_or_default();
        if is_command {
            self.history.add(self.editor.history_mut(), line);
        }
        Ok(true)
    }
}
