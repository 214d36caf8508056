//! Searching random pairs of trees for a game that fits a description.

use std::ops::RangeInclusive;

use super::work::{Progress, TreeSize};
use crate::game::{Both, Count, Ending, Event, Game, Outcome, Player, Rules, Transfer};
use crate::support::{Dice, HaltError, Interrupt};
use crate::tree::{Shape, Tree};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Condition {
    Winner(Player),
    Ending(Ending),
    Count(Count, RangeInclusive<u64>),
    /// Of both trees, before the game.
    Height(RangeInclusive<u64>),
    /// A transfer of a key that Tom has.
    Duplicate,
    /// A capture on a node of Jerry's that has two children.
    Fork,
}

impl Condition {
    /// What is true instead, if this is a condition on the result and the result does not meet it.
    pub fn contradiction(&self, Outcome { ending, tally }: Outcome) -> Option<Condition> {
        match self {
            Condition::Winner(winner) if *winner != ending.winner() => {
                Some(Condition::Winner(ending.winner()))
            }
            Condition::Ending(wanted) if *wanted != ending => Some(Condition::Ending(ending)),
            Condition::Count(count, wanted) if !wanted.contains(&tally.of(*count)) => {
                Some(Condition::Count(*count, tally.of(*count)..=tally.of(*count)))
            }
            _ => None,
        }
    }
}

pub struct Search<'a> {
    pub conditions: &'a [Condition],
    pub size: TreeSize,
    pub rules: Rules,
    /// How many keys it may draw, and events it may play, before giving up.
    pub effort: u64,
    pub interrupt: &'a Interrupt,
    pub progress: Progress<'a>,
}

pub struct Found {
    /// As they are before the game.
    pub trees: Both<Tree>,
    pub outcome: Outcome,
    pub tries: u64,
}

pub struct NotFound {
    pub tries: u64,
    /// For each condition, how many of the games met it.
    pub met: Vec<u64>,
}

/// What the conditions ask about one game.
struct Observed {
    outcome: Outcome,
    heights: Vec<u64>,
    duplicate: bool,
    fork: bool,
    events: u64,
}

impl Observed {
    fn meets(&self, condition: &Condition) -> bool {
        match condition {
            Condition::Height(wanted) => self.heights.iter().all(|height| wanted.contains(height)),
            Condition::Duplicate => self.duplicate,
            Condition::Fork => self.fork,
            _ => condition.contradiction(self.outcome).is_none(),
        }
    }
}

impl Search<'_> {
    /// The first pair that meets the conditions, and that `accept` takes.
    pub fn run(
        &self,
        dice: &mut Dice,
        accept: &mut dyn FnMut(&Both<Tree>) -> bool,
    ) -> Result<Result<Found, NotFound>, HaltError> {
        let (mut tries, mut spent, mut reported): (u64, u64, u64) = (0, 0, 0);
        let mut met: Vec<u64> = vec![0; self.conditions.len()];
        while spent < self.effort {
            tries += 1;
            // Playing changes the trees, so the pair that fits is drawn again from the same dice.
            let pair: Both<Dice> = Both::from_fn(|_| dice.split());
            let draw = || {
                Both::try_from_fn(|who| {
                    self.size.tree(Shape::Random, pair[who].clone(), self.interrupt)
                })
            };
            let Some(game) = self.observe(draw()?)? else { break };
            if self.conditions.iter().all(|condition| game.meets(condition)) {
                let trees: Both<Tree> = draw()?;
                if accept(&trees) {
                    return Ok(Ok(Found { trees, outcome: game.outcome, tries }));
                }
                // Being turned down costs more than a try, so that a small stock runs out soon.
                spent += 100;
            }
            for (count, condition) in met.iter_mut().zip(self.conditions) {
                *count += u64::from(game.meets(condition));
            }
            spent += 2 * self.size.count() + game.events;
            if spent - reported > self.effort / 256 {
                (self.progress)(spent - std::mem::replace(&mut reported, spent));
            }
        }
        Ok(Err(NotFound { tries, met }))
    }

    /// Plays one game, unless a tree is empty.
    fn observe(&self, mut trees: Both<Tree>) -> Result<Option<Observed>, HaltError> {
        let Ok(game) = Game::new(self.rules, &trees) else { return Ok(None) };
        let mut heights: Vec<u64> = Vec::new();
        if self.conditions.iter().any(|condition| matches!(condition, Condition::Height(_))) {
            heights.extend(
                [
                    trees.tom.measure(self.interrupt)?.height,
                    trees.jerry.measure(self.interrupt)?.height,
                ]
                .into_iter()
                .flatten(),
            );
        }
        let (mut duplicate, mut fork, mut events): (bool, bool, u64) = (false, false, 0);
        let outcome: Outcome = game.finish(&mut trees, |event, Both { jerry, .. }| {
            events += 1;
            match event {
                Event::Transferred { transfer, .. } => duplicate |= transfer != Transfer::Added,
                Event::Caught { key } => {
                    fork = jerry.find(key).is_some_and(|node| jerry.is_fork(node))
                }
                _ => {}
            }
            self.interrupt.check()
        })?;
        Ok(Some(Observed { outcome, heights, duplicate, fork, events }))
    }
}
