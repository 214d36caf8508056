//! `tj check` on programs that have a menu of their own.

use calamine::{Data, Reader};
use serde_json::{Value, json};

use crate::support::*;

pub const RIGHT: &str = include_str!("../data/handins/s01.c");

pub fn marks(folder: &Folder, arguments: &[&str]) -> Vec<Value> {
    let ran = folder.tj(&[&["check", "--json", "--cases=70"], arguments].concat());
    ran.objects().pop().expect(&ran.err)["programs"].as_array().unwrap().clone()
}

/// The marks of copies of the right program, each with one piece of text replaced.
pub fn variants(edits: &[(&str, &str)]) -> Vec<Value> {
    let folder = Folder::new();
    for (number, (old, new)) in edits.iter().enumerate() {
        assert!(RIGHT.contains(old), "{old}");
        folder.write(&format!("class/{number:02}.c"), RIGHT.replace(old, new));
    }
    marks(&folder, &["class"])
}

#[track_caller]
pub fn assert_marks(marks: &[Value], expected: &[(&str, &str)]) {
    assert_eq!(marks.len(), expected.len());
    for (mark, (verdict, detail)) in marks.iter().zip(expected) {
        assert_eq!(mark["verdict"], *verdict, "{mark}");
        assert_has(mark["detail"].as_str().unwrap(), detail);
    }
}

#[test]
fn the_twelve_get_their_verdicts_and_each_replay_line_gives_the_expected_trees() {
    let folder = Folder::new();
    let marks =
        marks(&folder, &[in_project("tests/data/handins").to_str().unwrap(), "--timeout=1"]);
    let expected = [
        ("pass", "Jerry's move and Tom's reply"),
        ("crash", "after freeing it, at s02.c:59"),
        ("pass", "one player's move; deletion uses the predecessor; it makes at most 3 transfers"),
        ("pass", "a round from the roots"),
        ("wrong", "loses other keys"),
        ("wrong", "Tom goes the wrong way"),
        (
            "pass",
            "only after Tom's move; deletion uses the predecessor; on Jerry's key Tom goes right",
        ),
        ("wrong", "the caught key stays"),
        ("pass", "waiting on a leaf is counted; it makes at most 2 transfers"),
        ("wrong", "starts again with each round"),
        ("hang", "a loop in `simulazione`, at s11.c:35"),
        ("pass", "the last has no transfer"),
    ];
    assert_marks(&marks, &expected);
    assert_eq!(marks[0]["limits"], json!({"TOT": 7, "RANGE": 20, "NUM": 10}));
    let failures =
        marks.iter().filter(|mark| mark["verdict"] == "wrong").map(|mark| &mark["failure"]);
    for failure in failures {
        let replay = failure["replay"].as_str().unwrap().replace("tj -c", "tj --json -c");
        let replayed = folder.sh(&replay).objects().pop().unwrap();
        let line = |who: &str| replayed[who].to_string().trim_matches(['[', ']']).replace(',', " ");
        assert_has(
            failure["expected"].as_str().unwrap(),
            &format!("\n{}\n{}\n", line("tom"), line("jerry")),
        );
    }
    // The keys show the same game in the student's own build.
    let (source, keys) =
        (in_project("tests/data/handins/s10.c"), marks[9]["failure"]["keys"].as_str().unwrap());
    let shown = folder.sh(&format!("cc -o own {} && echo {keys} | ./own", source.display())).ok();
    let reported =
        |text: &str| text.lines().rfind(|line| line.contains("Round giocati")).unwrap().to_owned();
    assert_eq!(reported(&shown), reported(marks[9]["failure"]["actual"].as_str().unwrap()));
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn a_question_after_each_key_is_answered() {
    let asks = r#"i++; if (!casuale && i < TOT) {
        char c; printf("Un'altra chiave? (s/n) "); scanf(" %c", &c); if (c != 's') break; } }"#;
    let offers = r#"i++; if (!casuale) {
        printf("Vuoi vederlo? (1 si / 0 no) "); scanf("%d", &v); if (v == 1) inorder(r); } }"#;
    assert_marks(&variants(&[("i++; }", asks), ("i++; }", offers)]), &[("pass", "Tom's reply"); 2]);
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn programs_of_unusual_forms_are_driven() {
    let marks = marks(&Folder::new(), &[in_project("tests/data/menus").to_str().unwrap()]);
    let expected = [
        ("unsure", "no reading explains"),
        ("wrong", "checked only between rounds"),
        ("wrong", "as soon as one player is on a leaf"),
        ("wrong", "or there twice"),
        ("pass", "a round from the roots"),
        ("wrong", "tree in order"),
        ("wrong", "pre-order"),
        ("wrong", "where TOT is 10"),
        ("pass", "a round from the roots"),
        ("pass", "Tom stays at a fork"),
        ("wrong", "Jerry goes the wrong way"),
        ("wrong", "up to 4 turns, but NUM is 3"),
    ];
    assert_marks(&marks, &expected);
    assert_eq!(marks[6]["requirements"]["game"], "pass", "a wrong order does not stop the rest");
    assert_has(&marks[8]["remarks"].to_string(), "outside 1..RANGE");
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn each_requirement_fails_on_its_own() {
    let cases = [
        (
            "rand() % RANGE + 1;\n        else",
            "{ v = rand() % RANGE; if (!ricerca(r, v)) { r = inserisci(r, v); i++; } continue; }\n else",
            "random_fill",
        ),
        (
            "    Nodo *r = NULL; int i = 0, v;",
            "Nodo *r = NULL; int i = 0, v; srand(time(NULL));",
            "random_fill",
        ),
        ("v <= RANGE &&", "v < RANGE &&", "hand_fill"),
        (
            "scanf(\"%d\", &v); }",
            "scanf(\"%d\", &v); if (i == 3) { i++; continue; } }",
            "hand_fill",
        ),
        (
            "inorder(r->sx); printf(\"%d \", r->info); inorder(r->dx);",
            "inorder(r->dx); printf(\"%d \", r->info); inorder(r->sx);",
            "print",
        ),
        ("gioca(&tom, &jerry)", "gioca(&jerry, &tom)", "game"),
        ("turni == NUM", "turni > NUM", "turns"),
        (
            "    libera(tom); libera(jerry);\n    return",
            "libera(tom); libera(tom); return",
            "memory",
        ),
    ];
    let edits = cases.map(|(old, new, _)| {
        (old.replace("rand() % RANGE + 1;\n", "v = rand() % RANGE + 1;\n"), new)
    });
    let marks = variants(&Vec::from_iter(edits.iter().map(|(old, new)| (old.as_str(), *new))));
    for (mark, (_, _, broken)) in marks.iter().zip(cases) {
        let statuses = mark["requirements"].as_object().unwrap();
        let failed = Vec::from_iter(statuses.iter().filter(|s| s.1 == "fail").map(|s| s.0));
        assert_eq!(failed, [broken], "{mark}");
        assert!(broken == "game" || statuses["game"] == "pass" || broken == "memory", "{mark}");
    }
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn honest_choices_at_the_roots_at_a_transfer_and_at_the_limit_are_named() {
    let marks = variants(&[
        ("            return turni;", "return turni ? turni : 1;"),
        ("            v = j->info;", "if (turni == NUM) break; turni++; v = j->info;"),
        ("            v = j->info;", "if (turni == NUM) break; v = j->info;"),
        ("    libera(tom); libera(jerry);\n    return 0;", "return 7;"),
    ]);
    assert_marks(&marks, &[("pass", "Tom's reply"); 4]);
    for (mark, (point, choice)) in
        marks.iter().zip([("ROOTS", "move"), ("RESTART", "counted"), ("LAST", "capture")])
    {
        assert_eq!(mark["reading"][point], choice);
    }
    assert_has(
        &marks[3]["remarks"].to_string(),
        "not freed at exit.\",\"Remark: it exits with status 7",
    );
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn a_menu_that_says_nothing_is_unsure_until_its_keys_are_given() {
    let menu = RIGHT.lines().find(|line| line.contains("*** MENU")).unwrap();
    let (folder, silent) =
        (Folder::new(), RIGHT.replace(menu, "").replace("switch (scelta)", "switch (scelta - 70)"));
    folder.write(
        "mute.c",
        silent.replace("scelta == 1", "scelta == 71").replace("scelta != 0", "scelta != 70"),
    );
    assert_has(&folder.tj(&["check", "mute.c"]).exits(1).out, "--keys");
    assert_eq!(marks(&folder, &["mute.c"])[0]["verdict"], "unsure");
    let by_flag = marks(&folder, &["mute.c", "--keys", "72 {T} {J} 74 73 74 70"]);
    for requirement in ["hand_fill", "print", "game", "turns", "memory"] {
        assert_eq!(by_flag[0]["requirements"][requirement], "pass", "{}", by_flag[0]);
    }
    folder.write("mute.keys", "72 {T} {J} 74 73 74 70\r\n");
    assert_eq!(marks(&folder, &["mute.c", "mute.keys"]), by_flag);
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn given_keys_lead_to_the_same_verdicts() {
    let scripts = [
        ("s01.c", "2 {T} {J} 4 3 4 0", "pass"),
        ("s02.c", "2 M {T} x 1 M {J} x 3 x 4 x 3 x 5", "crash"),
        ("s03", "1 1 {T} 1 {J} 3 4", "pass"),
        ("s07.c", "6 20 2 {J} {T} 4 3 12 4 5", "pass"),
        ("s09.c", "M {T} {J} G x X", "pass"),
        ("s10.c", "1 1 1 {T} 1 2 1 {J} 3 2 3 0", "wrong"),
        ("s12.c", "Ugo 2 {J} {T} 0", "pass"),
    ];
    for (name, keys, verdict) in scripts {
        let path = in_project("tests/data/handins").join(name);
        let mark = marks(&Folder::new(), &[path.to_str().unwrap(), "--keys", keys]).remove(0);
        assert_eq!(mark["verdict"], verdict, "{mark}");
        assert!(!mark["remarks"].to_string().contains("searched instead"), "{mark}");
    }
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn the_sheet_and_the_feedback_have_every_student_and_keep_names_as_text() {
    let folder = Folder::new();
    let names = ["0512345", "=1+1", "Niccolò", "a;=1+1"];
    for name in names {
        folder.write(
            &format!("{name}/main.c"),
            if name == "Niccolò" { RIGHT } else { "int main() { return }" },
        );
    }
    let flags = ["check", "--cases=70", "--csv", "--sheet", "m.xlsx", "--feedback", "mail"];
    let csv = folder.tj(&[&flags[..], &names].concat()).exits(1).out;
    assert_has(&csv, "delete,detail,build,random_fill,hand_fill,print,game,turns,memory,");
    assert_has(&csv, "\na;'=1+1,no-build,");
    let mut book = calamine::open_workbook_auto(folder.path("m.xlsx")).unwrap();
    let sheet = book.worksheet_range_at(0).unwrap().unwrap();
    let column = |index: usize| Vec::from_iter(sheet.rows().skip(1).map(|row| row[index].clone()));
    assert_eq!(column(0), names.map(|name| Data::String(name.into())));
    assert_eq!(column(2), ["fail", "fail", "pass", "fail"].map(|word| Data::String(word.into())));
    assert_has(&folder.read("mail/Niccolò.txt"), "Dear Niccolò,");
    assert_has(&folder.read("mail/=1+1.txt"), "main.c:1:21: error");
}
