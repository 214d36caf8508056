//! `insert`, `delete` and `clear`.

use serde_json::{Value as Json, json};

use super::room::{check_no_game, check_room_for_list};
use crate::error::Result;
use crate::game::{Player, Who};
use crate::locale::{Message, Value, msg};
use crate::output::narration::indented;
use crate::runtime::{Command, Context, Games, Group};
use crate::support::{Named, Sample};
use crate::syntax::{Arguments, KeyList};
use crate::tree::{Heir, Key, NodeId, Tree};

pub fn is_outside(key: Key, range: u64) -> bool {
    !(1..=range as Key).contains(&key)
}

/// The keys of a list that deserve a word.
#[derive(Default)]
pub struct Oddities {
    /// Those that had no effect.
    pub ignored: Sample,
    outside: Sample,
}

impl Oddities {
    pub fn of(keys: impl Iterator<Item = Key>, range: u64) -> Oddities {
        Oddities {
            ignored: Sample::default(),
            outside: keys.filter(|&key| is_outside(key, range)).collect(),
        }
    }

    /// Says which keys they were. `ignored` gives the reason why some had no effect.
    pub fn say(&self, context: &mut Context, ignored: fn(Value) -> Message) -> Result {
        if self.ignored.count > 0 {
            context.say(indented(ignored(Value::from(&self.ignored))))?;
        }
        if self.outside.count > 0 {
            let range: Value = Value::plain(context.state.settings.range);
            context.say(indented(msg!("outside-range", range = range, keys = &self.outside)))?;
        }
        Ok(())
    }

    /// The fields of one tree, with the number of keys that had an effect if that has a name.
    pub fn fields(
        &self,
        context: &mut Context,
        player: Player,
        changed: Option<(&str, u64)>,
    ) -> Result {
        let size: usize = context.state.trees[player].len();
        context.writer().fields(|| {
            let mut fields: Json = json!({"size": size, "ignored": self.ignored.count, "outside_range": self.outside.count});
            changed.into_iter().for_each(|(name, count)| fields[name] = count.into());
            json!({player.name(): fields})
        })
    }
}

pub struct Insert(Who, KeyList);

impl Command for Insert {
    const NAME: &str = "insert";
    const GROUP: Group = Group::Trees;

    fn parse(arguments: &mut Arguments) -> Result<Insert> {
        Ok(Insert(arguments.required()?, arguments.keys()?))
    }

    fn run(self, context: &mut Context) -> Result {
        let Insert(who, keys) = self;
        check_no_game(context)?;
        check_room_for_list(context, who, &keys, true)?;
        for player in who.players() {
            let mut odd: Oddities = Oddities::of(keys.keys(), context.state.settings.range);
            context.state.edit_tree(player, |tree| {
                tree.insert_list(keys.keys(), keys.count() as usize, context.interrupt, |key| {
                    odd.ignored.push(key)
                })
            })?;
            let (count, size): (u64, usize) =
                (keys.count() - odd.ignored.count, context.state.trees[player].len());
            context.say(match keys.only() {
                Some(key) if count == 1 => {
                    msg!("gains-key", player = player, key = key, size = size)
                }
                _ => msg!("gains-keys", player = player, count = count, size = size),
            })?;
            odd.say(context, |keys| msg!("already-there", keys = keys))?;
            odd.fields(context, player, Some(("inserted", count)))?;
        }
        Ok(())
    }
}

pub struct Delete(Who, KeyList);

impl Command for Delete {
    const NAME: &str = "delete";
    const GROUP: Group = Group::Trees;

    fn parse(arguments: &mut Arguments) -> Result<Delete> {
        Ok(Delete(arguments.required()?, arguments.keys()?))
    }

    fn run(self, context: &mut Context) -> Result {
        let (Delete(who, keys), heir): (Delete, Heir) = (self, context.state.settings.rules.heir);
        check_no_game(context)?;
        for player in who.players() {
            let mut odd: Oddities = Oddities::of(keys.keys(), context.state.settings.range);
            let tree: &Tree = &context.state.trees[player];
            let fork: Option<NodeId> =
                keys.only().and_then(|key| tree.find(key)).filter(|&node| tree.is_fork(node));
            context.state.edit_tree(player, |tree| {
                tree.delete_list(keys.keys(), heir, context.interrupt, |key| odd.ignored.push(key))
            })?;
            let (count, size): (u64, usize) =
                (keys.count() - odd.ignored.count, context.state.trees[player].len());
            context.say(match keys.only() {
                Some(key) if count == 1 => {
                    msg!("loses-key", player = player, key = key, size = size)
                }
                _ => msg!("loses-keys", player = player, count = count, size = size),
            })?;
            if let Some(key) = fork.map(|node| context.state.trees[player].key(node)) {
                context.say(indented(msg!(
                    "heir-takes-place",
                    heir = Value::Word(heir.name()),
                    key = key
                )))?;
            }
            odd.say(context, |keys| msg!("not-there", keys = keys))?;
            odd.fields(context, player, Some(("deleted", count)))?;
        }
        Ok(())
    }
}

pub struct Clear(Who);

impl Command for Clear {
    const NAME: &str = "clear";
    const GROUP: Group = Group::Trees;

    fn parse(arguments: &mut Arguments) -> Result<Clear> {
        arguments.required().map(Clear)
    }

    fn run(self, context: &mut Context) -> Result {
        let games: Games = context.state.games;
        let reply: Message = match self.0 {
            Who::One(player) => {
                check_no_game(context).map(|()| msg!("cleared-one", player = player))?
            }
            Who::All if games.under_way.is_some() => msg!("cleared-and-abandoned"),
            Who::All => msg!("cleared-both"),
        };
        context.state.replace_games(Games { under_way: None, ..games });
        self.0.players().for_each(|player| context.state.replace_tree(player, Tree::default()));
        context.say(reply)?;
        context.fields(json!({"abandoned_game": games.under_way.is_some()}))
    }
}
