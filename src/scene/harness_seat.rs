//! One seat of a harness: its screen, and the link to it.

use super::Stepper;
use super::delay_line::DelayLine;
use crate::grid::{BackBuffer, Profile, Size};
use crate::input::{Report, Seat};

/// A make-believe terminal. Half of its round trip delays its input, and the rest its frames.
pub(super) struct HarnessSeat {
    seat: Seat,
    size: Size,
    pub profile: Profile,
    /// The frame that is on screen.
    pub screen: BackBuffer,
    /// A frame that is no longer shown, to draw the next one in.
    spare: Option<BackBuffer>,
    input: DelayLine<Report>,
    frames: DelayLine<BackBuffer>,
}

impl HarnessSeat {
    /// A seat with a blank window of a size.
    pub fn new(seat: Seat, size: Size, profile: Profile) -> Self {
        let screen = BackBuffer::new(size);
        Self {
            seat,
            size,
            profile,
            screen,
            spare: None,
            input: DelayLine::new(),
            frames: DelayLine::new(),
        }
    }

    /// Changes the window's size. Frames of the old size that are on their way are dropped.
    pub fn resize(&mut self, size: Size) {
        let input = std::mem::replace(&mut self.input, DelayLine::new());
        *self = Self { input, ..Self::new(self.seat, size, self.profile) };
    }

    /// Sends the stepper something that the terminal reports.
    pub fn report(&mut self, stepper: &mut Stepper, report: Report) {
        self.input.send(report, stepper.context().delay(self.seat) / 2);
        self.deliver(stepper);
    }

    /// Draws a frame, and sends it to the screen.
    pub fn draw(&mut self, stepper: &mut Stepper) {
        let mut frame = self.spare.take().unwrap_or_else(|| BackBuffer::new(self.size));
        frame.state.texts = Some(Vec::new());
        stepper.draw(self.seat, &mut frame.fresh_canvas(self.profile));
        self.frames.send(frame, stepper.context().delay(self.seat).div_ceil(2));
        self.deliver(stepper);
    }

    /// Lets a tick pass for all that is on its way.
    pub fn tick(&mut self, stepper: &mut Stepper) {
        self.input.tick();
        self.frames.tick();
        self.deliver(stepper);
    }

    /// Shows the last frame that was drawn, without waiting for it.
    pub fn show_latest(&mut self) {
        if let Some(frame) = self.frames.take_last() {
            self.spare = Some(std::mem::replace(&mut self.screen, frame));
        }
    }

    /// Hands over the input and the frames that have arrived.
    fn deliver(&mut self, stepper: &mut Stepper) {
        while let Some(report) = self.input.receive() {
            stepper.receive(self.seat, report);
        }
        while let Some(frame) = self.frames.receive() {
            self.spare = Some(std::mem::replace(&mut self.screen, frame));
        }
    }
}
