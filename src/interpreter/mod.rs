//! Holds the state, takes `Command`s in and sends `Report`s out. It knows nothing of the terminal.

mod atomic_write;
mod editing;
mod expecting;
mod experiments;
mod files;
mod filling;
#[cfg(any(test, fuzzing))]
pub mod fuzzing;
mod history;
mod picture;
mod playing;
mod ports;
mod script;
mod state;
#[cfg(test)]
mod tests;

pub use atomic_write::write_atomically;
pub use files::with_home;
pub use ports::{Frontend, Input, Meter, Prompt, Script};
pub use script::{OnError, read_line};

use history::{Entry, History};
use state::{Change, State};

use crate::failure::Failure;
use crate::game::Both;
use crate::halt::Interrupt;
use crate::lang::{Assignment, Command, Fill, MAX_KEYS, Statement};
use crate::problem::Problem;
use crate::report::Report;
use crate::settings::Settings;
use crate::wording::abridged;

/// Whether the run goes on after a command.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flow {
    Continue,
    Quit,
}

type Fallible<T = ()> = Result<T, Box<Failure>>;

pub struct Interpreter {
    state: State,
    history: History,
    interrupt: Interrupt,
    /// The most keys that may be stored. The fuzzer lowers it.
    key_limit: u64,
    /// For `simulate`. Zero means one for each core.
    pub threads: usize,
}

/// One command being carried out: its text, and the outside world.
struct Call<'a> {
    statement: Statement<'a>,
    input: &'a mut dyn Input,
    frontend: &'a mut dyn Frontend,
}

impl Call<'_> {
    fn report(&mut self, report: Report) -> Fallible {
        Ok(self.frontend.sink().report(report)?)
    }
}

impl Interpreter {
    pub fn new(seed: u64, interrupt: &Interrupt) -> Interpreter {
        let (state, history, interrupt) = (State::new(seed), History::default(), interrupt.clone());
        Interpreter { state, history, interrupt, key_limit: MAX_KEYS, threads: 0 }
    }

    pub fn settings(&self) -> Settings {
        self.state.settings
    }

    fn execute(&mut self, command: Command, call: &mut Call) -> Fallible<Flow> {
        let trees = &self.state.trees;
        match command {
            Command::Fill(who, Fill::Drawn(shape)) => self.fill_drawn(who, shape, call),
            Command::Fill(who, Fill::Listed(keys)) => self.fill_listed(who, &keys, call),
            Command::Fill(who, Fill::Manual) => self.fill_manual(who, call),
            Command::Insert(who, keys) => self.insert(who, &keys, call),
            Command::Delete(who, keys) => self.delete(who, &keys, call),
            Command::Clear(who) => self.clear(who, call),
            Command::Search(who, key) => {
                let range = self.state.settings.range;
                let outside = editing::is_outside(key, range).then_some(range);
                call.report(Report::Searched { who, trees, key, outside })
            }
            Command::Print(who, order) => call.report(Report::Keys { who, trees, order }),
            Command::Draw(who) => {
                let positions = self.state.games.under_way.map(|game| game.positions());
                call.report(Report::Drawing { who, trees, positions })
            }
            Command::Stats(who) => call.report(Report::Stats(Both::try_from_fn(|player| {
                who.includes(player).then(|| trees[player].measure(&self.interrupt)).transpose()
            })?)),
            Command::Play { trace } => self.play(trace, call),
            Command::Step(stride) => self.step(stride, call),
            Command::Rewind => match self.history.rewind(&mut self.state) {
                Some(labels) => call.report(Report::Rewound(&labels)),
                None => self.nothing_to("rewind"),
            },
            Command::Undo => match self.history.undo(&mut self.state) {
                Some(label) => call.report(Report::Undone(&label)),
                None => self.nothing_to("undo"),
            },
            Command::Redo => match self.history.redo(&mut self.state) {
                Some(label) => call.report(Report::Redone(&label)),
                None => self.nothing_to("redo"),
            },
            Command::Set(Some(assignment)) => self.set(assignment, call),
            Command::Set(None) => {
                let mut all: Vec<Assignment> = self.state.settings.assignments().collect();
                all.push(Assignment::Seed(self.state.stream.seed));
                call.report(Report::Settings(&all))
            }
            Command::Simulate { games, over } => self.simulate(games, &over, call),
            Command::Complexity => self.complexity(call),
            Command::Find(conditions) => self.find(&conditions, call),
            Command::Expect(expectation) => self.expect(&expectation, call),
            Command::Save { file, force } => self.save(&file, force, call),
            Command::Export { file, force } => self.export(&file, force, call),
            Command::Echo(text) => call.report(Report::Echo(&text)),
            Command::Help(topic) => call.report(Report::Help(topic)),
            Command::Load { file } => return self.load(&file, call),
            Command::Menu => call.frontend.menu(self),
            Command::Quit => return Ok(Flow::Quit),
        }?;
        Ok(Flow::Continue)
    }

    /// Runs `body` as one undoable change. If it fails, the state is as it was.
    fn transaction(
        &mut self,
        call: &mut Call,
        starts_game: bool,
        body: impl FnOnce(&mut State, &mut Change, &Interrupt, &mut Call) -> Fallible,
    ) -> Fallible {
        let mut change = Change::default();
        let result = body(&mut self.state, &mut change, &self.interrupt, call);
        match result {
            Ok(()) => {
                self.history.record(Entry::new(abridged(call.statement.text), change, starts_game))
            }
            Err(_) => change.swap(&mut self.state),
        }
        result
    }

    fn set(&mut self, assignment: Assignment, call: &mut Call) -> Fallible {
        let settings = self.state.settings.with(assignment);
        if settings.rules != self.state.settings.rules {
            self.refuse_in_game("rules")?;
        }
        self.transaction(call, false, |state, change, _, call| {
            match assignment {
                Assignment::Seed(seed) => state.reseed(change, seed),
                _ => state.replace_settings(change, settings),
            }
            call.report(Report::Assigned(assignment))
        })
    }

    fn refuse_in_game(&self, what: &'static str) -> Result<(), Problem> {
        self.state.games.under_way.map_or(Ok(()), |_| Err(Problem::GameUnderWay(what)))
    }

    fn nothing_to(&self, what: &'static str) -> Fallible {
        Err(Problem::NothingTo { what, in_script: self.history.script_depth() > 0 }.into())
    }
}
