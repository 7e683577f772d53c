//! Cuts a stream of bytes into whole sequences.
//!
//! The decoder takes one byte at a time, so it makes no difference where reads are split. Whatever
//! state it is in, Ctrl-C gets through, and silence returns it to the start.

use std::time::Duration;

use super::paste::Paste;
use super::sequence;
use crate::input::{Key, Report};

const ESC: u8 = 0x1b;
const CTRL_C: u8 = 0x03;
const BELL: u8 = 0x07;
/// Longer than any sequence that means something. The rest of a longer one is dropped.
const MAX_SEQUENCE_BYTES: usize = 64;

/// Where in a sequence the decoder is.
#[derive(Default)]
enum State {
    #[default]
    Start,
    /// After ESC, which may be a key of its own.
    Escape,
    /// After `ESC [`.
    Control,
    /// After `ESC O`.
    Shifted,
    /// After `ESC [ [`, a function key of the Linux console.
    ConsoleKey,
    /// After `ESC [ M`, which three raw bytes follow.
    OldMouse,
    /// After `ESC ]`, `ESC P` or `ESC _`, which may be Alt and that key.
    ReplyStart(char),
    /// Within a terminal's reply, such as `ESC ] … BEL`.
    Reply,
    /// After an ESC within a reply.
    ReplyEscape,
    /// Within a character of several bytes.
    Character {
        alt: bool,
    },
    Paste(Paste),
}

/// Turns the bytes from one terminal into reports.
#[derive(Default)]
pub(crate) struct Decoder {
    state: State,
    /// The sequence so far, without its introducer.
    pending: Vec<u8>,
}

impl Decoder {
    /// Takes more bytes, and appends what they complete.
    pub fn feed(&mut self, bytes: &[u8], reports: &mut Vec<Report>) {
        for &byte in bytes {
            if byte == CTRL_C {
                self.expire(reports);
            }
            self.state = self.advance(byte, reports);
        }
    }

    /// How long to wait for the rest of an unfinished sequence before calling [`Self::expire`].
    pub fn timeout(&self) -> Option<Duration> {
        let milliseconds = match self.state {
            State::Start => return None,
            State::Escape => 50,
            State::Paste(_) => 500,
            _ => 100,
        };
        Some(Duration::from_millis(milliseconds))
    }

    /// Gives up on an unfinished sequence. A lone ESC was the Esc key.
    pub fn expire(&mut self, reports: &mut Vec<Report>) {
        match std::mem::take(&mut self.state) {
            State::Escape => reports.push(Key::Esc.into()),
            State::ReplyStart(c) => reports.push(Key::Alt(c).into()),
            State::Paste(mut paste) => paste.pass_on(reports),
            _ => {}
        }
    }

    /// Takes one byte, and returns the state after it.
    fn advance(&mut self, byte: u8, reports: &mut Vec<Report>) -> State {
        match (std::mem::take(&mut self.state), byte) {
            (State::Paste(mut paste), _) => {
                if paste.take(byte, reports) {
                    State::Paste(paste)
                } else {
                    State::Start
                }
            }
            (State::Escape, _) => self.after_escape(byte, reports),
            (State::ReplyStart('_'), b'G')
            | (State::ReplyStart(']' | 'P'), b'0'..=b'9' | b'>' | b'!') => State::Reply,
            (State::ReplyStart(c), _) => {
                reports.push(Key::Alt(c).into());
                self.begin(byte, false, reports)
            }
            (State::Reply, ESC) => State::ReplyEscape,
            (State::Reply, BELL) | (State::ReplyEscape, b'\\') => State::Start,
            (State::Reply, b' '..) => State::Reply,
            (State::ReplyEscape, _) => self.after_escape(byte, reports),
            (State::Control, b'[') if self.pending.is_empty() => State::ConsoleKey,
            (State::Control, b'M') if self.pending.is_empty() => State::OldMouse,
            (State::Control, b'~') if self.pending == b"200" => State::Paste(Paste::default()),
            // rxvt ends shifted keys with `$`, which in a reply (after `?`) is not the end.
            (State::Control, b'@'..=b'~' | b'$')
                if byte != b'$' || !self.pending.starts_with(b"?") =>
            {
                if self.pending.len() < MAX_SEQUENCE_BYTES {
                    reports.extend(sequence::key_place(&self.pending, byte));
                    let report = sequence::control(&self.pending, byte);
                    if let Some(Report::Event(_)) = report {
                        reports.extend(sequence::modifiers(&self.pending));
                    }
                    reports.extend(report);
                }
                State::Start
            }
            (state @ State::Control, b' '..=b'?') | (state @ State::Shifted, b'0'..=b';') => {
                if self.pending.len() < MAX_SEQUENCE_BYTES {
                    self.pending.push(byte);
                }
                state
            }
            (State::Shifted, b'@'..=b'~') => finish(sequence::shifted(byte), reports),
            (State::ConsoleKey, b'A'..=b'E') => finish(Some(Key::F(byte - b'A' + 1)), reports),
            (State::OldMouse, b' '..) => {
                self.pending.push(byte);
                let [code, x, y] = self.pending[..] else { return State::OldMouse };
                let report = sequence::old_mouse(code, x, y);
                reports
                    .extend(report.as_ref().and(sequence::mouse_modifiers((code - b' ').into())));
                finish(report, reports)
            }
            (State::Character { alt }, 0x80..0xc0) => {
                self.pending.push(byte);
                match str::from_utf8(&self.pending) {
                    Ok(text) => finish(text.chars().find_map(|c| typed(c, alt)), reports),
                    Err(error) if error.error_len().is_none() => State::Character { alt },
                    Err(_) => State::Start,
                }
            }
            // A byte that does not belong in the sequence abandons it, and counts for itself.
            _ => self.begin(byte, false, reports),
        }
    }

    /// Takes the byte after an ESC.
    fn after_escape(&mut self, byte: u8, reports: &mut Vec<Report>) -> State {
        self.pending.clear();
        match byte {
            b'[' => State::Control,
            b'O' => State::Shifted,
            b']' | b'P' | b'_' => State::ReplyStart(byte.into()),
            b' '..=b'~' | 0xc2..=0xf4 => self.begin(byte, true, reports),
            _ => {
                reports.push(Key::Esc.into());
                self.begin(byte, false, reports)
            }
        }
    }

    /// Takes the first byte of a key.
    fn begin(&mut self, byte: u8, alt: bool, reports: &mut Vec<Report>) -> State {
        match byte {
            ESC => State::Escape,
            b' '..=b'~' => finish(typed(byte.into(), alt), reports),
            0xc2..=0xf4 => {
                self.pending.clear();
                self.pending.push(byte);
                State::Character { alt }
            }
            _ => finish(sequence::control_byte(byte), reports),
        }
    }
}

/// The key that types a character.
fn typed(c: char, alt: bool) -> Option<Key> {
    (!c.is_control()).then_some(if alt { Key::Alt(c) } else { Key::Char(c) })
}

/// Ends a sequence, reporting what it meant, if anything.
fn finish(meaning: Option<impl Into<Report>>, reports: &mut Vec<Report>) -> State {
    reports.extend(meaning.map(Into::into));
    State::Start
}
