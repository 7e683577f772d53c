//! One remote seat, as the network sees it.

use tokio::sync::{Notify, mpsc, oneshot};
use tokio::time::{Instant, sleep, timeout};

use super::admission::{Admission, SignIn};
use super::guest_list::Admitted;
use super::link::{Arrival, ConnectionEnd, Farewell, Frame, Inbox, LastWords, PendingInput};
use super::link_meter::LinkMeter;
use super::refusal::Refusal;
use super::throttle::RateLimit;
use super::{limits, names};
use crate::grid::{Profile, Size};
use crate::input::Report;

/// A guest's connection to their seat. Dropping this tells the loop that it was lost.
pub struct SeatedGuest<'a> {
    admission: &'a Admission,
    inbox: Inbox,
    last_words: oneshot::Receiver<LastWords>,
    frame_taken: Notify,
    /// Why the connection has ended, for the log.
    farewell: Farewell,
    pub who: Admitted,
}

impl SignIn {
    /// Finds the guest's seat and hands them to the loop, or says why not.
    pub fn take_seat<'a>(
        &self,
        admission: &'a Admission,
        profile: Profile,
        size: Size,
    ) -> Result<(SeatedGuest<'a>, mpsc::Receiver<Frame>), Refusal> {
        let to_loop = &admission.to_loop;
        // Only this thread sends arrivals, so the channel cannot fill up after this check.
        if to_loop.arrivals.is_full() {
            return Err(Refusal::Busy);
        }
        let who = admission.guests.admit(self)?;
        let (last_words_sender, last_words) = oneshot::channel();
        let inbox = Inbox::default();
        let (sender, frames) = mpsc::channel(1);
        let arrival = Arrival {
            who: who.clone(),
            way_in: self.way_in,
            profile,
            size,
            inbox: inbox.clone(),
            frames: sender,
            last_words: last_words_sender,
        };
        to_loop.arrivals.try_send(arrival).map_err(|_| Refusal::Busy)?;
        to_loop.wake_loop();
        let seated = SeatedGuest {
            admission,
            inbox,
            last_words,
            frame_taken: Notify::new(),
            farewell: Farewell::Lost,
            who,
        };
        seated.log(&format!("joined from {}", self.address));
        Ok((seated, frames))
    }

    /// Logs why they got no seat.
    pub fn log_refusal(&self, admission: &Admission, why: &str) {
        let name = names::cut(&self.name, 1);
        admission.log.line(format!("Refused {name} from {}: {why}", self.address));
    }
}

impl SeatedGuest<'_> {
    /// Ends the connection, and returns the guest's closing message, which the loop sends after its
    /// next tick.
    pub async fn end(mut self, end: ConnectionEnd) -> LastWords {
        self.add_input(|pending| pending.end = Some(end));
        if end == ConnectionEnd::Closed {
            self.farewell = Farewell::Left;
        }
        let only = |farewell| LastWords { line: None, farewell };
        let words = match timeout(limits::LAST_WORDS_TIMEOUT, &mut self.last_words).await {
            Ok(words) => words.unwrap_or(only(Farewell::GameFailed)),
            Err(_) => only(self.farewell),
        };
        self.farewell = words.farewell;
        words
    }

    /// Forwards reports to the loop, dropping those over the guest's rate limit.
    pub fn pass_on(&self, mut reports: Vec<Report>, limit: &mut RateLimit) {
        limit.drop_excess(&mut reports);
        if !reports.is_empty() {
            self.add_input(|pending| pending.reports.append(&mut reports));
        }
    }

    /// Tells the loop the size of the guest's window.
    pub fn resize(&self, size: Size) {
        self.add_input(|pending| pending.size = Some(size));
    }

    /// Signals that the frame queue has room, which a sleeping loop would not notice.
    pub fn note_frame_taken(&self) {
        self.admission.to_loop.wake_loop();
        self.frame_taken.notify_one();
    }

    /// Measures the link and reports it to the loop, until a ping times out. `ping` makes one round
    /// trip to the guest's machine, queued behind any frames in flight.
    pub async fn measure_link<F: Future>(&self, ping: impl Fn() -> F) -> ConnectionEnd {
        let mut meter = LinkMeter::new();
        loop {
            let start = Instant::now();
            if timeout(limits::PING_TIMEOUT, ping()).await.is_err() {
                return ConnectionEnd::Lost;
            }
            let link = meter.add(start.elapsed());
            if self.inbox.open().link != link {
                self.add_input(|pending| pending.link = link);
            }
            sleep(limits::PING_INTERVAL).await;
            // Ping less often while no frames are sent, so that an idle guest costs almost nothing.
            if meter.is_settled() {
                let _ = timeout(limits::IDLE_PING_INTERVAL, self.frame_taken.notified()).await;
            }
        }
    }

    /// Logs what the guest has done. The host's label is too long for a guest to use as a name.
    fn log(&self, what: &str) {
        let Admitted { seat, identity } = &self.who;
        let name = if seat.is_host() { "The host's screen" } else { &identity.name };
        self.admission.log.line(format!("{name} {what}"));
    }

    /// Adds to the guest's input, and wakes the loop.
    fn add_input(&self, add: impl FnOnce(&mut PendingInput)) {
        add(&mut self.inbox.open());
        self.admission.to_loop.wake_loop();
    }
}

impl Drop for SeatedGuest<'_> {
    fn drop(&mut self) {
        self.add_input(|pending| _ = pending.end.get_or_insert(ConnectionEnd::Lost));
        match self.farewell {
            Farewell::JoinedElsewhere => {}
            Farewell::Lost if !self.who.seat.is_host() => self.log("is away"),
            _ => self.log("left"),
        }
    }
}

/// The size at which a window is drawn. A client that does not know its size sends zeros.
pub fn window_size(columns: u32, rows: u32) -> Size {
    let within = |claimed: u32, most: u16| claimed.min(most.into()) as u16;
    let size =
        Size::new(within(columns, limits::WINDOW.width), within(rows, limits::WINDOW.height));
    if size == Size::default() { Size::STANDARD } else { size }
}

#[cfg(test)]
mod tests;
