//! `echo` and `pause`, with which a script speaks to its audience.

use crate::error::Result;
use crate::locale::msg;
use crate::output::Reply;
use crate::runtime::{Command, Context, Group, Input};
use crate::syntax::Arguments;

pub struct Echo(String);

impl Command for Echo {
    const NAME: &str = "echo";
    const GROUP: Group = Group::Scripts;

    fn parse(arguments: &mut Arguments) -> Result<Echo> {
        arguments.text().map(Echo)
    }

    fn run(self, context: &mut Context) -> Result {
        context.writer().write(Reply::Verbatim(&self.0))
    }
}

pub struct Pause;

impl Command for Pause {
    const NAME: &str = "pause";
    const GROUP: Group = Group::Scripts;

    fn parse(_: &mut Arguments) -> Result<Pause> {
        Ok(Pause)
    }

    fn run(self, context: &mut Context) -> Result {
        if context.host.is_at_terminal() {
            context.with_input(&mut Input::Dialogue).ask(msg!("press-enter"))?;
        }
        Ok(())
    }
}
