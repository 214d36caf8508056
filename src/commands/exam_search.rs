//! Finding an exam's exercises: all different, and half of them won by each player.

use std::collections::HashSet;

use super::find::{effort, not_found};
use super::impossible::check_possible;
use crate::error::{Error, Result};
use crate::game::{Both, Player};
use crate::lab::TreeSize;
use crate::lab::find::{Condition, Found, Search};
use crate::locale::msg;
use crate::runtime::{Context, Meter};
use crate::support::Dice;
use crate::tree::{Key, Order, Tree};

/// No larger trees fit on a page.
const MAX_TOT: u64 = 100;
/// A search for one player's game may find none, so it gets only this part of the usual effort.
const SHARE_OF_EFFORT: u64 = 20;

pub struct Exercises {
    pub found: Vec<Found>,
    /// The player for whom too few games were found.
    pub lacking: Option<Player>,
}

pub fn exercises(count: u64, conditions: &[Condition], context: &mut Context) -> Result<Exercises> {
    let (settings, seed, effort) =
        (context.state.settings, context.state.stream.seed, effort(context));
    let size: TreeSize = settings.tree_size()?;
    if size.count() > MAX_TOT {
        return Err(Error::new(msg!("exam-too-large", tot = size.count(), limit = MAX_TOT))
            .help(msg!("exam-too-large-help")));
    }
    check_possible(conditions, settings)?;
    let meter: Meter = context.host.meter(count);
    let (mut dice, mut seen): (Dice, HashSet<Both<Vec<Key>>>) = (Dice::new(seed), HashSet::new());
    let mut is_new = |trees: &Both<Tree>| {
        seen.insert(Both::from_fn(|player| trees[player].keys(Order::Pre).collect()))
    };
    let mut search = |conditions: &[Condition], effort: u64| {
        let (rules, interrupt) = (settings.rules, context.interrupt);
        Search { conditions, size, rules, effort, interrupt, progress: &|_| () }
            .run(&mut dice, &mut is_new)
    };
    let is_open: bool =
        !conditions.iter().any(|condition| matches!(condition, Condition::Winner(_)));
    let mut shuffler: Dice = Dice::numbered(seed, 1);
    // Chance decides who gets the odd one.
    let winners = Player::BOTH.into_iter().cycle().skip(shuffler.below(2) as usize);
    let (mut found, mut lacking): (Vec<Found>, Option<Player>) = (Vec::new(), None);
    for winner in winners.take(count as usize) {
        let mut game: Option<Found> = None;
        if is_open && lacking.is_none() {
            let narrower: Vec<Condition> = [conditions, &[Condition::Winner(winner)]].concat();
            if check_possible(&narrower, settings).is_ok() {
                game = search(&narrower, effort / SHARE_OF_EFFORT)?.ok();
            }
            lacking = game.is_none().then_some(winner);
        }
        match game.map_or_else(|| search(conditions, effort), |game| Ok(Ok(game)))? {
            Ok(game) => found.push(game),
            Err(none) if found.is_empty() => return Err(not_found(none, conditions, size)),
            Err(_) => {
                let error: Error = Error::new(msg!("too-few-exercises", found = found.len()));
                return Err(error.help(msg!("impossible-help")).on_arguments());
            }
        }
        meter(1);
    }
    for last in 1..found.len() {
        found.swap(last, shuffler.below(last as u64 + 1) as usize);
    }
    // Where all such games are rare, the one whose search gave up may still have come out ahead.
    let wins =
        |player: Player| found.iter().filter(|game| game.outcome.ending.winner() == player).count();
    let behind = Player::BOTH.into_iter().find(|&player| wins(player) < found.len() / 2);
    Ok(Exercises { lacking: behind.filter(|_| is_open), found })
}
