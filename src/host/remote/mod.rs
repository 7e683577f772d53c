//! The code shared by ssh and web guests: admission, names, limits and the link to the loop.
//!
//! The game's loop is synchronous. The network runs on one other thread, which holds all the async
//! code, and the two meet only in each guest's `link`.

pub mod addresses;
pub mod admission;
pub mod codes;
pub mod guest_list;
mod lateness;
pub mod limits;
pub mod link;
mod link_meter;
pub mod log;
pub mod names;
pub mod network;
pub mod refusal;
mod remote_seat;
pub mod seated_guest;
pub mod seats;
pub mod throttle;
pub mod waiting;
