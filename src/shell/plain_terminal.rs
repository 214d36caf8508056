//! Reading a line at a terminal that cannot move its cursor. rustyline would write its prompt to
//! standard output there, and would not notice Ctrl-C.

use std::fs::File;
use std::io::{self, BufRead, Write};

use super::streams::to_stderr;
use crate::support::Interrupt;
use crate::syntax::ReadError;

pub fn is_needed() -> bool {
    let is_plain = |name: String| {
        ["dumb", "cons25", "emacs"].iter().any(|plain| name.eq_ignore_ascii_case(plain))
    };
    cfg!(unix) && std::env::var("TERM").is_ok_and(is_plain)
}

fn show(text: &str) {
    if File::options()
        .write(true)
        .open("/dev/tty")
        .and_then(|mut terminal| terminal.write_all(text.as_bytes()))
        .is_err()
    {
        to_stderr(text);
    }
}

pub fn read(prompt: &str, line: &mut String, interrupt: &Interrupt) -> Result<bool, ReadError> {
    interrupt.take();
    show(prompt);
    while !has_line() {
        if interrupt.take() {
            show("\n");
            return Err(crate::support::HaltError::Interrupted.into());
        }
    }
    let mut bytes: Vec<u8> = Vec::new();
    let count: usize = io::stdin().lock().read_until(b'\n', &mut bytes)?;
    *line = String::from_utf8_lossy(&bytes).trim_end_matches(['\n', '\r']).to_owned();
    Ok(count > 0)
}

/// Waits a moment. A terminal hands over one line at a time, so none is ever left in a buffer.
fn has_line() -> bool {
    #[cfg(unix)]
    {
        use rustix::event::{PollFd, PollFlags, Timespec, poll};
        let moment: Timespec = Timespec { tv_sec: 0, tv_nsec: 50_000_000 };
        !matches!(
            poll(&mut [PollFd::new(&io::stdin(), PollFlags::IN)], Some(&moment)),
            Ok(0) | Err(rustix::io::Errno::INTR)
        )
    }
    #[cfg(not(unix))]
    true
}
