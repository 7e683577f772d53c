//! The terminal: taking it over, writing to it without blocking, and giving it back.

use std::fs::File;
use std::io::{self, ErrorKind, Write};
use std::os::fd::AsFd;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::fs::{Mode, OFlags};
use rustix::termios::{LocalModes, QueueSelector, tcflush, tcgetattr, ttyname};
use termion::raw::{IntoRawMode, RawTerminal};

use super::job;
use super::queries::Queries;
use crate::ansi::{END_STRING, END_UPDATE, Modes};
use crate::grid::Size;
use crate::host::Error;
use crate::input::Report;

/// The timeout for each write made while restoring the terminal or exiting.
const TIMEOUT: Duration = Duration::from_millis(200);

/// The engine's own file handle to the terminal.
///
/// It is non-blocking, which the inherited standard output must never be, as the shell shares that.
pub struct Terminal {
    pub tty: File,
    /// The same terminal, in a form that can be polled. It is never read or written.
    pub pollable: File,
    state: Mutex<State>,
    /// Locked separately, since the input thread needs them while `state` is locked.
    queries: Mutex<Option<Queries>>,
    answered: Condvar,
}

/// The state that the panic hook needs to be consistent. Nothing may panic while it is locked.
#[derive(Default)]
struct State {
    /// The tty modes from before the game, once it has started.
    raw: Option<RawTerminal<File>>,
    /// Whether the game has taken the terminal over.
    entered: bool,
    /// The reporting modes last asked for.
    modes: Modes,
    /// Every mode that the terminal may have on, given that the outbox may be half sent.
    maybe_on: Modes,
    outbox: Vec<u8>,
    /// How many bytes of the outbox have been written.
    sent: usize,
}

impl Terminal {
    /// Opens the terminal that is standard output, changing nothing in it.
    pub fn open() -> Result<Self, Error> {
        if !termion::is_tty(&io::stdout()) {
            return Err(Error::NoTerminal);
        }
        if std::env::var_os("TERM").is_some_and(|term| term == "dumb") {
            return Err(Error::DumbTerminal);
        }
        // After `su`, the device cannot be opened by name. /dev/tty can, but macOS cannot poll
        // that, so the inherited descriptor is polled instead.
        let pollable = io::stdout().as_fd().try_clone_to_owned()?.into();
        let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC | OFlags::NONBLOCK;
        let by_name = ttyname(io::stdout(), Vec::new())
            .and_then(|name| rustix::fs::open(name.as_c_str(), flags, Mode::empty()));
        let tty = by_name.map(File::from).or_else(|_| termion::get_tty())?;
        rustix::fs::fcntl_setfl(&tty, OFlags::NONBLOCK).map_err(io::Error::from)?;
        Ok(Self {
            tty,
            pollable,
            state: Mutex::default(),
            queries: Mutex::default(),
            answered: Condvar::new(),
        })
    }

    /// The window's size, which is 0x0 if the terminal does not say.
    pub fn size(&self) -> Size {
        let (width, height) = termion::terminal_size_fd(&self.tty).unwrap_or_default();
        Size::new(width, height)
    }

    /// Takes the terminal over, or reapplies its modes if a shell may have changed them.
    pub fn enter(&self) -> io::Result<()> {
        let state = &mut *self.state();
        match &state.raw {
            Some(raw) => raw.activate_raw_mode()?,
            None => state.raw = Some(self.tty.try_clone()?.into_raw_mode()?),
        }
        if std::mem::replace(&mut state.entered, true) {
            state.modes.renew(&mut state.outbox);
        } else {
            Modes::enter(&mut state.outbox);
            *self.queries() = Some(Queries::start(&mut state.outbox));
        }
        state.write(&self.tty)
    }

    /// Sends a frame in one write, after any change of modes. What does not fit is kept for
    /// [`Self::drain`].
    pub fn send(&self, modes: Modes, frame: &[u8]) -> io::Result<()> {
        let state = &mut *self.state();
        // Another thread's panic may have restored the terminal.
        if !state.entered {
            return Ok(());
        }
        state.modes.change_to(modes, &mut state.outbox);
        (state.modes, state.maybe_on) = (modes, state.maybe_on.union(modes));
        state.outbox.extend_from_slice(frame);
        state.write(&self.tty)
    }

    /// Whether some output is still buffered.
    pub fn is_behind(&self) -> bool {
        !self.state().outbox.is_empty()
    }

    /// Flushes the buffered output, until `deadline` at the latest.
    pub fn drain(&self, deadline: Instant) -> io::Result<()> {
        while self.is_behind() && wait_for_room(&self.pollable, deadline) {
            self.state().write(&self.tty)?;
        }
        Ok(())
    }

    /// Restores the terminal, if the game has it. Any thread may call this, at any time.
    pub fn leave(&self) {
        let state = &mut *self.state();
        if !state.entered {
            return;
        }
        let mut restoring = Vec::new();
        if !state.outbox.is_empty() {
            restoring.extend([END_STRING, END_UPDATE].concat());
        }
        state.maybe_on.leave(&mut restoring);
        *state = State { raw: state.raw.take(), ..State::default() };
        if self.write_with_timeout(&restoring) {
            self.await_last_report();
        } else {
            // The terminal has stalled. Discard its unread frames to make room, so that it is
            // restored whenever it resumes.
            let _ = tcflush(&self.tty, QueueSelector::OFlush);
            self.write_with_timeout(&[END_STRING, END_UPDATE, &restoring].concat());
        }
        // If a shell has already taken the terminal and set its own modes, leave them.
        let is_raw =
            tcgetattr(&self.tty).is_ok_and(|modes| !modes.local_modes.contains(LocalModes::ISIG));
        if let Some(raw) = &state.raw
            && (is_raw || !job::is_in_background(&self.tty))
        {
            let _ = raw.suspend_raw_mode();
        }
    }

    /// Writes bytes, giving up after `TIMEOUT` or an error. Returns whether all were written.
    pub fn write_with_timeout(&self, bytes: &[u8]) -> bool {
        let deadline = Instant::now() + TIMEOUT;
        let mut state = State { outbox: bytes.to_vec(), ..State::default() };
        while state.write(&self.tty).is_ok() && !state.outbox.is_empty() {
            if !wait_for_room(&self.pollable, deadline) {
                break;
            }
        }
        state.outbox.is_empty()
    }

    /// Removes the query replies from what the input thread has read.
    pub fn observe(&self, reports: &mut Vec<Report>) {
        if let Some(queries) = &mut *self.queries() {
            queries.observe(reports);
            self.answered.notify_one();
        }
    }

    /// Waits until the input thread has read all that the terminal reported before it was asked to
    /// stop. If another job has the terminal, that gets the input, and there is nothing to wait for.
    fn await_last_report(&self) {
        let mut query = Vec::new();
        let deadline = self.queries().as_mut().map(|queries| queries.finish(&mut query));
        if let Some(deadline) = deadline
            && !job::is_in_background(&self.tty)
            && self.write_with_timeout(&query)
        {
            let time_left = deadline.saturating_duration_since(Instant::now());
            let is_waiting =
                |queries: &mut Option<Queries>| queries.as_ref().is_some_and(Queries::is_waiting);
            drop(self.answered.wait_timeout_while(self.queries(), time_left, is_waiting));
        }
    }

    /// Locks the queries.
    fn queries(&self) -> MutexGuard<'_, Option<Queries>> {
        self.queries.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Locks the state.
    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl State {
    /// Writes as much of the outbox as possible without blocking.
    fn write(&mut self, mut tty: &File) -> io::Result<()> {
        if !self.outbox.is_empty() {
            self.sent += match tty.write(&self.outbox[self.sent..]) {
                Err(e) if matches!(e.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted) => 0,
                written => written?,
            };
        }
        if self.sent == self.outbox.len() {
            self.outbox.clear();
            (self.sent, self.maybe_on) = (0, self.modes);
        }
        Ok(())
    }
}

/// Waits until the terminal is writable. Returns false if the deadline comes first.
fn wait_for_room(tty: &File, deadline: Instant) -> bool {
    let left = deadline.checked_duration_since(Instant::now());
    let Some(timeout) = left.and_then(|left| Timespec::try_from(left).ok()) else { return false };
    poll(&mut [PollFd::new(tty, PollFlags::OUT)], Some(&timeout)) != Ok(0)
}
