//! `tj check` judges by what a program does, names its mistake, and shows it on one screen.

use serde_json::Value;

use crate::menus::{RIGHT, assert_marks, marks, variants};
use crate::support::*;

fn marks_of(folder: &str) -> Vec<Value> {
    marks(&Folder::new(), &[in_project(folder).to_str().unwrap(), "--timeout=1"])
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn right_programs_with_misleading_words_constants_or_windows_habits_pass() {
    let marks = marks_of("tests/data/misjudged/right");
    assert_marks(&marks, &[("pass", "a turn is"); 12]);
    assert_has(
        &marks[4]["remarks"].to_string(),
        "started before any fill, it follows a NULL pointer",
    );
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn wrong_programs_are_told_what_is_wrong_and_where() {
    let marks = marks_of("tests/data/misjudged/wrong");
    let expected = [
        ("crash", "NULL or was never set, at missing-return.c:85"),
        ("hang", "a loop in `gioca`, at move-discarded.c:8"),
        ("wrong", "prints the same however many were played"),
        ("unsure", "it holds one tree, and no choice plays a game"),
        ("wrong", "up to 6 turns, but NUM is 5"),
        ("wrong", "as soon as one player is on a leaf"),
        ("wrong", "Tom moves first"),
        ("wrong", "Tom goes the wrong way"),
    ];
    assert_marks(&marks, &expected);
    assert_has(
        marks[0]["warnings"][0].as_str().unwrap(),
        "missing-return.c:20: control reaches end",
    );
    assert_eq!(marks[3]["requirements"]["print"], "pass");
    assert_eq!(
        (&marks[0]["mistake"], &marks[6]["mistake"]),
        (&Value::Null, &"tom-moves-first".into())
    );
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn untidy_programs_get_their_verdicts() {
    let expected = [
        ("pass", "a round"),                             // array-printed-by-play.c
        ("pass", "a round"),                             // boxed-keys.c
        ("pass", "a round"),                             // built-at-each-game.c
        ("pass", "a round"),                             // child-and-sibling.c
        ("pass", "one player's move"),                   // cin-and-cout.c
        ("pass", "a round"),                             // drawing-in-the-menu.c
        ("pass", "a round"),                             // draws-are-echoed.c
        ("pass", "a round"),                             // dummy-above-the-root.c
        ("pass", "a round"),                             // hundred-keys-own-dice.c
        ("hang", "a loop in `play`"),                    // key-asked-as-num.c
        ("pass", "only after Tom's move"),               // keys-in-turn.c
        ("pass", "a round"),                             // lazy-deletion.c
        ("pass", "waiting on a leaf is counted"),        // limit-asked-at-play.c
        ("pass", "a round"),                             // limit-asked-vaguely.c
        ("pass", "a round"),                             // limits-on-one-line.c
        ("pass", "a round"),                             // menu-for-each-player.c
        ("pass", "a round"),                             // menus-from-a-table.c
        ("pass", "a round"),                             // minus-one-leaves.c
        ("unsure", "no choice fills two trees by hand"), // misleading-sub-menu.c
        ("pass", "a round"),                             // nodes-in-an-array.c
        ("pass", "a round"),                             // offers-a-look-each-turn.c
        ("pass", "a round"),                             // old-versions-stay.c
        ("crash", "a NULL pointer"),                     // plays-on-empty.c
        ("pass", "one player's move"),                   // prints-by-itself.c
        ("pass", "a round"),                             // recursive-fill.c
        ("wrong", "the caught key stays"),               // roman-numerals.c
        ("wrong", "Jerry goes the wrong way"),           // roots-leave-their-scope.c
        ("pass", "a round"),                             // seed-and-no-prompts.c
        ("pass", "waiting on a leaf is counted"),        // sentinel-node.c
        ("pass", "a round"),                             // settings-before-the-fill.c
        ("pass", "only after Tom's move"),               // shared-nodes.c
        ("wrong", "left over"),                          // static-count
        ("pass", "a round"),                             // summary-at-the-end.c
        ("wrong", "the turns that are left"),            // turns-left.c
        ("wrong", "loses other keys"),                   // unfreed-lost-subtree.c
        ("wrong", "up to 4 turns, but NUM is 3"),        // unused-limit-one-more.c
        ("pass", "a round"),                             // wants-another-operation.c
        ("pass", "a round"),                             // wizard-with-one-prompt.c
        ("pass", "a round"),                             // words-for-numbers.c
        ("pass", "a round"),                             // yes-or-no-for-each-key.c
        ("pass", "a round"),                             // zero-or-one.c
    ];
    let marks = marks_of("tests/data/untidy");
    assert_marks(&marks, &expected);
    assert_eq!(marks[9]["requirements"]["hand_fill"], "pass");
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn versions_of_one_tree_are_not_taken_for_the_two_that_were_drawn() {
    let source = include_str!("../data/untidy/old-versions-stay.c");
    let never_typed = source.replace("if (!leggi()) return", "if (leggi() || 1) return");
    let marks = marks(Folder::new().write("a.c", never_typed), &["a.c"]);
    assert_marks(&marks, &[("unsure", "no choice fills two trees by hand")]);
    assert_eq!(marks[0]["requirements"]["game"], "pass");
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn a_print_that_cannot_be_reached_again_after_the_game_convicts_nobody() {
    let source = include_str!("../data/untidy/menu-for-each-player.c");
    let hidden = source.replace(
        "if (s == 3) partita();",
        "if (s == 3) for (partita(); puts(\"1 aiuto\\n2 esci\"), scanf(\"%d\", &s);)
            if (s == 2) return 0;
            else if (s == 77) BSTshow(gatto, 0), BSTshow(topo, 0);",
    );
    let marks = marks(Folder::new().write("a.c", hidden), &["a.c"]);
    assert_marks(&marks, &[("unsure", "prints both trees after the game")]);
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn keys_that_are_not_plain_integers_in_memory_convict_nobody() {
    let shifted = RIGHT
        .replace("v = rand() % RANGE + 1;", "v = rand() % RANGE + 1001;")
        .replace("scanf(\"%d\", &v);", "scanf(\"%d\", &v); v += 1000;")
        .replace("v >= 1 && v <= RANGE", "v >= 1001 && v <= RANGE + 1000")
        .replace("\"%d \", r->info", "\"%d \", r->info - 1000");
    let real = RIGHT
        .replace("int info;", "double info;")
        .replace("\"%d \", r->info", "\"%.1f \", r->info");
    let never_typed = |source: &str| {
        source
            .replace("case 1: case 2:", "case 1:")
            .replace("case 3: ", "case 3: inorder(tom); inorder(jerry); ")
    };
    let folder = Folder::new();
    folder.write("class/a.c", &shifted).write("class/b.c", never_typed(&shifted));
    folder.write("class/c.c", &real).write("class/d.c", never_typed(&real));
    // Here only one key is misread, so the memory seems sound in most games.
    let one_odd = RIGHT
        .replace(
            "if (v >= 1 && v <= RANGE &&",
            "if (v == 1) v = -5; else if (v < 1) continue;\nif (v <= RANGE &&",
        )
        .replace("\"%d \", r->info", "\"%d \", r->info < 0 ? 1 : r->info");
    let marks = marks(folder.write("class/e.c", one_odd), &["class"]);
    let by_dice = ("unsure", "by hand");
    assert_marks(&marks, &[("pass", ""), by_dice, ("pass", ""), by_dice, ("pass", "")]);
    // The games on random trees count only where the print bears the memory out.
    assert_eq!([1, 3].map(|at| marks[at]["requirements"]["game"].clone()), ["unknown", "pass"]);
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn a_long_loop_that_ends_is_no_hang_wherever_it_keeps_its_progress() {
    let loops = [
        "void idle(void) { unsigned long i; for (i = 0; i < 400000000; i++); }",
        "void idle(void) { register unsigned long i; for (i = 0; i < 900000000; i++); }",
        "unsigned n; void step(void) { n++; } int on(void) { return n < 60000000; }
        void idle(void) { while (on()) step(); }",
        "void step(unsigned *n) { ++*n; } int on(unsigned *n) { return *n < 60000000; }
        void idle(void) { unsigned *n = calloc(1, 4); while (on(n)) step(n); }",
        "#include <signal.h>\nvolatile int rung; void ring(int signal) { rung = 1; }
        void idle(void) { signal(SIGALRM, ring); alarm(1); while (!rung); }",
    ];
    let folder = Folder::new();
    for (number, idle) in loops.iter().enumerate() {
        // The crash shows that the loop was left, and spares the time of the games.
        let source =
            format!("#include <stdlib.h>\n{idle}\nint main() {{ idle(); *(int *)0 = 1; }}");
        folder.write(&format!("class/{number}.c"), source);
    }
    assert_marks(&marks(&folder, &["class", "--timeout=20"]), &[("crash", "NULL"); 5]);
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn the_keys_to_type_reach_a_fault_in_the_middle_of_a_fill() {
    let read = "scanf(\"%d\", &v);";
    // A machine that is slow to give out memory must not run out of time first.
    let greedy = "for (;;) memset(malloc(1 << 24), 1, 1 << 24);";
    for (fault, timeout, expected) in [
        ("*(int *)0 = 1;", "--timeout=2", ("crash", "NULL")),
        ("for (;;);", "--timeout=2", ("hang", "`riempi`")),
        (greedy, "--timeout=60", ("crash", "1 GiB")),
    ] {
        let faulty = format!("{read} if (i == 3 && v == RANGE) {{ {fault} }}");
        let marks =
            marks(Folder::new().write("a.c", RIGHT.replace(read, &faulty)), &["a.c", timeout]);
        assert_marks(&marks, &[expected]);
        assert!(marks[0]["failure"]["keys"].as_str().unwrap().ends_with(" 20"), "{}", marks[0]);
    }
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn each_mistake_is_named() {
    let source = std::fs::read_to_string(in_project("tests/data/mistakes.c")).unwrap();
    let tests = source.split("IS(").skip(2).map(|rest| rest.split(')').next().unwrap());
    let ids = std::collections::BTreeSet::from_iter(tests);
    let folder = Folder::new();
    for id in &ids {
        folder.write(&format!("class/{id}.c"), format!("#define MISTAKE {id}\n{source}"));
    }
    let marks =
        marks(folder.write("class/~.c", format!("#define MISTAKE \"\"\n{source}")), &["class"]);
    let named = Vec::from_iter(marks.iter().map(|mark| mark["mistake"].to_string()));
    assert_eq!(named, Vec::from_iter(ids.into_iter().chain(["null"])));
    assert_eq!(marks.last().unwrap()["verdict"], "pass");
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn the_verdict_the_mistake_and_the_keys_end_the_report_and_fit_one_screen() {
    for name in ["tom-first", "stops-at-one-leaf", "one-turn-more", "missing-return"] {
        let path = in_project(&format!("tests/data/misjudged/wrong/{name}.c"));
        let page = Folder::new()
            .write("p.c", std::fs::read(path).unwrap())
            .tj(&["check", "p.c"])
            .exits(1)
            .out;
        let last = textwrap::fill(&page[page.rfind("\np.c: ").unwrap()..], 80);
        assert!(last.lines().count() < 24, "{last}");
        assert_has(&last, "To see it, type these");
        assert_has(&last, if name == "missing-return" { "-fsanitize=address" } else { "<-" });
    }
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn words_give_a_remark_at_most_and_only_real_errors_and_warnings_are_shown() {
    let marks = variants(&[
        ("Tom ha acciuffato Jerry sul nodo %d!", "Nodo %d. Vince Jerry!"),
        ("int main(", "void errore(void) { int x = 1; if (x = 2) y = 3; }\nint main("),
        ("int main(", "void f(int x) { if (x = 2) scanf(\"%d\", x); }\nint main("),
        (
            "int main(",
            "#if __STDC_VERSION__ < 202000\n#error\n#endif\n[[maybe_unused]] int x;\nint main(",
        ),
        (
            "int main(",
            "__attribute__((constructor)) void f() { for (;;) fputs(\"debug\\n\", stderr); }\nint main(",
        ),
    ]);
    let expected = [
        ("pass", ""),
        ("no-build", "undeclared"),
        ("pass", ""),
        ("pass", ""),
        ("endless-output", ""),
    ];
    assert_marks(&marks, &expected);
    assert_has(&marks[0]["remarks"].to_string(), "winner");
    assert_eq!(marks[2]["warnings"].as_array().unwrap().len(), 2, "{}", marks[2]);
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn strict_says_which_point_differs_and_shows_a_game() {
    let ran =
        Folder::new().write("p.c", RIGHT).tj(&["check", "--strict", "--cases=40", "p.c"]).exits(1);
    assert_has(&ran.out, "a turn is Jerry's move and Tom's reply");
    assert_has(&ran.out, "<-");
}

#[test]
#[ignore = "needs clang; .ci/run runs it"]
fn clang_gives_the_same_verdicts_places_and_remarks() {
    let with = |compiler: &str| {
        let class = in_project("tests/data/handins");
        let line =
            format!("CC={compiler} tj check --json --cases=70 --timeout=1 {}", class.display());
        let marks = Folder::new().sh(&line).objects().pop().unwrap();
        let told =
            |mark: &Value| (mark["detail"].clone(), mark["remarks"].to_string().contains("srand"));
        Vec::from_iter(marks["programs"].as_array().unwrap().iter().map(told))
    };
    assert_eq!(with("clang"), with("cc"));
}
