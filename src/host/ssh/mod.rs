//! The way in for guests who join with ssh.

mod connection;
mod guest_channel;
mod host_key;

pub use connection::SshService;
pub use host_key::HostKey;
