//! The exercise's numbered menu. Each choice runs an ordinary command, and shows which.

use crate::error::{Error, ErrorKind, Result};
use crate::locale::{Message, Value, find_word, msg};
use crate::output::{Reply, Table, narration};
use crate::runtime::{Command, Context, Group, Input, run_text};
use crate::support::abridged;
use crate::syntax::{Arguments, is_blank, outline};

pub struct Menu;

impl Command for Menu {
    const NAME: &str = "menu";
    const GROUP: Group = Group::Classroom;

    fn parse(_: &mut Arguments) -> Result<Menu> {
        Ok(Menu)
    }

    fn run(self, context: &mut Context) -> Result {
        run_menu(context)
    }
}

/// Choice 1 onwards, with the words of their commands. A `set` is completed by a question.
fn choices() -> [(Message, &'static [&'static str]); 9] {
    [
        (msg!("menu-random-tom"), &["fill", "tom", "random"]),
        (msg!("menu-random-jerry"), &["fill", "jerry", "random"]),
        (msg!("menu-manual-tom"), &["fill", "tom", "manual"]),
        (msg!("menu-manual-jerry"), &["fill", "jerry", "manual"]),
        (msg!("menu-play"), &["play"]),
        (msg!("menu-print"), &["print", "all"]),
        (msg!("menu-change", name = "TOT"), &["set", "TOT"]),
        (msg!("menu-change", name = "RANGE"), &["set", "RANGE"]),
        (msg!("menu-change", name = "NUM"), &["set", "NUM"]),
    ]
}

fn command(words: &[&'static str]) -> Value {
    Value::joined(words.iter().map(|word| Value::Word(word)), " ")
}

pub fn run_menu(context: &mut Context) -> Result {
    let can_ask: bool = context.host.is_at_terminal() || context.host.standard_input().is_some();
    if !context.writer().is_for_people() || !can_ask {
        return Err(Error::new(msg!("no-menu")).help(msg!("no-menu-help")));
    }
    let mut keyboard: Input = Input::Dialogue;
    let context: &mut Context = &mut context.with_input(&mut keyboard);
    loop {
        let Err(error) = serve(context) else { continue };
        match error.kind {
            ErrorKind::InputEnded => return Ok(()),
            ErrorKind::Output(_) | ErrorKind::Unreadable => return Err(error),
            ErrorKind::Interrupted if !context.host.is_at_terminal() => return Err(error),
            _ => context.host.complain(&error, true),
        }
    }
}

/// Shows the choices, and carries out one.
fn serve(context: &mut Context) -> Result {
    let row = |((what, words), number): ((Message, &[&'static str]), u64)| {
        vec![narration::indented(number), what.into(), command(words)]
    };
    let mut rows: Vec<Vec<Value>> = choices().into_iter().zip(1..).map(row).collect();
    rows.push(vec![narration::indented(0u64), msg!("menu-leave").into(), "".into()]);
    context.say("")?;
    context.say(Value::joined(context.state.settings.notable(), ", "))?;
    context.writer().write(Reply::Table(Table::new("<<<", Vec::new(), rows)))?;
    let words: &[&str] = choose(context)?;
    let line: String = context.language().text(command(words));
    let ["set", setting] = words else { return execute(context, line) };
    loop {
        let answer: String = ask(context, msg!("menu-new-value", name = *setting))?;
        let line: String = format!("{line} {answer}");
        // An answer is a value, and never a further command.
        if !answer.starts_with(|c| c != '#' && c != ';')
            || outline(&line, &context.control.commands).len() != 1
        {
            context.say(msg!("menu-give-number"))?;
            continue;
        }
        match execute(context, line) {
            Err(error) if error.kind == ErrorKind::Syntax => context.host.complain(&error, true),
            result => return result,
        }
    }
}

fn choose(context: &mut Context) -> Result<&'static [&'static str]> {
    loop {
        let answer: String = ask(context, msg!("menu-choice"))?;
        match answer.parse::<usize>() {
            Ok(number @ 1..=9) => return Ok(choices()[number - 1].1),
            Ok(0) => return Err(leave()),
            _ if find_word(&answer, ["q", "quit"].into_iter()).is_some() => return Err(leave()),
            _ => context.say(msg!("menu-give-choice"))?,
        }
    }
}

/// The menu ends in the same way on 0 as at the end of its input.
fn leave() -> Error {
    Error::of(ErrorKind::InputEnded, msg!("menu-leave"))
}

fn ask(context: &mut Context, question: Message) -> Result<String> {
    Ok(context.ask(question)?.ok_or_else(leave)?.text.trim_matches(is_blank).to_owned())
}

fn execute(context: &mut Context, line: String) -> Result {
    context.say(format!("tj> {}", abridged(&line)))?;
    run_text(context, line)
}
