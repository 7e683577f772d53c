//! This terminal as a seat: its keys, its frames, and handing it to the shell and back.

use std::ffi::c_int;
use std::io;
use std::sync::Arc;
use std::time::{Duration, Instant};

use crossbeam_channel::{Receiver, never};

use super::cast::Cast;
use super::display::Display;
use super::job;
use super::keyboard::Keyboard;
use super::panics::PanicWatch;
use super::signals::{Signal, SignalWatch};
use super::terminal::Terminal;
use crate::grid::{Profile, Size};
use crate::host::Error;
use crate::input::{Report, Seat};
use crate::scene::Stepper;

/// With this many events waiting for a tick, further input waits in the terminal.
const MAX_BACKLOG: usize = 1 << 14;
/// How long a game at rest blocks on a stalled terminal before checking for other events.
const STALL_CHECK: Duration = Duration::from_millis(50);
/// How long to wait for a fatal signal that may be on its way.
const SIGNAL_GRACE: Duration = Duration::from_millis(100);

/// Why a loop ended before its game did.
pub enum Stop {
    Signal(c_int),
    Failed(Error),
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        let closed = error.raw_os_error() == Some(libc::EIO);
        Self::Failed(if closed { Error::TerminalClosed } else { Error::Io(error) })
    }
}

/// The seat of the terminal that the program runs in. Dropping this gives the terminal back, in the order of the fields.
pub struct LocalSeat<'a> {
    panics: PanicWatch,
    /// Dropped after the terminal is restored, because that waits for the reply to a query.
    keyboard: Option<Keyboard>,
    watch: &'a SignalWatch,
    terminal: &'a Arc<Terminal>,
    cast: Option<&'a mut Cast>,
    display: Display,
    /// Whether the screen may differ from what the scene would draw.
    pub outdated: bool,
    /// Whether the terminal has ever reported its size.
    knows_size: bool,
    frame: Vec<u8>,
}

impl<'a> LocalSeat<'a> {
    /// A seat that has yet to take its terminal.
    pub fn new(
        seat: Seat,
        terminal: &'a Arc<Terminal>,
        profile: Profile,
        watch: &'a SignalWatch,
        cast: Option<&'a mut Cast>,
    ) -> Self {
        Self {
            keyboard: None,
            panics: PanicWatch::start(terminal.clone()),
            watch,
            terminal,
            cast,
            display: Display::new(seat, profile, Size::default()),
            outdated: true,
            knows_size: false,
            frame: Vec::new(),
        }
    }

    /// Which seat it is.
    pub fn seat(&self) -> Seat {
        self.display.seat
    }

    /// The channel that tells of another thread's panic.
    pub fn panicked(&self) -> Receiver<()> {
        self.panics.panicked.clone()
    }

    /// The terminal's input channel, or one that never fires while the stepper's backlog is full.
    pub fn reports(&self, stepper: &Stepper) -> Receiver<Vec<Report>> {
        let keyboard = self.keyboard.as_ref().filter(|_| stepper.backlog() < MAX_BACKLOG);
        keyboard.map_or_else(never, |keyboard| keyboard.reports.clone())
    }

    /// Sends a frame. While the terminal is behind, frames are dropped.
    pub fn present(&mut self, stepper: &mut Stepper) -> io::Result<()> {
        if !self.outdated || self.terminal.is_behind() {
            return Ok(());
        }
        self.outdated = false;
        self.frame.clear();
        self.display.frame(stepper, &mut self.frame);
        if let Some(cast) = &mut self.cast {
            cast.output(&self.frame);
        }
        self.terminal.send(self.display.modes(), &self.frame)
    }

    /// If the terminal is behind, flushes output to it until `deadline`. Returns the deadline for
    /// the wait that follows.
    pub fn catch_up(&self, deadline: Option<Instant>) -> io::Result<Option<Instant>> {
        if !self.terminal.is_behind() {
            return Ok(deadline);
        }
        self.terminal.drain(deadline.unwrap_or(Instant::now() + STALL_CHECK))?;
        Ok(Some(Instant::now()))
    }

    /// Waits to be in the foreground, then takes the terminal and repaints it.
    pub fn take_terminal(&mut self, stepper: &mut Stepper) -> Result<(), Stop> {
        // A shell's `fg` sends no signal to a job that is running, so this one has to stop again.
        while job::is_in_background(&self.terminal.tty) {
            self.await_fatal_signal()?;
            if job::is_in_background(&self.terminal.tty) {
                self.watch.stop();
            }
        }
        self.terminal.enter()?;
        if self.keyboard.is_none() {
            self.keyboard = Some(Keyboard::start(self.terminal.clone())?);
        }
        self.fit_window(stepper);
        Ok(())
    }

    /// Gives the shell a clean terminal.
    pub fn leave_terminal(&mut self) {
        self.terminal.leave();
        self.keyboard = None;
    }

    /// Deals with a terminal that can no longer be read. Unless it has closed, another job has it,
    /// and it has to be taken again.
    pub fn on_input_lost(&mut self) -> Result<(), Stop> {
        if job::is_in_background(&self.terminal.tty) {
            self.keyboard = None;
            return Ok(());
        }
        self.await_fatal_signal()?;
        Err(Stop::Failed(Error::TerminalClosed))
    }

    /// Reads the window's size, and paints the next frame whole.
    pub fn fit_window(&mut self, stepper: &mut Stepper) {
        // A serial line or a fresh pty reports 0x0, which means that it does not know.
        let size = Some(self.terminal.size()).filter(|&size| size != Size::default());
        self.knows_size |= size.is_some();
        let size = size.unwrap_or(if self.knows_size { Size::default() } else { Size::STANDARD });
        self.display.reset(size);
        if let Some(cast) = &mut self.cast {
            cast.resize(size);
        }
        stepper.resize(self.seat(), size);
        stepper.set_profile(self.seat(), self.display.profile());
        self.outdated = true;
    }

    /// Waits briefly for a fatal signal that may be on its way, as after `kill %1`.
    fn await_fatal_signal(&self) -> Result<(), Stop> {
        let deadline = Instant::now() + SIGNAL_GRACE;
        while let Ok(signal) = self.watch.signals.recv_deadline(deadline) {
            if let Signal::Fatal(number) = signal {
                return Err(Stop::Signal(number));
            }
        }
        Ok(())
    }
}
