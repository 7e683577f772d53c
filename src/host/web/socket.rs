//! One page's WebSocket: signing in, and then input on the way in and frames on the way out.

use std::time::Duration;

use futures_util::stream::{SplitSink, SplitStream};
use futures_util::{SinkExt, StreamExt};
use hyper::upgrade::Upgraded;
use hyper_util::rt::TokioIo;
use serde::Serialize;
use tokio::sync::{Notify, mpsc};
use tokio::time::{Instant, MissedTickBehavior, interval, timeout};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::{Role, WebSocketConfig};

use super::messages::{Join, ServerMessage};
use super::sounds::SoundCache;
use crate::grid::{Device, Profile};
use crate::host::page::seat::{FileKind, PageMessage, SentSounds, SoundMessage, file_messages};
use crate::host::remote::admission::{Admission, WayIn};
use crate::host::remote::codes::Token;
use crate::host::remote::limits;
use crate::host::remote::link::{ConnectionEnd, Farewell, Frame, LastWords};
use crate::host::remote::refusal::Refusal;
use crate::host::remote::seated_guest::{SeatedGuest, window_size};
use crate::host::remote::throttle::RateLimit;
use crate::host::remote::waiting::{PendingSlot, Waiter};
use crate::input::Report;

/// The most bytes of a message from the page.
const MAX_MESSAGE_BYTES: usize = 2048;
/// The time between heartbeats, which a page needs because it cannot see pings. It takes a few
/// missing ones for a lost link.
const HEARTBEAT_INTERVAL: Duration = Duration::from_millis(400);

type Socket = WebSocketStream<TokioIo<Upgraded>>;

/// The sending half of a page's WebSocket.
struct PageWriter(SplitSink<Socket, Message>);

/// Signals for timing round trips: `wanted` makes the writer ping; the reader sets `answered`.
#[derive(Default)]
struct Pings {
    wanted: Notify,
    answered: Notify,
}

/// Serves a WebSocket until it ends. An invalid message ends it at once.
pub async fn serve(
    connection: Upgraded,
    admission: &Admission,
    sounds: &SoundCache,
    slot: PendingSlot,
    waiter: &Waiter,
) -> Option<()> {
    let config = WebSocketConfig::default()
        .read_buffer_size(MAX_MESSAGE_BYTES)
        .write_buffer_size(0)
        .max_message_size(Some(MAX_MESSAGE_BYTES))
        .max_frame_size(Some(MAX_MESSAGE_BYTES));
    let socket =
        Socket::from_raw_socket(TokioIo::new(connection), Role::Server, Some(config)).await;
    let (writer, mut reader) = socket.split();
    let mut writer = PageWriter(writer);

    let opened = Instant::now();
    let first = timeout(limits::REQUEST_TIME, reader.next()).await.ok()??.ok()?;
    let join: Join = serde_json::from_str(first.to_text().ok()?).ok()?;
    let token = join.token.and_then(|text| Token::new(text, opened));
    let signing_in = admission.sign_in(&join.name, join.code.trim(), token, WayIn::Web, waiter);
    let Some(sign_in) = signing_in.await else {
        return writer.end(&ServerMessage::WrongCode).await;
    };
    let device = if join.is_touch { Device::Touch } else { Device::Browser };
    let profile = Profile { device, ..Profile::default() };
    let size = window_size(join.columns, join.rows);
    let (guest, frames) = match sign_in.take_seat(admission, profile, size) {
        Ok(seated) => seated,
        Err(refusal) => {
            let text = &refusal.text(&sign_in);
            sign_in.log_refusal(admission, text);
            return match refusal {
                Refusal::Taken => writer.end(&ServerMessage::NameTaken { text }).await,
                _ => writer.end(&ServerMessage::Refused { text }).await,
            };
        }
    };
    drop(slot);

    let pings = Pings::default();
    let ping = || async {
        pings.wanted.notify_one();
        pings.answered.notified().await;
    };
    let end_of =
        |closed: Option<()>| closed.map_or(ConnectionEnd::Lost, |()| ConnectionEnd::Closed);
    let end = tokio::select! {
        biased;
        closed = writer.write_frames(&guest, frames, sounds, &pings) => end_of(closed),
        closed = read_input(&mut reader, &guest, &pings) => end_of(closed),
        end = guest.measure_link(ping) => end,
    };
    let LastWords { line, farewell } = guest.end(end).await;
    let why = match farewell {
        // Send no message, so that the page reconnects.
        Farewell::Lost => return None,
        Farewell::Left => "You have left the game.",
        _ => farewell.text(),
    };
    let text = Vec::from_iter(line.as_deref().into_iter().chain([why.trim_end()])).join("\n");
    writer.end(&ServerMessage::Ended { text: &text }).await?;
    // Closing with input unread would reset the connection, and could lose that message.
    timeout(limits::CLOSE_TIMEOUT, reader.count()).await.ok().map(drop)
}

/// Forwards input until the guest quits. Returns `None` if the connection fails first.
async fn read_input(
    reader: &mut SplitStream<Socket>,
    guest: &SeatedGuest<'_>,
    pings: &Pings,
) -> Option<()> {
    let mut limit = RateLimit::new(limits::EVENTS_PER_SECOND);
    guest.pass_on(vec![Report::ReleasesSupported], &mut limit);
    loop {
        let message = match reader.next().await?.ok()? {
            Message::Text(text) => serde_json::from_str(&text).ok()?,
            Message::Pong(_) => {
                pings.answered.notify_waiters();
                continue;
            }
            Message::Ping(_) => continue,
            _ => return None,
        };
        if let PageMessage::Size { columns, rows } = message {
            guest.resize(window_size(columns, rows));
        }
        let reports = message.reports()?;
        if reports.iter().any(Report::quits) {
            return Some(());
        }
        guest.pass_on(reports, &mut limit);
    }
}

impl PageWriter {
    /// Writes frames until the loop stops sending them. Returns `None` if the connection fails.
    async fn write_frames(
        &mut self,
        guest: &SeatedGuest<'_>,
        mut frames: mpsc::Receiver<Frame>,
        sounds: &SoundCache,
        pings: &Pings,
    ) -> Option<()> {
        self.say(&ServerMessage::Seated).await?;
        let mut heartbeat = interval(HEARTBEAT_INTERVAL);
        heartbeat.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let mut sent_sounds = SentSounds::default();
        loop {
            tokio::select! {
                frame = frames.recv() => {
                    let Some(frame) = frame else { return Some(()) };
                    guest.note_frame_taken();
                    self.write_frame(frame, &mut sent_sounds, sounds).await?;
                }
                () = pings.wanted.notified() => self.send(Message::Ping(Vec::new().into())).await?,
                _ = heartbeat.tick() => self.say(&ServerMessage::Heartbeat).await?,
            }
        }
    }

    /// Writes one frame, and then its sounds and its picture.
    async fn write_frame(
        &mut self,
        frame: Frame,
        sent_sounds: &mut SentSounds,
        sounds: &SoundCache,
    ) -> Option<()> {
        if !frame.bytes.is_empty() {
            self.send(Message::text(String::from_utf8(frame.bytes).ok()?)).await?;
        }
        for (sound, volume) in frame.sounds {
            let prepared = sent_sounds.prepare(&sound, |sound| sounds.file_of(sound));
            let Some((number, file)) = prepared else { continue };
            if let Some(file) = file {
                self.send_file(FileKind::Sound, number, &file).await?;
            }
            self.say(&SoundMessage::Effect { number, volume }).await?;
        }
        if let Some(picture) = frame.picture {
            self.send_file(FileKind::Picture, picture.id(), picture.rgb_and_file().1).await?;
        }
        Some(())
    }

    /// Sends the file of a sound or a picture.
    async fn send_file(&mut self, kind: FileKind, number: u32, file: &[u8]) -> Option<()> {
        for message in file_messages(kind, number, file) {
            self.send(Message::binary(message)).await?;
        }
        Some(())
    }

    /// Sends a final message, and closes the socket.
    async fn end(&mut self, message: &ServerMessage<'_>) -> Option<()> {
        let close = async {
            self.say(message).await?;
            self.0.close().await.ok()
        };
        timeout(limits::CLOSE_TIMEOUT, close).await.ok()?
    }

    /// Sends a message as JSON.
    async fn say(&mut self, message: &impl Serialize) -> Option<()> {
        self.send(Message::text(serde_json::to_string(message).ok()?)).await
    }

    /// Sends a message, and waits until it is flushed.
    async fn send(&mut self, message: Message) -> Option<()> {
        self.0.send(message).await.ok()
    }
}
