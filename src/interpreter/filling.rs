//! `fill`, from the dice, from a list, or from the lines that follow.

use std::collections::HashSet;
use std::thread;

use super::editing::is_outside;
use super::script::{Line, read_line};
use super::{Call, Fallible, Interpreter, Prompt};
use crate::dice::Dice;
use crate::failure::Failure;
use crate::game::{Both, Player};
use crate::halt::{Halt, Interrupt};
use crate::lab::Deal;
use crate::lang::{KeyList, Who, key_in_line, parse_key_line};
use crate::problem::Problem;
use crate::report::{Action, ListEdit, Report, Sample};
use crate::tree::{Key, Shape, Tree};

/// From this size, building the two trees side by side repays starting a thread.
const WORTH_A_THREAD: u64 = 20_000;

impl Interpreter {
    pub(super) fn fill_drawn(&mut self, who: Who, shape: Shape, call: &mut Call) -> Fallible {
        let deal = self.deal_for(who)?;
        self.transaction(call, false, |state, change, interrupt, call| {
            // Each tree has dice of its own, so `all` equals Tom and then Jerry.
            let dice =
                Both::from_fn(|player| who.includes(player).then(|| state.stream.dice.split()));
            let build = |dice: &Option<Dice>| {
                dice.clone().map(|dice| deal.tree(shape, dice, interrupt)).transpose()
            };
            let (tom, jerry) = thread::scope(|scope| {
                let start =
                    || thread::Builder::new().spawn_scoped(scope, || build(&dice.jerry)).ok();
                let helper =
                    (who == Who::All && deal.count() >= WORTH_A_THREAD).then(start).flatten();
                let tom = build(&dice.tom);
                (
                    tom,
                    helper
                        .and_then(|helper| helper.join().ok())
                        .unwrap_or_else(|| build(&dice.jerry)),
                )
            });
            for (player, tree) in [(Player::Tom, tom?), (Player::Jerry, jerry?)] {
                tree.into_iter().for_each(|tree| state.replace_tree(change, player, tree));
            }
            let seed = state.stream.seed;
            call.report(Report::Dealt { who, trees: &state.trees, shape, deal, seed })
        })
    }

    pub(super) fn fill_listed(&mut self, who: Who, keys: &KeyList, call: &mut Call) -> Fallible {
        self.refuse_in_game("trees")?;
        self.check_room_for_list(who, keys, Action::Fill)?;
        let mut edit = self.list_edit(Action::Fill, keys);
        let mut tree = Tree::default();
        tree.insert_list(keys.keys(), keys.count() as usize, &self.interrupt, |key| {
            edit.skipped.push(key)
        })?;
        let trees = match who {
            Who::One(player) => vec![(player, tree)],
            Who::All => vec![(Player::Tom, tree.try_clone()?), (Player::Jerry, tree)],
        };
        self.install(trees, &edit, call)
    }

    pub(super) fn fill_manual(&mut self, who: Who, call: &mut Call) -> Fallible {
        let deal = self.deal_for(who)?;
        let trees =
            who.players().map(|player| Ok((player, ask(player, deal, &self.interrupt, call)?)));
        let trees = trees.collect::<Fallible<Vec<(Player, Tree)>>>()?;
        let (skipped, outside) = (Sample::default(), Sample::default());
        let edit = ListEdit {
            action: Action::Fill,
            keys: None,
            skipped,
            outside,
            range: deal.range(),
            heir: None,
        };
        self.install(trees, &edit, call)
    }

    /// The size of the trees to draw for `who`, if they may be replaced and would fit.
    pub(super) fn deal_for(&self, who: Who) -> Result<Deal, Problem> {
        self.refuse_in_game("trees")?;
        let deal = self.state.settings.deal()?;
        self.check_room(who, |_| Ok(deal.count()))?;
        Ok(deal)
    }

    fn install(
        &mut self,
        trees: Vec<(Player, Tree)>,
        edit: &ListEdit,
        call: &mut Call,
    ) -> Fallible {
        self.transaction(call, false, |state, change, _, call| {
            trees.into_iter().try_for_each(|(player, tree)| {
                state.replace_tree(change, player, tree);
                call.report(Report::Edited { player, tree: &state.trees[player], edit })
            })
        })
    }
}

/// Reads one tree's keys. A line is taken whole or not at all.
fn ask(player: Player, deal: Deal, interrupt: &Interrupt, call: &mut Call) -> Fallible<Tree> {
    let asks_again = call.input.position().is_none();
    if asks_again {
        call.report(Report::AskingForKeys { player, deal })?;
    }
    let mut answers = Answers { player, deal, keys: Vec::new(), seen: HashSet::new() };
    let mut text = String::new();
    while answers.needed() > 0 {
        let prompt =
            Prompt::Key { player, number: answers.keys.len() as u64 + 1, count: deal.count() };
        if !read_line(call.input, call.frontend, prompt, &mut text)? {
            return Err(Problem::KeysMissing { player, needed: answers.needed() }.into());
        }
        let Err((failure, word)) = answers.take_line(&text, interrupt) else { continue };
        let failure = Line::latest(&text, call.input).blame(failure, word, call.input);
        if !asks_again || matches!(failure.problem, Problem::Halted(_)) {
            return Err(failure);
        }
        call.frontend.complain(&failure);
    }
    let mut tree = Tree::default();
    tree.insert_list(answers.keys.into_iter(), deal.count() as usize, interrupt, |_| ())?;
    Ok(tree)
}

struct Answers {
    player: Player,
    deal: Deal,
    keys: Vec<Key>,
    seen: HashSet<Key>,
}

impl Answers {
    fn needed(&self) -> u64 {
        self.deal.count() - self.keys.len() as u64
    }

    /// On failure, gives the word to point at.
    fn take_line<'a>(
        &mut self,
        text: &'a str,
        interrupt: &'a Interrupt,
    ) -> Result<(), (Box<Failure>, &'a str)> {
        let list =
            parse_key_line(text, interrupt).map_err(|error| (error.mistake.into(), error.at))?;
        let (player, needed, before) = (self.player, self.needed(), self.keys.len());
        if list.count() > needed {
            let surplus = Problem::SurplusKeys { player, given: list.count(), needed };
            return Err((surplus.into(), key_in_line(text, needed, interrupt)));
        }
        list.keys().try_for_each(|key| self.take_key(key, interrupt)).map_err(|problem| {
            let position = (self.keys.len() - before) as u64;
            self.keys.drain(before..).for_each(|key| _ = self.seen.remove(&key));
            (problem.into(), key_in_line(text, position, interrupt))
        })
    }

    fn take_key(&mut self, key: Key, interrupt: &Interrupt) -> Result<(), Problem> {
        interrupt.check()?;
        self.seen.try_reserve(1).and(self.keys.try_reserve(1)).map_err(Halt::from)?;
        if is_outside(key, self.deal.range()) {
            return Err(Problem::KeyOutsideRange { key, range: self.deal.range() });
        }
        if !self.seen.insert(key) {
            return Err(Problem::KeyRepeated(key));
        }
        self.keys.push(key);
        Ok(())
    }
}
