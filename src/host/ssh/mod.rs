//! The way in for guests who join with ssh.

pub mod connection;
mod guest_channel;
pub mod host_key;
