//! A replay as a beamer document, with a slide for the rules and one for each frame.

use std::io::Write;

use super::escape::tex;
use super::{narration, tikz};
use crate::error::Result;
use crate::locale::{Language, Message, msg};
use crate::replay::{Replay, Scene};
use crate::support::Interrupt;

/// The room for the trees on a 16:9 slide, in points.
const ROOM: (f64, f64) = (426.0, 174.0);

pub fn write(
    out: &mut dyn Write,
    replay: &Replay,
    rules: &[Message],
    language: Language,
    interrupt: &Interrupt,
) -> Result {
    writeln!(out, "\\documentclass[aspectratio=169]{{beamer}}\n\\usepackage{{tikz}}")?;
    writeln!(out, "\\setbeamertemplate{{navigation symbols}}{{}}")?;
    writeln!(
        out,
        "\\setbeamersize{{text margin left=5mm,text margin right=5mm}}\n\\begin{{document}}"
    )?;
    let title: String = tex(msg!("rules-in-force"), language);
    writeln!(
        out,
        "\n\\begin{{frame}}[t]{{\\strut {title}}}\n\\footnotesize\\begin{{enumerate}}\\itemsep=1pt"
    )?;
    rules.iter().try_for_each(|rule| writeln!(out, "\\item {}", tex(rule.clone(), language)))?;
    writeln!(out, "\\end{{enumerate}}\n\\end{{frame}}")?;
    for (index, frame) in replay.frames.iter().enumerate() {
        interrupt.check()?;
        let (title, caption) = narration::caption(frame);
        // The strut and the caption's fixed height keep the trees in one place on every slide.
        writeln!(out, "\n\\begin{{frame}}[t]{{\\strut {}}}\n\\centering", tex(title, language))?;
        tikz::write(out, &Scene::of(replay, index), ROOM, 0.75, language)?;
        writeln!(
            out,
            "\\par\\parbox[t][38pt]{{\\textwidth}}{{\\centering\\small\\strut {}}}",
            tex(caption, language)
        )?;
        writeln!(out, "\\end{{frame}}")?;
    }
    Ok(writeln!(out, "\n\\end{{document}}")?)
}
