//! Trees as lines of text, never wider than the terminal and never endless.

use super::layout::{Layout, overhang};
use super::{Ink, Style};
use crate::game::{Both, Player};
use crate::halt::{Halt, Interrupt};
use crate::lang::Who;
use crate::tree::{Detail, Figure, Item, Key, Mark, Side, Sketch, Sketcher, Tree};
use crate::wording::{Counted, Grouped};

/// A tree within this is drawn whole, if it is narrow enough.
const WHOLE: Detail = Detail { subtrees: 500, levels: 32 };
/// A folded tree should fit on a screen. The later depths are for narrow ones.
const FOLDED_LEVELS: [usize; 4] = [12, 8, 4, 1];
const FOLDED_SUBTREES: usize = 48;
const BETWEEN_TREES: usize = 6;

type Row = Vec<(char, Ink)>;

pub struct Board<'a> {
    pub who: Who,
    pub trees: &'a Both<Tree>,
    pub positions: Option<Both<Key>>,
}

pub fn draw(
    board: Board,
    width: usize,
    style: Style,
    interrupt: &Interrupt,
) -> Result<Vec<String>, Halt> {
    let (mut blocks, mut is_folded) = (Vec::new(), false);
    for player in board.who.players() {
        let (tree, focus) = (&board.trees[player], board.positions.map(|keys| keys[player]));
        let sketch = fit(&Sketcher::new(tree, focus, interrupt)?, width);
        is_folded |= sketch.is_folded();
        let title = match focus {
            Some(key) => format!(", on {key}"),
            None if tree.is_empty() => " (empty)".into(),
            None => format!(" ({})", Counted(tree.len() as u64, "key")),
        };
        let title =
            [cells(&player.to_string(), Ink::Of(player)), cells(&title, Ink::Plain)].concat();
        blocks.push([vec![title], paint(&sketch, player, style)].concat());
    }
    let mut rows = arrange(blocks, width);
    if board.positions.is_some() {
        rows.push(cells("[ ] stands here, ( ) came this way", Ink::Faint));
    }
    if is_folded {
        rows.push(cells("{n} is n keys, folded", Ink::Faint));
    }
    Ok(rows.into_iter().map(|row| line(row, width, style)).collect())
}

fn label(item: &Item) -> String {
    match (item.figure, item.mark) {
        (Figure::Folded(count), _) => format!("{{{}}}", Grouped(count)),
        (Figure::Key(key), Mark::Plain) => key.to_string(),
        (Figure::Key(key), Mark::Path) => format!("({key})"),
        (Figure::Key(key), Mark::Focus) => format!("[{key}]"),
    }
}

fn lay_out(sketch: &Sketch) -> Layout {
    Layout::of(sketch, &Vec::from_iter(sketch.items.iter().map(|item| label(item).len())))
}

/// The most detailed sketch that is narrow enough, or else the least detailed.
fn fit(sketcher: &Sketcher, width: usize) -> Sketch {
    let whole = sketcher.whole(WHOLE);
    let details = FOLDED_LEVELS.into_iter().flat_map(|levels| {
        (0..=FOLDED_SUBTREES).rev().map(move |subtrees| Detail { subtrees, levels })
    });
    let mut sketches = whole.into_iter().chain(details.map(|detail| sketcher.sketch(detail)));
    let fitting = sketches.find(|sketch| lay_out(sketch).width <= width);
    fitting.unwrap_or_else(|| sketcher.sketch(Detail { subtrees: 0, levels: 1 }))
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
    let layout = lay_out(sketch);
    let mut rows =
        vec![vec![(' ', Ink::Plain); layout.width]; (2 * layout.levels).saturating_sub(1)];
    for (item, &centre) in sketch.items.iter().zip(&layout.centres) {
        let ink = match (item.mark, item.figure) {
            (Mark::Path | Mark::Focus, _) => Ink::Of(player),
            (Mark::Plain, Figure::Folded(_)) => Ink::Faint,
            (Mark::Plain, Figure::Key(_)) => Ink::Plain,
        };
        let text = cells(&label(item), ink);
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
