//! All the remote seats of a hosted game, as the loop sees them.

use std::sync::Arc;
use std::time::{Duration, Instant};

use crossbeam_channel::Receiver;

use super::guest_list::GuestList;
use super::lateness::Lateness;
use super::link::{Arrival, Farewell, LoopReceiver};
use super::log::{Log, LogThread};
use super::network::Network;
use super::remote_seat::{EndedSeat, RemoteSeat};
use crate::host::Options;
use crate::host::clock::TICK;
use crate::host::game_loop::RemoteSeats;
use crate::input::{Event, Report, Seat};
use crate::scene::{AdmissionChange, Sound, Stepper};

/// The share of a tick that drawing every seat takes when the server becomes short of time, and
/// when it stops being so. They are far apart, so that games do not keep changing their ways.
const SHORT_OF_TIME_FROM: f32 = 0.7;
const SHORT_OF_TIME_UNTIL: f32 = 0.4;

/// The guests of a running server. The fields are in the order in which they must be dropped.
pub struct Guests {
    /// Those who have waited longest for a frame are first.
    seats: Vec<RemoteSeat>,
    /// Those that have ended since the last tick.
    ended: Vec<EndedSeat>,
    arrivals: LoopReceiver,
    log: Log,
    _network: Network,
    _log_thread: LogThread,
    guest_list: Arc<GuestList>,
    options: Options,
    lateness: Lateness,
    /// How many remote seats there have been.
    seats_given: u64,
    /// Whether there is too little time to draw every seat at every tick.
    is_short_of_time: bool,
}

impl Guests {
    /// No guests yet, from a network that is running.
    pub fn new(
        network: Network,
        arrivals: LoopReceiver,
        guest_list: Arc<GuestList>,
        (log, log_thread): (Log, LogThread),
        options: &Options,
    ) -> Self {
        Self {
            seats: Vec::new(),
            ended: Vec::new(),
            arrivals,
            log,
            _network: network,
            _log_thread: log_thread,
            guest_list,
            options: options.clone(),
            lateness: Lateness::new(),
            seats_given: 0,
            is_short_of_time: false,
        }
    }

    /// Makes the changes that the scene asked for to who gets in.
    fn change_admission(&mut self, stepper: &mut Stepper) {
        for change in stepper.take_admission_changes() {
            self.guest_list.apply(&change);
            match change {
                AdmissionChange::Ban(name) => self.send_away(stepper, &name, Farewell::Removed),
                AdmissionChange::Release(name) => {
                    self.send_away(stepper, &name, Farewell::NameReleased);
                }
                AdmissionChange::Locked(_) => {}
            }
        }
    }

    /// Ends the seat of any guest who has a name.
    fn send_away(&mut self, stepper: &mut Stepper, name: &str, farewell: Farewell) {
        if let Some(place) = self.seats.iter().position(|seat| seat.is_guest_named(name)) {
            let seat = self.seats.remove(place);
            self.end(stepper, seat, farewell);
        }
    }

    /// Ends a seat while the game goes on.
    fn end(&mut self, stepper: &mut Stepper, seat: RemoteSeat, farewell: Farewell) {
        let ended = seat.end(farewell);
        stepper.receive(ended.seat, Report::Event(Event::Departed));
        self.ended.push(ended);
    }

    /// Gives the next seat to someone who has signed in.
    fn seat(&mut self, stepper: &mut Stepper, arrival: Arrival) {
        if !arrival.is_host {
            self.send_away(stepper, &arrival.identity.name, Farewell::JoinedElsewhere);
        }
        self.seats_given += 1;
        let seat = Seat { number: self.seats_given, is_host: arrival.is_host };
        let profile = self.options.adjust(arrival.profile);
        self.seats.push(RemoteSeat::join(seat, Arrival { profile, ..arrival }, stepper));
    }

    /// Works out afresh whether the server is short of time.
    fn check_load(&mut self) {
        let drawing_time: Duration = self.seats.iter().map(RemoteSeat::drawing_time).sum();
        let limit = if self.is_short_of_time { SHORT_OF_TIME_UNTIL } else { SHORT_OF_TIME_FROM };
        self.is_short_of_time = drawing_time > TICK.mul_f32(limit);
    }
}

impl RemoteSeats for Guests {
    fn wake_channel(&self) -> Receiver<()> {
        self.arrivals.wake.clone()
    }

    fn take_input(&mut self, stepper: &mut Stepper) {
        self.change_admission(stepper);
        self.check_load();
        loop {
            // Taking an arrival first means that whoever had the name before is seen to leave first.
            let arrival = self.arrivals.guests.try_recv();
            let has_left = |seat: &mut RemoteSeat| {
                seat.report_link(stepper, self.is_short_of_time);
                !seat.forward_input(stepper)
            };
            for seat in self.seats.extract_if(.., has_left).collect::<Vec<_>>() {
                self.end(stepper, seat, Farewell::Left);
            }
            let Ok(arrival) = arrival else { return };
            self.seat(stepper, arrival);
        }
    }

    fn note_ticks(&mut self, stepper: &mut Stepper, lateness: Duration) {
        self.ended.drain(..).for_each(|seat| seat.send_last_words(stepper));
        self.lateness.record(lateness);
        self.seats.iter_mut().for_each(|seat| seat.outdated = true);
    }

    fn play(&mut self, seat: Option<Seat>, sound: &Sound, volume: f32) {
        self.seats.iter_mut().for_each(|remote| remote.play(seat, sound, volume));
    }

    fn present(&mut self, stepper: &mut Stepper, deadline: Option<Instant>) -> bool {
        let mut has_drawn_one = false;
        for place in 0..self.seats.len() {
            let seat = &mut self.seats[place];
            if !seat.wants_frame() {
                continue;
            }
            let would_end = Instant::now() + seat.drawing_time();
            if has_drawn_one && deadline.is_some_and(|deadline| would_end > deadline) {
                self.seats.rotate_left(place);
                return false;
            }
            seat.present(stepper);
            has_drawn_one = true;
        }
        true
    }

    fn finish(mut self: Box<Self>, stepper: &mut Stepper, has_failed: bool) {
        let farewell = if has_failed { Farewell::GameFailed } else { Farewell::ServerStopped };
        let seats = self.seats.drain(..).map(|seat| seat.end(farewell));
        seats.chain(self.ended.drain(..)).for_each(|seat| seat.send_last_words(stepper));
        let has_local_host = stepper.context().seats().any(|seat| seat == Seat::LOCAL);
        let exit_lines = stepper.exit_lines();
        let lines = exit_lines.result.iter().chain(&exit_lines.warnings).cloned();
        // These figures are for whoever reads a server's log, and must not bury the game's own notes.
        let is_wanted = exit_lines.warnings.is_empty() && !has_local_host;
        let statistics = is_wanted.then(|| self.lateness.summary());
        lines.chain(statistics).for_each(|line| self.log.line(line));
    }
}
