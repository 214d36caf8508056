//! The prompt's history on disk. Trouble with it costs one warning, and never the run.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs, io};

use etcetera::BaseStrategy;
use rustyline::error::ReadlineError;
use rustyline::history::{FileHistory, History};

use super::streams::Streams;
use crate::locale::{Message, cause, msg};
use crate::output::is_unsafe;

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

/// rustyline would wait for a lock, or for the other end of a pipe, for ever. Another `tj` holds the
/// lock only for a moment.
fn wait_until_free(path: &Path) -> io::Result<()> {
    if path.exists() && !path.is_file() {
        return Err(io::ErrorKind::Unsupported.into());
    }
    for _attempt in 0..50 {
        match fs::File::open(path).map(|file| file.try_lock()) {
            Ok(Err(fs::TryLockError::WouldBlock)) => std::thread::sleep(Duration::from_millis(10)),
            _ => return Ok(()),
        }
    }
    Err(io::ErrorKind::WouldBlock.into())
}

impl HistoryFile {
    pub fn open(history: &mut FileHistory, streams: Streams) -> HistoryFile {
        let mut file = HistoryFile { path: location(), streams, has_warned: false };
        if let Some(path) = file.path.clone().filter(|path| path.is_file()) {
            let loaded = wait_until_free(&path)
                .and_then(|()| file.repair(&path))
                .map_err(ReadlineError::from)
                .and_then(|()| history.load(&path));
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
            let ready = path
                .parent()
                .map_or(Ok(()), fs::create_dir_all)
                .and_then(|()| wait_until_free(path));
            self.give_up_on(ready.map_err(ReadlineError::from).and_then(|()| history.append(path)));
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
            self.warn(msg!("warn-history-damaged", file = backup.display().to_string()));
        }
        Ok(())
    }

    fn give_up_on(&mut self, result: Result<(), ReadlineError>) {
        let Err(error) = result else { return };
        let why: Message = match error {
            ReadlineError::Io(error) if error.kind() == io::ErrorKind::WouldBlock => {
                msg!("file-is-locked")
            }
            ReadlineError::Io(error) if error.kind() == io::ErrorKind::Unsupported => {
                msg!("not-a-regular-file")
            }
            ReadlineError::Io(error) => cause(&error),
            other => cause(&io::Error::other(other)),
        };
        let file: String = self.path.take().unwrap_or_default().display().to_string();
        self.warn(msg!("warn-history-unsaved", file = file, why = why));
    }

    fn warn(&mut self, message: Message) {
        if !std::mem::replace(&mut self.has_warned, true) {
            self.streams.warn(message);
        }
    }
}
