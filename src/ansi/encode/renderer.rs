//! The double buffer.

use std::fmt;

use super::changes::Changes;
use super::erase;
use super::order::PenOrder;
use super::painter::Painter;
use super::pixel_runs::PixelRuns;
use super::reuse::Reuse;
use crate::grid::{BackBuffer, Canvas, Clusters, Frame, Profile, Size};

/// How many more clusters than the frame has cells are remembered before all are forgotten.
const SPARE_CLUSTERS: usize = 4096;

/// Turns each frame into the ANSI bytes that change the frame before into it.
///
/// [`run`](crate::run) has a renderer of its own. This one is for sending frames elsewhere, and for
/// measuring. The bytes are meant for a terminal in raw mode with line wrapping off (`ESC [ ? 7 l`),
/// which gets all of them, in order, and nothing else.
///
/// ```
/// use arcade::{Profile, Renderer, Style};
///
/// let mut renderer = Renderer::new(Profile::default(), 80, 24);
/// let mut show = |score: u32| {
///     let bytes = renderer.render(|canvas| {
///         canvas.text(0, 0, format_args!("Score {score}"), Style::new());
///     });
///     bytes.to_vec()
/// };
/// show(10);
/// assert_eq!(show(10), b"");
/// assert_eq!(show(15), b"\x085");
/// ```
pub struct Renderer {
    /// What the terminal shows, unless `stale`.
    front: Frame,
    back: BackBuffer,
    /// Whether the terminal may show anything at all.
    stale: bool,
    changes: Changes,
    reuse: Reuse,
    runs: PixelRuns,
    order: PenOrder,
    painter: Painter,
}

impl Renderer {
    /// A renderer for a window of this size. At most 2048 columns and 1024 rows are used.
    pub fn new(profile: Profile, width: i32, height: i32) -> Self {
        let size = Size::nearest(width, height);
        let front = Frame::new(size);
        Self {
            changes: Changes::new(&front),
            reuse: Reuse::new(&front),
            painter: Painter::new(profile, front.width(), front.height()),
            front,
            back: BackBuffer::new(size),
            stale: true,
            runs: PixelRuns::default(),
            order: PenOrder::default(),
        }
    }

    /// Takes the window's new size. The next frame is painted whole.
    pub fn resize(&mut self, width: i32, height: i32) {
        *self = Self::new(self.painter.profile, width, height);
    }

    /// Lets `draw` fill a blank canvas, and returns the bytes that put it on screen: none if the
    /// frame is the same as the last.
    pub fn render(&mut self, draw: impl FnOnce(&mut Canvas)) -> &[u8] {
        let cells = self.front.width() * self.front.height();
        if self.back.state.clusters.count() > cells + SPARE_CLUSTERS {
            self.back.state.clusters = Clusters::default();
            self.stale = true;
        }
        draw(&mut self.back.fresh_canvas(self.painter.profile));
        self.write_difference();
        std::mem::swap(&mut self.front, &mut self.back.frame);
        self.painter.out.bytes()
    }

    /// Returns the bytes that put the cursor and the pen in a known state, for a terminal in which
    /// something else may have changed them.
    pub(crate) fn reset_cursor_and_pen(&mut self) -> &[u8] {
        self.painter.out.clear();
        self.painter.reset_cursor_and_pen(self.front.width());
        self.painter.out.bytes()
    }

    /// Writes what turns the front buffer into the back buffer.
    fn write_difference(&mut self) {
        let Self { front, back, changes, reuse, runs, order, painter, .. } = self;
        let new = &back.frame;
        let height = back.frame.height();
        painter.out.clear();
        if std::mem::take(&mut self.stale) {
            painter.clear_screen(new.width());
            front.clear();
        }

        if !changes.find(front, new) {
            return;
        }
        reuse.move_content(front, new, changes, painter);

        let blank_from = erase::plan_below(new, changes);
        let takes_pixels = back.state.has_pixels && painter.has_forms();
        if takes_pixels {
            runs.restart(new.width() * height);
            order.reserve(new.width() * height);
        }
        for y in 0..blank_from.unwrap_or(height) {
            if takes_pixels {
                runs.take_from_row(new.row(y), y, changes.row(y));
            }
            if !changes.row(y).is_empty() {
                painter.paint_row(y, new.row(y), &mut changes.row(y), &back.state.clusters);
            }
        }
        if let Some(y) = blank_from {
            painter.clear_below(y);
        }
        if takes_pixels {
            painter.paint_pixels(runs.all(), order);
        }
    }
}

impl fmt::Debug for Renderer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Renderer").field("profile", &self.painter.profile).finish_non_exhaustive()
    }
}
