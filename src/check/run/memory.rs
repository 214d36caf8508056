//! A running program's memory at one moment, as `build/kit/memory.c` shows it.

use std::sync::Arc;

/// A small block that `malloc` has given out.
#[derive(Clone, Debug)]
pub struct Block {
    pub address: u64,
    pub bytes: Vec<u8>,
}

#[derive(Clone, Debug, Default)]
pub struct Memory {
    /// The oldest first. Moments between which no block has changed share them.
    pub blocks: Arc<[Block]>,
    /// The addresses that the program's variables hold.
    pub held: Vec<u64>,
}

impl Block {
    /// Reads `address:bytes`, both in hexadecimal.
    pub(super) fn read(text: &str) -> Option<Block> {
        let (address, digits) = text.split_once(':')?;
        let digit = |byte: u8| if byte >= b'a' { byte - b'a' + 10 } else { byte & 15 };
        let bytes = digits.as_bytes().chunks_exact(2).map(|two| digit(two[0]) << 4 | digit(two[1]));
        Some(Block { address: u64::from_str_radix(address, 16).ok()?, bytes: bytes.collect() })
    }

    /// The unsigned number of `width` bytes at `offset`.
    pub fn field(&self, offset: usize, width: usize) -> Option<u64> {
        let bytes: &[u8] = self.bytes.get(offset..offset + width)?;
        Some(bytes.iter().rfold(0, |number, &byte| number << 8 | u64::from(byte)))
    }
}

pub(super) fn addresses(text: &str) -> Vec<u64> {
    text.split(' ').filter_map(|word| u64::from_str_radix(word, 16).ok()).collect()
}
