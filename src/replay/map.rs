//! One tree with a place for each node that a game shows.
//!
//! The nodes stand from left to right in the order of their keys. So nothing is ever straight below a
//! leaf, and the arrow of a transfer can leave and arrive from there without crossing a node.

use std::collections::{HashMap, HashSet, VecDeque};
use std::ops::Range;

use crate::support::{HaltError, Interrupt, vec_of};
use crate::tree::{Detail, Figure, Key, NodeId, Side, Tree};

/// A node's height, and the distance between two levels, in the units of a picture.
pub const NODE: i32 = 30;
pub const LEVEL: i32 = 44;
const GAP: i32 = 6;
/// Room for the player's name over a narrow tree.
const LEAST_WIDTH: i32 = 70;
/// A stretch of a path that is shorter than this is not worth folding.
const SHORTEST_FOLD: usize = 2;

#[derive(Clone, Debug)]
pub struct Spot {
    pub figure: Figure,
    /// Of its centre.
    pub x: i32,
    pub width: i32,
    pub level: i32,
    pub parent: Option<usize>,
    /// The frames in which it is there.
    pub frames: Range<usize>,
    children: [Option<usize>; 2],
}

#[derive(Default)]
pub struct Map {
    pub spots: Vec<Spot>,
    pub width: i32,
    pub levels: i32,
    /// The spot of every key that is shown, or that a player passes inside a fold.
    spot_of: HashMap<Key, usize>,
}

pub fn label(figure: Figure) -> String {
    match figure {
        Figure::Key(key) => key.to_string(),
        Figure::Folded(count) => format!("{{{count}}}"),
    }
}

/// The keys where something happens, which are never folded away.
#[derive(Default)]
pub(super) struct Stops {
    /// Where a player ends a round.
    pub reached: HashSet<Key>,
    /// A key that arrives, or the heir of one that is deleted.
    pub changed: HashSet<Key>,
}

/// What leads through a node.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Way {
    None,
    ToAChange,
    Player,
}

struct Mapper<'a> {
    tree: &'a Tree,
    sizes: Vec<u32>,
    stops: Stops,
    /// By node.
    ways: Vec<Way>,
    longest_walk: usize,
}

impl Map {
    /// The tree is shown whole if it is within `whole`, and otherwise as far as `folded` allows.
    pub(super) fn new(
        tree: &Tree,
        stops: Stops,
        [whole, folded]: [Detail; 2],
        interrupt: &Interrupt,
    ) -> Result<Map, HaltError> {
        let sizes: Vec<u32> = tree.subtree_sizes(interrupt)?;
        let (mut ways, mut longest_walk): (Vec<Way>, usize) = (vec_of(Way::None, sizes.len())?, 0);
        for (keys, way) in [(&stops.changed, Way::ToAChange), (&stops.reached, Way::Player)] {
            for &key in keys {
                interrupt.check()?;
                let length: usize = tree.path(key).map(|node| ways[node.index()] = way).count();
                longest_walk = longest_walk.max(if way == Way::Player { length } else { 0 });
            }
        }
        let mapper: Mapper = Mapper { tree, sizes, stops, ways, longest_walk };
        let is_whole =
            |map: &Map| map.spots.len() == tree.len() && map.levels as usize <= whole.levels;
        let mut map: Map = Some(mapper.map(whole, false))
            .filter(is_whole)
            .unwrap_or_else(|| mapper.map(folded, true));
        map.lay_out();
        Ok(map)
    }

    pub fn spot_of(&self, key: Key) -> Option<usize> {
        self.spot_of.get(&key).copied()
    }

    /// Whether the spot or its parent is a folded stretch of a path.
    pub fn skips_keys(&self, spot: &Spot) -> bool {
        let is_stretch =
            |spot: &Spot| matches!(spot.figure, Figure::Folded(_)) && spot.children != [None, None];
        is_stretch(spot) || spot.parent.is_some_and(|parent| is_stretch(&self.spots[parent]))
    }

    /// From `frame` on, shows the tree without `key`. A node with two children takes its heir's key.
    pub(super) fn delete(&mut self, key: Key, heir: Option<Key>, frame: usize) {
        let (Some(spot), Some(gone)) = (self.spot_of(key), self.spot_of(heir.unwrap_or(key)))
        else {
            return;
        };
        if let Some(heir) = heir {
            self.replace(spot, frame, |spot| spot.figure = Figure::Key(heir));
        }
        let Spot { parent, children, .. } = self.spots[gone];
        self.spots[gone].frames.end = frame;
        for child in children.into_iter().flatten() {
            self.replace(child, frame, |child| child.parent = parent);
        }
    }

    fn replace(&mut self, spot: usize, frame: usize, change: impl Fn(&mut Spot)) {
        if self.spots[spot].frames.contains(&frame) {
            let mut later: Spot = Spot { frames: frame..usize::MAX, ..self.spots[spot] };
            change(&mut later);
            self.spots[spot].frames.end = frame;
            self.spots.push(later);
        }
    }

    fn add(&mut self, figure: Figure, under: Option<(usize, Side)>) -> usize {
        let index: usize = self.spots.len();
        let level: i32 = under.map_or(0, |(parent, side)| {
            self.spots[parent].children[side as usize] = Some(index);
            self.spots[parent].level + 1
        });
        let (parent, frames) = (under.map(|under| under.0), 0..usize::MAX);
        self.spots.push(Spot {
            figure,
            x: 0,
            width: 0,
            level,
            parent,
            frames,
            children: [None, None],
        });
        self.levels = self.levels.max(level + 1);
        index
    }

    /// Two neighbours in key order are on different levels, so they may overlap. No others do.
    fn lay_out(&mut self) {
        let digits: usize = self.spot_of.keys().map(|key| key.to_string().len()).max().unwrap_or(0);
        let key_width: i32 = (9 * digits as i32 + 8).max(NODE) / 2 * 2;
        let (mut x, mut edges): (i32, [i32; 2]) = (0, [0, 0]);
        for index in self.in_order() {
            let spot: &mut Spot = &mut self.spots[index];
            spot.width = match spot.figure {
                Figure::Key(_) => key_width,
                Figure::Folded(_) if spot.children != [None, None] => {
                    key_width.max(8 * label(spot.figure).len() as i32)
                }
                Figure::Folded(_) => NODE.max(8 * label(spot.figure).len() as i32),
            };
            x = (x + (NODE + GAP) / 2).max(edges[0] + GAP + spot.width / 2);
            (spot.x, edges) = (x, [edges[1], edges[1].max(x + spot.width / 2)]);
        }
        self.width = (edges[1] + GAP).max(LEAST_WIDTH);
        self.spots.iter_mut().for_each(|spot| spot.x += (self.width - edges[1] - GAP) / 2);
    }

    fn in_order(&self) -> Vec<usize> {
        let (mut order, mut ancestors): (Vec<usize>, Vec<usize>) = (Vec::new(), Vec::new());
        let mut next: Option<usize> = (!self.spots.is_empty()).then_some(0);
        loop {
            ancestors.extend(std::iter::successors(next, |&spot| self.spots[spot].children[0]));
            let Some(spot) = ancestors.pop() else { return order };
            order.push(spot);
            next = self.spots[spot].children[1];
        }
    }
}

impl Mapper<'_> {
    /// Goes down level by level, so that the subtrees that are opened are those nearest the root.
    fn map(&self, Detail { mut subtrees, levels }: Detail, is_tight: bool) -> Map {
        let (tree, mut map): (&Tree, Map) = (self.tree, Map::default());
        let mut waiting: VecDeque<(NodeId, Option<(usize, Side)>)> =
            tree.root().map(|root| (root, None)).into_iter().collect();
        while let Some((node, under)) = waiting.pop_front() {
            let size: u32 = self.sizes[node.index()];
            // Moves are what a picture is about, so a player's way is folded only if it is too long.
            let may_fold: bool = under.is_some()
                && match self.ways[node.index()] {
                    Way::Player => self.longest_walk > levels,
                    _ => is_tight,
                };
            let stretch: Vec<NodeId> =
                std::iter::successors(may_fold.then_some(node), |&node| self.only_way_on(node))
                    .collect();
            if let [passed @ .., last, next] = &stretch[..]
                && passed.len() + 1 >= SHORTEST_FOLD
            {
                let spot: usize = map.add(Figure::Folded(size - self.sizes[next.index()]), under);
                map.spot_of.extend(passed.iter().chain([last]).map(|&node| (tree.key(node), spot)));
                waiting.push_back((
                    *next,
                    Some((spot, Side::right_if(tree.key(*next) > tree.key(*last)))),
                ));
                continue;
            }
            if size > 1 && self.ways[node.index()] == Way::None {
                let level: usize =
                    under.map_or(0, |(parent, _)| map.spots[parent].level as usize + 1);
                if subtrees == 0 || level + 1 >= levels {
                    map.add(Figure::Folded(size), under);
                    continue;
                }
                subtrees -= 1;
            }
            let spot: usize = map.add(Figure::Key(tree.key(node)), under);
            map.spot_of.insert(tree.key(node), spot);
            waiting.extend(
                Side::BOTH
                    .into_iter()
                    .filter_map(|side| Some((tree.child(node, side)?, Some((spot, side))))),
            );
        }
        map
    }

    /// The child to which every path through this node goes on, if nothing else happens here.
    fn only_way_on(&self, node: NodeId) -> Option<NodeId> {
        let [left, right] = self
            .tree
            .children(node)
            .map(|child| child.filter(|child| self.ways[child.index()] != Way::None));
        let key: Key = self.tree.key(node);
        left.xor(right)
            .filter(|_| !self.stops.reached.contains(&key) && !self.stops.changed.contains(&key))
    }
}
