//! `load`.

use std::path::PathBuf;

use serde_json::json;

use crate::error::{Error, ErrorKind, Result};
use crate::locale::msg;
use crate::runtime::{Command, Context, Group, Input, OnError, run};
use crate::syntax::{Arguments, Statement, quote, read_key_file};

const MAX_DEPTH: usize = 32;

pub struct Load {
    statement: Statement,
    file: String,
}

impl Command for Load {
    const NAME: &str = "load";
    const GROUP: Group = Group::Files;

    fn parse(arguments: &mut Arguments) -> Result<Load> {
        Ok(Load { statement: arguments.statement.clone(), file: arguments.file()? })
    }

    fn run(self, context: &mut Context) -> Result {
        if context.control.load_depth == MAX_DEPTH {
            return Err(Error::new(msg!("loads-too-deep", limit = MAX_DEPTH))
                .help(msg!("loads-too-deep-help"))
                .on_arguments());
        }
        let path: PathBuf = context.input.path_of(&self.file);
        let mut script: Input = Input::open(&path, context.host)?;
        context.control.load_depth += 1;
        let result: Result = context.as_one_change(&self.statement, |context| {
            run(&mut context.with_input(&mut script), OnError::Stop)
        });
        context.control.load_depth -= 1;
        result.map_err(|error| self.with_advice(error, context))?;
        let file: String = path.display().to_string();
        context.fields(json!({"file": file}))?;
        context.say(msg!("loaded", file = file))
    }
}

impl Load {
    /// Adds this `load` to the way to an error, and points to `fill` if the file is a list of keys.
    fn with_advice(&self, mut error: Error, context: &mut Context) -> Error {
        if error.kind == ErrorKind::UnknownCommand
            && error.loaded_from.is_empty()
            && self.holds_keys(&error, context)
        {
            error.help = Some(msg!("looks-like-keys", file = quote(&self.file).into_owned()));
        }
        if error.place.is_some() {
            error
                .loaded_from
                .push(self.statement.line.place(self.statement.head.name, context.input.name()));
        }
        error
    }

    fn holds_keys(&self, error: &Error, context: &mut Context) -> bool {
        let path: PathBuf = context.input.path_of(&self.file);
        let is = |extension: &str| {
            path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
        };
        let starts_with_number = |place: &crate::error::Place| {
            place.line == 1 && place.column == 1 && place.excerpt[1].starts_with(char::is_numeric)
        };
        // A pipe cannot be read a second time.
        let mut can_be_read = || {
            let lines = context
                .host
                .has_file(&path)
                .then(|| Input::lines_of(&path, context.host).ok())
                .flatten();
            lines
                .is_some_and(|(name, lines)| read_key_file(&name, lines, context.interrupt).is_ok())
        };
        is("csv")
            || is("tsv")
            || error.place.as_ref().is_some_and(starts_with_number)
            || (!is("tj") && can_be_read())
    }
}
