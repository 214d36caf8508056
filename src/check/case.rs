//! What a program reads, and what it must print.

use std::fmt::{self, Display};

use super::run::without_escape_codes;
use crate::game::{Both, Player};
use crate::locale::{Message, msg};
use crate::support::{Named, abridged, spaced};
use crate::tree::{Key, Tree};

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

    /// Tom's keys and Jerry's, each in order.
    pub fn in_order(&self) -> [Vec<Key>; 2] {
        let mut keys: [Vec<Key>; 2] = [self.keys.tom.clone(), self.keys.jerry.clone()];
        keys.iter_mut().for_each(|keys| keys.sort_unstable());
        keys
    }

    pub fn has(&self, key: Key) -> bool {
        self.keys.tom.contains(&key) || self.keys.jerry.contains(&key)
    }

    /// The same game on the keys 1, 2, 3 and so on.
    pub fn renumbered(&self) -> Case {
        let mut all = [self.keys.tom.as_slice(), &self.keys.jerry].concat();
        all.sort_unstable();
        all.dedup();
        let rank = |key: &Key| all.partition_point(|other| other <= key) as Key;
        Case {
            num: self.num,
            keys: Both::from_fn(|player| self.keys[player].iter().map(rank).collect()),
        }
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

impl Answer {
    /// Forgives spacing, blank lines around the answer, CRLF, letter case and a terminal's escape codes.
    pub fn parse(output: &str) -> Result<Answer, Message> {
        let output: String = without_escape_codes(output);
        let mut lines = output.trim_start_matches('\u{feff}').trim().lines();
        let first = Vec::from_iter(lines.next().ok_or(msg!("printed-nothing"))?.split_whitespace());
        let [winner, turns] = first[..] else { return Err(msg!("bad-first-line")) };
        let (winner, turns) =
            Player::named(winner).zip(turns.parse().ok()).ok_or(msg!("bad-first-line"))?;
        let keys = Both::try_from_fn(|_| {
            let words = lines.next().unwrap_or_default().split_whitespace();
            words
                .map(|word| word.parse().map_err(|_| msg!("not-a-key", word = abridged(word))))
                .collect()
        })?;
        lines.next().map_or(Ok(Answer { winner, turns, keys }), |_| Err(msg!("extra-lines")))
    }
}
