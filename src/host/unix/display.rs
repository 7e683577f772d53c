//! What one seat's terminal is sent.

#[cfg(feature = "kitty")]
use crate::ansi::kitty::KittyImage;
use crate::ansi::{BEGIN_UPDATE, END_UPDATE, Modes, Renderer, ascii_for};
use crate::grid::{Profile, Size};
use crate::input::Seat;
use crate::scene::Stepper;

/// The size from which a frame may reach the terminal in parts, and so tear.
const LARGE_FRAME: usize = 2048;
const BELL: u8 = 0x07;

/// A renderer for one seat.
pub struct Display {
    pub seat: Seat,
    profile: Profile,
    renderer: Renderer,
    /// The reporting modes that go with the last frame.
    modes: Modes,
    #[cfg(feature = "kitty")]
    image: KittyImage,
}

impl Display {
    /// A display whose first frame is painted whole.
    pub fn new(seat: Seat, profile: Profile, size: Size) -> Self {
        let renderer = Renderer::new(profile, size.width.into(), size.height.into());
        Self {
            seat,
            profile,
            renderer,
            modes: Modes::default(),
            #[cfg(feature = "kitty")]
            image: KittyImage::default(),
        }
    }

    /// What the terminal can show.
    pub fn profile(&self) -> Profile {
        self.profile
    }

    /// The reporting modes that the terminal has to be put in before it gets the last frame.
    pub fn modes(&self) -> Modes {
        self.modes
    }

    /// Sets the window's size, and forces a full repaint.
    pub fn reset(&mut self, size: Size) {
        self.renderer.resize(size.width.into(), size.height.into());
    }

    /// Appends the bytes that bring the seat's screen up to date.
    pub fn frame(&mut self, stepper: &mut Stepper, out: &mut Vec<u8>) {
        let before = std::mem::replace(&mut self.modes, stepper.needs(self.seat).modes);
        // st and Konsole take the keyboard protocol's sequences for "restore the cursor and the pen".
        if before.releases != self.modes.releases {
            out.extend_from_slice(self.renderer.reset_cursor_and_pen());
        }
        if stepper.take_bell(self.seat) {
            out.push(BELL);
        }
        let bytes = self.renderer.render(|canvas| stepper.draw(self.seat, canvas));
        if self.profile.synchronizes && bytes.len() >= LARGE_FRAME {
            [BEGIN_UPDATE, bytes, END_UPDATE].iter().for_each(|part| out.extend_from_slice(part));
        } else {
            out.extend_from_slice(bytes);
        }
        #[cfg(feature = "kitty")]
        if self.profile.shows_images && self.profile.has_block_elements() {
            let shown = stepper.form(self.seat);
            let wanted =
                shown.and_then(|shown| shown.form.illustration().cloned().zip(shown.picture_area));
            if self.image.update(wanted, out) {
                out.extend_from_slice(self.renderer.reset_cursor_and_pen());
            }
        }
    }
}

/// Transliterates a line to ASCII if the terminal needs that.
pub fn spelled(line: &str, profile: Profile) -> String {
    match profile.is_ascii() {
        true => line.chars().map(|c| char::from(ascii_for(c))).collect(),
        false => line.into(),
    }
}
