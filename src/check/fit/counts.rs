//! Finding the count of turns among all the numbers that a program prints.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::record::Game;
use crate::game::{Count, Ending, Outcome, Player};

/// What is surely wrong with a count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CountFault {
    /// In this game it reports one more than the limit at which it stopped.
    Overshoots(usize, i64),
    /// In this game it reports this, since the count starts from rubbish.
    NeverSet(usize, i64),
    /// In this game it reports this many, which are the turns that it has not played.
    Remaining(usize, i64),
    /// This game has the same output as a shorter one.
    Missing(usize),
}

/// What one channel printed: for each game that it is in, its last value.
#[derive(Default)]
struct Channel {
    values: Vec<(usize, i64)>,
    /// It prints more than once in some game, as a list or a narration does.
    repeats: bool,
    /// It prints only keys and the sizes of trees.
    is_of_trees: bool,
}

pub struct Counts<'a> {
    games: &'a [Game<'a>],
    channels: BTreeMap<u64, Channel>,
}

impl<'a> Counts<'a> {
    pub fn new(games: &'a [Game<'a>]) -> Counts<'a> {
        let mut channels: BTreeMap<u64, Channel> = BTreeMap::new();
        for (index, game) in games.iter().enumerate() {
            for figure in &game.record.after.figures {
                let new = || Channel { is_of_trees: true, ..Channel::default() };
                let channel: &mut Channel = channels.entry(figure.channel).or_insert_with(new);
                channel.repeats |= channel.values.pop_if(|last| last.0 == index).is_some();
                channel.values.push((index, figure.value));
                channel.is_of_trees = channel.is_of_trees
                    && Player::BOTH.iter().any(|&p| game.start[p].find(figure.value).is_some());
            }
        }
        Counts { games, channels }
    }

    /// The greatest value of each channel.
    pub(super) fn maxima(&self) -> impl Iterator<Item = i64> {
        self.channels.values().filter_map(|channel| channel.values.iter().map(|at| at.1).max())
    }

    fn hits(channel: &Channel, expected: impl Fn(usize) -> i64) -> usize {
        channel.values.iter().filter(|&&(game, value)| value == expected(game)).count()
    }

    /// Whether every game's count is printed by a channel that is never wrong.
    pub(super) fn are(&self, outcomes: &[Outcome], unit: Count) -> bool {
        let count = |game: usize| outcomes[game].tally.of(unit) as i64;
        let is_right = |c: &&Channel| c.values.iter().all(|&(game, value)| value == count(game));
        let told = |may_repeat: bool| -> BTreeSet<usize> {
            let right =
                self.channels.values().filter(|c| may_repeat || !c.repeats).filter(is_right);
            right.flat_map(|channel| channel.values.iter().map(|at| at.0)).collect()
        };
        let told_at_all: BTreeSet<usize> = told(true);
        // "Caught at once" and "the turns have run out" give the count without a number.
        let goes_without_saying = |game: usize| match outcomes[game].ending {
            Ending::Caught => self.is_at_roots(game),
            ending => ending != Ending::JerryEmpty,
        };
        let untold: Vec<usize> = (0..outcomes.len()).filter(|g| !told_at_all.contains(g)).collect();
        let values: BTreeSet<i64> = told_at_all.iter().map(|&game| count(game)).collect();
        let is_contradicted = |channel: &Channel| {
            let wrong = channel.values.iter().filter(|&&(game, value)| value != count(game));
            !channel.repeats && wrong.clone().all(|at| untold.contains(&at.0)) && {
                let wrong: usize = wrong.count();
                wrong > 0 && channel.values.len() > wrong + 5
            }
        };
        let is_covered: bool = untold.is_empty()
            || values.len() > 1
                && untold.iter().all(|&game| goes_without_saying(game))
                && !self.channels.values().any(is_contradicted);
        // A right narration does not make up for a total that is one off.
        let is_one_off = |channel: &Channel| {
            let is_near: bool = channel.values.iter().all(|at| at.1.abs_diff(count(at.0)) <= 1);
            !channel.repeats && channel.values.len() == outcomes.len() && is_near
        };
        let is_belied =
            || self.channels.values().any(is_one_off) || self.overshoot(outcomes, unit).is_some();
        is_covered && (told(false).len() == outcomes.len() || !is_belied())
    }

    fn is_at_roots(&self, game: usize) -> bool {
        let keys = &self.games[game].record.case.keys;
        keys.tom.first() == keys.jerry.first()
    }

    fn overshoot(&self, outcomes: &[Outcome], unit: Count) -> Option<CountFault> {
        let count = |game: usize| outcomes[game].tally.of(unit) as i64;
        let is_cut =
            |game: usize| matches!(outcomes[game].ending, Ending::RoundLimit | Ending::MoveLimit);
        let totals =
            self.channels.values().filter(|c| !c.repeats && !c.is_of_trees && c.values.len() > 5);
        totals.into_iter().find_map(|channel| {
            let over = |&&(game, value): &&(usize, i64)| value == count(game) + 1;
            let follows: bool = channel.values.iter().all(|at| at.1 == count(at.0) || over(&at));
            let varies: bool = channel.values.iter().any(|at| at.1 != channel.values[0].1);
            let all_cut_over = channel.values.iter().filter(|at| is_cut(at.0)).all(|at| over(&at));
            let &(game, value) = channel.values.iter().find(|at| is_cut(at.0))?;
            let is_only_when_cut: bool = channel.values.iter().all(|at| is_cut(at.0));
            (follows && all_cut_over && (varies || is_only_when_cut))
                .then_some(CountFault::Overshoots(game, value))
        })
    }

    /// What is wrong with the count, given games that explain the trees.
    pub fn fault(&self, outcomes: &[Outcome], unit: Count) -> Option<CountFault> {
        let count = |game: usize| outcomes[game].tally.of(unit) as i64;
        // The value from which a channel counts up, or down, in every game.
        let counts_from = |channel: &Channel, step: i64| {
            let &(game, value) = channel.values.last()?;
            let start: i64 = value.checked_sub(step * count(game))?;
            let hits: usize =
                Counts::hits(channel, |game| start.saturating_add(step * count(game)));
            let is_total: bool = channel.values.iter().any(|at| at.1 != value) && !channel.repeats;
            (is_total && hits == outcomes.len()).then_some((start, game, value))
        };
        let limit: i64 = (0..outcomes.len()).map(count).max()?;
        let misread = self.channels.values().find_map(|channel| {
            match [1, -1].map(|step| counts_from(channel, step)) {
                [Some((start, game, value)), _] if start.abs() > 10_000 => {
                    Some(CountFault::NeverSet(game, value))
                }
                [_, Some((start, game, value))] if start == limit => {
                    Some(CountFault::Remaining(game, value))
                }
                _ => None,
            }
        });
        misread.or_else(|| self.overshoot(outcomes, unit)).or_else(|| self.missing(outcomes))
    }

    /// Apart from keys, nearly every game prints the same as one that is longer by every measure.
    fn missing(&self, outcomes: &[Outcome]) -> Option<CountFault> {
        let mut alike: HashMap<(BTreeSet<&str>, Vec<i64>), Vec<usize>> = HashMap::new();
        let small_keys = |game: &Game| (1..=3).all(|key| game.start.tom.find(key).is_some());
        // Where every small number is a key, a count cannot be told from one.
        if self.games.iter().all(small_keys) {
            return None;
        }
        for (index, game) in self.games.iter().enumerate() {
            let printed = &game.record.after;
            let is_size = |value: i64| game.pieces().any(|tree| tree.len() as i64 == value);
            let others = printed.figures.iter().filter(|f| !self.channels[&f.channel].is_of_trees);
            let others = others
                .filter(|figure| !self.channels[&figure.channel].repeats || !is_size(figure.value));
            let words = printed.text.split(|c: char| !c.is_alphabetic()).collect();
            let values: Vec<i64> = others.map(|figure| figure.value).collect();
            alike.entry((words, values)).or_default().push(index);
        }
        let groups = alike.values().filter_map(|games| {
            let tallies = games.iter().map(|&game| {
                (outcomes[game].tally.rounds.max(1), outcomes[game].tally.pairs, game)
            });
            let (less, more) = (tallies.clone().min()?, tallies.max()?);
            (less.0 < more.0 && less.1 < more.1).then_some((games.len(), more.2))
        });
        let covered: usize = groups.clone().map(|group| group.0).sum();
        (2 * covered > self.games.len()).then_some(CountFault::Missing(groups.max()?.1))
    }

    /// What it printed as this game's count, if some channel follows the count in most games.
    pub fn reported(&self, game: usize, outcomes: &[Outcome], unit: Count) -> Option<i64> {
        let count = |game: usize| outcomes[game].tally.of(unit) as i64;
        let candidates = self.channels.values().filter(|c| !c.is_of_trees).filter_map(|channel| {
            let value: i64 = channel.values.iter().find(|at| at.0 == game)?.1;
            let varies: bool = channel.values.iter().any(|at| at.1 != value);
            let hits: usize = Counts::hits(channel, count);
            (varies && 3 * hits > channel.values.len()).then_some((!channel.repeats, hits, value))
        });
        candidates.max().map(|best| best.2)
    }
}
