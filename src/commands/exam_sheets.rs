//! What an exam's question and its solution say.

use super::play::{list_rounds, new_game};
use super::rules_in_force::rules_in_force;
use crate::error::Result;
use crate::game::{Both, Game, Player, Rules};
use crate::locale::{Value, msg};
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
    let mut add = |line| {
        page.push(Block::Text(Value::Message(line)));
        Ok(())
    };
    list_rounds(&mut game, &mut trees, &mut add, interrupt)?;
    page.extend([Block::Heading(msg!("solution-final")), picture(&trees)?]);
    page.extend(key_lines(|player| trees[player].keys(Order::In).collect()));
    page.push(Block::Heading(msg!("solution-result")));
    page.extend(game.outcome().map(|outcome| Block::Text(narration::outcome_in_words(outcome))));
    Ok(page)
}
