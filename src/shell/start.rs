//! From the command line to the work that it asks for.

use std::ffi::OsString;
use std::process::ExitCode;

use super::flags::{Flags, Tool};
use super::status::Status;
use super::streams::Streams;
use super::{cases, checking, flag_errors, runner, script_tests, signal};
use crate::support::Interrupt;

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
    // Windows shells leave `*` for the program to expand.
    let arguments: Vec<OsString> = wild::args_os().collect();
    #[cfg(unix)]
    if let Some(code) = crate::check::run_as_helper(&arguments) {
        return code;
    }
    let early: Streams = Streams::before_parsing(&arguments);
    let status: Status = match Flags::read(&arguments, early.out.language) {
        Ok(flags) => run(&flags),
        Err(error) => flag_errors::report(&error, early),
    };
    ExitCode::from(status as u8)
}

fn run(flags: &Flags) -> Status {
    let streams: Streams = Streams::new(flags.color, flags.ascii, flags.lang);
    if let Some(conflict) = flags.conflict() {
        return flag_errors::wrong_call(conflict, streams);
    }
    streams.warn_of_unknown_language(flags.lang);
    let interrupt: Interrupt = signal::catch_ctrl_c();
    if !matches!(flags.tool, Some(Tool::Check(_))) {
        signal::remove_drafts_when_killed();
    }
    match &flags.tool {
        None if flags.test => script_tests::run(flags, streams, &interrupt),
        None => runner::run(flags, streams, &interrupt),
        Some(Tool::Check(options)) => checking::check(options, flags, streams, &interrupt),
        Some(Tool::Cases(options)) => cases::write_cases(options, flags, streams, &interrupt),
    }
}
