//! The state, its history, and the loop that runs statements. It knows no command by name, and reaches
//! the outside only through a [`Host`].

mod completion;
mod context;
mod history;
mod host;
mod input;
mod interpreter;
pub mod saved;
mod script;
mod settings;
mod state;

#[cfg(test)]
pub use completion::known_words;
pub use completion::{Completion, complete, highlighted, usage_hint};
pub use context::{Command, Commands, Context, Group, Spec};
pub use host::{Host, Meter, Prompt, WriteFile};
pub use input::{Input, with_home};
pub use interpreter::Interpreter;
pub use script::{OnError, run, run_statement, run_text};
pub use settings::{Assignment, Choice, SETTINGS, Setting, Settings};
pub use state::{Games, State, Stream};
