use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use super::catalogue::Part;
use super::language::CATALOGUES;
use super::*;

type Sentences = BTreeMap<String, BTreeSet<String>>;

fn arguments(parts: &[Part]) -> BTreeSet<String> {
    let of_part = |part: &Part| match part {
        Part::Argument(name) => BTreeSet::from([name.to_string()]),
        Part::Choice(name, forms) => {
            forms.iter().flat_map(|form| arguments(&form.1)).chain([name.to_string()]).collect()
        }
        _ => BTreeSet::new(),
    };
    parts.iter().flat_map(of_part).collect()
}

fn sentences(language: Language) -> Sentences {
    let all = language.catalogue().sentences.iter();
    all.map(|(id, parts)| (id.to_string(), arguments(parts))).collect()
}

fn source_code(folder: &Path) -> String {
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let text = |path: std::path::PathBuf| match path.extension() {
        None => source_code(&path),
        Some(extension) if extension == "rs" && !path.ends_with("tests.rs") => {
            let code = std::fs::read_to_string(path).unwrap();
            code.lines().filter(|line| !line.trim().starts_with("//")).collect()
        }
        Some(_) => String::new(),
    };
    paths.map(text).collect()
}

/// The text of every string in the code.
fn literals(mut code: &str) -> BTreeSet<&str> {
    let mut found = BTreeSet::new();
    while let Some((before, rest)) = code.split_once('"') {
        if before.ends_with('\'') && rest.starts_with('\'') {
            code = rest;
            continue;
        }
        let is_raw = before.ends_with("r#") || before.ends_with(" r") || before.ends_with("(r");
        let (closer, mut end) = (if before.ends_with('#') { "\"#" } else { "\"" }, 0);
        while !rest.as_bytes()[end..].starts_with(closer.as_bytes()) {
            end += if !is_raw && rest.as_bytes()[end] == b'\\' { 2 } else { 1 };
        }
        found.insert(&rest[..end]);
        code = &rest[end + closer.len()..];
    }
    found
}

/// The name and the arguments of a `msg!` whose text starts after its bracket.
fn call(text: &str) -> (String, BTreeSet<String>) {
    let (id, rest) = text.trim_start()[1..].split_once('"').unwrap();
    let (mut depth, mut names) = (0, BTreeSet::new());
    for (at, c) in rest.char_indices() {
        match c {
            '(' | '[' | '{' => depth += 1,
            ')' if depth == 0 => break,
            ')' | ']' | '}' => depth -= 1,
            ',' if depth == 0 => {
                let name = rest[at + 1..].split_once(" =").map_or("(", |parts| parts.0.trim());
                if name.chars().all(|c| c.is_alphanumeric() || c == '_') {
                    names.insert(name.to_owned());
                }
            }
            _ => {}
        }
    }
    (id.to_owned(), names)
}

#[test]
fn every_catalogue_is_well_formed() {
    for (code, source) in CATALOGUES {
        let parsed = fluent_syntax::parser::parse_runtime(*source);
        let entries = parsed.unwrap_or_else(|bad| panic!("{code}: {:?}", bad.1)).body.len();
        let language = Language::all().find(|language| language.code() == *code).unwrap();
        assert_eq!(
            sentences(language).keys().filter(|id| !id.contains('.')).count(),
            entries,
            "{code} has a message twice"
        );
    }
}

fn has_unknown_syntax(parts: &[Part]) -> bool {
    parts.iter().any(|part| match part {
        Part::Choice(_, forms) => forms.iter().any(|form| has_unknown_syntax(&form.1)),
        other => matches!(other, Part::Unknown),
    })
}

#[test]
fn no_catalogue_has_syntax_that_the_reader_does_not_know() {
    let unknown = |source: &'static str| {
        let all = super::catalogue::Catalogue::read("en", source).sentences.into_iter();
        Vec::from_iter(all.filter(|entry| has_unknown_syntax(&entry.1)).map(|entry| entry.0))
    };
    CATALOGUES.iter().for_each(|(code, source)| assert_eq!(unknown(source), [""; 0], "{code}"));
    for source in [
        "a = { other }",
        "a = { -term }",
        "a = { NUMBER($n) }",
        "a = { \"\\u0041\" }",
        "a = { $n ->\n [0] none\n *[other] some\n }",
        "a = { $n ->\n *[other] { 7 }\n }",
    ] {
        assert_eq!(unknown(source), ["a"], "{source}");
    }
}

#[test]
fn every_message_and_argument_is_in_every_catalogue() {
    let english = Vec::from_iter(sentences(Language::ENGLISH));
    for language in Language::all() {
        let other = Vec::from_iter(sentences(language));
        let odd = english.iter().chain(&other).filter(|s| english.contains(s) != other.contains(s));
        assert_eq!(Vec::from_iter(odd), [&english[0]; 0], "{}", language.code());
    }
}

#[test]
fn the_code_and_the_catalogue_agree_on_messages_and_arguments() {
    let code = source_code(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let english = sentences(Language::ENGLISH);
    let calls = code.split("msg!(").skip(1).map(call);
    let unknown = Vec::from_iter(calls.filter(|(id, names)| english.get(id) != Some(names)));
    assert_eq!(unknown, []);
    // The ids of help are made from names. `tests/cli/italian.rs` reads every such page.
    let literals = literals(&code);
    let is_in_word = |c: char| c.is_alphanumeric() || c == '-';
    let words =
        literals.iter().flat_map(|text| text.split(|c| !is_in_word(c))).map(str::to_lowercase);
    let words = BTreeSet::from_iter(words);
    let is_used = |id: &str| match id.split('.').next().unwrap().split_once('-') {
        _ if literals.contains(id) => true,
        Some(("flag", name)) => {
            code.contains(&format!(" {}: ", name.replace('-', "_"))) || words.contains(name)
        }
        Some(("word" | "command" | "setting" | "tool" | "reading" | "mistake", name)) => {
            words.contains(name)
        }
        _ => false,
    };
    let unused = english.keys().filter(|id| !is_used(id));
    assert_eq!(Vec::from_iter(unused), [""; 0]);
}

#[test]
fn numbers_and_lists_follow_the_language() {
    let written = |value: Value| Vec::from_iter(Language::all().map(|l| l.text(value.clone())));
    assert_eq!(written(Value::Count(1_234_567)), ["1,234,567", "1.234.567"]);
    assert_eq!(written(Value::Decimal(-1234.5, 2)), ["-1,234.50", "-1.234,50"]);
    assert_eq!(written(Value::Plain(1500)), ["1500", "1500"]);
    assert_eq!(written(Value::any([1i64, 2, 3])), ["1, 2 or 3", "1, 2 o 3"]);
}
