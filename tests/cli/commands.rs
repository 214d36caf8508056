//! What each command says and does.

use serde_json::json;

use crate::support::*;

fn error(commands: &str) -> String {
    tj(&["--seed=1", "-c", commands]).exits(1).err
}

#[test]
fn a_trace_gives_each_move_and_its_reason() {
    let trace = text(&format!("{GAME}; play trace"));
    assert_has(&trace, "  Jerry 2 → 6: only child\n  Tom 3 → 5: right, as 3 < 6\n");
    assert_has(&trace, "Tom wins (caught). Rounds played: 1");
    let ascii = tj(&[
        "--ascii",
        "--seed=1",
        "-c",
        &format!("{GAME}; step; play; search all 2; simulate 99; complexity; help"),
    ]);
    assert!(ascii.ok().is_ascii());
}

#[test]
fn play_shortens_and_says_by_how_much_and_print_never_does() {
    let played = text("set NUM 200; fill tom 1..200; fill jerry 201..400; play");
    assert_has(&played, "(188 keys left out)");
    assert_has(&played, "(170 rounds left out");
    assert_has(&played, "Round 200: Jerry 201, Tom 1 → 2 → 3 → (395 more) → 202.");
    assert_eq!(
        text("fill tom 1..5000; print tom").lines().last().unwrap().split(' ').count(),
        5002
    );
    let repeated = text(
        "set NUM 1_000_000_000; set DUPLICATE keep; fill tom 6 5; fill jerry 2 4 6; play trace",
    );
    assert_has(&repeated, "Rounds 2 to 999,999,999 are left out");
}

#[test]
fn replies_mention_keys_that_had_no_effect_or_are_out_of_range() {
    assert_has(
        &text("fill tom 3 3 200"),
        "Repeated, so ignored: 3\n  Outside RANGE (1..100), but accepted: 200",
    );
    assert_has(&text("fill tom 3; insert tom 3 4"), "Already there, so ignored: 3");
    assert_has(&text("fill tom 2 1 3; delete tom 9; delete tom 2"), "Not there, so ignored: 9");
    assert_has(
        &text("fill tom 2 1 3; set DELETE predecessor; delete tom 2"),
        "Its predecessor, 1, takes its place",
    );
    assert_has(&text("fill tom 8 2 5; search tom 4"), "Tom does not have 4. Path: 8 → 2 → 5");
}

#[test]
fn a_drawing_follows_the_deletion_of_the_root() {
    assert_has(
        &text("fill tom 1 -2 2; draw tom; delete tom 1; draw tom"),
        "Tom (2 keys)\n  2\n┌─┘\n-2\n",
    );
}

#[test]
fn json_has_the_promised_fields() {
    assert_eq!(
        json(&format!("{GAME}; print all pre")),
        json!({"command": "print", "order": "pre", "tom": [3, 2, 5], "jerry": [2, 6, 5]})
    );
    assert_eq!(json("fill tom 2 1 3; print tom level")["tom"], json!([2, 1, 3]));
    let stats = json("fill tom 3 5 2; stats");
    assert_eq!(
        ["size", "height", "leaves", "path_length"].map(|field| &stats["tom"][field]),
        [3, 1, 2, 2]
    );
    assert_eq!(stats["jerry"].get("height"), Some(&json!(null)));
    assert_eq!(json("set")["settings"]["SEED"], "1");
    assert_eq!(
        json(&format!("{GAME}; search tom 5"))["tom"],
        json!({"found": true, "path": [3, 5]})
    );
    let step = json(&format!("{GAME}; step"));
    assert_eq!((&step["finished"], &step["trace"][1]["to"]), (&json!(false), &json!(6)));
    let odds = json("set RANGE 1; set TOT 1; simulate 1000");
    assert_eq!(
        (&odds["games"], &odds["tom_wins"], &odds["mean_rounds"]),
        (&json!(1000), &json!(1000), &json!(1.0))
    );
    assert_eq!(json("simulate 10 over CAPTURE move pair")["rows"][1]["value"], "pair");
}

#[test]
fn a_game_under_way_protects_its_trees_and_rules() {
    for change in [
        "insert tom 1",
        "delete all 2",
        "fill tom random",
        "fill tom 1",
        "clear tom",
        "set NUM 3",
        "find fork",
    ] {
        assert_has(
            &error(&format!("{GAME}; step; {change}")),
            "`play` finishes it, `rewind` goes back",
        );
    }
    text(&format!(
        "{GAME}; step; set TOT 3; simulate 5; expect tom 2 3 5; clear all; insert tom 1"
    ));
}

#[test]
fn a_large_tree_of_the_wrong_size_is_told_by_its_size() {
    assert_has(&error("fill tom 1..2000; expect tom 5"), "tree to be 1, but it is 2,000");
    assert_has(&error("fill tom 1..2000; expect tom 1..1999 5"), "differ at position 2,000");
}

#[test]
fn expectations_follow_the_latest_finished_game() {
    text(&format!(
        "{GAME}; play; expect winner tom; expect ending caught; expect moves 3; expect transfers 0; play; undo; expect rounds 1"
    ));
    assert_has(
        &error(&format!("{GAME}; play; expect rounds 2")),
        "expected rounds 2, but the game had rounds 1",
    );
    assert_has(&error(&format!("{GAME}; play; undo; expect winner tom")), "no game has finished");
    assert_has(&error(&format!("{GAME}; play; step; expect winner tom")), "still under way");
    assert_has(&error("fill tom 1 2; expect tom 1"), "first differ at position 2");
    assert_has(&error("fill tom 1; expect tom []"), "to be [], but they are 1");
}

#[test]
fn going_back_says_what_it_took_back() {
    let said = text(&format!("{GAME}; step; step; rewind; redo; undo"));
    assert_has(&said, "Took back `step` (2 times).\nRedid `step`.\nTook back `step`.");
}

#[test]
fn tot_and_range_are_compared_only_when_keys_are_drawn() {
    text("set TOT 500; set RANGE 500; fill all random");
    for command in ["fill tom random", "fill tom manual", "find fork", "simulate 1"] {
        assert_has(&error(&format!("set TOT 101; {command}")), "TOT is 101 and RANGE is 100");
    }
    // The first row alone would take days.
    assert_has(&error("simulate 1_000_000_000_000 over TOT 10 101"), "TOT is 101");
}

#[test]
fn manual_fills_read_the_lines_that_follow() {
    let run = |keys: &str| Folder::new().piped(&[], format!("set TOT 3\nfill all manual\n{keys}"));
    run("2, 1 # Tom\n\n3\n[4..6]\nexpect tom pre 2 1 3; expect jerry pre 4 5 6").ok();
    run("1 2 101").fails(1, "<stdin>:3:5: error: 101 is outside 1..100");
    run("1\n2 1").fails(1, "<stdin>:4:3: error: 1 has been given already");
    run("1 2 3 4").fails(1, "<stdin>:3:7: error: that is 4 keys, but Tom needs only 3");
    run("1 2\nplay").fails(1, "expected keys, found `play`");
    run("1 2 3\n1").fails(1, "<stdin>:2:1: error: the input ended while Jerry still needed 2 keys");
}

#[test]
fn find_leaves_a_game_that_meets_its_conditions() {
    text(
        "find ending jerry-empty moves 50; play; expect ending jerry-empty; expect moves 50; rewind; undo; expect all []",
    );
    assert_has(&text("find duplicate; play"), "which Tom has already");
    let found =
        tj(&["--seed=1", "--json", "-c", "find fork rounds 1; print jerry pre; play trace"])
            .exits(0)
            .objects();
    let caught = &found[2]["trace"].as_array().unwrap().last().unwrap()["key"];
    assert_has(
        &text(&format!("fill jerry {}; delete jerry {caught}", found[1]["jerry"])),
        "takes its place",
    );
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn find_gives_up_and_says_how_near_it_came() {
    let hopeless = error("set TOT 9999; set RANGE 9999; find winner tom height 9998");
    assert_has(&hopeless, "pairs of random trees with TOT 9999");
    assert_has(&hopeless, "and 0 had `height 9998`");
}
