//! The keys of a room, and their hints.

use arcade::Key;
use arcade::ui::Hint;

pub const ADDRESS: Key = Key::Char('a');
pub const CLOSE: Key = Key::Char('c');
pub const END: Key = Key::Char('e');
pub const GUESTS: Key = Key::Char('g');
pub const LEVEL: Key = Key::Char('v');
pub const LOCK: Key = Key::Char('x');
pub const SKIPPED: Key = Key::Char('s');
pub const VOID: Key = Key::Char('v');
pub const YES: Key = Key::Char('y');
pub const NO: Key = Key::Char('n');

/// The hint for a key, which a click on it presses.
pub const fn hint(name: &'static str, key: Key, action: &'static str) -> Hint<'static> {
    Hint::new(name, action).presses(key)
}
