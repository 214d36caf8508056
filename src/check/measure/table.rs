//! From the counts at four sizes to a row for each function.

use super::functions::Function;
use super::growth::{Classes, Growth};
use crate::check::run::{Cost, Place};
use crate::locale::{Message, msg};

/// What one run has counted of each function that it entered.
pub type Counted = Vec<(Place, Cost)>;

/// The runs on one shape of tree. Where games were played, the first two have one round and two.
pub type Runs = Vec<Counted>;

/// The runs at one size, on balanced trees and on chains.
pub struct Sample {
    pub size: u64,
    pub runs: [Runs; 2],
}

#[derive(Clone, Debug)]
pub struct Row {
    pub name: String,
    pub file: String,
    pub line: usize,
    /// For each size, the most steps of one call on a balanced tree and on a chain.
    pub counts: Vec<(u64, [u64; 2])>,
    pub time: Classes,
    pub stack: Classes,
    /// Why a class is missing.
    pub why_not: Option<Message>,
}

#[derive(Clone, Debug, Default)]
pub struct Measured {
    pub rows: Vec<Row>,
    /// What a tutor would circle.
    pub remarks: Vec<Message>,
}

fn cost_in(run: &Counted, function: &Function) -> Option<Cost> {
    let is_it = |place: &Place| {
        let name: &str = place.function.rsplit("::").next().unwrap_or("").trim_start_matches('~');
        place.file == function.file
            && name == function.name
            && function.lines.contains(&(place.line as usize))
    };
    run.iter().find(|counted| is_it(&counted.0)).map(|counted| counted.1)
}

fn most(runs: &Runs, function: &Function, part: fn(Cost) -> u64) -> u64 {
    runs.iter().filter_map(|run| cost_in(run, function)).map(part).max().unwrap_or(0)
}

impl Row {
    fn unmeasured(function: &Function, why: Message) -> Row {
        let (name, file, line) =
            (function.name.clone(), function.file.clone(), *function.lines.start());
        let (time, stack) = Default::default();
        Row { name, file, line, counts: Vec::new(), time, stack, why_not: Some(why) }
    }

    fn new(function: &Function, samples: &[Sample; 4]) -> Row {
        let series = |part: fn(Cost) -> u64| {
            [0, 1].map(|shape| samples.each_ref().map(|at| most(&at.runs[shape], function, part)))
        };
        let was_entered: bool = series(|_| 1).as_flattened().contains(&1);
        if !was_entered {
            return Row::unmeasured(function, msg!("unmeasured-never-called"));
        } else if function.name == "main" || series(|cost| cost.calls).as_flattened().contains(&0) {
            return Row::unmeasured(function, msg!("unmeasured-whole-run"));
        }
        let steps: [[u64; 4]; 2] = series(|cost| cost.steps);
        let time: Classes = Classes(steps.map(Growth::of));
        Row {
            counts: (0..4).map(|at| (samples[at].size, [steps[0][at], steps[1][at]])).collect(),
            time,
            stack: Classes(series(|cost| cost.stack).map(Growth::of)),
            why_not: time.0.contains(&None).then(|| msg!("unmeasured-no-fit")),
            ..Row::unmeasured(function, msg!("empty"))
        }
    }

    fn is_constant(&self) -> bool {
        self.time.0.contains(&Some(Growth::Constant))
    }
}

impl Measured {
    pub fn nothing(functions: &[Function], why: Message) -> Measured {
        let rows = functions.iter().map(|function| Row::unmeasured(function, why.clone()));
        Measured { rows: rows.collect(), remarks: Vec::new() }
    }

    pub fn new(functions: &[Function], samples: &[Sample; 4]) -> Measured {
        let mut rows = Vec::from_iter(functions.iter().map(|function| Row::new(function, samples)));
        // Counts that stay the same prove nothing of code that could have gone on for longer, such
        // as a function that frees a tree and was only ever given an empty one.
        let could_grow = |rows: &[Row], at: usize| {
            let calls = |other: &Row| !other.is_constant() && functions[at].mentions(&other.name);
            rows[at].is_constant() && (functions[at].can_repeat() || rows.iter().any(calls))
        };
        while let Some(at) = (0..rows.len()).find(|&at| could_grow(&rows, at)) {
            let counts = std::mem::take(&mut rows[at].counts);
            rows[at] =
                Row { counts, ..Row::unmeasured(&functions[at], msg!("unmeasured-no-worst-case")) };
        }
        let remarks =
            functions.iter().zip(&rows).filter_map(|(f, row)| circled(f, row, &samples[3]));
        Measured { remarks: remarks.collect(), rows }
    }
}

/// A function that visits a whole balanced tree for each key or each round, though it neither prints
/// nor builds nor frees it.
fn circled(
    function: &Function,
    row: &Row,
    Sample { size, runs: [runs, _] }: &Sample,
) -> Option<Message> {
    let is_quiet: bool = most(runs, function, |cost| cost.effects) < size / 2;
    row.time.0[0].filter(|&growth| growth >= Growth::Linear && is_quiet)?;
    let calls = |run: usize| Some(cost_in(runs.get(run)?, function).map_or(0, |cost| cost.calls));
    let name: &str = &function.name;
    if calls(0)? >= *size {
        Some(msg!("circled-per-key", name = name))
    } else {
        (calls(1) > calls(0)).then(|| msg!("circled-per-round", name = name))
    }
}
