//! One run of a menu program: what it showed, and what was typed.

use std::collections::HashSet;
use std::ops::Range;

use crate::check::fit::Printed;
use crate::check::mark::Evidence;
use crate::check::run::{Memory, Pause, ReadKind, RunError, Screen};

/// A number that a program may ask for, instead of having it as a constant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Parameter {
    Tot,
    Range,
    Num,
    /// A limit on transfers.
    Cap,
}

/// What a typed line was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Typed {
    Choice,
    /// This many keys.
    Keys(usize),
    Number(Parameter, u64),
    Other,
}

#[derive(Clone, Debug, Default)]
pub struct Transcript {
    pub screens: Vec<Screen>,
    /// The answer to each screen but the last.
    pub answers: Vec<(String, Typed)>,
    /// For each step that was taken, the first screen that it caused.
    pub starts: Vec<usize>,
    /// It asked something that the route has no answer to, so the rest proves nothing.
    pub is_lost: bool,
    pub errors: String,
}

impl Transcript {
    pub fn last(&self) -> &Screen {
        self.screens.last().expect("a run starts with a screen")
    }

    /// Where and how it waits to read, if it does.
    pub fn waiting(&self) -> Option<(u64, ReadKind)> {
        self.last().waiting()
    }

    pub fn fault(&self) -> Option<&RunError> {
        let Pause::Failed(fault) = &self.last().pause else { return None };
        Some(fault).filter(|_| !self.is_lost)
    }

    /// The first screen that this step caused, or the end if it was not reached.
    pub fn start_of(&self, step: usize) -> usize {
        self.starts.get(step).copied().unwrap_or(self.screens.len())
    }

    /// The run as it was before this step.
    pub fn up_to(&self, step: usize) -> Transcript {
        let mut run: Transcript = self.clone();
        run.screens.truncate(self.start_of(step));
        run.answers.truncate(run.screens.len() - 1);
        run.starts.truncate(step);
        run
    }

    /// How many keys were typed from this step on.
    pub fn keys_since(&self, step: usize) -> usize {
        let answers = self.answers.iter().skip(self.start_of(step).saturating_sub(1));
        answers.map(|answer| if let Typed::Keys(count) = answer.1 { count } else { 0 }).sum()
    }

    pub fn last_step_took_keys(&self) -> bool {
        self.keys_since(self.starts.len().saturating_sub(1)) > 0
    }

    pub fn follows_key(&self, screen: usize) -> bool {
        screen > 0 && matches!(self.answers[screen - 1].1, Typed::Keys(_))
    }

    /// The screen that follows the last key within `screens`, or else their first.
    pub fn after_keys(&self, screens: Range<usize>) -> usize {
        screens.clone().rfind(|&at| self.follows_key(at)).unwrap_or(screens.start)
    }

    /// The limits that it was told, each with the screen that asked.
    pub fn numbers(&self) -> impl Iterator<Item = (usize, Parameter, u64)> + Clone {
        self.answers.iter().enumerate().filter_map(|(at, answer)| match answer.1 {
            Typed::Number(parameter, value) => Some((at, parameter, value)),
            _ => None,
        })
    }

    /// The value that it took, if it asked.
    pub fn parameter(&self, wanted: Parameter) -> Option<u64> {
        self.numbers().filter(|told| told.1 == wanted).last().map(|told| told.2)
    }

    /// How often it has called `rand` from this screen on.
    pub fn draws_since(&self, screen: usize) -> u64 {
        let draws = |screen: &Screen| match screen.pause {
            Pause::Reading { draws, .. } => Some(draws),
            _ => None,
        };
        let before = |end: usize| self.screens[..end].iter().rev().find_map(draws).unwrap_or(0);
        before(self.screens.len()) - before(screen)
    }

    pub fn all_memories(&self) -> impl Iterator<Item = &Memory> {
        self.memories(0..self.screens.len())
    }

    /// What it has printed since the last key, or since this step if that is later.
    pub fn printed_since(&self, step: usize) -> Printed {
        let start: usize = if step == 0 { 0 } else { self.start_of(step) };
        self.printed(self.after_keys(start..self.screens.len())..self.screens.len())
    }

    pub fn memories(&self, screens: Range<usize>) -> impl Iterator<Item = &Memory> {
        self.screens[screens].iter().flat_map(|screen| &screen.memories)
    }

    /// The text of some screens. The numbers of the menu itself are left out.
    pub fn printed(&self, screens: Range<usize>) -> Printed {
        let opening: usize = (1..self.screens.len()).find(|&at| self.follows_key(at)).unwrap_or(1);
        let lines = self.screens[..opening].iter().flat_map(|screen| screen.text.lines());
        let menu: HashSet<&str> = lines.filter(|line| line.contains(char::is_alphabetic)).collect();
        Printed::new(&self.screens[screens], &menu)
    }

    /// The run up to this screen, for a person to repeat.
    pub fn evidence_until(&self, end: usize) -> Evidence {
        let mut evidence = Evidence { errors: self.errors.clone(), ..Evidence::default() };
        let mut typed: Vec<&str> = Vec::new();
        for (at, screen) in self.screens[..end].iter().enumerate() {
            evidence.output += &screen.text;
            let Some((line, _)) = self.answers.get(at).filter(|_| at + 1 < end) else { break };
            evidence.output += &format!("{line}\n");
            typed.extend(vec!["_"; screen.windows_pauses]);
            evidence.keys.extend(vec!["_".to_owned(); screen.windows_pauses]);
            typed.push(if line.is_empty() { "_" } else { line });
            evidence.keys.push(match screen.waiting() {
                _ if line.is_empty() => "_".to_owned(),
                Some((_, ReadKind::Keystroke)) => format!("[{line}]"),
                _ if line.contains(' ') => format!("\"{line}\""),
                _ => line.clone(),
            });
        }
        Evidence { input: typed.join(" "), ..evidence }
    }

    pub fn evidence(&self) -> Evidence {
        self.evidence_until(self.screens.len())
    }
}
