//! Running a command to its end, so that neither it nor anything that it starts outlives the run.

use std::io::{self, Read, Write};
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use super::fault::{MAX_OUTPUT, RunError};
use super::group::Group;
use super::stop::{Stop, is_exhaustion};
use super::stopwatch::Stopwatch;
use crate::locale::{Message, cause, msg};
use crate::support::{HaltError, Interrupt};

/// What one run printed, and what went wrong with it.
#[derive(Clone, Debug, Default)]
pub struct Ran {
    pub output: String,
    pub errors: String,
    pub fault: Option<RunError>,
}

enum Stream {
    Output(Vec<u8>),
    Errors(Vec<u8>),
}

/// Runs an executable that a student has handed in.
pub fn run(
    program: &Path,
    input: &str,
    timeout: Duration,
    interrupt: &Interrupt,
) -> Result<Ran, Stop> {
    // A bare name must not be looked up on PATH.
    let why: Message = match start(Command::new(Path::new(".").join(program)), input) {
        Ok((group, streams)) => return Ok(watch(group, &streams, timeout, interrupt)?),
        Err(error) if is_exhaustion(&error) => return Err(error.into()),
        Err(error) if error.kind() == io::ErrorKind::NotFound && program.exists() => {
            msg!("loader-missing")
        }
        Err(error) => cause(&error),
    };
    Ok(Ran { fault: Some(RunError::NotStarted(why)), ..Ran::default() })
}

/// Runs one of the machine's own tools, such as the compiler.
pub fn run_tool(command: Command, timeout: Duration, interrupt: &Interrupt) -> Result<Ran, Stop> {
    let (group, streams) = start(command, "")?;
    Ok(watch(group, &streams, timeout, interrupt)?)
}

fn start(mut command: Command, input: &str) -> io::Result<(Group, Receiver<Stream>)> {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut group: Group = Group::spawn(command)?;
    let (stdin, stdout, stderr) = group.take_streams();
    if let Some(mut stdin) = stdin {
        // A case always fits in the pipe, and a program is free not to read it.
        let _ = stdin.write_all(input.as_bytes());
    }
    let (sender, streams) = mpsc::channel();
    listen(stdout, Stream::Output, sender.clone())?;
    listen(stderr, Stream::Errors, sender)?;
    Ok((group, streams))
}

/// Sends what a stream holds, up to just over the limit. Debugging output beyond that is discarded.
fn listen(
    stream: Option<impl Read + Send + 'static>,
    label: fn(Vec<u8>) -> Stream,
    sender: Sender<Stream>,
) -> io::Result<()> {
    let Some(mut stream) = stream else { return Ok(()) };
    thread::Builder::new().spawn(move || {
        let mut bytes: Vec<u8> = Vec::new();
        let _ = stream.by_ref().take(MAX_OUTPUT as u64 + 1).read_to_end(&mut bytes);
        let _ = sender.send(label(bytes));
        drop(sender);
        let _ = io::copy(&mut stream, &mut io::sink());
    })?;
    Ok(())
}

fn watch(
    mut group: Group,
    streams: &Receiver<Stream>,
    timeout: Duration,
    interrupt: &Interrupt,
) -> Result<Ran, HaltError> {
    const LONGEST_PAUSE: Duration = Duration::from_millis(10);
    const LAST_WORDS: Duration = Duration::from_millis(250);
    let (stopwatch, mut pause) = (Stopwatch::start(timeout), Duration::from_micros(20));
    let mut ran: Ran = Ran::default();
    // The program itself is watched, not its streams: a child of its own may hold those open.
    let ended: Option<Option<ExitStatus>> = stopwatch.wait(group.id(), interrupt, || {
        let status: Option<ExitStatus> = group.status();
        if status.is_some() || ran.fault.is_some() {
            return Some(status);
        }
        match streams.recv_timeout(LONGEST_PAUSE) {
            Ok(stream) => ran.note(stream),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => {
                thread::sleep(pause);
                pause = LONGEST_PAUSE.min(2 * pause);
            }
        }
        None
    })?;
    group.kill();
    while let Ok(stream) = streams.recv_timeout(LAST_WORDS) {
        ran.note(stream);
    }
    ran.fault = ran.fault.or(match ended.flatten() {
        None => Some(RunError::Hung(timeout, None)),
        Some(status) => (!status.success()).then_some(RunError::Crashed(status)),
    });
    Ok(ran)
}

impl Ran {
    fn note(&mut self, stream: Stream) {
        match stream {
            Stream::Output(bytes) => {
                self.fault = (bytes.len() > MAX_OUTPUT).then_some(RunError::Flooded(MAX_OUTPUT));
                self.output = String::from_utf8_lossy(&bytes).into_owned();
            }
            Stream::Errors(bytes) => self.errors = String::from_utf8_lossy(&bytes).into_owned(),
        }
    }
}
