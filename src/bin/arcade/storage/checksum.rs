//! Checksums: 64-bit FNV-1a, which is the same on every platform. They are stored, so this never changes.

use std::fmt;

/// A checksum, written as sixteen hexadecimal digits.
#[derive(Clone, Copy)]
pub struct Checksum(u64);

impl Checksum {
    /// The checksum of some bytes.
    pub fn of(bytes: impl IntoIterator<Item = u8>) -> Self {
        let mix = |sum: u64, byte| (sum ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        Self(bytes.into_iter().fold(0xcbf2_9ce4_8422_2325, mix))
    }
}

impl fmt::Display for Checksum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}
