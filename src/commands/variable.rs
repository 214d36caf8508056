//! `let`.

use serde_json::json;

use super::expect::latest_outcome;
use crate::error::Result;
use crate::game::Count;
use crate::locale::msg;
use crate::runtime::{Command, Context, Group};
use crate::syntax::{Arguments, Expression};

pub struct Let {
    name: String,
    expression: Expression,
}

impl Command for Let {
    const NAME: &str = "let";
    const GROUP: Group = Group::Scripts;

    fn parse(arguments: &mut Arguments) -> Result<Let> {
        let name: String = arguments.variable_name()?;
        arguments.required_mark('=')?;
        Ok(Let { name, expression: arguments.expression()? })
    }

    fn run(self, context: &mut Context) -> Result {
        let counts =
            |count: Count| latest_outcome(context.state).map(|outcome| outcome.tally.of(count));
        let value: i64 = self.expression.value(&|name| context.variable(name), &counts)?;
        match context.control.loops.iter_mut().rfind(|variable| variable.0 == self.name) {
            Some(of_loop) => of_loop.1 = value,
            None => context.state.set_variable(&self.name, value),
        }
        context.writer().fields(|| json!({"name": self.name, "value": value}))?;
        context.say(msg!("assigned", name = self.name, value = value))
    }
}
