//! The trees as a terminal can show them: as much of each as fits in a given width.

use super::layout::Layout;
use crate::game::{Both, Player, Who};
use crate::locale::Language;
use crate::support::{HaltError, Interrupt};
use crate::tree::{Detail, Figure, Item, Key, Mark, Sketch, Sketcher, Tree};

/// A tree within this is drawn whole, if it is narrow enough.
const WHOLE: Detail = Detail { subtrees: 500, levels: 32 };
/// A folded tree should fit on a screen. The later depths are for narrow ones.
const FOLDED_LEVELS: [usize; 4] = [12, 8, 4, 1];
const FOLDED_SUBTREES: usize = 48;

pub struct Board {
    pub(super) views: Vec<View>,
    pub(super) width: usize,
}

pub(super) struct View {
    pub player: Player,
    pub size: usize,
    pub position: Option<Key>,
    pub sketch: Sketch,
}

impl Board {
    pub fn new(
        who: Who,
        trees: &Both<Tree>,
        positions: Option<Both<Key>>,
        width: usize,
        interrupt: &Interrupt,
    ) -> Result<Board, HaltError> {
        let view = |player: Player| -> Result<View, HaltError> {
            let position: Option<Key> = positions.map(|keys| keys[player]);
            let sketch: Sketch = fit(&Sketcher::new(&trees[player], position, interrupt)?, width);
            Ok(View { player, size: trees[player].len(), position, sketch })
        };
        Ok(Board { views: who.players().map(view).collect::<Result<_, _>>()?, width })
    }

    /// Shows other numbers in the place of the keys, which lets a tree that is out of order be drawn.
    pub fn relabelled(mut self, label: impl Fn(Player, Key) -> Key) -> Board {
        for view in &mut self.views {
            for item in &mut view.sketch.items {
                if let Figure::Key(key) = item.figure {
                    item.figure = Figure::Key(label(view.player, key));
                }
            }
        }
        self
    }
}

pub(super) fn label(item: &Item, language: Language) -> String {
    match (item.figure, item.mark) {
        (Figure::Folded(count), _) => format!("{{{}}}", language.text(u64::from(count))),
        (Figure::Key(key), Mark::Plain) => key.to_string(),
        (Figure::Key(key), Mark::Path) => format!("({key})"),
        (Figure::Key(key), Mark::Focus) => format!("[{key}]"),
    }
}

pub(super) fn lay_out(sketch: &Sketch, language: Language) -> Layout {
    let widths = sketch.items.iter().map(|item| label(item, language).chars().count());
    Layout::of(sketch, &Vec::from_iter(widths))
}

/// The most detailed sketch that is narrow enough, or else the least detailed.
fn fit(sketcher: &Sketcher, width: usize) -> Sketch {
    let details = FOLDED_LEVELS.into_iter().flat_map(|levels| {
        (0..=FOLDED_SUBTREES).rev().map(move |subtrees| Detail { subtrees, levels })
    });
    let mut sketches =
        sketcher.whole(WHOLE).into_iter().chain(details.map(|detail| sketcher.sketch(detail)));
    let fitting = sketches.find(|sketch| lay_out(sketch, Language::ENGLISH).width <= width);
    fitting.unwrap_or_else(|| sketcher.sketch(Detail { subtrees: 0, levels: 1 }))
}
