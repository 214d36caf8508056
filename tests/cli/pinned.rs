//! The promised JSON. Each script in `tests/scripts` has its expected objects beside it.

use std::fs;

use serde_json::Value;

use crate::support::*;

/// Later releases may add fields, so only those that are expected are compared.
fn includes(actual: &Value, expected: &Value) -> bool {
    match (actual, expected) {
        (Value::Object(actual), Value::Object(expected)) => expected
            .iter()
            .all(|(name, value)| actual.get(name).is_some_and(|found| includes(found, value))),
        (Value::Array(actual), Value::Array(expected)) => {
            actual.len() == expected.len()
                && actual.iter().zip(expected).all(|(a, e)| includes(a, e))
        }
        // A logarithm's last digit depends on the system's library.
        _ if expected.is_f64() => actual
            .as_f64()
            .zip(expected.as_f64())
            .is_some_and(|(a, e)| (a - e).abs() <= 1e-12 * e.abs()),
        _ => actual == expected,
    }
}

#[test]
fn each_script_gives_its_objects_in_every_language() {
    for (script, language) in
        files_in("tests/scripts", "tj").iter().flat_map(|script| [(script, "en"), (script, "it")])
    {
        let folder = Folder::new();
        let mut tj = folder.write("script.tj", fs::read(script).unwrap()).command(TJ);
        let ran = tj.env("TJ_LANG", language).args(["--seed=1", "--json", "script.tj"]).output();
        let actual = String::from_utf8(ran.unwrap().stdout).unwrap();
        let expected = fs::read_to_string(script.with_extension("jsonl")).unwrap();
        assert_eq!(actual.lines().count(), expected.lines().count(), "{script:?}");
        for (actual, expected) in actual.lines().zip(expected.lines()) {
            let [a, e] = [actual, expected].map(|line| serde_json::from_str(line).unwrap());
            assert!(includes(&a, &e), "{script:?}\n     got {actual}\nexpected {expected}");
        }
    }
}
