//! A board as lines of text, never wider than the terminal.

use super::board::{Board, View, label, lay_out};
use super::layout::overhang;
use super::style::{Ink, Style};
use crate::game::Player;
use crate::locale::{Language, Message, Piece, msg};
use crate::tree::{Figure, Mark, Side, Sketch};

const BETWEEN_TREES: usize = 6;

type Row = Vec<(char, Ink)>;

pub fn draw(board: &Board, style: Style) -> Vec<String> {
    let block = |view: &View| -> Vec<Row> {
        let title: Message = match (view.position, view.size) {
            (Some(key), _) => msg!("tree-title-on", player = view.player, key = key),
            (None, 0) => msg!("tree-title-empty", player = view.player),
            (None, size) => msg!("tree-title", player = view.player, size = size),
        };
        [vec![sentence(title, Ink::Plain, style.language)], paint(&view.sketch, view.player, style)]
            .concat()
    };
    let mut rows: Vec<Row> = arrange(board.views.iter().map(block).collect(), board.width);
    if board.views.iter().any(|view| view.position.is_some()) {
        rows.push(sentence(msg!("board-legend"), Ink::Faint, style.language));
    }
    if board.views.iter().any(|view| view.sketch.is_folded()) {
        rows.push(sentence(msg!("fold-legend"), Ink::Faint, style.language));
    }
    rows.into_iter().map(|row| line(row, board.width, style)).collect()
}

fn sentence(message: Message, ink: Ink, language: Language) -> Row {
    let mut row: Row = Row::new();
    language.write(&message.into(), &mut |piece| match piece {
        Piece::Words(words) | Piece::Foreign(words) => row.extend(cells(words, ink)),
        Piece::Name(player) => row.extend(cells(player.title(), Ink::Of(player))),
    });
    row
}

/// Glyphs for the left and the right branch: the corner over the child, the line, and the joint under
/// a parent with this child alone, or with both.
fn glyphs(style: Style, on_path: bool) -> [[char; 4]; 2] {
    match (style.ascii, on_path) {
        (false, false) => [['┌', '─', '┘', '┴'], ['┐', '─', '└', '┴']],
        (false, true) => [['┏', '━', '┛', '┹'], ['┓', '━', '┗', '┺']],
        (true, false) => [['.', '-', '\'', '+']; 2],
        (true, true) => [['.', '=', '\'', '+']; 2],
    }
}

fn paint(sketch: &Sketch, player: Player, style: Style) -> Vec<Row> {
    let layout = lay_out(sketch, style.language);
    let mut rows =
        vec![vec![(' ', Ink::Plain); layout.width]; (2 * layout.levels).saturating_sub(1)];
    for (item, &centre) in sketch.items.iter().zip(&layout.centres) {
        let ink = match (item.mark, item.figure) {
            (Mark::Path | Mark::Focus, _) => Ink::Of(player),
            (Mark::Plain, Figure::Folded(_)) => Ink::Faint,
            (Mark::Plain, Figure::Key(_)) => Ink::Plain,
        };
        let text = cells(&label(item, style.language), ink);
        rows[2 * item.level][centre - overhang(text.len())..][..text.len()].copy_from_slice(&text);

        let branch = |side: Side| item.children[side as usize].map(|child| (side, child));
        let mut branches = Vec::from_iter(Side::BOTH.into_iter().filter_map(branch));
        // The path goes last, so that the joint is its own.
        branches.sort_by_key(|&(_, child)| sketch.items[child].mark != Mark::Plain);
        for &(side, child) in &branches {
            let on_path = sketch.items[child].mark != Mark::Plain;
            let [corner, line, lone, fork] = glyphs(style, on_path)[side as usize];
            let ink = if on_path { Ink::Of(player) } else { Ink::Faint };
            let (row, end) = (&mut rows[2 * item.level + 1], layout.centres[child]);
            row[centre.min(end)..centre.max(end)].fill((line, ink));
            row[end] = (corner, ink);
            row[centre] = (if branches.len() == 2 { fork } else { lone }, ink);
        }
    }
    rows
}

/// Side by side if they fit, and otherwise one above the other.
fn arrange(blocks: Vec<Vec<Row>>, width: usize) -> Vec<Row> {
    let width_of = |block: &[Row]| block.iter().map(Vec::len).max().unwrap_or(0);
    match blocks.as_slice() {
        [left, right] if width_of(left) + BETWEEN_TREES + width_of(right) <= width => {
            let side_by_side = |index: usize| {
                let mut row = left.get(index).cloned().unwrap_or_default();
                row.resize(width_of(left) + BETWEEN_TREES, (' ', Ink::Plain));
                row.extend(right.get(index).into_iter().flatten());
                row
            };
            (0..left.len().max(right.len())).map(side_by_side).collect()
        }
        _ => blocks.join(&Row::new()),
    }
}

fn cells(text: &str, ink: Ink) -> Row {
    text.chars().map(|c| (c, ink)).collect()
}

/// A row that is still too wide, as one long key can be, is cut and ends in `>`.
fn line(mut row: Row, width: usize, style: Style) -> String {
    while row.pop_if(|cell| cell.0 == ' ').is_some() {}
    if row.len() > width {
        row.truncate(width.saturating_sub(1));
        row.push(('>', Ink::Faint));
    }
    let runs = row.chunk_by(|a, b| a.1 == b.1);
    runs.map(|run| {
        style.paint(run[0].1, &String::from_iter(run.iter().map(|cell| cell.0))).into_owned()
    })
    .collect()
}
