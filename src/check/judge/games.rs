//! Playing the games, and having them explained.

use std::time::Instant;

use super::menu::MenuJudge;
use crate::check::case::Case;
use crate::check::fit::Explanation::{self, Impossible, Mistaken, Right, StopsOddly, TreesOnly};
use crate::check::fit::{
    Fit, Game, Limit, Mistake, PrintReader, Record, explain, progress, witness,
};
use crate::check::mark::Finding;
use crate::check::mark::Requirement::{self, HandFill, Turns};
use crate::check::observe::{ASKED_NUMS, Aim, Observer, Parameter, Played};
use crate::check::reading::Reading;
use crate::check::run::Stop;
use crate::locale::msg;
use crate::support::abridged;

/// After the first games, which each have a run to themselves, a run has this many.
const GAMES_IN_A_RUN: usize = 6;
/// Fewer games than this show too little to pass a program on.
const FEWEST_GAMES: usize = 30;

impl MenuJudge<'_> {
    /// Games that reach every branch, and that end near each value that may be its limit.
    pub fn aimed(&self, observer: &Observer, count: usize) -> Vec<Case> {
        let limits = self.constants.iter().map(|constant| constant.value).chain(ASKED_NUMS);
        let Observer { tot, range, .. } = *observer;
        let aim = Aim { tot, range, limits: &Vec::from_iter(limits), seed: self.options.seed };
        let with_num = |(case, num): (Case, &u64)| Case { num: *num, ..case };
        aim.cases(count).into_iter().zip(ASKED_NUMS.iter().cycle()).map(with_num).collect()
    }

    fn play(&mut self, cases: &[Case]) -> Result<Played, Stop> {
        let played: Played = self.observer.play(cases)?;
        self.note_fault(Requirement::Game, &played.run);
        Ok(played)
    }

    /// Only the games can tell whose tree is filled first.
    fn orient(&mut self) -> Result<(), Stop> {
        let mut records: Vec<Record> = Vec::new();
        for probe in self.observer.probes() {
            if self.fault.is_none() {
                records.extend(self.play(&[probe])?.records);
            }
        }
        let honest = |records: &[Record]| {
            let games: Vec<Game> = witness(records, self.observer.layout.is_some());
            games.iter().filter(|game| progress(game) > Some(0)).count()
        };
        self.observer.route.is_jerry_first ^= honest(&swapped(&records)) > honest(&records);
        Ok(())
    }

    /// With `refills`, three games in four are kept for runs in which the trees are filled again and again.
    fn play_games(&mut self, count: usize, refills: bool) -> Result<Vec<Record>, Stop> {
        let mut parts: [Vec<Case>; 2] = Default::default();
        for (at, case) in self.aimed(&self.observer, count).into_iter().enumerate() {
            parts[usize::from(refills && at % 4 > 0)].push(case);
        }
        let (mut records, mut refused, now) = (Vec::new(), 0, Instant::now());
        let last_start: Instant = now + self.observer.deadline.saturating_duration_since(now) / 2;
        for cases in parts[0].chunks(1).chain(parts[1].chunks(GAMES_IN_A_RUN)) {
            if self.fault.is_some() || records.len() >= FEWEST_GAMES && Instant::now() > last_start
            {
                break;
            }
            let Played { run, records: new } = self.play(cases)?;
            let unfinished: &[Case] = &cases[new.len()..cases.len().min(new.len() + 1)];
            if !new.is_empty()
                && !unfinished.is_empty()
                && self.observer.route.wants_key(&run)
                && !self.play(unfinished)?.records.is_empty()
            {
                self.spoiled(HandFill, run.evidence());
            }
            if records.is_empty() && self.mark.cases == 0 {
                self.remark_on_exit(&run);
            }
            // It may insist on different roots, but it must not turn most games down.
            refused += usize::from(new.is_empty() && cases.len() == 1 && self.fault.is_none());
            if refused > parts[0].len() * 9 / 10 {
                let question = abridged(run.last().question());
                return Err(Stop::Unjudged(msg!("stuck-in-games", question = question)));
            }
            records.extend(new);
        }
        self.mark.cases = records.len();
        Ok(records)
    }

    /// Unless the route `is_final`, a count that is not printed is looked for behind other choices.
    pub fn judge_games(&mut self, has_game: bool, is_final: bool) -> Result<(), Stop> {
        let count: usize = if has_game { self.options.cases } else { FEWEST_GAMES };
        has_game.then(|| self.orient()).transpose()?;
        let mut records: Vec<Record> =
            self.play_games(count, self.observer.route.refill.is_some())?;
        // Where the game is at fault, the fill and the print may still be right.
        for probe in self.observer.probes().iter().filter(|_| self.fault.is_some()).take(3) {
            records.extend(self.observer.play_fill(probe)?.records);
        }
        // Where the print has just the typed trees and the memory has not, it is we who misread it.
        if records.iter().any(|record| !record.is_later && !record.is_filled())
            && PrintReader::learn(&records).reads(&records)
        {
            self.observer.layout = None;
            records.iter_mut().for_each(|record| record.memory = None);
        }
        self.judge_typed_trees(&records);
        self.judge_print_before(&records);
        let Some(mut found) = self.explained(&mut records).filter(|_| has_game) else {
            return Ok(());
        };
        // The same games are played again, each in a run of its own. If that mends them, the runs
        // that had several were spoiled.
        if could_be_spoiled(&records, &found) {
            let mut again: Vec<Record> = self.play_games(count, false)?;
            let Some(fresh) = self.explained(&mut again) else { return Ok(()) };
            if let Right(fits) = fresh.1 {
                return self.convict(&witness(&records, found.0), Mistake::LeftOverState, &fits);
            }
            (records, found) = (again, fresh);
        }
        let is_uncounted: bool = matches!(found.1, TreesOnly(_));
        if is_uncounted && !is_final && self.observer.find_other_views()? {
            return self.judge_games(has_game, true);
        }
        if !found.0 && !PrintReader::learn(&records).reads(&records) {
            return Err(Stop::Unjudged(msg!("result-not-found")));
        }
        self.judge_explanation(&witness(&records, found.0), found.1)
    }

    /// Also says whether the memory is the witness. Before a program is blamed, the trees are given
    /// the other way round, and its print is heard too.
    fn explained(&mut self, records: &mut Vec<Record>) -> Option<(bool, Explanation)> {
        records.retain(|record| record.is_filled() || self.observer.route.play.is_empty());
        records.first().filter(|_| self.fault.is_none())?;
        let in_memory: bool = self.observer.layout.is_some();
        let first: Explanation = explain(&witness(records, in_memory));
        if matches!(first, Right(_) | TreesOnly(_)) {
            return Some((in_memory, first));
        }
        let other: Vec<Record> = swapped(records);
        let second: Explanation = explain(&witness(&other, in_memory));
        if matches!(second, Right(_)) || first == Impossible && second != Impossible {
            self.swap_players(records);
            return Some((in_memory, second));
        } else if !in_memory {
            return Some((false, first));
        }
        let printed: Explanation = explain(&witness(records, false));
        if matches!(printed, Right(_)) {
            return Some((false, printed));
        } else if let right @ Right(_) = explain(&witness(&other, false)) {
            self.swap_players(records);
            return Some((false, right));
        }
        // Nodes that were never freed may hide a mistake that the print shows.
        let is_named: bool = first == Impossible
            && matches!(printed, Mistaken(..))
            && PrintReader::learn(records).reads(records);
        Some(if is_named { (false, printed) } else { (true, first) })
    }

    fn swap_players(&mut self, records: &mut Vec<Record>) {
        *records = swapped(records);
        self.observer.route.is_jerry_first ^= true;
    }

    fn judge_explanation(&mut self, games: &[Game], explanation: Explanation) -> Result<(), Stop> {
        if let Right(fits) | TreesOnly(fits) = &explanation {
            self.judge_print_after(games, &fits[0]);
        }
        self.note(Finding::pass(Requirement::Game));
        match explanation {
            Right(fits) => self.judge_limit(games, &fits),
            TreesOnly(fits) => self.judge_count(games, fits),
            Mistaken(mistake, fits) if mistake.requirement() == Turns => {
                self.judge_stops(games, mistake, &fits)
            }
            Mistaken(mistake, fits) => self.convict(games, mistake, &fits),
            StopsOddly => self.doubt_turns(msg!("stops-oddly")),
            Impossible => {
                let named = self.named(Parameter::Num).map(|num| Limit::Fixed(num.value)).next();
                let limit = (games[0].record.case.num > 0).then_some(Limit::Asked(0)).or(named);
                let fit =
                    Fit { reading: Reading::default(), limit: limit.unwrap_or(Limit::Unseen) };
                self.blame(games, (Requirement::Game, msg!("trees-impossible")), &[fit])
            }
        }
    }
}

/// Whether what earlier games left behind may be the fault. It is not, if one mistake explains every
/// game and shows in those that came first in their runs.
fn could_be_spoiled(records: &[Record], (in_memory, explanation): &(bool, Explanation)) -> bool {
    let is_mistaken_when_first = || {
        let first = Vec::from_iter(records.iter().filter(|record| !record.is_later).cloned());
        matches!(explain(&witness(&first, *in_memory)), Mistaken(..))
    };
    records.iter().any(|record| record.is_later)
        && match explanation {
            Right(_) => false,
            Mistaken(..) => !is_mistaken_when_first(),
            _ => true,
        }
}

fn swapped(records: &[Record]) -> Vec<Record> {
    let mut records: Vec<Record> = records.to_vec();
    records.iter_mut().for_each(|r| std::mem::swap(&mut r.case.keys.tom, &mut r.case.keys.jerry));
    records
}
