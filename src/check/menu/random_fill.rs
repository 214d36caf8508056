//! Judging the random fill: TOT distinct keys from 1..RANGE in each tree.

use std::collections::HashSet;

use super::constants::Constants;
use super::dialogue::{Dialogue, Inputs, Step};
use super::driver::{Driver, Entry};
use super::explore::Path;
use super::filling::fills;
use super::prompt::Parameter;
use super::script::random_fills;
use super::transcript::{End, Transcript};
use super::words::Intent;
use crate::check::mark::{Finding, Requirement};
use crate::locale::{Message, Value, msg};
use crate::support::HaltError;
use crate::tree::Key;

const PLAIN_RUNS: u64 = 24;

pub struct RandomFill {
    pub finding: Finding,
    /// A run that crashed or hung, confirmed.
    pub failed: Option<Transcript>,
    /// The greatest key that it drew.
    pub greatest: Option<Key>,
    pub remark: Option<Message>,
}

pub struct DiceJudge<'a, 'b> {
    pub dialogue: &'a mut Dialogue<'b>,
    pub driver: &'a Driver,
    pub constants: &'a Constants,
    /// The size that the trees should have.
    pub tot: u64,
}

impl DiceJudge<'_, '_> {
    pub fn judge(&mut self, start: &Path) -> Result<RandomFill, HaltError> {
        let inputs: Inputs = Inputs { tot: self.tot, ..self.driver.inputs.clone() };
        let unknown: Finding =
            Finding::unknown(Requirement::RandomFill, Some(msg!("random-not-found")));
        let mut result =
            RandomFill { finding: unknown, failed: None, greatest: None, remark: None };
        let Some(plan) = self.find_plan(start, &inputs)? else { return Ok(result) };

        let mut drawn: Vec<Vec<Vec<Key>>> = Vec::new();
        for inputs in self.all_inputs(&inputs) {
            let transcript: Transcript = self.dialogue.run_confirmed(&plan, &inputs)?;
            let trees: Vec<Vec<Key>> = self.trees(&transcript);
            // Where the game follows the fill at once, a failure after the print is the game's.
            if transcript.fault().is_some() && trees.len() < 2 {
                let why: Option<Message> = transcript.fault().map(|fault| fault.message());
                let finding: Finding = Finding::unknown(Requirement::RandomFill, why);
                return Ok(RandomFill { finding, failed: Some(transcript), ..result });
            }
            let range: Option<u64> =
                transcript.parameter(Parameter::Range).or(self.constants.range());
            if let Some(why) = self.flaw(&trees, &transcript, range) {
                result.finding =
                    Finding::fail(Requirement::RandomFill, why).with(transcript.evidence());
                return Ok(result);
            }
            result.greatest = result.greatest.max(trees.iter().flatten().copied().max());
            drawn.push(trees);
        }
        let plain: &[Vec<Vec<Key>>] = &drawn[..PLAIN_RUNS as usize];
        let has_choice: bool = result.greatest.is_some_and(|greatest| greatest as u64 > self.tot);
        result.finding = match has_choice
            && plain.iter().all(|trees| trees.len() == 2 && trees[0] == trees[1])
        {
            true => Finding::fail(Requirement::RandomFill, msg!("random-twins"))
                .with(self.dialogue.run(&plan, &inputs)?.evidence()),
            false => Finding::pass(Requirement::RandomFill),
        };
        result.remark = (has_choice && plain.iter().all(|trees| *trees == plain[0]))
            .then(|| msg!("remark-no-seed"));
        Ok(result)
    }

    /// A fill followed by the print. The first that gives two right trees is taken; if there is
    /// none, then the first that gives two trees at all, or fails.
    fn find_plan(&mut self, start: &Path, inputs: &Inputs) -> Result<Option<Vec<Step>>, HaltError> {
        let route = &self.driver.route;
        let candidates: Vec<(Vec<Step>, bool)> = match route.fill.last() {
            _ if self.driver.entry == Entry::Dice => vec![(route.fill.clone(), true)],
            Some(Step::Keys(_)) => {
                random_fills(&route.fill).into_iter().map(|fill| (fill, false)).collect()
            }
            _ => {
                let found: Vec<Path> = fills(self.dialogue, start, Entry::Dice, inputs)?;
                found
                    .into_iter()
                    .map(|fill| {
                        (
                            fill.steps.clone(),
                            fill.says(Intent::Dice) && fill.transcript.fault().is_some(),
                        )
                    })
                    .collect()
            }
        };
        let mut fallback: Option<(usize, Vec<Step>)> = None;
        for (fill, is_blamable) in candidates {
            let plan: Vec<Step> = [&fill[..], &route.before].concat();
            let transcript: Transcript = self.dialogue.run(&plan, inputs)?;
            let trees: Vec<Vec<Key>> = self.trees(&transcript);
            let is_drawn: bool = !matches!(transcript.end, End::WantsKeys)
                && (transcript.draws() > 0
                    || matches!(fill.last(), Some(Step::Choose(_)))
                    || transcript.draws() == 0 && trees.len() == 2);
            let keys: usize = trees.iter().map(Vec::len).sum();
            if is_drawn && trees.len() == 2 && self.flaw(&trees, &transcript, None).is_none() {
                return Ok(Some(plan));
            }
            let is_telling: bool = is_drawn
                && (trees.len() == 2 || keys as u64 > self.tot + 1)
                && transcript.draws() > 0;
            let has_failed_filling: bool = is_blamable && transcript.fault().is_some();
            if (is_telling || has_failed_filling)
                && fallback.as_ref().is_none_or(|best| trees.len() > best.0)
            {
                fallback = Some((trees.len(), plan));
            }
        }
        Ok(fallback.map(|found| found.1))
    }

    /// Runs at different times, and then runs in which `rand` repeats itself or gives the edges.
    fn all_inputs(&self, inputs: &Inputs) -> Vec<Inputs> {
        let plain = (0..PLAIN_RUNS)
            .map(|run| Inputs { clock: inputs.clock + 1000 * run, ..inputs.clone() });
        let range: u64 = inputs.range;
        let edges = self
            .constants
            .literals
            .iter()
            .copied()
            .filter(|&n| n >= self.tot && n <= 100_000)
            .take(8);
        let aimed = [vec![3, 3, 1, 3, 1, 4], vec![0, 1, 2]]
            .into_iter()
            .chain(edges.chain([range]).map(|n| vec![n - 1, n, n + 1]));
        // The same draws come again where the second tree is likely to start.
        let for_both = |draws: Vec<u64>| -> Vec<u32> {
            let filler = (5..).take(self.tot as usize);
            draws
                .iter()
                .copied()
                .chain(filler)
                .chain(draws.iter().copied())
                .map(|draw| draw as u32)
                .collect()
        };
        plain
            .chain(aimed.map(|draws| Inputs { draws: for_both(draws), ..inputs.clone() }))
            .collect()
    }

    /// The first two trees that a run prints.
    fn trees(&self, transcript: &Transcript) -> Vec<Vec<Key>> {
        let mut listings = self.driver.printer.listings(&transcript.exchanges);
        if self.driver.lists > 2 {
            listings.retain(|listing| listing.keys.is_sorted());
            listings.dedup_by(|one, other| one.keys == other.keys);
        }
        // A program may show Tom's tree after filling it, and again with Jerry's.
        if let [first, second, _, ..] = &listings[..]
            && first.keys == second.keys
            && first.owner == second.owner
            && first.owner.is_some()
        {
            listings.remove(0);
        }
        listings.into_iter().take(2).map(|listing| listing.keys).collect()
    }

    fn flaw(
        &self,
        trees: &[Vec<Key>],
        transcript: &Transcript,
        range: Option<u64>,
    ) -> Option<Message> {
        let tot: u64 = transcript.parameter(Parameter::Tot).unwrap_or(self.tot);
        let flaw_of = |keys: &Vec<Key>| {
            let mut seen: HashSet<Key> = HashSet::new();
            let outside =
                keys.iter().find(|&&key| key < 1 || range.is_some_and(|range| key as u64 > range));
            if let Some(&key) = keys.iter().find(|&&key| !seen.insert(key)) {
                Some(msg!("random-repeats", key = key))
            } else if let Some(&key) = outside {
                Some(msg!(
                    "random-outside",
                    key = key,
                    range = range.map_or("RANGE".into(), Value::plain)
                ))
            } else {
                (keys.len() as u64 != tot)
                    .then(|| msg!("random-size", size = keys.len(), tot = tot))
            }
        };
        trees.iter().find_map(flaw_of)
    }
}
