//! Judging a menu program, requirement by requirement.

mod games;
mod runs;
mod way_in;

use super::aim::Aim;
use super::constants::Constants;
use super::dialogue::{Dialogue, Inputs};
use super::driver::{Driver, Entry, Played, Traversal};
use super::explore::Path;
use super::filling::probe_keys;
use super::playing::Search;
use super::prompt::Parameter;
use super::random_fill::{DiceJudge, RandomFill};
use super::transcript::{End, Transcript};
use crate::check::case::Case;
use crate::check::input::SourceFile;
use crate::check::mark::{Evidence, Finding, Mark, Requirement, Status, Verdict};
use crate::check::options::Options;
use crate::check::reading::right_under;
use crate::check::run::{Cores, RunError, Server};
use crate::game::Both;
use crate::locale::{Message, Value, msg};
use crate::support::{HaltError, Named};
use crate::tree::Key;

/// What a program is told when it asks. NUM varies, so that each meaning of it reaches its limit.
const ASKED_TOT: u64 = 8;
const ASKED_RANGE: u64 = 30;
const ASKED_NUMS: [u64; 3] = [4, 13, 40];
const ASKED_CAP: u64 = 3;
/// Larger trees are not played: they would take too long, and show nothing more.
const LARGEST_TOT: u64 = 1_000;

pub struct MenuJudge<'a> {
    dialogue: Dialogue<'a>,
    constants: Constants,
    options: &'a Options,
    mark: Mark,
    /// The fault that gives the verdict, if a run has had one.
    fault: Option<RunError>,
}

impl<'a> MenuJudge<'a> {
    pub fn new(
        server: Server<'a>,
        files: &[SourceFile],
        options: &'a Options,
        cores: &'a Cores,
    ) -> Self {
        MenuJudge {
            dialogue: Dialogue::new(server, cores, options.timeout),
            constants: Constants::of(files),
            options,
            mark: Mark::new(Verdict::Unsure, msg!("not-driven"), Vec::new()),
            fault: None,
        }
    }

    pub fn mark(mut self, keys: Option<&str>) -> Result<Mark, HaltError> {
        if let Some((start, driver)) = self.find_way_in(keys)? {
            self.judge_with(&start, driver)?;
        }
        Ok(self.conclude())
    }

    /// The first finding for a requirement stands, unless a later one is a failure.
    fn note(&mut self, finding: Finding) {
        match self.mark.findings.iter_mut().find(|known| known.requirement == finding.requirement) {
            None => self.mark.findings.push(finding),
            Some(known) if known.status != Status::Fail && finding.status != Status::Pass => {
                *known = finding
            }
            Some(_) => {}
        }
    }

    /// A crash is the memory's finding, and a hang is that of the step in which it came.
    fn note_fault(&mut self, during: Requirement, fault: &RunError, evidence: Evidence) {
        let is_crash: bool = Verdict::of(fault) == Verdict::Crash;
        let requirement: Requirement = if is_crash { Requirement::Memory } else { during };
        self.note(Finding::fail(requirement, fault.message()).with(evidence));
        self.fault.get_or_insert(fault.clone());
    }

    fn judge_with(&mut self, start: &Path, mut driver: Driver) -> Result<(), HaltError> {
        let tot: u64 = driver.inputs.tot;
        let sample: Case = sample_case(&driver);
        let filled: Transcript =
            self.dialogue.run(&driver.route.plan(), &driver.inputs_for(&sample))?;
        let asked_tot: Option<u64> = filled.parameter(Parameter::Tot);
        // One key more or less than TOT is a slip. Any other size is another idea of what TOT is.
        let own_tot: u64 =
            asked_tot.or(self.constants.tot()).filter(|own| own.abs_diff(tot) == 1).unwrap_or(tot);
        if own_tot != tot {
            let why: Message = msg!("hand-size", size = tot, tot = own_tot);
            self.note(Finding::fail(Requirement::HandFill, why).with(filled.evidence()));
        }
        self.note_print_order(&driver, &filled);
        self.note(Finding::pass(Requirement::Print));
        if driver.entry == Entry::Hand {
            self.note(Finding::pass(Requirement::HandFill));
        }

        let mut dice = DiceJudge {
            dialogue: &mut self.dialogue,
            driver: &driver,
            constants: &self.constants,
            tot: own_tot,
        };
        let RandomFill { finding, failed, greatest, remark } = dice.judge(start)?;
        self.note(finding);
        self.mark.remarks.extend(remark);
        if let Some((transcript, fault)) = failed.as_ref().and_then(|run| Some((run, run.fault()?)))
        {
            self.note_fault(Requirement::RandomFill, fault, transcript.evidence());
        }
        let stated_range: Option<u64> =
            filled.parameter(Parameter::Range).or(self.constants.range());
        let range: u64 =
            stated_range.or(greatest.map(|key| key as u64)).unwrap_or(driver.inputs.range).max(tot);
        driver.inputs.range = range;
        (self.mark.limits.tot, self.mark.limits.range) = (Some(own_tot), Some(range));

        if driver.entry == Entry::Hand {
            self.remark_on_bad_keys(&driver, stated_range)?;
            if stated_range.is_some() && range > tot && self.refuses_greatest_key(&driver)? {
                driver.inputs.range -= 1;
            }
        }

        let limits: Vec<u64> = match (self.constants.turn_limits(), self.constants.caps()) {
            (turns, caps) if turns.is_empty() => {
                [caps, vec![ASKED_CAP], ASKED_NUMS[..2].to_vec()].concat()
            }
            (turns, caps) => [turns, caps].concat(),
        };
        let aim: Aim =
            Aim { tot, range: driver.inputs.range, limits: &limits, seed: self.options.seed };
        let found: Option<Driver> =
            Search { dialogue: &mut self.dialogue, probes: &aim.probes() }.complete(&driver)?;
        let Some(driver) = found else {
            self.note(
                Finding::unknown(Requirement::Game, Some(msg!("game-not-found")))
                    .with(filled.evidence()),
            );
            return Ok(());
        };
        let games: Vec<Played> =
            self.play_all(&driver, aim.cases(self.options.cases), stated_range.is_some())?;
        self.judge_games(&driver, &games, asked_tot.is_some())
    }

    /// Notes a fill by hand that takes the key below RANGE, and turns down RANGE itself.
    fn refuses_greatest_key(&mut self, driver: &Driver) -> Result<bool, HaltError> {
        let Inputs { tot, range, num, .. } = driver.inputs;
        let mut refusal = |greatest: u64| -> Result<Option<Transcript>, HaltError> {
            let keys: Vec<Key> = (greatest + 1 - tot..=greatest).map(|key| key as Key).collect();
            let jerry: Vec<Key> = keys.iter().rev().copied().collect();
            let case: Case = Case { num, keys: Both { tom: keys, jerry } };
            let run: Transcript =
                self.dialogue.run(&driver.route.fill, &driver.inputs_for(&case))?;
            Ok(matches!(run.end, End::WantsKeys | End::Lost).then_some(run))
        };
        let Some(refused) = refusal(range)? else { return Ok(false) };
        if refusal(range - 1)?.is_some() {
            return Ok(false);
        }
        let why: Message = msg!("hand-refuses", key = range as Key);
        self.note(Finding::fail(Requirement::HandFill, why).with(refused.evidence()));
        Ok(true)
    }

    /// The exercise does not say what to do with a key that is typed wrongly, so that is no failure.
    fn remark_on_bad_keys(&mut self, driver: &Driver, range: Option<u64>) -> Result<(), HaltError> {
        let sample: Case = sample_case(driver);
        let repeated = (sample.keys.tom[0], msg!("remark-takes-repeats"));
        let outside = range.map(|range| (range as Key + 1, msg!("remark-takes-outside")));
        for (key, remark) in [repeated].into_iter().chain(outside) {
            let mut case: Case = sample.clone();
            case.keys.tom[1] = key;
            // A program that turns the key down asks for one more than there are.
            let transcript: Transcript =
                self.dialogue.run(&driver.route.fill, &driver.inputs_for(&case))?;
            let asks_again: bool = matches!(transcript.end, End::WantsKeys | End::Lost);
            let is_open_ended: bool = driver.route.fill.len() as u64 > driver.inputs.tot;
            self.mark.remarks.extend((!asks_again && !is_open_ended).then_some(remark));
        }
        Ok(())
    }

    fn note_print_order(&mut self, driver: &Driver, filled: &Transcript) {
        let why: Message = match driver.traversal {
            Traversal::IN_ORDER if driver.has_swapped_headings => msg!("print-swapped"),
            Traversal::IN_ORDER => return,
            Traversal::Descending => msg!("print-descending"),
            Traversal::Usual(order) => msg!("print-other-order", order = Value::Word(order.name())),
        };
        self.note(Finding::fail(Requirement::Print, why).with(filled.evidence()));
    }

    fn conclude(mut self) -> Mark {
        let has_run: bool = self.mark.cases > 0;
        for requirement in
            Requirement::all().skip(1).filter(|&r| r != Requirement::Memory || !has_run)
        {
            if self.mark.status(requirement).is_none() {
                self.note(Finding::unknown(requirement, None));
            }
        }
        let mut mark: Mark = self.mark;
        mark.findings.sort_by_key(|finding| finding.requirement as u8);
        let why = |status: Status| {
            mark.findings.iter().filter(|f| f.status == status).find_map(|f| f.note.clone())
        };
        (mark.verdict, mark.detail) = match (self.fault, why(Status::Fail)) {
            (Some(fault), _) => (Verdict::of(&fault), fault.message()),
            (None, Some(why)) => (Verdict::Wrong, why),
            _ if mark.findings.iter().all(|finding| finding.status == Status::Pass) => {
                (Verdict::Pass, right_under(&mark.readings[..mark.readings.len().min(1)]))
            }
            _ => (Verdict::Unsure, why(Status::Unknown).unwrap_or(msg!("not-driven"))),
        };
        mark
    }
}

/// The trees with which the way in was found.
fn sample_case(driver: &Driver) -> Case {
    let Inputs { tot, range, num, .. } = driver.inputs;
    let keys: Vec<Key> = probe_keys(range, 2 * tot as usize);
    let (tom, jerry) = keys.split_at(tot as usize);
    Case { num, keys: Both { tom: tom.to_vec(), jerry: jerry.to_vec() } }
}
