//! A self-contained picture for a slide: the two trees, or a panel for each round of a game.
//!
//! All text in it is numbers and fixed words, so nothing needs escaping.

mod tree;

use std::io::{self, Write};

use tree::{Accent, Drawn};

use super::narration;
use crate::game::{Both, Player, Transfer};
use crate::report::{Close, Panel, Picture};
use crate::tree::Sketch;
use crate::wording::Grouped;

const INK: &str = "#1f2933";
const GREY: &str = "#7b8794";
const RED: &str = "#c81e1e";

const MARGIN: usize = 20;
const TITLE: usize = 44;
const CAPTION: usize = 40;
const NAME: usize = 28;
const BETWEEN_TREES: usize = 44;
/// A generous width for one character of a caption.
const CHARACTER: usize = 10;

const LEGEND: &str = "Thick line: the path taken. Solid node: where a player stands. Dashed arrow: the transfer. Red ring: the capture.";

pub fn colour(player: Player) -> &'static str {
    match player {
        Player::Tom => "#1d5fbf",
        Player::Jerry => "#b85c00",
    }
}

/// One box of the grid. The one that stands for rounds left out has no trees.
struct Cell<'a> {
    caption: String,
    trees: Option<Both<Drawn<'a>>>,
    close: Option<Close>,
}

impl<'a> Cell<'a> {
    fn new(caption: String, sketches: &'a Both<Sketch>, close: Option<Close>) -> Self {
        let accent = |player: Player| match (close, player) {
            (Some(Close::Caught(key)), _) => Some((key, Accent::Capture)),
            (Some(Close::Transferred(key, Transfer::Added)), Player::Tom) => {
                Some((key, Accent::Arrival))
            }
            _ => None,
        };
        let trees = Both::from_fn(|player| Drawn::new(&sketches[player], player, accent(player)));
        Cell { caption, trees: Some(trees), close }
    }

    fn size(&self) -> (usize, usize) {
        let (width, height) = self.trees.as_ref().map_or((0, 0), |Both { tom, jerry }| {
            (tom.width() + BETWEEN_TREES + jerry.width(), tom.height().max(jerry.height()))
        });
        (
            width.max(self.caption.len() * CHARACTER) + 2 * MARGIN,
            self.top() + NAME + height + 2 * MARGIN,
        )
    }

    fn top(&self) -> usize {
        if self.caption.is_empty() { MARGIN / 2 } else { CAPTION }
    }

    fn write(&self, out: &mut dyn Write, (width, height): (usize, usize)) -> io::Result<()> {
        writeln!(
            out,
            r##"<rect width="{width}" height="{height}" rx="10" fill="#f8f9fb" stroke="#d0d4da"/>"##
        )?;
        let Some(trees @ Both { tom, jerry }) = &self.trees else {
            return text(out, (width / 2, height / 2), 16, GREY, &self.caption);
        };
        let ink = if let Some(Close::Caught(_)) = self.close { RED } else { INK };
        text(out, (width / 2, 28), 16, ink, &self.caption)?;
        let left = (width - tom.width() - BETWEEN_TREES - jerry.width()) / 2;
        let top = self.top() + NAME + 4;
        let corners = Both { tom: (left, top), jerry: (left + tom.width() + BETWEEN_TREES, top) };
        if let Some(Close::Transferred(key, Transfer::Added | Transfer::Dropped)) = self.close
            && let (Some(from), Some(to)) =
                (jerry.below(key, corners.jerry), tom.below(key, corners.tom))
        {
            // The arrow dips below both trees, and lies behind any node that it meets.
            let floor = top + tom.height().max(jerry.height()) + 2 * MARGIN;
            let curve =
                format!("M{},{} C{0},{floor} {2},{floor} {2},{3}", from.0, from.1, to.0, to.1 + 4);
            let colour = colour(Player::Jerry);
            writeln!(
                out,
                r#"<path d="{curve}" fill="none" stroke="{colour}" stroke-width="2" stroke-dasharray="6 4" marker-end="url(#arrow)"/>"#
            )?;
        }
        for player in Player::BOTH {
            let (tree, corner) = (&trees[player], corners[player]);
            text(
                out,
                (corner.0 + tree.root_x(), top - 12),
                16,
                colour(player),
                &player.to_string(),
            )?;
            tree.write(out, corner)?;
        }
        Ok(())
    }
}

fn round_cells(panels: &[Panel]) -> Vec<Cell<'_>> {
    let (mut cells, mut next_round) = (Vec::new(), 1);
    for Panel { round, sketches, close } in panels {
        if *round > next_round {
            let caption = format!("Rounds {next_round} to {} are left out", Grouped(round - 1));
            cells.push(Cell { caption, trees: None, close: None });
        }
        let event = close.map_or("under way".into(), narration::close);
        cells.push(Cell::new(format!("Round {}: {event}", Grouped(*round)), sketches, *close));
        next_round = round + 1;
    }
    cells
}

pub fn write(out: &mut dyn Write, picture: &Picture) -> io::Result<()> {
    let (cells, title) = match picture {
        Picture::Trees(sketches) => (vec![Cell::new(String::new(), sketches, None)], None),
        Picture::Game { panels, outcome } => (
            round_cells(panels),
            Some(outcome.map_or("A game under way".into(), narration::outcome)),
        ),
    };
    let cell =
        cells.iter().map(Cell::size).fold((1, 1), |all, one| (all.0.max(one.0), all.1.max(one.1)));
    let pitch = (cell.0 + MARGIN, cell.1 + MARGIN);
    // The grid that a 16:9 slide can show largest.
    let grid = |columns: usize| {
        (columns * pitch.0 + MARGIN, cells.len().div_ceil(columns) * pitch.1 + MARGIN)
    };
    let columns =
        (1..=cells.len()).min_by_key(|&n| (9 * grid(n).0).max(16 * grid(n).1)).unwrap_or(1);
    let (grid_width, grid_height) = grid(columns);
    let (top, bottom) = if title.is_some() { (TITLE, MARGIN) } else { (0, 0) };
    let text_width = title.as_ref().map_or(0, |title| (title.len() * 13).max(LEGEND.len() * 7));
    let (width, height) = (grid_width.max(text_width), top + grid_height + bottom);

    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="Helvetica, Arial, sans-serif" text-anchor="middle">"#
    )?;
    writeln!(out, "<title>{}</title>", title.as_deref().unwrap_or("Tom's and Jerry's trees"))?;
    writeln!(
        out,
        r#"<marker id="arrow" viewBox="0 0 10 10" refX="7" refY="5" markerWidth="5" markerHeight="5" orient="auto"><path d="M0,0 L10,5 L0,10 z" fill="{}"/></marker>"#,
        colour(Player::Jerry)
    )?;
    writeln!(out, r#"<rect width="{width}" height="{height}" fill="white"/>"#)?;
    if let Some(title) = &title {
        text(out, (width / 2, 40), 22, INK, title)?;
        text(out, (width / 2, height - 16), 12, GREY, LEGEND)?;
    }
    for (index, content) in cells.iter().enumerate() {
        let x = (width - grid_width) / 2 + MARGIN + index % columns * pitch.0;
        writeln!(
            out,
            r#"<g transform="translate({x},{})">"#,
            top + MARGIN + index / columns * pitch.1
        )?;
        content.write(out, cell)?;
        writeln!(out, "</g>")?;
    }
    writeln!(out, "</svg>")
}

type Point = (usize, usize);

fn text(
    out: &mut dyn Write,
    (x, y): Point,
    size: usize,
    fill: &str,
    content: &str,
) -> io::Result<()> {
    writeln!(out, r#"<text x="{x}" y="{y}" font-size="{size}" fill="{fill}">{content}</text>"#)
}
