use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use serde_json::Value;
use tempfile::TempDir;

pub const TJ: &str = env!("CARGO_BIN_EXE_tj");
/// Only so that a hang fails a test instead of stalling it.
pub const PATIENCE: Duration = Duration::from_secs(180);

/// Tom catches Jerry in three moves.
pub const GAME: &str = "fill tom 3 5 2; fill jerry 2 6 5";
pub const THREE_ROUNDS: &str = "fill tom 7 6 12 2 15; fill jerry 4 1 12 3 7 15";

pub fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub fn files_in(folder: &str, extension: &str) -> Vec<PathBuf> {
    let paths = in_project(folder).read_dir().unwrap().map(|entry| entry.unwrap().path());
    let files =
        Vec::from_iter(paths.filter(|path| path.extension().is_some_and(|e| e == extension)));
    assert!(!files.is_empty());
    files
}

/// An empty folder to run in.
pub struct Folder(TempDir);

impl Folder {
    pub fn new() -> Folder {
        Folder(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> &Folder {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), contents).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.0.path()).env_remove("NO_COLOR").env("TERM", "xterm");
        command.env("TJ_LANG", "en").env_remove("CLICOLOR").env_remove("CLICOLOR_FORCE");
        command.env("TJ_HISTORY", self.path("history"));
        let path = std::env::var_os("PATH").unwrap_or_default();
        let folders = [Path::new(TJ).parent().unwrap().to_owned()]
            .into_iter()
            .chain(std::env::split_paths(&path));
        command.env("PATH", std::env::join_paths(folders).unwrap());
        command
    }

    fn run(&self, program: &str, arguments: &[&str], input: &[u8]) -> Ran {
        let mut command = assert_cmd::Command::from_std(self.command(program));
        let output = command.args(arguments).write_stdin(input).timeout(PATIENCE).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Ran { code: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
    }

    pub fn piped(&self, arguments: &[&str], input: impl AsRef<[u8]>) -> Ran {
        self.run(TJ, arguments, input.as_ref())
    }

    pub fn tj(&self, arguments: &[&str]) -> Ran {
        self.piped(arguments, "")
    }

    /// A shell script, with `tj` on its PATH.
    #[cfg(unix)]
    pub fn sh(&self, script: &str) -> Ran {
        self.run("bash", &["-c", script], b"")
    }
}

pub fn tj(arguments: &[&str]) -> Ran {
    Folder::new().tj(arguments)
}

/// The text of commands that must succeed.
#[track_caller]
pub fn text(commands: &str) -> String {
    tj(&["--seed", "1", "-c", commands]).ok()
}

/// The object of the last of some commands that must succeed.
#[track_caller]
pub fn json(commands: &str) -> Value {
    tj(&["--seed", "1", "--json", "-c", commands]).exits(0).objects().pop().unwrap()
}

#[derive(Debug)]
pub struct Ran {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Ran {
    #[track_caller]
    pub fn exits(self, code: i32) -> Ran {
        assert_eq!(self.code, Some(code), "{:.2000}\n{:.2000}", self.out, self.err);
        self
    }

    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!(self.err, "");
        self.exits(0).out
    }

    #[track_caller]
    pub fn fails(self, code: i32, message: &str) -> Ran {
        assert_has(&self.err, message);
        self.exits(code)
    }

    pub fn objects(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).expect(line)).collect()
    }
}

#[track_caller]
pub fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "{part:?} is not in:\n{text:.3000}");
}
