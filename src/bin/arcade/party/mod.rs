//! What hosted games share. Each is one scene that lasts as long as the server.

pub mod leaderboard;
pub mod lobby;
pub mod roster;
#[cfg(test)]
pub mod testing;
