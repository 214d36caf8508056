//! Searching random pairs of trees for a game that fits a description.

use super::{Deal, Progress};
use crate::dice::Dice;
use crate::game::{Both, Count, Ending, Event, Game, Outcome, Player, Rules, Transfer};
use crate::halt::{Halt, Interrupt};
use crate::tree::{Shape, Tree};

/// Something that is true or false of a finished game's result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fact {
    Winner(Player),
    Ending(Ending),
    Count(Count, u64),
}

impl Fact {
    /// The fact of the same kind that is true of this result.
    pub fn in_fact(self, outcome: Outcome) -> Fact {
        match self {
            Fact::Winner(_) => Fact::Winner(outcome.ending.winner()),
            Fact::Ending(_) => Fact::Ending(outcome.ending),
            Fact::Count(count, _) => Fact::Count(count, outcome.tally.of(count)),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Condition {
    Fact(Fact),
    /// A transfer of a key that Tom has.
    Duplicate,
    /// A capture on a node of Jerry's that has two children.
    Fork,
}

pub struct Search<'a> {
    pub conditions: &'a [Condition],
    pub deal: Deal,
    pub rules: Rules,
    /// How many keys it may deal, and events it may play, before giving up.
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
    duplicate: bool,
    fork: bool,
    events: u64,
}

impl Observed {
    fn meets(&self, condition: Condition) -> bool {
        match condition {
            Condition::Fact(fact) => fact.in_fact(self.outcome) == fact,
            Condition::Duplicate => self.duplicate,
            Condition::Fork => self.fork,
        }
    }
}

impl Search<'_> {
    pub fn run(&self, dice: &mut Dice) -> Result<Result<Found, NotFound>, Halt> {
        let (mut tries, mut spent, mut reported) = (0, 0, 0);
        let mut met = vec![0; self.conditions.len()];
        while spent < self.effort {
            tries += 1;
            // Playing changes the trees, so the pair that fits is dealt again from the same dice.
            let pair = Both::from_fn(|_| dice.split());
            let deal = || {
                Both::try_from_fn(|who| {
                    self.deal.tree(Shape::Random, pair[who].clone(), self.interrupt)
                })
            };
            let Some(game) = self.observe(deal()?)? else { break };
            if self.conditions.iter().all(|&condition| game.meets(condition)) {
                return Ok(Ok(Found { trees: deal()?, outcome: game.outcome, tries }));
            }
            for (count, &condition) in met.iter_mut().zip(self.conditions) {
                *count += u64::from(game.meets(condition));
            }
            spent += 2 * self.deal.count + game.events;
            if spent - reported > self.effort / 256 {
                (self.progress)(spent - std::mem::replace(&mut reported, spent));
            }
        }
        Ok(Err(NotFound { tries, met }))
    }

    /// Plays one game, unless a tree is empty.
    fn observe(&self, mut trees: Both<Tree>) -> Result<Option<Observed>, Halt> {
        let Ok(game) = Game::new(self.rules, &trees) else { return Ok(None) };
        let (mut duplicate, mut fork, mut events) = (false, false, 0);
        let outcome = game.finish(&mut trees, |event, Both { jerry, .. }| {
            events += 1;
            match event {
                Event::Transferred { transfer, .. } => duplicate |= transfer != Transfer::Added,
                Event::Caught { key } => {
                    fork = jerry.find(key).is_some_and(|node| jerry.is_fork(node));
                }
                _ => {}
            }
            self.interrupt.check()
        })?;
        Ok(Some(Observed { outcome, duplicate, fork, events }))
    }
}
