//! Looking at a part of a world of pixels.

use super::Pixels;
use crate::grid::Canvas;

/// Which part of a world of pixels is shown, and how large. It moves by single pixels of the screen.
///
/// A camera is a small value, so make one where it is needed: in `draw` for
/// [`Canvas::pixels_through`], and in `tick` for [clicks](Self::to_world).
///
/// ```
/// use arcade::{Camera, Canvas, Color};
///
/// /// Follows a hero through a world of 400x100 pixels, at twice its size.
/// fn camera((x, y): (i32, i32), window: (i32, i32)) -> Camera {
///     Camera::centered_on(x, y, window).zoomed(2).within(0, 0, 400, 100)
/// }
///
/// fn draw((x, y): (i32, i32), canvas: &mut Canvas) {
///     let camera = camera((x, y), (canvas.width(), canvas.height()));
///     canvas.pixels_through(camera).disc(x, y, 3, Color::RED);
/// }
///
/// assert_eq!(camera((200, 50), (80, 24)).to_world(40, 12), Some((200, 50)));
/// assert_eq!(camera((3, 3), (80, 24)).to_world(0, 0), Some((0, 0)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Camera {
    across: Extent,
    down: Extent,
    zoom: i32,
}

/// What a camera sees along one axis, in pixels of the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Extent {
    /// From the world's origin to the view's first pixel.
    start: i32,
    length: i32,
}

impl Camera {
    /// A camera with this pixel of the world at the top left of the canvas. It does not know the
    /// canvas's size, so [`Self::zoomed`] and [`Self::within`] take the view to be that corner alone.
    pub const fn new(x: i32, y: i32) -> Self {
        let across = Extent { start: x, length: 0 };
        let down = Extent { start: y, length: 0 };
        Self { across, down, zoom: 1 }
    }

    /// A camera with this pixel of the world in the middle of a canvas of `columns` by `rows`.
    pub fn centered_on(x: i32, y: i32, (columns, rows): (i32, i32)) -> Self {
        let across = Extent::around(x.into(), columns.max(0));
        let down = Extent::around(y.into(), rows.max(0).saturating_mul(2));
        Self { across, down, zoom: 1 }
    }

    /// Zoomed in by `factor` about the middle of the view. A factor below 1 counts as 1.
    pub fn zoomed(self, factor: i32) -> Self {
        let factor = factor.max(1);
        Self {
            across: self.across.zoomed(factor),
            down: self.down.zoomed(factor),
            zoom: self.zoom.saturating_mul(factor),
        }
    }

    /// Clamped so that the view stays inside a rectangle of the world. Along an axis where the view
    /// is larger, the rectangle is centred. Call it after [`Self::zoomed`].
    pub fn within(self, x: i32, y: i32, width: i32, height: i32) -> Self {
        let across = self.across.within(x, width, self.zoom);
        let down = self.down.within(y, height, self.zoom);
        Self { across, down, ..self }
    }

    /// Moved right and down by pixels of the screen, which are finer than the world's under a zoom:
    /// for a shake, or for smooth scrolling.
    pub fn shifted(mut self, right: i32, down: i32) -> Self {
        self.across.start = self.across.start.saturating_add(right);
        self.down.start = self.down.start.saturating_add(down);
        self
    }

    /// The column of the world at the left of the view.
    pub const fn x(self) -> i32 {
        self.across.start.div_euclid(self.zoom)
    }

    /// The row of the world at the top of the view.
    pub const fn y(self) -> i32 {
        self.down.start.div_euclid(self.zoom)
    }

    /// The world pixel at a cell of the canvas, such as that of an
    /// [`Event::Mouse`](crate::Event::Mouse). `None` if the column or the row is negative.
    ///
    /// A terminal reports only the cell, so this is the upper of its two pixels. If the world is
    /// drawn in a [region](Canvas::region), count the column and the row from that region's corner.
    pub fn to_world(self, column: i32, row: i32) -> Option<(i32, i32)> {
        let x = self.across.start.checked_add_unsigned(column.try_into().ok()?)?;
        let y = self.down.start.checked_add_unsigned(2 * u32::try_from(row).ok()?)?;
        Some((x.div_euclid(self.zoom), y.div_euclid(self.zoom)))
    }
}

impl Extent {
    /// An extent of `length` pixels, centred on `middle`.
    fn around(middle: i64, length: i32) -> Self {
        Self { start: saturated(middle - i64::from(length / 2)), length }
    }

    /// The extent with the same centre, in a world scaled by `factor`.
    fn zoomed(self, factor: i32) -> Self {
        let middle = i64::from(self.start) + i64::from(self.length / 2);
        Self::around(middle * i64::from(factor), self.length)
    }

    /// Clamped to the `length` world pixels from `first`, or centred on them if it is longer.
    fn within(self, first: i32, length: i32, zoom: i32) -> Self {
        let first = i64::from(first) * i64::from(zoom);
        let slack = i64::from(length.max(0)) * i64::from(zoom) - i64::from(self.length);
        let start = match slack {
            ..0 => first + slack / 2,
            _ => i64::from(self.start).clamp(first, first + slack),
        };
        Self { start: saturated(start), ..self }
    }
}

/// A saturating cast to `i32`.
fn saturated(number: i64) -> i32 {
    number.clamp(i32::MIN.into(), i32::MAX.into()) as i32
}

impl Canvas<'_> {
    /// The canvas as pixels, which are drawn and read in the coordinates of a camera's world.
    #[inline]
    pub fn pixels_through(&mut self, camera: Camera) -> Pixels<'_> {
        Pixels::new(self.reborrow(), (camera.across.start, camera.down.start), camera.zoom)
    }
}
