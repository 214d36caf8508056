//! The one type of error that users see.

use std::io;
use std::ops::{Deref, DerefMut};

use super::place::Place;
use crate::locale::{Message, cause, msg};
use crate::support::{HaltError, Span};

pub type Result<T = ()> = std::result::Result<T, Error>;

/// Boxed, so that a `Result` stays small on the way that succeeds.
#[derive(Debug)]
pub struct Error(Box<Details>);

#[derive(Debug)]
pub struct Details {
    pub kind: ErrorKind,
    pub message: Message,
    pub help: Option<Message>,
    pub blame: Blame,
    /// Set when the error leaves the statement that caused it.
    pub place: Option<Place>,
    /// The loops that it came through, innermost first, each with the pass that it was on.
    pub loops: Vec<Message>,
    /// The `load` commands that led there, innermost first.
    pub loaded_from: Vec<Place>,
}

/// The differences that decide whether a run goes on, and its exit code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ErrorKind {
    UnknownCommand,
    Syntax,
    Failed,
    Interrupted,
    Unreadable,
    /// The input ended while a command was still reading answers.
    InputEnded,
    Output(io::ErrorKind),
}

/// What the caret goes under.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blame {
    Command,
    Arguments,
    Text(Span),
}

impl Error {
    pub fn of(kind: ErrorKind, message: Message) -> Error {
        let (loops, loaded_from) = (Vec::new(), Vec::new());
        let blame: Blame = Blame::Command;
        Error(Box::new(Details {
            kind,
            message,
            help: None,
            blame,
            place: None,
            loops,
            loaded_from,
        }))
    }

    pub fn new(message: Message) -> Error {
        Error::of(ErrorKind::Failed, message)
    }

    pub fn syntax(message: Message) -> Error {
        Error::of(ErrorKind::Syntax, message)
    }

    pub fn help(mut self, help: impl Into<Option<Message>>) -> Error {
        self.0.help = help.into();
        self
    }

    pub fn at(mut self, span: Span) -> Error {
        self.blame = Blame::Text(span);
        self
    }

    pub fn on_arguments(mut self) -> Error {
        self.blame = Blame::Arguments;
        self
    }

    pub fn placed(mut self, place: Place) -> Error {
        self.place = Some(place);
        self
    }

    /// Even `--keep-going` stops at these.
    pub fn ends_the_run(&self) -> bool {
        matches!(self.kind, ErrorKind::Interrupted | ErrorKind::Output(_))
    }
}

impl Deref for Error {
    type Target = Details;

    fn deref(&self) -> &Details {
        &self.0
    }
}

impl DerefMut for Error {
    fn deref_mut(&mut self) -> &mut Details {
        &mut self.0
    }
}

impl From<HaltError> for Error {
    fn from(halt: HaltError) -> Error {
        match halt {
            HaltError::Interrupted => Error::of(ErrorKind::Interrupted, msg!("interrupted")),
            HaltError::OutOfMemory => Error::new(msg!("out-of-memory")),
        }
    }
}

/// Reading has errors of its own, so a bare `io::Error` is always one of writing.
impl From<io::Error> for Error {
    fn from(error: io::Error) -> Error {
        Error::of(ErrorKind::Output(error.kind()), cause(&error))
    }
}
