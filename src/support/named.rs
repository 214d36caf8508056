//! Values that have a fixed name in scripts and in JSON.

pub trait Named: Copy + PartialEq + 'static {
    const NAMES: &'static [(&'static str, Self)];

    fn name(self) -> &'static str {
        Self::NAMES.iter().find(|entry| entry.1 == self).map_or("", |entry| entry.0)
    }

    fn all() -> impl Iterator<Item = Self> {
        Self::NAMES.iter().map(|entry| entry.1)
    }

    fn named(word: &str) -> Option<Self> {
        Self::NAMES.iter().find(|entry| entry.0.eq_ignore_ascii_case(word)).map(|entry| entry.1)
    }
}
