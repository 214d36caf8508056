//! Small pieces of English that messages share.

use std::fmt::{self, Display};

/// A count with commas between the thousands. Keys are never grouped, so that they can be typed back.
pub struct Grouped<T>(pub T);

impl<T: itoa::Integer> Display for Grouped<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut buffer = itoa::Buffer::new();
        let digits = buffer.format(self.0);
        let unsigned = digits.trim_start_matches('-').len();
        let (head, mut rest) = digits.split_at(digits.len() - (unsigned - 1) / 3 * 3);
        f.write_str(head)?;
        while let Some((group, later)) = rest.split_at_checked(3) {
            f.write_str(",")?;
            f.write_str(group)?;
            rest = later;
        }
        Ok(())
    }
}

/// "1 key", "1,000 keys".
pub struct Counted(pub u64, pub &'static str);

impl Display for Counted {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        Grouped(self.0).fmt(f)?;
        [" ", self.1, if self.0 == 1 { "" } else { "s" }]
            .into_iter()
            .try_for_each(|part| f.write_str(part))
    }
}

/// "a, b or c".
pub fn listing(items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.as_slice() {
        [most @ .., last] if !most.is_empty() => {
            format!("{} {conjunction} {last}", most.join(", "))
        }
        _ => items.concat(),
    }
}

/// The user's text, cut to a length that fits in a message.
pub fn abridged(text: &str) -> String {
    cut(text, 60)
}

pub fn cut(text: &str, characters: usize) -> String {
    match (text.len() > characters).then(|| text.char_indices().nth(characters)).flatten() {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_owned(),
    }
}

/// The system's description of a failure, without its error number.
pub fn cause(error: &std::io::Error) -> String {
    let text = error.to_string();
    text.split(" (os error").next().unwrap_or_default().to_lowercase()
}

/// "3 5 2".
pub fn spaced(items: impl IntoIterator<Item = impl Display>) -> String {
    Vec::from_iter(items.into_iter().map(|item| item.to_string())).join(" ")
}
