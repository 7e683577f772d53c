//! Reading and changing what has already been drawn.

use std::ops::Range;

use super::Canvas;
use crate::grid::{CHUNK, Cell, Color, ColorDepth, Glyph, PackedColor, Style};

impl Canvas<'_> {
    /// The style of a cell, unless it is clipped. A space has only what shows on a space.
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
        let (clip, mut canvas) = (self.clip, self.reborrow());
        for row in (clip.y..clip.y + clip.height).take_while(|_| clip.width > 0) {
            let mut at = row as usize * canvas.stride + clip.x as usize;
            let end = at + clip.width as usize;
            // Most of a screen is runs of one cell, and each run is changed once.
            while at < end {
                let old = canvas.cell(at);
                let run = canvas.glyphs[at..end].iter().zip(&canvas.styles[at..end]);
                let length = run.take_while(|&cell| cell == (&old.glyph.0, &old.style.0)).count();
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

    /// Draws over what is there: wherever `draw` leaves the default background, the colour that
    /// was behind stays, and text in the default colour gets the colour `ink`. Text, panels, menus and
    /// hints then make no holes in a picture, and read the same on a light terminal.
    ///
    /// ```
    /// # use arcade::{Canvas, Color, Style};
    /// fn draw_sky(canvas: &mut Canvas) {
    ///     canvas.fill(' ', Style::new().bg(Color::BLUE));
    ///     canvas.layer(Color::WHITE, |canvas| canvas.text(1, 0, "Score 15", Style::new().bold()));
    /// }
    /// ```
    pub fn layer<T>(&mut self, ink: Color, draw: impl FnOnce(&mut Canvas) -> T) -> T {
        let first = self.state.behind.len();
        for at in self.places() {
            let cell = self.cell(at);
            self.state.behind.push(cell);
        }
        let result = draw(&mut self.reborrow());
        let mut behind = std::mem::take(&mut self.state.behind);
        let or = |own, old| if own == PackedColor::DEFAULT { old } else { own };
        self.change_cells(|n, cell @ Cell { glyph, style }| {
            let old = behind[first + n];
            let ((upper, lower), fg, bg) = (old.pixels(), style.packed_fg(), style.packed_bg());
            match glyph {
                _ if cell == old => style,
                Glyph::PIXELS => Style::of_packed(or(fg, upper), or(bg, lower)),
                _ => style.with_packed(or(fg, PackedColor::of(ink)), or(bg, old.backdrop())),
            }
        });
        behind.truncate(first);
        self.state.behind = behind;
        result
    }

    /// A cell, unless it is clipped.
    pub(in crate::grid) fn cell_at(&self, x: i32, y: i32) -> Option<Cell> {
        self.index(x, y).map(|at| self.cell(at))
    }

    /// The cell at a place in the frame's arrays.
    #[inline]
    fn cell(&self, at: usize) -> Cell {
        Cell { glyph: Glyph(self.glyphs[at]), style: Style(self.styles[at]) }
    }

    /// Where each cell that is not clipped lies in the frame's arrays.
    #[inline]
    fn places(&self) -> impl Iterator<Item = usize> + use<> {
        let (clip, stride) = (self.clip, self.stride);
        (0..clip.height).flat_map(move |row| {
            (0..clip.width).map(move |x| (clip.y + row) as usize * stride + (clip.x + x) as usize)
        })
    }

    /// Gives each cell the style that `change` makes of it and its number among the places.
    fn change_cells(&mut self, mut change: impl FnMut(usize, Cell) -> Style) {
        self.places().enumerate().for_each(|(n, at)| {
            let old = self.cell(at);
            if old.glyph != Glyph::TAIL {
                self.change_run(at..at + 1, old, change(n, old));
            }
        });
    }

    /// Gives a style to a run of cells that all equal `old`.
    #[inline(always)]
    fn change_run(&mut self, run: Range<usize>, old: Cell, style: Style) {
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
                self.styles[run.clone()].fill(new.style.0);
            }
        }
        // The two halves of a wide glyph share the style of the left one.
        if new.glyph.width() == 2 {
            self.set(run.end, Glyph::TAIL, new.style);
        }
    }
}
