//! Finding the choices that a screen offers: `1) Gioca`, `[M]anuale`, `premi 3 per uscire`, `(s/n)`.

use std::ops::Range;

use super::words::{Words, suggests_anything};
use crate::check::run::{ReadKind, Screen};

/// No menu has more lines than this, and what comes before them is older output.
const MOST_LINES: usize = 40;
const LONGEST_LINE: usize = 400;

#[derive(Clone, Debug)]
pub struct MenuOption {
    /// What to type.
    pub key: String,
    pub label: Words,
    /// Where in the screen's text its line ends.
    pub line_end: usize,
}

/// A digit or letter that may be a key, with the signs around it.
struct Candidate<'a> {
    key: &'a str,
    span: Range<usize>,
    /// As in `(C)asuale`.
    starts_word: bool,
    is_bracketed: bool,
}

pub fn options(screen: &Screen, kind: ReadKind) -> Vec<MenuOption> {
    let mut found: Vec<MenuOption> = Vec::new();
    let mut end: usize = screen.text.len();
    let lines: Vec<&str> = screen.text.rsplit('\n').take(MOST_LINES).collect();
    for (index, line) in lines.iter().enumerate() {
        let start: usize = end - line.len();
        let is_computed = |span: &Range<usize>| {
            let mut latest =
                screen.numbers.iter().rev().take_while(|n| n.span.end > start + span.start);
            latest.any(|number| number.is_computed && number.span.start < start + span.end)
        };
        let on_line: Vec<(String, Words)> = match line.len() {
            0..=LONGEST_LINE => listed(line, is_computed),
            _ => Vec::new(),
        };
        let on_line: Vec<(String, Words)> = match on_line.len() {
            0 | 1 if found.is_empty() && index <= 1 && line.len() <= LONGEST_LINE => {
                let above: &str = lines.get(index + 1).unwrap_or(&"");
                alternatives(line, above, is_computed).unwrap_or(on_line)
            }
            _ => on_line,
        };
        for (key, label) in on_line.into_iter().rev() {
            if !found.iter().any(|known| known.key == key) {
                found.push(MenuOption { key, label, line_end: end });
            }
        }
        end = start.saturating_sub(1);
    }
    found.reverse();
    if kind == ReadKind::Number {
        found.retain(|option| option.key.parse::<i64>().is_ok());
    }
    if found.len() < 2 && matches!(kind, ReadKind::Word | ReadKind::Line) {
        return commands(&lines, screen.text.len()).unwrap_or(found);
    }
    found
}

/// The options of one line, each a key with a label beside it.
fn listed(line: &str, is_computed: impl Fn(&Range<usize>) -> bool) -> Vec<(String, Words)> {
    let all: Vec<Candidate> = candidates(line);
    let Some(last) = all.last() else { return Vec::new() };
    // In "casuale (1) o manuale (2)?" each label stands before its key.
    let labels_lead: bool = all.len() > 1
        && last.is_bracketed
        && !last.starts_word
        && !line[last.span.end..].contains(char::is_alphabetic);
    let labelled = all.iter().enumerate().filter_map(|(index, candidate)| {
        let text: String = match (labels_lead, candidate.starts_word) {
            (true, _) => line
                [index.checked_sub(1).map_or(0, |i| all[i].span.end)..candidate.span.start]
                .into(),
            (false, starts_word) => {
                let end: usize = all.get(index + 1).map_or(line.len(), |next| next.span.start);
                format!(
                    "{}{}",
                    if starts_word { candidate.key } else { "" },
                    &line[candidate.span.end..end]
                )
            }
        };
        let label: Words = Words::of(&text);
        // A program may number its menu in a loop, but a numbered trace or a printed tree is no menu.
        let is_trace: bool =
            is_computed(&candidate.span) && (labels_lead || !suggests_anything(&label));
        let has_words: bool = label.list().iter().any(|word| word.len() > 1);
        (has_words && !is_trace).then(|| (candidate.key.to_owned(), label))
    });
    labelled.collect()
}

fn candidates(line: &str) -> Vec<Candidate<'_>> {
    let mut found: Vec<Candidate> = Vec::new();
    for span in short_words(line) {
        let (before, key, after) = (&line[..span.start], &line[span.clone()], &line[span.end..]);
        let is_ordinal: bool = after.starts_with(['°', 'º', 'ª']);
        if is_ordinal || found.last().is_some_and(|last| last.span.end > span.start) {
            continue;
        }
        let (lead, trail): (&str, &str) = (before.trim_end(), after.trim_start());
        let is_number: bool = key.starts_with(|c: char| c.is_ascii_digit());
        // In `"a"b"` the middle quote closes one key, so it cannot open another.
        let is_taken: bool = found.last().is_some_and(|last| last.span.end >= lead.len());
        let is_bracketed: bool = !is_taken
            && lead.ends_with(['(', '[', '<', '{', '\'', '"'])
            && trail.starts_with([')', ']', '>', '}', '\'', '"']);
        let starts_line: bool = !lead.contains(char::is_alphanumeric);
        let may_start: bool = starts_line
            || lead.ends_with(['(', '[', ':', ',', '?', '|', ';', '/'])
            || before.ends_with("  ")
            || (before.ends_with([' ', '\t'])
                && (!found.is_empty() || trail.starts_with([')', '='])));
        let has_sign: bool = trail.starts_with([')', '.', ':', '-', '=', '>', ']', '|'])
            && !trail[1..].trim_start().starts_with(|c: char| c.is_ascii_digit());
        let has_link: bool = after.starts_with(' ')
            && Words::of(trail).find("per|for|to|se|if") == Some(0)
            && trail.starts_with(char::is_alphabetic);
        let is_bare: bool = after.starts_with([' ', '\t'])
            && trail.starts_with(char::is_alphabetic)
            && if is_number {
                may_start
            } else {
                starts_line && (after.starts_with("  ") || after.starts_with('\t'))
            };
        // At the start of a line, any signs at all may stand between a key and its label.
        let label: &str = trail.trim_start_matches(|c: char| !c.is_alphanumeric());
        let is_listed: bool = starts_line
            && label.len() < trail.len()
            && label.starts_with(char::is_alphabetic)
            && (is_number || after.starts_with(' '));
        if is_bracketed {
            let end: usize = line.len() - trail.len() + 1;
            let starts_word: bool = !is_number && line[end..].starts_with(char::is_lowercase);
            found.push(Candidate { key, span: lead.len() - 1..end, starts_word, is_bracketed });
        } else if (may_start && has_sign) || has_link || is_bare || is_listed {
            let starts_word: bool =
                !is_number && after.starts_with(')') && after[1..].starts_with(char::is_lowercase);
            let span: Range<usize> = span.start..span.end + usize::from(starts_word);
            found.push(Candidate { key, span, starts_word, is_bracketed });
        }
    }
    found
}

/// Where the line has a lone letter, or a number of one or two digits.
fn short_words(line: &str) -> Vec<Range<usize>> {
    let mut start: usize = 0;
    let pieces = line.split_inclusive(|c: char| !c.is_alphanumeric()).filter_map(|piece| {
        let word: &str = piece.trim_end_matches(|c: char| !c.is_alphanumeric());
        let span: Range<usize> = start..start + word.len();
        start += piece.len();
        let is_short: bool = word.len() == 1 || (word.len() == 2 && word.parse::<u8>().is_ok());
        is_short.then_some(span)
    });
    pieces.collect()
}

/// Answers between slashes, as in `(s/n)` or `[tom/jerry]`. The question gives them their labels.
fn alternatives(
    line: &str,
    above: &str,
    is_computed: impl Fn(&Range<usize>) -> bool,
) -> Option<Vec<(String, Words)>> {
    let slash: usize = line.rfind(['/', '|'])?;
    let is_outside = |c: char| !(c.is_alphanumeric() || "/|'".contains(c));
    let start: usize = line[..slash].trim_end_matches(|c| !is_outside(c)).len();
    let end: usize = line[slash..].find(is_outside).map_or(line.len(), |length| slash + length);
    let keys: Vec<&str> = line[start..end].split(['/', '|']).collect();
    let is_digits: bool = keys.iter().all(|key| key.parse::<u8>().is_ok());
    let is_yes_no: bool = is_digits && keys.contains(&"0") && keys.len() == 2;
    let is_bracketed: bool = line[..start].ends_with(['(', '[', '<']);
    let is_short: bool = keys.iter().all(|key| key.len() <= 3);
    if keys.contains(&"")
        || is_computed(&(start..end))
        || (is_digits && !is_yes_no)
        || !(is_bracketed || is_short)
    {
        return None;
    }
    let asked: &str =
        if line[..start].contains(char::is_alphabetic) { &line[..start] } else { above };
    let question: Words = Words::of(asked);
    let has_no: bool =
        keys.iter().any(|key| ["n", "no", "0"].contains(&key.to_lowercase().as_str()));
    let label = |key: &str| -> Words {
        let key: String = key.to_lowercase();
        match key.as_str() {
            "s" | "si" | "sì" | "si'" | "y" | "yes" | "1" if has_no && keys.len() == 2 => {
                question.clone()
            }
            "n" | "no" | "0" if keys.len() == 2 => Words::of("no"),
            _ if key.len() > 1 => Words::of(&key),
            _ => Words::of(
                question.list().iter().rfind(|word| word.starts_with(&key)).map_or("", |w| w),
            ),
        }
    };
    // Letters that the question does not explain are explained by a list above it.
    let labelled: Vec<(String, Words)> =
        keys.iter().map(|key| (key.to_string(), label(key))).collect();
    labelled
        .iter()
        .any(|option| !option.1.list().is_empty())
        .then_some(labelled)
        .filter(|_| keys.len() <= 3)
}

/// A menu whose choices are typed as words: each is the first of its line, or all stand on one line.
fn commands(lines: &[&str], line_end: usize) -> Option<Vec<MenuOption>> {
    let option =
        |key: &str, label: &str| MenuOption { key: key.into(), label: Words::of(label), line_end };
    let words = |line: &str| -> Vec<String> {
        line.split(|c: char| !c.is_alphabetic())
            .filter(|word| word.len() > 1)
            .map(str::to_owned)
            .collect()
    };
    let in_a_row =
        lines.iter().filter(|line| line.matches([',', '|']).count() >= 2).flat_map(|line| {
            let list: &str = line
                .split_once(':')
                .filter(|parts| parts.1.len() > parts.0.len())
                .map_or(line, |parts| parts.1);
            Vec::from_iter(
                list.split([',', '|']).filter_map(|item| Some(option(words(item).first()?, item))),
            )
        });
    let in_a_column =
        lines.iter().rev().filter_map(|line| Some(option(words(line).first()?, line)));
    let is_menu = |options: &Vec<MenuOption>| {
        options.iter().filter(|option| suggests_anything(&Words::of(&option.key))).count() >= 3
    };
    [Vec::from_iter(in_a_row), Vec::from_iter(in_a_column)].into_iter().find(is_menu)
}
