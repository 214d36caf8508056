//! A failure as its place, its line with a caret, its cause and the way to fix it.

use unicode_width::UnicodeWidthStr;

use super::{Ink, Style, escaped};
use crate::failure::{Failure, Place};
use crate::wording::Counted;

/// Of a long chain of `load`s, this many are named.
const CALLERS_SHOWN: usize = 3;

pub fn describe(failure: &Failure, style: Style) -> String {
    let location =
        failure.place.as_ref().and_then(location).map(|at| at + ": ").unwrap_or_default();
    let message = failure.problem.to_string();
    let mut text = format!(
        "{}{} {}\n",
        style.paint(Ink::Strong, &location),
        style.paint(Ink::Error, "error:"),
        style.paint_names(&escaped(&message))
    );
    if let Some(place) = &failure.place {
        let [before, word, after] =
            place.excerpt.each_ref().map(|part| escaped(part).replace('\t', " "));
        let carets = "^".repeat(word.width().max(1));
        let indent = " ".repeat(before.width());
        text += &format!(
            "    {before}{word}{after}\n    {indent}{}\n",
            style.paint(Ink::Error, &carets)
        );
    }
    let callers: Vec<String> = failure.loaded_from.iter().filter_map(self::location).collect();
    for caller in callers.iter().take(CALLERS_SHOWN) {
        text += &format!("  loaded from {caller}\n");
    }
    if callers.len() > CALLERS_SHOWN {
        text += &format!(
            "  and from {}\n",
            Counted((callers.len() - CALLERS_SHOWN) as u64, "more script")
        );
    }
    if let Some(help) = failure.problem.help() {
        text += &format!(
            "  {} {}\n",
            style.paint(Ink::Strong, "help:"),
            style.paint_names(&escaped(&help))
        );
    }
    text
}

fn location(place: &Place) -> Option<String> {
    Some(format!("{}:{}:{}", escaped(place.script.as_ref()?), place.line, place.column))
}
