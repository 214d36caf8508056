//! The settings: what each means, and which values it takes.

use std::fmt::{self, Display};
use std::ops::RangeInclusive;

use super::arguments::{Arguments, Parsed};
use super::{MAX_ROUNDS, Named};
use crate::game::{Capture, Duplicate, Last, Restart, Roots, Rules, Tie, Wait};
use crate::tree::Heir;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Tot,
    Range,
    Num,
    Seed,
    Moves,
    Pairs,
    Transfers,
    Capture,
    Duplicate,
    Delete,
    Tie,
    Wait,
    Roots,
    Restart,
    Last,
}

/// A setting with a value that it allows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Assignment {
    Tot(u64),
    Range(u64),
    Num(u64),
    Seed(u64),
    Moves(Option<u64>),
    Pairs(Option<u64>),
    Transfers(Option<u64>),
    Capture(Capture),
    Duplicate(Duplicate),
    Delete(Heir),
    Tie(Tie),
    Wait(Wait),
    Roots(Roots),
    Restart(Restart),
    Last(Last),
}

/// The bounds of a numeric setting, and how a number becomes its value.
type Numeric = (RangeInclusive<u64>, fn(u64) -> Assignment);

impl Setting {
    pub fn summary(self) -> &'static str {
        match self {
            Setting::Tot => "keys in a tree that is drawn or asked for (1 to 10^9)",
            Setting::Range => "those keys are from 1..RANGE (1 to 10^12)",
            Setting::Num => "most rounds in a game (1 to 10^9)",
            Setting::Seed => "starts the random stream (0 to 2^64 - 1)",
            Setting::Moves => "most single moves in a game (none, or 0 and up)",
            Setting::Pairs => "most pairs of turns in a game (none, or 0 and up)",
            Setting::Transfers => "most transfers in a game (none, or 0 and up)",
            Setting::Capture => "compare keys after each move or pair (move, pair)",
            Setting::Duplicate => "Jerry's leaf, if Tom has its key (drop, keep)",
            Setting::Delete => "replaces a deleted fork (successor, predecessor)",
            Setting::Tie => "Tom, at a fork on Jerry's key (left, right, stay)",
            Setting::Wait => "waiting as a move (free, counted, always)",
            Setting::Roots => "what equal roots count as (round, nothing, move)",
            Setting::Restart => "a transfer as a move and a pair (free, counted)",
            Setting::Last => "what the last move settles (all, capture, nothing)",
        }
    }

    pub(super) fn numeric(self) -> Option<Numeric> {
        const ANY: RangeInclusive<u64> = 0..=u64::MAX;
        Some(match self {
            Setting::Tot => (1..=1_000_000_000, Assignment::Tot),
            Setting::Range => (1..=1_000_000_000_000, Assignment::Range),
            Setting::Num => (1..=MAX_ROUNDS, Assignment::Num),
            Setting::Seed => (ANY, Assignment::Seed),
            Setting::Moves => (ANY, |limit| Assignment::Moves(Some(limit))),
            Setting::Pairs => (ANY, |limit| Assignment::Pairs(Some(limit))),
            Setting::Transfers => (ANY, |limit| Assignment::Transfers(Some(limit))),
            _ => return None,
        })
    }

    /// Takes a value that is a word, if one is next.
    pub(super) fn word_value(self, arguments: &mut Arguments) -> Option<Assignment> {
        match self {
            Setting::Tot | Setting::Range | Setting::Num | Setting::Seed => None,
            Setting::Moves => arguments.keyword("none").then_some(Assignment::Moves(None)),
            Setting::Pairs => arguments.keyword("none").then_some(Assignment::Pairs(None)),
            Setting::Transfers => arguments.keyword("none").then_some(Assignment::Transfers(None)),
            Setting::Capture => arguments.optional().map(Assignment::Capture),
            Setting::Duplicate => arguments.optional().map(Assignment::Duplicate),
            Setting::Delete => arguments.optional().map(Assignment::Delete),
            Setting::Tie => arguments.optional().map(Assignment::Tie),
            Setting::Wait => arguments.optional().map(Assignment::Wait),
            Setting::Roots => arguments.optional().map(Assignment::Roots),
            Setting::Restart => arguments.optional().map(Assignment::Restart),
            Setting::Last => arguments.optional().map(Assignment::Last),
        }
    }

    pub(super) fn value<'a>(self, arguments: &mut Arguments<'a>) -> Parsed<'a, Assignment> {
        match (self.word_value(arguments), self.numeric()) {
            (Some(assignment), _) => Ok(assignment),
            (None, Some((allowed, assign))) => arguments.number(self.name(), allowed).map(assign),
            (None, None) => Err(arguments.unexpected()),
        }
    }
}

impl Assignment {
    /// The assignments that give these rules.
    pub fn of_rules(rules: Rules) -> [Assignment; 12] {
        [
            Assignment::Num(rules.max_rounds),
            Assignment::Moves(rules.max_moves),
            Assignment::Pairs(rules.max_pairs),
            Assignment::Transfers(rules.max_transfers),
            Assignment::Capture(rules.capture),
            Assignment::Duplicate(rules.duplicate),
            Assignment::Delete(rules.heir),
            Assignment::Tie(rules.tie),
            Assignment::Wait(rules.wait),
            Assignment::Roots(rules.roots),
            Assignment::Restart(rules.restart),
            Assignment::Last(rules.last),
        ]
    }

    /// NUM, and whichever other rules are not the default ones.
    pub fn of_notable_rules(rules: Rules) -> impl Iterator<Item = Assignment> {
        let usual = Assignment::of_rules(Rules::default());
        let is_notable =
            move |rule: &Assignment| rule.setting() == Setting::Num || !usual.contains(rule);
        Assignment::of_rules(rules).into_iter().filter(is_notable)
    }

    pub fn setting(self) -> Setting {
        self.parts().0
    }

    /// The value, as a number or else as a word.
    pub fn value(self) -> Result<u64, &'static str> {
        self.parts().1
    }

    pub fn value_text(self) -> String {
        self.value().map_or_else(str::to_owned, |number| number.to_string())
    }

    fn parts(self) -> (Setting, Result<u64, &'static str>) {
        match self {
            Assignment::Tot(number) => (Setting::Tot, Ok(number)),
            Assignment::Range(number) => (Setting::Range, Ok(number)),
            Assignment::Num(number) => (Setting::Num, Ok(number)),
            Assignment::Seed(number) => (Setting::Seed, Ok(number)),
            Assignment::Moves(limit) => (Setting::Moves, limit.ok_or("none")),
            Assignment::Pairs(limit) => (Setting::Pairs, limit.ok_or("none")),
            Assignment::Transfers(limit) => (Setting::Transfers, limit.ok_or("none")),
            Assignment::Capture(capture) => (Setting::Capture, Err(capture.name())),
            Assignment::Duplicate(duplicate) => (Setting::Duplicate, Err(duplicate.name())),
            Assignment::Delete(heir) => (Setting::Delete, Err(heir.name())),
            Assignment::Tie(tie) => (Setting::Tie, Err(tie.name())),
            Assignment::Wait(wait) => (Setting::Wait, Err(wait.name())),
            Assignment::Roots(roots) => (Setting::Roots, Err(roots.name())),
            Assignment::Restart(restart) => (Setting::Restart, Err(restart.name())),
            Assignment::Last(last) => (Setting::Last, Err(last.name())),
        }
    }
}

/// The command that makes the assignment.
impl Display for Assignment {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "set {} {}", self.setting().name(), self.value_text())
    }
}
