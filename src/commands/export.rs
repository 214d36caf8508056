//! `export`: a picture, a page, slides or frames.

use std::path::{Path, PathBuf};

use serde_json::json;

use super::recording;
use super::results_file::extension;
use super::rules_in_force::rules_in_force;
use crate::error::{Error, Result};
use crate::game::{Both, MAX_ROUNDS};
use crate::locale::{Language, Message, msg};
use crate::output::narration::{indented, outcome_in_words};
use crate::output::svg::Panel;
use crate::output::{dot, page, slides, svg};
use crate::replay::{Replay, Scene, still};
use crate::runtime::{Command, Context, Group};
use crate::syntax::Arguments;
use crate::tree::{Order, Tree};

/// The most moves in a page, and in slides or frames.
const PAGE_MOVES: usize = 5_000;
const SLIDE_MOVES: usize = 1_000;

#[derive(Default)]
pub struct Export {
    file: String,
    frames: bool,
    round: Option<u64>,
    force: bool,
}

impl Command for Export {
    const NAME: &str = "export";
    const GROUP: Group = Group::Files;

    fn parse(arguments: &mut Arguments) -> Result<Export> {
        let mut export: Export = Export { file: arguments.file()?, ..Export::default() };
        loop {
            if !export.force && arguments.keyword("force") {
                export.force = true;
            } else if !export.frames && arguments.keyword("frames") {
                export.frames = true;
            } else if export.round.is_none() && arguments.keyword("round") {
                export.round = Some(arguments.number(msg!("the-round"), 1..=MAX_ROUNDS)?);
            } else {
                return Ok(export);
            }
        }
    }

    fn run(self, context: &mut Context) -> Result {
        let (path, language): (PathBuf, Language) =
            (context.input.path_of(&self.file), context.language());
        let (file, interrupt) = (path.display().to_string(), context.interrupt);
        let reply: Message = match extension(&path).as_str() {
            "svg" if self.frames => {
                return self
                    .write_frames(context, &path)
                    .and_then(|()| context.fields(json!({"file": file})));
            }
            _ if self.frames => return Err(Error::new(msg!("frames-need-svg")).on_arguments()),
            "svg" if self.round.is_some() || context.state.games.current().is_some() => {
                let (panels, outcome) = recording::panels(context, self.round)?;
                let count: usize =
                    panels.iter().filter(|panel| matches!(panel, Panel::Round { .. })).count();
                let title = outcome.map(outcome_in_words);
                let title = title.unwrap_or_else(|| {
                    self.round
                        .map_or(msg!("game-under-way"), |round| msg!("frame-round", round = round))
                        .into()
                });
                context.write_file(path, self.force, |out| {
                    Ok(svg::write_panels(out, &panels, title.clone(), language)?)
                })?;
                msg!("wrote-rounds", count = count, file = file.as_str())
            }
            "svg" => {
                let scene: Scene = Scene::of(&still(&context.state.trees, interrupt)?, 0);
                context.write_file(path, self.force, |out| {
                    Ok(svg::write_still(out, &scene, language)?)
                })?;
                msg!("wrote-trees", file = file.as_str())
            }
            "dot" if self.round.is_some() => {
                return Err(Error::new(msg!("dot-has-no-rounds")).on_arguments());
            }
            "dot" => {
                self.write_dot(context, path).map(|()| msg!("wrote-trees", file = file.as_str()))?
            }
            "html" | "htm" => {
                let (replay, rules) = (
                    recording::replay(context, self.round, PAGE_MOVES)?,
                    rules_in_force(recording::rules(context)),
                );
                context.write_file(path, self.force, |out| {
                    Ok(page::write(out, &replay, &rules, language)?)
                })?;
                context.fields(json!({"frames": replay.frames.len()}))?;
                msg!("wrote-page", file = file.as_str())
            }
            "tex" => {
                let replay: Replay = recording::replay(context, self.round, SLIDE_MOVES)?;
                let rules: Vec<Message> = rules_in_force(recording::rules(context));
                context.write_file(path, self.force, |out| {
                    slides::write(out, &replay, &rules, language, interrupt)
                })?;
                context.fields(json!({"frames": replay.frames.len()}))?;
                msg!("wrote-slides", count = 1 + replay.frames.len(), file = file.as_str())
            }
            _ => {
                return Err(Error::new(msg!("unknown-picture"))
                    .help(msg!("unknown-picture-help"))
                    .on_arguments());
            }
        };
        context.fields(json!({"file": file}))?;
        context.say(reply)
    }
}

impl Export {
    fn write_frames(&self, context: &mut Context, path: &Path) -> Result {
        let (replay, language): (Replay, Language) =
            (recording::replay(context, self.round, SLIDE_MOVES)?, context.language());
        let (count, interrupt) = (replay.frames.len(), context.interrupt);
        let digits: usize = count.to_string().len().max(2);
        let numbered = |number: usize| with_suffix(path, &format!("-{number:0digits$}"));
        let paths: Vec<PathBuf> = (1..=count).map(numbered).collect();
        context.host.write_files(&paths, self.force, &mut |index, out| {
            interrupt.check()?;
            Ok(svg::write_frame(out, &replay.frames[index], &Scene::of(&replay, index), language)?)
        })?;
        let names: Vec<String> = paths.iter().map(|path| path.display().to_string()).collect();
        context.fields(json!({"frames": count, "files": names}))?;
        context.say(msg!(
            "wrote-frames",
            count = count,
            first = names[0].as_str(),
            last = names[count - 1].as_str()
        ))?;
        let next: PathBuf = numbered(count + 1);
        match context.host.has_file(&next) {
            true => {
                context.say(indented(msg!("later-frames-left", file = next.display().to_string())))
            }
            false => Ok(()),
        }
    }

    fn write_dot(&self, context: &mut Context, path: PathBuf) -> Result {
        let (language, trees, interrupt) =
            (context.language(), &context.state.trees, context.interrupt);
        context.host.write_files(&[path], self.force, &mut |_, out| {
            let families = Both::from_fn(|player| {
                let tree: &Tree = &trees[player];
                let family = |node| {
                    (tree.key(node), tree.children(node).map(|child| Some(tree.key(child?))))
                };
                tree.walk(Order::Pre).map(move |node| interrupt.check().map(|()| family(node)))
            });
            dot::write(out, families, language)
        })
    }
}

/// `chase.svg` and `-01` make `chase-01.svg`.
pub fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(suffix);
    path.with_file_name(name).with_added_extension(path.extension().unwrap_or_default())
}
