//! What a command is, and what it can reach while it runs.

use std::borrow::Cow;
use std::path::PathBuf;

use serde_json::Value as Json;

use super::history::History;
use super::host::{Host, Prompt};
use super::input::Input;
use super::state::State;
use crate::error::{Blame, Error, Line, Result};
use crate::game::{Both, Who};
use crate::locale::{Language, Message, Value, find_word, msg};
use crate::output::{Board, Reply, Writer};
use crate::support::{Interrupt, abridged};
use crate::syntax::{Arguments, Statement, Vocabulary, plain};
use crate::tree::Key;

/// A command reads its arguments into a value of its own type, and then runs that.
///
/// Its words and help are the catalogues' `word-NAME` and `command-NAME`. Whatever it changes through
/// the methods of [`State`] becomes one step for `undo`, and is put back if it fails.
pub trait Command: Sized {
    const NAME: &'static str;
    const GROUP: Group;
    const TAKES_BLOCK: bool = false;

    fn parse(arguments: &mut Arguments) -> Result<Self>;
    fn run(self, context: &mut Context) -> Result;
}

/// Where `help` lists a command.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    Trees,
    Game,
    Changes,
    Experiments,
    Classroom,
    Files,
    Scripts,
    Program,
}

/// A command as an entry of a list.
pub struct Spec {
    pub name: &'static str,
    pub group: Group,
    pub takes_block: bool,
    /// Reads the arguments and does nothing, which is what the prompt needs.
    pub(super) read: fn(&mut Arguments),
    pub(super) execute: fn(&mut Context, &Statement) -> Result,
}

impl Spec {
    pub const fn of<C: Command>() -> Spec {
        let read: fn(&mut Arguments) = |arguments| drop(C::parse(arguments));
        Spec {
            name: C::NAME,
            group: C::GROUP,
            takes_block: C::TAKES_BLOCK,
            read,
            execute: execute::<C>,
        }
    }

    /// A part of its help: `usage`, `details` or `example`.
    pub fn help(&self, part: &str) -> Message {
        Message::named(format!("command-{}.{part}", self.name))
    }

    pub fn summary(&self) -> Message {
        Message::named(format!("command-{}", self.name))
    }
}

fn execute<C: Command>(context: &mut Context, statement: &Statement) -> Result {
    let variables = |name: &str| context.variable(name);
    let mut arguments: Arguments =
        Arguments::new(statement, &context.control.commands, &variables, context.interrupt);
    let command: C = C::parse(&mut arguments)?;
    arguments.end()?;
    let remark: Option<Message> = arguments.remark;
    context.interrupt.check()?;
    // The remark may explain a failure too.
    let outcome: Result = command.run(context);
    outcome.and(remark.map_or(Ok(()), |remark| context.remark(remark)))
}

#[derive(Clone, Copy)]
pub struct Commands(pub &'static [Spec]);

impl Commands {
    pub fn names(self) -> impl Iterator<Item = &'static str> + Clone {
        self.0.iter().map(|spec| spec.name)
    }
}

impl Vocabulary for Commands {
    fn names(&self) -> Vec<&'static str> {
        Commands::names(*self).collect()
    }

    fn find(&self, name: &str) -> Option<usize> {
        find_word(&plain(name), Commands::names(*self))
    }

    fn takes_block(&self, command: usize) -> bool {
        self.0[command].takes_block
    }
}

/// What steers a run. None of it is undone.
pub struct Control {
    pub commands: Commands,
    /// The most keys that may be stored. The fuzzer lowers it.
    pub key_limit: u64,
    /// For `simulate`. Zero means one for each core.
    pub threads: usize,
    pub is_quitting: bool,
    pub load_depth: usize,
    /// The variable of each loop that is running, outermost first. A `repeat` has an empty name.
    pub loops: Vec<(String, i64)>,
    /// What an empty line at the prompt does in mid-game.
    pub latest_step: Option<Value>,
}

pub struct Context<'a> {
    pub state: &'a mut State,
    pub history: &'a mut History,
    pub control: &'a mut Control,
    pub host: &'a mut dyn Host,
    pub input: &'a mut Input,
    pub interrupt: &'a Interrupt,
}

impl Context<'_> {
    pub fn with_input<'a>(&'a mut self, input: &'a mut Input) -> Context<'a> {
        let Context { state, history, control, host, interrupt, .. } = self;
        Context { state, history, control, host: *host, input, interrupt }
    }

    pub fn writer(&mut self) -> &mut dyn Writer {
        self.host.writer()
    }

    pub fn language(&mut self) -> Language {
        self.writer().style().language
    }

    pub fn say(&mut self, text: impl Into<Value>) -> Result {
        self.writer().say(text)
    }

    pub fn fields(&mut self, fields: Json) -> Result {
        self.writer().write(Reply::Fields(fields))
    }

    fn remark(&mut self, remark: Message) -> Result {
        let text: String = self.language().text(remark.clone());
        self.say(remark).and_then(|()| self.fields(serde_json::json!({"remark": text})))
    }

    /// Draws the trees as they stand, for people.
    pub fn show_board(&mut self, who: Who, positions: Option<Both<Key>>) -> Result {
        let writer: &mut dyn Writer = self.host.writer();
        if !writer.is_for_people() {
            return Ok(());
        }
        let board: Board =
            Board::new(who, &self.state.trees, positions, writer.width(), self.interrupt)?;
        writer.write(Reply::Board(board))
    }

    /// A loop's own variable hides any other of its name.
    pub fn variable(&self, name: &str) -> Option<i64> {
        let name: Cow<str> = if name.contains(char::is_uppercase) {
            name.to_lowercase().into()
        } else {
            name.into()
        };
        let of_loop = self.control.loops.iter().rfind(|variable| variable.0 == name);
        of_loop.map(|variable| variable.1).or_else(|| self.state.variable(&name))
    }

    /// The next line of the input, as the answer to a question.
    pub fn ask(&mut self, question: Message) -> Result<Option<Line>> {
        let mut text: String = String::new();
        let number: Option<u64> =
            self.input.read(self.host, || Prompt::Question(question), &mut text)?;
        Ok(number.map(|number| Line::new(text, number)))
    }

    /// Points an error that has no place yet at its statement.
    pub fn locate(&self, error: Error, statement: &Statement) -> Error {
        let span = match error.blame {
            _ if error.place.is_some() => return error,
            Blame::Text(span) => span,
            Blame::Arguments if !statement.head.arguments.is_empty() => statement.head.arguments,
            _ => statement.head.name,
        };
        error.placed(statement.line.place(span, self.input.name()))
    }

    /// Runs other statements as one change: `undo` takes them all back, and so does a failure.
    pub fn as_one_change(
        &mut self,
        statement: &Statement,
        body: impl FnOnce(&mut Self) -> Result,
    ) -> Result {
        self.history.begin_group();
        body(self).inspect_err(|_| self.history.roll_back_group(self.state))?;
        let block: &str = if statement.block.is_some() { " { ... }" } else { "" };
        self.history.commit_group(&(abridged(statement.text()) + block));
        Ok(())
    }

    /// Writes one file whole, or not at all.
    pub fn write_file(
        &mut self,
        path: PathBuf,
        force: bool,
        mut write: impl FnMut(&mut dyn std::io::Write) -> Result,
    ) -> Result<String> {
        let name: String = path.display().to_string();
        self.host.write_files(&[path], force, &mut |_, out| write(out)).map(|()| name)
    }

    pub fn refuse_in_game(&self, message: fn() -> Message) -> Result {
        self.state
            .games
            .under_way
            .map_or(Ok(()), |_| Err(Error::new(message()).help(msg!("in-game-help"))))
    }
}
