//! What the interpreter needs from the outside: lines coming in, and somewhere for results to go.

use std::io::Read;
use std::path::{Path, PathBuf};

use super::Interpreter;
use crate::failure::Failure;
use crate::game::{Game, Player};
use crate::halt::Interrupt;
use crate::lang::{Lines, Unreadable};
use crate::problem::Problem;
use crate::render::Sink;

/// What a line is wanted for.
#[derive(Clone, Copy)]
pub enum Prompt<'a> {
    Command(Option<&'a Game>),
    Key { player: Player, number: u64, count: u64 },
    Question(&'a str),
}

pub trait Input {
    /// Replaces `line` with the next one, or returns false at the end.
    fn read(&mut self, prompt: Prompt, line: &mut String) -> Result<bool, Unreadable>;

    /// Whether `read` may have to wait, in which case output is flushed first.
    fn may_wait(&self) -> bool;

    /// The name and the latest line number. Someone at a prompt has neither, and can be asked again.
    fn position(&self) -> Option<(&str, u64)>;

    /// What relative paths start from.
    fn directory(&self) -> &Path {
        Path::new("")
    }
}

/// Told how much more of a long task is done. Dropping it ends the display.
pub type Meter = Box<dyn Fn(u64) + Send + Sync>;

pub trait Frontend {
    fn sink(&mut self) -> &mut dyn Sink;

    /// Shows a failure that does not end the run. A run that stops at its first has none.
    fn complain(&mut self, _failure: &Failure) {}

    fn meter(&mut self, _total: u64) -> Meter {
        Box::new(|_| ())
    }

    fn menu(&mut self, _interpreter: &mut Interpreter) -> Result<(), Box<Failure>> {
        Err(Problem::NoMenu.into())
    }
}

/// Lines from a file, or from text in memory.
pub struct Script<R> {
    name: String,
    directory: PathBuf,
    lines: Lines<R>,
    line_number: u64,
}

impl<R: Read> Script<R> {
    pub fn new(name: &str, source: R, interrupt: &Interrupt) -> Self {
        let lines = Lines::new(source, interrupt);
        Script { name: name.to_owned(), directory: PathBuf::new(), lines, line_number: 0 }
    }
}

impl Script<std::fs::File> {
    pub fn open(path: &Path, interrupt: &Interrupt) -> Result<Self, Problem> {
        let name = path.display().to_string();
        match std::fs::File::open(path) {
            Ok(file) => {
                let directory = path.parent().map(Path::to_owned).unwrap_or_default();
                Ok(Script { directory, ..Script::new(&name, file, interrupt) })
            }
            Err(error) => Err(Problem::Unreadable { name, why: error.into() }),
        }
    }
}

impl<R: Read> Input for Script<R> {
    fn read(&mut self, _: Prompt, line: &mut String) -> Result<bool, Unreadable> {
        self.line_number += 1;
        self.lines.read(line)
    }

    fn may_wait(&self) -> bool {
        !self.lines.has_line()
    }

    fn position(&self) -> Option<(&str, u64)> {
        Some((&self.name, self.line_number))
    }

    fn directory(&self) -> &Path {
        &self.directory
    }
}
