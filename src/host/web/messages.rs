//! The JSON messages that a page and the server exchange to get a seat.

use serde::{Deserialize, Serialize};

/// The page's first message.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Join {
    pub name: String,
    pub code: String,
    /// The secret by which this browser is known as the guest of that name.
    pub token: Option<String>,
    pub columns: u32,
    pub rows: u32,
    #[serde(default)]
    pub is_touch: bool,
}

/// A message to the page about its connection, as opposed to a frame or a sound.
#[derive(Serialize)]
#[serde(rename_all = "camelCase", tag = "type")]
pub enum ServerMessage<'a> {
    /// The guest has a seat.
    Seated,
    /// The refusals: for a wrong code, a taken name, or any other reason.
    WrongCode,
    NameTaken {
        text: &'a str,
    },
    Refused {
        text: &'a str,
    },
    /// Their seat has ended, and the page must not reconnect by itself.
    Ended {
        text: &'a str,
    },
    /// Shows that the link works.
    Heartbeat,
}
