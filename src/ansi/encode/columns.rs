//! A set of one row's columns, as one bit for each.

use std::ops::Range;

/// Some columns of a row. Column `x` is bit `x % 64` of word `x / 64`.
pub struct ColumnSet<'a>(pub &'a mut [u64]);

impl ColumnSet<'_> {
    /// Whether no column is in the set.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.iter().all(|&word| word == 0)
    }

    /// How many columns are in the set.
    #[inline]
    pub fn count(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Adds a column.
    #[inline]
    pub fn insert(&mut self, x: usize) {
        self.0[x / 64] |= 1 << (x % 64);
    }

    /// Removes the columns outside a range.
    #[inline]
    pub fn keep_only(&mut self, range: Range<usize>) {
        self.0
            .iter_mut()
            .enumerate()
            .for_each(|(word, bits)| *bits &= bits_of(range.clone(), word));
    }

    /// The first column from `x` on.
    #[inline]
    pub fn first_from(&self, mut x: usize) -> Option<usize> {
        loop {
            let bits = self.0.get(x / 64)? >> (x % 64);
            if bits != 0 {
                return Some(x + bits.trailing_zeros() as usize);
            }
            x = (x / 64 + 1) * 64;
        }
    }

    /// The last column before `end`.
    pub fn last_before(&self, end: usize) -> Option<usize> {
        (0..end.div_ceil(64)).rev().find_map(|word| {
            let bit = (self.0[word] & bits_of(0..end, word)).checked_ilog2()?;
            Some(word * 64 + bit as usize)
        })
    }
}

/// The bits that a range of columns has in one word.
#[inline]
pub fn bits_of(columns: Range<usize>, word: usize) -> u64 {
    let from = |x: usize| u64::MAX.unbounded_shl(x.saturating_sub(word * 64) as u32);
    from(columns.start) & !from(columns.end)
}
