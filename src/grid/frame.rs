//! A whole screen of cells.

use std::ops::Range;

use super::chunk::Chunk;
use super::touched::{self, CHUNK, Touched};
use super::{Cell, Glyph, Size, Style, StyleBytes};

/// A screen of cells, row after row.
///
/// Glyphs and styles lie in two arrays of plain integers, which compare and clear as blocks of
/// memory. Each row is padded with blanks to a whole number of chunks.
pub(crate) struct Frame {
    width: usize,
    height: usize,
    stride: usize,
    pub(super) glyphs: Vec<u32>,
    pub(super) styles: Vec<StyleBytes>,
    pub(super) touched: Touched,
}

impl Frame {
    /// A blank frame.
    pub fn new(size: Size) -> Self {
        let (width, height) = (usize::from(size.width), usize::from(size.height));
        let stride = width.next_multiple_of(CHUNK);
        let cells = stride * height;
        Self {
            width,
            height,
            stride,
            glyphs: vec![0; cells],
            styles: vec![[0; 8]; cells],
            touched: Touched::new(cells),
        }
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.height
    }

    /// The cells from the start of one row to the start of the next.
    #[inline]
    pub fn stride(&self) -> usize {
        self.stride
    }

    /// The chunks that have been drawn on.
    pub fn touched(&self) -> &Touched {
        &self.touched
    }

    /// The chunks of one row.
    #[inline]
    pub fn chunks_of(&self, y: usize) -> Range<usize> {
        let count = self.stride() / CHUNK;
        y * count..(y + 1) * count
    }

    /// A bit for each cell of a chunk that differs from the same cell of `other`.
    #[inline(always)]
    pub fn chunk_differences(&self, other: &Self, chunk: usize) -> u64 {
        self.chunk(chunk).differences(other.chunk(chunk))
    }

    /// A bit for each cell of a chunk that differs from the cell of `other` at its index plus
    /// `offset`. A cell that is out of bounds there counts as different.
    #[inline(always)]
    pub fn offset_differences(&self, other: &Self, chunk: usize, offset: isize) -> u64 {
        let from = (chunk * CHUNK).wrapping_add_signed(offset);
        let glyphs = other.glyphs.get(from..).and_then(<[_]>::first_chunk::<CHUNK>);
        let styles = other.styles.get(from..).and_then(<[_]>::first_chunk::<CHUNK>);
        match glyphs.zip(styles) {
            Some((glyphs, styles)) => self.chunk(chunk).differences(Chunk { glyphs, styles }),
            None => self.differences_at_edge(other, chunk, from),
        }
    }

    /// The slow path of `offset_differences`, for cells from `from` that are partly out of bounds.
    #[cold]
    fn differences_at_edge(&self, other: &Self, chunk: usize, from: usize) -> u64 {
        let (ours, theirs) = (self.cells(), other.cells());
        let differs = |&x: &usize| {
            let at = from.wrapping_add(x);
            at >= theirs.width() || theirs.cell(at) != ours.cell(chunk * CHUNK + x)
        };
        (0..CHUNK).filter(differs).map(|x| 1 << x).sum()
    }

    /// All the cells with their padding, as one long row.
    #[inline]
    pub fn cells(&self) -> FrameRow<'_> {
        FrameRow { glyphs: &self.glyphs, styles: &self.styles[..self.glyphs.len()] }
    }

    /// One row.
    #[inline]
    pub fn row(&self, y: usize) -> FrameRow<'_> {
        let cells = y * self.stride()..y * self.stride() + self.width;
        FrameRow { glyphs: &self.glyphs[cells.clone()], styles: &self.styles[cells] }
    }

    /// Blanks every row.
    pub fn clear(&mut self) {
        let (glyphs, styles) = (self.glyphs.as_chunks_mut().0, self.styles.as_chunks_mut().0);
        for (first, bits) in self.touched.groups_with(&self.touched) {
            // The system's `memset` has wider stores than this loop.
            if bits == u64::MAX {
                glyphs[first..first + 64].as_flattened_mut().fill(0);
                styles[first..first + 64].as_flattened_mut().as_flattened_mut().fill(0);
                continue;
            }
            for chunk in touched::set_bits(bits).map(|n| first + n) {
                (glyphs[chunk], styles[chunk]) = ([0; CHUNK], [[0; 8]; CHUNK]);
            }
        }
        self.touched.0.fill(0);
    }

    /// Blanks some rows.
    pub fn clear_rows(&mut self, rows: Range<usize>) {
        let cells = rows.start * self.stride()..rows.end * self.stride();
        self.glyphs[cells.clone()].fill(0);
        self.styles[cells].fill([0; 8]);
    }

    /// The cells of one chunk.
    #[inline(always)]
    fn chunk(&self, chunk: usize) -> Chunk<'_> {
        Chunk::at(&self.glyphs, &self.styles, chunk)
    }
}

/// A row of a frame, or part of one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct FrameRow<'a> {
    glyphs: &'a [u32],
    styles: &'a [StyleBytes],
}

impl FrameRow<'_> {
    /// The number of columns.
    #[inline]
    pub fn width(self) -> usize {
        self.glyphs.len()
    }

    /// The cell in a column.
    #[inline]
    pub fn cell(self, x: usize) -> Cell {
        // With one length for both arrays, a loop checks each column once.
        let styles = &self.styles[..self.glyphs.len()];
        Cell { glyph: Glyph(self.glyphs[x]), style: Style::from_bytes(styles[x]) }
    }

    /// The glyph in a column, or a tail beyond the last.
    #[inline]
    pub fn glyph_or_tail(self, x: usize) -> Glyph {
        self.glyphs.get(x).map_or(Glyph::TAIL, |&glyph| Glyph(glyph))
    }

    /// Whether a column holds this cell. The style is compared first, as it rules out most.
    #[inline(always)]
    pub fn holds(self, x: usize, cell: Cell) -> bool {
        self.styles.get(x) == Some(&cell.style.to_bytes()) && self.glyphs[x] == cell.glyph.0
    }

    /// Some of the columns.
    #[inline]
    pub fn part(self, columns: Range<usize>) -> Self {
        Self { glyphs: &self.glyphs[columns.clone()], styles: &self.styles[columns] }
    }

    /// Whether all the cells are the same, found by comparing the row with itself one column on.
    pub fn is_uniform(self) -> bool {
        self.width() < 2 || self.part(1..self.width()) == self.part(0..self.width() - 1)
    }

    /// Whether nothing is drawn in the row.
    pub fn is_blank(self) -> bool {
        self.width() == 0 || self.cell(0) == Cell::BLANK && self.is_uniform()
    }

    /// How many cells are not blank.
    pub fn count_drawn(self) -> usize {
        self.words().filter(|&(glyph, style)| u64::from(glyph) | style != 0).count()
    }

    /// Each cell's glyph and style, as integers.
    #[inline]
    fn words(self) -> impl Iterator<Item = (u32, u64)> {
        self.glyphs
            .iter()
            .zip(self.styles)
            .map(|(&glyph, &style)| (glyph, Style::from_bytes(style).0))
    }
}
