//! `--rules FILE.tj`: finding which readings a script sets.

use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::files;
use crate::check::Required;
use crate::commands::COMMANDS;
use crate::error::{Error, Result};
use crate::locale::msg;
use crate::output::{Style, TextWriter, Writer};
use crate::runtime::{
    self, Assignment, Choice, Host, Input, Interpreter, OnError, SETTINGS, Settings, WriteFile,
};
use crate::support::Interrupt;

/// A lecture's script may export pictures too, which is not wanted here.
struct ReadOnly<'a>(TextWriter<io::Sink>, &'a Interrupt);

impl Host for ReadOnly<'_> {
    fn writer(&mut self) -> &mut dyn Writer {
        &mut self.0
    }

    fn interrupt(&self) -> &Interrupt {
        self.1
    }

    fn open(&mut self, path: &Path) -> io::Result<Box<dyn Read>> {
        files::open(path)
    }

    fn has_file(&self, path: &Path) -> bool {
        path.is_file()
    }

    fn write_files(&mut self, _: &[PathBuf], _: bool, _: WriteFile) -> Result {
        Ok(())
    }
}

/// The script is run from two starts that differ in every reading. What it sets ends up the same.
pub fn read(path: &Path, interrupt: &Interrupt) -> Result<Required> {
    let readings =
        || SETTINGS.iter().filter(|setting| !["TOT", "RANGE", "NUM"].contains(&setting.name));
    let unusual = readings().map(|setting| {
        let word = setting.words().pop().filter(|_| setting.numbers.is_none());
        Assignment { setting, choice: word.map_or(Choice::Number(987_654_321), Choice::Word) }
    });
    let run_from = |start: Settings| -> Result<Settings> {
        let mut host =
            ReadOnly(TextWriter::new(io::sink(), Style::default(), interrupt), interrupt);
        let (mut interpreter, input) =
            (Interpreter::new(COMMANDS, 1), Input::open(path, &mut host)?);
        interpreter.state.settings = start;
        interpreter.with(&mut host, input, |context| runtime::run(context, OnError::Stop))?;
        Ok(interpreter.state.settings)
    };
    let usual: Settings = run_from(Settings::default())?;
    // From the other start, an `expect` of the script may fail. Then what it has changed must do.
    let other: Option<Settings> = run_from(unusual.fold(Settings::default(), Settings::with)).ok();
    let is_set = |own: &Assignment| match other {
        Some(other) => own.choice == own.setting.in_force(other).choice,
        None => own.choice != own.setting.in_force(Settings::default()).choice,
    };
    let set: Vec<Assignment> =
        readings().map(|setting| setting.in_force(usual)).filter(is_set).collect();
    match set.is_empty() {
        true => Err(Error::new(msg!("rules-set-nothing", file = path.display().to_string()))
            .help(msg!("rules-help"))),
        false => Ok(Required(set)),
    }
}
