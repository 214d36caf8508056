//! `quiz`.

use serde_json::{Value as Json, json};

use super::play::new_game;
use super::room::size_for;
use crate::error::{Error, Result};
use crate::game::{Both, Event, Game, Who};
use crate::lab::TreeSize;
use crate::locale::{Message, msg};
use crate::output::narration::{self, indented};
use crate::output::{Board, Reply};
use crate::runtime::{Command, Context, Group, Input};
use crate::support::Named;
use crate::syntax::{Arguments, Statement};
use crate::tree::{Key, Shape, Side, Tree};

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
        let (mut answers, mut is_at_keyboard): (Vec<Json>, bool) = (Vec::new(), false);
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
            let question: Message = msg!("quiz-question", player = player, key = from);
            let answer: Option<Key> = match ask(context, question, &mut is_at_keyboard)? {
                Answer::Stop => break,
                Answer::Key(key) => Some(key),
                Answer::Side(side) => {
                    let tree: &Tree = &trees[player];
                    tree.find(from).and_then(|node| Some(tree.key(tree.child(node, side)?)))
                }
            };
            answers
                .push(json!({"player": player.name(), "from": from, "to": to, "answer": answer}));
            if answer == Some(to) {
                context.say(msg!("quiz-right", player = player, key = to))?;
            } else {
                context.say(match answer {
                    Some(answer) => msg!("quiz-wrong", player = player, key = to, answer = answer),
                    None => msg!("quiz-no-child", player = player, key = to),
                })?;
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

enum Answer {
    Key(Key),
    Side(Side),
    /// `quit`, or the end of the input.
    Stop,
}

/// Gives nothing for an empty line.
fn read_answer(line: &Statement, context: &Context) -> Result<Option<Answer>> {
    let variables = |name: &str| context.variable(name);
    let mut arguments: Arguments =
        Arguments::new(line, &context.control.commands, &variables, context.interrupt);
    if arguments.is_empty() {
        return Ok(None);
    } else if arguments.keyword("quit") {
        return Ok(Some(Answer::Stop));
    }
    let side: Option<Side> = arguments.optional();
    let answer: Answer =
        side.map_or_else(|| arguments.key().map(Answer::Key), |side| Ok(Answer::Side(side)))?;
    arguments.end().map(|()| Some(answer))
}

/// A script's next lines are its answers. Once they are not, a person at a terminal takes over.
fn ask(context: &mut Context, question: Message, is_at_keyboard: &mut bool) -> Result<Answer> {
    if *is_at_keyboard {
        return ask(&mut context.with_input(&mut Input::Dialogue), question, &mut false);
    }
    let is_script: bool = !context.input.is_dialogue();
    let has_person: bool = is_script && context.host.is_at_terminal();
    if is_script && !has_person {
        context.say(question.clone())?;
    }
    while let Some(line) = context.ask(question.clone())? {
        let line: Statement = Statement::of_answer(line);
        match read_answer(&line, context).map_err(|error: Error| context.locate(error, &line)) {
            Ok(None) => {}
            Ok(Some(answer)) if has_person => return context.say(question).map(|()| answer),
            Ok(Some(answer)) => return Ok(answer),
            Err(_) if has_person => {
                context.input.put_back(context.host, line.line.text.clone());
                break;
            }
            Err(error) if is_script => return Err(error),
            Err(error) => context.host.complain(&error, true),
        }
    }
    *is_at_keyboard = has_person;
    if has_person { ask(context, question, is_at_keyboard) } else { Ok(Answer::Stop) }
}
