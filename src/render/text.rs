//! Reports as text for people.

use std::fmt::Display;
use std::io::Write;

use super::drawing::{self, Board};
use super::{Ink, Sink, Style, escaped, help, narration, replies, tables, write_keys, write_text};
use crate::game::{Both, Player};
use crate::halt::Interrupt;
use crate::lang::{Named, Who};
use crate::problem::Problem;
use crate::report::{Report, Sample, When};
use crate::tree::{Order, Tree};
use crate::wording::{Counted, Grouped, listing};

pub struct TextSink<W> {
    pub out: W,
    pub style: Style,
    /// Asked at each drawing, because a window can be resized.
    pub width: fn() -> usize,
    pub echo: bool,
    pub interrupt: Interrupt,
}

impl<W: Write> Sink for TextSink<W> {
    fn begin(&mut self, _name: &str, text: &str) -> Result<(), Problem> {
        if self.echo {
            write!(self.out, "{}", self.style.paint(Ink::Strong, "tj> "))?;
            self.quote(text, Ink::Strong)?;
        }
        Ok(())
    }

    fn report(&mut self, report: Report) -> Result<(), Problem> {
        let style = self.style;
        match report {
            Report::Dealt { who, trees, shape, deal, seed } => self
                .for_each(who, |player| replies::dealt(player, &trees[player], shape, deal, seed)),
            Report::AskingForKeys { player, deal } => {
                let (keys, range) = (Counted(deal.count(), "distinct key"), deal.range());
                self.say(format_args!(
                    "{player} needs {keys} from 1..{range}, one or more to a line."
                ))
            }
            Report::Edited { player, tree, edit } => {
                self.say(replies::Edited { player, tree, edit })
            }
            Report::Searched { who, trees, key, outside } => {
                self.for_each(who, |player| replies::searched(player, &trees[player], key, style))?;
                outside.map_or(Ok(()), |range| {
                    self.say(replies::outside(&Sample::from_iter([key]), range))
                })
            }
            Report::Cleared { who, abandoned_game } => {
                let abandoned = if abandoned_game { " The game is abandoned." } else { "" };
                match who {
                    Who::One(player) => self.say(format_args!("{player}'s tree is now empty.")),
                    Who::All => self.say(format_args!("Both trees are now empty.{abandoned}")),
                }
            }
            Report::Keys { who, trees, order } => {
                who.players().try_for_each(|player| self.print(player, &trees[player], order))
            }
            Report::Drawing { who, trees, positions } => self.draw(Board { who, trees, positions }),
            Report::Stats(measures) => self.say(tables::stats(&measures)),

            Report::Trees { when, trees } => self.list_trees(when, trees),
            Report::Event(event) => {
                narration::event(event, style).map_or(Ok(()), |line| self.say(line))
            }
            Report::Round(round) => self.say(narration::round(round, style)),
            Report::RoundsLeftOut(count) => self.say(format_args!(
                "... ({} left out; `play trace` shows all)",
                Counted(count, "round")
            )),
            Report::Repeats { first, last } => self.say(narration::repeats(first, last)),
            Report::Board { trees, positions } => {
                self.draw(Board { who: Who::All, trees, positions: Some(positions) })
            }
            Report::Paused(game) => self.say(narration::paused(game)),
            Report::Outcome(outcome) => self.say(narration::outcome(outcome)),

            Report::Undone(label) => self.say(format_args!("Took back `{}`.", escaped(label))),
            Report::Redone(label) => self.say(format_args!("Redid `{}`.", escaped(label))),
            Report::Rewound(labels) => {
                self.say(format_args!("Back to before the game. Took back {}.", commands(labels)))
            }
            Report::Assigned(value) => {
                self.say(format_args!("{} = {}", value.setting().name(), value.value_text()))
            }
            Report::Settings(all) => self.say(tables::settings(all)),

            Report::Simulated { run, seed } => self.say(tables::odds(run, seed, style)),
            Report::Swept { runs, seed } => self.say(tables::sweep(runs, seed, style)),
            Report::Complexity(rows) => self.say(tables::complexity(rows)),
            Report::Found { trees, tries, seed, .. } => {
                let tries = Grouped(tries);
                self.say(format_args!(
                    "Found at try {tries} (seed {seed}), and ready for `play` or `step`."
                ))?;
                self.draw(Board { who: Who::All, trees, positions: None })
            }
            Report::Held { claim } => self.say(format_args!("As expected: {}", escaped(claim))),

            Report::Saved { file, from_game_start } => {
                let when =
                    if from_game_start { ", as they were when this game began," } else { "" };
                self.say(format_args!(
                    "Saved the trees{when} and the settings to {}.",
                    escaped(file)
                ))
            }
            Report::Loaded { file } => self.say(format_args!("Loaded {}.", escaped(file))),
            Report::Exported { file, rounds } => {
                let what = if rounds == 0 {
                    "both trees".into()
                } else {
                    Counted(rounds, "round").to_string()
                };
                self.say(format_args!("Wrote a picture of {what} to {}.", escaped(file)))
            }
            Report::Echo(text) => self.quote(text, Ink::Plain),
            Report::Help(topic) => self.say(help::page(topic)),
            Report::Say(text) => self.say(text),
        }
    }

    fn end(&mut self, _problem: Option<&Problem>) -> Result<(), Problem> {
        Ok(())
    }

    fn flush(&mut self) -> Result<(), Problem> {
        Ok(self.out.flush()?)
    }
}

impl<W: Write> TextSink<W> {
    fn say(&mut self, text: impl Display) -> Result<(), Problem> {
        if self.style.color {
            return Ok(writeln!(self.out, "{}", self.style.paint_names(&text.to_string()))?);
        }
        Ok(writeln!(self.out, "{text}")?)
    }

    /// A line of the user's own text.
    fn quote(&mut self, text: &str, ink: Ink) -> Result<(), Problem> {
        write_text(&mut self.out, text, |piece| {
            self.style.paint(ink, &escaped(piece)).into_owned()
        })?;
        Ok(writeln!(self.out)?)
    }

    fn for_each(&mut self, who: Who, line: impl Fn(Player) -> String) -> Result<(), Problem> {
        who.players().try_for_each(|player| self.say(line(player)))
    }

    fn list_trees(&mut self, when: When, trees: &Both<Tree>) -> Result<(), Problem> {
        self.say(match when {
            When::Before => "Before the game, in order:",
            When::Resuming => "Before the rest of the game, in order:",
            When::After => "After the game, in order:",
        })?;
        self.for_each(Who::All, |player| {
            format!("  {player:5}  {}", narration::excerpt(&trees[player]))
        })
    }

    fn print(&mut self, player: Player, tree: &Tree, order: Order) -> Result<(), Problem> {
        let label = format!(
            "{player} ({}-order): {}",
            order.name(),
            if tree.is_empty() { "(empty)" } else { "" }
        );
        write!(self.out, "{}", self.style.paint_names(&label))?;
        let written = write_keys(&mut self.out, tree.keys(order), b" ", &self.interrupt);
        writeln!(self.out)?;
        written
    }

    fn draw(&mut self, board: Board) -> Result<(), Problem> {
        let lines = drawing::draw(board, (self.width)(), self.style, &self.interrupt)?;
        Ok(writeln!(self.out, "{}", lines.join("\n"))?)
    }
}

/// "`play` and `step` (3 times)", and not many more than that.
fn commands(labels: &[String]) -> String {
    const NAMED: usize = 4;
    let runs: Vec<&[String]> = labels.chunk_by(String::eq).collect();
    let named = runs.iter().take(NAMED).map(|run| match run.len() {
        1 => format!("`{}`", escaped(&run[0])),
        times => format!("`{}` ({} times)", escaped(&run[0]), Grouped(times)),
    });
    let others: usize = runs.iter().skip(NAMED).map(|run| run.len()).sum();
    listing(named.chain((others > 0).then(|| format!("{} more", Grouped(others)))), "and")
}
