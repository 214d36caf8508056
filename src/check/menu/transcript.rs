//! The record of one run of a menu program.

use super::options::MenuOption;
use super::prompt::{Parameter, question};
use super::words::{Words, last_named};
use crate::check::mark::Evidence;
use crate::check::run::{Pause, RunError, Screen};
use crate::game::Player;
use crate::tree::Key;

/// A place where the program offers choices.
#[derive(Clone, Debug)]
pub struct Menu {
    pub site: u64,
    pub options: Vec<MenuOption>,
}

impl Menu {
    /// One menu can be read from several places in a program, and then its options tell.
    pub fn is(&self, other: &Menu) -> bool {
        let same = |(one, other): (&MenuOption, &MenuOption)| {
            one.key == other.key && one.label.list() == other.label.list()
        };
        let looks_alike: bool = self.options.len() == other.options.len()
            && self.options.iter().zip(&other.options).all(same);
        self.site == other.site || (looks_alike && self.options.len() > 2)
    }
}

#[derive(Clone, Debug)]
pub struct Choice {
    pub menu: Menu,
    pub option: MenuOption,
}

/// What a line was typed as.
#[derive(Clone, Debug)]
pub enum Role {
    Choice(Words),
    Keys(Vec<Key>),
    Parameter(Parameter, u64),
    Pause,
    Other,
}

/// A screen, and the line that answered it.
#[derive(Clone, Debug)]
pub struct Exchange {
    pub screen: Screen,
    /// How many steps of the plan had been taken when it appeared.
    pub step: usize,
    pub answer: Option<(Role, String)>,
}

#[derive(Clone, Debug)]
pub enum End {
    /// The plan is done, and the program waits here.
    Waiting(Menu),
    Exited {
        status: i32,
        unfreed: i64,
    },
    Failed(RunError),
    /// It asks for more keys than there are.
    WantsKeys,
    /// It asks for something that the plan has no answer to.
    Lost,
}

#[derive(Clone, Debug)]
pub struct Transcript {
    pub exchanges: Vec<Exchange>,
    pub end: End,
    pub errors: String,
}

impl Transcript {
    /// The exchanges from the given step of the plan on.
    pub fn since(&self, step: usize) -> &[Exchange] {
        &self.exchanges[self.exchanges.partition_point(|exchange| exchange.step < step)..]
    }

    pub fn typed_keys(&self) -> Vec<Key> {
        let keys = self.exchanges.iter().filter_map(|exchange| match &exchange.answer {
            Some((Role::Keys(keys), _)) => Some(keys),
            _ => None,
        });
        keys.flatten().copied().collect()
    }

    /// How often `rand` had been called at the last read.
    pub fn draws(&self) -> u64 {
        let draws = self.exchanges.iter().filter_map(|exchange| match exchange.screen.pause {
            Pause::Reading { draws, .. } => Some(draws),
            _ => None,
        });
        draws.max().unwrap_or(0)
    }

    /// The value that a parameter was last given.
    pub fn parameter(&self, wanted: Parameter) -> Option<u64> {
        self.exchanges.iter().rev().find_map(|exchange| match exchange.answer {
            Some((Role::Parameter(parameter, value), _)) if parameter == wanted => Some(value),
            _ => None,
        })
    }

    pub fn fault(&self) -> Option<&RunError> {
        if let End::Failed(fault) = &self.end { Some(fault) } else { None }
    }

    /// For each key, the player whom the screens and the choices had named last, if that was clear.
    pub fn owners(&self) -> Vec<Option<Player>> {
        let (mut owners, mut named): (Vec<Option<Player>>, Option<Player>) = (Vec::new(), None);
        for Exchange { screen, answer, .. } in &self.exchanges {
            match answer {
                Some((Role::Choice(label), _)) if label.only_player().is_some() => {
                    named = label.only_player()
                }
                _ => named = last_named(&screen.text).unwrap_or(named),
            }
            if let Some((Role::Keys(keys), _)) = answer {
                owners.extend(keys.iter().map(|_| named));
            }
        }
        owners
    }

    pub fn last_question(&self) -> &str {
        let mut questions =
            self.exchanges.iter().rev().map(|exchange| question(&exchange.screen.text));
        questions.find(|question| !question.is_empty()).unwrap_or("")
    }

    /// The run as its author could repeat it. A bare Enter is written `_`.
    pub fn evidence(&self) -> Evidence {
        let answers = self.exchanges.iter().filter_map(|exchange| exchange.answer.as_ref());
        let typed: Vec<&str> =
            answers.map(|(_, line)| if line.is_empty() { "_" } else { line }).collect();
        let echoed = |exchange: &Exchange| match &exchange.answer {
            Some((_, line)) => format!("{}{line}\n", exchange.screen.text),
            None => exchange.screen.text.clone(),
        };
        let output: String = self.exchanges.iter().map(echoed).collect();
        Evidence { game: None, input: typed.join(" "), output, errors: self.errors.clone() }
    }
}
