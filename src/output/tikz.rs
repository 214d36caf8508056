//! A scene as a TikZ picture. It needs nothing but `\usepackage{tikz}`, so it can be pasted anywhere.

use std::io::{self, Write};

use super::escape::tex;
use super::palette::{GREY, INK, PALE, RED, WHITE, colour, edge, paint};
use crate::game::Player;
use crate::locale::{Language, msg};
use crate::replay::{NODE, Node, Point, Role, Scene};

/// Each picture defines its own colours, under these names.
fn colours() -> [(&'static str, &'static str); 7] {
    let [tom, jerry] = Player::BOTH.map(colour);
    [
        ("tom", tom),
        ("jerry", jerry),
        ("ink", INK),
        ("soft", GREY),
        ("pale", PALE),
        ("ring", RED),
        ("paper", WHITE),
    ]
}

fn name_of(colour: &str) -> &'static str {
    colours().into_iter().find(|named| named.1 == colour).map_or("black", |named| named.0)
}

struct Picture<'a> {
    out: &'a mut dyn Write,
    /// Points for one unit of the scene. Lengths are scaled here, as TeX cannot hold large ones.
    scale: f64,
    language: Language,
}

/// The picture is as large as fits in `room`, which is in points, but no larger than `most` times its size.
pub fn write(
    out: &mut dyn Write,
    scene: &Scene,
    room: (f64, f64),
    most: f64,
    language: Language,
) -> io::Result<()> {
    let scale: f64 =
        (room.0 / f64::from(scene.size.0)).min(room.1 / f64::from(scene.size.1)).min(most);
    let mut picture: Picture = Picture { out, scale, language };
    writeln!(
        picture.out,
        "\\begin{{tikzpicture}}[x=1pt,y=-1pt,font=\\sffamily\\fontsize{{10}}{{10}}\\selectfont]"
    )?;
    for (name, colour) in colours() {
        write!(picture.out, "\\definecolor{{{name}}}{{HTML}}{{{}}}", colour[1..].to_uppercase())?;
    }
    writeln!(picture.out, "\n\\useasboundingbox (0,0) rectangle {};", picture.at(scene.size))?;
    for player in Player::BOTH {
        let (x, y): Point = scene.names[player];
        picture.text((x, y), 17, colour(player), player.title())?;
        if !scene.nodes.iter().any(|node| node.player == player) {
            picture.text((x, y + NODE), 14, GREY, &language.text(msg!("empty")))?;
        }
    }
    for node in &scene.nodes {
        let (Some(parent), (line, thickness)) = (node.parent, edge(node)) else { continue };
        picture.line(
            &[parent, node.centre],
            line,
            thickness,
            if node.skips_keys { ",dash pattern=on 0.8pt off 1pt" } else { "" },
        )?;
    }
    if let Some(corners) = scene.arrow {
        picture.line(&corners, colour(Player::Jerry), 2.0, ",dashed,-latex")?;
    }
    scene.nodes.iter().try_for_each(|node| picture.node(node))?;
    writeln!(picture.out, "\\end{{tikzpicture}}")
}

impl Picture<'_> {
    fn at(&self, (x, y): Point) -> String {
        format!("({:.2},{:.2})", f64::from(x) * self.scale, f64::from(y) * self.scale)
    }

    fn pen(&self, colour: &str, thickness: f64) -> String {
        format!("draw={},line width={:.2}pt", name_of(colour), thickness * self.scale)
    }

    fn line(
        &mut self,
        corners: &[Point],
        colour: &str,
        thickness: f64,
        more: &str,
    ) -> io::Result<()> {
        let path: String =
            Vec::from_iter(corners.iter().map(|&corner| self.at(corner))).join(" -- ");
        writeln!(self.out, "\\path[{}{more}] {path};", self.pen(colour, thickness))
    }

    fn text(&mut self, centre: Point, size: i32, colour: &str, text: &str) -> io::Result<()> {
        let (scale, text) =
            ((self.scale * f64::from(size) / 10.0).max(0.01), tex(text, self.language));
        writeln!(
            self.out,
            "\\node[text={},scale={scale:.3}] at {} {{{text}}};",
            name_of(colour),
            self.at(centre)
        )
    }

    fn pill(&mut self, node: &Node, grow: i32, fill: &str, pen: String) -> io::Result<()> {
        let ((x, y), reach): (Point, Point) =
            (node.centre, (node.width / 2 + grow, NODE / 2 + grow));
        let (from, to) = (self.at((x - reach.0, y - reach.1)), self.at((x + reach.0, y + reach.1)));
        let radius: f64 = 0.99 * f64::from(reach.1) * self.scale;
        writeln!(
            self.out,
            "\\path[{pen},fill={},rounded corners={radius:.2}pt] {from} rectangle {to};",
            name_of(fill)
        )
    }

    fn node(&mut self, node: &Node) -> io::Result<()> {
        let paint = paint(node);
        if node.role == Role::Caught {
            self.pill(node, 6, WHITE, self.pen(RED, 3.0))?;
        }
        let dashes: &str = if paint.is_dashed { ",densely dashed" } else { "" };
        self.pill(node, 0, paint.fill, self.pen(paint.line, paint.thickness) + dashes)?;
        self.text(node.centre, node.font_size(), paint.text, &node.label())
    }
}
