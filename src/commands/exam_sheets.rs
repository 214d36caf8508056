//! What an exam's question and its solution say.

use super::play::{new_game, skip_repeats};
use super::rules_in_force::rules_in_force;
use crate::error::Result;
use crate::game::{Both, Game, Player, RoundFollower, Rules};
use crate::locale::{Message, Value, msg};
use crate::output::narration;
use crate::output::sheet::{Block, Page};
use crate::replay::{Scene, still};
use crate::support::Interrupt;
use crate::tree::{Key, Order, Tree};

fn key_lines(keys: impl Fn(Player) -> Vec<Key>) -> [Block; 2] {
    Player::BOTH.map(|player| {
        let keys: Vec<Key> = keys(player);
        let listed: Value =
            if keys.is_empty() { msg!("empty").into() } else { Value::joined(keys, ", ") };
        Block::Text(Value::Joined(vec![player.into(), listed], ": "))
    })
}

pub fn question(number: u64, orders: &Both<Vec<Key>>, rules: Rules) -> Page {
    let mut page: Page = vec![
        Block::Title(msg!("exercise-title", number = number)),
        Block::Field(msg!("exam-name")),
        Block::Heading(msg!("rules-in-force")),
        Block::List(rules_in_force(rules)),
        Block::Heading(msg!("exam-orders")),
    ];
    page.extend(key_lines(|player| orders[player].clone()));
    page.extend([
        Block::Heading(msg!("exam-task-draw")),
        Block::Blank,
        Block::Heading(msg!("exam-task-play")),
        Block::Blank,
        Block::Heading(msg!("exam-task-result")),
        Block::Field(msg!("exam-field-tree", player = Player::Tom)),
        Block::Field(msg!("exam-field-tree", player = Player::Jerry)),
        Block::Field(msg!("exam-field-result")),
    ]);
    page
}

/// Plays the game, and gives every round with its whole paths, where `play` would shorten them.
fn rounds(game: &mut Game, trees: &mut Both<Tree>) -> Vec<Message> {
    let mut follower: RoundFollower = RoundFollower::with_whole_trails(game, trees);
    let mut lines: Vec<Message> = Vec::new();
    while game.outcome().is_none() {
        let Some(round) = follower.follow(game.step(trees)) else { continue };
        lines.push(narration::round(&round));
        let repeats: Option<(u64, u64)> = skip_repeats(game, u64::MAX);
        lines.extend(repeats.map(|(first, last)| narration::repeats(first, last)));
    }
    lines
}

pub fn solution(
    number: u64,
    orders: &Both<Vec<Key>>,
    mut trees: Both<Tree>,
    rules: Rules,
    interrupt: &Interrupt,
) -> Result<Page> {
    let picture = |trees: &Both<Tree>| {
        still(trees, interrupt).map(|replay| Block::Picture(Scene::of(&replay, 0)))
    };
    let mut page: Page = vec![Block::Title(msg!("solution-title", number = number))];
    page.extend(key_lines(|player| orders[player].clone()));
    page.extend([
        Block::Heading(msg!("solution-trees")),
        picture(&trees)?,
        Block::Heading(msg!("solution-rounds")),
    ]);
    let mut game: Game = new_game(rules, &trees)?;
    page.extend(rounds(&mut game, &mut trees).into_iter().map(Block::SmallPrint));
    page.extend([Block::Heading(msg!("solution-final")), picture(&trees)?]);
    page.extend(key_lines(|player| trees[player].keys(Order::In).collect()));
    page.push(Block::Heading(msg!("solution-result")));
    page.extend(game.outcome().map(|outcome| Block::Text(narration::outcome_in_words(outcome))));
    Ok(page)
}
