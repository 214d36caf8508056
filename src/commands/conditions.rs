//! Reading and writing the conditions of `find`, `exam` and `expect`.

use std::ops::RangeInclusive;

use crate::error::{Error, Result};
use crate::game::Count;
use crate::lab::find::Condition;
use crate::locale::{Value, msg};
use crate::support::Named;
use crate::syntax::{Arguments, MAX_VALUES};

/// A condition on a game's result, if one is next.
pub fn on_result(arguments: &mut Arguments) -> Result<Option<Condition>> {
    Ok(if arguments.keyword("winner") {
        Some(Condition::Winner(arguments.required()?))
    } else if arguments.keyword("ending") {
        Some(Condition::Ending(arguments.required()?))
    } else if let Some(count) = arguments.optional::<Count>() {
        Some(Condition::Count(count, arguments.number_span(Value::Word(count.name()))?))
    } else {
        None
    })
}

/// Adds the conditions that come next.
pub fn read_into(conditions: &mut Vec<Condition>, arguments: &mut Arguments) -> Result {
    loop {
        let start = arguments.next_word();
        let condition: Condition = match on_result(arguments)? {
            Some(condition) => condition,
            None if arguments.keyword("height") => {
                Condition::Height(arguments.number_span(Value::Word("height"))?)
            }
            None if arguments.keyword("duplicate") => Condition::Duplicate,
            None if arguments.keyword("fork") => Condition::Fork,
            None => return Ok(()),
        };
        if conditions.len() as u64 == MAX_VALUES {
            return Err(too_many_values().at(start));
        }
        conditions.push(condition);
    }
}

pub fn too_many_values() -> Error {
    Error::syntax(msg!("too-many-values", limit = MAX_VALUES)).help(msg!("too-many-values-help"))
}

/// As it is typed.
pub fn in_words(condition: &Condition) -> Value {
    let span = |span: &RangeInclusive<u64>| match span.start() == span.end() {
        true => Value::plain(*span.start()),
        false => Value::joined([*span.start(), *span.end()].map(Value::plain), ".."),
    };
    let (word, value): (&str, Value) = match condition {
        Condition::Winner(player) => ("winner", Value::Word(player.name())),
        Condition::Ending(ending) => ("ending", Value::Word(ending.name())),
        Condition::Count(count, allowed) => (count.name(), span(allowed)),
        Condition::Height(allowed) => ("height", span(allowed)),
        Condition::Duplicate => return Value::Word("duplicate"),
        Condition::Fork => return Value::Word("fork"),
    };
    Value::Joined(vec![Value::Word(word), value], " ")
}
