//! The one way to a running hand-in: type a line, and get back what it printed and what it holds.
//! `build/kit/runtime.c` is the other end.

use std::collections::{HashMap, HashSet};
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::os::unix::process::ExitStatusExt;
use std::path::{Path, PathBuf};
use std::process::{ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::rc::Rc;
use std::sync::Arc;
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};

use super::executable::Ran;
use super::fault::{MAX_MEMORY, MAX_OUTPUT, Place, RunError};
use super::group::Group;
use super::memory::{Block, addresses};
use super::sanitizer::read_report;
use super::screen::{MARK, Pause, ReadKind, Screen, split_mark};
use super::stop::Stop;
use super::stopwatch::Stopwatch;
use crate::locale::msg;
use crate::support::{HaltError, Interrupt};

/// A menu may tell the whole game.
const MAX_MENU_OUTPUT: usize = 64 * MAX_OUTPUT;
/// The runtime's marks are not the program's output, but they too must end somewhere.
const MAX_MARKS: usize = 64 << 20;
/// For loading the program, which is not the hand-in's own time.
const START_TIME: Duration = Duration::from_secs(10);
/// Where addresses must stay random, as in Docker, an older sanitizer fails to start now and then.
const STARTS_TRIED: usize = 12;
/// Looking at a program's memory is not free, and it cannot take much more in this time.
const MEMORY_INTERVAL: Duration = Duration::from_millis(5);

/// What is needed to start a built hand-in.
pub trait Launcher {
    /// The confined command.
    fn command(&self) -> Command;
    /// Where it runs.
    fn folder(&self) -> &Path;
    /// The hand-in's own line at each address in its code, if it is one.
    fn locate(&self, addresses: &[u64]) -> Vec<Option<Place>>;
}

/// How a run begins.
#[derive(Clone, Copy, Default)]
pub struct Start<'a> {
    /// A menu's standard error is part of its screen.
    pub is_menu: bool,
    /// What `time` gives, and so the seed of a program that uses it.
    pub clock: u64,
    /// What `rand` gives first.
    pub draws: &'a [u32],
    /// Of processor time.
    pub allowed: Duration,
}

struct Server {
    group: Group,
    input: ChildStdin,
    output: ChildStdout,
}

struct Run {
    allowed: Duration,
    most_output: usize,
    process_id: Option<u32>,
    /// The bytes that have come so far, and how many of them were marks.
    received: (usize, usize),
    memory_seen: Instant,
    unfreed: i64,
    /// The calls under way at several moments, once its time has run out.
    samples: Vec<Vec<u64>>,
    /// Each read that has taken a line typed ahead, and how long the output was by then.
    passed: Vec<(Pause, usize)>,
}

pub struct Program {
    /// What the folder held at first. Whatever a run adds is removed before the next.
    own_files: HashSet<PathBuf>,
    log: PathBuf,
    interrupt: Interrupt,
    server: Option<Server>,
    /// After the server, so that the process ends before its folder goes.
    launcher: Rc<dyn Launcher>,
    run: Option<Run>,
    blocks: Arc<[Block]>,
    places: HashMap<u64, Option<Place>>,
    /// What the latest run wrote to standard error.
    pub errors: String,
}

impl Program {
    pub fn new(launcher: Rc<dyn Launcher>, interrupt: &Interrupt) -> Program {
        Program {
            own_files: entries(launcher.folder()).collect(),
            log: launcher.folder().with_file_name("errors.log"),
            interrupt: interrupt.clone(),
            server: None,
            launcher,
            run: None,
            blocks: Arc::default(),
            places: HashMap::new(),
            errors: String::new(),
        }
    }

    /// Starts the program afresh, and gives what it prints before its first read.
    pub fn begin(&mut self, start: Start) -> Result<Screen, Stop> {
        if self.run.is_some() {
            self.answer("\x03", false)?;
        }
        for added in entries(self.launcher.folder()).filter(|path| !self.own_files.contains(path)) {
            let _ = fs::remove_file(&added).or_else(|_| fs::remove_dir_all(&added));
        }
        let Start { is_menu, clock, draws, allowed } = start;
        let draws: String = draws.iter().map(|draw| format!(" {draw}")).collect();
        let line: String = format!("{} {} {clock}{draws}", u8::from(is_menu), allowed.as_micros());
        for _ in 0..STARTS_TRIED {
            if self.server.is_none() {
                self.server = Some(self.spawn()?);
            }
            (self.errors, self.blocks) = Default::default();
            self.run = Some(Run {
                allowed,
                most_output: if is_menu { MAX_MENU_OUTPUT } else { MAX_OUTPUT },
                process_id: None,
                received: (0, 0),
                memory_seen: Instant::now(),
                unfreed: 0,
                samples: Vec::new(),
                passed: Vec::new(),
            });
            let screen: Screen = self.answer(&line, is_menu)?;
            if !matches!(screen.pause, Pause::Failed(RunError::NotStarted(_))) {
                return Ok(screen);
            }
        }
        let said: &str = self.errors.lines().next().unwrap_or("-");
        Err(Stop::Unjudged(msg!("start-failed", said = said)))
    }

    /// Gives the program all of its input, and then the end of it. Also returns its last screen.
    pub fn run_whole(&mut self, start: Start, input: &str) -> Result<(Ran, Screen), Stop> {
        /// A menu that does not look at what `scanf` returns would go on reading for ever.
        const READS_PAST_THE_END: usize = 8;
        let mut lines = input.lines().chain(["\x04"; READS_PAST_THE_END]);
        let mut screen: Screen = self.begin(start)?;
        let mut output: String = screen.text.clone();
        while let Some(line) = lines.next().filter(|_| screen.waiting().is_some()) {
            screen = self.answer(line, false)?;
            output += &screen.text;
        }
        let fault: Option<RunError> = match &screen.pause {
            Pause::Reading { .. } => Some(RunError::Unreadable(msg!("reads-on"))),
            Pause::Failed(fault) => Some(fault.clone()),
            Pause::Exited { .. } => None,
        };
        Ok((Ran { output, errors: self.errors.clone(), fault }, screen))
    }

    /// Types a line, and gives what the program does before it reads again or ends.
    pub fn answer(&mut self, line: &str, shows_memory: bool) -> Result<Screen, HaltError> {
        Ok(self.answer_ahead(&[(line.to_owned(), shows_memory)])?.remove(0))
    }

    /// Types the first line, and the next ones for as long as the same site asks again. That takes one
    /// round trip, however many they are. Gives a screen for each line that was typed.
    pub fn answer_ahead(&mut self, lines: &[(String, bool)]) -> Result<Vec<Screen>, HaltError> {
        let (mut output, mut passed): (Vec<u8>, Vec<(Pause, usize)>) = Default::default();
        let pause: Pause = match (&mut self.server, &mut self.run) {
            (Some(server), Some(run)) => {
                let flagged = |(line, shows_memory): &(String, bool)| {
                    format!("{}{line}", if *shows_memory { 'w' } else { '-' })
                };
                let typed: String = Vec::from_iter(lines.iter().map(flagged)).join("\x1f") + "\n";
                // A server that has died shows in the reading.
                let _ = server.input.write_all(typed.as_bytes());
                let pause: Pause = run.listen(server, &mut output, &self.interrupt)?;
                passed.extend(run.passed.drain(..).take(lines.len() - 1));
                pause
            }
            _ => Pause::Exited { status: 0, unfreed: 0 },
        };
        let pause: Pause =
            if matches!(pause, Pause::Reading { .. }) { pause } else { self.finish(pause) };
        let mut start: usize = 0;
        let screens = passed.into_iter().chain([(pause, output.len())]).map(|(pause, end)| {
            Screen::new(&output[std::mem::replace(&mut start, end)..end], pause, &mut self.blocks)
        });
        Ok(screens.collect())
    }

    fn spawn(&self) -> io::Result<Server> {
        // Variables must stay on the real stack, where the runtime looks for the trees' roots.
        // A few calls say where a block was freed, and noting more slows every run.
        let options: String = format!(
            "symbolize=0:detect_leaks=0:detect_stack_use_after_return=0:handle_abort=1:\
            handle_sigfpe=1:malloc_context_size=4:max_allocation_size_mb={}",
            MAX_MEMORY >> 20
        );
        let mut command: Command = self.launcher.command();
        command.env("ASAN_OPTIONS", options).env("UBSAN_OPTIONS", "symbolize=0");
        // Then the libraries' functions are looked up once, and not again in every run.
        command.env("LD_BIND_NOW", "1");
        command.current_dir(self.launcher.folder()).stdin(Stdio::piped()).stdout(Stdio::piped());
        command.stderr(File::options().create(true).append(true).open(&self.log)?);
        let mut group: Group = Group::spawn(command)?;
        let (Some(input), Some(output), _) = group.take_streams() else {
            return Err(io::ErrorKind::BrokenPipe.into());
        };
        Ok(Server { group, input, output })
    }

    /// Ends the run. A sanitizer's report takes the place of the plain exit status.
    fn finish(&mut self, pause: Pause) -> Pause {
        let Some(run) = self.run.take() else { return pause };
        if matches!(pause, Pause::Failed(_)) {
            self.server = None;
        }
        if fs::metadata(&self.log).is_ok_and(|log| log.len() > 0) {
            let said: Vec<u8> = fs::read(&self.log).unwrap_or_default();
            let folder: String = format!("{}/", self.launcher.folder().display());
            self.errors = String::from_utf8_lossy(&said).replace(&folder, "");
            let _ = File::create(&self.log);
        }
        if run.process_id.is_none() {
            // None of the hand-in has run yet, so whatever went wrong is not its fault.
            return Pause::Failed(RunError::NotStarted(msg!("empty")));
        } else if !run.samples.is_empty() {
            return Pause::Failed(RunError::Hung(run.allowed, self.endless_loop(&run.samples)));
        }
        let report: String = std::mem::take(&mut self.errors);
        let found = read_report(&report, &mut |addresses| self.locate(addresses));
        let (error, errors) = found.unzip();
        self.errors = errors.unwrap_or(report);
        error.map_or(pause, |error| Pause::Failed(RunError::Memory(error)))
    }

    /// The loop is in the outermost call that does not stand still from one sample to the next.
    fn endless_loop(&mut self, samples: &[Vec<u64>]) -> Option<Place> {
        let shortest: usize = samples.iter().map(Vec::len).min()?.checked_sub(1)?;
        let moves = |&depth: &usize| samples.iter().any(|calls| calls[depth] != samples[0][depth]);
        let depth: usize = (0..shortest).find(moves).unwrap_or(shortest);
        // A call's address is that of the instruction after it.
        let addresses = samples.iter().map(|calls| calls[depth].saturating_sub(1));
        self.locate(&Vec::from_iter(addresses)).into_iter().flatten().min_by_key(|place| place.line)
    }

    pub fn locate(&mut self, addresses: &[u64]) -> Vec<Option<Place>> {
        if addresses.iter().any(|address| !self.places.contains_key(address)) {
            self.places.extend(addresses.iter().copied().zip(self.launcher.locate(addresses)));
        }
        addresses.iter().map(|address| self.places.get(address).cloned().flatten()).collect()
    }
}

impl Run {
    fn listen(
        &mut self,
        server: &mut Server,
        output: &mut Vec<u8>,
        interrupt: &Interrupt,
    ) -> Result<Pause, HaltError> {
        const TICK: Timespec = Timespec { tv_sec: 0, tv_nsec: 10_000_000 };
        // The run ends itself when its processor time is up. This is for one that blocks, or will not.
        let patience: Duration = START_TIME + 2 * self.allowed;
        let (mut chunk, mut scanned) = ([0; 1 << 14], 0);
        let process: u32 = self.process_id.unwrap_or(server.group.id());
        let pause = Stopwatch::start(patience).wait(process, interrupt, || {
            let mut waiting = [PollFd::new(&server.output, PollFlags::IN)];
            if poll(&mut waiting, Some(&TICK)).is_ok_and(|ready| ready > 0) {
                let count: usize = server.output.read(&mut chunk).unwrap_or(0);
                if count == 0 {
                    let status: ExitStatus = server.group.status().unwrap_or_default();
                    return Some(Pause::Failed(RunError::Crashed(status)));
                }
                output.extend_from_slice(&chunk[..count]);
                self.received.0 += count;
            }
            self.read_marks(output, &mut scanned).or_else(|| self.excess().map(Pause::Failed))
        })?;
        Ok(pause.unwrap_or(Pause::Failed(RunError::Hung(self.allowed, None))))
    }

    fn excess(&mut self) -> Option<RunError> {
        let (all, marks) = self.received;
        if all - marks > self.most_output || marks > MAX_MARKS {
            return Some(RunError::Flooded(self.most_output));
        } else if self.memory_seen.elapsed() < MEMORY_INTERVAL {
            return None;
        }
        self.memory_seen = Instant::now();
        (resident_bytes(self.process_id?) > MAX_MEMORY).then_some(RunError::TooMuchMemory)
    }

    /// Acts on the whole marks from `scanned` on.
    fn read_marks(&mut self, output: &[u8], scanned: &mut usize) -> Option<Pause> {
        let finder = memchr::memmem::Finder::new(MARK);
        loop {
            let Some(offset) = finder.find(&output[*scanned..]) else {
                *scanned = output.len().saturating_sub(1).max(*scanned);
                return None;
            };
            *scanned += offset;
            let (letter, text, rest) = split_mark(&output[*scanned..])?;
            self.received.1 += output.len() - rest.len() - *scanned;
            *scanned = output.len() - rest.len();
            match letter {
                b'P' if self.process_id.is_none() => self.process_id = text.parse().ok(),
                b'L' => self.unfreed = text.parse().unwrap_or(0),
                b'H' => self.samples.push(addresses(text)),
                b'A' => self.passed.extend(reading(text).map(|pause| (pause, *scanned))),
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
        "c" => ReadKind::Character,
        "k" => ReadKind::Keystroke,
        _ => ReadKind::Line,
    };
    Some(Pause::Reading {
        kind,
        site: words.next()?.parse().ok()?,
        draws: words.next()?.parse().ok()?,
    })
}

/// Only Linux reports it.
fn resident_bytes(process: u32) -> u64 {
    let status: String = fs::read_to_string(format!("/proc/{process}/status")).unwrap_or_default();
    let resident = status.lines().find_map(|line| line.strip_prefix("VmRSS:"));
    1024 * resident.and_then(|size| size.trim_end_matches("kB").trim().parse().ok()).unwrap_or(0)
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> {
    folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path())
}
