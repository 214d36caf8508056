//! What one frame shows, with Tom's tree on the left and Jerry's on the right.

use super::frames::{Frame, Moment, Replay};
use super::map::{LEVEL, Map, NODE, Spot, label};
use crate::game::{Both, Event, Player, Transfer};
use crate::tree::{Figure, Key};

const BETWEEN_TREES: i32 = 40;
/// The room above the trees for the names, and below them for the arrow.
const NAME: i32 = 32;
const FLOOR: i32 = 26;

pub type Point = (i32, i32);

/// Every scene of a replay has the same size.
pub struct Scene {
    pub size: Point,
    pub names: Both<Point>,
    pub nodes: Vec<Node>,
    /// The corners of a transfer's arrow: down from Jerry's leaf, along below both trees, and up.
    pub arrow: Option<[Point; 4]>,
}

#[derive(Clone, Copy, Debug)]
pub struct Node {
    pub player: Player,
    pub figure: Figure,
    pub role: Role,
    pub centre: Point,
    pub width: i32,
    pub parent: Option<Point>,
    /// The line to the parent stands for a longer way, which is folded.
    pub skips_keys: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Plain,
    /// On the way that the player has come.
    Path,
    Here,
    Caught,
    /// The key that Tom has just gained.
    Arrived,
}

impl Node {
    pub fn label(&self) -> String {
        label(self.figure)
    }

    pub fn font_size(&self) -> i32 {
        if matches!(self.figure, Figure::Key(_)) { 15 } else { 13 }
    }
}

impl Scene {
    pub fn of(replay: &Replay, index: usize) -> Scene {
        let Both { tom, jerry } = &replay.maps;
        let lefts: Both<i32> = Both { tom: 0, jerry: tom.width + BETWEEN_TREES };
        let height: i32 = NAME + (tom.levels.max(jerry.levels).max(1) - 1) * LEVEL + NODE + FLOOR;
        let names: Both<Point> = Both::from_fn(|player| {
            let map: &Map = &replay.maps[player];
            let over_root: i32 = map.spots.first().map_or(map.width / 2, |root| root.x);
            (lefts[player] + over_root.clamp(22, map.width - 22), NAME / 2 - 4)
        });
        let nodes: Vec<Node> = Player::BOTH
            .into_iter()
            .flat_map(|player| nodes(replay, index, player, lefts[player]))
            .collect();
        let below = |player: Player, role: Role| {
            let node: &Node =
                nodes.iter().find(|node| (node.player, node.role) == (player, role))?;
            Some((node.centre.0, node.centre.1 + NODE / 2 + 3))
        };
        let ends: Option<(Point, Point)> =
            below(Player::Jerry, Role::Here).zip(below(Player::Tom, Role::Arrived));
        let arrow = ends.map(|(from, to)| [from, (from.0, height - 4), (to.0, height - 4), to]);
        Scene { size: (lefts.jerry + jerry.width, height), names, nodes, arrow }
    }

    /// The trees alone, for paper: their levels are closer, and Jerry's goes under Tom's if together
    /// they would be wider than `width`.
    pub fn for_print(replay: &Replay, width: i32) -> Scene {
        const CLOSE_LEVEL: i32 = 36;
        let (mut scene, Both { tom, jerry }) = (Scene::of(replay, 0), &replay.maps);
        let height = |map: &Map| NAME + (map.levels.max(1) - 1) * CLOSE_LEVEL + NODE + 8;
        let is_stacked: bool = scene.size.0 > width;
        let shift: Point =
            if is_stacked { (-tom.width - BETWEEN_TREES, height(tom)) } else { (0, 0) };
        for node in &mut scene.nodes {
            let (right, down): Point = if node.player == Player::Jerry { shift } else { (0, 0) };
            let moved = |(x, y): Point| {
                let level: i32 = (y - NAME) / LEVEL;
                (x + right, y + down - level * (LEVEL - CLOSE_LEVEL))
            };
            (node.centre, node.parent) = (moved(node.centre), node.parent.map(moved));
        }
        scene.names.jerry = (scene.names.jerry.0 + shift.0, scene.names.jerry.1 + shift.1);
        scene.size = match is_stacked {
            true => (tom.width.max(jerry.width), height(tom) + height(jerry)),
            false => (scene.size.0, height(tom).max(height(jerry))),
        };
        scene
    }
}

fn nodes(replay: &Replay, index: usize, player: Player, left: i32) -> impl Iterator<Item = Node> {
    let (map, frame): (&Map, Frame) = (&replay.maps[player], replay.frames[index]);
    let position: Option<Key> = frame.positions.map(|keys| keys[player]);
    let here: Option<usize> = position.and_then(|key| map.spot_of(key));
    let mut roles: Vec<Role> = vec![Role::Plain; map.spots.len()];
    std::iter::successors(here, |&spot| map.spots[spot].parent)
        .for_each(|spot| roles[spot] = Role::Path);
    let mut mark =
        |spot: Option<usize>, role: Role| spot.into_iter().for_each(|spot| roles[spot] = role);
    mark(here, Role::Here);
    match frame.moment {
        Moment::Event(Event::Caught { .. }) => mark(here, Role::Caught),
        Moment::Event(Event::Transferred { key, transfer: Transfer::Added })
            if player == Player::Tom =>
        {
            mark(map.spot_of(key), Role::Arrived)
        }
        _ => {}
    }
    let centre = move |spot: &Spot| (left + spot.x, NAME + spot.level * LEVEL + NODE / 2);
    map.spots.iter().zip(roles).filter(move |(spot, _)| spot.frames.contains(&index)).map(
        move |(spot, role)| {
            // A player inside a fold shows the key that he is on.
            let figure: Figure =
                position.filter(|_| role == Role::Here).map_or(spot.figure, Figure::Key);
            let parent: Option<Point> = spot.parent.map(|parent| centre(&map.spots[parent]));
            Node {
                player,
                figure,
                role,
                centre: centre(spot),
                width: spot.width,
                parent,
                skips_keys: map.skips_keys(spot),
            }
        },
    )
}
