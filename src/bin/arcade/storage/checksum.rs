//! Checksums: 64-bit FNV-1a, which is the same on every platform. They are stored, so this never changes.

/// The checksum of some bytes, as sixteen hexadecimal digits.
pub fn checksum(bytes: impl IntoIterator<Item = u8>) -> String {
    let mix = |sum: u64, byte| (sum ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    format!("{:016x}", bytes.into_iter().fold(0xcbf2_9ce4_8422_2325, mix))
}
