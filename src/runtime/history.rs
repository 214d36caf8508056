//! Undo, redo and rewind, within a bound on memory.

use std::collections::VecDeque;

use super::state::{Change, State};

/// The oldest changes are forgotten beyond either bound, but never the latest.
const MAX_CHANGES: usize = 10_000;
const MAX_BYTES: usize = 256 << 20;

/// Ends the label of several changes that were merged.
const AND_MORE: &str = "; ...";

pub struct Entry {
    label: String,
    change: Change,
    starts_game: bool,
    /// A group is split where its last game starts, so that `rewind` can stop there. The second half
    /// is joined to the first, and `undo` and `redo` treat the two as one.
    joined: bool,
}

impl Entry {
    pub fn new(label: String, change: Change, starts_game: bool) -> Entry {
        Entry { label, change, starts_game, joined: false }
    }
}

/// The changes of the whole run, or of one group: a loop, or a script that is being loaded.
#[derive(Default)]
struct Frame {
    is_group: bool,
    /// Changes too old for `undo`, merged. They still serve to roll a group back, and to reach the
    /// start of a game. At most two: what came before the last game in them, and the rest.
    sealed: Vec<Entry>,
    done: VecDeque<Entry>,
    bytes: usize,
    undone: Vec<Entry>,
}

impl Frame {
    fn push(&mut self, entry: Entry) {
        self.bytes += entry.change.bytes();
        self.done.push_back(entry);
    }

    fn pop(&mut self) -> Option<Entry> {
        let newest = self.done.pop_back().inspect(|entry| self.bytes -= entry.change.bytes());
        newest.or_else(|| self.sealed.pop())
    }

    fn take_back(&mut self, mut entry: Entry, state: &mut State) -> &Entry {
        entry.change.swap(state);
        self.undone.push_mut(entry)
    }

    fn trim(&mut self) {
        let latest = 1 + usize::from(self.done.back().is_some_and(|entry| entry.joined));
        while self.done.len() > latest
            && (self.done.len() > MAX_CHANGES || self.bytes > MAX_BYTES || self.done[0].joined)
        {
            self.seal_oldest();
        }
    }

    fn seal_oldest(&mut self) {
        let Some(entry) = self.done.pop_front() else { return };
        self.bytes -= entry.change.bytes();
        if entry.starts_game {
            // An earlier game's start is of no more use.
            let earlier = self.sealed.drain(..).reduce(|mut first, second| {
                first.change.absorb(second.change);
                first
            });
            let earlier = earlier.filter(|_| self.is_group);
            self.sealed.extend(earlier.map(|merged| Entry { starts_game: false, ..merged }));
            self.sealed.push(entry);
        } else if let Some(last) = self.sealed.last_mut() {
            last.change.absorb(entry.change);
            if !last.label.ends_with(AND_MORE) {
                last.label += AND_MORE;
            }
        } else if self.is_group {
            self.sealed.push(entry);
        }
    }

    fn entries(&mut self) -> impl DoubleEndedIterator<Item = &mut Entry> {
        self.sealed.iter_mut().chain(&mut self.done)
    }
}

#[derive(Default)]
pub struct History {
    current: Frame,
    /// The frames around the current group, outermost first.
    outer: Vec<Frame>,
}

impl History {
    pub fn record(&mut self, entry: Entry) {
        self.current.undone.clear();
        self.current.push(entry);
        self.current.trim();
    }

    /// Returns the label of what was taken back.
    pub fn undo(&mut self, state: &mut State) -> Option<String> {
        let mut label = None;
        while !self.current.done.is_empty() {
            let newest: Entry = self.current.pop()?;
            let entry: &Entry = self.current.take_back(newest, state);
            label = Some(entry.label.clone());
            if !entry.joined {
                break;
            }
        }
        label
    }

    pub fn redo(&mut self, state: &mut State) -> Option<String> {
        let mut label = None;
        while let Some(mut entry) =
            self.current.undone.pop_if(|next| label.is_none() || next.joined)
        {
            entry.change.swap(state);
            label = Some(entry.label.clone());
            self.current.push(entry);
        }
        label
    }

    /// Undoes everything since the latest game began, and returns the labels, latest first. Variables
    /// keep their values, so that a script can note a game's result and then play the trees again.
    pub fn rewind(&mut self, state: &mut State) -> Option<Vec<String>> {
        let count: usize = self.current.entries().rev().position(|entry| entry.starts_game)? + 1;
        let (mut labels, mut kept): (Vec<String>, Vec<Entry>) = (Vec::new(), Vec::new());
        for _ in 0..count {
            let mut entry: Entry = self.current.pop()?;
            let variables: Change = entry.change.take_variables();
            let was_only_variables: bool = !variables.is_empty() && entry.change.is_empty();
            kept.extend(
                (!variables.is_empty()).then(|| Entry::new(entry.label.clone(), variables, false)),
            );
            if !was_only_variables {
                labels.push(self.current.take_back(entry, state).label.clone());
            }
        }
        kept.into_iter().rev().for_each(|entry| self.current.push(entry));
        Some(labels)
    }

    /// Shows `visit` the state from just before the latest game. It must leave that as it finds it.
    pub fn before_game<T>(&mut self, state: &mut State, visit: impl FnOnce(&mut State) -> T) -> T {
        let frames = self.outer.iter_mut().chain([&mut self.current]);
        let mut entries: Vec<&mut Entry> = frames.flat_map(Frame::entries).collect();
        let start = entries.iter().rposition(|entry| entry.starts_game).unwrap_or(entries.len());
        let since = &mut entries[start..];
        since.iter_mut().rev().for_each(|entry| entry.change.swap(state));
        let result = visit(state);
        since.iter_mut().for_each(|entry| entry.change.swap(state));
        result
    }

    pub fn begin_group(&mut self) {
        let frame = Frame { is_group: true, ..Frame::default() };
        self.outer.push(std::mem::replace(&mut self.current, frame));
    }

    /// Records all that the group did as one change.
    pub fn commit_group(&mut self, label: &str) {
        let mut group = self.end_group();
        while !group.done.is_empty() {
            group.seal_oldest();
        }
        if group.sealed.is_empty() {
            self.record(Entry::new(label.to_owned(), Change::default(), false));
        }
        for (half, entry) in group.sealed.into_iter().enumerate() {
            self.record(Entry { label: label.to_owned(), joined: half > 0, ..entry });
        }
    }

    pub fn roll_back_group(&mut self, state: &mut State) {
        self.end_group().entries().rev().for_each(|entry| entry.change.swap(state));
    }

    fn end_group(&mut self) -> Frame {
        std::mem::replace(&mut self.current, self.outer.pop().unwrap_or_default())
    }
}
