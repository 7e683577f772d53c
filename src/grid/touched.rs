//! Which parts of a frame have been drawn on.
//!
//! Most of a game's screen is blank, but borders reach nearly every row. So drawing sets a flag for
//! each chunk of sixteen cells, at the cost of one store, and comparing and clearing skip the rest.

/// The cells in a chunk.
pub(crate) const CHUNK: usize = 16;

/// A flag for each chunk of a frame: 1 if it may hold anything, and 0 if it is blank.
pub(crate) struct Touched(pub(super) Vec<u8>);

impl Touched {
    /// Flags for a blank frame of so many cells.
    pub fn new(cells: usize) -> Self {
        Self(vec![0; cells.div_ceil(CHUNK).next_multiple_of(64)])
    }

    /// For each 64 chunks: the first of them, and a bit for each that is flagged here or in `other`.
    ///
    /// Walking the set bits of a word costs one mispredicted branch for 64 chunks, where a test of
    /// each flag could cost one each.
    #[inline]
    pub fn groups_with(&self, other: &Self) -> impl Iterator<Item = (usize, u64)> {
        let groups = self.0.as_chunks::<64>().0.iter().zip(other.0.as_chunks::<64>().0);
        groups.enumerate().map(|(n, (ours, theirs))| (n * 64, pack(ours) | pack(theirs)))
    }

    /// Whether the chunk that holds a cell may hold anything. One outside the frame does not.
    #[inline]
    pub fn covers(&self, cell: usize) -> bool {
        self.0.get(cell / CHUNK).is_some_and(|&flag| flag != 0)
    }
}

/// The positions of a word's set bits, from the lowest up.
#[inline]
pub(crate) fn set_bits(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}

/// A bit for each of up to 64 flags, which come in eights and are 0 or 1.
#[inline(always)]
pub(super) fn pack<const N: usize>(flags: &[u8; N]) -> u64 {
    // The multiplication gathers the low bit of each of eight bytes into the top byte.
    let gather = |bytes| u64::from_le_bytes(bytes).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    flags.as_chunks::<8>().0.iter().rev().fold(0, |bits, &bytes| bits << 8 | gather(bytes))
}
