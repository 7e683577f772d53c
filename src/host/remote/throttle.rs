//! Limits on how fast a connection is listened to.

use std::io;
use std::pin::Pin;
use std::task::{Context, Poll, ready};
use std::time::Duration;

use tokio::io::{AsyncRead, ReadBuf};
use tokio::time::{Instant, Sleep, sleep_until};

use crate::input::{Event, MouseAction, Report};

/// So much of something each second.
pub struct RateLimit {
    per_second: usize,
    spent: usize,
    renewal: Instant,
}

impl RateLimit {
    /// A limit of which nothing is spent.
    pub fn new(per_second: usize) -> Self {
        Self { per_second, spent: 0, renewal: Instant::now() }
    }

    /// Spends some, and returns whether that stayed within this second's limit.
    fn spend(&mut self, amount: usize) -> bool {
        let now = Instant::now();
        if now >= self.renewal {
            (self.spent, self.renewal) = (0, now + Duration::from_secs(1));
        }
        self.spent += amount;
        self.spent <= self.per_second
    }

    /// Drops the reports that go past the limit. A release may be among them, so the first is
    /// replaced by a loss of focus, which lets go of every key and button.
    pub fn drop_excess(&mut self, reports: &mut Vec<Report>) {
        reports.retain_mut(|report| {
            // Moves of the pointer must leave room for keys and clicks.
            if matches!(report, Report::Event(Event::Mouse(MouseAction::Move, ..))) {
                self.spend(0);
                return self.spent < self.per_second / 2 && self.spend(1);
            }
            let is_within = self.spend(1);
            let is_first_beyond = self.spent == self.per_second + 1;
            if is_first_beyond {
                *report = Report::FocusLost;
            }
            is_within || is_first_beyond
        });
    }
}

/// A reader that waits for the next second once it has read its limit of bytes.
pub struct Throttled<R> {
    reader: R,
    limit: RateLimit,
    pause: Option<Pin<Box<Sleep>>>,
}

impl<R> Throttled<R> {
    /// Throttles a reader.
    pub fn new(reader: R, bytes_per_second: usize) -> Self {
        Self { reader, limit: RateLimit::new(bytes_per_second), pause: None }
    }
}

impl<R: AsyncRead + Unpin> AsyncRead for Throttled<R> {
    fn poll_read(
        mut self: Pin<&mut Self>,
        cx: &mut Context,
        buffer: &mut ReadBuf,
    ) -> Poll<io::Result<()>> {
        if let Some(pause) = &mut self.pause {
            ready!(pause.as_mut().poll(cx));
        }
        let before = buffer.filled().len();
        ready!(Pin::new(&mut self.reader).poll_read(cx, buffer))?;
        let within = self.limit.spend(buffer.filled().len() - before);
        self.pause = (!within).then(|| Box::pin(sleep_until(self.limit.renewal)));
        Poll::Ready(Ok(()))
    }
}

#[cfg(test)]
mod tests;
