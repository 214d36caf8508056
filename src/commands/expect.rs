//! `expect`, with which a script checks itself.

use serde_json::json;

use super::conditions::{in_words, on_result};
use crate::error::{Error, Result};
use crate::game::{Outcome, Player, Who};
use crate::lab::find::Condition;
use crate::locale::{Message, msg};
use crate::runtime::{Command, Context, Group, State};
use crate::support::{Sample, abridged};
use crate::syntax::{Arguments, KeyList};
use crate::tree::{Order, Tree};

pub struct Expect {
    claim: Claim,
    /// The claim as it was typed.
    text: String,
}

enum Claim {
    Result(Condition),
    Keys(Who, Order, KeyList),
}

impl Command for Expect {
    const NAME: &str = "expect";
    const GROUP: Group = Group::Scripts;

    fn parse(arguments: &mut Arguments) -> Result<Expect> {
        let text: String =
            abridged(arguments.statement.head.arguments.of(&arguments.statement.line.text));
        let claim: Claim = match on_result(arguments)? {
            Some(condition) => Claim::Result(condition),
            None => Claim::Keys(
                arguments.required()?,
                arguments.optional().unwrap_or(Order::In),
                arguments.keys()?,
            ),
        };
        Ok(Expect { claim, text })
    }

    fn run(self, context: &mut Context) -> Result {
        match self.claim {
            Claim::Keys(who, order, keys) => {
                who.players().try_for_each(|player| compare_keys(context, player, order, &keys))?
            }
            Claim::Result(expected) => {
                if let Some(actual) = expected.contradiction(latest_outcome(context.state)?) {
                    let differs: Message = msg!(
                        "result-differs",
                        expected = in_words(&expected),
                        actual = in_words(&actual)
                    );
                    return Err(Error::new(differs).on_arguments());
                }
            }
        }
        context.say(msg!("as-expected", claim = self.text))?;
        context.writer().fields(|| json!({"ok": true}))
    }
}

pub fn latest_outcome(state: &State) -> Result<Outcome> {
    let why: Message =
        match (state.games.under_way, state.games.finished.and_then(|game| game.outcome())) {
            (None, Some(outcome)) => return Ok(outcome),
            (None, None) => msg!("no-result"),
            (Some(_), _) => msg!("no-result-yet"),
        };
    Err(Error::new(why).help(msg!("no-result-help")))
}

/// It goes no further than the first difference, however large the tree is.
fn compare_keys(context: &Context, player: Player, order: Order, keys: &KeyList) -> Result {
    const LARGE: usize = 1_000;
    let (tree, mut agreed): (&Tree, u64) = (&context.state.trees[player], 0);
    // Even the first key of a large tree may lie at the bottom of a chain, and its size says enough.
    if tree.len() > LARGE && tree.len() as u64 != keys.count() {
        let differs: Message =
            msg!("sizes-differ", player = player, expected = keys.count(), actual = tree.len());
        return Err(Error::new(differs).on_arguments());
    }
    for _ in tree.keys(order).zip(keys.keys()).take_while(|(actual, listed)| actual == listed) {
        context.interrupt.check()?;
        agreed += 1;
    }
    if agreed == keys.count() && agreed == tree.len() as u64 {
        return Ok(());
    }
    let (expected, actual) =
        (Sample::of(keys.keys(), keys.count()), Sample::of(tree.keys(order), tree.len() as u64));
    let differs: Message =
        msg!("keys-differ", player = player, expected = &expected, actual = &actual);
    Err(Error::new(differs).help(msg!("keys-differ-help", position = agreed + 1)).on_arguments())
}
