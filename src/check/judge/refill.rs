//! Using the program as a tutor does, who fills the trees again after a game.

use super::menu::MenuJudge;
use crate::check::discover::Lead;
use crate::check::fit::{Mistake, Shape};
use crate::check::mark::Evidence;
use crate::check::mark::Requirement::{self, Game, HandFill, RandomFill};
use crate::check::observe::{Entry, Observer, Step, Transcript};
use crate::check::run::Stop;
use crate::locale::msg;

impl MenuJudge<'_> {
    pub fn spoiled(&mut self, fill: Requirement, evidence: Evidence) {
        self.mark.mistake = Some(Mistake::LeftOverState);
        self.fail(fill, msg!("refill-spoiled"), evidence);
    }

    pub fn find_refill(&mut self) -> Result<(), Stop> {
        let route = &self.observer.route;
        let game: usize = route.game(&Default::default(), &route.fill).len();
        if route.entry != Entry::Dice
            && let Lead::Suspect(run) = self.observer.find_refill()?
        {
            self.judge_spoiled(HandFill, &run, game);
        }
        Ok(())
    }

    pub fn judge_random_refill(&mut self, mut random: Observer) -> Result<(), Stop> {
        const GAMES: usize = 4;
        let (route, fill) = (&self.observer.route, &random.route.fill);
        random.route.roles = route.roles.clone().into_iter().chain(random.route.roles).collect();
        let game: Vec<Step> = route.game(&Default::default(), fill);
        let run: Transcript = random.run(&[&game[..]; GAMES].concat())?;
        let mut refills = (game.len()..run.starts.len()).step_by(game.len());
        let is_spoiled =
            |step| self.judge_spoiled(RandomFill, &run.up_to(step + 1 + fill.len()), step);
        if random.layout.is_some() && !run.is_lost && !refills.any(is_spoiled) {
            self.note_fault(Game, &run);
        }
        Ok(())
    }

    /// Looks at a run that fills again from this step on. Returns whether old keys or a fault spoiled
    /// it. A fill that adds to both trees may be meant so, but one that empties only one tree is not.
    fn judge_spoiled(&mut self, fill: Requirement, run: &Transcript, step: usize) -> bool {
        let [old, new] = [run.start_of(step), run.screens.len()]
            .map(|end| self.observer.held_before(run, end).unwrap_or_default());
        let extends = |tree: &Shape, old: &Shape| {
            let is_kept: bool = old.keys.iter().all(|key| tree.keys.contains(key));
            old.keys.len() > 1 && old.preorder()[0] == tree.preorder()[0] && is_kept
        };
        let new = new.iter().filter(|tree| !old.contains(tree));
        let (grown, fresh): (Vec<&Shape>, Vec<&Shape>) =
            new.partition(|tree| old.iter().any(|old| extends(tree, old)));
        let tot: usize = self.observer.tot as usize;
        let wants_keys: bool = fill == HandFill && self.observer.route.wants_key(run);
        let is_half_done: bool = fresh.iter().any(|tree| tree.keys.len() + 1 >= tot)
            && grown.iter().any(|tree| tree.keys.len() > tot + 1)
            && !self.observer.route.play.is_empty();
        if is_half_done || grown.is_empty() && wants_keys && !fresh.is_empty() {
            self.spoiled(fill, run.evidence());
        } else if grown.len() > 1 || grown.len() == 1 && (wants_keys || run.fault().is_some()) {
            self.remark(msg!("remark-fill-adds"), &run.evidence());
        } else {
            return self.note_fault(fill, run);
        }
        true
    }
}
