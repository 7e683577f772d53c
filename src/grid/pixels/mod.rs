//! Square pixels, two to a cell.

mod big_text;
mod blit;
mod blocks;
mod camera;
mod halves;
mod lights;
mod pictures;
mod placement;
mod scratch;
mod shade;
mod shapes;
mod tile_map;

pub use big_text::big_text_size;
pub use camera::Camera;
pub use lights::Light;
pub(super) use scratch::PixelScratch;

use self::placement::Placement;
use super::rect::Rect;
use super::{Canvas, Cell, Color, PackedColor, Style};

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
    /// The pixels of the world that are not clipped. The caller draws in these coordinates.
    visible: Rect,
    /// The same area in pixels of the screen, from the world's origin. The first is an upper half.
    screen: Rect,
    /// How many pixels of the screen show one of the world, across and down.
    zoom: i32,
    /// The columns that can take the fast path in `set_packed`: all visible ones, or 0.
    direct_columns: u32,
}

impl Canvas<'_> {
    /// The canvas as pixels: as many across as it has columns, and twice as many down as rows.
    #[inline]
    pub fn pixels(&mut self) -> Pixels<'_> {
        Pixels::new(self.reborrow(), (0, 0), 1)
    }
}

impl<'a> Pixels<'a> {
    /// The pixels of a canvas whose top left is at `origin`, in screen pixels.
    #[inline]
    fn new(canvas: Canvas<'a>, origin: (i32, i32), zoom: i32) -> Self {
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
        let screen = Rect { x, y, width, height };
        let visible = if zoom == 1 { screen } else { screen.divided_by(zoom) };
        let is_direct = zoom == 1 && canvas.stores_pixels_directly();
        canvas.state.has_pixels = true;
        Self {
            canvas,
            visible,
            screen,
            zoom,
            direct_columns: if is_direct { width as u32 } else { 0 },
        }
    }
}

impl Pixels<'_> {
    /// The number of pixels across. Under a zoom these are the world's, rounded up.
    #[inline]
    pub fn width(&self) -> i32 {
        (self.canvas.width() as u32).div_ceil(self.zoom as u32) as i32
    }

    /// The number of pixels down. Under a zoom these are the world's, rounded up.
    #[inline]
    pub fn height(&self) -> i32 {
        (self.canvas.height().saturating_mul(2) as u32).div_ceil(self.zoom as u32) as i32
    }

    /// The colour of a pixel, unless it is clipped. Text counts as its background.
    #[inline]
    pub fn get(&self, x: i32, y: i32) -> Option<Color> {
        let (at, is_lower) = self.locate(x, y)?;
        Some(self.canvas.cell(at).pixel(is_lower.into()))
    }

    /// Colours a rectangle of pixels.
    pub fn rect(&mut self, x: i32, y: i32, width: i32, height: i32, color: Color) {
        let Some(Placement { columns, rows }) = self.place(x, y, (width.into(), height.into()), 1)
        else {
            return;
        };
        let (left, right) = (columns.screen.start as i32, columns.screen.end as i32);
        let (top, bottom) = (rows.screen.start as i32, rows.screen.end as i32);
        // Only at the top and bottom edge does a cell keep a half of what it had.
        let (first_row, end_row) = ((top + 1) / 2, bottom / 2);
        if first_row < end_row {
            let packed = self.canvas.pixel_color(PackedColor::of(color));
            let whole_cells = Rect {
                x: self.canvas.clip.x + left,
                y: self.canvas.clip.y + first_row,
                width: right - left,
                height: end_row - first_row,
            };
            self.canvas.fill_narrow(whole_cells, Cell::of_pixels(Style::of_packed(packed, packed)));
        }
        let screen = self.screen;
        let mut pixels = self.unzoomed();
        for row in (top..first_row * 2).chain(end_row * 2..bottom) {
            (left..right).for_each(|column| pixels.set(screen.x + column, screen.y + row, color));
        }
    }

    /// Reborrows the pixels with a shorter lifetime.
    #[inline(always)]
    fn reborrow(&mut self) -> Pixels<'_> {
        Pixels { canvas: self.canvas.reborrow(), ..*self }
    }

    /// The same area, drawn on in pixels of the screen.
    #[inline(always)]
    fn unzoomed(&mut self) -> Pixels<'_> {
        let screen = self.screen;
        let is_direct = self.canvas.stores_pixels_directly();
        let direct_columns = if is_direct { screen.width as u32 } else { 0 };
        Pixels { canvas: self.canvas.reborrow(), visible: screen, screen, zoom: 1, direct_columns }
    }

    /// The array index of a pixel's cell, and whether it is the lower half. `None` if it is
    /// clipped. Under a zoom, this is the first screen pixel that shows it.
    #[inline(always)]
    fn locate(&self, x: i32, y: i32) -> Option<(usize, bool)> {
        self.visible.contains(x, y).then(|| {
            let zoomed = |at: i32, first: i32| at.saturating_mul(self.zoom).max(first);
            let (column, row) = self.to_screen(zoomed(x, self.screen.x), zoomed(y, self.screen.y));
            (self.index(column, row), row % 2 == 1)
        })
    }

    /// A screen pixel's position relative to the visible area. A negative offset wraps to a large
    /// number.
    #[inline(always)]
    fn to_screen(&self, x: i32, y: i32) -> (u32, u32) {
        (x.wrapping_sub(self.screen.x) as u32, y.wrapping_sub(self.screen.y) as u32)
    }

    /// The array index of a visible pixel's cell.
    #[inline(always)]
    fn index(&self, column: u32, row: u32) -> usize {
        let Canvas { clip, stride, .. } = self.canvas;
        (clip.y as usize + row as usize / 2) * stride + clip.x as usize + column as usize
    }
}
