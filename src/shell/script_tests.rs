//! `tj --test`: each script on a fresh state, with one line for each.

use std::io::{self, Write};
use std::path::Path;

use serde_json::{Value as Json, json};

use super::flags::Flags;
use super::session::Unattended;
use super::status::Status;
use super::streams::Streams;
use crate::commands::COMMANDS;
use crate::error::{ErrorKind, Result};
use crate::locale::{Message, Value, msg};
use crate::output::{TextWriter, errors, escaped_name, json_line};
use crate::runtime::{self, Input, Interpreter, OnError};
use crate::support::Interrupt;
use crate::syntax::Lines;

pub fn run(flags: &Flags, streams: Streams, interrupt: &Interrupt) -> Status {
    let mut earned: Status = Status::Success;
    let written: Result = run_all(flags, streams, interrupt, &mut earned);
    earned.max(streams.status_of(written))
}

fn run_all(flags: &Flags, streams: Streams, interrupt: &Interrupt, earned: &mut Status) -> Result {
    let print = |text: Message, object: Json| {
        writeln!(
            io::stdout(),
            "{}",
            if flags.json { json_line(&object) } else { streams.out.say(text) }
        )
    };
    let mut passed: usize = 0;
    for path in &flags.files {
        let (seed, name): (u64, String) = (flags.script_seed(), path.display().to_string());
        let mut object: Json =
            json!({"command": "test", "file": name, "seed": seed.to_string(), "pass": true});
        match run_one(path, seed, flags, streams, interrupt) {
            Ok(()) => {
                passed += 1;
                print(msg!("test-passed", file = escaped_name(&name)), object)?;
            }
            Err(error) if error.kind == ErrorKind::Interrupted => return Err(error),
            Err(error) => {
                *earned = Status::Failed;
                (object["pass"], object["error"]) =
                    (false.into(), streams.out.language.text(errors::headline(&error)).into());
                print(
                    msg!("test-failed", file = escaped_name(&name), seed = Value::plain(seed)),
                    object,
                )?;
                streams.complain(&error);
            }
        }
    }
    let total: usize = flags.files.len();
    Ok(print(
        msg!("tests-passed", passed = passed, total = total),
        json!({"command": "tests", "passed": passed, "failed": total - passed}),
    )?)
}

fn run_one(
    path: &Path,
    seed: u64,
    flags: &Flags,
    streams: Streams,
    interrupt: &Interrupt,
) -> Result {
    let mut host =
        Unattended { writer: TextWriter::new(io::sink(), streams.out, interrupt), interrupt };
    let input: Input = match path == Path::new("-") {
        true => Input::Script {
            name: "<stdin>".into(),
            directory: "".into(),
            lines: Lines::new(Box::new(io::stdin()), interrupt),
        },
        false => Input::open(path, &mut host)?,
    };
    let mut interpreter: Interpreter = Interpreter::new(COMMANDS, seed);
    interpreter.control.threads = flags.thread_count();
    interpreter.with(&mut host, input, |context| runtime::run(context, OnError::Stop))
}
