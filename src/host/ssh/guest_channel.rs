//! One guest's channel: their terminal, their keys on the way in, and their frames on the way out.

use std::collections::HashMap;

use russh::server::{Handle, Msg};
use russh::{Channel, ChannelMsg, ChannelReadHalf, ChannelWriteHalf};
use tokio::sync::mpsc;
use tokio::time::{Instant, timeout, timeout_at};

use crate::ansi::{Decoder, END_UPDATE, Modes};
use crate::grid::{Profile, Size};
use crate::host::remote::admission::{Admission, SignIn};
use crate::host::remote::limits;
use crate::host::remote::link::{ConnectionEnd, Farewell, Frame, LastWords};
use crate::host::remote::seated_guest::{SeatedGuest, window_size};
use crate::host::remote::throttle::RateLimit;
use crate::host::remote::waiting::PendingSlot;
use crate::host::unix::queries::Queries;
use crate::input::Report;

/// The environment variables that describe a guest's terminal. No others are kept.
const VARIABLES: [&str; 6] = ["LANG", "LC_ALL", "LC_CTYPE", "COLORTERM", "NO_COLOR", "WT_SESSION"];

/// The channel that someone opened after giving a right code.
pub struct GuestChannel {
    pub sign_in: SignIn,
    pub channel: Channel<Msg>,
    /// The connection that the channel is part of.
    pub connection: Handle,
}

/// What comes from a guest's terminal.
struct TerminalInput {
    channel: ChannelReadHalf,
    decoder: Decoder,
    queries: Queries,
}

/// One piece of a terminal's input.
enum Received {
    Reports(Vec<Report>),
    Size(Size),
}

impl GuestChannel {
    /// Seats the guest by the deadline or sends a refusal, and closes the channel afterwards.
    pub async fn run(self, admission: &Admission, slot: PendingSlot, deadline: Instant) {
        let (mut input, output) = self.channel.split();
        let Ok(terminal) = timeout_at(deadline, await_terminal(&mut input)).await else { return };
        let seated = terminal.map_err(String::from).and_then(|(profile, size)| {
            let seated = self.sign_in.take_seat(admission, profile, size);
            seated.map_err(|refusal| refusal.text(&self.sign_in))
        });
        let status = match seated {
            Ok((guest, frames)) => {
                drop(slot);
                play(guest, frames, input, &output, &self.connection).await;
                0
            }
            Err(why) => {
                // Unread input would block the protocol, and the message with it.
                drop(input);
                self.sign_in.log_refusal(admission, &why);
                let message = output.data_bytes(format!("{why}\r\n").into_bytes());
                let _ = timeout(limits::CLOSE_TIMEOUT, message).await;
                1
            }
        };
        let close = async {
            output.exit_status(status).await?;
            output.eof().await?;
            output.close().await
        };
        let _ = timeout(limits::CLOSE_TIMEOUT, close).await;
    }
}

/// Reads a client's requests until it asks for a shell. Returns its terminal's profile and size.
async fn await_terminal(input: &mut ChannelReadHalf) -> Result<(Profile, Size), &'static str> {
    let mut environment = HashMap::new();
    let mut size = None;
    loop {
        match input.wait().await {
            Some(ChannelMsg::RequestPty { term, col_width, row_height, .. }) => {
                environment.insert("TERM".to_owned(), term);
                size = Some(window_size(col_width, row_height));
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

/// Relays input and frames until the guest or the loop ends the connection. Then restores the
/// guest's terminal, and prints the reason.
async fn play(
    guest: SeatedGuest<'_>,
    frames: mpsc::Receiver<Frame>,
    channel: ChannelReadHalf,
    output: &ChannelWriteHalf<Msg>,
    connection: &Handle,
) {
    let mut opening = Vec::new();
    // Printed on the normal screen, so that it is still there after a lost connection.
    if let Some(code) = &guest.who.identity.personal_code {
        opening.extend(
            format!("To join again, your password is your personal code: {code}\r\n").bytes(),
        );
    }
    Modes::enter(&mut opening);
    let queries = Queries::start(&mut opening);
    let mut input = TerminalInput { channel, decoder: Decoder::default(), queries };

    // russh has no ping outside its handlers. A client refuses this request at once, and unlike a
    // query to the terminal it can leave nothing behind there.
    let ping = || connection.cancel_forward_tcpip(String::new(), 0);
    let mut maybe_on = Modes::default();
    let end = tokio::select! {
        // Send the opening bytes first, or the closing bytes could clear the normal screen.
        biased;
        written = write_frames(&guest, output, opening, frames, &mut maybe_on) => {
            written.map_or(ConnectionEnd::Lost, |()| ConnectionEnd::Closed)
        }
        end = input.pass_on_to(&guest) => end,
        end = guest.measure_link(ping) => end,
    };

    // Repeat the code on exit: the game's screen is gone, and a small window never showed it.
    let name = &guest.who.identity.name;
    let code = guest.who.identity.personal_code.as_ref();
    let rejoining =
        code.map(|code| format!("To join again, sign in as {name} with the password {code}.\r\n"));
    let LastWords { line, farewell } = guest.end(end).await;
    let mut closing = END_UPDATE.to_vec();
    maybe_on.leave(&mut closing);
    closing.extend(line.map(|line| line + "\r\n").unwrap_or_default().bytes());
    closing.extend(farewell.text().bytes());
    if let (Farewell::Left | Farewell::Lost, Some(rejoining)) = (farewell, rejoining) {
        closing.extend(rejoining.bytes());
    }
    let answer_deadline = input.queries.finish(&mut closing);
    let await_answer = async move {
        let answered =
            async { while input.queries.is_waiting() && input.next().await.is_some() {} };
        let _ = timeout_at(answer_deadline.into(), answered).await;
        // Unread input would block the protocol, and the closing bytes with it.
        drop(input);
    };
    let _ = tokio::join!(timeout(limits::CLOSE_TIMEOUT, output.data_bytes(closing)), await_answer);
}

/// Writes the opening bytes, and then frames until the loop stops sending them. `maybe_on` tracks
/// every mode that the terminal may have on if this future is cancelled.
async fn write_frames(
    guest: &SeatedGuest<'_>,
    output: &ChannelWriteHalf<Msg>,
    opening: Vec<u8>,
    mut frames: mpsc::Receiver<Frame>,
    maybe_on: &mut Modes,
) -> Result<(), russh::Error> {
    output.data_bytes(opening).await?;
    while let Some(frame) = frames.recv().await {
        guest.note_frame_taken();
        let mut bytes = Vec::new();
        maybe_on.change_to(frame.modes, &mut bytes);
        *maybe_on = maybe_on.union(frame.modes);
        bytes.extend(frame.bytes);
        output.data_bytes(bytes).await?;
        *maybe_on = frame.modes;
    }
    Ok(())
}

impl TerminalInput {
    /// Passes input on until the guest quits or the channel closes.
    async fn pass_on_to(&mut self, guest: &SeatedGuest<'_>) -> ConnectionEnd {
        let mut limit = RateLimit::new(limits::EVENTS_PER_SECOND);
        while let Some(received) = self.next().await {
            match received {
                Received::Size(size) => guest.resize(size),
                // Quitting bypasses the rate limit, and works even while output is blocked.
                Received::Reports(reports) if reports.iter().any(Report::quits) => {
                    return ConnectionEnd::Closed;
                }
                Received::Reports(reports) => guest.pass_on(reports, &mut limit),
            }
        }
        ConnectionEnd::Lost
    }

    /// Waits for the next piece of input. Returns `None` once the channel has closed.
    async fn next(&mut self) -> Option<Received> {
        let message = match self.decoder.timeout() {
            Some(wait) => timeout(wait, self.channel.wait()).await,
            None => Ok(self.channel.wait().await),
        };
        let mut reports = Vec::new();
        match message {
            Ok(Some(ChannelMsg::Data { data })) => self.decoder.feed(&data, &mut reports),
            Ok(Some(ChannelMsg::WindowChange { col_width, row_height, .. })) => {
                return Some(Received::Size(window_size(col_width, row_height)));
            }
            Ok(Some(ChannelMsg::Close) | None) => return None,
            Ok(Some(_)) => {}
            Err(_) => self.decoder.expire(&mut reports),
        }
        self.queries.observe(&mut reports);
        Some(Received::Reports(reports))
    }
}
