//! A round summed up: the way that each player went, and how it ended.

use super::event::{Ending, Event, Outcome, Transfer};
use super::player::Both;
use super::stepper::Game;
use crate::support::Sample;
use crate::tree::{Key, Tree};

/// A way down a tree: its first keys and its last. However long it is, it takes little memory.
#[derive(Clone, Debug, Default)]
pub struct Trail {
    pub start: Sample,
    pub end: Key,
}

impl Trail {
    /// The way that a search for `key` goes.
    pub fn to(key: Key, tree: &Tree) -> Trail {
        Trail::within(key, tree, Sample::KEPT)
    }

    fn within(key: Key, tree: &Tree, most_keys: usize) -> Trail {
        let mut trail: Trail = Trail::default();
        tree.path(key).for_each(|node| trail.push(tree.key(node), most_keys));
        trail
    }

    fn push(&mut self, key: Key, most_keys: usize) {
        self.start.push_within(key, most_keys);
        self.end = key;
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoundEnd {
    Caught(Key),
    Transferred(Key, Transfer),
    CutShort(Ending),
}

impl RoundEnd {
    /// How this event ends its round, if it does.
    pub fn by(event: Event) -> Option<RoundEnd> {
        match event {
            Event::Caught { key } => Some(RoundEnd::Caught(key)),
            Event::Transferred { key, transfer } => Some(RoundEnd::Transferred(key, transfer)),
            Event::Ended(Outcome {
                ending: cut @ (Ending::MoveLimit | Ending::TransferLimit),
                ..
            }) => Some(RoundEnd::CutShort(cut)),
            _ => None,
        }
    }
}

pub struct Round {
    pub number: u64,
    pub trails: Both<Trail>,
    pub end: RoundEnd,
}

/// Turns a game's events into rounds.
pub struct RoundFollower {
    number: u64,
    trails: Both<Trail>,
    /// How many of a trail's first keys are kept.
    most_keys: usize,
}

impl RoundFollower {
    /// The game may be in the middle of a round.
    pub fn new(game: &Game, trees: &Both<Tree>) -> RoundFollower {
        RoundFollower::within(game, trees, Sample::KEPT)
    }

    /// Keeps every key of a trail, however long it is.
    pub fn with_whole_trails(game: &Game, trees: &Both<Tree>) -> RoundFollower {
        RoundFollower::within(game, trees, usize::MAX)
    }

    fn within(game: &Game, trees: &Both<Tree>, most_keys: usize) -> RoundFollower {
        let trails: Both<Trail> = Both::from_fn(|player| {
            Trail::within(game.positions()[player], &trees[player], most_keys)
        });
        RoundFollower { number: game.round(), trails, most_keys }
    }

    /// Returns the round, if this event ends it.
    pub fn follow(&mut self, event: Event) -> Option<Round> {
        match event {
            Event::Moved { player, to, .. } => self.trails[player].push(to, self.most_keys),
            Event::RoundStarted { round, roots } => {
                self.number = round;
                self.trails = Both::from_fn(|player| Trail {
                    start: Sample::from_iter([roots[player]]),
                    end: roots[player],
                });
            }
            _ => {}
        }
        let end: RoundEnd = RoundEnd::by(event)?;
        Some(Round { number: self.number, trails: std::mem::take(&mut self.trails), end })
    }
}
