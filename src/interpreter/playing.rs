//! `play` and `step`: driving the stepper, and deciding what to show of it.

use std::collections::VecDeque;

use super::state::{Change, Games, State};
use super::{Call, Fallible, Interpreter};
use crate::game::{Both, Event, Game};
use crate::halt::Interrupt;
use crate::lang::Stride;
use crate::problem::Problem;
use crate::report::{Close, Report, Round, Trail, When};
use crate::tree::Tree;

/// `play` lists this many rounds from the start of a long game, and this many from its end.
const FIRST_ROUNDS: u64 = 25;
const LAST_ROUNDS: usize = 5;

/// Fewer equal rounds than this are shown one by one.
const WORTH_SKIPPING: u64 = 20;

impl Interpreter {
    pub(super) fn play(&mut self, trace: bool, call: &mut Call) -> Fallible {
        let when = if self.state.games.under_way.is_some() { When::Resuming } else { When::Before };
        self.advance(call, |game, state, change, interrupt, call| {
            call.report(Report::Trees { when, trees: &state.trees })?;
            let mut rounds = (!trace).then(|| RoundList::new(game, &state.trees));
            let outcome = state.edit_trees(change, |trees| -> Fallible<_> {
                loop {
                    interrupt.check()?;
                    let event = match &mut rounds {
                        Some(rounds) => rounds.next_event(game, trees, call)?,
                        None => {
                            let event = game.step(trees);
                            call.report(Report::Event(event)).map(|()| event)?
                        }
                    };
                    if let Event::Ended(outcome) = event {
                        return Ok(outcome);
                    }
                    if let Some(repeats) = skip_repeats(game, u64::MAX) {
                        rounds.iter_mut().try_for_each(|rounds| rounds.release(call))?;
                        call.report(repeats)?;
                    }
                }
            })?;
            call.report(Report::Trees { when: When::After, trees: &state.trees })?;
            call.report(Report::Outcome(outcome))
        })
    }

    /// A step takes with it all that its last move settles: a capture, a transfer, the game's end.
    /// When it closes a round, it shows the board from just before Jerry loses his key.
    pub(super) fn step(&mut self, stride: Stride, call: &mut Call) -> Fallible {
        self.advance(call, |game, state, change, interrupt, call| {
            let last_move = match stride {
                Stride::Moves(moves) => game.tally().moves.saturating_add(moves),
                Stride::Round => u64::MAX,
            };
            let mut board_shown = false;
            while game.outcome().is_none() && !(board_shown && game.is_between_rounds()) {
                interrupt.check()?;
                let before = *game;
                let event = state.edit_trees(change, |trees| game.step(trees));
                let is_turn = matches!(event, Event::Moved { .. } | Event::Waited { .. });
                if is_turn && game.tally().moves > last_move {
                    // A move changes no tree, so looking one ahead is harmless.
                    *game = before;
                    break;
                }
                call.report(Report::Event(event))?;
                let moves_left = last_move.saturating_sub(game.tally().moves);
                let is_last_board = match event {
                    Event::Caught { .. } => true,
                    Event::OnLeaves => {
                        stride == Stride::Round || moves_left == 0 || ends_next(*game, state)
                    }
                    _ => false,
                };
                if is_last_board {
                    show_board(game, state, call)?;
                    board_shown = true;
                } else if !board_shown {
                    skip_repeats(game, moves_left.saturating_sub(1))
                        .map(|r| call.report(r))
                        .transpose()?;
                }
            }
            if !board_shown {
                show_board(game, state, call)?;
            }
            call.report(game.outcome().map_or(Report::Paused(game), Report::Outcome))
        })
    }

    /// Lets `drive` move the game on, starting one if none is under way.
    fn advance(
        &mut self,
        call: &mut Call,
        drive: impl FnOnce(&mut Game, &mut State, &mut Change, &Interrupt, &mut Call) -> Fallible,
    ) -> Fallible {
        let State { games, settings, trees, .. } = &self.state;
        let (starts_game, finished) = (games.under_way.is_none(), games.finished);
        let game = games.under_way.map_or_else(|| Game::new(settings.rules, trees), Ok);
        let mut game = game.map_err(Problem::EmptyTree)?;
        self.transaction(call, starts_game, |state, change, interrupt, call| {
            drive(&mut game, state, change, interrupt, call)?;
            let games = match game.outcome() {
                Some(_) => Games { under_way: None, finished: Some(game), just_finished: true },
                None => Games { under_way: Some(game), finished, just_finished: false },
            };
            state.replace_games(change, games);
            Ok(())
        })
    }
}

fn show_board(game: &Game, state: &State, call: &mut Call) -> Fallible {
    call.report(Report::Board { trees: &state.trees, positions: game.positions() })
}

fn ends_next(mut game: Game, state: &mut State) -> bool {
    state.trial(|trees| game.step(trees));
    game.outcome().is_some()
}

fn skip_repeats(game: &mut Game, moves: u64) -> Option<Report<'static>> {
    let (first, rounds) = (game.round(), game.repeats_ahead(moves));
    (rounds >= WORTH_SKIPPING).then(|| {
        game.skip_rounds(rounds);
        Report::Repeats { first, last: game.tally().rounds }
    })
}

/// Sums up each round in a line, and leaves out the middle of a long list.
struct RoundList {
    trails: Both<Trail>,
    shown: u64,
    held: VecDeque<Round>,
    left_out: u64,
}

impl RoundList {
    fn new(game: &Game, trees: &Both<Tree>) -> RoundList {
        let trails = Both::from_fn(|player| Trail::to(game.positions()[player], &trees[player]));
        RoundList { trails, shown: 0, held: VecDeque::new(), left_out: 0 }
    }

    /// Plays on to the next event that is not a turn. A round is at most as long as the trees are high.
    fn next_event(
        &mut self,
        game: &mut Game,
        trees: &mut Both<Tree>,
        call: &mut Call,
    ) -> Fallible<Event> {
        let event = loop {
            match game.step(trees) {
                Event::Moved { player, to, .. } => self.trails[player].push(to),
                Event::Waited { .. } => {}
                other => break other,
            }
        };
        if let Event::RoundStarted { roots, .. } = event {
            self.trails = Both::from_fn(|player| Trail::at(roots[player]));
        }
        if let Some(close) = Close::by(event) {
            let trails = std::mem::take(&mut self.trails);
            self.add(Round { number: game.tally().rounds, trails, close }, call)?;
        }
        if let Event::Ended(_) = event {
            self.release(call)?;
        }
        Ok(event)
    }

    fn add(&mut self, round: Round, call: &mut Call) -> Fallible {
        if self.shown < FIRST_ROUNDS {
            self.shown += 1;
            return call.report(Report::Round(&round));
        }
        if self.held.len() == LAST_ROUNDS {
            self.held.pop_front();
            self.left_out += 1;
        }
        self.held.push_back(round);
        Ok(())
    }

    fn release(&mut self, call: &mut Call) -> Fallible {
        if self.left_out > 0 {
            call.report(Report::RoundsLeftOut(std::mem::take(&mut self.left_out)))?;
        }
        self.held.drain(..).try_for_each(|round| call.report(Report::Round(&round)))
    }
}
