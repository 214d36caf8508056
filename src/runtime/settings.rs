//! The settings, one row each. The seed is not among them, as it lives with the random stream.

use std::fmt::{self, Display};
use std::ops::RangeInclusive;

use crate::error::{Error, Result};
use crate::game::{MAX_ROUNDS, Rules};
use crate::lab::TreeSize;
use crate::locale::{Value, msg};
use crate::support::Named;

const ANY: Option<RangeInclusive<u64>> = Some(0..=u64::MAX);

/// Saved files have their lines in this order, so a new row goes at the end.
pub static SETTINGS: [Setting; 14] = [
    Setting { name: "TOT", numbers: Some(1..=1_000_000_000), field: |all| &mut all.tot },
    Setting { name: "RANGE", numbers: Some(1..=1_000_000_000_000), field: |all| &mut all.range },
    Setting { name: "NUM", numbers: Some(1..=MAX_ROUNDS), field: |all| &mut all.rules.max_rounds },
    Setting { name: "MOVES", numbers: ANY, field: |all| &mut all.rules.max_moves },
    Setting { name: "PAIRS", numbers: ANY, field: |all| &mut all.rules.max_pairs },
    Setting { name: "TRANSFERS", numbers: ANY, field: |all| &mut all.rules.max_transfers },
    Setting { name: "CAPTURE", numbers: None, field: |all| &mut all.rules.capture },
    Setting { name: "DUPLICATE", numbers: None, field: |all| &mut all.rules.duplicate },
    Setting { name: "DELETE", numbers: None, field: |all| &mut all.rules.heir },
    Setting { name: "TIE", numbers: None, field: |all| &mut all.rules.tie },
    Setting { name: "WAIT", numbers: None, field: |all| &mut all.rules.wait },
    Setting { name: "ROOTS", numbers: None, field: |all| &mut all.rules.roots },
    Setting { name: "RESTART", numbers: None, field: |all| &mut all.rules.restart },
    Setting { name: "LAST", numbers: None, field: |all| &mut all.rules.last },
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub tot: u64,
    pub range: u64,
    pub rules: Rules,
}

impl Default for Settings {
    fn default() -> Self {
        Settings { tot: 10, range: 100, rules: Rules::default() }
    }
}

pub struct Setting {
    pub name: &'static str,
    /// The numbers that it takes, if any. Its words follow from the type of its field.
    pub numbers: Option<RangeInclusive<u64>>,
    field: fn(&mut Settings) -> &mut dyn Field,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Number(u64),
    Word(&'static str),
}

/// A setting with a value that it allows.
#[derive(Clone, Copy)]
pub struct Assignment {
    pub setting: &'static Setting,
    pub choice: Choice,
}

/// A type that a setting can have.
trait Field {
    fn get(&self) -> Choice;
    fn set(&mut self, choice: Choice);
    fn words(&self) -> Vec<&'static str>;
}

impl Field for u64 {
    fn get(&self) -> Choice {
        Choice::Number(*self)
    }

    fn set(&mut self, choice: Choice) {
        *self = choice.number().unwrap_or(*self);
    }

    fn words(&self) -> Vec<&'static str> {
        Vec::new()
    }
}

impl Field for Option<u64> {
    fn get(&self) -> Choice {
        self.map_or(Choice::Word("none"), Choice::Number)
    }

    fn set(&mut self, choice: Choice) {
        *self = choice.number();
    }

    fn words(&self) -> Vec<&'static str> {
        vec!["none"]
    }
}

impl<T: Named> Field for T {
    fn get(&self) -> Choice {
        Choice::Word(self.name())
    }

    fn set(&mut self, choice: Choice) {
        *self = T::all().find(|value| value.get() == choice).unwrap_or(*self);
    }

    fn words(&self) -> Vec<&'static str> {
        T::all().map(T::name).collect()
    }
}

impl Setting {
    pub fn words(&self) -> Vec<&'static str> {
        (self.field)(&mut Settings::default()).words()
    }

    pub fn in_force(&'static self, mut settings: Settings) -> Assignment {
        Assignment { setting: self, choice: (self.field)(&mut settings).get() }
    }
}

impl Settings {
    pub fn with(mut self, Assignment { setting, choice }: Assignment) -> Settings {
        (setting.field)(&mut self).set(choice);
        self
    }

    pub fn assignments(self) -> impl Iterator<Item = Assignment> {
        SETTINGS.iter().map(move |setting| setting.in_force(self))
    }

    /// TOT, RANGE and NUM, and whichever readings are not the default ones.
    pub fn notable(self) -> impl Iterator<Item = Assignment> {
        let is_notable = |one: &Assignment| {
            ["TOT", "RANGE", "NUM"].contains(&one.setting.name)
                || one.choice != one.setting.in_force(Settings::default()).choice
        };
        self.assignments().filter(is_notable)
    }

    /// TOT and RANGE are compared only here, so that they can be set in either order.
    pub fn tree_size(&self) -> Result<TreeSize> {
        let Settings { tot, range, .. } = *self;
        TreeSize::new(tot, range).ok_or_else(|| {
            let help =
                msg!("range-too-small-help", tot = Value::plain(tot), range = Value::plain(range));
            Error::new(msg!("range-too-small", tot = tot, range = range)).help(help)
        })
    }
}

impl Choice {
    /// The `all` of a setting is not that of the players: Italian has "tutto" and "tutti".
    pub fn in_catalogue(word: &'static str) -> &'static str {
        if word == "all" { "everything" } else { word }
    }

    pub fn number(self) -> Option<u64> {
        if let Choice::Number(number) = self { Some(number) } else { None }
    }
}

impl From<Choice> for Value {
    fn from(choice: Choice) -> Value {
        match choice {
            Choice::Number(number) => Value::plain(number),
            Choice::Word(word) => Value::Word(Choice::in_catalogue(word)),
        }
    }
}

impl From<Choice> for serde_json::Value {
    fn from(choice: Choice) -> serde_json::Value {
        match choice {
            Choice::Number(number) => number.into(),
            Choice::Word(word) => word.into(),
        }
    }
}

/// As a file has it, whatever the language.
impl Display for Choice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Choice::Number(number) => number.fmt(f),
            Choice::Word(word) => word.fmt(f),
        }
    }
}

/// "NUM 10".
impl From<Assignment> for Value {
    fn from(Assignment { setting, choice }: Assignment) -> Value {
        Value::Joined(vec![Value::Word(setting.name), choice.into()], " ")
    }
}

/// The command that makes the assignment.
impl Display for Assignment {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "set {} {}", self.setting.name, self.choice)
    }
}
