//! The input thread.

use std::io::{self, ErrorKind, Read};
use std::os::unix::net::UnixStream;
use std::sync::Arc;
use std::thread::{self, JoinHandle};

use crossbeam_channel::{Receiver, Sender, bounded, never};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::Errno;

use super::terminal::Terminal;
use crate::ansi::Decoder;
use crate::input::Report;

/// The most reads queued for the loop. Beyond that, input waits in the terminal and none is lost.
const QUEUED_READS: usize = 16;

/// A thread that reads the terminal and decodes it. Dropping this ends the thread and waits for it.
pub struct Keyboard {
    /// The reports of each read, together. The channel closes when the terminal does.
    pub reports: Receiver<Vec<Report>>,
    /// Closing the socket wakes the thread.
    running: Option<(UnixStream, JoinHandle<()>)>,
}

impl Keyboard {
    /// Starts reading a terminal.
    pub fn start(terminal: Arc<Terminal>) -> io::Result<Self> {
        let (waker, woken) = UnixStream::pair()?;
        let (sender, reports) = bounded(QUEUED_READS);
        let thread = thread::Builder::new().name("input".into());
        let thread = thread.spawn(move || read_until_woken(&terminal, &woken, &sender))?;
        Ok(Self { reports, running: Some((waker, thread)) })
    }
}

impl Drop for Keyboard {
    fn drop(&mut self) {
        // The thread may be waiting for room in the channel, not for the terminal.
        self.reports = never();
        if let Some((waker, thread)) = self.running.take() {
            drop(waker);
            let _ = thread.join();
        }
    }
}

/// Reads and decodes until the socket or the terminal closes.
fn read_until_woken(terminal: &Terminal, woken: &UnixStream, sender: &Sender<Vec<Report>>) {
    let mut decoder = Decoder::default();
    let mut buffer = [0; 4096];
    loop {
        let mut reports = Vec::new();
        let timeout = decoder.timeout().and_then(|wait| Timespec::try_from(wait).ok());
        let mut sources =
            [PollFd::new(woken, PollFlags::IN), PollFd::new(&terminal.pollable, PollFlags::IN)];
        match poll(&mut sources, timeout.as_ref()) {
            Ok(0) => decoder.expire(&mut reports),
            Ok(_) if sources[1].revents().contains(PollFlags::NVAL) => return,
            Ok(_) if sources[0].revents().is_empty() => match (&terminal.tty).read(&mut buffer) {
                Ok(length @ 1..) => decoder.feed(&buffer[..length], &mut reports),
                Err(e) if matches!(e.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted) => {}
                // A closed terminal polls as ready for ever, and reads as empty or as an error.
                Ok(0) | Err(_) => return,
            },
            Err(Errno::INTR) => {}
            Ok(_) | Err(_) => return,
        }
        terminal.observe(&mut reports);
        if !reports.is_empty() && sender.send(reports).is_err() {
            return;
        }
    }
}
