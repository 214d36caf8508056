//! Shares on a grid of two settings. Darker is more, so it reads the same in grey.

use std::io::{self, Write};

use super::curves::{anchored, write_labels, write_titles};
use crate::locale::{Language, Message, Value, msg};
use crate::output::escape::markup;
use crate::output::palette::{INK, WHITE};
use crate::output::svg::text;
use crate::replay::Point;

const SIZE: Point = (1000, 640);
const AREA: [Point; 2] = [(150, 96), (850, 566)];

pub struct HeatMap {
    pub title: Message,
    pub subtitle: Value,
    /// Each axis has a label, and a name for each column or row.
    pub x: (Value, Vec<Value>),
    pub y: (Value, Vec<Value>),
    /// What the shares are of.
    pub legend: Message,
    /// Column by column, each from the bottom up.
    pub shares: Vec<f64>,
}

fn shade(share: f64) -> String {
    let mixed = |light: f64, dark: f64| (light + (dark - light) * share).round() as u8;
    format!("#{:02x}{:02x}{:02x}", mixed(244.0, 8.0), mixed(248.0, 48.0), mixed(255.0, 120.0))
}

impl HeatMap {
    pub fn write(&self, out: &mut dyn Write, language: Language) -> io::Result<()> {
        let [(left, top), (right, bottom)] = AREA;
        let (columns, rows): (usize, usize) = (self.x.1.len(), self.y.1.len());
        let (width, height): (f64, f64) =
            (f64::from(right - left) / columns as f64, f64::from(bottom - top) / rows as f64);
        let centre = |column: usize, row: usize| -> (f64, f64) {
            (
                f64::from(left) + (column as f64 + 0.5) * width,
                f64::from(bottom) - (row as f64 + 0.5) * height,
            )
        };
        let percent = |share: f64| {
            markup(msg!("percent", number = Value::Decimal(100.0 * share, 0)), language)
        };
        write_titles(out, SIZE, &self.title, &self.subtitle, language)?;
        for (index, &share) in self.shares.iter().enumerate() {
            let (x, y) = centre(index / rows, index % rows);
            let corner: String =
                format!(r#"x="{:.1}" y="{:.1}""#, x - width / 2.0, y - height / 2.0);
            writeln!(
                out,
                r#"<rect {corner} width="{:.1}" height="{:.1}" fill="{}"/>"#,
                width + 0.5,
                height + 0.5,
                shade(share)
            )?;
            if width >= 46.0 && height >= 22.0 {
                text(
                    out,
                    (x as i32, y as i32 + 6),
                    17,
                    if share > 0.58 { WHITE } else { INK },
                    &percent(share),
                )?;
            }
        }
        let names = |names: &[Value]| {
            Vec::from_iter(names.iter().map(|name| markup(name.clone(), language)))
        };
        let widest: usize = names(&self.x.1).iter().map(String::len).max().unwrap_or(0);
        for (column, name) in names(&self.x.1)
            .iter()
            .enumerate()
            .step_by(((10 * widest + 12) as f64 / width).ceil() as usize)
        {
            anchored(out, (centre(column, 0).0 as i32, bottom + 24), "middle", name)?;
        }
        for (row, name) in
            names(&self.y.1).iter().enumerate().step_by((22.0 / height).ceil() as usize)
        {
            anchored(out, (left - 10, centre(0, row).1 as i32 + 6), "end", name)?;
        }
        write_labels(
            out,
            AREA,
            [&self.x.0, &self.y.0].map(|label| markup(label.clone(), language)),
        )?;

        let (light, dark, length) = (shade(0.0), shade(1.0), bottom - top);
        writeln!(
            out,
            r#"<linearGradient id="shades" x2="0" y2="1"><stop stop-color="{dark}"/><stop offset="1" stop-color="{light}"/></linearGradient>"#
        )?;
        writeln!(
            out,
            r#"<rect x="{}" y="{top}" width="22" height="{length}" fill="url(#shades)" stroke="{INK}"/>"#,
            right + 24
        )?;
        for quarter in 0..=4 {
            anchored(
                out,
                (right + 54, bottom - length * quarter / 4 + 6),
                "start",
                &percent(f64::from(quarter) / 4.0),
            )?;
        }
        let (middle, legend) = ((top + bottom) / 2, markup(self.legend.clone(), language));
        writeln!(
            out,
            r#"<text transform="translate({},{middle}) rotate(-90)" font-size="19" fill="{INK}">{legend}</text>"#,
            SIZE.0 - 20
        )?;
        writeln!(out, "</svg>")
    }
}
