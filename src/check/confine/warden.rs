//! Cleaning up after a `tj` that was killed with SIGKILL, and so could not do that itself.
//!
//! The warden is a second process that waits for a pipe from `tj` to close. It then kills every
//! process that bears this run's tag. The tag is a value of the limit on file locks: Linux ignores
//! that limit, and every descendant inherits it, whatever group, session or environment it takes.

use std::ffi::OsString;
use std::fs;
use std::io::{self, Read};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};

use rustix::process::{Pid, Resource, Rlimit, Signal, getrlimit, kill_process, setrlimit};

const WARDEN: &str = "--internal-warden";

/// Dropping it dismisses the warden, since `tj` is then alive to clean up.
pub struct Warden(Child);

impl Warden {
    /// Tags everything that `tj` starts from now on. The warden removes `scratch` too.
    pub fn start(scratch: Option<&Path>) -> io::Result<Warden> {
        let tag: u64 = rand::random_range(1 << 40..1 << 60);
        let mut command: Command = Command::new(std::env::current_exe()?);
        command.arg(WARDEN).arg(tag.to_string()).args(scratch).process_group(0);
        command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        let warden: Warden = Warden(command.spawn()?);
        setrlimit(Resource::Locks, Rlimit { current: Some(tag), ..getrlimit(Resource::Locks) })?;
        Ok(warden)
    }
}

impl Drop for Warden {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

pub fn run_if_asked(arguments: &[OsString]) -> bool {
    let [_, flag, tag, scratch @ ..] = arguments else { return false };
    if flag != WARDEN {
        return false;
    }
    // Under another name, `pkill tj` does not take the warden with it.
    let _ = rustix::thread::set_name(c"check-warden");
    let _ = io::stdin().read_to_end(&mut Vec::new());
    // A process may start another just before it dies, so the search is repeated.
    for _sweep in 0..100 {
        let tagged: Vec<Pid> = tagged(&tag.to_string_lossy());
        if tagged.is_empty() {
            break;
        }
        tagged.into_iter().for_each(|process| _ = kill_process(process, Signal::KILL));
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    scratch.iter().for_each(|folder| _ = fs::remove_dir_all(folder));
    true
}

fn tagged(tag: &str) -> Vec<Pid> {
    let processes = fs::read_dir("/proc").into_iter().flatten().flatten();
    let with_tag = processes.filter_map(|process| {
        let pid: Pid = Pid::from_raw(process.file_name().to_str()?.parse().ok()?)?;
        let limits: String = fs::read_to_string(process.path().join("limits")).ok()?;
        let locks: &str = limits.lines().find_map(|line| line.strip_prefix("Max file locks"))?;
        (locks.split_whitespace().next() == Some(tag)).then_some(pid)
    });
    with_tag.collect()
}
