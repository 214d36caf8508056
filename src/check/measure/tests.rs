use super::functions::Function;
use super::growth::Growth::{self, *};
use super::trials::Trials;
use crate::check::pile::SourceFile;
use crate::check::reading::Reading;
use crate::game::Ending;

#[test]
fn a_class_is_stated_only_if_the_counts_fit_it() {
    let of = |count: fn(f64, f64) -> f64| {
        Growth::of([5, 6, 7, 8].map(|h| count(((1 << h) - 1) as f64, h as f64) as u64))
    };
    assert_eq!(of(|_, _| 7.0), Some(Constant));
    assert_eq!(of(|_, h| 900.0 + 3.0 * h), Some(Logarithmic));
    assert_eq!(of(|n, h| 20.0 * n + 40.0 * h + 300.0), Some(Linear));
    assert_eq!(of(|n, h| 4.0 * n * h + 60.0 * n), Some(Linearithmic));
    assert_eq!(of(|n, _| n * n + 90.0 * n), Some(Quadratic));
    for other in [
        |n: f64, _| 100.0 * n.sqrt(),
        |_, h: f64| 50.0 * h * h * h,
        |n: f64, _| n * n * n,
        |n: f64, _| n % 11.0,
    ] {
        assert_eq!(of(other), None);
    }
}

#[test]
fn under_every_reading_the_trials_end_in_a_capture_at_the_bottom() {
    for (reading, is_chain) in Reading::all().into_iter().flat_map(|r| [(r, false), (r, true)]) {
        let Trials { one_round, two_rounds, fork } = Trials::new(31, is_chain);
        let depth = if is_chain { 29 } else { 4 };
        for (case, transfers) in one_round.iter().zip([0; 2]).chain(two_rounds.iter().zip([1; 2])) {
            let outcome = reading.play(case, |_| ()).0;
            assert_eq!((outcome.ending, outcome.tally.transfers), (Ending::Caught, transfers));
            assert!(outcome.tally.pairs >= depth * (1 + transfers), "{reading:?}");
        }
        assert_eq!(fork.keys.tom[0], fork.keys.jerry[0]);
    }
}

#[test]
fn definitions_are_told_from_declarations_macros_and_calls() {
    let code = "#define F(x) { x; }\nint a(int), b(void);\nstruct s { int (*f)(int); };\nint v[2] = { 1, 2 };\n\
        int a(n)\nint n;\n{ while (n) { b(); } }\n/* int c() {} */ static int b(void) { return a(1); }\n";
    let found = Function::all_in(&[SourceFile::new("x.c", code.into())]);
    let told = found.iter().map(|f| (f.name.as_str(), f.lines.clone(), f.can_repeat()));
    assert_eq!(Vec::from_iter(told), [("a", 5..=7, true), ("b", 8..=8, false)]);
}
