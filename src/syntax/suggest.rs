//! "Did you mean": for slips of the hand, and for the words of other tools.

use crate::error::{Error, ErrorKind};
use crate::locale::{Message, Value, folded, msg, spellings};
use crate::support::abridged;

/// What people type in other tools, and the commands that do it here.
const HABITS: &[(&str, &[&[&str]])] = &[
    ("?", &[&["help"]]),
    ("a", &[&["random"], &["manual"]]),
    ("add", &[&["insert"]]),
    ("back", &[&["step", "back"], &["undo"]]),
    ("both", &[&["all"]]),
    ("caso", &[&["random"]]),
    ("continue", &[&["play"]]),
    ("indietro", &[&["step", "back"], &["undo"]]),
    ("next", &[&["step"]]),
    ("remove", &[&["delete"]]),
    ("run", &[&["play"], &["load"]]),
    ("show", &[&["draw"]]),
    ("source", &[&["load"]]),
];

/// The choice that `typed` most likely stands for, in the language that it comes nearest to.
pub fn nearest(typed: &str, choices: impl Iterator<Item = &'static str> + Clone) -> Option<Value> {
    let typed: String = folded(typed);
    let is_offered = |meant: &[&[&str]]| choices.clone().any(|choice| choice == meant[0][0]);
    if let Some((_, meant)) = HABITS.iter().find(|habit| habit.0 == typed && is_offered(habit.1)) {
        let words = |words: &&[&'static str]| {
            Value::typed(Value::joined(words.iter().map(|w| Value::Word(w)), " "))
        };
        return Some(Value::any(meant.iter().map(words)));
    }
    let allowed: usize = (typed.chars().count() / 3).max(1);
    let distance = |spelling: &str| match folded(spelling) {
        spelling if spelling.starts_with(&typed) => 1,
        spelling => 2 * strsim::osa_distance(&typed, &spelling),
    };
    // A quick test spares most of the distances: each letter that a spelling lacks costs an edit.
    let may_be_near = |spelling: &str| {
        let is_lacking =
            |letter: &u8| !spelling.bytes().any(|own| own.eq_ignore_ascii_case(letter));
        !(typed.is_ascii() && spelling.is_ascii())
            || typed.bytes().filter(is_lacking).count() <= allowed
    };
    let all = choices.flat_map(|choice| spellings(choice).map(move |spelling| (choice, spelling)));
    let all = all.filter(|(_, spelling)| may_be_near(spelling));
    // Between two that are equally near, the English name wins.
    let (choice, spelling) =
        all.min_by_key(|&(choice, spelling)| (distance(spelling), choice != spelling))?;
    let is_name: bool = choice.starts_with(char::is_uppercase);
    let shown: String = if is_name { spelling.to_uppercase() } else { spelling.to_owned() };
    (!typed.is_empty() && distance(spelling) <= 2 * allowed).then(|| Value::typed(shown))
}

pub fn unknown_command(typed: &str, commands: impl Iterator<Item = &'static str> + Clone) -> Error {
    let typed: String = abridged(typed);
    let help: Message = if typed.contains('\u{1b}') {
        msg!("pasted-colour-codes")
    } else if let Some(word) = nearest(&typed, commands) {
        msg!("did-you-mean", word = word)
    } else if typed.starts_with(|c: char| c.is_ascii_digit()) {
        msg!("keys-alone")
    } else if matches!(typed.as_str(), "tj>" | ">" | "$" | "•" | "-" | "*") {
        msg!("pasted-prompt")
    } else if typed.starts_with(['{', '}']) {
        msg!("brace-alone")
    } else {
        msg!("see-help")
    };
    Error::of(ErrorKind::UnknownCommand, msg!("unknown-command", word = typed)).help(help)
}
