//! From a program's answers to a verdict.

use std::cmp::Reverse;
use std::mem::discriminant;
use std::path::Path;
use std::time::{Duration, Instant};

use super::process::{self, Fault, Printed};
use super::shrink::shrink;
use super::{Answer, Case, Reading};
use crate::halt::{Halt, Interrupt};
use crate::lab::Progress;
use crate::tree::Order;

/// Shrinking settles for what it has after this long, or after the first run that hangs.
const SHRINKING_TIME: Duration = Duration::from_secs(5);

pub enum Verdict {
    /// Each of these readings explains every answer. The first is the nearest to the default.
    Right(Vec<Reading>),
    Wrong {
        /// The accepted reading that explains the most answers, and how many.
        nearest: Reading,
        matched: usize,
        /// A reading that explains them all, but that `--strict` does not accept.
        refused: Option<Reading>,
        example: Counterexample,
        actual: Answer,
    },
    Faulty {
        fault: Fault,
        example: Counterexample,
    },
}

pub struct Counterexample {
    pub case: Case,
    pub printed: Printed,
}

pub struct Judge {
    pub order: Order,
    strict: bool,
    timeout: Duration,
    interrupt: Interrupt,
    pub cases: Vec<Case>,
    /// Every reading, with its answer to each case.
    answer_keys: Vec<(Reading, Vec<Answer>)>,
}

type Reply = Result<Answer, Fault>;

impl Judge {
    pub fn new(
        cases: Vec<Case>,
        order: Order,
        strict: bool,
        timeout: Duration,
        interrupt: &Interrupt,
    ) -> Judge {
        let answers =
            |reading: Reading| cases.iter().map(|case| reading.answer(case, order)).collect();
        let answer_keys =
            Reading::all().into_iter().map(|reading| (reading, answers(reading))).collect();
        Judge { order, strict, timeout, interrupt: interrupt.clone(), cases, answer_keys }
    }

    pub fn verdict(&self, program: &Path, progress: Progress) -> Result<Verdict, Halt> {
        let mut runs = Vec::new();
        for case in &self.cases {
            let (printed, reply) = self.ask(program, case)?;
            let example = Counterexample { case: case.clone(), printed };
            match reply {
                Ok(answer) => runs.push((example, answer)),
                Err(fault) => {
                    progress((self.cases.len() - runs.len()) as u64);
                    return self.explain_fault(program, example, fault);
                }
            }
            progress(1);
        }

        let scores = Vec::from_iter(self.answer_keys.iter().map(|(reading, key)| {
            (*reading, runs.iter().zip(key).filter(|(run, right)| run.1 == **right).count())
        }));
        let explaining = Vec::from_iter(
            scores.iter().filter(|score| score.1 == runs.len()).map(|score| score.0),
        );
        let accepted = scores.iter().filter(|score| !self.strict || score.0 == Reading::default());
        let (nearest, matched) =
            accepted.clone().min_by_key(|score| Reverse(score.1)).copied().unwrap_or_default();

        if matched == runs.len() {
            return Ok(Verdict::Right(explaining));
        }

        let is_wrong = |readings: &[Reading], case: &Case, answer: &Answer| {
            readings.iter().all(|reading| *answer != reading.answer(case, self.order))
        };
        runs.sort_by_key(|run| run.0.case.size());
        // A game that some other reading explains would hide the bug, so it is the last resort.
        let (smallest, readings) = [accepted.map(|score| score.0).collect(), vec![nearest]]
            .into_iter()
            .find_map(|readings: Vec<Reading>| {
                Some((
                    runs.iter().position(|run| is_wrong(&readings, &run.0.case, &run.1))?,
                    readings,
                ))
            })
            .expect("the nearest reading misses an answer");
        let (example, actual) =
            self.minimal(program, runs.swap_remove(smallest), |case, reply| {
                reply.ok().filter(|answer| is_wrong(&readings, case, answer))
            })?;
        Ok(Verdict::Wrong {
            nearest,
            matched,
            refused: explaining.first().copied(),
            example,
            actual,
        })
    }

    fn ask(&self, program: &Path, case: &Case) -> Result<(Printed, Reply), Halt> {
        let (printed, fault) =
            process::run(program, &case.to_string(), self.timeout, &self.interrupt)?;
        let reply =
            fault.map_or_else(|| Answer::parse(&printed.output).map_err(Fault::Unreadable), Err);
        Ok((printed, reply))
    }

    fn explain_fault(
        &self,
        program: &Path,
        example: Counterexample,
        fault: Fault,
    ) -> Result<Verdict, Halt> {
        let kind = discriminant(&fault);
        let (example, fault) = match fault {
            Fault::NotStarted(_) | Fault::Hung(_) => (example, fault),
            _ => self.minimal(program, (example, fault), |_, reply| {
                reply.err().filter(|fault| discriminant(fault) == kind)
            })?,
        };
        Ok(Verdict::Faulty { fault, example })
    }

    /// Shrinks a failing run. `failure` says what is wrong with a reply, if it is wrong in the same way.
    fn minimal<T>(
        &self,
        program: &Path,
        mut best: (Counterexample, T),
        failure: impl Fn(&Case, Reply) -> Option<T>,
    ) -> Result<(Counterexample, T), Halt> {
        let (started, mut hung) = (Instant::now(), false);
        shrink(best.0.case.clone(), |case| {
            if hung || started.elapsed() > SHRINKING_TIME {
                return Ok(false);
            }
            let (printed, reply) = self.ask(program, case)?;
            hung = matches!(reply, Err(Fault::Hung(_)));
            let Some(found) = failure(case, reply) else { return Ok(false) };
            best = (Counterexample { case: case.clone(), printed }, found);
            Ok::<bool, Halt>(true)
        })?;
        Ok(best)
    }
}
