//! What the exercise does not ask for, and what only words show. None of it changes a verdict.

use super::menu::MenuJudge;
use crate::check::case::Case;
use crate::check::fit::{Fit, Game};
use crate::check::mark::Evidence;
use crate::check::observe::{Observer, Step, Transcript};
use crate::check::run::{Pause, Stop};
use crate::check::words::Words;
use crate::locale::{Message, msg};
use crate::support::cut;
use crate::tree::Key;

impl MenuJudge<'_> {
    pub fn remark(&mut self, what: Message, evidence: &Evidence) {
        let keys: String = cut(&evidence.keys.join(" "), 300);
        self.mark.remarks.push(msg!("remark-with-keys", what = what, keys = keys));
    }

    pub fn remark_on_exit(&mut self, run: &Transcript) {
        let Pause::Exited { status, unfreed } = run.last().pause else { return };
        let remarks: &mut Vec<Message> = &mut self.mark.remarks;
        remarks.extend((unfreed > 0).then(|| msg!("remark-leak", blocks = unfreed as u64)));
        remarks.extend((status != 0).then(|| msg!("remark-status", status = i64::from(status))));
    }

    pub fn remark_on_bad_keys(&mut self, probe: &Case, range: Option<u64>) -> Result<(), Stop> {
        let repeated = (probe.keys.tom[0], msg!("remark-takes-repeats"));
        let outside = range.map(|top| (top as Key + 2, msg!("remark-takes-outside")));
        for (key, remark) in [repeated].into_iter().chain(outside) {
            let mut case: Case = probe.clone();
            case.keys.tom[1] = key;
            let run: Transcript = self.observer.play_fill(&case)?.run;
            let wants_more: bool = run.is_lost || self.observer.route.wants_key(&run);
            let is_taken: bool = !wants_more && run.keys_since(0) == case.size();
            self.mark.remarks.extend(is_taken.then_some(remark));
        }
        Ok(())
    }

    /// Plays before any fill, and then on and on with no new one.
    pub fn remark_on_unasked_use(&mut self) -> Result<(), Stop> {
        let user = Observer { allowed: self.observer.allowed / 4, ..self.observer.clone() };
        let play: &[Step] = &user.route.play;
        let on_and_on = [user.plan(&user.probe(0)), vec![play; user.tot as usize + 1].concat()];
        for (plan, is_first) in [(play, true), (&on_and_on.concat(), false)] {
            let run: Transcript = match user.run(plan) {
                Err(Stop::Unjudged(_)) => break,
                run => run?,
            };
            let Some(fault) = run.fault().filter(|_| !play.is_empty()) else { continue };
            let what: Message = match is_first {
                true => msg!("remark-play-first", fault = fault.message()),
                false => msg!("remark-play-on", fault = fault.message()),
            };
            self.remark(what, &run.evidence());
        }
        Ok(())
    }

    pub fn remark_on_winner(&mut self, games: &[Game], fit: &Fit) {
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
