//! Playing the trials in copies of a program that have larger trees, and count their steps.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Instant;

use super::arrays::widened;
use super::functions::Function;
use super::table::{Counted, Measured, Runs, Sample};
use super::trials::{AMPLE, Trials};
use crate::check::build::Compiler;
use crate::check::case::{Answer, Case};
use crate::check::constants::Constant;
use crate::check::fit::{Fit, Game, Limit, Record, Shape};
use crate::check::mark::Mark;
use crate::check::observe::{Observer, Parameter, Played, Role};
use crate::check::options::Options;
use crate::check::pile::SourceFile;
use crate::check::run::{Cost, Program, Start, Stop};
use crate::game::Player;
use crate::locale::msg;

/// The first four in a row that work are used, since a program may have a fixed array somewhere.
const SIZES: [u64; 7] = [255, 127, 63, 31, 15, 7, 3];
/// A program that cannot hold this many keys gives too few sizes.
const TRIAL_SIZE: u64 = 31;

/// How a program is given its trees.
pub enum Driver {
    Menu {
        by_hand: Box<Observer>,
        at_random: Option<Box<Observer>>,
    },
    Protocol,
    /// No way was found.
    Unknown,
}

/// Which constant is the size, if any, and which others are raised out of the way.
#[derive(Clone, Default, PartialEq)]
struct Resizing<'a> {
    tot: Option<&'a Constant>,
    raised: Vec<&'a Constant>,
    widens_arrays: bool,
    /// Without this, the trees are only filled and printed.
    plays: bool,
}

struct Bench<'a> {
    compiler: &'a Compiler,
    files: &'a [SourceFile],
    driver: &'a Driver,
    options: &'a Options,
    fit: Fit,
    deadline: Instant,
}

pub fn measure(
    compiler: &Compiler,
    files: &[SourceFile],
    (driver, mark): (&Driver, &Mark),
    options: &Options,
) -> Result<Measured, Stop> {
    let fit = Fit {
        reading: mark.readings.first().copied().unwrap_or_default(),
        limit: Limit::Fixed(AMPLE),
    };
    let deadline: Instant = Instant::now() + options.patience();
    let bench = Bench { compiler, files, driver, options, fit, deadline };
    let (functions, constants) = (Function::all_in(files), Constant::all_in(files));
    let why = match bench.samples(resizings(&constants, driver, mark)) {
        Ok(Some(samples)) => return Ok(Measured::new(&functions, &samples)),
        Ok(None) if matches!(driver, Driver::Unknown) => msg!("unmeasured-undriven"),
        Ok(None) => msg!("unmeasured-size"),
        Err(Stop::Unjudged(why)) => why,
        Err(stop) => return Err(stop),
    };
    Ok(Measured::nothing(&functions, why))
}

/// The likeliest first. A value is only a hint: a copy must show that the size has taken effect.
fn resizings<'a>(constants: &'a [Constant], driver: &Driver, mark: &Mark) -> Vec<Resizing<'a>> {
    let observer: &Observer = match driver {
        Driver::Menu { by_hand, .. } => by_hand,
        Driver::Protocol => return vec![Resizing { plays: true, ..Resizing::default() }],
        Driver::Unknown => return Vec::new(),
    };
    let is_asked: bool = observer
        .route
        .roles
        .values()
        .any(|role| matches!(role, Role::Numbers(asked) if asked.contains(&Parameter::Tot)));
    let mut sizes = Vec::from_iter(constants.iter().filter(|c| c.value == observer.tot).map(Some));
    sizes.sort_by_key(|tot| !tot.is_some_and(|tot| tot.is_given_as(Parameter::Tot)));
    sizes.truncate(3);
    sizes.splice(0..0, (is_asked || sizes.is_empty()).then_some(None));
    let limits = [Some(observer.range), mark.limits.range, mark.limits.num];
    let is_named = |c: &Constant| c.is_given_as(Parameter::Range) || c.is_given_as(Parameter::Num);
    let is_limit = |c: &Constant| is_named(c) || limits.contains(&Some(c.value));
    let scopes: [&dyn Fn(&Constant) -> bool; 3] =
        [&is_limit, &|c| is_limit(c) || c.value > 9, &is_named];
    let mut resizings: Vec<Resizing> = Vec::new();
    let ways = [(true, false), (true, true), (false, false), (false, true)].into_iter();
    for (plays, widens_arrays) in ways.filter(|way| !way.0 || mark.matched == Some(mark.cases)) {
        for (scope, &tot) in
            scopes.iter().flat_map(|scope| sizes.iter().map(move |tot| (scope, tot)))
        {
            let raised =
                constants.iter().filter(|&c| scope(c) && Some(c) != tot && c.value < AMPLE);
            let resizing = Resizing { tot, raised: raised.collect(), widens_arrays, plays };
            resizings.extend((!resizings.contains(&resizing)).then_some(resizing));
        }
    }
    resizings
}

impl Bench<'_> {
    /// The smallest size first.
    fn samples(&self, resizings: Vec<Resizing>) -> Result<Option<[Sample; 4]>, Stop> {
        for resizing in resizings {
            let Some(trial) = self.sample(&resizing, TRIAL_SIZE)? else { continue };
            let (mut trial, mut samples) = (Some(trial), Vec::new());
            for size in SIZES {
                match if size == TRIAL_SIZE { trial.take() } else { self.sample(&resizing, size)? }
                {
                    Some(sample) => samples.insert(0, sample),
                    None => samples.clear(),
                }
                if samples.len() == 4 {
                    return Ok(samples.try_into().ok());
                }
            }
        }
        Ok(None)
    }

    fn sample(&self, resizing: &Resizing, size: u64) -> Result<Option<Sample>, Stop> {
        let raised = resizing.raised.iter().map(|&constant| (constant, AMPLE));
        let values = Vec::from_iter(raised.chain(resizing.tot.map(|tot| (tot, size))));
        let files: Vec<SourceFile> = Constant::changed(self.files, &values);
        // With no array to widen, this copy has been tried already.
        let files = if resizing.widens_arrays { widened(files) } else { Some(files) };
        let Some(files) = files else { return Ok(None) };
        let Ok(built) = self.compiler.build_counting(&files)? else { return Ok(None) };
        let program =
            Rc::new(RefCell::new(Program::new(Rc::new(built), self.compiler.interrupt())));
        let in_copy = |observer: &Observer| {
            let mut copy: Observer = observer.for_copy(program.clone());
            (copy.tot, copy.range, copy.deadline) = (size, AMPLE, self.deadline);
            copy
        };
        let (by_hand, at_random) = match self.driver {
            Driver::Menu { by_hand, at_random } => {
                (Some(in_copy(by_hand)), at_random.as_deref().map(in_copy))
            }
            _ => (None, None),
        };
        let mut runs: [Runs; 2] = Default::default();
        for (runs, is_chain) in runs.iter_mut().zip([false, true]) {
            let Trials { one_round: [left, right], two_rounds: [left_twice, right_twice], fork } =
                Trials::new(size as usize, is_chain);
            // The last run fills twice, since only then may the old trees be freed.
            let plans = [
                vec![right.clone()],
                vec![right_twice],
                vec![left],
                vec![left_twice],
                vec![fork; 2],
            ];
            for cases in plans {
                let costs: Option<Vec<Cost>> = match &by_hand {
                    Some(by_hand) => self.run_menu(by_hand, &cases, resizing.plays)?,
                    None => self.run_protocol(&mut program.borrow_mut(), &cases[0])?,
                };
                let Some(costs) = costs else { return Ok(None) };
                runs.push(located(&mut program.borrow_mut(), costs));
            }
            // The draws are chosen to give the same trees, which works for `rand() % RANGE + 1`.
            if let Some(random) = &at_random {
                let played: Played = random.play(std::slice::from_ref(&right))?;
                let costs = played
                    .records
                    .iter()
                    .any(|record| has_shapes(record, &right))
                    .then(|| last_costs(played));
                // This run may fail at one size alone, so it must not raise a count of the others.
                let mut own: Counted =
                    located(&mut program.borrow_mut(), costs.unwrap_or_default());
                own.retain(|(place, _)| runs.iter().flatten().all(|(other, _)| other != place));
                runs.push(own);
            }
        }
        Ok(Some(Sample { size, runs }))
    }

    fn run_protocol(&self, program: &mut Program, case: &Case) -> Result<Option<Vec<Cost>>, Stop> {
        let start: Start = Start { allowed: self.options.timeout, ..Start::default() };
        let (ran, last) = program.run_whole(start, &case.to_string())?;
        let expected: Answer = self.fit.reading.answer(case, self.options.order);
        Ok((Answer::parse(&ran.output) == Ok(expected)).then_some(last.costs))
    }

    /// Gives nothing unless the program has held just these trees, and played each game to its end.
    fn run_menu(
        &self,
        by_hand: &Observer,
        cases: &[Case],
        plays: bool,
    ) -> Result<Option<Vec<Cost>>, Stop> {
        let mut observer: Observer = by_hand.clone();
        let cases: &[Case] =
            if observer.route.refill.is_some() && plays { cases } else { &cases[..1] };
        if !plays {
            (observer.route.play, observer.route.print_after, observer.route.quit) =
                Default::default();
        }
        let played: Played = observer.play(cases)?;
        let has_ended = |record: &Record| {
            let game: Game = Game::new(record, Vec::new(), false);
            let keys = self.fit.keys_left(&game);
            Game::in_memory(record).map_or_else(
                || Player::BOTH.iter().all(|&who| record.after.shows(&keys[who])),
                |game| game.ended_with(&self.fit.play(&game).1),
            )
        };
        let is_good = |(record, case): (&Record, &Case)| {
            has_shapes(record, case)
                && (has_ended(record) || !plays && !by_hand.route.play.is_empty())
        };
        let are_good: bool =
            played.records.len() == cases.len() && played.records.iter().zip(cases).all(is_good);
        Ok(are_good.then(|| last_costs(played)))
    }
}

/// A record has the keys in the order that gives the shapes that were seen.
fn has_shapes(record: &Record, case: &Case) -> bool {
    let shapes = |case: &Case| Player::BOTH.map(|who| Shape::of(&case.keys[who]));
    record.is_filled() && shapes(&record.case) == shapes(case)
}

fn last_costs(played: Played) -> Vec<Cost> {
    let screens = played.run.screens.into_iter();
    screens.map(|screen| screen.costs).rfind(|costs| !costs.is_empty()).unwrap_or_default()
}

fn located(program: &mut Program, costs: Vec<Cost>) -> Counted {
    let places = program.locate(&Vec::from_iter(costs.iter().map(|cost| cost.function)));
    places.into_iter().zip(costs).filter_map(|(place, cost)| Some((place?, cost))).collect()
}
