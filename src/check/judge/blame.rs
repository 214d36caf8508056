//! Making findings of a ruling on the games, and choosing the one game that shows a mistake best.

use std::cmp::Reverse;

use super::menu::MenuJudge;
use crate::check::fit::{Counts, Fit, Game, Limit, Mistake, Record, progress, witness};
use crate::check::mark::{Evidence, Finding, Requirement};
use crate::check::observe::{Dialogue, Observer, Parameter};
use crate::check::run::Stop;
use crate::game::Outcome;
use crate::locale::{Message, Value, msg};

/// A game on larger trees than this is hard to follow, so it is looked for again with few keys.
const EASY_TOT: u64 = 10;
const SMALL_TOT: u64 = 5;

pub(super) enum Ruling {
    Right(Vec<Fit>),
    /// With the readings that the program may have been aiming at.
    Wrong(Requirement, Option<Mistake>, Message, Vec<Fit>),
    Miscounted(Option<Mistake>, Message, Box<Evidence>),
    /// The turns cannot be judged.
    Doubt(Message),
}

impl Ruling {
    pub fn named(mistake: Mistake, meant: Vec<Fit>) -> Ruling {
        Ruling::Wrong(mistake.requirement(), Some(mistake), mistake.message(), meant)
    }
}

impl MenuJudge<'_> {
    pub(super) fn apply(&mut self, games: &[Game], ruling: Ruling) -> Result<(), Stop> {
        match ruling {
            Ruling::Right(fits) => return self.accept(games, &fits),
            Ruling::Doubt(why) => self.doubt(Requirement::Turns, why),
            Ruling::Miscounted(mistake, why, evidence) => {
                self.mark.mistake = self.mark.mistake.or(mistake);
                self.fail(Requirement::Turns, why, *evidence);
            }
            Ruling::Wrong(requirement, mistake, why, meant) => {
                let mut own =
                    Vec::from_iter(self.named(Parameter::Num).map(|c| Limit::Fixed(c.value)));
                own.push(Limit::Asked(0));
                let matched =
                    |fit: &Fit| games.iter().filter(|g| g.ended_with(&fit.play(g).1)).count();
                let likely = meant.iter().filter(|fit| own.contains(&fit.limit)).take(8);
                let fit: &Fit = likely.min_by_key(|fit| Reverse(matched(fit))).unwrap_or(&meant[0]);
                self.adopt(fit, matched(fit));
                self.mark.mistake = mistake.or(self.mark.mistake);
                let mut evidence = clearest(games, fit).unwrap_or(games[0].record.evidence.clone());
                evidence.smaller = self.smaller(fit)?.map(Box::new);
                self.fail(requirement, why, evidence);
            }
        }
        Ok(())
    }

    fn accept(&mut self, games: &[Game], fits: &[Fit]) -> Result<(), Stop> {
        let first: Fit =
            fits.iter().copied().find(|fit| self.options.allows(fit.reading)).unwrap_or(fits[0]);
        if let Some((why, reading)) = self.options.refusal(first.reading) {
            let meant: Vec<Fit> = vec![Fit { reading, ..first }];
            self.apply(games, Ruling::Wrong(Requirement::Turns, None, why, meant))?;
            self.mark.readings = vec![first.reading];
        } else {
            self.adopt(&first, games.len());
            let alike = fits.iter().filter(|fit| fit.limit == first.limit).map(|fit| fit.reading);
            self.mark.readings = alike.filter(|reading| self.options.allows(*reading)).collect();
            self.note(Finding::pass(Requirement::Turns));
        }
        Ok(())
    }

    pub(super) fn adopt(&mut self, fit: &Fit, matched: usize) {
        self.mark.limits.num = if let Limit::Fixed(num) = fit.limit { Some(num) } else { None };
        (self.mark.readings, self.mark.matched) = (vec![fit.reading], Some(matched));
    }

    /// The same kind of game in a copy with a smaller TOT, and how to make that copy.
    fn smaller(&self, fit: &Fit) -> Result<Option<(Message, Evidence)>, Stop> {
        let mut observer: Observer = self.observer.clone();
        let sizes =
            self.constants.iter().filter(|c| c.value == observer.inputs.tot && c.value > EASY_TOT);
        let Some(tot) = sizes.min_by_key(|c| !c.is_given_as(Parameter::Tot)) else {
            return Ok(None);
        };
        (observer.inputs.tot, observer.inputs.range) =
            (SMALL_TOT, observer.inputs.range.min(3 * SMALL_TOT));
        let play = |dialogue: &mut Dialogue| {
            let mut records: Vec<Record> = Vec::new();
            for case in self.aimed(&observer, 50) {
                records.extend(observer.play(dialogue, &[case])?.records);
            }
            records.retain(Record::is_filled);
            Ok(clearest(&witness(&records, observer.layout.is_some()), fit))
        };
        let (name, file, line) =
            (tot.name.as_str(), tot.file.as_str(), Value::plain(tot.line as u64));
        let advice =
            msg!("use-smaller-tot", name = name, tot = SMALL_TOT, file = file, line = line);
        match self.in_copy((tot, SMALL_TOT), play) {
            Err(Stop::Unjudged(_)) => Ok(None),
            found => Ok(found?.flatten().map(|evidence| (advice, evidence))),
        }
    }
}

/// The shortest game that differs from the reading, and that no other reading explains if there is one.
fn clearest(games: &[Game], fit: &Fit) -> Option<Evidence> {
    let (counts, outcomes): (Counts, Vec<Outcome>) = (Counts::new(games), fit.outcomes(games));
    let reported = |at: usize| counts.reported(at, &outcomes, fit.reading.counted());
    let rank = |at: usize| {
        let has_right_trees: bool = games[at].ended_with(&fit.play(&games[at]).1);
        let count: i64 = outcomes[at].tally.of(fit.reading.counted()) as i64;
        let is_wrong: bool = !has_right_trees || reported(at).is_some_and(|turns| turns != count);
        let is_honest = || has_right_trees || progress(&games[at]).is_some();
        let length: usize = games[at].record.evidence.keys.len();
        is_wrong.then(|| (is_honest(), length, has_right_trees, outcomes[at].tally.moves, at))
    };
    let (.., at) = (0..games.len()).filter_map(rank).min()?;
    Some(fit.evidence(&games[at], reported(at)))
}
