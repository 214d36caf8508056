//! Finding the way to put chosen keys into both trees, and to see them printed.

use super::aim::shuffle;
use super::constants::Constants;
use super::dialogue::{Dialogue, Inputs, Step};
use super::driver::{Driver, Entry, Route, Traversal, draw_for};
use super::explore::{Explorer, Path, same_keys};
use super::listing::{Listing, Printer, has_in_order};
use super::prompt::Parameter;
use super::transcript::{End, Transcript};
use super::words::{Intent, suggests_filling};
use crate::game::Player;
use crate::support::{Dice, HaltError};
use crate::tree::{Key, Order};

/// How many ways to fill are tried for each tree.
const MOST_FILLS: usize = 4;

/// What the search for a way in came to.
pub enum WayIn {
    Found(Driver),
    /// The keys went in, and the program then failed, or printed them wrongly.
    Broken(Attempt),
    /// The run that got furthest.
    NotFound(Transcript),
}

pub struct Attempt {
    pub plan: Vec<Step>,
    pub inputs: Inputs,
    pub transcript: Transcript,
    /// The lists that it printed instead of the trees.
    pub shown: Vec<Listing>,
}

/// Keys in a fixed random order, each from `1..=range`, with no repeat before all have been used.
pub fn probe_keys(range: u64, count: usize) -> Vec<Key> {
    let mut dice: Dice = Dice::new(range);
    // An odd cycle also gives distinct keys to a program that deals them to the two trees in turn.
    let cycle: u64 = (range.clamp(2, 2001) - 1) | 1;
    let mut keys: Vec<Key> = (1..=cycle as Key).collect();
    shuffle(&mut keys, &mut dice);
    keys.into_iter().cycle().take(count).collect()
}

/// The ways to fill that a menu seems to offer: one action, or one for each tree.
pub fn fills(
    dialogue: &mut Dialogue,
    start: &Path,
    entry: Entry,
    inputs: &Inputs,
) -> Result<Vec<Path>, HaltError> {
    let mut found: Vec<Path> = Vec::new();
    let firsts: Vec<Path> = match is_fill(start, 0, 0, entry) {
        true => vec![start.clone()],
        false => actions(dialogue, start, entry, inputs)?,
    };
    for first in firsts {
        let owners: Vec<Option<Player>> = first.transcript.owners();
        let has_both: bool = Player::BOTH.iter().all(|&player| owners.contains(&Some(player)));
        let is_enough: bool = has_both || owners.len() as u64 == 2 * inputs.tot;
        let mut seconds: Vec<Path> =
            if is_enough { Vec::new() } else { actions(dialogue, &first, entry, inputs)? };
        let repeats = |second: &Path| {
            same_keys(&second.steps[first.steps.len()..], &first.steps[start.steps.len()..])
        };
        seconds.sort_by_key(repeats);
        let is_half: bool = owners.len() as u64 == inputs.tot;
        let at: usize = if is_half { seconds.len() } else { 0 };
        seconds.insert(at, first);
        found.extend(seconds);
        if is_enough && found.len() >= 2 {
            break;
        }
    }
    Ok(found)
}

fn is_fill(path: &Path, keys_before: usize, draws_before: u64, entry: Entry) -> bool {
    let (keys, draws) =
        (path.transcript.typed_keys().len() - keys_before, path.transcript.draws() - draws_before);
    let has_ended: bool =
        !matches!(path.transcript.end, End::Waiting(_) | End::WantsKeys | End::Lost);
    match entry {
        Entry::Hand => keys > 0,
        Entry::Dice => keys == 0 && (draws > 0 || (has_ended && path.says(Intent::Dice))),
    }
}

/// The actions that fill something, each as the whole path from the program's start.
fn actions(
    dialogue: &mut Dialogue,
    start: &Path,
    entry: Entry,
    inputs: &Inputs,
) -> Result<Vec<Path>, HaltError> {
    let intent: Intent = if entry == Entry::Hand { Intent::Hand } else { Intent::Dice };
    let (keys, draws) = (start.transcript.typed_keys().len(), start.transcript.draws());
    let mut explorer: Explorer = Explorer::new(&start.steps, &start.transcript, intent, inputs);
    let (mut found, mut by_label): (Vec<Path>, Vec<Path>) = (Vec::new(), Vec::new());
    while let Some(mut path) = explorer.next(dialogue)?.filter(|_| found.len() < MOST_FILLS) {
        let typed: usize = path.transcript.typed_keys().len().saturating_sub(keys);
        let is_action: bool = path.transcript.typed_keys().len() >= keys
            && path.transcript.draws() >= draws
            && is_fill(&path, keys, draws, entry);
        let is_one_key: bool =
            entry == Entry::Hand && typed == 1 && path.transcript.fault().is_none();
        if is_one_key && !path.labels().any(suggests_filling) {
            continue;
        }
        let has_own_dice: bool = entry == Entry::Dice
            && typed == 0
            && path
                .steps
                .last()
                .is_some_and(|last| super::explore::says(std::slice::from_ref(last), intent));
        let again: Vec<Step> = if is_one_key { way_round(&path) } else { Vec::new() };
        path.steps = [&start.steps[..], &path.steps].concat();
        if is_one_key {
            path.steps.extend((1..inputs.tot).flat_map(|_| again.clone()));
            path.transcript = dialogue.run(&path.steps, inputs)?;
        }
        if is_action {
            found.push(path);
        } else if has_own_dice {
            by_label.push(path);
        }
    }
    Ok(if found.is_empty() { by_label } else { found })
}

/// The choices that lead from where a path ends to its last choice again.
fn way_round(path: &Path) -> Vec<Step> {
    let End::Waiting(menu) = &path.transcript.end else { return Vec::new() };
    let start = path
        .steps
        .iter()
        .position(|step| matches!(step, Step::Choose(choice) if choice.menu.is(menu)));
    start.map_or(Vec::new(), |start| path.steps[start..].to_vec())
}

/// Searches from `start` for a fill whose keys can then be seen.
pub fn way_in(
    dialogue: &mut Dialogue,
    start: &Path,
    entry: Entry,
    inputs: &Inputs,
    constants: &Constants,
) -> Result<WayIn, HaltError> {
    let mut fallback: WayIn = WayIn::NotFound(start.transcript.clone());
    let mut inputs: Inputs = inputs.clone();
    if entry == Entry::Dice {
        inputs.draws = std::mem::take(&mut inputs.keys)
            .iter()
            .map(|&key| draw_for(key, inputs.range))
            .collect();
    }
    for fill in fills(dialogue, start, entry, &inputs)? {
        let keys: Vec<Key> = match entry {
            Entry::Hand => fill.transcript.typed_keys(),
            Entry::Dice => probe_keys(
                inputs.range,
                2 * fill.transcript.parameter(Parameter::Tot).unwrap_or(inputs.tot) as usize,
            ),
        };
        let tot: Option<u64> = fill.transcript.parameter(Parameter::Tot).or(constants.tot());
        let trial = Trial { fill: &fill, keys: &keys, entry, inputs: &inputs };
        match trial.look_at_trees(dialogue, tot)? {
            WayIn::Found(driver) if driver.traversal == Traversal::IN_ORDER => {
                return Ok(WayIn::Found(driver));
            }
            outcome if rank(&outcome) > rank(&fallback) => fallback = outcome,
            _ => {}
        }
    }
    Ok(fallback)
}

fn rank(outcome: &WayIn) -> (u8, usize) {
    match outcome {
        WayIn::Found(_) => (2, 0),
        WayIn::Broken(_) => (1, 0),
        WayIn::NotFound(furthest) => (0, furthest.typed_keys().len().min(1)),
    }
}

/// One fill, which may or may not have filled both trees.
pub struct Trial<'a> {
    pub fill: &'a Path,
    pub keys: &'a [Key],
    pub entry: Entry,
    pub inputs: &'a Inputs,
}

impl Trial<'_> {
    fn look_at_trees(&self, dialogue: &mut Dialogue, tot: Option<u64>) -> Result<WayIn, HaltError> {
        let Trial { fill, inputs, .. } = *self;
        let mut views: Vec<Path> =
            vec![Path { steps: Vec::new(), transcript: fill.transcript.clone() }];
        if let Some(driver) = self.calibrate(&views[0], Traversal::IN_ORDER) {
            return Ok(WayIn::Found(driver));
        }
        let mut explorer: Explorer =
            Explorer::new(&fill.steps, &fill.transcript, Intent::Print, inputs);
        while let Some(view) = explorer.next(dialogue)? {
            if explorer.fills(&view) {
                continue;
            }
            let mut next_views: Vec<Path> = vec![view.clone()];
            if self.calibrate(&view, Traversal::IN_ORDER).is_none() && self.shows_one_tree(&view) {
                next_views.extend(second_views(dialogue, &fill.steps, &view, inputs)?);
            }
            if let Some(driver) =
                next_views.iter().find_map(|view| self.calibrate(view, Traversal::IN_ORDER))
            {
                return Ok(WayIn::Found(driver));
            }
            views.extend(next_views);
        }
        Ok(self.explain(&views, tot))
    }

    /// Says what is wrong, once no choice has shown both trees in order.
    pub fn explain(&self, views: &[Path], tot: Option<u64>) -> WayIn {
        let others = [Order::Pre, Order::Post, Order::Level]
            .map(Traversal::Usual)
            .into_iter()
            .chain([Traversal::Descending]);
        let mut in_other_order = others
            .flat_map(|order| views.iter().filter_map(move |view| self.calibrate(view, order)));
        if let Some(driver) = in_other_order.next() {
            return WayIn::Found(driver);
        }
        // Only a program that has surely been given both trees can be blamed for not showing them.
        let owners: Vec<Option<Player>> = self.fill.transcript.owners();
        let count = |player: Player| owners.iter().filter(|owner| **owner == Some(player)).count();
        let is_whole: bool = tot.is_some_and(|tot| self.keys.len() as u64 == 2 * tot)
            || (count(Player::Tom) > 1 && count(Player::Tom) == count(Player::Jerry));
        let has_failed_filling: bool =
            self.fill.transcript.fault().is_some() && self.fill.labels().any(suggests_filling);
        let may_be_right: bool = [false, true].into_iter().any(|alternates| {
            let is_in_a_view = |keys: &Vec<Key>| {
                views.iter().any(|view| {
                    has_in_order(
                        view.transcript.since(self.fill.steps.len()),
                        &Traversal::IN_ORDER.of(keys),
                    )
                })
            };
            self.halves(alternates).iter().all(is_in_a_view)
        });
        let attempt = |view: &Path| -> Option<Attempt> {
            let exchanges = view.transcript.since(self.fill.steps.len());
            let shown: Vec<Listing> = Printer::guess(exchanges, self.keys).listings(exchanges);
            let is_meant: bool =
                view.steps.is_empty() || view.says(Intent::Print) || view.says(Intent::Play);
            let is_broken: bool =
                view.transcript.fault().is_some() || (!shown.is_empty() && !may_be_right);
            let plan: Vec<Step> = [&self.fill.steps[..], &view.steps].concat();
            (is_meant && is_broken).then(|| Attempt {
                plan,
                inputs: self.inputs.clone(),
                transcript: view.transcript.clone(),
                shown,
            })
        };
        let attempts = views.iter().filter(|_| is_whole || has_failed_filling).filter_map(attempt);
        match attempts
            .min_by_key(|attempt| (attempt.transcript.fault().is_none(), attempt.shown.len() < 2))
        {
            Some(attempt) => WayIn::Broken(attempt),
            None => WayIn::NotFound(self.fill.transcript.clone()),
        }
    }

    fn shows_one_tree(&self, view: &Path) -> bool {
        let exchanges = view.transcript.since(self.fill.steps.len() + 1);
        !view.says(Intent::Play)
            && !Printer::guess(exchanges, self.keys).listings(exchanges).is_empty()
    }

    /// The keys of the tree that was filled first, and of the other.
    fn halves(&self, alternates: bool) -> [Vec<Key>; 2] {
        let (first, second) = self.keys.split_at(self.keys.len() / 2);
        match alternates {
            true => [0, 1].map(|start| self.keys.iter().skip(start).step_by(2).copied().collect()),
            false => [first.to_vec(), second.to_vec()],
        }
    }

    /// A driver, if the view shows both trees in this order.
    pub fn calibrate(&self, view: &Path, traversal: Traversal) -> Option<Driver> {
        if self.keys.len() < 4 || self.keys.len() % 2 == 1 {
            return None;
        }
        let exchanges = &view.transcript.exchanges;
        [false, true].into_iter().find_map(|alternates| {
            let expected: [Vec<Key>; 2] = self.halves(alternates).map(|keys| traversal.of(&keys));
            let mut printer: Printer = Printer::default();
            let has_no_repeats: bool =
                expected.iter().all(|keys| 2 * keys.len() == self.keys.len());
            if !(has_no_repeats
                && expected.iter().all(|keys| printer.learn(exchanges, keys))
                && printer.settle(exchanges, &expected))
            {
                return None;
            }
            Some(self.driver(view, printer, traversal, alternates, &expected))
        })
    }

    fn driver(
        &self,
        view: &Path,
        printer: Printer,
        traversal: Traversal,
        alternates: bool,
        expected: &[Vec<Key>; 2],
    ) -> Driver {
        let listings: Vec<Listing> = printer.listings(&view.transcript.exchanges);
        let places: [usize; 2] =
            [0, 1].map(|tree| listings.iter().position(|l| l.keys == expected[tree]).unwrap_or(0));
        let owners: Vec<Option<Player>> = self.fill.transcript.owners();
        let second_start: usize = if alternates { 1 } else { self.keys.len() / 2 };
        let asked_as = [0, second_start].map(|index| owners.get(index).copied().flatten());
        let first_of = |[first, second]: [Option<Player>; 2]| {
            first.filter(|first| second == Some(first.other()))
        };
        let (by_question, by_heading) =
            (first_of(asked_as), first_of(places.map(|place| listings[place].owner)));
        let first: Player = by_question.or(by_heading).unwrap_or(Player::Tom);

        let is_of_a_tree = |keys: &&Vec<Key>| {
            expected
                .iter()
                .any(|tree| tree.len() == keys.len() && tree.iter().all(|key| keys.contains(key)))
        };
        let mut forms: Vec<&Vec<Key>> =
            listings.iter().map(|listing| &listing.keys).filter(is_of_a_tree).collect();
        forms.sort();
        forms.dedup();
        let transcript: &Transcript = &self.fill.transcript;
        let range: u64 = transcript.parameter(Parameter::Range).unwrap_or(self.inputs.range);
        Driver {
            route: Route {
                fill: self.fill.steps.clone(),
                before: view.steps.clone(),
                ..Route::default()
            },
            entry: self.entry,
            alternates,
            first,
            is_first_certain: by_question.is_some() && by_question == by_heading,
            has_swapped_headings: by_question.is_some()
                && by_heading == by_question.map(Player::other),
            printer,
            traversal,
            lists: forms.len().max(2),
            printed_first: if places[0] < places[1] { first } else { first.other() },
            inputs: Inputs {
                tot: self.keys.len() as u64 / 2,
                range,
                keys: Vec::new(),
                draws: Vec::new(),
                ..self.inputs.clone()
            },
        }
    }
}

/// `view` followed by each other choice that prints something, for menus that print one tree at a time.
pub fn second_views(
    dialogue: &mut Dialogue,
    start: &[Step],
    view: &Path,
    inputs: &Inputs,
) -> Result<Vec<Path>, HaltError> {
    const MOST_TRIED: usize = 12;
    let mut explorer =
        Explorer::new(&[start, &view.steps].concat(), &view.transcript, Intent::Print, inputs);
    let mut views: Vec<Path> = Vec::new();
    for _ in 0..MOST_TRIED {
        let Some(second) = explorer.next(dialogue)? else { break };
        if !explorer.fills(&second)
            && !second.says(Intent::Play)
            && !same_keys(&second.steps, &view.steps)
        {
            views.push(Path { steps: [&view.steps[..], &second.steps].concat(), ..second });
        }
    }
    Ok(views)
}
