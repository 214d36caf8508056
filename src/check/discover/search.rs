//! Trying a menu's choices, the most promising first, until one has the wanted effect.

use std::collections::HashMap;

use super::prompt::{BLIND, Intent, Try, is_cryptic, tries};
use crate::check::case::Case;
use crate::check::observe::{
    Aim, Choice, Dialogue, Inputs, Observer, Roles, Route, Step, Transcript, Typed,
};
use crate::check::run::{RunError, Stop};
use crate::game::Both;

/// A wrong try may never end, so a try gets only this share of a game's time.
const SHARE_OF_TIME: u32 = 8;
/// For a choice that leads back to where it was made, with nothing to show for it.
const LOOP_COST: u32 = 6;

/// How a search has ended.
pub enum Lead {
    Found,
    /// This run should have had the effect, by all that the program said, and it went wrong.
    Suspect(Transcript),
    Missing,
}

impl Lead {
    pub(super) fn of(suspect: Option<Transcript>) -> Lead {
        suspect.map_or(Lead::Missing, Lead::Suspect)
    }

    pub fn suspect(self) -> Option<Transcript> {
        if let Lead::Suspect(run) = self { Some(run) } else { None }
    }
}

/// What a search is told of each try.
pub(super) enum Effect {
    Done,
    /// Half of the work, such as one of the two trees.
    Closer,
    Nothing,
    DeadEnd,
}

#[derive(Clone, Default)]
pub(super) struct Path {
    pub roles: Roles,
    pub steps: Vec<Step>,
    cost: u32,
    /// The cost of its most doubtful try, and whether some label said just what is looked for.
    doubt: u32,
    pub is_announced: bool,
    rewards: u32,
    is_put_off: bool,
    /// Where it has stood: the site, the steps and the keys so far, and all else that shows progress.
    stops: Vec<(u64, usize, usize, [usize; 3])>,
}

impl Path {
    pub fn is_sure(&self) -> bool {
        self.doubt <= 3
    }

    /// No label on it speaks of anything else that we know.
    pub fn is_harmless(&self) -> bool {
        self.doubt <= 4
    }

    pub fn is_offered(&self) -> bool {
        self.doubt < BLIND
    }
}

/// Builds up an observer, one part of its route after another.
pub struct Finder<'a, 'b> {
    pub dialogue: &'a mut Dialogue<'b>,
    pub observer: Observer,
}

pub(super) type Goal<'a> =
    &'a mut dyn FnMut(&mut Dialogue, &Path, &Transcript) -> Result<Effect, Stop>;

impl Observer {
    /// Short games to search with. They avoid 1 and RANGE, which a faulty check may turn down.
    pub fn probes(&self) -> Vec<Case> {
        let Inputs { tot, range, num, .. } = self.inputs;
        let margin: u64 = u64::from(range > tot + 3);
        let mut probes: Vec<Case> =
            Aim { tot, range: range - 2 * margin, limits: &[], seed: 1 }.probes();
        for probe in &mut probes {
            let Both { tom, jerry } = &mut probe.keys;
            tom.iter_mut().chain(jerry).for_each(|key| *key += margin as i64);
            probe.num = num;
        }
        probes
    }

    /// This observer, with a path as one of its route's parts.
    pub(super) fn with(&self, part: fn(&mut Route) -> &mut Vec<Step>, path: &Path) -> Observer {
        let mut observer: Observer = self.clone();
        *part(&mut observer.route) = path.steps.clone();
        observer.route.roles.extend(path.roles.clone());
        observer
    }

    /// Runs a plan that may well be wrong.
    pub(super) fn try_out(
        &self,
        dialogue: &mut Dialogue,
        roles: &Roles,
        plan: &[Step],
    ) -> Result<Transcript, Stop> {
        let allowed = self.inputs.allowed / SHARE_OF_TIME;
        dialogue.run(roles, plan, &Inputs { allowed, ..self.inputs.clone() })
    }

    /// Makes at most `budget` tries after `prefix`. Gives the path for which the goal said `Done`.
    pub(super) fn search(
        &self,
        dialogue: &mut Dialogue,
        prefix: &[Step],
        (intent, budget): (Intent, usize),
        goal: Goal,
    ) -> Result<Option<Path>, Stop> {
        let mut queue: Vec<Path> =
            vec![Path { roles: self.route.roles.clone(), ..Path::default() }];
        let (mut has_hung, mut menus): (bool, HashMap<u64, bool>) = Default::default();
        for _ in 0..budget {
            let Some(cheapest) = (0..queue.len()).min_by_key(|&at| queue[at].cost) else { break };
            let mut path: Path = queue.remove(cheapest);
            let plan: Vec<Step> = [prefix, &path.steps].concat();
            let mut run: Transcript = self.try_out(dialogue, &path.roles, &plan)?;
            if matches!(run.fault(), Some(RunError::Hung(..))) && path.is_sure() && !has_hung {
                run = dialogue.run(&path.roles, &plan, &self.inputs)?;
                has_hung = matches!(run.fault(), Some(RunError::Hung(..)));
            }
            // A "limit" that is asked for again and again is more likely a key.
            if run.numbers_refused() > 1 && !path.is_put_off && path.roles != self.route.roles {
                (path.cost, path.is_put_off, path.rewards) = (path.cost + 2 * BLIND, true, 2);
                queue.push(path);
                continue;
            }
            let is_menu: bool = match run.waiting().filter(|at| !path.roles.contains_key(&at.0)) {
                Some((site, _)) if let Some(&known) = menus.get(&site) => known,
                Some((site, _)) if is_cryptic(&run) => *menus
                    .entry(site)
                    .or_insert(self.branches(dialogue, (&path.roles, &plan), site)?),
                _ => false,
            };
            let tries: Vec<(u32, Try)> = tries(&run, intent, is_menu);
            let has_role: bool = run.waiting().is_some_and(|at| path.roles.contains_key(&at.0));
            let is_at_rest: bool = has_role || tries.iter().all(|next| next.0 > 0);
            let is_judged: bool = is_at_rest && !run.is_lost;
            match if is_judged { goal(dialogue, &path, &run)? } else { Effect::Nothing } {
                Effect::Done => return Ok(Some(path)),
                Effect::DeadEnd => continue,
                Effect::Closer if path.rewards < 2 => {
                    (path.cost, path.rewards) = (0, path.rewards + 1)
                }
                Effect::Closer | Effect::Nothing => {}
            }
            if !has_role && !run.is_lost {
                queue.extend(self.longer(path, &run, (intent, tries)));
            }
        }
        Ok(None)
    }

    /// Whether small numbers lead to different places, as they do in a menu. At a question they all
    /// lead to one, unless they are turned down.
    fn branches(
        &self,
        dialogue: &mut Dialogue,
        (roles, plan): (&Roles, &[Step]),
        site: u64,
    ) -> Result<bool, Stop> {
        let mut places: Vec<Option<u64>> = Vec::new();
        for line in ["1", "2", "3", "8"] {
            let step: Step = Step::Choose(Choice { line: line.into(), asked: None });
            let run: Transcript = self.try_out(dialogue, roles, &[plan, &[step]].concat())?;
            places.push(run.waiting().map(|at| at.0));
        }
        let accepted = Vec::from_iter(places.iter().skip_while(|place| **place == Some(site)));
        Ok(accepted.iter().any(|place| place.is_none() || **place != places[3]))
    }

    /// The paths that go one try further.
    fn longer(
        &self,
        mut path: Path,
        run: &Transcript,
        (intent, tries): (Intent, Vec<(u32, Try)>),
    ) -> Vec<Path> {
        let (Some(screen), Some((site, _))) = (run.screens.last(), run.waiting()) else {
            return Vec::new();
        };
        let mut queue: Vec<Path> = Vec::new();
        let keys: usize = run.keys_since(0);
        let progress: [usize; 3] = [
            run.draws_since(0) as usize,
            run.answers.iter().filter(|answer| matches!(answer.1, Typed::Number(..))).count(),
            run.all_memories().last().map_or(0, |memory| memory.blocks.len()),
        ];
        match path.stops.iter().rfind(|stop| stop.0 == site) {
            // A choice that takes one key is made again for each of a tree's others.
            Some(&(_, steps, before, _))
                if before + 1 == keys && path.steps.len() < 8 * self.inputs.tot as usize =>
            {
                let mut repeated: Path = path.clone();
                (1..self.inputs.tot)
                    .for_each(|_| repeated.steps.extend_from_slice(&path.steps[steps..]));
                repeated.cost = 0;
                queue.push(repeated);
                path.cost += 2 * LOOP_COST;
            }
            Some(&(_, _, before, earlier)) if (before, earlier) == (keys, progress) => {
                path.cost += LOOP_COST
            }
            _ => {}
        }
        path.stops.push((site, path.steps.len(), keys, progress));
        for (cost, next) in tries {
            let mut longer =
                Path { cost: path.cost + cost, doubt: path.doubt.max(cost), ..path.clone() };
            match next {
                Try::Role(role) => _ = longer.roles.insert(site, role),
                Try::Line(line) => {
                    let asked: Option<(u64, String)> = Some((site, screen.question().to_owned()));
                    let step: Step = Step::Choose(Choice { line, asked });
                    longer.cost += u32::from(path.steps.contains(&step));
                    longer.is_announced |= cost == 1;
                    longer.steps.push(step);
                    // To fill again, the choices that filled at first are the likeliest.
                    let is_known: bool = self.route.fill.starts_with(&longer.steps);
                    longer.cost = if intent == Intent::Hand && is_known { 0 } else { longer.cost };
                }
            }
            queue.push(longer);
        }
        queue
    }
}
