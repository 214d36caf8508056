//! What the page shows and keeps of the state: the board, and a script that brings it all back.

use std::fmt::Write;

use serde_json::{Value as Json, json};

use crate::commands::recording::replay;
use crate::error::Result;
use crate::game::{Game, Player, Tally};
use crate::output::page;
use crate::replay::{Frame, Moment, Replay, still};
use crate::runtime::{Context, Prompt, Settings, State};
use crate::support::{Named, spaced};
use crate::tree::Order;

/// The most moves that the board holds at once.
const MOST_MOVES: usize = 2_000;
/// A browser keeps only a few megabytes for a page.
const MOST_KEPT_KEYS: usize = 100_000;

pub fn view(context: &mut Context) -> Result<Json> {
    let ((replay, frame), language) = (present(context)?, context.language());
    let State { trees, games, .. } = &*context.state;
    Ok(json!({
        "game": page::game(&replay, language),
        "frame": frame,
        "language": language.code(),
        "prompt": language.text(Prompt::for_command(games.under_way.as_ref()).text()),
        "canPlay": !trees.tom.is_empty() && !trees.jerry.is_empty(),
        "isInGame": games.current().is_some(),
        "isOver": games.just_finished,
        "script": script(context),
    }))
}

/// The game to practise on: the current one, or else the one that the trees would give.
pub fn practice(context: &mut Context) -> Result<Json> {
    Ok(page::game(&replay(context, None, MOST_MOVES)?, context.language()))
}

/// What a live board shows, and its present frame: the current game, or just its round if the game is
/// too long, or else the trees alone.
fn present(context: &mut Context) -> Result<(Replay, usize)> {
    let shown = context.state.games.current().and_then(|game| {
        let (now, whole): (Tally, _) = (game.tally(), replay(context, None, MOST_MOVES));
        let replay =
            whole.or_else(|_| replay(context, Some(now.rounds.max(1)), MOST_MOVES)).ok()?;
        let is_past = |Frame { tally, moment, .. }: &Frame| {
            let is_late: bool = matches!(moment, Moment::AfterGame(_)) && game.outcome().is_none();
            tally.moves <= now.moves
                && tally.transfers <= now.transfers
                && tally.rounds <= now.rounds
                && !is_late
        };
        let index: usize = replay.frames.iter().rposition(is_past).unwrap_or(0);
        Some((replay, index))
    });
    shown.map_or_else(|| Ok((still(&context.state.trees, context.interrupt)?, 0)), Ok)
}

/// Commands that bring back the settings, the trees and the game, unless there are too many keys.
fn script(context: &mut Context) -> Option<String> {
    let (settings, game): (Settings, Option<Game>) =
        (context.state.settings, context.state.games.current());
    let fills = |state: &mut State| {
        let is_small: bool = state.trees.tom.len() + state.trees.jerry.len() <= MOST_KEPT_KEYS;
        let filled = Player::BOTH.into_iter().filter(|&player| !state.trees[player].is_empty());
        let keys = |player: Player| spaced(state.trees[player].keys(Order::Pre));
        let lines = filled.map(|player| format!("fill {} {}\n", player.name(), keys(player)));
        is_small.then(|| String::from_iter(lines))
    };
    let sets = |from: Settings, to: Settings| -> String {
        let changed =
            to.assignments().filter(|own| own.choice != own.setting.in_force(from).choice);
        changed.map(|assignment| format!("{assignment}\n")).collect()
    };
    // The rules may have been changed since the game ended.
    let in_game = Settings { rules: game.map_or(settings.rules, |game| game.rules()), ..settings };
    let mut script: String = sets(Settings::default(), in_game);
    script += &match game {
        Some(_) => context.history.before_game(context.state, fills),
        None => fills(context.state),
    }?;
    match game.map(|game| (game.outcome(), game.tally().moves)) {
        Some((Some(_), _)) => script += "play\n",
        Some((None, moves @ 1..)) => writeln!(script, "step {moves}").ok()?,
        _ => {}
    }
    Some(script + &sets(in_game, settings))
}
