//! The one palette and frame style of all the games.
//!
//! Text takes the theme's named colours on the terminal's own background, so that it reads well in
//! light and dark themes alike.

mod logo;

use arcade::ui::{self, Hint};
use arcade::{Canvas, Color, Key, Needs, Style};

use super::keys;
pub use logo::{LOGO_HEIGHT, logo};

/// What an ordinary screen needs.
pub const NEEDS: Needs = Needs::new().size(80, 24).mouse();

/// Ordinary text.
pub const TEXT: Style = Style::new();
/// Text that matters most on its screen.
pub const STRONG: Style = TEXT.bold();
/// Text that matters least.
pub const FAINT: Style = TEXT.dim();
/// Frames.
pub const FRAME: Style = TEXT.fg(Color::CYAN);
/// Keys, and a menu's selection.
pub const ACCENT: Style = FRAME.bold();
/// What is current, or calls for attention.
pub const NOTICE: Style = TEXT.fg(Color::YELLOW).bold();
/// What is right, safe or won.
pub const GOOD: Style = TEXT.fg(Color::GREEN).bold();
/// What is wrong or lost.
pub const BAD: Style = TEXT.fg(Color::RED).bold();

/// The hint for moving through a menu.
pub const MOVE: Hint = Hint::new("Arrows", "move");
/// The hint for choosing from a menu.
pub const CHOOSE: Hint = Hint::new("Enter", "choose").presses(Key::Enter);
/// The hint for going back.
pub const BACK: Hint = Hint::new("Esc", "back").presses(Key::Esc);
/// The hint for turning sound off and on.
pub const SOUND: Hint = Hint::new("m", "sound").presses(keys::SOUND);
/// The hint for leaving the game.
pub const QUIT: Hint = Hint::new("q", "quit").presses(Key::Char('q'));

/// The largest page. Lines that are any longer are hard to read.
const LARGEST_PAGE: (i32, i32) = (120, 38);

/// Draws a titled frame over a footer of hints, in the middle of the window, and returns the area
/// inside: 76x21 at 80x24, and at most 116x35.
pub fn page<'a>(canvas: &'a mut Canvas, title: &str, hints: &[Hint]) -> Canvas<'a> {
    let (width, height) = (canvas.width().min(LARGEST_PAGE.0), canvas.height().min(LARGEST_PAGE.1));
    let (x, y) = ((canvas.width() - width) / 2, (canvas.height() - height) / 2);
    ui::panel(&mut canvas.region(x, y, width, height - 1), title, FRAME);
    footer(&mut canvas.region(x, y, width, height), hints);
    canvas.region(x + 2, y + 1, width - 4, height - 3)
}

/// Draws the keys that work in the canvas's last row.
pub fn footer(canvas: &mut Canvas, hints: &[Hint]) {
    ui::hints(canvas, canvas.height() - 1, hints, ACCENT);
}
