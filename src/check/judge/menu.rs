//! The order in which one menu program is examined, and its verdict.

use std::time::Instant;

use crate::check::build::Compiler;
use crate::check::constants::Constant;
use crate::check::discover::{Finder, Lead};
use crate::check::mark::Requirement::{Build, Game, Memory, Print};
use crate::check::mark::{Evidence, Finding, Mark, Requirement, Status, Verdict};
use crate::check::measure::Driver;
use crate::check::observe::{Dialogue, Entry, Inputs, Observer, Parameter, Sites, Transcript};
use crate::check::options::Options;
use crate::check::pile::SourceFile;
use crate::check::reading::right_under;
use crate::check::run::{Program, RunError, Stop};
use crate::locale::{Message, msg};
use crate::support::{Named, abridged};

/// What a program is told when it asks. NUM varies, so that each meaning of it reaches its limit.
const ASKED_TOT: u64 = 8;
const ASKED_RANGE: u64 = 30;
pub(super) const ASKED_NUMS: [u64; 3] = [13, 4, 30];

pub struct MenuJudge<'a> {
    pub(super) dialogue: Dialogue<'a>,
    compiler: &'a Compiler,
    files: &'a [SourceFile],
    pub(super) constants: Vec<Constant>,
    pub(super) options: &'a Options,
    pub(super) observer: Observer,
    pub(super) mark: Mark,
    /// The fault that gives the verdict, if a run has had one.
    pub(super) fault: Option<RunError>,
    /// A run that failed on random trees. Nobody can type those again, so it is the last resort.
    pub(super) failed_at_random: Option<Transcript>,
    at_random: Option<Box<Observer>>,
}

impl<'a> MenuJudge<'a> {
    pub fn new(
        program: Program<'a>,
        compiler: &'a Compiler,
        files: &'a [SourceFile],
        options: &'a Options,
    ) -> Self {
        let (clock, allowed) = (1_700_000_000 + options.seed % 1_000_000, options.timeout);
        let (tot, range, num) = (ASKED_TOT, ASKED_RANGE, ASKED_NUMS[0]);
        let inputs = Inputs { tot, range, num, clock, allowed, draws: Vec::new() };
        let deadline: Instant = Instant::now() + options.patience();
        MenuJudge {
            dialogue: Dialogue { program, deadline, sites: Sites::default() },
            compiler,
            files,
            constants: Constant::all_in(files),
            options,
            observer: Observer { inputs, ..Observer::default() },
            mark: Mark::new(Verdict::Unsure, msg!("not-driven"), Vec::new()),
            fault: None,
            failed_at_random: None,
            at_random: None,
        }
    }

    pub fn judge(mut self, keys: Option<&str>) -> Result<(Mark, Driver), Stop> {
        match self.examine(keys) {
            Err(Stop::Unjudged(why)) => self.doubt(Game, why),
            other => other?,
        }
        if let Some(run) = self.failed_at_random.take() {
            self.note_fault(Requirement::RandomFill, &run);
        }
        let is_driven: bool = !self.observer.route.fill.is_empty() || self.mark.cases > 0;
        let is_driven: bool = is_driven && self.observer.route.entry != Entry::Dice;
        let sites: Sites = self.dialogue.sites.for_copy(&self.observer.route);
        let (by_hand, at_random) = (Box::new(self.observer.clone()), self.at_random.take());
        let driver =
            if is_driven { Driver::Menu { by_hand, at_random, sites } } else { Driver::Unknown };
        Ok((self.conclude(), driver))
    }

    fn examine(&mut self, keys: Option<&str>) -> Result<(), Stop> {
        let start: Inputs = self.observer.inputs.clone();
        let mut random = self.random_trees_in_memory()?;
        let script = keys.map(|keys| self.find(|finder| finder.script(keys))).transpose()?;
        let is_scripted: bool = matches!(script, Some(Lead::Found));
        let unfit = keys.filter(|_| !is_scripted).map(|keys| abridged(keys.trim()));
        self.mark.remarks.extend(unfit.map(|keys| msg!("remark-keys-unfit", keys = keys)));
        if !is_scripted && !self.find_hand_fill(random.is_some())? {
            // What it has is still judged: its games are played on random trees.
            let Some(random) = &random else { return Ok(()) };
            self.observer =
                Observer { inputs: self.observer.inputs.clone(), ..random.fill.clone() };
        }
        let has_game: bool = is_scripted || self.find_game()?;
        if random.is_none() && self.observer.layout.is_none() {
            random = self.random_trees_in_print(start)?;
        }
        self.at_random = random.as_ref().map(|random| Box::new(random.fill.clone()));
        let (tot, range) = self.judge_random_fill(random.as_ref())?;
        self.judge_hand_fill(tot, range)?;
        let goes_on = |judge: &Self| has_game && !is_scripted && judge.fault.is_none();
        if goes_on(self) {
            self.find(|finder| finder.print_after())?;
            self.find_refill()?;
            self.find(|finder| finder.quit())?;
        }
        self.judge_games(has_game, is_scripted)?;
        if goes_on(self) {
            random.map_or(Ok(()), |random| self.judge_random_refill(&random.fill))?;
            self.remark_on_unasked_use()?;
        }
        Ok(())
    }

    /// Lets a search add to the route.
    pub(super) fn find<T>(
        &mut self,
        search: impl FnOnce(&mut Finder) -> Result<T, Stop>,
    ) -> Result<T, Stop> {
        let mut finder = Finder { dialogue: &mut self.dialogue, observer: self.observer.clone() };
        let result: T = search(&mut finder)?;
        self.observer = finder.observer;
        Ok(result)
    }

    fn find_game(&mut self) -> Result<bool, Stop> {
        if self.observer.layout.is_some()
            && let Lead::Suspect(run) = self.find(|finder| finder.print_before(40))?
            && self.note_fault(Print, &run)
        {
            self.observer.route.print_before.clear();
        }
        let lead: Lead = self.find(|finder| finder.play())?;
        match &lead {
            Lead::Suspect(run) => _ = self.note_fault(Game, run),
            Lead::Missing => self.doubt(Game, msg!("game-not-found")),
            Lead::Found => {}
        }
        Ok(!matches!(lead, Lead::Missing))
    }

    /// The first finding for a requirement stands, unless a later one is worse.
    pub(super) fn note(&mut self, finding: Finding) {
        let gravity = |status: Status| [0, 2, 1][status as usize];
        match self.mark.findings.iter_mut().find(|known| known.requirement == finding.requirement) {
            None => self.mark.findings.push(finding),
            Some(known) if gravity(finding.status) > gravity(known.status) => *known = finding,
            Some(_) => {}
        }
    }

    pub(super) fn fail(&mut self, requirement: Requirement, why: Message, evidence: Evidence) {
        self.note(Finding::fail(requirement, why).with(evidence));
    }

    pub(super) fn doubt(&mut self, requirement: Requirement, why: Message) {
        self.note(Finding::unknown(requirement, Some(why)));
    }

    /// A crash is the memory's finding, and a hang is that of the step in which it came. Returns whether
    /// the run had either. A try has little time, so only a hang that used a game's time counts.
    pub(super) fn note_fault(&mut self, during: Requirement, run: &Transcript) -> bool {
        let is_early =
            |f: &&RunError| matches!(f, RunError::Hung(time, _) if *time < self.options.timeout);
        let Some(fault) = run.fault().filter(|fault| !is_early(fault)) else { return false };
        let requirement = if Verdict::of(fault) == Verdict::Crash { Memory } else { during };
        self.fail(requirement, fault.message(), run.evidence());
        self.fault.get_or_insert(fault.clone());
        true
    }

    /// The constants that the program gives as this limit.
    pub(super) fn named(&self, parameter: Parameter) -> impl Iterator<Item = &Constant> {
        self.constants.iter().filter(move |constant| constant.is_given_as(parameter))
    }

    /// Uses a copy of the program in which a constant has another value. Gives nothing if none builds.
    pub(super) fn in_copy<T>(
        &self,
        (constant, value): (&Constant, u64),
        work: impl FnOnce(&mut Dialogue) -> Result<T, Stop>,
    ) -> Result<Option<T>, Stop> {
        let files: Vec<SourceFile> = Constant::changed(self.files, &[(constant, value)]);
        let Ok(built) = self.compiler.build(&files)? else { return Ok(None) };
        let program: Program = Program::new(&built, self.compiler.interrupt());
        let sites: Sites = self.dialogue.sites.for_copy(&self.observer.route);
        work(&mut Dialogue { program, deadline: self.dialogue.deadline, sites }).map(Some)
    }

    fn conclude(mut self) -> Mark {
        for requirement in Requirement::all().filter(|r| ![Build, Memory].contains(r)) {
            if self.mark.status(requirement).is_none() {
                self.note(Finding::unknown(requirement, None));
            }
        }
        let findings: &mut Vec<Finding> = &mut self.mark.findings;
        findings.sort_by_key(|finding| finding.requirement as u8);
        let first = |status: Status| {
            let noted = findings.iter().filter(|f| f.status == status && f.note.is_some());
            // That the game is missing says more than that anything else is.
            noted.min_by_key(|f| status == Status::Unknown && f.requirement != Game)?.note.clone()
        };
        let is_right: bool = findings.iter().all(|finding| finding.status == Status::Pass);
        (self.mark.verdict, self.mark.detail) = match (self.fault, first(Status::Fail)) {
            (Some(fault), _) => (Verdict::of(&fault), fault.message()),
            (None, Some(why)) => (Verdict::Wrong, why),
            _ if is_right => (Verdict::Pass, right_under(&self.mark.readings)),
            _ => (Verdict::Unsure, first(Status::Unknown).unwrap_or(self.mark.detail)),
        };
        self.mark
    }
}
