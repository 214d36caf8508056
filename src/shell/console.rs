//! The interpreter's frontend in the real program.

use super::flags::Flags;
use super::keyboard::Keyboard;
use super::streams::{self, Streams};
use super::{Status, menu};
use crate::failure::Failure;
use crate::halt::Interrupt;
use crate::interpreter::{Frontend, Interpreter, Meter};
use crate::problem::Problem;
use crate::render::{JsonSink, Sink, TextSink};

pub struct Console {
    sink: Box<dyn Sink>,
    is_json: bool,
    streams: Streams,
    pub keyboard: Keyboard,
    /// The worst that has happened so far.
    pub status: Status,
}

impl Console {
    pub fn new(flags: &Flags, streams: Streams, interrupt: &Interrupt) -> Console {
        let (out, echo) = (streams::buffered_stdout(), flags.echo);
        let sink: Box<dyn Sink> = if flags.json {
            Box::new(JsonSink::new(out, flags.ascii, echo, interrupt))
        } else {
            Box::new(TextSink {
                out,
                style: streams.out,
                width: streams::width,
                echo,
                interrupt: interrupt.clone(),
            })
        };
        let keyboard = Keyboard::new(streams, interrupt);
        Console { sink, is_json: flags.json, streams, keyboard, status: Status::Success }
    }

    /// Runs a dialogue with a person, whose slips are answered on the spot and earn no exit code.
    pub fn forgiving<T>(&mut self, dialogue: impl FnOnce(&mut Console, &mut Keyboard) -> T) -> T {
        let (status, mut keyboard) = (self.status, self.keyboard.for_dialogue());
        let result = dialogue(self, &mut keyboard);
        self.status = status;
        result
    }
}

impl Frontend for Console {
    fn sink(&mut self) -> &mut dyn Sink {
        &mut *self.sink
    }

    fn complain(&mut self, failure: &Failure) {
        // This keeps the two streams in order. If it fails, so will the next write.
        let _ = self.sink.flush();
        self.status = self.status.max(self.streams.complain(failure));
    }

    fn meter(&mut self, total: u64) -> Meter {
        let _ = self.sink.flush();
        streams::meter(total)
    }

    fn menu(&mut self, interpreter: &mut Interpreter) -> Result<(), Box<Failure>> {
        if self.is_json {
            return Err(Problem::NoMenu.into());
        }
        self.forgiving(|console, keyboard| menu::run(interpreter, console, keyboard))
    }
}
