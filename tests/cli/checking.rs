//! `tj check` and `tj cases`, on real C programs.

use serde_json::{Value, json};

use crate::support::*;

/// Compiles the test solution once for each set of macros, into a program named after them.
fn solutions(variants: &[&str]) -> Folder {
    let folder = Folder::new();
    folder.write("solution.c", include_str!("../data/solution.c"));
    for variant in variants {
        folder.sh(&format!("cc -w -o {variant} -D{} solution.c", variant.replace('+', " -D"))).ok();
    }
    folder
}

fn script(folder: &Folder, name: &str, body: &str) {
    // Written by a child, since a file that any thread here has open for writing cannot be run.
    folder
        .write("body", format!("#!/bin/sh\n{body}\n"))
        .sh(&format!("cp body '{name}'; chmod +x '{name}'"))
        .ok();
}

fn marks(folder: &Folder, arguments: &[&str], code: i32) -> Vec<Value> {
    let objects = folder.tj(&[&["check", "--json"], arguments].concat()).exits(code).objects();
    assert_eq!(objects.len(), 1);
    objects[0]["programs"].as_array().unwrap().clone()
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn each_reading_is_named() {
    let readings = [
        ("PLAIN", "a round from the roots"),
        ("READ_PAIR", "a round from the roots; keys are compared only after Tom's move"),
        ("READ_KEEP", "a round from the roots; Jerry keeps a leaf whose key Tom has"),
        ("READ_PREDECESSOR", "a round from the roots; deletion uses the predecessor"),
        ("READ_NO_LAST_TRANSFER", "a round from the roots, and the last has no transfer"),
        ("READ_TRANSFERS", "a round from the roots, and NUM limits the transfers"),
        ("READ_MOVES", "one player's move"),
        ("READ_PAIRS", "Jerry's move and Tom's reply"),
        (
            "READ_MOVES+READ_PAIR+READ_KEEP",
            "one player's move; keys are compared only after Tom's move; Jerry keeps a leaf whose key Tom has",
        ),
    ];
    let programs = readings.map(|reading| reading.0);
    let folder = solutions(&programs);
    for (mark, (_, name)) in marks(&folder, &programs, 0).iter().zip(readings) {
        assert_eq!(mark["detail"], format!("a turn is {name}"));
    }
    assert_has(&folder.tj(&["check", "READ_TRANSFERS"]).ok(), "  set NUM 6\n  set TRANSFERS 5\n");
    folder.tj(&["check", "--strict", "PLAIN"]).ok();
    assert_has(
        &folder.tj(&["check", "--strict", "READ_KEEP"]).exits(1).out,
        "--strict accepts only the default reading, and here a turn is a round from the roots; Jerry keeps",
    );
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn readings_that_the_answers_cannot_tell_apart_are_said_to_be_so() {
    let folder = solutions(&["PRINT_IN_ORDER"]);
    let said = folder.tj(&["check", "PRINT_IN_ORDER", "--order", "in"]).ok();
    assert_has(
        &said,
        "cannot tell these apart: deletion uses the successor; deletion uses the predecessor",
    );
    let mark = &marks(&folder, &["PRINT_IN_ORDER", "--order", "in"], 0)[0];
    assert_eq!(mark["matched"], 200);
    assert_eq!(mark["undecided"]["DELETE"], json!(["successor", "predecessor"]));
    folder.tj(&["check", "PRINT_IN_ORDER"]).exits(1);
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn typical_mistakes_are_caught_by_the_corner_cases_alone_and_shown_in_tiny_games() {
    let bugs = [
        "BUG_TOM_MOVES_FIRST",
        "BUG_ONE_LEAF_ENDS_ROUND",
        "BUG_EQUAL_ROOTS_IGNORED",
        "BUG_DELETE_DROPS_SUBTREE",
        "BUG_RIGHT_CHILD_PROMOTED",
        "BUG_DEEP_HEIR_LOSES_CHILD",
        "BUG_ROOT_NOT_DELETED",
        "BUG_LAST_ROUND_NOT_COUNTED",
        "BUG_ONE_ROUND_TOO_MANY",
        "BUG_CAUGHT_KEY_KEPT",
        "BUG_DUPLICATE_INSERTED",
        "BUG_JERRY_RUNS_TO_TOM",
        "BUG_TOM_CHASES_OLD_KEY",
        "BUG_EMPTY_TREE_CRASHES",
        "BUG_DELETE_DROPS_SUBTREE+READ_PAIRS",
    ];
    let folder = solutions(&bugs);
    for (mark, bug) in marks(&folder, &[&["--cases", "64"], &bugs[..]].concat(), 1).iter().zip(bugs)
    {
        assert_eq!(
            mark["verdict"],
            if bug.ends_with("CRASHES") { "crash" } else { "wrong" },
            "{mark}"
        );
        let [input, expected, replay] =
            ["input", "expected", "replay"].map(|field| mark["failure"][field].as_str().unwrap());
        assert!(input.split_whitespace().count() - 3 <= 6, "{mark}");
        if bug == "BUG_TOM_MOVES_FIRST" {
            // Its nearest reading is CAPTURE pair, but a game that shows only that would hide the bug.
            let right = solutions(&["PLAIN"]).write("case", input).sh("./PLAIN < case").ok();
            assert_ne!(mark["failure"]["actual"], right);
        }
        let replayed = folder.sh(&replay.replace("tj -c", "tj --json -c")).objects().pop().unwrap();
        let line = |who: &str| replayed[who].to_string().trim_matches(['[', ']']).replace(',', " ");
        assert!(expected.ends_with(&format!("\n{}\n{}\n", line("tom"), line("jerry"))), "{mark}");
    }
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn each_fault_gets_its_own_verdict_and_leaves_no_process() {
    let folder = solutions(&["PLAIN"]);
    let faults = [
        ("crash", "kill -SEGV $$"),
        ("crash", "./PLAIN; exit 3"),
        ("hang", "sleep 600 & echo $! >> pids; echo $$ >> pids; exec sleep 600"),
        ("hang", "exec >&- 2>&-; echo $$ >> pids; exec sleep 600"),
        ("hang", "exec yes >&2"),
        ("endless-output", "echo $$ >> pids; exec yes"),
        ("unreadable", "printf 'Menu: \\033[2J\\377'"),
        ("unreadable", "true"),
        (
            "pass",
            "sleep 600 & echo $! >> pids; ./PLAIN | sed 's/^/  /' | tr a-z A-Z | awk '{ print $0 \"\\r\" }'",
        ),
    ];
    let mut programs =
        vec!["--timeout=1.5".to_owned(), "--cases=64".into(), "absent".into(), "body".into()];
    for (number, (_, body)) in faults.iter().enumerate() {
        programs.push(format!("a b;{number}"));
        script(&folder, programs.last().unwrap(), body);
    }
    let marks = marks(&folder, &Vec::from_iter(programs.iter().map(String::as_str)), 1);
    let verdicts = Vec::from_iter(marks.iter().map(|mark| &mark["verdict"]));
    assert_eq!(verdicts, [&["missing"; 2][..], &faults.map(|fault| fault.0)].concat());
    assert_eq!(
        folder
            .sh("for pid in $(cat pids); do kill -0 $pid 2> /dev/null && echo $pid; done; true")
            .ok(),
        ""
    );
    assert_has(&folder.tj(&["check", "a b;6"]).exits(1).out, "Menu: \\u{1b}[2J");
}

#[cfg(target_os = "linux")]
#[test]
fn neither_a_daemon_nor_an_interruption_leaves_a_process() {
    for signal in ["INT", "TERM"] {
        let folder = Folder::new();
        script(
            &folder,
            "stuck",
            "setsid sh -c 'echo $$ > daemon; exec sleep 600' & echo $$ > self; exec sleep 600",
        );
        let start = "set -m; tj check stuck --timeout 600 & until [ -s daemon -a -s self ]; do sleep 0.05; done";
        folder.sh(&format!("{start}; kill -{signal} $!; wait $!")).exits(130);
        folder.sh("kill -0 $(cat daemon) || kill -0 $(cat self)").exits(1);
    }
}

#[test]
fn a_process_that_the_shell_started_is_spared() {
    assert_has(&Folder::new().sh("exec tj check absent > >(sleep 0.5; cat)").out, "MISSING");
}

#[test]
fn a_bare_name_is_a_path_and_is_not_looked_up() {
    assert_eq!(marks(&Folder::new(), &["true"], 1)[0]["verdict"], "missing");
}

#[test]
fn a_mark_sheet_keeps_names_as_text() {
    let folder = solutions(&["READ_KEEP"]);
    let sheet = folder.tj(&["check", "--csv", "READ_KEEP", "=1,\"2\""]).exits(1).out;
    assert_has(&sheet, "\nREAD_KEEP,pass,200,200,rounds,move,keep,successor,");
    assert_has(&sheet, "\n\"./=1,\"\"2\"\"\",missing,");
}

#[test]
fn a_name_starts_no_formula_whatever_the_separator_and_prints_no_tab() {
    let sheet = tj(&["check", "--csv", "a;=1+1", "b\t=2"]).exits(1).out;
    let mut cells = sheet.split([',', ';', '\t', '\n']).map(|cell| cell.trim_start_matches('"'));
    assert!(!cells.any(|cell| cell.starts_with('=')), "{sheet}");
    assert!(!tj(&["check", "a\tb", "c"]).exits(1).out.contains('\t'));
}

#[test]
fn a_right_answer_is_called_right_whatever_surrounds_it() {
    let folder = solutions(&["PLAIN"]);
    script(&folder, "lingers", "./PLAIN; sleep 5");
    script(&folder, "fails", "./PLAIN; exit 3");
    script(&folder, "clears", r"printf '\033[H\033[2J\033[3J'; ./PLAIN");
    let arguments = ["--timeout=0.2", "--cases=2", "lingers", "fails", "clears"];
    let marks = marks(&folder, &arguments, 1);
    assert_eq!(marks[0]["detail"], "its answer was right, but it did not end in time");
    assert_has(
        marks[1]["detail"].as_str().unwrap(),
        "its answer was right, but it exited with status 3",
    );
    assert_eq!(marks[2]["verdict"], "pass");
}

#[test]
fn the_template_compiles_cleanly_and_speaks_the_protocol_but_is_no_solution() {
    let folder = Folder::new();
    folder.sh("tj check --template > game.c").ok();
    for standard in ["c89", "c99", "c17"] {
        folder
            .sh(&format!("cc -std={standard} -pedantic -Wall -Wextra -Werror -o game game.c"))
            .ok();
    }
    assert_eq!(marks(&folder, &["game"], 1)[0]["verdict"], "wrong");
}

#[test]
fn written_cases_grade_a_right_program_and_replace_nothing_unasked() {
    let folder = solutions(&["PLAIN"]);
    let written = folder.tj(&["--json", "cases", "t/x", "--cases", "70"]).exits(0).objects();
    assert_eq!(written, [json!({"command": "cases", "cases": 70, "directory": "t/x"})]);
    let grader =
        "for case in t/x/*.in; do ./PLAIN < $case | diff -b - ${case%.in}.out && echo ok; done";
    assert_eq!(folder.sh(grader).ok(), "ok\n".repeat(70));
    folder.tj(&["cases", "t/x"]).ok();
    folder.tj(&["cases", "t/x", "--seed", "2"]).fails(1, "add --force");
    folder.tj(&["cases", "t/x", "--seed", "2", "--force"]).ok();
    folder.sh("mkdir -p u/150.out; tj cases u --force").exits(1);
    assert_eq!(folder.sh("ls -A u").ok(), "150.out\n", "all of the files are written, or none");
}
