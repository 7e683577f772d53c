//! The bytes of a frame, written without formatting machinery.
//!
//! Numbers come from a table. Each piece is stored as a whole machine word, after which the length
//! moves on by as many bytes as really count, so no write loops or branches on a length.

use std::hint::select_unpredictable;

/// Up to eight bytes, held in a word.
#[derive(Clone, Copy)]
pub struct Snippet {
    word: u64,
    length: usize,
}

impl Snippet {
    /// A snippet of these bytes.
    #[inline]
    pub const fn of<const N: usize>(bytes: &[u8; N]) -> Self {
        let mut padded = [0; 8];
        padded.split_at_mut(N).0.copy_from_slice(bytes);
        Self { word: u64::from_le_bytes(padded), length: N }
    }

    /// A number in decimal. No window has a row or column beyond the table.
    #[inline]
    pub const fn number(n: usize) -> Self {
        Self { word: DECIMALS[n] as u64, length: digits(n) }
    }

    /// This snippet followed by another. Together they must fit in eight bytes.
    #[inline]
    pub const fn then(self, next: Self) -> Self {
        Self { word: self.word | next.word << (8 * self.length), length: self.length + next.length }
    }

    /// The first `length` bytes.
    #[inline]
    pub const fn cut(self, length: usize) -> Self {
        Self { word: self.word & ((1 << (8 * length)) - 1), length }
    }

    /// A control sequence with one count, which is left out when it is 1.
    #[inline]
    pub fn command(count: usize, letter: u8) -> Self {
        let count = select_unpredictable(count == 1, Self::of(b""), Self::number(count));
        Self::of(b"\x1b[").then(count).then(Self::of(&[letter]))
    }

    /// A character's code point in UTF-8.
    #[inline]
    pub fn char(code: u32) -> Self {
        // Every length is worked out and one is picked, because mixed text defeats branch prediction.
        let code = u64::from(code);
        let spread = (code >> 18)
            | (code >> 12 & 0x3f) << 8
            | (code >> 6 & 0x3f) << 16
            | (code & 0x3f) << 24;
        let length =
            1 + usize::from(code > 0x7f) + usize::from(code > 0x7ff) + usize::from(code > 0xffff);
        let marks = UTF8_MARKS[length - 1];
        let word = select_unpredictable(length == 1, code, spread >> (32 - 8 * length) | marks);
        Self { word, length }
    }

    /// A number and a semicolon.
    #[inline]
    pub fn parameter(n: u8) -> Self {
        PARAMETERS[usize::from(n)]
    }

    /// The number of bytes.
    #[inline]
    pub const fn length(self) -> usize {
        self.length
    }
}

/// The bits that mark a character of one to four bytes in UTF-8.
static UTF8_MARKS: [u64; 4] = [0, 0x80c0, 0x80_80e0, 0x8080_80f0];

/// How many digits a number in the table has.
#[inline]
const fn digits(n: usize) -> usize {
    1 + (n > 9) as usize + (n > 99) as usize + (n > 999) as usize
}

/// The digits of every row, column and colour channel, first digit in the lowest byte.
static DECIMALS: [u32; 2049] = {
    let mut table = [0; 2049];
    let mut n = 0;
    while n < table.len() {
        let digit = b'0' as u32 + n as u32 % 10;
        table[n] = if n < 10 { digit } else { table[n / 10] | digit << (8 * (digits(n) - 1)) };
        n += 1;
    }
    table
};

/// Every colour channel and index, with its semicolon.
static PARAMETERS: [Snippet; 256] = {
    let mut table = [Snippet::of(b""); 256];
    let mut n = 0;
    while n < table.len() {
        table[n] = Snippet::number(n).then(Snippet::of(b";"));
        n += 1;
    }
    table
};

/// Storage that a frame is written into, with room reserved ahead.
pub struct Output<'a> {
    storage: &'a mut [u8],
    /// Narrower than an index, so that no sum with it needs a check for overflow.
    length: u32,
}

impl<'a> Output<'a> {
    /// Goes on after the first `length` bytes of `storage`, with room for `room` more.
    #[inline]
    pub fn resume(storage: &'a mut Vec<u8>, length: usize, room: usize) -> Self {
        let needed = length + room + size_of::<u64>();
        if storage.len() < needed {
            storage.resize(needed.next_power_of_two(), 0);
        }
        Self { storage, length: length as u32 }
    }

    /// The number of bytes written.
    #[inline]
    pub fn length(&self) -> usize {
        self.length as usize
    }

    /// Appends a snippet.
    #[inline]
    pub fn push(&mut self, snippet: Snippet) {
        self.push_start_of(&snippet.word.to_le_bytes(), snippet.length);
    }

    /// Appends the first `length` of some bytes. All are stored, so there must be room for all.
    #[inline]
    pub fn push_start_of<const N: usize>(&mut self, bytes: &[u8; N], length: usize) {
        let at = self.length();
        self.storage[at..at + N].copy_from_slice(bytes);
        self.length += length as u32;
    }

    /// Appends any number of bytes.
    #[inline]
    pub fn extend(&mut self, bytes: &[u8]) {
        let at = self.length();
        self.storage[at..at + bytes.len()].copy_from_slice(bytes);
        self.length += bytes.len() as u32;
    }

    /// Replaces the byte written last.
    #[inline]
    pub fn replace_last(&mut self, byte: u8) {
        self.storage[self.length() - 1] = byte;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn text(snippet: Snippet) -> String {
        String::from_utf8(snippet.word.to_le_bytes()[..snippet.length].to_vec()).unwrap()
    }

    #[test]
    fn numbers_match_the_standard_library() {
        for n in 0..DECIMALS.len() {
            assert_eq!(text(Snippet::number(n)), n.to_string());
        }
    }

    #[test]
    fn characters_match_the_standard_library() {
        for c in ['a', '1', '\x7f', '\u{80}', '\u{7ff}', '\u{800}', '\u{ffff}', '😀', char::MAX] {
            assert_eq!(text(Snippet::char(c.into())), c.to_string());
        }
    }

    #[test]
    fn a_count_of_one_is_left_out() {
        assert_eq!(text(Snippet::command(1, b'C')), "\x1b[C");
        assert_eq!(text(Snippet::command(2048, b'C')), "\x1b[2048C");
    }
}
