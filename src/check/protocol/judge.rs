//! From a program's answers to a mark.

use std::time::{Duration, Instant};

use super::cases::{corner_count, generate};
use super::readings::Answers;
use super::shrink::shrink;
use crate::check::case::{Answer, Case};
use crate::check::mark::{Actual, Evidence, Example, Finding, Mark, Requirement, Verdict};
use crate::check::options::Options;
use crate::check::reading::{Reading, right_under};
use crate::check::run::executable::Ran;
use crate::check::run::{Cores, RunError, Stop};
use crate::lab::Progress;
use crate::locale::{Message, msg};

/// Shrinking settles for what it has after this long, or after the first run that hangs.
const SHRINKING_TIME: Duration = Duration::from_secs(5);

/// Runs the program on an input.
type Program<'a> = &'a mut dyn FnMut(&str) -> Result<Ran, Stop>;

/// Whether a run may share the machine with other programs' runs.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Company {
    Shared,
    Alone,
}

struct Run {
    case: Case,
    ran: Ran,
    reply: Result<Answer, RunError>,
}

pub struct Judge<'a> {
    pub options: &'a Options,
    pub cores: &'a Cores,
    cases: Vec<Case>,
    readings: Vec<Reading>,
}

impl<'a> Judge<'a> {
    pub fn new(options: &'a Options, cores: &'a Cores) -> Judge<'a> {
        Judge {
            options,
            cores,
            cases: generate(options.cases, options.seed),
            readings: Reading::all(),
        }
    }

    /// A program of the protocol answers a small game. One that is written on the template may
    /// instead fail at it, but has printed no menu.
    pub fn is_spoken_by(&self, program: Program, is_on_template: bool) -> Result<bool, Stop> {
        let run: Run = self.ask(program, &self.cases[0], Company::Shared)?;
        let is_silent: bool = run.ran.output.trim().is_empty();
        Ok(Answer::parse(&run.ran.output).is_ok()
            || (is_on_template && !looks_like_a_menu(&run.ran.output))
            || (is_silent && self.answers_any(program)?))
    }

    /// A menu prints before it reads. So a program that is silent until a memory error has none.
    fn answers_any(&self, program: Program) -> Result<bool, Stop> {
        let mut always_crashes: bool = true;
        // A bug may crash most games, so several are tried. A hang takes too long to try again.
        for case in self.cases.iter().rev().step_by(self.cases.len().div_ceil(20)) {
            match self.ask(program, case, Company::Shared)?.reply {
                Ok(_) => return Ok(true),
                Err(RunError::Hung(..)) => return Ok(false),
                Err(fault) => always_crashes &= matches!(fault, RunError::Memory(_)),
            }
        }
        Ok(always_crashes)
    }

    /// Programs that run side by side can slow each other, or write the same file. So a failure
    /// stands only if it shows again alone; otherwise every case is run alone.
    pub fn mark(&self, program: Program, progress: Progress) -> Result<Mark, Stop> {
        let (mark, failed) = self.mark_in(Company::Shared, program, progress)?;
        let Some(failed) = failed else { return Ok(mark) };
        let again: Run = self.ask(program, &failed.case, Company::Alone)?;
        match (&failed.reply, &again.reply) {
            (Ok(first), Ok(second)) if first == second => Ok(mark),
            (Err(first), Err(second)) if first.is_same_kind(second) => {
                Ok(self.faulty(&again, second))
            }
            _ => Ok(self.mark_in(Company::Alone, program, &|_| ())?.0),
        }
    }

    /// The mark, and the run that it rests on if it is a failure.
    fn mark_in(
        &self,
        company: Company,
        program: Program,
        progress: Progress,
    ) -> Result<(Mark, Option<Run>), Stop> {
        let mut runs: Vec<Run> = Vec::new();
        let begun: Instant = Instant::now();
        for case in &self.cases {
            // One slow program must not hold up a class, and the corner cases come first.
            if runs.len() >= corner_count() && begun.elapsed() > self.options.patience() {
                progress((self.cases.len() - runs.len()) as u64);
                break;
            }
            let run: Run = self.ask(program, case, company)?;
            if let Err(fault) = run.reply.clone() {
                progress((self.cases.len() - runs.len()) as u64);
                let fails_alike =
                    |run: &Run| run.reply.as_ref().is_err_and(|f| f.is_same_kind(&fault));
                let run: Run = match fault {
                    RunError::NotStarted(_) | RunError::Hung(..) => run,
                    _ => self.minimal(program, run, company, fails_alike)?,
                };
                return Ok((
                    self.faulty(&run, run.reply.as_ref().err().unwrap_or(&fault)),
                    Some(run),
                ));
            }
            runs.push(run);
            progress(1);
        }
        self.mark_answers(runs, company, program)
    }

    fn mark_answers(
        &self,
        mut runs: Vec<Run>,
        company: Company,
        program: Program,
    ) -> Result<(Mark, Option<Run>), Stop> {
        let Options { order, strict, .. } = *self.options;
        let answered = runs.iter().filter_map(|run| Some((&run.case, run.reply.as_ref().ok()?)));
        let answers: Answers = Answers::new(answered, order);
        let mut explaining: Vec<Reading> = answers.explained_by(&self.readings);
        let required = &self.options.required;
        if explaining.iter().any(|r| required.allows(*r) && (!strict || *r == Reading::default())) {
            explaining.retain(|reading| required.allows(*reading));
            let detail: Message = right_under(&explaining);
            let findings = [Requirement::Game, Requirement::Turns].map(Finding::pass).to_vec();
            let mark: Mark = Mark::new(Verdict::Pass, detail, findings);
            let (matched, cases) = (Some(runs.len()), runs.len());
            return Ok((Mark { readings: explaining, matched, cases, ..mark }, None));
        }

        let allowed = Vec::from_iter(self.readings.iter().copied().filter(|r| required.allows(*r)));
        let accepted: &[Reading] = if strict { &self.readings[..1] } else { &allowed };
        let (nearest, matched) = answers.nearest(accepted, !strict && required.0.is_empty());
        let is_wrong = |readings: &[Reading], run: &Run| {
            let differs = |answer: &Answer| {
                let mut all = readings.iter().chain([&nearest]);
                all.all(|reading| *answer != reading.answer(&run.case, order))
            };
            run.reply.as_ref().is_ok_and(differs)
        };
        runs.sort_by_key(|run| run.case.size());
        // A game that some other reading explains would hide the bug, so it is the last resort.
        let find =
            |readings| Some((runs.iter().position(|run| is_wrong(readings, run))?, readings));
        let (smallest, readings) = find(accepted).or_else(|| find(&[])).unwrap_or((0, &[]));
        let run: Run = runs.swap_remove(smallest);
        let run: Run = self.minimal(program, run, company, |run| is_wrong(readings, run))?;

        let detail: Message = match explaining.first() {
            Some(refused) if !strict => required.complaint(*refused),
            Some(refused) => msg!("refused-by-strict", reading = refused.name()),
            None => {
                let cases: usize = self.cases.len();
                msg!("answers-fit", matched = matched, cases = cases, reading = nearest.name())
            }
        };
        let expected: Answer = nearest.answer(&run.case, order);
        let game_is_right =
            |actual: &Answer| (actual.winner, &actual.keys) == (expected.winner, &expected.keys);
        let [failed, other] = match run.reply.as_ref().is_ok_and(game_is_right) {
            true => [Requirement::Turns, Requirement::Game],
            false => [Requirement::Game, Requirement::Turns],
        };
        let failure: Finding =
            Finding::fail(failed, detail.clone()).with(self.evidence(&run, nearest));
        let mut findings: Vec<Finding> = vec![failure, Finding::unknown(other, None)];
        findings.sort_by_key(|finding| finding.requirement as u8);
        let mark: Mark = Mark::new(Verdict::Wrong, detail, findings);
        let (matched, cases) = (Some(matched), self.cases.len());
        Ok((Mark { readings: vec![nearest], matched, cases, ..mark }, Some(run)))
    }

    fn faulty(&self, run: &Run, fault: &RunError) -> Mark {
        let answer: Option<Answer> = Answer::parse(&run.ran.output).ok();
        let is_right = |answer: &Answer| {
            self.readings
                .iter()
                .any(|reading| *answer == reading.answer(&run.case, self.options.order))
        };
        let detail: Message = match (fault, answer.as_ref().is_some_and(is_right)) {
            (RunError::Hung(..), true) => msg!("right-but-went-on"),
            (RunError::Crashed(_), true) => msg!("right-but", fault = fault.message()),
            _ => fault.message(),
        };
        let evidence: Evidence = self.evidence(run, Reading::default());
        let mut findings = vec![
            Finding::unknown(Requirement::Game, None),
            Finding::unknown(Requirement::Turns, None),
        ];
        match Verdict::of(fault) {
            Verdict::Crash => {
                findings.push(Finding::fail(Requirement::Memory, detail.clone()).with(evidence))
            }
            _ => findings[0] = Finding::fail(Requirement::Game, detail.clone()).with(evidence),
        }
        let mut mark: Mark = Mark::new(Verdict::of(fault), detail, findings);
        mark.remarks.extend(looks_like_a_menu(&run.ran.output).then(|| msg!("remark-give-source")));
        Mark { cases: self.cases.len(), ..mark }
    }

    fn evidence(&self, run: &Run, reading: Reading) -> Evidence {
        let actual = run.reply.clone().ok().map(|Answer { winner, turns, keys }| Actual {
            winner: Some(winner),
            turns: Some(turns),
            keys,
            shapes: None,
        });
        Evidence {
            game: Some(Example {
                case: run.case.clone(),
                reading,
                order: self.options.order,
                actual,
            }),
            input: run.case.to_string(),
            output: run.ran.output.clone(),
            errors: run.ran.errors.clone(),
            ..Evidence::default()
        }
    }

    fn ask(&self, program: Program, case: &Case, company: Company) -> Result<Run, Stop> {
        let ran: Ran = match company {
            Company::Shared => self.cores.shared(|| program(&case.to_string())),
            Company::Alone => self.cores.alone(|| program(&case.to_string())),
        }?;
        let reply: Result<Answer, RunError> = match &ran.fault {
            Some(fault) => Err(fault.clone()),
            None => Answer::parse(&ran.output).map_err(RunError::Unreadable),
        };
        Ok(Run { case: case.clone(), ran, reply })
    }

    /// Shrinks a failing run, as long as it `fails` in the same way.
    fn minimal(
        &self,
        program: Program,
        mut best: Run,
        company: Company,
        fails: impl Fn(&Run) -> bool,
    ) -> Result<Run, Stop> {
        let (started, mut hung): (Instant, bool) = (Instant::now(), false);
        shrink(best.case.clone(), |case| {
            if hung || started.elapsed() > SHRINKING_TIME {
                return Ok(false);
            }
            let run: Run = self.ask(program, case, company)?;
            hung = matches!(run.reply, Err(RunError::Hung(..)));
            let is_smaller: bool = fails(&run);
            if is_smaller {
                best = run;
            }
            Ok::<bool, Stop>(is_smaller)
        })?;
        Ok(best)
    }
}

/// Three numbered choices, or the words that a menu has.
fn looks_like_a_menu(output: &str) -> bool {
    let start: String = output.chars().take(2000).collect::<String>().to_lowercase();
    let numbered = |digit: &char| {
        [")", ".", " -", "]", ":"].iter().any(|mark| start.contains(&format!("{digit}{mark}")))
    };
    ['1', '2', '3'].iter().all(numbered)
        || ["scelta", "scegli", "menu", "choice", "esci"].iter().any(|word| start.contains(word))
}
