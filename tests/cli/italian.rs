//! Choosing a language, and what must and must not change with it.

use std::fs;

use crate::support::*;

/// What follows `start` on each line of a catalogue that has it.
fn entries(language: &str, start: &str) -> Vec<String> {
    let catalogue = fs::read_to_string(in_project(&format!("src/locale/{language}.ftl"))).unwrap();
    let names = catalogue.lines().filter_map(|line| line.strip_prefix(start)?.split(' ').next());
    names.map(str::to_owned).collect()
}

#[test]
fn the_flag_beats_the_variable_which_beats_the_locale() {
    let language = |variables: &[(&str, &str)], flags: &[&str]| {
        let folder = Folder::new();
        let mut command = folder.command(TJ);
        command
            .env_clear()
            .envs(variables.iter().copied())
            .args(flags)
            .args(["--json", "-c", "lang"]);
        let reply: serde_json::Value =
            serde_json::from_slice(&command.output().unwrap().stdout).unwrap();
        reply["language"].clone()
    };
    assert_eq!(language(&[("TJ_LANG", "en")], &["--lang", "it"]), "it");
    assert_eq!(language(&[("TJ_LANG", "en"), ("LANG", "it_IT.UTF-8")], &[]), "en");
    if cfg!(target_os = "linux") {
        assert_eq!(language(&[("LANG", "it_IT.UTF-8")], &[]), "it");
        assert_eq!(language(&[("LANG", "it_IT.UTF-8"), ("LC_ALL", "C")], &[]), "en");
        assert_eq!(language(&[("LANG", "de_DE.UTF-8")], &[]), "en");
        assert_eq!(language(&[], &[]), "en");
        for (list, locale, expected) in [
            ("it:en", "C", "en"),
            ("de:it", "de_DE.UTF-8", "it"),
            ("de:en:it", "it_IT.UTF-8", "en"),
            ("", "it_IT.UTF-8", "it"),
        ] {
            assert_eq!(
                language(&[("LANGUAGE", list), ("LC_ALL", locale)], &[]),
                expected,
                "{list}"
            );
        }
    }
}

#[test]
fn italian_words_work_in_english_with_or_without_accents() {
    let italian =
        "riempi tutti casuale; inserisci jerry 7; imposta TOT 4; gioca; stampa tutti; annulla";
    let english = "fill all random; insert jerry 7; set TOT 4; play; print all; undo";
    assert_eq!(text(italian).replace("`gioca`", "`play`"), text(english));
    for spelling in ["complessità", "complessita", "COMPLESSITÀ"] {
        assert_eq!(json(&format!("{spelling} cerca 10")), json("complexity search 10"));
    }
}

#[test]
fn replies_errors_the_menu_and_help_are_italian() {
    assert_has(&text("lang it; fill tom 4"), "Tom ha 1 chiave");
    assert_has(&text("lingua it; fill tom 1..1500"), "Tom ha 1.500 chiavi");
    tj(&["--lang=it", "-c", "gioca"]).fails(1, "errore: l'albero di Tom è vuoto");
    tj(&["--lang=it", "--oops"]).fails(2, "errore:");
    assert_has(&tj(&["--help", "--lang=it"]).ok(), "Opzioni");
    assert_has(&Folder::new().piped(&["--lang=it", "--menu"], "0\n").ok(), "Gioca");
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn every_page_of_help_has_an_example_that_runs() {
    for language in ["en", "it"] {
        let commands = entries(language, "command-");
        let listed = tj(&["--lang=en", "-c", "help"]).ok();
        assert!(!commands.is_empty());
        for command in commands {
            assert_has(&listed, &format!(" {command}"));
            let page = tj(&["--lang", language, "-c", &format!("help {command}")]).ok();
            let example = page.lines().last().unwrap().split_once(": ").unwrap().1;
            tj(&["--lang", language, "--seed=1", "-c", example]).ok();
        }
        for setting in entries(language, "setting-") {
            let page = tj(&["--lang", language, "-c", &format!("help {setting}")]).ok();
            assert!(page.lines().count() > 2, "{page}");
        }
    }
}

#[test]
fn files_for_programs_are_the_same_in_every_language() {
    let commands = "set CAPTURE pair; set TIE stay; fill all 1000..1005; save a.tj; export a.dot
        simulate 2000 over DELETE successor predecessor to a.csv; complexity to b.csv";
    let [english, italian] = ["en", "it"].map(|language| {
        let folder = Folder::new();
        folder.tj(&["--lang", language, "--seed=1", "-c", commands]).ok();
        let marks = folder.tj(&["check", "--lang", language, "--csv", "absent"]).exits(1).out;
        (["a.tj", "a.dot", "a.csv", "b.csv"].map(|file| folder.read(file)), marks)
    });
    assert_eq!(english, italian);
}

#[test]
fn a_choice_is_shown_as_it_is_offered_and_an_ending_in_words() {
    let said = |commands: &str| tj(&["--lang", "it", "--seed=1", "-c", commands]).ok();
    for typed in ["tutto", "tutti", "all"] {
        assert_eq!(said(&format!("imposta ULTIMA {typed}")), "ULTIMA = tutto\n");
    }
    tj(&["--lang", "it", "-c", "imposta ULTIMA x"]).fails(1, "`tutto`");
    let results = said(&format!("imposta NUM 1; {THREE_ROUNDS}; gioca; simula 100"));
    assert!(results.contains("(manche finite)") && !results.contains("limite-"), "{results}");
}
