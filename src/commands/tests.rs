use std::fs;

use proptest::collection::vec;
use proptest::prelude::*;
use tempfile::TempDir;

use super::COMMANDS;
use super::fuzzing::{Snapshot, fuzz_key_file, fuzz_script, snapshot};
use crate::Session;
use crate::game::Count;
use crate::lab::find::Condition;
use crate::support::{Named, spaced};
use crate::syntax::quote;
use crate::testing::seeded;

fn session(script: &str) -> Session {
    let mut session = Session::new(1);
    session.run(script).unwrap();
    session
}

fn whole(session: &Session) -> Snapshot {
    snapshot(&session.interpreter.state)
}

/// The state without the random stream, which `undo` does not put back.
fn visible(session: &Session) -> impl PartialEq + std::fmt::Debug + use<> {
    let (keys, settings, stream, games) = whole(session);
    (keys, settings, stream.seed, games, session.interpreter.state.variable("v"))
}

/// Writes a script, and returns the command that loads it.
fn load(folder: &TempDir, name: &str, script: &str) -> String {
    let path = folder.path().join(name);
    fs::write(&path, script).unwrap();
    format!("load {}", quote(path.to_str().unwrap()))
}

fn keys() -> impl Strategy<Value = String> {
    vec(-5..25i64, 1..14).prop_map(spaced)
}

const RULE: &str = "set (NUM [1-9][0-9]?|(MOVES|PAIRS|TRANSFERS) (none|[0-9]|[1-9][0-9])|TIE (left|right|stay)|WAIT (free|counted|always)|LAST (all|capture|nothing)|CAPTURE (move|pair)|DUPLICATE (drop|keep)|DELETE (successor|predecessor))";

/// A command that changes something, or fails.
fn change() -> impl Strategy<Value = String> {
    prop_oneof![
        3 => ("(fill|insert|delete) (tom|jerry|all) ", keys()).prop_map(|(start, keys)| start + &keys),
        2 => "fill (tom|jerry|all) (random|balanced)|clear (tom|all)|find winner tom",
        3 => "play|step|step [1-9]|step round",
        1 => RULE,
        1 => "let v = [0-9]|step back [1-4]|for i in 1..3 \\{ insert tom \\$i; let v = \\$i; step \\}",
        1 => "set (TOT [1-9]|RANGE [1-4][0-9]|SEED [0-9])",
    ]
}

fn any_command() -> impl Strategy<Value = String> {
    prop_oneof![4 => change(), 1 => "undo|redo|rewind"]
}

fn after(commands: &[String]) -> Session {
    let mut session = Session::new(1);
    session.interpreter.control.key_limit = 1000;
    commands.iter().for_each(|command| _ = session.run(command));
    session
}

/// Those of the commands that succeed after `start`, with no undo reaching back into it.
fn that_succeed(start: &[String], commands: Vec<String>) -> (Vec<String>, Session) {
    let mut session = after(start);
    session.interpreter.history.begin_group();
    (commands.into_iter().filter(|command| session.run(command).is_ok()).collect(), session)
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn stepping_equals_playing(
        tom in keys(), jerry in keys(), rules in vec(RULE, 0..4), strides in vec("step( round| [1-9]| 200)?", 1..4),
    ) {
        let start = format!("fill tom {tom}; fill jerry {jerry}; {}", rules.join(";"));
        let (played, mut stepped) = (session(&format!("{start}; play")), session(&start));
        for stride in strides.iter().cycle() {
            let before = stepped.interpreter.state.games.under_way.map_or(0, |game| game.tally().moves);
            stepped.run(stride).unwrap();
            let Some(game) = stepped.interpreter.state.games.under_way else { break };
            match stride.strip_prefix("step ").unwrap_or("1").parse::<u64>() {
                Ok(moves) => prop_assert_eq!(game.tally().moves, before + moves),
                Err(_) => prop_assert!(game.is_between_rounds()),
            }
        }
        prop_assert_eq!(visible(&stepped), visible(&played));
    }

    #[test]
    fn stepping_back_equals_stepping_less_far(
        tom in keys(), jerry in keys(), rules in vec(RULE, 0..4), ahead in 1..70u64, back in 1..9u64,
    ) {
        let start = format!("fill tom {tom}; fill jerry {jerry}; {}", rules.join(";"));
        let mut there_and_back = session(&format!("{start}; step {ahead}"));
        let moves = there_and_back.interpreter.state.games.current().unwrap().tally().moves;
        prop_assume!(moves > back);
        there_and_back.run(&format!("step back {back}")).unwrap();
        prop_assert_eq!(visible(&there_and_back), visible(&session(&format!("{start}; step {}", moves - back))));
        there_and_back.run("step back 99; play; rewind").unwrap();
        prop_assert_eq!(visible(&there_and_back), visible(&session(&start)));
    }

    #[test]
    fn a_loop_is_one_change_or_none(start in vec(any_command(), 0..6), body in vec(change(), 1..6)) {
        let (mut looped, mut direct, body) = (after(&start), after(&start), body.join("; "));
        let before = (whole(&looped), visible(&looped));
        looped.run(&format!("for k in 1 0 {{ let v = 5 / $k; {body} }}")).unwrap_err();
        prop_assert_eq!(&(whole(&looped), visible(&looped)), &before);
        if looped.run(&format!("repeat 2 {{\n{body}\n}}")).is_ok() {
            direct.run(&format!("{body}; {body}")).unwrap();
            prop_assert_eq!(visible(&looped), visible(&direct));
            looped.run("undo").unwrap();
            prop_assert_eq!(visible(&looped), before.1);
        }
    }

    #[test]
    fn no_game_that_happens_is_ruled_out(rules in crate::testing::any_rules(), tot in 1..9u64, spare in 0..9u64) {
        let mut session = session(&format!("set TOT {tot}; set RANGE {}", tot + spare));
        session.interpreter.state.settings.rules = rules;
        for _ in 0..20 {
            session.run("fill all random").unwrap();
            let height = session.interpreter.state.trees.tom.measure(&Default::default()).unwrap().height.unwrap();
            session.run("play").unwrap();
            let outcome = session.interpreter.state.games.finished.unwrap().outcome().unwrap();
            let counts = Count::all().map(|count| Condition::Count(count, outcome.tally.of(count)..=outcome.tally.of(count)));
            let others = [Condition::Ending(outcome.ending), Condition::Winner(outcome.ending.winner()), Condition::Height(height..=height)];
            let possible = super::impossible::check_possible(&Vec::from_iter(counts.chain(others)), session.interpreter.state.settings);
            prop_assert!(possible.is_ok(), "{possible:?}");
        }
    }

    #[test]
    fn as_many_undos_restore_each_state_and_redos_repeat_them(commands in vec(change(), 1..25)) {
        let mut session = after(&[]);
        let mut states = vec![visible(&session)];
        for command in &commands {
            if session.run(command).is_ok() {
                states.push(visible(&session));
            }
        }
        for state in states.iter().rev().skip(1) {
            session.run("undo").unwrap();
            prop_assert_eq!(&visible(&session), state);
        }
        prop_assert!(session.run("undo").is_err());
        for state in &states[1..] {
            session.run("redo").unwrap();
            prop_assert_eq!(&visible(&session), state);
        }
    }

    #[test]
    fn a_load_is_one_change_or_none(start in vec(any_command(), 0..8), script in vec(any_command(), 0..15)) {
        let (script, run_directly) = that_succeed(&start, script);
        let (folder, mut session) = (TempDir::new().unwrap(), after(&start));
        let (all, before) = (whole(&session), visible(&session));
        session.run(&load(&folder, "bad.tj", &(script.join("\n") + "\noops"))).unwrap_err();
        prop_assert_eq!(whole(&session), all);

        session.run(&load(&folder, "good.tj", &script.join("\n"))).unwrap();
        prop_assert_eq!(visible(&session), visible(&run_directly));
        session.run("undo").unwrap();
        prop_assert_eq!(visible(&session), before);
        session.run("redo").unwrap();
        prop_assert_eq!(visible(&session), visible(&run_directly));
    }

    #[test]
    fn rewind_stops_at_the_games_start_even_inside_a_load(
        script in vec(change(), 0..8), game in "play|step [1-9]|step round", later in vec("insert tom [1-9]|set TOT 4", 0..3),
    ) {
        let start = ["clear all".into(), "fill all random".into()];
        let (mut script, direct) = that_succeed(&[], [script.as_slice(), &start].concat());
        let before = visible(&direct);
        script.push(game);
        let (folder, mut session) = (TempDir::new().unwrap(), after(&[]));
        session.run(&load(&folder, "game.tj", &script.join("\n"))).unwrap();
        later.iter().for_each(|command| _ = session.run(command));
        session.run("rewind").unwrap();
        prop_assert_eq!(visible(&session), before);
    }

    #[test]
    fn save_then_load_restores_any_state_into_any_other(one in vec(any_command(), 0..12), other in vec(any_command(), 0..8)) {
        let (folder, mut saved, mut loaded) = (TempDir::new().unwrap(), after(&one), after(&other));
        let file = quote(folder.path().join("saved.tj").to_str().unwrap()).into_owned();
        let before = whole(&saved);
        saved.run(&format!("save {file}; export {} force", file.replace(".tj", ".svg"))).unwrap();
        prop_assert_eq!(&whole(&saved), &before);
        if before.3.under_way.is_some() {
            saved.run("rewind").unwrap();
        }
        loaded.run(&format!("load {file}")).unwrap();
        let (keys, settings, _, games): Snapshot = whole(&loaded);
        prop_assert_eq!((keys, settings, games.under_way), (whole(&saved).0, before.1, None));
    }

    #[test]
    fn no_text_causes_a_panic_and_a_failed_command_changes_nothing(
        pieces in vec(prop_oneof![
            3 => any_command().prop_map(|command| command + "\n"),
            2 => (0..COMMANDS.0.len()).prop_map(|row| format!("{} ", COMMANDS.0[row].name)),
            4 => "(tom|all|manual|i in|\\$i|[{}()*%]|a\\.(svg|html|tex)|back|over|TOT|trace|winner|pre|-?[0-9]{1,20}|\\.\\.|[ ,;#=\\[\\]\"'“…\n\r\u{1b}\u{9b}]|\\PC) ?",
        ], 0..40),
        noise in vec(any::<u8>(), 0..30),
    ) {
        fuzz_key_file(pieces.concat().as_bytes());
        fuzz_script(pieces.concat().as_bytes());
        fuzz_script(&noise);
    }
}

#[test]
fn a_failed_load_keeps_what_could_be_redone() {
    let (folder, mut session) =
        (TempDir::new().unwrap(), session("fill tom 2; insert tom 3; undo"));
    assert!(session.run(&load(&folder, "bad.tj", "insert tom 1; oops")).is_err());
    session.run("redo; expect tom pre 2 3").unwrap();
}

#[test]
fn undo_stops_at_the_start_of_a_loaded_script() {
    let (folder, mut session) = (TempDir::new().unwrap(), session("fill tom 2"));
    let error = session.run(&load(&folder, "a.tj", "insert tom 1; undo; undo")).unwrap_err();
    assert!(
        error.to_string().contains("a.tj:1:21: error: there is nothing to undo in this script"),
        "{error}"
    );
    session.run("expect tom 2").unwrap();
}

#[test]
fn history_forgets_its_oldest_changes_but_not_the_games_start() {
    let mut session = session("fill tom 1 2; fill jerry 4 3; play");
    session.run(&"insert tom 9; delete tom 9\n".repeat(6_000)).unwrap();
    session.run(&"undo\n".repeat(10_000)).unwrap();
    assert!(session.run("undo").is_err());
    session
        .run("rewind; expect tom pre 1 2; expect jerry pre 4 3; redo; expect winner jerry")
        .unwrap();
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn history_is_bounded_in_bytes_too() {
    // Each replaced tree holds 64 MB.
    let mut session = session(&"fill tom 1..4000000\n".repeat(7));
    assert_eq!((0..7).take_while(|_| session.run("undo").is_ok()).count(), 4);
}

#[test]
fn a_load_longer_than_the_history_is_still_one_change() {
    let edits = "insert tom 9; delete tom 2; insert tom 2; delete tom 9\n".repeat(4_000);
    let script = format!("{edits}play\n{edits}fill all 7\n{edits}");
    let (folder, mut session) = (TempDir::new().unwrap(), session("fill tom 2 1 3; fill jerry 5"));
    let before = visible(&session);
    assert!(session.run(&load(&folder, "bad.tj", &format!("{script}oops"))).is_err());
    assert_eq!(visible(&session), before);
    session.run(&format!("{}; expect tom 2 7; undo", load(&folder, "long.tj", &script))).unwrap();
    assert_eq!(visible(&session), before);
    session.run("redo; rewind; expect tom pre 3 1 2; expect jerry 5").unwrap();
}

#[test]
fn the_key_limit_counts_distinct_keys_in_both_trees() {
    let mut session = Session::new(1);
    session.interpreter.control.key_limit = 20;
    session.run("fill all 1..10 10..1 5; insert all 1..10; fill tom 3..12").unwrap();
    for command in
        ["insert tom 2", "insert jerry 1..11", "fill tom 1..6 5..11", "set TOT 11; fill tom random"]
    {
        assert!(
            session.run(command).unwrap_err().to_string().contains("would hold 21 keys"),
            "{command}"
        );
    }
}

#[test]
fn only_fill_and_find_advance_the_random_stream() {
    let trees = |script| whole(&session(&format!("{script}; fill all random"))).0;
    assert_eq!(trees("simulate 9; fill all 1 2; play; undo; set TOT 10"), trees(""));
    assert_eq!(trees("fill tom random; set SEED 1"), trees(""));
    assert_ne!(trees("fill tom random; undo"), trees(""));
    assert_ne!(trees("find winner tom"), trees(""));
    assert_eq!(whole(&session("fill tom random; fill jerry random")).0, trees(""));
    let large = |fill| whole(&session(&format!("set TOT 30000; set RANGE 99999; {fill}")));
    assert_eq!(large("fill all random"), large("fill tom random; fill jerry random"));
}

#[test]
fn rewind_leaves_variables_alone_but_a_failure_does_not() {
    let mut session = session("fill tom 7 6 2 12 15; fill jerry 4 1 3 12 7 15; let v = 0");
    let script = "for n in 1..4 { set NUM $n; play; let v = $v + rounds; rewind }";
    session.run(script).unwrap();
    assert_eq!(session.interpreter.state.variable("v"), Some(1 + 2 + 3 + 3));
    session.run(&script.replace("rewind", "rewind; oops")).unwrap_err();
    assert_eq!(session.interpreter.state.variable("v"), Some(9));
    session.run("undo").unwrap();
    assert_eq!(session.interpreter.state.variable("v"), Some(0));
}

#[test]
fn the_commands_that_are_shown_draw_the_same_trees_again() {
    let scripts = [
        "fill all random",
        "fill tom random; fill all balanced",
        "fill tom random; find rounds 3; find fork",
    ];
    for (script, language) in scripts.into_iter().zip(["en", "it", "en"]) {
        let mut first = Session::new(1);
        let said = first.run(&format!("lang {language}; {script}")).unwrap();
        let shown =
            said.lines().rfind(|line| line.starts_with("  ") && line.contains(';')).unwrap();
        let mut second = Session::new(99);
        second.run(shown.split_once(": ").unwrap().1).unwrap();
        assert_eq!(whole(&second), whole(&first), "{shown}");
    }
}
