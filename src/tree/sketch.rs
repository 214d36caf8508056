//! A view of bounded size onto a tree of any size, for drawings and pictures.

use std::collections::VecDeque;

use super::arena::{Key, NodeId, Side, Tree};
use crate::support::{HaltError, Interrupt, vec_with_room};

/// What stands at one place in a sketch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    Key(Key),
    /// This many keys are left out here: a subtree, or a stretch of the path with all that hangs on it.
    Folded(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Plain,
    /// On the way from the root to the focus.
    Path,
    Focus,
}

#[derive(Clone, Copy, Debug)]
pub struct Item {
    pub figure: Figure,
    pub mark: Mark,
    pub level: usize,
    pub children: [Option<usize>; 2],
}

/// The root is first, and every item comes after its parent.
#[derive(Clone, Debug, Default)]
pub struct Sketch {
    pub items: Vec<Item>,
}

impl Sketch {
    pub fn is_folded(&self) -> bool {
        self.items.iter().any(|item| matches!(item.figure, Figure::Folded(_)))
    }

    fn add(&mut self, figure: Figure, mark: Mark, under: Option<(usize, Side)>) -> usize {
        let index = self.items.len();
        let level = under.map_or(0, |(parent, side)| {
            self.items[parent].children[side as usize] = Some(index);
            self.items[parent].level + 1
        });
        self.items.push(Item { figure, mark, level, children: [None, None] });
        index
    }
}

/// How much a sketch may show.
#[derive(Clone, Copy, Debug)]
pub struct Detail {
    /// Subtrees opened beside the path to the focus.
    pub subtrees: usize,
    pub levels: usize,
}

/// Makes sketches of one tree. Counting is done once, so trying several details is cheap.
pub struct Sketcher<'a> {
    tree: &'a Tree,
    /// From the root to the focus, or the root alone.
    path: Vec<NodeId>,
    has_focus: bool,
    /// The size of each subtree, by slot.
    sizes: Vec<u32>,
}

impl<'a> Sketcher<'a> {
    pub fn new(
        tree: &'a Tree,
        focus: Option<Key>,
        interrupt: &Interrupt,
    ) -> Result<Self, HaltError> {
        let sizes: Vec<u32> = tree.subtree_sizes(interrupt)?;
        let mut path = vec_with_room(focus.map_or(1, |key| tree.path(key).count()))?;
        match focus {
            Some(key) => path.extend(tree.path(key)),
            None => path.extend(tree.root()),
        }
        Ok(Sketcher { tree, path, has_focus: focus.is_some(), sizes })
    }

    /// The whole tree, if it is within `detail`.
    pub fn whole(&self, detail: Detail) -> Option<Sketch> {
        Some(self.sketch(detail)).filter(|sketch| !sketch.is_folded())
    }

    /// The focus is always shown. Then come the keys nearest to the path, those by the focus first.
    pub fn sketch(&self, detail: Detail) -> Sketch {
        let mut sketch = Sketch::default();
        let mut closed = self.sketch_path(&mut sketch, detail.levels);
        let mut subtrees = detail.subtrees;
        while let Some((node, parent, side)) = closed.pop_front() {
            let (size, under) = (self.sizes[node.index()], Some((parent, side)));
            let has_room = subtrees > 0 && sketch.items[parent].level + 2 < detail.levels;
            if size > 1 && !has_room {
                sketch.add(Figure::Folded(size), Mark::Plain, under);
                continue;
            }
            subtrees -= usize::from(size > 1);
            let item = sketch.add(Figure::Key(self.tree.key(node)), Mark::Plain, under);
            closed.extend(self.branches(node).map(|(child, side)| (child, item, side)));
        }
        sketch
    }

    /// Adds the path, without its middle if it is too long, and returns the subtrees that hang on it.
    fn sketch_path(&self, sketch: &mut Sketch, levels: usize) -> VecDeque<(NodeId, usize, Side)> {
        let path = &self.path;
        let (head, tail) = (levels / 4, (levels / 3).max(1));
        let is_long = path.len() > levels.max(head + tail + 1);
        let (mut closed, mut under, mut at) = (VecDeque::new(), None, 0);
        while let Some(&node) = path.get(at) {
            let folds_here = is_long && at == head;
            at = if folds_here { path.len() - tail } else { at + 1 };
            let next = path.get(at).copied();
            let figure = match next {
                Some(next) if folds_here => {
                    Figure::Folded(self.sizes[node.index()] - self.sizes[next.index()])
                }
                _ => Figure::Key(self.tree.key(node)),
            };
            let mark = match next {
                Some(_) => Mark::Path,
                None if self.has_focus => Mark::Focus,
                None => Mark::Plain,
            };
            let item = sketch.add(figure, mark, under);
            under =
                next.map(|next| (item, Side::right_if(self.tree.key(next) > self.tree.key(node))));
            for (child, side) in self.branches(node).rev() {
                if !folds_here && Some(child) != next {
                    closed.push_front((child, item, side));
                }
            }
        }
        closed
    }

    fn branches(&self, node: NodeId) -> impl DoubleEndedIterator<Item = (NodeId, Side)> {
        Side::BOTH.into_iter().filter_map(move |side| Some((self.tree.child(node, side)?, side)))
    }
}
