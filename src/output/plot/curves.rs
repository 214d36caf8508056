//! Curves on two axes, in one chart or in several side by side.

use std::io::{self, Write};

use super::axis::{Axis, Ruler};
use crate::locale::{Language, Message, Value, msg};
use crate::output::escape::markup;
use crate::output::palette::{GREY, INK};
use crate::output::svg::{open, text};
use crate::replay::Point;

/// A colour, a marker and a pattern of dashes. The last two tell the series apart in grey.
const PENS: [(&str, &str, &str); 3] = [
    ("#1d5fbf", "M-6,0a6,6 0 1 0 12,0a6,6 0 1 0 -12,0", "10 5"),
    ("#b85c00", "M-5.5,-5.5h11v11h-11z", "2 5"),
    ("#1f2933", "M0,-7.5L7,5.5H-7z", "12 4 2 4"),
];
/// More markers than this would hide their curve.
const MOST_MARKERS: usize = 40;
const HEADER: i32 = 84;
const LEGEND_ROW: i32 = 26;

pub struct Curves {
    pub title: Message,
    pub subtitle: Value,
    pub charts: Vec<Chart>,
}

pub struct Chart {
    pub title: Option<Value>,
    pub x: Axis,
    pub y: Axis,
    pub series: Vec<Series>,
}

pub struct Series {
    pub name: Value,
    pub samples: Vec<Sample>,
    /// What theory gives, as a formula and as points. It is drawn dashed.
    pub theory: Option<(Value, Vec<(f64, f64)>)>,
}

#[derive(Clone, Copy)]
pub struct Sample {
    pub x: f64,
    pub y: f64,
    pub interval: Option<(f64, f64)>,
}

impl Curves {
    pub fn write(&self, out: &mut dyn Write, language: Language) -> io::Result<()> {
        let count: i32 = self.charts.len() as i32;
        let columns: i32 = if count == 4 { 2 } else { count.clamp(1, 3) };
        let cell: Point = if count == 1 { (1000, 560) } else { (560, 480) };
        let size: Point = (columns * cell.0, HEADER + (count + columns - 1) / columns * cell.1);
        write_titles(out, size, &self.title, &self.subtitle, language)?;
        for (chart, index) in self.charts.iter().zip(0..) {
            writeln!(
                out,
                r#"<g transform="translate({},{})">"#,
                index % columns * cell.0,
                HEADER + index / columns * cell.1
            )?;
            chart.write(out, cell, language)?;
            writeln!(out, "</g>")?;
        }
        writeln!(out, "</svg>")
    }
}

pub(super) fn write_titles(
    out: &mut dyn Write,
    size: Point,
    title: &Message,
    subtitle: &Value,
    language: Language,
) -> io::Result<()> {
    let (title, subtitle) = (markup(title.clone(), language), markup(subtitle.clone(), language));
    open(out, size, &title)?;
    text(out, (size.0 / 2, 40), 28, INK, &title)?;
    text(
        out,
        (size.0 / 2, 68),
        (2 * size.0 / subtitle.len().max(1) as i32).min(17),
        GREY,
        &subtitle,
    )
}

/// The labels of the two axes of the area between these corners.
pub(super) fn write_labels(
    out: &mut dyn Write,
    [(left, top), (right, bottom)]: [Point; 2],
    [x, y]: [String; 2],
) -> io::Result<()> {
    text(out, ((left + right) / 2, bottom + 52), 19, INK, &x)?;
    writeln!(
        out,
        r#"<text transform="translate(26,{}) rotate(-90)" font-size="19" fill="{INK}">{y}</text>"#,
        (top + bottom) / 2
    )
}

pub(super) fn anchored(
    out: &mut dyn Write,
    (x, y): Point,
    anchor: &str,
    content: &str,
) -> io::Result<()> {
    writeln!(
        out,
        r#"<text x="{x}" y="{y}" font-size="17" fill="{INK}" text-anchor="{anchor}">{content}</text>"#
    )
}

/// The area within a chart's axes.
struct Area {
    corners: [Point; 2],
    x: Ruler,
    y: Ruler,
}

impl Area {
    fn at(&self, x: f64, y: f64) -> (f64, f64) {
        let [(left, top), (right, bottom)] =
            self.corners.map(|(x, y)| (f64::from(x), f64::from(y)));
        (left + self.x.place(x) * (right - left), bottom - self.y.place(y) * (bottom - top))
    }

    fn points(&self, points: impl Iterator<Item = (f64, f64)>) -> String {
        let pairs = points.map(|(x, y)| self.at(x, y)).map(|(x, y)| format!("{x:.1},{y:.1}"));
        Vec::from_iter(pairs).join(" ")
    }

    fn write_grid(&self, out: &mut dyn Write) -> io::Result<()> {
        let [(left, top), (right, bottom)] = self.corners;
        for (number, words) in &self.x.ticks {
            let x: i32 = self.at(*number, 1.0).0.round() as i32;
            writeln!(out, r##"<path d="M{x},{top}V{bottom}" stroke="#dde1e6"/>"##)?;
            anchored(out, (x, bottom + 26), "middle", words)?;
        }
        for (number, words) in &self.y.ticks {
            let y: i32 = self.at(1.0, *number).1.round() as i32;
            writeln!(out, r##"<path d="M{left},{y}H{right}" stroke="#dde1e6"/>"##)?;
            anchored(out, (left - 12, y + 6), "end", words)?;
        }
        writeln!(
            out,
            r#"<path d="M{left},{top}V{bottom}H{right}" fill="none" stroke="{INK}" stroke-width="1.5"/>"#
        )
    }
}

impl Chart {
    fn write(
        &self,
        out: &mut dyn Write,
        (width, height): Point,
        language: Language,
    ) -> io::Result<()> {
        let samples = || self.series.iter().flat_map(|series| &series.samples);
        let theory =
            self.series.iter().flat_map(|series| &series.theory).flat_map(|theory| &theory.1);
        let highest = theory.map(|point| point.1).reduce(f64::max);
        let heights = samples()
            .map(|sample| sample.interval.map_or(sample.y, |interval| interval.1))
            .chain(highest);
        let bottom: i32 = height - 80 - LEGEND_ROW * self.series.len() as i32;
        let area: Area = Area {
            corners: [(116, if self.title.is_some() { 44 } else { 16 }), (width - 44, bottom)],
            x: Ruler::new(&self.x.scale, samples().map(|sample| sample.x), language),
            y: Ruler::new(&self.y.scale, heights, language),
        };
        if let Some(title) = &self.title {
            text(out, ((116 + width - 44) / 2, 28), 22, INK, &markup(title.clone(), language))?;
        }
        area.write_grid(out)?;
        let label = |axis: &Axis, ruler: &Ruler| match ruler.is_logarithmic {
            true => markup(msg!("log-scale", label = axis.label.clone()), language),
            false => markup(axis.label.clone(), language),
        };
        write_labels(out, area.corners, [label(&self.x, &area.x), label(&self.y, &area.y)])?;
        for ((series, pen), row) in self.series.iter().zip(PENS.into_iter().cycle()).zip(0..) {
            series.write(out, &area, pen)?;
            series.write_legend(
                out,
                (60, bottom + 80 + row * LEGEND_ROW),
                width / 2 + 20,
                pen,
                language,
            )?;
        }
        Ok(())
    }
}

type Pen = (&'static str, &'static str, &'static str);

fn line(out: &mut dyn Write, points: &str, colour: &str, dashes: &str) -> io::Result<()> {
    writeln!(
        out,
        r#"<polyline points="{points}" fill="none" stroke="{colour}" stroke-width="2.5" stroke-dasharray="{dashes}"/>"#
    )
}

fn marker(out: &mut dyn Write, (x, y): (f64, f64), (colour, shape, _): Pen) -> io::Result<()> {
    writeln!(
        out,
        r#"<path transform="translate({x:.1},{y:.1})" d="{shape}" fill="{colour}" stroke="white"/>"#
    )
}

impl Series {
    fn write(
        &self,
        out: &mut dyn Write,
        area: &Area,
        pen @ (colour, _, dashes): Pen,
    ) -> io::Result<()> {
        let mut samples: Vec<Sample> = self.samples.clone();
        samples.sort_by(|one, other| one.x.total_cmp(&other.x));
        let bounded: Vec<(f64, (f64, f64))> =
            samples.iter().filter_map(|s| Some((s.x, s.interval?))).collect();
        if !bounded.is_empty() {
            let outline = bounded
                .iter()
                .map(|(x, ends)| (*x, ends.0))
                .chain(bounded.iter().rev().map(|(x, ends)| (*x, ends.1)));
            writeln!(
                out,
                r#"<polygon points="{}" fill="{colour}" stroke="{colour}" stroke-width="2" opacity="0.25"/>"#,
                area.points(outline)
            )?;
        }
        match &self.theory {
            Some((_, points)) => line(out, &area.points(points.iter().copied()), colour, dashes)?,
            None => line(
                out,
                &area.points(samples.iter().map(|sample| (sample.x, sample.y))),
                colour,
                "none",
            )?,
        }
        let mut marked = samples.iter().step_by(samples.len().div_ceil(MOST_MARKERS).max(1));
        marked.try_for_each(|sample| marker(out, area.at(sample.x, sample.y), pen))
    }

    /// The series, and from `second` on its theory or its interval.
    fn write_legend(
        &self,
        out: &mut dyn Write,
        (x, y): Point,
        second: i32,
        pen @ (colour, _, dashes): Pen,
        language: Language,
    ) -> io::Result<()> {
        marker(out, (f64::from(x + 16), f64::from(y)), pen)?;
        anchored(out, (x + 36, y + 6), "start", &markup(self.name.clone(), language))?;
        let name: Value = match &self.theory {
            Some((formula, _)) => {
                line(out, &format!("{second},{y} {},{y}", second + 44), colour, dashes)
                    .map(|()| formula.clone())?
            }
            None if self.samples.iter().all(|sample| sample.interval.is_none()) => return Ok(()),
            None => {
                writeln!(
                    out,
                    r#"<rect x="{second}" y="{}" width="44" height="16" fill="{colour}" opacity="0.25"/>"#,
                    y - 8
                )?;
                msg!("head-interval").into()
            }
        };
        anchored(out, (second + 54, y + 6), "start", &markup(name, language))
    }
}
