//! What the prompt can say of a line that is being typed. The commands' own parsers are run on it.

use std::rc::Rc;

use super::context::{Commands, Spec};
use crate::error::Line;
use crate::game::Player;
use crate::locale::{Language, Value, folded};
use crate::output::{Ink, Style};
use crate::support::{Interrupt, Named, Span};
use crate::syntax::{Arguments, Expected, Statement, is_blank, outline, unquote};

#[derive(Debug, PartialEq, Eq)]
pub enum Completion {
    Words(Vec<String>),
    /// A file name that starts like this, without its quotes.
    File(String),
}

fn statements(
    line: &str,
    commands: Commands,
) -> impl DoubleEndedIterator<Item = Statement> + use<> {
    let shared: Rc<Line> = Rc::new(Line::new(line.to_owned(), 0));
    outline(line, &commands).into_iter().map(move |head| Statement {
        line: shared.clone(),
        head,
        block: None,
    })
}

/// Lets a command read its arguments, and `look` at where that left them. Every variable stands for 1.
fn read<T>(
    statement: &Statement,
    commands: Commands,
    look: impl FnOnce(Arguments) -> T,
) -> Option<T> {
    let interrupt: Interrupt = Interrupt::default();
    let mut arguments: Arguments = Arguments::new(statement, &commands, &|_| Some(1), &interrupt);
    arguments.keywords = Some(Vec::new());
    (commands.0[statement.head.command?].read)(&mut arguments);
    Some(look(arguments))
}

/// The line with its commands and players in colour, and its comment faint.
pub fn highlighted(line: &str, commands: Commands, style: Style) -> String {
    let (mut painted, mut done) = (String::new(), 0);
    let mut paint_to = |end: usize, ink: Ink| {
        painted += &style.paint(ink, &line[std::mem::replace(&mut done, end)..end]);
    };
    for (statement, words) in known_words(line, commands) {
        paint_to(statement.start, Ink::Faint);
        for (span, word) in words {
            let usual: Ink = if span.start == statement.start { Ink::Strong } else { Ink::Plain };
            paint_to(span.start, Ink::Plain);
            paint_to(span.end, Player::named(word).map_or(usual, Ink::Of));
        }
        paint_to(statement.end, Ink::Plain);
    }
    painted + &style.paint(Ink::Faint, &line[done..])
}

/// Each statement's span, and the words in it that its command knows, starting with its own name.
pub fn known_words(line: &str, commands: Commands) -> Vec<(Span, Vec<(Span, &'static str)>)> {
    let words = |statement: Statement| {
        let name =
            statement.head.command.map(|command| (statement.head.name, commands.0[command].name));
        let keywords = read(&statement, commands, |arguments| arguments.keywords).flatten();
        (statement.head.span(), name.into_iter().chain(keywords.unwrap_or_default()).collect())
    };
    statements(line, commands).map(words).collect()
}

/// The last statement of `typed`, with one more letter that makes an empty last word visible. There is
/// none if the cursor is in a comment.
fn current_statement(typed: &str, commands: Commands) -> Option<Statement> {
    statements(&format!("{typed}x"), commands)
        .next_back()
        .filter(|last| last.head.span().end > typed.len())
}

/// Where the word being typed starts, and what it may become.
pub fn complete(
    typed: &str,
    commands: Commands,
    language: Language,
) -> Option<(usize, Completion)> {
    let statement: Statement = current_statement(typed, commands)?;
    let starting_at = |start: usize, words: &mut dyn Iterator<Item = &'static str>| {
        let (beginning, mut fitting): (String, Vec<String>) = (folded(&typed[start..]), Vec::new());
        for word in words.map(|word| language.text(Value::Word(word))) {
            fitting.extend(
                (folded(&word).starts_with(&beginning) && !fitting.contains(&word)).then_some(word),
            );
        }
        Some((start, Completion::Words(fitting)))
    };
    let Span { start, .. } = statement.head.arguments;
    if statement.head.arguments.is_empty() {
        return starting_at(statement.head.name.start, &mut commands.names());
    }
    let expected_at = |end: usize| -> Vec<Expected> {
        let mut before: Statement = statement.clone();
        before.head.arguments.end = end;
        let expected =
            |arguments: Arguments| arguments.is_empty().then(|| arguments.expected().to_vec());
        read(&before, commands, expected).flatten().unwrap_or_default()
    };
    // A quoted name may hold blanks, so each of the last few words may be where it starts.
    let blanks =
        typed[start..].rmatch_indices(is_blank).map(|(at, blank)| start + at + blank.len());
    for word in
        blanks.take(16).chain([start]).filter(|&word| expected_at(word).contains(&Expected::File))
    {
        if let Some(name) = file_name(&typed[word..]) {
            return Some((word, Completion::File(name)));
        }
    }
    let word: usize =
        typed.trim_end_matches(|c: char| !c.is_whitespace() && c != '=').len().max(start);
    starting_at(word, &mut expected_at(word).iter().filter_map(Expected::word))
}

/// The name, if `text` is one word, whose last quote may still be open.
fn file_name(text: &str) -> Option<String> {
    ["", "\"", "'"].into_iter().find_map(|closer| {
        let mut name: String = String::new();
        let is_whole: bool =
            unquote(&format!("{text}{closer}"), &mut |piece, _| name.push_str(piece)).is_empty();
        // An open single quote must be closed, and not taken for part of the name.
        (is_whole && !name.starts_with('\'')).then_some(name)
    })
}

/// The arguments of a command whose name has just been typed.
pub fn usage_hint(typed: &str, commands: Commands, language: Language) -> Option<String> {
    let head = statements(typed, commands).next_back()?.head;
    let (spec, after): (&Spec, &str) = (&commands.0[head.command?], &typed[head.name.end..]);
    let usage: String = language.text(spec.help("usage"));
    let arguments: &str = usage.split_once(' ').filter(|_| after.chars().all(is_blank))?.1;
    Some(format!("{}{arguments}", if after.is_empty() { " " } else { "" }))
}
