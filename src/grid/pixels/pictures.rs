//! Drawing a picture.
//!
//! Only the visible part is worked on. It is mirrored and tinted at the picture's own size, then
//! each row is widened once however often it is shown, and then the rows are laid over the cells.

use std::ops::Range;

use super::Pixels;
use super::placement::Placement;
use super::scratch::take_buffer;
use crate::grid::PictureView;
use crate::grid::picture::{PictureRows, Rgba};

impl Pixels<'_> {
    /// Draws a [`Picture`](crate::Picture) or a [view](PictureView) of one, with its top left corner
    /// here.
    ///
    /// A pixel that is partly transparent is mixed with the one behind. The terminal's own
    /// background cannot be mixed, so over that it is drawn if it is at least half opaque.
    #[inline]
    pub fn picture<'p>(&mut self, x: i32, y: i32, picture: impl Into<PictureView<'p>>) {
        let view = picture.into();
        if view.repeats() == (false, false) {
            self.draw_view(x, y, &view);
        } else {
            self.draw_copies(x, y, &view);
        }
    }

    /// Draws each visible copy of a view that repeats.
    fn draw_copies(&mut self, x: i32, y: i32, view: &PictureView) {
        if view.width() == 0 || view.height() == 0 {
            return;
        }
        let (across, down) = view.repeats();
        for top in copies(y, view.height(), down, self.visible.rows()) {
            for left in copies(x, view.width(), across, self.visible.columns()) {
                self.draw_view(left, top, view);
            }
        }
    }

    /// Draws a view once.
    fn draw_view(&mut self, x: i32, y: i32, view: &PictureView) {
        let size = (view.width().into(), view.height().into());
        let Some(placement) = self.place(x, y, size, view.scale()) else { return };
        let (columns, rows) = (placement.columns.source.clone(), placement.rows.source.clone());
        if view.is_tinted_or_mirrored() {
            self.draw_composed(&placement, |out, stride| view.copy_to(columns, rows, out, stride));
        } else {
            self.draw_scaled(view.rows(columns, rows), &placement);
        }
    }

    /// Draws the source's visible pixels from a scratch buffer. `compose` gets the buffer and its
    /// stride, fills it, and returns whether all the pixels are opaque.
    #[inline(always)]
    pub(super) fn draw_composed(
        &mut self,
        placement: &Placement,
        compose: impl FnOnce(&mut [Rgba], usize) -> bool,
    ) {
        let (width, height) = (placement.columns.source.len(), placement.rows.source.len());
        let mut pixels = take_buffer(&mut self.canvas.state.pixel_scratch.composed, width * height);
        let is_opaque = compose(&mut pixels, width);
        let rows = PictureRows { pixels: &pixels, stride: width, width, height, is_opaque };
        self.draw_scaled(rows, placement);
        self.canvas.state.pixel_scratch.composed = pixels;
    }

    /// Draws the visible rows of a source at their scale.
    #[inline(always)]
    fn draw_scaled(&mut self, rows: PictureRows, placement: &Placement) {
        let columns = &placement.columns;
        if columns.scale == 1 {
            return self.draw_rows(&rows, placement);
        }
        let width = columns.screen.len();
        let room = (width + PictureRows::MAX_SLACK) * rows.height;
        let mut pixels = take_buffer(&mut self.canvas.state.pixel_scratch.widened, room);
        self.draw_rows(&rows.widen(columns.scale, columns.cut, width, &mut pixels), placement);
        self.canvas.state.pixel_scratch.widened = pixels;
    }
}

/// The start positions to draw at: just `first`, or if it `repeats`, those of all visible copies.
fn copies(
    first: i32,
    length: i32,
    repeats: bool,
    visible: Range<i32>,
) -> impl Iterator<Item = i32> {
    let (first, start) = (i64::from(first), i64::from(visible.start));
    let places = match repeats {
        true => start - (start - first).rem_euclid(length.into())..visible.end.into(),
        false => first..first + 1,
    };
    places.step_by(length as usize).filter_map(|place| place.try_into().ok())
}
