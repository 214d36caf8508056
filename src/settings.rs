//! The values that `set` controls, apart from the seed, which lives with the random stream.

use crate::game::Rules;
use crate::lab::Deal;
use crate::lang::Assignment;
use crate::problem::Problem;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub tot: u64,
    pub range: u64,
    pub rules: Rules,
}

impl Default for Settings {
    fn default() -> Self {
        Settings { tot: 10, range: 100, rules: Rules::default() }
    }
}

impl Settings {
    pub fn with(mut self, assignment: Assignment) -> Settings {
        match assignment {
            Assignment::Tot(tot) => self.tot = tot,
            Assignment::Range(range) => self.range = range,
            Assignment::Num(rounds) => self.rules.max_rounds = rounds,
            Assignment::Moves(limit) => self.rules.max_moves = limit,
            Assignment::Pairs(limit) => self.rules.max_pairs = limit,
            Assignment::Transfers(limit) => self.rules.max_transfers = limit,
            Assignment::Capture(capture) => self.rules.capture = capture,
            Assignment::Duplicate(duplicate) => self.rules.duplicate = duplicate,
            Assignment::Delete(heir) => self.rules.heir = heir,
            Assignment::Tie(tie) => self.rules.tie = tie,
            Assignment::Wait(wait) => self.rules.wait = wait,
            Assignment::Roots(roots) => self.rules.roots = roots,
            Assignment::Restart(restart) => self.rules.restart = restart,
            Assignment::Last(last) => self.rules.last = last,
            Assignment::Seed(_) => {}
        }
        self
    }

    pub fn assignments(&self) -> impl Iterator<Item = Assignment> {
        let sizes = [Assignment::Tot(self.tot), Assignment::Range(self.range)];
        sizes.into_iter().chain(Assignment::of_rules(self.rules))
    }

    /// With the readings that format 1 has no lines for at their defaults.
    pub fn as_in_format_1(self) -> Settings {
        let Rules { tie, wait, roots, restart, last, .. } = Rules::default();
        Settings { rules: Rules { tie, wait, roots, restart, last, ..self.rules }, ..self }
    }

    /// TOT and RANGE are compared only here, so that they can be set in either order.
    pub fn deal(&self) -> Result<Deal, Problem> {
        let Settings { tot, range, .. } = *self;
        Deal::new(tot, range).ok_or(Problem::RangeTooSmall { tot, range })
    }
}
