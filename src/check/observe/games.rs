//! Playing games along a route, and making a record of each.

use std::ops::Range;

use super::dialogue::{Dialogue, Inputs};
use super::forest::{Held, Layout, drawn_pair};
use super::route::{Entry, Parameter, Route, Step};
use super::transcript::{Transcript, Typed};
use crate::check::case::Case;
use crate::check::fit::{Printed, Record, Shape, Sight, sorted};
use crate::check::run::Stop;
use crate::game::{Both, Player};
use crate::tree::Key;

/// All that is known of how to use one program.
#[derive(Clone, Debug, Default)]
pub struct Observer {
    pub route: Route,
    /// Absent where the trees were not found in memory, so that only its print shows them.
    pub layout: Option<Layout>,
    pub inputs: Inputs,
}

/// One run, with the games in it that were played to their end.
pub struct Played {
    pub transcript: Transcript,
    pub records: Vec<Record>,
}

impl Observer {
    /// Plays the cases in one run, and leaves the program. They all get the first one's NUM.
    pub fn play(&self, dialogue: &mut Dialogue, cases: &[Case]) -> Result<Played, Stop> {
        let route: &Route = &self.route;
        let (mut plan, mut parts): (Vec<Step>, Vec<Range<usize>>) = Default::default();
        for case in cases {
            let fill = route.refill.as_ref().filter(|_| !plan.is_empty()).unwrap_or(&route.fill);
            let start: usize = plan.len();
            plan.extend(route.game(&case.keys, fill));
            parts.push(start..plan.len());
        }
        plan.extend_from_slice(&route.quit);
        let mut inputs = Inputs { num: cases[0].num, ..self.inputs.clone() };
        inputs.allowed *= cases.len() as u32;
        if route.entry == Entry::Dice {
            // These draws give the case's own keys to a program that takes `rand() % RANGE + 1`.
            let keys = route.players().into_iter().flat_map(|player| &cases[0].keys[player]);
            inputs.draws = keys.map(|key| (key - 1) as u32).collect();
            inputs.clock +=
                inputs.draws.iter().fold(0, |sum, &d| (sum * 31 + u64::from(d)) % 99_991);
        }
        let transcript: Transcript = dialogue.run(&route.roles, &plan, &inputs)?;
        let records = cases.iter().zip(parts).map_while(|(case, steps)| {
            // A fault belongs to the last step that was taken.
            let is_whole: bool = match transcript.is_lost || transcript.fault().is_some() {
                true => transcript.starts.len() > steps.end,
                false => transcript.starts.len() >= steps.end,
            };
            is_whole.then(|| self.record(&transcript, case, steps))?
        });
        Ok(Played { records: records.collect(), transcript })
    }

    /// The steps of one game, from the start of a run.
    pub fn plan(&self, case: &Case) -> Vec<Step> {
        self.route.game(&case.keys, &self.route.fill)
    }

    /// Fills the trees and prints them. It plays only where the game cannot be left out, and a fault
    /// in that game takes nothing from what was printed before it.
    pub fn play_fill(&self, dialogue: &mut Dialogue, case: &Case) -> Result<Played, Stop> {
        let mut brief: Observer = self.clone();
        (brief.route.print_after, brief.route.quit) = Default::default();
        brief.inputs.allowed /= 8;
        if !self.route.print_before.is_empty() {
            brief.route.play.clear();
        }
        let Played { transcript, mut records } =
            brief.play(dialogue, std::slice::from_ref(case))?;
        if transcript.fault().is_some() {
            let record = brief.record(&transcript, case, 0..brief.plan(case).len());
            records.extend(record.filter(|record| record.is_printed()));
        }
        Ok(Played { transcript, records })
    }

    /// The game that these steps have played. Gives nothing if it did not take just the case's keys.
    pub fn record(&self, run: &Transcript, case: &Case, steps: Range<usize>) -> Option<Record> {
        let route: &Route = &self.route;
        let screens: Range<usize> = run.start_of(steps.start)..run.start_of(steps.end);
        let filled: usize = run.after_keys(screens.clone());
        let play: usize = steps.end - route.print_after.len() - route.play.len();
        // A tutor's keys do not say which of them plays, and the last key of the fill may.
        let is_at_once: bool = route.play.iter().all(|step| !step.is_answer());
        let play: usize = if is_at_once { filled } else { run.start_of(play).max(filled) };
        let mut keys: Both<Vec<Key>> = case.keys.clone();
        if route.entry == Entry::Dice {
            let pair: [Shape; 2] = drawn_pair(self.layout?, run.memories(0..screens.end))?;
            let [first, second] = route.players();
            [keys[first], keys[second]] = pair.map(|tree| tree.preorder());
        } else if run.keys_since(steps.start) - run.keys_since(steps.end) != case.size() {
            return None;
        }
        let first_moment: usize = if route.entry == Entry::Dice { 0 } else { filled };
        let moments = |layout: Layout| {
            Vec::from_iter(run.memories(first_moment..screens.end).map(|at| layout.trees(at)))
        };
        let memory = self.layout.map(|layout| watch(&moments(layout), &mut keys));
        // Where the play prints the trees first, only it can show them as they were.
        let before_ends: usize =
            if route.print_before.is_empty() || route.play.is_empty() { screens.end } else { play };
        let asks_for_key = |&at: &usize| matches!(run.answers.get(at), Some((_, Typed::Keys(_))));
        let asking: Vec<usize> =
            (screens.start.saturating_sub(1)..filled).filter(asks_for_key).collect();
        let second: usize = if route.entry == Entry::InTurn { 1 } else { asking.len() / 2 };
        let prompt =
            |key: usize| asking.get(key).map_or(String::new(), |&at| run.screens[at].text.clone());
        // It may print the first tree before it asks for the second.
        let shows_both =
            |print: &Printed| Player::BOTH.iter().all(|&who| print.shows(&sorted(&keys[who])));
        let from = |start: usize| run.printed(start..before_ends.max(filled));
        let mut before: Printed = from(filled);
        if let Some(&last) =
            asking[..second.min(asking.len())].last().filter(|_| !shows_both(&before))
        {
            before = Some(from(last + 1)).filter(shows_both).unwrap_or(before);
        }
        Some(Record {
            prompts: [prompt(0), prompt(second)],
            case: Case { num: run.parameter(Parameter::Num).unwrap_or(0), keys },
            is_later: steps.start > 0,
            memory,
            before,
            after: run.printed(play..screens.end),
            evidence: run.evidence_until(screens.end),
        })
    }
}

/// What the moments from the last key on show of a game. A program may build any search tree from its
/// keys, so `keys` are put into the order that gives the shapes that it did build.
fn watch(moments: &[Vec<Held>], keys: &mut Both<Vec<Key>>) -> Sight {
    let mut seen: Vec<Shape> = Player::BOTH.map(|player| Shape::of(&keys[player])).to_vec();
    let own = |trees: &[Held], typed: &Shape| -> Option<Shape> {
        let alike = trees.iter().map(|held| &held.shape).filter(|tree| tree.keys == typed.keys);
        alike.min_by_key(|tree| *tree != typed).cloned()
    };
    let both = |trees: &Vec<Held>| {
        let pair = [own(trees, &seen[0])?, own(trees, &seen[1])?];
        // With TOT equal to RANGE, one tree must not be taken for both.
        (trees.iter().filter(|held| pair.contains(&held.shape)).count() > 1).then_some(pair)
    };
    let filled = moments.iter().enumerate().find_map(|(at, trees)| Some((at, both(trees)?)));
    let mut sight = Sight { is_filled: filled.is_some(), ..Sight::default() };
    let first: usize = filled.as_ref().map_or(0, |filled| filled.0);
    if let Some((at, pair)) = filled {
        for (player, tree) in Player::BOTH.into_iter().zip(pair) {
            if tree != seen[player as usize] {
                keys[player] = tree.preorder();
            }
        }
        seen = moments[at].iter().map(|held| held.shape.clone()).collect();
    }
    let all_keys: Vec<Key> = sorted(&[keys.tom.as_slice(), &keys.jerry].concat());
    let is_of_this_game =
        |tree: &Shape| tree.keys.iter().all(|key| all_keys.binary_search(key).is_ok());
    // It may play on copies, keep copies, or free everything at the end. So the trees that the game
    // left are among those held from the last change on.
    let mut left: Vec<&Held> = Vec::new();
    for trees in &moments[first..] {
        let is_new = |held: &&Held| !seen.contains(&held.shape) && is_of_this_game(&held.shape);
        let new: Vec<Shape> = trees.iter().filter(is_new).map(|held| held.shape.clone()).collect();
        if !new.is_empty() {
            (left, sight.has_changed) = (Vec::new(), true);
            seen.extend(new);
        }
        left.retain(|old| !trees.iter().any(|held| held.shape == old.shape));
        left.extend(trees);
    }
    let shapes = left.into_iter().flat_map(|held| [&held.shape].into_iter().chain(&held.subtrees));
    Sight { trees: shapes.cloned().collect(), ..sight }
}
