//! Knowing a program's questions again in a rebuilt copy, where each is asked from another address.

use std::collections::HashMap;

use super::route::Route;
use crate::check::run::{Pause, Screen};
use crate::check::words::Words;

#[derive(Clone, Debug, Default)]
pub struct Sites {
    /// Each site of the original with its question. In a copy, those that have no twin yet.
    originals: Vec<(u64, Words)>,
    twins: HashMap<u64, u64>,
    is_copy: bool,
}

impl Sites {
    pub fn for_copy(&self, route: &Route) -> Sites {
        let mut originals: Vec<(u64, Words)> = self.originals.clone();
        originals.sort_by_key(|original| !route.visits(original.0));
        Sites { originals, twins: HashMap::new(), is_copy: true }
    }

    /// Gives the screen the site at which the original asks the same question.
    pub(super) fn recognise(&mut self, mut screen: Screen) -> Screen {
        let Some((own, _)) = screen.waiting() else { return screen };
        let twin: u64 = *self.twins.entry(own).or_insert_with(|| {
            let question: Words = Words::of(screen.question());
            if !self.is_copy {
                self.originals.push((own, question));
                return own;
            }
            let same = self.originals.iter().position(|original| original.0 == own);
            let alike = same.or(self.originals.iter().position(|original| original.1 == question));
            alike.map_or(own, |at| self.originals.remove(at).0)
        });
        if let Pause::Reading { site, .. } = &mut screen.pause {
            *site = twin;
        }
        screen
    }
}
