//! What whole sequences mean. One that means nothing to a game gives nothing.

use crate::input::{Button, Event, Key, Modifiers, MouseAction, Report};

/// The bits of a key's modifier parameter, once 1 is taken off it.
const SHIFT: u32 = 1;
const ALT: u32 = 2;
const CTRL: u32 = 4;
/// Super, Hyper and Meta.
const OTHER_MODIFIERS: u32 = 8 | 16 | 32;
const CAPS_LOCK: u32 = 64;
/// The kitty protocol's event type for a release.
const RELEASED: u32 = 3;

/// The parameters of a control sequence: fields between `;`, each with parts between `:`.
#[derive(Clone, Copy)]
struct Parameters<'a>(&'a str);

impl Parameters<'_> {
    /// One part of one field, if it is there and is a number.
    fn get(self, field: usize, part: usize) -> Option<u32> {
        self.0.split(';').nth(field)?.split(':').nth(part)?.parse().ok()
    }

    /// The bits of the modifiers that a key was pressed with.
    fn modifiers(self) -> u32 {
        self.get(1, 0).unwrap_or(1).saturating_sub(1)
    }
}

/// The key that a lone control byte stands for.
pub fn control_byte(byte: u8) -> Option<Key> {
    Some(match byte {
        b'\r' | b'\n' => Key::Enter,
        b'\t' => Key::Tab,
        0x08 | 0x7f => Key::Backspace,
        0x1b => Key::Esc,
        0 => Key::Ctrl(' '),
        1..0x20 => Key::Ctrl(char::from(byte + 0x40).to_ascii_lowercase()),
        _ => return None,
    })
}

/// The key that `ESC O` and a letter stand for.
pub fn shifted(letter: u8) -> Option<Key> {
    match letter {
        b'M' => Some(Key::Enter),
        b'R' => Some(Key::F(3)),
        // The keypad in application mode sends its characters 64 higher.
        b'j'..=b'y' => Some(Key::Char((letter - 64).into())),
        _ => lettered(letter),
    }
}

/// What `ESC [`, some parameters and a final byte mean.
pub fn control(parameters: &[u8], last: u8) -> Option<Report> {
    let text = str::from_utf8(parameters).ok()?;
    if let Some(fields) = text.strip_prefix('<') {
        let field = |field| Parameters(fields).get(field, 0);
        let released = [b'M', b'm'].iter().position(|&letter| letter == last)? == 1;
        return mouse(field(0)?, field(1)?, field(2)?, released);
    }
    if let Some(flags) = text.strip_prefix('?') {
        if last == b'c' {
            return Some(Report::QueryAnswered);
        }
        let reports_releases = last == b'u' && Parameters(flags).get(0, 0)? & 2 != 0;
        return reports_releases.then_some(Report::ReleasesSupported);
    }
    if !text.bytes().all(|byte| matches!(byte, b'0'..=b';')) {
        return None;
    }
    let parameters = Parameters(text);
    let modifiers = parameters.modifiers();
    let key = match (last, parameters.get(0, 0)) {
        (b'O', None) => return Some(Report::FocusLost),
        // On a layout such as Russian, Ctrl-C is known only by the Latin key in the third part.
        (b'u', Some(code)) => {
            let latin = parameters.get(0, 2).filter(|_| modifiers & CTRL != 0 && code > 0x7f);
            coded(latin.unwrap_or(code), parameters.get(0, 1), modifiers)?
        }
        // xterm's modifyOtherKeys.
        (b'~', Some(27)) => coded(parameters.get(2, 0)?, None, modifiers)?,
        (b'~' | b'$' | b'^' | b'@', Some(number)) => numbered(number)?,
        (_, None | Some(1)) => lettered(last)?,
        _ => return None,
    };
    let released = parameters.get(1, 1) == Some(RELEASED);
    Some(Report::Event(if released { Event::Release(key) } else { Event::Key(key) }))
}

/// The modifiers in the parameters of a key or mouse report, if it has any.
pub fn modifiers(parameters: &[u8]) -> Option<Report> {
    let text = str::from_utf8(parameters).ok()?;
    match text.strip_prefix('<') {
        Some(fields) => mouse_modifiers(Parameters(fields).get(0, 0)?),
        None => modifier_report(Parameters(text).modifiers()),
    }
}

/// The modifiers in a mouse report's code, if it has any.
pub fn mouse_modifiers(code: u32) -> Option<Report> {
    modifier_report(code >> 2)
}

/// The report for any of Shift, Alt and Ctrl among these bits.
fn modifier_report(bits: u32) -> Option<Report> {
    let known = bits & (SHIFT | ALT | CTRL);
    (known != 0).then_some(Report::Modifiers(Modifiers(known as u8)))
}

/// The place of a letter outside ASCII, if the same sequence is a kitty key report that gives it.
pub fn key_place(parameters: &[u8], last: u8) -> Option<Report> {
    let parameters = Parameters(str::from_utf8(parameters).ok().filter(|_| last == b'u')?);
    let part = |part| char::from_u32(parameters.get(0, part)?);
    let letter = part(0)?;
    let place = part(2)?;
    // With Ctrl, the key itself is named by its place.
    let is_letter = parameters.modifiers() & CTRL == 0 && !letter.is_ascii();
    (is_letter && place.is_ascii_graphic()).then_some(Report::KeyPlace { letter, place })
}

/// A key that is named by the last letter of its sequence.
fn lettered(letter: u8) -> Option<Key> {
    Some(match letter {
        b'A' => Key::Up,
        b'B' => Key::Down,
        b'C' => Key::Right,
        b'D' => Key::Left,
        b'H' => Key::Home,
        b'F' => Key::End,
        b'Z' => Key::BackTab,
        // F3 would be `R`, which also ends a report of the cursor's position.
        b'P' | b'Q' | b'S' => Key::F(letter - b'P' + 1),
        _ => return None,
    })
}

/// A key that is named by a number before `~`.
fn numbered(number: u32) -> Option<Key> {
    Some(match u8::try_from(number).ok()? {
        1 | 7 => Key::Home,
        2 => Key::Insert,
        3 => Key::Delete,
        4 | 8 => Key::End,
        5 => Key::PageUp,
        6 => Key::PageDown,
        n @ 11..=15 => Key::F(n - 10),
        n @ 17..=21 => Key::F(n - 11),
        n @ 23..=24 => Key::F(n - 12),
        _ => return None,
    })
}

/// A key that is named by its character, or by a private code of the kitty protocol.
fn coded(code: u32, shifted: Option<u32>, modifiers: u32) -> Option<Key> {
    /// The keypad's keys, from code 57399.
    const KEYPAD: &[u8] = b"0123456789./*-+\r=,";
    /// The keypad's keys without Num Lock, which follow them.
    const KEYPAD_MOVES: [Key; 10] = {
        use Key::*;
        [Left, Right, Up, Down, PageUp, PageDown, Home, End, Insert, Delete]
    };
    let held = |modifier| modifiers & modifier != 0;
    let c = match code {
        57399..=57416 => char::from(KEYPAD[code as usize - 57399]),
        57417..=57426 => return Some(KEYPAD_MOVES[code as usize - 57417]),
        // The rest are keys such as Shift itself.
        57344..=63743 => return None,
        _ => char::from_u32(code)?,
    };
    let c = match shifted.and_then(char::from_u32).filter(|_| held(SHIFT)) {
        _ if held(CTRL) => c.to_ascii_lowercase(),
        Some(shifted) => shifted,
        None if held(SHIFT) != held(CAPS_LOCK) => c.to_uppercase().next().unwrap_or(c),
        None => c,
    };
    match c {
        '\t' if held(SHIFT) => Some(Key::BackTab),
        c if c.is_control() => control_byte(c as u8),
        _ if held(OTHER_MODIFIERS) => None,
        c if held(CTRL) => Some(Key::Ctrl(c)),
        c if held(ALT) => Some(Key::Alt(c)),
        c => Some(Key::Char(c)),
    }
}

/// A mouse report in the form from before SGR, whose three bytes are each 32 too high.
pub fn old_mouse(code: u8, x: u8, y: u8) -> Option<Report> {
    let [code, x, y] = [code, x, y].map(|byte| u32::from(byte - b' '));
    // This form does not say which button came up.
    if code & 0b110_0011 == 3 { mouse(0, x, y, true) } else { mouse(code, x, y, false) }
}

/// A mouse report at a position counted from 1.
fn mouse(code: u32, x: u32, y: u32, released: bool) -> Option<Report> {
    const MODIFIERS: u32 = 4 | 8 | 16;
    let button = |number| [Button::Left, Button::Middle, Button::Right][number as usize];
    let action = match code & !MODIFIERS {
        number @ 0..=2 if released => MouseAction::Release(button(number)),
        number @ 0..=2 => MouseAction::Press(button(number)),
        number @ 32..=34 => MouseAction::Drag(button(number - 32)),
        35 => MouseAction::Move,
        64 => MouseAction::WheelUp,
        65 => MouseAction::WheelDown,
        _ => return None,
    };
    let from_zero = |n: u32| u16::try_from(n).ok().map(|n| i32::from(n) - 1);
    Some(Report::Event(Event::Mouse(action, from_zero(x)?, from_zero(y)?)))
}
