//! The totals of many games. They are integers, so the order of adding them does not matter.

use std::ops::RangeInclusive;

use crate::game::{Ending, Outcome};

/// Each round up to this one has a bar of its own. After it the bars double in width.
const SINGLE_ROUNDS: u64 = 20;
/// Enough bars for any `u32` round.
const BARS: usize = SINGLE_ROUNDS as usize + 28;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Odds {
    endings: [u64; 5],
    rounds: u128,
    moves: u128,
    captures: [u64; BARS],
}

impl Default for Odds {
    fn default() -> Self {
        Odds { endings: [0; 5], rounds: 0, moves: 0, captures: [0; BARS] }
    }
}

impl Odds {
    #[inline]
    pub fn record(&mut self, Outcome { ending, tally }: Outcome) {
        self.endings[ending as usize] += 1;
        self.rounds += u128::from(tally.rounds);
        self.moves += u128::from(tally.moves);
        // A capture at the roots belongs to the first round, also where it counts as none.
        let earlier_rounds: u64 = tally.rounds.saturating_sub(1);
        let bar = match (earlier_rounds / SINGLE_ROUNDS).checked_ilog2() {
            None => earlier_rounds,
            Some(doublings) => SINGLE_ROUNDS + u64::from(doublings),
        };
        self.captures[bar as usize] += u64::from(ending == Ending::Caught);
    }

    pub(super) fn merged(mut self, other: Odds) -> Odds {
        let mine = self.endings.iter_mut().chain(&mut self.captures);
        mine.zip(other.endings.iter().chain(&other.captures)).for_each(|(sum, more)| *sum += more);
        self.rounds += other.rounds;
        self.moves += other.moves;
        self
    }

    pub fn games(&self) -> u64 {
        self.endings.iter().sum()
    }

    pub fn ended_by(&self, ending: Ending) -> u64 {
        self.endings[ending as usize]
    }

    pub fn tom_wins(&self) -> u64 {
        self.ended_by(Ending::Caught)
    }

    pub fn share(&self, games: u64) -> f64 {
        games as f64 / self.games() as f64
    }

    pub fn win_rate(&self) -> f64 {
        self.share(self.tom_wins())
    }

    /// Wilson's 95% interval for the win rate, which stays honest near 0 and 1.
    pub fn interval(&self) -> (f64, f64) {
        const Z: f64 = 1.959_964;
        let (games, rate) = (self.games() as f64, self.win_rate());
        let centre = rate + Z * Z / (2.0 * games);
        let reach = Z * ((rate * (1.0 - rate) + Z * Z / (4.0 * games)) / games).sqrt();
        let scale = 1.0 + Z * Z / games;
        (((centre - reach) / scale).clamp(0.0, rate), ((centre + reach) / scale).clamp(rate, 1.0))
    }

    pub fn mean_rounds(&self) -> f64 {
        self.rounds as f64 / self.games() as f64
    }

    pub fn mean_moves(&self) -> f64 {
        self.moves as f64 / self.games() as f64
    }

    /// Captures by round, up to the last bar that has any.
    pub fn captures(&self, max_rounds: u64) -> impl Iterator<Item = (RangeInclusive<u64>, u64)> {
        let bars = self.captures.iter().rposition(|&count| count > 0).map_or(0, |last| last + 1);
        self.captures[..bars].iter().zip(0u64..).map(move |(&count, bar)| {
            let rounds = match bar.checked_sub(SINGLE_ROUNDS) {
                None => bar + 1..=bar + 1,
                Some(doublings) => {
                    let before = SINGLE_ROUNDS << doublings;
                    before + 1..=max_rounds.min(2 * before)
                }
            };
            (rounds, count)
        })
    }
}
