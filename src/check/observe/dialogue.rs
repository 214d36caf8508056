//! Running a menu program through a list of steps.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use super::route::{Choice, Role, Roles, Step};
use super::sites::Sites;
use super::transcript::{Transcript, Typed};
use crate::check::run::{Program, ReadKind, Screen, Start, Stop};
use crate::locale::msg;
use crate::support::spaced;
use crate::tree::Key;

/// The limit on transfers that a program is given, if it asks for one.
const ASKED_CAP: u64 = 3;
/// What to offer when it turns a number down.
const OTHER_NUMBERS: [u64; 8] = [5, 10, 3, 20, 50, 100, 2, 1];
/// A question that comes this often in a row, with no other news, is not getting its answer.
const MOST_REPEATS: usize = 30;
const MOST_ANSWERS: usize = 20_000;

/// What a run is told when it asks.
#[derive(Clone, Debug, Default)]
pub struct Inputs {
    pub tot: u64,
    pub range: u64,
    pub num: u64,
    /// What `time` gives, and what `rand` gives first.
    pub clock: u64,
    pub draws: Vec<u32>,
    pub allowed: Duration,
}

pub struct Dialogue<'a> {
    pub program: Program<'a>,
    /// No run starts after this, so one hand-in cannot hold up a class.
    pub deadline: Instant,
    pub sites: Sites,
}

impl Dialogue<'_> {
    pub fn run(
        &mut self,
        roles: &Roles,
        plan: &[Step],
        inputs: &Inputs,
    ) -> Result<Transcript, Stop> {
        if Instant::now() > self.deadline {
            return Err(Stop::Unjudged(msg!("out-of-time")));
        }
        let Inputs { clock, ref draws, allowed, .. } = *inputs;
        let first: Screen = self.program.begin(Start { is_menu: true, clock, draws, allowed })?;
        let screens: Vec<Screen> = vec![self.sites.recognise(first)];
        let (transcript, keys) = (Transcript { screens, ..Transcript::default() }, VecDeque::new());
        let mut run = Run { dialogue: self, roles, inputs, transcript, keys, typed: 0 };
        run.follow(plan)?;
        Ok(Transcript { errors: run.dialogue.program.errors.clone(), ..run.transcript })
    }
}

struct Run<'a, 'b> {
    dialogue: &'a mut Dialogue<'b>,
    roles: &'a Roles,
    inputs: &'a Inputs,
    transcript: Transcript,
    /// The keys that are still to be typed, and how many of this deal have been.
    keys: VecDeque<Key>,
    typed: usize,
}

impl Run<'_, '_> {
    fn follow(&mut self, plan: &[Step]) -> Result<(), Stop> {
        let mut has_guessed: bool = false;
        if !matches!(plan.first(), Some(Step::Deal(_))) {
            self.answer_by_roles()?;
        }
        for step in plan {
            if let Step::Choose(choice) = step {
                has_guessed |= self.pass_surprises(choice, plan)?;
            }
            if self.transcript.is_lost || self.transcript.waiting().is_none() {
                break;
            }
            self.transcript.starts.push(self.transcript.screens.len());
            match step {
                Step::Deal(keys) => (self.keys, self.typed) = (keys.clone().into(), 0),
                Step::Choose(choice) => self.enter(choice.line.clone(), Typed::Choice)?,
                Step::Keys(count) => {
                    for _ in 0..*count {
                        let Some((line, typed)) = self.take_keys(1) else { break };
                        self.enter(line, typed)?;
                    }
                }
            }
            self.answer_by_roles()?;
        }
        self.transcript.is_lost |= has_guessed && self.transcript.fault().is_some();
        Ok(())
    }

    /// Some games bring a question that the others do not, such as a pause after a capture. Returns
    /// whether any had to be answered.
    fn pass_surprises(&mut self, choice: &Choice, plan: &[Step]) -> Result<bool, Stop> {
        let Some((expected, question)) = &choice.asked else { return Ok(false) };
        for (tries, line) in ["", "x", "", "1", ""].into_iter().enumerate() {
            let Some(screen) = self.transcript.screens.last() else { break };
            let Some((site, _)) = screen.waiting() else { return Ok(tries > 0) };
            // A menu that calls itself asks the same question from a new site.
            let is_alike: bool = !question.is_empty() && screen.question() == question;
            if !self.roles.contains_key(&site) && (site == *expected || is_alike) {
                return Ok(tries > 0);
            }
            if self.roles.contains_key(&site) || plan.iter().any(|step| step.is_asked_at(site)) {
                break;
            }
            self.enter(line.to_owned(), Typed::Other)?;
            self.answer_by_roles()?;
        }
        self.transcript.is_lost = true;
        Ok(true)
    }

    fn answer_by_roles(&mut self) -> Result<(), Stop> {
        while let Some((site, _)) = self.transcript.waiting()
            && !self.transcript.is_lost
            && let Some(role) = self.roles.get(&site)
            && let Some((line, typed)) = self.answer_for(role, site)
        {
            self.enter(line, typed)?;
        }
        Ok(())
    }

    fn answer_for(&mut self, role: &Role, site: u64) -> Option<(String, Typed)> {
        let Transcript { screens, answers, .. } = &self.transcript;
        let is_here = |screen: &&Screen| screen.waiting().is_some_and(|at| at.0 == site);
        let repeats: usize = screens.iter().rev().skip(1).take_while(is_here).count();
        let tot: usize = self.inputs.tot.max(1) as usize;
        let follows_key: bool = matches!(answers.last(), Some((_, Typed::Keys(_))));
        let is_full: bool = self.typed > 0 && self.typed.is_multiple_of(tot);
        let mut latest = screens.iter().rev().take(MOST_REPEATS).map(|screen| &screen.text);
        let is_stuck: bool =
            repeats > MOST_REPEATS && latest.all(|t| *t == screens[answers.len()].text);
        let answer: Option<(String, Typed)> = match role {
            _ if answers.len() > MOST_ANSWERS => None,
            Role::KeyUntil(end) if is_full && follows_key && repeats > 0 => {
                Some((end.clone(), Typed::Other))
            }
            Role::Key | Role::KeyUntil(_) => return self.take_keys(1),
            Role::KeyLine => return self.take_keys(tot),
            _ if is_stuck => None,
            Role::More(yes, no) => Some((if is_full { no } else { yes }.clone(), Typed::Other)),
            Role::Always(line) => Some((line.clone(), Typed::Other)),
            Role::Number(parameter) => {
                let Inputs { tot, range, num, .. } = *self.inputs;
                let wanted: u64 = [tot, range, num, ASKED_CAP][*parameter as usize];
                // The same question twice may be one for each tree.
                let value = [wanted; 2].into_iter().chain(OTHER_NUMBERS).nth(repeats);
                value.map(|value| (value.to_string(), Typed::Number(*parameter, value)))
            }
        };
        self.transcript.is_lost = answer.is_none();
        answer
    }

    fn take_keys(&mut self, count: usize) -> Option<(String, Typed)> {
        let is_possible: bool = self.keys.len() >= count && self.transcript.waiting().is_some();
        self.typed += if is_possible { count } else { 0 };
        is_possible.then(|| (spaced(self.keys.drain(..count)), Typed::Keys(count)))
    }

    fn enter(&mut self, line: String, typed: Typed) -> Result<(), Stop> {
        let is_keystrokes: bool =
            matches!(self.transcript.waiting(), Some((_, ReadKind::Keystroke)));
        let needs_enter: bool =
            matches!(typed, Typed::Keys(_) | Typed::Number(..)) || line.len() > 1;
        let end: &str = if is_keystrokes && needs_enter { "\r" } else { "" };
        // Half-filled trees are of no interest, unless it is still unknown how many keys they take.
        let is_exact: bool = self.typed + self.keys.len() == 2 * self.inputs.tot as usize;
        let shows_memory: bool = !is_exact || self.keys.is_empty();
        let screen: Screen = self.dialogue.program.answer(&format!("{line}{end}"), shows_memory)?;
        self.transcript.screens.push(self.dialogue.sites.recognise(screen));
        self.transcript.answers.push((line, typed));
        Ok(())
    }
}
