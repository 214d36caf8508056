//! Judging the games that were played, and finding a small one that shows a fault.

use crate::check::case::Case;
use crate::check::mark::{Finding, Requirement};
use crate::check::menu::aim::Aim;
use crate::check::menu::driver::{Driver, Played};
use crate::check::menu::prompt::Parameter;
use crate::check::menu::transcript::End;
use crate::check::menu::trees::{Progress, ways};
use crate::check::menu::turns::{Fit, TurnJudge};
use crate::check::reading::Reading;
use crate::locale::{Message, msg};
use crate::support::HaltError;

use super::{ASKED_TOT, MenuJudge};
use crate::check::menu::claims::Label;

impl MenuJudge<'_> {
    pub(super) fn judge_games(
        &mut self,
        driver: &Driver,
        games: &[Played],
        may_shrink: bool,
    ) -> Result<(), HaltError> {
        let Some(last) = games.last() else { return Ok(()) };
        self.mark.cases = games.len();
        if let End::Exited { status, unfreed } = last.transcript.end {
            self.mark
                .remarks
                .extend((unfreed > 0).then(|| msg!("remark-leak", blocks = unfreed as u64)));
            self.mark
                .remarks
                .extend((status != 0).then(|| msg!("remark-status", status = i64::from(status))));
        }
        let is_embedded: bool = driver.route.after.is_empty();
        if games.iter().all(|played| {
            played.after.is_empty()
                || (is_embedded && !played.shows_a_change() && driver.route.play.is_empty())
        }) {
            self.note(
                Finding::unknown(Requirement::Game, Some(msg!("result-not-found")))
                    .with(last.transcript.evidence()),
            );
            return Ok(());
        }
        let progress: Vec<Progress> =
            ways().into_iter().map(|way| Progress::new(games, way)).collect();
        let fewest: usize = progress.iter().map(Progress::fault_count).min().unwrap_or(0);
        let best: Vec<&Progress> =
            progress.iter().filter(|way| way.fault_count() == fewest).collect();
        let asked_cap: Option<u64> = last.transcript.parameter(Parameter::Cap);
        let turns: TurnJudge = TurnJudge::new(games, &self.constants, asked_cap);
        let fits: Vec<Fit> = turns.fits(&best);
        // Where most games go wrong under every reading, the nearest one is only noise.
        let has_a_way: bool = 2 * fewest <= games.len();
        let nearest: Fit = fits.first().copied().filter(|_| has_a_way).unwrap_or(Fit {
            reading: if has_a_way { best[0].reading() } else { Reading::default() },
            num: Some(self.likely_num(last)),
            matched: 0,
        });
        let evidence = |game: usize| {
            driver.evidence(
                &games[game],
                nearest.reading,
                nearest.num_in(&games[game]),
                turns.reported(game),
            )
        };

        // A game that some other way of moving explains would hide the bug, so it is the last resort.
        let is_wrong_under =
            |ways: &[&Progress], game: usize| ways.iter().all(|way| way.faults[game].is_some());
        let all: Vec<&Progress> = progress.iter().collect();
        let wrong: Option<usize> = [&all[..], &best[..1]]
            .into_iter()
            .find_map(|ways| (0..games.len()).find(|&game| is_wrong_under(ways, game)));
        let is_explained: bool = nearest.matched == games.len();
        let excess = turns
            .too_many_transfers(best[0])
            .or_else(|| turns.too_many_turns(best[0]).filter(|_| !is_explained));
        let passes_its_limit: bool = excess.is_some();
        let turns_finding: Finding = match excess {
            Some((game, why)) => Finding::fail(Requirement::Turns, why).with(evidence(game)),
            None if is_explained
                && self.options.strict
                && nearest.reading != Reading::default() =>
            {
                Finding::fail(
                    Requirement::Turns,
                    msg!("refused-by-strict", reading = nearest.reading.name()),
                )
            }
            None if is_explained => Finding::pass(Requirement::Turns),
            None if wrong.is_some() || self.fault.is_some() => {
                Finding::unknown(Requirement::Turns, None)
            }
            None => {
                let why: Message = match turns.has_counts() {
                    true => msg!(
                        "count-fits-none",
                        matched = nearest.matched,
                        cases = games.len(),
                        reading = nearest.reading.name()
                    ),
                    false => msg!("count-not-found"),
                };
                Finding::unknown(Requirement::Turns, Some(why))
                    .with(evidence(turns.first_miss(&nearest)))
            }
        };
        let game_failure =
            wrong.and_then(|game| Some((game, best[0].faults[game].clone()?, evidence(game))));

        self.mark.limits.num = nearest.num;
        self.mark.matched = Some(nearest.matched);
        self.mark.readings =
            fits.iter().filter(|fit| fit.num == nearest.num).map(|fit| fit.reading).collect();
        self.note(turns_finding);
        let game_finding: Finding = match game_failure {
            None if self.fault.is_some() && games.len() < self.options.cases / 2 => {
                Finding::unknown(Requirement::Game, None)
            }
            None => Finding::pass(Requirement::Game),
            // That fault is seen by how far other games go, which says nothing if the limit is not kept.
            Some((_, why, _)) if passes_its_limit && why == msg!("capture-missed") => {
                Finding::unknown(Requirement::Game, None)
            }
            Some((game, why, evidence)) => {
                let smaller: Option<Played> = self.smaller(driver, &games[game], may_shrink)?;
                let shown = |played: Played| {
                    let count: Option<i64> =
                        played.figures.iter().rfind(|f| f.label <= Label::Similar).map(|f| f.value);
                    driver.evidence(&played, nearest.reading, nearest.num_in(&played), count)
                };
                Finding::fail(Requirement::Game, why).with(smaller.map_or(evidence, shown))
            }
        };
        self.note(game_finding);
        Ok(())
    }

    /// A game with the same fault in fewer keys, if the program asks for TOT, or else in lower ones.
    fn smaller(
        &mut self,
        driver: &Driver,
        wrong: &Played,
        may_shrink: bool,
    ) -> Result<Option<Played>, HaltError> {
        const GAMES_FOR_EACH_SIZE: usize = 40;
        let fault = |played: &Played| -> Option<Message> {
            let under =
                |way| Progress::new(std::slice::from_ref(played), way).faults.pop().flatten();
            let faults: Option<Vec<Message>> = ways().into_iter().map(under).collect();
            faults?
                .into_iter()
                .next()
                .filter(|_| played.shows_start && played.transcript.fault().is_none())
        };
        let Some(wanted) = fault(wrong) else { return Ok(None) };
        let sizes = (2..driver.inputs.tot.min(ASKED_TOT)).filter(|_| may_shrink);
        let aimed = |tot: u64| {
            Aim {
                tot,
                range: driver.inputs.range.min(2 * tot + 1),
                limits: &[],
                seed: self.options.seed,
            }
            .cases(GAMES_FOR_EACH_SIZE)
        };
        let cases: Vec<Case> = sizes.flat_map(aimed).chain([wrong.case.renumbered()]).collect();
        for case in cases {
            let played: Played = self.play(driver, &Case { num: wrong.case.num, ..case })?;
            if fault(&played).as_ref() == Some(&wanted) {
                return Ok(Some(played));
            }
        }
        Ok(None)
    }
}
