//! Finding how filled trees are printed and played with, and how the program is left.

use super::prompt::Intent;
use super::search::{Effect, Finder, Lead, Path};
use crate::check::case::Case;
use crate::check::fit::{Printed, Record, sorted};
use crate::check::observe::{Dialogue, Observer, Step, Transcript};
use crate::check::run::{Pause, Stop};
use crate::game::Player;
use crate::tree::Key;

impl Observer {
    fn seen_in(&self, run: &Transcript, probe: &Case) -> Option<Record> {
        self.record(run, probe, 0..self.plan(probe).len())
    }

    /// Whether the trees have changed. In a print, one tree's keys then show more often than the
    /// other's, since Tom keeps his and Jerry does not.
    fn has_played(&self, run: &Transcript, probe: &Case) -> bool {
        if self.layout.is_some() {
            return self.seen_in(run, probe).and_then(|r| r.memory).is_some_and(|m| m.has_changed);
        }
        let printed: Printed = run.printed_since(0);
        let [tom, jerry] = Player::BOTH.map(|who| sorted(&probe.keys[who]));
        let times: usize = printed.times_shown(&tom);
        if tom == jerry { times % 2 == 1 } else { times != printed.times_shown(&jerry) }
    }

    /// Whether the print differs once the route has played, and still has Tom's keys.
    fn prints_anew(&self, dialogue: &mut Dialogue, probe: &Case) -> Result<bool, Stop> {
        let (route, plan) = (&self.route, self.plan(probe));
        if self.layout.is_some() || route.play.is_empty() || route.print_before.is_empty() {
            return Ok(false);
        }
        let run =
            self.try_out(dialogue, &route.roles, &[&plan[..], &route.print_before].concat())?;
        let (old, new) =
            (self.seen_in(&run, probe).map(|seen| seen.before), run.printed_since(plan.len()));
        let is_kept: bool = Player::BOTH.iter().any(|&who| new.shows(&sorted(&probe.keys[who])));
        Ok(is_kept && old.is_some_and(|old| !old.values().eq(new.values())))
    }
}

/// How many of the trees are shown in order, and how many of their keys are shown at all.
fn shown(printed: &Printed, trees: &[Vec<Key>]) -> (usize, usize) {
    let is_printed = |key: &&Key| printed.figures.iter().any(|figure| figure.value == **key);
    let are_twins: bool = trees.len() == 2 && trees[0] == trees[1];
    let in_order = trees.iter().filter(|keys| printed.shows(keys)).count();
    let in_order: usize = if are_twins { printed.times_shown(&trees[0]).min(2) } else { in_order };
    (in_order, trees.iter().flatten().filter(is_printed).count())
}

impl Finder<'_, '_> {
    /// Looks for choices that print both trees in order. Failing that, the route gets those that print
    /// the most of their keys.
    pub fn print_before(&mut self, budget: usize) -> Result<Lead, Stop> {
        let (observer, probes) = (&self.observer, self.observer.probes());
        let (prefix, second) = (observer.plan(&probes[0]), &probes[probes.len() / 2]);
        let mut nearest: Option<((usize, usize), Path, Transcript)> = None;
        let mut goal = |dialogue: &mut Dialogue, path: &Path, run: &Transcript| {
            let printer: Observer = observer.with(|route| &mut route.print_before, path);
            let look = |run: &Transcript, probe: &Case| {
                let keys = printer.seen_in(run, probe).map_or(probe.keys.clone(), |r| r.case.keys);
                shown(&run.printed_since(0), &Player::BOTH.map(|who| sorted(&keys[who])))
            };
            let score: (usize, usize) = look(run, &probes[0]);
            let is_watched: bool = observer.layout.is_some() && !path.steps.is_empty();
            if is_watched && printer.has_played(run, &probes[0])
                || run.draws_since(run.start_of(prefix.len())) > 0
            {
                return Ok(Effect::DeadEnd);
            } else if score.0 == 2 {
                let again: Transcript =
                    observer.try_out(dialogue, &path.roles, &printer.plan(second))?;
                if look(&again, second).0 == 2 {
                    return Ok(Effect::Done);
                }
            }
            let is_telling: bool = score.1 as u64 > observer.inputs.tot * 3 / 2
                || path.is_announced && (score.1 > 1 || run.fault().is_some());
            let is_best: bool = is_telling && nearest.as_ref().is_none_or(|best| score > best.0);
            if is_best {
                nearest = Some((score, path.clone(), run.clone()));
            }
            Ok(if score.0 == 1 || is_best { Effect::Closer } else { Effect::Nothing })
        };
        let found = observer.search(self.dialogue, &prefix, (Intent::Print, budget), &mut goal)?;
        let (path, lead) = match (found, nearest) {
            (Some(path), _) => (path, Lead::Found),
            (None, Some((_, path, run))) => (path, Lead::Suspect(run)),
            (None, None) => return Ok(Lead::Missing),
        };
        self.observer = observer.with(|route| &mut route.print_before, &path);
        Ok(lead)
    }

    /// Looks for choices that change the trees, with no key typed. A suspect is one that fails.
    pub fn play(&mut self) -> Result<Lead, Stop> {
        let observer: &Observer = &self.observer;
        let (mut found, mut suspect): (Option<Path>, Option<(Path, Transcript)>) = (None, None);
        for (probe, budget) in observer.probes().iter().zip([100, 25, 25]) {
            let prefix: Vec<Step> = observer.plan(probe);
            let mut goal = |dialogue: &mut Dialogue, path: &Path, run: &Transcript| {
                if run.fault().is_some() && path.is_offered() {
                    let is_plain: bool = path.is_announced || path.steps.is_empty();
                    suspect =
                        suspect.take().filter(|_| !is_plain).or(Some((path.clone(), run.clone())));
                    return Ok(if is_plain { Effect::Done } else { Effect::DeadEnd });
                }
                // Numbers that we type may be keys to insert or delete, which is no game.
                let drawn: u64 = run.draws_since(run.start_of(prefix.len()));
                let asks_more: bool = path.roles.len() > observer.route.roles.len() + 1;
                if !path.is_announced
                    && (drawn >= observer.inputs.tot || asks_more && !path.is_sure())
                {
                    return Ok(Effect::DeadEnd);
                }
                let player: Observer = observer.with(|route| &mut route.play, path);
                Ok(if player.has_played(run, probe) || player.prints_anew(dialogue, probe)? {
                    Effect::Done
                } else {
                    Effect::Nothing
                })
            };
            if found.is_none() {
                found =
                    observer.search(self.dialogue, &prefix, (Intent::Play, budget), &mut goal)?;
            }
        }
        let suspected: Option<Path> = suspect.as_ref().map(|suspect| suspect.0.clone());
        let Some(path) = found.or(suspected) else { return Ok(Lead::Missing) };
        self.observer = observer.with(|route| &mut route.play, &path);
        if path.steps.is_empty() {
            // What was taken for the print has played the game too.
            self.observer.route.play = std::mem::take(&mut self.observer.route.print_before);
        }
        let failed = suspect.filter(|suspect| suspect.0.steps == path.steps);
        Ok(failed.map_or(Lead::Found, |failed| Lead::Suspect(failed.1)))
    }

    /// The print that came before the game comes after it too, unless only another shows the result.
    pub fn print_after(&mut self) -> Result<(), Stop> {
        let (observer, probe) = (&self.observer, self.observer.probes().swap_remove(0));
        let (route, prefix) = (&observer.route, observer.plan(&probe));
        let run = observer.try_out(
            self.dialogue,
            &route.roles,
            &[&prefix[..], &route.print_before].concat(),
        )?;
        let seen: Option<Record> = observer.seen_in(&run, &probe);
        let before: Vec<Key> = seen.iter().flat_map(|record| record.before.values()).collect();
        let held = seen.and_then(|record| record.memory).unwrap_or_default().trees;
        let is_fresh =
            |run: &Transcript| !run.printed_since(prefix.len()).values().eq(before.iter().copied());
        let mut found: Path = Path::default();
        let mut goal = |_: &mut Dialogue, path: &Path, run: &Transcript| {
            if path.steps.iter().any(|step| route.play.last() == Some(step)) {
                return Ok(Effect::DeadEnd);
            }
            let printed: Printed = run.printed_since(prefix.len() - route.play.len().max(1));
            let shown: usize = held.iter().filter(|tree| printed.shows(&tree.keys)).count();
            let is_shown: bool =
                shown >= held.len().min(2) && (path.steps.is_empty() || is_fresh(run));
            Ok(if is_shown { Effect::Done } else { Effect::Nothing })
        };
        let is_usable: bool = !run.is_lost && run.starts.len() > prefix.len();
        found.steps = if is_usable { route.print_before.clone() } else { Vec::new() };
        if !is_usable || run.fault().is_none() && !is_fresh(&run) {
            found = observer
                .search(self.dialogue, &prefix, (Intent::Print, 40), &mut goal)?
                .unwrap_or(found);
        }
        self.observer = observer.with(|route| &mut route.print_after, &found);
        Ok(())
    }

    /// Adds every offered choice that changes nothing, in case one of them gives the count of turns.
    pub fn other_views(&mut self) -> Result<bool, Stop> {
        let (observer, route) = (&self.observer, &self.observer.route);
        let prefix: Vec<Step> = observer.plan(&observer.probes()[0]);
        let mut views: Path = Path::default();
        views.steps = route.print_after.clone();
        let mut goal = |_: &mut Dialogue, path: &Path, run: &Transcript| {
            let [step] = &path.steps[..] else { return Ok(Effect::Nothing) };
            let start: usize = run.start_of(prefix.len());
            let blocks =
                |end: usize| run.memories(0..end).last().map(|memory| memory.blocks.as_ptr());
            let is_back: bool =
                run.waiting().is_some() && run.waiting() == run.screens[start - 1].waiting();
            let is_idle: bool =
                blocks(start) == blocks(run.screens.len()) && run.draws_since(start) == 0;
            let is_new: bool = !route.play.contains(step) && !views.steps.contains(step);
            if path.is_harmless() && is_back && is_idle && is_new {
                views.steps.push(step.clone());
                views.roles.extend(path.roles.clone());
            }
            Ok(Effect::DeadEnd)
        };
        observer.search(self.dialogue, &prefix, (Intent::Print, 20), &mut goal)?;
        let has_more: bool = views.steps.len() > route.print_after.len();
        self.observer = observer.with(|route| &mut route.print_after, &views);
        Ok(has_more)
    }

    /// A program that frees its trees twice shows that only when it is left.
    pub fn quit(&mut self) -> Result<(), Stop> {
        let prefix: Vec<Step> = self.observer.plan(&self.observer.probes()[0]);
        let mut goal = |_: &mut Dialogue, path: &Path, run: &Transcript| match run.pause() {
            Some(Pause::Exited { .. }) => Ok(Effect::Done),
            Some(Pause::Failed(_)) if path.is_announced && path.is_sure() => Ok(Effect::Done),
            _ => Ok(Effect::Nothing),
        };
        let found = self.observer.search(self.dialogue, &prefix, (Intent::Quit, 10), &mut goal)?;
        self.observer = self.observer.with(|route| &mut route.quit, &found.unwrap_or_default());
        Ok(())
    }
}
