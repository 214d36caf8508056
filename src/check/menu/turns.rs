//! Judging where a program stops and what it counts.

use std::collections::{HashMap, HashSet};

use super::claims::{Figure, Label};
use super::constants::Constants;
use super::driver::Played;
use super::trees::Progress;
use crate::check::case::Case;
use crate::check::reading::{Cap, Reading, Turns};
use crate::game::{Both, Count, Duplicate, Last, Outcome, Rules};
use crate::locale::{Message, msg};
use crate::tree::{Heir, Order};

/// Stands for a NUM that no game reaches.
const UNLIMITED: u64 = 1_000_000;

/// A reading with the NUM that goes with it. Without one, NUM is what the program asked for.
#[derive(Clone, Copy, Debug)]
pub struct Fit {
    pub reading: Reading,
    pub num: Option<u64>,
    pub matched: usize,
}

impl Fit {
    pub fn num_in(&self, played: &Played) -> u64 {
        self.num.or(played.asked_num).unwrap_or(UNLIMITED)
    }
}

pub struct TurnJudge<'a> {
    games: &'a [Played],
    constants: &'a Constants,
    /// The cap that the program was given, if it asked for one.
    asked_cap: Option<u64>,
    /// The ways to take the count from the output, likeliest first: for each game, the candidates.
    counts: Vec<(Label, Vec<Vec<i64>>)>,
}

impl<'a> TurnJudge<'a> {
    pub fn new(games: &'a [Played], constants: &'a Constants, asked_cap: Option<u64>) -> Self {
        TurnJudge { games, constants, asked_cap, counts: counts(games) }
    }

    /// The count that a game most likely reports.
    pub fn reported(&self, game: usize) -> Option<i64> {
        self.counts.first()?.1[game].last().copied()
    }

    /// The most turns that the program says it allows in a game.
    fn own_limit(&self, played: &Played) -> Option<u64> {
        played.asked_num.or(self.constants.turn_limits().into_iter().max())
    }

    /// The fits that explain every game, nearest to the default first; or else the best one.
    pub fn fits(&self, ways: &[&Progress]) -> Vec<Fit> {
        let mut best: Option<(usize, Fit)> = None;
        // Games that have ruled out one reading are likely to rule out the next.
        let mut order: Vec<usize> = (0..self.games.len()).rev().collect();
        let no_counts: Vec<(Label, Vec<Vec<i64>>)> =
            vec![(Label::None, vec![Vec::new(); self.games.len()])];
        for (rank, (_, counts)) in
            if self.counts.is_empty() { &no_counts } else { &self.counts }.iter().enumerate()
        {
            if rank > 0 && !is_finer(&self.counts[0], counts) {
                continue;
            }
            for tier in self.candidates(ways) {
                let mut explaining: Vec<Fit> = Vec::new();
                for fit in tier {
                    let enough: usize = if explaining.is_empty() && rank == 0 {
                        best.map_or(usize::MAX, |best| best.0)
                    } else {
                        1
                    };
                    let misses: usize =
                        self.misses(&fit, counts, &mut order, enough.min(self.games.len() / 2 + 1));
                    let fit: Fit = Fit { matched: self.games.len() - misses, ..fit };
                    if misses == 0 && (rank == 0 || self.reaches_limit(&fit)) {
                        explaining.push(self.with_last(fit, counts));
                    } else if rank == 0 && best.is_none_or(|best| misses < best.0) {
                        best = Some((misses, fit));
                    }
                }
                if !explaining.is_empty() {
                    return explaining;
                }
            }
        }
        let counts: &[Vec<i64>] = &self.counts.first().unwrap_or(&no_counts[0]).1;
        let recount = |(_, fit): (usize, Fit)| Fit {
            matched: self.games.len() - self.misses(&fit, counts, &mut order, usize::MAX),
            ..fit
        };
        best.map(recount).into_iter().collect()
    }

    /// The readings without a cap, and then those with one.
    fn candidates(&self, ways: &[&Progress]) -> [Vec<Fit>; 2] {
        let mut nums: Vec<Option<u64>> =
            self.constants.turn_limits().into_iter().map(Some).collect();
        if self.games.iter().any(|played| played.asked_num.is_some()) {
            nums.insert(0, None);
        } else if nums.is_empty() {
            // The limit has no name, so it is the highest count, if the source has that number.
            let highest: u64 = (0..self.games.len())
                .filter_map(|game| self.reported(game))
                .max()
                .unwrap_or(0)
                .max(1) as u64;
            nums.extend(
                self.constants
                    .literals
                    .iter()
                    .filter(|&&n| n + 1 >= highest)
                    .take(3)
                    .map(|&n| Some(n)),
            );
        }
        let stages = ways.iter().flat_map(|way| way.stages.iter().flatten());
        let most: u64 = stages.map(|stage| stage.tally.transfers).max().unwrap_or(0);
        let named =
            self.constants.caps().into_iter().chain(self.asked_cap).flat_map(|cap| [cap, cap + 1]);
        let keeps: bool = ways.iter().any(|way| way.way.duplicate == Duplicate::Keep);
        let unnamed =
            self.constants.literals.iter().copied().filter(|&n| keeps && n > most && n <= 30);
        let mut caps: Vec<u64> = named
            .chain([most])
            .chain(unnamed)
            .filter(|&cap| cap > 1 || (cap == 1 && self.constants.has_named(1)))
            .collect();
        caps.sort_unstable();
        caps.dedup();

        let follows_a_way = |reading: &Reading| {
            let Rules { capture, tie, duplicate, heir, last, .. } = reading.points;
            let is_way = |way: &&Progress| {
                (way.way.capture, way.way.tie, way.way.duplicate) == (capture, tie, duplicate)
            };
            heir == Heir::Successor && last == Last::All && ways.iter().any(is_way)
        };
        let readings = Reading::all().into_iter().filter(follows_a_way);
        let plain: Vec<Fit> = readings
            .flat_map(|reading| nums.iter().map(move |&num| Fit { reading, num, matched: 0 }))
            .collect();
        let with_caps = |fit: &Fit| {
            let caps = caps.iter().flat_map(|&cap| [Cap::Transfers(cap), Cap::Rounds(cap)]);
            Vec::from_iter(
                caps.map(|cap| Fit { reading: Reading { cap: Some(cap), ..fit.reading }, ..*fit }),
            )
        };
        let capped: Vec<Fit> = plain.iter().flat_map(with_caps).collect();
        [plain, capped]
    }

    fn misses(&self, fit: &Fit, counts: &[Vec<i64>], order: &mut [usize], enough: usize) -> usize {
        let mut misses: usize = 0;
        for place in 0..order.len() {
            if !self.explains_loosely(fit, order[place], &counts[order[place]]) {
                order.swap(misses, place);
                misses += 1;
                if misses >= enough {
                    break;
                }
            }
        }
        misses
    }

    /// What the very last move still settles may depend on who made it, so any `LAST` will do.
    fn explains_loosely(&self, fit: &Fit, game: usize, counts: &[i64]) -> bool {
        let has_last: bool = fit.reading.counted() != Count::Rounds;
        let lasts = [Last::All, Last::Capture, Last::Nothing].into_iter().take(if has_last {
            3
        } else {
            1
        });
        lasts.into_iter().any(|last| self.explains(&with_last(fit, last), game, counts))
    }

    fn explains(&self, fit: &Fit, game: usize, counts: &[i64]) -> bool {
        let played: &Played = &self.games[game];
        let (num, (outcome, trees)) = (fit.num_in(played), self.play(fit, played));
        let count: u64 = outcome.tally.of(fit.reading.counted());
        // "The turns have run out" and "caught at once" say how many were played, with no number.
        let needs_no_number: bool = count == num || outcome.tally.pairs == 0;
        (counts.contains(&(count as i64)) || (counts.is_empty() && needs_no_number))
            && played.shows(&trees)
    }

    fn play(&self, fit: &Fit, played: &Played) -> (Outcome, Both<Vec<i64>>) {
        let case: Case = Case { num: fit.num_in(played), keys: played.case.keys.clone() };
        let (outcome, trees) = fit.reading.play(&case, |_| ());
        (outcome, Both::from_fn(|player| trees[player].keys(Order::In).collect()))
    }

    fn reaches_limit(&self, fit: &Fit) -> bool {
        let reaches = |played: &Played| {
            self.play(fit, played).0.tally.of(fit.reading.counted()) >= fit.num_in(played)
        };
        self.games.iter().any(reaches)
    }

    /// Names the `LAST` that explains the most games.
    fn with_last(&self, fit: Fit, counts: &[Vec<i64>]) -> Fit {
        let misses = |fit: &Fit| {
            (0..self.games.len()).filter(|&game| !self.explains(fit, game, &counts[game])).count()
        };
        [Last::All, Last::Capture, Last::Nothing]
            .map(|last| with_last(&fit, last))
            .into_iter()
            .min_by_key(misses)
            .unwrap_or(fit)
    }

    /// The first game that the fit does not explain.
    pub fn first_miss(&self, fit: &Fit) -> usize {
        let counts = |game: usize| self.counts.first().map_or(&[][..], |counts| &counts.1[game]);
        (0..self.games.len())
            .find(|&game| !self.explains_loosely(fit, game, counts(game)))
            .unwrap_or(0)
    }

    /// A game with more transfers than the program's own cap allows.
    pub fn too_many_transfers(&self, progress: &Progress) -> Option<(usize, Message)> {
        let most: u64 = self.asked_cap.map(|cap| cap + 1).or(self.constants.most_transfers())?;
        progress.stages.iter().enumerate().find_map(|(game, stage)| {
            let transfers: u64 = stage.as_ref()?.tally.transfers;
            (transfers > most)
                .then(|| (game, msg!("too-many-transfers", transfers = transfers, limit = most)))
        })
    }

    /// A game with more turns than the program's own limit, by its own count or by its trees.
    pub fn too_many_turns(&self, progress: &Progress) -> Option<(usize, Message)> {
        let said = self.counts.first().filter(|counts| counts.0 <= Label::Similar);
        let by_count = (0..self.games.len()).find_map(|game| {
            let (limit, count) = (self.own_limit(&self.games[game])?, *said?.1[game].iter().min()?);
            match u64::try_from(count) {
                Ok(count) => (count > limit)
                    .then(|| (game, msg!("too-many-turns", turns = count, limit = limit))),
                Err(_) => Some((game, msg!("negative-turns", turns = count))),
            }
        });
        // A round is the longest thing that a turn can be.
        let unit: Count =
            if self.counts_last_round(progress) { Count::Pairs } else { Count::Transfers };
        by_count.or_else(|| {
            progress.stages.iter().enumerate().find_map(|(game, stage)| {
                let (limit, turns) =
                    (self.own_limit(&self.games[game])?, stage.as_ref()?.tally.of(unit));
                (turns > limit)
                    .then(|| (game, msg!("plays-too-many-turns", turns = turns, limit = limit)))
            })
        })
    }

    /// Whether the count starts again in each round, so that a turn is at most a pair.
    fn counts_last_round(&self, progress: &Progress) -> bool {
        let late_captures = progress.stages.iter().enumerate().filter_map(|(game, stage)| {
            let stage =
                stage.as_ref().filter(|stage| stage.is_capture && stage.tally.transfers > 0)?;
            Some((self.reported(game)? as u64, stage.last_round))
        });
        let late: Vec<(u64, (u64, u64))> = late_captures.collect();
        late.len() >= 5
            && late.iter().all(|&(count, (_, pairs))| (pairs..=2 * pairs).contains(&count))
            && (late.iter().all(|l| l.0 == l.1.0) || late.iter().all(|l| l.0 == l.1.1))
    }

    pub fn has_counts(&self) -> bool {
        self.counts.first().is_some_and(|counts| counts.0 <= Label::Nearby)
    }
}

/// A program may limit its rounds, and report its moves too under the name of turns. But a count
/// that is only a little off is a slip, and another number must not excuse it.
fn is_finer((label, first): &(Label, Vec<Vec<i64>>), other: &[Vec<i64>]) -> bool {
    let is_far_off = |(first, other): (&Vec<i64>, &Vec<i64>)| {
        first.last().zip(other.last()).is_some_and(|(a, b)| a.abs_diff(*b) > 1)
    };
    *label > Label::Similar
        || first.iter().any(Vec::is_empty)
        || first.iter().zip(other).any(is_far_off)
}

fn with_last(fit: &Fit, last: Last) -> Fit {
    let has_last: bool = matches!(fit.reading.turns, Turns::Moves | Turns::Pairs);
    let points: Rules =
        Rules { last: if has_last { last } else { Last::All }, ..fit.reading.points };
    Fit { reading: Reading { points, ..fit.reading }, ..*fit }
}

/// A summary prints its number once in a game, and a trace prints one for each turn. A number that
/// is the same in every game, beside one that is not, is the limit.
fn counts(games: &[Played]) -> Vec<(Label, Vec<Vec<i64>>)> {
    let mut values: HashMap<u64, HashSet<(i64, Option<u64>)>> = HashMap::new();
    let mut traces: HashSet<u64> = HashSet::new();
    for played in games {
        let mut seen: HashMap<u64, i64> = HashMap::new();
        for figure in &played.figures {
            let is_num: bool =
                played.asked_num == u64::try_from(figure.value).ok() && played.asked_num.is_some();
            values.entry(figure.slot).or_default().insert(if is_num {
                (0, Some(0))
            } else {
                (figure.value, None)
            });
            if seen.insert(figure.slot, figure.value).is_some_and(|earlier| earlier != figure.value)
            {
                traces.insert(figure.slot);
            }
        }
    }
    let taken = |label: Label, from_traces: bool| -> Vec<Vec<i64>> {
        let of_game = |played: &Played| -> Vec<i64> {
            let is_wanted =
                |f: &&Figure| f.label == label && traces.contains(&f.slot) == from_traces;
            let wanted: Vec<&Figure> = played.figures.iter().filter(is_wanted).collect();
            let varying: Vec<i64> =
                wanted.iter().filter(|f| values[&f.slot].len() > 1).map(|f| f.value).collect();
            let all: Vec<i64> =
                if varying.is_empty() { wanted.iter().map(|f| f.value).collect() } else { varying };
            all[if from_traces { all.len().saturating_sub(1) } else { 0 }..].to_vec()
        };
        games.iter().map(of_game).collect()
    };
    let labels: [Label; 4] = [Label::Turns, Label::Similar, Label::Nearby, Label::None];
    let sources = labels[..3].iter().map(|&label| (label, false)).chain([
        (Label::Turns, true),
        (Label::Similar, true),
        (Label::None, false),
    ]);
    let varies =
        |counts: &Vec<Vec<i64>>| counts.iter().flatten().collect::<HashSet<&i64>>().len() > 1;
    sources
        .map(|(label, from_traces)| (label, taken(label, from_traces)))
        .filter(|found| varies(&found.1))
        .collect()
}
