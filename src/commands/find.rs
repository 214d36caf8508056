//! `find`.

use serde_json::json;

use super::conditions::{in_words, read_into};
use super::fill::say_how_to_draw_again;
use super::impossible::check_possible;
use super::play::outcome_fields;
use super::room::{check_no_game, size_for};
use crate::error::{Error, Result};
use crate::game::{Player, Who};
use crate::lab::TreeSize;
use crate::lab::find::{Condition, Found, NotFound, Search};
use crate::locale::{Value, msg};
use crate::runtime::{Command, Context, Group, Meter};
use crate::syntax::Arguments;
use crate::tree::Shape;

pub struct Find(Vec<Condition>);

impl Command for Find {
    const NAME: &str = "find";
    const GROUP: Group = Group::Experiments;

    fn parse(arguments: &mut Arguments) -> Result<Find> {
        let mut conditions: Vec<Condition> = Vec::new();
        read_into(&mut conditions, arguments)?;
        if conditions.is_empty() { Err(arguments.unexpected()) } else { Ok(Find(conditions)) }
    }

    fn run(self, context: &mut Context) -> Result {
        check_no_game(context)?;
        let (size, effort): (TreeSize, u64) = (size_for(context, Who::All)?, effort(context));
        check_possible(&self.0, context.state.settings)?;
        let (rules, meter): (_, Meter) = (context.state.settings.rules, context.host.meter(effort));
        let search = Search {
            conditions: &self.0,
            size,
            rules,
            effort,
            interrupt: context.interrupt,
            progress: &*meter,
        };
        let result = search.run(&mut context.state.stream.dice, &mut |_| true)?;
        drop(meter);
        let Found { trees, outcome, tries } =
            result.map_err(|none| not_found(none, &self.0, size))?;
        context.state.stream.drawn += 2 * tries;
        context.state.replace_tree(Player::Tom, trees.tom);
        context.state.replace_tree(Player::Jerry, trees.jerry);
        context.say(msg!("found", tries = tries))?;
        context.fields(outcome_fields(outcome))?;
        context.fields(json!({"tries": tries}))?;
        say_how_to_draw_again(context, context.state.stream.drawn - 2, Who::All, Shape::Random)?;
        context.show_board(Who::All, None)
    }
}

/// How much work a search may do: enough for five pairs of the largest trees.
pub fn effort(context: &Context) -> u64 {
    5 * context.control.key_limit
}

pub fn not_found(
    NotFound { tries, met }: NotFound,
    conditions: &[Condition],
    size: TreeSize,
) -> Error {
    let counts = conditions.iter().zip(met).map(|(condition, count)| {
        msg!("had-condition", count = count, condition = in_words(condition))
    });
    let (tot, range) = (Value::plain(size.count()), Value::plain(size.range()));
    let error: Error = Error::new(msg!("not-found", tries = tries, tot = tot, range = range));
    error.help(msg!("not-found-help", counts = Value::all(counts))).on_arguments()
}
