//! `exam`: different exercises of even difficulty, and their solutions.

use std::path::PathBuf;

use serde_json::{Value as Json, json};

use super::conditions::read_into;
use super::exam_search::{Exercises, exercises};
use super::exam_sheets::{answer_key, question, solution};
use super::export::with_suffix;
use super::play::outcome_fields;
use super::results_file::extension;
use crate::error::{Error, Result};
use crate::game::{Both, Outcome};
use crate::lab::find::{Condition, Found};
use crate::locale::{Language, Message, Value, msg};
use crate::output::is_in_tex_fonts;
use crate::output::narration::indented;
use crate::output::sheet::{self, Block, Page};
use crate::runtime::{Command, Context, Group};
use crate::support::Dice;
use crate::syntax::Arguments;
use crate::tree::{Key, NodeId, Tree};

const MAX_EXERCISES: u64 = 1_000;
const LONGEST_HEADER: usize = 200;

#[derive(Default)]
pub struct Exam {
    count: u64,
    file: String,
    conditions: Vec<Condition>,
    title: Option<String>,
    date: Option<String>,
    force: bool,
}

impl Command for Exam {
    const NAME: &str = "exam";
    const GROUP: Group = Group::Classroom;

    fn parse(arguments: &mut Arguments) -> Result<Exam> {
        let (count, file) =
            (arguments.number(msg!("the-exercises"), 1..=MAX_EXERCISES)?, arguments.file()?);
        let mut exam: Exam = Exam { count, file, ..Exam::default() };
        loop {
            read_into(&mut exam.conditions, arguments)?;
            if !exam.force && arguments.keyword("force") {
                exam.force = true;
            } else if exam.title.is_none() && arguments.keyword("title") {
                exam.title = Some(arguments.phrase()?);
            } else if exam.date.is_none() && arguments.keyword("date") {
                exam.date = Some(arguments.phrase()?);
            } else {
                return Ok(exam);
            }
        }
    }

    fn run(self, context: &mut Context) -> Result {
        let (path, language): (PathBuf, Language) =
            (context.input.path_of(&self.file), context.language());
        let is_tex: bool = match extension(&path).as_str() {
            "tex" => true,
            "html" | "htm" => false,
            _ => return Err(Error::new(msg!("unknown-exam-file")).on_arguments()),
        };
        let (header, rules) = (self.header(is_tex)?, context.state.settings.rules);
        // The exercises depend on the seed alone, so the same command gives them again in either format.
        let seed: u64 = context.state.stream.seed;
        let Exercises { found, lacking } = exercises(self.count, &self.conditions, context)?;
        let (mut pages, mut exercises): ([Vec<Page>; 2], Vec<Json>) = Default::default();
        let (mut results, mut shuffler): (Vec<(Outcome, Both<Tree>)>, Dice) =
            (Vec::new(), Dice::numbered(seed, 0));
        for (Found { mut trees, outcome, .. }, number) in found.into_iter().zip(1..) {
            let orders: Both<Vec<Key>> =
                Both::from_fn(|player| insertion_order(&trees[player], &mut shuffler));
            pages[0].push(question(number, &orders, rules));
            pages[1].push(solution(number, &orders, &mut trees, rules, context.interrupt)?);
            results.push((outcome, trees));
            let mut exercise: Json = outcome_fields(outcome);
            (exercise["number"], exercise["tom"], exercise["jerry"]) =
                (number.into(), orders.tom.into(), orders.jerry.into());
            exercises.push(exercise);
        }
        pages[1].insert(0, answer_key(&results));
        for page in pages.iter_mut().flatten() {
            page.splice(0..0, header.clone().map(|[title, date]| Block::Header(title, date)));
        }
        let paths: [PathBuf; 2] = [path.clone(), with_suffix(&path, "-solutions")];
        let titles: [Message; 2] = [msg!("exam-title"), msg!("solutions-title")];
        context.host.write_files(&paths, self.force, &mut |index, out| match is_tex {
            true => Ok(sheet::write_tex(out, &pages[index], language)?),
            false => Ok(sheet::write_html(out, titles[index].clone(), &pages[index], language)?),
        })?;
        let [file, solutions]: [String; 2] = paths.map(|path| path.display().to_string());
        context.fields(json!({"file": file, "solutions": solutions, "seed": seed.to_string(), "exercises": exercises}))?;
        context.say(msg!(
            "wrote-exam",
            count = self.count,
            file = file,
            solutions = solutions,
            seed = Value::plain(seed)
        ))?;
        if let Some(player) = lacking {
            let wins = results.iter().filter(|end| end.0.ending.winner() == player).count();
            let remark: Message =
                msg!("exam-uneven", player = player, wins = wins, count = self.count);
            let text: String = language.text(remark.clone());
            context.fields(json!({"remark": text}))?;
            context.say(indented(remark))?;
        }
        context.say(indented(msg!("exam-again")))
    }
}

impl Exam {
    /// The title and the date, if either is given.
    fn header(&self, is_tex: bool) -> Result<Option<[Value; 2]>> {
        let texts: [&str; 2] = [&self.title, &self.date].map(|text| text.as_deref().unwrap_or(""));
        let all: String = texts.concat();
        let refusal: Option<Message> = match all.chars().find(|&c| is_tex && !is_in_tex_fonts(c)) {
            _ if all.chars().count() > LONGEST_HEADER => {
                Some(msg!("header-too-long", limit = LONGEST_HEADER))
            }
            odd => odd.map(|odd| msg!("header-not-in-tex", character = odd.to_string())),
        };
        refusal.map_or(Ok(()), |why| Err(Error::new(why).on_arguments()))?;
        Ok((!all.is_empty()).then(|| texts.map(|text| text.to_owned().into())))
    }
}

/// An order that gives this tree. Preorder would do, but would give the shape away.
fn insertion_order(tree: &Tree, dice: &mut Dice) -> Vec<Key> {
    let (mut order, mut ready): (Vec<Key>, Vec<NodeId>) =
        (Vec::new(), tree.root().into_iter().collect());
    while !ready.is_empty() {
        let node: NodeId = ready.swap_remove(dice.below(ready.len() as u64) as usize);
        order.push(tree.key(node));
        ready.extend(tree.children(node).into_iter().flatten());
    }
    order
}
