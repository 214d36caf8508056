//! Fuzzes the decoder, the parser and the interpreter. `docs/architecture.md` says how to run it.
#![no_main]

libfuzzer_sys::fuzz_target!(|script: &[u8]| tomjerry::fuzz_script(script));
