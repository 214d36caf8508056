//! `save`, `load` and `export`.

use std::path::{Path, PathBuf};

use super::atomic_write::write_atomically;
use super::state::State;
use super::{Call, Fallible, Flow, Interpreter, OnError, Script, picture};
use crate::problem::Problem;
use crate::render::{dot, saved, svg};
use crate::report::{Picture, Report};
use crate::wording::abridged;

const MAX_DEPTH: usize = 32;

/// A path in which a leading `~` is the home folder.
pub fn with_home(file: &str) -> PathBuf {
    let in_home = Path::new(file).strip_prefix("~").ok().zip(std::env::home_dir());
    in_home.map_or_else(|| file.into(), |(rest, home)| home.join(rest))
}

/// A path in a script is relative to that script.
fn resolve(file: &str, call: &Call) -> PathBuf {
    call.input.directory().join(with_home(file))
}

impl Interpreter {
    pub(super) fn save(&mut self, file: &str, force: bool, call: &mut Call) -> Fallible {
        let (path, settings, seed) =
            (resolve(file, call), self.state.settings, self.state.stream.seed);
        let write = |state: &mut State| {
            write_atomically(&path, force, |out| {
                saved::write(out, &state.trees, &settings, seed, &self.interrupt)
            })
        };
        let from_game_start = self.state.games.under_way.is_some();
        if from_game_start {
            self.history.before_game(&mut self.state, write)?;
        } else {
            write(&mut self.state)?;
        }
        call.report(Report::Saved { file: &path.display().to_string(), from_game_start })
    }

    pub(super) fn load(&mut self, file: &str, call: &mut Call) -> Fallible<Flow> {
        if self.history.script_depth() == MAX_DEPTH {
            return Err(Problem::LoadTooDeep(MAX_DEPTH).into());
        }
        let path = resolve(file, call);
        let mut script = Script::open(&path, &self.interrupt)?;
        self.history.begin_script();
        let result = self.run(&mut script, call.frontend, OnError::Stop);
        let flow = result.inspect_err(|_| self.history.roll_back_script(&mut self.state))?;
        self.history.commit_script(&abridged(call.statement.text));
        call.report(Report::Loaded { file: &path.display().to_string() })?;
        Ok(flow)
    }

    pub(super) fn export(&mut self, file: &str, force: bool, call: &mut Call) -> Fallible {
        let (path, mut rounds) = (resolve(file, call), 0);
        match path.extension().map(|extension| extension.to_ascii_lowercase()) {
            Some(extension) if extension == "dot" => write_atomically(&path, force, |out| {
                dot::write(out, &self.state.trees, &self.interrupt)
            }),
            Some(extension) if extension == "svg" => write_atomically(&path, force, |out| {
                let picture = picture::of(&mut self.state, &mut self.history, &self.interrupt)?;
                if let Picture::Game { panels, .. } = &picture {
                    rounds = panels.len() as u64;
                }
                Ok(svg::write(out, &picture)?)
            }),
            _ => Err(Problem::UnknownPicture),
        }?;
        call.report(Report::Exported { file: &path.display().to_string(), rounds })
    }
}
