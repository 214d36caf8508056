//! Finding how the trees are filled: at random, by hand, by the tutor's keys, and again after a game.

use super::prompt::Intent;
use super::search::{Effect, Finder, Lead, Path};
use crate::check::case::Case;
use crate::check::fit::{Record, Shape};
use crate::check::observe::{
    Choice, Dialogue, Entry, Layout, Observer, Parameter, Step, Transcript, Typed, drawn_pair,
};
use crate::check::run::Stop;
use crate::game::Player;
use crate::tree::Key;

/// Enough for two trees of 100 keys, even if it turns some down.
const MOST_KEYS: usize = 450;
const LARGEST_GUESS: u64 = 100;
/// Each trial of a fill takes many runs, so only the likeliest fills get one.
const MOST_TRIALS: usize = 18;

impl Finder<'_, '_> {
    /// Looks for choices that make two trees with no key typed. Where the trees cannot be seen in
    /// memory, `is_printed` says whether a run that has drawn numbers then prints two.
    pub fn dice(&mut self, is_printed: Option<&dyn Fn(&Transcript) -> bool>) -> Result<Lead, Stop> {
        let observer: &Observer = &self.observer;
        let (mut layout, mut fallback, mut suspect) = (None, None, None);
        let mut goal = |dialogue: &mut Dialogue, path: &Path, run: &Transcript| {
            let has_drawn: bool = run.draws_since(0) > 1;
            let numbers = run.answers.iter().filter(|answer| matches!(answer.1, Typed::Number(..)));
            let found = Layout::find(run.all_memories(), &[]).filter(|_| numbers.count() < 6);
            let pair = found.and_then(|layout| drawn_pair(layout, run.all_memories()));
            if let Some([one, other]) = pair.filter(|pair| pair.iter().all(|t| t.keys.len() > 1)) {
                if one != other || fallback.is_none() {
                    (layout, fallback) = (found, Some(path.clone()));
                }
                // Twins may be one tree and its copy, with the other tree still to be filled.
                return Ok(if one == other { Effect::Closer } else { Effect::Done });
            } else if run.fault().is_some() && path.is_sure() && path.is_announced {
                suspect.get_or_insert(run.clone());
            } else if let Some(is_printed) = is_printed.filter(|_| has_drawn || path.is_announced) {
                let plan: Vec<Step> = [&path.steps, observer.route.first_print()].concat();
                if is_printed(&observer.try_out(dialogue, &path.roles, &plan)?) {
                    return Ok(Effect::Done);
                }
            }
            Ok(if has_drawn || found.is_some() { Effect::Closer } else { Effect::Nothing })
        };
        let found = observer.search(self.dialogue, &[], (Intent::Dice, 100), &mut goal)?;
        let Some(path) = found.or(fallback) else { return Ok(Lead::of(suspect)) };
        self.observer = observer.with(|route| &mut route.fill, &path);
        (self.observer.route.entry, self.observer.layout) = (Entry::Dice, layout);
        Ok(Lead::Found)
    }

    /// Types 1, 2, 3 and so on up to `greatest` wherever keys may be wanted, to learn how many are taken.
    pub fn hand(&mut self, greatest: u64) -> Result<Lead, Stop> {
        let start: &Observer = &self.observer;
        let (mut found, mut suspect, mut trials) = (None, None, 0);
        let mut goal = |dialogue: &mut Dialogue, path: &Path, run: &Transcript| {
            let typed: u64 = run.keys_since(0) as u64;
            let is_new: bool = run.keys_since(run.starts.len().saturating_sub(1)) > 0;
            let is_all: bool = typed.is_multiple_of(2) && typed < MOST_KEYS as u64;
            let expected = Some(start.inputs.tot).filter(|&tot| 2 * tot < typed);
            let held: Vec<Vec<Shape>> = if is_new { last_trees(run) } else { Vec::new() };
            let largest = held.iter().flatten().map(|tree| tree.keys.len() as u64).max();
            let is_lone: bool = largest.is_some() && held.iter().all(|trees| trees.len() < 2);
            // Some of the keys may have been turned down.
            let sizes =
                [is_all.then_some(typed / 2), largest.filter(|n| 2 * n < typed).or(expected)];
            let sizes = sizes.into_iter().flatten().filter(|&tot| tot > 1 && is_new && !is_lone);
            for tot in sizes.take(MOST_TRIALS - trials) {
                let mut observer: Observer = start.with(|route| &mut route.fill, path);
                // It has just taken the keys up to twice TOT, so its trees need not share theirs.
                let taken: u64 = if typed == 2 * tot { typed.min(greatest) } else { 0 };
                observer.inputs.range = observer.inputs.range.max(taken);
                let is_whole: bool = tot == start.inputs.tot || run.fault().is_some();
                trials += 1;
                match observer.confirm_fill(dialogue, tot, trials <= MOST_TRIALS / 3)? {
                    Lead::Found => {
                        found = Some(observer);
                        return Ok(Effect::Done);
                    }
                    lead => {
                        suspect =
                            suspect.take().or(lead.suspect().filter(|_| path.is_sure() && is_whole))
                    }
                }
            }
            if run.fault().is_some() && path.is_sure() && (typed > 0 || run.answers.is_empty()) {
                suspect.get_or_insert(run.clone());
            }
            Ok(match typed {
                0 if run.draws_since(1) > 2 => Effect::DeadEnd,
                3.. if is_new => Effect::Closer,
                _ => Effect::Nothing,
            })
        };
        let stream: Step = Step::Deal((1..=greatest as Key).cycle().take(MOST_KEYS).collect());
        start.search(self.dialogue, &[stream], (Intent::Hand, 200), &mut goal)?;
        let Some(found) = found else { return Ok(Lead::of(suspect)) };
        self.observer = found;
        Ok(Lead::Found)
    }

    /// For an unfinished program: if it fills just one tree, whether it prints that in order.
    pub fn lone_tree(&mut self) -> Result<Option<bool>, Stop> {
        let deal = [Step::Deal([5, 2, 8, 1, 7, 3, 9, 4, 6].into_iter().chain(10..200).collect())];
        let mut keys: Vec<Key> = Vec::new();
        let mut goal = |_: &mut Dialogue, _: &Path, run: &Transcript| {
            let held: Vec<Shape> = last_trees(run).pop().unwrap_or_default();
            keys = if let [only] = &held[..] { only.keys.clone() } else { Vec::new() };
            Ok(if keys.len() > 2 { Effect::Done } else { Effect::Nothing })
        };
        let found = self.observer.search(self.dialogue, &deal, (Intent::Hand, 30), &mut goal)?;
        let Some(path) = found else { return Ok(None) };
        let filler: Observer = self.observer.with(|route| &mut route.fill, &path);
        let mut goal = |_: &mut Dialogue, _: &Path, run: &Transcript| {
            Ok(if run.printed_since(0).shows(&keys) { Effect::Done } else { Effect::Nothing })
        };
        let filled: Vec<Step> = [&deal[..], &path.steps].concat();
        Ok(Some(filler.search(self.dialogue, &filled, (Intent::Print, 20), &mut goal)?.is_some()))
    }

    /// Follows keys such as `2 {T} {J} 4 3 4 0`, where `_` is Enter alone and `{I}` both trees in turn.
    pub fn script(&mut self, script: &str) -> Result<Lead, Stop> {
        let words: Vec<&str> = script.trim_start_matches('\u{feff}').split_whitespace().collect();
        let place = |name: &str| words.iter().position(|word| word.eq_ignore_ascii_case(name));
        let (tom, jerry) = (place("{T}"), place("{J}"));
        let Some(last) = tom.zip(jerry).map(|(t, j)| t.max(j)).or(place("{I}")) else {
            return Ok(Lead::Missing);
        };
        for tot in [self.observer.inputs.tot].into_iter().chain(2..=LARGEST_GUESS) {
            let step = |word: &&str| match word.to_uppercase().as_str() {
                "{T}" | "{J}" => Step::Keys(tot as usize),
                "{I}" => Step::Keys(2 * tot as usize),
                "_" => Step::Choose(Choice { line: String::new(), asked: None }),
                _ => Step::Choose(Choice { line: word.to_string(), asked: None }),
            };
            let mut observer: Observer = self.observer.clone();
            observer.route.roles.clear();
            observer.route.is_jerry_first = jerry < tom;
            observer.route.fill = words[..=last].iter().map(step).collect();
            observer.route.play = words[last + 1..].iter().map(step).collect();
            if let Lead::Found = observer.confirm_fill(self.dialogue, tot, true)? {
                self.observer = observer;
                return Ok(Lead::Found);
            }
        }
        Ok(Lead::Missing)
    }

    /// Looks for a fill that, after a game, leaves just the new keys in the trees.
    pub fn refill(&mut self) -> Result<Lead, Stop> {
        let observer: &Observer = &self.observer;
        let mut probes: Vec<Case> = observer.probes().into_iter().cycle().take(2).collect();
        probes.reverse();
        let prefix =
            [observer.plan(&probes[0]), vec![observer.route.deal(&probes[1].keys)]].concat();
        let with_refill =
            |path: &Path| observer.with(|route| route.refill.insert(Vec::new()), path);
        let (mut other, mut fresh): (Observer, Vec<Vec<Record>>) = (observer.clone(), Vec::new());
        for _ in Player::BOTH {
            fresh.push(other.play(self.dialogue, &probes[1..])?.records);
            other.route.is_jerry_first ^= true;
        }
        let mut suspect: Option<Transcript> = None;
        let mut goal = |dialogue: &mut Dialogue, path: &Path, run: &Transcript| {
            let typed: usize = run.keys_since(prefix.len() - 1);
            let is_same: bool =
                !path.steps.is_empty() && observer.route.fill.starts_with(&path.steps);
            if typed == probes[1].size() {
                let records: Vec<Record> = with_refill(path).play(dialogue, &probes)?.records;
                if let Some(second) = records.get(1).filter(|second| second.is_filled()) {
                    // These choices may fill the trees in the other order.
                    let is_like = |fresh: &Vec<Record>| fresh.iter().any(|r| second.ends_like(r));
                    let is_swapped: bool = !is_like(&fresh[0]) && is_like(&fresh[1]);
                    return Ok(if is_swapped { Effect::DeadEnd } else { Effect::Done });
                }
            } else if run.fault().is_none() || typed == 0 && !is_same {
                return Ok(if typed > 2 || is_same { Effect::Closer } else { Effect::Nothing });
            }
            suspect.get_or_insert(run.clone());
            Ok(Effect::DeadEnd)
        };
        let found = observer.search(self.dialogue, &prefix, (Intent::Hand, 30), &mut goal)?;
        let Some(path) = found else { return Ok(Lead::of(suspect)) };
        self.observer = with_refill(&path);
        Ok(Lead::Found)
    }
}

/// The trees that it holds at each moment from just before the last key.
fn last_trees(run: &Transcript) -> Vec<Vec<Shape>> {
    let last: usize = run.after_keys(0..run.screens.len());
    let memories = || run.memories(last.saturating_sub(1)..run.screens.len());
    Layout::find(memories(), &[]).iter().flat_map(|l| memories().map(|at| l.shapes(at))).collect()
}

impl Observer {
    /// Types two trees of `tot` keys, and looks for them in memory, or else in a print.
    fn confirm_fill(
        &mut self,
        dialogue: &mut Dialogue,
        tot: u64,
        may_print: bool,
    ) -> Result<Lead, Stop> {
        let mut suspect: Option<Transcript> = None;
        self.inputs.tot = tot;
        // Any program takes the smallest keys, whatever its RANGE.
        let widest: u64 = self.inputs.range.max(tot);
        let (ranges, entries) =
            ([widest, widest.min(2 * tot), tot], [Entry::TreeByTree, Entry::InTurn]);
        for (range, entry) in
            ranges.into_iter().flat_map(|range| entries.map(|entry| (range, entry)))
        {
            (self.inputs.range, self.route.entry) = (range, entry);
            let probe: Case = self.probes().swap_remove(0);
            let run: Transcript = self.try_out(dialogue, &self.route.roles, &self.plan(&probe))?;
            self.layout = Layout::find(
                run.all_memories(),
                &[&probe.keys.tom[..], &probe.keys.jerry].concat(),
            );
            let (holds_two, holds_both) = self.holds(&run, &probe);
            let another: Case = self.probes().into_iter().cycle().nth(1).unwrap_or(probe.clone());
            if holds_both {
                let again = self.try_out(dialogue, &self.route.roles, &self.plan(&another))?;
                self.inputs.range = run.parameter(Parameter::Range).unwrap_or(range);
                // Keys that are taken for choices may make the right trees once, by luck.
                let is_luck: bool = again.fault().is_none()
                    && !self.holds(&again, &another).1
                    && self.route.roles.len() > 2;
                return Ok(if is_luck { Lead::Missing } else { Lead::Found });
            } else if run.is_lost || run.keys_since(0) < probe.size() && run.fault().is_none() {
                break;
            }
            let is_odd: bool = holds_two || run.fault().is_some();
            let wants_more: bool =
                run.waiting().is_some_and(|at| self.route.roles.contains_key(&at.0));
            self.layout = None;
            let mut finder = Finder { dialogue, observer: self.clone() };
            if !holds_two
                && may_print
                && !wants_more
                && let Lead::Found = finder.print_before(30)?
            {
                *self = finder.observer;
                return Ok(Lead::Found);
            }
            suspect = suspect.or(Some(run).filter(|_| is_odd && !wants_more));
        }
        Ok(Lead::of(suspect))
    }

    /// Whether the run ever holds two trees of typed keys, and whether they are just those that were typed.
    fn holds(&self, run: &Transcript, probe: &Case) -> (bool, bool) {
        let typed: [Shape; 2] = Player::BOTH.map(|player| Shape::of(&probe.keys[player]));
        let is_typed = |key: &Key| typed.iter().any(|tree| tree.keys.contains(key));
        // A game that starts with the last key may change one tree before it is seen.
        let has_told: bool = run.printed_since(0).figures.len() > probe.size();
        let is_played = |tree: &Shape| {
            has_told && tree.keys.len() + 1 >= typed[0].keys.len() && tree.keys.iter().all(is_typed)
        };
        let is_own = |tree: &&Shape| tree.keys.len() > 1 && tree.keys.iter().all(is_typed);
        let is_telling: bool = typed[0].keys != typed[1].keys || self.route.entry == Entry::InTurn;
        let are_both = |trees: &Vec<Shape>| {
            let count = |is_so: &dyn Fn(&Shape) -> bool| trees.iter().filter(|t| is_so(t)).count();
            let in_shape: usize = count(&|tree| typed.contains(tree));
            let with_keys: usize = count(&|tree| typed.iter().any(|own| own.keys == tree.keys));
            in_shape > 1 || with_keys > 1 && is_telling || in_shape > 0 && count(&is_played) > 1
        };
        let moments =
            self.layout.iter().flat_map(|layout| run.all_memories().map(|at| layout.shapes(at)));
        let moments: Vec<Vec<Shape>> =
            moments.filter(|trees| trees.iter().filter(is_own).count() > 1).collect();
        (!moments.is_empty(), run.keys_since(0) == probe.size() && moments.iter().any(are_both))
    }
}
