//! Sizes and areas, in cells.

use std::ops::Range;

/// The most columns that the engine draws.
pub(super) const MAX_COLUMNS: u16 = 2048;
/// The most rows that the engine draws.
const MAX_ROWS: u16 = 1024;

/// The size of a window.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Size {
    pub width: u16,
    pub height: u16,
}

impl Size {
    /// The size to assume of a terminal that does not know its own.
    pub const STANDARD: Self = Self { width: 80, height: 24 };

    /// A size clamped to the largest that the engine draws, since terminals can claim any.
    pub fn new(width: u16, height: u16) -> Self {
        Self::nearest(width.into(), height.into())
    }

    /// A size with each side clamped to the range that the engine can draw.
    pub const fn nearest(width: i32, height: i32) -> Self {
        /// A length from 0 to `most`. `clamp` cannot be called in a constant.
        const fn limited(length: i32, most: u16) -> u16 {
            match length {
                ..0 => 0,
                _ if length > most as i32 => most,
                _ => length as u16,
            }
        }
        Self { width: limited(width, MAX_COLUMNS), height: limited(height, MAX_ROWS) }
    }

    /// Whether something of size `other` fits inside.
    pub fn holds(self, other: Self) -> bool {
        self.width >= other.width && self.height >= other.height
    }
}

/// An area of a window. Its width and height are never negative.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Rect {
    /// Whether the cell lies inside.
    #[inline]
    pub fn contains(self, x: i32, y: i32) -> bool {
        (x.wrapping_sub(self.x) as u32) < self.width as u32
            && (y.wrapping_sub(self.y) as u32) < self.height as u32
    }

    /// The columns that lie inside.
    #[inline]
    pub fn columns(self) -> Range<i32> {
        self.x..self.x.saturating_add(self.width)
    }

    /// The rows that lie inside.
    #[inline]
    pub fn rows(self) -> Range<i32> {
        self.y..self.y.saturating_add(self.height)
    }

    /// The area on a grid of squares of `side` cells, rounded outwards.
    pub fn divided_by(self, side: i32) -> Self {
        let divided = |range: Range<i32>| {
            let first = range.start.div_euclid(side);
            (first, range.last().map_or(0, |last| last.div_euclid(side) - first + 1))
        };
        let (x, width) = divided(self.columns());
        let (y, height) = divided(self.rows());
        Self { x, y, width, height }
    }

    /// The intersection of two areas.
    #[inline]
    pub fn overlap(self, other: Self) -> Self {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let right = self.columns().end.min(other.columns().end);
        let bottom = self.rows().end.min(other.rows().end);
        let (width, height) = (right.saturating_sub(x).max(0), bottom.saturating_sub(y).max(0));
        Self { x, y, width, height }
    }
}
