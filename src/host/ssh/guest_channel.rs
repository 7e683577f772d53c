//! One guest's channel: their terminal, their keys on the way in, and their frames on the way out.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, OnceLock};

use russh::server::Msg;
use russh::{Channel, ChannelMsg, ChannelReadHalf, ChannelWriteHalf};
use tokio::sync::mpsc;
use tokio::time::{Instant, timeout, timeout_at};

use crate::ansi::{Decoder, END_UPDATE, Modes};
use crate::grid::{Profile, Size};
use crate::host::remote::admission::Admission;
use crate::host::remote::codes::Credential;
use crate::host::remote::guest_list::NameLease;
use crate::host::remote::link::{Arrival, Farewell, Frame, GuestInput, Inbox};
use crate::host::remote::throttle::RateLimit;
use crate::host::remote::waiting::PendingSlot;
use crate::host::remote::{limits, names};
use crate::input::{Event, Report};

/// The variables that say something of a guest's terminal. No others are kept.
const VARIABLES: [&str; 6] = ["LANG", "LC_ALL", "LC_CTYPE", "COLORTERM", "NO_COLOR", "WT_SESSION"];

/// Someone who has given a right code.
pub struct GuestChannel<'a> {
    /// The name that they asked for, clean but not yet cut.
    pub name: String,
    pub credential: Credential,
    pub address: IpAddr,
    pub admission: &'a Admission,
}

/// A guest's place in the game. However the connection ends, dropping this tells the loop, and only
/// then frees the name.
struct SeatedGuest<'a> {
    guest: &'a GuestChannel<'a>,
    inbox: Inbox,
    farewell: Arc<OnceLock<Farewell>>,
    lease: NameLease<'a>,
}

impl GuestChannel<'_> {
    /// Seats the guest by the deadline or says why not, and closes the channel when they are done.
    pub async fn run(&self, channel: Channel<Msg>, slot: PendingSlot, deadline: Instant) {
        let (mut input, output) = channel.split();
        let Ok(terminal) = timeout_at(deadline, await_terminal(&mut input)).await else { return };
        let (closing_bytes, status) =
            match terminal.map_err(String::from).and_then(|terminal| self.take_seat(terminal)) {
                Ok((seated, frames)) => {
                    drop(slot);
                    (seated.play(&mut input, &output, frames).await, 0)
                }
                Err(why) => {
                    let (name, address) = (names::cut(&self.name, 1), self.address);
                    self.admission.log.line(format!("Refused {name} from {address}: {why}"));
                    (format!("{why}\r\n").into_bytes(), 1)
                }
            };
        // Input that nobody takes would hold up the protocol, and the closing bytes with it.
        drop(input);
        let close = async {
            output.data_bytes(closing_bytes).await?;
            output.exit_status(status).await?;
            output.eof().await?;
            output.close().await
        };
        let _ = timeout(limits::CLOSE_TIMEOUT, close).await;
    }

    /// Claims the name and hands the guest to the loop.
    fn take_seat(
        &self,
        (profile, size): (Profile, Size),
    ) -> Result<(SeatedGuest<'_>, mpsc::Receiver<Frame>), String> {
        let lease = self.admission.guests.claim(&self.name, &self.credential);
        let lease = lease.map_err(|refusal| refusal.to_string())?;
        let farewell = Arc::<OnceLock<_>>::default();
        let (inbox, (sender, frames)) = (Inbox::default(), mpsc::channel(1));
        let arrival = Arrival {
            name: lease.name.clone(),
            personal_code: lease.personal_code.clone(),
            is_host: lease.is_host,
            profile,
            size,
            inbox: inbox.clone(),
            frames: sender,
            farewell: farewell.clone(),
        };
        self.admission
            .to_loop
            .arrivals
            .try_send(arrival)
            .map_err(|_| "The game is not taking guests.")?;
        self.admission.to_loop.wake_loop();
        let seated = SeatedGuest { guest: self, inbox, farewell, lease };
        self.admission.log.line(format!("{} joined from {}", seated.logged_name(), self.address));
        Ok((seated, frames))
    }
}

/// Follows a client's requests until it asks to start, and returns what its terminal is like.
async fn await_terminal(input: &mut ChannelReadHalf) -> Result<(Profile, Size), &'static str> {
    let (mut environment, mut size) = (HashMap::new(), None);
    loop {
        match input.wait().await {
            Some(ChannelMsg::RequestPty { term, col_width, row_height, .. }) => {
                environment.insert("TERM".to_owned(), term);
                size = Some(window(col_width, row_height));
            }
            Some(ChannelMsg::SetEnv { variable_name: name, variable_value: value, .. })
                if VARIABLES.contains(&&*name) =>
            {
                environment.insert(name, value);
            }
            Some(ChannelMsg::RequestShell { .. }) => break,
            Some(ChannelMsg::Exec { .. } | ChannelMsg::RequestSubsystem { .. }) | None => {
                return Err("This is a game. It runs no commands and has no files.");
            }
            Some(_) => {}
        }
    }
    let size = size.filter(|_| environment["TERM"] != "dumb");
    let size = size.ok_or("This game needs a terminal. Run ssh in one, or add -t.")?;
    Ok((Profile::detect(|name| environment.get(name).cloned()), size))
}

/// The size at which a window is drawn. A client that does not know its size sends zeros.
fn window(columns: u32, rows: u32) -> Size {
    let within = |claimed: u32, most: u16| claimed.min(most.into()) as u16;
    let size =
        Size::new(within(columns, limits::WINDOW.width), within(rows, limits::WINDOW.height));
    if size == Size::default() { Size::STANDARD } else { size }
}

impl SeatedGuest<'_> {
    /// Carries keys and frames until the guest or the loop ends that, and returns the bytes that
    /// restore the guest's terminal and say why.
    async fn play(
        self,
        input: &mut ChannelReadHalf,
        output: &ChannelWriteHalf<Msg>,
        frames: mpsc::Receiver<Frame>,
    ) -> Vec<u8> {
        let mut maybe_on = Modes::default();
        let farewell = tokio::select! {
            // The terminal is taken over first, or the closing bytes could clear the normal screen.
            biased;
            _ = self.write_frames(output, frames, &mut maybe_on) => {
                self.farewell.get().copied().unwrap_or(Farewell::ServerStopped)
            }
            () = self.read_keys(input) => Farewell::Left,
        };
        let mut closing_bytes = END_UPDATE.to_vec();
        maybe_on.leave(&mut closing_bytes);
        closing_bytes.extend(farewell.text().bytes());
        // The code goes with the game's screen, which a small window never even showed.
        if let (Farewell::Left, Some(code)) = (farewell, &self.lease.personal_code) {
            let name = &self.lease.name;
            closing_bytes.extend(
                format!("To join again, sign in as {name} with the password {code}.\r\n").bytes(),
            );
        }
        closing_bytes
    }

    /// What the log calls the guest. No guest's name is as long as the host's.
    fn logged_name(&self) -> &str {
        if self.lease.is_host { "The host's screen" } else { &self.lease.name }
    }

    /// Passes input on until the guest quits or the channel closes.
    async fn read_keys(&self, input: &mut ChannelReadHalf) {
        let (mut decoder, mut limit) =
            (Decoder::default(), RateLimit::new(limits::EVENTS_PER_SECOND));
        loop {
            let mut reports = Vec::new();
            let message = match decoder.timeout() {
                Some(wait) => timeout(wait, input.wait()).await,
                None => Ok(input.wait().await),
            };
            match message {
                Ok(Some(ChannelMsg::Data { data })) => decoder.feed(&data, &mut reports),
                Ok(Some(ChannelMsg::WindowChange { col_width, row_height, .. })) => {
                    self.add_input(|pending| pending.size = Some(window(col_width, row_height)));
                }
                Ok(Some(ChannelMsg::Close) | None) => return,
                Ok(Some(_)) => {}
                Err(_) => decoder.expire(&mut reports),
            }
            // These count even in a flood, and even while the loop cannot reach the guest.
            if reports
                .iter()
                .any(|report| matches!(report, Report::Event(Event::Key(key)) if key.quits()))
            {
                return;
            }
            reports.retain(|_| limit.spend(1));
            self.add_input(|pending| pending.reports.append(&mut reports));
        }
    }

    /// Takes the terminal over and writes frames to it, until the loop stops sending them.
    async fn write_frames(
        &self,
        output: &ChannelWriteHalf<Msg>,
        mut frames: mpsc::Receiver<Frame>,
        maybe_on: &mut Modes,
    ) -> Result<(), russh::Error> {
        let (mut modes, mut bytes) = (Modes::default(), Vec::new());
        // On the normal screen, this is still there when the guest needs it.
        if let Some(code) = &self.lease.personal_code {
            let line = format!("To join again, your password is your personal code: {code}\r\n");
            bytes.extend(line.bytes());
        }
        Modes::enter(&mut bytes);
        output.data_bytes(std::mem::take(&mut bytes)).await?;
        while let Some(frame) = frames.recv().await {
            // There is room for the next frame now, which a loop at rest would not notice.
            self.guest.admission.to_loop.wake_loop();
            modes.change_to(frame.modes, &mut bytes);
            (*maybe_on, modes) = (modes.union(frame.modes), frame.modes);
            bytes.extend(frame.bytes);
            output.data_bytes(std::mem::take(&mut bytes)).await?;
            *maybe_on = modes;
        }
        Ok(())
    }

    /// Adds to the guest's input, and wakes the loop.
    fn add_input(&self, add: impl FnOnce(&mut GuestInput)) {
        add(&mut self.inbox.open());
        self.guest.admission.to_loop.wake_loop();
    }
}

impl Drop for SeatedGuest<'_> {
    fn drop(&mut self) {
        self.add_input(|pending| pending.gone = true);
        self.guest.admission.log.line(format!("{} left", self.logged_name()));
    }
}
