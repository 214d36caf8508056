//! The library's way in: scripts as text, results as text.

use std::fmt::{self, Debug, Display};
use std::io::{self, Read};
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::path::{Path, PathBuf};

use super::files;
use crate::commands::COMMANDS;
use crate::error::{self, Error};
use crate::output::{JsonWriter, Style, TextWriter, Writer, errors};
use crate::runtime::{self, Host, Input, Interpreter, OnError, WriteFile};
use crate::support::Interrupt;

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
    /// A script may change the language for those after it.
    style: Style,
}

/// The first command of a script that failed. Those before it have taken effect, and it has not.
///
/// It displays as `tj` would show it: the place, the line with a caret, the cause and the fix.
///
/// ```
/// let error = tomjerry::Session::new(1).run("fil tom").unwrap_err();
/// assert!(error.to_string().contains("did you mean `fill`?"));
/// ```
#[derive(Debug)]
pub struct ScriptError(pub(crate) Error, Style);

impl Display for ScriptError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(errors::describe(&self.0, self.1, None).trim_end())
    }
}

impl std::error::Error for ScriptError {}

/// A host with files, but with no keyboard and no one to show an error to.
pub struct Unattended<'a, W> {
    pub writer: W,
    pub interrupt: &'a Interrupt,
}

impl<W: Writer> Host for Unattended<'_, W> {
    fn writer(&mut self) -> &mut dyn Writer {
        &mut self.writer
    }

    fn interrupt(&self) -> &Interrupt {
        self.interrupt
    }

    fn open(&mut self, path: &Path) -> io::Result<Box<dyn Read>> {
        files::open(path)
    }

    fn has_file(&self, path: &Path) -> bool {
        path.is_file()
    }

    fn write_files(&mut self, paths: &[PathBuf], force: bool, write: WriteFile) -> error::Result {
        files::write_files(paths, force, write)
    }
}

impl Session {
    /// Starts with empty trees and the default settings, as `tj --seed SEED` does.
    pub fn new(seed: u64) -> Session {
        Session { interpreter: Interpreter::new(COMMANDS, seed), style: Style::default() }
    }

    /// Runs a script, and returns what `tj` would print. The wording may change between releases.
    ///
    /// `save`, `load` and `export` use the file system, as they do in `tj`.
    ///
    /// # Errors
    ///
    /// Stops at the first command that fails.
    pub fn run(&mut self, script: &str) -> Result<String, ScriptError> {
        let (mut out, interrupt): (Vec<u8>, Interrupt) = Default::default();
        self.run_into(script, TextWriter::new(&mut out, self.style, &interrupt), &interrupt)?;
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
        let (mut out, interrupt): (Vec<u8>, Interrupt) = Default::default();
        self.run_into(script, JsonWriter::new(&mut out, self.style, &interrupt), &interrupt)?;
        Ok(String::from_utf8_lossy(&out).into_owned())
    }

    fn run_into(
        &mut self,
        script: &str,
        writer: impl Writer,
        interrupt: &Interrupt,
    ) -> Result<(), ScriptError> {
        let (mut host, input) =
            (Unattended { writer, interrupt }, Input::of_text("<script>", script, interrupt));
        let result =
            self.interpreter.with(&mut host, input, |context| runtime::run(context, OnError::Stop));
        self.style = *host.writer.style();
        result.map_err(|error| ScriptError(error, self.style))
    }
}

// Released programs may share these between threads, so the build fails if they could no longer.
const _: fn() = || {
    fn is_shareable<T: Send + Sync + UnwindSafe + RefUnwindSafe>() {}
    is_shareable::<Session>();
    is_shareable::<ScriptError>();
};

impl Debug for Session {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Session").finish_non_exhaustive()
    }
}
