//! The library's way in: scripts as text, results as text.

use std::fmt::{self, Debug};

use crate::failure::Failure;
use crate::halt::Interrupt;
use crate::interpreter::{Frontend, Interpreter, OnError, Script};
use crate::render::{JsonSink, PAGE_WIDTH, Sink, Style, TextSink, errors};

/// Two trees, the settings and the undo history, driven by the same commands as the `tj` program.
///
/// ```
/// let mut session = tomjerry::Session::new(1);
/// session.run("fill tom 3 5 2; fill jerry 2 6 5")?;
/// assert!(session.run("play")?.contains("Tom wins"));
/// # Ok::<(), tomjerry::ScriptError>(())
/// ```
pub struct Session {
    pub(crate) interpreter: Interpreter,
    interrupt: Interrupt,
}

/// The first command of a script that failed. Those before it have taken effect, and it has not.
///
/// It displays as `tj` would show it: the place, the line with a caret, the cause and the fix.
///
/// ```
/// let error = tomjerry::Session::new(1).run("fil tom").unwrap_err();
/// assert!(error.to_string().contains("did you mean `fill`?"));
/// ```
#[derive(Debug, thiserror::Error)]
#[error("{}", errors::describe(.0, Style::default()).trim_end())]
pub struct ScriptError(Box<Failure>);

/// A frontend for runs that stop at their first failure, and so return it.
struct Quiet<S>(S);

impl<S: Sink> Frontend for Quiet<S> {
    fn sink(&mut self) -> &mut dyn Sink {
        &mut self.0
    }
}

impl Session {
    /// Starts with empty trees and the default settings, as `tj --seed SEED` does.
    pub fn new(seed: u64) -> Session {
        let interrupt = Interrupt::default();
        Session { interpreter: Interpreter::new(seed, &interrupt), interrupt }
    }

    /// Runs a script, and returns what `tj` would print. The wording may change between releases.
    ///
    /// `save`, `load` and `export` use the file system, as they do in `tj`.
    ///
    /// # Errors
    ///
    /// Stops at the first command that fails.
    pub fn run(&mut self, script: &str) -> Result<String, ScriptError> {
        let (mut out, interrupt) = (Vec::new(), self.interrupt.clone());
        let style = Style::default();
        self.run_into(
            script,
            TextSink { out: &mut out, style, width: || PAGE_WIDTH, echo: false, interrupt },
        )?;
        Ok(String::from_utf8_lossy(&out).into_owned())
    }

    /// Runs a script, and returns what `tj --json` would print: a line for each command. Later releases
    /// may add fields, and keep those that there are.
    ///
    /// ```
    /// let lines = tomjerry::Session::new(1).run_json("fill tom 3 5 2; print tom pre")?;
    /// assert!(lines.ends_with("{\"command\":\"print\",\"order\":\"pre\",\"tom\":[3,2,5]}\n"));
    /// # Ok::<(), tomjerry::ScriptError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Stops at the first command that fails.
    pub fn run_json(&mut self, script: &str) -> Result<String, ScriptError> {
        let mut out = Vec::new();
        self.run_into(script, JsonSink::new(&mut out, false, false, &self.interrupt))?;
        Ok(String::from_utf8_lossy(&out).into_owned())
    }

    fn run_into(&mut self, script: &str, sink: impl Sink) -> Result<(), ScriptError> {
        let mut input = Script::new("<script>", script.as_bytes(), &self.interrupt);
        self.interpreter
            .run(&mut input, &mut Quiet(sink), OnError::Stop)
            .map(drop)
            .map_err(ScriptError)
    }
}

impl Debug for Session {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Session").finish_non_exhaustive()
    }
}
