//! `expect`, with which a script checks itself.

use super::{Call, Fallible, Interpreter};
use crate::game::Player;
use crate::lab::find::Fact;
use crate::lang::{Expectation, KeyList};
use crate::problem::Problem;
use crate::report::Report;
use crate::tree::Order;
use crate::wording::abridged;

impl Interpreter {
    pub(super) fn expect(&self, expectation: &Expectation, call: &mut Call) -> Fallible {
        match expectation {
            Expectation::Result(fact) => self.expect_result(*fact),
            Expectation::Keys(who, order, keys) => {
                who.players().try_for_each(|player| self.expect_keys(player, *order, keys))
            }
        }?;
        call.report(Report::Held { claim: &abridged(call.statement.arguments) })
    }

    fn expect_result(&self, expected: Fact) -> Result<(), Problem> {
        let games = &self.state.games;
        if games.under_way.is_some() {
            return Err(Problem::NoResultYet);
        }
        let outcome = games.finished.and_then(|game| game.outcome()).ok_or(Problem::NoResult)?;
        let actual = expected.in_fact(outcome);
        if actual == expected { Ok(()) } else { Err(Problem::ResultDiffers { expected, actual }) }
    }

    fn expect_keys(&self, player: Player, order: Order, keys: &KeyList) -> Result<(), Problem> {
        let tree = &self.state.trees[player];
        let mut agreed = 0;
        for _ in tree.keys(order).zip(keys.keys()).take_while(|(actual, listed)| actual == listed) {
            self.interrupt.check()?;
            agreed += 1;
        }
        if agreed == keys.count() && agreed == tree.len() as u64 {
            return Ok(());
        }
        let (expected, actual) = (keys.keys().collect(), tree.keys(order).collect());
        Err(Problem::KeysDiffer { player, expected, actual, position: agreed + 1 })
    }
}
