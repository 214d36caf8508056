//! Finding how the trees are filled: at random, by hand, by the tutor's keys, and again after a game.

use super::prompt::Intent;
use super::search::{Effect, Lead, Quest};
use crate::check::case::Case;
use crate::check::fit::{Record, Shape};
use crate::check::observe::{Entry, Layout, Observer, Parameter, Step, Transcript, drawn_pair};
use crate::check::run::Stop;
use crate::game::Player;
use crate::tree::Key;

/// Enough for two trees of 100 keys, even if it turns some down.
const MOST_KEYS: usize = 450;
const LARGEST_GUESS: u64 = 100;
/// Each trial of a fill takes many runs, so only the likeliest fills get one.
const MOST_TRIALS: usize = 18;

impl Observer {
    /// Looks for choices that make two trees with no key typed. Where the trees cannot be seen in
    /// memory, `is_printed` says whether a run that has drawn numbers then prints two.
    pub fn find_dice(
        &mut self,
        is_printed: Option<&dyn Fn(&Transcript) -> bool>,
    ) -> Result<Lead, Stop> {
        let (mut twins, mut suspect): (Option<Observer>, Option<Transcript>) = (None, None);
        let quest: Quest = (Intent::Dice, |route| &mut route.fill, 100);
        let found = self.search(&[], quest, |tried, path, run| {
            let has_drawn: bool = run.draws_since(0) > 1;
            let layout =
                Layout::find(run.all_memories(), &[]).filter(|_| run.numbers().count() < 6);
            let pair = layout.and_then(|layout| drawn_pair(layout, run.all_memories()));
            tried.route.entry = Entry::Dice;
            if let Some([one, other]) = pair.filter(|pair| pair.iter().all(|t| t.keys.len() > 1)) {
                tried.layout = layout;
                twins.get_or_insert(tried.clone());
                // Twins may be one tree and its copy, with the other tree still to be filled.
                return Ok(if one == other { Effect::Closer } else { Effect::Done });
            } else if run.fault().is_some() && path.is_sure() && path.is_announced {
                suspect.get_or_insert(run.clone());
            } else if let Some(is_printed) = is_printed.filter(|_| has_drawn || path.is_announced)
                && is_printed(
                    &tried.hasty().run(&[&path.steps, tried.route.first_print()].concat())?,
                )
            {
                return Ok(Effect::Done);
            }
            Ok(if has_drawn || layout.is_some() { Effect::Closer } else { Effect::Nothing })
        })?;
        Ok(self.adopt(found.or(twins), suspect))
    }

    /// Types 1, 2, 3 and so on up to `greatest` wherever keys may be wanted, to learn how many are taken.
    /// `has_nodes` says that its trees are known to be in memory.
    pub fn find_hand(&mut self, greatest: u64, has_nodes: bool) -> Result<Lead, Stop> {
        let (mut suspect, mut trials): (Option<Transcript>, usize) = (None, 0);
        let stream: Step = Step::Deal((1..=greatest as Key).cycle().take(MOST_KEYS).collect());
        let quest: Quest = (Intent::Hand, |route| &mut route.fill, 200);
        let found = self.search(&[stream], quest, |tried, path, run| {
            let (typed, is_sure) = (run.keys_since(0) as u64, path.is_sure());
            if has_nodes
                && (1..=3).contains(&typed)
                && path.has_guessed_role
                && run.all_memories().count() == 0
            {
                // These numbers have made no node, and are too few to be a tree that is built later.
                return Ok(Effect::DeadEnd);
            }
            let is_new: bool = run.last_step_took_keys();
            let is_all: bool = typed.is_multiple_of(2) && typed < MOST_KEYS as u64;
            let held: Vec<Vec<Shape>> = if is_new { last_trees(run) } else { Vec::new() };
            let largest = held.iter().flatten().map(|tree| tree.keys.len() as u64).max();
            let is_lone: bool = largest.is_some() && held.iter().all(|trees| trees.len() < 2);
            // Some of the keys may have been turned down.
            let fewer = largest.into_iter().chain([self.tot]).find(|tot| 2 * tot < typed);
            let sizes = is_all.then_some(typed / 2).into_iter().chain(fewer);
            for tot in sizes.filter(|&n| n > 1 && is_new && !is_lone).take(MOST_TRIALS - trials) {
                // It has just taken the keys up to twice TOT, so its trees need not share theirs.
                let taken: u64 = if typed == 2 * tot { typed.min(greatest) } else { 0 };
                let mut filler = Observer { tot, range: self.range.max(taken), ..tried.clone() };
                trials += 1;
                match filler.confirm_fill(trials <= MOST_TRIALS / 3)? {
                    Lead::Found => {
                        *tried = filler;
                        return Ok(Effect::Done);
                    }
                    Lead::Suspect(odd) if is_sure && (tot == self.tot || run.fault().is_some()) => {
                        suspect.get_or_insert(odd);
                    }
                    _ => {}
                }
            }
            if run.fault().is_some() && is_sure && (typed > 0 || run.answers.is_empty()) {
                suspect.get_or_insert(run.clone());
            }
            Ok(match typed {
                // One number that brings a random fill was a choice or a seed, and no key.
                0 | 1 if run.draws_since(1) > 2 => Effect::DeadEnd,
                3.. if is_new => Effect::Closer,
                _ => Effect::Nothing,
            })
        })?;
        Ok(self.adopt(found, suspect))
    }

    /// For an unfinished program: if it fills just one tree, whether it prints that in order.
    pub fn find_lone_tree(&self) -> Result<Option<bool>, Stop> {
        let deal = [Step::Deal([5, 2, 8, 1, 7, 3, 9, 4, 6].into_iter().chain(10..200).collect())];
        let mut keys: Vec<Key> = Vec::new();
        let quest: Quest = (Intent::Hand, |route| &mut route.fill, 30);
        let found = self.search(&deal, quest, |_, _, run| {
            let held: Vec<Shape> = last_trees(run).pop().unwrap_or_default();
            keys = if let [only] = &held[..] { only.keys.clone() } else { Vec::new() };
            Ok(Effect::done_if(keys.len() > 2))
        })?;
        let Some(filler) = found else { return Ok(None) };
        let filled: Vec<Step> = [&deal[..], &filler.route.fill].concat();
        let quest: Quest = (Intent::Print, |route| &mut route.print_before, 20);
        let shows = |run: &Transcript| Ok(Effect::done_if(run.printed_since(0).shows(&keys)));
        Ok(Some(filler.search(&filled, quest, |_, _, run| shows(run))?.is_some()))
    }

    /// Follows keys such as `2 {T} {J} 4 3 4 0`, where `_` is Enter alone and `{I}` both trees in turn.
    /// Returns whether they fill the trees.
    pub fn follow_keys(&mut self, keys: &str) -> Result<bool, Stop> {
        let words: Vec<&str> = keys.trim_start_matches('\u{feff}').split_whitespace().collect();
        let place = |name: &str| words.iter().position(|word| word.eq_ignore_ascii_case(name));
        let (tom, jerry) = (place("{T}"), place("{J}"));
        let Some(last) = tom.zip(jerry).map(|(t, j)| t.max(j)).or(place("{I}")) else {
            return Ok(false);
        };
        for tot in [self.tot].into_iter().chain(2..=LARGEST_GUESS) {
            let step = |word: &&str| match word.to_uppercase().as_str() {
                "{T}" | "{J}" => Step::Keys(tot as usize),
                "{I}" => Step::Keys(2 * tot as usize),
                "_" => Step::Type(String::new()),
                _ => Step::Type(word.to_string()),
            };
            let mut tried = Observer { tot, route: Default::default(), ..self.clone() };
            tried.route.is_jerry_first = jerry < tom;
            tried.route.fill = words.iter().map(step).collect();
            tried.route.play = tried.route.fill.split_off(last + 1);
            if let Lead::Found = tried.confirm_fill(true)? {
                *self = tried;
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Looks for a fill that, after a game, leaves just the new keys in the trees.
    pub fn find_refill(&mut self) -> Result<Lead, Stop> {
        let probes: [Case; 2] = [self.probe(1), self.probe(0)];
        let prefix = [self.plan(&probes[0]), vec![self.route.deal(&probes[1].keys)]].concat();
        let mut swapped: Observer = self.clone();
        swapped.route.is_jerry_first ^= true;
        let fresh = [self.play_each(&probes[1..])?, swapped.play_each(&probes[1..])?];
        let mut suspect: Option<Transcript> = None;
        let quest: Quest = (Intent::Hand, |route| route.refill.insert(Vec::new()), 30);
        let found = self.search(&prefix, quest, |tried, path, run| {
            let typed: usize = run.keys_since(prefix.len() - 1);
            let is_same: bool = !path.steps.is_empty() && self.route.fill.starts_with(&path.steps);
            if typed == probes[1].size() {
                let records: Vec<Record> = tried.play(&probes)?.records;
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
        })?;
        Ok(self.adopt(found, suspect))
    }

    /// Types two trees, and looks for them in memory, or else in a print.
    fn confirm_fill(&mut self, may_print: bool) -> Result<Lead, Stop> {
        let mut suspect: Option<Transcript> = None;
        // Any program takes the smallest keys, whatever its RANGE.
        let ranges = [self.range.max(self.tot), self.range.clamp(self.tot, 2 * self.tot), self.tot];
        for way in
            ranges.into_iter().flat_map(|top| [(top, Entry::TreeByTree), (top, Entry::InTurn)])
        {
            (self.range, self.route.entry) = way;
            let probe: Case = self.probe(0);
            let run: Transcript = self.hasty().run(&self.plan(&probe))?;
            self.layout = Layout::find(run.all_memories(), &probe.in_order().concat());
            let (holds_two, holds_both) = self.holds(&run, &probe);
            if self.route.wants_key(&run) && !run.last_step_took_keys() {
                // The last choice has only begun another fill.
                break;
            } else if holds_both {
                let another: Case = self.probe(1);
                let again: Transcript = self.hasty().run(&self.plan(&another))?;
                self.range = run.parameter(Parameter::Range).unwrap_or(self.range);
                // Keys that are taken for choices may make the right trees once, by luck.
                let is_odd: bool = again.fault().is_none() && !self.holds(&again, &another).1;
                return Ok(if is_odd && self.route.roles.len() > 2 {
                    Lead::Missing
                } else {
                    Lead::Found
                });
            } else if run.is_lost || run.keys_since(0) < probe.size() && run.fault().is_none() {
                // If it takes the trees' keys in turn, it may have turned one down as a repeat.
                if self.route.entry == Entry::TreeByTree {
                    continue;
                }
                break;
            }
            self.layout = None;
            if self.route.role_at(&run).is_some() {
                continue;
            }
            let mut printer: Observer = self.clone();
            // With the same keys in both, one tree that is printed twice would pass for two.
            let is_telling: bool = self.range > self.tot || self.range == ranges[0];
            if may_print && is_telling && matches!(printer.find_print(30)?, Lead::Found) {
                return Ok(self.adopt(Some(printer), None));
            }
            suspect = suspect.or((holds_two || run.fault().is_some()).then_some(run));
        }
        Ok(self.adopt(None, suspect))
    }

    /// Whether the run ever holds two trees of typed keys, and whether they are just those that were typed.
    fn holds(&self, run: &Transcript, probe: &Case) -> (bool, bool) {
        let typed: [Shape; 2] = Player::BOTH.map(|player| Shape::of(&probe.keys[player]));
        let is_own = |tree: &Shape| tree.keys.iter().all(|&key| probe.has(key));
        // A game that starts with the last key may change one tree before it is seen.
        let has_told: bool = run.printed_since(0).figures.len() > probe.size();
        let is_telling: bool = typed[0].keys != typed[1].keys || self.route.entry == Entry::InTurn;
        let (mut holds_two, mut holds_both): (bool, bool) = (false, false);
        for trees in self.layout.iter().flat_map(|l| run.all_memories().map(|at| l.shapes(at))) {
            let count = |is_so: &dyn Fn(&Shape) -> bool| trees.iter().filter(|t| is_so(t)).count();
            let in_shape: usize = count(&|tree| typed.contains(tree));
            let with_keys: usize = count(&|tree| typed.iter().any(|own| own.keys == tree.keys));
            let played: usize = count(&|t| t.keys.len() + 1 >= typed[0].keys.len() && is_own(t));
            holds_two |= count(&|tree| tree.keys.len() > 1 && is_own(tree)) > 1;
            holds_both |= in_shape > 1 || with_keys > 1 && is_telling;
            holds_both |= in_shape > 0 && played > 1 && has_told;
        }
        (holds_two, holds_two && holds_both && run.keys_since(0) == probe.size())
    }
}

/// The trees that it holds at each moment from just before the last key.
fn last_trees(run: &Transcript) -> Vec<Vec<Shape>> {
    let last: usize = run.after_keys(0..run.screens.len());
    let memories = || run.memories(last.saturating_sub(1)..run.screens.len());
    Layout::find(memories(), &[]).iter().flat_map(|l| memories().map(|at| l.shapes(at))).collect()
}
