//! Scenes as self-contained SVG: one alone, one frame of a game, or a panel for each round.

use std::io::{self, Write};

use super::escape::markup;
use super::narration;
use super::palette::{GREY, INK, RED, colour, edge, paint};
use crate::game::{Player, RoundEnd};
use crate::locale::{Language, Value, msg};
use crate::replay::{Frame, NODE, Node, Point, Role, Scene};

const MARGIN: i32 = 20;
/// A generous width for one character of 16-point text.
const CHARACTER: i32 = 9;
/// A frame has the shape of a slide.
const SLIDE: Point = (1280, 720);

/// One box of the grid.
pub enum Panel {
    Round { number: u64, end: Option<RoundEnd>, scene: Scene },
    LeftOut { first: u64, last: u64 },
}

pub(super) fn open(out: &mut dyn Write, (width, height): Point, title: &str) -> io::Result<()> {
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="Helvetica, Arial, sans-serif" text-anchor="middle" role="img">"#
    )?;
    writeln!(out, "<title>{title}</title>")?;
    writeln!(out, r#"<rect width="{width}" height="{height}" fill="white"/>"#)
}

pub(super) fn text(
    out: &mut dyn Write,
    (x, y): Point,
    size: i32,
    fill: &str,
    content: &str,
) -> io::Result<()> {
    writeln!(out, r#"<text x="{x}" y="{y}" font-size="{size}" fill="{fill}">{content}</text>"#)
}

/// The trees as they stand.
pub fn write_still(out: &mut dyn Write, scene: &Scene, language: Language) -> io::Result<()> {
    let size: Point = (scene.size.0 + 2 * MARGIN, scene.size.1 + MARGIN);
    open(out, size, &markup(msg!("both-trees"), language))?;
    write_scene(out, scene, &format!("translate({MARGIN},{MARGIN})"), language)?;
    writeln!(out, "</svg>")
}

pub fn write_frame(
    out: &mut dyn Write,
    frame: &Frame,
    scene: &Scene,
    language: Language,
) -> io::Result<()> {
    const TOP: i32 = 76;
    const ROOM: Point = (SLIDE.0 - 3 * MARGIN, SLIDE.1 - TOP - 120);
    let (title, caption) = narration::caption(frame);
    open(out, SLIDE, &markup(title.clone(), language))?;
    text(out, (SLIDE.0 / 2, 50), 34, INK, &markup(title, language))?;
    let fit = |room: i32, size: i32| f64::from(room) / f64::from(size);
    let scale: f64 = fit(ROOM.0, scene.size.0).min(fit(ROOM.1, scene.size.1)).min(2.0);
    let left: f64 = (f64::from(SLIDE.0) - scale * f64::from(scene.size.0)) / 2.0;
    write_scene(out, scene, &format!("translate({left:.1},{TOP}) scale({scale:.4})"), language)?;
    for (line, y) in textwrap::wrap(&language.text(caption).replace('\n', " "), 88)
        .iter()
        .zip((SLIDE.1 - 88..).step_by(33))
    {
        text(out, (SLIDE.0 / 2, y), 26, INK, &markup(line.as_ref(), language))?;
    }
    writeln!(out, "</svg>")
}

impl Panel {
    fn caption(&self) -> Value {
        match self {
            Panel::LeftOut { first, last } => {
                msg!("panel-left-out", first = *first, last = *last).into()
            }
            Panel::Round { number, end, .. } => msg!(
                "panel-round",
                round = *number,
                what = end.map_or(msg!("under-way"), narration::round_end)
            )
            .into(),
        }
    }

    fn size(&self, language: Language) -> Point {
        let (width, height) =
            if let Panel::Round { scene, .. } = self { scene.size } else { (0, 0) };
        let caption: i32 = language.text(self.caption()).chars().count() as i32 * CHARACTER;
        (width.max(caption) + 2 * MARGIN, height + 3 * MARGIN)
    }

    fn write(
        &self,
        out: &mut dyn Write,
        (width, height): Point,
        language: Language,
    ) -> io::Result<()> {
        writeln!(
            out,
            r##"<rect width="{width}" height="{height}" rx="10" fill="#f8f9fb" stroke="#d0d4da"/>"##
        )?;
        let caption: String = markup(self.caption(), language);
        let Panel::Round { end, scene, .. } = self else {
            return text(out, (width / 2, height / 2), 16, GREY, &caption);
        };
        text(
            out,
            (width / 2, 28),
            16,
            if matches!(end, Some(RoundEnd::Caught(_))) { RED } else { INK },
            &caption,
        )?;
        write_scene(out, scene, &format!("translate({},44)", (width - scene.size.0) / 2), language)
    }
}

pub fn write_panels(
    out: &mut dyn Write,
    panels: &[Panel],
    title: Value,
    language: Language,
) -> io::Result<()> {
    const TITLE: i32 = 44;
    let title: String = markup(title, language);
    let legend: String = markup(msg!("picture-legend"), language);
    let sizes = panels.iter().map(|panel| panel.size(language));
    let cell: Point = sizes.fold((1, 1), |all, one| (all.0.max(one.0), all.1.max(one.1)));
    let (pitch, count): (Point, i32) = ((cell.0 + MARGIN, cell.1 + MARGIN), panels.len() as i32);
    let grid = |columns: i32| {
        (columns * pitch.0 + MARGIN, (count + columns - 1) / columns * pitch.1 + MARGIN)
    };
    // The grid that a 16:9 slide can show largest.
    let columns: i32 =
        (1..=count).min_by_key(|&n| (9 * grid(n).0).max(16 * grid(n).1)).unwrap_or(1);
    let text_width: i32 = (title.len() * 11).max(legend.len() * 6) as i32 + 2 * MARGIN;
    let (width, height): Point =
        (grid(columns).0.max(text_width), TITLE + grid(columns).1 + MARGIN);
    open(out, (width, height), &title)?;
    text(out, (width / 2, 40), 22, INK, &title)?;
    text(out, (width / 2, height - 16), 12, GREY, &legend)?;
    for (panel, index) in panels.iter().zip(0..) {
        let x: i32 = (width - grid(columns).0) / 2 + MARGIN + index % columns * pitch.0;
        writeln!(
            out,
            r#"<g transform="translate({x},{})">"#,
            TITLE + MARGIN + index / columns * pitch.1
        )?;
        panel.write(out, cell, language)?;
        writeln!(out, "</g>")?;
    }
    writeln!(out, "</svg>")
}

fn write_scene(
    out: &mut dyn Write,
    scene: &Scene,
    transform: &str,
    language: Language,
) -> io::Result<()> {
    writeln!(out, r#"<g transform="{transform}">"#)?;
    for player in Player::BOTH {
        let (x, y): Point = scene.names[player];
        text(out, (x, y + 6), 17, colour(player), player.title())?;
        if !scene.nodes.iter().any(|node| node.player == player) {
            text(out, (x, y + NODE + 6), 14, GREY, &markup(msg!("empty"), language))?;
        }
    }
    for node in &scene.nodes {
        let (Some((x1, y1)), (x2, y2), (stroke, width)) = (node.parent, node.centre, edge(node))
        else {
            continue;
        };
        let dots: &str = if node.skips_keys { r#" stroke-dasharray="2 3""# } else { "" };
        writeln!(
            out,
            r#"<line x1="{x1}" y1="{y1}" x2="{x2}" y2="{y2}" stroke="{stroke}" stroke-width="{width}"{dots}/>"#
        )?;
    }
    if let Some([(x1, y1), (_, floor), _, (x2, y2)]) = scene.arrow {
        let (colour, neck): (&str, i32) = (colour(Player::Jerry), y2 + 10);
        writeln!(
            out,
            r#"<path d="M{x1},{y1} L{x1},{floor} L{x2},{floor} L{x2},{neck}" fill="none" stroke="{colour}" stroke-width="2" stroke-dasharray="6 4" stroke-linejoin="round"/>"#
        )?;
        writeln!(
            out,
            r#"<polygon points="{x2},{y2} {},{neck} {},{neck}" fill="{colour}"/>"#,
            x2 - 5,
            x2 + 5
        )?;
    }
    scene.nodes.iter().try_for_each(|node| write_node(out, node))?;
    writeln!(out, "</g>")
}

fn write_node(out: &mut dyn Write, node: &Node) -> io::Result<()> {
    let ((x, y), paint) = (node.centre, paint(node));
    let mut pill = |grow: i32, paint: String| {
        let (width, height): Point = (node.width + 2 * grow, NODE + 2 * grow);
        let (left, top, radius) = (x - width / 2, y - height / 2, height / 2);
        writeln!(
            out,
            r#"<rect x="{left}" y="{top}" width="{width}" height="{height}" rx="{radius}" {paint}/>"#
        )
    };
    if node.role == Role::Caught {
        pill(6, format!(r#"fill="white" stroke="{RED}" stroke-width="3""#))?;
    }
    let dashes: &str = if paint.is_dashed { r#" stroke-dasharray="5 3""# } else { "" };
    pill(
        0,
        format!(
            r#"fill="{}" stroke="{}" stroke-width="{}"{dashes}"#,
            paint.fill, paint.line, paint.thickness
        ),
    )?;
    text(out, (x, y + 5), node.font_size(), paint.text, &node.label())
}
