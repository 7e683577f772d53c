//! What one seat's terminal is sent.

use crate::ansi::{BEGIN_UPDATE, END_UPDATE, Renderer};
use crate::grid::{Profile, Size};
use crate::input::Seat;
use crate::scene::Stepper;

/// The size from which a frame may reach the terminal in parts, and so tear.
const LARGE_FRAME: usize = 2048;

/// A renderer for one seat.
pub struct Display {
    seat: Seat,
    profile: Profile,
    renderer: Renderer,
}

impl Display {
    /// A display whose first frame is painted whole.
    pub fn new(seat: Seat, profile: Profile, size: Size) -> Self {
        Self {
            seat,
            profile,
            renderer: Renderer::new(profile, size.width.into(), size.height.into()),
        }
    }

    /// What the terminal can show.
    pub fn profile(&self) -> Profile {
        self.profile
    }

    /// Takes the window's size, and paints the next frame whole.
    pub fn reset(&mut self, size: Size) {
        self.renderer.resize(size.width.into(), size.height.into());
    }

    /// Appends the bytes that bring the seat's screen up to date.
    pub fn frame(&mut self, stepper: &mut Stepper, out: &mut Vec<u8>) {
        let bytes = self.renderer.render(|canvas| stepper.draw(self.seat, canvas));
        if self.profile.synchronizes && bytes.len() >= LARGE_FRAME {
            [BEGIN_UPDATE, bytes, END_UPDATE].iter().for_each(|part| out.extend_from_slice(part));
        } else {
            out.extend_from_slice(bytes);
        }
    }
}
