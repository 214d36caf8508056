//! The honest ways to read the exercise, and the answer that each gives.

use std::convert::Infallible;

use super::{Answer, Case};
use crate::game::{Both, Capture, Count, Duplicate, Event, Game, Rules};
use crate::lang::{MAX_ROUNDS, Named};
use crate::tree::{Heir, Order};

/// What NUM limits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turns {
    Rounds,
    RoundsWithoutLastTransfer,
    Transfers,
    Moves,
    Pairs,
}

impl Named for Turns {
    const NAMES: &'static [(&'static str, Self)] = &[
        ("rounds", Turns::Rounds),
        ("rounds-no-last-transfer", Turns::RoundsWithoutLastTransfer),
        ("transfers", Turns::Transfers),
        ("moves", Turns::Moves),
        ("pairs", Turns::Pairs),
    ];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reading {
    pub turns: Turns,
    pub capture: Capture,
    pub duplicate: Duplicate,
    pub heir: Heir,
}

impl Default for Reading {
    fn default() -> Self {
        let Rules { capture, duplicate, heir, .. } = Rules::default();
        Reading { turns: Turns::Rounds, capture, duplicate, heir }
    }
}

impl Reading {
    /// Every mix, those nearest to the default first.
    pub fn all() -> Vec<Reading> {
        let mut readings = Vec::new();
        for turns in Turns::all() {
            for capture in Capture::all() {
                for duplicate in Duplicate::all() {
                    readings.extend(Heir::all().map(|heir| Reading {
                        turns,
                        capture,
                        duplicate,
                        heir,
                    }));
                }
            }
        }
        readings.sort_by_key(|reading| reading.departures().count());
        readings
    }

    /// Each open point, with this reading's choice.
    pub fn choices(self) -> [(&'static str, &'static str); 4] {
        [
            ("NUM", self.turns.name()),
            ("CAPTURE", self.capture.name()),
            ("DUPLICATE", self.duplicate.name()),
            ("DELETE", self.heir.name()),
        ]
    }

    /// The choices that are not the default's.
    pub fn departures(self) -> impl Iterator<Item = (&'static str, &'static str)> {
        self.choices().into_iter().filter(|choice| !Reading::default().choices().contains(choice))
    }

    /// The rules by which this reading plays a case with that NUM.
    pub fn rules(self, num: u64) -> Rules {
        let Reading { capture, duplicate, heir, .. } = self;
        let rules = Rules { max_rounds: num, capture, duplicate, heir, ..Rules::default() };
        match self.turns {
            Turns::Rounds => rules,
            Turns::RoundsWithoutLastTransfer => Rules { max_transfers: Some(num - 1), ..rules },
            Turns::Transfers => Rules { max_rounds: num + 1, max_transfers: Some(num), ..rules },
            Turns::Moves => Rules { max_rounds: MAX_ROUNDS, max_moves: Some(num), ..rules },
            Turns::Pairs => Rules { max_rounds: MAX_ROUNDS, max_pairs: Some(num), ..rules },
        }
    }

    /// What a program of this reading reports as the turns played.
    pub fn counted(self) -> Count {
        match self.turns {
            Turns::Moves => Count::Moves,
            Turns::Pairs => Count::Pairs,
            _ => Count::Rounds,
        }
    }

    /// Plays the case, showing each event to `watch`.
    pub fn play(self, case: &Case, order: Order, mut watch: impl FnMut(Event)) -> Answer {
        let mut trees = case.trees();
        let game = Game::new(self.rules(case.num), &trees).expect("no case has an empty tree");
        let Ok(outcome) = game.finish(&mut trees, |event, _| {
            watch(event);
            Ok::<(), Infallible>(())
        });
        Answer {
            winner: outcome.ending.winner(),
            turns: outcome.tally.of(self.counted()) as i64,
            keys: Both::from_fn(|player| trees[player].keys(order).collect()),
        }
    }

    pub fn answer(self, case: &Case, order: Order) -> Answer {
        self.play(case, order, |_| ())
    }
}
