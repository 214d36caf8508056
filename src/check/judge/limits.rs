//! Judging NUM and the count of turns. A constant convicts only if the program gives it as its
//! limit, and a copy with another value plays differently.

use super::blame::Ruling;
use super::menu::MenuJudge;
use crate::check::case::Case;
use crate::check::constants::Constant;
use crate::check::fit::Limit::{Asked, Fixed, Unseen};
use crate::check::fit::Mistake::{LimitIgnored, LimitOffByOne, NoCount, NoRestart};
use crate::check::fit::{
    CountFault, Counts, Explanation, Fit, Game, Limit, Mistake, explain_by_limit,
};
use crate::check::mark::Requirement;
use crate::check::observe::{Dialogue, Parameter};
use crate::check::reading::{Cap, Reading, Turns};
use crate::check::run::Stop;
use crate::check::words::{self, Words};
use crate::game::Count;
use crate::locale::{Message, Value, msg};

impl MenuJudge<'_> {
    /// The constants that it names as the limit on turns, or whose value it shows as that.
    fn given_limits(&self, games: &[Game]) -> Vec<&Constant> {
        let is_shown = |value: u64| {
            let is_limit = |line: &str| {
                line.split(|c: char| !c.is_ascii_digit()).any(|number| number.parse() == Ok(value))
                    && [words::TURNS, words::MOST].iter().all(|wanted| Words::of(line).has(wanted))
            };
            value > 2 && games.iter().all(|game| game.record.evidence.output.lines().any(is_limit))
        };
        self.constants
            .iter()
            .filter(|c| c.is_given_as(Parameter::Num) || is_shown(c.value))
            .collect()
    }

    /// The first of these constants with another value of which the longest games leave other trees.
    fn governing<'c>(
        &self,
        constants: impl Iterator<Item = &'c Constant>,
        games: &[Game],
    ) -> Result<Option<&'c Constant>, Stop> {
        const MOST_COPIES: usize = 4;
        const GAMES_TRIED: usize = 16;
        let differs = |dialogue: &mut Dialogue| {
            let mut are_alike: Vec<bool> = Vec::new();
            for old in
                games.iter().rev().map(|g| g.record).filter(|r| !r.is_later).take(GAMES_TRIED)
            {
                let case: Case = Case { num: old.case.num.max(1), ..old.case.clone() };
                let new = self.observer.play(dialogue, &[case])?.records.pop();
                are_alike.extend(new.filter(|new| new.is_filled()).map(|new| new.ends_like(old)));
            }
            // A constant that sets the size of the trees lets no game through at all.
            Ok(are_alike.contains(&false) && are_alike.len() > GAMES_TRIED / 2)
        };
        for constant in constants.take(MOST_COPIES) {
            let other: u64 = if constant.value > 2 { 1 } else { constant.value + 5 };
            if self.in_copy((constant, other), differs)? == Some(true) {
                return Ok(Some(constant));
            }
        }
        Ok(None)
    }

    /// Trees and count fit these readings, each with some limit. Is that limit the program's own NUM?
    pub(super) fn rule_on_limit(&self, games: &[Game], fits: Vec<Fit>) -> Result<Ruling, Stop> {
        let (first, given) = (fits[0], self.given_limits(games));
        let counts = Vec::from_iter(
            first.outcomes(games).iter().map(|end| end.tally.of(first.reading.counted())),
        );
        let longest: u64 = counts.iter().copied().max().unwrap_or(0);
        let keeping_to = |num: u64| {
            let keeps =
                move |fit: &&Fit| fit.limit == Fixed(num) || fit.limit == Unseen && longest <= num;
            fits.iter().filter(keeps).map(move |fit| fit.with(Fixed(num)))
        };
        let told = fits.iter().copied().filter(|fit| fit.limit == Asked(0));
        let right = Vec::from_iter(told.chain(given.iter().flat_map(|c| keeping_to(c.value))));
        let has_own_cap: bool =
            self.constants.iter().any(|c| Words::of(&c.name).has(words::TRANSFERS));
        if let (Some(Cap::Rounds(1)), false) = (first.reading.cap, has_own_cap) {
            let reading = Reading { cap: None, ..first.reading };
            return Ok(Ruling::named(
                NoRestart,
                vec![Fit { reading, ..*right.first().unwrap_or(&first) }],
            ));
        } else if !right.is_empty() {
            return Ok(Ruling::Right(right));
        } else if let Some(off) = fits.iter().find(|fit| matches!(fit.limit, Asked(-1 | 1))) {
            return Ok(Ruling::named(LimitOffByOne, vec![off.with(Asked(0))]));
        }

        let next_to = |c: &Constant| {
            fits.iter().find(|f| matches!(f.limit, Fixed(n) if n.abs_diff(c.value) == 1))
        };
        let unclear = |c: &Constant| {
            let (name, limit) = (c.name.as_str(), Value::plain(c.value));
            Ruling::Doubt(msg!("limit-unclear", turns = longest, name = name, limit = limit))
        };
        let is_unlimited: bool = first.limit == Unseen && first.reading.cap.is_none();
        let cap = first.reading.cap.map(|(Cap::Rounds(most) | Cap::Transfers(most))| most);
        let uncapped =
            given.iter().copied().filter(|c| Some(c.value) != cap || first.limit == Unseen);
        if let Some(own) = self.governing(uncapped, games)? {
            let (fit, turns, mistake) = match next_to(own) {
                Some(fit) => (fit, fit.limit.in_game(0), Some(LimitOffByOne)),
                // A limit that has its effect, and that no single round passes, holds for each round.
                None if is_unlimited => (
                    &first,
                    longest,
                    (first.reading.counted() != Count::Rounds).then_some(Mistake::LimitRestarts),
                ),
                None => return Ok(unclear(own)),
            };
            let (name, limit) = (own.name.as_str(), Value::plain(own.value));
            let why: Message = msg!("limit-off", turns = turns, name = name, limit = limit);
            return Ok(Ruling::Wrong(
                Requirement::Turns,
                mistake,
                why,
                vec![fit.with(Fixed(own.value))],
            ));
        }

        // No constant that it gives as its limit has any effect.
        let others = self.constants.iter().filter(|constant| !given.contains(constant));
        let num = given.iter().find(|c| c.has_name_of(Parameter::Num)).map(|c| Fixed(c.value));
        let stated: Option<Limit> = (games[0].record.case.num > 0).then_some(Asked(0)).or(num);
        let is_passed = |limit: &Limit| {
            counts.iter().zip(games).any(|(&n, g)| n > limit.in_game(g.record.case.num))
        };
        let is_known: bool =
            self.constants.iter().any(|c| fits.iter().any(|fit| fit.limit == Fixed(c.value)));
        if let Some(limit) = stated.filter(|limit| is_unlimited && is_passed(limit)) {
            if self.governing(others.filter(|c| c.value >= longest), games)?.is_none() {
                return Ok(Ruling::named(LimitIgnored, vec![first.with(limit)]));
            }
        } else if let Some(limit) =
            stated.filter(|_| first.limit == Fixed(1) && first.reading.turns != Turns::Moves)
        {
            return Ok(Ruling::named(NoRestart, vec![first.with(limit)]));
        } else if let Some(near) =
            self.governing(others.filter(|c| !is_known && next_to(c).is_some()), games)?
        {
            return Ok(unclear(near));
        }
        Ok(Ruling::Right(fits))
    }

    /// The fits whose limit the program was told, or is a constant of its own that has its effect.
    fn confirmed(&self, games: &[Game], fits: &[Fit]) -> Result<Vec<Fit>, Stop> {
        let with =
            |limit: Limit| Vec::from_iter(fits.iter().copied().filter(|fit| fit.limit == limit));
        let given =
            self.given_limits(games).into_iter().filter(|c| !with(Fixed(c.value)).is_empty());
        Ok(with(self.governing(given, games)?.map_or(Asked(0), |constant| Fixed(constant.value))))
    }

    /// A mistake about the limit explains where the games stop.
    pub(super) fn rule_on_stops(
        &self,
        games: &[Game],
        fits: &[Fit],
        mistake: Mistake,
    ) -> Result<Ruling, Stop> {
        let fits: Vec<Fit> = self.confirmed(games, fits)?;
        Ok(if fits.is_empty() {
            Ruling::Doubt(msg!("stops-oddly"))
        } else {
            Ruling::named(mistake, fits)
        })
    }

    /// Where few games are cut short, their trees may fit by luck a limit that is not the program's.
    fn rule_on_odd_count(&self, games: &[Game], fits: &[Fit]) -> Result<Ruling, Stop> {
        let is_its_own = |fit: &Fit| match fit.limit {
            Fixed(limit) => self
                .constants
                .iter()
                .any(|c| c.value.abs_diff(limit) <= 1 && c.is_given_as(Parameter::Num)),
            _ => true,
        };
        match (!fits.iter().any(is_its_own)).then(|| explain_by_limit(games)).flatten() {
            Some(Explanation::Mistaken(mistake, meant)) => {
                self.rule_on_stops(games, &meant, mistake)
            }
            _ => Ok(Ruling::Doubt(msg!("count-fits-none"))),
        }
    }

    /// The trees fit these readings, but the count fits none.
    pub(super) fn rule_on_count(
        &mut self,
        games: &[Game],
        mut fits: Vec<Fit>,
    ) -> Result<Ruling, Stop> {
        const FITS_TRIED: usize = 40;
        let counts: Counts = Counts::new(games);
        fits.sort_by_key(|fit| !self.constants.iter().any(|c| fit.limit == Fixed(c.value)));
        self.adopt(&fits[0], 0);
        let fault =
            |fit: &Fit| Some((*fit, counts.fault(&fit.outcomes(games), fit.reading.counted())?));
        let (fit, game, turns, mistake, why) = match fits.iter().take(FITS_TRIED).find_map(fault) {
            Some((fit, CountFault::Missing(game))) => {
                (fit, game, None, Some(NoCount), NoCount.message())
            }
            Some((fit, CountFault::NeverSet(game, turns))) => {
                (fit, game, Some(turns), None, msg!("count-never-set", turns = turns))
            }
            Some((fit, CountFault::Remaining(game, turns)))
                if !self.confirmed(games, &[fit])?.is_empty() =>
            {
                (fit, game, Some(turns), Some(NoCount), msg!("count-remaining"))
            }
            Some((fit, CountFault::Overshoots(game, turns)))
                if !self.confirmed(games, &[fit])?.is_empty() =>
            {
                let why: Message = msg!("count-overshoots", turns = turns, limit = turns - 1);
                (fit, game, Some(turns), Some(LimitOffByOne), why)
            }
            _ => return self.rule_on_odd_count(games, &fits),
        };
        Ok(Ruling::Miscounted(mistake, why, Box::new(fit.evidence(&games[game], turns))))
    }
}
