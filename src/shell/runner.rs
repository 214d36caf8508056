//! One run of `tj`: the files, then `-c`, then the menu, then the prompt or standard input.

use std::io::{self, IsTerminal};
use std::path::Path;

use super::console::Console;
use super::flags::Flags;
use super::streams::{Streams, to_stderr};
use super::{Status, signal};
use crate::failure::Failure;
use crate::halt::Interrupt;
use crate::interpreter::{Flow, Frontend, Input, Interpreter, OnError, Script};
use crate::problem::Problem;
use crate::report::Report;

type Ran = Result<Flow, Box<Failure>>;

const BANNER: &str = concat!(
    "tj ",
    env!("CARGO_PKG_VERSION"),
    ": Tom chases Jerry down two binary search trees.\n",
    "Try `fill all random`, `draw`, then `play`. `help` lists more; Ctrl-D leaves."
);

struct Runner<'a> {
    flags: &'a Flags,
    interrupt: &'a Interrupt,
    interpreter: Interpreter,
    console: Console,
}

pub fn run(flags: &Flags, streams: Streams, interrupt: &Interrupt) -> Status {
    // A fresh seed is kept short, so that it is easy to copy from a projector.
    let seed = flags.seed.unwrap_or_else(|| rand::random_range(0..1_000_000_000));
    let mut interpreter = Interpreter::new(seed, interrupt);
    interpreter.threads = flags.thread_count();
    let mut runner =
        Runner { flags, interrupt, interpreter, console: Console::new(flags, streams, interrupt) };
    let ran = runner.run_all().and_then(|_| Ok(runner.console.sink().flush()?));
    if let Err(failure) = ran {
        runner.console.complain(&failure);
    }
    runner.console.status
}

impl Runner<'_> {
    fn run_all(&mut self) -> Ran {
        let flags = self.flags;
        let has_work = !flags.files.is_empty() || !flags.commands.is_empty() || flags.menu;
        let (stays, at_terminal) = (flags.interactive || !has_work, io::stdin().is_terminal());
        if stays && at_terminal {
            signal::keep_alive();
        }
        match self.run_batch() {
            Ok(Flow::Continue) if stays => {}
            Err(failure) if stays && (at_terminal || !ends_the_run(&failure)) => {
                self.console.complain(&failure)
            }
            ran => return ran,
        }
        if at_terminal {
            return self.run_prompt();
        }
        let on_error = if flags.interactive { OnError::NextLine } else { self.on_error() };
        self.interpreter.run(&mut self.console.keyboard.clone(), &mut self.console, on_error)
    }

    fn run_batch(&mut self) -> Ran {
        for path in &self.flags.files {
            match self.run_file(path) {
                Ok(Flow::Continue) => {}
                Err(failure) if self.flags.keep_going && !ends_the_run(&failure) => {
                    self.console.complain(&failure)
                }
                ran => return ran,
            }
        }
        // Together they are one script, so `fill tom manual` can take its keys from the next `-c`.
        let commands = self.flags.commands.join("\n");
        let flow =
            self.run_script(&mut Script::new("<-c>", commands.as_bytes(), self.interrupt))?;
        if flow == Flow::Continue && self.flags.menu {
            self.console.menu(&mut self.interpreter)?;
        }
        Ok(flow)
    }

    fn run_file(&mut self, path: &Path) -> Ran {
        if path == Path::new("-") {
            self.run_script(&mut self.console.keyboard.clone())
        } else {
            self.run_script(&mut Script::open(path, self.interrupt)?)
        }
    }

    fn run_script(&mut self, input: &mut dyn Input) -> Ran {
        let on_error = self.on_error();
        self.interpreter.run(input, &mut self.console, on_error)
    }

    fn on_error(&self) -> OnError {
        if self.flags.keep_going { OnError::NextCommand } else { OnError::Stop }
    }

    fn run_prompt(&mut self) -> Ran {
        if self.flags.json || !io::stdout().is_terminal() {
            to_stderr(&format!("{BANNER}\n"));
        } else {
            self.console.sink().report(Report::Say(BANNER))?;
        }
        self.console.forgiving(|console, keyboard| {
            self.interpreter.run(keyboard, console, OnError::NextLine)
        })
    }
}

fn ends_the_run(failure: &Failure) -> bool {
    failure.problem.is_interrupt() || matches!(failure.problem, Problem::Output(_))
}
