//! What must hold for any input at all. The fuzzer and the property tests both run this.

use std::io::{self, Cursor, Read};
use std::path::{Path, PathBuf};

use super::list::COMMANDS;
use crate::error::{Error, Line, Result};
use crate::game::Both;
use crate::locale::Language;
use crate::output::{JsonWriter, Style, TextWriter, Writer, errors, is_unsafe};
use crate::runtime::{
    Games, Host, Input, Interpreter, Meter, Prompt, Settings, State, Stream, WriteFile, complete,
    highlighted, run_statement,
};
use crate::support::Interrupt;
use crate::syntax::{Lines, Parser, read_key_file};
use crate::tree::{Key, Order};

const KEY_LIMIT: u64 = 300;
/// How many replies and passes of a loop a script may have before Ctrl-C is pressed.
const PATIENCE: u32 = 2_000;

/// All of the state that a user can observe, apart from the variables.
pub(super) type Snapshot = (Both<Vec<Key>>, Settings, Stream, Games);

pub(super) fn snapshot(state: &State) -> Snapshot {
    let keys: Both<Vec<Key>> =
        Both::from_fn(|player| state.trees[player].keys(Order::Pre).collect());
    assert_eq!(keys.tom.len() + keys.jerry.len(), state.trees.tom.len() + state.trees.jerry.len());
    (keys, state.settings, state.stream.clone(), state.games)
}

/// Presses Ctrl-C during any long work. It has no files to read, and throws away those that are written.
struct Impatient<W> {
    writer: W,
    interrupt: Interrupt,
    calls: std::cell::Cell<u32>,
}

impl<W: Writer> Host for Impatient<W> {
    fn writer(&mut self) -> &mut dyn Writer {
        self.interrupt();
        &mut self.writer
    }

    fn interrupt(&self) -> &Interrupt {
        if self.calls.replace(self.calls.get() + 1) > PATIENCE {
            self.interrupt.raise();
        }
        &self.interrupt
    }

    fn open(&mut self, _: &Path) -> io::Result<Box<dyn Read>> {
        Err(io::ErrorKind::NotFound.into())
    }

    fn has_file(&self, _: &Path) -> bool {
        false
    }

    fn write_files(&mut self, paths: &[PathBuf], _: bool, write: WriteFile) -> Result {
        (0..paths.len()).try_for_each(|index| write(index, &mut io::sink()))
    }

    fn meter(&mut self, total: u64) -> Meter {
        if total > 5 * KEY_LIMIT {
            self.interrupt.raise();
        }
        Box::new(|_| ())
    }
}

/// Runs any bytes as a script, as text and as JSON. Panics if a failed command changes the state, if a
/// control character gets through, or if a line of JSON is not an object with a command.
pub fn fuzz_script(script: &[u8]) {
    let (interrupt, mut text, mut json): (Interrupt, Vec<u8>, Vec<u8>) = Default::default();
    let mut for_people = TextWriter::new(&mut text, Style::default(), &interrupt);
    (for_people.echo, for_people.terminal_width) = (true, Some((|| 40) as fn() -> usize));
    run(script, for_people, &interrupt);
    let mut for_programs = JsonWriter::new(&mut json, Style::default(), &interrupt);
    for_programs.echo = true;
    run(script, for_programs, &interrupt);
    assert_safe(&String::from_utf8_lossy(&text));
    for line in String::from_utf8_lossy(&json).lines() {
        assert_safe(line);
        let object = serde_json::from_str::<serde_json::Value>(line);
        assert!(object.is_ok_and(|object| object["command"].is_string()), "{line}");
    }
}

/// Reads any bytes as a file of keys.
pub fn fuzz_key_file(bytes: &[u8]) {
    let interrupt: &Interrupt = &Interrupt::default();
    match read_key_file(
        "fuzz",
        Lines::new(Box::new(Cursor::new(bytes.to_vec())), interrupt),
        interrupt,
    ) {
        Ok((keys, _)) => assert!(keys.count() > 0),
        Err(error) => assert_safe_error(&error),
    }
}

fn assert_safe(output: &str) {
    assert!(!output.contains(|c| c != '\n' && is_unsafe(c)), "{output:?}");
}

fn assert_safe_error(error: &Error) {
    assert_safe(&errors::describe(error, Style::default(), Some(40)));
}

fn run(script: &[u8], writer: impl Writer, interrupt: &Interrupt) {
    let mut interpreter: Interpreter = Interpreter::new(COMMANDS, 1);
    (interpreter.control.key_limit, interpreter.control.threads) = (KEY_LIMIT, 1);
    let (mut host, mut parser) =
        (Impatient { writer, interrupt: interrupt.clone(), calls: 0.into() }, Parser::default());
    interpreter.with(&mut host, Input::of_text("fuzz", script, interrupt), |context| {
        let mut text: String = String::new();
        while let Ok(Some(number)) =
            context.input.read(context.host, || Prompt::Continuation, &mut text)
        {
            complete(&text, COMMANDS, Language::ENGLISH);
            highlighted(&text, COMMANDS, Style::default());
            let (line, mut at) =
                (std::rc::Rc::new(Line::new(std::mem::take(&mut text), number)), 0);
            while let Some(statement) = parser.next(&line, &mut at, &COMMANDS) {
                let before: Snapshot = snapshot(context.state);
                if let Err(error) = run_statement(context, &statement) {
                    assert_safe_error(&error);
                    assert_eq!(snapshot(context.state), before, "{error:?}");
                }
                interrupt.take();
            }
        }
    });
    interrupt.take();
}
