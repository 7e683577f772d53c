//! Looking at a part of a world of pixels.

use super::Pixels;
use crate::grid::Canvas;
use crate::grid::rect::Rect;

/// Which part of a world of pixels is shown, and where. It moves by single pixels in any direction.
///
/// A camera is a small value, so make one where it is needed: in `draw` for
/// [`Canvas::pixels_through`], and in `tick` for [clicks](Self::to_world).
///
/// ```
/// use arcade::{Camera, Canvas, Color};
///
/// /// The world from its pixel (300, 41) on, under a row for the score.
/// const CAMERA: Camera = Camera::new(300, 41).with_view(0, 1, 80, 23);
///
/// fn draw(canvas: &mut Canvas) {
///     canvas.pixels_through(CAMERA).disc(310, 45, 3, Color::RED);
/// }
///
/// assert_eq!(CAMERA.to_world(10, 3), Some((310, 45)));
/// assert_eq!(CAMERA.to_world(10, 0), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Camera {
    x: i32,
    y: i32,
    /// The cells that show the world, if not all do.
    view: Option<Rect>,
}

impl Camera {
    /// A camera that fills the canvas, with this pixel of the world at the top left.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y, view: None }
    }

    /// Showing the world only in these cells of the canvas. Unlike a [region](Canvas::region), a
    /// view is allowed for in [`Self::to_world`].
    pub const fn with_view(self, column: i32, row: i32, columns: i32, rows: i32) -> Self {
        let width = if columns < 0 { 0 } else { columns };
        let height = if rows < 0 { 0 } else { rows };
        Self { view: Some(Rect { x: column, y: row, width, height }), ..self }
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
    /// [`Event::Mouse`](crate::Event::Mouse), unless the cell is outside the view.
    ///
    /// A terminal reports only the cell, so this is the upper of its two pixels.
    pub fn to_world(self, column: i32, row: i32) -> Option<(i32, i32)> {
        let view = self.view.unwrap_or(Rect { x: 0, y: 0, width: i32::MAX, height: i32::MAX });
        let across = column.checked_sub(view.x).filter(|x| (0..view.width).contains(x))?;
        let down = row.checked_sub(view.y).filter(|y| (0..view.height).contains(y))?;
        Some((self.x.checked_add(across)?, self.y.checked_add(down.checked_mul(2)?)?))
    }
}

impl Canvas<'_> {
    /// A camera's view as pixels, which are drawn and read in the world's coordinates. Their width
    /// and height are those of the view.
    pub fn pixels_through(&mut self, camera: Camera) -> Pixels<'_> {
        let canvas = match camera.view {
            Some(Rect { x, y, width, height }) => self.region(x, y, width, height),
            None => self.reborrow(),
        };
        Pixels::new(canvas, (camera.x, camera.y))
    }
}
