//! The host's log, which can never hold up the game.

use std::io;
use std::time::Duration;

use crossbeam_channel::{Receiver, Sender, bounded};

/// How many lines may wait to be written. Further ones are dropped.
const QUEUED_LINES: usize = 256;
/// How long the last lines get to be written.
const TIMEOUT: Duration = Duration::from_millis(200);

/// A way to add lines to the log.
#[derive(Clone)]
pub struct Log(Sender<String>);

/// The thread that writes the lines. Dropping this, after every [`Log`], lets it finish.
pub struct LogThread(Receiver<()>);

impl Log {
    /// Starts a thread that gives each line to `write`.
    pub fn start(mut write: impl FnMut(&str) + Send + 'static) -> io::Result<(Self, LogThread)> {
        let (sender, lines) = bounded::<String>(QUEUED_LINES);
        let (done, finished) = bounded(1);
        std::thread::Builder::new().name("log".into()).spawn(move || {
            lines.iter().for_each(|line| write(&line));
            let _ = done.send(());
        })?;
        Ok((Self(sender), LogThread(finished)))
    }

    /// A log that drops every line.
    pub fn silent() -> Self {
        Self(bounded(0).0)
    }

    /// Adds a line.
    pub fn line(&self, line: String) {
        let _ = self.0.try_send(line);
    }
}

impl Drop for LogThread {
    fn drop(&mut self) {
        let _ = self.0.recv_timeout(TIMEOUT);
    }
}
