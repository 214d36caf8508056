//! Where lines come from.

use std::io::Cursor;
use std::path::{Path, PathBuf};

use super::host::{Host, Prompt};
use crate::error::Result;
use crate::support::Interrupt;
use crate::syntax::{Lines, ReadError};

const STANDARD_INPUT: &str = "<stdin>";

pub enum Input {
    Script {
        name: String,
        directory: PathBuf,
        lines: Lines,
    },
    /// Standard input, read as a script.
    Piped,
    /// A person, who is prompted, and can be asked again after a slip.
    Dialogue,
}

/// A path in which a leading `~` is the home folder.
pub fn with_home(file: &str) -> PathBuf {
    let in_home = Path::new(file).strip_prefix("~").ok().zip(std::env::home_dir());
    in_home.map_or_else(|| file.into(), |(rest, home)| home.join(rest))
}

impl Input {
    pub fn of_text(name: &str, text: impl Into<Vec<u8>>, interrupt: &Interrupt) -> Input {
        let lines: Lines = Lines::new(Box::new(Cursor::new(text.into())), interrupt);
        Input::Script { name: name.to_owned(), directory: PathBuf::new(), lines }
    }

    pub fn open(path: &Path, host: &mut dyn Host) -> Result<Input> {
        let (name, lines) = Input::lines_of(path, host)?;
        Ok(Input::Script {
            name,
            directory: path.parent().map(Path::to_owned).unwrap_or_default(),
            lines,
        })
    }

    /// A file's name as it is shown, and its lines.
    pub fn lines_of(path: &Path, host: &mut dyn Host) -> Result<(String, Lines)> {
        let name: String = path.display().to_string();
        let source = host.open(path).map_err(|error| ReadError::Io(error).in_source(&name))?;
        Ok((name, Lines::new(source, host.interrupt())))
    }

    pub fn name(&self) -> Option<&str> {
        match self {
            Input::Script { name, .. } => Some(name),
            Input::Piped => Some(STANDARD_INPUT),
            Input::Dialogue => None,
        }
    }

    pub fn is_dialogue(&self) -> bool {
        matches!(self, Input::Dialogue)
    }

    /// A path in a script is relative to that script.
    pub fn path_of(&self, file: &str) -> PathBuf {
        match self {
            Input::Script { directory, .. } => directory.join(with_home(file)),
            _ => with_home(file),
        }
    }

    /// Replaces `text` with the next line and returns its number, or nothing at the end.
    pub fn read(
        &mut self,
        host: &mut dyn Host,
        prompt: impl FnOnce() -> Prompt,
        text: &mut String,
    ) -> Result<Option<u64>> {
        // Someone may be waiting for the output before they send more.
        if !self.lines(host).is_some_and(|lines| lines.has_line()) {
            host.writer().flush()?;
        }
        let (read, number) = match self.lines(host) {
            Some(lines) => (lines.read(text), lines.number),
            None => (host.ask(prompt(), text), 0),
        };
        let name: &str = self.name().unwrap_or(STANDARD_INPUT);
        read.map(|found| found.then_some(number)).map_err(|error| match error {
            ReadError::LineTooLong => error.in_source(&format!("{name}:{number}")),
            _ => error.in_source(name),
        })
    }

    /// Makes the latest line of a script the next one again.
    pub fn put_back(&mut self, host: &mut dyn Host, line: String) {
        if let Some(lines) = self.lines(host) {
            lines.put_back(line);
        }
    }

    fn lines<'a>(&'a mut self, host: &'a mut dyn Host) -> Option<&'a mut Lines> {
        match self {
            Input::Script { lines, .. } => Some(lines),
            Input::Piped => host.standard_input(),
            Input::Dialogue => None,
        }
    }
}
