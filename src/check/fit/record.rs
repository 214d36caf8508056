//! What was seen of one game.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::ops::Range;

use crate::check::case::Case;
use crate::check::mark::Evidence;
use crate::check::run::Screen;
use crate::check::words::number_named;
use crate::game::{Both, Player};
use crate::tree::{Key, Order, Tree};

pub fn sorted(keys: &[Key]) -> Vec<Key> {
    let mut keys: Vec<Key> = keys.to_vec();
    keys.sort_unstable();
    keys
}

/// Any binary tree, even one whose keys are out of order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Shape {
    /// From left to right.
    pub keys: Vec<Key>,
    /// Each node's place in `keys`, in preorder.
    pub ranks: Vec<usize>,
}

impl Shape {
    /// The search tree that these insertions build.
    pub fn of(inserted: &[Key]) -> Shape {
        let tree: Tree = inserted.iter().copied().collect();
        let keys: Vec<Key> = tree.keys(Order::In).collect();
        let ranks = tree.keys(Order::Pre).map(|key| keys.partition_point(|other| *other < key));
        Shape { ranks: ranks.collect(), keys }
    }

    pub fn preorder(&self) -> Vec<Key> {
        self.ranks.iter().map(|&rank| self.keys[rank]).collect()
    }
}

/// What the memory showed.
#[derive(Clone, Debug, Default)]
pub struct Sight {
    /// It held two search trees with the keys that were typed.
    pub is_filled: bool,
    /// Some tree came to differ from those.
    pub has_changed: bool,
    /// The trees that it held after the game, copies and all.
    pub trees: Vec<Shape>,
}

/// A number in the output, in digits or in words.
#[derive(Clone, Debug)]
pub struct Figure {
    pub value: i64,
    /// The same for numbers that one `printf` prints between the same words.
    pub channel: u64,
    pub span: Range<usize>,
}

#[derive(Clone, Debug, Default)]
pub struct Printed {
    pub text: String,
    pub figures: Vec<Figure>,
}

impl Printed {
    /// The numbers in the `skipped` lines are left out.
    pub fn new(screens: &[Screen], skipped: &HashSet<&str>) -> Printed {
        let mut printed: Printed = Printed::default();
        for screen in screens {
            let (base, mut start): (usize, usize) = (printed.text.len(), 0);
            printed.text += &screen.text;
            for line in screen.text.split_inclusive('\n') {
                if !skipped.contains(line.trim_end_matches('\n')) {
                    printed.read_line(screen, start..start + line.len(), base);
                }
                start += line.len();
            }
        }
        printed
    }

    fn read_line(&mut self, screen: &Screen, line: Range<usize>, base: usize) {
        let text: &str = &screen.text[..line.end];
        let run = |at: usize, has: fn(char) -> bool| {
            text[at..].find(|c| !has(c)).map_or(text.len(), |length| at + length)
        };
        let (mut at, mut word_before): (usize, &str) = (line.start, "");
        while let Some(c) = text[at..].chars().next() {
            // Two numbers that touch, as `%3d` can make them, are told apart by their marks.
            let marked = screen.numbers.binary_search_by_key(&at, |number| number.span.start);
            let marked = marked.ok().map(|index| &screen.numbers[index]);
            let end: usize = match marked {
                Some(number) => number.span.end,
                None if c.is_ascii_digit() => run(at, |c| c.is_ascii_digit()),
                None => run(at, char::is_alphabetic).max(at + c.len_utf8()),
            };
            let token: &str = &text[at..end];
            let value: Option<i64> = match c.is_alphabetic() {
                true => number_named(&token.to_lowercase().replace('é', "e")),
                false => token.parse().ok(),
            };
            if let Some(value) = value {
                let next: usize = run(end, |c| c == ' ');
                let sign = text[line.start..at]
                    .trim_end()
                    .chars()
                    .last()
                    .filter(char::is_ascii_punctuation);
                let around = (word_before, sign, &text[next..run(next, char::is_alphabetic)]);
                let source = (marked.map(|number| number.slot), c.is_alphabetic(), around);
                let channel: u64 = BuildHasherDefault::<DefaultHasher>::new().hash_one(source);
                self.figures.push(Figure { value, channel, span: base + at..base + end });
            } else if c.is_alphabetic() {
                word_before = token;
            }
            at = end;
        }
    }

    /// The first figures that are these keys in this order, with anything else between them.
    pub fn find(&self, keys: &[Key]) -> Option<Range<usize>> {
        let mut figures = self.figures.iter().enumerate();
        let mut place = |key: &Key| Some(figures.find(|(_, figure)| figure.value == *key)?.0);
        let places: Vec<usize> = keys.iter().map(&mut place).collect::<Option<_>>()?;
        Some(places.first().map_or(0, |&first| first)..places.last().map_or(0, |last| last + 1))
    }

    /// How many figures it takes to show both trees.
    pub fn end_of_both(&self, trees: &[Vec<Key>; 2]) -> Option<usize> {
        Some(self.find(&trees[0])?.end.max(self.find(&trees[1])?.end))
    }

    pub fn values(&self) -> impl Iterator<Item = i64> {
        self.figures.iter().map(|figure| figure.value)
    }

    pub fn shows(&self, keys: &[Key]) -> bool {
        self.find(keys).is_some()
    }

    pub fn shows_both(&self, case: &Case) -> bool {
        self.end_of_both(&case.in_order()).is_some()
    }

    pub fn times_shown(&self, keys: &[Key]) -> usize {
        let step = |found: usize, figure: &Figure| {
            found + usize::from(figure.value == keys[found % keys.len()])
        };
        self.figures.iter().fold(0, step) / keys.len()
    }
}

#[derive(Clone, Debug)]
pub struct Record {
    /// Its NUM is 0, unless the program asked for one.
    pub case: Case,
    /// Another game came before it in the same run.
    pub is_later: bool,
    /// What it said before the first key of each tree, in the order of the fill.
    pub prompts: [String; 2],
    pub memory: Option<Sight>,
    /// Where the trees should be printed as they were filled.
    pub before: Printed,
    /// All that it printed from the start of the game on.
    pub after: Printed,
    pub evidence: Evidence,
}

impl Record {
    /// Whether the keys that were typed became two search trees.
    pub fn is_filled(&self) -> bool {
        self.memory.as_ref().map_or_else(|| self.is_printed(), |sight| sight.is_filled)
    }

    pub fn is_printed(&self) -> bool {
        self.before.shows_both(&self.case)
    }

    pub fn ends_like(&self, other: &Record) -> bool {
        let is_key = |value: &Key| self.case.has(*value);
        match (&self.memory, &other.memory) {
            (Some(own), Some(other)) => own.trees.iter().all(|tree| other.trees.contains(tree)),
            _ => self.after.values().filter(is_key).eq(other.after.values().filter(is_key)),
        }
    }
}

/// Keys in a row, which may be cut into the keys of several trees.
#[derive(Clone, Debug)]
pub struct List {
    pub keys: Vec<Key>,
    /// The places at which a tree may start or end, from 0 to the length.
    pub cuts: Vec<usize>,
}

/// A record, with the trees that the game left as one witness has them: the memory, or the print.
#[derive(Clone)]
pub struct Game<'a> {
    pub record: &'a Record,
    pub start: Both<Tree>,
    pub(super) lists: Vec<List>,
    has_changed: bool,
}

impl<'a> Game<'a> {
    pub fn new(record: &'a Record, lists: Vec<List>, has_changed: bool) -> Game<'a> {
        Game { record, start: record.case.trees(), lists, has_changed }
    }

    pub fn in_memory(record: &'a Record) -> Option<Game<'a>> {
        let sight: &Sight = record.memory.as_ref()?;
        let list = |tree: &Shape| List { keys: tree.keys.clone(), cuts: vec![0, tree.keys.len()] };
        Some(Game::new(record, sight.trees.iter().map(list).collect(), sight.has_changed))
    }

    /// Whether it left a tree with these keys from left to right. An empty one leaves no trace.
    pub fn has(&self, size: usize, keys: impl Fn() -> Vec<Key>) -> bool {
        let mut rows = self.lists.iter().flat_map(|list| {
            let fits = move |start: &&usize| list.cuts.binary_search(&(**start + size)).is_ok();
            list.cuts.iter().filter(fits).map(move |&start| &list.keys[start..start + size])
        });
        size == 0
            || rows.next().is_some_and(|first| {
                let keys: Vec<Key> = keys();
                first == keys || rows.any(|row| row == keys)
            })
    }

    pub fn ended_with(&self, trees: &Both<Tree>) -> bool {
        self.ended_with_read(trees, |key| key)
    }

    /// Whether it left these trees, with each key as `read` gives it. Copies of the first trees are no
    /// result, once any tree has changed.
    pub(super) fn ended_with_read(&self, trees: &Both<Tree>, read: fn(Key) -> Key) -> bool {
        let has = |tree: &Tree| self.has(tree.len(), || tree.keys(Order::In).map(read).collect());
        let is_resized = |who: &Player| trees[*who].len() != self.start[*who].len();
        let is_allowed: bool = !self.has_changed || Player::BOTH.iter().any(is_resized);
        is_allowed && has(&trees.jerry) && has(&trees.tom)
    }

    /// Each tree that it may have left.
    pub fn pieces(&self) -> impl Iterator<Item = &[Key]> {
        let lists = self.lists.iter();
        lists.flat_map(|list| list.cuts.windows(2).map(|ends| &list.keys[ends[0]..ends[1]]))
    }
}
