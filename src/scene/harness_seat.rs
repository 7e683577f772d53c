//! One seat of a harness: its screen, and the link to it.

use std::collections::VecDeque;

use super::{AWAY_TICKS, GuestIdentity, ShownForm, Stepper};
use crate::grid::{BackBuffer, Profile, Size};
use crate::input::{Event, Report, Seat};

/// A simulated terminal. Half of its round trip delays its input, and the rest its frames.
pub(super) struct HarnessSeat {
    seat: Seat,
    size: Size,
    pub profile: Profile,
    /// Who joins there, in a hosted game.
    pub identity: Option<GuestIdentity>,
    /// The tick at which they depart, while they are away.
    departure: Option<u64>,
    /// The frame that is on screen.
    pub screen: BackBuffer,
    /// That frame's form.
    pub form: Option<ShownForm>,
    /// A spare buffer, reused for the next frame.
    spare: Option<BackBuffer>,
    /// The ticks that have passed.
    now: u64,
    /// The input and frames in flight, in the order of sending, each with its arrival tick.
    input: VecDeque<(u64, Report)>,
    frames: VecDeque<(u64, (BackBuffer, Option<ShownForm>))>,
}

impl HarnessSeat {
    /// A seat with a blank window of a size.
    pub fn new(seat: Seat, size: Size, profile: Profile) -> Self {
        Self {
            seat,
            size,
            profile,
            identity: None,
            departure: None,
            screen: BackBuffer::new(size),
            form: None,
            spare: None,
            now: 0,
            input: VecDeque::new(),
            frames: VecDeque::new(),
        }
    }

    /// Changes the window's size. Frames of the old size that are on their way are dropped.
    pub fn resize(&mut self, size: Size) {
        self.size = size;
        self.screen = BackBuffer::new(size);
        self.spare = None;
        self.frames.clear();
    }

    /// Connects the seat's guest, in place of any connection that they have.
    pub fn connect(&mut self, stepper: &mut Stepper) {
        if stepper.context().seats.contains_key(&self.seat) {
            self.disconnect(stepper);
        }
        if let Some(identity) = &self.identity {
            stepper.connect(self.seat, identity, self.size, self.profile);
        }
        self.departure = None;
    }

    /// Loses the connection, and the input that is on its way.
    pub fn disconnect(&mut self, stepper: &mut Stepper) {
        self.input.clear();
        self.departure.get_or_insert(self.now + u64::from(AWAY_TICKS));
        stepper.disconnect(self.seat);
    }

    /// Sends the stepper something that the terminal reports.
    pub fn report(&mut self, stepper: &mut Stepper, report: Report) {
        let delay = stepper.context().delay(self.seat) / 2;
        self.input.push_back((self.now + u64::from(delay), report));
        self.deliver(stepper);
    }

    /// Draws a frame, and sends it to the screen.
    pub fn draw(&mut self, stepper: &mut Stepper) {
        let mut frame = self.spare.take().unwrap_or_else(|| BackBuffer::new(self.size));
        frame.state.texts = Some(Vec::new());
        stepper.draw(self.seat, &mut frame.fresh_canvas(self.profile));
        let delay = stepper.context().delay(self.seat).div_ceil(2);
        self.frames
            .push_back((self.now + u64::from(delay), (frame, stepper.form(self.seat).cloned())));
        self.deliver(stepper);
    }

    /// Advances the simulated link by one tick.
    pub fn tick(&mut self, stepper: &mut Stepper) {
        self.now += 1;
        if self.departure.take_if(|&mut at| at <= self.now).is_some() {
            stepper.receive(self.seat, Report::Event(Event::Departed));
        }
        self.deliver(stepper);
    }

    /// Shows the last frame that was drawn, without waiting for it.
    pub fn show_latest(&mut self) {
        if let Some((_, frame)) = std::mem::take(&mut self.frames).pop_back() {
            self.show(frame);
        }
    }

    /// Puts a frame and its form on screen.
    fn show(&mut self, (frame, form): (BackBuffer, Option<ShownForm>)) {
        self.spare = Some(std::mem::replace(&mut self.screen, frame));
        self.form = form;
    }

    /// Hands over the input and the frames that have arrived.
    fn deliver(&mut self, stepper: &mut Stepper) {
        while let Some(report) = take_arrived(&mut self.input, self.now) {
            stepper.receive(self.seat, report);
        }
        while let Some(frame) = take_arrived(&mut self.frames, self.now) {
            self.show(frame);
        }
    }
}

/// Pops the front of a queue, if it has arrived by tick `now`.
fn take_arrived<T>(queue: &mut VecDeque<(u64, T)>, now: u64) -> Option<T> {
    let &(arrival, _) = queue.front()?;
    if arrival <= now { queue.pop_front().map(|(_, item)| item) } else { None }
}
