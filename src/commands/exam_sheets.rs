//! What an exam's questions, its solutions and its answer key say.

use super::play::{new_game, skip_repeats};
use super::rules_in_force::rules_in_force;
use crate::error::Result;
use crate::game::{Both, Game, Outcome, Player, RoundFollower, Rules};
use crate::locale::{Message, Value, msg};
use crate::output::narration;
use crate::output::sheet::{Block, MOST_ROWS, Page, WIDEST_SCENE};
use crate::replay::{Replay, Scene, still, still_whole};
use crate::support::{Interrupt, spaced};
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
        Block::Title(msg!("exercise-title", number = number).into()),
        Block::Field(msg!("exam-name")),
        Block::Heading(msg!("rules-in-force")),
        Block::List(rules_in_force(rules)),
        Block::Heading(msg!("exam-orders")),
    ];
    page.extend(key_lines(|player| orders[player].clone()));
    page.extend([
        Block::Heading(msg!("exam-task-draw")),
        Block::Blank(6),
        Block::Heading(msg!("exam-task-play")),
        Block::Blank(5),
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

/// Leaves the trees as the game does.
pub fn solution(
    number: u64,
    orders: &Both<Vec<Key>>,
    trees: &mut Both<Tree>,
    rules: Rules,
    interrupt: &Interrupt,
) -> Result<Page> {
    let picture = |replay: Replay| Block::Picture(Scene::for_print(&replay, WIDEST_SCENE));
    let mut page: Page = vec![Block::Title(msg!("solution-title", number = number).into())];
    page.extend(key_lines(|player| orders[player].clone()));
    page.extend([
        Block::Heading(msg!("solution-trees")),
        picture(still_whole(trees, interrupt)?),
        Block::Heading(msg!("solution-rounds")),
    ]);
    let mut game: Game = new_game(rules, trees)?;
    page.extend(rounds(&mut game, trees).into_iter().map(Block::SmallPrint));
    page.extend([Block::Heading(msg!("solution-final")), picture(still(trees, interrupt)?)]);
    page.extend(key_lines(|player| trees[player].keys(Order::In).collect()));
    page.push(Block::Heading(msg!("solution-result")));
    page.extend(game.outcome().map(|outcome| Block::Text(narration::outcome_in_words(outcome))));
    Ok(page)
}

/// A row for each exercise, from its outcome and its final trees. Where the trees' keys would not fit on
/// one page, they are left out and the rows stand in several columns.
pub fn answer_key(results: &[(Outcome, Both<Tree>)]) -> Page {
    const MOST_CHARACTERS: usize = 100;
    const MOST_COLUMNS: usize = 4;
    let keys = |trees: &Both<Tree>| Player::BOTH.map(|who| spaced(trees[who].keys(Order::In)));
    let widest =
        |side: usize| results.iter().map(|end| keys(&end.1)[side].len()).max().unwrap_or(0);
    let has_keys: bool = results.len() <= MOST_ROWS && widest(0) + widest(1) <= MOST_CHARACTERS;
    let cells: usize = if has_keys { 5 } else { 3 };
    let head: [Value; 5] = [
        msg!("key-number").into(),
        msg!("row-winner").into(),
        msg!("row-rounds").into(),
        msg!("row-in-order", player = Player::Tom).into(),
        msg!("row-in-order", player = Player::Jerry).into(),
    ];
    let row = |((outcome, trees), number): (&(Outcome, Both<Tree>), u64)| -> [Value; 5] {
        let [tom, jerry] = keys(trees)
            .map(|keys| if keys.is_empty() { msg!("empty").into() } else { keys.into() });
        [
            Value::plain(number),
            outcome.ending.winner().into(),
            outcome.tally.rounds.into(),
            tom,
            jerry,
        ]
    };
    let rows: Vec<[Value; 5]> = results.iter().zip(1..).map(row).collect();
    let table = |rows: &[[Value; 5]]| {
        let columns: usize = rows.len().div_ceil(MOST_ROWS);
        let height: usize = rows.len().div_ceil(columns);
        let line = |at: usize| {
            rows[at..].iter().step_by(height).flat_map(|row| &row[..cells]).cloned().collect()
        };
        let heads: Vec<Value> =
            head[..cells].iter().cycle().take(cells * columns).cloned().collect();
        Block::Table([heads].into_iter().chain((0..height).map(line)).collect())
    };
    let title: Block = Block::Title(msg!("key-title").into());
    [title].into_iter().chain(rows.chunks(MOST_COLUMNS * MOST_ROWS).map(table)).collect()
}
