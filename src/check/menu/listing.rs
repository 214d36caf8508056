//! Finding printed trees in a program's output, whatever their format.
//!
//! Each number comes marked with the `printf` that printed it. A run with known keys shows which of
//! those print trees, and what stands between two keys of one tree.

use std::collections::{HashMap, HashSet};

use super::transcript::{Exchange, Role};
use super::words::{Words, last_named};
use crate::check::run::Number;
use crate::game::Player;
use crate::tree::Key;

/// One tree as it was printed.
#[derive(Clone, Debug)]
pub struct Listing {
    pub keys: Vec<Key>,
    /// Whose it is said to be, if that is clear.
    pub owner: Option<Player>,
}

/// How a program prints its trees.
#[derive(Clone, Debug, Default)]
pub struct Printer {
    slots: HashSet<u64>,
    /// The words and the patterns of signs that were seen between two keys of one tree.
    inner_words: HashSet<String>,
    inner_signs: HashSet<String>,
    /// A word always stands between two trees, so other signs need not end one.
    has_headings: bool,
    /// One tree may be printed by several `printf`s.
    mixes_slots: bool,
}

fn signs(gap: &str) -> String {
    gap.chars().filter(|c| !c.is_alphanumeric() && !matches!(c, ' ' | '\t')).collect()
}

/// The options of a menu count up like a tree of 1, 2 and 3, but each has words of its own.
fn is_menu(run: &[&Number], text: &str) -> bool {
    let label = |number: &&Number| -> Vec<String> {
        let line: &str = text[number.span.end..].lines().next().unwrap_or("");
        Words::of(line.split(|c: char| c.is_ascii_digit()).next().unwrap_or("")).list().to_vec()
    };
    let labels: HashSet<Vec<String>> = run.iter().map(label).filter(|l| !l.is_empty()).collect();
    let counts_up: bool = run.windows(2).all(|pair| pair[1].value.abs_diff(pair[0].value) == 1);
    counts_up && labels.len() == run.len() && run.len() > 1
}

impl Printer {
    /// Learns from every place where `keys` stand in a row, and says whether there is one.
    pub fn learn(&mut self, exchanges: &[Exchange], keys: &[Key]) -> bool {
        let mut is_found: bool = false;
        for Exchange { screen, .. } in exchanges {
            let all: Vec<&Number> = screen.numbers.iter().collect();
            let slots: HashSet<u64> =
                all.iter().filter(|n| Some(&n.value) == keys.first()).map(|n| n.slot).collect();
            // Each key may come with other numbers, such as its depth, so single slots are tried too.
            let by_slot = slots
                .iter()
                .map(|&slot| Vec::from_iter(all.iter().copied().filter(|n| n.slot == slot)));
            for numbers in by_slot.chain([all.clone()]) {
                let is_match = |run: &&[&Number]| {
                    if !run.iter().map(|number| number.value).eq(keys.iter().copied()) {
                        return false;
                    }
                    let slots: HashSet<u64> = run.iter().map(|number| number.slot).collect();
                    // The first or the last key may have a `printf` of its own, but no words of its own.
                    let has_words = |pair: &[&Number]| {
                        screen.text[pair[0].span.end..pair[1].span.start]
                            .contains(char::is_alphabetic)
                    };
                    let is_list: bool =
                        slots.len() == 1 || (slots.len() <= 3 && !run.windows(2).any(has_words));
                    is_list && !is_menu(run, &screen.text)
                };
                for run in numbers.windows(keys.len().max(1)).filter(is_match) {
                    is_found = true;
                    self.mixes_slots |= run.iter().any(|number| number.slot != run[0].slot);
                    self.slots.extend(run.iter().map(|number| number.slot));
                    for pair in run.windows(2) {
                        let gap: &str = &screen.text[pair[0].span.end..pair[1].span.start];
                        self.inner_words.extend(Words::of(gap).list().iter().cloned());
                        self.inner_signs.insert(signs(gap));
                    }
                }
            }
        }
        is_found
    }

    /// Takes the slots that print several numbers, most of them from `keys`, for a print gone wrong.
    pub fn guess(exchanges: &[Exchange], keys: &[Key]) -> Printer {
        let numbers: Vec<&Number> =
            exchanges.iter().flat_map(|exchange| &exchange.screen.numbers).collect();
        let prints_keys = |slot: &u64| {
            let values: Vec<Key> =
                numbers.iter().filter(|n| n.slot == *slot).map(|n| n.value).collect();
            let counts_up: bool =
                values.windows(2).filter(|pair| pair[0].checked_add(1) == Some(pair[1])).count()
                    * 4
                    >= values.len() * 3;
            let is_echo: bool = values == keys;
            let known: HashSet<&Key> = values.iter().filter(|value| keys.contains(value)).collect();
            known.len() >= 2
                && !counts_up
                && !is_echo
                && values.iter().filter(|v| !keys.contains(v)).count() <= 2
        };
        let slots: HashSet<u64> = numbers.iter().map(|number| number.slot).collect();
        Printer {
            slots: slots.into_iter().filter(prints_keys).collect(),
            has_headings: true,
            mixes_slots: true,
            ..Printer::default()
        }
    }

    /// Decides whether headings alone divide the trees, by whether they divide these well enough.
    pub fn settle(&mut self, exchanges: &[Exchange], expected: &[Vec<Key>]) -> bool {
        [true, false].into_iter().any(|has_headings| {
            self.has_headings = has_headings;
            let listings: Vec<Listing> = self.listings(exchanges);
            let divides_all: bool = !has_headings || self.lines_are_headed(exchanges);
            divides_all
                && expected.iter().all(|keys| listings.iter().any(|listing| listing.keys == *keys))
        })
    }

    fn lines_are_headed(&self, exchanges: &[Exchange]) -> bool {
        let by_signs: Printer = Printer { has_headings: false, ..self.clone() };
        by_signs.listings(exchanges).len() == self.listings(exchanges).len()
    }

    pub fn prints_keys(&self, number: &Number) -> bool {
        self.slots.contains(&number.slot)
    }

    pub fn listings(&self, exchanges: &[Exchange]) -> Vec<Listing> {
        let mut listings: Vec<Listing> = Vec::new();
        let mut chosen: Option<Player> = None;
        for Exchange { screen, answer, .. } in exchanges {
            // For each `printf` that prints whole trees, and for the others together: its latest
            // list, and where that ends. Two trees may stand in two columns.
            let mut open: HashMap<Option<u64>, (usize, usize)> = HashMap::new();
            let mut last_end: usize = 0;
            for number in screen.numbers.iter().filter(|number| self.prints_keys(number)) {
                let column: Option<u64> = Some(number.slot).filter(|_| !self.mixes_slots);
                let goes_on = |(index, end): &(usize, usize)| {
                    self.is_inner(&screen.text[*end..number.span.start], &listings[*index])
                };
                let index: usize = open
                    .get(&column)
                    .copied()
                    .filter(goes_on)
                    .map_or(listings.len(), |open| open.0);
                if index == listings.len() {
                    let owner = last_named(&screen.text[last_end..number.span.start])
                        .unwrap_or(chosen.take());
                    listings.push(Listing { keys: Vec::new(), owner });
                }
                listings[index].keys.push(number.value);
                last_end = number.span.end;
                open.insert(column, (index, last_end));
            }
            chosen = if let Some((Role::Choice(label), _)) = answer {
                label.only_player()
            } else {
                None
            };
        }
        listings
    }

    fn is_inner(&self, gap: &str, listing: &Listing) -> bool {
        let words: Words =
            if gap.contains(char::is_alphabetic) { Words::of(gap) } else { Words::default() };
        let has_new_word: bool = words.list().iter().any(|word| !self.inner_words.contains(word));
        let names_the_other: bool = listing.owner.is_some_and(|owner| words.names(owner.other()));
        !has_new_word
            && !names_the_other
            && (self.has_headings || self.inner_signs.contains(&signs(gap)))
    }
}

/// Whether the keys come in this order somewhere, whatever stands between them. If they do, the
/// print may be right in a form that is not understood.
pub fn has_in_order(exchanges: &[Exchange], keys: &[Key]) -> bool {
    let mut numbers = exchanges.iter().flat_map(|exchange| &exchange.screen.numbers);
    keys.iter().all(|key| numbers.any(|number| number.value == *key))
}
