//! The JSON fields of each report. Programs rely on them, so they are only ever added to.

use serde_json::{Map, Value, json};

use super::help;
use crate::game::{Both, Ending, Event, Outcome, Player, Reason, Tally, Transfer};
use crate::lab::complexity::{Row, SIZES};
use crate::lang::{Assignment, Named};
use crate::report::{Action, Report, Run};
use crate::tree::Measures;

/// An object, unless the report is for people alone or is streamed by the sink.
pub fn of(report: Report) -> Option<Value> {
    Some(match report {
        Report::Dealt { who, trees, seed, .. } => {
            let sizes =
                who.players().map(|player| (player.name(), json!({"size": trees[player].len()})));
            joined([object(sizes), json!({"seed": seed.to_string()})])
        }
        Report::Edited { player, tree, edit } => {
            let mut fields = json!({"size": tree.len(), "ignored": edit.skipped.count, "outside_range": edit.outside.count});
            match edit.action {
                Action::Fill => {}
                Action::Insert => fields["inserted"] = edit.changed().into(),
                Action::Delete => fields["deleted"] = edit.changed().into(),
            }
            object([(player.name(), fields)])
        }
        Report::Cleared { abandoned_game, .. } => json!({"abandoned_game": abandoned_game}),
        Report::Stats(measures) => object(
            Player::all().filter_map(|player| Some((player.name(), stats(measures[player]?)))),
        ),
        Report::Paused(game) => {
            let Both { tom, jerry } = game.positions();
            let place = json!({"round": game.round(), "turn": game.whose_turn().name(), "tom_on": tom, "jerry_on": jerry});
            joined([json!({"finished": false}), tally(game.tally()), place])
        }
        Report::Outcome(result) => joined([outcome(result), json!({"finished": true})]),
        Report::Undone(label) | Report::Redone(label) => json!({"change": label}),
        Report::Rewound(labels) => json!({"changes": labels}),
        Report::Assigned(value) => json!({"settings": settings([value])}),
        Report::Settings(all) => json!({"settings": settings(all.iter().copied())}),
        Report::Simulated { run, seed } => joined([odds(run), json!({"seed": seed.to_string()})]),
        Report::Swept { runs, seed } => {
            let rows = runs
                .iter()
                .map(|(value, run)| joined([json!({"value": setting_value(*value)}), odds(run)]));
            let over = runs.first().map(|row| row.0.setting().name());
            json!({"over": over, "rows": Value::from_iter(rows), "seed": seed.to_string()})
        }
        Report::Complexity(rows) => {
            json!({"sizes": SIZES, "rows": Value::from_iter(rows.iter().map(costs))})
        }
        Report::Found { outcome: result, tries, seed, .. } => {
            joined([outcome(result), json!({"tries": tries, "seed": seed.to_string()})])
        }
        Report::Held { .. } => json!({"ok": true}),
        Report::Saved { file, from_game_start } => {
            json!({"file": file, "from_game_start": from_game_start})
        }
        Report::Loaded { file } | Report::Exported { file, .. } => json!({"file": file}),
        Report::Help(topic) => json!({"text": help::page(topic)}),
        Report::Keys { .. }
        | Report::Searched { .. }
        | Report::Drawing { .. }
        | Report::Event(_)
        | Report::Echo(_)
        | Report::AskingForKeys { .. }
        | Report::Trees { .. }
        | Report::Round(_)
        | Report::RoundsLeftOut(_)
        | Report::Repeats { .. }
        | Report::Board { .. }
        | Report::Say(_) => return None,
    })
}

pub fn event(event: Event) -> Option<Value> {
    Some(match event {
        Event::RoundStarted { round, roots } => {
            json!({"event": "round", "round": round, "tom_on": roots.tom, "jerry_on": roots.jerry})
        }
        Event::Moved { player, from, to, side, reason } => json!({
            "event": "move", "player": player.name(), "from": from, "to": to, "side": side.name(),
            "reason": if reason == Reason::OnlyChild { "only-child" } else { "fork" },
        }),
        Event::Waited { player, on } => json!({"event": "wait", "player": player.name(), "on": on}),
        Event::Caught { key } => json!({"event": "capture", "key": key}),
        Event::Transferred { key, transfer } => {
            json!({"event": "transfer", "key": key, "duplicate": transfer != Transfer::Added})
        }
        Event::OnLeaves | Event::Ended(_) => return None,
    })
}

fn object(fields: impl IntoIterator<Item = (&'static str, Value)>) -> Value {
    Value::from_iter(fields)
}

fn joined<const N: usize>(objects: [Value; N]) -> Value {
    let fields =
        |object: Value| if let Value::Object(fields) = object { fields } else { Map::new() };
    Value::from_iter(objects.into_iter().flat_map(fields))
}

fn tally(Tally { rounds, moves, pairs, transfers }: Tally) -> Value {
    json!({"rounds": rounds, "moves": moves, "pairs": pairs, "transfers": transfers})
}

fn outcome(outcome: Outcome) -> Value {
    let result = json!({"winner": outcome.ending.winner().name(), "ending": outcome.ending.name()});
    joined([result, tally(outcome.tally)])
}

fn stats(tree: Measures) -> Value {
    json!({
        "size": tree.size, "height": tree.height, "leaves": tree.leaves, "path_length": tree.path_length,
        "least": tree.least, "greatest": tree.greatest, "mean_depth": tree.mean_depth(),
        "least_height": tree.least_height(), "random_mean_depth": tree.random_mean_depth(),
    })
}

/// A seed is a string, because many readers of JSON round large numbers.
fn setting_value(assignment: Assignment) -> Value {
    match (assignment, assignment.value()) {
        (Assignment::Seed(seed), _) => seed.to_string().into(),
        (_, Ok(number)) => number.into(),
        (_, Err(word)) => word.into(),
    }
}

fn settings(all: impl IntoIterator<Item = Assignment>) -> Value {
    object(all.into_iter().map(|value| (value.setting().name(), setting_value(value))))
}

fn odds(Run { odds, rules, .. }: &Run) -> Value {
    let endings = object(Ending::all().map(|ending| (ending.name(), odds.ended_by(ending).into())));
    let captures = odds.captures(rules.max_rounds).map(|(rounds, games)| {
        json!({"first_round": rounds.start(), "last_round": rounds.end(), "games": games})
    });
    json!({
        "games": odds.games(), "tom_wins": odds.tom_wins(), "mean_rounds": odds.mean_rounds(),
        "mean_moves": odds.mean_moves(), "win_rate": odds.win_rate(), "interval": odds.interval(),
        "endings": endings, "captures": Value::from_iter(captures),
    })
}

fn costs(row: &Row) -> Value {
    json!({
        "operation": row.operation.name(), "tree": row.build.name(), "counts": row.counts,
        "bound": row.bound(1).0, "bounds": SIZES.map(|size| row.bound(size).1),
    })
}
