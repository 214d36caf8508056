//! Numbers as a language writes them: 1,234.5 or 1.234,5.

/// Digits with `separator` between the thousands.
pub fn grouped(digits: &str, separator: &str, emit: &mut dyn FnMut(&str)) {
    let length: usize = digits.trim_start_matches('-').len();
    let (head, mut rest) = digits.split_at(digits.len() - length.saturating_sub(1) / 3 * 3);
    emit(head);
    while let Some((group, later)) = rest.split_at_checked(3) {
        emit(separator);
        emit(group);
        rest = later;
    }
}

pub fn decimal(number: f64, decimals: usize, marks: [&str; 2], emit: &mut dyn FnMut(&str)) {
    let [thousands, point] = marks;
    let text: String = format!("{number:.decimals$}");
    let (whole, fraction) = text.split_once('.').unwrap_or((&text, ""));
    grouped(whole, thousands, emit);
    if !fraction.is_empty() {
        emit(point);
        emit(fraction);
    }
}
