//! A pseudo-terminal of 80 by 24, with `tj` running in it.

use rexpect::session::{PtySession, spawn_command};

use crate::support::*;

pub const PROMPT: &str = "\x1b[?2004h";

pub struct Terminal(PtySession);

impl Terminal {
    /// Runs a shell command line that starts `tj`.
    pub fn spawn(folder: &Folder, line: &str) -> Terminal {
        let mut command = folder.command("bash");
        command.args(["-c", &format!("stty cols 80 rows 24; exec env {line}")]);
        Terminal(spawn_command(command, Some(PATIENCE.as_millis() as u64 / 3)).unwrap())
    }

    pub fn open(folder: &Folder) -> Terminal {
        let mut terminal = Terminal::spawn(folder, "tj --color never");
        terminal.until(PROMPT);
        terminal
    }

    pub fn press(&mut self, keys: &str) -> &mut Terminal {
        self.0.send(keys).unwrap();
        self.0.flush().unwrap();
        self
    }

    #[track_caller]
    pub fn until(&mut self, text: &str) -> String {
        self.0.exp_string(text).unwrap()
    }

    /// Types a line, and returns all that is shown until the next one is asked for.
    #[track_caller]
    pub fn enter(&mut self, line: &str) -> String {
        self.press(line).press("\r").until(PROMPT)
    }

    #[track_caller]
    pub fn close(mut self) -> String {
        let rest = self.press("\x04").0.exp_eof().unwrap();
        assert_has(&format!("{:?}", self.0.process().wait().unwrap()), ", 0)");
        rest
    }
}

/// All that a command line shows before it ends by itself.
pub fn all_shown(folder: &Folder, line: &str) -> String {
    // rexpect makes a character of each byte.
    let shown = Terminal::spawn(folder, line).0.exp_eof().unwrap();
    String::from_utf8(shown.chars().map(|byte| byte as u8).collect()).unwrap()
}
