//! Counting the turns, and running out of them. Here the exercise can be read in many ways, so the
//! chase in `stepper.rs` only says what is about to happen, and is told if the game must end instead.

use super::event::{Ending, Tally};
use super::rules::{Last, Restart, Roots, Rules, Wait};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Turns {
    pub tally: Tally,
    before_round: Tally,
}

impl Turns {
    pub fn start_round(&mut self) {
        self.before_round = self.tally;
        self.tally.rounds += 1;
    }

    pub fn start_pair(&mut self, rules: &Rules) -> Result<(), Ending> {
        count(&mut self.tally.pairs, rules.max_pairs, Ending::MoveLimit)
    }

    pub fn count_move(&mut self, rules: &Rules) -> Result<(), Ending> {
        count(&mut self.tally.moves, rules.max_moves, Ending::MoveLimit)
    }

    pub fn count_wait(
        &mut self,
        rules: &Rules,
        other_is_on_leaf: impl FnOnce() -> bool,
    ) -> Result<(), Ending> {
        let is_a_move: bool = match rules.wait {
            Wait::Free => false,
            Wait::Counted => !other_is_on_leaf(),
            Wait::Always => true,
        };
        if is_a_move { self.count_move(rules) } else { Ok(()) }
    }

    pub fn is_too_late_to_catch(&self, rules: &Rules) -> bool {
        rules.last == Last::Nothing && self.is_at_limit(rules)
    }

    pub fn count_capture_at_roots(&mut self, rules: &Rules) {
        match rules.roots {
            Roots::Nothing => self.tally.rounds = 0,
            Roots::Move if !self.is_at_limit(rules) => self.use_up_a_turn(),
            Roots::Move | Roots::Round => {}
        }
    }

    pub fn count_transfer(&mut self, rules: &Rules) -> Result<(), Ending> {
        if rules.max_transfers == Some(self.tally.transfers) {
            return Err(Ending::TransferLimit);
        }
        if rules.transfer_needs_a_turn_left() && self.is_at_limit(rules) {
            return Err(Ending::MoveLimit);
        }
        if rules.restart == Restart::Counted {
            self.use_up_a_turn();
        }
        self.tally.transfers += 1;
        Ok(())
    }

    pub fn is_last_round(&self, rules: &Rules) -> bool {
        self.tally.rounds == rules.max_rounds
    }

    /// How many more rounds like the latest one would end nothing, and take at most `moves`.
    pub fn repeats_allowed(&self, rules: &Rules, moves: u64) -> u64 {
        rules.repeats_allowed(self.before_round, self.tally, moves)
    }

    /// Counts the latest round this many more times.
    pub fn repeat_round(&mut self, rounds: u64) {
        let moves: u64 = rounds * (self.tally.moves - self.before_round.moves);
        let pairs: u64 = rounds * (self.tally.pairs - self.before_round.pairs);
        for tally in [&mut self.tally, &mut self.before_round] {
            tally.rounds += rounds;
            tally.moves += moves;
            tally.pairs += pairs;
            tally.transfers += rounds;
        }
    }

    fn use_up_a_turn(&mut self) {
        self.tally.moves += 1;
        self.tally.pairs += 1;
    }

    fn is_at_limit(&self, rules: &Rules) -> bool {
        rules.max_moves == Some(self.tally.moves) || rules.max_pairs == Some(self.tally.pairs)
    }
}

/// Counts one more, unless the limit has been reached.
fn count(used: &mut u64, limit: Option<u64>, ending: Ending) -> Result<(), Ending> {
    if limit == Some(*used) {
        return Err(ending);
    }
    *used += 1;
    Ok(())
}
