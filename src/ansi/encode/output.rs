//! The bytes of a frame, written without formatting machinery.
//!
//! Numbers come from tables. Each snippet is stored as a whole machine word, after which the length
//! moves on by as many bytes as really count, so no write loops or branches on a length. Snippets go
//! into an [`OutputPiece`], whose length is one byte, so the end of the storage is checked once for them all.

/// Up to seven bytes, held in a word. Its bytes past the length are zero, but for the last.
#[derive(Clone, Copy)]
pub struct Snippet {
    word: u64,
    length: u8,
}

impl Snippet {
    /// A snippet of these bytes.
    #[inline]
    pub const fn of<const N: usize>(bytes: &[u8; N]) -> Self {
        let mut padded = [0; 8];
        padded.split_at_mut(N).0.copy_from_slice(bytes);
        Self { word: u64::from_le_bytes(padded), length: N as u8 }
    }

    /// A number in decimal. No window has a row or column beyond the table.
    #[inline]
    pub const fn number(n: usize) -> Self {
        Self::from_table(NUMBERS[n])
    }

    /// The sequence that moves the cursor so many columns right, which is none for 0.
    #[inline]
    pub const fn forward(columns: usize) -> Self {
        Self::from_table(FORWARD[columns])
    }

    /// A number and a semicolon.
    #[inline]
    pub const fn parameter(n: u8) -> Self {
        Self::from_table(PARAMETERS[n as usize])
    }

    /// This snippet followed by another. Together they must fit in seven bytes.
    #[inline]
    pub const fn then(self, next: Self) -> Self {
        Self { word: self.word | next.word << (8 * self.length), length: self.length + next.length }
    }

    /// The first `length` bytes.
    #[inline]
    pub const fn cut(self, length: usize) -> Self {
        Self { word: self.word & ((1 << (8 * length)) - 1), length: length as u8 }
    }

    /// A control sequence with one count above 0, which is left out when it is 1.
    #[inline]
    pub fn command(count: usize, letter: u8) -> Self {
        let Self { word, length } = Self::forward(count);
        Self { word: word ^ u64::from(letter ^ b'C') << (8 * (length - 1)), length }
    }

    /// A code point above ASCII in UTF-8.
    #[inline]
    pub fn multibyte(code: u32) -> Self {
        let code = u64::from(code);
        let trailing = |shift: u32| code >> shift & 0x3f | 0x80;
        match code {
            0x800..0x1_0000 => {
                Self { word: 0xe0 | code >> 12 | trailing(6) << 8 | trailing(0) << 16, length: 3 }
            }
            ..0x800 => Self { word: 0xc0 | code >> 6 | trailing(0) << 8, length: 2 },
            _ => {
                let rest = trailing(12) << 8 | trailing(6) << 16 | trailing(0) << 24;
                Self { word: 0xf0 | code >> 18 | rest, length: 4 }
            }
        }
    }

    /// The number of bytes.
    #[inline]
    pub const fn length(self) -> usize {
        self.length as usize
    }

    /// The snippet as a table holds it, with its length in the last byte.
    const fn to_table(self) -> u64 {
        self.word & u64::MAX >> 8 | (self.length as u64) << 56
    }

    /// The snippet of an entry in a table.
    #[inline]
    const fn from_table(word: u64) -> Self {
        Self { word, length: (word >> 56) as u8 }
    }
}

/// A table of so many snippets, each made from its index.
macro_rules! table {
    ($length:expr, |$n:ident| $snippet:expr) => {{
        let mut table = [0; $length];
        let mut $n = 0;
        while $n < $length {
            table[$n] = Snippet::to_table($snippet);
            $n += 1;
        }
        table
    }};
}

/// A number in decimal, worked out digit by digit.
const fn decimal(n: usize) -> Snippet {
    let last = Snippet::of(&[b'0' + (n % 10) as u8]);
    if n < 10 { last } else { decimal(n / 10).then(last) }
}

/// Every row and column.
static NUMBERS: [u64; 2049] = table!(2049, |n| decimal(n));

/// Every move to the right.
static FORWARD: [u64; 2049] = table!(2049, |n| match n {
    0 => Snippet::of(b""),
    1 => Snippet::of(b"\x1b[C"),
    _ => Snippet::of(b"\x1b[").then(decimal(n)).then(Snippet::of(b"C")),
});

/// Every colour channel and index, with its semicolon.
static PARAMETERS: [u64; 256] = table!(256, |n| decimal(n).then(Snippet::of(b";")));

/// The bytes that a piece may store: any length of one byte, and the longest store from there.
const PIECE_ROOM: usize = 256 + 32;

/// The bytes of a frame so far.
pub struct Output {
    storage: Vec<u8>,
    /// Narrower than an index, so that no sum with it needs a check for overflow.
    length: u32,
}

/// Up to 255 bytes that are being added to a frame. They count once the piece is dropped.
pub struct OutputPiece<'a> {
    room: &'a mut [u8; PIECE_ROOM],
    length: u8,
    total: &'a mut u32,
}

impl Output {
    /// Storage in which a frame of so many bytes needs no allocation. Only what is used is touched.
    pub fn with_capacity(bytes: usize) -> Self {
        Self { storage: Vec::with_capacity(bytes + 2 * PIECE_ROOM), length: 0 }
    }

    /// Forgets the bytes.
    pub fn clear(&mut self) {
        self.length = 0;
    }

    /// The bytes written.
    pub fn bytes(&self) -> &[u8] {
        &self.storage[..self.length as usize]
    }

    /// Starts a piece.
    #[inline(always)]
    pub fn piece(&mut self) -> OutputPiece<'_> {
        let wanted = self.length as usize..self.length as usize + PIECE_ROOM;
        while self.storage.len() < wanted.end {
            grow(&mut self.storage, wanted.end);
        }
        let room = (&mut self.storage[wanted]).try_into().expect("the range has this length");
        OutputPiece { room, length: 0, total: &mut self.length }
    }
}

/// Makes storage somewhat longer than so many bytes.
#[cold]
fn grow(storage: &mut Vec<u8>, bytes: usize) {
    storage.resize(bytes + PIECE_ROOM, 0);
}

impl OutputPiece<'_> {
    /// Appends a snippet.
    #[inline(always)]
    pub fn push(&mut self, snippet: Snippet) {
        self.push_start_of(&snippet.word.to_le_bytes(), snippet.length());
    }

    /// Appends the first `length` of up to 32 bytes. All are stored, which is quicker.
    #[inline(always)]
    pub fn push_start_of<const N: usize>(&mut self, bytes: &[u8; N], length: usize) {
        self.room[self.length.into()..][..N].copy_from_slice(bytes);
        self.length += length as u8;
    }

    /// Appends some bytes.
    #[inline]
    pub fn extend(&mut self, bytes: &[u8]) {
        self.room[self.length.into()..][..bytes.len()].copy_from_slice(bytes);
        self.length += bytes.len() as u8;
    }

    /// Replaces the byte written last.
    #[inline(always)]
    pub fn replace_last(&mut self, byte: u8) {
        self.room[usize::from(self.length - 1)] = byte;
    }
}

impl Drop for OutputPiece<'_> {
    #[inline(always)]
    fn drop(&mut self) {
        *self.total += u32::from(self.length);
    }
}

#[cfg(test)]
mod tests;
