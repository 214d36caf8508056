//! Judging a menu program, requirement by requirement.

use std::time::{Duration, Instant};

use super::aim::Aim;
use super::constants::Constants;
use super::dialogue::{Dialogue, Inputs};
use super::driver::{Driver, Entry, Played, Traversal};
use super::explore::{Explorer, Path};
use super::filling::{self, Attempt, WayIn, probe_keys};
use super::listing::has_in_order;
use super::playing::Search;
use super::prompt::Parameter;
use super::random_fill::{DiceJudge, RandomFill};
use super::script;
use super::transcript::{End, Transcript};
use super::trees::{Progress, ways};
use super::turns::{Fit, TurnJudge};
use super::words::Intent;
use crate::check::case::Case;
use crate::check::input::SourceFile;
use crate::check::mark::{Evidence, Finding, Mark, Requirement, Status, Verdict};
use crate::check::options::Options;
use crate::check::reading::{Reading, right_under};
use crate::check::run::{Cores, Fault, Server};
use crate::game::{Both, Player};
use crate::halt::Halt;
use crate::lang::Named;
use crate::locale::{Message, Value, msg};
use crate::tree::Key;
use crate::wording::{abridged, spaced};

/// What a program is told when it asks. NUM varies, so that each meaning of it reaches its limit.
const ASKED_TOT: u64 = 8;
const ASKED_RANGE: u64 = 30;
const ASKED_NUMS: [u64; 3] = [4, 13, 40];
const ASKED_CAP: u64 = 3;
/// Larger trees are not played: they would take too long, and show nothing more.
const LARGEST_TOT: u64 = 1_000;
/// A slow program plays fewer games.
const TIME_FOR_GAMES: Duration = Duration::from_secs(60);

pub struct MenuJudge<'a> {
    dialogue: Dialogue<'a>,
    constants: Constants,
    options: &'a Options,
    mark: Mark,
    /// The fault that gives the verdict, if a run has had one.
    fault: Option<Fault>,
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

    pub fn mark(mut self, keys: Option<&str>) -> Result<Mark, Halt> {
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
    fn note_fault(&mut self, during: Requirement, fault: &Fault, evidence: Evidence) {
        let is_crash: bool = Verdict::of(fault) == Verdict::Crash;
        let requirement: Requirement = if is_crash { Requirement::Memory } else { during };
        self.note(Finding::fail(requirement, fault.message()).with(evidence));
        self.fault.get_or_insert(fault.clone());
    }

    /// The ranges to try. Where none is named, small ones come first, since any program takes those.
    fn likely_ranges(&self, tot: u64) -> Vec<u64> {
        let unnamed = [ASKED_RANGE.max(2 * tot + 1), 2 * tot + 1, tot + 1, 100];
        self.constants.range().map_or(unnamed.to_vec(), |range| vec![range])
    }

    fn find_way_in(&mut self, keys: Option<&str>) -> Result<Option<(Path, Driver)>, Halt> {
        let tot: u64 = self.constants.likely_tot().unwrap_or(ASKED_TOT).min(LARGEST_TOT);
        let mut outcome: Option<(Path, Inputs, WayIn)> = None;
        for range in self.likely_ranges(tot) {
            let mut inputs = Inputs {
                tot,
                range,
                num: ASKED_NUMS[2],
                cap: ASKED_CAP,
                clock: 1_700_000_000 + self.options.seed % 1_000_000,
                ..Inputs::default()
            };
            inputs.keys = probe_keys(range, 4 * tot as usize + 60);
            let start: Path =
                Path { steps: Vec::new(), transcript: self.dialogue.run_confirmed(&[], &inputs)? };
            if let Some(fault) =
                start.transcript.fault().filter(|_| start.transcript.typed_keys().is_empty())
            {
                self.note_fault(Requirement::HandFill, fault, start.transcript.evidence());
                return Ok(None);
            }
            if let Some(taken) =
                start.transcript.parameter(Parameter::Range).filter(|taken| *taken != range)
            {
                (inputs.range, inputs.keys) = (taken, probe_keys(taken, inputs.keys.len()));
            }
            for (start, way_in) in self.ways_in(start, keys, &inputs)? {
                match way_in {
                    WayIn::Found(driver) => return Ok(Some((start, driver))),
                    WayIn::Broken(_) if !matches!(outcome, Some((_, _, WayIn::Broken(_)))) => {
                        outcome = Some((start, inputs.clone(), way_in))
                    }
                    _ => _ = outcome.get_or_insert((start, inputs.clone(), way_in)),
                }
            }
        }
        let Some((start, inputs, by_hand)) = outcome else { return Ok(None) };
        // The random fill is another way in, and shows whether it is the fill or the print that fails.
        let by_dice: WayIn =
            filling::way_in(&mut self.dialogue, &start, Entry::Dice, &inputs, &self.constants)?;
        let driver: Option<Driver> =
            if let WayIn::Found(driver) = by_dice { Some(driver) } else { None };
        match by_hand {
            WayIn::Broken(attempt) => self.note_broken(attempt, driver.is_some())?,
            WayIn::NotFound(furthest) => {
                let asked: String = abridged(furthest.last_question());
                let why: Message = match furthest.typed_keys().is_empty() {
                    true => msg!("stuck-before-fill", question = asked),
                    false => msg!("stuck-before-print", question = asked),
                };
                self.note(
                    Finding::unknown(Requirement::HandFill, Some(why)).with(furthest.evidence()),
                );
            }
            WayIn::Found(_) => {}
        }
        Ok(driver.map(|driver| (start, driver)))
    }

    /// Tries the tutor's keys, then the menu as it starts, and then after each choice that sets it up.
    fn ways_in(
        &mut self,
        start: Path,
        keys: Option<&str>,
        inputs: &Inputs,
    ) -> Result<Vec<(Path, WayIn)>, Halt> {
        let (dialogue, constants) = (&mut self.dialogue, &self.constants);
        if let Some(keys) = keys {
            match script::is_complete(keys)
                .then(|| script::way_in(dialogue, keys, inputs, constants))
                .transpose()?
            {
                Some(found @ WayIn::Found(_)) => return Ok(vec![(start, found)]),
                _ if self.mark.remarks.is_empty() => {
                    self.mark.remarks.push(msg!("remark-keys-unfit", keys = abridged(keys.trim())))
                }
                _ => {}
            }
        }
        let mut explorer: Explorer = Explorer::new(&[], &start.transcript, Intent::Setup, inputs);
        let mut tried: Vec<(Path, WayIn)> = Vec::new();
        let mut next: Option<Path> = Some(start);
        while let Some(start) = next {
            let way_in: WayIn = filling::way_in(dialogue, &start, Entry::Hand, inputs, constants)?;
            if let WayIn::Found(_) = way_in {
                return Ok(vec![(start, way_in)]);
            }
            tried.push((start, way_in));
            next = explorer.next(dialogue)?.filter(|path| path.says(Intent::Setup));
        }
        Ok(tried)
    }

    fn note_broken(&mut self, attempt: Attempt, print_works: bool) -> Result<(), Halt> {
        let blamed: Requirement =
            if print_works { Requirement::HandFill } else { Requirement::Print };
        let transcript: Transcript = self.dialogue.run_confirmed(&attempt.plan, &attempt.inputs)?;
        if let Some(fault) = transcript.fault() {
            self.note_fault(blamed, fault, transcript.evidence());
        } else if !attempt.shown.is_empty() {
            let lists =
                attempt.shown.iter().take(2).map(|listing| abridged(&spaced(&listing.keys)));
            let why: Message = msg!("trees-not-shown", shown = Value::joined(lists, " | "));
            self.note(Finding::fail(blamed, why).with(transcript.evidence()));
        }
        Ok(())
    }

    fn judge_with(&mut self, start: &Path, mut driver: Driver) -> Result<(), Halt> {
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
        }

        let limits: Vec<u64> = match (self.constants.turn_limits(), self.constants.caps()) {
            (turns, caps) if turns.is_empty() => {
                [caps, vec![ASKED_CAP], ASKED_NUMS[..2].to_vec()].concat()
            }
            (turns, caps) => [turns, caps].concat(),
        };
        let aim: Aim = Aim { tot, range, limits: &limits, seed: self.options.seed };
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

    /// The exercise does not say what to do with a key that is typed wrongly, so that is no failure.
    fn remark_on_bad_keys(&mut self, driver: &Driver, range: Option<u64>) -> Result<(), Halt> {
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
            Traversal::Usual(order) => msg!("print-other-order", order = order.name()),
        };
        self.note(Finding::fail(Requirement::Print, why).with(filled.evidence()));
    }

    fn play(&mut self, driver: &Driver, case: &Case) -> Result<Played, Halt> {
        Ok(driver.observe(case, self.dialogue.run(&driver.route.plan(), &driver.inputs_for(case))?))
    }

    /// Plays the cases, notes what goes wrong around the game, and returns the games that were shown.
    fn play_all(
        &mut self,
        driver: &Driver,
        cases: Vec<Case>,
        is_range_stated: bool,
    ) -> Result<Vec<Played>, Halt> {
        /// After this many crashes the other games would only repeat them.
        const MOST_FAULTS: usize = 10;
        let (started, mut faults): (Instant, usize) = (Instant::now(), 0);
        let (mut games, mut refused): (Vec<Played>, Vec<Played>) = (Vec::new(), Vec::new());
        for (case, num) in cases.into_iter().zip(ASKED_NUMS.into_iter().cycle()) {
            let case: Case = Case { num, ..case };
            let mut played: Played = self.play(driver, &case)?;
            if played.transcript.fault().is_some() && faults == 0 {
                played = driver.observe(
                    &case,
                    self.dialogue.confirm(&driver.route.plan(), &driver.inputs_for(&case))?,
                );
            }
            match &played.transcript.end {
                End::Failed(fault) => {
                    if faults == 0 {
                        let evidence: Evidence = driver.evidence(
                            &played,
                            Reading::default(),
                            self.likely_num(&played),
                            None,
                        );
                        self.note_fault(Requirement::Game, fault, evidence);
                    }
                    faults += if Verdict::of(fault) == Verdict::Crash { 1 } else { MOST_FAULTS };
                }
                End::WantsKeys | End::Lost => refused.push(played),
                _ if !played.shows_start => refused.push(played),
                _ => games.push(played),
            }
            if faults >= MOST_FAULTS || started.elapsed() > TIME_FOR_GAMES {
                break;
            }
        }
        self.note_refused(driver, &games, &refused, is_range_stated);
        Ok(games)
    }

    fn likely_num(&self, played: &Played) -> u64 {
        played
            .asked_num
            .or(self.constants.turn_limits().last().copied())
            .unwrap_or(played.case.keys.jerry.len() as u64)
    }

    /// Judges the fill by hand and the print by the cases that did not get in, or were not shown.
    fn note_refused(
        &mut self,
        driver: &Driver,
        games: &[Played],
        refused: &[Played],
        is_range_stated: bool,
    ) {
        let has_key = |played: &Played, key: Key| {
            played.case.keys.tom.contains(&key) || played.case.keys.jerry.contains(&key)
        };
        let wanted_more =
            |played: &&Played| matches!(played.transcript.end, End::WantsKeys | End::Lost);
        let is_never_taken = |key: &Key| !games.iter().any(|played| has_key(played, *key));
        let edges =
            [1, driver.inputs.range as Key].into_iter().take(1 + usize::from(is_range_stated));
        let refused_edge = edges.filter(is_never_taken).find_map(|key| {
            Some((key, refused.iter().filter(wanted_more).find(|p| has_key(p, key))?))
        });
        let may_be_right = |played: &Played| {
            let exchanges = played.transcript.since(driver.route.fill.len());
            Player::BOTH.iter().all(|&player| {
                has_in_order(exchanges, &driver.traversal.of(&played.case.keys[player]))
            })
        };
        let garbled: Option<&Played> =
            refused.iter().find(|played| !wanted_more(played) && !may_be_right(played));
        match (driver.entry, refused_edge, garbled) {
            (Entry::Hand, Some((key, played)), _) if !games.is_empty() => {
                self.note(
                    Finding::fail(Requirement::HandFill, msg!("hand-refuses", key = key))
                        .with(played.transcript.evidence()),
                );
            }
            (Entry::Hand, _, Some(played)) => {
                let lists =
                    driver.printer.listings(&played.transcript.exchanges).into_iter().take(2);
                let shown: Value =
                    Value::joined(lists.map(|listing| abridged(&spaced(&listing.keys))), " | ");
                self.note(
                    Finding::fail(Requirement::Print, msg!("trees-not-shown", shown = shown))
                        .with(played.transcript.evidence()),
                );
            }
            // A program may insist on different roots, but not turn most games down.
            (_, _, _) if refused.len() > games.len() => {
                let why: Message = msg!(
                    "stuck-in-games",
                    question = abridged(refused[0].transcript.last_question())
                );
                self.note(
                    Finding::unknown(Requirement::Game, Some(why))
                        .with(refused[0].transcript.evidence()),
                );
            }
            _ => {}
        }
    }

    fn judge_games(
        &mut self,
        driver: &Driver,
        games: &[Played],
        may_shrink: bool,
    ) -> Result<(), Halt> {
        let Some(last) = games.last() else { return Ok(()) };
        self.mark.cases = games.len();
        if let End::Exited { status, unfreed } = last.transcript.end {
            self.mark
                .remarks
                .extend((unfreed > 0).then(|| msg!("remark-leak", blocks = unfreed as u64)));
            self.mark
                .remarks
                .extend((status != 0).then(|| msg!("remark-status", status = i64::from(status))));
        }
        let is_embedded: bool = driver.route.after.is_empty();
        if games.iter().all(|played| {
            played.after.is_empty()
                || (is_embedded && !played.shows_a_change() && driver.route.play.is_empty())
        }) {
            self.note(
                Finding::unknown(Requirement::Game, Some(msg!("result-not-found")))
                    .with(last.transcript.evidence()),
            );
            return Ok(());
        }
        let progress: Vec<Progress> =
            ways().into_iter().map(|way| Progress::new(games, way)).collect();
        let fewest: usize = progress.iter().map(Progress::fault_count).min().unwrap_or(0);
        let best: Vec<&Progress> =
            progress.iter().filter(|way| way.fault_count() == fewest).collect();
        let asked_cap: Option<u64> = last.transcript.parameter(Parameter::Cap);
        let turns: TurnJudge = TurnJudge::new(games, &self.constants, asked_cap);
        let fits: Vec<Fit> = turns.fits(&best);
        let nearest: Fit = fits.first().copied().unwrap_or(Fit {
            reading: best[0].reading(),
            num: Some(self.likely_num(last)),
            matched: 0,
        });
        let evidence = |game: usize| {
            driver.evidence(
                &games[game],
                nearest.reading,
                nearest.num_in(&games[game]),
                turns.reported(game),
            )
        };

        // A game that some other way of moving explains would hide the bug, so it is the last resort.
        let is_wrong_under =
            |ways: &[&Progress], game: usize| ways.iter().all(|way| way.faults[game].is_some());
        let all: Vec<&Progress> = progress.iter().collect();
        let wrong: Option<usize> = [&all[..], &best[..1]]
            .into_iter()
            .find_map(|ways| (0..games.len()).find(|&game| is_wrong_under(ways, game)));
        let is_explained: bool = nearest.matched == games.len();
        let excess = turns
            .too_many_transfers(best[0])
            .or_else(|| turns.too_many_turns(best[0]).filter(|_| !is_explained));
        let turns_finding: Finding = match excess {
            Some((game, why)) => Finding::fail(Requirement::Turns, why).with(evidence(game)),
            None if is_explained
                && self.options.strict
                && nearest.reading != Reading::default() =>
            {
                Finding::fail(
                    Requirement::Turns,
                    msg!("refused-by-strict", reading = nearest.reading.name()),
                )
            }
            None if is_explained => Finding::pass(Requirement::Turns),
            None if wrong.is_some() || self.fault.is_some() => {
                Finding::unknown(Requirement::Turns, None)
            }
            None => {
                let why: Message = match turns.has_counts() {
                    true => msg!(
                        "count-fits-none",
                        matched = nearest.matched,
                        cases = games.len(),
                        reading = nearest.reading.name()
                    ),
                    false => msg!("count-not-found"),
                };
                Finding::unknown(Requirement::Turns, Some(why))
                    .with(evidence(turns.first_miss(&nearest)))
            }
        };
        let game_failure =
            wrong.and_then(|game| Some((game, best[0].faults[game].clone()?, evidence(game))));

        self.mark.limits.num = nearest.num;
        self.mark.matched = Some(nearest.matched);
        self.mark.readings =
            fits.iter().filter(|fit| fit.num == nearest.num).map(|fit| fit.reading).collect();
        self.note(turns_finding);
        let game_finding: Finding = match game_failure {
            None if self.fault.is_some() && games.len() < self.options.cases / 2 => {
                Finding::unknown(Requirement::Game, None)
            }
            None => Finding::pass(Requirement::Game),
            Some((game, why, evidence)) => {
                let smaller: Option<Played> = self.smaller(driver, &games[game], may_shrink)?;
                let shown = |played: Played| {
                    let count: Option<i64> = played
                        .figures
                        .iter()
                        .rfind(|f| f.label <= super::claims::Label::Similar)
                        .map(|f| f.value);
                    driver.evidence(&played, nearest.reading, nearest.num_in(&played), count)
                };
                Finding::fail(Requirement::Game, why).with(smaller.map_or(evidence, shown))
            }
        };
        self.note(game_finding);
        Ok(())
    }

    /// A game with the same fault in fewer keys, if the program asks for TOT, or else in lower ones.
    fn smaller(
        &mut self,
        driver: &Driver,
        wrong: &Played,
        may_shrink: bool,
    ) -> Result<Option<Played>, Halt> {
        const GAMES_FOR_EACH_SIZE: usize = 40;
        let fault = |played: &Played| -> Option<Message> {
            let under =
                |way| Progress::new(std::slice::from_ref(played), way).faults.pop().flatten();
            let faults: Option<Vec<Message>> = ways().into_iter().map(under).collect();
            faults?
                .into_iter()
                .next()
                .filter(|_| played.shows_start && played.transcript.fault().is_none())
        };
        let Some(wanted) = fault(wrong) else { return Ok(None) };
        let sizes = (2..driver.inputs.tot.min(ASKED_TOT)).filter(|_| may_shrink);
        let aimed = |tot: u64| {
            Aim {
                tot,
                range: driver.inputs.range.min(2 * tot + 1),
                limits: &[],
                seed: self.options.seed,
            }
            .cases(GAMES_FOR_EACH_SIZE)
        };
        let cases: Vec<Case> = sizes.flat_map(aimed).chain([wrong.case.renumbered()]).collect();
        for case in cases {
            let played: Played = self.play(driver, &Case { num: wrong.case.num, ..case })?;
            if fault(&played).as_ref() == Some(&wanted) {
                return Ok(Some(played));
            }
        }
        Ok(None)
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
