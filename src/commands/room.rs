//! Whether the trees may change, and whether they would stay within the limit on stored keys.

use std::ops::RangeInclusive;

use crate::error::{Error, Result};
use crate::game::{Player, Who};
use crate::lab::TreeSize;
use crate::locale::msg;
use crate::runtime::Context;
use crate::support::{HaltError, vec_with_room};
use crate::syntax::KeyList;
use crate::tree::{Key, Order, Tree};

pub fn check_no_game(context: &Context) -> Result {
    context.refuse_in_game(|| msg!("in-game-trees"))
}

/// The size of the random trees for `who`, if they would fit.
pub fn size_for(context: &Context, who: Who) -> Result<TreeSize> {
    let size: TreeSize = context.state.settings.tree_size()?;
    check_room(context, who, |_| Ok(size.count())).map(|()| size)
}

/// Fails unless the trees would fit, with each of `who`'s at the size that `new_size` gives it.
fn check_room(context: &Context, who: Who, new_size: impl Fn(&Tree) -> Result<u64>) -> Result {
    let (mut keys, limit): (u64, u64) = (0, context.control.key_limit);
    for player in Player::BOTH {
        let tree: &Tree = &context.state.trees[player];
        keys += if who.includes(player) { new_size(tree)? } else { tree.len() as u64 };
    }
    if keys <= limit {
        return Ok(());
    }
    Err(Error::new(msg!("too-many-keys", keys = keys, limit = limit))
        .help(msg!("too-many-keys-help"))
        .on_arguments())
}

/// Repeated keys take no room, but are worth counting only when the list would not fit otherwise.
pub fn check_room_for_list(
    context: &Context,
    who: Who,
    keys: &KeyList,
    keeps_old_keys: bool,
) -> Result {
    let at_most =
        |tree: &Tree| Ok(keys.count() + if keeps_old_keys { tree.len() as u64 } else { 0 });
    check_room(context, who, at_most).or_else(|_| {
        let ranges: Vec<RangeInclusive<Key>> = disjoint_ranges(keys)?;
        let distinct: u64 =
            ranges.iter().map(|range| range.end().abs_diff(*range.start()) + 1).sum();
        check_room(context, who, |tree| {
            let mut size: u64 = distinct;
            for key in tree.keys(Order::In).take_while(|_| keeps_old_keys) {
                context.interrupt.check()?;
                let nearest = ranges.get(ranges.partition_point(|range| *range.end() < key));
                size += u64::from(!nearest.is_some_and(|range| range.contains(&key)));
            }
            Ok(size)
        })
    })
}

/// The same keys as the list, in ascending ranges that do not overlap.
fn disjoint_ranges(keys: &KeyList) -> std::result::Result<Vec<RangeInclusive<Key>>, HaltError> {
    let mut ranges: Vec<RangeInclusive<Key>> = vec_with_room(keys.ranges().len())?;
    ranges.extend(keys.ranges().iter().map(|range| range.ascending()));
    ranges.sort_unstable_by_key(|range| *range.start());
    ranges.dedup_by(|later, earlier| {
        let overlaps: bool = later.start() <= earlier.end();
        if overlaps {
            *earlier = *earlier.start()..=*earlier.end().max(later.end());
        }
        overlaps
    });
    Ok(ranges)
}
