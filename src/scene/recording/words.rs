//! The words that a recording uses for values.

use crate::grid::{ColorDepth, Device};
use crate::input::{Button, MouseAction, Seat};
use crate::scene::RunMode;

/// Each value of some type, with its word.
pub type Words<T> = &'static [(T, &'static str)];

pub const MODES: Words<RunMode> = &[(RunMode::Local, "local"), (RunMode::Hosted, "hosted")];
pub const MUTING: Words<bool> = &[(false, "sound"), (true, "muted")];
pub const KEEPING_UP: Words<bool> = &[(true, "keeps-up"), (false, "falls-behind")];
pub const CHARACTERS: Words<bool> = &[(false, "unicode"), (true, "ascii")];
pub const CONSOLES: Words<bool> = &[(false, "emulator"), (true, "linux-console")];
pub const DEVICES: Words<Device> =
    &[(Device::Terminal, "cells"), (Device::Browser, "browser"), (Device::Touch, "touch")];
pub const DEPTHS: Words<ColorDepth> = &[
    (ColorDepth::Monochrome, "no-colors"),
    (ColorDepth::Ansi16, "16-colors"),
    (ColorDepth::Ansi256, "256-colors"),
    (ColorDepth::TrueColor, "truecolor"),
];
pub const MOUSE_ACTIONS: Words<MouseAction> = &[
    (MouseAction::Press(Button::Left), "press-left"),
    (MouseAction::Press(Button::Middle), "press-middle"),
    (MouseAction::Press(Button::Right), "press-right"),
    (MouseAction::Drag(Button::Left), "drag-left"),
    (MouseAction::Drag(Button::Middle), "drag-middle"),
    (MouseAction::Drag(Button::Right), "drag-right"),
    (MouseAction::Release(Button::Left), "release-left"),
    (MouseAction::Release(Button::Middle), "release-middle"),
    (MouseAction::Release(Button::Right), "release-right"),
    (MouseAction::WheelUp, "wheel-up"),
    (MouseAction::WheelDown, "wheel-down"),
    (MouseAction::Move, "move"),
];

/// The word for a value.
pub fn word_for<T: PartialEq>(words: Words<T>, value: T) -> &'static str {
    words.iter().find(|(known, _)| *known == value).map_or("?", |(_, word)| word)
}

/// The word for a seat: `local`, or such as `guest3` or `host1`.
pub fn seat_word(seat: Seat) -> String {
    match seat {
        Seat::LOCAL => "local".into(),
        Seat { number, is_host: true } => format!("host{number}"),
        Seat { number, is_host: false } => format!("guest{number}"),
    }
}

/// The seat that a word stands for.
pub fn parse_seat(word: &str) -> Option<Seat> {
    let numbered =
        |prefix, is_host| Some(Seat { number: word.strip_prefix(prefix)?.parse().ok()?, is_host });
    (word == "local").then_some(Seat::LOCAL).or(numbered("host", true)).or(numbered("guest", false))
}

/// Any text as one word. It is in quotes, and `%`, white space and control characters are written
/// as a number in hexadecimal between two `%`.
pub fn quote(text: &str) -> String {
    let escape = |c: char| match c == '%' || c.is_whitespace() || c.is_control() {
        true => format!("%{:x}%", u32::from(c)),
        false => c.into(),
    };
    format!("\"{}\"", String::from_iter(text.chars().map(escape)))
}

/// The inverse of `quote`.
pub fn unquote(word: &str) -> Option<String> {
    let parts = word.strip_prefix('"')?.strip_suffix('"')?.split('%');
    let unescape = |(place, part): (usize, &str)| match place % 2 {
        0 => Some(part.to_owned()),
        _ => char::from_u32(u32::from_str_radix(part, 16).ok()?).map(String::from),
    };
    parts.enumerate().map(unescape).collect()
}
