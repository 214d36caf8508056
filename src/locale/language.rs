//! The languages that there are catalogues for.

use std::sync::OnceLock;

use super::catalogue::{Catalogue, Piece};
use super::message::Value;

/// Each language's code and catalogue. The first is the default.
pub(super) const CATALOGUES: &[(&str, &str)] =
    &[("en", include_str!("en.ftl")), ("it", include_str!("it.ftl"))];

/// A place in the list of catalogues.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Language(usize);

impl Language {
    pub const ENGLISH: Language = Language(0);

    pub fn all() -> impl Iterator<Item = Language> {
        (0..CATALOGUES.len()).map(Language)
    }

    /// The language of a code such as `it`, `it-CH` or `it_IT.UTF-8`.
    pub fn of(locale: &str) -> Option<Language> {
        let code: &str = locale.split(['_', '-', '.', '@']).next()?;
        Language::all().find(|language| language.code().eq_ignore_ascii_case(code))
    }

    pub fn code(self) -> &'static str {
        CATALOGUES[self.0].0
    }

    /// A catalogue is read when it is first needed.
    pub(super) fn catalogue(self) -> &'static Catalogue {
        static READ: [OnceLock<Catalogue>; CATALOGUES.len()] =
            [const { OnceLock::new() }; CATALOGUES.len()];
        READ[self.0].get_or_init(|| Catalogue::read(self.code(), CATALOGUES[self.0].1))
    }

    /// Hands over the value's words a piece at a time.
    pub fn write(self, value: &Value, emit: &mut dyn FnMut(Piece)) {
        self.catalogue().write(value, emit);
    }

    /// The value's words, with no colour and nothing escaped.
    pub fn text(self, value: impl Into<Value>) -> String {
        let mut text: String = String::new();
        self.write(&value.into(), &mut |piece| match piece {
            Piece::Words(words) | Piece::Foreign(words) => text.push_str(words),
            Piece::Name(player) => text.push_str(player.title()),
        });
        text
    }
}
