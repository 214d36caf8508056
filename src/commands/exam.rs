//! `exam`: different exercises of even difficulty, and their solutions.

use std::collections::HashSet;
use std::path::PathBuf;

use serde_json::{Value as Json, json};

use super::conditions::read_into;
use super::exam_sheets::{question, solution};
use super::export::with_suffix;
use super::find::{effort, not_found};
use super::impossible::check_possible;
use super::play::outcome_fields;
use super::results_file::extension;
use crate::error::{Error, Result};
use crate::game::Both;
use crate::lab::TreeSize;
use crate::lab::find::{Condition, Found, Search};
use crate::locale::{Language, Message, Value, msg};
use crate::output::narration::indented;
use crate::output::sheet::{self, Page};
use crate::runtime::{Command, Context, Group, Meter};
use crate::support::Dice;
use crate::syntax::Arguments;
use crate::tree::{Key, NodeId, Order, Tree};

const MAX_EXERCISES: u64 = 1_000;
/// No larger trees fit on a page.
const MAX_TOT: u64 = 100;

pub struct Exam {
    count: u64,
    file: String,
    conditions: Vec<Condition>,
    force: bool,
}

impl Command for Exam {
    const NAME: &str = "exam";
    const GROUP: Group = Group::Classroom;

    fn parse(arguments: &mut Arguments) -> Result<Exam> {
        let (count, file) =
            (arguments.number(msg!("the-exercises"), 1..=MAX_EXERCISES)?, arguments.file()?);
        let mut conditions: Vec<Condition> = Vec::new();
        read_into(&mut conditions, arguments)?;
        let force: bool = arguments.keyword("force");
        read_into(&mut conditions, arguments)?;
        Ok(Exam { count, file, conditions, force })
    }

    fn run(self, context: &mut Context) -> Result {
        let (path, language): (PathBuf, Language) =
            (context.input.path_of(&self.file), context.language());
        let is_tex: bool = match extension(&path).as_str() {
            "tex" => true,
            "html" | "htm" => false,
            _ => return Err(Error::new(msg!("unknown-exam-file")).on_arguments()),
        };
        let (rules, seed) = (context.state.settings.rules, context.state.stream.seed);
        // The exercises depend on the seed alone, so the same command gives them again in either format.
        let (found, mut shuffler): (Vec<Found>, Dice) =
            (self.search(context)?, Dice::numbered(seed, 0));
        let (mut pages, mut exercises): ([Vec<Page>; 2], Vec<Json>) = Default::default();
        for (Found { trees, outcome, .. }, number) in found.into_iter().zip(1..) {
            let orders: Both<Vec<Key>> =
                Both::from_fn(|player| insertion_order(&trees[player], &mut shuffler));
            pages[0].push(question(number, &orders, rules));
            pages[1].push(solution(number, &orders, trees, rules, context.interrupt)?);
            let mut exercise: Json = outcome_fields(outcome);
            (exercise["number"], exercise["tom"], exercise["jerry"]) =
                (number.into(), orders.tom.into(), orders.jerry.into());
            exercises.push(exercise);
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
        context.say(indented(msg!("exam-again")))
    }
}

impl Exam {
    fn search(&self, context: &mut Context) -> Result<Vec<Found>> {
        let (settings, effort) = (context.state.settings, effort(context));
        let size: TreeSize = settings.tree_size()?;
        if size.count() > MAX_TOT {
            return Err(Error::new(msg!("exam-too-large", tot = size.count(), limit = MAX_TOT))
                .help(msg!("exam-too-large-help")));
        }
        check_possible(&self.conditions, settings)?;
        let meter: Meter = context.host.meter(self.count);
        let search = Search {
            conditions: &self.conditions,
            size,
            rules: settings.rules,
            effort,
            interrupt: context.interrupt,
            progress: &|_| (),
        };
        let (mut dice, mut seen): (Dice, HashSet<Both<Vec<Key>>>) =
            (Dice::new(context.state.stream.seed), HashSet::new());
        let mut is_new = |trees: &Both<Tree>| {
            seen.insert(Both::from_fn(|player| trees[player].keys(Order::Pre).collect()))
        };
        let exercise = |done: u64| match search.run(&mut dice, &mut is_new)? {
            Ok(found) => Ok(found).inspect(|_| meter(1)),
            Err(none) if done == 0 => Err(not_found(none, &self.conditions, size)),
            Err(_) => Err(Error::new(msg!("too-few-exercises", found = done))
                .help(msg!("impossible-help"))
                .on_arguments()),
        };
        (0..self.count).map(exercise).collect()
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
