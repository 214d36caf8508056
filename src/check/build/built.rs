//! A hand-in that is ready to run.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use tempfile::TempDir;

use crate::check::confine::{Confinement, Role, find_tool};
use crate::check::run::executable::run_tool;
use crate::check::run::{Launcher, Place};
use crate::support::Interrupt;

const LOOK_UP_TIME: Duration = Duration::from_secs(10);

/// Dropping it removes its folder.
pub struct Built {
    pub(super) _folder: TempDir,
    /// What it must read besides its sources: itself, and its compiler's libraries.
    pub(super) readable: Vec<PathBuf>,
    pub(super) program: PathBuf,
    /// The copy of the sources, which is also where the program runs.
    pub(super) sources: PathBuf,
    /// The compiler's warnings that point at bugs.
    pub warnings: Vec<String>,
    /// What the compiler was given.
    pub arguments: Vec<String>,
}

impl Launcher for Built {
    fn command(&self) -> Command {
        Confinement { role: Role::Program, writable: &self.sources, readable: &self.readable }
            .command(&self.program)
    }

    fn folder(&self) -> &Path {
        &self.sources
    }

    /// `addr2line` comes with the linker. A confined program could not start it itself.
    fn locate(&self, addresses: &[u64]) -> Vec<Option<Place>> {
        let tool = ["addr2line", "llvm-addr2line"].into_iter().find_map(find_tool);
        let said = tool.filter(|_| !addresses.is_empty()).and_then(|tool| {
            let readable: Vec<PathBuf> = [self.readable.clone(), vec![tool.clone()]].concat();
            let confinement =
                Confinement { role: Role::Tool, writable: &self.sources, readable: &readable };
            let mut command: Command = confinement.command(&tool);
            command.args(["-f", "-C", "-e"]).arg(&self.program);
            command.args(addresses.iter().map(|address| format!("{address:#x}")));
            run_tool(command, LOOK_UP_TIME, &Interrupt::default()).ok()
        });
        let said: String = said.unwrap_or_default().output;
        let mut lines = said.lines();
        addresses.iter().map(|_| self.place(lines.next()?, lines.next()?)).collect()
    }
}

impl Built {
    /// Reads a function's name, and `/folder/./main.c:12 (discriminator 1)`.
    fn place(&self, function: &str, place: &str) -> Option<Place> {
        let (path, line) = place.rsplit_once(':')?;
        let file: PathBuf =
            Path::new(path).strip_prefix(&self.sources).ok()?.components().collect();
        self.sources.join(&file).is_file().then_some(Place {
            function: function.split('(').next()?.trim_start_matches("tj_").to_owned(),
            file: file.display().to_string(),
            line: line.split(' ').next()?.parse().ok()?,
        })
    }
}
