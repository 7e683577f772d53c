//! One connection, from its first byte to the opening of its one channel.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use russh::keys::PrivateKey;
use russh::server::{Auth, ChannelOpenHandle, Config, Handler, Msg, PublicKeyOffer, Session};
use russh::{Channel, ChannelId, MethodKind, MethodSet, Preferred, Pty, SshId, kex};
use tokio::net::TcpStream;
use tokio::sync::oneshot;
use tokio::time::{Instant, sleep, timeout_at};

use super::HostKey;
use super::guest_channel::GuestChannel;
use crate::host::remote::admission::{Admission, SignIn, WayIn};
use crate::host::remote::limits;
use crate::host::remote::throttle::Throttled;
use crate::host::remote::waiting::Waiter;

/// The key exchanges that russh has and does not offer by itself. Clients without Curve25519 need them.
const NIST_EXCHANGES: [kex::Name; 3] =
    [kex::ECDH_SHA2_NISTP256, kex::ECDH_SHA2_NISTP384, kex::ECDH_SHA2_NISTP521];

/// The protocol's settings: a password, and no other way in.
fn config(key: PrivateKey) -> Config {
    Config {
        server_id: SshId::Standard("SSH-2.0-arcade".into()),
        keys: vec![key],
        methods: password_only(),
        preferred: Preferred {
            kex: [&Preferred::DEFAULT.kex[..], &NIST_EXCHANGES].concat().into(),
            ..Preferred::DEFAULT
        },
        // Clients begin by asking which methods there are, which counts as an attempt.
        max_auth_attempts: limits::ATTEMPTS + 1,
        auth_rejection_time_initial: Some(Duration::ZERO),
        window_size: limits::BYTES_PER_SECOND as u32,
        channel_buffer_size: 8,
        event_buffer_size: 2,
        inactivity_timeout: None,
        ..Config::default()
    }
}

/// The one method of signing in.
fn password_only() -> MethodSet {
    MethodSet::from(&[MethodKind::Password][..])
}

/// What serves the ssh connections of one server.
#[derive(Clone)]
pub struct SshService {
    config: Arc<Config>,
    admission: Arc<Admission>,
}

impl SshService {
    /// The service of a server that has this key.
    pub fn new(key: HostKey, admission: Arc<Admission>) -> Self {
        Self { config: Arc::new(config(key.0)), admission }
    }

    /// Serves a connection until it ends. Returning closes it.
    pub async fn serve(self, stream: TcpStream, address: IpAddr) {
        let Self { config, admission } = self;
        let Some((slot, waiter)) = admission.waiting.queue(address) else { return };
        let deadline = Instant::now() + limits::SIGN_IN_TIME;
        let (reader, writer) = stream.into_split();
        let stream = tokio::io::join(Throttled::new(reader, limits::BYTES_PER_SECOND), writer);
        let (opened, channel) = oneshot::channel();
        let handler = RequestHandler {
            admission: admission.clone(),
            waiter: waiter.clone(),
            attempts: 0,
            signed_in: None,
            opened: Some(opened),
        };

        let protocol =
            async { russh::server::start_stream(config, stream, handler).await.ok()?.1.await.ok() };
        let guest = async {
            let channel = timeout_at(deadline, channel).await.ok()?.ok()?;
            channel.run(&admission, slot, deadline).await;
            // Wait for the client to hang up once it has everything, which ends `protocol` first.
            sleep(limits::CLOSE_TIMEOUT).await;
            Some(())
        };
        tokio::select! {
            _ = protocol => {}
            _ = guest => {}
            () = waiter.evicted() => {}
        }
    }
}

/// Handles a client's requests. russh refuses those not handled here, such as forwarding.
struct RequestHandler {
    admission: Arc<Admission>,
    waiter: Arc<Waiter>,
    /// The number of passwords tried.
    attempts: usize,
    signed_in: Option<SignIn>,
    /// Sends the guest's first channel to `serve`. Later ones are refused.
    opened: Option<oneshot::Sender<GuestChannel>>,
}

impl Handler for RequestHandler {
    type Error = russh::Error;

    async fn auth_password(&mut self, user: &str, code: &str) -> Result<Auth, Self::Error> {
        self.attempts += 1;
        // russh's own count would give one more to a client that never asks about methods.
        if self.attempts > limits::ATTEMPTS {
            return Err(russh::Error::Disconnect);
        }
        self.signed_in = self.admission.sign_in(user, code, None, WayIn::Ssh, &self.waiter).await;
        Ok(match self.signed_in {
            Some(_) => Auth::Accept,
            None => {
                Auth::Reject { proceed_with_methods: Some(password_only()), partial_success: false }
            }
        })
    }

    async fn auth_publickey_offered(
        &mut self,
        _: &str,
        _: PublicKeyOffer<'_>,
    ) -> Result<Auth, Self::Error> {
        Ok(Auth::reject())
    }

    async fn channel_open_session(
        &mut self,
        channel: Channel<Msg>,
        reply: ChannelOpenHandle,
        session: &mut Session,
    ) -> Result<(), Self::Error> {
        if let Some((sign_in, opened)) = self.signed_in.take().zip(self.opened.take()) {
            reply.accept().await;
            let _ = opened.send(GuestChannel { sign_in, channel, connection: session.handle() });
        }
        Ok(())
    }

    async fn pty_request(
        &mut self,
        channel: ChannelId,
        _: &str,
        _: u32,
        _: u32,
        _: u32,
        _: u32,
        _: &[(Pty, u32)],
        session: &mut Session,
    ) -> Result<(), Self::Error> {
        session.channel_success(channel)
    }

    /// PuTTY matches replies to requests in order, so it needs one for each variable.
    async fn env_request(
        &mut self,
        channel: ChannelId,
        _: &str,
        _: &str,
        session: &mut Session,
    ) -> Result<(), Self::Error> {
        session.channel_success(channel)
    }

    /// The "shell" that a guest gets is the game.
    async fn shell_request(
        &mut self,
        channel: ChannelId,
        session: &mut Session,
    ) -> Result<(), Self::Error> {
        session.channel_success(channel)
    }

    async fn exec_request(
        &mut self,
        channel: ChannelId,
        _: &[u8],
        session: &mut Session,
    ) -> Result<(), Self::Error> {
        session.channel_failure(channel)
    }

    async fn subsystem_request(
        &mut self,
        channel: ChannelId,
        _: &str,
        session: &mut Session,
    ) -> Result<(), Self::Error> {
        session.channel_failure(channel)
    }

    async fn x11_request(
        &mut self,
        channel: ChannelId,
        _: bool,
        _: &str,
        _: &str,
        _: u32,
        session: &mut Session,
    ) -> Result<(), Self::Error> {
        session.channel_failure(channel)
    }
}
