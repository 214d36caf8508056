//! Judging the print, by looking in the output for keys that are known.

use super::menu::MenuJudge;
use crate::check::fit::{Fit, Game, Mistake, Printed, Record, other_order, sorted};
use crate::check::mark::Requirement::{self, Print};
use crate::check::mark::{Finding, Status};
use crate::check::run::Stop;
use crate::check::words::Words;
use crate::game::{Both, Player};
use crate::locale::msg;
use crate::support::{abridged, spaced};
use crate::tree::Key;

/// The first tree that is not shown in order, and its keys.
fn unshown(printed: &Printed, keys: Both<Vec<Key>>) -> Option<(Player, String)> {
    let player: Player =
        Player::BOTH.into_iter().find(|&who| !printed.shows(&sorted(&keys[who])))?;
    Some((player, abridged(&spaced(sorted(&keys[player])))))
}

impl MenuJudge<'_> {
    /// With no typed key to check it by, we may be reading the wrong bytes of its nodes. Its print shows that.
    pub fn prints_other_keys(&self) -> Result<bool, Stop> {
        let records: Vec<Record> = self.observer.play_fill(&self.observer.probe(0))?.records;
        Ok(records.iter().any(|Record { case, before, .. }| {
            let known: usize = before.values().filter(|&value| case.has(value)).count();
            before.figures.len() >= case.size() && 2 * known < case.size()
        }))
    }

    pub fn judge_print_before(&mut self, records: &[Record]) {
        let route = &self.observer.route;
        let filled =
            records.iter().filter(|r| r.memory.is_none() || r.is_filled() || route.play.is_empty());
        let misses = Vec::from_iter(
            filled.filter_map(|r| Some((r, unshown(&r.before, r.case.keys.clone())?))),
        );
        let has_all_keys = |record: &Record| {
            let mut keys = record.case.keys.tom.iter().chain(&record.case.keys.jerry);
            keys.all(|&key| record.before.shows(&[key]))
        };
        let has_print: bool = !route.print_before.is_empty()
            || 10 * misses.len() < 9 * records.len()
            || route.play.is_empty() && records.iter().all(has_all_keys);
        let Some((record, (player, keys))) = misses.first().cloned() else {
            return records.iter().take(1).for_each(|_| self.note(Finding::pass(Print)));
        };
        let missed = has_print.then(|| msg!("print-misses", player = player, keys = keys));
        match other_order(records).or(missed) {
            Some(why) => self.fail(Print, why, record.evidence.clone()),
            None => self.doubt(Print, msg!("print-not-found")),
        }
    }

    /// The trees that the games leave are right. They must also be printed, and under the right names.
    pub fn judge_print_after(&mut self, games: &[Game], fit: &Fit) {
        let miss = games
            .iter()
            .find_map(|g| Some((g.record, unshown(&g.record.after, fit.keys_left(g))?)));
        if let (Some((record, (player, keys))), Some(Status::Pass)) =
            (miss, self.mark.status(Print))
        {
            let why = msg!("print-misses-after", player = player, keys = keys);
            self.fail(Print, why, record.evidence.clone());
        }
        // A tree is whose the program says it is. One label may be misread, so it takes the prompts
        // and the print together to show that the names and the game disagree.
        let first: Player = self.observer.route.players()[0];
        let prompts: Option<bool> = agrees(games, |record, who| {
            let prompt: &str = &record.prompts[usize::from(who != first)];
            prompt.lines().rev().take(3).find_map(|line| Words::of(line).owner())
        });
        let (prints, evidence) = (agrees(games, label_in_print), games[0].record.evidence.clone());
        match (prompts, prints) {
            (Some(false), Some(false)) => {
                self.mark.mistake = Some(Mistake::TreesSwapped);
                self.fail(Requirement::Game, Mistake::TreesSwapped.message(), evidence);
            }
            (Some(true), Some(false)) => self.fail(Print, msg!("print-swapped"), evidence),
            (Some(false), _) | (_, Some(false)) => self.mark.remarks.push(msg!("remark-names")),
            (Some(true), _) | (_, Some(true)) => self.remark_on_winner(games, fit),
            (None, None) => {}
        }
    }
}

/// Whether the labels nearly always name the player whose tree it is, or nearly always the other.
fn agrees(games: &[Game], label: impl Fn(&Record, Player) -> Option<Player>) -> Option<bool> {
    let trees = games.iter().take(20).flat_map(|game| Player::BOTH.map(|who| (game.record, who)));
    let votes = Vec::from_iter(trees.map(|(record, who)| Some(label(record, who)? == who)));
    let count = |answer: bool| votes.iter().filter(|vote| **vote == Some(answer)).count();
    [true, false].into_iter().find(|&answer| 4 * count(answer) > 3 * votes.len())
}

/// The name on the line of a tree's last key, or on the line above a bare list.
fn label_in_print(record: &Record, who: Player) -> Option<Player> {
    let list = record.before.find(&sorted(&record.case.keys[who]))?;
    let mut lines =
        record.before.text[..record.before.figures[list.end - 1].span.start].rsplit('\n');
    let line: &str = lines.next()?;
    Words::of(if line.contains(char::is_alphabetic) { line } else { lines.next()? }).owner()
}
