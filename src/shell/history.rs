//! The prompt's history on disk. Trouble with it costs one warning, and never the run.

use std::path::{Path, PathBuf};
use std::{env, fs};

use etcetera::BaseStrategy;
use rustyline::error::ReadlineError;
use rustyline::history::{FileHistory, History};

use super::streams::Streams;
use crate::render::is_unsafe;
use crate::wording::cause;

pub struct HistoryFile {
    /// Absent once the file has been given up.
    path: Option<PathBuf>,
    streams: Streams,
    has_warned: bool,
}

/// `TJ_HISTORY` if it is set (empty for none), and otherwise the platform's place for state.
fn location() -> Option<PathBuf> {
    if let Some(path) = env::var_os("TJ_HISTORY") {
        return (!path.is_empty()).then(|| path.into());
    }
    let folders = etcetera::choose_base_strategy().ok()?;
    Some(folders.state_dir().unwrap_or_else(|| folders.data_dir()).join("tj").join("history"))
}

/// Lines that would be unsafe to show again are not remembered.
fn is_fit(line: &str) -> bool {
    !line.trim().is_empty() && !line.contains(is_unsafe)
}

impl HistoryFile {
    pub fn open(history: &mut FileHistory, streams: Streams) -> HistoryFile {
        let mut file = HistoryFile { path: location(), streams, has_warned: false };
        if let Some(path) = file.path.clone().filter(|path| path.is_file()) {
            let loaded =
                file.repair(&path).map_err(ReadlineError::from).and_then(|()| history.load(&path));
            file.give_up_on(loaded);
        }
        file
    }

    /// Each line is appended at once, which merges it with those of other open prompts.
    pub fn add(&mut self, history: &mut FileHistory, line: &str) {
        if is_fit(line)
            && history.add(line).is_ok()
            && let Some(path) = &self.path
        {
            let folder_made = path.parent().map_or(Ok(()), fs::create_dir_all);
            self.give_up_on(
                folder_made.map_err(ReadlineError::from).and_then(|()| history.append(path)),
            );
        }
    }

    /// One bad byte would make rustyline refuse the file for good, so the sound lines get a new one.
    fn repair(&mut self, path: &Path) -> std::io::Result<()> {
        let bytes = fs::read(path)?;
        let lines = bytes
            .split_inclusive(|&byte| byte == b'\n')
            .filter_map(|line| str::from_utf8(line).ok());
        let sound: String =
            lines.filter(|line| !line.trim_end_matches(['\r', '\n']).contains(is_unsafe)).collect();
        if sound.len() < bytes.len() {
            let backup = path.with_added_extension("damaged");
            fs::copy(path, &backup)?;
            fs::write(path, sound)?;
            self.warn(&format!(
                "the history was damaged; the old file is now {}",
                backup.display()
            ));
        }
        Ok(())
    }

    fn give_up_on(&mut self, result: Result<(), ReadlineError>) {
        let Err(error) = result else { return };
        let why =
            if let ReadlineError::Io(error) = &error { cause(error) } else { error.to_string() };
        let path = self.path.take().unwrap_or_default();
        self.warn(&format!("the history will not be saved to {}: {why}", path.display()));
    }

    fn warn(&mut self, message: &str) {
        if !std::mem::replace(&mut self.has_warned, true) {
            self.streams.warn(message);
        }
    }
}
