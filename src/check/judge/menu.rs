//! The order in which one menu program is examined, and its verdict.

use std::cell::RefCell;
use std::rc::Rc;

use crate::check::build::Compiler;
use crate::check::constants::Constant;
use crate::check::discover::Lead;
use crate::check::mark::Requirement::{Build, Game, Memory, Print, RandomFill};
use crate::check::mark::{Evidence, Finding, Mark, Requirement, Status, Verdict};
use crate::check::measure::Driver;
use crate::check::observe::{Entry, Observer, Parameter, Transcript};
use crate::check::options::Options;
use crate::check::pile::SourceFile;
use crate::check::reading::right_under;
use crate::check::run::{Program, RunError, Stop};
use crate::locale::{Message, msg};
use crate::support::{Named, abridged};

pub(super) struct MenuJudge<'a> {
    sources: (&'a Compiler, &'a [SourceFile]),
    pub constants: &'a [Constant],
    pub options: &'a Options,
    pub observer: Observer,
    pub mark: Mark,
    /// The fault that gives the verdict, if a run has had one.
    pub fault: Option<RunError>,
    /// A run that failed on random trees. Nobody can type those again, so it is the last resort.
    pub failed_at_random: Option<Transcript>,
}

pub fn judge_menu(
    program: Program,
    sources: (&Compiler, &[SourceFile]),
    options: &Options,
    keys: Option<&str>,
) -> Result<(Mark, Driver), Stop> {
    let (constants, observer) = (&Constant::all_in(sources.1), Observer::new(program, options));
    let (mark, fault) = (Mark::new(Verdict::Unsure, msg!("not-driven"), Vec::new()), None);
    let mut judge =
        MenuJudge { sources, constants, options, observer, mark, fault, failed_at_random: None };
    let mut at_random: Option<Box<Observer>> = None;
    match judge.examine(keys, &mut at_random) {
        Err(Stop::Unjudged(why)) => judge.doubt(Game, why),
        other => other?,
    }
    if let Some(run) = judge.failed_at_random.take() {
        judge.note_fault(RandomFill, &run);
    }
    let by_hand: Box<Observer> = Box::new(judge.observer.clone());
    let is_filled: bool = !by_hand.route.fill.is_empty() || judge.mark.cases > 0;
    let is_driven: bool = is_filled && by_hand.route.entry != Entry::Dice;
    let driver = if is_driven { Driver::Menu { by_hand, at_random } } else { Driver::Unknown };
    Ok((judge.conclude(), driver))
}

impl<'a> MenuJudge<'a> {
    fn examine(
        &mut self,
        keys: Option<&str>,
        dice: &mut Option<Box<Observer>>,
    ) -> Result<(), Stop> {
        let start: Observer = self.observer.clone();
        let mut random = self.random_trees_in_memory()?;
        let is_scripted: bool = keys.map_or(Ok(false), |keys| self.observer.follow_keys(keys))?;
        let unfit = keys.filter(|_| !is_scripted).map(|keys| abridged(keys.trim()));
        self.mark.remarks.extend(unfit.map(|keys| msg!("remark-keys-unfit", keys = keys)));
        if !is_scripted && !self.find_hand_fill(random.is_some())? {
            // What it has is still judged: its games are played on random trees.
            let Some(Observer { route, layout, .. }) = random.as_ref().map(|r| &r.fill) else {
                return Ok(());
            };
            (self.observer.route, self.observer.layout) = (route.clone(), *layout);
        }
        let has_game: bool = is_scripted || self.find_game()?;
        if self.observer.route.entry == Entry::Dice && self.prints_other_keys()? {
            return Ok(());
        } else if self.observer.layout.is_none() {
            // Typed keys were not found in its memory, so drawn ones count only if it prints them.
            if !random.as_ref().is_some_and(|random| random.are_printed()) {
                random = self.random_trees_in_print(start)?;
            }
        } else if let Some(misread) = random.take_if(|r| r.fill.layout != self.observer.layout) {
            random =
                self.draw_many(Observer { layout: self.observer.layout, ..misread.fill }, None)?;
        }
        *dice = random.as_ref().map(|random| Box::new(random.fill.clone()));
        let (tot, range) = self.judge_random_fill(random.as_ref())?;
        self.judge_hand_fill(tot, range)?;
        let goes_on = |judge: &Self| has_game && !is_scripted && judge.fault.is_none();
        if goes_on(self) {
            if self.observer.find_print_after()? {
                self.doubt(Print, msg!("print-after-not-found"));
            }
            self.find_refill()?;
            self.observer.find_quit()?;
        }
        self.judge_games(has_game, is_scripted)?;
        if goes_on(self) {
            random.map_or(Ok(()), |random| self.judge_random_refill(random.fill))?;
            self.remark_on_unasked_use()?;
        }
        Ok(())
    }

    fn find_game(&mut self) -> Result<bool, Stop> {
        if self.observer.layout.is_some()
            && let Lead::Suspect(run) = self.observer.find_print(40)?
            && self.note_fault(Print, &run)
        {
            self.observer.route.print_before.clear();
        }
        let lead: Lead = self.observer.find_play()?;
        match &lead {
            Lead::Suspect(run) => _ = self.note_fault(Game, run),
            Lead::Missing => self.doubt(Game, msg!("game-not-found")),
            Lead::Found => {}
        }
        Ok(!matches!(lead, Lead::Missing))
    }

    /// The first finding for a requirement stands, unless a later one is worse.
    pub fn note(&mut self, finding: Finding) {
        let gravity = |status: Status| [0, 2, 1][status as usize];
        match self.mark.findings.iter_mut().find(|known| known.requirement == finding.requirement) {
            None => self.mark.findings.push(finding),
            Some(known) if gravity(finding.status) > gravity(known.status) => *known = finding,
            Some(_) => {}
        }
    }

    pub fn fail(&mut self, requirement: Requirement, why: Message, evidence: Evidence) {
        self.note(Finding::fail(requirement, why).with(evidence));
    }

    pub fn doubt(&mut self, requirement: Requirement, why: Message) {
        self.note(Finding::unknown(requirement, Some(why)));
    }

    /// A crash is the memory's finding, and a hang is that of the step in which it came. Returns whether
    /// the run had either. A try has little time, so only a hang that used a game's time counts.
    pub fn note_fault(&mut self, during: Requirement, run: &Transcript) -> bool {
        let is_early =
            |f: &&RunError| matches!(f, RunError::Hung(time, _) if *time < self.options.timeout);
        let Some(fault) = run.fault().filter(|fault| !is_early(fault)) else { return false };
        let requirement = if Verdict::of(fault) == Verdict::Crash { Memory } else { during };
        self.fail(requirement, fault.message(), run.evidence());
        self.fault.get_or_insert(fault.clone());
        true
    }

    /// The constants that the program gives as this limit.
    pub fn named(&self, limit: Parameter) -> impl Iterator<Item = &'a Constant> + use<'a> {
        self.constants.iter().filter(move |constant| constant.is_given_as(limit))
    }

    /// The same way of using a copy in which a constant has another value, if that copy builds.
    pub fn copy(&self, of: &Observer, change: (&Constant, u64)) -> Result<Option<Observer>, Stop> {
        let (compiler, files) = self.sources;
        let built = compiler.build(&Constant::changed(files, &[change]))?.ok();
        let program = built.map(|built| Program::new(Rc::new(built), compiler.interrupt()));
        Ok(program.map(|program| of.for_copy(Rc::new(RefCell::new(program)))))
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
