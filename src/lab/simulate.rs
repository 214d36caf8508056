//! Many games on fresh random trees, on all threads of the current rayon pool.

use rayon::prelude::*;

use super::bit_tree::BitTree;
use super::lazy_tree::LazyTree;
use super::{Deal, Odds, Progress};
use crate::dice::Dice;
use crate::game::{Board, Both, Event, Game, Rules};
use crate::halt::{Halt, Interrupt};

/// A board that can turn itself into a fresh random tree.
pub(super) trait RandomBoard: Board {
    fn new(deal: Deal, dice: Dice) -> Self;

    fn deal_again(&mut self);

    /// Makes sure of the memory for one more round, and returns how many nodes have been allocated.
    fn make_room(&mut self) -> Result<usize, Halt> {
        Ok(0)
    }
}

#[derive(Debug, PartialEq, Eq)]
pub enum Stopped {
    Halted(Halt),
    /// One game visited more keys than may be stored.
    GameTooLong,
}

impl From<Halt> for Stopped {
    fn from(halt: Halt) -> Self {
        Stopped::Halted(halt)
    }
}

pub struct Simulation<'a> {
    pub games: u64,
    pub deal: Deal,
    pub rules: Rules,
    pub seed: u64,
    pub key_limit: u64,
    pub interrupt: &'a Interrupt,
    pub progress: Progress<'a>,
}

impl Simulation<'_> {
    pub fn run(&self) -> Result<Odds, Stopped> {
        if BitTree::suits(self.deal) { self.run_on::<BitTree>() } else { self.run_on::<LazyTree>() }
    }

    /// A batch's games depend on its number alone, so it does not matter which thread plays it.
    pub(super) fn run_on<B: RandomBoard>(&self) -> Result<Odds, Stopped> {
        let size = (self.games / 256).clamp(1, 4096);
        (0..self.games.div_ceil(size))
            .into_par_iter()
            .map(|number| self.play_batch::<B>(number, size.min(self.games - number * size)))
            .try_reduce(Odds::default, |some, others| Ok(some.merged(others)))
    }

    fn play_batch<B: RandomBoard>(&self, number: u64, games: u64) -> Result<Odds, Stopped> {
        let mut dice = Dice::numbered(self.seed, number);
        let mut boards = Both::from_fn(|_| B::new(self.deal, dice.split()));
        let mut odds = Odds::default();
        for _ in 0..games {
            boards.tom.deal_again();
            boards.jerry.deal_again();
            if let Ok(game) = Game::new(self.rules, &boards) {
                odds.record(game.finish(&mut boards, |event, boards| self.watch(event, boards))?);
            }
        }
        (self.progress)(games);
        Ok(odds)
    }

    #[inline(always)]
    fn watch<B: RandomBoard>(&self, event: Event, boards: &mut Both<B>) -> Result<(), Stopped> {
        if let Event::RoundStarted { .. } = event {
            self.interrupt.check()?;
            if (boards.tom.make_room()? + boards.jerry.make_room()?) as u64 > self.key_limit {
                return Err(Stopped::GameTooLong);
            }
        }
        Ok(())
    }
}
