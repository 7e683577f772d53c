//! The calls between the engine and the page's script, which are the module's only imports and exports.

#![expect(unsafe_code, reason = "imports and exports cannot be declared without it")]

use std::path::Path;
use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::session;
use crate::host::page::seat::{FileKind, file_messages};

// `web_page` looks for this name.
#[link(wasm_import_module = "arcade-page-1")]
unsafe extern "C" {
    /// Gives the script a message as JSON, and returns the length of its reply.
    fn send_json(bytes: *const u8, length: usize) -> usize;
    /// Copies that reply to a buffer of its length.
    fn copy_reply(buffer: *mut u8);
    /// Gives the script a piece of a file.
    fn send_piece(bytes: *const u8, length: usize);
}

/// Something for the script to do that is not about the seat.
#[derive(Serialize)]
#[serde(rename_all = "camelCase", tag = "type")]
pub enum Request<'a> {
    IsTouch,
    /// Asks for two random 32-bit numbers.
    Random,
    /// Asks for the milliseconds since 1970, and the seconds by which the time zone is ahead of UTC.
    Time,
    /// Asks for what has happened in the page since this was last asked.
    Input,
    /// Asks for the text that is stored under a path, if any is.
    Read {
        path: &'a Path,
    },
    /// Stores a text, or removes what is stored. The reply says why that failed, if it did.
    Write {
        path: &'a Path,
        text: Option<&'a str>,
    },
    Warn {
        text: &'a str,
    },
    /// Leaves `main` by a JavaScript exception, which drops nothing, and starts stepping the game.
    Start,
    /// The game is over, with these last lines.
    End {
        text: &'a str,
    },
}

/// Sends a message, and returns its reply. The default stands for one that cannot be read.
pub fn ask<Reply: DeserializeOwned + Default>(message: &impl Serialize) -> Reply {
    let reply = exchange(&serde_json::to_vec(message).unwrap_or_default());
    serde_json::from_slice(&reply).unwrap_or_default()
}

/// Sends a message that has no reply.
pub fn tell(message: &impl Serialize) {
    ask::<()>(message);
}

/// Sends JSON, and returns the JSON of the reply.
pub fn exchange(json: &[u8]) -> Vec<u8> {
    // SAFETY: the script reads only the bytes that it is given.
    let mut reply = vec![0; unsafe { send_json(json.as_ptr(), json.len()) }];
    // SAFETY: the script writes as many bytes as it has just said.
    unsafe { copy_reply(reply.as_mut_ptr()) };
    reply
}

/// Sends the file of a sound or a picture.
pub fn give_file(kind: FileKind, number: u32, file: &[u8]) {
    for message in file_messages(kind, number, file) {
        // SAFETY: the script reads only the bytes that it is given.
        unsafe { send_piece(message.as_ptr(), message.len()) }
    }
}

/// Has any panic shown in the page. The script calls this before `main`.
#[unsafe(no_mangle)]
extern "C" fn arcade_prepare() {
    std::panic::set_hook(Box::new(|panic| {
        tell(&Request::End { text: &format!("The game {panic}") });
    }));
}

/// Takes input, runs the ticks that are due by a time in milliseconds, and sends a frame. Returns
/// whether the game has a use for the next call even without input.
#[unsafe(no_mangle)]
extern "C" fn arcade_step(milliseconds: f64) -> bool {
    session::step(Duration::from_secs_f64(milliseconds.max(0.0) / 1000.0))
}

/// Closes the scenes, since the page is going away.
#[unsafe(no_mangle)]
extern "C" fn arcade_close() {
    session::close();
}
