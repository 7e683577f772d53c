//! What a guest has to know to get in.

use std::net::{IpAddr, SocketAddr};

use super::qr_code::QrCode;

/// What stands for the guest's name in the join command.
const NAME: &str = "NAME";

/// Where a server is, and its join code.
pub struct Invitation {
    /// An address that leads to the server from the guests' machines.
    pub address: SocketAddr,
    /// The machine's other addresses, in case the guests are on another of its networks.
    pub other_addresses: Vec<IpAddr>,
    pub code: String,
    pub fingerprint: String,
    pub web: Option<WebInvitation>,
    /// How to let other machines in, if only this one can join.
    pub how_to_open: Option<String>,
}

/// The way in for a browser.
pub struct WebInvitation {
    /// The page's address.
    pub url: String,
    /// The port that the server listens on, which a proxy hides.
    #[cfg_attr(not(feature = "ssh"), expect(dead_code, reason = "only a server prints it"))]
    pub port: u16,
    /// That address with the join code.
    pub qr_code: Option<QrCode>,
}

impl WebInvitation {
    /// The page's address as people type it.
    pub fn short_url(&self) -> &str {
        self.url.trim_start_matches("http://").trim_end_matches('/')
    }
}

impl Invitation {
    /// The command that joins.
    pub fn command(&self) -> String {
        format!("ssh -p {} {NAME}@{}", self.address.port(), self.address.ip())
    }

    /// A sentence on the other addresses, if there are any.
    pub fn alternatives(&self) -> Option<String> {
        let others: Vec<_> = self.other_addresses.iter().map(IpAddr::to_string).collect();
        (!others.is_empty()).then(|| format!("This machine is also at {}.", others.join(", ")))
    }
}
