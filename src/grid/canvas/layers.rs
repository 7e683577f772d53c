//! Layers, at the cost of what is drawn in them.
//!
//! While a layer is open, each chunk is saved before it is first drawn on. When the layer ends, only
//! the saved chunks are compared with what they have become.

use std::ops::Range;

use super::Canvas;
use crate::grid::chunk::Chunk;
use crate::grid::{CHUNK, Cell, Color, Glyph, PackedColor, Style, StyleBytes, set_bits};

/// What lies behind the open layers. Layers are numbered from 1, and 0 is none.
#[derive(Default)]
pub(in crate::grid) struct Layers {
    /// The innermost open layer.
    current: u64,
    /// The layer that was opened last.
    latest: u64,
    /// For each chunk of the frame, the layer that saved it last.
    saved_by: Vec<u64>,
    /// The chunks of the outermost layer come first.
    saved: Vec<SavedChunk>,
}

/// A chunk as it was before a layer drew on it.
struct SavedChunk {
    number: usize,
    /// The layer that had saved it before this one did.
    earlier_layer: u64,
    glyphs: [u32; CHUNK],
    styles: [StyleBytes; CHUNK],
}

impl Layers {
    /// Whether drawing goes into a layer.
    #[inline]
    pub fn is_open(&self) -> bool {
        self.current != 0
    }

    /// Forgets any layer that a panic left open.
    pub fn reset(&mut self) {
        self.current = 0;
        self.saved.clear();
    }

    /// Saves the chunks of some cells and of the cell on each side, which a wide glyph may reach.
    #[inline(never)]
    fn save(&mut self, cells: Range<usize>, glyphs: &[u32], styles: &[StyleBytes]) {
        let end = (cells.end / CHUNK + 1).min(self.saved_by.len());
        for number in cells.start.saturating_sub(1) / CHUNK..end {
            let earlier_layer = std::mem::replace(&mut self.saved_by[number], self.current);
            if earlier_layer != self.current {
                let (glyphs, styles) = (glyphs.as_chunks().0[number], styles.as_chunks().0[number]);
                self.saved.push(SavedChunk { number, earlier_layer, glyphs, styles });
            }
        }
    }
}

impl Canvas<'_> {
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
        let layers = &mut self.state.layers;
        let chunks = self.glyphs.len() / CHUNK;
        layers.saved_by.resize(chunks, 0);
        // With room for the whole frame at once, no later layer allocates.
        layers.saved.reserve(chunks.saturating_sub(layers.saved.len()));
        layers.latest += 1;
        let outer = std::mem::replace(&mut layers.current, layers.latest);
        let first_saved = layers.saved.len();
        let needed_care = std::mem::replace(&mut self.state.needs_care, true);
        let result = draw(&mut self.reborrow());
        self.state.needs_care = needed_care;
        self.end_layer(PackedColor::of(ink), first_saved, outer);
        result
    }

    /// Lets an open layer save some cells of one row, before they are changed.
    #[inline(always)]
    pub(in crate::grid) fn save_behind(&mut self, cells: Range<usize>) {
        if self.state.layers.is_open() {
            self.state.layers.save(cells, self.glyphs, self.styles);
        }
    }

    /// Fills in the colours that a layer left out, and goes back to the layer round it.
    fn end_layer(&mut self, ink: PackedColor, first_saved: usize, outer: u64) {
        let mut saved = std::mem::take(&mut self.state.layers.saved);
        for SavedChunk { number, glyphs, styles, .. } in &saved[first_saved..] {
            self.state.layers.saved_by[*number] = outer;
            let drawn = Chunk::at(self.glyphs, self.styles, *number);
            for x in set_bits(drawn.differences(Chunk { glyphs, styles })) {
                let behind = Cell { glyph: Glyph(glyphs[x]), style: Style::from_bytes(styles[x]) };
                self.fill_in(number * CHUNK + x, behind, ink);
            }
        }
        // The outer layer takes over the chunks that it has not saved itself.
        let is_spare = |chunk: &mut SavedChunk| outer == 0 || chunk.earlier_layer == outer;
        saved.extract_if(first_saved.., is_spare).for_each(drop);
        self.state.layers.saved = saved;
        self.state.layers.current = outer;
    }

    /// Replaces the default colours of a cell that a layer has changed.
    fn fill_in(&mut self, at: usize, behind: Cell, ink: PackedColor) {
        let cell @ Cell { glyph, style } = self.cell(at);
        self.state.needs_care |= glyph.is_half();
        let (fg, bg) = match glyph {
            Glyph::TAIL => return,
            Glyph::PIXELS => behind.pixels(),
            _ => (ink, behind.backdrop()),
        };
        let or = |own, other| if own == PackedColor::DEFAULT { other } else { own };
        let style = style.with_packed(or(style.packed_fg(), fg), or(style.packed_bg(), bg));
        self.change_run(at..at + 1, cell, style);
    }
}
