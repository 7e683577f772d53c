//! The loop of a hosted game.

use std::time::Instant;

use crossbeam_channel::{at, never, select_biased};

use super::guest_list::GuestList;
use super::lateness::Lateness;
use super::link::{Arrival, Farewell, LoopReceiver};
use super::remote_seat::RemoteSeat;
use crate::host::clock::Clock;
use crate::host::local_seat::{LocalSeat, Stop};
use crate::host::signals::{Signal, SignalWatch};
use crate::host::{Error, Options};
use crate::input::{Event, Key, Report, Seat};
use crate::scene::{AdmissionChange, Stepper};

/// One game and all its seats. Dropping this gives every terminal back.
pub struct HostedLoop<'a> {
    pub stepper: &'a mut Stepper,
    pub options: &'a Options,
    pub watch: &'a SignalWatch,
    pub arrivals: LoopReceiver,
    pub guest_list: &'a GuestList,
    pub lateness: &'a mut Lateness,
    /// The server's own terminal, if the host sits there.
    pub local: Option<LocalSeat<'a>>,
    pub remote: Vec<RemoteSeat>,
    /// How many remote seats there have been.
    pub seats_given: u64,
    pub clock: Clock,
}

impl HostedLoop<'_> {
    /// Plays until the game ends or has to stop.
    pub fn run(mut self) -> Result<(), Stop> {
        self.take_terminal()?;
        if self.local.is_some() {
            self.stepper.announce_host(Seat::LOCAL);
        }
        loop {
            self.tick();
            if self.stepper.scene().is_none() {
                return Ok(());
            }
            self.change_admission();
            self.take_input();
            self.remote.iter_mut().for_each(|remote| remote.present(self.stepper));
            self.local.iter_mut().try_for_each(|local| local.present(self.stepper))?;
            self.wait()?;
            self.take_input();
        }
    }

    /// Runs the ticks that are due. Those of a lull change no picture, so nothing is drawn for them.
    fn tick(&mut self) {
        let (now, deadline) = (Instant::now(), self.clock.deadline());
        let ran_lull = self.clock.run_lull(self.stepper, now);
        let ran_others = self.clock.run_due(self.stepper, now);
        if ran_lull || ran_others {
            self.lateness.record(now - deadline);
            self.remote.iter_mut().for_each(|remote| remote.outdated |= ran_others);
            self.local.iter_mut().for_each(|local| local.outdated |= ran_others);
            self.stepper.take_audio_commands().for_each(drop);
        }
    }

    /// Makes the changes that the scene asked for to who gets in.
    fn change_admission(&mut self) {
        for change in self.stepper.take_admission_changes() {
            self.guest_list.apply(&change);
            match change {
                AdmissionChange::Ban(name) => self.send_away(&name, Farewell::Removed),
                AdmissionChange::Release(name) => self.send_away(&name, Farewell::NameReleased),
                AdmissionChange::Locked(_) => {}
            }
        }
    }

    /// Ends the seat of any guest who has a name.
    fn send_away(&mut self, name: &str, farewell: Farewell) {
        if let Some(place) = self.remote.iter().position(|remote| remote.is_guest_named(name)) {
            self.remote.remove(place).depart(self.stepper, farewell);
        }
    }

    /// Sleeps until the next tick, or at rest until there is input, and deals with any signal or
    /// local input that comes first.
    fn wait(&mut self) -> Result<(), Stop> {
        let resting = self.stepper.is_at_rest();
        let mut deadline = (!resting).then(|| self.clock.deadline());
        let (mut panicked, mut reports) = (never(), never());
        if let Some(local) = &self.local {
            deadline = local.catch_up(deadline)?;
            (panicked, reports) = (local.panicked(), local.reports(self.stepper));
        }
        let wake = if resting { self.arrivals.wake.clone() } else { never() };
        select_biased! {
            recv(panicked) -> _ => return Err(Stop::Failed(Error::Panicked)),
            recv(self.watch.signals) -> signal => signal.map_or(Ok(()), |signal| self.on_signal(signal))?,
            recv(reports) -> reports => self.on_local_input(reports.ok())?,
            // The channel closes only if the network thread has died, and then nobody can play.
            recv(wake) -> woken => woken.unwrap_or_else(|_| self.stepper.quit()),
            recv(deadline.map_or_else(never, at)) -> _ => {}
        }
        if resting {
            self.clock.skip_to(Instant::now());
        }
        Ok(())
    }

    /// Does what a signal asks.
    fn on_signal(&mut self, signal: Signal) -> Result<(), Stop> {
        match signal {
            Signal::Fatal(number) => return Err(Stop::Signal(number)),
            Signal::Suspend if self.watch.is_stop_wanted() => {
                self.local.iter_mut().for_each(LocalSeat::leave_terminal);
                self.watch.stop();
                self.take_terminal()?;
            }
            Signal::Suspend => {}
            Signal::Continue => self.take_terminal()?,
            Signal::Resize => self.local.iter_mut().for_each(|seat| seat.fit_window(self.stepper)),
        }
        Ok(())
    }

    /// Takes the server's own terminal, if the host sits there.
    fn take_terminal(&mut self) -> Result<(), Stop> {
        self.local.iter_mut().try_for_each(|local| local.take_terminal(self.stepper))
    }

    /// Gives the stepper the local host's input, or deals with its loss. Ctrl-Z does nothing, since
    /// it would stop the game for every guest.
    fn on_local_input(&mut self, reports: Option<Vec<Report>>) -> Result<(), Stop> {
        let Some(local) = &mut self.local else { return Ok(()) };
        let Some(reports) = reports else {
            return local.on_input_lost().and_then(|()| local.take_terminal(self.stepper));
        };
        if reports.contains(&Report::Event(Event::Key(Key::Ctrl('l')))) {
            local.fit_window(self.stepper);
        }
        reports.into_iter().for_each(|report| self.stepper.receive(Seat::LOCAL, report));
        Ok(())
    }

    /// Gives the stepper everything that has been done at the remote seats.
    fn take_input(&mut self) {
        loop {
            // Taking an arrival first means that whoever had the name before is seen to leave first.
            let arrival = self.arrivals.guests.try_recv();
            let leaving = self.remote.extract_if(.., |remote| !remote.forward_input(self.stepper));
            for remote in leaving.collect::<Vec<_>>() {
                remote.depart(self.stepper, Farewell::Left);
            }
            let Ok(arrival) = arrival else { return };
            self.seat(arrival);
        }
    }

    /// Gives the next seat to someone who has signed in.
    fn seat(&mut self, arrival: Arrival) {
        if !arrival.is_host {
            self.send_away(&arrival.name, Farewell::JoinedElsewhere);
        }
        self.seats_given += 1;
        let seat = Seat { number: self.seats_given, is_host: arrival.is_host };
        let profile = self.options.adjust(arrival.profile);
        self.remote.push(RemoteSeat::join(seat, Arrival { profile, ..arrival }, self.stepper));
    }
}
