//! Where the items of a sketch go, in columns. Sibling subtrees are pushed together until their
//! outlines nearly touch, so the width follows the number of items and never 2^height.

use crate::tree::Sketch;

/// Blank columns between neighbours.
const GAP: isize = 2;
/// The least distance from a parent to a child, so that every branch leans plainly one way.
const LEAN: isize = 2;

pub struct Layout {
    /// The middle column of each item.
    pub centres: Vec<usize>,
    pub width: usize,
    pub levels: usize,
}

/// The first and last column taken in each row, from the subtree's root. Rows of labels alternate with
/// rows of branches.
type Outline = Vec<(isize, isize)>;

/// How far a label reaches to the left of its middle column.
pub fn overhang(width: usize) -> usize {
    (width - 1) / 2
}

impl Layout {
    /// `widths` has the width of each item's label.
    pub fn of(sketch: &Sketch, widths: &[usize]) -> Layout {
        let items = &sketch.items;
        let mut outlines: Vec<Outline> = vec![Vec::new(); items.len()];
        let mut offsets: Vec<isize> = vec![0; items.len()];
        for (index, item) in items.iter().enumerate().rev() {
            let [left, right] = item.children.map(|child| child.map(|child| &outlines[child]));
            let facing = left.into_iter().flatten().zip(right.into_iter().flatten());
            let spread =
                facing.map(|(left, right)| left.1 - right.0 + GAP + 1).fold(2 * LEAN, isize::max);
            let shifts = [-(spread / 2), spread - spread / 2];

            let start = -(overhang(widths[index]) as isize);
            let mut outline = vec![(start, start + widths[index] as isize - 1)];
            for (child, shift) in item.children.into_iter().zip(shifts) {
                let Some(child) = child else { continue };
                offsets[child] = shift;
                let below = outlines[child].iter().map(|row| (row.0 + shift, row.1 + shift));
                for (row, taken) in
                    (1..).zip([(shift.min(0), shift.max(0))].into_iter().chain(below))
                {
                    match outline.get_mut(row) {
                        Some(known) => *known = (known.0.min(taken.0), known.1.max(taken.1)),
                        None => outline.push(taken),
                    }
                }
            }
            outlines[index] = outline;
        }

        let outline = outlines.first().map_or(&[][..], Vec::as_slice);
        let first = outline.iter().map(|row| row.0).min().unwrap_or(0);
        let last = outline.iter().map(|row| row.1).max().unwrap_or(-1);
        let mut centres = vec![first.unsigned_abs(); items.len()];
        for (index, item) in items.iter().enumerate() {
            for child in item.children.into_iter().flatten() {
                centres[child] = centres[index].saturating_add_signed(offsets[child]);
            }
        }
        Layout { centres, width: (last - first + 1) as usize, levels: outline.len().div_ceil(2) }
    }
}
