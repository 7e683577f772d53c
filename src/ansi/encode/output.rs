//! A frame's output buffer, written without `std::fmt`.
//!
//! Numbers come from lookup tables. Each snippet is stored as a whole machine word, and the length
//! then advances by its real size, so no write loops or branches on a length. Snippets go into an
//! [`OutputPiece`], whose length is a `u8`, so one bounds check covers them all.

/// The most rows or columns in a window. Table indices are taken modulo the table's length, which
/// avoids a bounds check.
const LIMIT: usize = 2048;

/// Up to seven bytes packed in a `u64`, zero-padded, with their count in the top byte.
#[derive(Clone, Copy)]
pub struct Snippet(u64);

impl Snippet {
    /// A snippet of these bytes.
    #[inline]
    pub const fn of<const N: usize>(bytes: &[u8; N]) -> Self {
        let mut padded = [0; 8];
        padded.split_at_mut(N).0.copy_from_slice(bytes);
        Self::new(u64::from_le_bytes(padded), N)
    }

    /// A snippet of the low bytes of a word, whose other bytes are zero.
    #[inline]
    const fn new(word: u64, length: usize) -> Self {
        Self(word | (length as u64) << 56)
    }

    /// The start of a move to row `y`, which [`Self::column_of_move`] ends.
    #[inline]
    pub const fn row_of_move(y: usize) -> Self {
        ROWS_OF_MOVES[y % LIMIT]
    }

    /// The end of a move to column `x` of some row.
    #[inline]
    pub const fn column_of_move(x: usize) -> Self {
        COLUMNS_OF_MOVES[x % LIMIT]
    }

    /// The shortest move to column `x` that does not depend on the cursor's column.
    #[inline]
    pub const fn to_column(x: usize) -> Self {
        TO_COLUMN[x % LIMIT]
    }

    /// The shortest relative move from one column to another.
    #[inline]
    pub const fn between(from: usize, to: usize) -> Self {
        RELATIVE[to.wrapping_sub(from) % (2 * LIMIT)]
    }

    /// The sequence that moves the cursor right by `columns`. Empty for 0.
    #[inline]
    pub const fn forward(columns: usize) -> Self {
        RELATIVE[columns]
    }

    /// A number and a semicolon.
    #[inline]
    pub const fn parameter(n: u8) -> Self {
        PARAMETERS[n as usize]
    }

    /// This snippet followed by another. Together they must fit in seven bytes.
    #[inline]
    pub const fn then(self, next: Self) -> Self {
        let bytes = (next.0 & u64::MAX >> 8) << (8 * self.length());
        Self(self.0 + Self::new(bytes, next.length()).0)
    }

    /// The first `length` bytes.
    #[inline]
    pub const fn cut(self, length: usize) -> Self {
        Self::new(self.0 & ((1 << (8 * length)) - 1), length)
    }

    /// A control sequence with one count above 0, which is left out when it is 1.
    #[inline]
    pub fn command(count: usize, letter: u8) -> Self {
        let forward = Self::forward(count);
        Self(forward.0 ^ u64::from(letter ^ b'C') << (8 * (forward.length() - 1)))
    }

    /// A code point above ASCII in UTF-8.
    #[inline]
    pub fn multibyte(code: u32) -> Self {
        let code = u64::from(code);
        let trailing = |shift: u32| code >> shift & 0x3f | 0x80;
        match code {
            0x800..0x1_0000 => {
                Self::new(0xe0 | code >> 12 | trailing(6) << 8 | trailing(0) << 16, 3)
            }
            ..0x800 => Self::new(0xc0 | code >> 6 | trailing(0) << 8, 2),
            _ => {
                let rest = trailing(12) << 8 | trailing(6) << 16 | trailing(0) << 24;
                Self::new(0xf0 | code >> 18 | rest, 4)
            }
        }
    }

    /// The number of bytes in this snippet and another, both of which have at most six.
    #[inline(always)]
    pub const fn length_with(self, other: Self) -> usize {
        Self(self.0 + other.0).length()
    }

    /// The shorter of two snippets.
    #[inline(always)]
    pub fn or_shorter(self, other: Self) -> Self {
        Self(self.0.min(other.0))
    }

    /// The number of bytes.
    #[inline]
    pub const fn length(self) -> usize {
        (self.0 >> 56) as usize
    }
}

/// Builds a table of `$length` snippets, each computed from its index.
macro_rules! table {
    ($length:expr, |$n:ident| $snippet:expr) => {{
        let mut table = [Snippet(0); $length];
        let mut $n = 0;
        while $n < $length {
            table[$n] = $snippet;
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

/// A control sequence with one number.
const fn sequence(number: usize, letter: u8) -> Snippet {
    Snippet::of(b"\x1b[").then(decimal(number)).then(Snippet::of(&[letter]))
}

/// The start of a move to each row.
static ROWS_OF_MOVES: [Snippet; LIMIT] =
    table!(LIMIT, |y| Snippet::of(b"\x1b[").then(decimal(y + 1)));

/// The end of a move to each column.
static COLUMNS_OF_MOVES: [Snippet; LIMIT] = table!(LIMIT, |x| match x {
    0 => Snippet::of(b"H"),
    _ => Snippet::of(b";").then(decimal(x + 1)).then(Snippet::of(b"H")),
});

/// The move to each column of the cursor's row.
static TO_COLUMN: [Snippet; LIMIT] = table!(LIMIT, |x| match x {
    0 => Snippet::of(b"\r"),
    _ => sequence(x + 1, b'G'),
});

/// Relative moves, indexed by wrapping offset: rightwards from the start, leftwards from the end.
static RELATIVE: [Snippet; 2 * LIMIT] = table!(2 * LIMIT, |n| match (n, 2 * LIMIT - n) {
    (0, _) => Snippet::of(b""),
    (1, _) => Snippet::of(b"\x1b[C"),
    (..=LIMIT, _) => sequence(n, b'C'),
    (_, left @ ..=3) => Snippet::of(b"\x08\x08\x08").cut(left),
    (_, left) => sequence(left, b'D'),
});

/// Every colour channel and index, with its semicolon.
static PARAMETERS: [Snippet; 256] = table!(256, |n| decimal(n).then(Snippet::of(b";")));

/// The buffer size for a piece: any `u8` offset, plus the longest single write.
const PIECE_ROOM: usize = 256 + 32;

/// The bytes of a frame so far.
pub struct Output {
    storage: Vec<u8>,
    /// A `u32`, so that adding to it as a `usize` needs no overflow check.
    length: u32,
}

/// Up to 255 bytes being appended to a frame. They are committed when the piece is dropped.
pub struct OutputPiece<'a> {
    room: &'a mut [u8; PIECE_ROOM],
    length: u8,
    total: &'a mut u32,
}

impl Output {
    /// A buffer that holds a frame of `bytes` without reallocating. Unused memory is never touched.
    pub fn with_capacity(bytes: usize) -> Self {
        Self { storage: Vec::with_capacity(bytes + 2 * PIECE_ROOM), length: 0 }
    }

    /// Empties the buffer.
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

/// Grows the buffer to `bytes`, plus room for one piece.
#[cold]
fn grow(storage: &mut Vec<u8>, bytes: usize) {
    storage.resize(bytes + PIECE_ROOM, 0);
}

impl OutputPiece<'_> {
    /// Appends a snippet.
    #[inline(always)]
    pub fn push(&mut self, snippet: Snippet) {
        self.push_start_of(&snippet.0.to_le_bytes(), snippet.length());
    }

    /// Appends the first `length` bytes of two snippets, which include all of the first.
    #[inline(always)]
    pub fn push_pair(&mut self, first: Snippet, second: Snippet, length: usize) {
        let end = self.length + length as u8;
        self.push(first);
        self.push_start_of(&second.0.to_le_bytes(), 0);
        self.length = end;
    }

    /// Appends the first `length` of up to 32 bytes. Copying all `N` is faster than copying some.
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
