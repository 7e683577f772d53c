//! The back buffer, with everything else that drawing produces.

use super::canvas::Layers;
use super::pixels::PixelScratch;
use super::rect::Rect;
use super::{Action, Canvas, Clusters, DrawnText, Form, Frame, Profile, Size};
use crate::input::Event;

/// A frame being drawn.
pub(crate) struct BackBuffer {
    pub frame: Frame,
    pub state: DrawState,
}

/// What a back buffer keeps besides its cells. It is reused, so that steady frames allocate nothing.
#[derive(Default)]
pub(crate) struct DrawState {
    pub clusters: Clusters,
    pub(super) hotspots: Vec<Hotspot>,
    /// The forms that have yet to be laid out, each with its area.
    pub(super) forms: Vec<(Form, Rect)>,
    pub(super) actions: Vec<Action>,
    /// Whether writes need the slow path, because a wide glyph has been drawn or a layer is open.
    pub(super) needs_care: bool,
    /// Whether this frame may hold pixels.
    pub has_pixels: bool,
    /// A scratch buffer for formatted text.
    pub(super) scratch: String,
    /// A scratch buffer for the glyphs of a line of text.
    pub(super) line: Vec<u32>,
    pub(super) pixel_scratch: PixelScratch,
    pub(super) layers: Layers,
    /// The text of this frame, if a harness keeps it.
    pub texts: Option<Vec<DrawnText>>,
}

/// A clickable area, and the event that a click sends.
#[derive(Clone)]
pub(crate) struct Hotspot {
    pub area: Rect,
    pub event: Event,
}

impl BackBuffer {
    /// A blank buffer.
    pub fn new(size: Size) -> Self {
        let pixel_scratch = PixelScratch::new(size);
        Self { frame: Frame::new(size), state: DrawState { pixel_scratch, ..DrawState::default() } }
    }

    /// Clears the buffer, and returns a canvas over all of it.
    #[inline]
    pub fn fresh_canvas(&mut self, profile: Profile) -> Canvas<'_> {
        self.frame.clear();
        self.state.hotspots.clear();
        self.state.forms.clear();
        self.state.actions.clear();
        self.state.layers.reset();
        self.state.needs_care = false;
        self.state.has_pixels = false;
        Canvas::new(self, profile)
    }
}
