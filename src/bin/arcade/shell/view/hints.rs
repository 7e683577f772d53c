//! The hints for the keys that work alike on every screen.

use arcade::Key;
use arcade::ui::Hint;

use crate::shell::keys;

pub const MOVE: Hint = Hint::new("↑↓", "move");
pub const CHOOSE: Hint = Hint::new("Enter", "choose").presses(Key::Enter);
pub const BACK: Hint = Hint::new("Esc", "back").presses(Key::Esc);
pub const PAUSE: Hint = Hint::new("p", "pause").presses(keys::PAUSE);
pub const LEAVE: Hint = Hint::new("q", "leave").presses(keys::LEAVE);
pub const SOUND: Hint = Hint::new("m", "sound").presses(keys::SOUND);
pub const HELP: Hint = Hint::new("?", "help").presses(keys::HELP);
pub const NEXT: Hint = Hint::new("Any key", "next").presses(Key::Enter);
pub const SKIP: Hint = Hint::new("Any key", "skip").presses(Key::Char(' '));

/// The footer of a menu. A narrow window drops hints from the right, but keeps the last.
pub const MENU: [Hint; 6] = [MOVE, CHOOSE, BACK, LEAVE, SOUND, HELP];
