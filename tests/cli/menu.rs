//! The exercise's menu, through a pipe.

use crate::support::*;

#[test]
fn the_menu_plays_the_whole_exercise_and_shows_its_commands() {
    let answers = "7\n3\n8\n20\n9\n5\n1\n2\n3\n3 5 2\n4\n2\n6 5\n5\n6\n0\n";
    let said = Folder::new().piped(&["--menu"], answers).ok();
    for part in [
        "TOT 3, RANGE 20, NUM 5",
        "tj> fill jerry random",
        "tj> set NUM 5",
        "Tom wins",
        "Jerry (in-order): 2 6",
    ] {
        assert_has(&said, part);
    }
}

#[test]
fn the_menu_asks_again_after_a_bad_answer() {
    let answers = "x\n10\n5\n7\n\n0\n2; quit\n2\n3\n1 1\n500\n1 2 3\n2 1\n6\n";
    let ran = Folder::new().piped(&["--menu"], answers).exits(0);
    assert_eq!(ran.out.matches("Please give a number from 0 to 9").count(), 2);
    assert_eq!(ran.out.matches("New TOT").count(), 4);
    assert_eq!(ran.err.matches("error:").count(), 5, "{}", ran.err);
    assert_has(&ran.out, "Tom (in-order): 1 2");
}

#[test]
fn the_menu_ends_cleanly_wherever_the_input_does() {
    for answers in ["", "7\n", "3\n1 2\n"] {
        assert_has(&Folder::new().piped(&["--menu"], answers).ok(), "Your choice");
    }
}

#[test]
fn a_script_goes_on_after_the_menu() {
    assert_has(
        &Folder::new().piped(&[], "menu\n9\n4\n0\nset NUM 6; undo; set").ok(),
        "NUM        4",
    );
}
