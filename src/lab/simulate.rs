//! Many games on fresh random trees, on all threads of the current rayon pool.

use rayon::prelude::*;

use super::engines::{Lanes, LazyTree};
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
        let most: u64 =
            std::env::var("MOST").map_or(Lanes::MOST_KEYS, |most| most.parse().unwrap());
        self.run_on(if self.size.count() <= most { Self::in_lanes } else { Self::lazily })
    }

    /// A batch's games depend on its number alone, so it does not matter which thread plays it.
    pub(super) fn run_on(&self, engine: Engine<'a>) -> Result<Odds, SimulationError> {
        let batch: u64 = (self.games / 256).clamp(1, 4096);
        let batch: u64 =
            if self.size.count() <= Lanes::MOST_KEYS { batch.next_multiple_of(64) } else { batch };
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
            if let Ok(game) = Game::new(self.rules, &trees) {
                odds.record(game.finish(&mut trees, |event, trees| self.watch(event, trees))?);
            }
        }
        Ok(odds)
    }

    #[inline(always)]
    fn watch(&self, event: Event, trees: &mut Both<LazyTree>) -> Result<(), SimulationError> {
        if let Event::RoundStarted { .. } = event {
            self.interrupt.check()?;
            if (trees.tom.make_room()? + trees.jerry.make_room()?) as u64 > self.key_limit {
                return Err(SimulationError::GameTooLong);
            }
        }
        Ok(())
    }
}
