use proptest::prelude::*;

use super::COMMANDS;
use crate::Session;
use crate::locale::Language;
use crate::runtime::{Completion, complete, known_words, usage_hint};
use crate::syntax::quote;
use crate::testing::seeded;

/// The error of a script, as "word: message (help)".
fn mistake(script: &str) -> String {
    let error = Session::new(1).run(script).expect_err(script).0;
    let [message, help] = [Some(error.message.clone()), error.help.clone()]
        .map(|m| m.map(|m| Language::ENGLISH.text(m)).unwrap_or_default());
    format!("{}: {message} ({help})", error.place.as_ref().unwrap().excerpt[1])
}

fn said(script: &str) -> String {
    Session::new(1).run(script).unwrap()
}

#[test]
fn a_mistake_points_at_the_word_and_names_the_cause() {
    let cases = [
        ("fil tom", "fil: unknown command `fil` (did you mean `fill`?)"),
        ("giocs", "did you mean `gioca`?"),
        ("next", "did you mean `step`?"),
        ("back", "did you mean `step back` or `undo`?"),
        ("run", "did you mean `play` or `load`?"),
        ("source a.tj", "did you mean `load`?"),
        ("simulate 1.55e1", "is not a whole number"),
        ("simulate 5 over NUM 1 over NUM 2", "NUM: the first `over` varies NUM already"),
        ("simulate 5 over NUM 1..9 by 0", "the stride must be from 1"),
        ("simulate 5 over NUM 1..101 over TOT 1..100", "more than 10,000 combinations"),
        ("simulate 5 to a.png", "must end in .csv, .tex or .svg"),
        ("simulate 1 over MOVES 18446744073709551615..0", "at most 1,000"),
        ("insert tom $n", "$n: there is no variable `n`"),
        ("let n = -1; set TOT $n", "TOT must be from 1 to 1,000,000,000, not -1"),
        ("let $n = 1", "has no `$` here"),
        ("let n = n + 1", "written `$n`"),
        ("let n = 1 +", "a number, a variable or `(` is needed"),
        ("let n = 1 2", "2: one of `+ - * / %`"),
        ("let n = (1", "(: this `(` is never closed"),
        ("let n = 4 + 7 % (2 - 2)", "7 % (2 - 2): division by zero"),
        ("let n = 9223372036854775807 + 1", "overflow"),
        ("let n = -9223372036854775808 / -1", "overflow"),
        ("let n = rounds", "rounds: no game has finished"),
        ("repeat 2", "a loop needs a block"),
        ("repeat 2 { play", "{: this `{` is never closed"),
        ("repeat 2 { echo \"a }", "this quote is never closed"),
        ("}", "a block follows"),
        ("fill tom randon", "did you mean `random`?"),
        ("set RAGNE 5", "did you mean `RANGE`?"),
        ("tj> play", "leave out the prompt"),
        ("fill tom 1; 2", "2: unknown command `2` (keys go on"),
        ("insert tom 1,000", "000: `000` has a leading zero"),
        ("insert tom 1.000", "1.000: `1.000` has a separator"),
        ("insert tom 1\u{202f}500", "has a separator"),
        ("set TOT 1,500", "1,500: `1,500` has a separator"),
        ("insert tom 2.5", "is not a whole number"),
        ("insert tom 1..2.5", "is not a whole number"),
        ("insert tom 1-10", "could be a span"),
        ("insert tom 1–10", "could be a span"),
        ("insert tom 1 - 10", "a sign with no number"),
        ("insert tom 1, 2, …, 9", "an end missing"),
        ("insert tom 1e6", "has an exponent"),
        ("search tom 1..2", "is a span"),
        ("insert tom [1 2", "[: this `[` is never closed"),
        ("insert tom [1] 2", "2: `2` is more than"),
        ("insert tom", "stops where it needs keys"),
        ("insert tom 9223372036854775808", "a key must be from"),
        ("insert tom -9223372036854775808..9223372036854775807", "more than 20,000,000 keys"),
        ("insert tom 1..20000000 5", "5: this list has more"),
        ("set TOT 0", "TOT must be from 1 to 1,000,000,000, not 0"),
        ("set SEED 18446744073709551616", "SEED must be from"),
        ("set MOVES -1", "MOVES must be from 0"),
        ("simulate 5 over SEED 1 2", "found `SEED`"),
        ("simulate 5 over NUM 1..1001", "at most 1,000 values"),
        ("\u{1b}[1mplay", "colour codes"),
        ("echo \"a; b", "this quote is never closed"),
        ("fill all a caso", "did you mean `random` or `manual`?"),
        ("fill tom 10..100 by 10", "usage: fill WHO"),
        ("load my game.tj", "quote a name that has spaces"),
    ];
    for (line, message) in cases {
        let error = mistake(line);
        assert!(error.contains(message), "{line}: {error}");
    }
}

#[test]
fn different_spellings_mean_the_same() {
    let cases = [
        ("set TOT 10", "SET tot = 10"),
        ("set TOT 10", "set TOT=10 # ten; no more"),
        ("print all pre", "print PreOrder"),
        ("fill tom 1 2", "fill tom manual[1,2]"),
        ("draw; quit", ";draw;;exit;"),
        ("draw; quit", "draw # slide\u{b}quit"),
        ("echo \"a b#;\"", "echo “a b#;”"),
        ("echo \"a b\"", "echo «a b»"),
        ("echo \"a b\"", "echo ‘a b’"),
        ("simulate 9 over NUM 3 2 1 1 2 5", "simulate 9 over NUM [3..1, 1..2, 5]"),
        ("simulate 2500 over NUM 10 7 4 100", "simulate 2.5e3 over NUM 10..2 by 3 1e2"),
        ("simulate 9 over NUM 1 3", "simula 9 su NUM 1..3 passo 2"),
        (
            "fill tom random; insert jerry 7; set TOT 4; play; print all; undo",
            "riempi tom casuale; inserisci jerry 7; imposta TOT 4; gioca; STAMPA tutti; annulla",
        ),
        ("complexity search 10; set TIE right", "complessità cerca 10; imposta PARITA destra"),
        ("complexity 5; complexity 5", "COMPLESSITÀ 5; complessita' 5"),
    ];
    let objects = |script: &str| {
        let objects = Session::new(1).run_json(script);
        objects.unwrap().replace("gioca", "play")
    };
    for (plain, other) in cases {
        assert_eq!(objects(plain), objects(other), "{other}");
    }
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn over_takes_a_thousand_values_of_any_kind_and_no_more() {
    let words = |count| format!("simulate 1 over CAPTURE {}", "pair ".repeat(count));
    assert_eq!(said(&words(1000)).lines().count(), 1002);
    assert_eq!(said("simulate 1 over MOVES 999..0").lines().count(), 1002);
    assert!(mistake(&words(1001)).contains("at most 1,000"));
}

#[test]
fn text_keeps_its_case_apostrophes_and_backslashes() {
    assert_eq!(
        said(r"echo Tom's   l'albero; echo 'Tom's  #1' C:\new; echo a,'b=[c] {d} }; echo"),
        "Tom's l'albero\nTom's  #1 C:\\new\na,'b=[c] {d} }\n\n"
    );
}

#[test]
fn a_dollar_that_names_no_variable_stays_text() {
    let said = said("let n = 7; echo $n ${n}th $N. $nth $ $5 ${x} ${n \"$n $n\" '$n' $$n");
    assert_eq!(said, "n = 7\n7 7th 7. $nth $ $5 ${x} ${n 7 7 $n $7\n");
}

#[test]
fn arithmetic_is_that_of_c() {
    let cases = [
        ("2+3*4", 14),
        ("(2 + 3) * 4", 20),
        ("10 - 3 - 2", 5),
        ("-7 / 2", -3),
        ("-7 % 3", -1),
        ("- -$n", 5),
        ("2*-${n}", -10),
        ("1_000 − 1e2", 900),
        ("-9223372036854775808", i64::MIN),
        ("10 * moves + rounds", 31),
    ];
    for (expression, value) in cases {
        let said =
            said(&format!("fill tom 3 5 2; fill jerry 2 6 5; play; let n=5; let x = {expression}"));
        assert_eq!(said.lines().last().unwrap(), format!("x = {value}"), "{expression}");
    }
    assert_eq!(said(&format!("let x = {}1{}", "(".repeat(249), ")".repeat(249))), "x = 1\n");
    assert!(mistake(&format!("let x = {}", "(".repeat(99_999))).contains("more than 500"));
}

#[test]
fn blocks_nest_on_one_line_or_many() {
    let expected = "1 {a}\n1 {a}\n3 {a}\n3 {a}\n$i\n";
    assert_eq!(said("for i in 1..4 by 2 {repeat 2 {echo ${i} {a}}} echo $i"), expected);
    assert_eq!(
        said("per i in [1, 3] { # {\n\n  ripeti 2 {\n scrivi $i \"{a}\" }\n}\necho $i"),
        expected
    );
    assert_eq!(
        said("let n = -2; for i in -$n..$n by 4 { echo $i }; for i in [] { oops }"),
        "n = -2\n2\n-2\n"
    );
    let nested = |depth| format!("{}echo in{}", "repeat 1 {".repeat(depth), "}".repeat(depth));
    assert_eq!(said(&nested(32)), "in\n");
    assert!(
        mistake(&nested(33)).contains("more than 32 deep")
            && mistake(&nested(50_000)).contains("32 deep")
    );
}

#[test]
fn numbers_that_look_like_one_get_a_remark() {
    for (script, number) in [
        ("fill tom 1\u{a0}500", "1500"),
        ("simulate 1 over NUM 1,500", "1500"),
        ("insert tom 5 9..12,345", "12345"),
    ] {
        assert!(
            said(script).contains(&format!("as 2 numbers. If you meant one, write {number}.")),
            "{script}"
        );
    }
    assert!(!said("fill tom 1, 500 1,2,300 4,5000 6 700 8,900,1").contains("Note"));
}

#[test]
fn completion_follows_the_parsers() {
    let english = |typed| complete(typed, COMMANDS, Language::ENGLISH);
    let italian = |typed| complete(typed, COMMANDS, Language::of("it").unwrap());
    let words = |start, words: &[&str]| {
        Some((start, Completion::Words(words.iter().map(|word| word.to_string()).collect())))
    };
    assert_eq!(english("fi"), words(0, &["fill", "find"]));
    assert_eq!(english("play; fill J"), words(11, &["jerry"]));
    assert_eq!(english("fill tom "), words(9, &["random", "balanced", "manual", "from"]));
    assert_eq!(english("print p"), words(6, &["pre", "post"]));
    assert_eq!(english("set t"), words(4, &["TOT", "TRANSFERS", "TIE"]));
    assert_eq!(english("set CAPTURE=p"), words(12, &["pair"]));
    assert_eq!(english("find fork ending j"), words(17, &["jerry-empty"]));
    assert_eq!(english("save a.tj f"), words(10, &["force"]));
    assert_eq!(english("for n in 1..3 { simulate $n o"), words(28, &["over"]));
    assert_eq!(english("load \"my g"), Some((5, Completion::File("my g".into()))));
    assert_eq!(english("load 'my g"), Some((5, Completion::File("my g".into()))));
    assert_eq!(english("fill tom from k"), Some((14, Completion::File("k".into()))));
    assert_eq!(english("play # fi"), None);
    assert_eq!(italian("complessita"), words(0, &["complessità"]));
    assert_eq!(italian("fill t"), words(5, &["tom", "tutti"]));
    assert_eq!(
        usage_hint("play; search", COMMANDS, Language::ENGLISH).as_deref(),
        Some(" WHO KEY")
    );
    assert_eq!(usage_hint("search tom", COMMANDS, Language::ENGLISH), None);
}

#[test]
fn only_words_that_a_command_knows_are_coloured() {
    let words = |line| {
        Vec::from_iter(known_words(line, COMMANDS).into_iter().flat_map(|s| s.1).map(|word| word.1))
    };
    assert_eq!(
        words("save tom.tj; echo tom; riempi tom 5 # jerry"),
        ["save", "echo", "fill", "tom"]
    );
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn quoted_text_reads_back(name in "[a-c \"'#;«»“”\\\\é,{}]{1,8}") {
        prop_assert_eq!(said(&format!("echo {}", quote(&name))), name + "\n");
    }
}
