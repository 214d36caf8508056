//! A game in words: its moves, its rounds and its result.

use std::cmp::Ordering;

use crate::game::{Ending, Event, Outcome, Player, Reason, Round, RoundEnd, Trail, Transfer};
use crate::locale::{Message, Value, msg};
use crate::replay::{Frame, Moment};
use crate::support::Named;
use crate::tree::{Key, Side};

/// A trace line, for the events that need one.
pub fn event(event: Event) -> Option<Value> {
    let line: Message = match event {
        Event::RoundStarted { round, roots } => {
            return Some(
                msg!("round-starts", round = round, tom = roots.tom, jerry = roots.jerry).into(),
            );
        }
        Event::Moved { player, from, to, reason: Reason::OnlyChild, .. } => {
            msg!("moves-to-only-child", player = player, from = from, to = to)
        }
        Event::Moved { player, from, to, side, reason: Reason::Fork { other } } => {
            let (side, relation) = (Value::Word(side.name()), relation(from, other));
            msg!(
                "moves-at-fork",
                player = player,
                from = from,
                to = to,
                side = side,
                relation = relation
            )
        }
        Event::Waited { player, on } => msg!("waits", player = player, key = on),
        _ => round_end(RoundEnd::by(event)?),
    };
    Some(indented(line))
}

pub fn indented(line: impl Into<Value>) -> Value {
    Value::Joined(vec!["".into(), line.into()], "  ")
}

fn relation(own: Key, other: Key) -> Value {
    let sign: &str = match own.cmp(&other) {
        Ordering::Less => " < ",
        Ordering::Equal => " = ",
        Ordering::Greater => " > ",
    };
    Value::joined([own, other], sign)
}

pub fn round_end(end: RoundEnd) -> Message {
    match end {
        RoundEnd::Caught(key) => msg!("catches", key = key),
        RoundEnd::Transferred(key, Transfer::Added) => msg!("leaf-goes-to-tom", key = key),
        RoundEnd::Transferred(key, Transfer::Dropped) => msg!("leaf-dropped", key = key),
        RoundEnd::Transferred(key, Transfer::Kept) => msg!("leaf-kept", key = key),
        RoundEnd::CutShort(Ending::TransferLimit) => msg!("no-transfers-left"),
        RoundEnd::CutShort(_) => msg!("no-moves-left"),
    }
}

pub fn round(round: &Round) -> Message {
    let [tom, jerry] = Player::BOTH.map(|player| trail(&round.trails[player]));
    msg!("round-line", round = round.number, jerry = jerry, tom = tom, end = round_end(round.end))
}

pub fn trail(trail: &Trail) -> Value {
    const FIRST_OF_MANY: usize = 3;
    let mut stops: Vec<Value> = trail.start.first.iter().map(|&key| key.into()).collect();
    if trail.start.count > stops.len() as u64 {
        stops.truncate(FIRST_OF_MANY);
        let left_out: u64 = trail.start.count - FIRST_OF_MANY as u64 - 1;
        stops.extend([msg!("stops-left-out", count = left_out).into(), trail.end.into()]);
    }
    Value::Joined(stops, " → ")
}

pub fn repeats(first: u64, last: u64) -> Message {
    msg!("rounds-repeat", first = first, last = last)
}

pub fn ending_in_brief(ending: Ending) -> Message {
    msg!("ending-in-brief", ending = Value::Word(ending.name()))
}

/// With the ending in a word or two.
pub fn outcome(Outcome { ending, tally }: Outcome) -> Message {
    let counts =
        msg!("tally", rounds = tally.rounds, moves = tally.moves, transfers = tally.transfers);
    msg!("outcome", winner = ending.winner(), ending = ending_in_brief(ending), tally = counts)
}

/// With the ending as a sentence.
pub fn outcome_in_words(Outcome { ending, tally }: Outcome) -> Value {
    let counts =
        msg!("tally", rounds = tally.rounds, moves = tally.moves, transfers = tally.transfers);
    Value::joined([msg!("ending-in-words", ending = Value::Word(ending.name())), counts], " ")
}

/// The rule that decides a move, with the keys that it is applied to.
pub fn rule(player: Player, from: Key, side: Side, reason: Reason) -> Message {
    let Reason::Fork { other } = reason else {
        return msg!("rule-only-child", player = player, key = from);
    };
    let (side, relation) = (Value::Word(side.name()), relation(from, other));
    match player {
        Player::Jerry => msg!("rule-flees", side = side, relation = relation),
        Player::Tom if from == other => msg!("rule-tie", side = side, relation = relation),
        Player::Tom => msg!("rule-chases", side = side, relation = relation),
    }
}

/// What a frame is about, and then what happens in it and why.
pub fn caption(frame: &Frame) -> (Message, Value) {
    let in_round: Message = msg!("frame-round", round = frame.round);
    match frame.moment {
        Moment::Still => (msg!("both-trees"), "".into()),
        Moment::UnderWay => (in_round, msg!("under-way").into()),
        Moment::Repeats { first, last } => (in_round, repeats(first, last).into()),
        Moment::AfterRound => {
            (msg!("frame-after-round", round = frame.round), msg!("trees-after-round").into())
        }
        Moment::AfterGame(outcome) => {
            let heir = frame.heir.map(|(key, heir)| match heir > key {
                true => msg!("caption-successor", key = key, heir = heir).into(),
                false => msg!("caption-predecessor", key = key, heir = heir).into(),
            });
            (
                msg!("frame-after-game"),
                Value::joined(heir.into_iter().chain([outcome_in_words(outcome)]), " "),
            )
        }
        Moment::Event(event) => (in_round, explained(event)),
    }
}

fn explained(event: Event) -> Value {
    match event {
        Event::RoundStarted { roots, .. } => {
            msg!("caption-start", tom = roots.tom, jerry = roots.jerry).into()
        }
        Event::Moved { player, from, to, side, reason } => {
            let moved: Message = msg!("caption-move", player = player, from = from, to = to);
            Value::joined([moved, rule(player, from, side, reason)], " ")
        }
        Event::Waited { player, on } => msg!("caption-wait", player = player, key = on).into(),
        Event::Caught { key } => msg!("caption-capture", key = key).into(),
        Event::Transferred { key, transfer } => {
            msg!("caption-transfer", what = round_end(RoundEnd::Transferred(key, transfer))).into()
        }
        _ => RoundEnd::by(event)
            .map_or("".into(), |end| msg!("sentence", text = round_end(end)).into()),
    }
}
