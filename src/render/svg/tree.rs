//! One sketch as SVG shapes.

use std::io::{self, Write};

use super::{GREY, INK, Point, RED, colour, text};
use crate::game::Player;
use crate::render::layout::Layout;
use crate::tree::{Figure, Item, Key, Mark, Sketch};
use crate::wording::Grouped;

/// The size of a layout's column and level, and a node's height.
const COLUMN: usize = 10;
const LEVEL: usize = 48;
const NODE: usize = 30;
/// Room for the player's name over a narrow tree.
const LEAST_WIDTH: usize = 60;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Accent {
    Capture,
    /// The key that Tom has just gained.
    Arrival,
}

pub struct Drawn<'a> {
    sketch: &'a Sketch,
    player: Player,
    accent: Option<(Key, Accent)>,
    layout: Layout,
}

fn label(item: &Item) -> String {
    match item.figure {
        Figure::Key(key) => key.to_string(),
        Figure::Folded(count) => format!("{} keys", Grouped(count)),
    }
}

fn columns(item: &Item) -> usize {
    (label(item).len() + 1).max(NODE / COLUMN)
}

impl<'a> Drawn<'a> {
    pub fn new(sketch: &'a Sketch, player: Player, accent: Option<(Key, Accent)>) -> Self {
        let layout = Layout::of(sketch, &Vec::from_iter(sketch.items.iter().map(columns)));
        Drawn { sketch, player, accent, layout }
    }

    pub fn width(&self) -> usize {
        (self.layout.width * COLUMN).max(LEAST_WIDTH)
    }

    pub fn height(&self) -> usize {
        self.layout.levels.saturating_sub(1) * LEVEL + NODE
    }

    pub fn root_x(&self) -> usize {
        if self.sketch.items.is_empty() { self.width() / 2 } else { self.centre(0, (0, 0)).0 }
    }

    /// The point just under a key's node, if the key is shown.
    pub fn below(&self, key: Key, corner: Point) -> Option<Point> {
        let index = self.sketch.items.iter().position(|item| item.figure == Figure::Key(key))?;
        let (x, y) = self.centre(index, corner);
        Some((x, y + NODE / 2))
    }

    fn centre(&self, index: usize, corner: Point) -> Point {
        let indent = (self.width() - self.layout.width * COLUMN + COLUMN) / 2;
        let level = self.sketch.items[index].level;
        (
            corner.0 + indent + self.layout.centres[index] * COLUMN,
            corner.1 + level * LEVEL + NODE / 2,
        )
    }

    pub fn write(&self, out: &mut dyn Write, corner: Point) -> io::Result<()> {
        let items = &self.sketch.items;
        if items.is_empty() {
            return text(out, (corner.0 + self.root_x(), corner.1 + NODE / 2), 14, GREY, "(empty)");
        }
        for (index, item) in items.iter().enumerate() {
            for child in item.children.into_iter().flatten() {
                let ((x1, y1), (x2, y2)) = (self.centre(index, corner), self.centre(child, corner));
                let (stroke, width) = if items[child].mark == Mark::Plain {
                    (GREY, 1.5)
                } else {
                    (colour(self.player), 5.0)
                };
                writeln!(
                    out,
                    r#"<line x1="{x1}" y1="{y1}" x2="{x2}" y2="{y2}" stroke="{stroke}" stroke-width="{width}"/>"#
                )?;
            }
        }
        (0..items.len())
            .try_for_each(|index| self.write_node(out, &items[index], self.centre(index, corner)))
    }

    fn write_node(&self, out: &mut dyn Write, item: &Item, (x, y): Point) -> io::Result<()> {
        let own = colour(self.player);
        let accent = self
            .accent
            .filter(|accent| item.figure == Figure::Key(accent.0))
            .map(|accent| accent.1);
        let (fill, stroke, stroke_width, dashes, ink) = match (item.figure, item.mark) {
            (Figure::Folded(_), _) => ("#eceff3", GREY, 1.0, "3 3", INK),
            _ if accent == Some(Accent::Arrival) => {
                ("white", colour(Player::Jerry), 2.5, "5 3", INK)
            }
            (_, Mark::Plain) => ("white", own, 1.2, "none", INK),
            (_, Mark::Path) => ("white", own, 3.5, "none", INK),
            (_, Mark::Focus) => (own, own, 3.5, "none", "white"),
        };
        let mut pill = |grow: usize, paint: String| {
            let (width, height) = (columns(item) * COLUMN + 2 * grow, NODE + 2 * grow);
            let (left, top, radius) = (x - width / 2, y - height / 2, height / 2);
            writeln!(
                out,
                r#"<rect x="{left}" y="{top}" width="{width}" height="{height}" rx="{radius}" {paint}/>"#
            )
        };
        if accent == Some(Accent::Capture) {
            pill(6, format!(r#"fill="white" stroke="{RED}" stroke-width="3""#))?;
        }
        pill(
            0,
            format!(
                r#"fill="{fill}" stroke="{stroke}" stroke-width="{stroke_width}" stroke-dasharray="{dashes}""#
            ),
        )?;
        text(out, (x, y + 5), 15, ink, &label(item))
    }
}
