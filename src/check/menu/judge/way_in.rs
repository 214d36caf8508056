//! Finding a way to fill and print the trees, or saying why there is none.

use crate::check::mark::{Finding, Requirement};
use crate::check::menu::dialogue::Inputs;
use crate::check::menu::driver::{Driver, Entry};
use crate::check::menu::explore::{Explorer, Path};
use crate::check::menu::filling::{self, Attempt, WayIn, probe_keys};
use crate::check::menu::prompt::Parameter;
use crate::check::menu::script;
use crate::check::menu::transcript::Transcript;
use crate::check::menu::words::Intent;
use crate::locale::{Message, Value, msg};
use crate::support::{HaltError, abridged, spaced};

use super::{ASKED_CAP, ASKED_NUMS, ASKED_RANGE, ASKED_TOT, LARGEST_TOT, MenuJudge};

impl MenuJudge<'_> {
    /// The ranges to try. Where none is named, small ones come first, since any program takes those.
    fn likely_ranges(&self, tot: u64) -> Vec<u64> {
        let unnamed = [ASKED_RANGE.max(2 * tot + 1), 2 * tot + 1, tot + 1, 100];
        self.constants.range().map_or(unnamed.to_vec(), |range| vec![range])
    }

    pub(super) fn find_way_in(
        &mut self,
        keys: Option<&str>,
    ) -> Result<Option<(Path, Driver)>, HaltError> {
        let tot: u64 = self.constants.likely_tot().unwrap_or(ASKED_TOT).min(LARGEST_TOT);
        let mut outcome: Option<(Path, Inputs, WayIn)> = None;
        for range in self.likely_ranges(tot) {
            let mut inputs = Inputs {
                tot,
                range,
                num: ASKED_NUMS[2],
                cap: ASKED_CAP,
                clock: 1_700_000_000 + self.options.seed % 1_000_000,
                ..Inputs::default()
            };
            inputs.keys = probe_keys(range, 4 * tot as usize + 60);
            let start: Path =
                Path { steps: Vec::new(), transcript: self.dialogue.run_confirmed(&[], &inputs)? };
            if let Some(fault) =
                start.transcript.fault().filter(|_| start.transcript.typed_keys().is_empty())
            {
                self.note_fault(Requirement::HandFill, fault, start.transcript.evidence());
                return Ok(None);
            }
            if let Some(taken) =
                start.transcript.parameter(Parameter::Range).filter(|taken| *taken != range)
            {
                (inputs.range, inputs.keys) = (taken, probe_keys(taken, inputs.keys.len()));
            }
            for (start, way_in) in self.ways_in(start, keys, &inputs)? {
                match way_in {
                    WayIn::Found(driver) => return Ok(Some((start, driver))),
                    WayIn::Broken(_) if !matches!(outcome, Some((_, _, WayIn::Broken(_)))) => {
                        outcome = Some((start, inputs.clone(), way_in))
                    }
                    _ => _ = outcome.get_or_insert((start, inputs.clone(), way_in)),
                }
            }
        }
        let Some((start, inputs, by_hand)) = outcome else { return Ok(None) };
        // The random fill is another way in, and shows whether it is the fill or the print that fails.
        let by_dice: WayIn =
            filling::way_in(&mut self.dialogue, &start, Entry::Dice, &inputs, &self.constants)?;
        let driver: Option<Driver> =
            if let WayIn::Found(driver) = by_dice { Some(driver) } else { None };
        match by_hand {
            WayIn::Broken(attempt) => self.note_broken(attempt, driver.is_some())?,
            WayIn::NotFound(furthest) => {
                let asked: String = abridged(furthest.last_question());
                let why: Message = match furthest.typed_keys().is_empty() {
                    true => msg!("stuck-before-fill", question = asked),
                    false => msg!("stuck-before-print", question = asked),
                };
                self.note(
                    Finding::unknown(Requirement::HandFill, Some(why)).with(furthest.evidence()),
                );
            }
            WayIn::Found(_) => {}
        }
        Ok(driver.map(|driver| (start, driver)))
    }

    /// Tries the tutor's keys, then the menu as it starts, and then after each choice that sets it up.
    fn ways_in(
        &mut self,
        start: Path,
        keys: Option<&str>,
        inputs: &Inputs,
    ) -> Result<Vec<(Path, WayIn)>, HaltError> {
        let (dialogue, constants) = (&mut self.dialogue, &self.constants);
        if let Some(keys) = keys {
            match script::is_complete(keys)
                .then(|| script::way_in(dialogue, keys, inputs, constants))
                .transpose()?
            {
                Some(found @ WayIn::Found(_)) => return Ok(vec![(start, found)]),
                _ if self.mark.remarks.is_empty() => {
                    self.mark.remarks.push(msg!("remark-keys-unfit", keys = abridged(keys.trim())))
                }
                _ => {}
            }
        }
        let mut explorer: Explorer = Explorer::new(&[], &start.transcript, Intent::Setup, inputs);
        let mut tried: Vec<(Path, WayIn)> = Vec::new();
        let mut next: Option<Path> = Some(start);
        while let Some(start) = next {
            let way_in: WayIn = filling::way_in(dialogue, &start, Entry::Hand, inputs, constants)?;
            if let WayIn::Found(_) = way_in {
                return Ok(vec![(start, way_in)]);
            }
            tried.push((start, way_in));
            next = explorer.next(dialogue)?.filter(|path| path.says(Intent::Setup));
        }
        Ok(tried)
    }

    fn note_broken(&mut self, attempt: Attempt, print_works: bool) -> Result<(), HaltError> {
        let blamed: Requirement =
            if print_works { Requirement::HandFill } else { Requirement::Print };
        let transcript: Transcript = self.dialogue.run_confirmed(&attempt.plan, &attempt.inputs)?;
        if let Some(fault) = transcript.fault() {
            self.note_fault(blamed, fault, transcript.evidence());
        } else if !attempt.shown.is_empty() {
            let lists =
                attempt.shown.iter().take(2).map(|listing| abridged(&spaced(&listing.keys)));
            let why: Message = msg!("trees-not-shown", shown = Value::joined(lists, " | "));
            self.note(Finding::fail(blamed, why).with(transcript.evidence()));
        }
        Ok(())
    }
}
