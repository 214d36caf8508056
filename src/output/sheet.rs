//! Pages to print, as a LaTeX document or as HTML.

use std::io::{self, Write};

use super::escape::{markup, tex};
use super::{svg, tikz};
use crate::locale::{Language, Message, Value};
use crate::replay::Scene;

pub enum Block {
    Title(Message),
    Heading(Message),
    Text(Value),
    SmallPrint(Message),
    /// Numbered, in small print.
    List(Vec<Message>),
    Picture(Scene),
    /// Room to write in. The blanks of a page share what is left of it.
    Blank,
    /// A label, and a line to write on.
    Field(Message),
}

pub type Page = Vec<Block>;

pub fn write_tex(out: &mut dyn Write, pages: &[Page], language: Language) -> io::Result<()> {
    writeln!(
        out,
        "\\documentclass[a4paper,11pt]{{article}}\n\\usepackage[margin=18mm]{{geometry}}\n\\usepackage{{tikz}}"
    )?;
    writeln!(
        out,
        "\\pagestyle{{empty}}\\setlength{{\\parindent}}{{0pt}}\\setlength{{\\parskip}}{{3pt}}\\raggedright"
    )?;
    writeln!(out, "\\begin{{document}}")?;
    for page in pages {
        for block in page {
            match block {
                Block::Title(text) => writeln!(out, "\n{{\\Large\\bfseries {}}}\\par\\medskip", tex(text.clone(), language)),
                Block::Heading(text) => writeln!(out, "\\medskip\\textbf{{{}}}\\par\\nopagebreak", tex(text.clone(), language)),
                Block::Text(text) => writeln!(out, "{}\\par", tex(text.clone(), language)),
                Block::SmallPrint(text) => writeln!(out, "{{\\footnotesize\\parskip=1pt {}\\par}}", tex(text.clone(), language)),
                Block::List(items) => items.iter().zip(1..).try_for_each(|(item, number): (_, usize)| {
                    let item: String = tex(item.clone(), language);
                    writeln!(out, "{{\\small\\hangindent=1.6em\\makebox[1.6em][l]{{{number}.}}{item}\\par}}")
                }),
                Block::Picture(scene) => {
                    writeln!(out, "{{\\centering")?;
                    tikz::write(out, scene, (490.0, 190.0), 0.55, language)?;
                    writeln!(out, "\\par}}")
                }
                Block::Blank => writeln!(out, "\\vspace*{{\\fill}}"),
                Block::Field(label) => writeln!(out, "\\bigskip {} \\dotfill\\mbox{{}}\\par", tex(label.clone(), language)),
            }?;
        }
        writeln!(out, "\\newpage")?;
    }
    writeln!(out, "\\end{{document}}")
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
                Block::Picture(scene) => svg::write_still(out, scene, language),
                Block::Blank => writeln!(out, "<div class=\"blank\"></div>"),
                Block::Field(label) => {
                    writeln!(out, "<p class=\"field\">{}</p>", markup(label.clone(), language))
                }
            }?;
        }
        writeln!(out, "</section>")?;
    }
    writeln!(out, "</html>")
}
