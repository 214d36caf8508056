//! All that the runtime needs from the world outside.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use crate::error::{Error, Result};
use crate::locale::{Language, Message};
use crate::output::Writer;
use crate::support::Interrupt;
use crate::syntax::{Lines, ReadError};

/// What a person is asked for.
pub enum Prompt {
    /// A command, with a note of where the game stands.
    Command(Option<Message>),
    /// The next line of a loop's block.
    Continuation,
    Question(Message),
}

/// Told how much more of a long task is done. Dropping it ends the display.
pub type Meter = Box<dyn Fn(u64) + Send + Sync>;

/// Writes the contents of the file that has this place in a list.
pub type WriteFile<'a> = &'a mut dyn FnMut(usize, &mut dyn Write) -> Result;

/// The methods with a body describe a host that has no person in front of it.
pub trait Host {
    fn writer(&mut self) -> &mut dyn Writer;

    fn interrupt(&self) -> &Interrupt;

    fn open(&mut self, path: &Path) -> io::Result<Box<dyn Read>> {
        Ok(Box::new(File::open(path)?))
    }

    fn has_file(&self, path: &Path) -> bool {
        path.is_file()
    }

    /// Writes all of the files whole, or none of them. Only `force` replaces one.
    fn write_files(&mut self, paths: &[PathBuf], force: bool, write: WriteFile) -> Result;

    fn standard_input(&mut self) -> Option<&mut Lines> {
        None
    }

    /// Asks a person for a line, and returns false at the end of the input.
    fn ask(&mut self, _prompt: Prompt, _line: &mut String) -> std::result::Result<bool, ReadError> {
        Ok(false)
    }

    fn is_at_terminal(&self) -> bool {
        false
    }

    /// Shows an error that does not end the run. A slip in a dialogue earns no exit code.
    fn complain(&mut self, _error: &Error, _is_slip: bool) {}

    fn meter(&mut self, _total: u64) -> Meter {
        Box::new(|_| ())
    }

    fn set_language(&mut self, language: Language) {
        self.writer().style().language = language;
    }
}
