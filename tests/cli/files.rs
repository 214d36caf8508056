//! Scripts as people save them, and `save`, `load` and `export`.

use crate::support::*;

#[test]
fn scripts_work_however_they_were_saved() {
    let folder = Folder::new();
    let expected = tj(&[in_project("tests/data/inputs/clean.tj").to_str().unwrap()]).ok();
    assert_has(&expected, "Tom wins");
    for path in files_in("tests/data/inputs", "tj") {
        let bytes = std::fs::read(&path).unwrap();
        assert_eq!(folder.write("a.tj", &bytes).tj(&["a.tj"]).ok(), expected, "{path:?}");
        assert_eq!(folder.piped(&[], &bytes).ok(), expected, "{path:?}");
        assert_eq!(
            folder.tj(&["-c", "load a.tj"]).ok(),
            format!("{expected}Loaded a.tj.\n"),
            "{path:?}"
        );
    }
}

#[test]
fn a_binary_file_is_refused_before_anything_runs() {
    assert_eq!(tj(&["--keep-going", TJ]).fails(2, "it is not a text file").out, "");
    assert_eq!(Folder::new().piped(&[], "echo a\necho \0").fails(2, "NUL byte").out, "");
}

#[test]
fn a_file_of_format_1_opens_whole() {
    let folder = Folder::new();
    let saved = include_str!("../data/format-1.tj");
    folder.write("old.tj", saved);
    let checks = "expect tom pre 30 -9223372036854775808 20 50 9223372036854775807; expect jerry pre 20 7 60 50";
    folder.tj(&["-c", &format!("fill all 1 2; insert tom 0; step; load old.tj; {checks}")]).ok();
    let objects = folder.tj(&["--json", "--seed", "3", "old.tj", "-c", "set"]).objects();
    let settings = serde_json::json!({
        "TOT": 4, "RANGE": 64, "NUM": 5, "MOVES": 40, "PAIRS": "none", "TRANSFERS": 3,
        "CAPTURE": "pair", "DUPLICATE": "keep", "DELETE": "predecessor", "SEED": "3",
        "TIE": "left", "WAIT": "free", "ROOTS": "round", "RESTART": "free", "LAST": "all",
    });
    assert_eq!(objects.last().unwrap()["settings"], settings);
    folder
        .write("new.tj", saved.replace("format 1", "format 99"))
        .tj(&["new.tj"])
        .fails(1, "newer than this tj");
}

#[test]
fn an_existing_file_is_replaced_only_with_force() {
    for command in ["save a.svg", "export a.svg"] {
        let folder = Folder::new();
        folder.write("a.svg", "mine").tj(&["-c", command]).fails(1, "add `force`");
        assert_eq!(folder.read("a.svg"), "mine");
        folder.tj(&["-c", &format!("{command} force")]).ok();
        assert_ne!(folder.read("a.svg"), "mine");
    }
    tj(&["-c", "export a.png"]).fails(1, "must end in .svg or .dot");
}

#[test]
fn saving_in_mid_game_says_that_it_goes_back_to_the_start() {
    let folder = Folder::new();
    let said = folder
        .tj(&["-c", "fill tom 1; fill jerry 2 3 4; step round; save a.tj; expect tom 1 4"])
        .ok();
    assert_has(&said, "as they were when this game began");
    assert_has(&folder.read("a.tj"), "fill tom 1\nfill jerry 2 3 4\n");
}

#[test]
fn paths_are_relative_to_their_script() {
    let folder = Folder::new();
    folder
        .write("My Class/a.tj", "load sub/B.tj")
        .write("My Class/sub/B.tj", "save ../out.tj; oops");
    let ran = folder.tj(&["-c", "load \"My Class/a.tj\""]).fails(1, "B.tj:1:17: error");
    assert_has(&ran.err, "a.tj:1:1\n  loaded from <-c>:1:1");
    assert_has(&folder.read("My Class/out.tj"), "format 1");
}

fn exported(commands: &str, file: &str) -> String {
    let folder = Folder::new();
    folder.tj(&["--seed", "1", "-c", &format!("{commands}; export {file}")]).ok();
    folder.read(file)
}

#[test]
fn a_picture_has_panels_only_during_a_game_or_straight_after() {
    let captions = |commands: &str| {
        let svg = exported(&format!("fill tom 1 2; fill jerry 2 5; {commands}"), "a.SVG");
        Vec::from_iter(
            svg.split(['<', '>']).filter(|text| text.starts_with("Round")).map(str::to_owned),
        )
    };
    let first = "Round 1: Jerry's leaf 5 goes to Tom";
    assert_eq!(captions("play; set NUM 1"), [first, "Round 2: Tom catches Jerry on 2"]);
    assert_eq!(captions("step round"), [first]);
    assert_eq!(captions("step"), ["Round 1: under way"]);
    assert_eq!(captions("set MOVES 1; play"), ["Round 1: No moves are left"]);
    assert_eq!(
        captions("set TRANSFERS 1; fill jerry 7 8; play"),
        [&first.replace('5', "8"), "Round 2: No transfers are left"]
    );
    assert!(captions("play; insert tom 9").is_empty());
    let long = captions("fill jerry 4 3 1; set DUPLICATE keep; set NUM 1000000000; play");
    assert_eq!((long.len(), long[8].as_str()), (12, "Rounds 9 to 999,999,997 are left out"));
}

#[test]
fn a_pictures_size_follows_the_keys_shown() {
    let width = |svg: &str| svg.split('"').nth(3).unwrap().parse::<u32>().unwrap();
    let chain = exported("fill all 1..22", "a.svg");
    assert!(width(&chain) < 1200 && chain.matches(">22<").count() == 2, "{chain}");
    let large =
        exported("set TOT 99999; set RANGE 999999999; set NUM 99; fill all random; play", "a.svg");
    assert!(
        width(&large) < 8000 && large.len() < 400_000,
        "{} wide, {} bytes",
        width(&large),
        large.len()
    );
}

#[test]
fn dot_keeps_left_and_right_apart() {
    let dot = exported("fill tom 1 2; fill jerry 2 1", "a.dot");
    let children =
        Vec::from_iter(dot.split("-> \"").skip(1).map(|rest| rest.split('"').next().unwrap()));
    assert_eq!(
        children,
        ["tom 1 left", "tom 1 middle", "tom 2", "jerry 1", "jerry 2 middle", "jerry 2 right"]
    );
    assert_has(&dot, "ordering=out");
}

#[test]
fn a_format_1_file_gives_its_own_game_whatever_the_newer_readings_were() {
    let folder = Folder::new();
    folder.write("old.tj", include_str!("../data/format-1.tj"));
    let newer =
        "set TIE right; set WAIT always; set ROOTS move; set RESTART counted; set LAST nothing";
    let last = |arguments: &[&str]| {
        let objects = folder.tj(&[&["--seed=1", "--json"], arguments].concat()).exits(0).objects();
        objects[objects.len() - 2..].to_vec()
    };
    let alone = last(&["-c", "load old.tj; set; play"]);
    assert_eq!(last(&["-c", newer, "-c", "load old.tj; set; play"]), alone);
    folder.write("newer.tj", newer);
    assert_eq!(last(&["newer.tj", "old.tj", "-c", "set; play"]), alone);
    let undone = last(&["-c", newer, "-c", "load old.tj; undo; set"]);
    assert_eq!(undone[1]["settings"]["TIE"], "right");
}

#[test]
fn a_format_2_file_loads_whole_and_is_saved_again_as_it_was() {
    let (folder, saved) = (Folder::new(), include_str!("../data/format-2.tj"));
    folder.write("old.tj", saved).tj(&["--seed=1940", "old.tj", "-c", "save new.tj"]).ok();
    assert_eq!(folder.read("new.tj"), saved);
}
