//! Judging the random fill. It comes first, since it shows TOT and RANGE with no guess about either.

use super::menu::MenuJudge;
use crate::check::discover::Lead;
use crate::check::fit::{PrintReader, sorted};
use crate::check::mark::Requirement::RandomFill;
use crate::check::mark::{Finding, Verdict};
use crate::check::observe::Parameter::{Range, Tot};
use crate::check::observe::{Observer, Parameter, Role, Transcript, drawn_pair};
use crate::check::run::Stop;
use crate::locale::{Message, Value, msg};
use crate::support::{abridged, spaced};
use crate::tree::Key;

const FILLS: usize = 12;
const LARGEST_TOT: u64 = 220;

/// The keys of two trees, from left to right.
type Pair = [Vec<Key>; 2];

pub(super) struct RandomTrees {
    pub fill: Observer,
    /// For trees that are not found in memory.
    reader: Option<PrintReader>,
    drawn: Vec<(Transcript, Pair)>,
}

impl RandomTrees {
    fn draw(&self, fill: &Observer) -> Result<(Transcript, Option<Pair>), Stop> {
        let run: Transcript = fill.run(&[&fill.route.fill, fill.route.first_print()].concat())?;
        let pair: Option<Pair> = match self.fill.layout {
            Some(layout) => drawn_pair(layout, run.all_memories()).map(|p| p.map(|tree| tree.keys)),
            None => self.reader.as_ref().and_then(|reader| printed_pair(reader, &run)),
        };
        Ok((run, pair))
    }

    /// Whether a changed value acts as this limit does: TOT changes the trees' sizes, and RANGE only
    /// their keys. The draws are fixed, since a seed such as `getpid()` would change the keys by itself.
    fn follows(&self, limit: Parameter, changed: &Observer) -> Result<bool, Stop> {
        let draws = Vec::from_iter((1..8 * LARGEST_TOT as u32).map(|n| n * n * 101 % 32_749));
        let pair = |fill: &Observer| {
            Ok::<_, Stop>(self.draw(&Observer { draws: draws.clone(), ..fill.clone() })?.1)
        };
        let [Some(old), Some(again), Some(new)] =
            [pair(&self.fill)?, pair(&self.fill)?, pair(changed)?]
        else {
            return Ok(false);
        };
        let is_resized: bool = new.each_ref().map(Vec::len) != old.each_ref().map(Vec::len);
        Ok(old == again && new != old && is_resized == (limit == Tot))
    }

    pub fn are_printed(&self) -> bool {
        self.drawn.iter().all(|(run, pair)| run.printed_since(0).end_of_both(pair).is_some())
    }

    /// The first fill that breaks a rule.
    fn flaw(&self, tot: u64, range: u64) -> Option<(&Transcript, Message)> {
        self.drawn.iter().find_map(|(run, pair)| {
            Some((run, pair.iter().find_map(|tree| flaw(tree, tot, range))?))
        })
    }

    /// The size of the largest tree, or the greatest key.
    fn greatest(&self, parameter: Parameter) -> u64 {
        let of_tree = |tree: &Vec<Key>| match parameter {
            Tot => tree.len() as Key,
            _ => tree.iter().copied().fold(1, Key::max).min(1_000_000),
        };
        self.drawn.iter().flat_map(|drawn| &drawn.1).map(of_tree).fold(1, Key::max) as u64
    }
}

impl MenuJudge<'_> {
    pub fn random_trees_in_memory(&mut self) -> Result<Option<RandomTrees>, Stop> {
        let random: Option<RandomTrees> = self.random_trees(self.observer.clone(), None)?;
        let [tot, range] = [Tot, Range].map(|parameter| match &random {
            Some(r) => Some(r.drawn[0].0.parameter(parameter).unwrap_or(r.greatest(parameter))),
            None => self.named(parameter).next().map(|constant| constant.value),
        });
        let Observer { tot: size, range: top, route, .. } = &mut self.observer;
        *size = tot.filter(|tot| (2..=LARGEST_TOT).contains(tot)).unwrap_or(*size);
        *top = range.unwrap_or(*top).max(*size);
        route.roles.extend(random.iter().flat_map(|random| random.fill.route.roles.clone()));
        route.roles.retain(|_, role| matches!(role, Role::Numbers(_)));
        route.has_guessed_limit = random.iter().any(|random| random.fill.route.has_guessed_limit);
        Ok(random)
    }

    /// `start` is the observer as it was before anything was found out.
    pub fn random_trees_in_print(&mut self, start: Observer) -> Result<Option<RandomTrees>, Stop> {
        let mut observer = Observer { route: self.observer.route.clone(), ..start };
        observer.route.roles.retain(|_, role| matches!(role, Role::Numbers(_) | Role::Always(_)));
        self.random_trees(observer, Some(self.print_reader()?))
    }

    fn print_reader(&self) -> Result<PrintReader, Stop> {
        Ok(PrintReader::learn(&self.observer.play_each(&self.aimed(&self.observer, FILLS))?))
    }

    fn random_trees(
        &mut self,
        mut fill: Observer,
        reader: Option<PrintReader>,
    ) -> Result<Option<RandomTrees>, Stop> {
        let is_printed = |run: &Transcript| reader.iter().any(|r| printed_pair(r, run).is_some());
        match fill.find_dice(reader.as_ref().map(|_| &is_printed as _))? {
            Lead::Found => {}
            Lead::Suspect(run) => {
                self.failed_at_random = Some(run);
                return Ok(None);
            }
            Lead::Missing => return Ok(None),
        }
        self.draw_many(fill, reader)
    }

    /// Fills at different times, and then with a `rand` that repeats itself and gives the edges.
    pub fn draw_many(
        &mut self,
        fill: Observer,
        reader: Option<PrintReader>,
    ) -> Result<Option<RandomTrees>, Stop> {
        let fill = Observer { layout: fill.layout.filter(|_| reader.is_none()), ..fill };
        let mut random = RandomTrees { fill, reader, drawn: Vec::new() };
        let ranges = self.constants.iter().filter(|c| c.is_given_as(Range) || c.value > 9).take(8);
        let edges = ranges.map(|range| range.value as u32).chain([random.fill.range as u32]);
        let forced = edges.map(|edge| vec![edge - 1, edge - 1, edge, 0]);
        for (draws, later) in vec![Vec::new(); FILLS].into_iter().chain(forced).zip(0..) {
            let clock: u64 = random.fill.clock + 977 * later;
            let (run, pair) = random.draw(&Observer { clock, draws, ..random.fill.clone() })?;
            // Where the game follows the fill at once, a crash in it leaves the trees to be judged.
            let is_last: bool = run.fault().is_some_and(|f| Verdict::of(f) != Verdict::Crash);
            self.failed_at_random =
                run.fault().map(|_| run.clone()).or(self.failed_at_random.take());
            let is_whole = |pair: &Pair| {
                run.fault().is_none() || pair.iter().all(|tree| run.printed_since(0).shows(tree))
            };
            random.drawn.extend(pair.filter(is_whole).map(|pair| (run, pair)));
            if is_last {
                break;
            }
        }
        Ok(Some(random).filter(|random| !random.drawn.is_empty()))
    }

    /// TOT or RANGE: what it was told, or a constant that is near what it drew, if that acts as the limit
    /// does. Otherwise the most that it drew.
    fn drawn_limit(&mut self, random: &RandomTrees, parameter: Parameter) -> Result<u64, Stop> {
        let (seen, fill) = (random.greatest(parameter), &random.fill);
        let other = |value: u64| if parameter == Tot { value - 1 } else { value + 7 };
        if let Some(told) = random.drawn[0].0.parameter(parameter) {
            let mut retold: Observer = fill.clone();
            *(if parameter == Tot { &mut retold.tot } else { &mut retold.range }) = other(told);
            if told == seen
                || parameter == Range && told > seen
                || random.follows(parameter, &retold)?
            {
                return Ok(told);
            }
            self.doubt(RandomFill, msg!("random-ignores", value = Value::plain(told)));
            return Ok(seen);
        }
        let is_settled: bool = self.named(parameter).any(|constant| constant.value == seen);
        for constant in self.named(parameter).filter(|_| !is_settled) {
            let is_near: bool = match parameter {
                Tot => constant.value == self.observer.tot,
                _ => (constant.value..3 * constant.value).contains(&seen),
            };
            if (is_near || constant.value.abs_diff(seen) == 1)
                && let Some(copy) = self.copy(fill, (constant, other(constant.value)))?
                && random.follows(parameter, &copy)?
            {
                return Ok(constant.value);
            }
        }
        Ok(seen)
    }

    /// Whether the same fills are flawless in print. Memory may be misread, so it does not convict alone.
    fn is_right_in_print(
        &mut self,
        random: &RandomTrees,
        tot: u64,
        range: u64,
    ) -> Result<bool, Stop> {
        let mut fill = random.fill.clone();
        fill.route.roles.extend(self.observer.route.roles.clone());
        fill.route.print_before = self.observer.route.first_print().to_vec();
        let printed: Option<RandomTrees> = self.draw_many(fill, Some(self.print_reader()?))?;
        let printed = printed.filter(|printed| printed.drawn.len() >= random.drawn.len());
        Ok(printed.is_some_and(|printed| printed.flaw(tot, range).is_none()))
    }

    /// Gives TOT and RANGE as far as the random fill shows them, and it does not ask for them.
    pub fn judge_random_fill(
        &mut self,
        random: Option<&RandomTrees>,
    ) -> Result<(Option<u64>, Option<u64>), Stop> {
        let Some(random @ RandomTrees { drawn, .. }) = random else {
            let why = self.failed_at_random.is_none().then(|| msg!("random-not-found"));
            self.note(Finding::unknown(RandomFill, why));
            return Ok((None, None));
        };
        let (tot, range) = (self.drawn_limit(random, Tot)?, self.drawn_limit(random, Range)?);
        let mut flawed: Option<(&Transcript, Message)> = random.flaw(tot, range);
        if flawed.is_some()
            && random.reader.is_none()
            && self.is_right_in_print(random, tot, range)?
        {
            flawed = None;
        }
        let is_always = |is_so: &dyn Fn(&Pair) -> bool| {
            range > tot && drawn.len() >= FILLS && drawn[..FILLS].iter().all(|one| is_so(&one.1))
        };
        let twins =
            is_always(&|pair| pair[0] == pair[1]).then(|| (&drawn[0].0, msg!("random-twins")));
        match flawed.or(twins) {
            Some((run, why)) => self.fail(RandomFill, why, run.evidence()),
            None => self.note(Finding::pass(RandomFill)),
        }
        let is_unseeded: bool = is_always(&|pair| *pair == drawn[0].1);
        self.mark.remarks.extend(is_unseeded.then(|| msg!("remark-no-seed")));
        let fixed = |parameter: Parameter, value: u64| {
            drawn[0].0.parameter(parameter).is_none().then_some(value)
        };
        Ok((fixed(Tot, tot), fixed(Range, range)))
    }
}

fn flaw(tree: &[Key], tot: u64, range: u64) -> Option<Message> {
    if let Some(twice) = sorted(tree).windows(2).find(|pair| pair[0] == pair[1]) {
        Some(msg!("random-repeats", key = twice[0]))
    } else if let Some(&key) = tree.iter().find(|&&key| key < 1 || key as u64 > range) {
        Some(msg!("random-outside", key = key, range = Value::plain(range)))
    } else if !tree.is_sorted() {
        Some(msg!("random-unordered", keys = abridged(&spaced(tree))))
    } else {
        (tree.len() as u64 != tot).then(|| msg!("random-size", size = tree.len(), tot = tot))
    }
}

/// The first two lists that a run has printed since it drew its numbers.
fn printed_pair(reader: &PrintReader, run: &Transcript) -> Option<Pair> {
    let drawn: usize = (0..run.screens.len()).find(|&at| run.draws_since(at + 1) == 0)?;
    reader.first_two(&run.printed(drawn..run.screens.len()))
}
