//! Feeding any bytes to all that reads a hand-in's source, its output or its memory.

use std::collections::HashSet;
use std::sync::Arc;

use super::case::Answer;
use super::constants::Constant;
use super::fit::Printed;
use super::observe::{Layout, Menus, drawn_pair, options};
use super::pile::{SourceFile, units};
use super::run::{Pause, Screen, read_report};
use super::words::Words;

/// Reads any bytes as a hand-in's source, and as what it prints.
pub fn fuzz_hand_in(bytes: &[u8]) {
    let files: [SourceFile; 2] = ["a.c", "b/a.h"].map(|name| SourceFile::new(name, bytes.to_vec()));
    for constant in Constant::all_in(&files) {
        units(&Constant::changed(&files, &[(&constant, 1)]));
    }
    let screens =
        [Screen::new(bytes, Pause::Exited { status: 0, unfreed: 0 }, &mut Arc::default())];
    let Screen { text, memories, .. } = &screens[0];
    options(text);
    Menus::default().site_of(0, text);
    Words::of(text).owner();
    Printed::new(&screens, &HashSet::new()).times_shown(&[1, 2]);
    Layout::find(memories.iter(), &[1]).map(|layout| drawn_pair(layout, memories.iter()));
    read_report(text, &mut |addresses| vec![None; addresses.len()]);
    let _ = Answer::parse(text);
}

#[cfg(test)]
mod tests {
    use crate::support::Dice;

    #[test]
    fn no_mix_of_telling_pieces_causes_a_panic() {
        let pieces = "#define |N |= |(|)|-|/|*|0|12|99999999999999999999|;|\n|\"|'|é|\x1b[|\x1e\x1fN1\x1e|\x1e\x1f|\x1e|\
            \x1e\x1fB10:010000000000000010000000000000002000000000000000 20:0|V10 20|s/n|n.|: runtime error: |tom ";
        let (pieces, mut dice) = (Vec::from_iter(pieces.split('|')), Dice::new(1));
        for _ in 0..3000 {
            let piece = |_| pieces[dice.below(pieces.len() as u64) as usize];
            super::fuzz_hand_in(String::from_iter((0..24).map(piece)).as_bytes());
        }
    }
}
