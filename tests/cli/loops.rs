//! Variables, loops, files of keys and `--test`.

use serde_json::json;

use crate::support::*;

#[test]
fn a_variable_works_as_a_number_in_a_file_name_and_in_echo() {
    let folder = Folder::new();
    let script = "let n = 2 * (3 + 4) % 5
        for size in 1..$n by 3 {
            fill tom 1..$size
            save tree-${size}x.tj
        }
        echo $n costs $5, $nothing or {braces} '$n'";
    assert_has(&folder.piped(&[], script).ok(), "4 costs $5, $nothing or {braces} $n");
    assert_has(&folder.read("tree-1x.tj"), "fill tom 1\n");
    assert_has(&folder.read("tree-4x.tj"), "fill tom 1");
}

#[test]
fn an_expression_knows_the_latest_game() {
    let game = "fill tom 3 5 2; fill jerry 2 6 5; play";
    let value =
        json(&format!("{game}; let x = 1000 * rounds + 100 * moves + 10 * pairs + transfers"));
    assert_eq!(value, json!({"command": "let", "name": "x", "value": 1320}));
    tj(&["-c", "let x = 1; set TOT x"]).fails(1, "is written `$x`");
    tj(&["-c", "let x = rounds"]).fails(1, "no game has finished yet");
    tj(&["-c", "let x = 9223372036854775807 + 1"]).fails(1, "overflow");
}

#[test]
fn a_failed_loop_names_its_line_and_value_and_changes_nothing() {
    let script = "for k in 1..3 {\n  insert tom $k\n  let x = 6 / (2 - $k)\n}\nexpect tom []";
    let ran = Folder::new().write("a.tj", script).tj(&["--keep-going", "a.tj"]);
    assert_has(&ran.out, "As expected");
    ran.fails(1, "a.tj:3:11: error: division by zero").fails(1, "in the loop, with k = 2");
}

#[test]
fn undo_takes_back_a_whole_loop_and_json_counts_its_passes() {
    text(
        "insert tom 9; for a in 1 2 { repeat 2 { insert tom $a } }; undo; expect tom 9; redo; expect tom 1 2 9",
    );
    assert_eq!(json("for k in 30..10 by 10 { }"), json!({"command": "for", "passes": 3}));
}

#[test]
fn loops_nest_32_deep_and_a_block_must_end() {
    let nested = |depth| format!("{}echo deep{}", "repeat 1 {".repeat(depth), "}".repeat(depth));
    assert_eq!(text(&nested(32)), "deep\n");
    Folder::new().piped(&[], nested(100_000)).fails(1, "nested more than 32 deep");
    assert_eq!(tj(&["-c", "repeat 2 { echo a"]).fails(1, "is never closed").out, "");
}

#[test]
fn keys_come_from_a_file_in_its_order_and_load_points_to_that() {
    let folder = Folder::new();
    folder.write("in/keys.csv", "Chiavi\r\n5\r\n\r\n\"8\"\r\n2\r\n");
    folder.write("in/a.tj", "fill tom from keys.csv; expect tom pre 5 2 8").tj(&["in/a.tj"]).ok();
    folder.tj(&["-c", "load in/keys.csv"]).fails(1, "use `fill tom from in/keys.csv`");
    folder
        .write("two.csv", "1;2\n3;4\n")
        .tj(&["-c", "fill tom from two.csv"])
        .fails(1, "two.csv:2:");
}

#[test]
fn test_runs_each_script_on_a_fresh_state_and_counts() {
    let folder = Folder::new();
    folder
        .write("a.tj", "fill tom 1; quit")
        .write("b.tj", "expect tom []")
        .write("c.tj", "expect tom 1");
    assert_eq!(
        folder.tj(&["--test", "a.tj", "b.tj"]).ok(),
        "ok      a.tj\nok      b.tj\n2 of 2 scripts passed.\n"
    );
    let objects = folder
        .tj(&["--test", "--json", "--seed=7", "a.tj", "c.tj", "absent.tj"])
        .exits(1)
        .objects();
    assert_eq!(objects[0], json!({"command": "test", "file": "a.tj", "seed": "7", "pass": true}));
    assert_eq!([&objects[1]["pass"], &objects[2]["pass"]], [false, false]);
    assert_eq!(objects[3], json!({"command": "tests", "passed": 1, "failed": 2}));
}
