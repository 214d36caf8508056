//! `set`.

use serde_json::{Value as Json, json};

use crate::error::Result;
use crate::locale::{Message, Value, msg};
use crate::output::{Reply, Table};
use crate::runtime::{
    Assignment, Choice, Command, Context, Group, SETTINGS, Setting, Settings, Stream,
};
use crate::syntax::Arguments;

pub const SEED: &str = "SEED";
const MAX_SKIP: u64 = 1_000_000_000_000;

pub enum Set {
    /// One setting by its name, or all.
    Show(Option<&'static str>),
    Assign(Assignment),
    Seed {
        seed: u64,
        skip: u64,
    },
}

impl Command for Set {
    const NAME: &str = "set";
    const GROUP: Group = Group::Changes;

    fn parse(arguments: &mut Arguments) -> Result<Set> {
        let Some(index) = arguments.one_of(names()) else { return Ok(Set::Show(None)) };
        let has_sign: bool = arguments.mark('=').is_some();
        let setting: Option<&Setting> = SETTINGS.get(index);
        if let Some(assignment) = setting.and_then(|setting| word_for(setting, arguments)) {
            return Ok(Set::Assign(assignment));
        } else if arguments.is_empty() && !has_sign {
            return Ok(Set::Show(names().nth(index)));
        }
        let Some(setting) = setting else {
            let seed: u64 = arguments.number(Value::Word(SEED), 0..=u64::MAX)?;
            let skip: u64 = if arguments.keyword("skip") {
                arguments.number(msg!("the-skip"), 0..=MAX_SKIP)?
            } else {
                0
            };
            return Ok(Set::Seed { seed, skip });
        };
        let allowed = setting.numbers.clone().ok_or_else(|| arguments.unexpected())?;
        Ok(Set::Assign(Assignment {
            setting,
            choice: Choice::Number(arguments.number(Value::Word(setting.name), allowed)?),
        }))
    }

    fn run(self, context: &mut Context) -> Result {
        let name: &str = match self {
            Set::Show(name) => return show(context, name),
            Set::Seed { seed, skip } => reseed(context, seed, skip).map(|()| SEED)?,
            Set::Assign(assignment) => {
                let settings: Settings = context.state.settings.with(assignment);
                if settings.rules != context.state.settings.rules {
                    context.refuse_in_game(|| msg!("in-game-rules"))?;
                }
                context.state.replace_settings(settings);
                assignment.setting.name
            }
        };
        let (value, for_programs): (Value, Json) = value_of(name, context);
        context.writer().fields(|| json!({"settings": {name: for_programs}}))?;
        context.say(msg!("assigned", name = Value::Word(name), value = value))
    }
}

pub fn names() -> impl Iterator<Item = &'static str> + Clone {
    SETTINGS.iter().map(|setting| setting.name).chain([SEED])
}

pub fn summary(name: &str) -> Message {
    Message::named(format!("setting-{}", name.to_lowercase()))
}

/// Takes a value that is a word, if one is next.
pub fn word_for(setting: &'static Setting, arguments: &mut Arguments) -> Option<Assignment> {
    let words: Vec<&str> = setting.words();
    arguments
        .one_of(words.iter().copied().map(Choice::in_catalogue))
        .map(|index| Assignment { setting, choice: Choice::Word(words[index]) })
}

/// For people and for programs. A seed is a string, because many readers of JSON round large numbers.
pub fn value_of(name: &str, context: &Context) -> (Value, Json) {
    let seed: u64 = context.state.stream.seed;
    match SETTINGS
        .iter()
        .find(|setting| setting.name == name)
        .map(|setting| setting.in_force(context.state.settings))
    {
        Some(Assignment { choice, .. }) => (choice.into(), choice.into()),
        None => (Value::plain(seed), seed.to_string().into()),
    }
}

fn show(context: &mut Context, only: Option<&str>) -> Result {
    let (mut rows, mut fields): (Vec<Vec<Value>>, Json) = (Vec::new(), json!({}));
    for name in names().filter(|name| only.is_none_or(|only| only == *name)) {
        let (value, for_programs): (Value, Json) = value_of(name, context);
        rows.push(vec![Value::Word(name), value, summary(name).into()]);
        fields[name] = for_programs;
    }
    context.writer().write(Reply::Table(Table::new("<<<", Vec::new(), rows)))?;
    context.fields(json!({"settings": fields}))
}

fn reseed(context: &mut Context, seed: u64, skip: u64) -> Result {
    const AT_A_TIME: u64 = 1 << 16;
    let (mut stream, meter) = (Stream::new(seed), (skip > 0).then(|| context.host.meter(skip)));
    while stream.drawn < skip {
        context.interrupt.check()?;
        (0..AT_A_TIME.min(skip - stream.drawn)).for_each(|_| _ = stream.split());
        meter.iter().for_each(|meter| meter(AT_A_TIME));
    }
    context.state.replace_stream(stream);
    Ok(())
}
