//! The game loop, which serves this terminal's seat and any remote ones.

use std::time::{Duration, Instant};

use crossbeam_channel::{Receiver, at, never, select_biased};

use super::audio::Audio;
use super::local_seat::{LocalSeat, Stop};
use super::signals::{Signal, SignalWatch};
use crate::host::clock::Clock;
use crate::host::{Error, Options};
use crate::input::{Event, Key, Report, Seat};
use crate::scene::{AudioCommand, GuestIdentity, Input, Sound, Stepper};

/// The seats of a hosted game that are not this terminal. A local game has none.
pub trait RemoteSeats {
    /// The channel that gets a message when a seat has input, or room for a frame. It closes if the
    /// network has failed.
    fn wake_channel(&self) -> Receiver<()>;

    /// When the next guest who is away departs.
    fn next_departure(&self) -> Option<Instant>;

    /// Seats newcomers, forwards each seat's input to the stepper, and ends the seats of those who
    /// left or were dismissed.
    fn take_input(&mut self, stepper: &mut Stepper);

    /// Notes that ticks have changed the picture, and how late the first of them ran.
    fn note_ticks(&mut self, stepper: &mut Stepper, lateness: Duration);

    /// Plays an effect at a volume with the next frame of a seat, or of all.
    fn play(&mut self, seat: Option<Seat>, sound: &Sound, volume: f32);

    /// Sends frames until a deadline, and returns whether that was enough time for all.
    fn present(&mut self, stepper: &mut Stepper, deadline: Option<Instant>) -> bool;

    /// Logs the game's last lines, and tells every guest that the server has stopped. Guests whose
    /// seats are dropped without this are told that the game failed.
    fn finish(self: Box<Self>, stepper: &mut Stepper, has_failed: bool);
}

/// A game and all its seats. The fields are in the order in which they must be dropped.
pub struct GameLoop<'a> {
    local: Option<LocalSeat<'a>>,
    remote: Option<&'a mut dyn RemoteSeats>,
    audio: Audio,
    watch: &'a SignalWatch,
    stepper: &'a mut Stepper,
    clock: Clock<Instant>,
    /// The name under which the player of a local game joins it, if they do.
    guest_name: Option<String>,
}

/// What ended a wait.
enum Wake {
    /// A deadline, or something at a remote seat.
    Ordinary,
    Signal(Signal),
    LocalInput(Vec<Report>),
    LocalInputLost,
    NetworkFailed,
    Panicked,
}

impl<'a> GameLoop<'a> {
    /// Creates the loop. The terminal is not taken over until `run`.
    pub fn new(
        stepper: &'a mut Stepper,
        options: &Options,
        watch: &'a SignalWatch,
        local: Option<LocalSeat<'a>>,
        remote: Option<&'a mut dyn RemoteSeats>,
    ) -> Self {
        let audio = Audio::new(options.player());
        let clock = Clock::starting(Instant::now());
        let guest_name = options.guest_name.clone();
        Self { local, remote, audio, watch, stepper, clock, guest_name }
    }

    /// Ticks, draws and waits until the game ends, and then gives the terminal back.
    pub fn run(mut self) -> Result<(), Stop> {
        self.take_terminal()?;
        if self.local.is_some() && self.is_hosted() {
            self.stepper.announce_host(Seat::LOCAL);
        } else if let Some(name) = &self.guest_name {
            self.stepper.announce_guest(Seat::LOCAL_GUEST, GuestIdentity::named(name, None));
        }
        loop {
            self.tick();
            if self.stepper.scene().is_none() {
                return Ok(());
            }
            self.play_sounds();
            // Before drawing, so that a guest who was just dismissed gets no further frame.
            self.take_remote_input();
            let has_drawn_all = self.present()?;
            let wake = self.wait(has_drawn_all)?;
            self.handle(wake)?;
            self.take_remote_input();
        }
    }

    /// Whether guests can join.
    fn is_hosted(&self) -> bool {
        self.remote.is_some()
    }

    /// Runs the ticks that are due. Those of a lull change no picture, so nothing is drawn for them.
    fn tick(&mut self) {
        let Some(lateness) = self.clock.run_due(self.stepper, Instant::now()) else { return };
        if let Some(local) = &mut self.local {
            local.outdated = true;
        }
        if let Some(remote) = &mut self.remote {
            remote.note_ticks(self.stepper, lateness);
        }
    }

    /// Plays what the scene asked for. A server itself is silent, and its guests get no music.
    fn play_sounds(&mut self) {
        for (seat, command) in self.stepper.take_audio_commands() {
            match (&mut self.remote, command) {
                (None, command) => self.audio.send(command),
                (Some(remote), AudioCommand::Effect(sound, volume)) => {
                    remote.play(seat, &sound, volume)
                }
                (Some(_), _) => {}
            }
        }
    }

    /// Deals with all that has happened at the remote seats.
    fn take_remote_input(&mut self) {
        match &mut self.remote {
            Some(remote) => remote.take_input(self.stepper),
            None => drop(self.stepper.take_admission_changes()),
        }
    }

    /// Sends each seat its frame, and returns whether there was time for all before the next tick.
    fn present(&mut self) -> Result<bool, Stop> {
        if let Some(local) = &mut self.local {
            local.present(self.stepper)?;
        }
        let deadline = (!self.stepper.is_at_rest()).then(|| self.clock.deadline());
        Ok(self.remote.as_mut().is_none_or(|remote| remote.present(self.stepper, deadline)))
    }

    /// Sleeps until there is a tick to run, a frame to draw or something to deal with.
    fn wait(&mut self, has_drawn_all: bool) -> Result<Wake, Stop> {
        let is_at_rest = self.stepper.is_at_rest();
        let lull = if has_drawn_all { self.stepper.lull() } else { 0 };
        let mut deadline = (!is_at_rest).then(|| self.clock.deadline_after(lull));
        let mut panicked = never();
        let mut local_input = never();
        if let Some(local) = &self.local {
            deadline = local.catch_up(deadline)?;
            panicked = local.panicked();
            local_input = local.reports(self.stepper);
        }
        let departure = self.remote.as_ref().and_then(|remote| remote.next_departure());
        let deadline = deadline.into_iter().chain(departure).min();
        // Remote input is polled before every tick, so it need only interrupt a longer sleep.
        let remote = self.remote.as_ref().filter(|_| is_at_rest || lull > 0);
        let remote_input = remote.map_or_else(never, |remote| remote.wake_channel());

        let wake = select_biased! {
            recv(panicked) -> _ => Wake::Panicked,
            recv(self.watch.signals) -> signal => signal.map_or(Wake::Ordinary, Wake::Signal),
            recv(local_input) -> reports => reports.map_or(Wake::LocalInputLost, Wake::LocalInput),
            recv(remote_input) -> woken => woken.map_or(Wake::NetworkFailed, |()| Wake::Ordinary),
            recv(deadline.map_or_else(never, at)) -> _ => Wake::Ordinary,
        };
        if is_at_rest {
            let rested = self.clock.skip_to(Instant::now());
            if rested > 0 {
                self.stepper.apply(Input::Rest(rested));
            }
        } else {
            self.clock.run_lull(self.stepper, Instant::now());
        }
        Ok(wake)
    }

    /// Deals with what ended a wait.
    fn handle(&mut self, wake: Wake) -> Result<(), Stop> {
        match wake {
            Wake::Ordinary => {}
            Wake::Signal(Signal::Fatal(number)) => return Err(Stop::Signal(number)),
            Wake::Signal(Signal::Suspend) if self.watch.is_stop_wanted() => self.suspend()?,
            Wake::Signal(Signal::Suspend) => {}
            Wake::Signal(Signal::Continue) => self.resume()?,
            Wake::Signal(Signal::Resize) => self.repaint(),
            Wake::LocalInput(reports) => self.take_local_input(reports)?,
            Wake::LocalInputLost => {
                self.local.iter_mut().try_for_each(LocalSeat::on_input_lost)?;
                self.resume()?;
            }
            Wake::NetworkFailed | Wake::Panicked => return Err(Stop::Failed(Error::Panicked)),
        }
        Ok(())
    }

    /// Passes this terminal's input to the stepper, acting on the keys that concern the terminal
    /// itself. Ctrl-Z does nothing in a hosted game, since it would stop that for every guest.
    fn take_local_input(&mut self, reports: Vec<Report>) -> Result<(), Stop> {
        for report in reports {
            match report {
                Report::Event(Event::Key(Key::Ctrl('z'))) if !self.is_hosted() => {
                    self.watch.want_stop();
                    return self.suspend();
                }
                Report::Event(Event::Key(Key::Ctrl('l'))) => self.repaint(),
                report => {
                    if let Some(local) = &mut self.local {
                        local.outdated |= report == Report::FocusLost;
                        self.stepper.receive(local.seat(), report);
                    }
                }
            }
        }
        Ok(())
    }

    /// Reads this terminal's size, and paints its next frame whole.
    fn repaint(&mut self) {
        if let Some(local) = &mut self.local {
            local.fit_window(self.stepper);
        }
    }

    /// Gives the shell a clean terminal, stops, and takes the terminal again when continued.
    fn suspend(&mut self) -> Result<(), Stop> {
        if let Some(local) = &mut self.local {
            local.leave_terminal();
        }
        self.audio.stop();
        // A wrapper process stops sooner, so the shell may have continued the job already.
        if self.watch.is_stop_wanted() {
            self.watch.stop();
        }
        self.resume()
    }

    /// Resumes after a suspension. A local game comes back paused.
    fn resume(&mut self) -> Result<(), Stop> {
        self.take_terminal()?;
        if let Some(local) = &self.local {
            self.stepper.return_from_suspension(local.seat());
        }
        Ok(())
    }

    /// Takes this terminal, if it is a seat, and starts the clock from then.
    fn take_terminal(&mut self) -> Result<(), Stop> {
        if let Some(local) = &mut self.local {
            local.take_terminal(self.stepper)?;
        }
        self.clock = Clock::starting(Instant::now());
        Ok(())
    }
}
