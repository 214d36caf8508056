//! The outside of the program: flags, the REPL, batch runs, the menu and exit codes.

mod cases;
mod checking;
mod console;
mod flags;
mod helper;
mod history;
mod keyboard;
mod line_editor;
mod menu;
mod runner;
mod signal;
mod streams;

use std::io::{self, ErrorKind};
use std::process::ExitCode;

use clap::Parser;

use crate::failure::Failure;
use crate::problem::Problem;
use flags::{Flags, Tool};

/// Exit codes, in the order in which they override each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    Success = 0,
    Failed = 1,
    WrongCall = 2,
    Interrupted = 130,
}

impl Status {
    /// Nothing, if the failure is only that nobody reads the output any more.
    fn of(failure: &Failure) -> Option<Status> {
        Some(match &failure.problem {
            Problem::Output(error) if is_closed_pipe(error) => return None,
            problem if problem.is_interrupt() => Status::Interrupted,
            Problem::Unreadable { .. } if failure.place.is_none() => Status::WrongCall,
            _ => Status::Failed,
        })
    }
}

fn is_closed_pipe(error: &io::Error) -> bool {
    error.kind() == ErrorKind::BrokenPipe
}

/// Runs the `tj` program on this process's arguments and standard streams.
///
/// It takes over Ctrl-C, so it is meant to be all that `main` does:
///
/// ```no_run
/// fn main() -> std::process::ExitCode {
///     tomjerry::main()
/// }
/// ```
pub fn main() -> ExitCode {
    #[cfg(unix)]
    if let Some(code) = crate::check::run_as_helper(&Vec::from_iter(std::env::args_os())) {
        return code;
    }
    // Windows shells leave `*` for the program to expand.
    let flags = Flags::parse_from(wild::args_os()).validated();
    let (streams, interrupt) = (streams::Streams::new(&flags), signal::catch_ctrl_c());
    let status = match &flags.tool {
        None => runner::run(&flags, streams, &interrupt),
        Some(Tool::Check(options)) => checking::check(options, &flags, streams, &interrupt),
        Some(Tool::Cases(options)) => cases::write_cases(options, &flags, streams, &interrupt),
    };
    ExitCode::from(status as u8)
}
