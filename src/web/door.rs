//! The two functions of the page that this module calls.
#![allow(unsafe_code)]

use serde_json::Value as Json;

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    fn fill(start: *mut u8, length: usize);
    fn emit(event: *const u8, length: usize, contents: *const u8, size: usize);
}

/// The next part of a request.
pub fn receive(length: usize) -> Vec<u8> {
    let mut bytes: Vec<u8> = vec![0; length];
    // SAFETY: the page writes just `length` bytes from this address.
    unsafe { fill(bytes.as_mut_ptr(), length) };
    bytes
}

pub fn send(event: Json) {
    send_with(event, &[]);
}

/// An event with the contents of a file.
pub fn send_with(event: Json, contents: &[u8]) {
    let event: String = event.to_string();
    // SAFETY: the page copies both, and keeps neither address.
    unsafe { emit(event.as_ptr(), event.len(), contents.as_ptr(), contents.len()) };
}
