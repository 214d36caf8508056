//! Recording the game that an export shows. It is played again for that, so playing stores nothing.

use super::play::new_game;
use crate::error::{Error, Result};
use crate::game::{Both, Game, Outcome, RoundEnd, Rules};
use crate::locale::msg;
use crate::output::svg::Panel;
use crate::replay::{Extent, Moment, RecordError, Replay, Scene, record};
use crate::runtime::Context;
use crate::support::Interrupt;
use crate::tree::Tree;

/// A game of more rounds than `MOST_PANELS` shows only its first and last ones.
const MOST_PANELS: u64 = 12;
const FIRST_PANELS: u64 = 8;
const LAST_PANELS: u64 = 3;

/// The rules of the current game, or else of the one that the trees would give.
pub fn rules(context: &Context) -> Rules {
    context.state.games.current().map_or(context.state.settings.rules, |game| game.rules())
}

/// Lets `work` play that game from its start, and then puts everything back.
fn from_start<T>(
    context: &mut Context,
    work: impl FnOnce(Game, &mut Both<Tree>, &Interrupt) -> Result<T>,
) -> Result<T> {
    let (rules, interrupt): (Rules, &Interrupt) = (rules(context), context.interrupt);
    let play = |trees: &mut Both<Tree>| work(new_game(rules, trees)?, trees, interrupt);
    match context.state.games.current() {
        Some(_) => context.history.before_game(context.state, |state| state.trial(play)),
        None => context.state.trial(play),
    }
}

fn play_to_round(
    round: u64,
    game: &mut Game,
    trees: &mut Both<Tree>,
    interrupt: &Interrupt,
) -> Result {
    while game.round() < round {
        interrupt.check()?;
        game.step(trees);
        if game.outcome().is_some() {
            return Err(Error::new(msg!(
                "no-such-round",
                round = round,
                rounds = game.round().max(1)
            ))
            .on_arguments());
        }
        game.skip_rounds(game.repeats_ahead(u64::MAX).min(round - game.round()));
    }
    Ok(())
}

/// Every move of the game, or of one round.
pub fn replay(context: &mut Context, round: Option<u64>, most_moves: usize) -> Result<Replay> {
    from_start(context, |mut game, trees, interrupt| {
        play_to_round(round.unwrap_or(1), &mut game, trees, interrupt)?;
        let extent: Extent = if round.is_some() {
            Extent::Round { most_moves }
        } else {
            Extent::Game { most_moves }
        };
        record(&mut game, trees, extent, interrupt).map_err(|error| match (error, round) {
            (RecordError::Halted(halt), _) => halt.into(),
            (RecordError::TooLong, None) => Error::new(msg!("game-too-long", limit = most_moves))
                .help(msg!("game-too-long-help")),
            (RecordError::TooLong, Some(_)) => {
                Error::new(msg!("round-too-long", limit = most_moves))
                    .help(msg!("round-too-long-help"))
            }
        })
    })
}

/// A panel for one round, or for each round so far, and the outcome if the last of them ends the game.
pub fn panels(context: &mut Context, only: Option<u64>) -> Result<(Vec<Panel>, Option<Outcome>)> {
    let until: Option<Game> = context.state.games.under_way.filter(|_| only.is_none());
    let last: u64 = context.state.games.current().map_or(1, |game| game.tally().rounds.max(1));
    let rounds: Vec<u64> = match only {
        Some(round) => vec![round],
        None if last > MOST_PANELS => {
            (1..=FIRST_PANELS).chain(last + 1 - LAST_PANELS..=last).collect()
        }
        None => (1..=last).collect(),
    };
    from_start(context, |mut game, trees, interrupt| {
        let mut panels: Vec<Panel> = Vec::new();
        for number in rounds {
            panels.extend(
                (only.is_none() && number > game.round())
                    .then(|| Panel::LeftOut { first: game.round(), last: number - 1 }),
            );
            play_to_round(number, &mut game, trees, interrupt)?;
            // A game that has been stepped back to its start stands just before its first event.
            let until: Option<Game> = until.map(|mut until| {
                if until == game {
                    until.step(trees);
                }
                until
            });
            let replay: Replay =
                match record(&mut game, trees, Extent::Summary { until }, interrupt) {
                    Err(RecordError::Halted(halt)) => return Err(halt.into()),
                    Err(RecordError::TooLong) => continue,
                    Ok(replay) => replay,
                };
            let index: usize =
                replay.frames.iter().rposition(|frame| frame.positions.is_some()).unwrap_or(0);
            let end = if let Moment::Event(event) = replay.frames[index].moment {
                RoundEnd::by(event)
            } else {
                None
            };
            panels.push(Panel::Round { number, end, scene: Scene::of(&replay, index) });
        }
        Ok((panels, game.outcome()))
    })
}
