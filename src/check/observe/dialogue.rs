//! Running a menu program through a list of steps.

use std::collections::VecDeque;
use std::time::Instant;

use super::observer::Observer;
use super::route::{Role, Step};
use super::transcript::{Transcript, Typed};
use crate::check::run::{ReadKind, Screen, Start, Stop};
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
/// This many keys fit into a pipe, so typing them ahead never blocks.
const MOST_AHEAD: usize = 1024;

impl Observer {
    pub fn run(&self, plan: &[Step]) -> Result<Transcript, Stop> {
        if Instant::now() > self.deadline {
            return Err(Stop::Unjudged(msg!("out-of-time")));
        }
        let Observer { clock, ref draws, allowed, .. } = *self;
        let start = Start { is_menu: true, clock, draws, allowed };
        let screens: Vec<Screen> = vec![self.recognise(self.program.borrow_mut().begin(start)?)];
        let run = Transcript { screens, ..Transcript::default() };
        let mut dialogue = Dialogue { observer: self, run, keys: VecDeque::new(), typed: 0 };
        dialogue.follow(plan)?;
        Ok(Transcript { errors: self.program.borrow().errors.clone(), ..dialogue.run })
    }

    /// For plans that may well be wrong. Such a run may never end, so it gets little time.
    pub fn hasty(&self) -> Observer {
        Observer { allowed: self.allowed / 8, ..self.clone() }
    }
}

struct Dialogue<'a> {
    observer: &'a Observer,
    run: Transcript,
    /// The keys that are still to be typed, and how many of this deal have been.
    keys: VecDeque<Key>,
    typed: usize,
}

impl Dialogue<'_> {
    fn follow(&mut self, plan: &[Step]) -> Result<(), Stop> {
        let mut has_guessed: bool = false;
        if !matches!(plan.first(), Some(Step::Deal(_))) {
            self.answer_by_roles()?;
        }
        for step in plan {
            if let Step::Answer { site, question, .. } = step {
                has_guessed |= self.pass_surprises(*site, question, plan)?;
            }
            if self.run.is_lost || self.run.waiting().is_none() {
                break;
            }
            self.run.starts.push(self.run.screens.len());
            match step {
                Step::Deal(keys) => (self.keys, self.typed) = (keys.clone().into(), 0),
                Step::Answer { line, .. } | Step::Type(line) => self.enter(line, Typed::Choice)?,
                Step::Keys(count) => {
                    for _ in 0..*count {
                        let Some((line, typed)) = self.take_keys(1) else { break };
                        self.enter(&line, typed)?;
                    }
                }
            }
            self.answer_by_roles()?;
        }
        self.run.is_lost |= has_guessed && self.run.fault().is_some();
        Ok(())
    }

    /// Some games bring a question that the others do not, such as a pause after a capture. Returns
    /// whether any had to be answered.
    fn pass_surprises(&mut self, site: u64, question: &str, plan: &[Step]) -> Result<bool, Stop> {
        for (tries, line) in ["", "x", "", "1", ""].into_iter().enumerate() {
            let Some((here, _)) = self.run.waiting() else { return Ok(tries > 0) };
            // A menu that calls itself asks the same question from a new site.
            let is_alike: bool = !question.is_empty()
                && self.run.last().question() == question
                && !self.observer.sites.borrow().menus.differ([here, site]);
            let has_role: bool = self.observer.route.roles.contains_key(&here);
            if !has_role && (here == site || is_alike) {
                return Ok(tries > 0);
            } else if has_role || plan.iter().any(|step| step.is_asked_at(here)) {
                break;
            }
            self.enter(line, Typed::Other)?;
            self.answer_by_roles()?;
        }
        self.run.is_lost = true;
        Ok(true)
    }

    fn answer_by_roles(&mut self) -> Result<(), Stop> {
        while let Some((site, _)) = self.run.waiting()
            && !self.run.is_lost
            && let Some(role) = self.observer.route.roles.get(&site)
            && let Some((line, typed)) = self.answer_for(role, site)
        {
            // It will most likely ask for the other keys from the same site.
            let ahead: usize = if *role == Role::Key { self.keys.len().min(MOST_AHEAD) } else { 0 };
            self.enter_with_keys(&line, typed, ahead)?;
        }
        Ok(())
    }

    fn answer_for(&mut self, role: &Role, site: u64) -> Option<(String, Typed)> {
        let Transcript { screens, answers, .. } = &self.run;
        let repeats: usize = screens.iter().rev().skip(1).take_while(|s| s.waits_at(site)).count();
        let tot: usize = self.observer.tot.max(1) as usize;
        let is_full: bool = self.typed > 0 && self.typed.is_multiple_of(tot);
        let mut latest = screens.iter().rev().take(MOST_REPEATS).map(|screen| &screen.text);
        let is_stuck: bool =
            repeats > MOST_REPEATS && latest.all(|t| *t == screens[answers.len()].text);
        let answer: Option<(String, Typed)> = match role {
            _ if answers.len() > MOST_ANSWERS => None,
            Role::KeyUntil(end)
                if is_full && self.run.follows_key(answers.len()) && repeats > 0 =>
            {
                Some((end.clone(), Typed::Other))
            }
            Role::Key | Role::KeyUntil(_) => return self.take_keys(1),
            Role::KeyLine => return self.take_keys(tot),
            _ if is_stuck => None,
            Role::More(yes, no) => Some((if is_full { no } else { yes }.clone(), Typed::Other)),
            Role::Always(line) => Some((line.clone(), Typed::Other)),
            Role::Numbers(asked) => {
                let (parameter, repeats) = (asked[repeats % asked.len()], repeats / asked.len());
                let Observer { tot, range, num, .. } = *self.observer;
                let wanted: u64 = [tot, range, num, ASKED_CAP][parameter as usize];
                // The same question twice may be one for each tree.
                let value = [wanted; 2].into_iter().chain(OTHER_NUMBERS).nth(repeats);
                value.map(|value| (value.to_string(), Typed::Number(parameter, value)))
            }
        };
        self.run.is_lost = answer.is_none();
        answer
    }

    fn take_keys(&mut self, count: usize) -> Option<(String, Typed)> {
        let is_possible: bool = self.keys.len() >= count && self.run.waiting().is_some();
        self.typed += if is_possible { count } else { 0 };
        is_possible.then(|| (spaced(self.keys.drain(..count)), Typed::Keys(count)))
    }

    fn enter(&mut self, line: &str, typed: Typed) -> Result<(), Stop> {
        self.enter_with_keys(line, typed, 0)
    }

    /// After the line, it is given up to `ahead` keys, one each time that it asks the same again.
    fn enter_with_keys(&mut self, line: &str, typed: Typed, ahead: usize) -> Result<(), Stop> {
        let is_keystrokes: bool = matches!(self.run.waiting(), Some((_, ReadKind::Keystroke)));
        let needs_enter: bool =
            matches!(typed, Typed::Keys(_) | Typed::Number(..)) || line.len() > 1;
        let end: &str = if is_keystrokes && needs_enter { "\r" } else { "" };
        // Half-filled trees are of no interest, unless it is still unknown how many keys they take.
        let is_exact: bool = self.typed + self.keys.len() == 2 * self.observer.tot as usize;
        let keys = self.keys.iter().take(ahead).map(Key::to_string);
        let lines = [line.to_owned()].into_iter().chain(keys).enumerate();
        let lines = lines.map(|(taken, line)| (line + end, !is_exact || taken == self.keys.len()));
        let screens = self.observer.program.borrow_mut().answer_ahead(&Vec::from_iter(lines))?;
        let taken = self.keys.drain(..screens.len() - 1);
        self.typed += taken.len();
        self.run.answers.push((line.to_owned(), typed));
        self.run.answers.extend(taken.map(|key| (key.to_string(), Typed::Keys(1))));
        self.run.screens.extend(screens.into_iter().map(|screen| self.observer.recognise(screen)));
        Ok(())
    }
}
