//! All that the runtime needs from the world outside.

use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use crate::error::{Error, Result};
use crate::game::Game;
use crate::locale::{Language, Message, Value, msg};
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

impl Prompt {
    /// What stands before the cursor.
    pub fn text(&self) -> Value {
        let parts: Vec<Value> = match self {
            Prompt::Command(None) => vec!["tj> ".into()],
            Prompt::Command(Some(game)) => vec!["tj (".into(), game.clone().into(), ")> ".into()],
            Prompt::Continuation => vec!["..> ".into()],
            Prompt::Question(question) => vec![question.clone().into(), ": ".into()],
        };
        Value::Joined(parts, "")
    }

    pub fn for_command(game: Option<&Game>) -> Prompt {
        let place =
            |game: &Game| msg!("prompt-in-game", round = game.round(), player = game.whose_turn());
        Prompt::Command(game.map(place))
    }
}

/// Told how much more of a long task is done. Dropping it ends the display.
pub type Meter = Box<dyn Fn(u64) + Send + Sync>;

/// Writes the contents of the file that has this place in a list.
pub type WriteFile<'a> = &'a mut dyn FnMut(usize, &mut dyn Write) -> Result;

/// The methods with a body describe a host that has no person in front of it.
pub trait Host {
    fn writer(&mut self) -> &mut dyn Writer;

    fn interrupt(&self) -> &Interrupt;

    fn open(&mut self, path: &Path) -> io::Result<Box<dyn Read>>;

    /// Whether this is a file that can be read more than once, as a pipe cannot.
    fn has_file(&self, path: &Path) -> bool;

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
