//! Fuzzes the reader of `fill WHO from FILE`.
#![no_main]

libfuzzer_sys::fuzz_target!(|file: &[u8]| tomjerry::fuzz_key_file(file));
