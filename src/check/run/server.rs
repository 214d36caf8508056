//! Talking to a built hand-in. `build/runtime.c` is the other end.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::os::unix::process::ExitStatusExt;
use std::path::{Path, PathBuf};
use std::process::{ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};

use super::fault::{MAX_MEMORY, MAX_OUTPUT, MemoryError, RunError};
use super::group::Group;
use super::screen::{MARK, Pause, ReadKind, Screen, split_mark};
use super::stopwatch::Stopwatch;
use crate::locale::msg;
use crate::support::{HaltError, Interrupt};

/// A menu may tell the whole game, and its numbers come with marks.
const MAX_MENU_OUTPUT: usize = 64 * MAX_OUTPUT;
/// For loading the program, which is not the hand-in's own time.
const START_TIME: Duration = Duration::from_secs(10);
/// Looking at a program's memory is not free, and it cannot take much more in this time.
const MEMORY_INTERVAL: Duration = Duration::from_millis(5);
const END_RUN: &str = "\x03";

/// How a run begins.
#[derive(Clone, Copy, Default)]
pub struct Start<'a> {
    /// A menu's standard error is part of its screen.
    pub is_menu: bool,
    /// What `time` gives, and so the seed of a program that uses it.
    pub clock: u64,
    /// What `rand` gives first.
    pub draws: &'a [u32],
    pub allowed: Duration,
    /// Whether a sanitizer looks up file names and lines, which takes a while.
    pub names_lines: bool,
}

struct Process {
    _group: Group,
    input: ChildStdin,
    output: ChildStdout,
    names_lines: bool,
}

struct Run {
    stopwatch: Stopwatch,
    start: (Duration, usize),
    process_id: Option<u32>,
    printed: usize,
    memory_seen: Instant,
    unfreed: i64,
}

pub struct Server<'a> {
    /// Makes the confined command that starts the program.
    command: Box<dyn Fn() -> Command + 'a>,
    folder: &'a Path,
    /// What the folder held at first. Whatever a run adds is removed before the next.
    own_files: HashSet<PathBuf>,
    log: PathBuf,
    interrupt: &'a Interrupt,
    process: Option<Process>,
    run: Option<Run>,
    /// What the latest run wrote to standard error.
    pub errors: String,
}

impl<'a> Server<'a> {
    pub fn new(
        command: impl Fn() -> Command + 'a,
        folder: &'a Path,
        interrupt: &'a Interrupt,
    ) -> Server<'a> {
        Server {
            command: Box::new(command),
            folder,
            own_files: entries(folder).collect(),
            log: folder.with_file_name("errors.log"),
            interrupt,
            process: None,
            run: None,
            errors: String::new(),
        }
    }

    /// Starts the program afresh, and gives what it prints before its first read.
    pub fn begin(&mut self, start: Start) -> Result<Screen, HaltError> {
        if self.run.is_some() {
            self.answer(END_RUN)?;
        }
        for added in entries(self.folder).filter(|path| !self.own_files.contains(path)) {
            let _ = fs::remove_file(&added).or_else(|_| fs::remove_dir_all(&added));
        }
        self.process.take_if(|process| process.names_lines != start.names_lines);
        if self.process.is_none() {
            match self.spawn(start.names_lines) {
                Ok(process) => self.process = Some(process),
                Err(error) => {
                    let fault = RunError::NotStarted(msg!("verbatim", text = error.to_string()));
                    return Ok(Screen::new(&[], Pause::Failed(fault)));
                }
            }
        }
        self.errors.clear();
        self.run = Some(Run {
            stopwatch: Stopwatch::start(START_TIME),
            start: (start.allowed, if start.is_menu { MAX_MENU_OUTPUT } else { MAX_OUTPUT }),
            process_id: None,
            printed: 0,
            memory_seen: Instant::now(),
            unfreed: 0,
        });
        let draws: String = start.draws.iter().map(|draw| format!(" {draw}")).collect();
        self.answer(&format!("{} {}{draws}", u8::from(start.is_menu), start.clock))
    }

    pub fn end_input(&mut self) -> Result<Screen, HaltError> {
        self.answer("\x04")
    }

    /// Types a line, and gives what the program prints before it reads again or ends.
    pub fn answer(&mut self, line: &str) -> Result<Screen, HaltError> {
        let mut output: Vec<u8> = Vec::new();
        let pause: Pause = match (&mut self.process, &mut self.run) {
            (Some(process), Some(run)) => {
                // A server that has died shows in the reading.
                let _ = process.input.write_all(format!("{line}\n").as_bytes());
                run.listen(process, &mut output, self.interrupt)?
            }
            _ => Pause::Exited { status: 0, unfreed: 0 },
        };
        let pause: Pause = match pause {
            Pause::Reading { .. } => pause,
            ended => self.finish(ended),
        };
        Ok(Screen::new(&output, pause))
    }

    fn spawn(&self, names_lines: bool) -> io::Result<Process> {
        let options: String = format!(
            "symbolize={}:detect_leaks=0:handle_abort=1:handle_sigfpe=1:max_allocation_size_mb={}",
            u8::from(names_lines),
            MAX_MEMORY >> 20
        );
        let mut command: Command = (self.command)();
        command.env("ASAN_OPTIONS", options).current_dir(self.folder);
        command.stdin(Stdio::piped()).stdout(Stdio::piped());
        command.stderr(File::options().create(true).append(true).open(&self.log)?);
        let mut group: Group = Group::spawn(command)?;
        let (Some(input), Some(output), _) = group.take_streams() else {
            return Err(io::ErrorKind::BrokenPipe.into());
        };
        Ok(Process { _group: group, input, output, names_lines })
    }

    /// Ends the run. A sanitizer's report takes the place of the plain exit status.
    fn finish(&mut self, pause: Pause) -> Pause {
        self.run = None;
        if matches!(pause, Pause::Failed(_)) {
            self.process = None;
        }
        if fs::metadata(&self.log).is_ok_and(|log| log.len() > 0) {
            self.errors = String::from_utf8_lossy(&fs::read(&self.log).unwrap_or_default()).into();
            let _ = File::create(&self.log);
        }
        let folder: String = format!("{}/", self.folder.display());
        let found: Option<MemoryError> = MemoryError::in_report(&self.errors, &folder);
        self.errors = self.errors.replace(&folder, "");
        found.map_or(pause, |error| Pause::Failed(RunError::Memory(error)))
    }
}

impl Run {
    fn listen(
        &mut self,
        process: &mut Process,
        output: &mut Vec<u8>,
        interrupt: &Interrupt,
    ) -> Result<Pause, HaltError> {
        const TICK: Timespec = Timespec { tv_sec: 0, tv_nsec: 10_000_000 };
        let ((allowed, most_output), mut scanned) = (self.start, 0);
        let mut chunk: [u8; 1 << 14] = [0; 1 << 14];
        loop {
            interrupt.check()?;
            let mut waiting = [PollFd::new(&process.output, PollFlags::IN)];
            let has_output: bool = poll(&mut waiting, Some(&TICK)).is_ok_and(|ready| ready > 0);
            if has_output {
                let count: usize = process.output.read(&mut chunk).unwrap_or(0);
                if count == 0 {
                    return Ok(Pause::Failed(RunError::NotStarted(msg!("start-failed"))));
                }
                output.extend_from_slice(&chunk[..count]);
                self.printed += count;
                if let Some(pause) = self.read_marks(output, &mut scanned) {
                    return Ok(pause);
                }
            }
            if self.printed > most_output {
                return Ok(Pause::Failed(RunError::Flooded(most_output)));
            } else if self.stopwatch.has_run_out(self.process_id.unwrap_or(0)) {
                return Ok(Pause::Failed(RunError::Hung(allowed)));
            } else if self.memory_seen.elapsed() >= MEMORY_INTERVAL {
                self.memory_seen = Instant::now();
                if self.process_id.is_some_and(|id| memory(id) > MAX_MEMORY) {
                    return Ok(Pause::Failed(RunError::TooMuchMemory));
                }
            }
        }
    }

    /// Acts on the whole marks from `scanned` on.
    fn read_marks(&mut self, output: &[u8], scanned: &mut usize) -> Option<Pause> {
        loop {
            *scanned += memchr::memmem::find(&output[*scanned..], MARK)?;
            let (letter, text, rest) = split_mark(&output[*scanned..])?;
            *scanned = output.len() - rest.len();
            match letter {
                b'P' if self.process_id.is_none() => {
                    self.process_id = text.parse().ok();
                    self.stopwatch = Stopwatch::start(self.start.0);
                }
                b'L' => self.unfreed = text.parse().unwrap_or(0),
                b'I' => return reading(text),
                b'X' => {
                    let status: ExitStatus = ExitStatus::from_raw(text.parse().ok()?);
                    return Some(match status.code() {
                        Some(status) => Pause::Exited { status, unfreed: self.unfreed },
                        None => Pause::Failed(RunError::Crashed(status)),
                    });
                }
                _ => {}
            }
        }
    }
}

fn reading(mark: &str) -> Option<Pause> {
    let mut words = mark.split(' ');
    let kind: ReadKind = match words.next()? {
        "n" => ReadKind::Number,
        "w" => ReadKind::Word,
        "c" | "k" => ReadKind::Character,
        _ => ReadKind::Line,
    };
    Some(Pause::Reading {
        kind,
        site: words.next()?.parse().ok()?,
        draws: words.next()?.parse().ok()?,
    })
}

/// The bytes that a process holds in memory. Only Linux reports them.
fn memory(process: u32) -> u64 {
    let status: String = fs::read_to_string(format!("/proc/{process}/status")).unwrap_or_default();
    let resident = status.lines().find_map(|line| line.strip_prefix("VmRSS:"));
    1024 * resident.and_then(|size| size.trim_end_matches("kB").trim().parse().ok()).unwrap_or(0)
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> {
    folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path())
}
