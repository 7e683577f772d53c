//! The server's public API.

use std::net::{IpAddr, SocketAddr, TcpListener};
use std::path::Path;
use std::sync::Arc;
use std::{fmt, io};

use super::remote::admission::Admission;
use super::remote::codes::{self, Codes};
use super::remote::guest_list::GuestList;
use super::remote::log::Log;
use super::remote::network::Network;
use super::remote::seats::Guests;
use super::remote::{addresses, link};
use super::ssh::{HostKey, SshService};
use super::unix::play;
#[cfg(feature = "web")]
use super::web::{WebAddress, WebService};
use super::{Error, Options};
use crate::scene::Scene;

/// Hosts any scene for guests who join with `ssh -p PORT NAME@HOST`. It needs the `ssh` feature.
///
/// Each guest is a [`Seat`](crate::Seat), announced by [`Event::Joined`](crate::Event::Joined). The
/// scene ticks once for all of them and is drawn once for each. Guests get the game and nothing
/// else: no shell, commands, files or forwarding.
///
/// A guest keeps their seat while they are [away](crate::Context::is_away), and gets the same one
/// whenever they return. Only their browser or their
/// [personal code](crate::Context::personal_code) opens it.
///
/// A game can also have a [host](crate::Seat::is_host), [here](Self::with_local_host) or
/// [over ssh](Self::with_host_code). What a host may do is up to the scene.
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
    key: HostKey,
    codes: Codes,
    has_local_host: bool,
    /// Where browsers connect, if they can.
    web_listener: Option<TcpListener>,
    #[cfg(feature = "web")]
    web_url: Option<String>,
    #[cfg(feature = "web")]
    web_title: String,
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
        let listener = listen(address)?;
        let key = HostKey::read_or_make(host_key)
            .map_err(|error| Error::about(host_key.display(), &error))?;
        Ok(Self {
            address: listener.local_addr()?,
            listener,
            key,
            codes: Codes { join: codes::random(codes::JOIN_LENGTH), host: None },
            has_local_host: false,
            web_listener: None,
            #[cfg(feature = "web")]
            web_url: None,
            #[cfg(feature = "web")]
            web_title: "arcade".into(),
        })
    }

    /// With this join code, which is case-insensitive.
    #[must_use]
    pub fn with_code(self, code: impl Into<String>) -> Self {
        Self { codes: Codes { join: code.into(), ..self.codes }, ..self }
    }

    /// With a second code, which gives whoever signs in with it a host's seat.
    #[must_use]
    pub fn with_host_code(self, code: impl Into<String>) -> Self {
        Self { codes: Codes { host: Some(code.into()), ..self.codes }, ..self }
    }

    /// With this terminal as a host's seat, [`Seat::LOCAL`](crate::Seat::LOCAL). F1 and Ctrl-C there
    /// end the game, and it is restored as by [`run`](crate::run).
    #[must_use]
    pub fn with_local_host(self) -> Self {
        Self { has_local_host: true, ..self }
    }

    /// With a page for browsers on this port, or on a free one for 0, at the server's own address. It
    /// needs the `web` feature. Their guests are seats like any other, and can also hear effects.
    ///
    /// The page takes the join code from its address, after a `#`, or else asks for it. It is served
    /// over plain HTTP, so it does not accept the host code.
    ///
    /// # Errors
    ///
    /// If the port is taken.
    #[cfg(feature = "web")]
    pub fn with_web(self, port: u16) -> Result<Self, Error> {
        let web_listener = Some(listen(SocketAddr::new(self.address.ip(), port))?);
        Ok(Self { web_listener, ..self })
    }

    /// With the page also at this address, such as `https://example.org/quiz/`, behind a proxy or a
    /// tunnel. A page from any other site is refused.
    #[cfg(feature = "web")]
    #[must_use]
    pub fn with_web_url(self, url: impl Into<String>) -> Self {
        Self { web_url: Some(url.into()), ..self }
    }

    /// With this title on the page and its tab, in place of `arcade`.
    #[cfg(feature = "web")]
    #[must_use]
    pub fn with_web_title(self, title: impl Into<String>) -> Self {
        Self { web_title: title.into(), ..self }
    }

    /// The port of the page, if there is one.
    #[cfg(feature = "web")]
    pub fn web_port(&self) -> Option<u16> {
        Some(self.web_listener.as_ref()?.local_addr().ok()?.port())
    }

    /// The addresses of the page, the likeliest first: the [web URL](Self::with_web_url), or else
    /// one for each of the [guest addresses](Self::guest_addresses). There are none without a page.
    #[cfg(feature = "web")]
    pub fn web_addresses(&self) -> Vec<WebAddress> {
        let Some(port) = self.web_port() else { return Vec::new() };
        let url_at = |ip| format!("http://{}/", SocketAddr::new(ip, port));
        let urls = match &self.web_url {
            Some(url) => vec![url.clone()],
            None => self.guest_addresses().into_iter().map(url_at).collect(),
        };
        urls.into_iter().map(|url| WebAddress::new(url, &self.codes.join)).collect()
    }

    /// The join code, which guests give as their ssh password.
    pub fn code(&self) -> &str {
        &self.codes.join
    }

    /// The address that the server listens on, with the real port if 0 was asked for.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// The addresses to give to guests, the likeliest first. There is at least one. For a server
    /// that listens on all of the machine's interfaces, they are those of the interfaces.
    pub fn guest_addresses(&self) -> Vec<IpAddr> {
        addresses::reaching(self.address.ip())
    }

    /// The host key's fingerprint, as ssh shows it to a new guest.
    pub fn fingerprint(&self) -> String {
        self.key.fingerprint()
    }

    /// Hosts a scene until it ends or a signal comes, and then restores every guest's terminal and
    /// says that the server has stopped, or after a panic that the game has failed. After a signal,
    /// the process dies of it.
    ///
    /// Of the options, the seed and [`Options::record`] apply, and colours and ASCII apply to every
    /// guest. Only browsers get sound, and there is no cast. `log` gets a line for each join, leave and refusal, on a thread of
    /// its own. With a local host, it gets only the closing lines, once the terminal is restored.
    ///
    /// # Errors
    ///
    /// If the host code is the join code, or the system refuses a thread or a socket. With a local
    /// host, also as for [`run`](crate::run).
    pub fn run(
        self,
        scene: impl Scene,
        options: &Options,
        log: impl FnMut(&str) + Send + 'static,
    ) -> Result<(), Error> {
        // The join code is matched in any case, so a guest could type the host code by accident.
        let join_code = self.codes.join.to_lowercase();
        if self.codes.host.as_ref().is_some_and(|code| code.to_lowercase() == join_code) {
            let cause = "the host code must differ from the join code";
            return Err(io::Error::new(io::ErrorKind::InvalidInput, cause).into());
        }
        let terminal = self.has_local_host.then(|| play::open_terminal(options)).transpose()?;
        let (log, log_thread) = Log::start(log)?;

        let guest_list = Arc::new(GuestList::default());
        let (to_loop, arrivals) = link::channel();
        let network_log = if self.has_local_host { Log::silent() } else { log.clone() };
        let admission = Admission::new(self.codes, guest_list.clone(), to_loop, network_log);
        let admission = Arc::new(admission);
        let options = &options.for_server(self.web_listener.is_some());
        let network = Network::start(|network| {
            let ssh = SshService::new(self.key, admission.clone());
            network.accept(self.listener, move |stream, peer| ssh.clone().serve(stream, peer))?;
            #[cfg(feature = "web")]
            if let Some(listener) = self.web_listener {
                let web = WebService::new(admission, self.web_url.as_deref(), &self.web_title);
                network.accept(listener, move |stream, peer| web.clone().serve(stream, peer))?;
            }
            Ok(())
        })?;

        let logs = (log, log_thread);
        let guests = Guests::new(network, arrivals, guest_list, logs, options);
        play::play(Box::new(scene), options, terminal, Some(Box::new(guests)))
    }
}

/// Starts listening on an address.
fn listen(address: SocketAddr) -> Result<TcpListener, Error> {
    let refused = |error| Error::about(format_args!("cannot listen on {address}"), &error);
    TcpListener::bind(address).map_err(refused)
}

/// The key and the codes are secrets, and are left out.
impl fmt::Debug for Server {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Server").field("address", &self.address).finish_non_exhaustive()
    }
}
