//! `undo`, `redo` and `rewind`.

use serde_json::json;

use crate::error::{Error, Result};
use crate::locale::{Message, Value, msg};
use crate::runtime::{Command, Context, Group};
use crate::syntax::Arguments;

pub struct Undo;

impl Command for Undo {
    const NAME: &str = "undo";
    const GROUP: Group = Group::Changes;

    fn parse(_: &mut Arguments) -> Result<Undo> {
        Ok(Undo)
    }

    fn run(self, context: &mut Context) -> Result {
        let label: String =
            context.history.undo(context.state).ok_or_else(|| nothing_to(Self::NAME, context))?;
        context.fields(json!({"change": label}))?;
        context.say(msg!("undone", change = label))
    }
}

pub struct Redo;

impl Command for Redo {
    const NAME: &str = "redo";
    const GROUP: Group = Group::Changes;

    fn parse(_: &mut Arguments) -> Result<Redo> {
        Ok(Redo)
    }

    fn run(self, context: &mut Context) -> Result {
        let label: String =
            context.history.redo(context.state).ok_or_else(|| nothing_to(Self::NAME, context))?;
        context.fields(json!({"change": label}))?;
        context.say(msg!("redone", change = label))
    }
}

pub struct Rewind;

impl Command for Rewind {
    const NAME: &str = "rewind";
    const GROUP: Group = Group::Game;

    fn parse(_: &mut Arguments) -> Result<Rewind> {
        Ok(Rewind)
    }

    fn run(self, context: &mut Context) -> Result {
        let labels: Vec<String> =
            context.history.rewind(context.state).ok_or_else(|| nothing_to(Self::NAME, context))?;
        context.say(msg!("rewound", changes = in_brief(&labels)))?;
        context.fields(json!({"changes": labels}))
    }
}

fn nothing_to(command: &'static str, context: &Context) -> Error {
    let nothing: Message = msg!("nothing-to", command = Value::Word(command));
    match (context.control.loops.len(), context.control.load_depth) {
        (0, 0) => Error::new(nothing),
        (0, _) => {
            Error::new(msg!("in-this-script", nothing = nothing)).help(msg!("no-reaching-back"))
        }
        _ => Error::new(msg!("in-this-loop", nothing = nothing)).help(msg!("no-reaching-back")),
    }
}

/// "`play` and `step` (3 times)", and not many more than that.
fn in_brief(labels: &[String]) -> Value {
    const NAMED: usize = 4;
    let runs: Vec<&[String]> = labels.chunk_by(String::eq).collect();
    let named = runs
        .iter()
        .take(NAMED)
        .map(|run| msg!("change-times", change = run[0].as_str(), times = run.len()));
    let others: usize = runs.iter().skip(NAMED).map(|run| run.len()).sum();
    Value::all(named.chain((others > 0).then(|| msg!("more-changes", count = others))))
}
