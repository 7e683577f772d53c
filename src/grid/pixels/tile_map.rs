//! Drawing a map of tiles.
//!
//! The visible tiles are copied side by side, and then scaled and drawn as one picture.

use std::ops::Range;

use super::Pixels;
use crate::grid::PictureView;
use crate::grid::picture::Rgba;

impl Pixels<'_> {
    /// Draws a map with its top left corner here, from a sheet of tiles of this width and height.
    ///
    /// `tile_at` is asked once for the column and row of each visible tile, and for no other, so the
    /// size of the map costs nothing. It gives a tile's number, counting from 0 along the rows of
    /// the sheet. `None`, or a number that the sheet lacks, leaves the place clear.
    ///
    /// The sheet may be a [view](PictureView). Each tile is then mirrored, scaled or tinted, and
    /// `tile_size` is still in the picture's own pixels.
    ///
    /// ```
    /// # use arcade::{Canvas, Picture};
    /// const LEVEL: [&[u8]; 2] = [b"  ==  ", b"##~~##"];
    ///
    /// fn draw_level(sheet: &Picture, canvas: &mut Canvas) {
    ///     canvas.pixels().tile_map(0, 0, sheet, (8, 8), |column, row| {
    ///         let symbol = LEVEL.get(row)?.get(column)?;
    ///         b"#=~".iter().position(|tile| tile == symbol)
    ///     });
    /// }
    /// ```
    pub fn tile_map<'p>(
        &mut self,
        x: i32,
        y: i32,
        sheet: impl Into<PictureView<'p>>,
        tile_size: (i32, i32),
        mut tile_at: impl FnMut(usize, usize) -> Option<usize>,
    ) {
        self.draw_tiles(x, y, sheet.into(), tile_size, &mut tile_at);
    }

    /// The non-generic body of `tile_map`, so that it is compiled only once.
    fn draw_tiles(
        &mut self,
        x: i32,
        y: i32,
        sheet: PictureView,
        tile_size: (i32, i32),
        tile_at: &mut dyn FnMut(usize, usize) -> Option<usize>,
    ) {
        if tile_size.0 < 1 || tile_size.1 < 1 || sheet.scale() < 1 {
            return;
        }
        // The map is unbounded: this size reaches the largest coordinate from any position.
        let endless = (u32::MAX.into(), u32::MAX.into());
        let Some(placement) = self.place(x, y, endless, sheet.scale()) else { return };
        let across = pieces(placement.columns.source.clone(), tile_size.0 as usize);
        let down = pieces(placement.rows.source.clone(), tile_size.1 as usize);
        let (per_row, sheet_rows) = sheet.count_tiles(tile_size);
        let tile = |number: usize| {
            let number =
                u32::try_from(number).ok().filter(|&number| number < per_row * sheet_rows)?;
            Some(sheet.tile(number % per_row, number / per_row, tile_size))
        };
        self.draw_composed(&placement, |out, stride| {
            let mut is_opaque = true;
            for (row, rows, top) in down {
                for (column, columns, left) in across.clone() {
                    let out = &mut out[top * stride + left..];
                    if let Some(tile) = tile_at(column, row).and_then(tile) {
                        is_opaque &= tile.copy_to(columns, rows.clone(), out, stride);
                    } else {
                        is_opaque = false;
                        (0..rows.len())
                            .for_each(|y| out[y * stride..][..columns.len()].fill(Rgba::CLEAR));
                    }
                }
            }
            is_opaque
        });
    }
}

/// Splits a range of map pixels at tile boundaries. Yields each tile's index, the range within the
/// tile, and its offset in `pixels`.
fn pieces(
    pixels: Range<usize>,
    length: usize,
) -> impl Iterator<Item = (usize, Range<usize>, usize)> + Clone {
    (pixels.start / length..pixels.end.div_ceil(length)).map(move |index| {
        let corner = index * length;
        let start = pixels.start.max(corner);
        (index, start - corner..length.min(pixels.end - corner), start - pixels.start)
    })
}
