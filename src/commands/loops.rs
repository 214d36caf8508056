//! `for` and `repeat`.

use serde_json::json;

use crate::error::{Error, Result};
use crate::locale::{Message, msg};
use crate::runtime::{Command, Context, Group, run_statement};
use crate::support::Span;
use crate::syntax::{Arguments, MAX_NESTING, Statement};
use crate::tree::Key;

pub struct For {
    statement: Statement,
    name: String,
    /// The first and last value of each span, and the distance between two of its values.
    spans: Vec<(Key, Key, u64)>,
}

impl Command for For {
    const NAME: &str = "for";
    const GROUP: Group = Group::Scripts;
    const TAKES_BLOCK: bool = true;

    fn parse(arguments: &mut Arguments) -> Result<For> {
        let name: String = arguments.variable_name()?;
        if !arguments.keyword("in") {
            return Err(arguments.unexpected());
        }
        Ok(For { name, spans: arguments.loop_values()?, statement: with_block(arguments)? })
    }

    fn run(self, context: &mut Context) -> Result {
        let values = self.spans.into_iter().flat_map(|(first, last, stride)| {
            let stride: i128 = if first <= last { stride.into() } else { -i128::from(stride) };
            (0..=first.abs_diff(last) / stride.unsigned_abs() as u64)
                .map(move |index| (i128::from(first) + i128::from(index) * stride) as Key)
        });
        let pass = |value: Key| msg!("assigned", name = self.name.as_str(), value = value);
        run_loop(context, &self.statement, &self.name, values, pass)
    }
}

pub struct Repeat {
    statement: Statement,
    times: u64,
}

impl Command for Repeat {
    const NAME: &str = "repeat";
    const GROUP: Group = Group::Scripts;
    const TAKES_BLOCK: bool = true;

    fn parse(arguments: &mut Arguments) -> Result<Repeat> {
        let times: u64 = arguments.number(msg!("the-repeats"), 0..=Key::MAX as u64)?;
        Ok(Repeat { times, statement: with_block(arguments)? })
    }

    fn run(self, context: &mut Context) -> Result {
        let pass = |number: Key| msg!("pass-of", number = number as u64, times = self.times);
        run_loop(context, &self.statement, "", 1..=self.times as Key, pass)
    }
}

fn with_block(arguments: &Arguments) -> Result<Statement> {
    arguments.end()?;
    let end: usize = arguments.statement.head.arguments.end;
    let missing = || Error::syntax(msg!("block-missing")).at(Span { start: end, end });
    Some(arguments.statement.clone())
        .filter(|statement| statement.block.is_some())
        .ok_or_else(missing)
}

/// `pass` says which pass of the loop has failed.
fn run_loop(
    context: &mut Context,
    statement: &Statement,
    name: &str,
    values: impl Iterator<Item = Key>,
    pass: impl Fn(Key) -> Message,
) -> Result {
    let (block, depth): (&[Statement], usize) =
        (statement.block.as_deref().unwrap_or_default(), context.control.loops.len());
    if depth == MAX_NESTING {
        return Err(Error::new(msg!("loops-too-deep", limit = MAX_NESTING)));
    }
    let mut passes: u64 = 0;
    context.control.loops.push((name.to_owned(), 0));
    let result: Result = context.as_one_change(statement, |context| {
        for value in values {
            (context.control.loops[depth].1, passes) = (value, passes + 1);
            run_block(context, block).map_err(|mut error| {
                error.loops.push(pass(value));
                error
            })?;
            if context.control.is_quitting {
                break;
            }
        }
        Ok(())
    });
    context.control.loops.pop();
    result.and_then(|()| context.writer().fields(|| json!({"passes": passes})))
}

fn run_block(context: &mut Context, block: &[Statement]) -> Result {
    context.host.interrupt().check()?;
    for statement in block {
        run_statement(context, statement)?;
        if context.control.is_quitting {
            break;
        }
    }
    Ok(())
}
