//! Conditions that no game can meet under the settings, so that a search need not try.

use std::ops::RangeInclusive;

use super::conditions::in_words;
use crate::error::{Error, Result};
use crate::game::{Count, Duplicate, Ending, Player, Roots, Rules};
use crate::lab::find::Condition;
use crate::locale::{Message, Value, msg};
use crate::runtime::{SETTINGS, Settings};

pub fn check_possible(conditions: &[Condition], settings: Settings) -> Result {
    for (index, condition) in conditions.iter().enumerate() {
        let clash = conditions[..index].iter().find(|other| {
            exclude_each_other(condition, other) || exclude_each_other(other, condition)
        });
        let why: Option<Message> = clash.map(|other| msg!("contradicts", other = in_words(other)));
        if let Some(why) = why.or_else(|| why_not(condition, settings)) {
            let error: Error =
                Error::new(msg!("impossible", condition = in_words(condition), why = why));
            return Err(error.help(msg!("impossible-help")).on_arguments());
        }
    }
    Ok(())
}

fn are_apart(one: &RangeInclusive<u64>, other: &RangeInclusive<u64>) -> bool {
    one.end() < other.start() || other.end() < one.start()
}

fn exclude_each_other(one: &Condition, other: &Condition) -> bool {
    use Condition::*;
    match (one, other) {
        (Winner(one), Winner(other)) => one != other,
        (Ending(one), Ending(other)) => one != other,
        (Winner(winner), Ending(ending)) => *winner != ending.winner(),
        (Fork, Winner(winner)) => *winner != Player::Tom,
        (Fork, Ending(ending)) => ending.winner() != Player::Tom,
        (Count(one, these), Count(other, those)) if one == other => are_apart(these, those),
        (Height(these), Height(those)) => are_apart(these, those),
        // Every round but the last ends in a transfer.
        (Count(self::Count::Rounds, rounds), Count(self::Count::Transfers, transfers)) => {
            are_apart(&(rounds.start().saturating_sub(1)..=*rounds.end()), transfers)
        }
        (Count(self::Count::Transfers, transfers), Duplicate) => *transfers.end() == 0,
        _ => false,
    }
}

/// The most that a count can reach, and the setting that holds it there.
fn most(count: Count, Settings { tot, rules, .. }: Settings) -> (u64, &'static str) {
    let keys_to_lose: Option<u64> = (rules.duplicate == Duplicate::Drop).then_some(tot);
    let limits = |more: [(Option<u64>, &'static str); 2]| {
        more.into_iter().filter_map(|(limit, name)| Some((limit?, name)))
    };
    let least = |first: (u64, &'static str), more| {
        limits(more).fold(first, |least, limit| if limit.0 < least.0 { limit } else { least })
    };
    let after_transfers: Option<u64> =
        rules.max_transfers.map(|transfers| transfers.saturating_add(1));
    let rounds: (u64, &str) =
        least((rules.max_rounds, "NUM"), [(keys_to_lose, "TOT"), (after_transfers, "TRANSFERS")]);
    // Tom's tree gains at most all of Jerry's keys, and a pair takes one of the two a level down.
    let pairs: (u64, &str) = (rounds.0.saturating_mul(tot + tot.min(rounds.0)), "TOT");
    match count {
        Count::Rounds => rounds,
        Count::Transfers => least(rounds, [(rules.max_transfers, "TRANSFERS"), (None, "")]),
        Count::Pairs => least(pairs, [(rules.max_pairs, "PAIRS"), (None, "")]),
        Count::Moves => {
            let in_pairs: Option<u64> = rules.max_pairs.map(|pairs| pairs.saturating_mul(2));
            least(
                (pairs.0.saturating_mul(2), "TOT"),
                [(rules.max_moves, "MOVES"), (in_pairs, "PAIRS")],
            )
        }
    }
}

fn why_not(condition: &Condition, settings: Settings) -> Option<Message> {
    let Settings { tot, rules: rules @ Rules { max_rounds: num, .. }, .. } = settings;
    let with = |names: &[&str]| {
        Value::all(
            SETTINGS
                .iter()
                .filter(|setting| names.contains(&setting.name))
                .map(|setting| setting.in_force(settings)),
        )
    };
    let never = |is_ruled_out: bool, names: &[&str]| {
        is_ruled_out.then(|| msg!("never-with", settings = with(names)))
    };
    match condition {
        Condition::Count(Count::Rounds, rounds)
            if *rounds.end() == 0 && rules.roots != Roots::Nothing =>
        {
            Some(msg!("at-least-one-round"))
        }
        Condition::Count(count, wanted) => {
            let (most, name): (u64, &str) = most(*count, settings);
            (*wanted.start() > most)
                .then(|| msg!("at-most-with", settings = with(&[name]), most = most))
        }
        Condition::Height(wanted) => {
            let (least, most): (u64, u64) = (tot.ilog2().into(), tot - 1);
            are_apart(wanted, &(least..=most)).then(|| {
                msg!("heights-with", settings = with(&["TOT"]), least = least, most = most)
            })
        }
        Condition::Fork => never(tot < 3, &["TOT"]),
        Condition::Duplicate => never(rules.max_transfers == Some(0), &["TRANSFERS"]),
        Condition::Ending(Ending::MoveLimit) => {
            never(rules.max_moves.or(rules.max_pairs).is_none(), &["MOVES", "PAIRS"])
        }
        Condition::Ending(Ending::TransferLimit) => {
            never(rules.max_transfers.is_none_or(|most| most >= num), &["NUM", "TRANSFERS"])
        }
        Condition::Ending(Ending::JerryEmpty) => {
            let (transfers, name): (u64, &str) = most(Count::Transfers, settings);
            never(transfers < tot, &["TOT", name])
        }
        Condition::Ending(Ending::RoundLimit) => {
            never(rules.duplicate == Duplicate::Drop && num >= tot, &["TOT", "NUM"])
        }
        Condition::Ending(Ending::Caught) | Condition::Winner(_) => None,
    }
}
