//! Judging the fill by hand: it takes TOT keys for each tree, and any of 1..RANGE.

use super::menu::MenuJudge;
use crate::check::case::Case;
use crate::check::discover::Lead;
use crate::check::fit::{Record, Shape};
use crate::check::mark::Requirement::{Game, HandFill, Print};
use crate::check::mark::{Evidence, Finding};
use crate::check::observe::{Entry, Layout, Parameter, Played, Transcript};
use crate::check::run::Stop;
use crate::locale::{Message, Value, msg};
use crate::support::{abridged, spaced};
use crate::tree::Key;

/// A range for a program that shows none.
const WIDE_RANGE: u64 = 220;

impl MenuJudge<'_> {
    pub fn find_hand_fill(&mut self, has_drawn: bool) -> Result<bool, Stop> {
        let is_known: bool = has_drawn || self.named(Parameter::Range).next().is_some();
        let mut lead: Lead = self
            .observer
            .find_hand(if is_known { self.observer.range } else { WIDE_RANGE }, has_drawn)?;
        if is_known && matches!(lead, Lead::Missing) {
            lead = self.observer.find_hand(WIDE_RANGE, has_drawn)?;
        }
        let trees = |run: &Transcript| {
            Some(Layout::find(run.all_memories(), &[])?.shapes(run.all_memories().last()?))
        };
        match lead {
            Lead::Found => return Ok(true),
            Lead::Suspect(run) if self.note_fault(HandFill, &run) => {}
            Lead::Suspect(run) if is_known && let Some(trees) = trees(&run) => {
                self.fail(HandFill, not_as_typed(&trees), run.evidence())
            }
            _ if !has_drawn && let Some(is_printed) = self.observer.find_lone_tree()? => {
                self.doubt(HandFill, msg!("one-tree-only"));
                self.doubt(Game, msg!("one-tree-no-game"));
                is_printed.then(|| self.note(Finding::pass(Print)));
            }
            _ => self.doubt(HandFill, msg!("hand-not-found")),
        }
        Ok(false)
    }

    /// `tot` and `range` are what the random fill has shown.
    pub fn judge_hand_fill(&mut self, tot: Option<u64>, range: Option<u64>) -> Result<(), Stop> {
        let (size, known) = (self.observer.tot, self.observer.range);
        (self.mark.limits.tot, self.mark.limits.range) = (tot.or(Some(size)), range);
        if self.observer.route.entry == Entry::Dice {
            return Ok(());
        }
        let probe: Case = self.observer.probe(0);
        let run: Transcript = self.observer.play_fill(&probe)?.run;
        // With a sentinel it takes as many keys as it is given.
        let is_counted: bool = !self.observer.route.is_open_ended();
        let tot: u64 = run.parameter(Parameter::Tot).or(tot).unwrap_or(size);
        if tot.abs_diff(size) == 1 && is_counted {
            self.fail(HandFill, msg!("hand-size", size = size, tot = tot), run.evidence());
        }
        let range: Option<u64> = run.parameter(Parameter::Range).or(range);
        let stated = self.named(Parameter::Range).map(|constant| constant.value);
        let tops = range.into_iter().chain(stated).chain([known, known - 1]);
        // The games use the widest range whose greatest key it takes.
        for top in Vec::from_iter(tops.filter(|&top| top >= size)) {
            self.mark.limits.range.get_or_insert(top);
            if self.takes(&probe, top as Key, Some(top) == range)? {
                self.observer.range = top;
                break;
            }
        }
        self.takes(&probe, 1, true)?;
        if is_counted { self.remark_on_bad_keys(&probe, range) } else { Ok(()) }
    }

    /// Whether the key gets into a tree. If it `must` and does not, that is a failure.
    fn takes(&mut self, probe: &Case, key: Key, must: bool) -> Result<bool, Stop> {
        let mut case: Case = probe.clone();
        if !case.keys.tom.contains(&key) {
            case.keys.tom.splice(case.keys.tom.len() - 1.., [key]);
        }
        let Played { run, records } = self.observer.play_fill(&case)?;
        let is_taken: bool = records
            .iter()
            .any(|r| r.is_filled() || r.is_printed() || self.observer.route.play.is_empty())
            || run.fault().is_some();
        if must && !is_taken {
            self.fail_keys(msg!("hand-refuses", key = key), run.evidence());
        }
        Ok(is_taken)
    }

    /// It is right to turn keys down if it was given a smaller RANGE than we think.
    fn fail_keys(&mut self, why: Message, evidence: Evidence) {
        match self.observer.route.has_guessed_limit {
            true => self.doubt(HandFill, msg!("limit-guessed")),
            false => self.fail(HandFill, why, evidence),
        }
    }

    /// In every game, the keys that were typed must have become two search trees.
    pub fn judge_typed_trees(&mut self, records: &[Record]) {
        let route = &self.observer.route;
        let lost = records.iter().filter(|record| !record.is_filled() && !route.play.is_empty());
        match lost.filter_map(|record| Some((record, record.memory.as_ref()?))).next() {
            _ if records.is_empty() || route.entry == Entry::Dice => {}
            Some((record, _)) if record.is_later => self.spoiled(HandFill, record.evidence.clone()),
            Some((record, seen)) => {
                self.fail_keys(not_as_typed(&seen.trees), record.evidence.clone())
            }
            None => self.note(Finding::pass(HandFill)),
        }
    }
}

fn not_as_typed(trees: &[Shape]) -> Message {
    let held = trees.iter().take(2).map(|tree| abridged(&spaced(&tree.keys)));
    msg!("trees-not-as-typed", held = Value::joined(held, " | "))
}
