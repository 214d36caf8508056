//! An axis: where a number goes on it, and which numbers it is marked with.

use crate::locale::{Language, Value, msg};

pub struct Axis {
    pub label: Value,
    pub scale: Scale,
}

pub enum Scale {
    /// Logarithmic if the numbers lie far apart, and otherwise linear.
    Amounts,
    /// Logarithmic if the greatest would flatten the least, and otherwise linear from zero.
    Costs,
    /// Shares, from 0 to 1.
    Percent,
    /// The numbers 0, 1, 2 and so on stand for these.
    Names(Vec<Value>),
}

/// An axis that has been fitted to its numbers.
pub(super) struct Ruler {
    pub is_logarithmic: bool,
    ends: (f64, f64),
    pub ticks: Vec<(f64, String)>,
}

impl Ruler {
    pub fn new(scale: &Scale, numbers: impl Iterator<Item = f64>, language: Language) -> Ruler {
        let mut numbers: Vec<f64> = numbers.collect();
        numbers.sort_by(f64::total_cmp);
        let (least, most) =
            (numbers.first().copied().unwrap_or(0.0), numbers.last().copied().unwrap_or(1.0));
        // Evenly spaced numbers have their median in the middle, and suit a linear axis however many they are.
        let is_spread: bool =
            least > 0.0 && most >= 30.0 * least && numbers[numbers.len() / 2] < most / 3.0;
        match scale {
            Scale::Names(names) => {
                let ticks = names
                    .iter()
                    .enumerate()
                    .map(|(index, name)| (index as f64, language.text(name.clone())));
                let ticks: Vec<(f64, String)> =
                    ticks.step_by(names.len().div_ceil(12).max(1)).collect();
                Ruler { is_logarithmic: false, ends: (-0.5, names.len() as f64 - 0.5), ticks }
            }
            Scale::Costs if least > 0.0 && most >= 30.0 * least => {
                Ruler::logarithmic(least, most, language)
            }
            Scale::Amounts if is_spread => Ruler::logarithmic(least, most, language),
            Scale::Amounts => Ruler::linear(least, most, 1.0, |number| amount(number, language)),
            Scale::Costs => Ruler::linear(0.0, most, 1.0, |number| amount(number, language)),
            Scale::Percent => Ruler::linear(0.0, most, 1e-9, |share| {
                let decimals: usize =
                    (0.7 - (100.0 * most.max(1e-8)).log10()).ceil().max(0.0) as usize;
                language.text(msg!("percent", number = Value::Decimal(100.0 * share, decimals)))
            }),
        }
    }

    /// Marked every 1, 2 or 5 times a power of ten, but no closer than `finest`.
    fn linear(least: f64, most: f64, finest: f64, words: impl Fn(f64) -> String) -> Ruler {
        let rough: f64 = ((most - least) / 6.0).max(finest).max(most * 1e-12);
        let power: f64 = 10f64.powf(rough.log10().floor());
        let step: f64 = power
            * [1.0, 2.0, 5.0].into_iter().find(|factor| factor * power >= rough).unwrap_or(10.0);
        let first: f64 = (least / step).floor();
        let count: u32 = ((most / step - 1e-9).ceil() - first).max(1.0) as u32;
        let numbers = (0..=count).map(|index| (first + f64::from(index)) * step);
        let ends: (f64, f64) = (first * step, (first + f64::from(count)) * step);
        Ruler {
            is_logarithmic: false,
            ends,
            ticks: numbers.map(|number| (number, words(number))).collect(),
        }
    }

    fn logarithmic(least: f64, most: f64, language: Language) -> Ruler {
        let (first, last): (i32, i32) =
            (least.log10().floor() as i32, (most.log10() - 1e-9).ceil() as i32);
        let words = |power: i32| match last <= 4 && first >= 0 {
            true => amount(10f64.powi(power), language),
            false => format!("10<tspan dy=\"-7\" font-size=\"13\">{power}</tspan>"),
        };
        let powers = (first..=last).step_by(((last - first) as usize).div_ceil(9).max(1));
        let ticks: Vec<(f64, String)> =
            powers.map(|power| (10f64.powi(power), words(power))).collect();
        Ruler { is_logarithmic: true, ends: (first.into(), last.into()), ticks }
    }

    /// From 0 at one end to 1 at the other.
    pub fn place(&self, number: f64) -> f64 {
        let number: f64 = if self.is_logarithmic { number.log10() } else { number };
        ((number - self.ends.0) / (self.ends.1 - self.ends.0)).clamp(0.0, 1.0)
    }
}

/// Seven digits are the most that fit beside an axis.
fn amount(number: f64, language: Language) -> String {
    if number < 1e7 { language.text(Value::Decimal(number, 0)) } else { format!("{number:e}") }
}
