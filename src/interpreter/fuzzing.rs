//! What must hold for any input at all. The fuzzer and the property tests both run this.

use super::state::{Games, Stream};
use super::{Frontend, Interpreter, Meter, OnError, Prompt, Script, read_line};
use crate::game::Both;
use crate::halt::Interrupt;
use crate::lang::{self, Statements};
use crate::render::{JsonSink, Sink, Style, TextSink, errors, is_unsafe};
use crate::settings::Settings;
use crate::tree::{Key, Order};

const KEY_LIMIT: u64 = 300;
/// These touch the file system, or take a second whatever the input.
const SKIPPED: [&str; 4] = ["save", "load", "export", "complexity"];

/// All of the state that a user can observe.
pub(super) type Snapshot = (Both<Vec<Key>>, Settings, Stream, Games);

impl Interpreter {
    pub(super) fn snapshot(&self) -> Snapshot {
        let state = &self.state;
        let keys = Both::from_fn(|player| Vec::from_iter(state.trees[player].keys(Order::Pre)));
        assert_eq!(
            keys.tom.len() + keys.jerry.len(),
            state.trees.tom.len() + state.trees.jerry.len()
        );
        (keys, state.settings, state.stream.clone(), state.games)
    }
}

/// Presses Ctrl-C at the start of any long simulation.
struct Impatient<S>(S, Interrupt);

impl<S: Sink> Frontend for Impatient<S> {
    fn sink(&mut self) -> &mut dyn Sink {
        &mut self.0
    }

    fn meter(&mut self, total: u64) -> Meter {
        if total > 5 * KEY_LIMIT {
            self.1.raise();
        }
        Box::new(|_| ())
    }
}

/// Runs any bytes as a script, as text and as JSON. Panics if a failed command changes the state, if a
/// control character gets through, or if a line of JSON is not an object with a command.
pub fn fuzz(script: &[u8]) {
    let (interrupt, mut text, mut json) = (Interrupt::default(), Vec::new(), Vec::new());
    let (style, width) = (Style::default(), || 60);
    run(
        script,
        TextSink { out: &mut text, style, width, echo: true, interrupt: interrupt.clone() },
        &interrupt,
    );
    run(script, JsonSink::new(&mut json, true, true, &interrupt), &interrupt);
    assert_safe(&String::from_utf8_lossy(&text));
    for line in String::from_utf8_lossy(&json).lines() {
        assert_safe(line);
        let object = serde_json::from_str::<serde_json::Value>(line);
        assert!(object.is_ok_and(|object| object["command"].is_string()), "{line}");
    }
}

fn assert_safe(output: &str) {
    assert!(!output.contains(|c| c != '\n' && is_unsafe(c)), "{output:?}");
}

fn run(script: &[u8], sink: impl Sink, interrupt: &Interrupt) {
    let mut interpreter =
        Interpreter { key_limit: KEY_LIMIT, threads: 1, ..Interpreter::new(1, interrupt) };
    let (mut input, mut line) = (Script::new("fuzz", script, interrupt), String::new());
    let mut frontend = Impatient(sink, interrupt.clone());
    while read_line(&mut input, &mut frontend, Prompt::Command(None), &mut line).unwrap_or(false) {
        lang::complete(&line);
        for statement in Statements::of(&line) {
            if statement.spec.is_some_and(|spec| SKIPPED.contains(&spec.name)) {
                continue;
            }
            let before = interpreter.snapshot();
            if let Err(failure) =
                interpreter.run_line(statement.text, &mut input, &mut frontend, OnError::Stop)
            {
                assert_safe(&errors::describe(&failure, Style::default()));
                assert_eq!(interpreter.snapshot(), before, "{failure:?}");
            }
            interrupt.take();
        }
    }
}
