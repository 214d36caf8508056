//! Gathering what a picture shows. A game is replayed for it, so that playing stores nothing.

use super::history::History;
use super::state::State;
use crate::game::{Both, Event, Game, Player};
use crate::halt::Interrupt;
use crate::problem::Problem;
use crate::report::{Close, Panel, Picture};
use crate::tree::{Detail, Key, Sketch, Sketcher, Tree};

/// A game of more rounds than `MOST_PANELS` shows only its first and last ones.
const MOST_PANELS: u64 = 12;
const FIRST_PANELS: u64 = 8;
const LAST_PANELS: u64 = 3;

/// The most that is shown whole, and what is shown of a larger tree. A panel has less room than a slide.
const ALONE: [Detail; 2] =
    [Detail { subtrees: 64, levels: 24 }, Detail { subtrees: 10, levels: 10 }];
const IN_PANEL: [Detail; 2] =
    [Detail { subtrees: 24, levels: 24 }, Detail { subtrees: 1, levels: 8 }];

pub fn of(
    state: &mut State,
    history: &mut History,
    interrupt: &Interrupt,
) -> Result<Picture, Problem> {
    let games = state.games;
    let Some(game) = games.under_way.or(games.finished.filter(|_| games.just_finished)) else {
        return Ok(Picture::Trees(Both::try_from_fn(|who| {
            sketch(&state.trees[who], None, interrupt)
        })?));
    };
    let panels =
        history.before_game(state, |state| state.trial(|trees| replay(game, trees, interrupt)))?;
    Ok(Picture::Game { panels, outcome: game.outcome() })
}

fn sketch(tree: &Tree, focus: Option<Key>, interrupt: &Interrupt) -> Result<Sketch, Problem> {
    let [whole, folded] = if focus.is_some() { IN_PANEL } else { ALONE };
    let sketcher = Sketcher::new(tree, focus, interrupt)?;
    Ok(sketcher.whole(whole).unwrap_or_else(|| sketcher.sketch(folded)))
}

/// Plays from the start as far as `target`.
fn replay(
    target: Game,
    trees: &mut Both<Tree>,
    interrupt: &Interrupt,
) -> Result<Vec<Panel>, Problem> {
    let mut game = Game::new(target.rules(), trees).map_err(Problem::EmptyTree)?;
    let rounds = target.tally().rounds;
    let hidden = FIRST_PANELS + 1..=if rounds > MOST_PANELS { rounds - LAST_PANELS } else { 0 };
    let (mut panels, mut jerry_on_leaf) = (Vec::new(), None);
    while game != target && game.outcome().is_none() {
        interrupt.check()?;
        if hidden.contains(&game.round()) {
            game.skip_rounds(game.repeats_ahead(u64::MAX).min(hidden.end() - game.round()));
        }
        let (round, positions) = (game.round(), game.positions());
        let event = game.step(trees);
        let close = Close::by(event);
        let view = |player: Player, positions: Both<Key>| {
            sketch(&trees[player], Some(positions[player]), interrupt)
        };
        if hidden.contains(&round) {
            continue;
        } else if event == Event::OnLeaves {
            jerry_on_leaf = Some(view(Player::Jerry, positions)?);
        } else if close.is_some() || game == target {
            let positions = if close.is_some() { positions } else { game.positions() };
            let jerry = jerry_on_leaf.take().map_or_else(|| view(Player::Jerry, positions), Ok)?;
            let sketches = Both { tom: view(Player::Tom, positions)?, jerry };
            panels.push(Panel { round, sketches, close });
            if let Some(Close::Caught(_)) = close {
                break;
            }
        }
    }
    Ok(panels)
}
