//! Pictures of pixels, and the ways in which one can be drawn.

mod opaque_areas;
#[cfg(feature = "png")]
mod png;
mod rgba;
mod rows;
mod view;

use std::fmt;

use opaque_areas::OpaqueAreas;
pub(super) use rgba::{Opacity, Rgba};
pub(super) use rows::PictureRows;
pub use view::PictureView;

/// A rectangle of pixels, each with a colour and an opacity. Make it once, and draw it with
/// [`Pixels::picture`](crate::Pixels::picture).
///
/// ```
/// use arcade::{Canvas, Color, Picture};
///
/// // Two frames of one pixel each: red, and a blue that is half transparent.
/// let sheet = Picture::from_rgba(2, 1, &[255, 0, 0, 255, 0, 0, 255, 128])?;
///
/// fn draw(sheet: &Picture, frame: i32, canvas: &mut Canvas) {
///     let mut pixels = canvas.pixels();
///     pixels.picture(0, 0, sheet);
///     pixels.picture(10, 5, sheet.part(frame, 0, 1, 1).scaled(4).tinted(Color::WHITE, 0.5));
/// }
/// # Ok::<(), arcade::PictureError>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Picture {
    width: i32,
    height: i32,
    /// Row after row, from the top left.
    pixels: Vec<Rgba>,
    opaque_areas: OpaqueAreas,
}

/// Why a [`Picture`] could not be made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PictureError(String);

impl Picture {
    /// The most pixels across a picture, and down it. A picture takes eight bytes for each pixel.
    pub const MAX_SIDE: i32 = 4096;

    /// A picture of these bytes: red, green, blue and alpha for each pixel, row after row from the
    /// top left. An alpha of 0 is clear and 255 opaque, and the colours are not premultiplied.
    ///
    /// # Errors
    ///
    /// If a side is negative or above [`Self::MAX_SIDE`], or the bytes are too few or too many.
    pub fn from_rgba(width: i32, height: i32, rgba: &[u8]) -> Result<Self, PictureError> {
        check_size(width.into(), height.into())?;
        let needed = 4 * width as usize * height as usize;
        if rgba.len() != needed {
            let given = rgba.len();
            return Err(PictureError(format!(
                "a picture of {width}x{height} needs {needed} bytes, four for each pixel, but has {given}"
            )));
        }
        let pixels = rgba.as_chunks().0.iter().copied().map(Rgba::new).collect();
        Ok(Self::of_pixels(width, height, pixels))
    }

    /// A picture from exactly `width * height` pixels.
    fn of_pixels(width: i32, height: i32, pixels: Vec<Rgba>) -> Self {
        let opaque_areas = OpaqueAreas::new(&pixels, width as usize);
        Self { width, height, pixels, opaque_areas }
    }

    /// The number of pixels across.
    pub fn width(&self) -> i32 {
        self.width
    }

    /// The number of pixels down.
    pub fn height(&self) -> i32 {
        self.height
    }

    /// All of the picture, to be mirrored, scaled, tinted or repeated.
    #[inline]
    pub fn view(&self) -> PictureView<'_> {
        self.part(0, 0, self.width, self.height)
    }

    /// A part of the picture, such as one frame of a sheet. What lies outside the picture is cut off.
    #[inline]
    pub fn part(&self, x: i32, y: i32, width: i32, height: i32) -> PictureView<'_> {
        PictureView::new(self, x, y, width, height)
    }
}

/// Fails if a side is negative or too large.
fn check_size(width: i64, height: i64) -> Result<(), PictureError> {
    let limit = i64::from(Picture::MAX_SIDE);
    if [width, height].iter().all(|side| (0..=limit).contains(side)) {
        return Ok(());
    }
    Err(PictureError(format!(
        "the picture is {width}x{height}, but each side must be from 0 to {limit} pixels"
    )))
}

impl fmt::Debug for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { width, height, .. } = self;
        f.debug_struct("Picture")
            .field("width", width)
            .field("height", height)
            .finish_non_exhaustive()
    }
}

impl fmt::Display for PictureError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for PictureError {}
