//! Accepting the games, or blaming them and choosing the one that shows the mistake best.

use std::cmp::Reverse;

use super::menu::MenuJudge;
use crate::check::fit::{Counts, Fit, Game, Limit, Mistake, Record, progress, witness};
use crate::check::mark::{Evidence, Finding, Requirement};
use crate::check::observe::{Observer, Parameter};
use crate::check::run::Stop;
use crate::locale::{Message, Value, msg};

/// A game on larger trees than this is hard to follow, so it is looked for again with few keys.
const EASY_TOT: u64 = 10;
const SMALL_TOT: u64 = 5;

impl MenuJudge<'_> {
    /// `meant` are the readings that the program may have been aiming at.
    pub fn convict(&mut self, games: &[Game], mistake: Mistake, meant: &[Fit]) -> Result<(), Stop> {
        self.mark.mistake = Some(mistake);
        self.blame(games, (mistake.requirement(), mistake.message()), meant)
    }

    pub fn blame(
        &mut self,
        games: &[Game],
        (requirement, why): (Requirement, Message),
        meant: &[Fit],
    ) -> Result<(), Stop> {
        let named = self.named(Parameter::Num).map(|constant| Limit::Fixed(constant.value));
        let own: Vec<Limit> = named.chain([Limit::Asked(0)]).collect();
        let matched = |fit: &Fit| games.iter().filter(|g| g.ended_with(&fit.play(g).1)).count();
        let likely = meant.iter().filter(|fit| own.contains(&fit.limit)).take(8);
        let fit: &Fit = likely.min_by_key(|fit| Reverse(matched(fit))).unwrap_or(&meant[0]);
        self.adopt(fit, matched(fit));
        let mut evidence = clearest(games, fit).unwrap_or(games[0].record.evidence.clone());
        evidence.smaller = match self.smaller(fit) {
            Err(Stop::Unjudged(_)) => None,
            found => found?.map(Box::new),
        };
        self.fail(requirement, why, evidence);
        Ok(())
    }

    pub fn accept(&mut self, games: &[Game], fits: &[Fit]) -> Result<(), Stop> {
        let first: Fit = *fits.iter().find(|f| self.options.allows(f.reading)).unwrap_or(&fits[0]);
        if let Some((why, reading)) = self.options.refusal(first.reading) {
            self.blame(games, (Requirement::Turns, why), &[Fit { reading, ..first }])?;
            self.mark.readings = vec![first.reading];
        } else {
            self.adopt(&first, games.len());
            let alike = fits.iter().filter(|fit| fit.limit == first.limit).map(|fit| fit.reading);
            self.mark.readings = alike.filter(|reading| self.options.allows(*reading)).collect();
            self.note(Finding::pass(Requirement::Turns));
        }
        Ok(())
    }

    pub fn adopt(&mut self, fit: &Fit, matched: usize) {
        self.mark.limits.num = if let Limit::Fixed(num) = fit.limit { Some(num) } else { None };
        (self.mark.readings, self.mark.matched) = (vec![fit.reading], Some(matched));
    }

    /// The same kind of game in a copy with a smaller TOT, and how to make that copy.
    fn smaller(&self, fit: &Fit) -> Result<Option<(Message, Evidence)>, Stop> {
        let Observer { tot, range, layout, .. } = self.observer;
        let sizes = self.constants.iter().filter(|c| c.value == tot && tot > EASY_TOT);
        let Some(tot) = sizes.min_by_key(|c| !c.is_given_as(Parameter::Tot)) else {
            return Ok(None);
        };
        let Some(mut copy) = self.copy(&self.observer, (tot, SMALL_TOT))? else { return Ok(None) };
        (copy.tot, copy.range) = (SMALL_TOT, range.min(3 * SMALL_TOT));
        let mut records: Vec<Record> = copy.play_each(&self.aimed(&copy, 50))?;
        records.retain(Record::is_filled);
        let (name, file, line) = (&*tot.name, &*tot.file, Value::plain(tot.line as u64));
        let why = msg!("use-smaller-tot", name = name, tot = SMALL_TOT, file = file, line = line);
        Ok(clearest(&witness(&records, layout.is_some()), fit).map(|evidence| (why, evidence)))
    }
}

/// The shortest game that differs from the reading, and that no other reading explains if there is one.
fn clearest(games: &[Game], fit: &Fit) -> Option<Evidence> {
    let (counts, ends) = (Counts::new(games), fit.ends(games));
    let rank = |(at, game): (usize, &Game)| {
        let has_right_trees: bool = game.ended_with(&fit.play(game).1);
        let is_miscounted = || counts.reported(at, &ends).is_some_and(|n| n != ends[at].count);
        let is_honest = || has_right_trees || progress(game).is_some();
        let (length, moves) = (game.record.evidence.keys.len(), ends[at].outcome.tally.moves);
        (!has_right_trees || is_miscounted())
            .then(|| (is_honest(), length, has_right_trees, moves, at))
    };
    let (.., at) = games.iter().enumerate().filter_map(rank).min()?;
    Some(fit.evidence(&games[at], counts.reported(at, &ends)))
}
