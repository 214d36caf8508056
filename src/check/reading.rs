//! The honest ways to read the exercise, and the answer that each gives.

use std::convert::Infallible;

use super::case::{Answer, Case};
use crate::game::{
    Both, Capture, Count, Duplicate, Event, Game, Last, MAX_ROUNDS, Outcome, Restart, Roots, Rules,
    Tie, Wait,
};
use crate::locale::{Message, Value, msg};
use crate::support::Named;
use crate::tree::{Heir, Order, Tree};

/// What NUM limits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Turns {
    #[default]
    Rounds,
    RoundsWithoutLastTransfer,
    Transfers,
    Moves,
    Pairs,
}

impl Named for Turns {
    const NAMES: &'static [(&'static str, Self)] = &[
        ("rounds", Turns::Rounds),
        ("rounds-no-last-transfer", Turns::RoundsWithoutLastTransfer),
        ("transfers", Turns::Transfers),
        ("moves", Turns::Moves),
        ("pairs", Turns::Pairs),
    ];
}

/// A program's own limit on transfers, beside NUM.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cap {
    /// After this many, one more round is played.
    Transfers(u64),
    /// The game ends with this transfer.
    Rounds(u64),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Reading {
    pub turns: Turns,
    pub cap: Option<Cap>,
    /// The other open points. Its limits are not used: `rules` sets those.
    pub points: Rules,
}

/// Each of `readings` with each of `values` applied to it.
fn vary<T: Copy>(
    readings: Vec<Reading>,
    values: impl Fn(&Reading) -> Vec<T>,
    apply: impl Fn(&mut Rules, T),
) -> Vec<Reading> {
    let variants = |reading: Reading| {
        let changed = values(&reading).into_iter().map(|value| {
            let mut points: Rules = reading.points;
            apply(&mut points, value);
            Reading { points, ..reading }
        });
        Vec::from_iter(changed)
    };
    readings.into_iter().flat_map(variants).collect()
}

/// Every value of a point that matters to a reading, or else only the default, which is the first.
fn open_if<T: Named>(matters: bool) -> Vec<T> {
    T::all().take(if matters { usize::MAX } else { 1 }).collect()
}

impl Reading {
    /// Every mix that has no cap, those nearest to the default first.
    pub fn all() -> Vec<Reading> {
        let has_steps = |r: &Reading| matches!(r.turns, Turns::Moves | Turns::Pairs);
        let mut all: Vec<Reading> =
            Turns::all().map(|turns| Reading { turns, ..Reading::default() }).collect();
        all = vary(all, |_| open_if::<Capture>(true), |rules, value| rules.capture = value);
        all = vary(all, |_| open_if::<Duplicate>(true), |rules, value| rules.duplicate = value);
        all = vary(all, |_| open_if::<Heir>(true), |rules, value| rules.heir = value);
        let ties = |r: &Reading| open_if::<Tie>(r.points.capture == Capture::Pair);
        all = vary(all, ties, |rules, value| rules.tie = value);
        let waits = |r: &Reading| open_if::<Wait>(r.turns == Turns::Moves);
        all = vary(all, waits, |rules, value| rules.wait = value);
        let roots = |r: &Reading| {
            vec![Roots::Round, if has_steps(r) { Roots::Move } else { Roots::Nothing }]
        };
        all = vary(all, roots, |rules, value| rules.roots = value);
        all = vary(all, |r| open_if::<Restart>(has_steps(r)), |rules, value| rules.restart = value);
        all = vary(all, |r| open_if::<Last>(has_steps(r)), |rules, value| rules.last = value);
        // A transfer that takes a turn cannot follow the last one anyway.
        all.retain(|r| (r.points.restart, r.points.last) != (Restart::Counted, Last::Capture));
        all.sort_by_cached_key(|reading| reading.departures().count());
        all
    }

    /// Each open point, with this reading's choice.
    pub fn choices(self) -> [(&'static str, String); 10] {
        let Rules { capture, duplicate, heir, tie, wait, roots, restart, last, .. } = self.points;
        let cap: String = match self.cap {
            None => "none".into(),
            Some(Cap::Transfers(most)) => format!("transfers {most}"),
            Some(Cap::Rounds(most)) => format!("rounds {most}"),
        };
        [
            ("NUM", self.turns.name().into()),
            ("CAPTURE", capture.name().into()),
            ("DUPLICATE", duplicate.name().into()),
            ("DELETE", heir.name().into()),
            ("TIE", tie.name().into()),
            ("WAIT", wait.name().into()),
            ("ROOTS", roots.name().into()),
            ("RESTART", restart.name().into()),
            ("LAST", last.name().into()),
            ("CAP", cap),
        ]
    }

    /// The choices that are not the default's.
    fn departures(self) -> impl Iterator<Item = (&'static str, String)> {
        let usual = Reading::default().choices();
        self.choices().into_iter().filter(move |choice| !usual.contains(choice))
    }

    /// In words: what a turn is, and then each other point on which it is not the default.
    pub fn name(self) -> Message {
        let others = self.departures().filter(|(point, _)| *point != "NUM").map(
            |(point, choice)| match self.cap.filter(|_| point == "CAP") {
                Some(Cap::Transfers(most)) => msg!("point-cap-transfers", most = most),
                Some(Cap::Rounds(most)) => msg!("point-cap-rounds", most = most),
                None => choice_in_words(point, &choice),
            },
        );
        let points = [choice_in_words("NUM", self.turns.name())].into_iter().chain(others);
        msg!("verbatim", text = Value::joined(points, "; "))
    }

    /// The rules by which this reading plays a case with that NUM.
    pub fn rules(self, num: u64) -> Rules {
        let rules: Rules = Rules { max_rounds: num, ..self.points };
        let mut rules: Rules = match self.turns {
            Turns::Rounds => rules,
            Turns::RoundsWithoutLastTransfer => Rules { max_transfers: Some(num - 1), ..rules },
            Turns::Transfers => Rules { max_rounds: num + 1, max_transfers: Some(num), ..rules },
            Turns::Moves => Rules { max_rounds: MAX_ROUNDS, max_moves: Some(num), ..rules },
            Turns::Pairs => Rules { max_rounds: MAX_ROUNDS, max_pairs: Some(num), ..rules },
        };
        match self.cap {
            None => {}
            Some(Cap::Rounds(most)) => rules.max_rounds = rules.max_rounds.min(most),
            Some(Cap::Transfers(most)) => {
                rules.max_transfers = Some(rules.max_transfers.map_or(most, |own| own.min(most)));
            }
        }
        rules
    }

    /// What a program of this reading reports as the turns played.
    pub fn counted(self) -> Count {
        match self.turns {
            Turns::Moves => Count::Moves,
            Turns::Pairs => Count::Pairs,
            _ => Count::Rounds,
        }
    }

    /// Plays the case, showing each event to `watch`.
    pub fn play(self, case: &Case, watch: impl FnMut(Event)) -> (Outcome, Both<Tree>) {
        self.play_on(case.trees(), case.num, watch)
    }

    pub fn play_on(
        self,
        mut trees: Both<Tree>,
        num: u64,
        mut watch: impl FnMut(Event),
    ) -> (Outcome, Both<Tree>) {
        let game = Game::new(self.rules(num), &trees).expect("no case has an empty tree");
        let Ok(outcome) = game.finish(&mut trees, |event, _| {
            watch(event);
            Ok::<(), Infallible>(())
        });
        (outcome, trees)
    }

    pub fn answer(self, case: &Case, order: Order) -> Answer {
        let (outcome, trees) = self.play(case, |_| ());
        Answer {
            winner: outcome.ending.winner(),
            turns: outcome.tally.of(self.counted()) as i64,
            keys: Both::from_fn(|player| trees[player].keys(order).collect()),
        }
    }
}

/// One choice on one open point, as a sentence.
pub fn choice_in_words(point: &str, choice: &str) -> Message {
    Message::named(format!("reading-{}.{choice}", point.to_lowercase()))
}

/// Why a program passes: the first of the readings that explain it.
pub fn right_under(readings: &[Reading]) -> Message {
    msg!("right-under", reading = readings.first().copied().unwrap_or_default().name())
}
