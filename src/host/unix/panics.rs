//! Restoring the terminal before a panic's message is printed, on whichever thread it happens.

use std::sync::{Arc, Mutex, MutexGuard, Once, PoisonError};

use crossbeam_channel::{Receiver, Sender, bounded};

use super::terminal::Terminal;

/// The running game's terminal, and the way to tell its loop of a panic.
type Watched = Option<(Arc<Terminal>, Sender<()>)>;

static WATCHED: Mutex<Watched> = Mutex::new(None);

/// Gives the terminal back on a panic, and in any case when it is dropped.
pub struct PanicWatch {
    /// Gets a message once a panic's text has been printed.
    pub panicked: Receiver<()>,
}

impl PanicWatch {
    /// Starts watching over a terminal.
    pub fn start(terminal: Arc<Terminal>) -> Self {
        static HOOK: Once = Once::new();
        HOOK.call_once(|| {
            let print_message = std::panic::take_hook();
            std::panic::set_hook(Box::new(move |panic| {
                let game = watched().clone();
                // A message printed on the alternate screen would vanish with it.
                if let Some((terminal, _)) = &game {
                    terminal.leave();
                }
                print_message(panic);
                if let Some((_, notify)) = game {
                    let _ = notify.try_send(());
                }
            }));
        });
        let (notify, panicked) = bounded(1);
        *watched() = Some((terminal, notify));
        Self { panicked }
    }
}

impl Drop for PanicWatch {
    fn drop(&mut self) {
        let game = watched().take();
        if let Some((terminal, _)) = &game {
            terminal.leave();
        }
    }
}

/// Locks what the hook watches.
fn watched() -> MutexGuard<'static, Watched> {
    WATCHED.lock().unwrap_or_else(PoisonError::into_inner)
}
