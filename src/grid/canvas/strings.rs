//! Putting a string into a row of cells.
//!
//! Nearly all text is made of [plain](widths) characters. Such a string is clipped once and copied,
//! ASCII straight from its bytes. Only other text is cut into clusters and drawn one by one.

use std::ops::Range;

use super::Canvas;
use crate::grid::{DrawnText, Glyph, Style, text, widths};

impl Canvas<'_> {
    /// Draws a string, and returns the column after it.
    #[inline]
    pub(crate) fn put_str(&mut self, x: i32, y: i32, text: &str, style: Style) -> i32 {
        if self.state.texts.is_some() {
            self.reborrow().note_text(x, y, text);
        }
        if !text::is_printable_ascii(text.as_bytes()) {
            return self.reborrow().put_unicode(x, y, text, style);
        }
        if let Some((first, shown)) = self.clip_line(x, y, text.len()) {
            let glyphs = text.as_bytes()[shown].iter().map(|&byte| Glyph::narrow(byte.into()));
            self.copy_line(first, glyphs, style);
        }
        column_after(x, text.len())
    }

    /// Adds a string to the record of the frame's text.
    #[cold]
    #[inline(never)]
    fn note_text(self, x: i32, y: i32, text: &str) {
        let drawn = DrawnText { text: text.into(), start: self.to_window(x, y), clip: self.clip };
        self.state.texts.get_or_insert_default().push(drawn);
    }

    /// Draws any string, and returns the column after it.
    #[inline(never)]
    fn put_unicode(mut self, x: i32, y: i32, text: &str, style: Style) -> i32 {
        let mut line = std::mem::take(&mut self.state.line);
        let end = match plain_glyphs(text, &mut line) {
            Some(glyphs) => self.put_glyphs(x, y, glyphs, style),
            None => text::pieces(text).fold(x, |x, piece| {
                self.put_piece(x, y, piece, style);
                column_after(x, piece.width)
            }),
        };
        self.state.line = line;
        end
    }

    /// Draws a glyph for each column, and returns the column after them.
    #[inline]
    fn put_glyphs(&mut self, x: i32, y: i32, glyphs: &mut [u32], style: Style) -> i32 {
        if let Some((first, shown)) = self.clip_line(x, y, glyphs.len()) {
            // A wide glyph that the edge cuts leaves a space.
            if Glyph(glyphs[shown.start]) == Glyph::TAIL {
                glyphs[shown.start] = Glyph::SPACE.0;
            }
            if Glyph(glyphs[shown.end - 1]).width() == 2 {
                glyphs[shown.end - 1] = Glyph::SPACE.0;
            }
            let glyphs = &glyphs[shown];
            self.copy_line(first, glyphs.iter().map(|&glyph| Glyph(glyph)), style);
            self.state.needs_care |= Glyph(glyphs.iter().fold(0, |all, one| all | one)).is_half();
        }
        column_after(x, glyphs.len())
    }

    /// Of `width` columns from a position: where the first visible one lies in the frame's arrays,
    /// and which of them are visible, if any are.
    #[inline(always)]
    fn clip_line(&self, x: i32, y: i32, width: usize) -> Option<(usize, Range<usize>)> {
        let row = self.area.y.wrapping_add(y);
        // Columns of the window, which cannot overflow at this size.
        let start = i64::from(self.area.x) + i64::from(x);
        let left = i64::from(self.clip.x);
        let (from, to) =
            (start.max(left), (start + width as i64).min(left + i64::from(self.clip.width)));
        (from < to && (row.wrapping_sub(self.clip.y) as u32) < self.clip.height as u32).then(|| {
            (
                row as usize * self.stride + from as usize,
                (from - start) as usize..(to - start) as usize,
            )
        })
    }

    /// Stores glyphs side by side. There must be at least one, and no half of a wide one.
    #[inline(always)]
    fn copy_line(
        &mut self,
        first: usize,
        line: impl ExactSizeIterator<Item = Glyph>,
        style: Style,
    ) {
        let (glyphs, styles) = self.claim(first..first + line.len());
        let hidden = style.0 ^ style.on_space().0;
        for ((slot, cell_style), glyph) in glyphs.iter_mut().zip(styles).zip(line) {
            *slot = glyph.0;
            // As arithmetic, this choice becomes vector code.
            *cell_style = Style(style.0 ^ hidden & u64::from(glyph == Glyph::SPACE).wrapping_neg())
                .to_bytes();
        }
    }
}

/// The column that is `width` after `x`.
#[inline]
fn column_after(x: i32, width: usize) -> i32 {
    x.saturating_add(i32::try_from(width).unwrap_or(i32::MAX))
}

/// A glyph for each column of a text, written into `line`, if all its characters are plain.
#[inline]
fn plain_glyphs<'a>(text: &str, line: &'a mut Vec<u32>) -> Option<&'a mut [u32]> {
    // No character has more columns than bytes, and the last one may get a tail that it does not use.
    if line.len() <= text.len() {
        line.resize(text.len() + 1, 0);
    }
    let line = &mut line[..];
    let mut columns = 0;
    for c in text.chars() {
        let width = widths::look_up(c);
        if width == 0 {
            return None;
        }
        line[columns + 1] = Glyph::TAIL.0;
        line[columns] = Glyph::narrow(c).spanning(width).0;
        columns += width;
    }
    Some(&mut line[..columns])
}
