//! Fuzzes all that reads a hand-in's source or its output.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| tomjerry::fuzz_hand_in(bytes));
