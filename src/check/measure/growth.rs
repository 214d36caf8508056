//! The class of growth that some counts fit, if they fit one.

use crate::support::Named;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Growth {
    Constant,
    Logarithmic,
    Linear,
    Linearithmic,
    Quadratic,
}

impl Named for Growth {
    const NAMES: &'static [(&'static str, Self)] = &[
        ("1", Growth::Constant),
        ("log n", Growth::Logarithmic),
        ("n", Growth::Linear),
        ("n log n", Growth::Linearithmic),
        ("n^2", Growth::Quadratic),
    ];
}

impl Growth {
    /// Each count is for a tree with one more level than the one before, and so twice the keys.
    ///
    /// Differences take away the terms of lower order, which still weigh at these sizes. Each
    /// doubling adds the same to log n. The cost of one more key stays the same for n, rises by
    /// equal steps for n log n, and by steps that double for n².
    pub fn of(counts: [u64; 4]) -> Option<Growth> {
        let added: [f64; 3] = [0, 1, 2].map(|at| counts[at + 1] as f64 - counts[at] as f64);
        let per_key: [f64; 3] = [added[0], added[1] / 2.0, added[2] / 4.0];
        let [rise, next] = [0, 1].map(|at| (per_key[at + 1] - per_key[at]) / per_key[2]);
        let is_near = |ratio: f64, wanted: f64| (0.8..1.25).contains(&(ratio / wanted));
        if added == [0.0; 3] {
            Some(Growth::Constant)
        } else if added.iter().any(|&more| more <= 0.0) {
            None
        } else if is_near(added[1] / added[0], 1.0) && is_near(added[2] / added[1], 1.0) {
            Some(Growth::Logarithmic)
        } else if next > 0.015 && is_near(next / rise, 1.0) {
            Some(Growth::Linearithmic)
        } else if next > 0.015 && is_near(next / rise, 2.0) {
            Some(Growth::Quadratic)
        } else {
            let is_settling: bool = (-0.15..0.0).contains(&next) && rise < 1.5 * next;
            (next.abs() < 0.008 || is_settling).then_some(Growth::Linear)
        }
    }
}

/// How something grows on a balanced tree, and on a chain.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Classes(pub [Option<Growth>; 2]);

impl Classes {
    /// The bound in the keys n and the height h that the two suggest together.
    pub fn bound(self) -> Option<&'static str> {
        use Growth::{Constant, Linear, Linearithmic, Logarithmic, Quadratic};
        match (self.0[0]?, self.0[1]?) {
            (Constant, Constant) => Some("O(1)"),
            (Logarithmic, Linear) => Some("O(h)"),
            (Linear, Linear) => Some("Θ(n)"),
            (Linearithmic, Quadratic) => Some("O(n·h)"),
            (Quadratic, Quadratic) => Some("Θ(n²)"),
            _ => None,
        }
    }
}
