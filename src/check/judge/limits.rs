//! Judging NUM and the count of turns. A constant convicts only if the program gives it as its
//! limit, and a copy with another value plays differently.

use super::menu::MenuJudge;
use crate::check::case::Case;
use crate::check::constants::Constant;
use crate::check::fit::Limit::{Asked, Fixed, Unseen};
use crate::check::fit::Mistake::{LimitIgnored, LimitOffByOne, LimitRestarts, NoRestart};
use crate::check::fit::{Counts, Explanation, Fit, Game, Limit, Mistake, Record, explain_by_limit};
use crate::check::mark::Requirement;
use crate::check::observe::Parameter::Num;
use crate::check::reading::{Cap, Reading, Turns};
use crate::check::run::Stop;
use crate::check::words::{self, Words};
use crate::game::Count;
use crate::locale::{Message, Value, msg};

const MOST_COPIES: usize = 4;
const GAMES_IN_A_COPY: usize = 16;
const FITS_TRIED: usize = 40;

impl<'a> MenuJudge<'a> {
    /// The constants that it names as the limit on turns, or whose value it shows as that.
    fn given_limits(&self, games: &[Game]) -> Vec<&'a Constant> {
        let is_shown = |value: u64| {
            let is_limit = |line: &str| {
                line.split(|c: char| !c.is_ascii_digit()).any(|number| number.parse() == Ok(value))
                    && [words::TURNS, words::MOST].iter().all(|wanted| Words::of(line).has(wanted))
            };
            value > 2 && games.iter().all(|game| game.record.evidence.output.lines().any(is_limit))
        };
        self.constants.iter().filter(|c| c.is_given_as(Num) || is_shown(c.value)).collect()
    }

    /// The first of these constants with another value of which the longest games leave other trees.
    fn governing(
        &self,
        constants: impl Iterator<Item = &'a Constant>,
        games: &[Game],
    ) -> Result<Option<&'a Constant>, Stop> {
        let longest = games.iter().rev().map(|game| game.record).filter(|old| !old.is_later);
        for constant in constants.take(MOST_COPIES) {
            let other: u64 = if constant.value > 2 { 1 } else { constant.value + 5 };
            let Some(copy) = self.copy(&self.observer, (constant, other))? else { continue };
            let mut are_alike: Vec<bool> = Vec::new();
            for old in longest.clone().take(GAMES_IN_A_COPY) {
                let case: Case = Case { num: old.case.num.max(1), ..old.case.clone() };
                // A random fill may not give the same trees again, so the original plays once more too.
                let new: Option<Record> = copy.play(std::slice::from_ref(&case))?.records.pop();
                let pair = new.zip(self.observer.play(&[case])?.records.pop());
                let pair =
                    pair.filter(|(new, old)| new.is_filled() && new.case.keys == old.case.keys);
                are_alike.extend(pair.map(|(new, old)| new.ends_like(&old)));
            }
            // A constant that sets the size of the trees lets no game through at all.
            if are_alike.contains(&false) && are_alike.len() > GAMES_IN_A_COPY / 2 {
                return Ok(Some(constant));
            }
        }
        Ok(None)
    }

    pub fn doubt_turns(&mut self, why: Message) -> Result<(), Stop> {
        self.doubt(Requirement::Turns, why);
        Ok(())
    }

    /// Trees and count fit these readings, each with some limit. Is that limit the program's own NUM?
    pub fn judge_limit(&mut self, games: &[Game], fits: &[Fit]) -> Result<(), Stop> {
        let (first, mut given) = (fits[0], self.given_limits(games));
        // An unused constant that is one more than NUM must not hide a turn too many.
        for constant in given.clone() {
            let is_next: bool = given.iter().any(|other| other.value.abs_diff(constant.value) == 1);
            if is_next && self.governing([constant].into_iter(), games)?.is_none() {
                given.retain(|other| *other != constant);
            }
        }
        let counts = Vec::from_iter(first.ends(games).iter().map(|end| end.count as u64));
        let longest: u64 = counts.iter().copied().max().unwrap_or(0);
        let keeping_to = |num: u64| {
            let keeps =
                move |f: &&Fit| f.limit == Fixed(num) || f.limit == Unseen && longest <= num;
            fits.iter().filter(keeps).map(move |fit| fit.with(Fixed(num)))
        };
        let told = fits.iter().copied().filter(|fit| fit.limit == Asked(0));
        let right = Vec::from_iter(told.chain(given.iter().flat_map(|c| keeping_to(c.value))));
        let has_own_cap = self.constants.iter().any(|c| Words::of(&c.name).has(words::TRANSFERS));
        if first.reading.cap == Some(Cap::Rounds(1)) && !has_own_cap {
            let (reading, own) = (Reading { cap: None, ..first.reading }, right.first());
            return self.convict(games, NoRestart, &[Fit { reading, ..*own.unwrap_or(&first) }]);
        } else if !right.is_empty() {
            return self.accept(games, &right);
        } else if let Some(off) = fits.iter().find(|fit| matches!(fit.limit, Asked(-1 | 1))) {
            return self.convict(games, LimitOffByOne, &[off.with(Asked(0))]);
        }

        let next_to = |c: &Constant| {
            fits.iter().find(|f| matches!(f.limit, Fixed(n) if n.abs_diff(c.value) == 1))
        };
        let unclear = |Constant { name, value, .. }: &Constant| {
            msg!("limit-unclear", turns = longest, name = &**name, limit = Value::plain(*value))
        };
        let is_unlimited: bool = first.limit == Unseen && first.reading.cap.is_none();
        let cap = first.reading.cap.map(|(Cap::Rounds(most) | Cap::Transfers(most))| most);
        let uncapped = given.iter().filter(|c| Some(c.value) != cap || first.limit == Unseen);
        if let Some(own) = self.governing(uncapped.copied(), games)? {
            // A limit that has its effect, and that no single round passes, holds for each round.
            let restarts = (first.reading.counted() != Count::Rounds).then_some(LimitRestarts);
            let (fit, turns, mistake) = match next_to(own) {
                Some(fit) => (fit, fit.limit.in_game(0), Some(LimitOffByOne)),
                None if is_unlimited => (&first, longest, restarts),
                None => return self.doubt_turns(unclear(own)),
            };
            let (name, limit) = (own.name.as_str(), Value::plain(own.value));
            let why: Message = msg!("limit-off", turns = turns, name = name, limit = limit);
            self.mark.mistake = mistake.or(self.mark.mistake);
            return self.blame(games, (Requirement::Turns, why), &[fit.with(Fixed(own.value))]);
        }

        // No constant that it gives as its limit has any effect.
        let others = self.constants.iter().filter(|constant| !given.contains(constant));
        let num = given.iter().find(|c| c.has_name_of(Num)).map(|c| Fixed(c.value));
        let stated: Option<Limit> = (games[0].record.case.num > 0).then_some(Asked(0)).or(num);
        let is_passed = |limit: &Limit| {
            counts.iter().zip(games).any(|(&n, g)| n > limit.in_game(g.record.case.num))
        };
        let plays_once: bool = first.limit == Fixed(1) && first.reading.turns != Turns::Moves;
        let is_known =
            self.constants.iter().any(|c| fits.iter().any(|f| f.limit == Fixed(c.value)));
        let near = others.clone().filter(|c| !is_known && next_to(c).is_some());
        let is_unheeded = |limit: &Limit| is_unlimited && is_passed(limit);
        if self.observer.route.has_guessed_limit
            && stated.is_some_and(|l| plays_once || is_unheeded(&l))
        {
            return self.doubt_turns(msg!("limit-guessed"));
        } else if let Some(limit) = stated.filter(is_unheeded) {
            if self.governing(others.filter(|c| c.value >= longest), games)?.is_none() {
                return self.convict(games, LimitIgnored, &[first.with(limit)]);
            }
        } else if let Some(limit) = stated.filter(|_| plays_once) {
            return self.convict(games, NoRestart, &[first.with(limit)]);
        } else if let Some(near) = self.governing(near, games)? {
            return self.doubt_turns(unclear(near));
        }
        self.accept(games, fits)
    }

    /// The fits whose limit the program was told, or is a constant of its own that has its effect.
    fn confirmed(&self, games: &[Game], fits: &[Fit]) -> Result<Vec<Fit>, Stop> {
        let with = |limit: Limit| Vec::from_iter(fits.iter().copied().filter(|f| f.limit == limit));
        let given = self.given_limits(games).into_iter();
        let own = self.governing(given.filter(|c| !with(Fixed(c.value)).is_empty()), games)?;
        Ok(with(own.map_or(Asked(0), |constant| Fixed(constant.value))))
    }

    /// A mistake about the limit explains where the games stop.
    pub fn judge_stops(
        &mut self,
        games: &[Game],
        fault: Mistake,
        fits: &[Fit],
    ) -> Result<(), Stop> {
        match &self.confirmed(games, fits)?[..] {
            [] => self.doubt_turns(msg!("stops-oddly")),
            fits => self.convict(games, fault, fits),
        }
    }

    /// The trees fit these readings, but the count fits none.
    pub fn judge_count(&mut self, games: &[Game], mut fits: Vec<Fit>) -> Result<(), Stop> {
        let counts: Counts = Counts::new(games);
        fits.sort_by_key(|fit| !self.constants.iter().any(|c| fit.limit == Fixed(c.value)));
        self.adopt(&fits[0], 0);
        let mut tried = fits.iter().take(FITS_TRIED);
        if let Some((fit, fault)) = tried.find_map(|f| Some((*f, counts.fault(&f.ends(games))?)))
            && !(fault.rests_on_limit && self.confirmed(games, &[fit])?.is_empty())
        {
            self.mark.mistake = self.mark.mistake.or(fault.mistake);
            self.fail(Requirement::Turns, fault.why, fit.evidence(&games[fault.game], fault.turns));
            return Ok(());
        }
        // Where few games are cut short, their trees may fit by luck a limit that is not the program's.
        let is_its_own = |fit: &Fit| match fit.limit {
            Fixed(limit) => self.named(Num).any(|constant| constant.value.abs_diff(limit) <= 1),
            _ => true,
        };
        match (!fits.iter().any(is_its_own)).then(|| explain_by_limit(games)).flatten() {
            Some(Explanation::Mistaken(mistake, meant)) => self.judge_stops(games, mistake, &meant),
            _ => self.doubt_turns(msg!("count-fits-none")),
        }
    }
}
