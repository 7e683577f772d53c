//! What a guest has to know to get in.

use std::net::IpAddr;

use super::qr_code::QrCode;

/// The placeholder for the guest's name in the join command.
const NAME: &str = "NAME";

/// Where a server is, and its join code.
pub struct Invitation {
    /// The machine's addresses, of which the first is shown. There is at least one.
    pub addresses: Vec<IpAddr>,
    /// The port for ssh.
    pub port: u16,
    pub code: String,
    pub fingerprint: String,
    /// The web page at each of those addresses, or only its public URL. Empty if there is no page.
    pub pages: Vec<WebInvitation>,
    /// How to let other machines in, if only this one can join.
    pub how_to_open: Option<String>,
}

/// How to join from a browser.
pub struct WebInvitation {
    /// The page's address.
    pub url: String,
    /// That address with the join code.
    pub qr_code: Option<QrCode>,
}

impl WebInvitation {
    /// The page's address as people type it. A proxy may need the slash that ends a path.
    pub fn short_url(&self) -> &str {
        let url = self.url.trim_start_matches("http://");
        if self.url.matches('/').count() > 3 { url } else { url.trim_end_matches('/') }
    }
}

impl Invitation {
    /// The address that is shown.
    pub fn ip(&self) -> IpAddr {
        self.addresses[0]
    }

    /// The page that is shown, if there is one.
    pub fn web(&self) -> Option<&WebInvitation> {
        self.pages.first()
    }

    /// Shows the machine's next address, in case the guests are on another of its networks.
    pub fn show_next(&mut self) {
        self.addresses.rotate_left(1);
        if !self.pages.is_empty() {
            self.pages.rotate_left(1);
        }
    }

    /// The command that joins.
    pub fn command(&self) -> String {
        format!("ssh -p {} {NAME}@{}", self.port, self.ip())
    }

    /// A sentence on the other addresses, if there are any.
    pub fn alternatives(&self) -> Option<String> {
        let others: Vec<_> = self.addresses[1..].iter().map(IpAddr::to_string).collect();
        (!others.is_empty()).then(|| format!("This machine is also at {}.", others.join(", ")))
    }
}
