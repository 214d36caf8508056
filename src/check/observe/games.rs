//! Playing games along a route, and making a record of each.

use std::ops::Range;
use std::sync::Arc;

use super::forest::{Held, Layout, drawn_pair};
use super::observer::Observer;
use super::route::{Entry, Route, Step};
use super::transcript::{Parameter, Transcript};
use crate::check::case::Case;
use crate::check::fit::{Printed, Record, Shape, Sight};
use crate::check::run::{Memory, Stop};
use crate::game::Player;

/// One run, with the games in it that were played to their end.
pub struct Played {
    pub run: Transcript,
    pub records: Vec<Record>,
}

impl Observer {
    /// Plays the cases in one run, and leaves the program. They all get the first one's NUM.
    pub fn play(&self, cases: &[Case]) -> Result<Played, Stop> {
        let route: &Route = &self.route;
        let (mut plan, mut parts): (Vec<Step>, Vec<Range<usize>>) = Default::default();
        for case in cases {
            let fill = route.refill.as_ref().filter(|_| !plan.is_empty()).unwrap_or(&route.fill);
            let start: usize = plan.len();
            plan.extend(route.game(&case.keys, fill));
            parts.push(start..plan.len());
        }
        let mut player = Observer { num: cases[0].num, ..self.clone() };
        player.allowed *= cases.len() as u32;
        if route.entry == Entry::Dice {
            // These draws give the case's own keys to a program that takes `rand() % RANGE + 1`.
            let keys = route.players().into_iter().flat_map(|who| &cases[0].keys[who]);
            player.draws = keys.map(|key| (key - 1) as u32).collect();
            player.clock += player.draws.iter().fold(0, |sum, &d| (sum * 31 + d as u64) % 99_991);
        }
        let run: Transcript = player.run(&[plan, route.quit.clone()].concat())?;
        // A fault belongs to the last step that was taken.
        let spoiled: usize = usize::from(run.is_lost || run.fault().is_some());
        parts.retain(|steps| steps.end + spoiled <= run.starts.len());
        let records = parts.into_iter().zip(cases).map_while(|(at, c)| self.record(&run, c, at));
        Ok(Played { records: records.collect(), run })
    }

    /// Plays each case in a run of its own.
    pub fn play_each(&self, cases: &[Case]) -> Result<Vec<Record>, Stop> {
        let runs = cases.chunks(1).map(|case| Ok(self.play(case)?.records));
        Ok(runs.collect::<Result<Vec<Vec<Record>>, Stop>>()?.concat())
    }

    /// The steps of one game, from the start of a run.
    pub fn plan(&self, case: &Case) -> Vec<Step> {
        self.route.game(&case.keys, &self.route.fill)
    }

    /// Fills the trees and prints them. It plays only where the game cannot be left out, and a fault
    /// in that game takes nothing from what was printed before it.
    pub fn play_fill(&self, case: &Case) -> Result<Played, Stop> {
        let mut brief: Observer = self.hasty();
        (brief.route.print_after, brief.route.quit) = Default::default();
        brief.route.play.retain(|_| self.route.print_before.is_empty());
        let Played { run, mut records } = brief.play(std::slice::from_ref(case))?;
        records.extend(run.fault().and_then(|_| brief.seen(&run, case)).filter(Record::is_printed));
        Ok(Played { run, records })
    }

    /// The trees that it last held before this screen, if its memory shows them.
    pub fn held_before(&self, run: &Transcript, screen: usize) -> Option<Vec<Shape>> {
        Some(self.layout?.shapes(run.memories(0..screen).last()?))
    }

    /// The first game of a run.
    pub fn seen(&self, run: &Transcript, case: &Case) -> Option<Record> {
        self.record(run, case, 0..self.plan(case).len())
    }

    /// The game that these steps have played. Gives nothing if it did not take just the case's keys.
    fn record(&self, run: &Transcript, case: &Case, steps: Range<usize>) -> Option<Record> {
        let route: &Route = &self.route;
        let (start, end) = (run.start_of(steps.start), run.start_of(steps.end));
        let filled: usize = run.after_keys(start..end);
        let play: usize = steps.end - route.print_after.len() - route.play.len();
        // A tutor's keys do not say which of them plays, and the last key of the fill may.
        let is_known: bool = matches!(route.play.first(), Some(Step::Answer { .. }));
        let play: usize = if is_known { run.start_of(play).max(filled) } else { filled };
        let mut case = Case { num: run.parameter(Parameter::Num).unwrap_or(0), ..case.clone() };
        let moments = run.memories(if route.entry == Entry::Dice { 0..end } else { filled..end });
        if route.entry == Entry::Dice {
            // A game may keep two versions of Tom's tree, which are larger than those that were drawn.
            let drawn = |end: usize| drawn_pair(self.layout?, run.memories(0..end));
            let pair: [Shape; 2] =
                is_known.then(|| drawn(play)).flatten().or_else(|| drawn(end))?;
            let [first, second] = route.players();
            [case.keys[first], case.keys[second]] = pair.map(|tree| tree.preorder());
        } else if run.keys_since(steps.start) - run.keys_since(steps.end) != case.size() {
            return None;
        }
        let memory: Option<Sight> =
            self.layout.map(|layout| watch(layout, moments.collect(), &mut case));
        let typed: Vec<usize> = (start..=filled).filter(|&at| run.follows_key(at)).collect();
        let second: usize = if route.entry == Entry::InTurn { 1 } else { typed.len() / 2 };
        let prompt = |key: usize| Some(run.screens[typed.get(key)? - 1].text.clone());
        let is_apart: bool = !route.print_before.is_empty() && !route.play.is_empty();
        let shown: usize = if is_apart { play } else { end };
        // It may print the first tree before it asks for the second. And where the menu only draws
        // the trees, the play may be what prints them.
        let early = typed.get(second.wrapping_sub(1)).map(|&first_full| first_full..shown);
        let by_play = is_apart.then(|| filled..run.start_of(steps.end - route.print_after.len()));
        let places = [Some(filled..shown), early, by_play].into_iter().flatten();
        let before: Option<Printed> =
            places.map(|at| run.printed(at)).find(|p| p.shows_both(&case));
        Some(Record {
            prompts: [0, second].map(|key| prompt(key).unwrap_or_default()),
            is_later: steps.start > 0,
            before: before.unwrap_or_else(|| run.printed(filled..shown)),
            after: run.printed(play..end),
            evidence: run.evidence_until(end),
            memory,
            case,
        })
    }
}

/// What the moments from the last key on show of a game. A program may build any search tree from its
/// keys, so the case's keys are put into the order that gives the shapes that it did build.
fn watch(layout: Layout, memories: Vec<&Memory>, case: &mut Case) -> Sight {
    let moments: Vec<Vec<Held>> = memories.iter().map(|memory| layout.trees(memory)).collect();
    let mut seen: Vec<Shape> = Player::BOTH.map(|player| Shape::of(&case.keys[player])).to_vec();
    let own = |trees: &[Held], typed: &Shape| -> Option<Shape> {
        let alike = trees.iter().map(|held| &held.shape).filter(|tree| tree.keys == typed.keys);
        alike.min_by_key(|tree| *tree != typed).cloned()
    };
    let filled = moments.iter().enumerate().find_map(|(at, trees)| {
        let pair = [own(trees, &seen[0])?, own(trees, &seen[1])?];
        // With TOT equal to RANGE, one tree must not be taken for both.
        (trees.iter().filter(|held| pair.contains(&held.shape)).count() > 1).then_some((at, pair))
    });
    let (is_filled, mut has_changed, mut first) = (filled.is_some(), false, 0);
    if let Some((at, pair)) = filled {
        for who in Player::BOTH.into_iter().filter(|&who| pair[who as usize] != seen[who as usize])
        {
            case.keys[who] = pair[who as usize].preorder();
        }
        // It may have played on copies already, since only a transfer makes a tree grow.
        let has_grown = |tree: &Shape| {
            tree.keys.len() > pair[0].keys.len() && tree.keys.iter().all(|&key| case.has(key))
        };
        has_changed = moments[at].iter().any(|held| has_grown(&held.shape));
        (first, seen) = (at, moments[at].iter().map(|held| held.shape.clone()).collect());
    }
    // It may play on copies, keep copies, or free everything at the end. So the trees that the game
    // left are among those held from the last change on.
    let mut left: Vec<&Held> = Vec::new();
    for (at, trees) in moments.iter().enumerate().skip(first) {
        // When a root's variable goes out of scope, a subtree that a cursor points to looks new.
        let has_same_nodes: bool =
            at > 0 && Arc::ptr_eq(&memories[at - 1].blocks, &memories[at].blocks);
        for tree in trees.iter().map(|held| &held.shape) {
            if !seen.contains(tree) && tree.keys.iter().all(|&key| case.has(key)) {
                left.retain(|_| has_same_nodes);
                has_changed = true;
                seen.push(tree.clone());
            }
        }
        left.retain(|old| !trees.iter().any(|held| held.shape == old.shape));
        left.extend(trees);
    }
    let shapes = left.into_iter().flat_map(|held| [&held.shape].into_iter().chain(&held.subtrees));
    Sight { is_filled, has_changed, trees: shapes.cloned().collect() }
}
