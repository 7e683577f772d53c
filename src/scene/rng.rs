//! Seeded chance.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng as _, SeedableRng};

/// A seeded generator whose results are the same on every platform and in every version.
///
/// Only raw words are taken from the underlying xoshiro256++, because the ways in which libraries
/// make ranges and shuffles of them change over time. It is not for secrets.
///
/// With the `save` feature it can be a field of a stored document, and then goes on where it was.
///
/// ```
/// let mut deck = [1, 2, 3, 4, 5];
/// arcade::Rng::new(7).shuffle(&mut deck);
/// assert_eq!(deck, [2, 4, 3, 5, 1]);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "save", derive(serde::Serialize, serde::Deserialize), serde(transparent))]
pub struct Rng(Xoshiro256PlusPlus);

impl Rng {
    /// A generator with this seed. Zero is a seed like any other.
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// A stream of its own, for things such as decoration that must not disturb this one.
    #[must_use]
    pub fn fork(&mut self) -> Self {
        Self::new(self.next_u64())
    }

    /// 64 random bits.
    pub fn next_u64(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number from 0 up to but not including `count`, or 0 if `count` is 0.
    pub fn below(&mut self, count: usize) -> usize {
        self.scaled(count as u64) as usize
    }

    /// A number from `low` to `high`, both included, or `low` if `high` is lower.
    pub fn between(&mut self, low: i32, high: i32) -> i32 {
        let count = u64::from(high.max(low).abs_diff(low)) + 1;
        low.wrapping_add_unsigned(self.scaled(count) as u32)
    }

    /// A number from 0 up to but not including 1.
    pub fn fraction(&mut self) -> f32 {
        const STEPS: u64 = 1 << f32::MANTISSA_DIGITS;
        self.scaled(STEPS) as f32 / STEPS as f32
    }

    /// One of the items, unless there are none.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len()))
    }

    /// Puts the items in a random order, by the Fisher-Yates shuffle.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    /// Scales one word down to `0..count`. The bias is below `count` in 2⁶⁴.
    fn scaled(&mut self, count: u64) -> u64 {
        ((u128::from(self.next_u64()) * u128::from(count)) >> 64) as u64
    }
}

#[cfg(test)]
mod tests;
