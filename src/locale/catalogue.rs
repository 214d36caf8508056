//! One language's sentences, read from a Fluent file.
//!
//! Fluent's own formatter returns a flat string and writes every number the English way. This one
//! hands over a sentence piece by piece, so that a writer can colour names and escape a user's text.

use std::borrow::Cow;
use std::collections::HashMap;

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use intl_pluralrules::{PluralCategory, PluralRuleType, PluralRules};
use unic_langid::LanguageIdentifier;

use super::message::{Message, Value};
use super::numbers;
use crate::game::Player;

/// A part of a finished sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece<'a> {
    /// Our own words, or a number.
    Words(&'a str),
    /// Text from outside, which may hold anything.
    Foreign(&'a str),
    Name(Player),
}

/// A part of a sentence as the catalogue has it.
pub(super) enum Part {
    Words(&'static str),
    Name(Player),
    Argument(&'static str),
    /// One of several forms, by an argument. The default form comes last.
    Choice(&'static str, Vec<(&'static str, Vec<Part>)>),
    /// Fluent syntax that this reader does not know. A test sees to it that there is none.
    Unknown,
}

pub struct Catalogue {
    pub(super) sentences: HashMap<Cow<'static, str>, Vec<Part>>,
    /// For each word of the command language, the ways to type it. The first is the one to show.
    words: HashMap<&'static str, Vec<&'static str>>,
    plurals: Option<PluralRules>,
    /// The mark between thousands, and the decimal mark.
    marks: [&'static str; 2],
}

impl Catalogue {
    pub fn read(code: &str, source: &'static str) -> Catalogue {
        // A test sees to it that no entry is malformed.
        let resource = fluent_syntax::parser::parse_runtime(source).unwrap_or_else(|bad| bad.0);
        let (mut sentences, mut words) = (HashMap::new(), HashMap::new());
        for entry in resource.body {
            let Entry::Message(message) = entry else { continue };
            let (id, sentence): (&str, Vec<Part>) =
                (message.id.name, message.value.map(parts).unwrap_or_default());
            if let (Some(word), [Part::Words(spellings)]) =
                (id.strip_prefix("word-"), &sentence[..])
            {
                words.insert(word, spellings.split(", ").collect());
            }
            sentences.insert(Cow::Borrowed(id), sentence);
            for attribute in message.attributes {
                sentences.insert(
                    Cow::Owned(format!("{id}.{}", attribute.id.name)),
                    parts(attribute.value),
                );
            }
        }
        let language: Option<LanguageIdentifier> = code.parse().ok();
        let plurals =
            language.and_then(|id| PluralRules::create(id, PluralRuleType::CARDINAL).ok());
        let mut catalogue = Catalogue { sentences, words, plurals, marks: ["", ""] };
        catalogue.marks = ["thousands-mark", "decimal-mark"].map(|id| catalogue.literal(id));
        catalogue
    }

    /// An entry that is one plain line, or nothing if there is none.
    pub fn literal(&self, id: &str) -> &'static str {
        match self.sentences.get(id).map(Vec::as_slice) {
            Some([Part::Words(words)]) => words,
            _ => "",
        }
    }

    /// The ways to type a word. A word that has no entry is typed as in English.
    pub fn spellings(&self, word: &str) -> &[&'static str] {
        self.words.get(word.to_ascii_lowercase().as_str()).map_or(&[], Vec::as_slice)
    }

    /// The names of settings are in capitals in every language.
    pub fn spelling(&self, word: &'static str) -> Cow<'static, str> {
        match self.spellings(word).first() {
            None => Cow::Borrowed(word),
            Some(own) if word.starts_with(char::is_uppercase) => Cow::Owned(own.to_uppercase()),
            Some(own) => Cow::Borrowed(own),
        }
    }

    pub fn write(&self, value: &Value, emit: &mut dyn FnMut(Piece)) {
        match value {
            Value::Count(count) => {
                let mut digits = itoa::Buffer::new();
                let mut emit_words = |text: &str| emit(Piece::Words(text));
                numbers::grouped(digits.format(*count), self.marks[0], &mut emit_words);
            }
            Value::Plain(number) => emit(Piece::Words(itoa::Buffer::new().format(*number))),
            Value::Decimal(number, decimals) => {
                let mut emit_words = |text: &str| emit(Piece::Words(text));
                numbers::decimal(*number, *decimals, self.marks, &mut emit_words);
            }
            Value::Text(text) => emit(Piece::Foreign(text)),
            Value::Word(word) => emit(Piece::Words(&self.spelling(word))),
            Value::Player(player) => emit(Piece::Name(*player)),
            Value::Message(message) => self.write_message(message, emit),
            Value::All(items) => self.write_list(items, ", ", self.literal("last-and"), emit),
            Value::Any(items) => self.write_list(items, ", ", self.literal("last-or"), emit),
            Value::Joined(items, gap) => self.write_list(items, gap, gap, emit),
        }
    }

    fn write_message(&self, message: &Message, emit: &mut dyn FnMut(Piece)) {
        match self.sentences.get(&message.id) {
            Some(parts) => self.write_parts(parts, message, emit),
            None => emit(Piece::Words(&message.id)),
        }
    }

    fn write_parts(&self, parts: &[Part], message: &Message, emit: &mut dyn FnMut(Piece)) {
        let argument = |name: &str| -> Option<&Value> {
            message.arguments.iter().find(|argument| argument.0 == name).map(|found| &found.1)
        };
        for part in parts {
            match part {
                Part::Words(words) => emit(Piece::Words(words)),
                Part::Name(player) => emit(Piece::Name(*player)),
                Part::Unknown => emit(Piece::Words("{?}")),
                Part::Argument(name) => {
                    argument(name).into_iter().for_each(|v| self.write(v, emit))
                }
                Part::Choice(name, forms) => {
                    let category: &str = argument(name).map_or("", |value| self.category(value));
                    if let Some(form) =
                        forms.iter().find(|form| form.0 == category).or(forms.last())
                    {
                        self.write_parts(&form.1, message, emit);
                    }
                }
            }
        }
    }

    fn write_list(&self, items: &[Value], gap: &str, last_gap: &str, emit: &mut dyn FnMut(Piece)) {
        for (index, item) in items.iter().enumerate() {
            if index > 0 {
                emit(Piece::Words(if index + 1 == items.len() { last_gap } else { gap }));
            }
            self.write(item, emit);
        }
    }

    /// The form that a value chooses: a word's own, or a number's plural by Unicode's rules.
    fn category(&self, value: &Value) -> &'static str {
        let count: u64 = match value {
            Value::Word(word) => return word,
            Value::Count(count) => *count,
            Value::Plain(number) => number.unsigned_abs() as u64,
            _ => return "other",
        };
        match self.plurals.as_ref().and_then(|rules| rules.select(count).ok()) {
            Some(PluralCategory::ZERO) => "zero",
            Some(PluralCategory::ONE) => "one",
            Some(PluralCategory::TWO) => "two",
            Some(PluralCategory::FEW) => "few",
            Some(PluralCategory::MANY) => "many",
            Some(PluralCategory::OTHER) | None => "other",
        }
    }
}

fn parts(pattern: Pattern<&'static str>) -> Vec<Part> {
    let mut parts: Vec<Part> = Vec::new();
    for element in pattern.elements {
        match element {
            PatternElement::TextElement { value } => push_text(value, &mut parts),
            PatternElement::Placeable { expression } => parts.push(placeable(expression)),
        }
    }
    parts
}

fn placeable(expression: Expression<&'static str>) -> Part {
    use InlineExpression::{StringLiteral, VariableReference};
    match expression {
        Expression::Inline(StringLiteral { value }) if !value.contains('\\') => Part::Words(value),
        Expression::Inline(VariableReference { id }) => Part::Argument(id.name),
        Expression::Select { selector: VariableReference { id }, mut variants } => {
            variants.sort_by_key(|variant| variant.default);
            let forms = variants.into_iter().map(|variant| match variant.key {
                VariantKey::Identifier { name } => Some((name, parts(variant.value))),
                VariantKey::NumberLiteral { .. } => None,
            });
            forms.collect::<Option<_>>().map_or(Part::Unknown, |forms| Part::Choice(id.name, forms))
        }
        _ => Part::Unknown,
    }
}

/// In a catalogue, "Tom" and "Jerry" always mean the players.
fn push_text(mut text: &'static str, parts: &mut Vec<Part>) {
    let first_name = |text: &str| -> Option<(usize, Player)> {
        let found = Player::BOTH.map(|player| Some((text.find(player.title())?, player)));
        found.into_iter().flatten().min_by_key(|found| found.0)
    };
    while let Some((start, player)) = first_name(text) {
        parts.extend((start > 0).then(|| Part::Words(&text[..start])));
        parts.push(Part::Name(player));
        text = &text[start + player.title().len()..];
    }
    parts.push(Part::Words(text));
}
