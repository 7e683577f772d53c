//! A seat that is taken over ssh, as the loop sees it.

use super::link::{Arrival, Farewell, Frame};
use super::names;
use crate::ansi::Modes;
use crate::host::display::Display;
use crate::input::{Event, Key, Report, Seat};
use crate::scene::Stepper;

/// A seated guest or host. Dropping this closes their channel.
pub struct RemoteSeat {
    seat: Seat,
    arrival: Arrival,
    display: Display,
    /// The reporting modes last sent.
    modes: Modes,
    /// Whether the screen may differ from what the scene would draw.
    pub outdated: bool,
}

impl RemoteSeat {
    /// Seats someone. Their first frame waits for the tick in which the scene learns of them.
    pub fn join(seat: Seat, arrival: Arrival, stepper: &mut Stepper) -> Self {
        stepper.resize(seat, arrival.size);
        stepper.set_profile(seat, arrival.profile);
        match seat.is_host() {
            true => stepper.announce_host(seat),
            false => stepper.announce_guest(seat, &arrival.name, arrival.personal_code.clone()),
        }
        let display = Display::new(seat, arrival.profile, arrival.size);
        Self { seat, arrival, display, modes: Modes::default(), outdated: false }
    }

    /// Whether this is the guest of a name.
    pub fn is_guest_named(&self, name: &str) -> bool {
        !self.seat.is_host() && names::are_same(&self.arrival.name, name)
    }

    /// Gives the stepper what has been done at the seat, and returns whether it stays taken.
    pub fn forward_input(&mut self, stepper: &mut Stepper) -> bool {
        let input = std::mem::take(&mut *self.arrival.inbox.open());
        if input.size.is_some() || input.reports.contains(&Key::Ctrl('l').into()) {
            self.arrival.size = input.size.unwrap_or(self.arrival.size);
            self.display.reset(self.arrival.size);
            self.outdated = true;
            stepper.resize(self.seat, self.arrival.size);
        }
        input.reports.into_iter().for_each(|report| stepper.receive(self.seat, report));
        !input.gone && !stepper.is_leaving(self.seat)
    }

    /// Sends a frame, unless the last one has yet to be taken.
    pub fn present(&mut self, stepper: &mut Stepper) {
        if !self.outdated || self.arrival.frames.capacity() == 0 {
            return;
        }
        self.outdated = false;
        let mut frame = Frame { modes: stepper.needs().modes, bytes: Vec::new() };
        self.display.frame(stepper, &mut frame.bytes);
        if !frame.bytes.is_empty() || frame.modes != self.modes {
            self.modes = frame.modes;
            let _ = self.arrival.frames.try_send(frame);
        }
    }

    /// Ends the seat while the game goes on.
    pub fn depart(self, stepper: &mut Stepper, farewell: Farewell) {
        let _ = self.arrival.farewell.set(farewell);
        stepper.receive(self.seat, Report::Event(Event::Departed));
    }
}
