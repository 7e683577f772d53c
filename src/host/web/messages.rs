//! What a page and the server say to each other about getting a seat, as JSON.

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

/// A message to the page that is not about its seat.
#[derive(Serialize)]
#[serde(rename_all = "camelCase", tag = "type")]
pub enum ServerMessage<'a> {
    /// The guest has a seat.
    Seated,
    /// They get none, because of their code, their name, or else the room.
    WrongCode,
    NameTaken {
        text: &'a str,
    },
    Refused {
        text: &'a str,
    },
    /// Their seat has ended, and the page must not take it again by itself.
    Ended {
        text: &'a str,
    },
    /// Shows that the link works.
    Heartbeat,
}
