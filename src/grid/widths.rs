//! Character widths in one load.
//!
//! Nearly every character is plain: it is drawn as itself, takes one or two columns, and never forms
//! a cluster with another plain one. Finding that out takes several of Unicode's tables, so each
//! answer is kept in a flat table. It starts as zeros, so only the pages of the scripts in use ever
//! take memory.

use std::sync::atomic::{AtomicU8, Ordering};

use unicode_segmentation::UnicodeSegmentation;

use super::text::displayed;

/// For Unicode's first two planes: 0 if unknown, the width of a plain character, or [`NOT_PLAIN`].
static KNOWN: [AtomicU8; 0x2_0000] = [const { AtomicU8::new(0) }; 0x2_0000];
/// Above every width, and 0 in the bits that widths use.
const NOT_PLAIN: u8 = 4;

/// The width of a plain character that has been [looked up](look_up), or else 0.
#[inline]
pub fn recall(c: char) -> usize {
    (entry(c) % NOT_PLAIN).into()
}

/// The width of a plain character, or 0 for any other.
#[inline]
pub fn look_up(c: char) -> usize {
    match entry(c) {
        width @ 1..NOT_PLAIN => width.into(),
        0 => classify(c),
        _ => 0,
    }
}

/// A character's entry in the table.
#[inline]
fn entry(c: char) -> u8 {
    KNOWN.get(c as usize).map_or(NOT_PLAIN, |entry| entry.load(Ordering::Relaxed))
}

/// Fills in a character's entry, and returns what looking it up gives.
#[cold]
fn classify(c: char) -> usize {
    // Every character that can join a plain one also joins a copy of itself.
    let mut bytes = [0; 8];
    let length = (0..2).fold(0, |at, _| at + c.encode_utf8(&mut bytes[at..]).len());
    let twice = str::from_utf8(&bytes[..length]).unwrap_or_default();
    let (shown, width) = displayed(c);
    let is_plain = shown == c && width > 0 && twice.graphemes(true).count() == 2;
    KNOWN[c as usize].store(if is_plain { width as u8 } else { NOT_PLAIN }, Ordering::Relaxed);
    recall(c)
}
