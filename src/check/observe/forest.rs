//! Finding the trees in a program's memory, with no names and no debugging information.
//!
//! Nodes are blocks of one size. Two of their fields link them, and a third is the key. Of all the
//! ways to choose those fields, the right one makes the most links look like a search tree's.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashMap};

use crate::check::fit::Shape;
use crate::check::run::{Block, Memory};
use crate::tree::Key;

const POINTER: usize = 8;
/// A block with anything larger in its key's place is taken for a struct around a tree.
const GREATEST_KEY: Key = 1 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum KeyField {
    /// The offset and the width of a `float` or a `double`, or of an integer.
    Real(usize, usize),
    Integer(usize, usize),
    /// The offset of a pointer to an `int`.
    Behind(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    size: usize,
    key: KeyField,
    /// The offsets of the left and of the right link.
    links: [usize; 2],
}

/// A tree that one of the program's variables holds.
pub struct Held {
    pub shape: Shape,
    /// The root's subtrees that are held too. If the root was deleted but not freed, and a stale
    /// variable still points to it, one of these is the real tree.
    pub subtrees: Vec<Shape>,
}

/// The blocks of one moment, by address.
struct Heap<'a> {
    blocks: &'a [Block],
    index: HashMap<u64, usize>,
    /// The address that stands for no child: 0, or that of a sentinel node.
    nil: u64,
}

impl<'a> Heap<'a> {
    fn new(blocks: &'a [Block]) -> Heap<'a> {
        /// A parent and two children point to a node, and perhaps a list too.
        const MOST_LINKS: usize = 5;
        let mut index: HashMap<u64, usize> = blocks.iter().map(|b| b.address).zip(0..).collect();
        let (mut links, mut linking): (BTreeMap<u64, usize>, usize) = Default::default();
        for block in blocks {
            let fields =
                (0..block.bytes.len()).step_by(POINTER).filter_map(|at| block.field(at, POINTER));
            let addresses = fields.filter(|field| (1 << 44..1 << 47).contains(field));
            linking += usize::from(addresses.clone().next().is_some());
            addresses.for_each(|field| *links.entry(field).or_default() += 1);
        }
        // Old versions of a tree may share a node, but only a sentinel has about a link for each node.
        let is_nil = |&(_, count): &(u64, usize)| count > MOST_LINKS && 3 * count > 2 * linking;
        let nil: u64 = links.into_iter().find(is_nil).map_or(0, |link| link.0);
        index.remove(&nil);
        Heap { blocks, index, nil }
    }

    fn target(&self, block: usize, offset: usize) -> Option<usize> {
        self.index.get(&self.blocks[block].field(offset, POINTER)?).copied()
    }

    /// The block of the same size that this field points to.
    fn link(&self, node: usize, offset: usize) -> Option<usize> {
        let size = |block: usize| self.blocks[block].bytes.len();
        self.target(node, offset).filter(|&child| size(child) == size(node))
    }

    fn key(&self, node: usize, field: KeyField) -> Option<Key> {
        let (block, offset, width) = match field {
            KeyField::Real(offset, width) => {
                let bits: u64 = self.blocks[node].field(offset, width)?;
                let real: f64 = if width == 4 {
                    f32::from_bits(bits as u32).into()
                } else {
                    f64::from_bits(bits)
                };
                return (real.fract() == 0.0).then_some(real as i32 as Key);
            }
            KeyField::Integer(offset, width) => (node, offset, width),
            KeyField::Behind(offset) => (self.target(node, offset)?, 0, 4),
        };
        Some(self.blocks[block].field(offset, width)? as i32 as Key)
    }
}

impl Layout {
    /// `typed` are keys that should be in the trees, if any are known.
    pub fn find<'a>(memories: impl Iterator<Item = &'a Memory>, typed: &[Key]) -> Option<Layout> {
        let heap: Heap = Heap::new(&memories.max_by_key(|memory| memory.blocks.len())?.blocks);
        let sizes: BTreeSet<usize> = heap.blocks.iter().map(|block| block.bytes.len()).collect();
        let mut best: Option<(usize, Layout)> = None;
        for size in sizes.into_iter().filter(|&size| size > 2 * POINTER) {
            let nodes = (0..heap.blocks.len()).filter(|&at| heap.blocks[at].bytes.len() == size);
            let nodes: Vec<usize> = nodes.collect();
            let offsets = |width: usize| (0..=size - width).step_by(width);
            let is_link = |&offset: &usize| {
                let is_sound = |&&node: &&usize| {
                    let field: u64 = heap.blocks[node].field(offset, POINTER).unwrap_or(0);
                    heap.link(node, offset).is_some() || field == heap.nil || field == 0
                };
                2 * nodes.iter().filter(is_sound).count() > nodes.len()
            };
            let links: Vec<usize> = offsets(POINTER).filter(is_link).collect();
            let integers = [4, 2, 1].into_iter().flat_map(|width| {
                offsets(width).map(move |offset| KeyField::Integer(offset, width))
            });
            // They come first, since the top bytes of a real number are in order too.
            let reals = [8, 4]
                .into_iter()
                .flat_map(|width| offsets(width).map(move |offset| KeyField::Real(offset, width)));
            let is_apart = |field: &KeyField| {
                let (KeyField::Real(offset, _)
                | KeyField::Integer(offset, _)
                | KeyField::Behind(offset)) = *field;
                !links.contains(&(offset - offset % POINTER))
            };
            for key in
                reals.chain(integers).chain(offsets(POINTER).map(KeyField::Behind)).filter(is_apart)
            {
                let pairs = links.iter().flat_map(|&l| links.iter().map(move |&r| [l, r]));
                for links in pairs.filter(|[left, right]| left != right) {
                    let layout = Layout { size, key, links };
                    let score: usize = layout.score(&heap, &nodes, typed);
                    if score > best.map_or(0, |best| best.0) {
                        best = Some((score, layout));
                    }
                }
            }
        }
        best.map(|best| best.1)
    }

    fn score(&self, heap: &Heap, nodes: &[usize], typed: &[Key]) -> usize {
        let key = |node: usize| heap.key(node, self.key).filter(|key| key.abs() < GREATEST_KEY);
        let children = |node: usize| self.links.map(|offset| heap.link(node, offset));
        let mut ordered: usize = 0;
        for &node in nodes {
            let [left, right] = children(node);
            // A link that leads back is to the parent.
            if [left, right].iter().flatten().any(|&child| children(child).contains(&Some(node))) {
                return 0;
            }
            ordered += usize::from(left.and_then(key).is_some_and(|left| Some(left) < key(node)));
            ordered += usize::from(key(node).is_some_and(|own| right.and_then(key) > Some(own)));
        }
        let known = nodes.iter().filter(|&&node| key(node).is_some_and(|key| typed.contains(&key)));
        if ordered == 0 { 0 } else { ordered + 2 * known.count() }
    }

    pub fn shapes(&self, memory: &Memory) -> Vec<Shape> {
        self.trees(memory).into_iter().map(|held| held.shape).collect()
    }

    /// The trees that the program can still reach, the oldest first.
    pub fn trees(&self, memory: &Memory) -> Vec<Held> {
        let heap: Heap = Heap::new(&memory.blocks);
        let is_node = |block: usize| {
            heap.blocks[block].bytes.len() == self.size
                && heap.key(block, self.key).is_some_and(|key| key.abs() < GREATEST_KEY)
        };
        let mut held: BTreeSet<usize> = BTreeSet::new();
        let mut found: Vec<usize> =
            memory.held.iter().filter_map(|address| heap.index.get(address).copied()).collect();
        while let Some(block) = found.pop() {
            if held.insert(block) && !is_node(block) {
                let fields = (0..heap.blocks[block].bytes.len()).step_by(POINTER);
                found.extend(fields.filter_map(|offset| heap.target(block, offset)));
            }
        }
        let mut is_below: Vec<bool> = vec![false; heap.blocks.len()];
        let mut trees: Vec<(usize, Shape)> = Vec::new();
        for &root in held.iter().filter(|&&block| is_node(block)) {
            if !is_below[root] {
                trees.push((root, self.shape(&heap, root, &mut is_below)));
            }
        }
        trees.retain(|(root, _)| !is_below[*root]);
        let with_subtrees = |(root, shape): (usize, Shape)| {
            let children = self.links.iter().filter_map(|&offset| heap.link(root, offset));
            let children = children.filter(|child| held.contains(child));
            Held {
                shape,
                subtrees: children.map(|at| self.shape(&heap, at, &mut is_below)).collect(),
            }
        };
        trees.into_iter().map(with_subtrees).collect()
    }

    /// A link to a node that has been met already is left out, so a cycle cannot trap the walk.
    fn shape(&self, heap: &Heap, root: usize, is_below: &mut [bool]) -> Shape {
        let mut is_met: Vec<bool> = vec![false; heap.blocks.len()];
        let (mut shape, mut ancestors, mut next) = (Shape::default(), Vec::new(), Some(root));
        loop {
            while let Some(node) = next.filter(|&node| !std::mem::replace(&mut is_met[node], true))
            {
                is_below[node] |= node != root;
                ancestors.push((node, shape.ranks.len()));
                shape.ranks.push(0);
                next = heap.link(node, self.links[0]);
            }
            let Some((node, place)) = ancestors.pop() else { return shape };
            shape.ranks[place] = shape.keys.len();
            shape.keys.push(heap.key(node, self.key).unwrap_or(0));
            next = heap.link(node, self.links[1]);
        }
    }
}

/// The two trees that a random fill has made, the older first: those of the first moment at which
/// both are at their largest.
pub fn drawn_pair<'a>(
    layout: Layout,
    memories: impl Iterator<Item = &'a Memory>,
) -> Option<[Shape; 2]> {
    let pairs = memories.filter_map(|memory| {
        let shapes: Vec<Shape> = layout.shapes(memory);
        let pairs = (0..shapes.len()).flat_map(|second| (0..second).map(move |at| [at, second]));
        let pairs = pairs.map(|pair| pair.map(|at| shapes[at].clone()));
        pairs.min_by_key(rank)
    });
    pairs.min_by_key(rank)
}

/// A tree and its copy come after two trees that differ.
fn rank([first, second]: &[Shape; 2]) -> (Reverse<usize>, bool) {
    (Reverse(first.keys.len().min(second.keys.len())), first == second)
}
