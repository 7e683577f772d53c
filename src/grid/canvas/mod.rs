//! What scenes draw on.

mod compose;
mod glyphs;
mod layers;
mod lines;
mod strings;

use std::fmt;

pub(super) use layers::Layers;

use super::back_buffer::DrawState;
use super::rect::Rect;
use super::{BackBuffer, CHUNK, Hotspot, Profile, StyleBytes};
use crate::input::{Event, Seat};

/// A rectangle of cells to draw on, blank at the start of every frame.
///
/// Column 0, row 0 is the top left. Anything outside is clipped, so no position is an error. Wide
/// characters take two columns, and control characters are drawn as harmless stand-ins. Drawing
/// replaces a cell whole, background and all, except within a [layer](Self::layer).
///
/// ```
/// use arcade::{Profile, Renderer, Style};
///
/// let mut renderer = Renderer::new(Profile::default(), 20, 3);
/// let bytes = renderer.render(|canvas| {
///     let mut middle = canvas.centered(10, 1);
///     middle.text(0, 0, format_args!("Score {}", 15), Style::new().bold());
/// });
/// assert!(bytes.ends_with(b"Score 15"));
/// ```
pub struct Canvas<'a> {
    pub(super) glyphs: &'a mut [u32],
    pub(super) styles: &'a mut [StyleBytes],
    pub(super) touched: &'a mut [u8],
    /// The cells from one row of the frame to the next.
    pub(super) stride: usize,
    pub(super) state: &'a mut DrawState,
    /// Where the canvas lies in the window.
    pub(super) area: Rect,
    /// The visible part of `area`, after clipping to the window and the enclosing canvases.
    pub(super) clip: Rect,
    profile: Profile,
    pub(crate) seat: Seat,
}

impl<'a> Canvas<'a> {
    /// A canvas over a whole back buffer.
    #[inline]
    pub(super) fn new(buffer: &'a mut BackBuffer, profile: Profile) -> Self {
        let BackBuffer { frame, state } = buffer;
        let stride = frame.stride();
        let area = Rect { x: 0, y: 0, width: frame.width() as i32, height: frame.height() as i32 };
        let styles = &mut frame.styles[..frame.glyphs.len()];
        let glyphs = &mut frame.glyphs[..];
        let touched = &mut frame.touched.0[..];
        Self {
            glyphs,
            styles,
            touched,
            stride,
            state,
            area,
            clip: area,
            profile,
            seat: Seat::LOCAL,
        }
    }
}

impl Canvas<'_> {
    /// The number of columns.
    pub fn width(&self) -> i32 {
        self.area.width
    }

    /// The number of rows.
    pub fn height(&self) -> i32 {
        self.area.height
    }

    /// The seat that looks at this canvas.
    pub fn seat(&self) -> Seat {
        self.seat
    }

    /// What that seat's terminal can show.
    pub fn profile(&self) -> Profile {
        self.profile
    }

    /// A part of the canvas, with its own origin and clipping.
    pub fn region(&mut self, x: i32, y: i32, width: i32, height: i32) -> Canvas<'_> {
        let (x, y) = self.to_window(x, y);
        let area = Rect { x, y, width: width.max(0), height: height.max(0) };
        Canvas { area, clip: self.clip.overlap(area), ..self.reborrow() }
    }

    /// A region of this size in the middle.
    pub fn centered(&mut self, width: i32, height: i32) -> Canvas<'_> {
        let (width, height) = (width.max(0), height.max(0));
        self.region((self.width() - width) / 2, (self.height() - height) / 2, width, height)
    }

    /// The region inside a margin of `columns` and `rows` on each side.
    pub fn inset(&mut self, columns: i32, rows: i32) -> Canvas<'_> {
        let less = |length: i32, margin: i32| length.saturating_sub(margin.saturating_mul(2));
        self.region(columns, rows, less(self.width(), columns), less(self.height(), rows))
    }

    /// Makes the canvas a button: while this frame is on screen, a left click on it reaches the
    /// scene as `event` instead. A key is [held](crate::Context::is_held) until the button is let go.
    /// Where buttons overlap, the one made last wins.
    ///
    /// The scene must ask for the mouse with [`Needs::mouse`](crate::Needs::mouse).
    pub fn on_click(&mut self, event: Event) {
        self.state.hotspots.push(Hotspot { area: self.clip, event });
    }

    /// The first row of the window in which anything has been drawn, or else 0.
    pub(crate) fn first_drawn_row(&self) -> i32 {
        self.touched
            .iter()
            .position(|&flag| flag != 0)
            .map_or(0, |chunk| chunk * CHUNK / self.stride) as i32
    }

    /// Starts an overlay, which disables the buttons drawn so far.
    pub(crate) fn begin_overlay(&mut self) {
        self.state.hotspots.clear();
        self.state.actions.clear();
        self.state.texts.iter_mut().for_each(Vec::clear);
    }

    /// The buttons made so far in this frame.
    pub(crate) fn hotspots(&mut self) -> &mut Vec<Hotspot> {
        &mut self.state.hotspots
    }

    /// Reborrows the canvas with a shorter lifetime.
    #[inline(always)]
    pub(super) fn reborrow(&mut self) -> Canvas<'_> {
        let Self { stride, area, clip, profile, seat, .. } = *self;
        let Self { glyphs, styles, touched, state, .. } = self;
        // With one length for both arrays, one bounds check serves both.
        let styles = &mut styles[..glyphs.len()];
        Canvas { glyphs, styles, touched, stride, state, area, clip, profile, seat }
    }

    /// The array index of a position, or `None` if it is clipped.
    #[inline]
    fn index(&self, x: i32, y: i32) -> Option<usize> {
        // A sum that wraps round lands far outside the clip.
        let (x, y) = (self.area.x.wrapping_add(x), self.area.y.wrapping_add(y));
        self.clip.contains(x, y).then(|| y as usize * self.stride + x as usize)
    }

    /// A position on the canvas as a position in the window.
    fn to_window(&self, x: i32, y: i32) -> (i32, i32) {
        (self.area.x.saturating_add(x), self.area.y.saturating_add(y))
    }
}

impl fmt::Debug for Canvas<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Canvas").field("area", &self.area).finish_non_exhaustive()
    }
}
