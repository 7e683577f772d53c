//! Putting single glyphs into cells, so that no frame ever holds half of a wide one.

use std::ops::Range;

use super::Canvas;
use crate::grid::rect::Rect;
use crate::grid::text::{self, Piece};
use crate::grid::{CHUNK, Cell, Glyph, Style, StyleBytes, widths};

impl Canvas<'_> {
    /// Draws one character. A character with no width, such as a lone accent, draws nothing.
    #[inline(always)]
    pub fn put(&mut self, x: i32, y: i32, c: char, style: Style) {
        let width = widths::recall(c);
        // Most cells have no wide glyph to repair, and no layer. One test covers both conditions,
        // or the compiler would branch on the width first.
        if width + 2 * usize::from(self.state.needs_care) == 1 {
            let style = style.stored_with(Glyph::narrow(c));
            if let Some(at) = self.index(x, y) {
                self.set(at, Glyph::narrow(c), style);
            }
            return;
        }
        // Mixed text would mispredict a branch on the width, so a narrow glyph gets a tail too, in
        // its own cell, and is then written over it.
        match self.span(x, y, width) {
            Some((head, tail))
                if !Glyph(self.glyphs[head] | self.glyphs[tail]).is_half()
                    && !self.state.layers.is_open() =>
            {
                let style = style.stored_with(Glyph::narrow(c));
                self.state.needs_care = true;
                self.set(tail, Glyph::TAIL, style);
                self.set(head, Glyph::narrow(c).spanning(width), style);
            }
            // Passing a copy keeps this canvas in registers throughout the caller's loop.
            _ => self.reborrow().put_any(x, y, c, style),
        }
    }

    /// Covers the canvas with one character.
    pub fn fill(&mut self, c: char, style: Style) {
        let (c, width) = text::displayed(c);
        if width == 1 {
            let style = style.stored_with(Glyph::narrow(c));
            return self.fill_narrow(self.clip, Cell { glyph: Glyph::narrow(c), style });
        }
        let Rect { x: left, y: top, width: columns, height: rows } = self.clip;
        let (left, top) = (left.saturating_sub(self.area.x), top.saturating_sub(self.area.y));
        for y in top..top.saturating_add(rows) {
            for x in (left..left.saturating_add(columns)).step_by(width.max(1)) {
                self.put_glyph(x, y, Glyph::narrow(c), width, style);
            }
        }
    }

    /// Covers a visible area of the window with a narrow cell, a whole row at a time.
    pub(in crate::grid) fn fill_narrow(&mut self, area: Rect, Cell { glyph, style }: Cell) {
        let Rect { x, y, width, height } = area;
        // A local copy of the canvas can stay in registers.
        let mut canvas = self.reborrow();
        for row in (y..y + height).take_while(|_| width > 0) {
            let first = row as usize * canvas.stride + x as usize;
            let (glyphs, styles) = canvas.claim(first..first + width as usize);
            for (cell_glyph, cell_style) in glyphs.iter_mut().zip(styles) {
                (*cell_glyph, *cell_style) = (glyph.0, style.to_bytes());
            }
        }
    }

    /// Prepares a non-empty range of one row for overwriting, and returns its glyphs and styles.
    #[inline(always)]
    pub(in crate::grid) fn claim(
        &mut self,
        cells: Range<usize>,
    ) -> (&mut [u32], &mut [StyleBytes]) {
        // Only the ends need repair: a wide glyph between them is overwritten whole.
        if self.state.needs_care {
            self.save_behind(cells.clone());
            self.make_room(cells.start);
            self.make_room(cells.end - 1);
        }
        self.touch(cells)
    }

    /// Marks cells as drawn on, and returns them. Wide glyphs and layers are left to the caller.
    #[inline(always)]
    pub(in crate::grid) fn touch(
        &mut self,
        cells: Range<usize>,
    ) -> (&mut [u32], &mut [StyleBytes]) {
        let (first, last) = (cells.start / CHUNK, (cells.end - 1) / CHUNK);
        self.touched[first] = 1;
        self.touched[last] = 1;
        // Most runs are short, and a call of `memset` would cost more than their cells.
        if last > first + 1 {
            self.touched[first..last].fill(1);
        }
        (&mut self.glyphs[cells.clone()], &mut self.styles[cells])
    }

    /// The slow path of `put`, which handles any character and caches its width.
    #[cold]
    #[inline(never)]
    fn put_any(mut self, x: i32, y: i32, c: char, style: Style) {
        widths::look_up(c);
        let (shown, width) = text::displayed(c);
        self.put_glyph(x, y, Glyph::narrow(shown), width, style);
    }

    /// Draws one of the pieces that [`text::pieces`] cuts.
    #[inline(always)]
    pub(in crate::grid) fn put_piece(&mut self, x: i32, y: i32, piece: Piece, style: Style) {
        let glyph = match piece.shown {
            Some(c) => Glyph::narrow(c),
            None if self.index(x, y).is_none() => Glyph::SPACE,
            None => Glyph::cluster(self.state.clusters.number(text::capped(piece.text))),
        };
        self.put_glyph(x, y, glyph, piece.width, style);
    }

    /// Draws a glyph of any width. A wide one that the edge would cut leaves a space.
    #[inline(always)]
    fn put_glyph(&mut self, x: i32, y: i32, glyph: Glyph, width: usize, style: Style) {
        match width {
            0 => {}
            1 => self.put_narrow(x, y, glyph, style),
            _ => match (self.index(x, y), self.index(x.saturating_add(1), y)) {
                (Some(head), Some(tail)) => {
                    self.state.needs_care = true;
                    self.make_room(head);
                    self.make_room(tail);
                    self.set(head, glyph.spanning(2), style);
                    self.set(tail, Glyph::TAIL, style);
                }
                (Some(at), None) | (None, Some(at)) => {
                    self.make_room(at);
                    self.set(at, Glyph::SPACE, style.on_space());
                }
                (None, None) => {}
            },
        }
    }

    /// Draws a glyph that is one column wide.
    #[inline(always)]
    pub(in crate::grid) fn put_narrow(&mut self, x: i32, y: i32, glyph: Glyph, style: Style) {
        if let Some(at) = self.index(x, y) {
            self.make_room(at);
            self.set(at, glyph, style.stored_with(glyph));
        }
    }

    /// The array index of an area's top left cell, or `None` if any of the area is clipped.
    #[inline]
    pub(in crate::grid) fn corner_if_unclipped(
        &self,
        x: i32,
        y: i32,
        width: i32,
        height: i32,
    ) -> Option<usize> {
        self.index(x.checked_add(width - 1)?, y.checked_add(height - 1)?).and(self.index(x, y))
    }

    /// Gets a cell ready to be overwritten. A wide glyph that is about to lose a half is cleared, so
    /// that no frame holds half a glyph.
    #[inline(always)]
    pub(in crate::grid) fn make_room(&mut self, at: usize) {
        if !self.state.needs_care {
            return;
        }
        self.save_behind(at..at + 1);
        if Glyph(self.glyphs[at]).is_half() {
            clear_wide_glyph(self.glyphs, self.styles, at);
        }
    }

    /// Stores a cell.
    #[inline]
    pub(in crate::grid) fn set(&mut self, at: usize, glyph: Glyph, style: Style) {
        self.glyphs[at] = glyph.0;
        self.styles[at] = style.to_bytes();
        self.touched[at / CHUNK] = 1;
    }

    /// The indices of a glyph's first and last cell. `None` if it has no width or is clipped.
    #[inline]
    fn span(&self, x: i32, y: i32, width: usize) -> Option<(usize, usize)> {
        let head = self.index(x, y)?;
        let extra = width.checked_sub(1)?;
        let column = self.area.x.wrapping_add(x) - self.clip.x;
        (column + (extra as i32) < self.clip.width).then_some((head, head + extra))
    }
}

/// Turns both halves of the wide glyph that covers a cell into spaces.
#[cold]
fn clear_wide_glyph(glyphs: &mut [u32], styles: &mut [StyleBytes], at: usize) {
    let head = if Glyph(glyphs[at]) == Glyph::TAIL { at - 1 } else { at };
    for half in [head, head + 1] {
        glyphs[half] = Glyph::SPACE.0;
        styles[half] = Style::from_bytes(styles[half]).on_space().to_bytes();
    }
}
