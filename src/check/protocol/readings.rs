//! Finding the readings that explain a program's answers.

use crate::check::case::{Answer, Case};
use crate::check::reading::{Cap, Reading};
use crate::tree::Order;

/// No case lasts long enough to show a higher cap.
const MAX_CAP: u64 = 40;

pub struct Answers<'a> {
    /// Longest games first, since those rule out a wrong reading soonest.
    answers: Vec<(&'a Case, &'a Answer)>,
    order: Order,
}

impl<'a> Answers<'a> {
    pub fn new(answers: impl Iterator<Item = (&'a Case, &'a Answer)>, order: Order) -> Self {
        let mut answers: Vec<(&Case, &Answer)> = answers.collect();
        answers.sort_by_key(|(_, answer)| std::cmp::Reverse(answer.turns));
        Answers { answers, order }
    }

    /// How many answers the reading misses, counting no further than `enough`.
    fn misses(&self, reading: Reading, enough: usize) -> usize {
        let missed =
            |(case, answer): &&(&Case, &Answer)| **answer != reading.answer(case, self.order);
        self.answers.iter().filter(missed).take(enough).count()
    }

    /// The readings that explain every answer. A cap is considered only if none without one does.
    pub fn explained_by(&self, readings: &[Reading]) -> Vec<Reading> {
        let explains = |reading: &Reading| self.misses(*reading, 1) == 0;
        let plain: Vec<Reading> = readings.iter().copied().filter(explains).collect();
        if !plain.is_empty() {
            return plain;
        }
        readings.iter().flat_map(|&reading| with_caps(reading)).filter(explains).collect()
    }

    /// The reading that explains the most answers, and how many.
    pub fn nearest(&self, readings: &[Reading], tries_caps: bool) -> (Reading, usize) {
        let better = |best: (Reading, usize), reading: Reading| match self.misses(reading, best.1) {
            misses if misses < best.1 => (reading, misses),
            _ => best,
        };
        let plain = readings.iter().copied().fold((Reading::default(), usize::MAX), better);
        let (reading, misses) = with_caps(plain.0).filter(|_| tries_caps).fold(plain, better);
        (reading, self.answers.len() - misses)
    }
}

/// A game that always ends with its first transfer never restarts, which is a bug and not a cap.
fn with_caps(reading: Reading) -> impl Iterator<Item = Reading> {
    let caps = (1..=MAX_CAP).map(Cap::Transfers).chain((2..=MAX_CAP).map(Cap::Rounds));
    caps.map(move |cap| Reading { cap: Some(cap), ..reading })
}
