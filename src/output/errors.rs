//! An error as its place, its line with a caret, its cause and the way to fix it.

use textwrap::core::display_width;

use super::style::{Ink, Style, escaped, wrapped};
use crate::error::{Error, ErrorKind, Place};
use crate::locale::{Message, Value, msg};

/// Of a long chain of loops or `load`s, this many are named.
const SHOWN: usize = 3;

pub fn headline(error: &Error) -> Message {
    match error.kind {
        ErrorKind::Output(_) => msg!("cannot-write-output", why = error.message.clone()),
        _ => error.message.clone(),
    }
}

/// With a `width`, sentences are broken between their words.
pub fn describe(error: &Error, style: Style, width: Option<usize>) -> String {
    let labelled = |start: &str, ink: Ink, label: Message, message: Message| -> String {
        let text: String =
            format!("{start}{} {}", style.paint(ink, &style.plain(label)), style.say(message));
        width.map_or(text.clone(), |width| wrapped(&text, width))
    };
    let start: String =
        error.place.as_ref().and_then(location).map(|at| at + ": ").unwrap_or_default();
    let mut lines: Vec<String> = vec![labelled(
        &style.paint(Ink::Strong, &start),
        Ink::Error,
        msg!("label-error"),
        headline(error),
    )];
    if let Some(place) = &error.place {
        let [before, word, after] =
            place.excerpt.each_ref().map(|part| escaped(part).replace('\t', " "));
        let carets: String = "^".repeat(display_width(&word).max(1));
        lines.push(format!("    {before}{word}{after}"));
        lines.push(format!(
            "    {}{}",
            " ".repeat(display_width(&before)),
            style.paint(Ink::Error, &carets)
        ));
    }
    let callers: Vec<String> = error.loaded_from.iter().filter_map(location).collect();
    let passes = Value::joined(error.loops.iter().take(2 * SHOWN).rev().cloned(), ", ");
    let notes = (!error.loops.is_empty())
        .then(|| msg!("in-loop", passes = passes))
        .into_iter()
        .chain(
            callers.iter().take(SHOWN).map(|caller| msg!("loaded-from", place = caller.as_str())),
        )
        .chain(
            (callers.len() > SHOWN)
                .then(|| msg!("loaded-from-more", count = callers.len() - SHOWN)),
        );
    lines.extend(notes.map(|note| format!("  {}", style.say(note))));
    lines.extend(
        error.help.clone().map(|help| labelled("  ", Ink::Strong, msg!("label-help"), help)),
    );
    lines.join("\n") + "\n"
}

fn location(place: &Place) -> Option<String> {
    Some(format!("{}:{}:{}", escaped(place.script.as_ref()?), place.line, place.column))
}
