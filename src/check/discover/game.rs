//! Finding how filled trees are printed and played with, and how the program is left.

use std::ops::Range;

use super::prompt::{BLIND, HARMLESS, Intent};
use super::search::{Effect, Lead, Quest};
use crate::check::case::Case;
use crate::check::fit::{Printed, Record};
use crate::check::observe::{Observer, Step, Transcript};
use crate::check::run::{Pause, Stop};
use crate::tree::Key;

impl Observer {
    /// Looks for choices that print both trees in order. Failing that, the route gets those that print
    /// the most of their keys.
    pub fn find_print(&mut self, budget: usize) -> Result<Lead, Stop> {
        let (probe, second) = (self.probe(0), self.probe(2));
        let mut nearest: Option<((usize, usize), Observer, Transcript)> = None;
        let prefix: Vec<Step> = self.plan(&probe);
        // A game is no print, even where some answer, such as a limit of 1, keeps it from changing a tree.
        let mut games: Vec<Vec<Step>> = Vec::new();
        let quest: Quest = (Intent::Print, |route| &mut route.print_before, budget);
        let found = self.search(&prefix, quest, |tried, path, run| {
            let score: (usize, usize) = tried.shown(run, &probe);
            let is_watched: bool = self.layout.is_some() && !path.steps.is_empty();
            let has_drawn: bool = run.draws_since(run.start_of(prefix.len())) > 0;
            let held = |end: usize| self.held_before(run, end).map(|trees| trees.len());
            let has_emptied: bool = run.waiting().is_some()
                && held(run.screens.len()) < held(run.start_of(prefix.len())).min(Some(2));
            let is_fill: bool =
                has_drawn || has_emptied || !path.steps.is_empty() && tried.route.wants_key(run);
            if is_fill || games.iter().any(|game| path.steps.starts_with(game)) {
                return Ok(Effect::DeadEnd);
            } else if is_watched && tried.has_played(run, &probe)? {
                games.extend((!path.has_guessed_role).then(|| path.steps.clone()));
                return Ok(Effect::DeadEnd);
            } else if score.0 == 2
                && tried.shown(&tried.hasty().run(&tried.plan(&second))?, &second).0 == 2
            {
                return Ok(Effect::Done);
            }
            let is_telling: bool = score.1 as u64 > self.tot * 3 / 2
                || path.is_announced && path.is_sure() && (score.1 > 1 || run.fault().is_some());
            let is_best: bool = is_telling && nearest.as_ref().is_none_or(|best| score > best.0);
            if is_best {
                nearest = Some((score, tried.clone(), run.clone()));
            }
            Ok(if score.0 == 1 || is_best { Effect::Closer } else { Effect::Nothing })
        })?;
        let (printer, suspect) = nearest.map(|(_, tried, run)| (tried, run)).unzip();
        self.adopt(printer, None);
        Ok(self.adopt(found, suspect))
    }

    /// How many of the trees the run has shown in order, and how many of their keys at all.
    fn shown(&self, run: &Transcript, probe: &Case) -> (usize, usize) {
        let trees = self.seen(run, probe).map_or(probe.in_order(), |seen| seen.case.in_order());
        let printed: Printed = run.printed_since(0);
        let times: [usize; 2] = trees.each_ref().map(|keys| printed.times_shown(keys));
        let most: usize = if trees[0] == trees[1] { times[0] } else { 2 };
        let keys = trees.iter().flatten().filter(|&&key| printed.shows(&[key]));
        (times.iter().filter(|&&times| times > 0).count().min(most), keys.count())
    }

    /// Looks for choices that change the trees, with no key typed. A suspect is one that fails.
    pub fn find_play(&mut self) -> Result<Lead, Stop> {
        let (mut found, mut suspect): (Option<Observer>, Option<(Observer, Transcript)>) =
            (None, None);
        for (probe, budget) in self.probes().iter().zip([100, 25, 25]) {
            let prefix: Vec<Step> = self.plan(probe);
            let quest: Quest = (Intent::Play, |route| &mut route.play, budget);
            found = self.search(&prefix, quest, |tried, path, run| {
                // If we have overlooked a game, the same choice would now play a second one.
                if path.steps.split_last().is_some_and(|(last, earlier)| earlier.contains(last)) {
                    return Ok(Effect::DeadEnd);
                } else if run.fault().is_some() && path.doubt < BLIND {
                    let is_plain: bool = path.is_announced || path.steps.is_empty();
                    suspect.take_if(|_| is_plain);
                    suspect.get_or_insert((tried.clone(), run.clone()));
                    return Ok(if is_plain { Effect::Done } else { Effect::DeadEnd });
                }
                // Numbers that we type may be keys to insert or delete, which is no game.
                let asks_more: bool = path.roles.len() > self.route.roles.len() + 1;
                // A game may draw for its own ends, but "play on random trees" draws two trees' keys.
                let trees: u64 = if path.is_announced && path.is_sure() { 2 } else { 1 };
                let is_refill: bool =
                    run.draws_since(run.start_of(prefix.len())) >= trees * self.tot;
                if is_refill || asks_more && !path.is_announced && !path.is_sure() {
                    return Ok(Effect::DeadEnd);
                }
                Ok(Effect::done_if(tried.has_played(run, probe)?))
            })?;
            if found.is_some() {
                break;
            }
        }
        let (suspected, run) = suspect.unzip();
        let Some(found) = found.or(suspected.clone()) else { return Ok(Lead::Missing) };
        let run = run.filter(|_| suspected.is_some_and(|one| one.route.play == found.route.play));
        *self = found;
        if self.route.play.is_empty() {
            // What was taken for the print has played the game too.
            self.route.play = std::mem::take(&mut self.route.print_before);
        }
        Ok(run.map_or(Lead::Found, Lead::Suspect))
    }

    /// Whether the trees have changed. Where only a print can tell, one tree's keys then show more
    /// often than the other's, since Tom keeps his and Jerry does not; or a new print differs.
    fn has_played(&self, run: &Transcript, probe: &Case) -> Result<bool, Stop> {
        if self.layout.is_some() {
            return Ok(self.seen(run, probe).and_then(|r| r.memory).is_some_and(|m| m.has_changed));
        }
        let (trees, printed, plan) = (probe.in_order(), run.printed_since(0), self.plan(probe));
        let [tom, jerry] = trees.each_ref().map(|keys| printed.times_shown(keys));
        let is_uneven: bool = if trees[0] == trees[1] { tom % 2 == 1 } else { tom != jerry };
        if is_uneven || self.route.play.is_empty() || self.route.print_before.is_empty() {
            return Ok(is_uneven || self.print_shrinks()?);
        }
        let run: Transcript = self.hasty().run(&[&plan[..], &self.route.print_before].concat())?;
        let new: Printed = run.printed_since(plan.len());
        let differs = |old: Record| !old.before.values().eq(new.values());
        Ok(trees.iter().any(|keys| new.shows(keys)) && self.seen(&run, probe).is_some_and(differs))
    }

    /// Whether the choices after the fill print less when they are made again, as they do after a capture.
    /// Counting the trees can miss that, since Tom's list may hold the keys that Jerry has lost.
    fn print_shrinks(&self) -> Result<bool, Stop> {
        let plan: Vec<Step> = self.plan(&self.probe(1));
        let print: &[Step] = self.route.first_print();
        let run: Transcript = self.hasty().run(&[&plan[..], print].concat())?;
        let [first, second] = [plan.len() - print.len(), plan.len()].map(|step| run.start_of(step));
        let length = |screens: Range<usize>| run.printed(screens).figures.len();
        Ok(!run.is_lost && (1..length(first..second)).contains(&length(second..run.screens.len())))
    }

    /// The print that came before the game comes after it too, unless only another shows the result.
    /// Returns whether we have lost it: the menu goes on, but we found no way back to that print.
    pub fn find_print_after(&mut self) -> Result<bool, Stop> {
        let (route, probe) = (self.route.clone(), self.probe(0));
        let prefix: Vec<Step> = self.plan(&probe);
        let run: Transcript = self.hasty().run(&[&prefix[..], &route.print_before].concat())?;
        let seen: Option<Record> = self.seen(&run, &probe);
        let before: Vec<Key> = seen.iter().flat_map(|record| record.before.values()).collect();
        let held = seen.and_then(|record| record.memory).unwrap_or_default().trees;
        let is_fresh =
            |run: &Transcript| !run.printed_since(prefix.len()).values().eq(before.clone());
        if !run.is_lost && run.starts.len() > prefix.len() {
            self.route.print_after = route.print_before.clone();
            if run.fault().is_some() || is_fresh(&run) {
                return Ok(false);
            }
        }
        let mut goes_on: bool = false;
        let quest: Quest = (Intent::Print, |route| &mut route.print_after, 40);
        let found = self.search(&prefix, quest, |_, path, run| {
            goes_on |= run.waiting().is_some();
            if path.steps.iter().any(|step| route.play.last() == Some(step)) {
                return Ok(Effect::DeadEnd);
            }
            let printed: Printed = run.printed_since(prefix.len() - route.play.len().max(1));
            let shown: usize = held.iter().filter(|tree| printed.shows(&tree.keys)).count();
            let is_new: bool = path.steps.is_empty() || is_fresh(run);
            Ok(match shown {
                _ if shown >= held.len().min(2) && is_new => Effect::Done,
                1 if !path.steps.is_empty() => Effect::Closer,
                _ => Effect::Nothing,
            })
        })?;
        let is_missing: bool = matches!(self.adopt(found, None), Lead::Missing);
        Ok(is_missing && goes_on && self.route.print_after != route.print_before)
    }

    /// Adds every offered choice that changes nothing, in case one of them gives the count of turns.
    pub fn find_other_views(&mut self) -> Result<bool, Stop> {
        let (prefix, mut views) = (self.plan(&self.probe(0)), self.route.clone());
        self.search(&prefix, (Intent::Print, |route| &mut route.quit, 20), |_, path, run| {
            let [step] = &path.steps[..] else { return Ok(Effect::Nothing) };
            let start: usize = run.start_of(prefix.len());
            let blocks = |end: usize| run.memories(0..end).last().map(|at| at.blocks.as_ptr());
            if path.doubt <= HARMLESS
                && run.waiting().is_some_and(|at| run.screens[start - 1].waits_at(at.0))
                && blocks(start) == blocks(run.screens.len())
                && run.draws_since(start) == 0
                && !(views.play.contains(step) || views.print_after.contains(step))
            {
                views.print_after.push(step.clone());
                views.roles.extend(path.roles.clone());
            }
            Ok(Effect::DeadEnd)
        })?;
        Ok(std::mem::replace(&mut self.route, views).print_after != self.route.print_after)
    }

    /// A program that frees its trees twice shows that only when it is left.
    pub fn find_quit(&mut self) -> Result<(), Stop> {
        let quest: Quest = (Intent::Quit, |route| &mut route.quit, 10);
        let found = self.search(&self.plan(&self.probe(0)), quest, |_, path, run| {
            let has_failed: bool = run.fault().is_some() && path.is_announced && path.is_sure();
            Ok(Effect::done_if(has_failed || matches!(run.last().pause, Pause::Exited { .. })))
        })?;
        self.adopt(found, None);
        Ok(())
    }
}
