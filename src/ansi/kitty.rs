//! Shows one still image with kitty's graphics protocol, over its block-character fallback.
//!
//! Clearing the screen frees an image, and scrolling moves it. Leaving the alternate screen takes
//! it away, so nothing is left behind.

use std::io::Write;

use base64::prelude::{BASE64_STANDARD, Engine};

use crate::grid::{Illustration, Rect};

/// The image's id, with replies turned off.
const IMAGE: &str = "i=7411,q=2";
/// The bytes whose base64 fills one of the protocol's chunks.
const CHUNK_BYTES: usize = 3072;
const PNG_SIGNATURE: &[u8] = b"\x89PNG";
const CLEAR_SCREEN: &[u8] = b"\x1b[2J";

/// The image that a terminal shows.
#[derive(Default)]
pub(crate) struct KittyImage(Option<(Illustration, Rect)>);

impl KittyImage {
    /// Appends to `frame` the commands that show the `wanted` image, or delete the previous one.
    /// Returns whether they move the cursor.
    pub fn update(&mut self, wanted: Option<(Illustration, Rect)>, frame: &mut Vec<u8>) -> bool {
        if wanted == self.0 && (frame.is_empty() || wanted.is_none()) {
            return false;
        }
        let was_cleared = frame.windows(CLEAR_SCREEN.len()).any(|bytes| bytes == CLEAR_SCREEN);
        let old = std::mem::replace(&mut self.0, wanted).map(|(picture, _)| picture);
        let is_kept = !was_cleared && old.as_ref() == self.0.as_ref().map(|(picture, _)| picture);
        if old.is_some() && !is_kept {
            let _ = write!(frame, "\x1b_Ga=d,d=I,{IMAGE}\x1b\\");
        }
        let Some((picture, Rect { x, y, width, height })) = &self.0 else { return false };
        if !is_kept {
            upload(picture, frame);
        }
        let _ = write!(frame, "\x1b[{};{}H", y + 1, x + 1);
        let _ = write!(frame, "\x1b_Ga=p,{IMAGE},p=1,c={width},r={height},C=1,z=1\x1b\\");
        true
    }
}

/// Appends the commands that upload a picture: its file if that is a PNG, or else raw RGB.
fn upload(picture: &Illustration, out: &mut Vec<u8>) {
    let (width, height) = picture.size();
    let (format, bytes) = match picture.rgb_and_file() {
        (_, file) if file.starts_with(PNG_SIGNATURE) => ("f=100".into(), file),
        (rgb, _) => (format!("f=24,s={width},v={height}"), rgb),
    };
    let mut keys = format!("a=t,{IMAGE},{format}");
    let mut chunks = bytes.chunks(CHUNK_BYTES).peekable();
    while let Some(chunk) = chunks.next() {
        let has_more = u8::from(chunks.peek().is_some());
        let _ = write!(out, "\x1b_G{keys},m={has_more};{}\x1b\\", BASE64_STANDARD.encode(chunk));
        keys = "q=2".into();
    }
}

#[cfg(test)]
mod tests;
