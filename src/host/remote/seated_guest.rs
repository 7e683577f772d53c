//! One remote seat, as the network sees it.

use std::convert::Infallible;
use std::net::IpAddr;

use tokio::sync::{Notify, mpsc, oneshot};
use tokio::time::{Instant, sleep, timeout};

use super::admission::{Admission, WayIn};
use super::codes::Credential;
use super::guest_list::NameLease;
use super::link::{Arrival, Farewell, Frame, Inbox, LastWords, PendingInput};
use super::link_meter::LinkMeter;
use super::throttle::RateLimit;
use super::{limits, names};
use crate::grid::{Profile, Size};
use crate::input::Report;
use crate::scene::GuestIdentity;

/// Someone who has given a right code.
pub struct SignIn {
    /// The name that they asked for, clean but not yet cut.
    pub name: String,
    pub credential: Credential,
    pub address: IpAddr,
    pub way_in: WayIn,
}

/// A guest's place in the game. However the connection ends, dropping this tells the loop, and only
/// then frees the name.
pub struct SeatedGuest<'a> {
    admission: &'a Admission,
    inbox: Inbox,
    last_words: Option<oneshot::Receiver<LastWords>>,
    frame_taken: Notify,
    pub lease: NameLease<'a>,
}

impl SignIn {
    /// Claims the name and hands the guest to the loop, or says why not.
    pub fn take_seat<'a>(
        &self,
        admission: &'a Admission,
        profile: Profile,
        size: Size,
    ) -> Result<(SeatedGuest<'a>, mpsc::Receiver<Frame>), String> {
        let lease = admission.guests.claim(&self.name, &self.credential);
        let lease = lease.map_err(|refusal| refusal.text(self.way_in))?;
        let (last_words_sender, last_words) = oneshot::channel();
        let inbox = Inbox::default();
        let (sender, frames) = mpsc::channel(1);
        let identity = GuestIdentity {
            name: lease.name.clone(),
            sign_in_name: self.name.clone(),
            personal_code: lease.personal_code.clone(),
        };
        let arrival = Arrival {
            identity,
            is_host: lease.is_host,
            way_in: self.way_in,
            profile,
            size,
            inbox: inbox.clone(),
            frames: sender,
            last_words: last_words_sender,
        };
        let to_loop = &admission.to_loop;
        to_loop.arrivals.try_send(arrival).map_err(|_| "The game is not taking guests.")?;
        to_loop.wake_loop();
        let seated = SeatedGuest {
            admission,
            inbox,
            last_words: Some(last_words),
            frame_taken: Notify::new(),
            lease,
        };
        admission.log.line(format!("{} joined from {}", seated.logged_name(), self.address));
        Ok((seated, frames))
    }

    /// Logs why they got no seat.
    pub fn log_refusal(&self, admission: &Admission, why: &str) {
        let name = names::cut(&self.name, 1);
        admission.log.line(format!("Refused {name} from {}: {why}", self.address));
    }
}

impl SeatedGuest<'_> {
    /// Gives up the seat, and returns what the guest is to be told. The loop knows that
    /// after its next tick.
    pub async fn leave(mut self) -> LastWords {
        let only = |farewell| LastWords { line: None, farewell };
        let Some(last_words) = self.last_words.take() else { return only(Farewell::Left) };
        drop(self);
        match timeout(limits::LAST_WORDS_TIMEOUT, last_words).await {
            Ok(words) => words.unwrap_or(only(Farewell::GameFailed)),
            Err(_) => only(Farewell::Left),
        }
    }

    /// Passes reports on to the loop, as far as the guest's limit allows.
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

    /// Notes that there is room for the next frame, which a loop at rest would not notice.
    pub fn note_frame_taken(&self) {
        self.admission.to_loop.wake_loop();
        self.frame_taken.notify_one();
    }

    /// Keeps the loop told of the link's state, for ever. `ping` makes one round trip to the guest's
    /// machine, behind the frames that are on their way there.
    pub async fn measure_link<F: Future>(&self, ping: impl Fn() -> F) -> Infallible {
        let mut meter = LinkMeter::new();
        loop {
            let start = Instant::now();
            ping().await;
            let link = meter.add(start.elapsed());
            if self.inbox.open().link != link {
                self.add_input(|pending| pending.link = link);
            }
            sleep(limits::PING_INTERVAL).await;
            // A guest whose screen stands still costs nothing.
            if meter.is_settled() {
                self.frame_taken.notified().await;
            }
        }
    }

    /// What the log calls the guest. No guest's name is as long as the host's.
    fn logged_name(&self) -> &str {
        if self.lease.is_host { "The host's screen" } else { &self.lease.name }
    }

    /// Adds to the guest's input, and wakes the loop.
    fn add_input(&self, add: impl FnOnce(&mut PendingInput)) {
        add(&mut self.inbox.open());
        self.admission.to_loop.wake_loop();
    }
}

impl Drop for SeatedGuest<'_> {
    fn drop(&mut self) {
        self.add_input(|pending| pending.gone = true);
        self.admission.log.line(format!("{} left", self.logged_name()));
    }
}

/// The size at which a window is drawn. A client that does not know its size sends zeros.
pub fn window_size(columns: u32, rows: u32) -> Size {
    let within = |claimed: u32, most: u16| claimed.min(most.into()) as u16;
    let size =
        Size::new(within(columns, limits::WINDOW.width), within(rows, limits::WINDOW.height));
    if size == Size::default() { Size::STANDARD } else { size }
}
