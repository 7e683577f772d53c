//! Square pixels, two to a cell.

mod big_text;
mod camera;
mod halves;
mod pictures;
mod shade;
mod shapes;

pub use big_text::big_text_size;
pub use camera::Camera;

use super::rect::Rect;
use super::{Canvas, Cell, Color, ColorDepth, PackedColor, Style};

/// A canvas seen as square pixels, each the upper or lower half of a cell.
///
/// Pixels replace the text in their cell, and text drawn later replaces them. On a terminal with
/// no colour every pixel that is set looks the same, so a backdrop of pixels would hide the
/// picture: leave it out when the [profile](Canvas::profile) is monochrome.
///
/// ```
/// use arcade::{Canvas, Color};
///
/// fn draw_diagonal(canvas: &mut Canvas) {
///     let mut pixels = canvas.pixels();
///     for step in 0..pixels.height() {
///         pixels.set(step, step, Color::Rgb(255, 160, 0));
///     }
/// }
/// ```
#[derive(Debug)]
pub struct Pixels<'a> {
    canvas: Canvas<'a>,
    /// The pixels that are not clipped, in the caller's coordinates. The first is an upper half.
    visible: Rect,
    /// How many of the visible columns are stored with no further step: all, or else none.
    direct_columns: u32,
}

impl Canvas<'_> {
    /// The canvas as pixels: as many across as it has columns, and twice as many down as rows.
    #[inline]
    pub fn pixels(&mut self) -> Pixels<'_> {
        Pixels::new(self.reborrow(), (0, 0))
    }
}

impl<'a> Pixels<'a> {
    /// The pixels of a canvas whose top left pixel has these coordinates.
    #[inline]
    fn new(canvas: Canvas<'a>, origin: (i32, i32)) -> Self {
        let area = canvas.area;
        let clip = canvas.clip;
        // Pixels whose coordinates would overflow count as clipped.
        let limited = |first: i64, length: i32| {
            let first = first.min(i32::MAX.into()) as i32;
            (first, first.saturating_add(length) - first)
        };
        let hidden_columns = i64::from(clip.x) - i64::from(area.x);
        let hidden_rows = i64::from(clip.y) - i64::from(area.y);
        let (x, width) = limited(i64::from(origin.0) + hidden_columns, clip.width);
        let (y, height) = limited(i64::from(origin.1) + 2 * hidden_rows, 2 * clip.height);
        let is_direct =
            canvas.profile().colors != ColorDepth::Monochrome && !canvas.state.layers.is_open();
        canvas.state.has_pixels = true;
        Self {
            canvas,
            visible: Rect { x, y, width, height },
            direct_columns: if is_direct { width as u32 } else { 0 },
        }
    }
}

impl Pixels<'_> {
    /// The number of pixels across.
    pub fn width(&self) -> i32 {
        self.canvas.width()
    }

    /// The number of pixels down.
    pub fn height(&self) -> i32 {
        self.canvas.height().saturating_mul(2)
    }

    /// The colour of a pixel, unless it is clipped. Text counts as its background.
    #[inline]
    pub fn get(&self, x: i32, y: i32) -> Option<Color> {
        let (at, is_lower) = self.locate(x, y)?;
        Some(self.canvas.cell(at).pixel(is_lower.into()))
    }

    /// Colours a rectangle of pixels.
    pub fn rect(&mut self, x: i32, y: i32, width: i32, height: i32, color: Color) {
        let Some(area) = self.visible_part(x, y, width, height) else { return };
        let (left, top) = self.to_visible(area.x, area.y);
        let (top, bottom) = (top as i32, top as i32 + area.height);
        // Only at the top and bottom edge does a cell keep a half of what it had.
        let (first_row, end_row) = ((top + 1) / 2, bottom / 2);
        let packed = self.canvas.pixel_color(PackedColor::of(color));
        let whole_cells = Rect {
            x: self.canvas.clip.x + left as i32,
            y: self.canvas.clip.y + first_row,
            width: area.width,
            height: end_row - first_row,
        };
        self.canvas.fill_narrow(whole_cells, Cell::of_pixels(Style::of_packed(packed, packed)));
        for row in (top..first_row * 2).chain(end_row * 2..bottom) {
            (area.x..area.x + area.width).for_each(|x| self.set(x, self.visible.y + row, color));
        }
    }

    /// The same pixels, for a shorter time.
    #[inline(always)]
    fn reborrow(&mut self) -> Pixels<'_> {
        Pixels { canvas: self.canvas.reborrow(), ..*self }
    }

    /// The part of a rectangle that is not clipped, if there is any.
    #[inline]
    fn visible_part(&self, x: i32, y: i32, width: i32, height: i32) -> Option<Rect> {
        let area = self.visible.overlap(Rect { x, y, width: width.max(0), height: height.max(0) });
        (area.width > 0 && area.height > 0).then_some(area)
    }

    /// Where a pixel's cell lies in the frame's arrays and whether it is the lower half, unless it
    /// is clipped.
    #[inline(always)]
    fn locate(&self, x: i32, y: i32) -> Option<(usize, bool)> {
        let (column, row) = self.to_visible(x, y);
        self.visible.contains(x, y).then(|| (self.index(column, row), row % 2 == 1))
    }

    /// A pixel's column and row among the visible ones. One before them wraps round to far after.
    #[inline(always)]
    fn to_visible(&self, x: i32, y: i32) -> (u32, u32) {
        (x.wrapping_sub(self.visible.x) as u32, y.wrapping_sub(self.visible.y) as u32)
    }

    /// Where the cell of one of the visible pixels lies in the frame's arrays.
    #[inline(always)]
    fn index(&self, column: u32, row: u32) -> usize {
        let Canvas { clip, stride, .. } = self.canvas;
        (clip.y as usize + row as usize / 2) * stride + clip.x as usize + column as usize
    }
}
