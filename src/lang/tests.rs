use std::io::Read;

use proptest::prelude::*;

use super::*;
use crate::game::Player;
use crate::halt::Interrupt;
use crate::testing::seeded;

/// The commands on a line, or the first mistake as "word: message (help)".
fn parse(line: &str) -> Result<Vec<Command>, String> {
    let interrupt = Interrupt::default();
    let commands = Statements::of(line).map(|statement| statement.parse(&interrupt));
    commands.collect::<Result<_, _>>().map_err(|SyntaxError { at, mistake }| {
        format!("{at}: {mistake} ({})", mistake.help().unwrap_or_default())
    })
}

#[test]
fn keys_are_read_however_they_are_written() {
    let cases: &[(&str, &[i64])] = &[
        ("-3 +7 1_000 0", &[-3, 7, 1000, 0]),
        ("1..3 3..1 -1..1", &[1, 2, 3, 3, 2, 1, -1, 0, 1]),
        ("1…3 4...5", &[1, 2, 3, 4, 5]),
        ("[1, 2,3,]", &[1, 2, 3]),
        ("[]", &[]),
        ("1,500", &[1, 500]),
        ("−3 –4\u{a0}5\u{2003}6\t７", &[-3, -4, 5, 6, 7]),
        ("\u{200b}1\u{200b}0 \u{feff} 2\u{1a}", &[10, 2]),
        (
            "-9223372036854775808 9223372036854775806..9223372036854775807",
            &[i64::MIN, i64::MAX - 1, i64::MAX],
        ),
    ];
    for (text, keys) in cases {
        let parsed = parse(&format!("insert tom {text}"));
        let Ok([Command::Insert(_, list)]) = parsed.as_deref() else {
            panic!("{text}: {parsed:?}")
        };
        assert_eq!(Vec::from_iter(list.keys()), *keys, "{text}");
    }
}

#[test]
fn a_mistake_points_at_the_word_and_names_the_cause() {
    let cases = [
        ("fil tom", "fil: unknown command `fil` (did you mean `fill`?)"),
        ("gioca", "did you mean `play`?"),
        ("STAMPA tom", "did you mean `print`?"),
        ("inserisci tom 3", "did you mean `insert`?"),
        ("esci", "did you mean `quit`?"),
        ("fill tutti random", "did you mean `all`?"),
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
        ("simulate 1e6", "has an exponent"),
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
        ("load my game.tj", "quote a name that has spaces"),
    ];
    for (line, message) in cases {
        let error = parse(line).unwrap_err();
        assert!(error.contains(message), "{line}: {error}");
    }
}

#[test]
fn reading_a_list_stops_at_ctrl_c() {
    let interrupt = Interrupt::default();
    interrupt.raise();
    let error = Statement::new("fill tom 1 2").parse(&interrupt).unwrap_err();
    assert!(crate::problem::Problem::from(error.mistake).is_interrupt());
    let error = parse_key_line("1 2", &interrupt).unwrap_err();
    assert!(crate::problem::Problem::from(error.mistake).is_interrupt());
}

#[test]
fn over_takes_a_thousand_values_of_any_kind_and_no_more() {
    let words = |count| parse(&format!("simulate 1 over CAPTURE {}", "pair ".repeat(count)));
    assert!(words(1000).is_ok() && parse("simulate 1 over MOVES 999..0").is_ok());
    for refused in [words(1001), parse("simulate 1 over MOVES 18446744073709551615..0")] {
        assert!(refused.unwrap_err().contains("at most 1,000"));
    }
}

#[test]
fn different_spellings_mean_the_same() {
    let cases = [
        ("set TOT 10", "SET tot = 10"),
        ("set TOT 10", "set TOT=10 # ten; no more"),
        ("print all pre", "print PreOrder"),
        ("fill tom 1 2", "fill tom manual[1,2]"),
        ("play; quit", ";play;;exit;"),
        ("play; quit", "play # slide\u{b}quit"),
        ("load \"a b#;.tj\"", "load “a b#;.tj”"),
        ("load \"a b.tj\"", "load «a b.tj»"),
        ("load \"a b.tj\"", "load ‘a b.tj’"),
        ("simulate 9 over NUM 3 2 1 1 2 5", "simulate 9 over NUM [3..1, 1..2, 5]"),
    ];
    for (plain, other) in cases {
        assert_eq!(parse(plain).unwrap(), parse(other).unwrap(), "{other}");
    }
}

#[test]
fn text_keeps_its_case_apostrophes_and_backslashes() {
    let echo = |text: &str| Command::Echo(text.into());
    assert_eq!(
        parse(r"echo Tom's   l'albero; echo 'Tom's  #1' C:\new; clear tom").unwrap(),
        [echo("Tom's l'albero"), echo(r"Tom's  #1 C:\new"), Command::Clear(Who::One(Player::Tom))]
    );
}

#[test]
fn completion_follows_the_parsers() {
    let words = |start, words: &[&'static str]| Some((start, Completion::Words(words.to_vec())));
    assert_eq!(complete("fi"), words(0, &["fill", "find"]));
    assert_eq!(complete("play; fill J"), words(11, &["jerry"]));
    assert_eq!(complete("fill tom "), words(9, &["random", "balanced", "manual"]));
    assert_eq!(complete("print p"), words(6, &["pre", "post"]));
    assert_eq!(complete("set t"), words(4, &["TOT", "TRANSFERS", "TIE"]));
    assert_eq!(complete("set CAPTURE=p"), words(12, &["pair"]));
    assert_eq!(complete("find fork ending j"), words(17, &["jerry-empty"]));
    assert_eq!(complete("save a.tj f"), words(10, &["force"]));
    assert_eq!(complete("load \"my g"), Some((5, Completion::File("my g".into()))));
    assert_eq!(complete("load 'my g"), Some((5, Completion::File("my g".into()))));
    assert_eq!(complete("play # fi"), None);
    assert_eq!(usage_hint("play; search").as_deref(), Some(" WHO KEY"));
    assert_eq!(usage_hint("search tom"), None);
}

/// Hands over `size` bytes at a time, as a slow pipe would.
struct Trickle<'a>(&'a [u8], usize);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        let size = self.1.min(buffer.len());
        self.0.read(&mut buffer[..size])
    }
}

fn lines(bytes: &[u8], size: usize) -> Result<Vec<String>, Unreadable> {
    let mut lines = Lines::new(Trickle(bytes, size), &Interrupt::default());
    let (mut all, mut line) = (Vec::new(), String::new());
    while lines.read(&mut line)? {
        all.push(line.clone());
    }
    Ok(all)
}

#[test]
fn every_encoding_and_line_end_gives_the_same_lines() {
    let expected = ["echo perché…", "", "play"];
    for end in ["\n", "\r\n", "\r"] {
        let text = expected.join(end);
        let marked = format!("\u{feff}{text}{end}");
        let encodings: [Vec<u8>; 9] = [
            text.clone().into(),
            marked.clone().into(),
            encoding_rs::WINDOWS_1252.encode(&text).0.into(),
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            marked.chars().flat_map(|c| u32::from(c).to_le_bytes()).collect(),
            marked.chars().flat_map(|c| u32::from(c).to_be_bytes()).collect(),
        ];
        for (bytes, size) in
            encodings.iter().flat_map(|bytes| [1, 3, 999].map(|size| (bytes, size)))
        {
            assert_eq!(lines(bytes, size).unwrap(), expected, "{bytes:?} by {size}");
        }
    }
}

#[test]
fn what_is_not_text_is_refused() {
    for bytes in [&b"\x7fELF\x02\x01\x01\0\0\0\0"[..], b"%PDF-1.7\n", b"{\\rtf1 play}", &[0; 99]] {
        assert!(matches!(lines(bytes, 999), Err(Unreadable::Binary)), "{bytes:?}");
    }
    assert!(matches!(lines(b"play\nfill tom \0", 999), Err(Unreadable::Nul)));
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn quoted_text_reads_back(name in "[a-c \"'#;«»“”\\\\é]{1,8}") {
        prop_assert_eq!(parse(&format!("load {}", quote(&name))), Ok(vec![Command::Load { file: name }]));
    }
}
