//! The signal thread.

use std::ffi::c_int;
use std::io;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use crossbeam_channel::{Receiver, bounded, never};
use signal_hook::SigId;
use signal_hook::consts::{
    SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH, SIGXCPU, SIGXFSZ,
};
use signal_hook::iterator::{Handle, Signals};

use super::job;

/// The signals that end a process.
const FATAL: [c_int; 5] = [SIGINT, SIGTERM, SIGQUIT, SIGHUP, SIGXCPU];
/// The other signals whose default action would stop or kill the process.
const STOPPING: [c_int; 2] = [SIGTSTP, SIGXFSZ];
/// How long a signal's handler on another thread is given to finish.
const HANDLER_TIME: Duration = Duration::from_millis(20);

/// Whether no game is running.
///
/// signal-hook never uninstalls a handler, so after a game these signals would be ignored. While
/// this is set, those that had their default action before the first game have it again.
static BETWEEN_GAMES: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| {
    let between_games = Arc::new(AtomicBool::new(true));
    for signal in
        FATAL.into_iter().chain(STOPPING).filter(|&signal| job::has_default_action(signal))
    {
        // Registering fails only for signals that cannot be caught, and these can.
        let _ = signal_hook::flag::register_conditional_default(signal, between_games.clone());
    }
    between_games
});

/// What a signal asks of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Signal {
    /// End the game, and then re-raise this signal.
    Fatal(c_int),
    Suspend,
    Continue,
    Resize,
}

/// A thread that passes signals to the loop. Dropping this ends the thread and waits for it.
pub struct SignalWatch {
    pub signals: Receiver<Signal>,
    /// Which of SIGTSTP and SIGCONT came last, and the handlers that store it.
    last_job_signal: Arc<AtomicUsize>,
    job_handlers: [SigId; 2],
    handle: Handle,
    thread: Option<JoinHandle<()>>,
}

impl SignalWatch {
    /// Starts catching signals.
    pub fn start() -> io::Result<Self> {
        let between_games = LazyLock::force(&BETWEEN_GAMES);
        // Leave SIGHUP ignored under `nohup`.
        let fatal =
            FATAL.into_iter().filter(|&signal| signal != SIGHUP || !job::is_ignored(signal));
        // Handlers run in registration order, so the signal is stored before the loop is woken.
        let last_job_signal = Arc::new(AtomicUsize::new(SIGCONT as usize));
        let store = |signal| {
            signal_hook::flag::register_usize(signal, last_job_signal.clone(), signal as usize)
        };
        let job_handlers = [store(SIGTSTP)?, store(SIGCONT)?];
        let mut caught = Signals::new(fatal.chain(STOPPING).chain([SIGCONT, SIGWINCH]))?;
        let handle = caught.handle();
        let (sender, signals) = bounded(16);
        let thread = thread::Builder::new().name("signals".into()).spawn(move || {
            let mut meanings = caught.forever().filter_map(|number| match number {
                SIGTSTP => Some(Signal::Suspend),
                SIGCONT => Some(Signal::Continue),
                SIGWINCH => Some(Signal::Resize),
                // The write that went past the limit on file sizes fails, and that is reported.
                SIGXFSZ => None,
                fatal => Some(Signal::Fatal(fatal)),
            });
            let _ = meanings.try_for_each(|signal| sender.send(signal));
        })?;
        between_games.store(false, Ordering::SeqCst);
        Ok(Self { signals, last_job_signal, job_handlers, handle, thread: Some(thread) })
    }

    /// Asks for a stop, as SIGTSTP does.
    pub fn want_stop(&self) {
        self.last_job_signal.store(SIGTSTP as usize, Ordering::SeqCst);
    }

    /// Stops the job until it is continued. That satisfies every queued [`Signal::Suspend`].
    pub fn stop(&self) {
        job::stop();
        // Another thread may have been stopped on its way into the handler. It has to finish first,
        // or the game would stop again.
        thread::sleep(HANDLER_TIME);
        self.last_job_signal.store(SIGCONT as usize, Ordering::SeqCst);
    }

    /// Whether a stop is pending: requested, and not yet carried out or cancelled by SIGCONT.
    pub fn is_stop_wanted(&self) -> bool {
        self.last_job_signal.load(Ordering::SeqCst) == SIGTSTP as usize
    }

    /// Stops catching signals, and returns any fatal one that the loop did not handle.
    pub fn finish(self) -> Option<c_int> {
        self.signals.try_iter().find_map(|signal| match signal {
            Signal::Fatal(number) => Some(number),
            _ => None,
        })
    }
}

impl Drop for SignalWatch {
    fn drop(&mut self) {
        BETWEEN_GAMES.store(true, Ordering::SeqCst);
        self.signals = never();
        self.job_handlers.into_iter().for_each(|id| _ = signal_hook::low_level::unregister(id));
        self.handle.close();
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

/// Ends the process as the signal would have, which is how a shell learns what happened.
pub fn die_of(signal: c_int) -> ! {
    let _ = signal_hook::low_level::emulate_default_handler(signal);
    std::process::exit(128 + signal)
}
