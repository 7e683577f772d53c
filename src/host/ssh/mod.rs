//! Hosting a game for guests who join with ssh.
//!
//! The game's loop (`hosted_loop`) is as synchronous as a local one. The network runs on one other thread,
//! which holds all the async code, and the two meet only in each guest's `link`.

mod addresses;
mod admission;
mod codes;
mod connection;
mod guest_channel;
mod guest_list;
mod host_key;
mod hosted_loop;
mod lateness;
mod limits;
mod link;
mod listener;
mod log;
mod names;
mod remote_seat;
mod server;
mod throttle;
mod waiting;

pub use server::Server;
