//! The transcripts in the README and in `docs/` are real. Run with `BLESS=1` to bring them up to date.

use std::fs;

use crate::support::*;

/// What a page's commands expect to find: the example scripts, and a few students' programs.
fn furnished() -> Folder {
    let folder = Folder::new();
    for path in files_in("scripts", "tj") {
        folder.write(
            &format!("scripts/{}", path.file_name().unwrap().display()),
            fs::read(&path).unwrap(),
        );
    }
    let right = crate::menus::RIGHT;
    folder
        .write("mine.c", right.replace("*tom = inserisci(*tom, v);", ""))
        .write("handins/bianchi.c", right)
        .write("handins/rossi.c", right.replace("turni == NUM", "turni > NUM"))
        .write(
            "handins/verdi.c",
            right.replace(
                "libera(tom); libera(jerry);\n    return",
                "libera(tom); libera(tom); return",
            ),
        )
        .write("handins/zanetti.pdf", "%PDF")
        .write("docs/.keep", "");
    folder
}

/// The page, with the output under each `$ ` line of its `console` blocks made afresh.
fn rerun(page: &str, folder: &Folder) -> String {
    let (mut fresh, mut in_block) = (String::new(), false);
    for line in page.lines() {
        in_block = line == "```console" || (in_block && line != "```");
        if let Some(command) = line.strip_prefix("$ ").filter(|_| in_block) {
            // A command that is meant to fail says so, so that blessing cannot hide a broken one.
            let code = command.rsplit_once("# exits ").map_or(0, |end| end.1.parse().unwrap());
            let ran = folder.sh(&format!("exec 2>&1; set -eo pipefail; {command}"));
            assert_eq!(ran.code, Some(code), "{command}\n{}", ran.out);
            fresh += &format!("{line}\n{}", ran.out);
        } else if !in_block || line == "```console" {
            fresh += &format!("{line}\n");
        }
    }
    fresh
}

#[track_caller]
fn assert_current(path: &std::path::Path, fresh: &str) {
    if std::env::var_os("BLESS").is_some() {
        fs::write(path, fresh).unwrap();
    }
    assert_eq!(fs::read_to_string(path).unwrap(), fresh, "{path:?}");
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn transcripts_are_what_tj_prints() {
    for path in
        files_in("docs", "md").into_iter().chain(["README.md", "README.it.md"].map(in_project))
    {
        assert_current(&path, &rerun(&fs::read_to_string(&path).unwrap(), &furnished()));
    }
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn the_pictures_are_what_their_scripts_write() {
    let folder = furnished();
    folder.tj(&["scripts/picture.tj", "scripts/plots.tj"]).ok();
    assert_current(&in_project("docs/chase.svg"), &folder.read("docs/chase.svg"));
    assert_current(&in_project("docs/costs.svg"), &folder.read("scripts/costs.svg"));
}

#[test]
#[should_panic(expected = "unknown command")]
fn a_broken_example_cannot_be_blessed() {
    rerun("```console\n$ tj -c oops; echo more\n```", &Folder::new());
}
