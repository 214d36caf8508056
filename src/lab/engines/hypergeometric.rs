//! How many of `n` keys, drawn without replacement, fall on the left: exactly, in expected constant time.
//!
//! rand_distr's sampler underflows on ordinary inputs, and the usual log-factorials lose all precision
//! at 10¹². This one only ever needs the ratio of two nearby probabilities, which is a short product.

use crate::support::Dice;

/// Up to this many draws, making them one by one is quickest.
const FEW: u64 = 20;

/// Draws `n` of `left + right` places, and counts those among the `left`.
#[inline]
pub fn count_on_left(left: u64, right: u64, n: u64, dice: &mut Dice) -> u64 {
    let total = left + right;
    if n <= FEW {
        return one_by_one(total, left, n, dice);
    }
    // By symmetry, draw the smaller part, and count in the smaller group.
    let (drawn, group) = (n.min(total - n), left.min(right));
    let (draws, marked) = (drawn.min(group), drawn.max(group));
    let hits = if draws <= FEW {
        one_by_one(total, marked, draws, dice)
    } else {
        by_rejection(total, marked, draws, dice)
    };
    let drawn_on_left = if group == left { hits } else { drawn - hits };
    if drawn == n { drawn_on_left } else { left - drawn_on_left }
}

#[inline]
fn one_by_one(total: u64, marked: u64, draws: u64, dice: &mut Dice) -> u64 {
    (0..draws).fold(0, |hits, done| hits + u64::from(dice.below(total - done) < marked - hits))
}

/// The ratio-of-uniforms method, with Stadlober's hat. Needs `draws <= marked <= total / 2`.
fn by_rejection(total: u64, marked: u64, draws: u64, dice: &mut Dice) -> u64 {
    const WIDTH_SCALE: f64 = 1.715_527_769_921_413_5; // 2√(2/e)
    const WIDTH_OFFSET: f64 = 0.898_916_162_058_898_8; // 3 − 2√(3/e)
    let [total, marked, draws] = [total, marked, draws].map(|count| count as i64 as f64);
    let share = marked / total;
    let variance = draws * share * (1.0 - share) * ((total - draws) / (total - 1.0));
    let centre = draws * share + 0.5;
    let width = WIDTH_SCALE * (variance + 0.5).sqrt() + WIDTH_OFFSET;
    let peak = Peak::new(total, marked, draws);
    loop {
        let u = dice.fraction();
        let x = centre + width * (dice.fraction() - 0.5) / u;
        if (0.0..draws + 1.0).contains(&x) {
            let hits = x as i64;
            if peak.reaches(hits as f64 - peak.mode, u * u) {
                return hits as u64;
            }
        }
    }
}

/// The distribution around its most likely value.
///
/// An outcome is a two-by-two table (marked or not, drawn or not), and its probability is inversely
/// proportional to the factorials of the cells. One more hit raises two cells and lowers the other two.
struct Peak {
    mode: f64,
    /// The cells at the mode, each plus ½.
    rising: [f64; 2],
    falling: [f64; 2],
}

impl Peak {
    fn new(total: f64, marked: f64, draws: f64) -> Peak {
        let mode = ((draws + 1.0) * (marked + 1.0) / (total + 2.0)) as i64 as f64;
        let rising = [mode + 0.5, total - marked - draws + mode + 0.5];
        Peak { mode, rising, falling: [marked - mode + 0.5, draws - mode + 0.5] }
    }

    /// Whether P(mode + offset) / P(mode) is at least `level`.
    ///
    /// The product takes about σ steps, but the bounds leave only about one case in σ to it.
    #[inline]
    fn reaches(&self, offset: f64, level: f64) -> bool {
        let ((lower, upper), log_level) = (self.log_bounds(offset), level.ln());
        log_level <= lower || (log_level <= upper && self.product_reaches(offset, level))
    }

    /// Bounds on the ratio's logarithm, from x − x² ≤ ln(1 + x) ≤ x for x ≥ −½, term by term.
    #[inline]
    fn log_bounds(&self, offset: f64) -> (f64, f64) {
        let ([a, b], [c, d]) = (self.rising.map(f64::recip), self.falling.map(f64::recip));
        let slope_above = self.falling[0] * self.falling[1] * a * b - 1.0;
        let slope_below = 1.0 - self.rising[0] * self.rising[1] * c * d;
        let (curvature, distance) = (a + b + c + d, offset.abs());
        let estimate = offset * (slope_above - offset * curvature / 2.0);
        let cubic = distance * distance * (a * a + b * b + c * c + d * d) * (1.0 / 3.0);
        let slack = distance * (slope_above - slope_below + cubic);
        let lower = if distance * curvature <= 0.5 { estimate - slack } else { f64::NEG_INFINITY };
        (lower, estimate + slack)
    }

    fn product_reaches(&self, offset: f64, level: f64) -> bool {
        let (up, down) =
            if offset > 0.0 { (self.rising, self.falling) } else { (self.falling, self.rising) };
        let (mut ratio, mut step) = (1.0, 0.5);
        // The ratio only falls with distance, so it can be given up early.
        while step < offset.abs() && ratio >= level {
            ratio *= (down[0] - step) * (down[1] - step) / ((up[0] + step) * (up[1] + step));
            step += 1.0;
        }
        ratio >= level
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::assert_fits;

    /// The least count within eight standard deviations, and the probabilities from there up.
    fn exact(left: u64, right: u64, n: u64) -> (u64, Vec<f64>) {
        let (l, r, drawn) = (left as f64, right as f64, n as f64);
        let mean = drawn * l / (l + r);
        let reach = 8.0 * (mean * r / (l + r) * (l + r - drawn) / (l + r)).sqrt() + 8.0;
        let first = ((mean - reach) as u64).max(n.saturating_sub(right));
        let mut weights = vec![1.0];
        for k in (first..((mean + reach) as u64).min(n).min(left)).map(|k| k as f64) {
            let ratio = (l - k) * (drawn - k) / ((k + 1.0) * (r - drawn + k + 1.0));
            weights.push(weights.last().unwrap() * ratio);
        }
        let sum: f64 = weights.iter().sum();
        (first, weights.iter().map(|weight| weight / sum).collect())
    }

    const SIZES: [(u64, u64, u64); 14] = [
        (5, 4, 3),
        (30, 70, FEW),
        (30, 70, FEW + 1),
        (21, 21, 21),
        (3, 1000, 500),
        (1000, 3, 990),
        (60, 40, 95),
        (600, 400, 900),
        (7364, 97, 757),
        (25, 1000, 25),
        (5000, 5000, 999),
        (2000, 999_999_998_000, 1_000_000_000),
        (300_000_000_000, 700_000_000_000, 999_999_999),
        (400_000_000, 600_000_000, 999_000_000),
    ];

    #[test]
    #[ignore = "slow; .ci/run runs it"]
    fn samples_follow_the_exact_distribution() {
        let mut dice = Dice::new(1);
        for (left, right, n) in SIZES {
            let (first, probabilities) = exact(left, right, n);
            let mut counts = vec![0; probabilities.len()];
            for _ in 0..1_000_000 {
                counts[(count_on_left(left, right, n, &mut dice) - first) as usize] += 1;
            }
            assert_fits(&counts, &probabilities, &format!("{n} of {left} + {right}"));
        }
    }

    #[test]
    fn forced_counts_are_met() {
        let mut dice = Dice::new(2);
        for (left, right, n, count) in
            [(0, 99, 50, 0), (99, 0, 50, 50), (70, 30, 100, 70), (4, 4, 0, 0)]
        {
            assert_eq!(count_on_left(left, right, n, &mut dice), count);
        }
    }

    /// Sampling cannot see a bound that is wrong only in the tails, so the bounds are held directly.
    #[test]
    fn the_bounds_hold_the_exact_ratio_between_them() {
        for (left, right, n) in SIZES {
            let peak = Peak::new((left + right) as f64, left as f64, n as f64);
            let (first, probabilities) = exact(left, right, n);
            for (probability, count) in probabilities.iter().zip(first..) {
                let log = (probability / probabilities[peak.mode as usize - first as usize]).ln();
                let (lower, upper) = peak.log_bounds(count as f64 - peak.mode);
                assert!(
                    lower - 1e-9 <= log && log <= upper + 1e-9,
                    "{count} of {n} in {left} + {right}"
                );
            }
        }
    }
}
