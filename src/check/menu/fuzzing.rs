//! Feeding any bytes to all that reads a hand-in's source or its output.

use super::constants::Constants;
use super::listing::Printer;
use super::transcript::Exchange;
use super::{claims, prompt};
use crate::check::case::Answer;
use crate::check::input::{SourceFile, units};
use crate::check::run::{MemoryError, Pause, ReadKind, Screen};

/// The bytes as the last screen of a run.
pub fn marked(bytes: &[u8]) -> Exchange {
    let screen: Screen = Screen::new(bytes, Pause::Exited { status: 0, unfreed: 0 });
    Exchange { screen, step: 0, answer: None }
}

pub fn read_screen(bytes: &[u8]) {
    let exchanges: [Exchange; 1] = [marked(bytes)];
    let screen: &Screen = &exchanges[0].screen;
    for kind in [ReadKind::Number, ReadKind::Line] {
        prompt::classify(screen, kind);
    }
    prompt::bounds(prompt::question(&screen.text));
    let keys: Vec<i64> = screen.numbers.iter().map(|number| number.value).take(3).collect();
    let mut printer: Printer = Printer::guess(&exchanges, &keys);
    printer.learn(&exchanges, &keys);
    printer.settle(&exchanges, &[keys]);
    claims::winner(&exchanges);
    claims::figures(&exchanges, &Printer::default());
    MemoryError::in_report(&screen.text, "/");
    let _ = Answer::parse(&screen.text);
}

pub fn read_source(bytes: &[u8]) {
    let files: [SourceFile; 2] = ["a.c", "b/a.h"].map(|name| SourceFile::new(name, bytes.to_vec()));
    let constants: Constants = Constants::of(&files);
    let _ = (constants.tot(), constants.range(), constants.most_transfers(), units(&files));
}

/// Reads any bytes as a hand-in's source, and as what it prints.
#[cfg(fuzzing)]
pub fn fuzz_hand_in(bytes: &[u8]) {
    read_source(bytes);
    read_screen(bytes);
}
