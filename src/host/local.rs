//! The loop of a game on this terminal.

use std::ffi::c_int;
use std::io::{self, Write};
use std::sync::Arc;
use std::time::{Duration, Instant};

use crossbeam_channel::{at, never, select_biased};

use super::audio::Audio;
use super::cast::Cast;
use super::clock::Clock;
use super::display::Display;
use super::ending::end_game;
use super::keyboard::Keyboard;
use super::panics::PanicWatch;
use super::signals::{self, Signal, SignalWatch};
use super::terminal::Terminal;
use super::{Error, Options, job};
use crate::ansi::ascii_for;
use crate::grid::{Profile, Size};
use crate::input::{Event, Key, Report, Seat};
use crate::scene::{ExitLines, RunMode, Scene, Stepper};

/// With this many events waiting for a tick, further input waits in the terminal.
const MOST_BACKLOG: usize = 1 << 14;
/// How often a game at rest looks up from a stalled terminal.
const STALL_CHECK: Duration = Duration::from_millis(50);
/// How long to wait for a fatal signal that may be on its way.
const SIGNAL_GRACE: Duration = Duration::from_millis(100);

/// Why the loop ended before the game did.
enum Stop {
    Signal(c_int),
    Failed(Error),
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        let closed = error.raw_os_error() == Some(libc::EIO);
        Self::Failed(if closed { Error::TerminalClosed } else { Error::Io(error) })
    }
}

/// A game on this terminal. The fields are in the order in which they must be dropped.
struct Session<'a> {
    keyboard: Option<Keyboard>,
    panics: PanicWatch,
    audio: Audio,
    watch: &'a SignalWatch,
    terminal: &'a Terminal,
    stepper: &'a mut Stepper,
    cast: Option<&'a mut Cast>,
    display: Display,
    clock: Clock,
    /// Whether the screen may differ from what the scene would draw.
    outdated: bool,
    /// Whether the terminal has ever told its size.
    knows_size: bool,
    frame: Vec<u8>,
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
        keyboard: None,
        audio: Audio::new(options.player()),
        panics: PanicWatch::start(terminal.clone()),
        watch: &watch,
        terminal: &terminal,
        stepper: &mut stepper,
        cast: cast.as_mut(),
        display: Display::new(Seat::LOCAL, profile, Size::default()),
        clock: Clock::starting(Instant::now()),
        outdated: true,
        knows_size: false,
        frame: Vec::new(),
    }
    .run();

    // Signals are still caught here, so a second one cannot cut a save short.
    end_game(&mut stepper);
    let recorded = cast.map_or(Ok(()), Cast::finish);
    let late = watch.signals.try_iter().find(|signal| matches!(signal, Signal::Fatal(_)));
    drop(watch);
    print_exit_lines(stepper.exit_lines(), &terminal, profile);
    match (ending, late) {
        (Err(Stop::Signal(signal)), _) | (_, Some(Signal::Fatal(signal))) => {
            signals::die_of(signal)
        }
        (Err(Stop::Failed(error)), _) => Err(error),
        (Ok(()), _) => recorded,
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
            self.outdated |= self.clock.run_due(self.stepper, Instant::now());
            if self.stepper.scene().is_none() {
                return Ok(());
            }
            self.present()?;
            self.wait()?;
        }
    }

    /// Starts sounds and sends a frame. While the terminal is behind, frames are dropped.
    fn present(&mut self) -> io::Result<()> {
        self.stepper.take_audio_commands().for_each(|command| self.audio.send(command));
        if !self.outdated || self.terminal.is_behind() {
            return Ok(());
        }
        self.outdated = false;
        self.frame.clear();
        self.display.frame(self.stepper, &mut self.frame);
        if let Some(cast) = &mut self.cast {
            cast.output(&self.frame);
        }
        self.terminal.send(self.stepper.needs().modes, &self.frame)
    }

    /// Sleeps until the next tick or until something happens, and deals with that.
    fn wait(&mut self) -> Result<(), Stop> {
        let resting = self.stepper.is_at_rest();
        let mut deadline = (!resting).then(|| self.clock.deadline_after_lull(self.stepper));
        if self.terminal.is_behind() {
            self.terminal.drain(deadline.unwrap_or(Instant::now() + STALL_CHECK))?;
            deadline = Some(Instant::now());
        }
        let (timer, nothing) = (deadline.map_or_else(never, at), never());
        let keyboard = self.keyboard.as_ref().filter(|_| self.stepper.backlog() < MOST_BACKLOG);
        select_biased! {
            recv(self.panics.panicked) -> _ => return Err(Stop::Failed(Error::Panicked)),
            recv(self.watch.signals) -> signal => signal.map_or(Ok(()), |signal| self.on_signal(signal))?,
            recv(keyboard.map_or(&nothing, |keyboard| &keyboard.reports)) -> reports => match reports {
                Ok(reports) => self.on_reports(reports)?,
                Err(_) => self.on_input_lost()?,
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
        self.outdated |= self.clock.run_lull(self.stepper, Instant::now());
        for report in reports {
            match report {
                Report::Event(Event::Key(Key::Ctrl('z'))) => return self.suspend(),
                Report::Event(Event::Key(Key::Ctrl('l'))) => self.fit_window(),
                report => {
                    self.outdated |= report == Report::FocusLost;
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
            Signal::Resize => self.fit_window(),
        }
        Ok(())
    }

    /// Deals with a terminal that can no longer be read: another job has it, or it has closed.
    fn on_input_lost(&mut self) -> Result<(), Stop> {
        if job::is_in_background(self.terminal.tty()) {
            self.keyboard = None;
            return self.resume();
        }
        self.await_fatal_signal()?;
        Err(Stop::Failed(Error::TerminalClosed))
    }

    /// Gives the shell a clean terminal, stops, and takes the terminal again when continued.
    fn suspend(&mut self) -> Result<(), Stop> {
        self.keyboard = None;
        self.terminal.leave();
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

    /// Waits to be in the foreground, then takes the terminal and repaints it.
    fn take_terminal(&mut self) -> Result<(), Stop> {
        // A shell's `fg` sends no signal to a job that is running, so this one has to stop again.
        while job::is_in_background(self.terminal.tty()) {
            self.await_fatal_signal()?;
            if job::is_in_background(self.terminal.tty()) {
                self.watch.stop();
            }
        }
        self.terminal.enter()?;
        if self.keyboard.is_none() {
            self.keyboard = Some(Keyboard::start(self.terminal)?);
        }
        self.fit_window();
        self.clock = Clock::starting(Instant::now());
        Ok(())
    }

    /// Gives a signal that is on its way a moment to end the game, as after `kill %1`.
    fn await_fatal_signal(&self) -> Result<(), Stop> {
        let deadline = Instant::now() + SIGNAL_GRACE;
        while let Ok(signal) = self.watch.signals.recv_deadline(deadline) {
            if let Signal::Fatal(number) = signal {
                return Err(Stop::Signal(number));
            }
        }
        Ok(())
    }

    /// Reads the window's size, and paints the next frame whole.
    fn fit_window(&mut self) {
        // A serial line or a fresh pty reports 0x0, which means that it does not know.
        let size = Some(self.terminal.size()).filter(|&size| size != Size::default());
        self.knows_size |= size.is_some();
        let size = size.unwrap_or(if self.knows_size { Size::default() } else { Size::STANDARD });
        self.display.reset(size);
        if let Some(cast) = &mut self.cast {
            cast.resize(size);
        }
        self.stepper.resize(Seat::LOCAL, size);
        self.outdated = true;
    }
}
