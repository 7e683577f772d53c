//! Maps screen pixels to source pixels, for a source that is positioned, scaled and clipped.

use std::ops::Range;

use super::Pixels;

/// No window is this many pixels wide or high, so any larger scale looks the same.
const MAX_SCALE: u64 = 4096;

/// The visible part of a source of pixels, across and down.
pub(super) struct Placement {
    pub columns: Span,
    pub rows: Span,
}

/// The visible part of a source of pixels along one axis. It is never empty.
pub(super) struct Span {
    /// Where it lies among the visible pixels of the screen.
    pub screen: Range<usize>,
    /// The pixels of the source that those show.
    pub source: Range<usize>,
    /// How many pixels of the screen show one of the source.
    pub scale: usize,
    /// How many screen pixels of the first source pixel are clipped.
    pub cut: usize,
    /// `2^32 / scale`, rounded up, which turns a division into a multiplication.
    reciprocal: u64,
}

impl Span {
    /// The part of the `length` screen pixels from `first` that lies in `visible`, if any.
    #[inline(always)]
    fn new(first: i64, length: i64, scale: u64, visible: Range<i32>) -> Option<Self> {
        let origin = i64::from(visible.start);
        let start = first.max(origin);
        let end = first.saturating_add(length).min(visible.end.into());
        if start >= end {
            return None;
        }
        let screen = (start - origin) as usize..(end - origin) as usize;
        let hidden = (start - first) as u64;
        if scale == 1 {
            let source = hidden as usize..hidden as usize + screen.len();
            return Some(Self { screen, source, scale: 1, cut: 0, reciprocal: 1 << 32 });
        }
        let skipped = (hidden / scale) as usize;
        let shown_of_first = (scale - hidden % scale).min(MAX_SCALE);
        let scale = scale.min(MAX_SCALE);
        let cut = (scale - shown_of_first) as usize;
        let reciprocal = u64::from(u32::MAX / scale as u32) + 1;
        let mut span = Self { screen, source: 0..0, scale: scale as usize, cut, reciprocal };
        span.source = skipped..skipped + span.source_offset(span.screen.len() - 1) + 1;
        Some(span)
    }

    /// Converts an offset within `screen` to an offset within `source`.
    #[inline(always)]
    pub fn source_offset(&self, screen_offset: usize) -> usize {
        ((u64::from((screen_offset + self.cut) as u32) * self.reciprocal) >> 32) as usize
    }
}

impl Pixels<'_> {
    /// What is visible of a rectangle, if anything is. It shows a source whose pixels are `scale`
    /// times as large as the world's. No side is longer than `u32::MAX`.
    #[inline(always)]
    pub(super) fn place(&self, x: i32, y: i32, size: (i64, i64), scale: i32) -> Option<Placement> {
        let zoom = i64::from(self.zoom);
        let scale = (i64::from(scale) * zoom) as u64;
        let span = |first: i32, length: i64, visible| {
            Span::new(i64::from(first) * zoom, length * zoom, scale, visible)
        };
        Some(Placement {
            columns: span(x, size.0, self.screen.columns())?,
            rows: span(y, size.1, self.screen.rows())?,
        })
    }
}
