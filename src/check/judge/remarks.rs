//! What the exercise does not ask for, and what only words show. None of it changes a verdict.

use super::menu::MenuJudge;
use crate::check::case::Case;
use crate::check::fit::{Fit, Game};
use crate::check::mark::Evidence;
use crate::check::observe::{Inputs, Step, Transcript};
use crate::check::run::{Pause, Stop};
use crate::check::words::Words;
use crate::locale::{Message, msg};
use crate::support::cut;
use crate::tree::Key;

impl MenuJudge<'_> {
    pub(super) fn remark(&mut self, what: Message, evidence: &Evidence) {
        let keys: String = cut(&evidence.keys.join(" "), 300);
        self.mark.remarks.push(msg!("remark-with-keys", what = what, keys = keys));
    }

    pub(super) fn remark_on_exit(&mut self, run: &Transcript) {
        let Some(&Pause::Exited { status, unfreed }) = run.pause() else { return };
        let remarks: &mut Vec<Message> = &mut self.mark.remarks;
        remarks.extend((unfreed > 0).then(|| msg!("remark-leak", blocks = unfreed as u64)));
        remarks.extend((status != 0).then(|| msg!("remark-status", status = i64::from(status))));
    }

    pub(super) fn remark_on_bad_keys(
        &mut self,
        probe: &Case,
        range: Option<u64>,
    ) -> Result<(), Stop> {
        let outside = range.map(|top| (top as Key + 2, msg!("remark-takes-outside")));
        for (key, remark) in
            [(probe.keys.tom[0], msg!("remark-takes-repeats"))].into_iter().chain(outside)
        {
            let mut case: Case = probe.clone();
            case.keys.tom[1] = key;
            let run: Transcript = self.observer.play_fill(&mut self.dialogue, &case)?.transcript;
            let is_taken: bool = !run.is_lost && run.keys_since(0) == case.size();
            self.mark.remarks.extend(
                (is_taken && !self.observer.route.wants_key(run.waiting())).then_some(remark),
            );
        }
        Ok(())
    }

    /// Plays before any fill, and then on and on with no new one.
    pub(super) fn remark_on_unasked_use(&mut self) -> Result<(), Stop> {
        let (route, inputs) = (self.observer.route.clone(), &self.observer.inputs);
        let inputs = Inputs { allowed: inputs.allowed / 4, ..inputs.clone() };
        let mut on_and_on: Vec<Step> = route.game(&self.observer.probes()[0].keys, &route.fill);
        (0..=inputs.tot).for_each(|_| on_and_on.extend_from_slice(&route.play));
        for (plan, is_first) in [(&route.play, true), (&on_and_on, false)] {
            let run: Transcript = match self.dialogue.run(&route.roles, plan, &inputs) {
                Err(Stop::Unjudged(_)) => break,
                run => run?,
            };
            let Some(fault) = run.fault().filter(|_| !route.play.is_empty()) else { continue };
            let what: Message = match is_first {
                true => msg!("remark-play-first", fault = fault.message()),
                false => msg!("remark-play-on", fault = fault.message()),
            };
            self.remark(what, &run.evidence());
        }
        Ok(())
    }

    pub(super) fn remark_on_winner(&mut self, games: &[Game], fit: &Fit) {
        let belied = games.iter().filter_map(|game| {
            let sentences = game.record.after.text.rsplit(['\n', '.', '!']).take(40);
            let said = sentences.into_iter().find_map(|sentence| Words::of(sentence).winner())?;
            (said != fit.play(game).0.ending.winner()).then_some((game.record, said.other()))
        });
        if let Some((record, winner)) = belied.into_iter().nth(games.len() / 10) {
            self.remark(msg!("remark-winner", winner = winner), &record.evidence);
        }
    }
}
