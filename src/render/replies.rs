//! What the commands that edit and search a tree answer.

use std::fmt::{self, Display};

use super::{Style, narration};
use crate::game::Player;
use crate::lab::Deal;
use crate::lang::{KeyList, Named};
use crate::report::{Action, ListEdit, Sample, Trail};
use crate::tree::{Key, Shape, Tree};
use crate::wording::Counted;

/// A new tree of up to this many keys is listed in the reply.
const LISTED: usize = 20;

fn listed(tree: &Tree) -> String {
    if (1..=LISTED).contains(&tree.len()) {
        format!(": {}", narration::excerpt(tree))
    } else {
        ".".into()
    }
}

pub fn dealt(player: Player, tree: &Tree, shape: Shape, deal: Deal, seed: u64) -> String {
    let (keys, range) = (Counted(deal.count(), "random key"), deal.range());
    let balanced = if shape == Shape::Balanced { ", balanced" } else { "" };
    format!("{player} has {keys} from 1..{range}{balanced} (seed {seed}){}", listed(tree))
}

/// Written without allocating, because a script may edit millions of times.
pub struct Edited<'a> {
    pub player: Player,
    pub tree: &'a Tree,
    pub edit: &'a ListEdit<'a>,
}

impl Display for Edited<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Edited { player, tree, edit } = *self;
        let size = Counted(tree.len() as u64, "key");
        let (verb, no_effect) = match edit.action {
            Action::Fill => (" has ", "Repeated"),
            Action::Insert => (" gains ", "Already there"),
            Action::Delete => (" loses ", "Not there"),
        };
        player.fmt(f)?;
        f.write_str(verb)?;
        if edit.action == Action::Fill {
            write!(f, "{size}{}", listed(tree))?;
        } else {
            match edit.keys.and_then(KeyList::only) {
                Some(key) if edit.changed() == 1 => write!(f, "key {key}")?,
                _ => write!(f, "{}", Counted(edit.changed(), "key"))?,
            }
            write!(f, " and has {size}.")?;
        }
        if let Some((heir, key)) = edit.heir {
            write!(f, "\n  Its {}, {key}, takes its place.", heir.name())?;
        }
        if edit.skipped.count > 0 {
            write!(f, "\n  {no_effect}, so ignored: {}", edit.skipped)?;
        }
        if edit.outside.count > 0 {
            write!(f, "\n{}", outside(&edit.outside, edit.range))?;
        }
        Ok(())
    }
}

pub fn outside(keys: &Sample, range: u64) -> String {
    format!("  Outside RANGE (1..{range}), but accepted: {keys}")
}

pub fn searched(player: Player, tree: &Tree, key: Key, style: Style) -> String {
    let trail = Trail::to(key, tree);
    match trail.start.count {
        0 => format!("{player} does not have {key}: the tree is empty."),
        count => {
            let verb = if trail.end == key { "has" } else { "does not have" };
            let (path, cost) = (narration::trail(&trail, style), Counted(count, "comparison"));
            format!("{player} {verb} {key}. Path: {path} ({cost})")
        }
    }
}
