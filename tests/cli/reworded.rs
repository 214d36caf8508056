//! No wording, name or unused constant can make a right program fail.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::menus::{self, assert_marks, marks};
use crate::support::*;

const RIGHT: &str = "handins/s01.c handins/s03 handins/s04.c handins/s07.c handins/s09.c handins/s12.c \
    menus/plays-on-a-copy.c menus/takes-any-key.c menus/tom-stays-on-a-tie \
    untidy/array-printed-by-play.c untidy/boxed-keys.c untidy/built-at-each-game.c \
    untidy/child-and-sibling.c untidy/cin-and-cout.c untidy/drawing-in-the-menu.c \
    untidy/draws-are-echoed.c untidy/dummy-above-the-root.c untidy/hundred-keys-own-dice.c \
    untidy/keys-in-turn.c untidy/lazy-deletion.c untidy/limit-asked-at-play.c \
    untidy/limit-asked-vaguely.c untidy/limits-on-one-line.c untidy/minus-one-leaves.c \
    untidy/nodes-in-an-array.c untidy/offers-a-look-each-turn.c untidy/recursive-fill.c \
    untidy/sentinel-node.c untidy/settings-before-the-fill.c untidy/shared-nodes.c \
    untidy/summary-at-the-end.c untidy/wants-another-operation.c untidy/words-for-numbers.c \
    untidy/yes-or-no-for-each-key.c untidy/zero-or-one.c";
/// Words that a judge might be tempted to believe. The players keep their names in the messages.
const WORDS: &str =
    "vince perde catturato salvo turni massimo limite nodi errore fine stampa gioco xyzzy";
const NAMES: &str = "TOT RANGE NUM MAX_TURNI N_NODI VAL_MAX MAX N tom jerry turni inserisci gioca";

struct Rewriter {
    dice: Xoshiro256PlusPlus,
    /// The words of C and of its libraries.
    reserved: HashSet<String>,
    renamed: HashMap<String, String>,
}

fn is_in_name(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_'
}

impl Rewriter {
    fn pick(&mut self, words: &'static str) -> &'static str {
        Vec::from_iter(words.split(' ')).choose(&mut self.dice).unwrap()
    }

    fn name(&mut self, old: &str) -> String {
        if self.reserved.contains(old) || old.starts_with(|c: char| c.is_ascii_digit()) {
            return old.to_owned();
        }
        let mut new = self.pick(NAMES).to_owned();
        if self.dice.random_bool(0.8) || self.renamed.values().any(|taken| *taken == new) {
            new = format!("z{}", self.renamed.len());
        }
        self.renamed.entry(old.to_owned()).or_insert(new).clone()
    }

    fn code(&mut self, source: &str) -> String {
        let (mut code, mut rest, mut quote) = (String::new(), source, None);
        while let Some(c) = rest.chars().next() {
            let until = |end: &str| rest.find(end).map_or(rest.len(), |at| at + end.len());
            let length = match c {
                '\\' => 1 + rest[1..].chars().next().map_or(0, char::len_utf8),
                '#' if quote.is_none() && rest[1..].trim_start().starts_with("include") => {
                    until("\n")
                }
                '/' if quote.is_none() && rest.starts_with("//") => until("\n"),
                '/' if quote.is_none() && rest.starts_with("/*") => until("*/"),
                _ if is_in_name(c) => rest.find(|c| !is_in_name(c)).unwrap_or(rest.len()),
                _ => c.len_utf8(),
            };
            let (token, after) = rest.split_at(length);
            let is_prose =
                token.len() > 3 && code.ends_with(' ') && !token.eq_ignore_ascii_case("jerry");
            code += &match quote {
                None if is_in_name(c) => self.name(token),
                Some('"') if c.is_alphabetic() && is_prose && self.dice.random_bool(0.3) => {
                    self.pick(WORDS).into()
                }
                _ => token.to_owned(),
            };
            if token == "\"" || token == "'" {
                quote = if quote == Some(c) { None } else { quote.or(Some(c)) };
            }
            rest = after;
        }
        code
    }

    fn unused_constants(&mut self) -> String {
        let free = NAMES
            .split(' ')
            .take(7)
            .filter(|name| !self.renamed.values().any(|taken| taken == name));
        free.map(|name| format!("\n#define {name} {}\n", self.dice.random_range(2..12))).collect()
    }
}

fn files(path: &Path) -> Vec<PathBuf> {
    path.read_dir()
        .map_or(vec![path.to_owned()], |all| all.map(|entry| entry.unwrap().path()).collect())
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn no_right_program_fails_once_it_is_reworded_renamed_and_given_unused_constants() {
    let folder = Folder::new();
    let headers = "stdio.h stdlib.h string.h time.h math.h ctype.h stdbool.h unistd.h limits.h iostream iomanip limits";
    folder.write(
        "all.cpp",
        String::from_iter(headers.split(' ').map(|name| format!("#include <{name}>\n"))),
    );
    let kit = in_project("src/check/build/kit/include");
    let known = folder
        .sh(&format!(
            "cc -E -dD all.cpp; cat {}/*; echo main goto ifndef endif pragma once",
            kit.display()
        ))
        .ok();
    let mut reserved: HashSet<String> = known.split(|c| !is_in_name(c)).map(String::from).collect();
    // Under the name TOT, a last index would be a real mistake of one key too many.
    reserved.insert("ULTIMO_NODO".into());
    let mut programs =
        Vec::from_iter(RIGHT.split(' ').map(|name| in_project("tests/data").join(name)));
    programs.extend(files_in("tests/data/misjudged/right", "c"));
    for (program, seed) in programs.iter().zip(1..) {
        let dice = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut rewriter = Rewriter { dice, reserved: reserved.clone(), renamed: HashMap::new() };
        let mut files = files(program);
        files.sort();
        let text =
            |file: &PathBuf| String::from_utf8_lossy(&std::fs::read(file).unwrap()).into_owned();
        let codes = Vec::from_iter(files.iter().map(|file| rewriter.code(&text(file))));
        let unused = rewriter.unused_constants();
        for (file, code) in files.iter().zip(codes) {
            let name = format!("class/{seed:02}/{}", file.file_name().unwrap().display());
            folder.write(&name, code + &unused);
        }
    }
    let marks = marks(&folder, &["class"]);
    assert_eq!(marks.len(), programs.len());
    let failed =
        marks.iter().filter(|mark| mark["verdict"] != "pass" && mark["verdict"] != "unsure");
    assert_eq!(
        Vec::from_iter(failed.map(|mark| format!("{} {}", mark["program"], mark["detail"]))),
        [""; 0]
    );
    let passed = marks.iter().filter(|mark| mark["verdict"] == "pass").count();
    assert!(5 * passed >= 4 * marks.len(), "only {passed} pass");
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn a_constant_that_is_named_as_one_limit_and_acts_as_another_convicts_nobody() {
    let source = std::fs::read_to_string(in_project("tests/data/handins/s01.c")).unwrap();
    let folder = Folder::new();
    let names = [
        ["VAL_MAX", "B", "C"],
        ["MAX_TURNI", "B", "C"],
        ["A", "N_NODI", "C"],
        ["A", "B", "VAL_MAX"],
    ];
    for (at, [tot, range, num]) in names.into_iter().enumerate() {
        let renamed = source.replace("TOT", tot).replace("RANGE", range).replace("NUM", num);
        folder.write(&format!("class/{at}.c"), renamed);
    }
    let verdicts = Vec::from_iter(marks(&folder, &["class"]).iter().map(|m| m["verdict"].clone()));
    assert_eq!(verdicts, ["pass"; 4]);
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn an_effect_that_comes_by_chance_or_a_label_that_misleads_convicts_nobody() {
    let seed = "srand(time(NULL));";
    let both = r#"libera(tom); libera(jerry);
            tom = riempi(scelta == 1, "Tom"); jerry = riempi(scelta == 1, "Jerry"); break;"#;
    let apart = r#"tom = riempi(scelta == 1, "Tom"); if (scelta == 1) jerry = riempi(1, "Jerry"); break;
        case 5: jerry = riempi(0, "Jerry"); break;"#;
    let copies: [&[(&str, &str)]; 6] = [
        &[
            (
                r#""Inserisci il %d valore di %s (1-%d): ", i + 1, nome, RANGE"#,
                r#""Numero di %s: ", nome"#,
            ),
            ("i++; }", r#"i++; if (!casuale) { printf("Lo mostro? (s/n) "); scanf(" %*c"); } }"#),
        ],
        &[("RANGE", "B"), (seed, "srand(getpid());\n#define RANGE 10\n")],
        &[("RANGE 20", "RANGE 40"), (seed, r#"printf("Record massimo? "); scanf("%d", &scelta);"#)],
        &[(both, apart), ("0) Esci", "5) Fine\\n0) Esci")],
        &[
            ("turni == NUM", "turni == 9 * n"),
            ("NUM 10", "NUM 2\nint n;"),
            (seed, r#"printf("Dimmi: "); scanf("%d", &n);"#),
        ],
        &[
            ("NUM", "B"),
            ("case 1: case 2:", "case 1:\n#define NUM 9\n"),
            ("rand() % RANGE", "(rand() + getpid()) % RANGE"),
        ],
    ];
    let edit = |source: String, (old, new): &(&str, &str)| {
        assert!(source.contains(old), "{old}");
        source.replace(old, new)
    };
    let folder = Folder::new();
    for (at, edits) in copies.into_iter().enumerate() {
        folder.write(&format!("class/{at}.c"), edits.iter().fold(menus::RIGHT.to_owned(), edit));
    }
    let expected = [
        ("pass", ""),
        ("pass", ""),
        ("unsure", "seems to be TOT or RANGE"),
        ("pass", ""),
        ("unsure", "not clear whether that is TOT, RANGE or NUM"),
        ("unsure", "by hand"),
    ];
    assert_marks(&marks(&folder, &["class"]), &expected);
}
