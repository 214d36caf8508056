//! Playing the chosen games, and noting what goes wrong around them.

use std::time::{Duration, Instant};

use crate::check::case::Case;
use crate::check::mark::{Evidence, Finding, Requirement, Verdict};
use crate::check::menu::driver::{Driver, Entry, Played};
use crate::check::menu::listing::has_in_order;
use crate::check::menu::transcript::End;
use crate::check::reading::Reading;
use crate::game::Player;
use crate::locale::{Message, Value, msg};
use crate::support::{HaltError, abridged, spaced};
use crate::tree::Key;

use super::{ASKED_NUMS, MenuJudge};

/// A slow program plays fewer games.
const TIME_FOR_GAMES: Duration = Duration::from_secs(60);

impl MenuJudge<'_> {
    pub(super) fn play(&mut self, driver: &Driver, case: &Case) -> Result<Played, HaltError> {
        Ok(driver.observe(case, self.dialogue.run(&driver.route.plan(), &driver.inputs_for(case))?))
    }

    /// Plays the cases, notes what goes wrong around the game, and returns the games that were shown.
    pub(super) fn play_all(
        &mut self,
        driver: &Driver,
        cases: Vec<Case>,
        is_range_stated: bool,
    ) -> Result<Vec<Played>, HaltError> {
        /// After this many crashes the other games would only repeat them.
        const MOST_FAULTS: usize = 10;
        let (started, mut faults): (Instant, usize) = (Instant::now(), 0);
        let (mut games, mut refused): (Vec<Played>, Vec<Played>) = (Vec::new(), Vec::new());
        for (case, num) in cases.into_iter().zip(ASKED_NUMS.into_iter().cycle()) {
            let case: Case = Case { num, ..case };
            let mut played: Played = self.play(driver, &case)?;
            if played.transcript.fault().is_some() && faults == 0 {
                played = driver.observe(
                    &case,
                    self.dialogue.confirm(&driver.route.plan(), &driver.inputs_for(&case))?,
                );
            }
            match &played.transcript.end {
                End::Failed(fault) => {
                    if faults == 0 {
                        let evidence: Evidence = driver.evidence(
                            &played,
                            Reading::default(),
                            self.likely_num(&played),
                            None,
                        );
                        self.note_fault(Requirement::Game, fault, evidence);
                    }
                    faults += if Verdict::of(fault) == Verdict::Crash { 1 } else { MOST_FAULTS };
                }
                End::WantsKeys | End::Lost => refused.push(played),
                _ if !played.shows_start => refused.push(played),
                _ => games.push(played),
            }
            if faults >= MOST_FAULTS || started.elapsed() > TIME_FOR_GAMES {
                break;
            }
        }
        self.note_refused(driver, &games, &refused, is_range_stated);
        Ok(games)
    }

    pub(super) fn likely_num(&self, played: &Played) -> u64 {
        played
            .asked_num
            .or(self.constants.turn_limits().last().copied())
            .unwrap_or(played.case.keys.jerry.len() as u64)
    }

    /// Judges the fill by hand and the print by the cases that did not get in, or were not shown.
    fn note_refused(
        &mut self,
        driver: &Driver,
        games: &[Played],
        refused: &[Played],
        is_range_stated: bool,
    ) {
        let has_key = |played: &Played, key: Key| {
            played.case.keys.tom.contains(&key) || played.case.keys.jerry.contains(&key)
        };
        let wanted_more =
            |played: &&Played| matches!(played.transcript.end, End::WantsKeys | End::Lost);
        let is_never_taken = |key: &Key| !games.iter().any(|played| has_key(played, *key));
        let edges =
            [1, driver.inputs.range as Key].into_iter().take(1 + usize::from(is_range_stated));
        let refused_edge = edges.filter(is_never_taken).find_map(|key| {
            Some((key, refused.iter().filter(wanted_more).find(|p| has_key(p, key))?))
        });
        let may_be_right = |played: &Played| {
            let exchanges = played.transcript.since(driver.route.fill.len());
            Player::BOTH.iter().all(|&player| {
                has_in_order(exchanges, &driver.traversal.of(&played.case.keys[player]))
            })
        };
        let garbled: Option<&Played> =
            refused.iter().find(|played| !wanted_more(played) && !may_be_right(played));
        match (driver.entry, refused_edge, garbled) {
            (Entry::Hand, Some((key, played)), _) if !games.is_empty() => {
                self.note(
                    Finding::fail(Requirement::HandFill, msg!("hand-refuses", key = key))
                        .with(played.transcript.evidence()),
                );
            }
            (Entry::Hand, _, Some(played)) => {
                let lists =
                    driver.printer.listings(&played.transcript.exchanges).into_iter().take(2);
                let shown: Value =
                    Value::joined(lists.map(|listing| abridged(&spaced(&listing.keys))), " | ");
                self.note(
                    Finding::fail(Requirement::Print, msg!("trees-not-shown", shown = shown))
                        .with(played.transcript.evidence()),
                );
            }
            // A program may insist on different roots, but not turn most games down.
            (_, _, _) if refused.len() > games.len() => {
                let why: Message = msg!(
                    "stuck-in-games",
                    question = abridged(refused[0].transcript.last_question())
                );
                self.note(
                    Finding::unknown(Requirement::Game, Some(why))
                        .with(refused[0].transcript.evidence()),
                );
            }
            _ => {}
        }
    }
}
