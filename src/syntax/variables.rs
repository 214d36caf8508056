//! Putting the values of variables in the place of `$name` and `${name}`.

use nom::bytes::complete::{tag, take_while};
use nom::character::complete::satisfy;
use nom::combinator::recognize;
use nom::sequence::{delimited, preceded};
use nom::{IResult, Parser};

use crate::error::Error;
use crate::locale::msg;
use crate::support::abridged;

/// Gives a variable's value by its name.
pub type Variables<'a> = &'a dyn Fn(&str) -> Option<i64>;

pub fn name(input: &str) -> IResult<&str, &str> {
    let rest = take_while(|c: char| c.is_alphanumeric() || c == '_');
    recognize((satisfy(|c| c.is_alphabetic() || c == '_'), rest)).parse(input)
}

/// `$name` or `${name}`, as the name.
pub fn reference(input: &str) -> IResult<&str, &str> {
    delimited(tag("${"), name, tag("}")).or(preceded(tag("$"), name)).parse(input)
}

/// Appends `text` with its variables replaced. A `$` that names none stays as it is, and the first
/// such name is returned.
pub fn substitute<'a>(
    mut text: &'a str,
    variables: Variables,
    out: &mut String,
) -> Option<&'a str> {
    let mut unknown: Option<&str> = None;
    while let Some(start) = text.find('$') {
        out.push_str(&text[..start]);
        let found: Option<(&str, &str)> = reference(&text[start..]).ok();
        match found.and_then(|(rest, name)| Some((rest, variables(name)?))) {
            Some((rest, value)) => {
                out.push_str(itoa::Buffer::new().format(value));
                text = rest;
            }
            None => {
                unknown = unknown.or(found.map(|found| found.1));
                out.push('$');
                text = &text[start + 1..];
            }
        }
    }
    out.push_str(text);
    unknown
}

pub fn unknown_variable(name: &str) -> Error {
    let name: String = abridged(name);
    Error::new(msg!("unknown-variable", name = name.as_str()))
        .help(msg!("unknown-variable-help", name = name))
}
