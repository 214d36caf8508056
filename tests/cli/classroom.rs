//! Frames, going back, the quiz and exams.

use std::collections::HashSet;

use serde_json::json;

use crate::support::*;

#[test]
fn frames_have_one_size_and_give_reasons_in_words() {
    let folder = Folder::new();
    let commands = "fill tom 5; fill jerry 2 1; export a.svg frames; expect jerry 1 2";
    let reply = &folder.tj(&["--json", "-c", commands]).exits(0).objects()[2];
    let files = reply["files"].as_array().unwrap();
    assert_eq!((&files[0], &reply["frames"]), (&json!("a-01.svg"), &json!(files.len())));
    let frames = Vec::from_iter(files.iter().map(|file| folder.read(file.as_str().unwrap())));
    let sizes: HashSet<_> =
        frames.iter().map(|svg| svg.split("viewBox").nth(1).unwrap().split('"').nth(1)).collect();
    assert_eq!(sizes.len(), 1);
    assert_has(&frames[1], "only one child");
    assert_has(frames.last().unwrap(), "After the game");
    assert!(!frames.concat().contains("jerry-empty"));
    let again = folder.tj(&["-c", "fill all 5; export a.svg frames force"]).ok();
    assert_has(&again, "a-04.svg and any after it are from an earlier export");
}

#[test]
fn an_export_is_the_same_before_and_after_the_game_and_may_be_one_round() {
    let folder = Folder::new();
    let commands =
        "export a.tex; export a.html; play; export b.tex; export b.html; export c.tex round 2";
    folder.tj(&["-c", THREE_ROUNDS, "-c", commands]).ok();
    assert_eq!(folder.read("a.tex"), folder.read("b.tex"));
    assert_eq!(folder.read("a.html"), folder.read("b.html"));
    let round = folder.read("c.tex");
    assert!(round.contains("Round 2") && !round.contains("Round 1") && !round.contains("Round 3"));
    folder.tj(&["-c", THREE_ROUNDS, "-c", "export d.html round 4"]).fails(1, "it ends in round 3");
}

#[test]
fn a_long_game_is_refused_with_advice() {
    let chains = "fill tom 1..400; fill jerry 401..800";
    tj(&["-c", chains, "-c", "export a.html"])
        .fails(1, "more than 5,000 moves")
        .fails(1, "add `round 1`");
    assert_eq!(json(&format!("{chains}; export a.html round 1"))["file"], "a.html");
}

#[test]
fn one_file_in_the_way_stops_all_of_a_set() {
    for (command, in_the_way) in
        [("export a.svg frames", "a-03.svg"), ("exam 2 e.tex", "e-solutions.tex")]
    {
        let folder = Folder::new();
        folder
            .write(in_the_way, "mine")
            .tj(&["--seed=1", "-c", GAME, "-c", command])
            .fails(1, "exists already");
        assert_eq!(
            (folder.path("").read_dir().unwrap().count(), folder.read(in_the_way)),
            (1, "mine".into())
        );
    }
}

#[test]
fn step_goes_back_from_the_end_of_a_game_and_says_when_it_starts_another() {
    let back = json(&format!("{THREE_ROUNDS}; play; step back 3"));
    assert_eq!((&back["moves"], &back["finished"]), (&json!(7), &json!(false)));
    text(&format!("{THREE_ROUNDS}; play; step back 99; expect jerry pre 4 1 3 12 7 15"));
    assert_has(&text(&format!("{THREE_ROUNDS}; play; step")), "A new game starts");
    assert!(!text(&format!("{THREE_ROUNDS}; step")).contains("A new game starts"));
}

#[test]
fn pause_takes_no_line_from_a_pipe() {
    assert_eq!(Folder::new().piped(&[], "pause\necho next").ok(), "next\n");
}

#[test]
fn a_quiz_takes_the_lines_that_follow_gives_the_rule_and_leaves_the_trees() {
    let script = format!("{GAME}; quiz\n6\n2\n5\nexpect jerry pre 2 6 5");
    let said = Folder::new().piped(&[], &script).ok();
    assert_has(
        &said,
        "No: Tom moves to 5, not to 2.\n  With two children, Tom heads for Jerry's key",
    );
    assert_has(&said, "Score: 2 of 3.\nAs expected");
    let reply = &Folder::new().piped(&["--json"], &script).exits(0).objects()[2];
    assert_eq!(
        [&reply["asked"], &reply["right"], &reply["finished"]],
        [&json!(3), &json!(2), &json!(true)]
    );
    assert_eq!(reply["answers"][1], json!({"player": "tom", "from": 3, "to": 5, "answer": 2}));
}

#[test]
fn a_quiz_takes_sides_in_both_languages() {
    let said = Folder::new().piped(&[], format!("{GAME}; quiz\nleft\ndestra\nSinistra")).ok();
    assert_has(&said, "No: there is no child on that side. Jerry moves to 6.");
    assert_has(&said, "Score: 2 of 3.");
}

#[test]
fn a_quiz_without_trees_draws_its_own_and_may_be_left() {
    assert_has(
        &Folder::new().piped(&["--seed=1"], "quiz\n0\nquit\nexpect all []").ok(),
        "Score: 0 of 1.\nAs expected",
    );
}

#[test]
fn an_exams_exercises_differ_meet_the_conditions_and_follow_the_seed() {
    let folder = Folder::new();
    let exam = |seed: &str, file: &str| {
        let commands = format!("set NUM 3; exam 30 {file} moves 10..14 height 4");
        folder.tj(&["--seed", seed, "--json", "-c", &commands]).exits(0).objects().remove(1)
    };
    let reply = exam("5", "a.tex");
    assert_eq!(reply["solutions"], "a-solutions.tex");
    let exercises = reply["exercises"].as_array().unwrap();
    let fills = Vec::from_iter(
        exercises.iter().map(|e| format!("fill tom {}; fill jerry {}", e["tom"], e["jerry"])),
    );
    assert_eq!(HashSet::<_>::from_iter(&fills).len(), 30);
    for (fill, exercise) in fills.iter().zip(exercises) {
        let stats = json(&format!(
            "set NUM 3; {fill}; play; expect moves 10..14; expect rounds {}; rewind; stats",
            exercise["rounds"]
        ));
        assert_eq!([&stats["tom"]["height"], &stats["jerry"]["height"]], [4, 4]);
    }
    let winners = String::from_iter(exercises.iter().map(|e| &e["winner"].as_str().unwrap()[..1]));
    assert_eq!(winners.matches('t').count(), 15);
    assert!((8..23).contains(&winners.as_bytes().chunk_by(u8::eq).count()), "{winners}");
    assert_eq!(exam("5", "b.html")["exercises"], reply["exercises"]);
    exam("5", "c.tex");
    assert_eq!(folder.read("a-solutions.tex"), folder.read("c-solutions.tex"));
    assert_ne!(exam("6", "d.tex")["exercises"], reply["exercises"]);
}

#[test]
fn an_exam_says_when_one_player_cannot_win_half_unless_that_was_asked_for() {
    let said =
        |conditions: &str| tj(&["--seed=1", "-c", &format!("exam 4 e.tex {conditions}")]).ok();
    assert_has(&said("fork"), "Jerry wins 0 of the 4, and not half");
    assert!(!said("winner tom").contains("half") && !said("").contains("half"));
}

#[test]
fn a_title_and_a_date_head_every_page_and_stay_text() {
    let folder = Folder::new();
    let header = r"title '<b>A & B\end' date 12/6";
    folder.tj(&["-c", &format!("exam 2 a.html {header}; exam 2 a.tex {header}")]).ok();
    let in_html = r"<span>&lt;b&gt;A &amp; B\end</span><span>12/6</span>";
    assert_eq!(folder.read("a-solutions.html").matches(in_html).count(), 3);
    assert_eq!(folder.read("a.tex").matches(r"$<$b$>$A \& B\textbackslash{}end").count(), 2);
    tj(&["-c", "exam 2 a.tex title 猫"]).fails(1, "pdflatex cannot print `猫`");
    tj(&["-c", "exam 2 a.tex date"]).fails(1, "a text");
}

#[test]
fn solutions_have_an_answer_key_readable_keys_and_whole_trees() {
    let folder = Folder::new();
    let commands = "exam 30 a.tex; set TOT 100; set RANGE 200; exam 2 b.html";
    let replies = folder.tj(&["--seed=1", "--json", "-c", commands]).exits(0).objects();
    let solutions = folder.read("a-solutions.tex");
    for exercise in replies[0]["exercises"].as_array().unwrap() {
        let winner = if exercise["winner"] == "tom" { "Tom" } else { "Jerry" };
        let row = format!("\n{} & {winner} & {} & ", exercise["number"], exercise["rounds"]);
        assert_has(solutions.split("newpage").next().unwrap(), &row);
    }
    // Each is a factor of 10 pt.
    let scales = solutions.split(",scale=").skip(1).map(|rest| rest[..5].parse::<f64>().unwrap());
    assert!(scales.reduce(f64::min).unwrap() >= 0.6);
    let large = folder.read("b-solutions.html");
    let drawn = large.split("<figure").nth(1).unwrap().split("</figure>").next().unwrap();
    assert_eq!(drawn.matches("<text").count(), 2 + 200);
}

#[test]
fn slides_start_with_the_rules_and_say_which_key_replaces_the_caught_one() {
    let folder = Folder::new();
    let commands = "fill all 5 2 8 7; export a.tex; set DELETE predecessor; export b.tex";
    folder.tj(&["-c", commands]).ok();
    assert_has(folder.read("a.tex").split("end{frame}").next().unwrap(), "Jerry flees");
    assert_has(&folder.read("a.tex"), "its successor 7, the least key");
    assert_has(&folder.read("b.tex"), "its predecessor 2, the greatest key");
}

#[test]
fn a_solution_has_every_round_with_its_whole_paths() {
    let folder = Folder::new();
    let commands = "set TOT 100; set RANGE 9999999; set NUM 60; exam 1 a.html rounds 60
        set DUPLICATE keep; set NUM 1e9; set RANGE 200; set TOT 10; exam 1 b.html winner jerry duplicate";
    folder.tj(&["--seed=1", "-c", commands]).ok();
    let solution = folder.read("a-solutions.html");
    let rounds = Vec::from_iter(solution.lines().filter(|line| line.contains(">Round ")));
    assert_eq!(rounds.len(), 60);
    assert!(
        rounds.iter().any(|round| round.matches('→').count() >= 20) && !solution.contains("more)")
    );
    assert_has(&folder.read("b-solutions.html"), "each is the same again");
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn what_the_settings_rule_out_fails_with_the_reason() {
    tj(&["-c", "exam 3 e.tex rounds 11"]).fails(1, "with NUM 10 the most is 10");
    tj(&["-c", "find height 1"]).fails(1, "a tree's height is from 3 to 9");
    tj(&["-c", "set TOT 1; set RANGE 2; exam 5 e.tex"]).fails(1, "only 4 such exercises");
}
