use std::collections::BTreeSet;

use proptest::collection::vec;
use proptest::prelude::*;

use super::*;
use crate::Session;
use crate::commands::COMMANDS;
use crate::game::{Both, Player, Who};
use crate::locale::Language;
use crate::support::Interrupt;
use crate::testing::seeded;
use crate::tree::{Key, Order, Tree};

fn drawn(
    who: Who,
    keys: [&[Key]; 2],
    positions: Option<Both<Key>>,
    width: usize,
    ascii: bool,
) -> String {
    let trees = &Both::from_fn(|player| Tree::from_iter(keys[player as usize].iter().copied()));
    let board = Board::new(who, trees, positions, width, &Interrupt::default()).unwrap();
    draw(&board, Style { ascii, ..Style::default() }).join("\n")
}

const FIFTEEN: &[Key] = &[8, 4, 12, 2, 6, 10, 14, 1, 3, 5, 7, 9, 11, 13, 15];

#[test]
fn drawings_look_as_they_should() {
    let (up, down) = (Vec::from_iter(1..=1000), Vec::from_iter((1..=1000).rev()));
    let on = |tom, jerry| Some(Both { tom, jerry });
    let cases: [(&str, [&[Key]; 2], _, _, _); 10] = [
        ("empty_and_one_key", [&[], &[7]], None, 80, false),
        ("chains", [&[1, 2, 3, 4], &[4, 3, 2, 1]], None, 80, false),
        ("zigzag_and_negative", [&[1, 9, 2, 8, 3], &[-5, -20, 0, -7, 3]], None, 80, false),
        ("nineteen_digits", [&[0, Key::MIN, Key::MAX], &[Key::MAX, Key::MAX - 1]], None, 80, false),
        ("in_a_game", [FIFTEEN, &[5, 9, 7]], on(6, 7), 80, false),
        ("in_a_game_ascii", [FIFTEEN, &[5, 9, 7]], on(6, 7), 80, true),
        ("stacked", [FIFTEEN, FIFTEEN], None, 40, false),
        ("narrow", [FIFTEEN, &[Key::MIN]], None, 18, false),
        ("long_chains", [&up, &down], None, 80, false),
        ("deep_in_long_chains", [&up, &down], on(500, 1), 80, false),
    ];
    for (name, keys, positions, width, ascii) in cases {
        insta::assert_snapshot!(name, drawn(Who::All, keys, positions, width, ascii));
    }
}

fn any_keys() -> impl Strategy<Value = Vec<Key>> {
    let sorted = vec(0..999i64, 1..60).prop_map(|keys| Vec::from_iter(BTreeSet::from_iter(keys)));
    prop_oneof![vec(-99..999i64, 1..40), vec(0..9999i64, 1..400), vec(any::<Key>(), 1..20), sorted]
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn no_drawing_is_too_wide_or_endless_and_players_stay_in_view(
        tom in any_keys(), jerry in any_keys(), width in 1..130usize, ascii: bool, pick: prop::sample::Index,
    ) {
        let positions = Both { tom: *pick.get(&tom), jerry: *pick.get(&jerry) };
        for positions in [None, Some(positions)] {
            let text = drawn(Who::All, [&tom, &jerry], positions, width, ascii);
            prop_assert!(text.lines().all(|line| line.chars().count() <= width), "{text}");
            prop_assert!(text.lines().count() < 140 && (text.is_ascii() || !ascii), "{text}");
            if let Some(Both { tom, jerry }) = positions.filter(|_| width >= 60) {
                let is_marked = |key| text.contains(&format!("[{key}]"));
                prop_assert!(is_marked(tom) && is_marked(jerry), "{text}");
            }
        }
    }

    #[test]
    fn a_drawing_shows_every_key_in_its_place_or_counts_it(keys in any_keys(), width in 50..200usize) {
        let text = drawn(Who::One(Player::Tom), [&keys, &[]], None, width, false);
        let labels = text.lines().skip(1).step_by(2).flat_map(str::split_whitespace);
        let (folds, shown): (Vec<&str>, Vec<&str>) = labels.partition(|label| label.starts_with('{'));
        let folded: usize = folds.iter().map(|fold| fold.trim_matches(['{', '}']).parse::<usize>().unwrap()).sum();
        let tree = Tree::from_iter(keys);
        prop_assert_eq!(shown.len() + folded, tree.len(), "{}", text);
        if folded == 0 {
            prop_assert_eq!(shown.join(" "), crate::support::spaced(tree.keys(Order::Level)));
        }
    }
}

#[test]
fn errors_look_as_they_should() {
    let long = format!("insert tom {}oops {}", "1 ".repeat(5000), "2 ".repeat(5000));
    let scripts = [
        "fil tom",
        "\n\tplay",
        "echo 猫; insert tom 2.5",
        "print \u{1b}[31m",
        "fill tom 1; expect tom 2",
        &long,
    ];
    let errors = scripts.map(|script| Session::new(1).run(script).unwrap_err().to_string());
    insta::assert_snapshot!(errors.join("\n\n"));
}

/// Run with `BLESS=1` to bring the page up to date.
#[test]
fn the_command_reference_follows_the_catalogue() {
    const MARKER: &str = "<!-- The rest of this page is made from src/locale/en.ftl. -->\n";
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/commands.md");
    let page = std::fs::read_to_string(path).unwrap();
    let mut expected = format!("{}{MARKER}", page.split_once(MARKER).unwrap().0);
    for spec in COMMANDS.0 {
        let [summary, usage, details, example] =
            [spec.summary(), spec.help("usage"), spec.help("details"), spec.help("example")]
                .map(|part| Language::ENGLISH.text(part));
        let italian = Language::of("it").unwrap().text(crate::locale::Value::Word(spec.name));
        let text = textwrap::fill(
            &format!("{summary} (in Italian, `{italian}`). {}", details.replace('\n', " ")),
            100,
        );
        expected += &format!("\n### `{usage}`\n\n{text}\n\n    {example}\n");
    }
    if std::env::var_os("BLESS").is_some() {
        std::fs::write(path, &expected).unwrap();
    }
    assert_eq!(std::fs::read_to_string(path).unwrap(), expected);
}

#[test]
fn text_stays_text_in_markup_and_in_tex() {
    let text = "<a href=\"x\">&\\input{$_%#~^}";
    assert_eq!(
        escape::markup(text, Language::ENGLISH),
        "&lt;a href=&quot;x&quot;&gt;&amp;\\input{$_%#~^}"
    );
    assert_eq!(
        escape::tex(&text[12..], Language::ENGLISH),
        r"\&\textbackslash{}input\{\$\_\%\#$\sim$\textasciicircum{}\}"
    );
}
