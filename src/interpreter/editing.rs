//! `insert`, `delete` and `clear`, and the limit on stored keys.

use std::ops::RangeInclusive;

use super::state::Games;
use super::{Call, Fallible, Interpreter};
use crate::game::Player;
use crate::halt::{Halt, Interrupt, vec_with_room};
use crate::lang::{KeyList, Who};
use crate::problem::Problem;
use crate::report::{Action, ListEdit, Report, Sample};
use crate::tree::{Key, Order, Tree};

pub fn is_outside(key: Key, range: u64) -> bool {
    !(1..=range as Key).contains(&key)
}

impl Interpreter {
    pub(super) fn insert(&mut self, who: Who, keys: &KeyList, call: &mut Call) -> Fallible {
        self.refuse_in_game("trees")?;
        self.check_room_for_list(who, keys, Action::Insert)?;
        let edit = self.list_edit(Action::Insert, keys);
        self.edit_each(who, edit, call, |tree, edit, interrupt| {
            tree.insert_list(keys.keys(), keys.count() as usize, interrupt, |key| {
                edit.skipped.push(key)
            })
        })
    }

    pub(super) fn delete(&mut self, who: Who, keys: &KeyList, call: &mut Call) -> Fallible {
        self.refuse_in_game("trees")?;
        let (edit, heir) = (self.list_edit(Action::Delete, keys), self.state.settings.rules.heir);
        self.edit_each(who, edit, call, |tree, edit, interrupt| {
            let fork =
                keys.only().and_then(|key| tree.find(key)).filter(|&node| tree.is_fork(node));
            tree.delete_list(keys.keys(), heir, interrupt, |key| edit.skipped.push(key))?;
            edit.heir = fork.map(|node| (heir, tree.key(node)));
            Ok(())
        })
    }

    pub(super) fn clear(&mut self, who: Who, call: &mut Call) -> Fallible {
        if who != Who::All {
            self.refuse_in_game("trees")?;
        }
        self.transaction(call, false, |state, change, _, call| {
            let abandoned_game = state.games.under_way.is_some();
            state.replace_games(change, Games { under_way: None, ..state.games });
            who.players().for_each(|player| state.replace_tree(change, player, Tree::default()));
            call.report(Report::Cleared { who, abandoned_game })
        })
    }

    fn edit_each(
        &mut self,
        who: Who,
        mut edit: ListEdit,
        call: &mut Call,
        apply: impl Fn(&mut Tree, &mut ListEdit, &Interrupt) -> Result<(), Halt>,
    ) -> Fallible {
        self.transaction(call, false, |state, change, interrupt, call| {
            who.players().try_for_each(|player| {
                edit.skipped = Sample::default();
                state
                    .edit_trees(change, |trees| apply(&mut trees[player], &mut edit, interrupt))?;
                call.report(Report::Edited { player, tree: &state.trees[player], edit: &edit })
            })
        })
    }

    pub(super) fn list_edit<'a>(&self, action: Action, keys: &'a KeyList) -> ListEdit<'a> {
        let range = self.state.settings.range;
        let outside = keys.keys().filter(|&key| is_outside(key, range)).collect();
        ListEdit {
            action,
            keys: Some(keys),
            skipped: Sample::default(),
            outside,
            range,
            heir: None,
        }
    }

    /// Fails unless the trees would fit, with each of `who`'s at the size that `new_size` gives it.
    pub(super) fn check_room(
        &self,
        who: Who,
        new_size: impl Fn(&Tree) -> Result<u64, Halt>,
    ) -> Result<(), Problem> {
        let mut keys = 0;
        for player in Player::BOTH {
            let tree = &self.state.trees[player];
            keys += if who.includes(player) { new_size(tree)? } else { tree.len() as u64 };
        }
        let limit = self.key_limit;
        if keys > limit { Err(Problem::TooManyKeys { keys, limit }) } else { Ok(()) }
    }

    /// Repeated keys take no room, but are worth counting only when the list would not fit otherwise.
    pub(super) fn check_room_for_list(
        &self,
        who: Who,
        keys: &KeyList,
        action: Action,
    ) -> Result<(), Problem> {
        let is_kept = action == Action::Insert;
        let at_most = |tree: &Tree| Ok(keys.count() + if is_kept { tree.len() as u64 } else { 0 });
        self.check_room(who, at_most).or_else(|_| {
            let ranges = disjoint_ranges(keys)?;
            let distinct: u64 =
                ranges.iter().map(|range| range.end().abs_diff(*range.start()) + 1).sum();
            self.check_room(who, |tree| {
                let mut size = distinct;
                for key in tree.keys(Order::In).take_while(|_| is_kept) {
                    self.interrupt.check()?;
                    let nearest = ranges.get(ranges.partition_point(|range| *range.end() < key));
                    size += u64::from(!nearest.is_some_and(|range| range.contains(&key)));
                }
                Ok(size)
            })
        })
    }
}

/// The same keys as the list, in ascending ranges that do not overlap.
fn disjoint_ranges(keys: &KeyList) -> Result<Vec<RangeInclusive<Key>>, Halt> {
    let mut ranges = vec_with_room(keys.spans().len())?;
    ranges.extend(keys.spans().iter().map(|span| span.ascending()));
    ranges.sort_unstable_by_key(|range| *range.start());
    ranges.dedup_by(|later, earlier| {
        let overlaps = later.start() <= earlier.end();
        if overlaps {
            *earlier = *earlier.start()..=*earlier.end().max(later.end());
        }
        overlaps
    });
    Ok(ranges)
}
