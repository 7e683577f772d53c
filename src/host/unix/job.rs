//! Job control: stopping as a shell expects, and knowing who has the terminal.

use std::ffi::c_int;
use std::fs::File;

use rustix::process::{Signal, getpgrp, kill_current_process_group};
use signal_hook::consts::{SIGTSTP, SIGTTIN, SIGTTOU};

/// A guard under which terminal access from the background does not stop the process.
///
/// A shell takes the terminal as soon as a wrapper has stopped, or after SIGSTOP. Being stopped
/// then, half way through giving the terminal back, would leave it broken and the game unkillable.
pub struct NoStopsForTerminalAccess([(c_int, libc::sigaction); 2]);

impl NoStopsForTerminalAccess {
    /// Ignores SIGTTIN and SIGTTOU.
    pub fn new() -> Self {
        Self(
            [SIGTTIN, SIGTTOU]
                .map(|signal| (signal, swap_action(signal, Some(plain_action(libc::SIG_IGN))))),
        )
    }
}

impl Drop for NoStopsForTerminalAccess {
    fn drop(&mut self) {
        self.0.into_iter().for_each(|(signal, action)| _ = swap_action(signal, Some(action)));
    }
}

/// Stops the whole process group, and returns when it is continued.
///
/// Stopping this process alone would hang a wrapper such as `sh -c`. It takes a real SIGTSTP, not
/// SIGSTOP, because the system drops that where there is no shell to continue the job, as under
/// `ssh -t` or `xterm -e`.
pub fn stop() {
    let handler = swap_action(SIGTSTP, Some(plain_action(libc::SIG_IGN)));
    let _ = kill_current_process_group(Signal::TSTP);
    swap_action(SIGTSTP, Some(handler));
    // Unlike a signal to the group, one to this thread takes effect before this function returns.
    // It is held pending, so that if another SIGTSTP stops the process first, `fg` discards it.
    mask_stop_signal(libc::SIG_BLOCK);
    let _ = signal_hook::low_level::raise(SIGTSTP);
    swap_action(SIGTSTP, Some(plain_action(libc::SIG_DFL)));
    mask_stop_signal(libc::SIG_UNBLOCK);
    swap_action(SIGTSTP, Some(handler));
}

/// Blocks or unblocks SIGTSTP in this thread.
#[allow(unsafe_code)]
fn mask_stop_signal(how: c_int) {
    let mut set = plain_action(libc::SIG_DFL).sa_mask;
    // SAFETY: the set is a live value, and the old mask is not asked for.
    unsafe {
        libc::sigemptyset(&mut set);
        libc::sigaddset(&mut set, SIGTSTP);
        libc::pthread_sigmask(how, &set, std::ptr::null_mut());
    }
}

/// Whether another job has the terminal.
pub fn is_in_background(tty: &File) -> bool {
    rustix::termios::tcgetpgrp(tty).is_ok_and(|foreground| foreground != getpgrp())
}

/// Whether a signal is neither ignored nor handled.
pub fn has_default_action(signal: c_int) -> bool {
    swap_action(signal, None).sa_sigaction == libc::SIG_DFL
}

/// Whether a signal is ignored.
pub fn is_ignored(signal: c_int) -> bool {
    swap_action(signal, None).sa_sigaction == libc::SIG_IGN
}

/// The action that ignores a signal, or the default one.
#[allow(unsafe_code)]
fn plain_action(disposition: libc::sighandler_t) -> libc::sigaction {
    // SAFETY: `sigaction` is a C struct of integers and optional pointers, so all zeros is valid.
    let mut action: libc::sigaction = unsafe { std::mem::zeroed() };
    action.sa_sigaction = disposition;
    action
}

/// Sets a signal's action, if one is given, and returns the one that it had. Neither signal-hook
/// nor rustix can do this.
#[allow(unsafe_code)]
fn swap_action(signal: c_int, new: Option<libc::sigaction>) -> libc::sigaction {
    let mut old = plain_action(libc::SIG_DFL);
    let new = new.as_ref().map_or(std::ptr::null(), std::ptr::from_ref);
    // SAFETY: both pointers are valid or null, and this file installs only the plain actions and
    // those that the system gave back.
    unsafe { libc::sigaction(signal, new, &mut old) };
    old
}
