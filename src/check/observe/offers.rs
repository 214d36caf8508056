//! The choices that a screen seems to offer.

use std::ops::Range;

use crate::check::words::{self, Words};

#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    /// What to type.
    pub key: String,
    pub label: Words,
}

pub fn options(text: &str) -> Vec<Offer> {
    const MOST_LINES: usize = 40;
    let lines = text.lines().rev().filter(|line| !line.trim().is_empty()).take(MOST_LINES);
    let mut offers: Vec<Offer> = Vec::new();
    // The last lines come first, so that a menu wins over any narration above it.
    for (line, from_end) in lines.zip(0..) {
        let new = in_line(line, from_end == 0).into_iter();
        let new = Vec::from_iter(new.filter(|new| !offers.iter().any(|old| old.key == new.key)));
        offers.splice(0..0, new);
    }
    // With no plain 1 beside it, the dash of `-1` is only a bullet.
    if offers.iter().all(|offer| offer.key != "1") {
        offers
            .iter_mut()
            .filter(|offer| offer.key == "-1")
            .for_each(|offer| offer.key = "1".into());
    }
    offers
}

/// Whether the line lists choices and has no other number, as the story of a game would.
pub fn is_menu_line(line: &str) -> bool {
    let (all, keys) = (tokens(line), keys_in(line));
    let is_number = |at: &&Range<usize>| line[at.start..].starts_with(char::is_numeric);
    all.first().is_some_and(|first| keys.contains(first))
        && all.iter().filter(is_number).all(|number| keys.contains(number))
}

/// The stretches of letters, and those of digits.
pub fn tokens(line: &str) -> Vec<Range<usize>> {
    let mut tokens: Vec<Range<usize>> = Vec::new();
    for (at, c) in line.char_indices().filter(|(_, c)| c.is_alphanumeric()) {
        let is_like =
            |last: &Range<usize>| line[last.clone()].ends_with(char::is_numeric) == c.is_numeric();
        match tokens.last_mut().filter(|last| last.end == at && is_like(last)) {
            Some(last) => last.end += c.len_utf8(),
            None => tokens.push(at..at + c.len_utf8()),
        }
    }
    tokens
}

fn in_line(line: &str, is_question: bool) -> Vec<Offer> {
    let keys: Vec<Range<usize>> = keys_in(line);
    let offer = |(index, at): (usize, &Range<usize>)| {
        let is_negative: bool = line[..at.start].ends_with('-') && &line[at.clone()] == "1";
        let key: &str = if is_negative { "-1" } else { &line[at.clone()] };
        let start: usize = index.checked_sub(1).map_or(0, |before| keys[before].end);
        let rest: &str = &line[at.end..keys.get(index + 1).map_or(line.len(), |next| next.start)];
        let is_answer: bool = Words::of(key).has(words::YES) || Words::of(key).has(words::NO);
        let is_beside_slash: bool =
            rest.trim_start().starts_with('/') || line[..at.start].trim_end().ends_with('/');
        let label: Words = match rest.strip_prefix([')', ']', '>']) {
            _ if is_answer && is_beside_slash => Words::of(key),
            // As in `(C)asuale`.
            Some(word)
                if word.starts_with(char::is_lowercase) && !key.contains(char::is_numeric) =>
            {
                Words::of(&format!("{key}{word} {word}"))
            }
            _ if rest.contains(char::is_alphabetic) && !is_labelled_before(line, &keys) => {
                Words::of(rest)
            }
            _ if is_question && keys.len() == 1 => return None,
            _ => Words::of(&line[start..at.start]),
        };
        (!label.0.is_empty() || keys.len() > 1 && is_question)
            .then(|| Offer { key: key.to_owned(), label })
    };
    keys.iter().enumerate().filter_map(offer).collect()
}

fn keys_in(line: &str) -> Vec<Range<usize>> {
    // As in `a1) Riempi`.
    let first: &str = line.split_whitespace().next().unwrap_or("").trim_end_matches(')');
    if first.len() == 2
        && first.starts_with(char::is_alphabetic)
        && first.ends_with(char::is_numeric)
    {
        return Vec::from_iter(line.find(first).map(|start| start..start + 2));
    }
    // As in `1 io 2 computer`, where only their order shows that the numbers are keys.
    let (all, next) = (tokens(line), |at: &Range<usize>| line[at.end..].trim_start());
    let numbered = all.iter().filter(|at| next(at).starts_with(char::is_alphabetic));
    let numbers =
        Vec::from_iter(numbered.filter_map(|at| Some((line[at.clone()].parse::<u8>().ok()?, at))));
    let is_row: bool = numbers.len() > 1 && numbers[0].0 <= 1 && numbers[1].0 == numbers[0].0 + 1;
    let is_in_row = |at: &Range<usize>| is_row && numbers.iter().any(|number| number.1 == at);
    all.iter().filter(|at| is_key(line, at) || is_in_row(at)).cloned().collect()
}

/// As in `a caso (1) o a mano (2)?`.
fn is_labelled_before(line: &str, keys: &[Range<usize>]) -> bool {
    let has_words = |text: &str| text.contains(char::is_alphabetic);
    keys.first().zip(keys.last()).is_some_and(|(first, last)| {
        has_words(&line[..first.start]) && !has_words(&line[last.end..])
    })
}

/// A short token that stands apart from the sentence around it.
fn is_key(line: &str, at: &Range<usize>) -> bool {
    let (before, token, after) = (&line[..at.start], &line[at.clone()], &line[at.end..]);
    let is_number: bool = token.len() <= 2 && token.bytes().all(|byte| byte.is_ascii_digit());
    let is_answer: bool = ["si", "sì", "no", "yes"].contains(&token.to_lowercase().as_str());
    let (left, right) = (before.trim_end(), after.trim_start());
    if is_answer {
        // In `1 si / 0 no` it is a label.
        let is_label: bool = left.trim_end_matches([' ', '=', '-', ':']).ends_with(['0', '1', '2']);
        return !is_label && (left.ends_with('/') || right.starts_with('/'));
    }
    // As in `elemento n.1`.
    let is_numbering: bool = token.eq_ignore_ascii_case("n")
        && after.trim_start_matches(['.', ' ']).starts_with(char::is_numeric)
        || left.to_lowercase().ends_with(" n.");
    let joins = ['-', '.', '/'];
    let is_in_range: bool = is_number
        && (after.starts_with(joins)
            && after.trim_start_matches(joins).starts_with(char::is_numeric)
            || before.ends_with(joins)
                && before.trim_end_matches(joins).ends_with(char::is_numeric));
    let is_elided: bool = after.starts_with('\'') && !before.ends_with('\'')
        || before.strip_suffix('\'').is_some_and(|word| word.ends_with(char::is_alphabetic));
    let is_word: bool = !is_number && "aeio".contains(token);
    let last_word: Words = Words::of(left.rsplit(' ').next().unwrap_or(""));
    let is_announced: bool = last_word.has("premi|premere|digita*|press|type|tasto|scrivi")
        || Words::of(right.split(' ').next().unwrap_or("")).has("per|for|se")
        || is_number && Words::of(right).find("si|yes|no") == Some(0);
    let stands_apart: bool = right.starts_with([')', ']', '>', '.', ':', '=', '-', '/', '\'', '"'])
        || left.ends_with('/') && !is_number
        || left.ends_with(['|', ';', ',', '(', '['])
            && (!is_word || line.matches([',', '|', ';']).count() > 2)
            && right.starts_with(char::is_alphabetic)
        || is_announced
        || !is_word
            && (!left.contains(char::is_alphanumeric)
                || before.ends_with("  ")
                || before.ends_with('\t'))
        || !is_word
            && !right.contains(char::is_alphanumeric)
            && left.ends_with(['.', '>', ':', '=']);
    (is_number || token.len() == 1) && !is_in_range && !is_numbering && !is_elided && stands_apart
}
