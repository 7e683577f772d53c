//! The loop of a hosted game.

use std::ffi::c_int;
use std::time::Instant;

use crossbeam_channel::{at, never, select_biased};
use tokio::sync::mpsc;

use super::lateness::Lateness;
use super::link::{Arrival, Frame, Inbox, LoopReceiver};
use super::log::Log;
use crate::ansi::Modes;
use crate::grid::Size;
use crate::host::Options;
use crate::host::clock::Clock;
use crate::host::display::Display;
use crate::host::ending::end_game;
use crate::host::signals::{Signal, SignalWatch};
use crate::input::{Event, Key, Report, Seat};
use crate::scene::Stepper;

/// A seated guest.
struct Guest {
    seat: Seat,
    size: Size,
    display: Display,
    /// The reporting modes last sent.
    modes: Modes,
    /// Whether the guest's screen may differ from what the scene would draw.
    outdated: bool,
    inbox: Inbox,
    frames: mpsc::Sender<Frame>,
}

/// One game and all its guests.
pub struct HostedLoop<'a> {
    stepper: Stepper,
    options: &'a Options,
    log: Log,
    guests: Vec<Guest>,
    last_seat: Seat,
    clock: Clock,
    lateness: Lateness,
}

impl<'a> HostedLoop<'a> {
    /// A loop with no guests.
    pub fn new(stepper: Stepper, options: &'a Options, log: Log) -> Self {
        let (clock, lateness) = (Clock::starting(Instant::now()), Lateness::new());
        Self { stepper, options, log, guests: Vec::new(), last_seat: Seat::LOCAL, clock, lateness }
    }

    /// Plays until the game ends or a fatal signal comes, which is returned. Every guest's channel then closes.
    pub fn run(mut self, arrivals: LoopReceiver, watch: &SignalWatch) -> Option<c_int> {
        let fatal = loop {
            self.tick();
            if self.stepper.scene().is_none() {
                break None;
            }
            self.take_input(&arrivals);
            self.guests.iter_mut().for_each(|guest| guest.present(&mut self.stepper));
            match self.wait(&arrivals, watch) {
                Some(Signal::Fatal(signal)) => break Some(signal),
                Some(Signal::Suspend) if watch.is_stop_wanted() => watch.stop(),
                _ => self.take_input(&arrivals),
            }
        };
        end_game(&mut self.stepper);
        let exit_lines = self.stepper.exit_lines();
        let lines = exit_lines.result.iter().chain(&exit_lines.warnings).cloned();
        lines.chain([self.lateness.summary()]).for_each(|line| self.log.line(line));
        fatal
    }

    /// Runs the ticks that are due. Those of a lull change no picture, so nothing is drawn for them.
    fn tick(&mut self) {
        let (now, deadline) = (Instant::now(), self.clock.deadline());
        let ran_lull = self.clock.run_lull(&mut self.stepper, now);
        let ran_others = self.clock.run_due(&mut self.stepper, now);
        if ran_lull || ran_others {
            self.lateness.record(now - deadline);
            self.guests.iter_mut().for_each(|guest| guest.outdated |= ran_others);
            self.stepper.take_audio_commands().for_each(drop);
        }
    }

    /// Sleeps until the next tick, or at rest until there is input, and returns any signal.
    fn wait(&mut self, arrivals: &LoopReceiver, watch: &SignalWatch) -> Option<Signal> {
        let resting = self.stepper.is_at_rest();
        let (wake, timer) = match resting {
            true => (&arrivals.wake, never()),
            false => (&never(), at(self.clock.deadline())),
        };
        let signal = select_biased! {
            recv(watch.signals) -> signal => signal.ok(),
            // The channel closes only if the network thread has died, and then nobody can play.
            recv(wake) -> woken => woken.map_err(|_| self.stepper.quit()).ok().and(None),
            recv(timer) -> _ => None,
        };
        if resting {
            self.clock.skip_to(Instant::now());
        }
        signal
    }

    /// Gives the stepper everything that guests have done.
    fn take_input(&mut self, arrivals: &LoopReceiver) {
        loop {
            // Taking an arrival first means that whoever had the name before is seen to leave first.
            let arrival = arrivals.guests.try_recv();
            self.guests.retain_mut(|guest| guest.forward_input(&mut self.stepper));
            let Ok(arrival) = arrival else { return };
            self.seat(arrival);
        }
    }

    /// Gives a guest the next seat.
    fn seat(&mut self, Arrival { name, profile, size, inbox, frames }: Arrival) {
        let seat = Seat(self.last_seat.0 + 1);
        self.last_seat = seat;
        self.stepper.join(seat, &name, size);
        let display = Display::new(seat, self.options.adjust(profile), size);
        // The first frame waits for the tick in which the scene learns of the guest.
        self.guests.push(Guest {
            seat,
            size,
            display,
            modes: Modes::default(),
            outdated: false,
            inbox,
            frames,
        });
    }
}

impl Guest {
    /// Gives the stepper what the guest has done, and returns whether they are still here.
    fn forward_input(&mut self, stepper: &mut Stepper) -> bool {
        let input = std::mem::take(&mut *self.inbox.open());
        if input.size.is_some() || input.reports.contains(&Key::Ctrl('l').into()) {
            self.size = input.size.unwrap_or(self.size);
            self.display.reset(self.size);
            self.outdated = true;
            stepper.resize(self.seat, self.size);
        }
        input.reports.into_iter().for_each(|report| stepper.receive(self.seat, report));
        let leaves = input.gone || stepper.is_leaving(self.seat);
        if leaves {
            stepper.receive(self.seat, Report::Event(Event::Departed));
        }
        !leaves
    }

    /// Sends a frame, unless the guest has yet to take the last one.
    fn present(&mut self, stepper: &mut Stepper) {
        if !self.outdated || self.frames.capacity() == 0 {
            return;
        }
        self.outdated = false;
        let mut frame = Frame { modes: stepper.needs().modes, bytes: Vec::new() };
        self.display.frame(stepper, &mut frame.bytes);
        if !frame.bytes.is_empty() || frame.modes != self.modes {
            self.modes = frame.modes;
            let _ = self.frames.try_send(frame);
        }
    }
}
