//! Words made safe for markup and for TeX, so that text stays text.

use crate::locale::{Language, Value};

/// For HTML and SVG, between tags or within double quotes.
pub fn markup(value: impl Into<Value>, language: Language) -> String {
    let text: String = language.text(value).replace('\n', " ");
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

pub fn tex(value: impl Into<Value>, language: Language) -> String {
    let mut safe: String = String::new();
    for c in language.text(value).chars() {
        match c {
            '#' | '$' | '%' | '&' | '_' | '{' | '}' => safe.extend(['\\', c]),
            '<' | '>' | '|' => safe.extend(['$', c, '$']),
            '[' | ']' | '*' => safe.extend(['{', c, '}']),
            '\\' => safe.push_str("\\textbackslash{}"),
            '^' => safe.push_str("\\textasciicircum{}"),
            '~' => safe.push_str("$\\sim$"),
            '→' => safe.push_str("$\\to$"),
            '₂' => safe.push_str("$_2$"),
            '²' => safe.push_str("$^2$"),
            '«' => safe.push_str("$\\ll$"),
            '»' => safe.push_str("$\\gg$"),
            '\n' => safe.push(' '),
            _ => safe.push(c),
        }
    }
    safe
}

/// Whether pdflatex can set this character, once `tex` has escaped it, with no further package.
pub fn is_in_tex_fonts(c: char) -> bool {
    matches!(c, ' '..='~' | 'À'..='ÿ' if !"ÐðÞþ".contains(c)) || "«»–—‘’“”…°ªº\u{a0}".contains(c)
}
