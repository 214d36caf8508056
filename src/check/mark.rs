//! All that has been found out about one program.

use mail_parser::DateTime;

use super::case::Case;
use super::fit::{Mistake, Shape};
use super::measure::Measured;
use super::reading::Reading;
use super::run::RunError;
use crate::game::{Both, Player};
use crate::locale::{Message, msg};
use crate::support::Named;
use crate::tree::{Key, Order};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Pass,
    Wrong,
    Crash,
    Hang,
    EndlessOutput,
    Unreadable,
    Missing,
    NoBuild,
    Unsure,
    Unopened,
}

impl Named for Verdict {
    const NAMES: &'static [(&'static str, Self)] = &[
        ("pass", Verdict::Pass),
        ("wrong", Verdict::Wrong),
        ("crash", Verdict::Crash),
        ("hang", Verdict::Hang),
        ("endless-output", Verdict::EndlessOutput),
        ("unreadable", Verdict::Unreadable),
        ("missing", Verdict::Missing),
        ("no-build", Verdict::NoBuild),
        ("unsure", Verdict::Unsure),
        ("unopened", Verdict::Unopened),
    ];
}

impl Verdict {
    pub fn of(fault: &RunError) -> Verdict {
        match fault {
            RunError::NotStarted(_) => Verdict::Missing,
            RunError::Crashed(_) | RunError::Memory(_) | RunError::TooMuchMemory => Verdict::Crash,
            RunError::Hung(..) => Verdict::Hang,
            RunError::Flooded(_) => Verdict::EndlessOutput,
            RunError::Unreadable(_) => Verdict::Unreadable,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Requirement {
    Build,
    RandomFill,
    HandFill,
    Print,
    Game,
    Turns,
    Memory,
}

impl Named for Requirement {
    const NAMES: &'static [(&'static str, Self)] = &[
        ("build", Requirement::Build),
        ("random_fill", Requirement::RandomFill),
        ("hand_fill", Requirement::HandFill),
        ("print", Requirement::Print),
        ("game", Requirement::Game),
        ("turns", Requirement::Turns),
        ("memory", Requirement::Memory),
    ];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Pass,
    Fail,
    Unknown,
}

impl Named for Status {
    const NAMES: &'static [(&'static str, Self)] =
        &[("pass", Status::Pass), ("fail", Status::Fail), ("unknown", Status::Unknown)];
}

/// How a program stands with one requirement.
#[derive(Clone, Debug)]
pub struct Finding {
    pub requirement: Requirement,
    pub status: Status,
    pub note: Option<Message>,
    pub evidence: Option<Evidence>,
}

impl Finding {
    pub fn pass(requirement: Requirement) -> Finding {
        Finding { requirement, status: Status::Pass, note: None, evidence: None }
    }

    pub fn fail(requirement: Requirement, why: Message) -> Finding {
        Finding { requirement, status: Status::Fail, note: Some(why), evidence: None }
    }

    pub fn unknown(requirement: Requirement, why: Option<Message>) -> Finding {
        Finding { requirement, status: Status::Unknown, note: why, evidence: None }
    }

    pub fn with(self, evidence: Evidence) -> Finding {
        Finding { evidence: Some(evidence), ..self }
    }
}

/// One run that shows a finding.
#[derive(Clone, Debug, Default)]
pub struct Evidence {
    pub game: Option<Example>,
    /// What the program was given: the protocol's lines, or the keys typed into its menu.
    pub input: String,
    /// The same keys one by one, as a person is told to type them.
    pub keys: Vec<String>,
    pub output: String,
    /// Its standard error, or the compiler's.
    pub errors: String,
    /// A game that is easier to follow, and what to change in the program to play it.
    pub smaller: Option<Box<(Message, Evidence)>>,
}

#[derive(Clone, Debug)]
pub struct Example {
    pub case: Case,
    /// The reading under which the expected answer is given.
    pub reading: Reading,
    pub order: Order,
    pub actual: Option<Actual>,
}

/// What a program said of a game, as far as it said anything.
#[derive(Clone, Debug)]
pub struct Actual {
    pub winner: Option<Player>,
    pub turns: Option<i64>,
    pub keys: Both<Vec<Key>>,
    /// Its own trees, where they were seen in memory.
    pub shapes: Option<Both<Shape>>,
}

/// How a program was judged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    Executable,
    /// Compiled from source, and then judged by the protocol.
    Template,
    Menu,
}

impl Named for Method {
    const NAMES: &'static [(&'static str, Self)] = &[
        ("executable", Method::Executable),
        ("template", Method::Template),
        ("menu", Method::Menu),
    ];
}

/// A menu program's own TOT, RANGE and NUM.
#[derive(Clone, Copy, Debug, Default)]
pub struct Limits {
    pub tot: Option<u64>,
    pub range: Option<u64>,
    /// Absent also where the program asks for it.
    pub num: Option<u64>,
}

/// Whose a program is, and how it stands among the others.
#[derive(Clone, Debug, Default)]
pub struct Filing {
    pub student: String,
    pub submitted: Option<DateTime>,
    /// It is the version that counts.
    pub is_latest: bool,
    pub is_late: Option<bool>,
    pub report: Option<String>,
    /// The other students who have the same code.
    pub same_as: Vec<String>,
}

#[derive(Clone, Debug)]
pub struct Mark {
    pub filing: Filing,
    pub program: String,
    pub method: Option<Method>,
    pub verdict: Verdict,
    /// The verdict's reason, in one line.
    pub detail: Message,
    pub mistake: Option<Mistake>,
    /// The requirements that apply, in their order.
    pub findings: Vec<Finding>,
    /// The readings that explain every answer, the nearest to the default first; or else the one
    /// that explains the most.
    pub readings: Vec<Reading>,
    /// How many of the cases the first reading explains.
    pub matched: Option<usize>,
    pub cases: usize,
    pub limits: Limits,
    pub remarks: Vec<Message>,
    /// The compiler's warnings that point at bugs.
    pub warnings: Vec<String>,
    pub compiler_arguments: Vec<String>,
    /// With `--complexity`, for a source that builds.
    pub functions: Option<Measured>,
}

impl Mark {
    pub fn new(verdict: Verdict, detail: Message, findings: Vec<Finding>) -> Mark {
        Mark {
            program: String::new(),
            method: None,
            verdict,
            detail,
            mistake: None,
            findings,
            readings: Vec::new(),
            matched: None,
            cases: 0,
            limits: Limits::default(),
            remarks: Vec::new(),
            warnings: Vec::new(),
            compiler_arguments: Vec::new(),
            filing: Filing::default(),
            functions: None,
        }
    }

    /// Those on its behaviour, and those on its functions.
    pub fn all_remarks(&self) -> impl Iterator<Item = Message> {
        self.remarks.iter().chain(self.functions.iter().flat_map(|table| &table.remarks)).cloned()
    }

    pub fn passed(&self) -> bool {
        self.verdict == Verdict::Pass
    }

    pub fn status(&self, requirement: Requirement) -> Option<Status> {
        self.findings
            .iter()
            .find(|found| found.requirement == requirement)
            .map(|found| found.status)
    }

    /// Adds the memory's finding where no run has gone wrong. Without sanitizers that proves little.
    pub fn note_sound_memory(&mut self, has_sanitizers: bool) {
        if has_sanitizers {
            return self.findings.push(Finding::pass(Requirement::Memory));
        }
        self.findings.push(Finding::unknown(Requirement::Memory, Some(msg!("memory-unchecked"))));
        if self.passed() {
            (self.verdict, self.detail) = (Verdict::Unsure, msg!("right-but-for-memory"));
        }
    }
}
