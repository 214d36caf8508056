//! Explaining all of a program's games at once.

use std::sync::LazyLock;

use super::counts::{Counts, End};
use super::limits::{Bounds, Limit, Stops};
use super::mistake::Mistake;
use super::record::{Game, Shape};
use super::timeline::Way;
use crate::check::case::Case;
use crate::check::mark::{Actual, Evidence, Example};
use crate::check::reading::{Cap, Reading, Turns};
use crate::game::{Both, Count, Duplicate, Outcome, Player, Rules};
use crate::tree::{Heir, Key, Order, Tree};

/// Where the games leave NUM more open than this, only its least values are tried.
const MOST_VALUES: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fit {
    pub reading: Reading,
    pub limit: Limit,
}

#[derive(Debug, PartialEq)]
pub enum Explanation {
    /// Each of these gives its trees and its count, in every game. The nearest to the default is first.
    Right(Vec<Fit>),
    /// Each of these gives its trees, but none its count.
    TreesOnly(Vec<Fit>),
    /// One mistake explains every game. Each fit is what the program may have meant.
    Mistaken(Mistake, Vec<Fit>),
    /// It moves by the rules, but no known limit explains where it stops.
    StopsOddly,
    /// No honest play leaves its trees, and no single known mistake does.
    Impossible,
}

impl Fit {
    /// How each game ends, if the program left the right trees in all of them. `suspect` is the game
    /// to try first, and becomes the one that fails.
    fn explains(&self, games: &[Game], suspect: &mut usize) -> Option<Vec<End>> {
        let end = |at: usize| {
            let (outcome, trees) = self.play(&games[at]);
            games[at].ended_with(&trees).then(|| self.end(outcome)).ok_or(at)
        };
        let all = end(*suspect).and_then(|_| (0..games.len()).rev().map(end).collect());
        let all: Vec<End> = all.inspect_err(|&at| *suspect = at).ok()?;
        Some(all.into_iter().rev().collect())
    }

    fn end(&self, outcome: Outcome) -> End {
        End { count: outcome.tally.of(self.reading.counted()) as i64, outcome }
    }

    pub fn ends(&self, games: &[Game]) -> Vec<End> {
        games.iter().map(|game| self.end(self.play(game).0)).collect()
    }

    pub fn with(self, limit: Limit) -> Fit {
        Fit { limit, ..self }
    }

    pub fn play(&self, game: &Game) -> (Outcome, Both<Tree>) {
        let num: u64 = self.limit.in_game(game.record.case.num);
        self.reading.play_on(game.start.clone(), num, |_| ())
    }

    /// Each tree's keys in order, once the game is over.
    pub fn keys_left(&self, game: &Game) -> Both<Vec<Key>> {
        let trees: Both<Tree> = self.play(game).1;
        Both::from_fn(|player| trees[player].keys(Order::In).collect())
    }

    /// The game as this reading has it, beside what the program made of it.
    pub fn evidence(&self, game: &Game, turns: Option<i64>) -> Evidence {
        let expected: Both<Vec<Key>> = self.keys_left(game);
        let distance = |keys: &[Key], who: Player| {
            let shared: usize = expected[who].iter().filter(|key| keys.contains(key)).count();
            keys.len() + expected[who].len() - 2 * shared
        };
        // Of all the trees that it holds, the two that are nearest are its result, and not copies.
        let (mut pieces, old) = (Vec::from_iter(game.pieces()), game.record.case.in_order());
        let is_old = |keys: &[Key], who: Player| keys == old[who as usize] && keys != expected[who];
        let is_copy = |keys: &[Key]| {
            game.pieces().count() > 2 && Player::BOTH.iter().any(|&p| is_old(keys, p))
        };
        let keys: Both<Vec<Key>> = Both::from_fn(|who| {
            let cost = |keys: &[Key]| 2 * distance(keys, who) + 3 * usize::from(is_copy(keys));
            let nearest: Option<usize> = (0..pieces.len()).min_by_key(|&at| cost(pieces[at]));
            nearest.map_or(Vec::new(), |at| pieces.remove(at).to_vec())
        });
        let shapes = game.record.memory.as_ref().map(|sight| {
            let own = |who: Player| sight.trees.iter().find(|tree| tree.keys == keys[who]);
            Both::from_fn(|who| own(who).cloned().unwrap_or_default())
        });
        let num: u64 = self.limit.in_game(game.record.case.num);
        let case = Case { num, ..game.record.case.clone() };
        let actual: Option<Actual> = Some(Actual { winner: None, turns, keys, shapes });
        let example = Example { case, reading: self.reading, order: Order::In, actual };
        Evidence { game: Some(example), ..game.record.evidence.clone() }
    }

    /// Whether Jerry's tree has the very shape that this reading's deletion gives, in every game.
    fn has_shapes_of(&self, games: &[Game]) -> bool {
        games.iter().all(|game| {
            let jerry: Vec<Key> = self.play(game).1.jerry.keys(Order::Pre).collect();
            let trees = game.record.memory.iter().flat_map(|sight| &sight.trees);
            jerry.is_empty() || trees.map(Shape::preorder).any(|tree| tree == jerry)
        })
    }
}

pub fn explain(games: &[Game]) -> Explanation {
    let ways: Vec<(Way, Stops)> = honest_ways(games);
    let counts: Counts = Counts::new(games);
    let (mut of_trees, mut suspect): (Vec<Fit>, usize) = (Vec::new(), 0);
    // A cap of the program's own is considered only if no reading without one explains it.
    for has_cap in [false, true] {
        let mut right: Vec<Fit> = Vec::new();
        let has_fit: bool = !of_trees.is_empty();
        for fit in candidates(&ways, &counts, has_cap) {
            let Some(ends) = fit.explains(games, &mut suspect) else { continue };
            right.extend(counts.are(&ends).then_some(fit));
            of_trees.extend((!has_fit).then_some(fit));
        }
        if !right.is_empty() {
            return Explanation::Right(with_heirs(right, games));
        }
    }
    if !of_trees.is_empty() {
        return Explanation::TreesOnly(of_trees);
    } else if ways.iter().any(|(_, stops)| !stops.bounds(None, true).is_empty()) {
        return Explanation::StopsOddly;
    }
    let of_play = || {
        Mistake::OF_PLAY.into_iter().find_map(|(mistake, variants)| {
            let ways = Way::honest().into_iter().map(|way| Way { mistake: Some(mistake), ..way });
            let mut ways =
                ways.flat_map(|way| (0..variants).map(move |variant| Way { variant, ..way }));
            ways.find_map(|way| mistaken(mistake, way, &Stops::of(games, way)?))
        })
    };
    let otherwise = if ways.is_empty() { Explanation::Impossible } else { Explanation::StopsOddly };
    explain_by_limit(games).or_else(of_play).unwrap_or(otherwise)
}

fn honest_ways(games: &[Game]) -> Vec<(Way, Stops)> {
    Way::honest().into_iter().filter_map(|way| Some((way, Stops::of(games, way)?))).collect()
}

/// A mistake about the limit that explains where every game stops.
pub fn explain_by_limit(games: &[Game]) -> Option<Explanation> {
    let ways: Vec<(Way, Stops)> = honest_ways(games);
    [Mistake::LimitRestarts, Mistake::LimitCheckedLate]
        .into_iter()
        .find_map(|fault| ways.iter().find_map(|(way, stops)| mistaken(fault, *way, stops)))
}

/// The readings and limits that are worth playing out, the nearest to the default first.
fn candidates(ways: &[(Way, Stops)], counts: &Counts, has_cap: bool) -> Vec<Fit> {
    static READINGS: LazyLock<Vec<Reading>> = LazyLock::new(Reading::all);
    let bounds = Vec::from_iter(ways.iter().map(|(_, stops)| stops.bounds(None, has_cap)));
    let mut fits: Vec<Fit> = Vec::new();
    for &reading in READINGS.iter().filter(|reading| reading.points.heir == Heir::Successor) {
        let points = |rules: Rules| (rules.capture, rules.tie, rules.duplicate);
        let Some(at) = ways.iter().position(|(way, _)| points(way.rules) == points(reading.points))
        else {
            continue;
        };
        let mut limits: Vec<Limit> = Vec::new();
        for bounds in bounds[at].iter().filter(|bounds| bounds.unit == reading.counted()) {
            let (least, most) = (*bounds.values.start(), *bounds.values.end());
            limits.extend(match (most, bounds.is_asked) {
                (i64::MAX, true) => vec![Limit::Asked(0)],
                // A round that changes nothing is played until the limit, which only the count shows.
                // So does a limit that cuts only the round after the last transfer.
                (i64::MAX, false) if has_cap || reading.points.duplicate == Duplicate::Keep => {
                    let maxima = counts.maxima().filter(|max| (least..100_000).contains(max));
                    [Limit::Unseen].into_iter().chain(maxima.map(|max| bounds.limit(max))).collect()
                }
                (i64::MAX, false) => vec![Limit::Unseen],
                _ => {
                    (least - 1..=most + 1).take(MOST_VALUES).map(|num| bounds.limit(num)).collect()
                }
            });
        }
        let most: u64 = ways[at].1.most_transfers() as u64;
        let caps = [Cap::Transfers(most), Cap::Rounds(most)].into_iter().filter(|_| most > 0);
        let caps: Vec<Option<Cap>> = if has_cap { caps.map(Some).collect() } else { vec![None] };
        for (index, &limit) in limits.iter().enumerate() {
            let caps = caps.iter().filter(|_| !limits[..index].contains(&limit));
            fits.extend(caps.map(|&cap| Fit { reading: Reading { cap, ..reading }, limit }));
        }
    }
    fits
}

/// Any deletion that leaves a search tree is right. The usual two are named where the shapes show one.
fn with_heirs(fits: Vec<Fit>, games: &[Game]) -> Vec<Fit> {
    let with = |mut fit: Fit, heir: Heir| {
        fit.reading.points.heir = heir;
        fit
    };
    let mut heirs: Vec<Heir> = vec![Heir::Successor, Heir::Predecessor];
    if heirs.iter().any(|&heir| with(fits[0], heir).has_shapes_of(games)) {
        heirs.retain(|&heir| with(fits[0], heir).has_shapes_of(games));
    }
    fits.iter().flat_map(|&fit| heirs.iter().map(move |&heir| with(fit, heir))).collect()
}

/// The mistake, if some limit then explains where every game stopped.
fn mistaken(mistake: Mistake, way: Way, stops: &Stops) -> Option<Explanation> {
    let of_limit: Option<Mistake> = way.mistake.is_none().then_some(mistake);
    let (has_cap, bounds) = [false, true].into_iter().find_map(|has_cap| {
        Some((has_cap, stops.bounds(of_limit, has_cap))).filter(|found| !found.1.is_empty())
    })?;
    let cap: Option<Cap> = has_cap.then(|| Cap::Transfers(stops.most_transfers() as u64));
    let fits = |bounds: &Bounds| -> Vec<Fit> {
        let turns: Turns = match bounds.unit {
            Count::Pairs => Turns::Pairs,
            Count::Moves => Turns::Moves,
            _ => Turns::Rounds,
        };
        let reading = Reading { turns, cap, points: way.rules };
        let limits: Vec<Limit> = match *bounds.values.end() {
            i64::MAX => vec![if bounds.is_asked { Limit::Asked(0) } else { Limit::Unseen }],
            _ => bounds.values.clone().take(MOST_VALUES).map(|num| bounds.limit(num)).collect(),
        };
        limits.into_iter().map(|limit| Fit { reading, limit }).collect()
    };
    Some(Explanation::Mistaken(mistake, bounds.iter().flat_map(fits).collect()))
}
