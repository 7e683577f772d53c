//! One remote seat, as the loop sees it.

use std::time::{Duration, Instant};

use tokio::sync::oneshot;

use super::link::{Arrival, Farewell, Frame, LastWords};
use crate::grid::Profile;
use crate::host::display::{Display, spelled};
use crate::input::{Key, Seat};
use crate::scene::{LinkState, Stepper, are_same_name};

/// Each frame's drawing time counts for one part in so many of the usual time.
const DRAWING_TIME_SMOOTHING: u32 = 16;

/// A seated guest or host. Dropping this closes their channel.
pub struct RemoteSeat {
    seat: Seat,
    arrival: Arrival,
    display: Display,
    /// Whether the screen may differ from what the scene would draw.
    pub outdated: bool,
    drawing_time: Duration,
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
        Self { seat, arrival, display, outdated: false, drawing_time: Duration::ZERO }
    }

    /// Whether this is the guest of a name.
    pub fn is_guest_named(&self, name: &str) -> bool {
        !self.seat.is_host() && are_same_name(&self.arrival.name, name)
    }

    /// How long one of its frames usually takes to draw.
    pub fn drawing_time(&self) -> Duration {
        self.drawing_time
    }

    /// Tells the stepper the state of the link. No seat keeps up while the server is short of time.
    pub fn report_link(&self, stepper: &mut Stepper, is_short_of_time: bool) {
        let link = self.arrival.inbox.open().link;
        let keeps_up = link.keeps_up && !is_short_of_time;
        stepper.set_link(self.seat, LinkState { keeps_up, ..link });
    }

    /// Gives the stepper what has been done at the seat, and returns whether it stays taken.
    pub fn forward_input(&mut self, stepper: &mut Stepper) -> bool {
        let input = self.arrival.inbox.open().take();
        if input.size.is_some() || input.reports.contains(&Key::Ctrl('l').into()) {
            self.arrival.size = input.size.unwrap_or(self.arrival.size);
            self.display.reset(self.arrival.size);
            self.outdated = true;
            stepper.resize(self.seat, self.arrival.size);
        }
        input.reports.into_iter().for_each(|report| stepper.receive(self.seat, report));
        !input.gone && !stepper.is_leaving(self.seat)
    }

    /// Whether the screen is outdated, and the last frame has been taken.
    pub fn wants_frame(&self) -> bool {
        self.outdated && self.arrival.frames.capacity() > 0
    }

    /// Draws a frame, and sends it unless it changes nothing.
    pub fn present(&mut self, stepper: &mut Stepper) {
        self.outdated = false;
        let modes_before = self.display.modes();
        let mut bytes = Vec::new();
        let start = Instant::now();
        self.display.frame(stepper, &mut bytes);
        let earlier_times = self.drawing_time * (DRAWING_TIME_SMOOTHING - 1);
        self.drawing_time = (earlier_times + start.elapsed()) / DRAWING_TIME_SMOOTHING;

        let modes = self.display.modes();
        if !bytes.is_empty() || modes != modes_before {
            let _ = self.arrival.frames.try_send(Frame { modes, bytes });
        }
    }

    /// Ends the seat, and closes its frames.
    pub fn end(self, farewell: Farewell) -> EndedSeat {
        let Arrival { profile, last_words, .. } = self.arrival;
        EndedSeat { seat: self.seat, profile, farewell, last_words }
    }
}

/// A seat that has ended, and waits for any last line from the scene.
pub struct EndedSeat {
    pub seat: Seat,
    profile: Profile,
    farewell: Farewell,
    last_words: oneshot::Sender<LastWords>,
}

impl EndedSeat {
    /// Sends the scene's line for the seat, and why it has ended.
    pub fn send_last_words(self, stepper: &mut Stepper) {
        let line = stepper.take_last_line(self.seat).map(|line| spelled(&line, self.profile));
        let _ = self.last_words.send(LastWords { line, farewell: self.farewell });
    }
}
