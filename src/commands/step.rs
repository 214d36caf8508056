//! `step`, forwards and back.

use super::play::{conclude, new_game, resume_or_start, skip_repeats};
use crate::error::{Error, Result};
use crate::game::{Both, Event, Game, Player, Who};
use crate::locale::{Message, Value, msg};
use crate::output::Reply;
use crate::runtime::{Command, Context, Games, Group, Settings, State};
use crate::support::Interrupt;
use crate::syntax::Arguments;
use crate::tree::Tree;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Step {
    Moves(u64),
    Round,
    Back(u64),
}

impl Command for Step {
    const NAME: &str = "step";
    const GROUP: Group = Group::Game;

    fn parse(arguments: &mut Arguments) -> Result<Step> {
        if arguments.keyword("round") {
            return Ok(Step::Round);
        }
        let kind: fn(u64) -> Step =
            if arguments.keyword("back") { Step::Back } else { Step::Moves };
        Ok(kind(if arguments.is_empty() {
            1
        } else {
            arguments.number(msg!("the-moves"), 1..=u64::MAX)?
        }))
    }

    fn run(self, context: &mut Context) -> Result {
        let arguments: Vec<Value> = match self {
            Step::Moves(1) => forwards(context, Some(1)).map(|()| vec![]),
            Step::Moves(moves) => {
                forwards(context, Some(moves)).map(|()| vec![Value::plain(moves)])
            }
            Step::Round => forwards(context, None).map(|()| vec![Value::Word("round")]),
            Step::Back(moves) => {
                back(context, moves).map(|()| vec![Value::Word("back"), Value::plain(moves)])
            }
        }?;
        let words = std::iter::once(Value::Word(Self::NAME)).chain(arguments);
        context.control.latest_step = Some(Value::joined(words, " "));
        Ok(())
    }
}

/// Plays the next event, unless that would be a move beyond `last_move`.
fn step_within(game: &mut Game, trees: &mut Both<Tree>, last_move: u64) -> Option<Event> {
    let (before, event): (Game, Event) = (*game, game.step(trees));
    if matches!(event, Event::Moved { .. } | Event::Waited { .. }) && game.tally().moves > last_move
    {
        // A move changes no tree, so looking one ahead is harmless.
        *game = before;
        return None;
    }
    Some(event)
}

/// A step takes with it all that its last move settles: a capture, a transfer, the game's end. When it
/// closes a round, it shows the board from just before Jerry loses his key.
fn forwards(context: &mut Context, moves: Option<u64>) -> Result {
    let is_on_leftovers: bool = context.state.games.just_finished;
    let mut game: Game = resume_or_start(context.state)?;
    if is_on_leftovers {
        context.say(msg!("new-game-on-leftovers"))?;
    }
    let last_move: u64 = moves.map_or(u64::MAX, |moves| game.tally().moves.saturating_add(moves));
    let mut is_shown: bool = false;
    while game.outcome().is_none() && !(is_shown && game.is_between_rounds()) {
        context.interrupt.check()?;
        let Some(event) =
            context.state.edit_trees(|trees| step_within(&mut game, trees, last_move))
        else {
            break;
        };
        context.writer().write(Reply::Event(event))?;
        let moves_left: u64 = last_move.saturating_sub(game.tally().moves);
        let is_last_board: bool = match event {
            Event::Caught { .. } => true,
            Event::OnLeaves => moves.is_none() || moves_left == 0 || ends_next(game, context.state),
            _ => false,
        };
        if is_last_board {
            context.show_board(Who::All, Some(game.positions()))?;
            is_shown = true;
        } else if !is_shown
            && let Some((first, last)) = skip_repeats(&mut game, moves_left.saturating_sub(1))
        {
            context.writer().write(Reply::Repeats { first, last })?;
        }
    }
    if !is_shown {
        context.show_board(Who::All, Some(game.positions()))?;
    }
    conclude(context, game)
}

fn ends_next(mut game: Game, state: &mut State) -> bool {
    state.trial(|trees| game.step(trees));
    game.outcome().is_some()
}

/// The game is played again from its start, as far as the earlier move.
fn back(context: &mut Context, moves: u64) -> Result {
    let refusal = |why: Message| Error::new(why).help(msg!("step-back-help"));
    let now: Game =
        context.state.games.current().ok_or_else(|| refusal(msg!("no-game-to-go-back")))?;
    if now.tally().moves == 0 && now.outcome().is_none() {
        return Err(refusal(msg!("game-at-start")));
    }
    let mut target: u64 = now.tally().moves.saturating_sub(moves);
    let (game, trees, finished) = context.history.before_game(context.state, |state| {
        loop {
            let (game, trees) =
                state.trial(|trees| replay(now, target, trees, context.interrupt))?;
            // Where a transfer counts as a move, a step can come out further on than it was meant to.
            if target == 0 || (game.outcome().is_none() && game.tally().moves < now.tally().moves) {
                return Ok::<_, Error>((game, trees, state.games.finished));
            }
            target -= 1;
        }
    })?;
    if let Some(Both { tom, jerry }) = trees {
        context.state.replace_tree(Player::Tom, tom);
        context.state.replace_tree(Player::Jerry, jerry);
    }
    // The rules may have been changed since the game ended.
    context.state.replace_settings(Settings { rules: now.rules(), ..context.state.settings });
    context.state.replace_games(Games { finished, ..Games::default() });
    context.say(match game.tally().moves {
        0 => msg!("back-at-start"),
        moves => msg!("back-at-move", moves = moves),
    })?;
    context.show_board(Who::All, Some(game.positions()))?;
    context.fields(serde_json::json!({"trace": []}))?;
    conclude(context, game)
}

/// The game after `moves` moves, and its trees unless they are those of `now`.
fn replay(
    now: Game,
    moves: u64,
    trees: &mut Both<Tree>,
    interrupt: &Interrupt,
) -> Result<(Game, Option<Both<Tree>>)> {
    let mut game: Game = new_game(now.rules(), trees)?;
    while moves > 0 && game.outcome().is_none() && step_within(&mut game, trees, moves).is_some() {
        interrupt.check()?;
        let moves_left: u64 = moves.saturating_sub(game.tally().moves);
        if moves_left == 0 && game.is_between_rounds() {
            break;
        }
        skip_repeats(&mut game, moves_left.saturating_sub(1));
    }
    let are_the_same: bool =
        now.outcome().is_none() && game.tally().transfers == now.tally().transfers;
    Ok((
        game,
        (!are_the_same)
            .then(|| Both::try_from_fn(|player| trees[player].try_clone()))
            .transpose()?,
    ))
}
