//! `play`, and what it shares with the other commands that move a game on.

use std::collections::VecDeque;

use serde_json::{Value as Json, json};

use super::show::excerpt;
use crate::error::{Error, Result};
use crate::game::{Both, Event, Game, Outcome, Player, Round, RoundFollower, Rules, Tally};
use crate::locale::{Message, Value, msg};
use crate::output::{Reply, Writer, narration};
use crate::runtime::{Command, Context, Games, Group, State};
use crate::support::{Interrupt, Named};
use crate::syntax::Arguments;
use crate::tree::Tree;

/// A long game's list has this many rounds from its start, and this many from its end.
const FIRST_ROUNDS: u64 = 25;
const LAST_ROUNDS: usize = 5;
/// Fewer equal rounds than this are shown one by one.
const WORTH_SKIPPING: u64 = 20;

pub struct Play {
    trace: bool,
}

impl Command for Play {
    const NAME: &str = "play";
    const GROUP: Group = Group::Game;

    fn parse(arguments: &mut Arguments) -> Result<Play> {
        Ok(Play { trace: arguments.keyword("trace") })
    }

    fn run(self, context: &mut Context) -> Result {
        let title: Message = if context.state.games.under_way.is_some() {
            msg!("before-the-rest")
        } else {
            msg!("before-the-game")
        };
        let mut game: Game = resume_or_start(context.state)?;
        list_trees(context, title)?;
        let writer: &mut dyn Writer = context.host.writer();
        context.state.edit_trees(|trees| match self.trace {
            true => trace(&mut game, trees, writer, context.interrupt),
            false => list_rounds(&mut game, trees, &mut |line| writer.say(line), context.interrupt),
        })?;
        list_trees(context, msg!("after-the-game"))?;
        conclude(context, game)
    }
}

pub fn new_game(rules: Rules, trees: &Both<Tree>) -> Result<Game> {
    Game::new(rules, trees).map_err(|player| {
        Error::new(msg!("tree-is-empty", player = player))
            .help(msg!("tree-is-empty-help", who = player.name()))
    })
}

pub fn resume_or_start(state: &mut State) -> Result<Game> {
    state.starts_game = state.games.under_way.is_none();
    state.games.under_way.map_or_else(|| new_game(state.settings.rules, &state.trees), Ok)
}

/// Keeps the game as it now stands, and says where that is.
pub fn conclude(context: &mut Context, game: Game) -> Result {
    let Some(outcome) = game.outcome() else {
        context.state.replace_games(Games {
            under_way: Some(game),
            just_finished: false,
            ..context.state.games
        });
        let (Both { tom, jerry }, round, turn) =
            (game.positions(), game.round(), game.whose_turn());
        context.say(msg!("paused", round = round, player = turn))?;
        context.fields(json!({"finished": false}))?;
        context.fields(tally_fields(game.tally()))?;
        return context.fields(
            json!({"round": round, "turn": turn.name(), "tom_on": tom, "jerry_on": jerry}),
        );
    };
    context.state.replace_games(Games {
        under_way: None,
        finished: Some(game),
        just_finished: true,
    });
    context.say(narration::outcome(outcome))?;
    context.writer().fields(|| outcome_fields(outcome))?;
    context.writer().fields(|| json!({"finished": true}))
}

fn tally_fields(Tally { rounds, moves, pairs, transfers }: Tally) -> Json {
    json!({"rounds": rounds, "moves": moves, "pairs": pairs, "transfers": transfers})
}

pub fn outcome_fields(Outcome { ending, tally }: Outcome) -> Json {
    let mut fields: Json = json!({"winner": ending.winner().name(), "ending": ending.name()});
    tally_fields(tally)
        .as_object()
        .into_iter()
        .flatten()
        .for_each(|(name, count)| fields[name] = count.clone());
    fields
}

/// Counts the rounds ahead that only repeat the latest, within `moves`. Returns the first and the last.
pub fn skip_repeats(game: &mut Game, moves: u64) -> Option<(u64, u64)> {
    let (first, rounds): (u64, u64) = (game.round(), game.repeats_ahead(moves));
    (rounds >= WORTH_SKIPPING).then(|| {
        game.skip_rounds(rounds);
        (first, game.tally().rounds)
    })
}

fn list_trees(context: &mut Context, title: Message) -> Result {
    context.say(title)?;
    for (player, gap) in [(Player::Tom, "    "), (Player::Jerry, "  ")] {
        let keys: Value = excerpt(&context.state.trees[player]);
        context.say(narration::indented(Value::Joined(vec![player.into(), keys], gap)))?;
    }
    Ok(())
}

fn trace(
    game: &mut Game,
    trees: &mut Both<Tree>,
    writer: &mut dyn Writer,
    interrupt: &Interrupt,
) -> Result {
    while game.outcome().is_none() {
        interrupt.check()?;
        writer.write(Reply::Event(game.step(trees)))?;
        if let Some((first, last)) = skip_repeats(game, u64::MAX) {
            writer.write(Reply::Repeats { first, last })?;
        }
    }
    Ok(())
}

/// Plays to the end with a line for each round, but without the middle of a long list.
fn list_rounds(
    game: &mut Game,
    trees: &mut Both<Tree>,
    say: &mut dyn FnMut(Message) -> Result,
    interrupt: &Interrupt,
) -> Result {
    let mut follower: RoundFollower = RoundFollower::new(game, trees);
    let (mut shown, mut left_out, mut latest): (u64, u64, VecDeque<Round>) =
        (0, 0, VecDeque::new());
    while game.outcome().is_none() {
        let event: Event = game.step(trees);
        match follower.follow(event) {
            // A round is at most as long as the trees are high, so Ctrl-C can wait for its end.
            None if !matches!(event, Event::Ended(_)) => continue,
            None => {}
            Some(round) if shown < FIRST_ROUNDS => {
                shown += 1;
                say(narration::round(&round))?;
            }
            Some(round) => {
                left_out += u64::from(latest.len() == LAST_ROUNDS && latest.pop_front().is_some());
                latest.push_back(round);
            }
        }
        interrupt.check()?;
        let repeats: Option<(u64, u64)> = skip_repeats(game, u64::MAX);
        if repeats.is_some() || game.outcome().is_some() {
            let gap = (left_out > 0)
                .then(|| msg!("rounds-left-out", count = std::mem::take(&mut left_out)));
            let repeated = repeats.map(|(first, last)| narration::repeats(first, last));
            gap.into_iter()
                .chain(latest.drain(..).map(|round| narration::round(&round)))
                .chain(repeated)
                .try_for_each(&mut *say)?;
        }
    }
    Ok(())
}
