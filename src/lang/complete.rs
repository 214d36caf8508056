//! What may be typed next, found by running the real parser on the text so far.

use nom::Offset;

use super::arguments::{Arguments, Expected};
use super::grammar::{is_blank, unquote};
use super::{COMMANDS, Statement, Statements};

#[derive(Debug, PartialEq, Eq)]
pub enum Completion {
    Words(Vec<&'static str>),
    /// A file name that starts like this, without its quotes.
    File(String),
}

/// The last command of `typed` up to the cursor, unless the cursor is in a comment.
fn current_statement(typed: &str) -> Option<&str> {
    // The extra letter makes an empty last command visible.
    let line = format!("{typed}x");
    let last = Statements::of(&line).last()?.text;
    let start = line.offset(last);
    (start + last.len() == line.len()).then(|| &typed[start..])
}

/// Where the word being typed starts, and what it may become.
pub fn complete(typed: &str) -> Option<(usize, Completion)> {
    let text = current_statement(typed)?;
    let starting_with = |words: &mut dyn Iterator<Item = &'static str>, start: &str| {
        let fits =
            |word: &&str| word.get(..start.len()).is_some_and(|w| w.eq_ignore_ascii_case(start));
        Some((typed.offset(start), Completion::Words(words.filter(fits).collect())))
    };
    let Some((_, rest)) = text.split_once(char::is_whitespace) else {
        return starting_with(&mut COMMANDS.iter().map(|spec| spec.name), text);
    };
    let (spec, rest) = (Statement::new(text).spec?, rest.trim_start_matches(is_blank));
    let expected_after = |done: &str| {
        let mut arguments = Arguments::new(done, Some(spec), None);
        let _ = (spec.parse)(&mut arguments);
        if arguments.is_empty() { arguments.expected().to_vec() } else { Vec::new() }
    };
    if expected_after("").contains(&Expected::File) {
        let whole_word = |closer: &str| {
            let mut name = String::new();
            let is_whole = unquote(&format!("{rest}{closer}"), &mut name).is_empty();
            // An open single quote must be closed, and not taken for part of the name.
            (is_whole && !name.starts_with('\'')).then_some(name)
        };
        if let Some(name) = ["", "\"", "'"].into_iter().find_map(whole_word) {
            return Some((typed.offset(rest), Completion::File(name)));
        }
    }
    let done = rest.trim_end_matches(|c: char| !c.is_whitespace() && c != '=');
    starting_with(&mut expected_after(done).iter().filter_map(Expected::word), &rest[done.len()..])
}

/// The arguments of a command whose name has just been typed.
pub fn usage_hint(typed: &str) -> Option<String> {
    let text = current_statement(typed)?;
    let statement = Statement::new(text);
    let spec = statement.spec.filter(|spec| !spec.arguments.is_empty())?;
    let gap = if text.ends_with(is_blank) { "" } else { " " };
    statement.arguments.is_empty().then(|| format!("{gap}{}", spec.arguments))
}
