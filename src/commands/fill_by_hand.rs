//! Reading a tree's keys from the lines that follow `fill WHO manual`.

use std::collections::HashSet;

use super::edit::is_outside;
use crate::error::{Error, ErrorKind, Result};
use crate::game::Player;
use crate::lab::TreeSize;
use crate::locale::{Message, Value, msg};
use crate::runtime::Context;
use crate::support::{HaltError, Interrupt, Named};
use crate::syntax::{Arguments, KeyList, Statement};
use crate::tree::{Key, Tree};

pub fn ask_for_tree(context: &mut Context, player: Player, size: TreeSize) -> Result<Tree> {
    if context.input.is_dialogue() {
        context.say(msg!(
            "needs-keys",
            player = player,
            count = size.count(),
            range = Value::plain(size.range())
        ))?;
    }
    let mut answers: Answers = Answers { player, size, keys: Vec::new(), seen: HashSet::new() };
    while answers.needed() > 0 {
        let question: Message = msg!(
            "prompt-key",
            player = player,
            number = answers.keys.len() + 1,
            count = size.count()
        );
        let Some(line) = context.ask(question)? else {
            let error = Error::of(
                ErrorKind::InputEnded,
                msg!("keys-missing", player = player, needed = answers.needed()),
            );
            return Err(error.help(msg!("keys-missing-help", who = player.name())));
        };
        let answer: Statement = Statement::of_answer(line);
        let variables = |name: &str| context.variable(name);
        let taken: Result = answers.take_line(
            || Arguments::new(&answer, &context.control.commands, &variables, context.interrupt),
            context.interrupt,
        );
        match taken.map_err(|error| context.locate(error, &answer)) {
            Err(error) if context.input.is_dialogue() && !error.ends_the_run() => {
                context.host.complain(&error, true)
            }
            taken => taken?,
        }
    }
    let mut tree: Tree = Tree::default();
    tree.insert_list(answers.keys.into_iter(), size.count() as usize, context.interrupt, |_| ())?;
    Ok(tree)
}

struct Answers {
    player: Player,
    size: TreeSize,
    keys: Vec<Key>,
    seen: HashSet<Key>,
}

impl Answers {
    fn needed(&self) -> u64 {
        self.size.count() - self.keys.len() as u64
    }

    /// A line is taken whole or not at all. `line` gives a cursor at its start.
    fn take_line<'a>(&mut self, line: impl Fn() -> Arguments<'a>, interrupt: &Interrupt) -> Result {
        let mut arguments: Arguments = line();
        let list: KeyList =
            if arguments.is_empty() { KeyList::default() } else { arguments.keys()? };
        arguments.end()?;
        let (needed, before): (u64, usize) = (self.needed(), self.keys.len());
        if list.count() > needed {
            let surplus: Message =
                msg!("surplus-keys", given = list.count(), player = self.player, needed = needed);
            return Err(refusal(surplus).at(line().word_of_key(needed)));
        }
        list.keys().try_for_each(|key| self.take_key(key, interrupt)).map_err(|error| {
            let position: u64 = (self.keys.len() - before) as u64;
            self.keys.drain(before..).for_each(|key| _ = self.seen.remove(&key));
            error.at(line().word_of_key(position))
        })
    }

    fn take_key(&mut self, key: Key, interrupt: &Interrupt) -> Result {
        interrupt.check()?;
        self.seen.try_reserve(1).and(self.keys.try_reserve(1)).map_err(HaltError::from)?;
        if is_outside(key, self.size.range()) {
            return Err(refusal(msg!(
                "key-outside",
                key = key,
                range = Value::plain(self.size.range())
            )));
        } else if !self.seen.insert(key) {
            return Err(refusal(msg!("key-repeated", key = key)));
        }
        self.keys.push(key);
        Ok(())
    }
}

fn refusal(why: Message) -> Error {
    Error::new(why).help(msg!("line-not-taken"))
}
