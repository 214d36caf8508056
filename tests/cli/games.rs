//! Results that are promised for good: the rules, and the trees that a seed gives.

use serde_json::{Value, json};

use crate::support::*;

#[test]
fn every_reference_game_gives_its_result() {
    let data: Value = serde_json::from_str(include_str!("../data/games.json")).unwrap();
    let games = data["games"].as_array().unwrap();
    assert_eq!(games.len(), 49);
    for game in games {
        let mut script = format!("fill tom {}; fill jerry {}", game["tom"], game["jerry"]);
        for (name, value) in game["settings"].as_object().unwrap() {
            script += &format!("; set {name} {}", value.to_string().trim_matches('"'));
        }
        for way in ["play", "play trace", "step 99999"] {
            let objects = tj(&["--json", "-c", &format!("{script}; {way}; print all pre")])
                .exits(0)
                .objects();
            let [.., result, trees] = objects.as_slice() else { panic!() };
            for (field, expected) in game["result"].as_object().unwrap() {
                assert_eq!(
                    trees.get(field).unwrap_or(&result[field]),
                    expected,
                    "{field} of {script}; {way}"
                );
            }
        }
    }
}

#[test]
fn a_seed_gives_the_same_trees_in_every_release() {
    let trees = |commands: &str| json(&format!("{commands}; print all pre"));
    let default = trees("fill all random");
    assert_eq!(default["tom"], json!([9, 79, 52, 35, 15, 18, 75, 87, 88, 92]));
    assert_eq!(default["jerry"], json!([82, 44, 42, 13, 23, 38, 54, 49, 66, 100]));
    assert_eq!(trees("fill tom balanced")["tom"], json!([52, 15, 9, 18, 35, 87, 75, 79, 88, 92]));

    // A dense, a nearly full, a full and a sparse range, each as a digest of the preorder.
    let digests = [(50_000, 500_000), (900, 1_000), (77, 77), (50_000, 1_000_000_000_000u64)].map(
        |(tot, range)| {
            let trees = trees(&format!(
                "set SEED 18446744073709551615; set TOT {tot}; set RANGE {range}; fill all random"
            ));
            let keys = ["tom", "jerry"].iter().flat_map(|who| trees[who].as_array().unwrap());
            keys.fold(0u64, |digest, key| {
                digest.wrapping_mul(1_000_003).wrapping_add(key.as_u64().unwrap())
            })
        },
    );
    assert_eq!(
        digests,
        [8288502678524556710, 2996287814559737390, 9952549250596018758, 13026110192203718666]
    );
}

#[test]
fn a_fresh_seed_is_shown_and_repeats_the_run() {
    let first = tj(&["-c", "fill all random; play"]).ok();
    let seed = first.split("set SEED ").nth(1).unwrap().split(';').next().unwrap();
    assert_eq!(tj(&["--seed", seed, "-c", "fill all random; play"]).ok(), first);
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn simulate_is_the_same_on_any_number_of_threads() {
    let run = |threads| {
        tj(&["--seed", "9", "--threads", threads, "-c", "simulate 20001 over RANGE 50 5000"]).ok()
    };
    assert_eq!(run("1"), run("2"));
    assert_eq!(run("1"), run("7"));
}
