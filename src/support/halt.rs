//! The two things that stop long work early: Ctrl-C and a lack of memory.

use std::collections::TryReserveError;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// Why work stopped before its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HaltError {
    Interrupted,
    OutOfMemory,
}

impl From<TryReserveError> for HaltError {
    fn from(_: TryReserveError) -> Self {
        HaltError::OutOfMemory
    }
}

/// A flag that Ctrl-C raises and long loops look at. Clones share the flag.
#[derive(Clone, Debug, Default)]
pub struct Interrupt(Arc<AtomicBool>);

impl Interrupt {
    pub fn raise(&self) {
        self.0.store(true, Ordering::SeqCst);
    }

    /// Lets a signal raise the flag, where it would otherwise end the process.
    #[cfg(unix)]
    pub fn raise_on(&self, signal: i32) -> std::io::Result<()> {
        signal_hook::flag::register(signal, self.0.clone()).map(drop)
    }

    /// Lowers the flag, and tells whether it was raised.
    pub fn take(&self) -> bool {
        self.0.swap(false, Ordering::SeqCst)
    }

    /// One load from a cached line, so it is cheap enough for inner loops.
    #[inline]
    pub fn check(&self) -> Result<(), HaltError> {
        if self.0.load(Ordering::Relaxed) { Err(HaltError::Interrupted) } else { Ok(()) }
    }
}

/// `Vec::with_capacity`, but a refusal by the system is an error and not an abort.
pub fn vec_with_room<T>(capacity: usize) -> Result<Vec<T>, HaltError> {
    let mut vec = Vec::new();
    vec.try_reserve_exact(capacity)?;
    Ok(vec)
}

/// `vec![value; len]`, likewise.
pub fn vec_of<T: Clone>(value: T, len: usize) -> Result<Vec<T>, HaltError> {
    let mut vec = vec_with_room(len)?;
    vec.resize(len, value);
    Ok(vec)
}
