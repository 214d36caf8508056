//! What `tj check` takes as a hand-in, and how it builds and confines it.

use serde_json::Value;

use crate::inbox::zipped;
use crate::menus::{RIGHT, marks};
use crate::support::*;

const SOLUTION: &str = include_str!("../data/solution.c");
const BROKEN: &str = "int main() { return }";

fn rows(marks: &[Value]) -> Vec<String> {
    let row = |mark: &Value| format!("{} {}", mark["program"], mark["verdict"]).replace('"', "");
    marks.iter().map(row).collect()
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn what_students_really_send_builds_and_is_left_unchanged() {
    let folder = Folder::new();
    let (tree, main) = SOLUTION.split_at(SOLUTION.find("static Node *read_tree").unwrap());
    let utf16: Vec<u8> =
        format!("\u{feff}{SOLUTION}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    folder
        .write("in/a/Main.C", format!("#include \"C:\\lab\\ALBERO.C\"\r\n{main}\x1a"))
        .write("in/a/albero.c", tree)
        .write("in/a/main_old.c", BROKEN)
        .write("in/a/lab.exe", b"MZ\0\0")
        .write("in/b.cpp", SOLUTION)
        .write("in/c.c", utf16)
        .write(
            "in/d.c",
            SOLUTION.replace("int main(void)", "main()").replace("<stdlib.h>", "<Windows.h>"),
        )
        .write("in/e.cpp", format!("#include <cstdio>\nusing namespace std;\n{SOLUTION}"));
    let before = folder.sh("find in -type f | sort | xargs cksum").ok();
    let marks = marks(&folder, &["in"]);
    assert_eq!(
        rows(&marks),
        ["in/a pass", "in/b.cpp pass", "in/c.c pass", "in/d.c pass", "in/e.cpp pass"]
    );
    assert_eq!(marks[0]["method"], "template");
    assert_eq!(folder.sh("find in -type f | sort | xargs cksum").ok(), before);
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn a_class_is_split_into_its_students_and_nobody_is_left_off() {
    let (folder, broken) = (Folder::new(), BROKEN.as_bytes());
    let moodle = zipped(&[
        ("Anna_1_assignsubmission_file_/a.c", broken),
        ("Anna_1_assignsubmission_file_/b.c", broken),
        ("Bice_2_assignsubmission_file_/report.pdf", b"%PDF"),
        ("Ciro_3_assignsubmission_file_/lab.zip", &zipped(&[("lab/main.c", broken)])),
        ("Dino_4_assignsubmission_file_main.c", broken),
        ("Dino_4_assignsubmission_file_tree.h", b""),
        ("Elio_5_assignsubmission_file_/lab.zip", b"not a zip"),
        ("__MACOSX/._a.c", b"\0"),
    ]);
    let students = marks(folder.write("all.zip", moodle), &["all.zip"]);
    let details = ["error: ", "error: ", "error: ", "error: ", "no archive"];
    assert_eq!(students.len(), details.len());
    students
        .iter()
        .zip(details)
        .for_each(|(mark, detail)| assert_has(&mark["detail"].to_string(), detail));

    folder
        .write("c/x.c", format!("#include \"x.h\"\n{BROKEN}"))
        .write("c/x.h", "")
        .write("c/y.c", BROKEN);
    folder.write("c/z.rar", "Rar!").write("c/lone.c", "int f;").write("c/notes.md", "");
    assert_eq!(
        rows(&marks(&folder, &["c"])),
        ["c/lone.c no-build", "c/x.c no-build", "c/y.c no-build", "c/z.rar unopened"]
    );
    assert_has(&folder.tj(&["check", "c"]).err, "not on the sheet: c/notes.md");
    assert_eq!(rows(&marks(&folder, &["c/x.c", "c/x.h"])), ["c/x.c no-build"]);
}

#[test]
fn a_zip_cannot_write_outside_and_a_huge_one_is_refused() {
    let folder = Folder::new();
    let outside = folder.path("escaped.c");
    let names = [format!("../../../../../..{}", outside.display()), outside.display().to_string()];
    folder.write("evil.zip", zipped(&[(&names[0], BROKEN.as_bytes()), (&names[1], b"")]));
    let huge = zipped(&[("main.c", &vec![b' '; 3 << 20])]);
    let marks = marks(folder.write("huge.zip", huge), &["evil.zip", "huge.zip"]);
    assert_has(&marks[1]["detail"].to_string(), "over 2 MiB");
    assert!(!outside.exists());
}

#[test]
fn a_source_on_the_template_gets_the_sanitizers_too() {
    let folder = Folder::new();
    let freed_early = SOLUTION.replace(
        "    *link = node->left ? node->left : node->right;\n    free(node);",
        "    free(node);\n    *link = node->left ? node->left : node->right;",
    );
    folder.write("early.c", freed_early).sh("tj check --template > blank.c").ok();
    let marks = marks(&folder, &["early.c", "blank.c"]);
    assert_eq!(rows(&marks), ["early.c crash", "blank.c wrong"]);
    assert_has(&marks[0]["detail"].to_string(), "after freeing it, at early.c:52");
}

#[test]
fn a_missing_compiler_is_one_error_and_missing_sanitizers_are_one_warning() {
    let folder = Folder::new();
    folder.write("a.c", SOLUTION).write("b.c", SOLUTION);
    let ran = folder
        .sh("CC=no-such-cc tj check a.c b.c")
        .fails(1, "cannot find the C compiler `no-such-cc`");
    assert_eq!((ran.out.as_str(), ran.err.matches("error").count()), ("", 1));
    folder.write("body", "#!/bin/sh\ncase \"$*\" in *-fsanitize*) exit 1;; esac\nexec cc \"$@\"\n");
    let ran = folder.sh("cp body plain; chmod +x plain; CC=./plain tj check a.c b.c").exits(1);
    assert_eq!(ran.err.matches("no working sanitizers").count(), 1);
    assert_has(&ran.out, "b.c      unsure   right in all that could be checked");
}

#[test]
fn an_executable_with_a_menu_gets_a_hint_to_give_its_source() {
    let ran = Folder::new().write("m.c", RIGHT).sh("cc -w -o m m.c && tj check m");
    assert_has(&ran.exits(1).out, "Give tj check its source");
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn programs_that_share_a_file_or_the_processor_do_not_fail_each_other() {
    let folder = Folder::new();
    let locked = "int main(void) { int r; FILE *f = fopen(\"log.txt\", \"wx\"); if (!f) return 9; \
        while (clock() < CLOCKS_PER_SEC / 200); r = real(); remove(\"log.txt\"); return r; }";
    let busy = "int main(void) { while (clock() < CLOCKS_PER_SEC / 5); return real(); }";
    for (name, main) in [("locked", locked), ("busy", busy)] {
        let source =
            format!("#include <time.h>\n{}\n{main}", SOLUTION.replace("int main(", "int real("));
        folder.write("p.c", source).sh(&format!("cc -w -o {name} p.c")).ok();
    }
    folder.tj(&["check", "--cases=65", "locked", "locked"]).exits(0);
    folder
        .tj(&[&["check", "--cases=2", "--threads=8", "--timeout=0.5"][..], &["busy"; 8]].concat())
        .exits(0);
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs Landlock; .ci/run runs it"]
fn a_built_program_reaches_no_other_file_no_socket_and_no_new_process() {
    let folder = Folder::new();
    let (secret, made) = (folder.path("secret.h"), folder.path("made"));
    folder.write("secret.h", "int secret;");
    let tries = format!(
        "#include <errno.h>\n#include <sys/syscall.h>\n#include <sys/socket.h>\n#include <sys/stat.h>\n#include <unistd.h>\n{}\nint main(void) {{ \
        if (fopen({secret:?}, \"r\") || fopen({made:?}, \"w\") || !chmod({secret:?}, 0) || getenv(\"TJ_HISTORY\") \
        || syscall(463 /* setxattrat */, -100, {secret:?}, 0, \"user.a\", 0, 0) != -1 || errno != EPERM \
        || syscall(SYS_tgkill, getppid(), getppid(), 0) != -1 \
        || socket(AF_INET, SOCK_STREAM, 0) >= 0 || fork() >= 0 || !fopen(\"own.txt\", \"wx\")) abort(); return real(); }}",
        SOLUTION.replace("int main(", "int real(")
    );
    let greedy = "#include <stdlib.h>\n#include <string.h>\nint main() { for (;;) memset(malloc(1 << 26), 1, 1 << 26); }";
    let large = "#include <stdio.h>\nint main() { static char b[1 << 20]; FILE *f = fopen(\"f\", \"w\"); for (;;) fwrite(b, 1, sizeof b, f); }";
    folder.write("c/a.c", tries).write("c/b.c", format!("#include {secret:?}\n{SOLUTION}"));
    let ran = folder.write("c/c.c", greedy).write("c/d.c", large).tj(&[
        "check",
        "--cases=65",
        "--timeout=30",
        "--csv",
        "c",
    ]);
    assert_eq!(ran.err, "", "this test needs a kernel with Landlock");
    for row in ["a.c,pass", "b.c,no-build", "c.c,crash", "over 1 GiB", "d.c,crash", "SIGXFSZ"] {
        assert_has(&ran.out, row);
    }
    assert!(!made.exists());
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "slow; .ci/run runs it"]
fn no_program_outlives_a_tj_that_is_hung_up_on_or_killed() {
    for signal in ["HUP", "QUIT", "KILL"] {
        let folder = Folder::new();
        let stuck = "#!/bin/sh\nsetsid env -i sh -c 'echo $$ > daemon; exec sleep 600' & echo $$ > self; exec sleep 600\n";
        folder.write("body", stuck).write(
            "spin.c",
            "int main() { fclose(fopen(\"up\", \"w\")); for (;;); }"
                .replace("int", "#include <stdio.h>\nint"),
        );
        folder.sh(&format!(
            "cp body stuck; chmod +x stuck; mkdir tmp
            TMPDIR=$PWD/tmp env --default-signal tj check stuck spin.c --threads 2 --timeout 600 &
            until [ -s daemon -a -s self -a -e tmp/*/.tmp*/src/up ]; do sleep 0.05; done
            alive() {{ ps -o stat= -p $(cat daemon),$(cat self) | grep -qv Z || pgrep -f \"^$PWD/tmp/\" || [ \"$(ls tmp)\" ]; }}
            alive || exit 9
            kill -{signal} $!
            for try in $(seq 200); do alive || exit 0; sleep 0.05; done; kill -KILL $!; exit 1"
        ))
        .exits(0);
    }
}
