//! Files, pipes, flags and exit codes.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::json;

use crate::support::*;

#[test]
fn a_script_gives_the_same_from_a_file_a_pipe_and_the_command_line() {
    let script =
        "set TOT 10\nfill tom random\nfill jerry random\ninsert jerry 7\nplay\nprint all\n";
    let (folder, expected) = (Folder::new(), text(script));
    for part in ["Before the game", "Round 1:", "After the game", "wins", "Rounds played"] {
        assert_has(&expected, part);
    }
    assert_eq!(folder.write("game.tj", script).tj(&["--seed", "1", "game.tj"]).ok(), expected);
    assert_eq!(folder.piped(&["--seed", "1"], script).ok(), expected);
    assert!(!folder.path("history").exists());
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn the_example_scripts_check_themselves() {
    for path in files_in("scripts", "tj") {
        let (folder, script) = (Folder::new(), std::fs::read_to_string(&path).unwrap());
        assert_has(
            &folder
                .write("scripts/a.tj", script)
                .write("docs/.keep", "")
                .tj(&["scripts/a.tj"])
                .ok(),
            "As expected",
        );
    }
}

#[test]
fn files_run_in_order_then_commands_until_quit() {
    let folder = Folder::new();
    folder
        .write("a.tj", "#!/usr/bin/env tj\necho a")
        .write("q.tj", "load quit.tj; echo no")
        .write("quit.tj", "exit");
    assert_eq!(
        folder.piped(&["-c", "echo c", "a.tj", "-", "-c", "echo d"], "echo b").ok(),
        "a\nb\nc\nd\n"
    );
    assert_eq!(folder.tj(&["q.tj", "a.tj", "-c", "oops"]).ok(), "Loaded quit.tj.\n");
    assert_eq!(folder.piped(&["-i", "a.tj"], "echo b").ok(), "a\nb\n");
}

#[test]
fn a_batch_stops_at_its_first_error_unless_told_to_keep_going() {
    let (folder, script) = (Folder::new(), "echo a\n  play; echo b\necho c");
    let stopped = folder.piped(&[], script).fails(1, "<stdin>:2:3: error: Tom's tree is empty");
    assert_has(&stopped.err, "fill tom random");
    assert_eq!(stopped.out, "a\n");
    assert_eq!(folder.piped(&["--keep-going"], script).exits(1).out, "a\nb\nc\n");
    folder.piped(&["--keep-going"], "oops; quit").exits(1);
}

#[test]
fn wrong_calls_and_unreadable_files_exit_2() {
    tj(&["nope.tj"]).fails(2, "cannot read nope.tj");
    tj(&["."]).exits(2);
    tj(&["-c", "load nope.tj"]).fails(1, "<-c>:1:6: error: cannot read nope.tj");
    let calls: [&[&str]; 7] = [
        &["--nope"],
        &["--json", "--menu"],
        &["--seed", "-1"],
        &["--threads", "0"],
        &["check"],
        &["check", "a", "--json", "--csv"],
        &["check", "a", "--timeout", "nan"],
    ];
    for call in calls {
        tj(call).fails(2, "error");
    }
}

#[test]
fn json_is_one_object_for_each_command_and_nothing_else() {
    let folder = Folder::new();
    folder.write("good.tj", "echo A\nclear all").write("bad.tj", "play");
    let ran = folder.tj(&[
        "--json",
        "--echo",
        "--keep-going",
        "--color",
        "always",
        "-c",
        "load good.tj; load bad.tj; Fil; menu; quit",
    ]);
    let objects = ran.fails(1, "tree is empty").objects();
    let commands = Vec::from_iter(
        objects
            .iter()
            .map(|object| (object["command"].as_str().unwrap(), object.get("error").is_some())),
    );
    let failed = [("play", true), ("load", true), ("fil", true), ("menu", true)];
    assert_eq!(
        commands,
        [&[("echo", false), ("clear", false), ("load", false)], &failed[..], &[("quit", false)]]
            .concat()
    );
    assert_eq!(objects[0], json!({"command": "echo", "echo": "echo A", "text": "A"}));
    assert_eq!(objects[3]["error"], "Tom's tree is empty");
}

#[test]
fn echo_shows_each_command_before_its_output() {
    assert_eq!(tj(&["--echo", "-c", "echo a; echo b # c"]).ok(), "tj> echo a\na\ntj> echo b\nb\n");
}

#[test]
fn another_program_can_converse_with_it() {
    let folder = Folder::new();
    let mut child =
        folder.command(TJ).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, mut replies) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    for (question, reply) in [
        ("echo a\n", "a"),
        ("echo b\r\n", "b"),
        ("echo c\r", "c"),
        ("\necho d\nech", "d"),
        ("o e\n", "e"),
    ] {
        input.write_all(question.as_bytes()).unwrap();
        assert_eq!(replies.next().unwrap().unwrap(), reply);
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn colour_appears_only_when_asked_for_and_changes_no_text() {
    let commands = "fill all random; step 3; play trace; stats; simulate 9";
    let (plain, coloured) =
        (text(commands), tj(&["--seed", "1", "--color", "always", "-c", commands]).ok());
    assert_has(&coloured, "\x1b[1;94mTom\x1b[0m");
    let pieces = coloured.split('\x1b').enumerate();
    assert_eq!(
        String::from_iter(pieces.map(|(i, piece)| if i == 0 {
            piece
        } else {
            piece.split_once('m').unwrap().1
        })),
        plain
    );
}

#[test]
fn control_characters_from_a_script_are_escaped() {
    let script =
        "echo \x1b[2J\u{9b}\x07\nload \x1b]0;x\nsave \x1b/x\n\x1bc\ninsert tom 1 \x08\u{202e}x";
    for flags in [&["--keep-going", "--echo"][..], &["--keep-going", "--echo", "--json"]] {
        let ran = Folder::new().piped(flags, script).fails(1, "\\u{1b}");
        assert!(
            !(ran.out + &ran.err)
                .contains(|c: char| (c.is_control() && c != '\n') || c == '\u{202e}')
        );
    }
}
