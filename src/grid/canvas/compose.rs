//! Reading and changing what has already been drawn.

use std::ops::Range;

use super::Canvas;
use crate::grid::{CHUNK, Cell, Color, ColorDepth, Glyph, Style};

impl Canvas<'_> {
    /// The style of a cell, or `None` if it is clipped. A space keeps only what is visible.
    pub fn style_at(&self, x: i32, y: i32) -> Option<Style> {
        Some(self.cell_at(x, y)?.as_text().style)
    }

    /// Changes the style of every cell. Two pixels count as a text colour over a background, and
    /// equal cells side by side may share one call.
    ///
    /// ```
    /// # use arcade::{Canvas, Color};
    /// fn flash_row(canvas: &mut Canvas, y: i32) {
    ///     let width = canvas.width();
    ///     canvas.region(0, y, width, 1).restyle(|style| style.bg(Color::WHITE));
    /// }
    /// ```
    pub fn restyle(&mut self, mut change: impl FnMut(Style) -> Style) {
        self.restyle_forms(&mut change);
        let clip = self.clip;
        let mut canvas = self.reborrow();
        for row in (clip.y..clip.y + clip.height).take_while(|_| clip.width > 0) {
            let mut at = row as usize * canvas.stride + clip.x as usize;
            let end = at + clip.width as usize;
            canvas.save_behind(at..end);
            // Most of a screen is runs of one cell, and each run is changed once.
            while at < end {
                let old = canvas.cell(at);
                let run = canvas.glyphs[at..end].iter().zip(&canvas.styles[at..end]);
                let length =
                    run.take_while(|&cell| cell == (&old.glyph.0, &old.style.to_bytes())).count();
                if old.glyph != Glyph::TAIL {
                    canvas.change_run(at..at + length, old, change(old.style));
                }
                at += length;
            }
        }
    }

    /// Moves every colour towards another by an amount from 0 to 1, as under a pause menu.
    ///
    /// The terminal's own colours are not known, so text in them is dimmed and its own background
    /// stays. With 16 colours or fewer, all text is dimmed instead.
    pub fn fade(&mut self, towards: Color, amount: f32) {
        let can_mix = self.profile.colors >= ColorDepth::Ansi256;
        let faded =
            |color: Color| if color == Color::Default { color } else { color.mix(towards, amount) };
        self.restyle(|style| {
            let (fg, bg) = (style.foreground(), style.background());
            match can_mix {
                _ if amount <= 0.0 => style,
                true if fg != Color::Default => style.fg(faded(fg)).bg(faded(bg)),
                true => style.bg(faded(bg)).dim(),
                false => style.dim(),
            }
        });
    }

    /// A cell, unless it is clipped.
    pub(in crate::grid) fn cell_at(&self, x: i32, y: i32) -> Option<Cell> {
        self.index(x, y).map(|at| self.cell(at))
    }

    /// The cell at an index into the frame's arrays.
    #[inline]
    pub(in crate::grid) fn cell(&self, at: usize) -> Cell {
        Cell { glyph: Glyph(self.glyphs[at]), style: Style::from_bytes(self.styles[at]) }
    }

    /// Gives a style to a run of cells that all equal `old`.
    #[inline(always)]
    pub(super) fn change_run(&mut self, run: Range<usize>, old: Cell, style: Style) {
        let new = match old.glyph {
            Glyph::PIXELS => {
                let [upper, lower] = [style.packed_fg(), style.packed_bg()];
                Cell::of_pixels(Style::of_packed(self.pixel_color(upper), self.pixel_color(lower)))
            }
            glyph => Cell { glyph, style: style.stored_with(glyph) },
        };
        match run.len() {
            _ if new == old => {}
            1 => self.set(run.start, new.glyph, new.style),
            _ => {
                self.touched[run.start / CHUNK..=(run.end - 1) / CHUNK].fill(1);
                self.glyphs[run.clone()].fill(new.glyph.0);
                self.styles[run.clone()].fill(new.style.to_bytes());
            }
        }
        // The two halves of a wide glyph share the style of the left one.
        if new.glyph.width() == 2 {
            self.set(run.end, Glyph::TAIL, new.style);
        }
    }
}
