//! Pages to print, as a LaTeX document or as HTML.

use std::io::{self, Write};

use super::escape::{markup, tex};
use super::{svg, tikz};
use crate::locale::{Language, Message, Value};
use crate::replay::Scene;

/// The room within a page's margins, in points, and the height that a picture should keep to.
const ROOM: (f64, f64) = (505.0, 700.0);
const USUAL_HEIGHT: f64 = 170.0;
/// A picture grows taller rather than be drawn smaller than this, at which a key has over 6.5 pt.
const LEAST_SCALE: f64 = 0.45;
/// The widest scene that fits across a page at that scale.
pub const WIDEST_SCENE: i32 = (ROOM.0 / LEAST_SCALE) as i32;
const POINTS_IN_A_PIXEL: f64 = 0.75;
/// How many rows of a table fit on a page.
pub const MOST_ROWS: usize = 80;

pub enum Block {
    Title(Value),
    /// A line with one text at its left end, and one at its right.
    Header(Value, Value),
    Heading(Message),
    Text(Value),
    SmallPrint(Message),
    /// Numbered, in small print and two columns.
    List(Vec<Message>),
    /// In small print. The first row is the head.
    Table(Vec<Vec<Value>>),
    Picture(Scene),
    /// Room to write in. The blanks of a page share what is left of it, by these weights.
    Blank(u32),
    /// A label, and a line to write on.
    Field(Message),
}

pub type Page = Vec<Block>;

/// Points for one unit of the scene.
fn scale_of(Scene { size: (width, height), .. }: &Scene) -> f64 {
    let wanted: f64 = (USUAL_HEIGHT / f64::from(*height)).clamp(LEAST_SCALE, 0.55);
    wanted.min(ROOM.0 / f64::from(*width)).min(ROOM.1 / f64::from(*height))
}

const TEX_START: &str = r"\documentclass[a4paper,11pt]{article}
\usepackage[margin=14mm]{geometry}
\usepackage{multicol,tikz}
\pagestyle{empty}\setlength{\parindent}{0pt}\setlength{\parskip}{2pt}\setlength{\multicolsep}{2pt}\raggedright
\begin{document}";

pub fn write_tex(out: &mut dyn Write, pages: &[Page], language: Language) -> io::Result<()> {
    writeln!(out, "{TEX_START}")?;
    for page in pages {
        page.iter().try_for_each(|block| write_tex_block(out, block, language))?;
        writeln!(out, "\\newpage\n")?;
    }
    writeln!(out, "\\end{{document}}")
}

fn write_tex_block(out: &mut dyn Write, block: &Block, language: Language) -> io::Result<()> {
    let words = |value: &Value| tex(value.clone(), language);
    let say = |message: &Message| tex(message.clone(), language);
    match block {
        Block::Title(text) => writeln!(out, r"{{\Large\bfseries {}\par}}", words(text)),
        Block::Header(left, right) => {
            writeln!(out, r"\mbox{{}}{}\hfill\mbox{{}} {}\par\smallskip", words(left), words(right))
        }
        Block::Heading(text) => {
            writeln!(out, r"\smallskip\textbf{{{}}}\par\nopagebreak", say(text))
        }
        Block::Text(text) => writeln!(out, r"{}\par", words(text)),
        Block::SmallPrint(text) => {
            writeln!(out, r"{{\footnotesize\parskip=1pt {}\par}}", say(text))
        }
        Block::List(items) => {
            writeln!(out, r"\begin{{multicols}}{{2}}\footnotesize\parskip=1pt")?;
            for (item, number) in items.iter().zip(1usize..) {
                writeln!(
                    out,
                    r"\hangindent=1.6em\makebox[1.6em][l]{{{number}.}}{}\par",
                    say(item)
                )?;
            }
            writeln!(out, r"\end{{multicols}}")
        }
        Block::Table(rows) => {
            let font: &str =
                if rows.len() > 55 { r"\fontsize{7}{8.5}\selectfont" } else { r"\footnotesize" };
            writeln!(
                out,
                r"{{{font}\tabcolsep=4pt\begin{{tabular}}{{{}}}",
                "l".repeat(rows[0].len())
            )?;
            for (index, row) in rows.iter().enumerate() {
                let rule: &str = if index % 5 == 0 { r"\hline" } else { "" };
                writeln!(out, r"{}\\{rule}", Vec::from_iter(row.iter().map(words)).join(" & "))?;
            }
            writeln!(out, r"\end{{tabular}}\par}}")
        }
        Block::Picture(scene) => {
            writeln!(out, r"{{\centering")?;
            tikz::write(out, scene, ROOM, scale_of(scene), language)?;
            writeln!(out, r"\par}}")
        }
        Block::Blank(weight) => writeln!(out, r"\vspace*{{\stretch{{{weight}}}}}"),
        Block::Field(label) => writeln!(out, r"\bigskip {} \dotfill\mbox{{}}\par", say(label)),
    }
}

pub fn write_html(
    out: &mut dyn Write,
    title: Message,
    pages: &[Page],
    language: Language,
) -> io::Result<()> {
    writeln!(
        out,
        "<!DOCTYPE html>\n<html lang=\"{}\">\n<meta charset=\"utf-8\">",
        language.code()
    )?;
    writeln!(
        out,
        "<title>{}</title>\n<style>\n{}</style>",
        markup(title, language),
        include_str!("sheet.css")
    )?;
    for page in pages {
        writeln!(out, "<section>")?;
        for block in page {
            match block {
                Block::Title(text) => writeln!(out, "<h1>{}</h1>", markup(text.clone(), language)),
                Block::Header(left, right) => {
                    let [left, right] = [left, right].map(|text| markup(text.clone(), language));
                    writeln!(out, "<header><span>{left}</span><span>{right}</span></header>")
                }
                Block::Table(rows) => {
                    let cell =
                        |cell: &Value| format!("<td>{}</td>", markup(cell.clone(), language));
                    let row = |row: &Vec<Value>| {
                        format!("<tr>{}</tr>\n", String::from_iter(row.iter().map(cell)))
                    };
                    let class: &str = if rows.len() > 55 { "long" } else { "short" };
                    writeln!(
                        out,
                        "<table class=\"{class}\">\n{}</table>",
                        String::from_iter(rows.iter().map(row))
                    )
                }
                Block::Heading(text) => {
                    writeln!(out, "<h2>{}</h2>", markup(text.clone(), language))
                }
                Block::Text(text) => writeln!(out, "<p>{}</p>", markup(text.clone(), language)),
                Block::SmallPrint(text) => {
                    writeln!(out, "<p class=\"small\">{}</p>", markup(text.clone(), language))
                }
                Block::List(items) => {
                    let items = items
                        .iter()
                        .map(|item| format!("<li>{}</li>\n", markup(item.clone(), language)));
                    writeln!(out, "<ol>\n{}</ol>", String::from_iter(items))
                }
                Block::Picture(scene) => {
                    writeln!(
                        out,
                        "<figure style=\"zoom:{:.3}\">",
                        scale_of(scene) / POINTS_IN_A_PIXEL
                    )?;
                    svg::write_still(out, scene, language).and_then(|()| writeln!(out, "</figure>"))
                }
                Block::Blank(weight) => writeln!(out, "<div style=\"flex:{weight}\"></div>"),
                Block::Field(label) => {
                    writeln!(out, "<p class=\"field\">{}</p>", markup(label.clone(), language))
                }
            }?;
        }
        writeln!(out, "</section>")?;
    }
    writeln!(out, "</html>")
}
