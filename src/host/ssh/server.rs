//! The server's public API.

use std::fmt;
use std::net::{SocketAddr, TcpListener};
use std::path::Path;
use std::sync::Arc;

use rand::RngExt;
use russh::keys::{HashAlg, PrivateKey};

use super::admission::Admission;
use super::hosted_loop::HostedLoop;
use super::listener::Network;
use super::log::Log;
use super::{host_key, link};
use crate::host::signals::{self, SignalWatch};
use crate::host::{Error, Options};
use crate::scene::{RunMode, Scene, Stepper};

/// The characters of a random join code: none that looks like another.
const CODE_CHARACTERS: &[u8] = b"abcdefghjkmnpqrstuvwxyz23456789";
const CODE_LENGTH: usize = 8;

/// Hosts any scene for guests who join with `ssh -p PORT NAME@HOST`. It needs the `ssh` feature.
///
/// Each guest is a [`Seat`](crate::Seat), announced by [`Event::Joined`](crate::Event::Joined). The
/// scene ticks once for all of them and is drawn once for each. Guests get the game and nothing
/// else: no shell, commands, files or forwarding.
///
/// ```no_run
/// # fn host(game: impl arcade::Scene) -> Result<(), arcade::Error> {
/// let server = arcade::Server::bind(([127, 0, 0, 1], 2222).into(), "host_key")?;
/// println!("The password is {}", server.code());
/// server.run(game, &arcade::Options::new(), |line| println!("{line}"))
/// # }
/// ```
pub struct Server {
    listener: TcpListener,
    address: SocketAddr,
    key: PrivateKey,
    code: String,
}

impl Server {
    /// Listens on an address, with a random join code and the host key in a file, which is made if
    /// it is missing.
    ///
    /// # Errors
    ///
    /// If the address is taken or not this machine's, or the key cannot be read or made.
    pub fn bind(address: SocketAddr, host_key: impl AsRef<Path>) -> Result<Self, Error> {
        let host_key = host_key.as_ref();
        let listener = TcpListener::bind(address)
            .map_err(|error| Error::about(format_args!("cannot listen on {address}"), &error))?;
        let key = host_key::read_or_make(host_key)
            .map_err(|error| Error::about(host_key.display(), &error))?;
        let character =
            |_| char::from(CODE_CHARACTERS[rand::rng().random_range(0..CODE_CHARACTERS.len())]);
        Ok(Self {
            address: listener.local_addr()?,
            listener,
            key,
            code: (0..CODE_LENGTH).map(character).collect(),
        })
    }

    /// With this join code.
    #[must_use]
    pub fn with_code(self, code: impl Into<String>) -> Self {
        Self { code: code.into(), ..self }
    }

    /// The join code, which guests give as their ssh password.
    pub fn code(&self) -> &str {
        &self.code
    }

    /// The address that the server listens on, with the real port if 0 was asked for.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// The host key's fingerprint, as ssh shows it to a new guest.
    pub fn fingerprint(&self) -> String {
        self.key.fingerprint(HashAlg::Sha256).to_string()
    }

    /// Hosts a scene until it ends or a signal comes, and then restores every guest's terminal.
    /// After a signal, the process dies of it.
    ///
    /// Of the options, the seed applies, and colours and ASCII apply to every guest. There is no
    /// sound and no recording. `log` gets a line for each join, leave and refusal, on a thread of
    /// its own.
    ///
    /// # Errors
    ///
    /// If the system refuses a thread or a socket.
    pub fn run(
        self,
        scene: impl Scene,
        options: &Options,
        log: impl FnMut(&str) + Send + 'static,
    ) -> Result<(), Error> {
        let watch = SignalWatch::start()?;
        let (log, log_thread) = Log::start(log)?;
        let (to_loop, arrivals) = link::channel();
        let admission = Arc::new(Admission::new(self.code, to_loop, log.clone()));
        let network = Network::start(self.listener, self.key, admission)?;

        let mut stepper = Stepper::new(Box::new(scene), options.seed_or_random(), RunMode::Hosted);
        stepper.context().set_muted(true);
        let signal = HostedLoop::new(stepper, options, log).run(arrivals, &watch);
        drop((network, log_thread));
        signal.map_or(Ok(()), |signal| signals::die_of(signal))
    }
}

/// The key and the join code are secrets, and are left out.
impl fmt::Debug for Server {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Server").field("address", &self.address).finish_non_exhaustive()
    }
}
