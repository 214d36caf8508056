//! `search`.

use serde_json::json;

use super::edit::Oddities;
use crate::error::Result;
use crate::game::{Trail, Who};
use crate::locale::{Value, msg};
use crate::output::{Reply, Writer, narration};
use crate::runtime::{Command, Context, Group};
use crate::support::Named;
use crate::syntax::Arguments;
use crate::tree::{Key, Tree};

pub struct Search(Who, Key);

impl Command for Search {
    const NAME: &str = "search";
    const GROUP: Group = Group::Trees;

    fn parse(arguments: &mut Arguments) -> Result<Search> {
        Ok(Search(arguments.required()?, arguments.key()?))
    }

    fn run(self, context: &mut Context) -> Result {
        let (Search(who, key), writer): (Search, &mut dyn Writer) = (self, context.host.writer());
        writer.fields(|| json!({"key": key}))?;
        for player in who.players() {
            let tree: &Tree = &context.state.trees[player];
            let trail: Trail = Trail::to(key, tree);
            let (path, count): (Value, u64) = (narration::trail(&trail), trail.start.count);
            let is_found: bool = count > 0 && trail.end == key;
            writer.say(match (count, is_found) {
                (0, _) => msg!("search-in-empty", player = player, key = key),
                (_, true) => {
                    msg!("search-found", player = player, key = key, path = path, count = count)
                }
                (_, false) => {
                    msg!("search-not-found", player = player, key = key, path = path, count = count)
                }
            })?;
            let within = Some((player.name(), json!({"found": is_found})));
            writer.write(Reply::KeyField {
                name: "path",
                keys: &mut tree.path(key).map(|node| tree.key(node)),
                within,
            })?;
        }
        Oddities::of(std::iter::once(key), context.state.settings.range)
            .say(context, |keys| msg!("not-there", keys = keys))
    }
}
