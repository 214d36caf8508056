use std::collections::BTreeSet;

use proptest::prelude::*;

use super::aim::Aim;
use super::constants::Constants;
use super::fuzzing::{marked, read_screen, read_source};
use super::prompt::{Parameter, Prompt, bounds, classify};
use super::trees::Course;
use super::{claims, options};
use crate::check::input::SourceFile;
use crate::check::run::ReadKind;
use crate::game::{Player, Rules};
use crate::testing::seeded;

#[test]
fn options_are_found_in_the_forms_that_menus_have() {
    let screens = [
        ("1) Riempi\n2) Gioca\n0) Esci\nScelta: ", "1 riempi, 2 gioca, 0 esci"),
        ("| 1. Nuovi alberi |\n| 9. Chiudi |\n", "1 nuovi, 9 chiudi"),
        ("# 1 # Riempi\n# 2 # Gioca\n", "1 riempi, 2 gioca"),
        ("Premi 1 per giocare\nPremi 2 per uscire\n", "1 per, 2 per"),
        ("1: genera   2: gioca\n? ", "1 genera, 2 gioca"),
        ("(C)asuale o (M)anuale? ", "C casuale, M manuale"),
        ("Casuale (1) o manuale (2)? ", "1 casuale, 2 o"),
        ("A mano? (s/n) ", "s a, n no"),
        ("Commands: random | manual | play\n$ ", "random random, manual manual, play play"),
        ("3° elemento di Tom (1-20): ", ""),
    ];
    for (text, expected) in screens {
        let found = options::options(&marked(text.as_bytes()).screen, ReadKind::Word);
        let found =
            Vec::from_iter(found.iter().map(|o| format!("{} {}", o.key, o.label.list()[0])));
        assert_eq!(found.join(", "), expected, "{text}");
    }
}

#[test]
fn questions_are_told_apart() {
    let kind = |text: &str| classify(&marked(text.as_bytes()).screen, ReadKind::Line);
    assert!(matches!(kind("Premi INVIO per continuare"), Prompt::Pause));
    assert!(matches!(kind("Come ti chiami? "), Prompt::Name));
    assert!(matches!(kind("Nodo 3 di Tom: "), Prompt::Key));
    assert!(matches!(kind("Un altro? (s/n) "), Prompt::GoOn(..)));
    let Prompt::Parameters(asked) = kind("Inserisci TOT, RANGE e NUM: ") else { panic!() };
    assert_eq!(asked, [Parameter::Tot, Parameter::Range, Parameter::Num]);
    assert_eq!(["nodi (3-9)?", "tra 2 e 5", "max 6"].map(bounds), [(3, 9), (2, 5), (1, 6)]);
}

#[test]
fn only_a_clear_statement_names_a_winner() {
    let statements = [
        ("HA VINTO TOM!!!", Some(Player::Tom)),
        ("Jerry e' scappato, si ricomincia. Tom ha acciuffato Jerry", Some(Player::Tom)),
        ("Tom perde :(", Some(Player::Jerry)),
        ("Tom non ha preso Jerry", None),
        ("Tom vince se acciuffa Jerry", None),
        ("Jerry perde la foglia", None),
        ("Jerry ha perso tutti i nodi", None),
        ("Catturato: no", None),
    ];
    for (text, winner) in statements {
        assert_eq!(claims::winner(&[marked(text.as_bytes())]), winner, "{text}");
    }
}

#[test]
fn constants_are_found_by_their_names_and_not_in_comments() {
    let source = "// TOT = 3\n#define N_NODI 8\nenum { VAL_MAX = N_NODI * 5 };\n\
        const int maxTurni = 6, MAX_TRASF = 2;\nchar *s = \"NUM = 99\";";
    let constants = Constants::of(&[SourceFile::new("a.c", source.into())]);
    assert_eq!((constants.tot(), constants.range()), (Some(8), Some(40)));
    assert_eq!((constants.turn_limits(), constants.most_transfers()), (vec![6], Some(2)));
}

#[test]
fn aimed_cases_fit_the_programs_limits_and_reach_the_rare_deletions() {
    let cases = Aim { tot: 7, range: 20, limits: &[10], seed: 1 }.cases(100);
    let mut forms = BTreeSet::new();
    for case in &cases {
        for keys in [&case.keys.tom, &case.keys.jerry] {
            assert_eq!(
                BTreeSet::from_iter(keys.iter().filter(|key| (1..=20).contains(*key))).len(),
                7
            );
        }
        let stages = Course::new(case, Rules::default()).stages;
        if let [start, end] = &stages[..] {
            let key = *start.trees.jerry.iter().find(|key| !end.trees.jerry.contains(key)).unwrap();
            let tree = case.trees().jerry;
            let node = tree.find(key).unwrap();
            forms.insert((
                tree.root() == Some(node),
                tree.children(node).map(|child| child.is_some()),
            ));
        }
    }
    // Four forms below the root, and three at it: a tree of seven keys has no lone root.
    assert_eq!((cases.len(), forms.len()), (100, 7));
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn no_screen_or_source_causes_a_panic(
        text in "(\u{1e}\u{1f}[NSE][0-9]\u{1e}|[0-9]{1,2}|[a-z]|[ \n()/|:.°è›\"'*=#\\\\-]|turni|Tom|gioca|define|main){0,30}",
    ) {
        read_screen(text.as_bytes());
        read_source(text.as_bytes());
    }
}

#[test]
fn one_quote_does_not_serve_two_keys() {
    let screen = marked(b"\"a\"b\" gioca\n\"c\" esci").screen;
    let found = options::options(&screen, ReadKind::Character);
    assert_eq!(Vec::from_iter(found.iter().map(|option| option.key.as_str())), ["a", "c"]);
}
