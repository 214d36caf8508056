//! Running a program once, so that neither it nor anything that it starts outlives the run.

use std::io::{self, Read, Write};
use std::path::Path;
use std::process::{ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::protocol::Garbled;
use crate::halt::{Halt, Interrupt};
use crate::wording::cause;

/// A right answer is a few dozen bytes.
pub const MAX_OUTPUT: usize = 64 << 10;

/// A run that gave no answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    NotStarted(String),
    Crashed(ExitStatus),
    Hung(Duration),
    Flooded,
    Unreadable(Garbled),
}

#[derive(Clone, Debug, Default)]
pub struct Printed {
    pub output: String,
    pub errors: String,
}

enum Message {
    Output(Vec<u8>),
    Errors(Vec<u8>),
}

pub fn run(
    program: &Path,
    input: &str,
    timeout: Duration,
    interrupt: &Interrupt,
) -> Result<(Printed, Option<Fault>), Halt> {
    let mut printed = Printed::default();
    let fault = match start(program, input) {
        Ok((mut group, messages)) => group.watch(&messages, &mut printed, timeout, interrupt)?,
        Err(error) if error.kind() == io::ErrorKind::NotFound && program.exists() => {
            Some(Fault::NotStarted("the interpreter or loader that it names is missing".into()))
        }
        Err(_)
            if program.is_file()
                && program.extension().is_some_and(|extension| extension == "c") =>
        {
            Some(Fault::NotStarted("it is C source, so compile it first".into()))
        }
        Err(error) => Some(Fault::NotStarted(cause(&error))),
    };
    Ok((printed, fault))
}

/// A program with its descendants. Dropping it kills them all.
struct Group(Box<dyn ChildWrapper>);

impl Drop for Group {
    fn drop(&mut self) {
        // Either may find that its work is done already.
        let _ = self.0.start_kill();
        let _ = self.0.inner_mut().kill();
    }
}

fn start(program: &Path, input: &str) -> io::Result<(Group, Receiver<Message>)> {
    // A bare name must not be looked up on PATH.
    let mut command = CommandWrap::with_new(Path::new(".").join(program), |command| {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    });
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    command.wrap(process_wrap::std::JobObject);
    let mut group = Group(command.spawn()?);
    if let Some(mut stdin) = group.0.stdin().take() {
        // A case always fits in the pipe, and a program is free not to read it.
        let _ = stdin.write_all(input.as_bytes());
    }
    let (sender, messages) = mpsc::channel();
    listen(group.0.stdout().take(), Message::Output, sender.clone())?;
    listen(group.0.stderr().take(), Message::Errors, sender)?;
    Ok((group, messages))
}

/// Sends what a stream holds, up to just over the limit. Debugging output beyond that is discarded.
fn listen(
    stream: Option<impl Read + Send + 'static>,
    message: fn(Vec<u8>) -> Message,
    sender: Sender<Message>,
) -> io::Result<()> {
    let Some(mut stream) = stream else { return Ok(()) };
    thread::Builder::new().spawn(move || {
        let mut bytes = Vec::new();
        let _ = stream.by_ref().take(MAX_OUTPUT as u64 + 1).read_to_end(&mut bytes);
        let _ = sender.send(message(bytes));
        drop(sender);
        let _ = io::copy(&mut stream, &mut io::sink());
    })?;
    Ok(())
}

impl Group {
    fn watch(
        &mut self,
        messages: &Receiver<Message>,
        printed: &mut Printed,
        timeout: Duration,
        interrupt: &Interrupt,
    ) -> Result<Option<Fault>, Halt> {
        const LONGEST_PAUSE: Duration = Duration::from_millis(10);
        const LAST_WORDS: Duration = Duration::from_millis(250);
        let (started, mut pause, mut flooded) = (Instant::now(), Duration::from_micros(20), false);
        let mut note = |message: Message| match message {
            Message::Output(bytes) => {
                printed.output = String::from_utf8_lossy(&bytes).into_owned();
                bytes.len() > MAX_OUTPUT
            }
            Message::Errors(bytes) => {
                printed.errors = String::from_utf8_lossy(&bytes).into_owned();
                false
            }
        };
        // The program itself is watched, not its streams: a child of its own may hold those open.
        let status = loop {
            interrupt.check()?;
            let status = self.0.inner_mut().try_wait().ok().flatten();
            if status.is_some() || flooded || started.elapsed() > timeout {
                break status;
            }
            match messages.recv_timeout(LONGEST_PAUSE) {
                Ok(message) => flooded |= note(message),
                Err(mpsc::RecvTimeoutError::Timeout) => {}
                Err(mpsc::RecvTimeoutError::Disconnected) => {
                    thread::sleep(pause);
                    pause = LONGEST_PAUSE.min(2 * pause);
                }
            }
        };
        let _ = self.0.start_kill();
        while let Ok(message) = messages.recv_timeout(LAST_WORDS) {
            flooded |= note(message);
        }
        Ok(match status {
            _ if flooded => Some(Fault::Flooded),
            None => Some(Fault::Hung(timeout)),
            Some(status) => (!status.success()).then_some(Fault::Crashed(status)),
        })
    }
}
