//! The one loop that the prompt, files, pipes, `load` and the menu all run.

use super::history::Entry;
use super::state::Change;
use super::{Call, Fallible, Flow, Frontend, Input, Interpreter, Prompt};
use crate::failure::{Failure, Place};
use crate::lang::{Command, Statement, Statements, SyntaxError, Unreadable};
use crate::problem::Problem;
use crate::render::saved;
use crate::wording::abridged;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OnError {
    Stop,
    /// `--keep-going`. Ctrl-C still stops the run.
    NextCommand,
    /// At a prompt, where what follows on the line probably counted on what failed.
    NextLine,
}

/// A line's text and number, for pointing into it.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    text: &'a str,
    number: u64,
}

impl<'a> Line<'a> {
    /// The line that `input` gave last.
    pub fn latest(text: &'a str, input: &dyn Input) -> Self {
        Line { text, number: input.position().map_or(0, |position| position.1) }
    }

    /// Points a failure at a word. One that points into a loaded script gains a step of the way there.
    pub fn blame(self, mut failure: Box<Failure>, word: &str, input: &dyn Input) -> Box<Failure> {
        let script = input.position().map(|position| position.0);
        let place = Place::new(script, self.number, self.text, word);
        match failure.place {
            None => failure.place = Some(place),
            Some(_) => failure.loaded_from.push(place),
        }
        failure
    }
}

/// Reads a line, first flushing the output if someone may be waiting for it.
pub fn read_line(
    input: &mut dyn Input,
    frontend: &mut dyn Frontend,
    prompt: Prompt,
    line: &mut String,
) -> Result<bool, Problem> {
    if input.may_wait() {
        frontend.sink().flush()?;
    }
    input.read(prompt, line).map_err(|why| {
        let (name, number) = input.position().unwrap_or(("the keyboard", 0));
        match why {
            Unreadable::Halted(halt) => Problem::Halted(halt),
            Unreadable::LineTooLong => {
                Problem::Unreadable { name: format!("{name}:{number}"), why }
            }
            _ => Problem::Unreadable { name: name.to_owned(), why },
        }
    })
}

impl Interpreter {
    /// Runs `input` to its end, or to `quit`.
    pub fn run(
        &mut self,
        input: &mut dyn Input,
        frontend: &mut dyn Frontend,
        on_error: OnError,
    ) -> Fallible<Flow> {
        let mut text = String::new();
        while read_line(
            input,
            frontend,
            Prompt::Command(self.state.games.under_way.as_ref()),
            &mut text,
        )? {
            let line = Line::latest(&text, input);
            match saved::format_named_by(&text) {
                Some(1) => self.restore_format_1(&text),
                Some(format) if format > saved::NEWEST_FORMAT && line.number == 1 => {
                    return Err(line.blame(Problem::NewerFormat(format).into(), &text, input));
                }
                _ => {}
            }
            if self.run_line(&text, input, frontend, on_error)? == Flow::Quit {
                return Ok(Flow::Quit);
            }
        }
        Ok(Flow::Continue)
    }

    /// A file of format 1 sets only the readings that it knows, so its first line resets the others.
    fn restore_format_1(&mut self, header: &str) {
        let settings = self.state.settings.as_in_format_1();
        if settings != self.state.settings {
            let mut change = Change::default();
            self.state.replace_settings(&mut change, settings);
            self.history.record(Entry::new(abridged(header), change, false));
        }
    }

    /// Runs the commands in `text`. They take any further lines that they need from `input`.
    pub fn run_line(
        &mut self,
        text: &str,
        input: &mut dyn Input,
        frontend: &mut dyn Frontend,
        on_error: OnError,
    ) -> Fallible<Flow> {
        let line = Line::latest(text, input);
        for statement in Statements::of(text) {
            let failure = match self.run_statement(line, &mut Call { statement, input, frontend }) {
                Ok(Flow::Continue) => continue,
                Ok(Flow::Quit) => return Ok(Flow::Quit),
                Err(failure) => failure,
            };
            match on_error {
                _ if matches!(failure.problem, Problem::Output(_)) => return Err(failure),
                OnError::NextCommand if !failure.problem.is_interrupt() => {
                    frontend.complain(&failure)
                }
                OnError::NextLine => {
                    frontend.complain(&failure);
                    break;
                }
                _ => return Err(failure),
            }
        }
        Ok(Flow::Continue)
    }

    fn run_statement(&mut self, line: Line, call: &mut Call) -> Fallible<Flow> {
        let statement: Statement = call.statement;
        let sink = call.frontend.sink();
        match statement.spec {
            Some(spec) => sink.begin(spec.name, statement.text),
            None => sink.begin(&abridged(statement.word).to_lowercase(), statement.text),
        }?;
        let stream = self.state.stream.clone();
        let result = match statement.parse(&self.interrupt) {
            Err(SyntaxError { at, mistake }) => Err(line.blame(mistake.into(), at, call.input)),
            Ok(command) => {
                let is_load = matches!(command, Command::Load { .. });
                let started = self.interrupt.check().map_err(Box::from);
                started.and_then(|()| self.execute(command, call)).map_err(|failure| {
                    // A bad key of `fill ... manual` points at its own line.
                    if failure.place.is_some() && !is_load {
                        return failure;
                    }
                    let on_arguments =
                        failure.problem.blames_arguments() && !statement.arguments.is_empty();
                    let word = if on_arguments { statement.arguments } else { statement.word };
                    line.blame(failure, word, call.input)
                })
            }
        };
        if result.is_err() {
            self.state.stream = stream;
        }
        let ended = call.frontend.sink().end(result.as_ref().err().map(|failure| &failure.problem));
        result.and_then(|flow| Ok(ended.map(|()| flow)?))
    }
}
