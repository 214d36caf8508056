//! The REPL, through a pseudo-terminal.

use crate::pty::{PROMPT, Terminal, all_shown};
use crate::support::*;

#[test]
fn a_newcomer_is_greeted_and_no_error_or_ctrl_c_ends_it() {
    let folder = Folder::new();
    let mut terminal = Terminal::spawn(&folder, "tj --color never");
    assert_has(&terminal.until(PROMPT), "Try `fill all random`");
    let shown = terminal.enter("fil tom; echo skip\"ped\"");
    assert!(shown.contains("did you mean `fill`?") && !shown.contains("skipped"), "{shown}");
    terminal.press("oops\x03").until(PROMPT);
    assert_has(&terminal.enter("fill tom 3 5 2; fill jerry 2 6 5; step"), "[6]");
    terminal.until("tj (round 1, Tom to move)> ");
    assert_has(&terminal.enter("play"), "Tom wins");
    terminal.close();
}

#[test]
fn a_quiz_in_a_lecture_asks_the_keyboard_and_the_lecture_goes_on() {
    let folder = Folder::new();
    folder.write("lecture.tj", "fill tom 3 5 2; fill jerry 2 6 5; quiz\n6\n\necho after\"wards\"");
    let mut terminal = Terminal::spawn(&folder, "tj --color never -i lecture.tj");
    terminal.until("Tom is on 3, and moves to: ");
    terminal.press("right\r").until("Jerry is on 6, and moves to: ");
    let shown = terminal.press("5\r").until(PROMPT);
    ["Score: 3 of 3.", "afterwards"].iter().for_each(|part| assert_has(&shown, part));
    terminal.close();
}

#[test]
fn tab_completes_and_hints_show_the_usage() {
    let folder = Folder::new();
    let mut terminal = Terminal::open(folder.write("my games/first.tj", "fill jerry 42"));
    terminal.press("sea\t").until("WHO KEY");
    assert_has(&terminal.enter("j\t7"), "Jerry does not have 7");
    assert_has(&terminal.enter("set cap\tp\t"), "CAPTURE = pair");
    assert_has(&terminal.enter("load my\tf\t"), "Jerry has 1 key: 42");
    terminal.close();
}

#[test]
fn history_lasts_and_two_open_prompts_keep_both() {
    let folder = Folder::new();
    let (mut one, mut other) = (Terminal::open(&folder), Terminal::open(&folder));
    one.enter("insert tom 11");
    other.enter("insert tom 22");
    one.enter(&Vec::from_iter((100..300).map(|n| format!("\x1b[200~# {n}\n\x1b[201~"))).concat());
    other.enter("insert tom 33");
    one.close();
    other.close();
    assert_has(&folder.read("history"), "insert tom 11\ninsert tom 22\n# 100\n");
    let mut later = Terminal::open(&folder);
    assert_has(&later.enter("\x1b[A"), "Tom gains key 33");
    later.close();
}

#[test]
fn history_is_kept_in_the_state_directory() {
    let folder = Folder::new();
    let mut terminal = Terminal::spawn(&folder, "-u TJ_HISTORY XDG_STATE_HOME=$PWD/state tj");
    terminal.until(PROMPT);
    terminal.enter("help");
    terminal.close();
    assert_has(&folder.read("state/tj/history"), "help");
}

#[test]
fn a_damaged_or_unwritable_history_costs_one_warning() {
    let folder = Folder::new();
    folder.write("history", b"#V2\necho old\n\xff\xfe\n").write("file", "");
    for (line, warnings) in
        [("tj", 1), ("tj", 0), ("TJ_HISTORY=file/below tj", 1), ("TJ_HISTORY=. tj", 1)]
    {
        let mut terminal = Terminal::spawn(&folder, line);
        let shown = [
            terminal.until(PROMPT),
            terminal.enter("echo a"),
            terminal.enter("echo b"),
            terminal.close(),
        ];
        assert_eq!(shown.concat().matches("warning:").count(), warnings, "{line}");
    }
    assert_has(&folder.read("history"), "echo old\necho a\n");
}

#[test]
fn pasted_and_typed_ahead_lines_all_run() {
    let folder = Folder::new();
    let mut terminal = Terminal::open(&folder);
    let pasted =
        terminal.enter("\x1b[200~set TOT 2\roops\r\nfill tom manual\n7 8\nprint tom\x1b[201~");
    assert_has(&pasted, "Tom (in-order): 7 8");
    terminal
        .press("simulate 300000\rinsert tom 1\rinsert tom 2\rprint tom\r")
        .until("Tom (in-order): 1 2 7 8");
    terminal.until(PROMPT);
    terminal.close();
}

#[test]
fn a_manual_fill_asks_again_and_ctrl_c_cancels_it() {
    let folder = Folder::new();
    let mut terminal = Terminal::open(&folder);
    assert_has(&terminal.enter("set TOT 2; fill tom manual"), "Tom needs 2 distinct keys");
    assert_has(&terminal.enter("1 2 3"), "needs only 2");
    assert_has(&terminal.enter("x"), "expected keys");
    assert_has(&terminal.enter("5 4"), "Tom has 2 keys: 4 5");
    terminal.enter("fill tom manual");
    assert_has(&terminal.press("\x03").until(PROMPT), "interrupted");
    assert_has(&terminal.enter("print tom"), ": 4 5");
    terminal.close();
}

#[test]
fn ctrl_c_stops_a_long_command_and_leaves_the_state_as_it_was() {
    let folder = Folder::new();
    let mut terminal = Terminal::open(folder.write("long.tj", "delete tom 1; set SEED 5; play"));
    terminal.enter("fill tom 1..300000; fill jerry 300001..600000; set NUM 300000");
    let commands = [
        ("play", "Round 2"),
        ("load long.tj", "Round 2"),
        ("simulate 999999999999", "Ctrl-C stops"),
        ("find height 9 rounds 9 moves 2", "Ctrl-C stops"),
    ];
    for (command, sign_of_life) in commands {
        terminal.press(command).press("\r").until(sign_of_life);
        assert_has(&terminal.press("\x03").until(PROMPT), "interrupted");
        let checked = terminal.enter("expect tom pre 1..300000; expect jerry pre 300001..600000");
        assert_eq!(checked.matches("As expected").count(), 2, "{command}");
    }
    assert_has(&terminal.enter("undo"), "Took back `set NUM 300000`");
    terminal.close();
}

fn is_coloured(folder: &Folder, line: &str) -> bool {
    all_shown(folder, line).contains("\x1b[1")
}

#[test]
fn colour_is_decided_for_each_stream() {
    let folder = Folder::new();
    assert!(is_coloured(&folder, "tj -c 'print; oops' 2> errors"));
    assert!(is_coloured(&folder, "tj -c 'print; oops' > output"));
    assert!(!(folder.read("errors") + &folder.read("output")).contains('\x1b'));
    assert!(is_coloured(&folder, "NO_COLOR= tj -c print"));
    assert!(!is_coloured(&folder, "NO_COLOR=1 tj -c 'print; oops'"));
    assert!(!is_coloured(&folder, "TERM=dumb tj -c 'print; oops'"));
    assert_eq!(folder.sh("echo 'echo a' | TERM=dumb tj").ok(), "a\n");
}

#[test]
fn the_prompt_stays_out_of_redirected_output() {
    let folder = Folder::new();
    let mut terminal = Terminal::spawn(&folder, "tj > output");
    terminal.until(PROMPT);
    terminal.enter("echo a");
    terminal.close();
    assert_eq!(folder.read("output"), "a\n");
}

#[test]
fn the_prompt_follows_scripts_and_the_menu_when_asked() {
    let folder = Folder::new();
    let mut terminal = Terminal::spawn(&folder, "tj --color never -i --menu -c 'fill tom 4'");
    assert_has(&terminal.until(PROMPT), "Leave the menu");
    assert_has(&terminal.press("\x03").until(PROMPT), "Leave the menu");
    assert_has(&terminal.enter("0"), "Try `fill all random`");
    assert_has(&terminal.enter("print tom"), ": 4");
    terminal.close();
}

#[test]
fn a_drawing_fits_the_terminal() {
    let shown = all_shown(
        &Folder::new(),
        "tj --ascii --color never -c 'set TOT 99; fill all random; draw'",
    );
    assert!(
        shown.lines().all(|line| line.trim_end().len() <= 80) && shown.contains('{'),
        "{shown}"
    );
}

#[test]
fn tab_extends_a_name_as_far_as_the_files_agree() {
    let folder = Folder::new();
    let mut terminal = Terminal::open(folder.write("lab 1.tj", "").write("lab3.tj", "fill tom 33"));
    assert_has(&terminal.enter("load l\t3\t"), "Tom has 1 key: 33");
    terminal.close();
}

#[test]
fn a_locked_history_costs_a_warning_and_no_wait() {
    let folder = Folder::new();
    let history = std::fs::File::create(folder.path("history")).unwrap();
    history.lock().unwrap();
    let mut terminal = Terminal::spawn(&folder, "tj --color never");
    let shown = [terminal.until(PROMPT), terminal.enter("insert tom 4"), terminal.close()].concat();
    assert_has(&shown, "another program has locked it");
    assert_has(&shown, "Tom gains key 4");
}

#[test]
fn a_dumb_terminal_keeps_the_prompt_out_of_json_and_obeys_ctrl_c() {
    let folder = Folder::new();
    let mut terminal = Terminal::spawn(&folder, "TERM=dumb tj --json > output");
    terminal.until("tj> ");
    terminal.press("echo a\r").until("tj> ");
    terminal.close();
    assert_eq!(folder.read("output"), "{\"command\":\"echo\",\"text\":\"a\"}\n");

    let mut terminal = Terminal::spawn(&folder, "TERM=dumb tj --menu");
    terminal.until("Your choice");
    terminal.press("3\r").until("Tom, key 1 of 10");
    terminal.press("\x03").until("Your choice");
    terminal.close();
}

#[test]
fn every_switch_for_colour_reaches_help_and_flag_errors() {
    let folder = Folder::new();
    for call in ["--help", "--oops", "-c print"] {
        assert!(is_coloured(&folder, &format!("tj {call}")), "{call}");
        assert!(!is_coloured(&folder, &format!("tj {call} --color never")), "{call}");
        assert!(!is_coloured(&folder, &format!("CLICOLOR=0 tj {call}")), "{call}");
        assert_has(&folder.sh(&format!("CLICOLOR_FORCE=1 tj {call} 2>&1")).out, "\x1b[1");
    }
}

#[test]
fn a_block_continues_on_later_lines_and_ctrl_c_drops_it() {
    let folder = Folder::new();
    let mut terminal = Terminal::open(&folder);
    terminal.enter("for k in 1..3 {");
    terminal.until("..> ");
    terminal.enter("insert tom $k");
    assert_has(&terminal.enter("}"), "Tom gains key 3");
    terminal.enter("repeat 2 { insert tom 9");
    terminal.press("\x03").until(PROMPT);
    terminal.press("for k in 4..999999999999 { insert tom $k }\r").until("gains key 9");
    assert_has(&terminal.press("\x03").until(PROMPT), "interrupted");
    assert_has(&terminal.enter("expect tom 1 2 3"), "As expected");
    terminal.close();
}

#[test]
fn an_empty_line_repeats_the_step_only_in_mid_game() {
    let folder = Folder::new();
    let mut terminal = Terminal::open(&folder);
    terminal.enter("fill tom 3 5 2; fill jerry 2 6 5; step");
    assert_has(&terminal.enter(""), "right, as 3 < 6");
    assert_has(&terminal.enter(""), "Tom catches Jerry on 5");
    assert!(!terminal.enter("").contains("Round"));
    terminal.enter("lang it; step back");
    terminal.enter("");
    assert_has(&terminal.enter("undo"), "`passo indietro 1`");
    terminal.close();
}

#[test]
fn pause_waits_for_enter_at_a_terminal() {
    let folder = Folder::new();
    let mut terminal = Terminal::spawn(folder.write("a.tj", "pause; save later.tj"), "tj a.tj");
    terminal.until("Press Enter to go on");
    assert!(!folder.path("later.tj").exists());
    terminal.press("\r").until("Saved");
}

#[test]
fn marks_are_broken_between_words_at_a_terminal_and_never_in_a_pipe() {
    let (folder, name) = (Folder::new(), "a-hand-in-whose-name-is-long-and-is-absent");
    for call in [format!("tj check {name}"), format!("tj check {name} other")] {
        let shown = all_shown(&folder, &format!("{call} --color never"));
        let is_narrow = |line: &str| line.contains('\x1b') || line.trim_end().len() <= 80;
        assert!(shown.contains("directory") && shown.lines().all(is_narrow), "{shown}");
        assert!(folder.sh(&call).out.lines().any(|line| line.len() > 80));
    }
}

#[test]
fn help_and_tables_fit_80_by_24_in_every_language() {
    let commands = [
        "help",
        "help rules",
        "complexity search play",
        "simulate 1000 over TOT 5..50 by 5",
        "set",
    ];
    for (language, command) in ["en", "it"].iter().flat_map(|l| commands.map(|c| (l, c))) {
        let line =
            format!("tj --color never --seed 1 --lang {language} -c '{command}' 2> progress");
        let shown = all_shown(&Folder::new(), &line);
        assert!(shown.lines().count() < 24, "{shown}");
        assert!(shown.lines().all(|line| line.trim_end().chars().count() <= 80), "{shown}");
    }
}
