//! All that lasts from one script to the next.

use super::context::{Commands, Context, Control};
use super::history::History;
use super::host::Host;
use super::input::Input;
use super::state::State;
use crate::support::Interrupt;
use crate::syntax::MAX_KEYS;

pub struct Interpreter {
    pub state: State,
    pub history: History,
    pub control: Control,
}

impl Interpreter {
    pub fn new(commands: Commands, seed: u64) -> Interpreter {
        let (loops, latest_step) = (Vec::new(), None);
        let control = Control {
            commands,
            key_limit: MAX_KEYS,
            threads: 0,
            is_quitting: false,
            load_depth: 0,
            loops,
            latest_step,
        };
        Interpreter { state: State::new(seed), history: History::default(), control }
    }

    /// Gives `work` a context in which statements can run.
    pub fn with<T>(
        &mut self,
        host: &mut dyn Host,
        mut input: Input,
        work: impl FnOnce(&mut Context) -> T,
    ) -> T {
        let (Interpreter { state, history, control }, interrupt): (_, Interrupt) =
            (self, host.interrupt().clone());
        control.is_quitting = false;
        work(&mut Context {
            state,
            history,
            control,
            host,
            input: &mut input,
            interrupt: &interrupt,
        })
    }
}
