//! Which limit on turns can explain where a program stopped its games.

use std::ops::RangeInclusive;

use super::mistake::Mistake;
use super::record::Game;
use super::timeline::{Moment, Way};
use crate::game::Count;

/// A program's NUM, as its games show it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    Fixed(u64),
    /// What it was told when it asked, plus this.
    Asked(i64),
    /// No game was cut short.
    Unseen,
}

impl Limit {
    pub fn in_game(self, asked: u64) -> u64 {
        /// More than any game can take, and little enough to play at once.
        const NEVER_REACHED: u64 = 1_000_000;
        match self {
            Limit::Fixed(num) => num,
            Limit::Asked(more) => asked.saturating_add_signed(more).max(1),
            Limit::Unseen => NEVER_REACHED,
        }
    }
}

/// One way to count turns, and the values of NUM with which it would stop every game about right.
#[derive(Clone, Debug)]
pub(super) struct Bounds {
    pub unit: Count,
    /// The values are relative to the NUM that the program was told.
    pub is_asked: bool,
    pub values: RangeInclusive<i64>,
}

impl Bounds {
    pub fn limit(&self, value: i64) -> Limit {
        if self.is_asked { Limit::Asked(value) } else { Limit::Fixed(value.max(1) as u64) }
    }
}

/// Every game under one way of playing, each with a moment at which the program's trees are seen.
pub(super) struct Stops(Vec<(i64, Vec<Moment>)>);

impl Stops {
    pub fn of(games: &[Game], way: Way) -> Option<Stops> {
        let stops = games.iter().map(|game| {
            let moments: Vec<Moment> = way.timeline(game);
            moments.iter().any(|at| at.is_seen).then_some((game.record.case.num as i64, moments))
        });
        stops.collect::<Option<_>>().map(Stops)
    }

    fn reached(moments: &[Moment]) -> usize {
        moments.iter().position(|moment| moment.is_seen).unwrap_or(0)
    }

    pub fn most_transfers(&self) -> i64 {
        let transfers = self.0.iter().map(|game| game.1[Stops::reached(&game.1)].transfers);
        transfers.max().unwrap_or(0)
    }

    /// NUM is at least what any round that was played took, and at most what any that was not would
    /// have taken. With `has_cap`, a game may also stop for having made the most transfers.
    pub fn bounds(&self, fault: Option<Mistake>, has_cap: bool) -> Vec<Bounds> {
        type Counter = (Count, fn(&Moment) -> i64);
        const COUNTERS: [Counter; 9] = [
            (Count::Rounds, |at| at.turns.rounds),
            (Count::Pairs, |at| at.turns.pairs),
            (Count::Pairs, |at| at.turns.pairs + at.transfers),
            (Count::Moves, |at| at.turns.moves),
            (Count::Moves, |at| at.turns.moves + at.transfers),
            (Count::Moves, |at| at.turns.moves + at.turns.waits[0]),
            (Count::Moves, |at| at.turns.moves + at.turns.waits[1]),
            (Count::Moves, |at| at.turns.moves + at.turns.waits[0] + at.transfers),
            (Count::Moves, |at| at.turns.moves + at.turns.waits[1] + at.transfers),
        ];
        let cap: Option<i64> = Some(self.most_transfers()).filter(|&most| has_cap && most > 0);
        let bounds = |(unit, count): Counter, is_asked: bool| {
            let (mut least, mut most): (i64, i64) = (if is_asked { -9 } else { 0 }, i64::MAX);
            for (asked, moments) in &self.0 {
                let cost = |at: usize| match fault {
                    Some(Mistake::LimitRestarts) => count(&moments[at]) - count(&moments[at - 1]),
                    Some(Mistake::LimitCheckedLate) => count(&moments[at - 1]),
                    _ => count(&moments[at]),
                } - if is_asked { *asked } else { 0 };
                least = (1..=Stops::reached(moments)).map(cost).fold(least, i64::max);
                let last: usize = moments.iter().rposition(|moment| moment.is_seen).unwrap_or(0);
                if last + 1 < moments.len() && cap != Some(moments[last].transfers) {
                    most = most.min(cost(last + 1));
                }
            }
            Bounds { unit, is_asked, values: least..=most }
        };
        let was_asked: bool = self.0.iter().all(|game| game.0 > 0);
        let kinds = [true, false].into_iter().filter(|&is_asked| was_asked || !is_asked);
        let all = kinds.flat_map(|is_asked| COUNTERS.map(|counter| bounds(counter, is_asked)));
        // A limit on rounds can neither start again with each, nor be checked only between them.
        all.filter(|b| !b.values.is_empty() && (fault.is_none() || b.unit != Count::Rounds))
            .collect()
    }
}
