//! The loop of a game on this terminal.

use std::io::{self, Write};
use std::sync::Arc;
use std::time::Instant;

use crossbeam_channel::{at, never, select_biased};

use super::audio::Audio;
use super::cast::Cast;
use super::clock::Clock;
use super::ending::end_game;
use super::local_seat::{LocalSeat, Stop};
use super::signals::{self, Signal, SignalWatch};
use super::terminal::Terminal;
use super::{Error, Options, job};
use crate::ansi::ascii_for;
use crate::grid::Profile;
use crate::input::{Event, Key, Report, Seat};
use crate::scene::{ExitLines, RunMode, Scene, Stepper};

/// A game on this terminal. The fields are in the order in which they must be dropped.
struct Session<'a> {
    seat: LocalSeat<'a>,
    audio: Audio,
    watch: &'a SignalWatch,
    stepper: &'a mut Stepper,
    clock: Clock,
}

/// Plays a scene on this terminal until it ends.
pub fn play(scene: Box<dyn Scene>, options: &Options) -> Result<(), Error> {
    if !options.stdin_is_data && !termion::is_tty(&io::stdin()) {
        return Err(Error::NoTerminal);
    }
    let terminal = Arc::new(Terminal::open()?);
    let profile = options.profile();
    let mut stepper = Stepper::new(scene, options.seed_or_random(), RunMode::Local);
    stepper.context().set_muted(options.muted);
    let mut cast = options.cast.as_deref().map(Cast::create).transpose()?;
    let watch = SignalWatch::start()?;
    let _unstoppable = job::NoStopsForTerminalAccess::new();
    let ending = Session {
        audio: Audio::new(options.player()),
        seat: LocalSeat::new(&terminal, profile, &watch, cast.as_mut()),
        watch: &watch,
        stepper: &mut stepper,
        clock: Clock::starting(Instant::now()),
    }
    .run();

    // Signals are still caught here, so a second one cannot cut a save short.
    end_game(&mut stepper);
    let recorded = cast.map_or(Ok(()), Cast::finish);
    let late = watch.signals.try_iter().find(|signal| matches!(signal, Signal::Fatal(_)));
    drop(watch);
    print_exit_lines(stepper.exit_lines(), &terminal, profile);
    match (ending, late) {
        (Err(Stop::Failed(_)) | Ok(()), Some(Signal::Fatal(signal))) => signals::die_of(signal),
        (ending, _) => ending.map_err(Stop::into_error).and(recorded),
    }
}

/// Prints the game's last lines, unless the terminal would never take them.
fn print_exit_lines(exit_lines: &ExitLines, terminal: &Terminal, profile: Profile) {
    let mut line: Vec<u8> = match &exit_lines.result {
        Some(text) if profile.is_ascii() => text.chars().map(ascii_for).collect(),
        text => text.clone().unwrap_or_default().into(),
    };
    line.push(if line.is_empty() { b'\r' } else { b'\n' });
    if terminal.write_with_timeout(&line) {
        let _ = exit_lines.warnings.iter().try_for_each(|text| writeln!(io::stderr(), "{text}"));
    }
}

impl Session<'_> {
    /// Ticks, draws and waits until the game ends, and then gives the terminal back.
    fn run(mut self) -> Result<(), Stop> {
        self.take_terminal()?;
        loop {
            self.seat.outdated |= self.clock.run_due(self.stepper, Instant::now());
            if self.stepper.scene().is_none() {
                return Ok(());
            }
            self.stepper.take_audio_commands().for_each(|command| self.audio.send(command));
            self.stepper.take_admission_changes();
            self.seat.present(self.stepper)?;
            self.wait()?;
        }
    }

    /// Sleeps until the next tick or until something happens, and deals with that.
    fn wait(&mut self) -> Result<(), Stop> {
        let resting = self.stepper.is_at_rest();
        let deadline = (!resting).then(|| self.clock.deadline_after_lull(self.stepper));
        let timer = self.seat.catch_up(deadline)?.map_or_else(never, at);
        let (panicked, reports) = (self.seat.panicked(), self.seat.reports(self.stepper));
        select_biased! {
            recv(panicked) -> _ => return Err(Stop::Failed(Error::Panicked)),
            recv(self.watch.signals) -> signal => signal.map_or(Ok(()), |signal| self.on_signal(signal))?,
            recv(reports) -> reports => match reports {
                Ok(reports) => self.on_reports(reports)?,
                Err(_) => self.seat.on_input_lost().and_then(|()| self.resume())?,
            },
            recv(timer) -> _ => {}
        }
        if resting {
            self.clock.skip_to(Instant::now());
        }
        Ok(())
    }

    /// Passes input to the stepper, acting on the keys that concern the terminal itself.
    fn on_reports(&mut self, reports: Vec<Report>) -> Result<(), Stop> {
        self.seat.outdated |= self.clock.run_lull(self.stepper, Instant::now());
        for report in reports {
            match report {
                Report::Event(Event::Key(Key::Ctrl('z'))) => return self.suspend(),
                Report::Event(Event::Key(Key::Ctrl('l'))) => self.seat.fit_window(self.stepper),
                report => {
                    self.seat.outdated |= report == Report::FocusLost;
                    self.stepper.receive(Seat::LOCAL, report);
                }
            }
        }
        Ok(())
    }

    /// Does what a signal asks.
    fn on_signal(&mut self, signal: Signal) -> Result<(), Stop> {
        match signal {
            Signal::Fatal(number) => return Err(Stop::Signal(number)),
            Signal::Suspend if self.watch.is_stop_wanted() => self.suspend()?,
            Signal::Suspend => {}
            Signal::Continue => self.resume()?,
            Signal::Resize => self.seat.fit_window(self.stepper),
        }
        Ok(())
    }

    /// Gives the shell a clean terminal, stops, and takes the terminal again when continued.
    fn suspend(&mut self) -> Result<(), Stop> {
        self.seat.leave_terminal();
        self.audio.stop();
        self.watch.stop();
        self.resume()
    }

    /// Takes up a game that was stopped, paused.
    fn resume(&mut self) -> Result<(), Stop> {
        self.take_terminal()?;
        self.stepper.return_from_suspension();
        Ok(())
    }

    /// Takes the terminal, and starts the clock from then.
    fn take_terminal(&mut self) -> Result<(), Stop> {
        self.seat.take_terminal(self.stepper)?;
        self.clock = Clock::starting(Instant::now());
        Ok(())
    }
}
