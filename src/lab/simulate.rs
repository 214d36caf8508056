//! Many games on fresh random trees, on all threads of the current rayon pool.

use rayon::prelude::*;

use super::engines::{Lanes, LazyTree, lazy_game};
use super::odds::Odds;
use super::work::{Progress, SimulationError, TreeSize};
use crate::game::{Both, Event, Game, Rules};
use crate::support::{Dice, Interrupt};

/// Plays some games with the given dice.
pub(super) type Engine<'a> = fn(&Simulation<'a>, u64, Dice) -> Result<Odds, SimulationError>;

pub struct Simulation<'a> {
    pub games: u64,
    pub size: TreeSize,
    pub rules: Rules,
    pub seed: u64,
    pub key_limit: u64,
    pub interrupt: &'a Interrupt,
    pub progress: Progress<'a>,
}

impl<'a> Simulation<'a> {
    /// The choice of engine depends on the settings alone, so a seed gives the same figures anywhere.
    pub fn run(&self) -> Result<Odds, SimulationError> {
        self.run_on(if Lanes::suit(self.size) { Self::in_lanes } else { Self::lazily })
    }

    /// A batch's games depend on its number alone, so it does not matter which thread plays it.
    pub(super) fn run_on(&self, engine: Engine<'a>) -> Result<Odds, SimulationError> {
        let batch: u64 = (self.games / 256).clamp(1, 4096);
        let batch: u64 = if Lanes::suit(self.size) { batch.next_multiple_of(64) } else { batch };
        let play = |number: u64| {
            let games: u64 = batch.min(self.games - number * batch);
            self.interrupt.check()?;
            engine(self, games, Dice::numbered(self.seed, number))
                .inspect(|_| (self.progress)(games))
        };
        (0..self.games.div_ceil(batch))
            .into_par_iter()
            .map(play)
            .try_reduce(Odds::default, |some, others| Ok(some.merged(others)))
    }

    pub(super) fn in_lanes(&self, games: u64, mut dice: Dice) -> Result<Odds, SimulationError> {
        let mut odds: Odds = Odds::default();
        Lanes::new(self.rules)
            .play_random(games, self.size, &mut dice, |outcome| odds.record(outcome));
        Ok(odds)
    }

    pub(super) fn lazily(&self, games: u64, mut dice: Dice) -> Result<Odds, SimulationError> {
        let (mut trees, mut odds): (Both<LazyTree>, Odds) =
            (Both::from_fn(|_| LazyTree::new(self.size, dice.split())), Odds::default());
        for _ in 0..games {
            trees.tom.draw_again();
            trees.jerry.draw_again();
            if lazy_game::suits(self.rules) {
                odds.record(lazy_game::play(&mut trees, self.rules.max_rounds, |trees| {
                    self.make_room(trees)
                })?);
            } else if let Ok(game) = Game::new(self.rules, &trees) {
                odds.record(game.finish(&mut trees, |event, trees| match event {
                    Event::RoundStarted { .. } => self.make_room(trees),
                    _ => Ok(()),
                })?);
            }
        }
        Ok(odds)
    }

    /// Comes before each round.
    fn make_room(&self, trees: &mut Both<LazyTree>) -> Result<(), SimulationError> {
        self.interrupt.check()?;
        let nodes: usize = trees.tom.make_room()? + trees.jerry.make_room()?;
        if nodes as u64 > self.key_limit { Err(SimulationError::GameTooLong) } else { Ok(()) }
    }
}
