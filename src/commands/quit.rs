//! `quit`.

use crate::error::Result;
use crate::runtime::{Command, Context, Group};
use crate::syntax::Arguments;

pub struct Quit;

impl Command for Quit {
    const NAME: &str = "quit";
    const GROUP: Group = Group::Program;

    fn parse(_: &mut Arguments) -> Result<Quit> {
        Ok(Quit)
    }

    fn run(self, context: &mut Context) -> Result {
        context.control.is_quitting = true;
        Ok(())
    }
}
