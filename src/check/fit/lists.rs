//! Reading trees from the output, for a program whose nodes were not found in memory.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::record::{Figure, Game, List, Printed, Record};
use crate::game::Player;
use crate::locale::{Message, Value, msg};
use crate::support::Named;
use crate::tree::{Key, Order, Tree};

/// How a program prints keys, learned from games in which the keys are known.
pub struct PrintReader {
    /// The channels that print nothing but keys.
    channels: HashSet<u64>,
    /// What it most often puts between two keys of one tree.
    usual_gaps: HashSet<String>,
}

/// The text between two figures, without blanks and numbers.
fn gap(printed: &Printed, pair: &[&Figure]) -> String {
    let text: &str = &printed.text[pair[0].span.end..pair[1].span.start];
    text.replace(|c: char| c.is_ascii_digit() || c == ' ', "")
}

impl PrintReader {
    pub fn learn(records: &[Record]) -> PrintReader {
        let mut are_keys: HashMap<u64, bool> = HashMap::new();
        for Record { case, before, after, .. } in records {
            for figure in before.figures.iter().chain(&after.figures) {
                *are_keys.entry(figure.channel).or_insert(true) &= case.has(figure.value);
            }
        }
        let channels = are_keys.into_iter().filter(|entry| entry.1).map(|entry| entry.0).collect();
        let mut reader = PrintReader { channels, usual_gaps: HashSet::new() };
        // A gap that mostly stands between neighbours in a tree does not end one.
        let mut votes: HashMap<String, i64> = HashMap::new();
        for Record { case, before, .. } in records {
            let trees = case.in_order();
            // A play that prints these trees goes on to print others, which have other neighbours.
            let mut shown: Printed = before.clone();
            shown.figures.truncate(before.end_of_both(&trees).unwrap_or(usize::MAX));
            for pair in reader.rows(&shown).iter().flat_map(|row| row.windows(2)) {
                let values: [Key; 2] = [pair[0].value, pair[1].value];
                let is_inner: bool = trees.iter().any(|tree| tree.windows(2).any(|w| w == values));
                *votes.entry(gap(before, pair)).or_default() += if is_inner { 1 } else { -9 };
            }
        }
        reader.usual_gaps = votes.into_iter().filter(|v| v.1 > 0).map(|vote| vote.0).collect();
        reader
    }

    /// All the keys in the order printed. Where that is no list, as in a table, each channel's are.
    fn rows<'a>(&self, printed: &'a Printed) -> Vec<Vec<&'a Figure>> {
        let all = printed.figures.iter().filter(|figure| self.channels.contains(&figure.channel));
        let mut by_channel: BTreeMap<u64, Vec<&Figure>> = BTreeMap::new();
        all.clone().for_each(|figure| by_channel.entry(figure.channel).or_default().push(figure));
        [all.collect()].into_iter().chain(by_channel.into_values()).collect()
    }

    fn lists(&self, printed: &Printed) -> Vec<List> {
        let list = |row: Vec<&Figure>| {
            let is_cut = |&at: &usize| {
                at % row.len() == 0
                    || row[at].value < row[at - 1].value
                    || !self.usual_gaps.contains(&gap(printed, &row[at - 1..=at]))
            };
            let cuts: Vec<usize> = (0..=row.len()).filter(is_cut).collect();
            List { keys: row.iter().map(|figure| figure.value).collect(), cuts }
        };
        self.rows(printed).into_iter().filter(|row| !row.is_empty()).map(list).collect()
    }

    /// Whether it finds just the trees that were typed, in every game. If not, it cannot be trusted.
    pub fn reads(&self, records: &[Record]) -> bool {
        let mut before =
            records.iter().map(|record| Game::new(record, self.lists(&record.before), false));
        before.all(|game| game.ended_with(&game.start))
    }

    /// The first two trees, where their keys are not known.
    pub fn first_two(&self, printed: &Printed) -> Option<[Vec<Key>; 2]> {
        let List { keys, cuts } = self.lists(printed).into_iter().next()?;
        let mut trees = cuts.windows(2).map(|ends| keys[ends[0]..ends[1]].to_vec());
        Some([trees.next()?, trees.next()?]).filter(|pair| pair.iter().all(|tree| tree.len() > 1))
    }

    pub fn after<'a>(&self, record: &'a Record) -> Game<'a> {
        let mut printed: Printed = record.after.clone();
        // A play that prints the trees as they were must not be taken for one that changes nothing.
        let old: [Vec<Key>; 2] = record.case.in_order();
        if let Some(end) = printed.end_of_both(&old) {
            let first: Vec<Figure> = printed.figures.drain(..end).collect();
            if !old.iter().any(|keys| printed.shows(keys)) {
                printed.figures.splice(0..0, first);
            }
        }
        Game::new(record, self.lists(&printed), record.memory.iter().any(|seen| seen.has_changed))
    }
}

/// The traversal that it prints in every game, if that is not the one that the exercise asks for.
pub fn other_order(records: &[Record]) -> Option<Message> {
    let is_printed = |keys: &dyn Fn(&Tree) -> Vec<Key>| {
        records.iter().all(|record| {
            let trees = record.case.trees();
            Player::BOTH.iter().all(|&player| record.before.shows(&keys(&trees[player])))
        })
    };
    let descending = |tree: &Tree| Vec::from_iter(tree.keys(Order::In)).into_iter().rev().collect();
    let mut orders = [Order::Pre, Order::Post, Order::Level].into_iter();
    match orders.find(|&order| is_printed(&|tree| tree.keys(order).collect())) {
        Some(order) => Some(msg!("print-other-order", order = Value::Word(order.name()))),
        None => is_printed(&descending).then(|| msg!("print-descending")),
    }
}

/// The games as the memory shows them, or as the print does.
pub fn witness(records: &[Record], in_memory: bool) -> Vec<Game<'_>> {
    if in_memory {
        return records.iter().filter_map(Game::in_memory).collect();
    }
    let reader: PrintReader = PrintReader::learn(records);
    records.iter().map(|record| reader.after(record)).collect()
}
