//! A game in words: its moves, its rounds and its result.

use std::cmp::Ordering;

use super::Style;
use crate::game::{Ending, Event, Game, Outcome, Player, Reason, Transfer};
use crate::lang::Named;
use crate::report::{Close, Round, Trail};
use crate::tree::{Key, Order, Side, Tree};
use crate::wording::{Counted, Grouped, spaced};

/// A trace line, for the events that need one.
pub fn event(event: Event, style: Style) -> Option<String> {
    Some(match event {
        Event::RoundStarted { round, roots } => {
            format!("Round {round}: Tom starts on {}, Jerry on {}", roots.tom, roots.jerry)
        }
        Event::Moved { player, from, to, side, reason } => {
            format!("  {player} {from} {} {to}: {}", style.arrow(), why(from, side, reason))
        }
        Event::Waited { player, on } => format!("  {player} stays on {on}: a leaf"),
        _ => format!("  {}", close(Close::by(event)?)),
    })
}

fn why(from: Key, side: Side, reason: Reason) -> String {
    let Reason::Fork { other } = reason else { return "only child".into() };
    let relation = match from.cmp(&other) {
        Ordering::Less => '<',
        Ordering::Equal => '=',
        Ordering::Greater => '>',
    };
    format!("{}, as {from} {relation} {other}", side.name())
}

pub fn close(close: Close) -> String {
    match close {
        Close::Caught(key) => format!("Tom catches Jerry on {key}"),
        Close::Transferred(key, Transfer::Added) => format!("Jerry's leaf {key} goes to Tom"),
        Close::Transferred(key, Transfer::Dropped) => {
            format!("Jerry loses {key}, which Tom has already")
        }
        Close::Transferred(key, Transfer::Kept) => {
            format!("Jerry keeps {key}, which Tom has already")
        }
        Close::CutShort(Ending::TransferLimit) => "No transfers are left".into(),
        Close::CutShort(_) => "No moves are left".into(),
    }
}

pub fn round(round: &Round, style: Style) -> String {
    let [tom, jerry] = Player::BOTH.map(|player| trail(&round.trails[player], style));
    format!("Round {}: Jerry {jerry}, Tom {tom}. {}.", round.number, close(round.close))
}

pub fn trail(trail: &Trail, style: Style) -> String {
    const FIRST_OF_MANY: usize = 3;
    let mut stops: Vec<String> = trail.start.first.iter().map(Key::to_string).collect();
    if trail.start.count > stops.len() as u64 {
        stops.truncate(FIRST_OF_MANY);
        let left_out = Grouped(trail.start.count - FIRST_OF_MANY as u64 - 1);
        stops.extend([format!("({left_out} more)"), trail.end.to_string()]);
    }
    stops.join(&format!(" {} ", style.arrow()))
}

pub fn repeats(first: u64, last: u64) -> String {
    format!("Rounds {} to {} are left out: each is the same again.", Grouped(first), Grouped(last))
}

pub fn paused(game: &Game) -> String {
    format!("Round {}, {} to move.", game.round(), game.whose_turn())
}

pub fn outcome(Outcome { ending, tally }: Outcome) -> String {
    format!(
        "{} wins ({}). Rounds played: {}, with {} and {}.",
        ending.winner(),
        ending.name(),
        Grouped(tally.rounds),
        Counted(tally.moves, "move"),
        Counted(tally.transfers, "transfer")
    )
}

/// The keys in order, without the middle of a long tree.
pub fn excerpt(tree: &Tree) -> String {
    const WHOLE: usize = 100;
    const EACH_END: usize = 6;
    if tree.is_empty() {
        return "(empty)".into();
    } else if tree.len() <= WHOLE {
        return spaced(tree.keys(Order::In));
    }
    let [first, last] = Side::BOTH
        .map(|end| Vec::from_iter(tree.sorted_from(end).take(EACH_END).map(|node| tree.key(node))));
    let left_out = Grouped(tree.len() - 2 * EACH_END);
    format!("{} ... ({left_out} keys left out) ... {}", spaced(first), spaced(last.iter().rev()))
}
