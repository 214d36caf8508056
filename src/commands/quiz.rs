//! `quiz`.

use serde_json::{Value as Json, json};

use super::play::new_game;
use super::room::size_for;
use crate::error::{Error, Result};
use crate::game::{Both, Event, Game, Player, Who};
use crate::lab::TreeSize;
use crate::locale::{Message, msg};
use crate::output::narration::{self, indented};
use crate::output::{Board, Reply};
use crate::runtime::{Command, Context, Group};
use crate::support::Named;
use crate::syntax::{Arguments, Statement};
use crate::tree::{Key, Shape, Tree};

/// Random trees with equal roots leave nothing to ask, so others are drawn, but not for ever.
const MOST_DRAWS: usize = 20;

pub struct Quiz;

impl Command for Quiz {
    const NAME: &str = "quiz";
    const GROUP: Group = Group::Classroom;

    fn parse(_: &mut Arguments) -> Result<Quiz> {
        Ok(Quiz)
    }

    fn run(self, context: &mut Context) -> Result {
        let mut trees: Both<Tree> = match &context.state.trees {
            Both { tom, jerry } if tom.is_empty() && jerry.is_empty() => random_trees(context)?,
            trees => Both::try_from_fn(|player| trees[player].try_clone())?,
        };
        let mut game: Game = context
            .state
            .games
            .under_way
            .map_or_else(|| new_game(context.state.settings.rules, &trees), Ok)?;
        context.say(msg!("quiz-starts"))?;
        let mut answers: Vec<Json> = Vec::new();
        while game.outcome().is_none() {
            context.interrupt.check()?;
            let (positions, event): (Both<Key>, Event) = (game.positions(), game.step(&mut trees));
            let Event::Moved { player, from, to, side, reason } = event else {
                narration::event(event).map_or(Ok(()), |line| context.say(line))?;
                if let Some((first, last)) = super::play::skip_repeats(&mut game, u64::MAX) {
                    context.say(narration::repeats(first, last))?;
                }
                continue;
            };
            // A move changes no tree, so this is the board from before it.
            let board: Board = Board::new(
                Who::All,
                &trees,
                Some(positions),
                context.writer().width(),
                context.interrupt,
            )?;
            context.writer().write(Reply::Board(board))?;
            let Some(answer) = ask(context, player, from)? else { break };
            answers
                .push(json!({"player": player.name(), "from": from, "to": to, "answer": answer}));
            if answer == to {
                context.say(msg!("quiz-right", player = player, key = to))?;
            } else {
                context.say(msg!("quiz-wrong", player = player, key = to, answer = answer))?;
                context.say(indented(narration::rule(player, from, side, reason)))?;
            }
        }
        game.outcome()
            .map_or(Ok(()), |outcome| context.say(narration::outcome_in_words(outcome)))?;
        let right: usize = answers.iter().filter(|answer| answer["answer"] == answer["to"]).count();
        context.say(msg!("quiz-score", right = right, asked = answers.len()))?;
        context.fields(json!({"asked": answers.len(), "right": right, "finished": game.outcome().is_some(), "answers": answers}))
    }
}

fn random_trees(context: &mut Context) -> Result<Both<Tree>> {
    let (size, mut trees): (TreeSize, Both<Tree>) = (size_for(context, Who::All)?, Both::default());
    let root = |tree: &Tree| tree.root().map(|root| tree.key(root));
    for _ in 0..MOST_DRAWS {
        trees = Both::try_from_fn(|_| {
            size.tree(Shape::Random, context.state.stream.split(), context.interrupt)
        })?;
        if root(&trees.tom) != root(&trees.jerry) {
            break;
        }
    }
    super::fill::say_how_to_draw_again(
        context,
        context.state.stream.drawn - 2,
        Who::All,
        Shape::Random,
    )?;
    Ok(trees)
}

/// The key that is given, or nothing if the student stops or the input ends.
fn ask(context: &mut Context, player: Player, from: Key) -> Result<Option<Key>> {
    let question: Message = msg!("quiz-question", player = player, key = from);
    if !context.input.is_dialogue() {
        context.say(question.clone())?;
    }
    while let Some(line) = context.ask(question.clone())? {
        let (answer, variables) = (Statement::of_answer(line), |name: &str| context.variable(name));
        let mut arguments: Arguments =
            Arguments::new(&answer, &context.control.commands, &variables, context.interrupt);
        if arguments.is_empty() {
            continue;
        } else if arguments.keyword("quit") {
            break;
        }
        let key: Result<Key> = arguments.key().and_then(|key| arguments.end().map(|()| key));
        match key.map_err(|error: Error| context.locate(error, &answer)) {
            Err(error) if context.input.is_dialogue() => context.host.complain(&error, true),
            key => return key.map(Some),
        }
    }
    Ok(None)
}
