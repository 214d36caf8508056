//! The shape of `src/` that `docs/architecture.md` describes.

use std::fs;
use std::path::{Path, PathBuf};

use crate::support::*;

/// Each may use only those before it.
const LAYERS: [&str; 14] = [
    "support", "tree", "game", "lab", "replay", "locale", "error", "syntax", "output", "runtime",
    "commands", "check", "shell", "web",
];

fn sources(folder: &Path) -> Vec<PathBuf> {
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let files = paths.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] });
    files.filter(|path| path.extension().is_some_and(|e| e == "rs")).collect()
}

/// The code of a file, without its tests.
fn code(path: &Path) -> String {
    let text = fs::read_to_string(path).unwrap();
    let is_test = path.ends_with("tests.rs") || path.ends_with("parsing_tests.rs");
    if is_test {
        String::new()
    } else {
        text.split("#[cfg(test)]\nmod tests {").next().unwrap().into()
    }
}

/// The names that follow `prefix` in the code.
fn names_after(prefix: &str, code: &str) -> Vec<String> {
    let is_in_name = |c: &char| c.is_alphanumeric() || *c == '_';
    code.split(prefix).skip(1).map(|rest| rest.chars().take_while(is_in_name).collect()).collect()
}

#[test]
fn only_lib_and_main_stand_alone() {
    let mut loose = files_in("src", "rs");
    loose.sort();
    assert_eq!(loose, [in_project("src/lib.rs"), in_project("src/main.rs")]);
}

#[test]
fn a_folder_uses_only_the_folders_below_it() {
    for (level, layer) in LAYERS.iter().enumerate() {
        for path in sources(&in_project("src").join(layer)) {
            for used in names_after("crate::", &code(&path)) {
                assert!(LAYERS[..=level].contains(&used.as_str()), "{path:?} uses {used}");
            }
        }
    }
}

#[test]
fn no_two_files_import_each_other() {
    let imports = |path: &Path| names_after("use super::", &code(path));
    for path in sources(&in_project("src")) {
        let own_name = path.file_stem().unwrap().to_str().unwrap().to_owned();
        for other in imports(&path).iter().map(|name| path.with_file_name(format!("{name}.rs"))) {
            assert!(
                !(other.exists() && imports(&other).contains(&own_name)),
                "{path:?}, {other:?}"
            );
        }
    }
}

#[test]
fn the_rules_have_no_macro_hint_or_trick() {
    for path in sources(&in_project("src/game")) {
        for word in ["macro_rules", "#[inline", "hint::"] {
            assert!(!code(&path).contains(word), "{path:?} has {word}");
        }
    }
}

#[test]
fn the_manual_has_the_grammar_that_heads_the_parser() {
    let parser = code(&in_project("src/syntax/grammar.rs")).replace("//! ", "").replace("//!", "");
    let grammar = parser.split("```").nth(1).unwrap();
    assert_has(grammar, "statement");
    assert_has(&fs::read_to_string(in_project("docs/architecture.md")).unwrap(), grammar);
}
