//! `help`. Its pages are made from the list of commands and the catalogues.

use serde_json::json;

use super::rules_in_force::rules_in_force;
use super::set;
use crate::error::Result;
use crate::locale::{Message, Value, find_word, msg};
use crate::output::{Reply, Style, Table, TextWriter, Writer};
use crate::runtime::{Command, Context, Group, Spec};
use crate::support::abridged;
use crate::syntax::Arguments;

const TOPICS: [&str; 3] = ["rules", "check", "cases"];

/// The topic as it was typed.
pub struct Help(Option<String>);

impl Command for Help {
    const NAME: &str = "help";
    const GROUP: Group = Group::Program;

    fn parse(arguments: &mut Arguments) -> Result<Help> {
        let word: String = abridged(arguments.next_word().of(&arguments.statement.line.text));
        let topics = arguments.commands.names().into_iter().chain(TOPICS).chain(set::names());
        Ok(Help(arguments.one_of(topics).map(|_| word)))
    }

    fn run(self, context: &mut Context) -> Result {
        let page: Vec<Reply> = match &self.0 {
            None => overview(context.control.commands.0),
            Some(topic) => about(&crate::syntax::plain(topic), context),
        };
        if context.writer().is_for_people() {
            return page.into_iter().try_for_each(|reply| context.writer().write(reply));
        }
        let (mut text, style): (Vec<u8>, Style) = (Vec::new(), *context.writer().style());
        let mut writer = TextWriter::new(&mut text, style, context.interrupt);
        page.into_iter().try_for_each(|reply| writer.write(reply))?;
        context.fields(json!({"text": String::from_utf8_lossy(&text).trim_end()}))
    }
}

fn gap() -> Reply<'static> {
    Reply::Text("".into())
}

fn overview(commands: &[Spec]) -> Vec<Reply<'static>> {
    let name = |group: Group| match group {
        Group::Trees => msg!("group-trees"),
        Group::Game => msg!("group-game"),
        Group::Changes => msg!("group-changes"),
        Group::Experiments => msg!("group-experiments"),
        Group::Classroom => msg!("group-classroom"),
        Group::Files => msg!("group-files"),
        Group::Scripts => msg!("group-scripts"),
        Group::Program => msg!("group-program"),
    };
    let row = |group: &[Spec]| {
        vec![
            name(group[0].group).into(),
            Value::joined(group.iter().map(|spec| Value::Word(spec.name)), " "),
        ]
    };
    let rows: Vec<Vec<Value>> =
        commands.chunk_by(|one, other| one.group == other.group).map(row).collect();
    let table: Reply = Reply::Table(Table::new("<<", Vec::new(), rows));
    vec![
        Reply::Text(msg!("help-first-game").into()),
        gap(),
        table,
        gap(),
        Reply::Text(msg!("help-legend").into()),
    ]
}

/// A word may name both a command and a setting, as `delete` does. Capitals choose the setting.
fn about(topic: &str, context: &Context) -> Vec<Reply<'static>> {
    let commands = context.control.commands;
    let setting: Option<&str> =
        find_word(topic, set::names()).and_then(|index| set::names().nth(index));
    let command: Option<usize> = find_word(topic, commands.names())
        .filter(|_| setting.is_none() || topic.contains(char::is_lowercase));
    match (command, setting, find_word(topic, TOPICS.into_iter())) {
        (Some(index), _, _) => about_command(&commands.0[index]),
        (None, Some(name), _) => {
            let now: Message =
                msg!("assigned", name = Value::Word(name), value = set::value_of(name, context).0);
            let details: Message =
                Message::named(format!("setting-{}.details", name.to_lowercase()));
            vec![
                Reply::Text(Value::joined([now, set::summary(name)], ": ")),
                gap(),
                Reply::Paragraph(details.into()),
            ]
        }
        (None, None, Some(0)) => {
            let rules = rules_in_force(context.state.settings.rules).into_iter().zip(1u64..);
            let rows: Vec<Vec<Value>> = rules
                .map(|(rule, number)| vec![format!("{number}.").into(), rule.into()])
                .collect();
            let [start, end] = [msg!("help-rules-start"), msg!("help-rules-end")]
                .map(|text| Reply::Paragraph(text.into()));
            vec![start, gap(), Reply::Table(Table::new("><", Vec::new(), rows)), gap(), end]
        }
        _ => vec![Reply::Text(msg!("help-check").into())],
    }
}

fn about_command(spec: &Spec) -> Vec<Reply<'static>> {
    let text: Value = Value::joined([spec.summary(), spec.help("details")], ". ");
    let example: Message = msg!("help-example", example = spec.help("example"));
    vec![
        Reply::Text(spec.help("usage").into()),
        gap(),
        Reply::Paragraph(text),
        gap(),
        Reply::Text(example.into()),
    ]
}
