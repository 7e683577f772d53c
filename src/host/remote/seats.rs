//! All the remote seats of a hosted game, as the loop sees them.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use crossbeam_channel::Receiver;

use super::guest_list::GuestList;
use super::lateness::Lateness;
use super::link::{Arrival, ConnectionEnd, Farewell, LoopReceiver};
use super::log::{Log, LogThread};
use super::network::Network;
use super::remote_seat::{EndedConnection, RemoteSeat};
use crate::host::Options;
use crate::host::clock::TICK;
use crate::host::unix::game_loop::RemoteSeats;
use crate::input::{Event, Report, Seat};
use crate::scene::{AWAY_TICKS, AdmissionChange, Input, Sound, Stepper};

/// The fractions of a tick spent drawing at which the server starts and stops counting as
/// overloaded. The gap is hysteresis, so that games do not keep switching modes.
const SHORT_OF_TIME_FROM: f32 = 0.7;
const SHORT_OF_TIME_UNTIL: f32 = 0.4;

/// The guests of a running server. The fields are in the order in which they must be dropped.
pub struct Guests {
    /// The seats that have a connection. Those that have waited longest for a frame are first.
    seats: Vec<RemoteSeat>,
    /// The departure deadline of each guest who is away.
    away: BTreeMap<Seat, Instant>,
    /// The connections that have ended since the last tick.
    ended: Vec<EndedConnection>,
    arrivals: LoopReceiver,
    log: Log,
    _network: Network,
    _log_thread: LogThread,
    guest_list: Arc<GuestList>,
    options: Options,
    lateness: Lateness,
    /// Whether there is too little time to draw every seat at every tick.
    is_short_of_time: bool,
}

impl Guests {
    /// An empty set of guests for a running network.
    pub fn new(
        network: Network,
        arrivals: LoopReceiver,
        guest_list: Arc<GuestList>,
        (log, log_thread): (Log, LogThread),
        options: &Options,
    ) -> Self {
        Self {
            seats: Vec::new(),
            away: BTreeMap::new(),
            ended: Vec::new(),
            arrivals,
            log,
            _network: network,
            _log_thread: log_thread,
            guest_list,
            options: options.clone(),
            lateness: Lateness::new(),
            is_short_of_time: false,
        }
    }

    /// Applies the admission changes that the scene asked for.
    fn change_admission(&mut self, stepper: &mut Stepper) {
        for change in stepper.take_admission_changes() {
            let farewell = match change {
                AdmissionChange::Release(_) => Farewell::NameReleased,
                _ => Farewell::Removed,
            };
            if let Some(seat) = self.guest_list.apply(&change) {
                self.depart(stepper, seat, farewell);
            }
        }
    }

    /// Gives the stepper each seat's input, and deals with those who have left or been lost.
    fn forward_input(&mut self, stepper: &mut Stepper) {
        let mut ends = Vec::new();
        for remote in &mut self.seats {
            remote.report_link(stepper, self.is_short_of_time);
            ends.extend(remote.forward_input(stepper).map(|end| (remote.seat, end)));
        }
        for (seat, end) in ends {
            match end {
                ConnectionEnd::Closed => self.depart(stepper, seat, Farewell::Left),
                ConnectionEnd::Lost if seat.is_host() => self.depart(stepper, seat, Farewell::Lost),
                ConnectionEnd::Lost => self.disconnect(stepper, seat, Farewell::Lost),
            }
        }
        let now = Instant::now();
        let overdue = self.away.iter().filter(|&(_, &at)| at <= now).map(|(&seat, _)| seat);
        for seat in Vec::from_iter(overdue.chain(stepper.leaving())) {
            self.depart(stepper, seat, Farewell::Left);
        }
    }

    /// Ends any connection to a seat, whose guest is then away.
    fn disconnect(&mut self, stepper: &mut Stepper, seat: Seat, farewell: Farewell) {
        if self.end_connection(seat, farewell) {
            self.away.insert(seat, Instant::now() + TICK * AWAY_TICKS);
            stepper.disconnect(seat);
        }
    }

    /// Empties a seat, if it is taken.
    fn depart(&mut self, stepper: &mut Stepper, seat: Seat, farewell: Farewell) {
        if self.end_connection(seat, farewell) || self.away.remove(&seat).is_some() {
            self.guest_list.depart(seat);
            stepper.receive(seat, Report::Event(Event::Departed));
        }
    }

    /// Ends a seat's connection, and returns whether it had one.
    fn end_connection(&mut self, seat: Seat, farewell: Farewell) -> bool {
        let place = self.seats.iter().position(|remote| remote.seat == seat);
        self.ended.extend(place.map(|place| self.seats.remove(place).end(farewell)));
        place.is_some()
    }

    /// Connects someone who has signed in to their seat, in place of any earlier connection.
    fn connect(&mut self, stepper: &mut Stepper, arrival: Arrival) {
        if !self.guest_list.confirm(&arrival.who) {
            return EndedConnection::new(arrival, Farewell::Removed).send_last_words(stepper);
        }
        let seat = arrival.who.seat;
        self.disconnect(stepper, seat, Farewell::JoinedElsewhere);
        self.away.remove(&seat);
        let profile = self.options.adjust(arrival.profile);
        self.seats.push(RemoteSeat::connect(Arrival { profile, ..arrival }, stepper));
    }

    /// Updates `is_short_of_time` from the seats' drawing times.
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

    fn next_departure(&self) -> Option<Instant> {
        self.away.values().min().copied()
    }

    fn take_input(&mut self, stepper: &mut Stepper) {
        self.change_admission(stepper);
        self.check_load();
        if let Ok(origin) = self.arrivals.refused_origins.try_recv() {
            stepper.apply(Input::RefusedOrigin(origin));
        }
        loop {
            // Taking an arrival first means that a guest's earlier input is seen before they return.
            let arrival = self.arrivals.guests.try_recv();
            self.forward_input(stepper);
            let Ok(arrival) = arrival else { return };
            self.connect(stepper, arrival);
        }
    }

    fn note_ticks(&mut self, stepper: &mut Stepper, lateness: Duration) {
        self.ended.drain(..).for_each(|seat| seat.send_last_words(stepper));
        stepper.drop_lines_of_empty_seats();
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
