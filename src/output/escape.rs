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
            '\n' => safe.push(' '),
            _ => safe.push(c),
        }
    }
    safe
}
