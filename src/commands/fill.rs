//! `fill`: at random, from a list, from a file or by hand.

use std::thread;

use serde_json::json;

use super::edit::Oddities;
use super::fill_by_hand::ask_for_tree;
use super::room::{check_no_game, check_room_for_list, size_for};
use super::show::excerpt;
use crate::error::Result;
use crate::game::{Both, Player, Who};
use crate::lab::TreeSize;
use crate::locale::{Message, Value, msg};
use crate::output::narration::indented;
use crate::runtime::{Command, Context, Group, Input, Stream};
use crate::support::{Dice, Named};
use crate::syntax::{Arguments, KeyList, read_key_file};
use crate::tree::{Shape, Tree};

/// From this size, building the two trees side by side repays starting a thread.
const WORTH_A_THREAD: u64 = 20_000;
/// A new tree of up to this many keys is listed in the reply.
const LISTED: usize = 20;

pub struct Fill(Who, Source);

enum Source {
    Dice(Shape),
    List(KeyList),
    File(String),
    Hand,
}

impl Command for Fill {
    const NAME: &str = "fill";
    const GROUP: Group = Group::Trees;

    fn parse(arguments: &mut Arguments) -> Result<Fill> {
        let who: Who = arguments.required()?;
        let source: Source = match arguments.optional() {
            Some(shape) => Source::Dice(shape),
            // Keys after `manual` are a list, as if it were not there.
            None if arguments.keyword("manual") && arguments.is_empty() => Source::Hand,
            None if arguments.keyword("from") => Source::File(arguments.file()?),
            None => Source::List(arguments.keys()?),
        };
        Ok(Fill(who, source))
    }

    fn run(self, context: &mut Context) -> Result {
        let Fill(who, source) = self;
        check_no_game(context)?;
        match source {
            Source::Dice(shape) => at_random(context, who, shape),
            Source::List(keys) => from_list(context, who, &keys),
            Source::File(file) => from_file(context, who, &file),
            Source::Hand => {
                let size: TreeSize = size_for(context, who)?;
                let trees =
                    who.players().map(|player| Ok((player, ask_for_tree(context, player, size)?)));
                let trees: Vec<(Player, Tree)> = trees.collect::<Result<_>>()?;
                install(context, trees, &Oddities::default())
            }
        }
    }
}

fn at_random(context: &mut Context, who: Who, shape: Shape) -> Result {
    let (size, start): (TreeSize, Stream) = (size_for(context, who)?, context.state.stream.clone());
    // Each tree has dice of its own, so `all` equals Tom and then Jerry.
    let dice: Both<Option<Dice>> =
        Both::from_fn(|player| who.includes(player).then(|| context.state.stream.split()));
    let interrupt = context.interrupt;
    let build = |dice: &Option<Dice>| {
        dice.clone().map(|dice| size.tree(shape, dice, interrupt)).transpose()
    };
    let (tom, jerry) = thread::scope(|scope| {
        let spawn = || thread::Builder::new().spawn_scoped(scope, || build(&dice.jerry)).ok();
        let helper = (who == Who::All && size.count() >= WORTH_A_THREAD).then(spawn).flatten();
        let tom = build(&dice.tom);
        (tom, helper.and_then(|helper| helper.join().ok()).unwrap_or_else(|| build(&dice.jerry)))
    });
    for (player, tree) in [(Player::Tom, tom?), (Player::Jerry, jerry?)] {
        let Some(tree) = tree else { continue };
        let (shape, range) = (Value::Word(shape.name()), Value::plain(size.range()));
        context.say(with_keys(
            msg!(
                "has-random-keys",
                player = player,
                size = size.count(),
                range = range,
                shape = shape
            ),
            &tree,
        ))?;
        context.writer().fields(|| json!({player.name(): {"size": size.count()}}))?;
        context.state.replace_tree(player, tree);
    }
    say_how_to_draw_again(context, start.drawn, who, shape)
}

/// Gives the commands that draw the same trees, which came after `skip` others from the same seed.
pub fn say_how_to_draw_again(context: &mut Context, skip: u64, who: Who, shape: Shape) -> Result {
    let seed: u64 = context.state.stream.seed;
    let mut reseed: Vec<Value> = vec![Value::Word("set"), Value::Word("SEED"), Value::plain(seed)];
    if skip > 0 {
        reseed.extend([Value::Word("skip"), Value::plain(skip)]);
    }
    let fill: Value = Value::joined(["fill", who.name(), shape.name()].map(Value::Word), " ");
    context.say(indented(msg!(
        "draw-again",
        commands = Value::joined([Value::Joined(reseed, " "), fill], "; ")
    )))?;
    context.writer().fields(|| json!({"seed": seed.to_string(), "skip": skip}))
}

fn from_list(context: &mut Context, who: Who, keys: &KeyList) -> Result {
    check_room_for_list(context, who, keys, false)?;
    let (mut tree, mut odd): (Tree, Oddities) =
        (Tree::default(), Oddities::of(keys.keys(), context.state.settings.range));
    tree.insert_list(keys.keys(), keys.count() as usize, context.interrupt, |key| {
        odd.ignored.push(key)
    })?;
    let trees: Vec<(Player, Tree)> = match who {
        Who::One(player) => vec![(player, tree)],
        Who::All => vec![(Player::Tom, tree.try_clone()?), (Player::Jerry, tree)],
    };
    install(context, trees, &odd)
}

fn from_file(context: &mut Context, who: Who, file: &str) -> Result {
    let (name, lines) = Input::lines_of(&context.input.path_of(file), context.host)?;
    let (keys, title_lines): (KeyList, u64) = read_key_file(&name, lines, context.interrupt)?;
    from_list(context, who, &keys)?;
    if title_lines > 0 {
        context.say(indented(msg!("title-skipped", count = title_lines, file = name.as_str())))?;
    }
    context.fields(json!({"file": name}))
}

fn install(context: &mut Context, trees: Vec<(Player, Tree)>, odd: &Oddities) -> Result {
    for (player, tree) in trees {
        context.say(with_keys(msg!("has-keys", player = player, size = tree.len()), &tree))?;
        context.state.replace_tree(player, tree);
        odd.say(context, |keys| msg!("repeated", keys = keys))?;
        odd.fields(context, player, None)?;
    }
    Ok(())
}

fn with_keys(start: Message, tree: &Tree) -> Value {
    match tree.len() {
        1..=LISTED => Value::Joined(vec![start.into(), excerpt(tree)], ": "),
        _ => msg!("sentence", text = start).into(),
    }
}
