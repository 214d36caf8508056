//! What a program reads, and what it must print.

use std::fmt::{self, Display};

use crate::game::{Both, Player};
use crate::lang::Named;
use crate::tree::{Key, Tree};
use crate::wording::{abridged, spaced};

/// One game. Neither list is empty, and the keys are in insertion order.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Case {
    pub num: u64,
    pub keys: Both<Vec<Key>>,
}

impl Case {
    pub fn trees(&self) -> Both<Tree> {
        Both::from_fn(|player| self.keys[player].iter().copied().collect())
    }

    pub fn size(&self) -> usize {
        self.keys.tom.len() + self.keys.jerry.len()
    }
}

impl Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Both { tom, jerry } = &self.keys;
        writeln!(
            f,
            "{}\n{} {}\n{} {}",
            self.num,
            tom.len(),
            spaced(tom),
            jerry.len(),
            spaced(jerry)
        )
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    pub winner: Player,
    /// Signed, so that a count gone wrong is a wrong answer and not an unreadable one.
    pub turns: i64,
    pub keys: Both<Vec<Key>>,
}

impl Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Both { tom, jerry } = &self.keys;
        writeln!(f, "{} {}\n{}\n{}", self.winner.name(), self.turns, spaced(tom), spaced(jerry))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Garbled {
    #[error("it printed nothing")]
    Nothing,
    #[error("the first line must be the winner and the turns played, such as `tom 1`")]
    FirstLine,
    #[error("`{0}` is not a key")]
    NotAKey(String),
    #[error("it printed more than three lines")]
    ExtraLines,
}

impl Answer {
    /// Forgives spacing, blank lines around the answer, CRLF and letter case.
    pub fn parse(output: &str) -> Result<Answer, Garbled> {
        let mut lines = output.trim_start_matches('\u{feff}').trim().lines();
        let first = Vec::from_iter(lines.next().ok_or(Garbled::Nothing)?.split_whitespace());
        let [winner, turns] = first[..] else { return Err(Garbled::FirstLine) };
        let (winner, turns) =
            Player::named(winner).zip(turns.parse().ok()).ok_or(Garbled::FirstLine)?;
        let keys = Both::try_from_fn(|_| {
            let words = lines.next().unwrap_or_default().split_whitespace();
            words.map(|word| word.parse().map_err(|_| Garbled::NotAKey(abridged(word)))).collect()
        })?;
        lines.next().map_or(Ok(Answer { winner, turns, keys }), |_| Err(Garbled::ExtraLines))
    }
}
