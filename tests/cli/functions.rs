//! `tj check --complexity`, and the bounds that `complexity` gives.

use serde_json::{Value, json};

use crate::menus::marks;
use crate::support::*;

fn measured(program: &str) -> Value {
    let path = in_project("tests/data").join(program);
    marks(&Folder::new(), &["--complexity", path.to_str().unwrap()]).remove(0)
}

/// Each function's bound on time and on stack.
fn bounds<const N: usize>(mark: &Value, names: [&str; N]) -> [String; N] {
    names.map(|name| {
        let function =
            mark["functions"].as_array().unwrap().iter().find(|f| f["name"] == name).unwrap();
        format!("{} {}", function["bound"], function["stack"]["bound"]).replace('"', "")
    })
}

#[test]
fn a_linear_search_is_noticed_and_changes_no_verdict() {
    let mark = measured("misjudged/right/linear-search.c");
    assert_eq!(mark["verdict"], "pass");
    let expected = ["O(h) O(h)", "Θ(n) O(h)", "Θ(n) O(h)", "O(1) O(1)", "O(h) O(h)", "null null"];
    assert_eq!(
        bounds(&mark, ["inserisci", "cerca", "stampa", "foglia", "gioca", "main"]),
        expected
    );
    assert_has(&mark["remarks"].to_string(), "`cerca` is called for each key");
    let first = &mark["functions"][0];
    let told = ["file", "line", "balanced", "chain"].map(|field| first[field].clone());
    assert_eq!(told, [json!("linear-search.c"), json!(11), json!("log n"), json!("n")]);
    assert_eq!(first["counts"][3]["size"], 255);
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn an_iterative_insertion_has_a_constant_stack_and_a_limit_on_moves_is_raised() {
    let mark = measured("handins/s09.c");
    let expected = ["O(h) O(1)", "O(h) O(1)", "Θ(n) O(h)", "O(h) O(1)", "O(n·h) O(1)"];
    assert_eq!(
        bounds(&mark, ["InserisciABR", "CancellaABR", "InOrdine", "Gioca", "Carica"]),
        expected
    );
    assert!(!mark["remarks"].to_string().contains("visits"));
    assert_eq!(mark["functions"], measured("handins/s09.c")["functions"]);
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn what_cannot_be_measured_says_why() {
    let source = std::fs::read_to_string(in_project("tests/data/mistakes.c")).unwrap();
    let folder = Folder::new();
    let spare = "void spare(void) {}\nvoid wipe(Node *n) { if (n) wipe(n->child[0]); }\nint main(void) { wipe(0);";
    let right = format!("#define MISTAKE \"\"\n{source}");
    folder.write("c/a.c", right.replace("int main(void) {", spare));
    folder.write("c/b.c", right.replace("count < TOT", "count < 8"));
    folder.write("c/c.c", format!("#define MISTAKE \"tom-wrong-way\"\n{source}"));
    let ran = folder.tj(&["check", "--complexity", "--cases=70", "c", "--feedback", "out"]);
    let letter = |name: &str| Vec::from_iter(folder.read(name).split_whitespace()).join(" ");
    assert_has(&letter("out/a.txt"), "as no trial calls it: spare");
    assert_has(&letter("out/a.txt"), "a loop or a call that could: wipe");
    assert_has(&letter("out/a.txt"), "a measurement and not a proof");
    assert_has(&letter("out/b.txt"), "no copy of it could be made to hold trees of 31 keys");
    assert_has(&letter("out/c.txt"), "insert 21 log n n O(h) O(1)");
    assert_has(&ran.out, "2 of 3 programs pass");
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn an_array_that_is_too_short_for_larger_trees_is_lengthened() {
    let mark = measured("untidy/words-for-numbers.c");
    let expected = ["O(h) O(h)", "Θ(n²) O(h)", "O(h) O(h)"];
    assert_eq!(bounds(&mark, ["pianta", "stampa_crescente", "una_corsa"]), expected);
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn a_program_of_the_protocol_is_measured_too() {
    assert_eq!(bounds(&measured("solution.c"), ["read_tree"])[0].split(' ').next(), Some("O(n·h)"));
}

#[test]
fn the_prompt_gives_each_case_of_each_operation_and_of_a_whole_game() {
    let cases = &json("complexity search play")["cases"];
    let game = json!({"operation": "game", "best": "Θ(1)", "average": "O(r log n)", "worst": "Θ(r·n)", "by_height": "O(r·h)", "space": "O(1)"});
    assert_eq!((&cases[0]["by_height"], &cases[2]), (&json!("O(h)"), &game));
    let plain = tj(&["--lang", "it", "--ascii", "-c", "complexity"]).ok();
    assert_has(&plain, "una partita  Theta(1)");
    assert!(!plain.contains(['Θ', '·', '≤']));
}
