//! One remote seat, as the loop sees it.

use std::time::{Duration, Instant};

use tokio::sync::oneshot;

use super::admission::WayIn;
use super::link::{Arrival, ConnectionEnd, Farewell, Frame, LastWords};
use crate::ansi::Modes;
use crate::grid::Profile;
#[cfg(feature = "web")]
use crate::host::page::seat::CellDisplay;
use crate::host::unix::display::{Display, spelled};
use crate::input::{Key, Seat};
use crate::scene::{LinkState, Sound, Stepper};

/// The moving average of the drawing time gives each new frame a weight of 1 in this many.
const DRAWING_TIME_SMOOTHING: u32 = 16;
/// The most sound effects queued for a seat's next frame.
const MAX_WAITING_SOUNDS: usize = 4;

/// What turns a seat's frames into bytes.
enum SeatDisplay {
    Terminal(Box<Display>),
    #[cfg(feature = "web")]
    Page(Box<CellDisplay>),
}

/// The connection of a guest or host. Dropping this closes their channel.
pub struct RemoteSeat {
    pub seat: Seat,
    arrival: Arrival,
    display: SeatDisplay,
    /// The reporting modes that went with the last frame.
    modes: Modes,
    sounds: Vec<(Sound, f32)>,
    /// Whether the screen may differ from what the scene would draw.
    pub outdated: bool,
    drawing_time: Duration,
}

impl RemoteSeat {
    /// Connects someone to their seat. A newcomer's first frame waits for the tick in which the
    /// scene learns of them.
    pub fn connect(arrival: Arrival, stepper: &mut Stepper) -> Self {
        let seat = arrival.who.seat;
        stepper.connect(seat, &arrival.who.identity, arrival.size, arrival.profile);
        let Arrival { profile, size, .. } = arrival;
        let display = match arrival.way_in {
            WayIn::Ssh => SeatDisplay::Terminal(Display::new(seat, profile, size).into()),
            #[cfg(feature = "web")]
            WayIn::Web => SeatDisplay::Page(CellDisplay::new(seat, profile, size).into()),
        };
        Self {
            seat,
            arrival,
            display,
            modes: Modes::NONE,
            sounds: Vec::new(),
            outdated: false,
            drawing_time: Duration::ZERO,
        }
    }

    /// The moving average of its frames' drawing time.
    pub fn drawing_time(&self) -> Duration {
        self.drawing_time
    }

    /// Reports the link state to the stepper. While the server is overloaded, no seat keeps up.
    pub fn report_link(&self, stepper: &mut Stepper, is_short_of_time: bool) {
        let link = self.arrival.inbox.open().link;
        let keeps_up = link.keeps_up && !is_short_of_time;
        stepper.set_link(self.seat, LinkState { keeps_up, ..link });
    }

    /// Forwards the seat's pending input to the stepper. Returns `Some` if the connection has
    /// ended.
    pub fn forward_input(&mut self, stepper: &mut Stepper) -> Option<ConnectionEnd> {
        let input = self.arrival.inbox.open().take();
        if input.size.is_some() || input.reports.contains(&Key::Ctrl('l').into()) {
            self.arrival.size = input.size.unwrap_or(self.arrival.size);
            match &mut self.display {
                SeatDisplay::Terminal(display) => display.reset(self.arrival.size),
                #[cfg(feature = "web")]
                SeatDisplay::Page(display) => display.reset(self.arrival.size),
            }
            self.outdated = true;
            stepper.resize(self.seat, self.arrival.size);
        }
        input.reports.into_iter().for_each(|report| stepper.receive(self.seat, report));
        input.end
    }

    /// Queues an effect for the next frame, if this seat is a browser and `seat` is this one or
    /// `None`.
    pub fn play(&mut self, seat: Option<Seat>, sound: &Sound, volume: f32) {
        let hears = self.arrival.way_in != WayIn::Ssh && seat.is_none_or(|seat| seat == self.seat);
        if hears && self.sounds.len() < MAX_WAITING_SOUNDS {
            self.sounds.push((sound.clone(), volume));
        }
    }

    /// Whether the screen is outdated and the frame queue has room.
    pub fn wants_frame(&self) -> bool {
        self.outdated && self.arrival.frames.capacity() > 0
    }

    /// Draws a frame, and sends it unless it changes nothing.
    pub fn present(&mut self, stepper: &mut Stepper) {
        self.outdated = false;
        let mut bytes = Vec::new();
        let start = Instant::now();
        let picture = match &mut self.display {
            SeatDisplay::Terminal(display) => {
                display.frame(stepper, &mut bytes);
                None
            }
            #[cfg(feature = "web")]
            SeatDisplay::Page(display) => {
                display.frame(stepper, &mut bytes);
                display.take_picture()
            }
        };
        let earlier_times = self.drawing_time * (DRAWING_TIME_SMOOTHING - 1);
        self.drawing_time = (earlier_times + start.elapsed()) / DRAWING_TIME_SMOOTHING;

        let modes = stepper.needs(self.seat).modes;
        let sounds = std::mem::take(&mut self.sounds);
        if !bytes.is_empty() || !sounds.is_empty() || modes != self.modes {
            self.modes = modes;
            let _ = self.arrival.frames.try_send(Frame { modes, bytes, sounds, picture });
        }
    }

    /// Ends the connection, and closes its frame channel.
    pub fn end(self, farewell: Farewell) -> EndedConnection {
        EndedConnection::new(self.arrival, farewell)
    }
}

/// A connection that has ended, and waits for any last line from the scene.
pub struct EndedConnection {
    seat: Seat,
    profile: Profile,
    farewell: Farewell,
    last_words: oneshot::Sender<LastWords>,
}

impl EndedConnection {
    /// Ends an arrival's connection, keeping only what is needed for its closing message.
    pub fn new(Arrival { who, profile, last_words, .. }: Arrival, farewell: Farewell) -> Self {
        Self { seat: who.seat, profile, farewell, last_words }
    }

    /// Sends the scene's line for the seat, and why it has ended.
    pub fn send_last_words(self, stepper: &Stepper) {
        let line = stepper.exit_lines().at_seats.get(&self.seat);
        let line = line.map(|line| spelled(line, self.profile));
        let _ = self.last_words.send(LastWords { line, farewell: self.farewell });
    }
}
