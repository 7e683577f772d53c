//! Looking at a part of a world of pixels.

use super::Pixels;
use crate::grid::Canvas;

/// Which part of a world of pixels is shown. It moves by single pixels in any direction.
///
/// A camera is a small value, so make one where it is needed: in `draw` for
/// [`Canvas::pixels_through`], and in `tick` for [clicks](Self::to_world).
///
/// ```
/// use arcade::{Camera, Canvas, Color};
///
/// /// The world from its pixel (300, 41) on.
/// const CAMERA: Camera = Camera::new(300, 41);
///
/// fn draw(canvas: &mut Canvas) {
///     canvas.pixels_through(CAMERA).disc(310, 45, 3, Color::RED);
/// }
///
/// assert_eq!(CAMERA.to_world(10, 2), Some((310, 45)));
/// assert_eq!(CAMERA.to_world(10, -1), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Camera {
    x: i32,
    y: i32,
}

impl Camera {
    /// A camera with this pixel of the world at the top left of the canvas.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The column of the world at the left of the view.
    pub const fn x(self) -> i32 {
        self.x
    }

    /// The row of the world at the top of the view.
    pub const fn y(self) -> i32 {
        self.y
    }

    /// The pixel of the world in a cell of the canvas, such as that of an
    /// [`Event::Mouse`](crate::Event::Mouse), unless the column or the row is negative.
    ///
    /// A terminal reports only the cell, so this is the upper of its two pixels. If the world is
    /// drawn in a [region](Canvas::region), count the column and the row from that region's corner.
    pub fn to_world(self, column: i32, row: i32) -> Option<(i32, i32)> {
        let x = self.x.checked_add_unsigned(column.try_into().ok()?)?;
        let y = self.y.checked_add_unsigned(2 * u32::try_from(row).ok()?)?;
        Some((x, y))
    }
}

impl Canvas<'_> {
    /// The canvas as pixels, which are drawn and read in the coordinates of a camera's world.
    pub fn pixels_through(&mut self, camera: Camera) -> Pixels<'_> {
        Pixels::new(self.reborrow(), (camera.x, camera.y))
    }
}
