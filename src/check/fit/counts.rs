//! Finding the count of turns among all the numbers that a program prints.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::mistake::Mistake::{self, LimitOffByOne, NoCount};
use super::record::Game;
use crate::game::{Ending, Outcome};
use crate::locale::{Message, msg};

/// How a game ends under some reading, and the count of turns that goes with it.
pub struct End {
    pub outcome: Outcome,
    pub count: i64,
}

/// What is surely wrong with a count, a game that shows it, and what it reports there.
pub struct CountFault {
    pub why: Message,
    pub mistake: Option<Mistake>,
    /// It is a fault only if the reading's limit is truly the program's.
    pub rests_on_limit: bool,
    pub game: usize,
    pub turns: Option<i64>,
}

/// What one channel printed: for each game that it is in, its last value.
#[derive(Default)]
struct Channel {
    values: Vec<(usize, i64)>,
    /// It prints more than once in some game, as a list or a narration does.
    repeats: bool,
    /// It prints something that is no key.
    has_others: bool,
}

impl Channel {
    fn varies(&self) -> bool {
        self.values.iter().any(|at| at.1 != self.values[0].1)
    }

    /// In how many games it prints what `of_count` makes of the true count.
    fn hits(&self, ends: &[End], of_count: impl Fn(i64) -> i64) -> usize {
        self.values.iter().filter(|&&(game, value)| value == of_count(ends[game].count)).count()
    }
}

pub struct Counts<'a> {
    games: &'a [Game<'a>],
    channels: BTreeMap<u64, Channel>,
}

impl<'a> Counts<'a> {
    pub fn new(games: &'a [Game<'a>]) -> Counts<'a> {
        let mut channels: BTreeMap<u64, Channel> = BTreeMap::new();
        for (index, Game { record, .. }) in games.iter().enumerate() {
            for figure in &record.after.figures {
                let channel: &mut Channel = channels.entry(figure.channel).or_default();
                channel.repeats |= channel.values.pop_if(|last| last.0 == index).is_some();
                channel.values.push((index, figure.value));
                channel.has_others = channel.has_others || !record.case.has(figure.value);
            }
        }
        Counts { games, channels }
    }

    /// The greatest value of each channel.
    pub(super) fn maxima(&self) -> impl Iterator<Item = i64> {
        self.channels.values().filter_map(|channel| channel.values.iter().map(|at| at.1).max())
    }

    /// The channels that print at most once in a game.
    fn totals(&self) -> impl Iterator<Item = &Channel> {
        self.channels.values().filter(|channel| !channel.repeats)
    }

    /// Whether every game's count is printed by a channel that is never wrong.
    pub(super) fn are(&self, ends: &[End]) -> bool {
        let told = |may_repeat: bool| -> BTreeSet<usize> {
            let heard = self.channels.values().filter(|c| may_repeat || !c.repeats);
            let right = heard.filter(|c| c.values.iter().all(|at| at.1 == ends[at.0].count));
            right.flat_map(|channel| channel.values.iter().map(|at| at.0)).collect()
        };
        let told_at_all: BTreeSet<usize> = told(true);
        // "Caught at once" and "the turns have run out" give the count without a number.
        let goes_without_saying = |game: usize| match ends[game].outcome.ending {
            Ending::Caught => self.is_at_roots(game),
            ending => ending != Ending::JerryEmpty,
        };
        let untold: Vec<usize> = (0..ends.len()).filter(|g| !told_at_all.contains(g)).collect();
        let values: BTreeSet<i64> = told_at_all.iter().map(|&game| ends[game].count).collect();
        let is_contradicted = |channel: &Channel| {
            let mut wrong = channel.values.iter().filter(|at| at.1 != ends[at.0].count).peekable();
            let is_often_right: bool = channel.hits(ends, |count| count) > 5;
            is_often_right && wrong.peek().is_some() && wrong.all(|at| untold.contains(&at.0))
        };
        let is_covered: bool = untold.is_empty()
            || values.len() > 1
                && untold.iter().all(|&game| goes_without_saying(game))
                && !self.totals().any(is_contradicted);
        // A right narration does not make up for a total that is one off.
        let is_one_off = |Channel { values, .. }: &Channel| {
            values.len() == ends.len()
                && values.iter().all(|at| at.1.abs_diff(ends[at.0].count) < 2)
        };
        let is_belied = || self.totals().any(is_one_off) || self.overshoot(ends).is_some();
        is_covered && (told(false).len() == ends.len() || !is_belied())
    }

    fn is_at_roots(&self, game: usize) -> bool {
        let keys = &self.games[game].record.case.keys;
        keys.tom.first() == keys.jerry.first()
    }

    /// A game in which it reports one more than the limit at which it stopped, as it always does.
    fn overshoot(&self, ends: &[End]) -> Option<(usize, i64)> {
        let is_cut = |at: &(usize, i64)| {
            matches!(ends[at.0].outcome.ending, Ending::RoundLimit | Ending::MoveLimit)
        };
        let follows = |at: &(usize, i64)| {
            at.1 == ends[at.0].count + 1 || at.1 == ends[at.0].count && !is_cut(at)
        };
        let totals = self.totals().filter(|c| c.has_others && c.values.len() > 5);
        let telling = totals.filter(|c| c.varies() || c.values.iter().all(is_cut));
        let over = telling.filter(|channel| channel.values.iter().all(follows));
        over.flat_map(|channel| &channel.values).copied().find(is_cut)
    }

    /// What is wrong with the count, given games that explain the trees.
    pub fn fault(&self, ends: &[End]) -> Option<CountFault> {
        let limit: i64 = ends.iter().map(|end| end.count).max()?;
        let fault = |why: Message, mistake: Option<Mistake>, (game, turns): (usize, i64)| {
            CountFault { why, mistake, rests_on_limit: mistake.is_some(), game, turns: Some(turns) }
        };
        // It counts up from rubbish, or it reports the turns that it has not played.
        for channel in self.totals().filter(|channel| channel.varies()) {
            let &(game, value) = channel.values.last()?;
            let start: i64 = value.saturating_sub(ends[game].count);
            let is_rubbish: bool = start.unsigned_abs() > 10_000;
            if is_rubbish && channel.hits(ends, |count| start.saturating_add(count)) == ends.len() {
                return Some(fault(msg!("count-never-set", turns = value), None, (game, value)));
            } else if channel.hits(ends, |count| limit - count) == ends.len() {
                return Some(fault(msg!("count-remaining"), Some(NoCount), (game, value)));
            }
        }
        if let Some((game, turns)) = self.overshoot(ends) {
            let why: Message = msg!("count-overshoots", turns = turns, limit = turns - 1);
            return Some(fault(why, Some(LimitOffByOne), (game, turns)));
        }
        let (why, game) = (NoCount.message(), self.missing(ends)?);
        Some(CountFault { why, mistake: Some(NoCount), rests_on_limit: false, game, turns: None })
    }

    /// A long game, if apart from keys nearly every game prints the same as one that is longer by
    /// every measure.
    fn missing(&self, ends: &[End]) -> Option<usize> {
        let mut alike: HashMap<(BTreeSet<&str>, Vec<i64>), Vec<usize>> = HashMap::new();
        // Where every small number is a key, a count cannot be told from one.
        self.games.iter().find(|game| (1..=3).any(|key| game.start.tom.find(key).is_none()))?;
        for (index, game) in self.games.iter().enumerate() {
            let printed = &game.record.after;
            let is_size = |value: i64| game.pieces().any(|tree| tree.len() as i64 == value);
            let figures = printed.figures.iter().map(|f| (&self.channels[&f.channel], f.value));
            let others =
                figures.filter(|(c, value)| c.has_others && !(c.repeats && is_size(*value)));
            let words = printed.text.split(|c: char| !c.is_alphabetic()).collect();
            alike.entry((words, others.map(|other| other.1).collect())).or_default().push(index);
        }
        let groups = alike.values().filter_map(|games| {
            let tallies = games.iter().map(|&game| (ends[game].outcome.tally, game));
            let lengths = tallies.map(|(tally, game)| (tally.rounds.max(1), tally.pairs, game));
            let (less, more) = (lengths.clone().min()?, lengths.max()?);
            (less.0 < more.0 && less.1 < more.1).then_some((games.len(), more.2))
        });
        let covered: usize = groups.clone().map(|group| group.0).sum();
        (2 * covered > self.games.len()).then_some(groups.max()?.1)
    }

    /// What it printed as this game's count, if some channel follows the count in most games.
    pub fn reported(&self, game: usize, ends: &[End]) -> Option<i64> {
        let channels = self.channels.values().filter(|c| c.has_others && c.varies());
        let candidates = channels.filter_map(|channel| {
            let value: i64 = channel.values.iter().find(|at| at.0 == game)?.1;
            let hits: usize = channel.hits(ends, |count| count);
            (3 * hits > channel.values.len()).then_some((!channel.repeats, hits, value))
        });
        candidates.max().map(|best| best.2)
    }
}
