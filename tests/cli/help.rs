//! Help, suggestions, and the remarks that keep a reply from misleading.

use crate::support::*;

#[test]
fn help_knows_settings_and_tools_and_set_shows_one_setting() {
    assert_has(&text("set TOT 7; help TOT"), "TOT = 7: keys in a tree");
    assert_has(&text("help check"), "tj check mine.c");
    assert_eq!(json("set tot")["settings"], serde_json::json!({"TOT": 10}));
}

#[test]
fn habits_from_other_tools_get_the_right_suggestion() {
    let habits =
        [("next", "`step`"), ("back", "`step back`"), ("run", "`play`"), ("source", "`load`")];
    for (habit, suggestion) in habits {
        tj(&["-c", habit]).fails(1, &format!("did you mean {suggestion}"));
    }
}

#[test]
fn an_amount_may_have_an_exponent_but_a_key_may_not() {
    assert_eq!(json("simulate 1e3")["games"], 1_000);
    tj(&["-c", "insert tom 1e6"]).fails(1, "has an exponent");
}

#[test]
fn thousands_read_as_two_numbers_get_a_remark() {
    assert_has(&text("fill tom 1\u{a0}500; expect tom 1 500"), "If you meant one, write 1500.");
    assert_has(&text("set RANGE 999; simulate 9 over TOT 1,500"), "was read as 2 numbers");
    assert_has(&tj(&["-c", "simulate 9 over TOT 1,500"]).exits(1).out, "was read as 2 numbers");
    assert!(!text("fill tom 1 500").contains("Note"));
}

#[test]
fn what_is_shown_with_random_trees_draws_them_again() {
    for commands in ["fill tom random; fill tom random", "fill jerry balanced; find fork"] {
        let shown = text(commands);
        let again = shown.rsplit_once("The same again: ").unwrap().1.lines().next().unwrap();
        let tom = |commands: &str| json(&format!("{commands}; print tom pre"))["tom"].clone();
        assert_eq!(tom(&format!("set SEED 99; {again}")), tom(commands));
    }
}

#[test]
fn saving_after_a_game_says_how_to_save_the_game_and_loading_is_brief() {
    let folder = Folder::new();
    let said = folder.tj(&["-c", "fill tom 3 5 2; fill jerry 2 6 5; play; save a.tj"]).ok();
    assert_has(&said, "To save the game itself: rewind; save a.tj force");
    let loaded = folder.tj(&["-c", "load a.tj"]).ok();
    assert_has(&loaded, "Tom has 3 keys and Jerry 2");
    assert!(loaded.lines().count() <= 2, "{loaded}");
}
