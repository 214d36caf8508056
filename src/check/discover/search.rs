//! Trying a menu's choices, the most promising first, until one has the wanted effect.

use std::collections::HashMap;

use super::prompt::{BLIND, Intent, SURE, Try, is_cryptic, tries};
use crate::check::observe::{Observer, Role, Roles, Route, Step, Transcript};
use crate::check::run::{RunError, Stop};
use crate::check::words::Words;

/// For a choice that leads back to where it was made, with nothing to show for it.
const LOOP_COST: u32 = 6;

/// How a search has ended.
pub enum Lead {
    Found,
    /// This run should have had the effect, by all that the program said, and it went wrong.
    Suspect(Transcript),
    Missing,
}

/// What a search is told of each try.
pub(super) enum Effect {
    Done,
    /// Half of the work, such as one of the two trees.
    Closer,
    Nothing,
    DeadEnd,
}

impl Effect {
    pub fn done_if(is_done: bool) -> Effect {
        if is_done { Effect::Done } else { Effect::Nothing }
    }
}

#[derive(Clone, Default)]
pub(super) struct Path {
    pub roles: Roles,
    pub steps: Vec<Step>,
    cost: u32,
    /// The cost of its most doubtful try, and whether some label said just what is looked for.
    pub doubt: u32,
    pub is_announced: bool,
    /// Some question was given a role that its words did not suggest.
    pub has_guessed_role: bool,
    has_guessed_limit: bool,
    rewards: u32,
    is_put_off: bool,
    /// Where it has stood: the site, the steps and the keys so far, and all else that shows progress.
    stops: Vec<(u64, usize, usize, [usize; 3])>,
}

/// What is looked for, the part of the route that it becomes, and the most tries to make.
pub(super) type Quest = (Intent, fn(&mut Route) -> &mut Vec<Step>, usize);

impl Observer {
    pub(super) fn adopt(&mut self, found: Option<Observer>, suspect: Option<Transcript>) -> Lead {
        let Some(found) = found else { return suspect.map_or(Lead::Missing, Lead::Suspect) };
        *self = found;
        Lead::Found
    }

    /// Makes tries after `prefix`. `goal` sees each one's run, and an observer whose route has its
    /// path. Gives the observer for which it said `Done`.
    pub(super) fn search(
        &self,
        prefix: &[Step],
        (intent, part, budget): Quest,
        mut goal: impl FnMut(&mut Observer, &Path, &Transcript) -> Result<Effect, Stop>,
    ) -> Result<Option<Observer>, Stop> {
        let mut queue = vec![Path { roles: self.route.roles.clone(), ..Path::default() }];
        let (mut has_hung, mut menus): (bool, HashMap<u64, bool>) = Default::default();
        let is_hung = |run: &Transcript| matches!(run.fault(), Some(RunError::Hung(..)));
        for _ in 0..budget {
            let Some(cheapest) = (0..queue.len()).min_by_key(|&at| queue[at].cost) else { break };
            let (mut path, mut tried) = (queue.remove(cheapest), self.clone());
            (*part(&mut tried.route), tried.route.roles) = (path.steps.clone(), path.roles.clone());
            tried.route.has_guessed_limit |= path.has_guessed_limit;
            let plan: Vec<Step> = [prefix, &path.steps].concat();
            let mut run: Transcript = tried.hasty().run(&plan)?;
            if is_hung(&run) && path.is_sure() && !has_hung {
                run = tried.run(&plan)?;
                has_hung = is_hung(&run);
            }
            // A "limit" that is asked for again and again is more likely a key.
            let asked = run.numbers().zip(run.numbers().skip(1));
            let refusals = asked.filter(|(one, next)| (one.0 + 1, one.1) == (next.0, next.1));
            if refusals.count() > 1 && !path.is_put_off && path.roles != self.route.roles {
                (path.cost, path.is_put_off, path.rewards) = (path.cost + 2 * BLIND, true, 2);
                queue.push(path);
                continue;
            }
            let has_role: bool = tried.route.role_at(&run).is_some();
            let is_menu: bool = match run.waiting().filter(|_| !has_role) {
                Some((site, _)) if let Some(&known) = menus.get(&site) => known,
                Some((site, _)) if is_cryptic(&run) => {
                    *menus.entry(site).or_insert(tried.hasty().branches(&plan, site)?)
                }
                _ => false,
            };
            let tries: Vec<(u32, Try)> = tries(&run, intent, is_menu);
            let is_at_rest: bool = !run.is_lost && (has_role || tries.iter().all(|t| t.0 > 0));
            match if is_at_rest { goal(&mut tried, &path, &run)? } else { Effect::Nothing } {
                Effect::Done => return Ok(Some(tried)),
                Effect::DeadEnd => continue,
                Effect::Closer if path.rewards < 2 => {
                    (path.cost, path.rewards) = (0, path.rewards + 1)
                }
                Effect::Closer | Effect::Nothing => {}
            }
            let Some((site, _)) = run.waiting().filter(|_| !has_role && !run.is_lost) else {
                continue;
            };
            queue.extend(path.stop_at(site, &run, self.tot as usize));
            for (cost, next) in tries {
                let mut longer: Path = path.followed_by(cost, next, (site, run.last().question()));
                // To fill again, the choices that filled at first are the likeliest.
                let is_known: bool = longer.steps.len() > path.steps.len()
                    && self.route.fill.starts_with(&longer.steps);
                longer.cost = if intent == Intent::Hand && is_known { 0 } else { longer.cost };
                queue.push(longer);
            }
        }
        Ok(None)
    }

    /// Whether small numbers lead to different places, as they do in a menu. At a question they all
    /// lead to one, unless they are turned down.
    fn branches(&self, plan: &[Step], site: u64) -> Result<bool, Stop> {
        let mut places: Vec<Option<u64>> = Vec::new();
        for line in ["1", "2", "3", "8"] {
            let run: Transcript = self.run(&[plan, &[Step::Type(line.into())]].concat())?;
            places.push(run.waiting().map(|at| at.0));
        }
        let mut accepted = places.iter().skip_while(|place| **place == Some(site));
        Ok(accepted.any(|place| place.is_none() || *place != places[3]))
    }
}

impl Path {
    pub fn is_sure(&self) -> bool {
        self.doubt <= SURE
    }

    /// Notes where it stands. If it has come round with one more key, gives the path that goes round
    /// once for each of a tree's keys.
    fn stop_at(&mut self, site: u64, run: &Transcript, tot: usize) -> Option<Path> {
        let blocks: usize = run.all_memories().last().map_or(0, |memory| memory.blocks.len());
        let progress: [usize; 3] = [run.draws_since(0) as usize, run.numbers().count(), blocks];
        let (keys, mut repeated): (usize, Option<Path>) = (run.keys_since(0), None);
        if let Some(&(_, steps, before, earlier)) = self.stops.iter().rfind(|stop| stop.0 == site) {
            if before + 1 == keys && self.steps.len() < 8 * tot {
                let round: Vec<Step> = vec![&self.steps[steps..]; tot].concat();
                let steps: Vec<Step> = [&self.steps[..steps], &round].concat();
                repeated = Some(Path { steps, cost: 0, ..self.clone() });
                self.cost += 2 * LOOP_COST;
            }
            self.cost += LOOP_COST * u32::from((before, earlier) == (keys, progress));
        }
        self.stops.push((site, self.steps.len(), keys, progress));
        repeated
    }

    fn followed_by(&self, cost: u32, next: Try, (site, question): (u64, &str)) -> Path {
        let mut path = Path { cost: self.cost + cost, doubt: self.doubt.max(cost), ..self.clone() };
        match next {
            Try::Role(role) => {
                // The same limit is asked for twice only if each player has his own.
                let is_repeated: bool = self.roles.values().any(|known| *known == role)
                    && !Words::of(question).has("tom|jerry");
                path.has_guessed_limit |=
                    matches!(role, Role::Numbers(_)) && (cost > 0 || is_repeated);
                path.roles.insert(site, role);
                path.has_guessed_role |= cost > 0;
            }
            Try::Line(line) => {
                let step = Step::Answer { line, site, question: question.to_owned() };
                path.cost += u32::from(self.steps.contains(&step));
                path.is_announced |= cost == 1;
                path.steps.push(step);
            }
        }
        path
    }
}
