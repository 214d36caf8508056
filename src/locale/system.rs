//! The operating system's errors, in words of our own where there are some.

use std::io::{Error, ErrorKind};

use super::message::{Message, msg};

pub fn cause(error: &Error) -> Message {
    match error.kind() {
        ErrorKind::NotFound => msg!("io-not-found"),
        ErrorKind::PermissionDenied => msg!("io-permission-denied"),
        ErrorKind::IsADirectory => msg!("io-is-a-directory"),
        ErrorKind::NotADirectory => msg!("io-not-a-directory"),
        ErrorKind::StorageFull => msg!("io-storage-full"),
        ErrorKind::ReadOnlyFilesystem => msg!("io-read-only-filesystem"),
        ErrorKind::FileTooLarge => msg!("io-file-too-large"),
        ErrorKind::BrokenPipe => msg!("io-broken-pipe"),
        ErrorKind::InvalidFilename => msg!("io-invalid-name"),
        _ => {
            let text: String = error.to_string();
            let without_number: &str = text.split(" (os error").next().unwrap_or_default();
            msg!("verbatim", text = without_number.to_lowercase())
        }
    }
}
