//! One conversation with a menu program. A plan answers its menus, and this answers all the rest.

use std::collections::{HashMap, HashSet, VecDeque};
use std::time::Duration;

use super::options::MenuOption;
use super::prompt::{Parameter, Prompt, bounds, classify, end_mark, question};
use super::transcript::{Choice, End, Exchange, Menu, Role, Transcript};
use super::words::Words;
use crate::check::run::{Cores, Pause, ReadKind, RunError, Screen, Server, Start};
use crate::support::{HaltError, spaced};
use crate::tree::Key;

/// A game may pause after every move, but not this often.
const MOST_READS: usize = 5_000;
/// A run first gets this fraction of the timeout. One that needs more is run again with all of it.
const FIRST_TRY: u32 = 8;
/// What to offer when a parameter is refused. A question that outlasts these is asking for keys.
const OTHER_VALUES: [u64; 3] = [5, 10, 20];

/// One step of a plan.
#[derive(Clone, Debug)]
pub enum Step {
    Choose(Choice),
    /// A line that is typed whatever the question is.
    Type(String),
    /// This many keys, likewise.
    Keys(usize),
}

/// What there is to type or draw in one run.
#[derive(Clone, Debug, Default)]
pub struct Inputs {
    pub keys: Vec<Key>,
    pub draws: Vec<u32>,
    pub clock: u64,
    /// The answers to give if the program asks.
    pub tot: u64,
    pub range: u64,
    pub num: u64,
    pub cap: u64,
}

pub struct Dialogue<'a> {
    server: Server<'a>,
    cores: &'a Cores,
    timeout: Duration,
    allowed: Duration,
    has_had_more_time: bool,
    /// A menu may be printed only once, so its options are remembered.
    menus: HashMap<u64, Vec<MenuOption>>,
    /// Places whose words suggested one thing, and whose behaviour showed another.
    reads_keys: HashSet<u64>,
    reads_tot: HashSet<u64>,
    /// How much has been spent, in runs. A run that hangs counts as many.
    pub effort: usize,
}

impl<'a> Dialogue<'a> {
    pub fn new(server: Server<'a>, cores: &'a Cores, timeout: Duration) -> Dialogue<'a> {
        let (menus, reads_keys, reads_tot) = Default::default();
        let allowed: Duration = timeout / FIRST_TRY;
        Dialogue {
            server,
            cores,
            timeout,
            allowed,
            has_had_more_time: false,
            menus,
            reads_keys,
            reads_tot,
            effort: 0,
        }
    }

    pub fn run(&mut self, plan: &[Step], inputs: &Inputs) -> Result<Transcript, HaltError> {
        loop {
            let learnt: usize = self.reads_keys.len() + self.reads_tot.len();
            let cores: &Cores = self.cores;
            let transcript: Transcript =
                cores.shared(|| self.converse(plan, inputs, self.allowed, false))?;
            self.effort += if transcript.fault().is_some_and(is_slow) { 100 } else { 1 };
            if learnt == self.reads_keys.len() + self.reads_tot.len() || learnt > 50 {
                return Ok(transcript);
            }
        }
    }

    /// Repeats a run that failed, with the machine to itself and the whole timeout.
    pub fn confirm(&mut self, plan: &[Step], inputs: &Inputs) -> Result<Transcript, HaltError> {
        let cores: &Cores = self.cores;
        let transcript: Transcript =
            cores.alone(|| self.converse(plan, inputs, self.timeout, true))?;
        if transcript.fault().is_none() {
            self.allowed = self.timeout;
        }
        Ok(transcript)
    }

    /// Whether a run that timed out might end if it had the whole timeout. That is asked only once.
    pub fn may_be_slow(&mut self) -> bool {
        self.allowed < self.timeout && !std::mem::replace(&mut self.has_had_more_time, true)
    }

    /// A run whose failure, if any, can be held against the program.
    pub fn run_confirmed(
        &mut self,
        plan: &[Step],
        inputs: &Inputs,
    ) -> Result<Transcript, HaltError> {
        let transcript: Transcript = self.run(plan, inputs)?;
        if transcript.fault().is_some() { self.confirm(plan, inputs) } else { Ok(transcript) }
    }

    fn converse(
        &mut self,
        plan: &[Step],
        inputs: &Inputs,
        allowed: Duration,
        names_lines: bool,
    ) -> Result<Transcript, HaltError> {
        let start = Start {
            is_menu: true,
            clock: inputs.clock,
            draws: &inputs.draws,
            allowed,
            names_lines,
        };
        let mut screen: Screen = self.server.begin(start)?;
        let mut typist: Typist = Typist::new(plan, inputs);
        let mut exchanges: Vec<Exchange> = Vec::new();
        loop {
            let step: usize = typist.step;
            let reply: Result<(Role, String), End> = match screen.pause.clone() {
                Pause::Exited { status, unfreed } => Err(End::Exited { status, unfreed }),
                Pause::Failed(fault) => Err(End::Failed(fault)),
                Pause::Reading { .. } if exchanges.len() > MOST_READS + inputs.keys.len() => {
                    Err(End::Lost)
                }
                Pause::Reading { kind, site, .. } => {
                    let prompt: Prompt = self.recognise(&screen, kind, site);
                    let reply = typist.answer(prompt, question(&screen.text), kind, site);
                    self.reads_keys.extend(typist.was_keys.take());
                    self.reads_tot.extend(typist.was_tot.take());
                    reply
                }
            };
            exchanges.push(Exchange { screen, step, answer: reply.clone().ok() });
            match reply {
                Ok((_, line)) => screen = self.server.answer(&line)?,
                Err(end) => {
                    return Ok(Transcript { exchanges, end, errors: self.server.errors.clone() });
                }
            }
        }
    }

    fn recognise(&mut self, screen: &Screen, kind: ReadKind, site: u64) -> Prompt {
        if self.reads_keys.contains(&site) {
            return Prompt::Key;
        } else if self.reads_tot.contains(&site) {
            return Prompt::Parameters(vec![Parameter::Tot]);
        }
        match (classify(screen, kind), self.menus.get(&site)) {
            (Prompt::Menu(options), _) if !options.is_empty() => {
                self.menus.insert(site, options.clone());
                Prompt::Menu(options)
            }
            (_, Some(known)) => Prompt::Menu(known.clone()),
            (prompt, None) => prompt,
        }
    }
}

fn is_slow(fault: &RunError) -> bool {
    matches!(fault, RunError::Hung(_) | RunError::Flooded(_) | RunError::TooMuchMemory)
}

/// Keeps track of one run's place in its plan and in its keys.
struct Typist<'a> {
    plan: &'a [Step],
    inputs: &'a Inputs,
    step: usize,
    keys_typed: usize,
    /// Keys typed within the current `Step::Keys`.
    step_keys: usize,
    /// Keys typed into one tree since the last menu, and the site and question of the first.
    batch: u64,
    batch_start: Option<(u64, Words)>,
    end_mark: Option<&'static str>,
    /// The site that asks "another key?".
    asks_for_more: Option<u64>,
    /// The further parameters of the latest question.
    pending: VecDeque<Parameter>,
    /// How often each site has asked for each parameter since the last menu.
    asked: Vec<(u64, Parameter)>,
    key_sites: Vec<u64>,
    previous: Role,
    previous_kind: ReadKind,
    was_keys: Option<u64>,
    was_tot: Option<u64>,
}

type Reply = Result<(Role, String), End>;

impl<'a> Typist<'a> {
    fn new(plan: &'a [Step], inputs: &'a Inputs) -> Typist<'a> {
        Typist {
            plan,
            inputs,
            step: 0,
            keys_typed: 0,
            step_keys: 0,
            batch: 0,
            batch_start: None,
            end_mark: None,
            asks_for_more: None,
            pending: VecDeque::new(),
            asked: Vec::new(),
            key_sites: Vec::new(),
            previous: Role::Other,
            previous_kind: ReadKind::Number,
            was_keys: None,
            was_tot: None,
        }
    }

    fn answer(&mut self, prompt: Prompt, asked: &str, kind: ReadKind, site: u64) -> Reply {
        let reply: Reply = match (self.plan.get(self.step), prompt) {
            (Some(Step::Type(line)), prompt) => Ok(self.type_line(line, &prompt)),
            (_, Prompt::Pause) => Ok((Role::Pause, String::new())),
            (Some(&Step::Keys(count)), _) => self.scripted_keys(count, asked, kind),
            (_, Prompt::Menu(options)) => self.choose(Menu { site, options }),
            (_, Prompt::GoOn(yes, no)) => {
                Ok((Role::Other, if self.goes_on(site) { yes } else { no }))
            }
            (_, Prompt::Name) => Ok((Role::Other, "Ugo".into())),
            (_, Prompt::Parameters(parameters)) => {
                self.pending = parameters.into();
                self.parameter(asked, site)
            }
            (_, Prompt::Key) => self.key(asked, kind, site),
            (_, Prompt::Silent) => match self.previous {
                // A read of another kind only empties the line, or waits for a key.
                _ if matches!(kind, ReadKind::Character | ReadKind::Line)
                    && kind != self.previous_kind =>
                {
                    Ok((Role::Pause, String::new()))
                }
                Role::Parameter(..) if !self.pending.is_empty() => self.parameter(asked, site),
                Role::Parameter(parameter, _) if self.asked.contains(&(site, parameter)) => {
                    self.pending.push_back(parameter);
                    self.parameter(asked, site)
                }
                Role::Keys(_) | Role::Parameter(..) => self.key(asked, kind, site),
                _ if kind == ReadKind::Number => self.key(asked, kind, site),
                _ => Ok((Role::Pause, String::new())),
            },
        };
        self.previous_kind = kind;
        self.previous = reply.as_ref().map_or(Role::Other, |reply| reply.0.clone());
        reply
    }

    /// A pause takes the plan's line only if that is meant for one.
    fn type_line(&mut self, line: &str, prompt: &Prompt) -> (Role, String) {
        let role: Role = match (prompt, line.parse::<u64>()) {
            (Prompt::Pause, _)
                if !["", "x"].contains(&line)
                    && !line.starts_with(|c: char| c.is_ascii_digit())
                    && line.len() != 1 =>
            {
                return (Role::Pause, String::new());
            }
            (Prompt::Parameters(parameters), Ok(value)) => Role::Parameter(parameters[0], value),
            (Prompt::Menu(options), _) => {
                let chosen = options.iter().find(|option| option.key.eq_ignore_ascii_case(line));
                Role::Choice(chosen.map(|option| option.label.clone()).unwrap_or_default())
            }
            _ => Role::Other,
        };
        self.step += 1;
        (role, line.to_owned())
    }

    fn scripted_keys(&mut self, count: usize, asked: &str, kind: ReadKind) -> Reply {
        let at_once: usize = if wants_one_line(asked, kind) { count } else { 1 };
        self.step_keys += at_once;
        if self.step_keys >= count {
            (self.step, self.step_keys) = (self.step + 1, 0);
        }
        self.take_keys(at_once)
    }

    /// A menu inside a game comes up as often as the game has turns, so a choice may be needed
    /// again, or not at all.
    fn choose(&mut self, menu: Menu) -> Reply {
        const MOST_SKIPPED: usize = 2;
        (self.batch, self.batch_start, self.end_mark) = (0, None, None);
        self.asked.clear();
        self.key_sites.clear();
        let fits = |index: usize| match self.plan.get(index) {
            Some(Step::Choose(choice)) if choice.menu.is(&menu) => Some((index, choice)),
            _ => None,
        };
        if self.step == self.plan.len() {
            return Err(End::Waiting(menu));
        }
        let again = || fits(self.step.checked_sub(1)?);
        let later = || (1..=MOST_SKIPPED).find_map(|skipped| fits(self.step + skipped));
        let (index, choice) = fits(self.step).or_else(again).or_else(later).ok_or(End::Lost)?;
        self.step = index + 1;
        Ok((Role::Choice(choice.option.label.clone()), choice.option.key.clone()))
    }

    /// A question that follows a tree's first key asks whether there is another.
    fn goes_on(&mut self, site: u64) -> bool {
        if self.batch == 1 && matches!(self.previous, Role::Keys(_)) {
            self.asks_for_more = Some(site);
        }
        let is_full: bool = self.asks_for_more == Some(site) && self.batch >= self.inputs.tot;
        if is_full {
            self.batch = 0;
        }
        !is_full
    }

    fn parameter(&mut self, asked: &str, site: u64) -> Reply {
        let parameter: Parameter = self.pending.pop_front().unwrap_or(Parameter::Other);
        let is_refused: bool =
            matches!(self.previous, Role::Parameter(before, _) if before == parameter);
        let times: usize = self.asked.iter().filter(|known| **known == (site, parameter)).count();
        self.asked.push((site, parameter));
        if times > OTHER_VALUES.len() {
            self.was_keys = Some(site);
            return Err(End::Lost);
        }
        let Inputs { tot, range, num, cap, .. } = *self.inputs;
        let wanted: u64 = match parameter {
            _ if is_refused && times > 0 => OTHER_VALUES[times - 1],
            Parameter::Tot => tot,
            Parameter::Range => range,
            Parameter::Num => num,
            Parameter::Cap => cap,
            Parameter::Other => 1,
        };
        let (least, most) = bounds(asked);
        let value: u64 = wanted.clamp(least, most);
        Ok((Role::Parameter(parameter, value), value.to_string()))
    }

    fn key(&mut self, asked: &str, kind: ReadKind, site: u64) -> Reply {
        let words: Words = Words::of(asked);
        let is_new_tree = |(first_site, first): &(u64, Words)| {
            let names_another: bool =
                words.only_player().is_some_and(|p| first.only_player() == Some(p.other()));
            names_another || (*first_site != site && self.batch >= self.inputs.tot)
        };
        if self.batch_start.as_ref().is_none_or(is_new_tree) {
            (self.batch, self.batch_start) = (0, Some((site, words.clone())));
        }
        // One number, and then a run of others from somewhere else: the first was their count.
        self.key_sites.push(site);
        if let [first, second, third, fourth] = self.key_sites[..]
            && first != second
            && [third, fourth] == [second; 2]
            && self
                .batch_start
                .as_ref()
                .is_some_and(|start| start.1.has("nodi|nodes|n|elementi|totale"))
            && self
                .batch_start
                .as_ref()
                .is_some_and(|start| !start.1.has("radice|root|primo|first"))
        {
            self.was_tot = Some(first);
            return Err(End::Lost);
        }
        self.end_mark = end_mark(asked).or(self.end_mark);
        if let Some(mark) = self.end_mark.filter(|_| self.batch >= self.inputs.tot) {
            self.batch = 0;
            return Ok((Role::Keys(Vec::new()), mark.into()));
        }
        let count: u64 = if wants_one_line(asked, kind) { self.inputs.tot } else { 1 };
        self.batch += count;
        self.take_keys(count as usize)
    }

    fn take_keys(&mut self, count: usize) -> Reply {
        let keys =
            self.inputs.keys.get(self.keys_typed..self.keys_typed + count).ok_or(End::WantsKeys)?;
        self.keys_typed += count;
        Ok((Role::Keys(keys.to_vec()), spaced(keys)))
    }
}

/// `scanf` takes keys on any lines, but a program that splits a line itself needs them all on one.
fn wants_one_line(asked: &str, kind: ReadKind) -> bool {
    kind == ReadKind::Line
        && Words::of(asked)
            .has("separat*|spazi*|space*|una riga|stessa riga|sola riga|one line|single line")
}
