//! A sentence that is still to be put into a language.

use std::borrow::Cow;

use crate::game::Player;
use crate::support::Sample;

#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    /// Its name in the catalogues.
    pub id: Cow<'static, str>,
    pub arguments: Vec<(&'static str, Value)>,
}

impl Message {
    /// A sentence that belongs to a command, a setting or a flag, such as `command-fill.usage`.
    pub fn named(id: String) -> Message {
        Message { id: Cow::Owned(id), arguments: Vec::new() }
    }
}

/// `msg!("saved", file = name)` is the sentence `saved`, with `name` in the place of `{ $file }`.
macro_rules! msg {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::locale::Message {
            id: std::borrow::Cow::Borrowed($id),
            arguments: vec![$((stringify!($name), $crate::locale::Value::from($value))),*],
        }
    };
}
pub(crate) use msg;

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    /// An amount. Its thousands are grouped, and it chooses between singular and plural.
    Count(u64),
    /// A key or a setting's value. It is never grouped, so that it can be typed back.
    Plain(i128),
    /// A number, and how many decimals to show.
    Decimal(f64, usize),
    /// Text that is the same in every language, such as a file's name. It may come from a user.
    Text(String),
    /// A word of the command language, by its English name.
    Word(&'static str),
    Player(Player),
    Message(Message),
    /// "a, b and c".
    All(Vec<Value>),
    /// "a, b or c".
    Any(Vec<Value>),
    /// The values with this text between them.
    Joined(Vec<Value>, &'static str),
}

impl Value {
    pub fn all(items: impl IntoIterator<Item = impl Into<Value>>) -> Value {
        Value::All(items.into_iter().map(Into::into).collect())
    }

    pub fn any(items: impl IntoIterator<Item = impl Into<Value>>) -> Value {
        Value::Any(items.into_iter().map(Into::into).collect())
    }

    pub fn joined(items: impl IntoIterator<Item = impl Into<Value>>, gap: &'static str) -> Value {
        Value::Joined(items.into_iter().map(Into::into).collect(), gap)
    }

    /// Our own text that is the same in every language. `--ascii` spells its symbols out.
    pub fn formula(text: &'static str) -> Value {
        Value::joined([""; 2], text)
    }

    /// With more decimals near 0 and 100, where two would hide the figure.
    pub fn percent(share: f64) -> Value {
        let nearness: f64 = share.min(1.0 - share);
        let decimals: f64 =
            if nearness > 0.0 { (-nearness.log10()).ceil().clamp(2.0, 10.0) } else { 2.0 };
        msg!("percent", number = Value::Decimal(100.0 * share, decimals as usize)).into()
    }

    /// Something to type, in backquotes.
    pub fn typed(text: impl Into<Value>) -> Value {
        Value::Joined(vec!["`".into(), text.into(), "`".into()], "")
    }

    pub fn plain(number: impl Into<i128>) -> Value {
        Value::Plain(number.into())
    }
}

impl From<u64> for Value {
    fn from(count: u64) -> Value {
        Value::Count(count)
    }
}

impl From<usize> for Value {
    fn from(count: usize) -> Value {
        Value::Count(count as u64)
    }
}

/// Keys are the only signed numbers.
impl From<i64> for Value {
    fn from(key: i64) -> Value {
        Value::Plain(key.into())
    }
}

impl From<String> for Value {
    fn from(text: String) -> Value {
        Value::Text(text)
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Value {
        Value::Text(text.to_owned())
    }
}

/// The first keys, and how many more there are.
impl From<&Sample> for Value {
    fn from(sample: &Sample) -> Value {
        let first: Value = Value::joined(sample.first.iter().copied(), " ");
        match sample.count - sample.first.len() as u64 {
            _ if sample.count == 0 => "[]".into(),
            0 => first,
            more => msg!("and-more", first = first, more = more).into(),
        }
    }
}

impl From<Player> for Value {
    fn from(player: Player) -> Value {
        Value::Player(player)
    }
}

impl From<Message> for Value {
    fn from(message: Message) -> Value {
        Value::Message(message)
    }
}
