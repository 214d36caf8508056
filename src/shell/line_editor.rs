//! Reading lines at a terminal, with rustyline.

use std::collections::VecDeque;
use std::io;

use rustyline::error::ReadlineError;
use rustyline::history::FileHistory;
use rustyline::{Behavior, ColorMode, CompletionType, Config, Editor};

use super::helper::Helper;
use super::history::HistoryFile;
use super::streams::Streams;
use crate::locale::{Value, msg};
use crate::support::{HaltError, Interrupt};
use crate::syntax::ReadError;

const HISTORY_LINES: usize = 5_000;

pub struct LineEditor {
    editor: Editor<Helper, FileHistory>,
    history: HistoryFile,
    /// A paste arrives as one string. Its lines wait here, to be read as if typed one by one.
    pasted: VecDeque<String>,
    interrupt: Interrupt,
}

impl LineEditor {
    pub fn new(streams: Streams, interrupt: &Interrupt) -> io::Result<LineEditor> {
        let config: Config = Config::builder()
            .max_history_size(HISTORY_LINES)
            .map_err(io::Error::other)?
            .completion_type(CompletionType::List)
            .color_mode(if streams.prompt.color { ColorMode::Forced } else { ColorMode::Disabled })
            // Keeps the prompt on the terminal when the output goes to a file.
            .behavior(Behavior::PreferTerm)
            .build();
        let mut editor = Editor::with_config(config).map_err(io::Error::other)?;
        let history: HistoryFile = HistoryFile::open(editor.history_mut(), streams);
        Ok(LineEditor { editor, history, pasted: VecDeque::new(), interrupt: interrupt.clone() })
    }

    /// Only commands are completed and remembered.
    pub fn read(
        &mut self,
        prompt: &Value,
        is_command: bool,
        line: &mut String,
        streams: Streams,
    ) -> Result<bool, ReadError> {
        if self.interrupt.take() {
            self.pasted.clear();
        }
        self.editor.set_helper(Some(Helper { style: streams.prompt, is_command }));
        while self.pasted.is_empty() {
            let typed = self.editor.readline(&(
                streams.prompt.plain(prompt.clone()),
                streams.prompt.say(prompt.clone()),
            ));
            self.interrupt.take();
            match typed {
                Ok(text) => self.pasted.extend(text.split('\n').map(str::to_owned)),
                Err(ReadlineError::Eof) => return Ok(false),
                Err(ReadlineError::Interrupted) => return Err(HaltError::Interrupted.into()),
                Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                    streams.warn(msg!("warn-not-utf8"))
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
