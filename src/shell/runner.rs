//! One run of `tj`: the files, then `-c`, then the menu, then the prompt or standard input.

use std::io::{self, IsTerminal};
use std::path::Path;

use super::console::Console;
use super::flags::Flags;
use super::signal;
use super::status::Status;
use super::streams::{Streams, to_stderr};
use crate::commands::{COMMANDS, run_menu};
use crate::error::Result;
use crate::locale::{Message, msg};
use crate::runtime::{self, Host, Input, Interpreter, OnError};
use crate::support::Interrupt;

struct Runner<'a> {
    flags: &'a Flags,
    interpreter: Interpreter,
    console: Console,
}

pub fn run(flags: &Flags, streams: Streams, interrupt: &Interrupt) -> Status {
    let mut interpreter: Interpreter = Interpreter::new(COMMANDS, flags.script_seed());
    interpreter.control.threads = flags.thread_count();
    let mut runner: Runner =
        Runner { flags, interpreter, console: Console::new(flags, streams, interrupt) };
    if let Err(error) = runner.run_all().and_then(|()| runner.console.writer().flush()) {
        runner.console.complain(&error, false);
    }
    runner.console.status
}

impl Runner<'_> {
    fn run_all(&mut self) -> Result {
        let flags: &Flags = self.flags;
        let has_work: bool = !flags.files.is_empty() || !flags.commands.is_empty() || flags.menu;
        let (stays, at_terminal): (bool, bool) =
            (flags.interactive || !has_work, io::stdin().is_terminal());
        if stays && at_terminal {
            signal::keep_alive();
        }
        match self.run_batch() {
            Ok(()) if stays && !self.has_quit() => {}
            Err(error) if stays && (at_terminal || !error.ends_the_run()) => {
                self.console.complain(&error, false)
            }
            ran => return ran,
        }
        match at_terminal {
            true => self.greet().and_then(|()| self.run(Input::Dialogue, OnError::NextLine)),
            false => self.run(
                Input::Piped,
                if flags.interactive { OnError::NextLine } else { self.on_error() },
            ),
        }
    }

    fn run_batch(&mut self) -> Result {
        for path in &self.flags.files {
            let input: Result<Input> = if path == Path::new("-") {
                Ok(Input::Piped)
            } else {
                Input::open(path, &mut self.console)
            };
            match input.and_then(|input| self.run(input, self.on_error())) {
                Ok(()) if !self.has_quit() => {}
                Err(error) if self.flags.keep_going && !error.ends_the_run() => {
                    self.console.complain(&error, false)
                }
                ran => return ran,
            }
        }
        // Together they are one script, so `fill tom manual` can take its keys from the next `-c`.
        let commands: Input =
            Input::of_text("<-c>", self.flags.commands.join("\n"), self.console.interrupt());
        self.run(commands, self.on_error())?;
        if self.flags.menu && !self.has_quit() {
            self.interpreter.with(&mut self.console, Input::Dialogue, run_menu)?;
        }
        Ok(())
    }

    fn run(&mut self, input: Input, on_error: OnError) -> Result {
        self.interpreter.with(&mut self.console, input, |context| runtime::run(context, on_error))
    }

    fn has_quit(&self) -> bool {
        self.interpreter.control.is_quitting
    }

    fn on_error(&self) -> OnError {
        if self.flags.keep_going { OnError::NextCommand } else { OnError::Stop }
    }

    fn greet(&mut self) -> Result {
        let banner: Message = msg!("banner", version = env!("CARGO_PKG_VERSION"));
        if self.flags.json || !io::stdout().is_terminal() {
            to_stderr(&format!("{}\n", self.console.streams.err.say(banner)));
            return Ok(());
        }
        self.console.writer().say(banner)
    }
}
