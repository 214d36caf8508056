//! Beyond each limit a clear refusal, and below it everything works, in 2 GB of address space.

use crate::support::*;

fn confined(folder: &Folder, script: &str) -> Ran {
    folder.sh(&format!("ulimit -v 2000000; {script}"))
}

#[test]
fn what_is_too_large_is_refused() {
    let cases = [
        ("fill tom 1..9000000000000000000", "more than 20,000,000 keys"),
        ("delete tom 1..15000000 1..15000000", "more than 20,000,000 keys"),
        ("fill all 1..10000001", "would hold 20,000,002 keys"),
        (
            "set TOT 1000000000; set RANGE 1000000000000; fill all random",
            "would hold 2,000,000,000 keys",
        ),
        ("set TOT 1000000000; set RANGE 1000000000000; find fork", "the limit is 20,000,000"),
        ("set TOT 1000000001", "TOT must be from 1 to"),
        ("simulate 1000000000001", "the number of games must be from 1 to"),
    ];
    for (commands, message) in cases {
        // A tenth of the usual room shows that no memory is spent first.
        Folder::new().sh(&format!("ulimit -v 200000; tj -c '{commands}'")).fails(1, message);
    }
}

#[test]
fn running_out_of_memory_is_an_error_like_any_other() {
    let commands = "fill tom 1; fill tom 1..20000000; set TOT 20000000; set RANGE 20000000; fill tom random; print tom";
    let ran = Folder::new().sh(&format!("ulimit -v 250000; tj --keep-going -c '{commands}'"));
    assert_eq!(ran.err.matches("not enough memory").count(), 2);
    assert_has(&ran.exits(1).out, "Tom (in-order): 1\n");
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn endless_input_is_refused() {
    confined(&Folder::new(), "tr '\\0' 1 < /dev/zero | tj --keep-going")
        .fails(2, "longer than 512 MiB");
    confined(&Folder::new(), "tj /dev/zero").fails(2, "not a text file");
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn a_line_just_under_the_limit_works_or_is_refused_whatever_it_holds() {
    let line = |start: &str, unit: &str, flags: &str| {
        let source =
            format!("{{ printf '{start}'; yes '{unit}' | tr -d '\\n' | head -c 500000000; }}");
        confined(&Folder::new(), &format!("set -o pipefail; ({source}; true) | tj {flags} | wc -c"))
    };
    assert_eq!(line("echo ", &"a".repeat(999), "--json --echo").ok().trim(), "1000000044");
    line("save ", &"a".repeat(999), "").fails(1, "file name is too long");
    line("find ", &"fork ".repeat(200), "").fails(1, "at most 1,000");
    line("", &"é".repeat(500), "").fails(1, "unknown command");
}

#[test]
fn loads_nest_32_deep_and_no_deeper() {
    let folder = Folder::new();
    (1..33).for_each(|depth| {
        _ = folder.write(&format!("{depth}.tj"), format!("load {}.tj", depth + 1))
    });
    assert_has(&folder.write("33.tj", "echo bottom").tj(&["-c", "load 2.tj"]).ok(), "bottom");
    folder.tj(&["-c", "load 1.tj"]).fails(1, "more than 32 deep");
    let ran = confined(folder.write("me.tj", "load me.tj; load me.tj"), "tj me.tj")
        .fails(1, "does a script load itself?");
    assert!(ran.err.lines().count() < 10);
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn everything_works_on_chains_of_a_million_keys() {
    let commands = "fill tom 1..1000000; fill jerry 2000001..1000001; print all in; print all pre; print all post
        print all level; draw; stats; search all 1000000; step 3; save a.tj; export a.svg; play; export b.svg
        export a.dot; rewind; delete tom 1000000..2; undo; insert tom 500000..1500000; load a.tj
        expect tom pre 1..1000000; expect jerry pre 2000001..1000001";
    let ran = confined(&Folder::new(), &format!("set -o pipefail; tj -c '{commands}' | tail -n 1"));
    assert_eq!(ran.ok(), "As expected: jerry pre 2000001..1000001\n");
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn the_largest_trees_can_be_saved_and_loaded() {
    let commands = "set TOT 10000000; set RANGE 1000000000000; fill all random; stats; save a.tj; load a.tj; stats";
    let objects =
        confined(&Folder::new(), &format!("tj --json -c '{commands}'")).exits(0).objects();
    assert_eq!(objects[3]["tom"]["size"], 10_000_000);
    assert_eq!(&objects[3], objects.last().unwrap());
}

/// Each would take longer than a test may, if its cost grew with the square of its size.
#[test]
#[ignore = "slow; .ci/run runs it"]
fn what_is_repeated_costs_the_same_each_time() {
    let folder = Folder::new();
    let lines = |script: &str| folder.sh(&format!("{script} 2>&1 | grep -c error")).out;
    folder.write("bad.tj", "bad a;".repeat(100_000));
    assert_eq!(lines("tj --keep-going bad.tj"), "100000\n");
    folder.write("no.tj", format!("fill tom 1000000..1\n{}", "expect tom 5\n".repeat(100_000)));
    assert_eq!(lines("tj --keep-going no.tj"), "100000\n");
    let sorted = "for k in 1..250000 { insert tom $k; insert tom -$k }; stats tom";
    assert_has(
        &folder.sh(&format!("tj --json -c '{sorted}' | tail -n 1")).ok(),
        r#""height":250000"#,
    );
}
